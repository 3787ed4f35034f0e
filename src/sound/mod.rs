//! Turns cues into sound. The `Mixer` decides what is heard, and `platform::speakers` decides when it is
//! synthesised.

mod cue;
mod effects;
mod events;
mod fader;
mod headroom;
mod mixer;
mod music;
mod synth;

pub use cue::{Channel, Cue, Tune};
pub use effects::{Clip, ClipRecorder};
pub use fader::Music;
pub use mixer::{Mixer, Orders, Play};
pub use music::{Stem, TuneRecorder};
pub use synth::{SAMPLE_RATE, Wav};
