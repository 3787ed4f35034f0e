//! Perks that wait for something to happen, or that grow with a `Gauge`, a measure such as the combo.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::content::{
    ARENA, COMBO_A_STEP, CREDITS_A_SMALL_STEP, CREDITS_A_STEP, Condition, Effect, Gauge, HIGH_GROUND_SHARE,
    KILLS_A_STEP, LOW_HULL_SHARE, Perk, RelicId, Trigger,
};
use crate::sim::Event;
use crate::sim::context::Context;

/// `Trigger::Flying` fires this often while the ship moves.
const FLYING_PERIOD_TICKS: u32 = 9;
/// Beyond this many in a tick, pending effects are dropped.
pub(super) const MOST_PENDING: usize = 8;

/// A held perk that waits for its trigger.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct ArmedPerk {
    pub trigger: Trigger,
    pub condition: Condition,
    pub effect: Effect,
    /// This indexes the build's timers, which outlast changes to the build.
    pub timer: u16,
    pub relic: Option<RelicId>,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Timer {
    /// This counts down for `Trigger::Every`, so that the perk first fires at once, and up for `Trigger::Still` and
    /// `Condition::Nth`.
    pub count: u16,
    /// How much longer the bonus of an `Effect::Burst` lasts.
    pub burst_ticks: u16,
    /// How much longer a perk with `Condition::Rested` must wait before it can fire again.
    pub rest_ticks: u16,
    /// How many times an `Effect::Grow` has added its bonus.
    pub growth: u16,
}

/// What is left to do once a perk has been set off.
enum Followup {
    Nothing,
    /// The effect is `Waive`, `Repeat` or `Scare`, which the caller of `trigger` carries out.
    ForCaller,
    /// The perk acts on the field, which a `Player` can't reach.
    OnField(ArmedPerk),
}

impl Player {
    /// Brings the stats, and the ship that follows from them, up to date with the clock and the gauges.
    pub(crate) fn update_stats(&mut self, cx: &mut Context) {
        self.update_relic_totals(cx);
        let has_a_burst_ended = self.count_down(cx);
        let has_a_gauge_changed = self.read_gauges(cx);
        if has_a_burst_ended || has_a_gauge_changed {
            self.build.refresh();
        }
        if self.build.needs_refit {
            self.refit(cx.rules);
        }
    }

    /// Runs the timers, and returns whether a burst has ended.
    /// Every timer runs, since a burst must end even if its passive is stolen.
    fn count_down(&mut self, cx: &Context) -> bool {
        // A perk's cooldown counts down only in a fight, so that waiting between fights gains nothing.
        let rested = u16::from(cx.conditions.is_fighting);
        let mut one_ends = false;
        if !std::mem::take(&mut self.timers_run) {
            return false;
        }
        for timer in &mut self.build.timers {
            one_ends |= timer.burst_ticks == 1;
            timer.burst_ticks = timer.burst_ticks.saturating_sub(1);
            timer.rest_ticks = timer.rest_ticks.saturating_sub(rested);
            self.timers_run |= (timer.burst_ticks | timer.rest_ticks) > 0;
        }
        one_ends
    }

    /// Reads the gauges anew, and returns whether one has changed.
    fn read_gauges(&mut self, cx: &mut Context) -> bool {
        let mut changed = false;
        for index in 0..self.build.readings.len() {
            let (gauge, before) = self.build.readings[index];
            let now = self.read(gauge, cx).min(gauge.most().into()) as u16;
            self.build.readings[index].1 = now;
            changed |= now != before;
            if now > before {
                self.show_relics(|relic| matches!(relic.perks[0], Perk::Per(own, _) if own == gauge), cx);
            }
        }
        changed
    }

    fn read(&self, gauge: Gauge, cx: &Context) -> u32 {
        match gauge {
            Gauge::FullHull => (self.ship.hull >= self.ship.max_hull).into(),
            Gauge::HalfHull => (self.ship.hull_share() <= LOW_HULL_SHARE).into(),
            Gauge::UpperHalf => (self.ship.pos.y < ARENA.h * HIGH_GROUND_SHARE).into(),
            Gauge::Relics => self.build.relics.len() as u32,
            Gauge::HundredsCarried => cx.tally.credits / CREDITS_A_STEP,
            Gauge::SectorKills => (cx.tally.whole_kills() - cx.conditions.kills_before_sector) / KILLS_A_STEP,
            Gauge::Keys => self.ship.keys.into(),
            Gauge::TensCarried => cx.tally.credits / CREDITS_A_SMALL_STEP,
            Gauge::Combo => self.ship.combo / COMBO_A_STEP,
            Gauge::Pace => (self.ship.pace * 2.0 + 0.5) as u32,
            Gauge::Spades => self.poker.spades.into(),
            Gauge::ZonesCleared => cx.conditions.zones_cleared,
        }
    }

