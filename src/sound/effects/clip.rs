//! Records each effect once. Its other pitches are made by playing it faster or slower.

use super::Effect;
use crate::sound::Cue;
use crate::sound::synth::{Rendering, Wav};

/// Records every clip in turn, a slice at a time.
#[derive(Default)]
pub struct ClipRecorder {
    recorded: usize,
    rendering: Option<Rendering>,
}

impl ClipRecorder {
    pub fn is_finished(&self) -> bool {
        self.recorded == Effect::COUNT
    }

    /// Does one slice of work, which may complete a clip. A clip's peak is at full scale.
    pub fn work(&mut self) -> Option<(Cue, Wav)> {
        let effect = Effect::all().nth(self.recorded)?;
        self.rendering.get_or_insert_with(|| Rendering::new(effect.layers, 1.0, 0.0)).work();
        let samples = self.rendering.take_if(|rendering| rendering.is_finished())?.samples;
        self.recorded += 1;
        let peak = samples.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
        let mut wav = Wav::with_room(1, samples.len());
        wav.append(&samples, 1.0 / peak);
        Some((effect.cue, wav))
    }
}
