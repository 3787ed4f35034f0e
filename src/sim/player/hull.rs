//! How a ship is hurt and mended, and what it picks up.

use super::Player;
use crate::base::Vec2;
use crate::content::{EnemyId, Harm, PickupId, Rarity, Reward, Rules, Stat, Trigger, seconds};
use crate::sim::context::Context;
use crate::sim::{Cause, Event, TICK};

impl Player {
    fn max_hull_with(&self, plates: u16, rules: &Rules) -> f32 {
        let stats = self.build.ship_stats();
        let plating = f32::from(plates) * rules.ship.plate_hull * stats.factor(Stat::Plates);
        ((self.ship_id.hull + stats[Stat::Hull] + plating) * stats.factor(Stat::MaxHull)).round()
    }

    /// Returns what one more plate would add to the maximum hull.
    pub fn plate_worth(&self, rules: &Rules) -> f32 {
        self.max_hull_with(self.ship.plates.saturating_add(1), rules)
            - self.max_hull_with(self.ship.plates, rules)
    }

    fn kit_strength(&self, rules: &Rules) -> f32 {
        let stats = self.build.ship_stats();
        self.ship.max_hull
            * rules.ship.repair_share
            * (stats.factor(Stat::PickupValue) * stats.factor(Stat::RepairKits))
    }

    /// Returns what a repair kit would mend now.
    pub fn repair_kit_hull(&self, rules: &Rules) -> f32 {
        self.kit_strength(rules).min(self.ship.max_hull - self.ship.hull)
    }

    /// Fits the hull and the companions to the build. A rise in the maximum hull mends the ship by as much.
    pub(super) fn refit(&mut self, rules: &Rules) {
        let most = self.max_hull_with(self.ship.plates, rules);
        let gain = most - self.ship.max_hull;
        self.ship.max_hull = most;
        if gain != 0.0 {
            self.mend(gain.max(0.0));
        }
        self.build.needs_refit = !self.sync_companions(&rules.companions);
    }

    /// Restores hull without setting off the perks that `repair` does.
    pub(crate) fn mend(&mut self, amount: f32) {
        if self.ship.hull > 0.0 {
            self.ship.hull = (self.ship.hull + amount).min(self.ship.max_hull);
        }
    }

    pub(crate) fn repair(&mut self, hull: f32, cx: &mut Context) {
        if hull > 0.0 && self.ship.hull < self.ship.max_hull {
            self.mend(hull);
            self.trigger(Trigger::Repaired, cx);
        }
    }

    pub(super) fn add_shield(&mut self, rules: &Rules) {
        self.ship.shields = (self.ship.shields + 1).min(rules.ship.most_shields);
    }

    pub(crate) fn add_golden_shield(&mut self) {
        self.ship.golden_shields = self.ship.golden_shields.saturating_add(1);
    }

    pub(crate) fn renew_golden_shields(&mut self, rules: &Rules) {
        self.ship.shields = self.ship.shields.max(self.ship.golden_shields.min(rules.ship.most_shields));
    }

    pub(crate) fn spend_key(&mut self, cx: &mut Context) {
        if !self.trigger(Trigger::KeySpent, cx) {
            self.ship.keys = self.ship.keys.saturating_sub(1);
        }
    }

    /// Takes hull as a price, which no perk reduces.
    pub(crate) fn spend_hull(&mut self, hull: f32) {
        self.ship.hull -= hull;
    }

    pub fn pickup_radius(&self, rules: &Rules) -> f32 {
        rules.pickups.magnet_radius * self.build.ship_stats().factor(Stat::PickupRadius)
    }

    /// Applies a pickup to the ship. A magnet does nothing here, since it works on the field.
    pub(crate) fn collect(&mut self, kind: PickupId, value: f32, cx: &mut Context) {
        cx.emit_for(self.id, Event::Collected { kind, value });
        let stats = self.build.ship_stats();
        let value_factor = stats.factor(Stat::PickupValue);
        let credit_factor = stats.factor(Stat::Credits);
        match kind {
            PickupId::Shard => self.gain_xp(value * value_factor, cx),
            PickupId::Credits => {
                cx.tally.earn(value * value_factor * credit_factor);
                for _ in 0..value as u32 {
                    self.trigger(Trigger::CreditCollected, cx);
                }
            }
            PickupId::Repair => {
                self.count_use(Stat::RepairKits, cx);
                self.repair(self.kit_strength(cx.rules), cx);
            }
            PickupId::Key => self.ship.keys = self.ship.keys.saturating_add(1),
            PickupId::Plate => {
                self.use_stat(Stat::Plates, cx);
                self.ship.plates = self.ship.plates.saturating_add(value as u16);
                self.refit(cx.rules);
            }
            PickupId::Relic => self.owe(Reward::AtLeast(Rarity::Common)),
            PickupId::Shield => self.add_shield(cx.rules),
            PickupId::Chest => self.take_chest(value as u8, cx),
            PickupId::Magnet => {}
        }
    }

