//! Perks that wait for something to happen.

use nanoserde::{DeBin, SerBin};

use super::{Event, Source, World};
use crate::content::{Effect, Trigger};

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Armed {
    pub trigger: Trigger,
    pub effect: Effect,
    /// Its index in the build's timers, which outlast changes to the build.
    pub timer: u16,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Timer {
    /// Counts down for `Every`, so that it first fires at once, and up for `Still`.
    pub ticks: u16,
    pub burst_ticks: u16,
}

impl World {
    /// Every timer is looked at, since a burst must end even when its passive has been stolen.
    fn run_bursts(&mut self) {
        let timers = &mut self.build.timers;
        let one_ends = timers.iter().any(|timer| timer.burst_ticks == 1);
        timers.iter_mut().for_each(|timer| timer.burst_ticks = timer.burst_ticks.saturating_sub(1));
        if one_ends {
            self.build.refresh();
        }
    }

    pub(super) fn run_timed_triggers(&mut self) {
        self.run_bursts();
        for index in 0..self.build.triggers.len() {
            let armed = self.build.triggers[index];
            let sated = matches!(armed.effect, Effect::Shield(most) if self.ship.shields >= most);
            let timer = &mut self.build.timers[usize::from(armed.timer)];
            let due = match armed.trigger {
                Trigger::Every(period) if !sated => {
                    timer.ticks = timer.ticks.min(period).checked_sub(1).unwrap_or(period - 1);
                    timer.ticks == period - 1
                }
                Trigger::Still(period) if !sated && self.ship.is_still() => {
                    timer.ticks = (timer.ticks + 1) % period;
                    timer.ticks == 0
                }
                _ => false,
            };
            if due {
                self.take_effect(armed, None);
            }
        }
    }

    pub(super) fn trigger_on_kill(&mut self, slain: usize) {
        for index in 0..self.build.triggers.len() {
            let armed = self.build.triggers[index];
            if matches!(armed.trigger, Trigger::Kill(odds) if self.random.combat.chance(odds)) {
                self.take_effect(armed, Some(slain));
            }
        }
    }

    pub(super) fn trigger_on_xp(&mut self) {
        for index in 0..self.build.triggers.len() {
            let armed = self.build.triggers[index];
            if armed.trigger == Trigger::XpCollected {
                self.take_effect(armed, None);
            }
        }
    }

    fn take_effect(&mut self, armed: Armed, slain: Option<usize>) {
        match armed.effect {
            Effect::Burst(_, ticks) => {
                let timer = &mut self.build.timers[usize::from(armed.timer)];
                if std::mem::replace(&mut timer.burst_ticks, ticks) == 0 {
                    self.build.refresh();
                }
            }
            Effect::Shield(_) => {
                self.ship.shields += 1;
                self.emit(Event::ShieldGained);
            }
            Effect::Raise(ticks) => {
                if let Some(enemy) = slain.filter(|&enemy| self.can_be_turned(enemy)) {
                    self.enlist(enemy, Source::Innate, super::allies::RISEN_DAMAGE, ticks);
                }
            }
            Effect::Send(kind) => self.send_across(kind),
        }
    }

    /// How far the next reward for holding still has come, if the ship has such a perk.
    pub fn stillness(&self) -> Option<f32> {
        self.build.triggers.iter().find_map(|armed| match armed.trigger {
            Trigger::Still(period) => {
                Some(f32::from(self.build.timers[usize::from(armed.timer)].ticks) / f32::from(period))
            }
            _ => None,
        })
    }

    pub fn is_in_overdrive(&self) -> bool {
        self.ship.overcharged || self.build.timers.iter().any(|timer| timer.burst_ticks > 0)
    }
}
