//! The rules of the other side: how enemies arrive and move, and who sends them.

use super::Ramp;
use crate::content::{Act, EnemyId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyRules {
    /// This and `damage_factor` multiply every enemy's figures, on top of their growth over time.
    pub hull_factor: f32,
    pub damage_factor: f32,
    pub elite_hull: f32,
    /// This floor makes an elite of even the frailest kind worth a chest.
    pub least_elite_hull: f32,
    pub elite_size: f32,
    pub elite_damage: f32,
    /// Whether an elite drops no chest while another lives.
    pub elites_share_a_chest: bool,
    /// A single aimed shot comes with one to each side, this far apart in all.
    pub flanking_arc: Option<f32>,
    /// What every larger fighter does as it dies.
    pub last_act: Option<Act>,
    /// Nothing enters closer than this to a ship.
    pub entry_clearance: f32,
    /// Nothing is summoned to within this distance of a ship.
    pub elbow_room: f32,
    /// Nothing is summoned below this height, because the bottom fifth is where the thumb is.
    pub lowest_arrival: f32,
    /// How long an arrival is announced: at the top, at another edge, and inside the arena.
    pub top_warning_ticks: u16,
    pub side_warning_ticks: u16,
    pub hatch_ticks: u16,
    /// Nothing hatches closer than this to a ship.
    pub hatch_clearance: f32,
    pub entrances: Entrances,
    /// The odds that an aimed volley goes where the ship is heading.
    pub lead_odds: f32,
    /// The furthest that such a volley looks ahead.
    pub lead_seconds: f32,
    /// After the first enemy of a kind, no more of that kind come for this long.
    pub introduction_ticks: u16,
    pub rejoin_radius: f32,
    /// How far beyond the arena an enemy counts as having flown out.
    pub out_margin: f32,
    /// Below this height an enemy is clear of the bars.
    pub plain_view: f32,
    pub flight_speed: f32,
    /// This and the next two describe the shot that a mirror sends back.
    pub reflected_speed: f32,
    pub reflected_damage: f32,
    pub reflected_arming_ticks: u16,
    /// What an explosion does to enemies, as a multiple of what it does to a ship.
    pub friendly_fire: f32,
}

/// Where the stream comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entrances {
    /// Until this time, the stream comes only from the top.
    pub from_seconds: f32,
    /// This and `large` give the weights of the top, a side, the bottom and the dark, by the enemy's size.
    pub small: [f32; 4],
    pub large: [f32; 4],
    /// Nothing faster comes from the bottom, where the thumb is.
    pub slow: f32,
    /// An enemy that doesn't come from the top starts this far into its first phase, so that it lives to attack.
    pub head_start_ticks: u16,
    /// Such an enemy takes its post at the height where it came, but no lower than this.
    pub lowest_post: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SteeringRules {
    /// The share of the wanted change of velocity that is made in a tick.
    pub agility: f32,
    /// The share of a shove that is left after a tick.
    pub shove_kept: f32,
    /// Each enemy looks for crowding once in this many ticks.
    pub crowding_period: usize,
    pub march_speed: f32,
    /// The speed that a swoop adds at the top edge. The swoop ends at `dive_depth`, or `dive_stops_short` above the
    /// ship.
    pub dive_speed: f32,
    pub dive_depth: f32,
    pub dive_stops_short: f32,
    pub line_of_fire: f32,
    /// Nothing lingers above this height, where weapons would not reach it.
    pub in_reach: f32,
    /// A stalker in the line of fire comes at least this near, where it can be shot.
    pub stalking_gap: f32,
    /// Smaller enemies only slide off rocks.
    pub avoids_rocks_from_radius: f32,
    /// The least speed at which an enemy slides round a rock; any slower, and it would ride along.
    pub skirting_speed: f32,
    /// How long after leaving the pocket between two rocks an enemy keeps to the same way round.
    pub skirting_ticks: i8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirectorRules {
    pub stages: &'static [Stage],
    /// How many enemies come a second at difficulty one, at the start and from `stream_full_seconds` on.
    pub stream_rate: Ramp,
    pub stream_full_seconds: f32,
    pub first_elite_seconds: f32,
    pub elite_seconds: f32,
    pub elite_pace: f32,
    pub elites_at_once: u8,
    /// A ship that hasn't been hit for this long draws elites at `untouched_pace`.
    pub untouched_seconds: f32,
    pub untouched_pace: f32,
    /// Whether a boss attacks as it would in its next phase.
    pub fiercer_bosses: bool,
    pub sure_chest_seconds: f32,
    pub gift_seconds: f32,
    pub repair_seconds: f32,
    /// Repairs come at the first of `repair_paces`, or at the second to a ship below this share of its hull.
    pub nearly_dead: f32,
    pub repair_paces: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurgeRules {
    /// The mean time between surges at difficulty one, at the start and in the last minute.
    pub gap_seconds: Ramp,
    pub opening_budget: f32,
    pub budget_per_minute: f32,
    /// The budget of a pack whose kind is new to this battle.
    pub introduction_budget: f32,
    pub most_in_a_pack: f32,
    pub formation_odds: f32,
    pub wall_gap: f32,
    /// A pack is out of step by up to this, or it would fire as one.
    pub stagger_ticks: usize,
}

/// Kinds of enemy, and the weight of each.
pub type Mix = &'static [(EnemyId, f32)];

/// Who comes from this moment of a battle on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub from_seconds: u32,
    pub stream: Mix,
    /// The weight that the run's signature enemies share in the stream.
    pub signature_weight: f32,
    pub surges: Mix,
}
