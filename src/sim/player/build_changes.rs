//! What thieves, altars and sectors do to a build.

use super::{Card, HeldRelic, HeldWeapon, Item, Player, Prompt};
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

    /// Whether it could be taken back: a card may have replaced a level in the meantime.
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

    /// Only a relic or a modifier can be lost.
    pub(crate) fn forfeit(&mut self, card: Card) {
        match card {
            Card::Relic(id) => self.build.lose_relic(id),
            Card::Modify(weapon, _) => self.build.change_weapon(weapon, |held| held.modifier = None),
            Card::Level(_) | Card::Form(_) | Card::Evolve(_) | Card::Fuse(_) => {}
        }
    }

    pub(crate) fn lift_curses(&mut self) {
        self.build.relics.iter_mut().for_each(|held| held.cursed = false);
        self.build.refresh();
    }

    /// Each thing but a fusion becomes another that is not held, if there is one. The new weapons are shown.
    pub(crate) fn shuffle_build(&mut self, cx: &mut Context) {
        let (build, rules, random) = (&mut self.build, cx.rules, &mut cx.random.offers);
        for slot in 0..build.weapons.len() {
            let old = build.weapons[slot];
            if old.fusion.is_some() {
                continue;
            }
            let others = rules.all_weapons().filter(|&id| build.weapon(id).is_none());
            let id = random.weighted(others.map(|id| (id, 1.0))).unwrap_or(old.id);
            let new = HeldWeapon {
                id,
                level: old.level,
                evolved: old.evolved,
                charge: 1.0,
                ..HeldWeapon::default()
            };
            let mods = rules
                .all_mods()
                .filter(|&id| old.modifier.is_some_and(|old| old != id) && build.can_modify(&new, id, rules));
            build.weapons[slot] = HeldWeapon { modifier: random.weighted(mods.map(|id| (id, 1.0))), ..new };
        }
        for place in 0..build.relics.len() {
            let old = build.relics[place];
            let others = rules
                .all_relics()
                .filter(|&id| id.rarity == old.id.rarity && build.tier_of(id) == 0 && build.can_use(id));
            if let Some(id) = random.weighted(others.map(|id| (id, 1.0))) {
                build.lose_relic(old.id);
                build.relics.insert(place, HeldRelic { cursed: old.cursed, ..HeldRelic::new(id, old.tier) });
            }
        }
        build.refresh();
        let card = |held: &HeldWeapon| {
            if held.evolved { Card::Evolve(held.id) } else { Card::Level(Item::Weapon(held.id)) }
        };
        let mut changed = build.weapons.iter().filter(|held| held.fusion.is_none());
        let shown = std::array::from_fn(|_| changed.next().map(|held| (card(held), held.level)));
        self.prompt = shown[0].map(|_| Prompt::Chest(shown));
    }
}
