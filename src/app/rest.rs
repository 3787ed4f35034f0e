//! A screen that is left alone comes to a standstill, so that it needs few frames and the device may sleep.

/// The time between frames while the screen is at rest.
pub const RESTING_FRAME_SECONDS: f32 = 1.0 / 3.0;
/// Animation slows to a stop over this long before the rest begins, so that it never stutters.
const SLOWING_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Rest {
    /// The time since the player, or the game, last did anything.
    quiet_seconds: f32,
    /// How many quiet seconds the top scene waits before it rests. `None` means that it never rests.
    delay: Option<f32>,
}

impl Rest {
    pub fn wake(&mut self) {
        self.quiet_seconds = 0.0;
    }

    /// Takes a frame's real time, and returns how much of it the screen's animation should play.
    pub fn advance(&mut self, seconds: f32, delay: Option<f32>) -> f32 {
        self.quiet_seconds += seconds;
        self.delay = delay;
        let Some(delay) = delay else { return seconds };
        let pace = ((delay - self.quiet_seconds) / SLOWING_SECONDS).clamp(0.0, 1.0);
        seconds * pace
    }

    /// Whether the screen is now at rest.
    pub fn has_begun(&self) -> bool {
        self.delay.is_some_and(|delay| self.quiet_seconds >= delay)
    }
}
