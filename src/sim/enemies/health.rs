//! The few ways in which combat may change an enemy.

use super::Enemies;
use super::pool::Morale;
use super::statuses::Statuses;
use crate::base::{Handle, Vec2};
use crate::content::{Pose, Rules, Trait};

/// How long an enemy flashes when it is hit. Another hit doesn't restart the flash.
pub const FLASH_TICKS: u8 = 13;

impl Enemies {
    /// Notes the hit for `When::Struck`. Even a hit that does no damage counts.
    pub(crate) fn note_struck(&mut self, enemy: usize) {
        self.pool.ai[enemy].struck = true;
    }

    pub(crate) fn flash(&mut self, enemy: usize) {
        if self.flash_ticks[enemy] == 0 {
            self.pool.flash_ticks[enemy] = FLASH_TICKS;
        }
    }

    /// Knocks an enemy back. `knockback` is the speed that an enemy of mass one gains, and `fastest` caps the
    /// result.
    pub(crate) fn shove(
        &mut self,
        enemy: usize,
        direction: Vec2,
        knockback: f32,
        fastest: f32,
        rules: &Rules,
    ) {
        let lightness = (rules.combat.unit_radius / self.radius[enemy]).min(1.2);
        // A shove would move an enemy off the line that warns of its attack.
        if self.pose[enemy] != Pose::Warning && !self.kind[enemy].is_boss() {
            let shove = self.pool.shove[enemy] + direction * (knockback * lightness * lightness);
            self.pool.shove[enemy] = shove.limited(fastest);
        }
    }

    /// Returns how much of the damage the enemy's plate or shield took.
    pub(crate) fn wear_guard(&mut self, enemy: usize, damage: f32) -> f32 {
        let guard = self.guard[enemy];
        self.pool.guard[enemy] = (guard - damage).max(0.0);
        damage.min(guard)
    }

    /// The lowest that a hit can bring the enemy's hull at present. A boss keeps the hull of its later phases.
    pub(crate) fn least_hull(&self, enemy: usize) -> f32 {
        let is_core = self.kind[enemy].body().is_some();
        if is_core { self.boss.least_hull(self.hull[enemy], self.max_hull[enemy]) } else { 0.0 }
    }

    /// Returns the hull that is left. An enemy with none left is removed.
    pub(crate) fn lose_hull(&mut self, enemy: usize, damage: f32) -> f32 {
        let before = self.hull[enemy];
        let after = (before - damage).max(self.least_hull(enemy));
        self.pool.hull[enemy] = after;
        if after <= 0.0 {
            self.pool.ai[enemy].died_in_one_hit = before >= self.max_hull[enemy];
            self.pool.remove(enemy);
        }
        after
    }

    /// Removes an enemy that has changed sides, without killing it.
    pub(crate) fn take_away(&mut self, enemy: usize) {
        self.pool.remove(enemy);
    }

    pub(crate) fn has_fled(&self, enemy: usize) -> bool {
        self.ai[enemy].morale == Morale::Fled
    }

    pub(super) fn heal(&mut self, enemy: usize, share: f32) {
        let max_hull = self.max_hull[enemy];
        self.pool.hull[enemy] = (self.hull[enemy] + max_hull * share).min(max_hull);
    }

    /// Call this for an enemy that has just hurt a ship.
    pub(crate) fn heal_if_it_drains(&mut self, enemy: Handle) {
        let Some(enemy) = self.find(enemy) else { return };
        for held in self.traits(enemy) {
            if let Trait::Drains(share) = held {
                self.heal(enemy, share);
            }
        }
    }

    pub(crate) fn scale_hull(&mut self, enemy: usize, factor: f32) {
        self.pool.max_hull[enemy] *= factor;
        self.pool.hull[enemy] *= factor;
    }

    pub(crate) fn statuses_mut(&mut self, enemy: usize) -> &mut Statuses {
        &mut self.pool.statuses[enemy]
    }
}
