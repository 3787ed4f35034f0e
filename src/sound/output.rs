//! What a sound device must do. The web page's device is made of Web Audio nodes, and every other is a `Console`.

use super::Wav;

/// A change of a bus's gain, and the fade of a sound that is stopped, have this time constant.
pub const GLIDE_SECONDS: f32 = 0.02;
/// The limiter doesn't change samples up to this level.
const KNEE: f32 = 0.55;
/// No sample reaches this. The rest of full scale is for the peaks that lie between samples.
const CEILING: f32 = 0.8;

/// Each sound goes through one bus, so that many can be turned down at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Music,
    /// The weapons and the rest of a battle's noise.
    Din,
    /// Warnings, and blows to the ship.
    Danger,
}

impl Bus {
    pub const ALL: [Bus; 3] = [Bus::Music, Bus::Din, Bus::Danger];
}

pub type Gains = [f32; Bus::ALL.len()];

/// How one sound is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub bus: Bus,
    pub volume: f32,
    /// This runs from -1 on the left to 1 on the right. A stereo sound ignores it.
    pub pan: f32,
    /// This multiplies its speed, and so its pitch.
    pub rate: f32,
    /// When it starts, or `None` for at once. A sound that is late skips what it has missed.
    pub at_seconds: Option<f64>,
}

pub trait Output {
    type Sound;

    fn load(&mut self, wav: Wav) -> Self::Sound;

    /// Whether the sound can be played yet. A browser decodes sounds in the background.
    fn is_ready(&self, _: &Self::Sound) -> bool {
        true
    }

    /// The device's clock, or `None` while it can't play.
    fn seconds(&self) -> Option<f64>;

    /// The sound plays to its end even if it is dropped.
    fn play(&mut self, sound: &Self::Sound, placement: Placement);

    fn set_gains(&mut self, gains: Gains);

    /// Fades out all that is playing on the bus, or waiting to.
    fn stop(&mut self, bus: Bus);
}

/// The limiter, which the sum of the buses goes through. It has no memory, so that a page can apply the very same
/// curve.
pub fn limited(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess > 0.0 { (KNEE + excess / (1.0 + excess / (CEILING - KNEE))).copysign(sample) } else { sample }
}
