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

/// The left and right samples of one moment, or a gain for each side.
pub type Stereo = [f32; 2];

/// Shares a sound's power between the sides, as a browser's panner does. `pan` runs from -1 on the left to 1.
pub fn panned(pan: f32) -> Stereo {
    let (right, left) = ((pan + 1.0) * std::f32::consts::FRAC_PI_4).sin_cos();
    [left, right]
}

pub fn pitch_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
