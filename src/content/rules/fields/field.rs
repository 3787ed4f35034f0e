//! The rules of what lies about: pickups and terrain.

use super::Ramp;
use crate::base::Rect;
use crate::content::{PickupId, ZoneRuleId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickupRules {
    /// A pickup that doesn't sink drifts to a spot in this area, at `drift_speed`.
    pub resting_area: Rect,
    pub drift_speed: f32,
    pub sinking: Sinking,
    /// How long an XP shard lies before it fades. With `None` it never fades, and with zero no shards drop.
    pub shard_ticks: Option<u16>,
    /// A ship draws in XP shards and credits from this far, before `Stat::PickupRadius` widens it.
    pub magnet_radius: f32,
    /// Any other pickup is drawn in only from this near.
    pub handling_radius: f32,
    /// Beyond this many pickups, shards and credits merge into a neighbour.
    pub crowded: usize,
    /// The pickups that a random supply can be, each as `(kind, value, weight in the draw)`.
    pub supplies: &'static [(PickupId, f32, f32)],
}

/// XP shards appear where their enemy died, and sink down the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sinking {
    pub speed: f32,
    /// Each shard stops at a random height in this range, unless it appeared lower.
    pub bed: Ramp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainRules {
    pub scroll_speed: f32,
    /// Features that enemies can fly through, such as mist and lava, act on them once in this many ticks.
    pub field_period_ticks: u32,
    /// How fast a rock pushes a ship out. It is faster than any ship flies, so that steering can't hold one inside.
    pub squeeze_speed: f32,
    /// If there is one, this rule holds in place of the zone's own.
    pub zone_rule: Option<ZoneRuleId>,
}
