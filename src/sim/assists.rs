//! Help that a player can ask for at any moment of a battle. It comes as an `Input`, so a replay holds each change.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Assists {
    /// The ships take this percentage of the usual damage.
    damage_percent: u8,
    /// Warnings last this percentage of their usual time.
    warning_percent: u8,
}

impl Assists {
    pub const NONE: Assists = Assists { damage_percent: 100, warning_percent: 100 };
    /// The most help that the options offer.
    pub const ALL: Assists = Assists { damage_percent: 25, warning_percent: 200 };

    /// Returns `None` for more help than `ALL`, or less than `NONE`.
    pub fn from_percents([damage_percent, warning_percent]: [u8; 2]) -> Option<Assists> {
        let is_offered = (Assists::ALL.damage_percent..=100).contains(&damage_percent)
            && (100..=Assists::ALL.warning_percent).contains(&warning_percent);
        is_offered.then_some(Assists { damage_percent, warning_percent })
    }

    pub fn percents(self) -> [u8; 2] {
        [self.damage_percent, self.warning_percent]
    }

    pub(super) fn damage_factor(self) -> f32 {
        f32::from(self.damage_percent) / 100.0
    }

    pub fn warning_factor(self) -> f32 {
        f32::from(self.warning_percent) / 100.0
    }

    /// Whether the timers of warnings stand still in this tick. Such ticks are spread evenly.
    pub(super) fn holds_warnings(self, tick: u32) -> bool {
        let warning_ticks_by = |tick: u32| tick * 100 / u32::from(self.warning_percent);
        warning_ticks_by(tick) == warning_ticks_by(tick + 1)
    }
}
