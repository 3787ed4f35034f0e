//! Takes the jitter out of a 60 Hz screen's frame times.

use crate::sim::TICK;

/// How far the game's clock may lead or trail the real one.
const SLACK_SECONDS: f32 = 0.002;

/// Without this, frames that end near the edge of a tick would play no tick and then two, so steering would stutter.
#[derive(Default)]
pub(super) struct Cadence {
    /// How far the game's clock trails the real one. It is negative when it leads.
    behind_seconds: f32,
}

impl Cadence {
    /// A frame of about a tick's length counts as exactly one, for as long as the slack lasts.
    pub fn even_out(&mut self, seconds: f32) -> f32 {
        if (seconds - TICK).abs() > 2.0 * SLACK_SECONDS {
            return seconds;
        }
        let behind = self.behind_seconds + (seconds - TICK);
        self.behind_seconds = behind.clamp(-SLACK_SECONDS, SLACK_SECONDS);
        TICK + (behind - self.behind_seconds)
    }
}
