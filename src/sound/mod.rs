//! Turns cues into notes. The `Mixer` decides what is heard, and the speakers drive its synthesis.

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
