//! Sums a sound's layers a slice at a time, so that a long one never holds up a frame.

use super::oscillator::Oscillator;
use super::{Layer, RATE_HZ};

const SLICE_SAMPLES: usize = 4_096;

#[derive(Default)]
pub struct Rendering {
    unfinished: Vec<Oscillator>,
    /// This stays empty until the first slice, so that a bar of many new timbres doesn't clear them all in one frame.
    pub samples: Vec<f32>,
    /// How many samples it has once it is finished.
    pub length: usize,
}

impl Rendering {
    /// `pitch` multiplies every frequency; `note_seconds` is how long held layers sustain.
    pub fn new(layers: &[Layer], pitch: f32, note_seconds: f32) -> Rendering {
        let seconds = layers.iter().map(|layer| layer.end_seconds(note_seconds)).fold(0.0, f32::max);
        let start = |(&layer, stream)| Oscillator::new(layer, pitch, note_seconds, stream);
        Rendering {
            unfinished: layers.iter().zip(1..).map(start).collect(),
            samples: Vec::new(),
            length: (seconds * RATE_HZ) as usize,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// Counts the calls of `work` that are still needed.
    pub fn slices_left(&self) -> usize {
        self.unfinished.iter().map(|oscillator| oscillator.samples_left().div_ceil(SLICE_SAMPLES)).sum()
    }

    pub fn work(&mut self) {
        let Some(oscillator) = self.unfinished.last_mut() else { return };
        self.samples.resize(self.length, 0.0);
        let is_finished = oscillator.add_to(&mut self.samples, SLICE_SAMPLES);
        if is_finished {
            self.unfinished.pop();
        }
    }
}
