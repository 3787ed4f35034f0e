//! The rules of flocks, and of the crowd that the director keeps with them.

use super::Ramp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlockRules {
    /// Their hull grows as this power of the other enemies', so that they keep up with weapons that hit many.
    pub hull_growth: f32,
    /// Each has its own multiple of that, so that a blast which is too weak to wipe a flock out still thins it.
    pub hull_spread: Ramp,
    /// The share of its damage that anything but a straight shot does to one, or blasts would leave no crowd.
    pub area_damage: f32,
    /// So many of them are one kill for XP, abilities and relics.
    pub to_a_kill: u32,
    /// The share of a link that a chain spends on one.
    pub chain_link: f32,
    /// At most so many spread a plague in one pulse. More take turns, as each would search the same crowd.
    pub plague_carriers: usize,
    /// Between neighbours in a formation.
    pub spacing: f32,
    /// How fast one may fly to regain its place, as a multiple of its flock's speed.
    pub hurry: f32,
    /// A kind that would sweep past hunts instead.
    pub all_hunt: bool,
    /// Radians a second, for a flock that hunts.
    pub turn_rate: f32,
    /// The share of its speed that a flock keeps while it rises from under a ship, where a thumb hides it.
    pub rising_pace: f32,
    /// How long one hunts or circles before it leaves.
    pub stay_ticks: u32,
    /// How far from the ship one starts to circle, and where that ends.
    pub orbit: Ramp,
    pub ring_radius: f32,
    /// In radians.
    pub ring_gap: f32,
    pub wall_gap: f32,
    pub wall_speed: f32,
    pub crowd: CrowdRules,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrowdRules {
    /// What the floor is multiplied by.
    pub factor: f32,
    /// The director can send the floor's number in this long, and no faster.
    pub refill_seconds: f32,
    /// A flock's size, as a share of the floor, and the least and most that it can be.
    pub flock_share: f32,
    pub flock_size: Ramp,
    /// What a flock's odds of hatching in the arena gain when none is in view, since the edges fill it slowly.
    pub hatch_urgency: f32,
    /// The share of the floor and of the surges that is left while a boss lives, until the finale.
    pub boss_share: f32,
    pub finale_seconds: f32,
    pub peak_gap_seconds: Ramp,
    /// How likely an escorted elite is as a peak, where a ring and a wall count one each.
    pub elite_peak_weight: f32,
    /// Whether peaks go on while the horde makes way for a boss.
    pub peaks_meet_bosses: bool,
    /// A peak's size, as a multiple of a flock's.
    pub peak_size: f32,
    /// How long after a peak the breath begins, and ends.
    pub breath_seconds: Ramp,
    pub breath_share: f32,
    /// The floor in an expedition's first sector, and in its last.
    pub expedition: Ramp,
    /// What that is multiplied by at the end of a defence.
    pub last_stretch: f32,
}
