//! The player's ship: how it flies, and how it is hurt.

use nanoserde::{DeBin, SerBin};

use super::damage::{Hit, Manner};
use super::{Build, Cause, Event, Input, Outcome, Source, TICK, World};
use crate::base::{Handle, Rect, Vec2, vec2};
use crate::content::{ARENA, Harm, PLATE_HULL, ShipId, Stat, Trait, Trigger, WARNING_TICKS, seconds};

pub const SHIP_RADIUS: f32 = 9.0;
pub const FLIGHT_AREA: Rect = ARENA.grown(-16.0);
const START: Vec2 = vec2(270.0, 720.0);
const SECONDS_TO_FULL_SPEED: f32 = 0.1;
/// A drag is chased at up to this multiple of the ship's speed.
const CHASE_PACE: f32 = 2.0;
const HIT_SAFETY_TICKS: u16 = seconds(0.6);
pub(super) const RETURN_SAFETY_TICKS: u16 = seconds(1.0);
/// Without a gap, pausing over and over would make the ship invulnerable.
const PAUSE_SAFETY_GAP_TICKS: u16 = seconds(5.0);
/// As many as can be seen round the ship.
pub(super) const MOST_SHIELDS: u8 = 3;
const MOST_CORROSION: u8 = 5;
const CORROSION_TICKS: u16 = seconds(4.0);
const DAMAGE_PER_CORROSION: f32 = 2.0;
/// A thumb that trembles within this distance counts as still.
const TREMBLE: f32 = 14.0;
const RAM_DAMAGE: f32 = 20.0;
const PROW_PERIOD_TICKS: u32 = 4;
/// A swerve turns from this share of the ship's speed to as much the other way, within this many ticks.
const SWERVE: (f32, u16) = (0.6, seconds(0.3));
pub const SWERVE_COOLDOWN_TICKS: u16 = seconds(1.5);
/// However much is stacked, this share of each hit gets through.
const LEAST_DAMAGE_TAKEN: f32 = 0.2;

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Ship {
    pub pos: Vec2,
    pub prev: Vec2,
    pub vel: Vec2,
    pub hull: f32,
    pub max_hull: f32,
    pub shields: u8,
    /// It starts each sector with at least this many shields.
    pub golden_shields: u8,
    pub plates: u16,
    pub keys: u8,
    /// Kills since the last hit.
    pub combo: u32,
    pub safety_ticks: u16,
    pub corrosion: u8,
    pub webbed: bool,
    pub overcharged: bool,
    pub scrambled_ticks: u16,
    /// For a moment after poison or lava has drained it.
    pub drained_ticks: u16,
    pub untouched_ticks: u32,
    corrosion_ticks: u16,
    pause_gap_ticks: u16,
    rest: Vec2,
    rest_ticks: u16,
    /// Its latest direction at speed, and for how much longer a turn from that is a swerve.
    course: Vec2,
    course_ticks: u16,
    swerve_gap_ticks: u16,
    /// In this tick.
    pub(super) swerved: bool,
}

fn max_hull(id: ShipId, plates: u16, build: &Build) -> f32 {
    let stats = build.ship_stats();
    let plating = f32::from(plates) * PLATE_HULL * stats.factor(Stat::Plates);
    ((id.hull + stats[Stat::Hull] + plating) * stats.factor(Stat::MaxHull)).round()
}

impl Ship {
    pub(super) fn new(id: ShipId, build: &Build) -> Ship {
        let hull = max_hull(id, 0, build);
        Ship { pos: START, prev: START, rest: START, hull, max_hull: hull, ..Ship::default() }
    }

    pub fn is_still(&self) -> bool {
        self.rest_ticks >= seconds(0.25)
    }

    pub fn hull_share(&self) -> f32 {
        self.hull / self.max_hull
    }

    pub(super) fn mend(&mut self, amount: f32) {
        if self.hull > 0.0 {
            self.hull = (self.hull + amount).min(self.max_hull);
        }
    }

    pub(super) fn add_shield(&mut self) {
        self.shields = (self.shields + 1).min(MOST_SHIELDS);
    }

    fn count_down(&mut self) {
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
        if !self.pos.is_within(TREMBLE, self.rest) {
            (self.rest, self.rest_ticks) = (self.pos, 0);
        }
    }

    /// Whether it has just swerved.
    fn note_course(&mut self, speed: f32) -> bool {
        if self.vel.length() < speed * SWERVE.0 {
            return false;
        }
        let reversed = self.course_ticks > 0 && self.vel.unit().dot(self.course) < -0.5;
        (self.course, self.course_ticks) = (self.vel.unit(), SWERVE.1);
        let swerves = reversed && self.swerve_gap_ticks == 0;
        if swerves {
            self.swerve_gap_ticks = SWERVE_COOLDOWN_TICKS;
        }
        swerves
    }
}

impl World {
    pub fn ship_speed(&self) -> f32 {
        let web = if self.ship.webbed { 0.5 } else { 1.0 };
        self.setup.ship.speed * self.build.ship_stats().factor(Stat::Speed) * web
    }

