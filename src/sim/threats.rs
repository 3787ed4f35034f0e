//! Hostile shots, and announced areas.

use std::f32::consts::TAU;

use super::acts::Actor;
use super::damage::{Hit, Manner};
use super::{Event, FLIGHT_AREA, Mark, SHIP_RADIUS, Source, TICK, World};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Harm, Marking, Place, WARNING_TICKS, seconds};

pub(super) const BULLET_RADIUS: f32 = 6.0;
const SCRAMBLE_TICKS: u16 = seconds(2.5);
/// To enemies, as a multiple of what an explosion does to the ship.
const FRIENDLY_FIRE: f32 = 1.5;

impl World {
    pub(super) fn run_bullets(&mut self) {
        let seconds = TICK * self.calm();
        for index in 0..self.bullets.len() {
            let bullet = self.bullets.row(index);
            let pos = bullet.pos + bullet.vel * seconds;
            (self.bullets.prev[index], self.bullets.pos[index]) = (bullet.pos, pos);
            self.bullets.arming_ticks[index] = bullet.arming_ticks.saturating_sub(1);
            let hits = bullet.arming_ticks == 0 && pos.is_within(SHIP_RADIUS + BULLET_RADIUS, self.ship.pos);
            if hits && self.bullets.is_alive(index) {
                self.hit_ship(bullet.damage, bullet.cause, bullet.owner);
            } else if self.terrain.solid_at(pos, 0.0).is_some() {
                self.emit(Event::Blocked { at: pos });
            } else if ARENA.grown(30.0).contains(pos) {
                continue;
            }
            self.bullets.remove(index);
        }
    }

    /// The warning lasts half a second, plus the time that the ship needs to fly clear.
    pub(super) fn place_mark(&mut self, actor: Actor, marking: Marking) {
        let ship = self.ship.pos;
        let lane = |x: f32| (vec2(x, 0.0), vec2(x, ARENA.h));
        let (from, to) = match marking.place {
            Place::OnSelf => (actor.pos, actor.pos),
            Place::OnShip => (ship, ship),
            Place::NearShip(distance) => {
                let spot = ARENA
                    .clamp(ship + self.random.combat.direction() * self.random.combat.between(0.0, distance));
                (spot, spot)
            }
            Place::ThroughShip => (actor.pos, actor.pos + actor.pos.toward(ship) * 1100.0),
            Place::OwnLane => lane(actor.pos.x),
            Place::Lane => lane((ship.x + self.random.combat.spread(130.0)).clamp(0.0, ARENA.w)),
            Place::Row => (vec2(0.0, ship.y), vec2(ARENA.w, ship.y)),
        };
        let flight = marking.radius + SHIP_RADIUS;
        let mark = Mark {
            from,
            to,
            radius: marking.radius,
            harm: marking.harm,
            damage: marking.damage * self.damage_scale(),
            cause: actor.cause,
            owner: actor.handle,
            age_ticks: 0,
            warning_ticks: WARNING_TICKS + (flight / self.escape_speed() / TICK).ceil() as u16 + 6,
            lasts_ticks: marking.lasts_ticks,
        };
        if self.leaves_an_exit(&mark, flight + 12.0) && self.marks.push(mark).is_some() {
            self.emit(Event::Warned { at: from });
        }
    }

    /// Webs take hold late in each tick, so the ship's own speed may not show them yet.
    fn escape_speed(&self) -> f32 {
        let holds = |mark: Mark| mark.harm == Harm::Web && mark.covers(self.ship.pos, 0.0);
        self.ship_speed() * if !self.ship.webbed && self.marks.rows().any(holds) { 0.5 } else { 1.0 }
    }

    /// Whether, with the new mark, some spot within `flight` of the ship is still unmarked.
    fn leaves_an_exit(&self, new: &Mark, flight: f32) -> bool {
        let is_free = |spot: Vec2| {
            !self
                .marks
                .rows()
                .chain([*new])
                .any(|mark| mark.harm != Harm::Web && mark.covers(spot, SHIP_RADIUS))
                && self.terrain.solid_at(spot, SHIP_RADIUS).is_none()
        };
        let around = (0..12).map(|step| self.ship.pos + Vec2::heading(step as f32 / 12.0 * TAU) * flight);
        [self.ship.pos].into_iter().chain(around).any(|spot| is_free(FLIGHT_AREA.clamp(spot)))
    }

    pub(super) fn run_marks(&mut self) {
        for index in 0..self.marks.len() {
            if self.marks.harm[index] == Harm::Sightline {
                self.run_sightline(index);
                continue;
            }
            self.marks.age_ticks[index] += 1;
            let mark = self.marks.row(index);
            if mark.is_live() {
                self.do_harm(&mark);
            }
            if mark.age_ticks >= mark.warning_ticks + mark.lasts_ticks {
                self.marks.remove(index);
            }
        }
    }

    /// The line stays with its owner, however long ice or rock holds that up.
    fn run_sightline(&mut self, index: usize) {
        let (enemies, mark) = (&self.enemies, self.marks.row(index));
        let Some(owner) = enemies.find(mark.owner).filter(|&owner| enemies.phase(owner).shows_a_line())
        else {
            return self.marks.remove(index);
        };
        let pos = enemies.pos[owner];
        (self.marks.from[index], self.marks.to[index]) = (pos, pos + (mark.to - mark.from));
        self.marks.age_ticks[index] = enemies.mind[owner].ticks;
    }

    fn do_harm(&mut self, mark: &Mark) {
        if mark.age_ticks == mark.warning_ticks && mark.lasts_ticks == 0 {
            self.emit(Event::MarkStruck {
                from: mark.from,
                to: mark.to,
                radius: mark.radius,
                harm: mark.harm,
            });
        }
        if mark.harm == Harm::Explosion {
            let damage = mark.damage / self.damage_scale() * self.hazard_power() * FRIENDLY_FIRE;
            self.for_enemies_along(mark.from, mark.to, mark.radius, |world, enemy| {
                world.strike(enemy, Hit::new(Source::Hazard, damage, Manner::Area));
            });
        }
        if !mark.covers(self.ship.pos, 0.0) {
            return;
        }
        match mark.harm {
            Harm::Strike | Harm::Explosion => _ = self.hit_ship(mark.damage, mark.cause, mark.owner),
            Harm::Scramble => self.ship.scrambled_ticks = SCRAMBLE_TICKS,
            Harm::Web => self.ship.webbed = true,
            Harm::Poison | Harm::Lava => self.drain_ship(mark.harm, mark.damage, mark.cause),
            Harm::Sightline => {}
        }
    }
}
