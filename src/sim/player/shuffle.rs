//! The Shuffle, a shrine that swaps each fusion, weapon and relic for one that the ship didn't hold. Any that has no
//! possible replacement is kept.

use arrayvec::ArrayVec;

use super::{Build, Card, HeldRelic, HeldWeapon, Item, Player, Prompt};
use crate::content::{FusionId, Quirk, RelicId, Set, WeaponId};
use crate::sim::context::Context;

impl Player {
    /// The new weapons are shown as a chest's prizes are.
    pub(crate) fn shuffle_build(&mut self, cx: &mut Context) {
        let weapons: Set<WeaponId> = self.build.weapons.iter().map(|held| held.id).collect();
        let relics: ArrayVec<RelicId, { RelicId::COUNT }> =
            self.build.relics.iter().map(|held| held.id).collect();
        let (barred_weapons, barred_relics) = match cx.rules.has_quirk(Quirk::ShuffleDealsBack) {
            true => (Set::default(), &[][..]),
            false => (weapons, &relics[..]),
        };
        let swaps_fusions = !cx.rules.has_quirk(Quirk::ShuffleKeepsFusions);
        // Fusions go first, as each needs two particular weapons to be free.
        if swaps_fusions {
            self.build.swap_fusions(barred_weapons, cx);
        }
        self.build.swap_unfused_weapons(barred_weapons, cx);
        self.build.swap_relics(barred_relics, cx);
        self.build.refresh();

        let mut dealt = self.build.slotted_weapons().filter(|held| swaps_fusions || held.fusion.is_none());
        let shown = std::array::from_fn(|_| dealt.next().map(|held| (card_of(held), held.level)));
        drop(dealt);
        self.prompt = shown[0].map(|_| Prompt::Chest(shown));
        if !cx.rules.has_quirk(Quirk::ShuffleWithoutGifts) {
            self.apply_gained_perks_except(&relics, cx);
        }
    }

    /// Applies each new relic's `Trigger::Gained` perk once for each tier, as if the tiers had been picked.
    fn apply_gained_perks_except(&mut self, kept: &[RelicId], cx: &mut Context) {
        for place in 0..self.build.relics.len() {
            let HeldRelic { id, tier, .. } = self.build.relics[place];
            if !kept.contains(&id) {
                for _ in 0..tier {
                    self.apply_gained_perk(id, cx);
                }
            }
        }
    }
}

fn card_of(held: &HeldWeapon) -> Card {
    match held.fusion {
        Some(fusion) => Card::Fuse(fusion),
        None if held.evolved => Card::Evolve(held.id),
        None => Card::Level(Item::Weapon(held.id)),
    }
}

impl Build {
    fn can_be_dealt(&self, weapon: WeaponId, barred: Set<WeaponId>) -> bool {
        !barred.has(weapon) && self.weapon(weapon).is_none()
    }

    fn swap_fusions(&mut self, barred: Set<WeaponId>, cx: &mut Context) {
        let held: ArrayVec<FusionId, { FusionId::COUNT }> = self.fusions().collect();
        for old in held {
            let is_free = |fusion: &FusionId| fusion.weapons.iter().all(|&id| self.can_be_dealt(id, barred));
            let others = self.open_fusions.iter().copied().filter(is_free);
            let Some(new) = cx.random.offers.weighted(others.map(|fusion| (fusion, 1.0))) else { continue };
            for slot in 0..self.weapons.len() {
                if let Some(half) = old.weapons.iter().position(|&id| id == self.weapons[slot].id) {
                    self.replace_weapon(slot, new.weapons[half], Some(new), cx);
                }
            }
        }
    }

    fn swap_unfused_weapons(&mut self, barred: Set<WeaponId>, cx: &mut Context) {
        for slot in 0..self.weapons.len() {
            let others = cx.rules.all_weapons().filter(|&id| self.can_be_dealt(id, barred));
            if self.weapons[slot].fusion.is_none()
                && let Some(id) = cx.random.offers.weighted(others.map(|id| (id, 1.0)))
            {
                self.replace_weapon(slot, id, None, cx);
            }
        }
    }

    /// The new weapon keeps the old one's level and evolution. If the old one had a modifier, it gets a different
    /// one.
    fn replace_weapon(&mut self, slot: usize, id: WeaponId, fusion: Option<FusionId>, cx: &mut Context) {
        let HeldWeapon { level, evolved, modifier, .. } = self.weapons[slot];
        // A form does nothing in a fusion, so a fused weapon takes its first form and the player isn't asked.
        let form = fusion.and_then(|_| self.forms_of(id).next());
        let new = HeldWeapon { id, level, evolved, form, fusion, charge: 1.0, ..HeldWeapon::default() };
        let suits = |&other: &_| modifier.is_some_and(|old| old != other) && self.can_modify(&new, other);
        let others = cx.rules.all_mods().filter(suits);
        let modifier = cx.random.offers.weighted(others.map(|other| (other, 1.0)));
        self.weapons[slot] = HeldWeapon { modifier, ..new };
    }

    fn swap_relics(&mut self, barred: &[RelicId], cx: &mut Context) {
        for place in 0..self.relics.len() {
            let old = self.relics[place];
            let is_new = |id: RelicId| self.tier_of(id) == 0 && !barred.contains(&id);
            let fits = |&id: &RelicId| id.rarity == old.id.rarity && is_new(id) && self.can_use(id);
            let others = cx.rules.all_relics().filter(fits);
            if let Some(id) = cx.random.offers.weighted(others.map(|id| (id, 1.0))) {
                self.lose_relic(old.id);
                self.relics.insert(place, HeldRelic { cursed: old.cursed, ..HeldRelic::new(id, old.tier) });
            }
        }
    }
}
