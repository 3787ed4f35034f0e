//! Finds a pad that is listed twice, as it is when a driver such as Steam's adds a virtual copy of it.
//!
//! The entries' names give no clue. Two entries are one pad if they act alike, unless they have ever acted differently.

use super::{Reading, Readings};
use crate::ui::PAD_SLOTS;

/// A copy's readings lag behind its pad's by no more than this.
const LAG_SECONDS: f64 = 0.1;
/// Drivers shape a stick in their own ways, so a copy's tilt may be off by this much.
const TILT_TOLERANCE: f32 = 0.4;
/// A stick tilted further than this is in use. It is below `FLICK_BEGINS`, so a copy is found before it can flick.
const ACTIVE_TILT: f32 = 0.5;

#[derive(Clone, Copy, Default, PartialEq)]
enum Relation {
    #[default]
    Unknown,
    Same {
        /// The slot to ignore.
        copy: usize,
    },
    Different,
}

#[derive(Clone, Copy, Default)]
struct Pair {
    relation: Relation,
    /// The time at which the two readings began to differ, while they do.
    apart_since: Option<f64>,
}

fn is_active(reading: Reading) -> bool {
    reading.buttons != 0 || reading.stick.length() > ACTIVE_TILT
}

impl Pair {
    /// `later` is the slot that counts as the copy, if the two turn out to be one pad now.
    fn compare(&mut self, one: Reading, other: Reading, later: usize, now: f64) {
        if one.buttons == other.buttons && one.stick.is_within(TILT_TOLERANCE, other.stick) {
            self.apart_since = None;
            if self.relation == Relation::Unknown && is_active(one) && is_active(other) {
                self.relation = Relation::Same { copy: later };
            }
        } else {
            let apart_since = *self.apart_since.get_or_insert(now);
            if now - apart_since > LAG_SECONDS {
                self.relation = Relation::Different;
            }
        }
    }
}

#[derive(Default)]
pub struct Duplicates {
    /// The first index is the higher slot, and the second is the lower.
    pairs: [[Pair; PAD_SLOTS]; PAD_SLOTS],
    /// The readings of the previous frame.
    before: Readings,
}

impl Duplicates {
    /// `now` is in seconds.
    pub fn remove_copies(&mut self, readings: &mut Readings, now: f64) {
        let listed = *readings;
        let was_active = std::mem::replace(&mut self.before, listed).map(|pad| pad.is_some_and(is_active));
        for high in 0..PAD_SLOTS {
            for low in 0..high {
                let pair = &mut self.pairs[high][low];
                let (Some(one), Some(other)) = (listed[low], listed[high]) else {
                    pair.apart_since = None;
                    continue;
                };
                // The one that acted first is kept, as the game has already had its gestures.
                let later = if was_active[high] && !was_active[low] { low } else { high };
                pair.compare(one, other, later, now);
                if let Relation::Same { copy } = pair.relation {
                    readings[copy] = None;
                }
            }
        }
    }
}
