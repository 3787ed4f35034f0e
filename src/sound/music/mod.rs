//! The tunes: scores written as text, the instruments that play them, the arranging of each bar, and its recorder.

mod arrangement;
mod boss_scores;
mod instruments;
mod notation;
mod recorder;
mod scores;
#[cfg(test)]
pub mod tests;
mod theme;

pub use arrangement::Bar;
pub use notation::{BAR_STEPS, Chord};
pub use recorder::{BAR_HEADROOM, BarRecorder};