    /// Returns what is left of the damage after the ship's toughness.
    fn apply_toughness(&mut self, damage: f32, cx: &mut Context) -> f32 {
        let taken = damage * (1.0 - self.use_stat(Stat::Toughness, cx)).max(cx.rules.ship.least_damage_taken);
        self.add_to_relic_totals(Stat::Toughness, damage - taken);
        taken
    }

    /// Returns whether the hit cost hull.
    pub(crate) fn take_hit(&mut self, damage: f32, by: Cause, from: Vec2, cx: &mut Context) -> bool {
        if self.ship.safety_ticks > 0 || cx.is_rout() {
            return false;
        }
        self.ship.safety_ticks = cx.rules.ship.hit_safety_ticks;
        let stats = *self.build.ship_stats();
        if cx.random.combat.chance(stats[Stat::Dodge]) || self.trigger(Trigger::Hit, cx) {
            cx.emit_for(self.id, Event::Dodged);
            return false;
        }
        if self.ship.shields > 0 {
            self.ship.shields -= 1;
            self.ship.combo = (self.ship.combo as f32 * cx.rules.combo.kept_by_a_shield) as u32;
            cx.emit_for(self.id, Event::ShieldSpent { from });
            return false;
        }
        let corroded = damage + f32::from(self.ship.corrosion) * cx.rules.ship.damage_per_corrosion;
        let stopped = stats[Stat::Armor].min(corroded * cx.rules.ship.most_stopped_by_armor);
        let damage = self.apply_toughness(corroded - stopped, cx).max(1.0) * cx.assists.damage_factor();
        cx.emit_for(self.id, Event::Hurt { damage, by, from });
        if !self.trigger(Trigger::ComboBroken, cx) {
            cx.emit_for(self.id, Event::ComboLost(std::mem::take(&mut self.ship.combo)));
        }
        self.ship.untouched_ticks = 0;
        self.ship.scrambled_ticks = self.ship.scrambled_ticks.max(cx.rules.ship.hit_scramble_ticks);
        self.lose_hull(damage, by, cx);
        self.trigger(Trigger::Hurt, cx);
        true
    }

    /// Takes a hit from touching an enemy, and returns whether it cost hull.
    pub(crate) fn collide(&mut self, kind: EnemyId, damage: f32, at: Vec2, cx: &mut Context) -> bool {
        let was_whole = self.wrecked_by.is_none();
        let is_hurt = self.take_hit(damage, Cause::Enemy(kind), at, cx);
        if was_whole && self.wrecked_by.is_some() {
            cx.tally.fatal_collision = Some(kind);
        }
        is_hurt
    }

    pub(crate) fn corrode(&mut self, rules: &Rules) {
        self.ship.corrosion = (self.ship.corrosion + 1).min(rules.ship.most_corrosion);
        self.ship.corrosion_ticks = rules.ship.corrosion_ticks;
    }

    /// Takes one tick of damage from poison or lava. Unlike a hit, it starts no `safety_ticks` and doesn't end the
    /// combo.
    pub(crate) fn drain(&mut self, harm: Harm, per_second: f32, by: Cause, cx: &mut Context) {
        if self.ship.safety_ticks > 0 || cx.is_rout() {
            return;
        }
        let mut damage = self.apply_toughness(per_second * TICK, cx) * cx.assists.damage_factor();
        if harm == Harm::Poison {
            damage = damage.min(self.ship.hull - 1.0).max(0.0);
        }
        self.ship.drained_ticks = seconds(0.2);
        self.lose_hull(damage, by, cx);
    }

    fn lose_hull(&mut self, damage: f32, by: Cause, cx: &mut Context) {
        cx.tally.count_harm(by, damage.min(self.ship.hull));
        self.ship.hull = (self.ship.hull - damage).max(if self.immortal { 1.0 } else { 0.0 });
        if self.ship.hull <= 0.0 {
            self.trigger(Trigger::HullGone, cx);
        }
        if self.ship.hull <= 0.0 && self.wrecked_by.is_none() {
            self.wrecked_by = Some(by);
            cx.tally.fatal_collision = None;
        }
    }
}