    /// Returns how many of the player's perks wait for a trigger.
    pub(crate) fn armed_perk_count(&self) -> usize {
        self.build.armed.len()
    }

    /// Sets off the perk of that number if its trigger is time or movement, and is due. Returns the perk if it acts on
    /// the field.
    pub(crate) fn tick_perk(&mut self, number: usize, cx: &mut Context) -> Option<ArmedPerk> {
        let perk = self.build.armed[number];
        // These timers run only in a fight, so that waiting between fights gains nothing.
        let wanted = cx.conditions.is_fighting && self.has_use_for(perk, cx);
        let timer = &mut self.build.timers[usize::from(perk.timer)];
        let due = match perk.trigger {
            Trigger::Every(period) if wanted => {
                timer.count = timer.count.min(period).checked_sub(1).unwrap_or(period - 1);
                timer.count == period - 1
            }
            Trigger::Still(period) if wanted && self.ship.is_still() => {
                timer.count = (timer.count + 1) % period;
                timer.count == 0
            }
            Trigger::Flying => cx.tick.is_multiple_of(FLYING_PERIOD_TICKS) && !self.ship.is_still(),
            Trigger::Swerve => self.ship.swerved,
            _ => false,
        };
        if due { self.trigger_perk(number, perk.trigger, cx) } else { None }
    }

    /// Sets off the perk of that number if it waits for this trigger. Returns the perk if it acts on the field.
    #[inline]
    pub(crate) fn trigger_perk(
        &mut self,
        number: usize,
        trigger: Trigger,
        cx: &mut Context,
    ) -> Option<ArmedPerk> {
        match self.set_off(number, trigger, cx) {
            Followup::OnField(perk) => Some(perk),
            Followup::Nothing | Followup::ForCaller => None,
        }
    }

    /// Sets off the perks that wait for this trigger. Returns whether one of them has the effect `Waive`, `Repeat`
    /// or `Scare`, which the caller must then carry out. Effects on the field wait for the next `run_perks`.
    pub(crate) fn trigger(&mut self, trigger: Trigger, cx: &mut Context) -> bool {
        let mut is_for_caller = false;
        for number in 0..self.armed_perk_count() {
            match self.set_off(number, trigger, cx) {
                Followup::ForCaller => is_for_caller = true,
                Followup::OnField(perk) if self.pending_effects.len() < MOST_PENDING => {
                    self.pending_effects.push(perk)
                }
                Followup::OnField(_) | Followup::Nothing => {}
            }
        }
        is_for_caller
    }

    pub(crate) fn take_pending_effects(&mut self) -> ArrayVec<ArmedPerk, MOST_PENDING> {
        self.pending_effects.drain(..).collect()
    }

    #[inline]
    fn set_off(&mut self, number: usize, trigger: Trigger, cx: &mut Context) -> Followup {
        if self.build.armed[number].trigger != trigger {
            return Followup::Nothing;
        }
        let perk = self.build.armed[number];
        if !self.has_use_for(perk, cx) || !self.meets_condition(perk, cx) {
            return Followup::Nothing;
        }
        if let Some(relic) = perk.relic {
            self.show_relics(|held| held == relic, cx);
            self.credit_relic(relic, self.worth_of(perk.effect));
        }
        self.take_effect(perk, cx)
    }

    /// Returns what an effect adds to its relic's total at once.
    /// Damage, stats and whatever may fail are counted later, as they take effect.
    fn worth_of(&self, effect: Effect) -> f32 {
        match effect {
            Effect::Burst(..) | Effect::Grow(..) | Effect::Pay(..0.0) => 0.0,
            Effect::CopyMods(_) | Effect::Raise(_) => 0.0,
            _ if effect.does_damage() => 0.0,
            Effect::Mend(hull) => hull.min(self.ship.max_hull - self.ship.hull),
            Effect::Pay(credits) => credits,
            Effect::DropCredits(count) | Effect::DropSupplies(count) | Effect::SupplyAsteroids(count) => {
                count.into()
            }
            _ => 1.0,
        }
    }

