//! Perks that wait for something to happen, or follow a gauge.

use nanoserde::{DeBin, SerBin};

use super::World;
use crate::content::{ARENA, Condition, Effect, Gauge, Perk, RelicId, Trigger};

const FLYING_PERIOD_TICKS: u32 = 9;
/// Tens of kills beyond this add nothing.
const MOST_SECTOR_KILLS: u32 = 100;

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Armed {
    pub trigger: Trigger,
    pub condition: Condition,
    pub effect: Effect,
    /// Its index in the build's timers, which outlast changes to the build.
    pub timer: u16,
    pub relic: Option<RelicId>,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Timer {
    /// Counts down for `Every`, so that it first fires at once, and up for `Still` and `Nth`.
    pub count: u16,
    pub burst_ticks: u16,
    pub rest_ticks: u16,
    pub growth: u16,
}

impl World {
    pub(super) fn run_perks(&mut self) {
        if self.count_down() | self.read_gauges() {
            self.build.refresh();
        }
        self.fit_ship_to_build();
        self.run_timed_triggers();
    }

    /// Whether a burst has ended. Every timer is looked at, since one must end even if its passive is stolen.
    fn count_down(&mut self) -> bool {
        // Waiting at the gates must earn nothing, so a rest passes only in a fight.
        let (rested, mut one_ends) = (u16::from(self.is_fighting()), false);
        for timer in &mut self.build.timers {
            one_ends |= timer.burst_ticks == 1;
            timer.burst_ticks = timer.burst_ticks.saturating_sub(1);
            timer.rest_ticks = timer.rest_ticks.saturating_sub(rested);
        }
        one_ends
    }

    /// Whether one has changed.
    fn read_gauges(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.build.readings.len() {
            let (gauge, before) = self.build.readings[index];
            let now = self.read(gauge).min(u16::MAX.into()) as u16;
            self.build.readings[index].1 = now;
            changed |= now != before;
            if now > before {
                self.show_relics(|relic| matches!(relic.perks[0], Perk::Per(own, _) if own == gauge));
            }
        }
        changed
    }

    fn read(&self, gauge: Gauge) -> u32 {
        let route = self.route.as_ref();
        match gauge {
            Gauge::FullHull => (self.ship.hull >= self.ship.max_hull).into(),
            Gauge::HalfHull => (self.ship.hull_share() <= 0.5).into(),
            Gauge::UpperHalf => (self.ship.pos.y < ARENA.centre().y).into(),
            Gauge::Relics => self.build.relics.len() as u32,
            Gauge::HundredsCarried => self.tally.credits / 100,
            Gauge::SectorKills => {
                ((self.tally.kills - route.map_or(0, |route| route.kills_before)) / 10).min(MOST_SECTOR_KILLS)
            }
            Gauge::ZonesCleared => route.map_or(0, |route| route.zones_cleared),
        }
    }

    fn run_timed_triggers(&mut self) {
        for index in 0..self.build.triggers.len() {
            let armed = self.build.triggers[index];
            // Between fights there is no hurry, so waiting must earn nothing.
            let wanted = self.is_fighting() && self.has_use_for(armed);
            let timer = &mut self.build.timers[usize::from(armed.timer)];
            let due = match armed.trigger {
                Trigger::Every(period) if wanted => {
                    timer.count = timer.count.min(period).checked_sub(1).unwrap_or(period - 1);
                    timer.count == period - 1
                }
                Trigger::Still(period) if wanted && self.ship.is_still() => {
                    timer.count = (timer.count + 1) % period;
                    timer.count == 0
                }
                Trigger::Flying => self.tick.is_multiple_of(FLYING_PERIOD_TICKS) && !self.ship.is_still(),
                Trigger::Swerve => self.ship.swerved,
                _ => false,
            };
            if due {
                self.set_off(armed, None);
            }
        }
    }

    /// Sets off the perks that wait for this. Returns whether one of them waives or repeats it.
    pub(super) fn trigger(&mut self, trigger: Trigger) -> bool {
        self.trigger_for(trigger, None)
    }

    pub(super) fn trigger_for(&mut self, trigger: Trigger, enemy: Option<usize>) -> bool {
        let mut bent = false;
        for index in 0..self.build.triggers.len() {
            if self.build.triggers[index].trigger == trigger {
                let armed = self.build.triggers[index];
                bent |= self.set_off(armed, enemy) && matches!(armed.effect, Effect::Waive | Effect::Repeat);
            }
        }
        bent
    }

    /// Whether its condition held.
    fn set_off(&mut self, armed: Armed, enemy: Option<usize>) -> bool {
        if !self.has_use_for(armed) {
            return false;
        }
        let timer = &mut self.build.timers[usize::from(armed.timer)];
        let holds = match armed.condition {
            Condition::Always => true,
            Condition::Chance(odds) => self.random.combat.chance(odds),
            Condition::Nth(nth) => {
                timer.count = (timer.count + 1) % nth;
                timer.count == 0
            }
            Condition::Rested(_) if timer.rest_ticks > 0 => false,
            Condition::Rested(ticks) => {
                timer.rest_ticks = ticks;
                true
            }
        };
        if holds {
            if let Some(relic) = armed.relic {
                self.show_relics(|held| held == relic);
            }
            self.take_effect(armed, enemy);
        }
        holds
    }

    /// A perk that could do nothing keeps its chance, count or rest for later.
    fn has_use_for(&self, armed: Armed) -> bool {
        match armed.effect {
            Effect::Shield(most) => self.ship.shields < most,
            Effect::Rescue(..) => self.ship.hull <= 0.0,
            Effect::Mend(_) => self.ship.hull < self.ship.max_hull,
            Effect::Grow(_, most) => self.build.timers[usize::from(armed.timer)].growth < most,
            // Or a defence could be dragged out for ever, for its credits.
            Effect::Pay(0.0..) | Effect::DropCredits(_) | Effect::DropRelic => {
                self.route.as_ref().is_none_or(|route| route.overtime_seconds() == 0.0)
            }
            _ => true,
        }
    }

    /// How far the next reward for holding still has come, if the ship has such a perk.
    pub fn stillness(&self) -> Option<f32> {
        self.build.triggers.iter().find_map(|armed| match armed.trigger {
            Trigger::Still(period) => {
                Some(f32::from(self.build.timers[usize::from(armed.timer)].count) / f32::from(period))
            }
            _ => None,
        })
    }

    pub fn is_in_overdrive(&self) -> bool {
        self.ship.overcharged || self.build.timers.iter().any(|timer| timer.burst_ticks > 0)
    }
}
