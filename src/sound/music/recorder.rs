//! Records a tune a slice at a time.

use super::notation::{self, Note, Timbre, WRITTEN_KEY};
use super::scores;
use crate::sound::Tune;
use crate::sound::synth::{Rendering, SAMPLE_RATE, Wav, pitch_ratio};

const SLICE_SAMPLES: usize = 16_384;
/// A held note sounds for this share of its length, so that repeated ones are heard apart.
const LEGATO: f32 = 0.88;
/// Peaks above this are rounded off.
const KNEE: f32 = 0.7;
/// Notes are mixed straight into the 16-bit `Wav`, which saves a copy of 5 MB. At this level their sum can't clip.
const MIX_LEVEL: f32 = 0.25;

/// A stem is one of the three loops that make up a tune. They start together, and each has its own volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stem {
    /// These fast drums and high notes join in at a battle's peaks.
    Urgent,
    /// This is the ambient sound of the place.
    Air,
    Main,
}

impl Stem {
    pub const ALL: [Stem; 3] = [Stem::Urgent, Stem::Air, Stem::Main];
}

pub struct TuneRecorder {
    step_samples: usize,
    /// The finished mix is amplified by this much before it is limited.
    drive: f32,
    /// The notes are sorted by timbre, so that one rendering at a time serves them all.
    notes: Vec<Note>,
    /// The timbre that `rendering` holds.
    timbre: Option<Timbre>,
    rendering: Rendering,
    /// This many samples have been through the limiter.
    limited_samples: usize,
    wav: Wav,
}

impl TuneRecorder {
    /// The recording reuses the memory of `tape`.
    pub fn new(tune: Tune, stem: Stem, tape: Wav) -> TuneRecorder {
        let score = scores::of(tune);
        let (sections, drive) = match stem {
            Stem::Main => (score.sections, 1.15),
            Stem::Air => (std::slice::from_ref(&score.air), 2.2),
            Stem::Urgent => (std::slice::from_ref(&score.urgent), 2.2),
        };
        let (mut notes, steps) = notation::read(sections, score.bass);
        notes.sort_by_key(|note| note.timbre);
        TuneRecorder {
            step_samples: score.step_samples,
            drive,
            notes,
            timbre: None,
            rendering: Rendering::default(),
            limited_samples: 0,
            wav: tape.silenced(steps * score.step_samples),
        }
    }

    /// Gives up the recording, and returns its buffer for reuse.
    pub fn into_tape(self) -> Wav {
        self.wav
    }

    /// Does one slice of work. The last slice returns the loop.
    pub fn work(&mut self) -> Option<Wav> {
        match self.notes.last() {
            Some(note) if self.timbre != Some(note.timbre) => self.begin(note.timbre),
            Some(_) if !self.rendering.is_finished() => self.rendering.work(),
            Some(&note) => {
                self.add(note);
                self.notes.pop();
            }
            None => return self.finish_slice(),
        }
        None
    }

    fn begin(&mut self, timbre: Timbre) {
        let pitch = pitch_ratio(f32::from(timbre.key) - f32::from(WRITTEN_KEY));
        let seconds = LEGATO * (timbre.steps * self.step_samples) as f32 / SAMPLE_RATE as f32;
        self.rendering = Rendering::new(timbre.instrument.layers(), pitch, seconds);
        self.timbre = Some(timbre);
    }

    /// Mixes a note in. What rings past the end wraps to the start, so the loop repeats smoothly.
    fn add(&mut self, note: Note) {
        let samples = &self.rendering.samples;
        let length = self.wav.sample_count();
        let start = note.step * self.step_samples % length;
        let (head, tail) = samples.split_at(samples.len().min(length - start));
        for (from, part) in [(start, head), (0, tail)] {
            self.wav.blend(from, part, |mixed, sample| mixed + sample * (note.gain * MIX_LEVEL));
        }
    }

    fn finish_slice(&mut self) -> Option<Wav> {
        let gain = self.drive / MIX_LEVEL;
        self.wav.blend(self.limited_samples, 0..SLICE_SAMPLES, |mixed, _| limited(mixed * gain));
        self.limited_samples += SLICE_SAMPLES;
        (self.limited_samples >= self.wav.sample_count()).then(|| std::mem::take(&mut self.wav))
    }
}

/// Leaves a sample unchanged up to the knee, and above it bends toward full scale without reaching it.
fn limited(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess > 0.0 { (KNEE + excess / (1.0 + excess / (1.0 - KNEE))).copysign(sample) } else { sample }
}
