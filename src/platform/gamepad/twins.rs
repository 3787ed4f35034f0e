//! Finds a pad that is listed twice, as it is when a driver such as Steam's adds a virtual copy of it.
//!
//! Nothing in their names tells. Two entries are one pad if they act alike, unless they have ever acted apart.

use super::{Reading, Readings};
use crate::ui::PAD_SLOTS;

/// A copy follows its pad within this long.
const LAG_SECONDS: f64 = 0.1;
/// Drivers shape a stick in their own ways, so a copy's tilt may be off by this much.
const TILT_TOLERANCE: f32 = 0.4;
/// This is less than a flick, so a copy is found before it moves the focus.
const ACTIVE_TILT: f32 = 0.5;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kinship {
    #[default]
    Unknown,
    Twins {
        copy: usize,
    },
    Strangers,
}

#[derive(Clone, Copy, Default)]
struct Pair {
    kinship: Kinship,
    apart_since: Option<f64>,
}

fn is_active(reading: Reading) -> bool {
    reading.buttons != 0 || reading.stick.length() > ACTIVE_TILT
}

impl Pair {
    /// `later` is the slot that counts as the copy, if they turn out to be twins now.
    fn compare(&mut self, one: Reading, other: Reading, later: usize, now: f64) {
        if one.buttons == other.buttons && one.stick.is_within(TILT_TOLERANCE, other.stick) {
            self.apart_since = None;
            if self.kinship == Kinship::Unknown && is_active(one) && is_active(other) {
                self.kinship = Kinship::Twins { copy: later };
            }
        } else if now - *self.apart_since.get_or_insert(now) > LAG_SECONDS {
            self.kinship = Kinship::Strangers;
        }
    }
}

#[derive(Default)]
pub struct Twins {
    /// By the higher slot, and then the lower.
    pairs: [[Pair; PAD_SLOTS]; PAD_SLOTS],
    before: Readings,
}

impl Twins {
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
                // The game has already heard the one that acted first.
                let later = if was_active[high] && !was_active[low] { low } else { high };
                pair.compare(one, other, later, now);
                if let Kinship::Twins { copy } = pair.kinship {
                    readings[copy] = None;
                }
            }
        }
    }
}
