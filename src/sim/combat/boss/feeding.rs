//! A boss whose body has `jaws` kills the enemies that its core comes near, so that they don't hide its body. It spares
//! elites and flocks.

use crate::sim::Source;
use crate::sim::combat::{Combat, wound};

pub(crate) fn feed_boss(combat: &mut Combat) {
    let Some((boss, core)) = combat.enemies.boss().zip(combat.enemies.boss_core()) else { return };
    let Some(jaws) = boss.anatomy().body.jaws else { return };
    let mouth = combat.enemies.pos[core];
    let by = combat.players.nearest(mouth).attacking_with(Source::Hazard);
    let mut found = combat.enemies.search_near(mouth, jaws);
    while let Some(prey) = found.next(combat.enemies) {
        if prey != core && combat.enemies.member[prey].is_none() && combat.enemies.elite[prey].is_none() {
            wound(combat, prey, f32::MAX, by);
        }
    }
}
