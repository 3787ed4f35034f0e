//! Collisions between a ship and an enemy, which hurt both.

use super::boss::touch_boss;
use super::{Combat, Delivery, Hit, strike, wound};
use crate::base::{Vec2, vec2};
use crate::content::{Stat, Trait, WARNING_TICKS};
use crate::sim::context::Context;
use crate::sim::{Enemies, Player, PlayerId, SHIP_RADIUS, Source};

pub(crate) fn run_ramming(combat: &mut Combat) {
    for id in combat.players.ids() {
        if let Some(rules) = combat.cx.rules.bosses.rout.filter(|_| combat.cx.is_rout()) {
            kill_nearby(combat, id, rules.catch_radius);
            continue;
        }
        ram(combat, id);
        ram_flocks(combat, id);
        touch_boss(combat, id);
    }
}

/// In a rout, every enemy that a ship comes near dies.
fn kill_nearby(combat: &mut Combat, id: PlayerId, radius: f32) {
    let by = combat.players[id].attacking_with(Source::Ram);
    let mut found = combat.enemies.search_near(combat.players[id].ship().pos, radius);
    while let Some(enemy) = found.next(combat.enemies) {
        let hull = combat.enemies.hull[enemy];
        wound(combat, enemy, hull, by);
    }
}

/// Finds an enemy that the ship touches. A boss with a body is left to `touch_boss`: its core's `seen_ticks` stay at
/// zero, so it is never found here.
fn touched_by(ship: Vec2, enemies: &Enemies, of_a_flock: bool) -> Option<usize> {
    // The corners of a sprite are empty, so only the middle of an enemy hurts.
    enemies.grid().find(ship, vec2(SHIP_RADIUS, SHIP_RADIUS), |index| {
        ship.is_within(SHIP_RADIUS + enemies.radius[index] * 0.8, enemies.pos[index])
            && enemies.is_alive(index)
            && enemies.kind[index].is_flock() == of_a_flock
            && enemies.seen_ticks[index] >= WARNING_TICKS
            && !enemies.has(index, Trait::Harmless)
    })
}

/// The hit that a ship deals to whatever it touches. `ram_stat` is its `Stat::Ram`.
pub(super) fn ram_hit(player: &Player, ram_stat: f32, cx: &Context) -> Hit {
    let damage = cx.rules.combat.ram_damage * cx.conditions.enemy_hull * ram_stat.max(1.0);
    Hit::new(player.attacking_with(Source::Ram), damage, Delivery::Area)
}

fn ram(combat: &mut Combat, id: PlayerId) {
    let Combat { players, enemies, cx, .. } = combat;
    let player = &mut players[id];
    let rules = cx.rules;
    let is_between_blows = if player.build().ship_stats()[Stat::Ram] > 0.0 {
        !cx.tick.is_multiple_of(rules.combat.prow_period_ticks)
    } else {
        player.ship().safety_ticks > 0
    };
    if is_between_blows {
        return;
    }
    let at = player.ship().pos;
    let Some(enemy) = touched_by(at, enemies, false) else { return };
    let kind = enemies.kind[enemy];
    let ram_stat = player.use_stat(Stat::Ram, cx);
    let elite_factor = if enemies.elite[enemy].is_some() { rules.enemies.elite_damage } else { 1.0 };
    let damage = kind.damage * cx.conditions.enemy_damage * elite_factor;
    if ram_stat == 0.0 && player.collide(kind, damage, enemies.pos[enemy], cx) {
        let handle = enemies.handle(enemy);
        enemies.heal_if_it_drains(handle);
        if enemies.has(enemy, Trait::Corrosive) {
            player.corrode(rules);
        }
    }
    let hit =
        ram_hit(player, ram_stat, cx).knocking(at.toward(enemies.pos[enemy]), rules.combat.ram_knockback);
    strike(combat, enemy, hit);
}

/// A member of a flock dies on touching a ship, even a ship that it can't hurt.
fn ram_flocks(combat: &mut Combat, id: PlayerId) {
    while let Some(enemy) = touched_by(combat.players[id].ship().pos, combat.enemies, true) {
        let Combat { players, enemies, cx, .. } = combat;
        let player = &mut players[id];
        let kind = enemies.kind[enemy];
        let hull = enemies.hull[enemy];
        if player.use_stat(Stat::Ram, cx) == 0.0 {
            player.collide(kind, kind.damage * cx.conditions.enemy_damage, enemies.pos[enemy], cx);
        }
        let by = player.attacking_with(Source::Ram);
        wound(combat, enemy, hull, by);
    }
}
