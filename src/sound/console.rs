//! A mixing console in software: an `Output` that adds up the samples itself, for a sound card or a file.

use std::sync::Arc;

use super::output::{Bus, GLIDE_SECONDS, Gains, Output, Placement, limited};
use super::synth::{SAMPLE_RATE, Stereo, Wav, panned};

/// At each sample, a gain moves this share of the way to its wanted value.
const GLIDE: f32 = 1.0 / (GLIDE_SECONDS * SAMPLE_RATE as f32);
/// A stopped sound is dropped once it has faded to this.
const INAUDIBLE: f32 = 1e-4;

/// One playing of a sound.
struct Voice {
    wav: Arc<Wav>,
    bus: Bus,
    volumes: Stereo,
    rate: f64,
    /// How many of the sound's frames have been played. It is negative until the sound starts.
    position: f64,
    /// Once the sound is stopped, this gain falls from one toward zero.
    fade: Option<f32>,
}

impl Voice {
    /// Adds its next frames to the block, while its bus glides from `gain` to `wanted`. Returns whether it goes on.
    fn add_to(&mut self, block: &mut [Stereo], mut gain: f32, wanted: f32) -> bool {
        for sum in block {
            gain += (wanted - gain) * GLIDE;
            self.fade = self.fade.map(|fade| fade * (1.0 - GLIDE));
            if self.position >= 0.0 {
                let Some(frame) = self.wav.frame_at(self.position) else { return false };
                for side in 0..2 {
                    sum[side] += frame[side] * self.volumes[side] * gain * self.fade.unwrap_or(1.0);
                }
            }
            self.position += self.rate;
        }
        self.fade.is_none_or(|fade| fade > INAUDIBLE)
    }
}

#[derive(Default)]
pub struct Console {
    voices: Vec<Voice>,
    gains: Gains,
    wanted_gains: Gains,
    frames_made: u64,
}

impl Console {
    /// Fills the block with what is heard next.
    pub fn render(&mut self, block: &mut [Stereo]) {
        block.fill([0.0; 2]);
        self.voices.retain_mut(|voice| {
            voice.add_to(block, self.gains[voice.bus as usize], self.wanted_gains[voice.bus as usize])
        });
        for (gain, wanted) in self.gains.iter_mut().zip(self.wanted_gains) {
            *gain = wanted + (*gain - wanted) * (1.0 - GLIDE).powi(block.len() as i32);
        }
        for frame in block.iter_mut() {
            *frame = frame.map(limited);
        }
        self.frames_made += block.len() as u64;
    }
}

impl Output for Console {
    type Sound = Arc<Wav>;

    fn load(&mut self, wav: Wav) -> Arc<Wav> {
        Arc::new(wav)
    }

    fn seconds(&self) -> Option<f64> {
        Some(self.frames_made as f64 / SAMPLE_RATE as f64)
    }

    fn play(&mut self, wav: &Arc<Wav>, Placement { bus, volume, pan, rate, at_seconds }: Placement) {
        let late_frames = at_seconds.map_or(0.0, |at| self.frames_made as f64 - at * SAMPLE_RATE as f64);
        let sides = if wav.is_stereo() { [1.0; 2] } else { panned(pan) };
        self.voices.push(Voice {
            wav: wav.clone(),
            bus,
            volumes: sides.map(|side| side * volume),
            rate: rate.into(),
            position: late_frames.round() * f64::from(rate),
            fade: None,
        });
    }

    fn set_gains(&mut self, gains: Gains) {
        self.wanted_gains = gains;
    }

    fn stop(&mut self, bus: Bus) {
        for voice in self.voices.iter_mut().filter(|voice| voice.bus == bus) {
            voice.fade.get_or_insert(1.0);
        }
    }
}
