//! What the Forge, a building, adds to a battle: weapon modifiers, and item levels past the third, which are
//! called forged.

use super::offers::OFFER_SIZE;
use super::{Build, Card, HeldWeapon, Item, Offer, Player};
use crate::content::{MASTERY_LEVEL, MOD_LEVEL, ModId, Perk, Rules, Stat};
use crate::sim::context::Context;

impl Build {
    pub fn top_level(&self) -> u8 {
        MASTERY_LEVEL + self.ship_stats()[Stat::ItemLevels] as u8
    }

    /// Returns whether the modifier would change the weapon, both now and once it has evolved.
    pub(crate) fn can_modify(&self, held: &HeldWeapon, id: ModId) -> bool {
        let twinned = self.ship_stats()[Stat::Twin] > 0.0;
        id.suits(held.attack())
            && id.suits(held.id.attack_as(held.form, MASTERY_LEVEL, true))
            && !(twinned && id.perks.contains(&Perk::boost(Stat::Twin, 1.0)))
    }

    /// Returns the modifiers that suit the weapon, and that no weapon has yet.
    pub fn mods_open_to(&self, held: &HeldWeapon, rules: &Rules) -> impl Iterator<Item = ModId> + Clone {
        let is_free = |id: ModId| self.weapons.iter().all(|other| other.modifier != Some(id));
        rules.all_mods().filter(move |&id| self.can_modify(held, id) && is_free(id))
    }

    /// Returns whether the card brings a held weapon closer to evolving, or fuses it.
    fn advances(&self, card: Card) -> bool {
        let mut waiting = self.weapons.iter().filter(|held| !held.evolved);
        let is_needed_by = |held: &HeldWeapon| {
            card.item() == Some(Item::Weapon(held.id)) || card.item() == Some(Item::Passive(held.id.partner))
        };
        matches!(card, Card::Fuse(_)) || waiting.any(is_needed_by)
    }
}

impl Player {
    /// Draws an item's forged level. The Forge has its own random stream, so that it shifts no other draw.
    pub(super) fn draw_forged(&self, dealt: Offer, cx: &mut Context) -> Option<Card> {
        let build = &self.build;
        let open = |&item: &Item| {
            (MASTERY_LEVEL..build.top_level()).contains(&build.level_of(item))
                && dealt.cards().all(|card| card.item() != Some(item))
        };
        let items = self.progress.deck.iter().copied().filter(open);
        let weight = |item| if let Item::Weapon(_) = item { 2.0 } else { 1.0 };
        cx.random.forge.weighted(items.map(|item| (Card::Level(item), weight(item))))
    }

    /// Fills the offer's empty places with forged levels. In a full offer one may replace a card, but never a card
    /// that leads to an evolution.
    pub(super) fn with_forged(&self, mut offer: Offer, cx: &mut Context) -> Offer {
        if offer.cards().count() == cx.rules.cards.offered
            && let Some(spare) = offer.cards().filter(|&card| !self.build.advances(card)).last()
            && let Some(forged) = self.draw_forged(offer, cx)
            && cx.random.forge.chance(cx.rules.cards.forged_odds)
        {
            return offer.cards().map(|card| if card == spare { forged } else { card }).collect();
        }
        while offer.cards().count() < cx.rules.cards.offered
            && let Some(forged) = self.draw_forged(offer, cx)
        {
            offer.add(forged);
        }
        offer
    }

    /// Deals the choice of a modifier, if a weapon has just reached the level for one.
    pub(super) fn deal_mods(&mut self, cx: &mut Context) -> Option<Offer> {
        let unlocked = self.build.ship_stats()[Stat::WeaponMods] > 0.0;
        let held = self
            .build
            .weapons
            .iter_mut()
            .find(|held| unlocked && held.level >= MOD_LEVEL && !held.mod_offered)?;
        held.mod_offered = true;
        let held = *held;
        let mut offer = Offer::default();
        let open = self.build.mods_open_to(&held, cx.rules);
        for _ in 0..OFFER_SIZE {
            let undealt = open
                .clone()
                .map(|id| Card::Modify(held.id, id))
                .filter(|&card| offer.cards().all(|dealt| dealt != card));
            if let Some(card) = cx.random.forge.weighted(undealt.map(|card| (card, 1.0))) {
                offer.add(card);
            }
        }
        offer.card(0).is_some().then_some(offer)
    }
}
