//! Records a bar a slice at a time. Its notes ring on past its end, so bars overlap, and have no seam to click at.

use std::collections::VecDeque;

use super::arrangement::{Bar, Note, Timbre};
use super::notation::WRITTEN_KEY;
use crate::sound::synth::{Rendering, SAMPLE_RATE, Stereo, Wav, panned, pitch_ratio};

/// A bar is recorded this many times too quietly, so that the sum of its notes can't clip.
pub const BAR_HEADROOM: f32 = 2.0;
/// A held note sounds for this share of its length, so that repeated ones are heard apart.
const LEGATO: f32 = 0.88;
/// Mixing this many stereo samples costs about as much as a slice of rendering a note.
const SLICE_SAMPLES: usize = 4_096;
/// The renderings that are kept come to about 8 MB. That holds a few phrases' worth.
const MOST_KEPT_SAMPLES: usize = 2_000_000;

/// A bar that is being recorded. Its timbres are rendered first, and then it is mixed from start to end.
struct Take {
    bar: Bar,
    /// Each note has the index of its timbre in `renderings`.
    notes: Vec<(Note, usize)>,
    renderings: Vec<(Timbre, Rendering)>,
    samples: usize,
    samples_mixed: usize,
    wav: Wav,
}

impl Take {
    fn mix_slice(&mut self) {
        let start = self.samples_mixed;
        self.samples_mixed = self.samples.min(start + SLICE_SAMPLES);
        let mix: &mut [Stereo] = &mut [[0.0; 2]; SLICE_SAMPLES][..self.samples_mixed - start];
        for &(note, timbre) in &self.notes {
            let (_, rendering) = &self.renderings[timbre];
            let samples = rendering.samples.get(start.saturating_sub(note.start_sample)..);
            let sums = mix.get_mut(note.start_sample.saturating_sub(start)..);
            let (Some(samples), Some(sums)) = (samples, sums) else { continue };
            let [left, right] = panned(note.pan).map(|side| side * note.gain);
            for (sum, sample) in sums.iter_mut().zip(samples) {
                *sum = [sum[0] + sample * left, sum[1] + sample * right];
            }
        }
        self.wav.append(mix.as_flattened(), 1.0 / BAR_HEADROOM);
    }
}

#[derive(Default)]
pub struct BarRecorder {
    take: Option<Take>,
    /// The timbres that were played lately, with the latest last.
    kept: VecDeque<(Timbre, Rendering)>,
}

impl BarRecorder {
    /// Does one slice of work on the bar, and abandons any other. The last slice returns it.
    pub fn work(&mut self, bar: Bar) -> Option<Wav> {
        let take = self.take_of(bar);
        if let Some((_, rendering)) = take.renderings.iter_mut().find(|(_, it)| !it.is_finished()) {
            rendering.work();
        } else if take.samples_mixed < take.samples {
            take.mix_slice();
        } else {
            return self.end_take();
        }
        None
    }

    /// Counts the calls of `work` that the bar still needs.
    pub fn slices_left(&mut self, bar: Bar) -> usize {
        let take = self.take_of(bar);
        let rendering: usize = take.renderings.iter().map(|(_, rendering)| rendering.slices_left()).sum();
        rendering + (take.samples - take.samples_mixed).div_ceil(SLICE_SAMPLES) + 1
    }

    fn take_of(&mut self, bar: Bar) -> &mut Take {
        if self.take.as_ref().is_some_and(|take| take.bar != bar) {
            self.end_take();
        }
        let take = self.take.take().unwrap_or_else(|| self.start_take(bar));
        self.take.insert(take)
    }

    fn start_take(&mut self, bar: Bar) -> Take {
        let mut notes = Vec::new();
        let mut renderings: Vec<(Timbre, Rendering)> = Vec::new();
        let mut samples = 0;
        for note in bar.notes() {
            let index =
                renderings.iter().position(|&(timbre, _)| timbre == note.timbre).unwrap_or_else(|| {
                    renderings.push((note.timbre, self.rendering_of(note.timbre)));
                    renderings.len() - 1
                });
            samples = samples.max(note.start_sample + renderings[index].1.length);
            notes.push((note, index));
        }
        Take { bar, notes, renderings, samples, samples_mixed: 0, wav: Wav::with_room(2, 2 * samples) }
    }

    /// Keeps the take's renderings in place of the oldest, and returns what it has recorded.
    fn end_take(&mut self) -> Option<Wav> {
        let Take { renderings, wav, .. } = self.take.take()?;
        self.kept.extend(renderings);
        while self.kept.iter().map(|(_, kept)| kept.samples.len()).sum::<usize>() > MOST_KEPT_SAMPLES {
            self.kept.pop_front();
        }
        Some(wav)
    }

    /// Takes the timbre's rendering out of those that are kept, or starts one.
    fn rendering_of(&mut self, timbre: Timbre) -> Rendering {
        let place = self.kept.iter().rposition(|&(kept, _)| kept == timbre);
        if let Some((_, rendering)) = place.and_then(|place| self.kept.remove(place)) {
            return rendering;
        }
        let pitch = pitch_ratio(f32::from(timbre.key) - f32::from(WRITTEN_KEY));
        let seconds = LEGATO * timbre.held_samples as f32 / SAMPLE_RATE as f32;
        Rendering::new(timbre.instrument.layers(), pitch, seconds)
    }
}
