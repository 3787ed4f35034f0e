//! The rules of the players' attacks.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct TargetingRules {
    /// Weapons let enemies come into view first, or the whole fight would happen behind the clock.
    pub hit_below: f32,
    pub aim_below: f32,
    /// How many enemies are tried as the middle of the thickest crowd.
    pub crowd_samples: usize,
    pub crowd_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombatRules {
    pub twin_delay_ticks: u16,
    /// A salvo that skips its cooldown still uses this much, so that the next is seen as one of its own.
    pub skipped_charge: f32,
    /// How far off a scrambled shot can go, in radians.
    pub scramble_arc: f32,
    pub bounce_sight: f32,
    /// The share of its damage that a shot keeps after a bounce, unless the weapon is made to ricochet.
    pub bounce_damage: f32,
    /// How far a lobbed shot bounces when it has no target.
    pub hop: f32,
    /// A chain stays within this multiple of its weapon's reach from the ship.
    pub chain_tether: f32,
    /// How far a beam reaches after a bounce.
    pub glance_reach: f32,
    pub shrapnel_reach: f32,
    pub least_shrapnel_damage: f32,
    /// An enemy of this radius has mass one.
    pub unit_radius: f32,
    pub fastest_shove: f32,
    pub chill_shove: f32,
    /// An enemy shoved faster than this share of a wave's speed could outrun it, and be hit again.
    pub wave_carry: f32,
    pub ram_damage: f32,
    pub ram_knockback: f32,
    /// Harmless ramming gives the ship no spell of safety, so this period spaces its blows instead.
    pub prow_period_ticks: u32,
    /// A kill this near the ship is a close one.
    pub close_kill: f32,
    pub solid_ticks: u16,
    pub plague_radius: f32,
    pub steam_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AllyRules {
    /// The damage of an ally that the ship itself raised.
    pub risen_damage: f32,
    pub speed: f32,
    pub period_ticks: u16,
    pub reach: f32,
    pub standoff: f32,
    /// The share of its damage that an ally past the limit gives to an old one.
    pub inheritance: f32,
}