    /// Applies the perk that comes with gaining the relic, or a further tier of it.
    pub(super) fn apply_gained_perk(&mut self, relic: RelicId, cx: &mut Context) {
        let is_its_own = |perk: &&ArmedPerk| perk.trigger == Trigger::Gained && perk.relic == Some(relic);
        if let Some(&perk) = self.build.armed.iter().find(is_its_own) {
            self.take_effect(perk, cx);
        }
    }

    /// Whether the perk's effect would do anything now. If not, it isn't set off, and its timer is left as it is.
    fn has_use_for(&self, perk: ArmedPerk, cx: &Context) -> bool {
        match perk.effect {
            Effect::Shield(most) => self.ship.shields < most,
            Effect::Rescue(..) => self.ship.hull <= 0.0,
            Effect::Mend(_) => self.ship.hull < self.ship.max_hull,
            Effect::Grow(_, most) => self.build.timers[usize::from(perk.timer)].growth < most,
            // An overlong fight pays nothing, or a player could stay out of a `Goal::Hold` ring and earn for ever.
            Effect::Pay(0.0..) | Effect::DropCredits(_) | Effect::DropRelic => !cx.conditions.is_overlong,
            _ => true,
        }
    }

    fn meets_condition(&mut self, perk: ArmedPerk, cx: &mut Context) -> bool {
        let timer = &mut self.build.timers[usize::from(perk.timer)];
        match perk.condition {
            Condition::Always => true,
            Condition::Chance(odds) => cx.random.combat.chance(odds),
            Condition::Nth(nth) => {
                timer.count = (timer.count + 1) % nth;
                timer.count == 0
            }
            Condition::Rested(_) if timer.rest_ticks > 0 => false,
            Condition::Rested(ticks) => {
                timer.rest_ticks = ticks;
                self.timers_run = true;
                true
            }
        }
    }

    fn take_effect(&mut self, perk: ArmedPerk, cx: &mut Context) -> Followup {
        let timer = &mut self.build.timers[usize::from(perk.timer)];
        match perk.effect {
            Effect::Burst(_, ticks) => {
                self.timers_run = true;
                if std::mem::replace(&mut timer.burst_ticks, ticks) == 0 {
                    self.build.refresh();
                }
            }
            Effect::Grow(..) => {
                timer.growth += 1;
                self.build.refresh();
            }
            Effect::Shield(_) => {
                self.add_shield(cx.rules);
                cx.emit_for(self.id, Event::ShieldGained);
            }
            Effect::Mend(hull) => self.repair(hull, cx),
            Effect::Rescue(share, ticks) => {
                self.ship.hull = (self.ship.max_hull * share).max(1.0);
                self.ship.safety_ticks = ticks;
                cx.emit_for(self.id, Event::Rescued);
            }
            Effect::Pay(loss @ ..0.0) => cx.tally.credits = cx.tally.credits.saturating_sub(-loss as u32),
            Effect::Pay(credits) => cx.tally.earn(credits),
            Effect::CopyMods(count) => {
                for _ in 0..count {
                    if self.copy_a_mod(cx) {
                        self.credit_relic(perk.relic, 1.0);
                    }
                }
            }
            Effect::Recharge => {
                let slowest = self.build.weapons.iter_mut().max_by_key(|held| held.attack().period_ticks);
                if let Some(held) = slowest {
                    held.charge = 1.0;
                }
            }
            Effect::Give(kind, count) => self.collect(kind, count.into(), cx),
            Effect::Offer(reward) => self.owe(reward),
            Effect::Ring => self.ship.combo_ring = Some((self.ship.pos, 0.0)),
            Effect::Waive | Effect::Repeat | Effect::Scare => return Followup::ForCaller,
            _ => return Followup::OnField(perk),
        }
        Followup::Nothing
    }

    /// Returns the share of its wait that a `Trigger::Still` perk has completed, if the ship has one.
    pub fn still_perk_progress(&self) -> Option<f32> {
        self.build.armed.iter().find_map(|perk| match perk.trigger {
            Trigger::Still(period) => {
                Some(f32::from(self.build.timers[usize::from(perk.timer)].count) / f32::from(period))
            }
            _ => None,
        })
    }

    /// Whether the ship has a temporary boost, from terrain or from an `Effect::Burst`.
    pub fn is_in_overdrive(&self) -> bool {
        self.ship.overcharged || self.build.timers.iter().any(|timer| timer.burst_ticks > 0)
    }
}
