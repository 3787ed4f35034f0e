//! Which cards a level-up offers, and what a chest holds.

use nanoserde::{DeBin, SerBin};

use super::{Build, Item, Player, Prompt};
use crate::base::Text;
use crate::content::{FormId, FusionId, MASTERY_LEVEL, ModId, Quirk, RelicId, Sprite, Table, WeaponId};
use crate::sim::context::Context;

pub(super) const OFFER_SIZE: usize = 3;
/// A choice with this weight is drawn only when there is no other.
pub(super) const LAST_RESORT: f32 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Card {
    /// The item's next level, which may be its first.
    Level(Item),
    Form(FormId),
    Evolve(WeaponId),
    Fuse(FusionId),
    Modify(WeaponId, ModId),
    /// The relic's next tier, which may be its first.
    Relic(RelicId),
}

impl Card {
    pub fn name(self) -> Text {
        match self {
            Card::Level(item) => item.name(),
            Card::Evolve(weapon) => weapon.evolution.name,
            Card::Form(form) => form.name,
            Card::Fuse(fusion) => fusion.name,
            Card::Modify(_, modifier) => modifier.name,
            Card::Relic(relic) => relic.name,
        }
    }

    /// The stored id of what the card gives.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Card::Level(Item::Weapon(weapon)) | Card::Evolve(weapon) => weapon.id(),
            Card::Level(Item::Passive(passive)) => passive.id(),
            Card::Form(form) => form.id(),
            Card::Fuse(fusion) => fusion.id(),
            Card::Modify(_, modifier) => modifier.id(),
            Card::Relic(relic) => relic.id(),
        }
    }

    pub fn art(self) -> &'static Sprite {
        match self {
            Card::Level(item) => item.art(),
            Card::Evolve(weapon) => &weapon.row().evolution.art,
            Card::Modify(_, modifier) => &modifier.row().art,
            Card::Form(form) => &form.weapon.row().art,
            Card::Fuse(fusion) => &fusion.row().art,
            Card::Relic(relic) => &relic.row().art,
        }
    }

    pub fn item(self) -> Option<Item> {
        match self {
            Card::Level(item) => Some(item),
            Card::Evolve(weapon) | Card::Modify(weapon, _) => Some(Item::Weapon(weapon)),
            Card::Form(form) => Some(Item::Weapon(form.weapon)),
            Card::Fuse(fusion) => Some(Item::Weapon(fusion.weapons[0])),
            Card::Relic(_) => None,
        }
    }
}

impl Build {
    /// The evolutions and fusions that are ready. They are in every offer, and come first in a chest.
    fn ready_cards(&self) -> impl Iterator<Item = Card> {
        self.ready_evolutions().map(Card::Evolve).chain(self.ready_fusions().map(Card::Fuse))
    }

