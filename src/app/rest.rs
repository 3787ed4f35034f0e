//! A screen that is left alone comes to a standstill, so that it needs few frames and the device may sleep.

/// From one frame to the next, at rest.
pub const RESTING_FRAME_SECONDS: f32 = 1.0 / 3.0;
/// What moves slows down for this long first, so that it never stutters.
const SLOWING_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Rest {
    /// Since the player, or the game, last did anything.
    quiet_seconds: f32,
    /// Of the top scene.
    patience: Option<f32>,
}

impl Rest {
    pub fn wake(&mut self) {
        self.quiet_seconds = 0.0;
    }

    /// Returns how much of that time passes on the screen.
    pub fn advance(&mut self, seconds: f32, patience: Option<f32>) -> f32 {
        (self.quiet_seconds, self.patience) = (self.quiet_seconds + seconds, patience);
        patience.map_or(seconds, |patience| {
            seconds * ((patience - self.quiet_seconds) / SLOWING_SECONDS).clamp(0.0, 1.0)
        })
    }

    pub fn has_begun(&self) -> bool {
        self.patience.is_some_and(|patience| self.quiet_seconds >= patience)
    }
}
