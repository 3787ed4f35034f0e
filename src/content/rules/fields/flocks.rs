//! The rules of flocks, and of the crowd that the director keeps with them.

use super::Ramp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlockRules {
    /// The multiplier of the enemies' hull is raised to this power for a flock's members, so that flocks keep up with
    /// weapons that hit many.
    pub hull_growth: f32,
    /// Each member's hull is multiplied by its own figure from this range, so that a blast too weak to wipe a flock out
    /// still thins it.
    pub hull_spread: Ramp,
    /// Anything but a straight shot does only this share of its damage to a member. Otherwise blasts would leave no
    /// crowd.
    pub area_damage: f32,
    /// This many members count as one kill for XP, abilities and relics.
    pub to_a_kill: u32,
    /// The share of one jump that chain lightning spends on a member.
    pub chain_link: f32,
    /// At most this many members that are both burning and poisoned spread those statuses at one time. Any more take
    /// turns, as each would search the same crowd.
    pub plague_carriers: usize,
    /// The distance between neighbours in a formation.
    pub spacing: f32,
    /// How fast a member may fly to regain its place, as a multiple of its flock's speed.
    pub hurry: f32,
    /// Whether flocks with `Course::Sweep` fly `Course::Hunt` instead.
    pub all_hunt: bool,
    /// How fast a hunting flock turns, in radians a second.
    pub turn_rate: f32,
    /// The share of its speed that a flock keeps while it rises from under a ship, where a thumb hides it.
    pub rising_pace: f32,
    /// How long a flock hunts or circles before it leaves.
    pub stay_ticks: u32,
    /// A circling flock's distance from the ship, at the start and at the end.
    pub orbit: Ramp,
    /// The radius at which a closing ring forms round the ship.
    pub ring_radius: f32,
    /// The width of the gap in a ring, in radians.
    pub ring_gap: f32,
    /// The width of the opening in a wall.
    pub wall_gap: f32,
    pub wall_speed: f32,
    pub crowd: CrowdRules,
}

/// The director keeps up a least number of enemies in view, which is called the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrowdRules {
    /// What the floor is multiplied by.
    pub factor: f32,
    /// The director takes at least this long to send as many members as the floor.
    pub refill_seconds: f32,
    /// A flock's size, as a share of the floor.
    pub flock_share: f32,
    /// The least and the most that a flock's size can be.
    pub flock_size: Ramp,
    /// What is added to a flock's odds of hatching inside the arena when no enemy is in view. It shrinks to nothing as
    /// the crowd nears the floor. Flocks from the edges would fill the arena too slowly.
    pub hatch_urgency: f32,
    /// The share of the floor and of the surges that is left while a boss lives, until the finale.
    pub boss_share: f32,
    /// The finale is this many seconds at the end of a level.
    pub finale_seconds: f32,
    /// The least and the most time between peaks. A peak is a closing ring, a wall or an escorted elite that comes on
    /// top of the usual flocks.
    pub peak_gap_seconds: Ramp,
    /// The weight of an escorted elite when a peak is drawn. A ring and a wall each have weight one.
    pub elite_peak_weight: f32,
    /// Whether peaks go on while `boss_share` thins the crowd.
    pub peaks_meet_bosses: bool,
    /// A peak's size, as a multiple of a flock's.
    pub peak_size: f32,
    /// The floor is lowered for a while after each peak. These are the times after the peak at which that begins and
    /// ends.
    pub breath_seconds: Ramp,
    /// The share of the floor that is kept meanwhile.
    pub breath_share: f32,
    /// The floor in an expedition's first sector, and in its last.
    pub expedition: Ramp,
    /// What the floor is multiplied by at the end of a Defence sector.
    pub last_stretch: f32,
}
