//! Where a bot wants to be, and how it gets there unhurt.

use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

use arrayvec::ArrayVec;

use super::thumb::is_under_thumb;
use super::{Judgement, Skill, Spacing, zones};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Aim, Pattern, PickupId};
use crate::sim::{Danger, FLIGHT_AREA, SHIP_RADIUS, Sight};

/// A bot with nothing to shoot at waits here.
const IDLE_PLACE: Vec2 = vec2(270.0, 680.0);
/// These are the ways that the arrow keys can steer.
const KEY_DIRECTIONS: [Vec2; 9] = [
    Vec2::ZERO,
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(0.0, 1.0),
    vec2(0.0, -1.0),
    vec2(DIAGONAL, DIAGONAL),
    vec2(-DIAGONAL, DIAGONAL),
    vec2(DIAGONAL, -DIAGONAL),
    vec2(-DIAGONAL, -DIAGONAL),
];
/// A move is judged at these moments ahead, in seconds, each with its weight.
const MOMENTS_AHEAD: [(f32, f32); 4] = [(0.07, 1.0), (0.17, 1.0), (0.3, 0.7), (0.5, 0.35)];
/// A bot assumes that a move lasts this long.
const MOVE_SECONDS: f32 = 0.3;
/// A bot heeds at most this many dangers, since nobody keeps track of a whole crowd.
const MOST_HEEDED: usize = 48;
/// When a bot chooses which dangers to heed, it counts a warning or a shot as this much nearer than it is.
const WARNING_URGENCY: f32 = 200.0;
/// A bot likes to keep this much clear space between its ship and a danger.
const SAFETY_MARGIN: f32 = 34.0;
/// A bot avoids flying above this height, where enemies swoop in and its upward weapons have nothing to hit.
const ENTRY_DEPTH: f32 = 320.0;
/// A bot fires at a boss from this far below its body.
const BOSS_STANDOFF: f32 = 150.0;

/// These are the values of `Glance::urgency` for a gap in a boss's pattern of shots, and for a shelter from a flare.
const PATTERN_URGENCY: f32 = 3.0;
const SHELTER_URGENCY: f32 = 12.0;
/// These are added to the risk of a move that runs into a hulk, and of one that ends in the comb. See `zones.rs`.
const HULK_RISK: f32 = 0.5;
const COMB_RISK: f32 = 0.25;

/// A bot with a lasso flies loops while it sees this many dangers, and turns by `LOOP_TURN` radians at each glance.
const LEAST_DANGERS_FOR_A_LOOP: usize = 4;
const LOOP_TURN: f32 = 0.4;

/// To the `thumb` bot, a pickup in the upper half seems this much further away.
const UPPER_HALF_RELUCTANCE: f32 = 150.0;

/// Returns whether the bot's own thumb covers all of a thing of this radius.
fn is_hidden(pos: Vec2, radius: f32, sight: Sight, skill: Skill) -> bool {
    skill == Skill::Thumb && is_under_thumb(pos, radius, sight.ship())
}

/// What a bot notes in one look at the screen.
#[derive(Default)]
pub struct Glance {
    /// Each danger comes with its distance, less `WARNING_URGENCY` for a warning or a shot.
    dangers: ArrayVec<(Danger, f32), MOST_HEEDED>,
    goal: Option<Vec2>,
    /// Whether the bot has a lasso, and something near to throw it round.
    wants_to_loop: bool,
    /// This multiplies the cost of ending a move far from the goal. It is one for an ordinary goal.
    urgency: f32,
    /// Whether the bot takes account of the zone's rule.
    pub heeds_the_zone: bool,
}

impl Glance {
    /// Notes the dangers in sight and chooses a goal. An `errand` is a place to go to instead of fighting.
    pub fn take(&mut self, sight: Sight, skill: Skill, spacing: Spacing, errand: Option<Vec2>) {
        let skilled = skill.judgement() == Judgement::Considered;
        self.dangers.clear();
        sight.dangers(if skilled { 200.0 } else { 110.0 }, |danger| {
            let is_noticed =
                (skilled || !danger.is_subtle) && (self.heeds_the_zone || !danger.is_of_the_zone);
            let is_covered =
                || danger.from == danger.to && is_hidden(danger.from, danger.radius, sight, skill);
            if is_noticed && !is_covered() {
                self.heed(danger, sight.ship());
            }
        });
        let within_defence_ring = |goal: Vec2| {
            sight.ring().map_or(goal, |(centre, radius)| centre + (goal - centre).limited(radius * 0.7))
        };
        let fighting_goal = || within_defence_ring(spacing.adjust(choose_goal(sight, skill, spacing), sight));
        self.wants_to_loop = skilled
            && sight.has_an_open_lasso()
            && errand.is_none()
            && self.dangers.len() >= LEAST_DANGERS_FOR_A_LOOP;
        let goal = errand.unwrap_or_else(fighting_goal);
        let way_through = skilled.then(|| zones::way_through_a_pattern(goal, sight)).flatten();
        self.goal = Some(way_through.unwrap_or(goal));
        self.urgency = if way_through.is_some() { PATTERN_URGENCY } else { 1.0 };
        self.wants_to_loop &= way_through.is_none();
        if self.heeds_the_zone {
            self.suit_goal_to_the_zone(sight);
        }
    }

