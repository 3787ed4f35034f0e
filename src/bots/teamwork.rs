//! How a bot flies beside another ship.

use crate::base::Vec2;
use crate::content::{ARENA, PickupId};
use crate::sim::Sight;

/// Ships that are near each other are joined by a line (see `docs/co-op.md`). A bot stays within this share of the
/// line's reach, so that a dodge doesn't break it.
const MOST_REACH_SHARE: f32 = 0.75;
/// A bot keeps at least this share of that reach away, so that the line is long enough to sweep up enemies.
const LEAST_REACH_SHARE: f32 = 0.45;

/// How far a bot flies from the other ship.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spacing {
    /// The bot stays within the line's reach.
    #[default]
    Near,
    /// The bot keeps out of the line's reach.
    Apart,
    /// The bot stays near a person, and leaves the prizes and the credits to them.
    Wingman,
}

impl Spacing {
    pub(super) fn may_spend(self) -> bool {
        self != Spacing::Wingman
    }

    /// Moves a goal to the nearest place that is at the right distance from the other ship, or from its
    /// wreck.
    pub(super) fn adjust(self, goal: Vec2, sight: Sight) -> Vec2 {
        let Some(other) = sight.other() else { return goal };
        let coop = sight.coop();
        let other_pos = other.ship().pos;
        let reach = coop.line_reach;
        let (least, most) = match self {
            _ if other.is_down() => (coop.revival_radius * 0.55, coop.revival_radius * 0.6),
            Spacing::Near | Spacing::Wingman => (reach * LEAST_REACH_SHARE, reach * MOST_REACH_SHARE),
            Spacing::Apart => (reach * 1.4, ARENA.h),
        };
        // If the goal is too near the other ship, the bot stays on the side that it is on.
        let way = other_pos.toward(if goal.is_within(least, other_pos) { sight.ship() } else { goal });
        other_pos + way * other_pos.distance(goal).clamp(least, most)
    }

    /// A repair is left to the weaker ship, and a wingman leaves prizes and shields to the person.
    pub(super) fn leaves_to_other_ship(self, kind: PickupId, sight: Sight) -> bool {
        sight.other().filter(|other| !other.is_down()).is_some_and(|other| match kind {
            PickupId::Repair => other.ship().hull_share() < sight.hull_share(),
            PickupId::Chest | PickupId::Relic | PickupId::Plate | PickupId::Shield => {
                self == Spacing::Wingman
            }
            _ => false,
        })
    }
}
