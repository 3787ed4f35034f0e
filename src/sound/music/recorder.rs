//! Records a bar a slice at a time. Its notes ring on past its end, so bars overlap, and have no seam to click at.

use std::collections::VecDeque;

use super::arrangement::{Bar, Note, Timbre};
use super::notation::WRITTEN_KEY;
use crate::sound::synth::{Rendering, SAMPLE_RATE, Stereo, Wav, panned, pitch_ratio};

/// A bar is recorded this many times too quietly, so that the sum of its notes can't clip.
pub const BAR_HEADROOM: f32 = 2.0;
/// A held note sounds for this share of its length, so that repeated ones are heard apart.
const LEGATO: f32 = 0.88;
/// Adding this many notes costs about as much as a slice of rendering one.
const NOTES_A_SLICE: usize = 3;
/// The renderings that are kept come to about 8 MB. That holds a few phrases' worth.
const MOST_KEPT_SAMPLES: usize = 2_000_000;

#[derive(Default)]
pub struct BarRecorder {
    bar: Option<Bar>,
    /// The bar's notes that have yet to be added to `mix`.
    notes: Vec<Note>,
    mix: Vec<Stereo>,
    /// The timbres that were played lately, with the latest last.
    renderings: VecDeque<(Timbre, Rendering)>,
}

impl BarRecorder {
    /// Does one slice of work on the bar, and abandons any other. The last slice returns it.
    pub fn work(&mut self, bar: Bar) -> Option<Wav> {
        if self.bar.replace(bar) != Some(bar) {
            self.notes = bar.notes();
            self.mix.clear();
        }
        for _ in 0..NOTES_A_SLICE {
            let Some(&note) = self.notes.last() else {
                self.bar = None;
                return Some(Wav::new(2, self.mix.as_flattened(), 1.0 / BAR_HEADROOM));
            };
            let mut rendering = self.take_rendering(note.timbre);
            let is_ready = rendering.is_finished();
            if is_ready {
                self.add(note, &rendering.samples);
                self.notes.pop();
            } else {
                rendering.work();
            }
            self.renderings.push_back((note.timbre, rendering));
            if !is_ready {
                break;
            }
        }
        None
    }

    /// Takes the timbre's rendering out of those that are kept, or starts one in place of the oldest.
    fn take_rendering(&mut self, timbre: Timbre) -> Rendering {
        let place = self.renderings.iter().rposition(|kept| kept.0 == timbre);
        if let Some((_, rendering)) = place.and_then(|place| self.renderings.remove(place)) {
            return rendering;
        }
        while self.renderings.iter().map(|kept| kept.1.samples.len()).sum::<usize>() > MOST_KEPT_SAMPLES {
            self.renderings.pop_front();
        }
        let pitch = pitch_ratio(f32::from(timbre.key) - f32::from(WRITTEN_KEY));
        let seconds = LEGATO * timbre.held_samples as f32 / SAMPLE_RATE as f32;
        Rendering::new(timbre.instrument.layers(), pitch, seconds)
    }

    fn add(&mut self, note: Note, samples: &[f32]) {
        self.mix.resize(self.mix.len().max(note.start_sample + samples.len()), [0.0; 2]);
        let [left, right] = panned(note.pan).map(|side| side * note.gain);
        for (sum, sample) in self.mix[note.start_sample..].iter_mut().zip(samples) {
            *sum = [sum[0] + sample * left, sum[1] + sample * right];
        }
    }
}
