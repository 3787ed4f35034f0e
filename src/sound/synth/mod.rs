//! A small synthesiser: a sound is a few layers, each one gliding oscillator under an envelope.

mod layer;
mod oscillator;
mod rendering;
mod wav;

pub use layer::{Layer, Wave, glide, tone};
pub use rendering::Rendering;
pub use wav::Wav;

pub const SAMPLE_RATE: usize = 44_100;
const RATE_HZ: f32 = SAMPLE_RATE as f32;

pub fn pitch_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
