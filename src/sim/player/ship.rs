//! A player's ship, and how it flies.

use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::base::{Rect, Vec2, lerp, vec2};
use crate::content::{ARENA, Rules, ShipRules, Stat, seconds};
use crate::sim::{Input, TICK};

pub const SHIP_RADIUS: f32 = 9.0;
pub const FLIGHT_AREA: Rect = ARENA.grown(-16.0);
/// The heading changes only above this share of the ship's speed, so that a trembling thumb doesn't turn it.
const LEAST_HEADING_PACE: f32 = 0.2;
/// In each tick, `Ship::pace` moves this share of the way to how fast the ship is flying.
const PACE_SMOOTHING: f32 = 0.06;

/// Returns where ship number `place` starts, when `count` ships start side by side.
pub(super) fn start(place: u8, count: usize) -> Vec2 {
    vec2(ARENA.w * f32::from(place + 1) / (count + 1) as f32, 720.0)
}

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Ship {
    pub pos: Vec2,
    pub prev: Vec2,
    pub vel: Vec2,
    /// How far a current carried the ship in the latest tick.
    pub carried: Vec2,
    /// The way that it last flew.
    pub heading: Vec2,
    /// How fast it has lately flown, as a multiple of its speed.
    pub(super) pace: f32,
    pub hull: f32,
    pub max_hull: f32,
    pub shields: u8,
    /// The ship starts each sector with at least this many shields.
    pub golden_shields: u8,
    /// The plates that it has picked up, each of which adds to its maximum hull.
    pub plates: u16,
    pub keys: u8,
    /// The combo counts kills and near misses since the last hit.
    pub combo: u32,
    /// The middle and the radius of the ring that the combo's last step sent out, while it spreads.
    pub combo_ring: Option<(Vec2, f32)>,
    /// Nothing can hurt the ship for this many more ticks.
    pub safety_ticks: u16,
    /// Each point adds to the damage of every hit, until `corrosion_ticks` runs out.
    pub corrosion: u8,
    /// The ship is in a web, which slows it.
    pub webbed: bool,
    /// The ship is in terrain that raises its rate of fire.
    pub overcharged: bool,
    /// Its aim is thrown off for this many more ticks.
    pub scrambled_ticks: u16,
    /// This runs for a moment after poison or lava has drained the ship.
    pub drained_ticks: u16,
    /// The time since a hit last cost it hull.
    pub untouched_ticks: u32,
    pub(super) corrosion_ticks: u16,
    /// Resuming from a pause gives `safety_ticks`, but not again until this runs out.
    pause_gap_ticks: u16,
    /// The ship has stayed near this spot for `rest_ticks`.
    rest: Vec2,
    rest_ticks: u16,
    /// The ship last flew this way at speed. A reversal within `course_ticks` is a swerve.
    course: Vec2,
    course_ticks: u16,
    /// No further swerve counts until this runs out.
    swerve_gap_ticks: u16,
    /// The ship swerved in this tick.
    pub(super) swerved: bool,
}

impl Ship {
    pub(super) fn at(pos: Vec2) -> Ship {
        Ship { pos, prev: pos, rest: pos, heading: Vec2::UP, ..Ship::default() }
    }

    pub fn is_still(&self) -> bool {
        self.rest_ticks >= seconds(0.25)
    }

    pub fn hull_share(&self) -> f32 {
        self.hull / self.max_hull
    }

    fn count_down(&mut self, rules: &ShipRules) {
        let timers = [
            &mut self.safety_ticks,
            &mut self.scrambled_ticks,
            &mut self.drained_ticks,
            &mut self.corrosion_ticks,
            &mut self.pause_gap_ticks,
            &mut self.course_ticks,
            &mut self.swerve_gap_ticks,
        ];
        for ticks in timers {
            *ticks = ticks.saturating_sub(1);
        }
        if self.corrosion_ticks == 0 {
            self.corrosion = 0;
        }
        self.untouched_ticks += 1;
        self.rest_ticks = self.rest_ticks.saturating_add(1);
        if !self.pos.is_within(rules.tremble, self.rest) {
            self.rest = self.pos;
            self.rest_ticks = 0;
        }
    }

    /// Keeps track of the ship's course, and returns whether it has just swerved.
    fn note_course(&mut self, speed: f32, rules: &ShipRules) -> bool {
        if self.vel.length() < speed * rules.swerve_pace {
            return false;
        }
        let reversed = self.course_ticks > 0 && self.vel.unit().dot(self.course) < -0.5;
        self.course = self.vel.unit();
        self.course_ticks = rules.swerve_ticks;
        let swerves = reversed && self.swerve_gap_ticks == 0;
        if swerves {
            self.swerve_gap_ticks = rules.swerve_cooldown_ticks;
        }
        swerves
    }
}

impl Player {
    pub fn speed(&self, rules: &Rules) -> f32 {
        let web = if self.ship.webbed { rules.ship.web_pace } else { 1.0 };
        self.ship_id.speed * self.build.ship_stats().factor(Stat::Speed) * web
    }

    pub(super) fn fly(&mut self, input: Input, rules: &Rules) {
        let speed = self.speed(rules);
        let rules = &rules.ship;
        let thrust = speed / rules.seconds_to_full_speed * self.build.ship_stats().factor(Stat::Acceleration);
        let ship = &mut self.ship;
        ship.count_down(rules);
        if input == Input::Resume {
            ship.vel = Vec2::ZERO;
            if ship.pause_gap_ticks == 0 {
                ship.safety_ticks = ship.safety_ticks.max(rules.return_safety_ticks);
                ship.pause_gap_ticks = rules.pause_safety_gap_ticks;
            }
        }
        ship.vel = match input.target() {
            Some(target) => ((target - ship.pos) * (0.6 / TICK)).limited(speed * rules.drag_pace),
            None => ship.vel + (input.direction() * speed - ship.vel).limited(thrust * TICK),
        };
        ship.prev = ship.pos;
        ship.carried = Vec2::ZERO;
        ship.pos = FLIGHT_AREA.clamp(ship.pos + ship.vel * TICK);
        ship.pace = lerp(ship.pace, ship.pos.distance(ship.prev) / (speed * TICK), PACE_SMOOTHING);
        if ship.vel.length() > speed * LEAST_HEADING_PACE {
            ship.heading = ship.vel.unit();
        }
        // Webs and overcharging terrain take hold again later in the tick, if the ship is still in them.
        ship.webbed = false;
        ship.overcharged = false;
        ship.swerved = ship.note_course(speed, rules);
    }

    /// Moves the ship, whatever its input asks for.
    pub(crate) fn push_to(&mut self, pos: Vec2) {
        self.ship.pos = pos;
    }

    pub(crate) fn carry(&mut self, step: Vec2) {
        let to = FLIGHT_AREA.clamp(self.ship.pos + step);
        self.ship.carried = to - self.ship.pos;
        self.ship.pos = to;
    }

    /// Removes the ship's rope, ball and pylon. Call it when the ship is teleported or stops fighting.
    pub(crate) fn stow_tackle(&mut self) {
        self.tackle.stow();
    }

    pub(crate) fn halt(&mut self) {
        self.ship.vel = Vec2::ZERO;
    }

    pub(crate) fn web(&mut self) {
        self.ship.webbed = true;
    }

    pub(crate) fn overcharge(&mut self) {
        self.ship.overcharged = true;
    }

    pub(crate) fn scramble(&mut self, rules: &Rules) {
        self.ship.scrambled_ticks = rules.ship.scramble_ticks;
    }
}
