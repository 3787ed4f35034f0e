//! The statuses that an enemy carries.

use nanoserde::{DeBin, SerBin};

use crate::content::{FROZEN_PACE, Status, Table, seconds};
use crate::sim::player::Attacker;

/// Statuses hurt and wear off once in this many ticks, which is called a pulse.
pub(crate) const PULSE_TICKS: u16 = seconds(0.25);

/// One status on one enemy or glyph: the time that it has left, its damage, and who is credited with that.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Affliction {
    pub ticks: u16,
    pub damage_per_pulse: f32,
    pub by: Attacker,
}

impl Affliction {
    /// Returns the damage that this would deal over the whole length of a burn.
    pub fn full_burn_damage(self) -> f32 {
        self.damage_per_pulse * f32::from(Status::Burn.ticks / PULSE_TICKS)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Statuses {
    afflictions: [Affliction; Status::COUNT],
    /// The enemy is frozen solid, and can't move, for this many ticks.
    pub solid_ticks: u16,
}

impl Statuses {
    pub fn has(&self, status: Status) -> bool {
        self.afflictions[status.index()].ticks > 0
    }

    /// Whether the enemy is both burning and poisoned, which makes both statuses spread.
    pub fn is_plague(&self) -> bool {
        self.has(Status::Burn) && self.has(Status::Poison)
    }

    pub fn is_clear(&self) -> bool {
        self.afflictions.iter().fold(self.solid_ticks, |any, affliction| any | affliction.ticks) == 0
    }

    pub fn ticks_left(&self, status: Status) -> u16 {
        self.afflictions[status.index()].ticks
    }

    /// Returns the share of its speed that the enemy keeps.
    pub(super) fn pace(&self) -> f32 {
        match (self.solid_ticks, self.has(Status::Freeze)) {
            (0, false) => 1.0,
            (0, true) => FROZEN_PACE,
            _ => 0.0,
        }
    }

    pub(crate) fn end(&mut self, status: Status) {
        self.afflictions[status.index()] = Affliction::default();
    }

    /// Statuses don't stack, so this keeps the longer time and the stronger damage.
    pub(crate) fn add(&mut self, status: Status, new: Affliction) {
        let old = &mut self.afflictions[status.index()];
        let stronger = if old.ticks > 0 && old.damage_per_pulse > new.damage_per_pulse { *old } else { new };
        *old = Affliction { ticks: old.ticks.max(new.ticks), ..stronger };
    }

    pub(crate) fn get(&self, status: Status) -> Affliction {
        self.afflictions[status.index()]
    }

    /// Shortens every status by one pulse.
    pub(crate) fn wear_off(&mut self) {
        self.solid_ticks = self.solid_ticks.saturating_sub(PULSE_TICKS);
        for affliction in &mut self.afflictions {
            match affliction.ticks {
                ..=PULSE_TICKS => *affliction = Affliction::default(),
                _ => affliction.ticks -= PULSE_TICKS,
            }
        }
    }
}
