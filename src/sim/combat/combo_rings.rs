//! When a combo reaches one of the lengths in `rules.combo.steps`, a ring spreads from the ship and destroys the
//! hostile shots and the members of flocks that it reaches.

use super::{Combat, wound};
use crate::sim::Source;

pub(crate) fn run_combo_rings(combat: &mut Combat) {
    for id in combat.players.ids() {
        let Some((middle, radius)) = combat.players[id].spread_combo_ring(&combat.cx.rules.combo) else {
            continue;
        };
        combat.clear_hostile_shots(middle, radius);
        let by = combat.players[id].attacking_with(Source::Combo);
        let mut found = combat.enemies.search_near(middle, radius);
        while let Some(enemy) = found.next(combat.enemies) {
            if combat.enemies.kind[enemy].is_flock() {
                wound(combat, enemy, combat.enemies.hull[enemy], by);
            }
        }
    }
}
