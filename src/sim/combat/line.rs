//! In co-op, a flock's member dies if it touches the line between the two ships, or comes within the revival ring
//! round a wrecked one.

use super::{Combat, wound};
use crate::sim::Source;

pub(crate) fn run_line(combat: &mut Combat) {
    let rules = combat.cx.rules;
    let wreck = combat.players.as_slice().iter().find(|player| player.is_down());
    let ring = wreck.map(|wreck| ([wreck.ship().pos; 2], rules.coop.revival_radius));
    let line = combat.players.line(rules).map(|ends| (ends, rules.coop.line_radius));
    let Some(([from, to], radius)) = line.or(ring) else { return };
    let mut found = combat.enemies.search_near(from.lerp(to, 0.5), from.distance(to) / 2.0 + radius);
    while let Some(enemy) = found.next(combat.enemies) {
        let pos = combat.enemies.pos[enemy];
        let reach = combat.enemies.radius[enemy] + radius;
        if combat.enemies.kind[enemy].is_flock() && pos.is_within(reach, pos.nearest_on(from, to)) {
            let by = combat.players.nearest(pos).attacking_with(Source::Line);
            wound(combat, enemy, combat.enemies.hull[enemy], by);
        }
    }
}