    /// The level or tier that the card's item or relic has now.
    pub fn level_or_tier_of(&self, card: Card) -> u8 {
        match card {
            Card::Relic(id) => self.tier_of(id),
            _ => card.item().map_or(0, |item| self.level_of(item)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Offer {
    /// The slots are filled from the front.
    slots: [Option<Card>; OFFER_SIZE],
}

impl Offer {
    pub fn relics(self) -> impl Iterator<Item = RelicId> {
        self.cards().filter_map(|card| if let Card::Relic(id) = card { Some(id) } else { None })
    }

    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        self.slots.into_iter().flatten()
    }

    pub fn offers_forms(self) -> bool {
        matches!(self.card(0), Some(Card::Form(_)))
    }

    pub fn card(self, number: u8) -> Option<Card> {
        self.cards().nth(number.into())
    }

    pub(super) fn has(self, card: Card) -> bool {
        self.slots.contains(&Some(card))
    }

    fn holds(self, item: Item) -> bool {
        self.has(Card::Level(item))
    }

    /// Does nothing if the offer is full, or has the card.
    pub(super) fn add(&mut self, card: Card) {
        if let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none_or(|held| held == card)) {
            *slot = Some(card);
        }
    }
}

impl FromIterator<Card> for Offer {
    fn from_iter<Cards: IntoIterator<Item = Card>>(cards: Cards) -> Offer {
        let mut offer = Offer::default();
        for card in cards {
            offer.add(card);
        }
        offer
    }
}

/// How well the item suits the build. Some draws use this as the item's weight.
fn suitability(build: &Build, item: Item) -> f32 {
    let held = f32::from(build.level_of(item));
    let mut weapons = build.weapons.iter();
    match item {
        Item::Weapon(_) if held > 0.0 => 1.0,
        Item::Weapon(weapon) => {
            let partnered = build.level_of(Item::Passive(weapon.partner)) > 0;
            let reacts = weapons.any(|other| weapon.reaction_with(&other.id).is_some());
            let has_synergy = partnered || reacts || build.fusion_partner_of(weapon).is_some();
            0.4 + f32::from(has_synergy)
        }
        Item::Passive(passive) => {
            let awaited = weapons.any(|other| other.id.partner == passive && !other.evolved);
            if awaited { 1.0 } else { held.min(0.5) }
        }
    }
}

impl Player {
    fn is_available(&self, item: Item) -> bool {
        self.progress.deck.contains(&item) && self.build.can_take(item)
    }

    pub(super) fn deal_level_up(&mut self, cx: &mut Context) -> Offer {
        let mut offer = self.promised_cards(cx);
        if std::mem::take(&mut self.progress.shows_research)
            && let Some(card) = self.draw_researched(cx)
        {
            offer.add(card);
        }
        self.fill(&mut offer, Offer::default(), cx);
        for slot in 0..self.build.weapons.len() {
            let held = self.build.weapons[slot];
            let partner = Item::Passive(held.id.partner);
            let waits = held.level >= MASTERY_LEVEL && self.is_available(partner) && !offer.holds(partner);
            self.build.weapons[slot].partner_wait =
                if waits { held.partner_wait.saturating_add(1) } else { 0 };
        }
        self.with_forged(offer, cx)
    }

    /// The cards that must be offered: ready evolutions and fusions, and then the partner passives that weapons at
    /// `MASTERY_LEVEL` need in order to evolve and have waited too long for, longest wait first.
    fn promised_cards(&self, cx: &Context) -> Offer {
        let mut offer: Offer = self.build.ready_cards().take(cx.rules.cards.offered).collect();
        let longest = self.build.weapons.iter().map(|held| held.partner_wait).max().unwrap_or(0);
        // If more partners are awaited than fit in an offer, each counts as overdue one level-up sooner.
        let waiting = self.build.weapons.iter().filter(|held| held.partner_wait > 0).count();
        let crowded = offer.cards().count() + waiting > cx.rules.cards.offered;
        let shortest_overdue = cx.rules.cards.partner_within - 1 - u8::from(crowded);
        for wait in (shortest_overdue..=longest).rev() {
            let overdue = self.build.weapons.iter().filter(|held| held.partner_wait == wait);
            let partners = overdue.map(|held| Item::Passive(held.id.partner));
            for item in partners.filter(|&item| self.is_available(item)) {
                offer.add(Card::Level(item));
            }
        }
        offer.cards().take(cx.rules.cards.offered).collect()
    }

    fn draw_researched(&self, cx: &mut Context) -> Option<Card> {
        let is_new = |&item: &Item| self.build.level_of(item) == 0 && self.build.can_take(item);
        let items = self.progress.deck.iter().copied().filter(is_new);
        let researched = items.filter(|item| matches!(item, Item::Weapon(weapon) if !weapon.starter));
        cx.random.offers.weighted(researched.map(|item| (Card::Level(item), 1.0)))
    }

    /// Whether a reroll is left, and has anything else to show.
    pub fn can_reroll(&self) -> bool {
        let Some(Prompt::Cards(offer)) = self.prompt else { return false };
        if self.progress.reward.is_some() {
            return self.progress.reward_rerolls > 0;
        }
        self.progress.rerolls > 0
            && offer.cards().any(|card| matches!(card, Card::Level(_)))
            && self.progress.deck.iter().any(|&item| self.build.can_take(item) && !offer.holds(item))
    }

    /// A reroll shows the old cards again only when there are too few others.
    pub(super) fn deal_again(&self, old: Offer, cx: &mut Context) -> Offer {
        let mut offer: Offer = self.build.ready_cards().take(cx.rules.cards.offered).collect();
        self.fill(&mut offer, old, cx);
        self.fill(&mut offer, Offer::default(), cx);
        self.with_forged(offer, cx)
    }

    pub(super) fn replace_card(&self, old: Offer, number: u8, cx: &mut Context) -> Offer {
        let mut slots = old.slots;
        slots[usize::from(number)] = self.draw_card(old, old, cx).or_else(|| self.draw_forged(old, cx));
        slots.into_iter().flatten().collect()
    }

    fn fill(&self, offer: &mut Offer, avoided: Offer, cx: &mut Context) {
        while offer.cards().count() < cx.rules.cards.offered
            && let Some(card) = self.draw_card(*offer, avoided, cx)
        {
            offer.add(card);
        }
    }

    fn draw_card(&self, dealt: Offer, avoided: Offer, cx: &mut Context) -> Option<Card> {
        let build = &self.build;
        let random = &mut cx.random.offers;
        let open = |&item: &Item| build.can_take(item) && !dealt.holds(item) && !avoided.holds(item);
        let items = self.progress.deck.iter().copied().filter(open);
        // Some draws favour what suits the build, and most of all the ship's own weapon and its partner passive.
        let own_item_weight = |item| if build.is_own_item(item) { cx.rules.cards.own_lean } else { 1.0 };
        let suited_item = if random.chance(cx.rules.cards.lean_odds) {
            random
                .weighted(items.clone().map(|item| (item, suitability(build, item) * own_item_weight(item))))
        } else {
            None
        };
        suited_item.or_else(|| random.weighted(items.map(|item| (item, 1.0)))).map(Card::Level)
    }

    /// Draws a chest's prize. It avoids a weapon's level that would stop the battle to ask for a form, and it fills an
    /// empty slot only when nothing held can be upgraded. Its last resort is to raise an item past its third level,
    /// which the Forge allows.
    pub(super) fn draw_prize(&self, cx: &mut Context) -> Option<Card> {
        let build = &self.build;
        let random = &mut cx.random.offers;
        if let ready @ Some(_) = build.ready_cards().next() {
            return ready;
        }
        let items = self.progress.deck.iter().copied().filter(|&item| build.can_take(item));
        let weight_if_held = |item| {
            let would_stop = build.forms_on(Card::Level(item)).count() > 1;
            match would_stop && !cx.rules.has_quirk(Quirk::StopForEachPrompt) {
                true => LAST_RESORT,
                false => f32::from(build.level_of(item).min(1)),
            }
        };
        let held = random.weighted(items.clone().map(|item| (item, weight_if_held(item))));
        let item = held.or_else(|| random.weighted(items.map(|item| (item, 1.0))));
        item.map(Card::Level).or_else(|| self.draw_forged(Offer::default(), cx))
    }
}
