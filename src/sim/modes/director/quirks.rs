//! What the director does only under a `Quirk`.

use super::draw_different;
use crate::content::{ARENA, EnemyId, Role};
use crate::sim::Enemies;
use crate::sim::context::Context;
use crate::sim::enemies::Spawner;

const SIDES_FROM_SECONDS: f32 = 70.0;
const SIDE_ODDS: f32 = 0.2;

/// Announces an enemy of the stream, under `Quirk::StreamFromTheTop`.
pub fn announce_from_top_or_side(kind: EnemyId, spawner: &mut Spawner) {
    let may_use_a_side = spawner.cx.conditions.seconds > SIDES_FROM_SECONDS && kind.cost <= 1.0;
    let random = &mut spawner.cx.random.spawns;
    if may_use_a_side && random.chance(SIDE_ODDS) {
        let side = random.sign();
        let y = random.between(120.0, 640.0);
        spawner.announce_from_side(kind, side, y, 0);
    } else {
        let x = random.between(30.0, ARENA.w - 30.0);
        spawner.announce_from_top(kind, x);
    }
}

/// Picks the boss's attack patterns at random, under `Quirk::SpriteBosses`. A fiercer boss uses all of them.
pub fn pick_boss_patterns(boss: EnemyId, enemies: &mut Enemies, cx: &mut Context) {
    if let Role::SpriteBoss(usual_count, patterns) = boss.role {
        let count = if cx.rules.director.fiercer_bosses { patterns.len() } else { usual_count.into() };
        enemies.set_boss_patterns(&draw_different(&[1, 2, 3], count, &mut cx.random.spawns));
    }
}
