//! The sound effects: a row for each cue, and the clips that are recorded from the rows.

mod band;
mod battle;
mod clip;
mod interface;
mod notes;

pub use clip::ClipRecorder;

use super::conductor::Step;
use super::synth::Layer;
use super::{Channel, Cue};

/// These are the semitones above C of a pentatonic scale.
pub const SCALE: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// The rank decides which effect gives way when the mix is crowded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A warning or a blow to the ship. All other sounds are turned down while it plays.
    Danger,
    /// The player must hear it.
    Vital,
    /// A weapon's sound, which waits for the next note of that weapon's bar.
    Band,
    /// It tells of something that has happened.
    Event,
    /// It is part of the din of battle, and is the first to be dropped.
    Texture,
}

impl Rank {
    /// A cue that has found no room after this long is dropped.
    pub fn longest_wait_seconds(self) -> f64 {
        match self {
            Rank::Danger | Rank::Vital => 0.4,
            Rank::Band => 1.2,
            Rank::Event | Rank::Texture => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitch {
    /// It plays as it is written, in notes that every tune's key has.
    Fixed,
    /// It has no note, and strays a little so that repeats don't drone.
    Varied,
    /// It is written at the note C, and cues in quick succession climb the `SCALE`.
    Scale,
    /// It is written at the note A, and plays this bar over the tune's chord, as a score's arpeggio does.
    Part(&'static str),
}

pub struct Effect {
    pub cue: Cue,
    pub channel: Channel,
    pub rank: Rank,
    pub pitch: Pitch,
    /// Its peak, as a share of full scale.
    pub level: f32,
    /// It never starts twice within this time.
    pub gap_seconds: f32,
    /// All else falls silent for this long before it.
    pub silence_seconds: f32,
    layers: &'static [Layer],
}

/// `level` is the peak as a share of full scale, and `gap_seconds` the least time between two starts.
const fn row(
    cue: Cue,
    channel: Channel,
    rank: Rank,
    pitch: Pitch,
    level: f32,
    gap_seconds: f32,
    layers: &'static [Layer],
) -> Effect {
    Effect { cue, channel, rank, pitch, level, gap_seconds, silence_seconds: 0.0, layers }
}

impl Effect {
    pub const COUNT: usize = interface::ROWS.len() + band::ROWS.len() + battle::ROWS.len();

    /// Lists the effects in the order of recording, which puts the menu's sounds first.
    pub fn all() -> impl Iterator<Item = &'static Effect> {
        [interface::ROWS, band::ROWS, battle::ROWS].into_iter().flatten()
    }

    const fn after_silence(self, silence_seconds: f32) -> Effect {
        Effect { silence_seconds, ..self }
    }

    /// Returns the note that its part has on this step, if any, in semitones from A.
    pub fn note_on(&self, step: Step) -> Option<i8> {
        let Pitch::Part(part) = self.pitch else { return None };
        let symbol = part.matches(|symbol| symbol != ' ').nth(step.in_bar).filter(|&symbol| symbol != ".")?;
        Some(step.chord.semitones_from_a(symbol))
    }
}

impl Cue {
    pub fn all() -> impl Iterator<Item = Cue> {
        Effect::all().map(|effect| effect.cue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::music::tests::{every_tune, is_in_key};
    use crate::sound::music::{BAR_STEPS, Chord};
    use crate::sound::synth::Wave;

    /// Lists each transposition at which the effect can be played over this chord.
    fn transpositions(effect: &Effect, chord: Chord) -> Vec<f32> {
        let note = |in_bar| effect.note_on(Step { in_bar, chord, at_seconds: 0.0 });
        match effect.pitch {
            Pitch::Fixed => vec![0.0],
            Pitch::Varied => vec![0.5],
            Pitch::Scale => SCALE.map(f32::from).into(),
            Pitch::Part(_) => (0..BAR_STEPS).filter_map(note).map(f32::from).collect(),
        }
    }

    #[test]
    fn every_pitched_layer_of_every_effect_is_in_the_key_of_every_bar_of_every_tune() {
        let mut notes = 0;
        for (tune, bar) in every_tune().flat_map(|tune| (0..64).map(move |bar| (tune, bar))) {
            for effect in Effect::all() {
                for hz in effect.layers.iter().filter_map(Layer::note_hz) {
                    for semitones in transpositions(effect, tune.chord_in(bar)) {
                        assert!(is_in_key(tune, hz, semitones), "{:?} at {hz} Hz in {tune:?}", effect.cue);
                        notes += 1;
                    }
                }
            }
        }
        assert!(notes > 100_000, "{notes}");
    }

    #[test]
    fn every_weapon_has_a_note_and_a_bar_of_its_own() {
        for (index, effect) in band::ROWS.iter().enumerate() {
            let Pitch::Part(part) = effect.pitch else { panic!("{:?}", effect.cue) };
            assert_eq!(part.replace(' ', "").len(), BAR_STEPS, "{:?}", effect.cue);
            assert!(effect.layers.iter().any(|layer| layer.note_hz().is_some()), "{:?}", effect.cue);
            assert!(band::ROWS[..index].iter().all(|other| other.pitch != effect.pitch), "{:?}", effect.cue);
        }
    }

    #[test]
    fn danger_has_a_voice_that_nothing_else_shares() {
        for effect in Effect::all() {
            let has_it = effect.layers.iter().any(|layer| matches!(layer.wave(), Wave::Siren));
            assert_eq!(has_it, effect.rank == Rank::Danger, "{:?}", effect.cue);
        }
    }
}
