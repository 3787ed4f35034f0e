//! The tunes: scores written as text, the instruments that play them, and their recorder.

mod boss_scores;
mod instruments;
mod notation;
mod recorder;
mod scores;

pub use recorder::{Stem, TuneRecorder};
