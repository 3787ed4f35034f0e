//! Turns one layer into samples.

use std::f32::consts::PI;

use wide::f32x4;

use super::{Layer, RATE_HZ, Wave};
use crate::base::Random;

/// Pitch and filters move once in this many samples, which keeps their slow sums out of the inner loop.
const CONTROL_SAMPLES: usize = 16;
/// No filter is tuned above this, as higher sound from a phone's speaker only tires the ear.
const BRIGHTEST_HZ: f32 = 7_000.0;
/// A crackle picks a new loudness once in this many samples.
const GRAIN_SAMPLES: usize = 6 * CONTROL_SAMPLES;
/// A siren is chopped this often, which is the rate of a scream's roughness.
const SIREN_HZ: f32 = 65.0;

pub struct Oscillator {
    layer: Layer,
    /// How long the layer sounds.
    seconds: f32,
    /// The natural logarithm of its first frequency over its last.
    glide: f32,
    samples_made: usize,
    /// Phases are in turns, from zero to one.
    phase: f32,
    /// The phase of the sine that modulates a bell, or chops a siren.
    modulator_phase: f32,
    /// The phase advances by this much at each sample.
    phase_step: f32,
    noise_gain: f32,
    filter: Filter,
    /// Noise goes through this second filter, which removes its highest part.
    hiss_filter: Filter,
    random: Random,
}

impl Oscillator {
    /// `pitch` multiplies the layer's frequencies, and `stream` gives each layer of a sound its own noise.
    pub fn new(layer: Layer, pitch: f32, note_seconds: f32, stream: u32) -> Oscillator {
        Oscillator {
            layer: Layer { from_hz: layer.from_hz * pitch, to_hz: layer.to_hz * pitch, ..layer },
            seconds: layer.sounding_seconds(note_seconds),
            glide: (layer.from_hz / layer.to_hz).ln(),
            samples_made: 0,
            phase: 0.0,
            modulator_phase: 0.0,
            phase_step: 0.0,
            noise_gain: 1.0,
            filter: Filter::default(),
            hiss_filter: Filter::default(),
            random: Random::new(pitch.to_bits(), stream),
        }
    }

    pub fn samples_left(&self) -> usize {
        (self.seconds * RATE_HZ) as usize - self.samples_made
    }

    /// Adds up to `most` further samples to the whole sound, which must be a multiple of `CONTROL_SAMPLES`. Returns
    /// whether the layer is finished.
    pub fn add_to(&mut self, sound: &mut [f32], most: usize) -> bool {
        let start = (self.layer.delay_seconds * RATE_HZ) as usize;
        let end = sound.len().min(start + (self.seconds * RATE_HZ) as usize);
        for block in
            sound[start + self.samples_made..end].chunks_mut(CONTROL_SAMPLES).take(most / CONTROL_SAMPLES)
        {
            let envelopes = self.envelopes();
            let envelopes = envelopes.as_flattened();
            self.update_controls(self.samples_made as f32 / RATE_HZ, envelopes[0]);
            for (out, &envelope) in block.iter_mut().zip(envelopes) {
                *out += self.wave(envelope) * envelope * self.layer.level;
                self.phase = wrap(self.phase + self.phase_step);
            }
            self.samples_made += block.len();
        }
        start + self.samples_made >= end
    }

    /// Returns the envelope at each of the next `CONTROL_SAMPLES`.
    fn envelopes(&self) -> [[f32; 4]; CONTROL_SAMPLES / 4] {
        let share =
            |part: f32x4, whole: f32| part.simd_lt(f32x4::splat(whole)).select(part / whole, f32x4::ONE);
        std::array::from_fn(|four| {
            let time =
                (f32x4::from_array([0.0, 1.0, 2.0, 3.0]) + (self.samples_made + 4 * four) as f32) / RATE_HZ;
            let rise = share(time, self.layer.attack_seconds);
            let left = share(self.seconds - time, self.layer.decay_seconds);
            let settle = if self.layer.is_held { 0.6 + 0.4 / (1.0 + 8.0 * time) } else { 0.4 + 0.6 * left };
            (rise * left * left * settle).to_array()
        })
    }

