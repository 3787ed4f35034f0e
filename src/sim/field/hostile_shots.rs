//! The enemies' shots.

use super::Field;
use crate::base::{Handle, Vec2};
use crate::content::{ARENA, Trigger, Volley, WeaponId};
use crate::pool;
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::player::Players;
use crate::sim::{Cause, Enemies, Event, SHIP_RADIUS, TICK};

pub(crate) const HOSTILE_SHOT_RADIUS: f32 = 6.0;

pool! {
    /// When the pool is full, enemies hold their fire.
    HostileShots of HostileShot {
        pos: Vec2,
        prev: Vec2,
        vel: Vec2,
        damage: f32,
        cause: Cause,
        /// The enemy that fired it.
        sender: Handle,
        /// The players' weapon that it is a copy of, if it is one.
        weapon: Option<WeaponId>,
        /// The shot is harmless for this many more ticks. Only a reflected shot or one of a boss's pattern starts
        /// harmless, since it may appear right by the ship.
        arming_ticks: u16,
        /// Whether it has been counted as a near miss, which happens only once.
        has_missed: bool,
    }
}

impl HostileShot {
    fn new(by: Actor, pos: Vec2, vel: Vec2, damage: f32) -> HostileShot {
        HostileShot {
            pos,
            prev: pos,
            vel,
            damage,
            cause: by.cause,
            sender: by.handle,
            weapon: by.weapon,
            ..HostileShot::default()
        }
    }
}

impl Field {
    pub(crate) fn fire_volley(&mut self, actor: Actor, heading: Vec2, volley: Volley, cx: &mut Context) {
        for number in 0..volley.count {
            let from_middle = f32::from(number) - f32::from(volley.count - 1) / 2.0;
            let direction = heading.rotated(from_middle / f32::from(volley.count - 1).max(1.0) * volley.arc);
            let pos = actor.pos + direction * (actor.radius * 0.6);
            let damage = volley.damage * cx.conditions.enemy_damage;
            self.hostile_shots.push(HostileShot::new(actor, pos, direction * volley.speed, damage));
        }
        cx.emit(Event::EnemyFired { at: actor.pos });
    }

    /// Makes an enemy with `Trait::Mirror` fire back the way a shot came. It doesn't while its last such shot is still
    /// harmless, so that only some of a rapid weapon's shots come back.
    pub(crate) fn reflect(&mut self, mirror: Actor, incoming: Vec2, cx: &Context) {
        if self.hostile_shots.rows().any(|shot| shot.sender == mirror.handle && shot.arming_ticks > 0) {
            return;
        }
        let rules = &cx.rules.enemies;
        let vel = incoming * -rules.reflected_speed;
        self.fire_late_arming(mirror, mirror.pos, vel, rules.reflected_damage, cx);
    }

    /// Fires a shot that is harmless at first.
    pub(crate) fn fire_late_arming(&mut self, by: Actor, pos: Vec2, vel: Vec2, damage: f32, cx: &Context) {
        let shot = HostileShot::new(by, pos, vel, damage * cx.conditions.enemy_damage);
        self.hostile_shots
            .push(HostileShot { arming_ticks: cx.rules.enemies.reflected_arming_ticks, ..shot });
    }

    pub(crate) fn remove_hostile_shot(&mut self, index: usize) {
        self.hostile_shots.remove(index);
    }

    pub(crate) fn run_hostile_shots(
        &mut self,
        players: &mut Players,
        enemies: &mut Enemies,
        cx: &mut Context,
    ) {
        let seconds = if enemies.is_empty() { TICK } else { TICK * players.calm(cx) };
        let shots = &mut self.hostile_shots;
        for index in 0..shots.len() {
            let shot = shots.row(index);
            let pos = shot.pos + shot.vel * seconds;
            shots.prev[index] = shot.pos;
            shots.pos[index] = pos;
            shots.arming_ticks[index] = shot.arming_ticks.saturating_sub(1);
            let player = players.nearest_mut(pos);
            let hits =
                shot.arming_ticks == 0 && pos.is_within(SHIP_RADIUS + HOSTILE_SHOT_RADIUS, player.ship().pos);
            if hits && shots.is_alive(index) {
                if player.take_hit(shot.damage, shot.cause, shot.pos, cx) {
                    enemies.heal_if_it_drains(shot.sender);
                }
            } else if self.terrain.is_solid(pos, 0.0) {
                cx.emit(Event::Blocked { at: pos });
            } else if ARENA.grown(30.0).contains(pos) {
                let ship = player.ship();
                let rules = &cx.rules.combo;
                let has_passed =
                    pos.is_within(rules.near_miss_radius, ship.pos) && (pos - ship.pos).dot(shot.vel) > 0.0;
                if has_passed && !shot.has_missed && shots.is_alive(index) && ship.safety_ticks == 0 {
                    shots.has_missed[index] = true;
                    cx.emit_for(player.id(), Event::NearMiss { at: pos });
                    player.add_to_score(cx.rules.score.near_miss, cx);
                    player.add_to_combo(rules.near_miss, cx);
                    player.trigger(Trigger::NearMiss, cx);
                }
                continue;
            }
            shots.remove(index);
        }
    }
}
