//! The rules of enemies: how they arrive and move, and when the director sends them.

use super::Ramp;
use crate::content::{Act, EnemyId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyRules {
    /// This and `damage_factor` multiply every enemy's figures, on top of their growth over time.
    pub hull_factor: f32,
    pub damage_factor: f32,
    /// This, `elite_size` and `elite_damage` multiply an elite's hull, its radius and the damage of its touch.
    pub elite_hull: f32,
    /// An elite has at least this much hull, so that even the frailest kind takes some work for the chest that it
    /// drops.
    pub least_elite_hull: f32,
    pub elite_size: f32,
    pub elite_damage: f32,
    /// Whether an elite drops no chest while another lives.
    pub elites_share_a_chest: bool,
    /// If this is set, a single aimed shot becomes a fan of three, this many radians wide.
    pub flanking_arc: Option<f32>,
    /// What every `Role::Fighter` whose `cost` is above one does as it dies.
    pub last_act: Option<Act>,
    /// Nothing enters closer than this to a ship.
    pub entry_clearance: f32,
    /// Nothing is summoned to within this distance of a ship.
    pub elbow_room: f32,
    /// Nothing is summoned below this height, because the player's thumb hides the bottom fifth of the arena.
    pub lowest_arrival: f32,
    /// How long an arrival is announced: at the top, at another edge, and inside the arena.
    pub top_warning_ticks: u16,
    pub side_warning_ticks: u16,
    pub hatch_ticks: u16,
    /// Nothing hatches, which is to appear inside the arena, closer than this to a ship.
    pub hatch_clearance: f32,
    pub entrances: Entrances,
    /// The odds that an aimed volley goes where the ship is heading.
    pub lead_odds: f32,
    /// The furthest ahead in time that such a volley predicts the ship's place.
    pub lead_seconds: f32,
    /// After the first enemy of a kind, no more of that kind come for this long.
    pub introduction_ticks: u16,
    /// The pieces of a split enemy rejoin when they are within this distance of one another.
    pub rejoin_radius: f32,
    /// How far beyond the arena an enemy counts as having flown out.
    pub out_margin: f32,
    /// Below this height an enemy is clear of the clock and the bars at the top of the screen. An enemy that will flee
    /// comes this far down first.
    pub plain_view: f32,
    /// The speed at which an enemy flees.
    pub flight_speed: f32,
    /// This and the next two describe the shot that a mirror sends back.
    pub reflected_speed: f32,
    pub reflected_damage: f32,
    /// That shot is harmless for this long, during which its mirror reflects no other.
    pub reflected_arming_ticks: u16,
    /// What an explosion does to enemies, as a multiple of what it does to a ship.
    pub friendly_fire: f32,
}

/// Where the stream comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entrances {
    /// Until this time, the stream comes only from the top.
    pub from_seconds: f32,
    /// The weights of entering at the top, at a side, at the bottom and by hatching, for an enemy whose cost is one or
    /// less.
    pub small: [f32; 4],
    /// The same weights, for a costlier enemy.
    pub large: [f32; 4],
    /// The highest speed of an enemy that may enter at the bottom, which the player's thumb hides.
    pub slow: f32,
    /// An enemy that doesn't come from the top starts this far into its first phase, so that it lives to attack.
    pub head_start_ticks: u16,
    /// Such an enemy has its post, where it holds still, at the height where it came, but no lower than this.
    pub lowest_post: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SteeringRules {
    /// The share of the wanted change of velocity that is made in a tick.
    pub agility: f32,
    /// The share of its knockback speed that an enemy keeps from one tick to the next.
    pub shove_kept: f32,
    /// Each enemy checks whether its neighbours push it aside once in this many ticks.
    pub crowding_period: usize,
    /// The speed at which a formation flies straight down.
    pub march_speed: f32,
    /// An enemy swoops in from the top edge with this much extra speed, which fades as it descends.
    pub dive_speed: f32,
    /// The swoop ends at this height, or `dive_stops_short` above the ship if that comes first.
    pub dive_depth: f32,
    pub dive_stops_short: f32,
    /// An enemy above the ship is in its line of fire while it is within this distance to either side.
    pub line_of_fire: f32,
    /// Nothing lingers above this height, where weapons would not reach it.
    pub in_reach: f32,
    /// An enemy with `Steer::Stalk` comes at least this near even in the line of fire, so that it can be shot.
    pub stalking_gap: f32,
    /// An enemy of at least this radius steers round rocks. A smaller one only slides off them.
    pub avoids_rocks_from_radius: f32,
    /// The least speed at which an enemy slides round a rock. Any slower, and the drifting rock would carry it along.
    pub skirting_speed: f32,
    /// Once an enemy has chosen a side on which to pass a rock, it keeps to that side for this long.
    pub skirting_ticks: i8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirectorRules {
    pub stages: &'static [Stage],
    /// How many enemies come a second at difficulty one, at the start and from `stream_full_seconds` on.
    pub stream_rate: Ramp,
    pub stream_full_seconds: f32,
    pub first_elite_seconds: f32,
    /// The time between elites in the campaign.
    pub elite_seconds: f32,
    /// This multiplies the rate of elites.
    pub elite_pace: f32,
    pub elites_at_once: u8,
    /// Once no ship has been hit for this long, elites come `untouched_pace` times as often.
    pub untouched_seconds: f32,
    pub untouched_pace: f32,
    /// Whether a boss attacks as it would in its next phase.
    pub fiercer_bosses: bool,
    /// If no chest has dropped by this time, the director sends one.
    pub sure_chest_seconds: f32,
    /// The time between gifts, each a magnet or a shield.
    pub gift_seconds: f32,
    /// The time between repair kits, before `repair_paces` changes their rate.
    pub repair_seconds: f32,
    /// A ship is nearly dead below this share of its hull.
    pub nearly_dead: f32,
    /// What the rate of repair kits is multiplied by: usually, and while a ship is nearly dead.
    pub repair_paces: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurgeRules {
    /// The mean time between surges at difficulty one, at the start and in the last minute.
    pub gap_seconds: Ramp,
    /// A surge's budget at the start. Each enemy in it uses up the `cost` in its row.
    pub opening_budget: f32,
    pub budget_per_minute: f32,
    /// The budget of a pack whose kind is new to this battle.
    pub introduction_budget: f32,
    pub most_in_a_pack: f32,
    /// The odds that a large pack comes as a wedge, a wall or a pincer.
    pub formation_odds: f32,
    /// The width of the opening in a wall.
    pub wall_gap: f32,
    /// Each member of a pack starts up to this far into its first phase, or all would fire at once.
    pub stagger_ticks: usize,
}

/// Kinds of enemy, and the weight of each.
pub type Mix = &'static [(EnemyId, f32)];

/// The enemies that the director sends from `from_seconds` on, until the next stage of the battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub from_seconds: u32,
    pub stream: Mix,
    /// The weight in the stream that is divided among the zone's own enemies (`Zone::signature`).
    pub signature_weight: f32,
    pub surges: Mix,
}
