//! What thieves, altars and sectors do to a build.

use super::{Card, Item, Player};
use crate::content::{MASTERY_LEVEL, Quirk, Rules, SectorRuleId};
use crate::sim::Loot;
use crate::sim::context::Context;

impl Player {
    pub(crate) fn has_something_to_steal(&self) -> bool {
        self.ship.shields > 0 || self.ship.keys > 0 || self.build.passives.iter().any(|held| held.1 > 0)
    }

    /// Takes a shield, or else a key, or else a level of a passive.
    pub(crate) fn rob(&mut self, cx: &mut Context) -> Option<Loot> {
        if self.ship.shields > 0 {
            self.ship.shields -= 1;
            return Some(Loot::Shield);
        }
        if self.ship.keys > 0 {
            self.ship.keys -= 1;
            return Some(Loot::Key);
        }
        let held = self.build.passives.iter().map(|&held| (held, f32::from(held.1.min(1))));
        let (passive, level) = cx.random.combat.weighted(held)?;
        self.build.set_level(Item::Passive(passive), level - 1);
        Some(Loot::PassiveLevel(passive))
    }

    /// Gives a thief's loot back. Returns false for a passive's level if cards have since raised it to its top level.
    pub(crate) fn take_back(&mut self, loot: Loot, rules: &Rules) -> bool {
        let top_level = if rules.has_quirk(Quirk::NoForgedLevelReturned) {
            MASTERY_LEVEL
        } else {
            self.build.top_level()
        };
        match loot {
            Loot::Shield => self.add_shield(rules),
            Loot::Key => self.ship.keys = self.ship.keys.saturating_add(1),
            Loot::PassiveLevel(passive) => match self.build.level_of(Item::Passive(passive)) {
                level if level >= top_level => return false,
                level => self.build.set_level(Item::Passive(passive), level + 1),
            },
        }
        true
    }

    /// The thief got away, so a passive that has no level left frees its slot.
    pub(crate) fn write_off(&mut self, loot: Loot) {
        self.build.passives.retain(|&(passive, level)| level > 0 || loot != Loot::PassiveLevel(passive));
    }

    pub(crate) fn set_sector_rule(&mut self, rule: Option<SectorRuleId>) {
        self.build.sector_rule = rule;
        self.build.refresh();
    }

    /// Takes away the relic or the modifier that the card gave. For any other card it does nothing.
    pub(crate) fn forfeit(&mut self, card: Card) {
        match card {
            Card::Relic(id) => self.build.lose_relic(id),
            Card::Modify(weapon, _) => self.build.change_weapon(weapon, |held| held.modifier = None),
            Card::Level(_) | Card::Form(_) | Card::Evolve(_) | Card::Fuse(_) => {}
        }
    }

    pub(crate) fn lift_curses(&mut self) {
        for held in &mut self.build.relics {
            held.cursed = false;
        }
        self.build.refresh();
    }
}
