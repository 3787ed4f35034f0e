//! Marks: areas that are announced, and then do their harm.

use std::f32::consts::TAU;

use super::Field;
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Harm, Marking, Place, Rules, WARNING_TICKS};
use crate::pool;
use crate::sim::combat::{self, Combat, Delivery, Hit};
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::{Cause, Enemies, Event, FLIGHT_AREA, Player, SHIP_RADIUS, Source, TICK};

pool! {
    /// A mark covers everything within `radius` of the segment `from..to`. When the pool is full, attacks
    /// wait.
    Marks of Mark {
        from: Vec2,
        to: Vec2,
        radius: f32,
        harm: Harm,
        damage: f32,
        cause: Cause,
        /// The enemy that placed it, if one did.
        sender: Handle,
        age_ticks: u16,
        /// It starts to do harm at this age.
        warning_ticks: u16,
        /// How long it goes on doing harm after that. With zero, it strikes once.
        lasts_ticks: u16,
    }
}

impl Mark {
    pub fn covers(&self, point: Vec2, margin: f32) -> bool {
        point.is_within(self.radius + margin, point.nearest_on(self.from, self.to))
    }

    /// Whether its warning is over.
    pub fn is_live(&self) -> bool {
        self.age_ticks >= self.warning_ticks
    }
}

impl Field {
    /// Adds a mark with no check that the ship can escape it.
    pub(crate) fn add_mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub(crate) fn clear_marks(&mut self) {
        self.marks.remove_all();
    }

    /// Adds a mark, unless it would leave the target no way out. Its warning lasts half a second, plus the time
    /// that the target needs to fly clear.
    pub(crate) fn place_mark(&mut self, actor: Actor, marking: Marking, target: &Player, cx: &mut Context) {
        let ship = target.ship().pos;
        let random = &mut cx.random.combat;
        let lane = |x: f32| (vec2(x, 0.0), vec2(x, ARENA.h));
        let (from, to) = match marking.place {
            Place::OnSelf => (actor.pos, actor.pos),
            Place::OnShip => (ship, ship),
            Place::NearShip(distance) => {
                let spot = ARENA.clamp(ship + random.direction() * random.between(0.0, distance));
                (spot, spot)
            }
            Place::ThroughShip => (actor.pos, actor.pos + actor.pos.toward(ship) * 1100.0),
            Place::OwnLane => lane(actor.pos.x),
            Place::Lane => lane((ship.x + random.spread(130.0)).clamp(0.0, ARENA.w)),
            Place::Row => (vec2(0.0, ship.y), vec2(ARENA.w, ship.y)),
        };
        // The ship must fly this far to get clear of the mark.
        let flight = marking.radius + SHIP_RADIUS;
        let flight_ticks = (flight / self.escape_speed(target, cx.rules) / TICK).ceil() as u16;
        let mark = Mark {
            from,
            to,
            radius: marking.radius,
            harm: marking.harm,
            damage: marking.damage * cx.conditions.enemy_damage,
            cause: actor.cause,
            sender: actor.handle,
            age_ticks: 0,
            warning_ticks: WARNING_TICKS + flight_ticks + 6,
            lasts_ticks: marking.lasts_ticks,
        };
        if self.leaves_an_exit(&mark, ship, flight + 12.0) && self.marks.push(mark).is_some() {
            cx.emit(Event::Warned { at: from });
        }
    }

    /// Returns the ship's speed, allowing for a web that it is in. Webs are applied late in each tick, so
    /// `Player::speed` may not include one yet.
    fn escape_speed(&self, player: &Player, rules: &Rules) -> f32 {
        let ship = player.ship();
        let holds = |mark: Mark| mark.harm == Harm::Web && mark.covers(ship.pos, 0.0);
        let is_about_to_be_webbed =
            !ship.webbed && (self.marks.rows().any(holds) || self.terrain.forces.comb.is_sticky(ship.pos));
        player.speed(rules) * if is_about_to_be_webbed { rules.ship.web_pace } else { 1.0 }
    }

    /// Returns whether, with the new mark, some spot within `flight` of the ship is still unmarked.
    fn leaves_an_exit(&self, new: &Mark, ship: Vec2, flight: f32) -> bool {
        let is_free = |spot: Vec2| {
            let mut marks = self.marks.rows().chain([*new]);
            !marks.any(|mark| mark.harm != Harm::Web && mark.covers(spot, SHIP_RADIUS))
                && !self.terrain.is_solid(spot, SHIP_RADIUS)
        };
        let around = (0..12).map(|step| ship + Vec2::heading(step as f32 / 12.0 * TAU) * flight);
        [ship].into_iter().chain(around).any(|spot| is_free(FLIGHT_AREA.clamp(spot)))
    }
}

impl Marks {
    /// Moves a sightline with its enemy, and keeps it for as long as that enemy's warning lasts, which freezing the
    /// enemy can prolong.
    fn follow_sender(&mut self, index: usize, enemies: &Enemies) {
        let mark = self.row(index);
        let Some(sender) = enemies.find(mark.sender).filter(|&sender| enemies.phase(sender).shows_a_line())
        else {
            return self.remove(index);
        };
        let pos = enemies.pos[sender];
        self.from[index] = pos;
        self.to[index] = pos + (mark.to - mark.from);
        self.age_ticks[index] = enemies.ai[sender].ticks;
    }
}

pub(crate) fn run_marks(combat: &mut Combat) {
    for index in 0..combat.field.marks.len() {
        let marks = &mut combat.field.marks;
        if marks.harm[index] == Harm::Sightline {
            marks.follow_sender(index, combat.enemies);
            continue;
        }
        if combat.cx.holds_warnings() && !marks.row(index).is_live() {
            continue;
        }
        marks.age_ticks[index] += 1;
        let mark = marks.row(index);
        if mark.is_live() {
            do_harm(combat, &mark);
        }
        if mark.age_ticks >= mark.warning_ticks + mark.lasts_ticks {
            combat.field.marks.remove(index);
        }
    }
}

fn do_harm(combat: &mut Combat, mark: &Mark) {
    let Mark { from, to, radius, harm, .. } = *mark;
    if mark.age_ticks == mark.warning_ticks && mark.lasts_ticks == 0 {
        combat.cx.emit(Event::MarkStruck { from, to, radius, harm, by: mark.cause });
    }
    if harm == Harm::Explosion {
        let Context { conditions, rules, .. } = &combat.cx;
        let damage =
            mark.damage / conditions.enemy_damage * conditions.hazard_power * rules.enemies.friendly_fire;
        let hit =
            Hit::new(combat.players.nearest(from).attacking_with(Source::Hazard), damage, Delivery::Area);
        let mut found = combat.enemies.search_along(from, to, radius);
        while let Some(enemy) = found.next(combat.enemies) {
            combat::strike(combat, enemy, hit);
        }
        if combat.enemies.boss().is_some_and(|boss| !boss.covers(from)) {
            combat::blast_boss(combat, from, radius, hit);
        }
    }
    let Combat { players, enemies, cx, .. } = combat;
    for player in players.iter_mut().filter(|player| mark.covers(player.ship().pos, 0.0)) {
        match harm {
            Harm::Strike | Harm::Explosion => {
                if player.take_hit(mark.damage, mark.cause, mark.from, cx) {
                    enemies.heal_if_it_drains(mark.sender);
                }
            }
            Harm::Scramble => player.scramble(cx.rules),
            Harm::Web => player.web(),
            Harm::Poison | Harm::Lava => player.drain(harm, mark.damage, mark.cause, cx),
            Harm::Sightline => {}
        }
    }
}
