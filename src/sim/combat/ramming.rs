//! Touching an enemy hurts both.

use super::{Combat, Delivery, Hit, strike};
use crate::base::{Vec2, vec2};
use crate::content::{Stat, Trait, WARNING_TICKS};
use crate::sim::{Cause, Enemies, PlayerId, SHIP_RADIUS, Source};

pub(crate) fn run_ramming(combat: &mut Combat) {
    combat.players.ids().into_iter().for_each(|id| ram(combat, id));
}

fn touched_by(ship: Vec2, enemies: &Enemies) -> Option<usize> {
    // The corners of a sprite are empty, so only the heart of an enemy hurts.
    enemies.grid().find(ship, vec2(SHIP_RADIUS, SHIP_RADIUS), |index| {
        ship.is_within(SHIP_RADIUS + enemies.radius[index] * 0.8, enemies.pos[index])
            && enemies.is_alive(index)
            && enemies.seen_ticks[index] >= WARNING_TICKS
            && !enemies.has(index, Trait::Harmless)
    })
}

fn ram(combat: &mut Combat, id: PlayerId) {
    let Combat { players, enemies, cx, .. } = combat;
    let (player, rules) = (&mut players[id], cx.rules);
    let waits = match player.build().ship_stats()[Stat::Ram] > 0.0 {
        true => !cx.tick.is_multiple_of(rules.combat.prow_period_ticks),
        false => player.ship().safety_ticks > 0,
    };
    if waits {
        return;
    }
    let at = player.ship().pos;
    let Some(enemy) = touched_by(at, enemies) else { return };
    let (kind, prow) = (enemies.kind[enemy], player.use_stat(Stat::Ram, cx));
    let elite = if enemies.elite[enemy].is_some() { rules.enemies.elite_damage } else { 1.0 };
    if prow == 0.0
        && player.take_hit(kind.damage * cx.conditions.enemy_damage * elite, Cause::Enemy(kind), cx)
    {
        let handle = enemies.handle(enemy);
        enemies.feed(handle);
        if enemies.has(enemy, Trait::Corrosive) {
            player.corrode(rules);
        }
    }
    let damage = rules.combat.ram_damage * cx.conditions.enemy_hull * prow.max(1.0);
    let hit = Hit::new(player.attacking_with(Source::Ram), damage, Delivery::Area);
    let hit = hit.knocking(at.toward(enemies.pos[enemy]), rules.combat.ram_knockback);
    strike(combat, enemy, hit);
}