    fn suit_goal_to_the_zone(&mut self, sight: Sight) {
        if let Some(shelter) = zones::shelter(sight) {
            self.goal = Some(shelter);
            self.urgency = SHELTER_URGENCY * sight.forces().flare.imminence();
            self.wants_to_loop = false;
        } else if sight.ring().is_none() {
            self.goal = self.goal.map(|goal| zones::suited_to_the_rule(goal, sight));
        }
    }

    /// Notes a danger. When there are too many, the warnings and the nearest are kept.
    fn heed(&mut self, danger: Danger, ship: Vec2) {
        let distance = ship.distance(ship.nearest_on(danger.from, danger.to)) - danger.radius;
        let apparent_distance = distance - if danger.is_shot_or_warning { WARNING_URGENCY } else { 0.0 };
        if self.dangers.try_push((danger, apparent_distance)).is_err()
            && let Some(furthest) = self.dangers.iter_mut().max_by(|a, b| a.1.total_cmp(&b.1))
            && apparent_distance < furthest.1
        {
            *furthest = (danger, apparent_distance);
        }
    }

    /// Picks the move that costs least in risk and distance. `age` is how many seconds ago the glance was taken.
    /// Turning from the present `heading` costs a little too.
    pub fn best_direction(&self, sight: Sight, age: f32, skill: Skill, heading: Vec2) -> Vec2 {
        let ship = sight.ship();
        let speed = skill.speed(sight);
        let goal = self.goal.unwrap_or(ship);
        let goal = if self.wants_to_loop { next_on_a_loop(ship, heading, goal) } else { goal };
        let forces = Some(sight.forces()).filter(|_| self.heeds_the_zone);
        let flow = forces.map_or(Vec2::ZERO, |forces| forces.current.flow_at(ship));
        let straight = ((goal - ship - flow * MOVE_SECONDS) * (1.0 / (speed * MOVE_SECONDS))).limited(1.0);
        let moments =
            if skill.judgement() == Judgement::Considered { &MOMENTS_AHEAD[..] } else { &MOMENTS_AHEAD[..2] };
        let mut best = straight;
        let mut least_cost = f32::MAX;
        'directions: for direction in [straight].into_iter().chain(KEY_DIRECTIONS) {
            let place = |seconds: f32| {
                FLIGHT_AREA.clamp(ship + direction * (speed * seconds.min(MOVE_SECONDS)) + flow * seconds)
            };
            let end = place(MOVE_SECONDS);
            let too_near_an_edge = end.distance(FLIGHT_AREA.grown(-50.0).clamp(end));
            let too_high = (ENTRY_DEPTH.min(goal.y) - end.y).max(0.0) * 3.0;
            let turn = (direction - heading).length() * 25.0;
            let effort =
                (end.distance(goal) * self.urgency + too_near_an_edge * 2.0 + too_high + turn) / 700.0;
            let mut risk = forces.map_or(0.0, |forces| {
                let is_blocked = forces.hulks.first_contact(ship, end, SHIP_RADIUS - 1.0).is_some();
                HULK_RISK * f32::from(is_blocked)
                    + COMB_RISK * f32::from(forces.comb.is_sticky(end) && !forces.comb.is_sticky(goal))
            });
            for &(ahead, weight) in moments {
                // Risk only adds up, so a move that already costs too much needs no further look.
                if risk + effort >= least_cost {
                    continue 'directions;
                }
                risk += weight * self.risk(place(ahead), age + ahead);
            }
            if risk == 0.0 && direction == straight {
                return straight;
            }
            if risk + effort < least_cost {
                best = direction;
                least_cost = risk + effort;
            }
        }
        best
    }

    /// Returns how dangerous a place will be, this long after the glance.
    fn risk(&self, place: Vec2, seconds: f32) -> f32 {
        let mut risk = 0.0;
        for (danger, _) in &self.dangers {
            let nearest = match danger.from == danger.to {
                true => danger.from + danger.vel * seconds,
                false => place.nearest_on(danger.from, danger.to),
            };
            let edge = danger.radius + SHIP_RADIUS + SAFETY_MARGIN;
            if place.is_within(edge, nearest) {
                // The depth is 0 at the edge of the clear space that the bot wants, and 1 where the ship would be hit.
                let depth = (edge - place.distance(nearest)) / SAFETY_MARGIN;
                risk += danger.weight * if depth < 1.0 { depth * depth } else { 0.6 + depth * 0.4 };
            }
        }
        risk
    }
}

