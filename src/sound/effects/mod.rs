//! The sound effects: a row for each cue, and the clips that are recorded from the rows.

mod battle;
mod clip;
mod interface;
mod weapons;

pub use clip::{Clip, ClipRecorder, ceiling};

use super::synth::Layer;
use super::{Channel, Cue};

/// The rank decides which effect gives way when the mix is crowded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The player must hear it, so it waits a moment for room rather than being dropped.
    Vital,
    /// It tells of something that has happened, and is dropped if there is no room.
    Event,
    /// It is part of the din of battle, and is the first to be dropped.
    Texture,
}

/// The pitches at which a row is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitches {
    /// Jingles stay in the key of the music.
    Fixed,
    /// The pitches lie slightly apart, so that repeats don't drone.
    Varied,
    /// The pitches form a pentatonic scale, which a run of cues climbs.
    Scale,
}

impl Pitches {
    pub fn semitones(self) -> &'static [f32] {
        match self {
            Pitches::Fixed => &[0.0],
            Pitches::Varied => &[0.0, -0.7, 0.5, 1.0],
            Pitches::Scale => &[0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0],
        }
    }
}

pub struct Effect {
    pub cue: Cue,
    pub channel: Channel,
    pub rank: Rank,
    pub pitches: Pitches,
    /// Its peak as a share of full scale, when nothing crowds it.
    pub level: f32,
    /// It never starts twice within this time.
    pub gap_seconds: f32,
    layers: &'static [Layer],
}

/// `level` is the peak as a share of full scale, and `gap_seconds` the least time between two starts.
const fn row(
    cue: Cue,
    channel: Channel,
    rank: Rank,
    pitches: Pitches,
    level: f32,
    gap_seconds: f32,
    layers: &'static [Layer],
) -> Effect {
    Effect { cue, channel, rank, pitches, level, gap_seconds, layers }
}

impl Effect {
    pub const COUNT: usize = interface::ROWS.len() + weapons::ROWS.len() + battle::ROWS.len();

    /// Lists the effects in the order of recording, which puts the menu's sounds first.
    pub fn all() -> impl Iterator<Item = &'static Effect> {
        [interface::ROWS, weapons::ROWS, battle::ROWS].into_iter().flatten()
    }

    pub fn seconds(&self) -> f32 {
        self.layers.iter().map(|layer| layer.end_seconds(0.0)).fold(0.0, f32::max)
    }
}
