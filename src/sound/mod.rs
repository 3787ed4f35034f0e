//! Turns cues into sound. The `Mixer` decides what is heard and when, a `Deck` synthesises that, and an `Output`
//! plays it.

mod admission;
mod conductor;
mod console;
mod cue;
mod deck;
mod effects;
mod events;
mod mixer;
mod music;
mod output;
mod synth;

pub use conductor::Music;
pub use console::Console;
pub use cue::{Channel, Cue, Tune};
pub use deck::Deck;
pub use mixer::{Mixer, Orders, Play};
pub use music::Bar;
pub use output::{Bus, GLIDE_SECONDS, Gains, Output, Placement, limited};
pub use synth::{SAMPLE_RATE, Stereo, Wav};