    pub(super) fn fly_ship(&mut self, input: Input) {
        let speed = self.ship_speed();
        let thrust = speed / SECONDS_TO_FULL_SPEED * self.build.ship_stats().factor(Stat::Acceleration);
        let ship = &mut self.ship;
        ship.count_down();
        if input == Input::Resume {
            ship.vel = Vec2::ZERO;
            if ship.pause_gap_ticks == 0 {
                ship.safety_ticks = ship.safety_ticks.max(RETURN_SAFETY_TICKS);
                ship.pause_gap_ticks = PAUSE_SAFETY_GAP_TICKS;
            }
        }
        ship.vel = match input.target() {
            Some(target) => ((target - ship.pos) * (0.6 / TICK)).limited(speed * CHASE_PACE),
            None => ship.vel + (input.direction() * speed - ship.vel).limited(thrust * TICK),
        };
        ship.prev = ship.pos;
        ship.pos = FLIGHT_AREA.clamp(ship.pos + ship.vel * TICK);
        ship.webbed = false;
        self.ship.swerved = self.ship.note_course(speed);
    }

    /// What the maximum hull gains, the hull gains too.
    pub(super) fn fit_ship_to_build(&mut self) {
        let most = max_hull(self.setup.ship, self.ship.plates, &self.build);
        let gain = most - std::mem::replace(&mut self.ship.max_hull, most);
        if gain != 0.0 {
            self.ship.mend(gain.max(0.0));
        }
        self.muster_companions();
    }

    pub(super) fn repair(&mut self, hull: f32) {
        if hull > 0.0 && self.ship.hull < self.ship.max_hull {
            self.ship.mend(hull);
            self.trigger(Trigger::Repaired);
        }
    }

    fn share_of_damage_taken(&mut self) -> f32 {
        (1.0 - self.use_stat(Stat::Toughness)).max(LEAST_DAMAGE_TAKEN)
    }

    /// Touching an enemy hurts both.
    pub(super) fn ram(&mut self) {
        let has_prow = self.build.ship_stats()[Stat::Ram] > 0.0;
        // Without the safety that a hit gives, something else must space the blows.
        let waits =
            if has_prow { !self.tick.is_multiple_of(PROW_PERIOD_TICKS) } else { self.ship.safety_ticks > 0 };
        if waits {
            return;
        }
        let (at, enemies) = (self.ship.pos, &self.enemies);
        // The corners of a sprite are empty, so only the heart of an enemy hurts.
        let touched = self.scratch.grid.find(at, vec2(SHIP_RADIUS, SHIP_RADIUS), |index| {
            at.is_within(SHIP_RADIUS + enemies.radius[index] * 0.8, enemies.pos[index])
                && enemies.is_alive(index)
                && enemies.seen_ticks[index] >= WARNING_TICKS
                && !enemies.has(index, Trait::Harmless)
        });
        let Some(index) = touched else { return };
        let kind = self.enemies.kind[index];
        let damage =
            kind.damage * self.damage_scale() * if self.enemies.elite[index].is_some() { 1.5 } else { 1.0 };
        let prow = self.use_stat(Stat::Ram);
        if prow == 0.0
            && self.hit_ship(damage, Cause::Enemy(kind), self.enemies.handle(index))
            && self.enemies.has(index, Trait::Corrosive)
        {
            self.ship.corrosion = (self.ship.corrosion + 1).min(MOST_CORROSION);
            self.ship.corrosion_ticks = CORROSION_TICKS;
        }
        let hit = Hit::new(Source::Ram, RAM_DAMAGE * self.health_scale() * prow.max(1.0), Manner::Area);
        self.strike(index, hit.knocking(at.toward(self.enemies.pos[index]), 420.0));
    }

    /// Whether the hit cost hull.
    pub(super) fn hit_ship(&mut self, damage: f32, by: Cause, owner: Handle) -> bool {
        if self.ship.safety_ticks > 0 {
            return false;
        }
        self.ship.safety_ticks = HIT_SAFETY_TICKS;
        let stats = *self.build.ship_stats();
        if self.random.combat.chance(stats[Stat::Dodge]) || self.trigger(Trigger::Hit) {
            self.emit(Event::Dodged);
            return false;
        }
        if self.ship.shields > 0 {
            self.ship.shields -= 1;
            self.emit(Event::ShieldSpent);
            return false;
        }
        let corroded = damage + f32::from(self.ship.corrosion) * DAMAGE_PER_CORROSION;
        let damage = ((corroded - stats[Stat::Armor]) * self.share_of_damage_taken()).max(1.0);
        (self.ship.combo, self.ship.untouched_ticks) = (0, 0);
        self.emit(Event::Hurt { damage, by });
        self.lose_hull(damage, by);
        self.trigger(Trigger::Hurt);
        self.feed(owner);
        true
    }

    fn feed(&mut self, owner: Handle) {
        let Some(index) = self.enemies.find(owner) else { return };
        for held in self.enemies.traits(index) {
            if let Trait::Drains(share) = held {
                self.heal_enemy(index, share);
            }
        }
    }

    /// One tick in poison or lava: it gives no safety, and leaves the combo alone.
    pub(super) fn drain_ship(&mut self, harm: Harm, per_second: f32, by: Cause) {
        if self.ship.safety_ticks > 0 {
            return;
        }
        let mut damage = per_second * TICK * self.share_of_damage_taken();
        if harm == Harm::Poison {
            damage = damage.min(self.ship.hull - 1.0).max(0.0);
        }
        self.ship.drained_ticks = seconds(0.2);
        self.lose_hull(damage, by);
    }

    fn lose_hull(&mut self, damage: f32, by: Cause) {
        self.ship.hull = (self.ship.hull - damage).max(if self.setup.immortal { 1.0 } else { 0.0 });
        if self.ship.hull <= 0.0 {
            self.trigger(Trigger::HullGone);
        }
        if self.ship.hull <= 0.0 {
            self.outcome.get_or_insert(Outcome::Lost(by));
        }
    }
}
