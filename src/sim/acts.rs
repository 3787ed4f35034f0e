//! What enemies and terrain do, besides moving.

use std::f32::consts::TAU;

use super::bodies::Bullet;
use super::{Cause, Event, Item, Loot, Mark, SHIP_RADIUS, World};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Act, EnemyId, Harm, MASTERY_LEVEL, PickupId, Trait, Volley, When};

/// Nothing is summoned or blinks to within this distance of the ship.
const ELBOW_ROOM: f32 = 70.0;
/// Nothing is summoned below this height, because the bottom fifth is where the thumb is.
const LOWEST_ARRIVAL: f32 = ARENA.h * 0.78;
const REJOIN_RADIUS: f32 = 70.0;
/// From an enemy's post to its idol.
pub const IDOL_OFFSET: Vec2 = vec2(-62.0, 0.0);

/// Whoever does an act.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub pos: Vec2,
    pub radius: f32,
    pub cause: Cause,
    pub handle: Handle,
}

impl World {
    pub(super) fn enemy_acts(&mut self, index: usize, act: Act) {
        let enemy = self.enemies.row(index);
        let actor = Actor {
            pos: enemy.pos,
            radius: enemy.radius,
            cause: Cause::Enemy(enemy.kind),
            handle: self.enemies.handle(index),
        };
        if matches!(act, Act::Face | Act::Sight(_) | Act::FireAtShip(_)) {
            self.enemies.heading[index] = enemy.pos.toward(self.ship.pos);
        }
        match act {
            Act::Sight(length) => self.show_sightline(index, actor, length),
            Act::Fire(volley) | Act::FireAtShip(volley) => {
                self.fire_volley(actor, self.enemies.heading[index], volley);
                self.enemies.heading[index] = self.enemies.heading[index].rotated(volley.turn);
            }
            Act::SummonElite(kind, share) => {
                self.enemies.hull[index] *= 1.0 - share;
                let ability = self.draw_elite_ability(kind);
                let spot = self.arrival_spot(enemy.pos + Vec2::DOWN * enemy.radius);
                self.spawn(kind, spot, Some(ability));
                self.emit(Event::Warped { at: spot });
            }
            Act::Rejoin(whole) => self.rejoin(index, whole),
            Act::Blink => self.blink(index),
            Act::Alert => {
                let pack = self.enemies.mind.iter_mut().zip(&self.enemies.pack);
                pack.filter(|(_, pack)| **pack == enemy.pack).for_each(|(mind, _)| mind.alerted = true);
            }
            Act::Steal => self.steal(index),
            Act::Enshrine(kind) => {
                self.place_pickup(kind, enemy.post + IDOL_OFFSET, enemy.post + IDOL_OFFSET, 1.0)
            }
            _ => self.act(actor, act),
        }
    }

    /// The acts that need no more of the actor than where it stands.
    pub(super) fn act(&mut self, actor: Actor, act: Act) {
        match act {
            Act::Mark(marking) => self.place_mark(actor, marking),
            Act::Summon(kind, count) => self.summon(actor, kind, count, false),
            Act::Split(kind, count) => self.summon(actor, kind, count, true),
            Act::Drop(kind) => self.drop_pickup(kind, actor.pos, 1.0),
            _ => {}
        }
    }

    fn show_sightline(&mut self, index: usize, actor: Actor, length: f32) {
        let swift = self
            .enemies
            .traits(index)
            .find_map(|held| if let Trait::Swift(pace) = held { Some(pace) } else { None });
        let warning_ticks = match self.enemies.phase(index).exits {
            [(When::After(ticks), _), ..] => *ticks,
            _ => 0,
        };
        self.marks.push(Mark {
            from: actor.pos,
            to: actor.pos + self.enemies.heading[index] * (length * swift.unwrap_or(1.0)),
            radius: (actor.radius * 0.8).max(SHIP_RADIUS),
            harm: Harm::Sightline,
            cause: actor.cause,
            owner: actor.handle,
            warning_ticks,
            ..Mark::default()
        });
    }

    fn fire_volley(&mut self, actor: Actor, heading: Vec2, volley: Volley) {
        for number in 0..volley.count {
            let rank = f32::from(number) - f32::from(volley.count - 1) / 2.0;
            let direction = heading.rotated(rank / f32::from(volley.count - 1).max(1.0) * volley.arc);
            let pos = actor.pos + direction * (actor.radius * 0.6);
            self.bullets.push(Bullet {
                pos,
                prev: pos,
                vel: direction * volley.speed,
                damage: volley.damage * self.damage_scale(),
                cause: actor.cause,
                owner: actor.handle,
                arming_ticks: 0,
            });
        }
        self.emit(Event::EnemyFired { at: actor.pos });
    }

