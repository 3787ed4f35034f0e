//! What a checkpoint keeps of an expedition, and resuming from it.

use super::{Altar, Expedition, SectorPhase};
use crate::content::{Goal, SectorId, Table};
use crate::sim::combat::Combat;
use crate::sim::{ExpeditionCheckpoint, Player};

/// How far a sector has got, in a form that every release can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SectorProgress {
    Fight,
    /// It is cleared, and its reward is still to be chosen.
    Reward,
    Gates,
}

impl Table for SectorProgress {
    const ALL: &'static [SectorProgress] =
        &[SectorProgress::Fight, SectorProgress::Reward, SectorProgress::Gates];

    fn id(self) -> &'static str {
        ["fight", "reward", "gates"][self as usize]
    }
}

impl Expedition {
    pub fn progress(&self, player: &Player) -> SectorProgress {
        match self.phase {
            SectorPhase::Warp => SectorProgress::Fight,
            SectorPhase::Fight if !self.fight.is_ambush => SectorProgress::Fight,
            _ if self.fight.prize.is_some() || player.is_owed_a_reward() => SectorProgress::Reward,
            _ => SectorProgress::Gates,
        }
    }

    /// The shop or shrine that the ship is in. It is `None` during an ambush there, and while a reward is owed.
    pub fn shop_or_shrine(&self, player: &Player) -> Option<SectorId> {
        let is_at_peace = self.phase != SectorPhase::Fight && !player.is_owed_a_reward();
        (is_at_peace && self.is_in_a_shop_or_shrine()).then_some(self.sector())
    }

    pub(crate) fn resume(&mut self, saved: &ExpeditionCheckpoint, combat: &mut Combat) {
        self.zones_cleared = saved.zones_cleared;
        self.arrive_at(saved.zone, saved.at, saved.shop_or_shrine, combat);
        if let Some((shrine, uses)) = saved.altar.filter(|_| self.sector().goal == Goal::Shrine) {
            let Combat { players, field, cx, .. } = combat;
            self.raise_altar(shrine, field, players, cx);
            self.altar = self.altar.map(|altar| Altar { uses, ..altar });
        }
        if saved.shop_or_shrine.is_some() || saved.progress == SectorProgress::Fight {
            return;
        }
        // The sector was already cleared, and counted.
        self.clear_field(combat);
        self.fight.prize = self.reward(combat.cx.rules).filter(|_| saved.progress == SectorProgress::Reward);
        self.fight.was_won = true;
        let is_last = self.is_in_last_zone() && self.sector() == SectorId::Boss;
        self.begin(if is_last { SectorPhase::Complete } else { SectorPhase::Lull }, &mut combat.cx);
    }
}
