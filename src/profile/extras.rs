//! The extras of a deal of cards: poker hands, and the buttons to reroll, skip and banish. A first battle has none of
//! them, and each later battle introduces one.

use super::Profile;
use crate::content::{BuildingId, Perk, Stat, Table};
use crate::sim::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Hands,
    Reroll,
    Skip,
    Banish,
}

impl Table for Extra {
    /// The extras are introduced in this order.
    const ALL: &'static [Extra] = &[Extra::Hands, Extra::Reroll, Extra::Skip, Extra::Banish];

    fn id(self) -> &'static str {
        ["hands", "reroll", "skip", "banish"][self as usize]
    }
}

impl Profile {
    /// The extra that is new in the next battle.
    pub fn arriving_extra(&self) -> Option<Extra> {
        Extra::all().find(|&extra| !self.introduced.has(extra)).filter(|_| !self.is_new())
    }

    pub fn has(&self, extra: Extra) -> bool {
        self.introduced.has(extra) || self.arriving_extra() == Some(extra) || self.has_built(extra)
    }

    /// Whether a building gives rerolls or banishes. What was paid for must work at once, without waiting to be
    /// introduced.
    fn has_built(&self, extra: Extra) -> bool {
        let gives_it = |perk: Perk| {
            let stat = perk.modifier().map(|modifier| modifier.stat);
            matches!(
                (extra, stat),
                (Extra::Reroll, Some(Stat::Rerolls)) | (Extra::Banish, Some(Stat::Banishes))
            )
        };
        BuildingId::all().any(|building| building.perks_at(self.level_of(building)).any(gives_it))
    }

    /// Counts the arriving extra as known, if the battle went far enough to show it at work.
    pub(super) fn note_introduction(&mut self, world: &World) {
        let tally = world.tally();
        let was_shown = |&extra: &Extra| match extra {
            Extra::Hands => !tally.hands.is_empty(),
            _ => !tally.level_up_ticks.is_empty(),
        };
        let shown = self.arriving_extra().filter(was_shown);
        self.introduced.extend(shown);
    }
}