/// Returns a place that keeps the ship turning, while it drifts toward its goal.
fn next_on_a_loop(ship: Vec2, heading: Vec2, goal: Vec2) -> Vec2 {
    ship + heading.unit().rotated(LOOP_TURN) * 130.0 + (goal - ship).limited(25.0)
}

/// Returns the place of the most tempting pickup, or else a good place to shoot from. In a rout, it returns that of the
/// nearest enemy.
fn choose_goal(sight: Sight, skill: Skill, spacing: Spacing) -> Vec2 {
    let ship = sight.ship();
    if sight.is_rout() {
        let prey = sight.targets().map(|(pos, _)| pos);
        return prey.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship))).unwrap_or(IDLE_PLACE);
    }
    let skilled = skill.judgement() == Judgement::Considered;
    // While it fights a boss, the bot goes only for pickups that are near.
    let boss = sight.boss().filter(|_| skilled);
    let detour = match (skilled, boss) {
        (true, Some(_)) => 70.0,
        (true, None) => 260.0,
        (false, _) => 170.0,
    };
    // A pickup's appeal is its worth over its distance, and must beat that of a plain shard at `detour`.
    let mut goal = None;
    let mut best = 1.0 / detour;
    for (kind, pos, value) in
        sight.pickups().filter(|&(_, pos, _)| pos.y > 260.0 && !is_hidden(pos, 0.0, sight, skill))
    {
        let worth = match kind {
            PickupId::Shard | PickupId::Credits => 1.0 + value.min(20.0) * 0.12,
            PickupId::Repair => 14.0 * (0.8 - sight.hull_share()),
            PickupId::Chest | PickupId::Relic | PickupId::Plate | PickupId::Key => 8.0,
            PickupId::Magnet | PickupId::Shield => 3.5,
        };
        let reluctance =
            if skill == Skill::Thumb && pos.y < ARENA.centre().y { UPPER_HALF_RELUCTANCE } else { 0.0 };
        let appeal = worth / (ship.distance(pos) + 30.0 + reluctance);
        if appeal > best && !spacing.leaves_to_other_ship(kind, sight) && !sight.is_behind_a_boss(pos) {
            let below = if kind == PickupId::Shard { 55.0 } else { 0.0 };
            goal = Some(pos + vec2(0.0, below));
            best = appeal;
        }
    }
    let highest = if skill == Skill::Thumb { ARENA.centre().y } else { 330.0 };
    let under_boss = |(core, lowest_y): (Vec2, f32)| {
        vec2(core.x, (lowest_y + BOSS_STANDOFF).clamp(highest, ARENA.h - 140.0))
    };
    let goal = goal.or(boss.map(under_boss)).unwrap_or_else(|| firing_place(sight, highest));
    // The bot waits for a way round, rather than fly through a boss's body.
    if sight.is_behind_a_boss(goal) { vec2(ship.x, ship.y.max(goal.y)) } else { goal }
}

/// Returns a place below the easiest target, within the first weapon's range. Low and large targets count as easier.
fn firing_place(sight: Sight, highest: f32) -> Vec2 {
    let ship = sight.ship();
    let effort = |&(pos, radius): &(Vec2, f32)| (pos.x - ship.x).abs() - pos.y * 0.35 - radius * 2.5;
    let ahead = sight.targets().filter(|(pos, _)| pos.y < ship.y - 40.0);
    let Some((target, _)) = ahead.min_by(|a, b| effort(a).total_cmp(&effort(b))) else { return IDLE_PLACE };
    let Some(attack) = sight.build().weapons.first().map(|held| held.attack()) else { return target };
    let range = match attack.pattern {
        Pattern::Ring { radius } => radius.max(130.0),
        _ => attack.sight.unwrap_or(attack.reach).min(attack.reach) * 0.7,
    };
    let x = if attack.aim == Aim::Up { target.x } else { (target.x + IDLE_PLACE.x) / 2.0 };
    vec2(x, (target.y + range).clamp(highest, IDLE_PLACE.y))
}
