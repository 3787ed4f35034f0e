//! The rules of the players' attacks.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct TargetingRules {
    /// Weapons hit only enemies below this height, or the whole fight would happen behind the clock at the top.
    pub hit_below: f32,
    /// Weapons aim only at enemies below this height.
    pub aim_below: f32,
    /// How many enemies are tried as the middle of the thickest crowd.
    pub crowd_samples: usize,
    /// The thickest crowd is the one with the most enemies within this distance of its middle.
    pub crowd_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombatRules {
    /// The longest that the second salvo of `Stat::Twin` comes after the first.
    pub twin_delay_ticks: u16,
    /// A salvo that skips its cooldown still waits this share of it, so that two salvos don't look like one.
    pub skipped_charge: f32,
    /// How far off a scrambled shot can go, in radians.
    pub scramble_arc: f32,
    /// How far a bouncing shot looks for its next target.
    pub bounce_sight: f32,
    /// The share of its damage that a shot keeps after a bounce, unless the weapon is made to ricochet.
    pub bounce_damage: f32,
    /// How far a lobbed shot bounces when it has no target.
    pub hop: f32,
    /// A chain stays within this multiple of its weapon's reach from the ship.
    pub chain_tether: f32,
    /// How far a beam reaches after it has bounced off an enemy.
    pub glance_reach: f32,
    /// How far the shrapnel from a kill flies.
    pub shrapnel_reach: f32,
    pub least_shrapnel_damage: f32,
    /// An enemy of this radius has mass one. A larger one is heavier, and so is knocked back less.
    pub unit_radius: f32,
    /// The highest speed at which an enemy can be knocked back.
    pub fastest_shove: f32,
    /// The knockback of `Effect::Chill`.
    pub chill_shove: f32,
    /// A wave shoves an enemy at no more than this share of its own speed. Any faster, and the enemy could outrun the
    /// wave and be hit again.
    pub wave_carry: f32,
    /// The damage that a ship does to an enemy by flying into it. It grows as the enemies' hull does.
    pub ram_damage: f32,
    pub ram_knockback: f32,
    /// A ship with `Stat::Ram` strikes what it touches once in this many ticks. Other ships' blows are spaced by
    /// `ShipRules::hit_safety_ticks`, but this ship takes no hit to start that timer.
    pub prow_period_ticks: u32,
    /// A kill within this distance of the ship sets off `Trigger::CloseKill`.
    pub close_kill: f32,
    /// How long a soaked enemy that freezes stays frozen solid.
    pub solid_ticks: u16,
    /// How far beyond its own edge a burning and poisoned enemy spreads both statuses.
    pub plague_radius: f32,
    /// The radius of the blast that the Steam reaction makes.
    pub steam_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AllyRules {
    /// The damage of an ally that comes from `Effect::Raise`, rather than from a weapon.
    pub risen_damage: f32,
    pub speed: f32,
    /// The time between an ally's shots.
    pub period_ticks: u16,
    pub reach: f32,
    /// The radius of the circle that allies fly, round the ship or a point between it and their target.
    pub standoff: f32,
    /// When there is no room for a new ally, the weakest one gains this share of its damage instead.
    pub inheritance: f32,
}