    fn clear_of_ship(&self, spot: Vec2) -> Vec2 {
        match spot.is_within(ELBOW_ROOM, self.ship.pos) {
            true => self.ship.pos + self.ship.pos.toward(spot) * ELBOW_ROOM,
            false => spot,
        }
    }

    fn arrival_spot(&self, wanted: Vec2) -> Vec2 {
        let spot = self.clear_of_ship(vec2(wanted.x, wanted.y.min(LOWEST_ARRIVAL)));
        // Only a ship above the spot can have pushed it down, so there is room above that ship.
        if spot.y > LOWEST_ARRIVAL { vec2(spot.x, self.ship.pos.y * 2.0 - spot.y) } else { spot }
    }

    fn summon(&mut self, actor: Actor, kind: EnemyId, count: u8, pieces: bool) {
        let (pack, start) = (self.director.new_pack(), self.random.spawns.share());
        for number in 0..count {
            let heading = Vec2::heading((start + f32::from(number) / f32::from(count)) * TAU);
            let beside = actor.pos + heading * (actor.radius + kind.radius);
            let spot = if pieces { self.clear_of_ship(beside) } else { self.arrival_spot(beside) };
            let Some(index) = self.spawn(kind, spot, None) else { return };
            (self.enemies.pack[index], self.enemies.heading[index]) = (pack, heading);
            if pieces {
                self.enemies.post[index] = ARENA.grown(-20.0).clamp(actor.pos);
            } else {
                self.emit(Event::Warped { at: spot });
            }
        }
    }

    fn rejoin(&mut self, index: usize, whole: EnemyId) {
        let piece = self.enemies.row(index);
        let is_kin = |world: &World, other: usize| {
            world.enemies.is_alive(other)
                && (world.enemies.kind[other], world.enemies.pack[other]) == (piece.kind, piece.pack)
                && world.enemies.pos[other].is_within(REJOIN_RADIUS, piece.pos)
        };
        let count = self.enemies.len();
        if (0..count).filter(|&other| is_kin(self, other)).count() < 2 {
            return;
        }
        let spot = self.clear_of_ship(piece.pos);
        if self.spawn(whole, spot, None).is_some() {
            self.emit(Event::Warped { at: spot });
            for other in 0..count {
                if is_kin(self, other) {
                    self.enemies.remove(other);
                }
            }
        }
    }

    fn blink(&mut self, index: usize) {
        let far_side = if self.ship.pos.x < ARENA.centre().x { 400.0 } else { 140.0 };
        let height = if self.ship.pos.y < 300.0 { 520.0 } else { 160.0 };
        let to = vec2(far_side + self.random.combat.spread(80.0), height + self.random.combat.spread(50.0));
        self.emit(Event::Warped { at: self.enemies.pos[index] });
        self.emit(Event::Warped { at: to });
        (self.enemies.pos[index], self.enemies.prev[index], self.enemies.seen_ticks[index]) = (to, to, 0);
    }

    pub(super) fn has_something_to_steal(&self) -> bool {
        self.ship.shields > 0 || self.ship.keys > 0 || self.build.passives.iter().any(|held| held.1 > 0)
    }

    fn steal(&mut self, index: usize) {
        let at = self.enemies.pos[index];
        self.enemies.post[index] = at;
        self.enemies.vel[index] = Vec2::ZERO;
        let held =
            self.build.passives.iter().map(|&(passive, level)| ((passive, level), f32::from(level.min(1))));
        self.enemies.loot[index] = if self.ship.shields > 0 {
            self.ship.shields -= 1;
            Loot::Shield
        } else if self.ship.keys > 0 {
            self.ship.keys -= 1;
            Loot::Key
        } else if let Some((passive, level)) = self.random.combat.weighted(held) {
            self.build.set_level(Item::Passive(passive), level - 1);
            Loot::PassiveLevel(passive)
        } else {
            return;
        };
        self.emit(Event::Stolen { at });
    }

    pub(super) fn return_loot(&mut self, loot: Loot, at: Vec2) {
        self.emit(Event::Recovered { at });
        match loot {
            Loot::Nothing => {}
            Loot::Shield => self.ship.add_shield(),
            Loot::Key => self.ship.keys = self.ship.keys.saturating_add(1),
            Loot::PassiveLevel(passive) => match self.build.level_of(Item::Passive(passive)) {
                // A card has replaced the level in the meantime.
                MASTERY_LEVEL.. => self.drop_pickup(PickupId::Chest, at, 1.0),
                level => self.build.set_level(Item::Passive(passive), level + 1),
            },
        }
    }

    pub(super) fn lose_loot(&mut self, loot: Loot) {
        self.build.passives.retain(|&(passive, level)| level > 0 || loot != Loot::PassiveLevel(passive));
    }
}
