//! Limits how many sounds start in any one second, as an ear can follow only so many.

use super::effects::Rank;

const MOST_STARTS: usize = 15;
/// A sound may be ordered a little before it starts, so the window is that much longer than a second.
const WINDOW_SECONDS: f64 = 1.1;

/// The times at which the latest sounds were admitted, in seconds, with the newest first.
pub struct Admission([f64; MOST_STARTS]);

impl Default for Admission {
    fn default() -> Admission {
        Admission([f64::NEG_INFINITY; MOST_STARTS])
    }
}

impl Admission {
    /// Counts a sound of this rank, and returns true, if there is room for it. A less important rank has a lower limit,
    /// and so leaves room for the others.
    pub fn admit(&mut self, rank: Rank, now: f64) -> bool {
        let most = match rank {
            Rank::Danger => MOST_STARTS,
            Rank::Vital => 13,
            Rank::Band => 12,
            Rank::Event => 11,
            Rank::Texture => 9,
        };
        let has_room = self.0[most - 1] <= now - WINDOW_SECONDS;
        if has_room {
            self.0.rotate_right(1);
            self.0[0] = now;
        }
        has_room
    }
}
