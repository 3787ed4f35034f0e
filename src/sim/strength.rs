//! How strong the enemies are by now, and whether they still drop loot.

use super::{Route, Script, TICK, World};

/// The share of its listed damage that an enemy does at the start, and the seconds in which it gains a
/// whole share.
const DAMAGE_GROWTH: (f32, f32) = (0.42, 380.0);

impl World {
    /// The clock by which the enemies get worse. An expedition's follows its depth instead.
    pub(super) fn seconds(&self) -> f32 {
        self.route.as_ref().map_or(self.tick as f32 * TICK, Route::campaign_seconds)
    }

    pub(super) fn difficulty(&self) -> f32 {
        self.setup.level().map_or(1.0, |level| level.difficulty)
    }

    /// Outside a zone, enemies never grow.
    pub(super) fn health_scale(&self) -> f32 {
        let growth = self.route.as_ref().map(Route::enemy_hull);
        self.setup.enemy_hull
            * growth.or(self.setup.level().map(|level| level.health_at(self.seconds()))).unwrap_or(1.0)
    }

    /// What the damage that hazards do to enemies is multiplied by. If it kept up with an expedition's
    /// growth, lava would do more than any build.
    pub(super) fn hazard_power(&self) -> f32 {
        if self.route.is_some() { self.relic_power() } else { self.health_scale() }
    }

    pub(super) fn damage_scale(&self) -> f32 {
        let by_level =
            || (1.0 + self.difficulty()) / 2.0 * (DAMAGE_GROWTH.0 + self.seconds() / DAMAGE_GROWTH.1);
        let growth = self.route.as_ref().map(Route::enemy_damage);
        self.setup.enemy_damage * growth.or(self.setup.level().map(|_| by_level())).unwrap_or(1.0)
    }

    pub(super) fn drops_loot(&self) -> bool {
        !matches!(self.setup.script, Script::Range(..) | Script::Swarm(_))
            && self.route.as_ref().is_none_or(|route| route.overtime_seconds() == 0.0)
    }
}
