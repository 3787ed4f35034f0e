//! What enemies and terrain do, besides moving.

use std::f32::consts::TAU;

use super::{Enemies, Spawner};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Act, EnemyId, Harm, PickupId, Trait, Volley, WeaponId, When};
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Cause, Event, Field, Mark, Player, SHIP_RADIUS};

/// `Act::Enshrine` sets out a pickup, the idol, at this offset from the place that the enemy guards.
pub const IDOL_OFFSET: Vec2 = vec2(-62.0, 0.0);

/// The enemy or piece of terrain that performs an act.
#[derive(Clone, Copy)]
pub(crate) struct Actor {
    pub pos: Vec2,
    pub radius: f32,
    pub cause: Cause,
    pub handle: Handle,
    /// The players' weapon that it is firing, if it has borrowed one.
    pub weapon: Option<WeaponId>,
}

impl Actor {
    /// An actor that is not an enemy.
    pub fn at(pos: Vec2, radius: f32, cause: Cause) -> Actor {
        Actor { pos, radius, cause, handle: Handle::NONE, weapon: None }
    }

    /// Returns the direction of the ship. Now and then a volley is aimed at where the ship is going instead.
    pub fn aim(self, act: Act, target: &Player, cx: &mut Context) -> Vec2 {
        let ship = target.ship();
        let rules = &cx.rules.enemies;
        let aim_point = match act {
            Act::FireAtShip(volley) if cx.random.combat.chance(rules.lead_odds) => {
                let seconds = (self.pos.distance(ship.pos) / volley.speed).min(rules.lead_seconds);
                ARENA.clamp(ship.pos + ship.vel * seconds)
            }
            _ => ship.pos,
        };
        self.pos.toward(aim_point)
    }

    /// Performs the acts that need only the actor's position.
    pub fn perform(self, act: Act, spawner: &mut Spawner, field: &mut Field) {
        match spawner.cx.rules.edition(act) {
            Act::Mark(marking) => {
                field.place_mark(self, marking, spawner.players.nearest(self.pos), spawner.cx)
            }
            Act::Summon(kind, count) => spawner.summon(self, kind, count, false),
            Act::Split(kind, count) => spawner.summon(self, kind, count, true),
            Act::Drop(kind) => {
                field.drop_pickup(kind, self.pos, 1.0, spawner.players.nearest_mut(self.pos), spawner.cx)
            }
            _ => {}
        }
    }
}

impl Enemies {
    pub(crate) fn actor(&self, index: usize) -> Actor {
        let cause = Cause::Enemy(self.kind[index]);
        Actor { handle: self.handle(index), ..Actor::at(self.pos[index], self.radius[index], cause) }
    }

    pub(crate) fn perform(
        &mut self,
        index: usize,
        act: Act,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let enemy = self.row(index);
        let actor = self.actor(index);
        let player = players.nearest_mut(enemy.pos);
        if matches!(act, Act::Face | Act::Sight(_) | Act::FireAtShip(_)) {
            self.pool.heading[index] = actor.aim(act, player, cx);
        }
        match cx.rules.edition(act) {
            Act::Sight(length) => field.add_mark(self.sightline(index, actor, length)),
            Act::Fire(volley) | Act::FireAtShip(volley) => {
                let is_single = matches!(act, Act::FireAtShip(_)) && volley.count == 1;
                let fan_arc = cx.rules.enemies.flanking_arc.filter(|_| is_single);
                let volley = fan_arc.map_or(volley, |arc| Volley { count: 3, arc, ..volley });
                field.fire_volley(actor, self.heading[index], volley, cx);
                self.pool.heading[index] = self.heading[index].rotated(volley.turn);
            }
            Act::SummonElite(kind, share) => {
                self.pool.hull[index] *= 1.0 - share;
                Spawner { enemies: self, players, cx }.summon_elite(actor, kind);
            }
            Act::Rejoin(whole) => Spawner { enemies: self, players, cx }.rejoin(index, whole),
            Act::Blink => self.blink(index, player.ship().pos, cx),
            Act::Alert => {
                for (ai, &pack) in self.pool.ai.iter_mut().zip(&self.pool.pack) {
                    if pack == enemy.pack {
                        ai.alerted = true;
                    }
                }
            }
            Act::Steal => {
                self.pool.post[index] = enemy.pos;
                self.pool.vel[index] = Vec2::ZERO;
                if let Some(loot) = player.rob(cx) {
                    self.pool.loot[index] = Some((player.id(), loot));
                    cx.emit(Event::Stolen { at: enemy.pos });
                }
            }
            Act::Enshrine(kind) => {
                let idol = enemy.post + IDOL_OFFSET;
                field.place_pickup(kind, idol, idol, 1.0, player, cx);
            }
            _ => actor.perform(act, &mut Spawner { enemies: self, players, cx }, field),
        }
    }

