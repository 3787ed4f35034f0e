//! Records each effect at each of its pitches.

use super::Effect;
use crate::sound::Cue;
use crate::sound::synth::{Rendering, Wav, pitch_ratio};

/// One effect at one of its pitches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    pub cue: Cue,
    /// An index into the effect's `Pitches::semitones`.
    pub variant: usize,
}

/// Returns the most that any clip's samples reach at `progress`, from zero at its start to one at its end.
/// The mixer relies on this to let a new sound be louder while others are fading.
pub fn ceiling(progress: f32) -> f32 {
    (1.5 * (1.0 - progress)).clamp(0.0, 1.0)
}

/// Records every clip in turn, a slice at a time.
pub struct ClipRecorder {
    /// Each effect and variant that is still to be recorded. The last is next.
    waiting: Vec<(&'static Effect, usize)>,
    current: Option<(Clip, Rendering)>,
}

impl Default for ClipRecorder {
    fn default() -> ClipRecorder {
        let variants =
            |effect: &'static Effect| (0..effect.pitches.semitones().len()).map(move |n| (effect, n));
        let mut waiting: Vec<_> = Effect::all().flat_map(variants).collect();
        waiting.reverse();
        ClipRecorder { waiting, current: None }
    }
}

impl ClipRecorder {
    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.current.is_none()
    }

    /// Does one slice of work, which may complete a clip.
    pub fn work(&mut self) -> Option<(Clip, Wav)> {
        if self.current.is_none() {
            let (effect, variant) = self.waiting.pop()?;
            let pitch = pitch_ratio(effect.pitches.semitones()[variant]);
            self.current =
                Some((Clip { cue: effect.cue, variant }, Rendering::new(effect.layers, pitch, 0.0)));
        }
        let (_, rendering) = self.current.as_mut()?;
        rendering.work();
        let (clip, rendering) = self.current.take_if(|(_, rendering)| rendering.is_finished())?;
        Some((clip, raised_to_ceiling(&rendering.samples)))
    }
}

/// Scales a clip to be as loud as `ceiling` allows.
fn raised_to_ceiling(samples: &[f32]) -> Wav {
    let share_of_ceiling =
        |(at, sample): (usize, &f32)| sample.abs() / ceiling(at as f32 / samples.len() as f32);
    let highest = samples.iter().enumerate().map(share_of_ceiling).fold(f32::EPSILON, f32::max);
    let mut wav = Wav::silent(samples.len());
    wav.blend(0, samples, |_, sample| sample / highest);
    wav
}
