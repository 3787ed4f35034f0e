//! Each relic's total: what it has done in this run.

use super::{Build, HeldRelic, Player};
use crate::content::{ARENA, Effect, Modifier, Perk, RelicId, Stat, TICKS_PER_SECOND, Tags};
use crate::sim::Source;
use crate::sim::context::Context;

/// A relic that works all the time lights up this often.
const LIGHT_UP_PERIOD_TICKS: u32 = 8 * TICKS_PER_SECOND;

impl Build {
    /// Returns what the relic's main perk adds to a stat just now.
    fn present_bonus(&self, held: &HeldRelic) -> Option<Modifier> {
        let perk = held.id.main_perk().stacked(held.tier);
        let timer = self.timers[self.timer_of(held.id)];
        let times = match perk {
            Perk::Boost(_) => 1,
            Perk::Per(gauge, _) => self.readings.iter().find(|known| known.0 == gauge)?.1,
            Perk::On(_, _, Effect::Burst(..)) => timer.burst_ticks.min(1),
            Perk::On(..) => timer.growth,
        };
        perk.modifier().map(|modifier| modifier.scaled(times.into()))
    }

    /// Returns the share of a source's damage that is owed to a relic's bonus.
    fn share_owed(&self, bonus: Modifier, source: Source) -> f32 {
        let held = if let Source::Weapon(id) = source { self.weapon(id) } else { None };
        let is_general = bonus.only == Tags::NONE;
        let whole = match (bonus.stat, source, held) {
            (Stat::Gunners, Source::Gunner, _) | (Stat::Ram, Source::Ram, _) => return 1.0,
            _ if source == Source::Hazard || !is_general && !source.tags().meets(bonus.only) => return 0.0,
            (Stat::Damage, ..) => self.ship_stats().factor(Stat::Damage),
            (Stat::FireRate, _, Some(_)) => self.stats(source).factor(Stat::FireRate),
            (Stat::Shots, _, Some(held)) => f32::from(held.attack().count) + self.stats(source)[Stat::Shots],
            (Stat::NewestWeapon, _, Some(held)) if self.weapons.last() == Some(held) => {
                // The bonus counts twice: for damage, and for fire rate.
                let factor = 1.0 + bonus.amount;
                return 1.0 - 1.0 / (factor * factor);
            }
            (Stat::Drones, _, Some(held)) => held.drones.into(),
            _ => return 0.0,
        };
        bonus.amount / whole
    }
}

impl Player {
    /// Adds to a relic's total. With `None`, for a perk that belongs to no relic, it does nothing.
    pub(crate) fn credit_relic(&mut self, id: impl Into<Option<RelicId>>, amount: f32) {
        let id = id.into();
        if let Some(held) = self.build.relics.iter_mut().find(|held| Some(held.id) == id) {
            held.total += f64::from(amount);
        }
    }

    /// Adds `amount` to the totals of the relics that give the stat, in proportion to how much of it each gives.
    pub(crate) fn add_to_relic_totals(&mut self, stat: Stat, amount: f32) {
        let whole = self.build.ship_stats()[stat];
        if whole == 0.0 {
            return;
        }
        for held in &mut self.build.relics {
            match held.id.main_perk().stacked(held.tier) {
                Perk::Boost(bonus) if bonus.stat == stat => {
                    held.total += f64::from(amount * bonus.amount / whole)
                }
                _ => {}
            }
        }
    }

    /// Counts only the part of `amount` that the stat added by multiplying it.
    pub(crate) fn add_gain_to_relic_totals(&mut self, stat: Stat, amount: f32) {
        let stats = self.build.ship_stats();
        self.add_to_relic_totals(stat, amount * stats[stat] / stats.factor(stat));
    }

    /// Does what `use_stat` does, and counts one use toward the totals of the relics that give the stat.
    pub(crate) fn count_use(&mut self, stat: Stat, cx: &mut Context) -> f32 {
        self.add_to_relic_totals(stat, 1.0);
        self.use_stat(stat, cx)
    }

    /// Does what `use_stat` does, and adds the stat's whole value to the totals of the relics that give it.
    pub(crate) fn use_and_count_stat(&mut self, stat: Stat, cx: &mut Context) -> f32 {
        self.add_to_relic_totals(stat, self.build.ship_stats()[stat]);
        self.use_stat(stat, cx)
    }

    /// Updates the totals of the relics that work all the time. It runs once a tick.
    pub(super) fn update_relic_totals(&mut self, cx: &Context) {
        if self.build.relics.is_empty() {
            self.damage_counted = self.damage_dealt;
            return;
        }
        let before = std::mem::replace(&mut self.damage_counted, self.damage_dealt);
        let flown = self.ship.pos.distance(self.ship.prev) / self.build.ship_stats().factor(Stat::Speed);
        let hull_factor = self.build.ship_stats().factor(Stat::MaxHull);
        for place in 0..self.build.relics.len() {
            let mut held = self.build.relics[place];
            match self.build.present_bonus(&held) {
                Some(Modifier { stat: Stat::Hull, amount, .. }) => {
                    held.total = f64::from(amount * hull_factor)
                }
                Some(Modifier { stat: Stat::Plates, amount, .. }) => {
                    let plating = f32::from(self.ship.plates) * cx.rules.ship.plate_hull;
                    held.total = f64::from(amount * plating * hull_factor);
                }
                Some(Modifier { stat: Stat::Speed, amount, .. }) => {
                    held.total += f64::from(amount * flown / ARENA.h)
                }
                Some(bonus) => {
                    let dealt = |source: Source| (source, self.damage_by(source) - before[source.index()]);
                    let fresh = Source::under(cx.rules).map(dealt).filter(|&(_, damage)| damage > 0.0);
                    held.total += fresh
                        .map(|(source, damage)| damage * f64::from(self.build.share_owed(bonus, source)))
                        .sum::<f64>();
                }
                None => {}
            }
            if held.total > held.previous_total
                && held.worked_at.is_none_or(|tick| cx.tick >= tick + LIGHT_UP_PERIOD_TICKS)
            {
                held.worked_at = Some(cx.tick);
            }
            self.build.relics[place] = HeldRelic { previous_total: held.total, ..held };
        }
    }
}