    /// Returns the harmless mark that shows the line along which the enemy is about to attack.
    fn sightline(&self, index: usize, actor: Actor, length: f32) -> Mark {
        let swift =
            self.traits(index).find_map(|held| if let Trait::Swift(pace) = held { Some(pace) } else { None });
        let warning_ticks = match self.phase(index).exits {
            [(When::After(ticks), _), ..] => *ticks,
            _ => 0,
        };
        Mark {
            from: actor.pos,
            to: actor.pos + self.heading[index] * (length * swift.unwrap_or(1.0)),
            radius: (actor.radius * 0.8).max(SHIP_RADIUS),
            harm: Harm::Sightline,
            cause: actor.cause,
            sender: actor.handle,
            warning_ticks,
            ..Mark::default()
        }
    }

    /// Teleports the enemy to a part of the arena that is far from the ship.
    fn blink(&mut self, index: usize, ship: Vec2, cx: &mut Context) {
        let far_side = if ship.x < ARENA.centre().x { 400.0 } else { 140.0 };
        let height = if ship.y < 300.0 { 520.0 } else { 160.0 };
        let to = vec2(far_side + cx.random.combat.spread(80.0), height + cx.random.combat.spread(50.0));
        cx.emit(Event::Warped { at: self.pos[index] });
        cx.emit(Event::Warped { at: to });
        self.pool.pos[index] = to;
        self.pool.prev[index] = to;
        self.pool.seen_ticks[index] = 0;
    }

    /// Returns a thief's loot to its owner. If the owner has no room for it, a chest drops instead.
    pub(crate) fn drop_loot(
        &mut self,
        index: usize,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let Some((owner, loot)) = self.pool.loot[index].take() else { return };
        let at = self.pos[index];
        let owner = &mut players[owner];
        cx.emit(Event::Recovered { at });
        if !owner.take_back(loot, cx.rules) {
            field.drop_pickup(PickupId::Chest, at, 1.0, owner, cx);
        }
    }
}

impl Spawner<'_, '_> {
    fn clear_of_ship(&self, spot: Vec2) -> Vec2 {
        let ship = self.players.ship_near(spot);
        let room = self.cx.rules.enemies.elbow_room;
        if spot.is_within(room, ship) { ship + ship.toward(spot) * room } else { spot }
    }

    fn arrival_spot(&self, wanted: Vec2) -> Vec2 {
        let lowest = self.cx.rules.enemies.lowest_arrival;
        let spot = self.clear_of_ship(vec2(wanted.x, wanted.y.min(lowest)));
        // If keeping clear of a ship has pushed the spot too low, it is mirrored to lie as far above that ship.
        if spot.y > lowest { vec2(spot.x, self.players.ship_near(spot).y * 2.0 - spot.y) } else { spot }
    }

    fn summon(&mut self, actor: Actor, kind: EnemyId, count: u8, is_splitting: bool) {
        let pack = self.enemies.new_pack();
        let start = self.cx.random.spawns.share();
        for number in 0..count {
            let heading = Vec2::heading((start + f32::from(number) / f32::from(count)) * TAU);
            let beside = actor.pos + heading * (actor.radius + kind.radius);
            let spot = if is_splitting { self.clear_of_ship(beside) } else { self.arrival_spot(beside) };
            let Some(index) = self.spawn(kind, spot, None) else { return };
            let pool = &mut self.enemies.pool;
            pool.pack[index] = pack;
            pool.heading[index] = heading;
            if is_splitting {
                pool.post[index] = ARENA.grown(-20.0).clamp(actor.pos);
            } else {
                self.cx.emit(Event::Warped { at: spot });
            }
        }
    }

    fn summon_elite(&mut self, actor: Actor, kind: EnemyId) {
        let ability = self.draw_elite_ability(kind);
        let spot = self.arrival_spot(actor.pos + Vec2::DOWN * actor.radius);
        self.spawn(kind, spot, Some(ability));
        self.cx.emit(Event::Warped { at: spot });
    }

    /// Merges a piece and the nearby pieces of its pack back into a whole enemy.
    fn rejoin(&mut self, index: usize, whole: EnemyId) {
        let piece = self.enemies.row(index);
        let radius = self.cx.rules.enemies.rejoin_radius;
        let is_sibling = |enemies: &Enemies, other: usize| {
            enemies.is_alive(other)
                && enemies.kind[other] == piece.kind
                && enemies.pack[other] == piece.pack
                && enemies.pos[other].is_within(radius, piece.pos)
        };
        let count = self.enemies.len();
        if (0..count).filter(|&other| is_sibling(self.enemies, other)).count() < 2 {
            return;
        }
        let spot = self.clear_of_ship(piece.pos);
        if self.spawn(whole, spot, None).is_some() {
            self.cx.emit(Event::Warped { at: spot });
            for other in 0..count {
                if is_sibling(self.enemies, other) {
                    self.enemies.pool.remove(other);
                }
            }
        }
    }
}