    fn update_controls(&mut self, time: f32, envelope: f32) {
        let layer = &self.layer;
        // Most of the glide comes early, while the layer is still loud.
        let left = 1.0 - time / self.seconds;
        let hz = layer.to_hz * if self.glide == 0.0 { 1.0 } else { (self.glide * left * left).exp() };
        let hz = hz * (1.0 + layer.wobble_depth * sine(wrap(time * layer.wobble_hz)));
        self.phase_step = hz / RATE_HZ;
        match layer.wave {
            Wave::Square | Wave::Saw => self.filter.tune(hz * 1.5 + (hz * 2.0 + 1_200.0) * envelope, 1.2),
            Wave::Noise | Wave::Crackle => {
                self.filter.tune(hz, 0.6);
                self.hiss_filter.tune(2.2 * hz, 1.4);
                // A low band holds less of white noise's power, so it is lifted to match.
                let lift = (5_000.0 / hz).sqrt();
                if matches!(layer.wave, Wave::Noise) {
                    self.noise_gain = lift;
                } else if self.samples_made.is_multiple_of(GRAIN_SAMPLES) {
                    self.noise_gain = lift * if self.random.chance(0.4) { 1.5 } else { 0.2 };
                }
            }
            Wave::Sine | Wave::Triangle | Wave::Bell(_) | Wave::Siren => {}
        }
    }

    fn wave(&mut self, envelope: f32) -> f32 {
        let phase = self.phase;
        let step = self.phase_step;
        match self.layer.wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
            Wave::Saw => self.filter.pass(saw(phase, step)).low,
            Wave::Square => self.filter.pass(0.8 * (saw(phase, step) - saw(wrap(phase + 0.5), step))).low,
            Wave::Bell(ratio) => {
                self.modulator_phase = wrap(self.modulator_phase + step * ratio);
                sine(wrap(1.0 + phase + 0.2 * envelope * sine(self.modulator_phase)))
            }
            Wave::Siren => {
                self.modulator_phase = wrap(self.modulator_phase + SIREN_HZ / RATE_HZ);
                sine(phase) * (0.65 + 0.35 * sine(self.modulator_phase))
            }
            Wave::Noise | Wave::Crackle => {
                let band = self.filter.pass(self.random.spread(self.noise_gain)).band;
                // Rounding off the rare peaks lets noise be louder within the same headroom.
                self.hiss_filter.pass(band / (1.0 + band * band).sqrt()).low
            }
        }
    }
}

/// Returns the fractional part of `phase`, which must not be negative. `fract` is a library call on some targets.
fn wrap(phase: f32) -> f32 {
    // Most phases need no wrapping, and the next sample would have to wait for the two casts.
    if phase < 1.0 { phase } else { phase - phase as i32 as f32 }
}

/// Approximates the sine of that many turns by two parabolas, to within a thousandth.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The saw's jump is rounded (polyBLEP), so that high notes don't alias.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        ramp
    }
}

/// A state-variable filter in the trapezoidal form, which stays stable while it is swept.
#[derive(Default)]
struct Filter {
    /// `tune` works out these two coefficients.
    slope: f32,
    gain: f32,
    /// These two are the states of the band-pass and low-pass integrators.
    band: f32,
    low: f32,
}

struct Filtered {
    band: f32,
    low: f32,
}

impl Filter {
    fn tune(&mut self, hz: f32, damping: f32) {
        let angle = PI / RATE_HZ * if hz < BRIGHTEST_HZ { hz } else { BRIGHTEST_HZ };
        // Up to the brightest tuning, this fraction is the angle's tangent to within a hundred thousandth.
        self.slope = angle * (15.0 - angle * angle) / (15.0 - 6.0 * angle * angle);
        self.gain = 1.0 / (1.0 + self.slope * (self.slope + damping));
    }

    fn pass(&mut self, input: f32) -> Filtered {
        let band = self.gain * (self.band + self.slope * (input - self.low));
        let low = self.low + self.slope * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        Filtered { band, low }
    }
}
