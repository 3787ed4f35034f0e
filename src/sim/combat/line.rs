//! The line between two ships burns the flocks that touch it.

use super::{Combat, wound};
use crate::sim::Source;

pub(crate) fn run_line(combat: &mut Combat) {
    let rules = combat.cx.rules;
    let Some(([from, to], coop)) = combat.players.line(rules).zip(rules.coop.as_ref()) else { return };
    let mut found =
        combat.enemies.search_near(from.lerp(to, 0.5), from.distance(to) / 2.0 + coop.line_radius);
    while let Some(enemy) = found.next(combat.enemies) {
        let (pos, reach) = (combat.enemies.pos[enemy], combat.enemies.radius[enemy] + coop.line_radius);
        if combat.enemies.kind[enemy].is_flock() && pos.is_within(reach, pos.nearest_on(from, to)) {
            let by = combat.players.nearest(pos).attacking_with(Source::Line);
            wound(combat, enemy, combat.enemies.hull[enemy], by);
        }
    }
}
