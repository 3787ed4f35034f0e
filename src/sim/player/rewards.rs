//! An expedition's rewards: how rare they are, and which three cards they offer.

use super::offers::OFFER_SIZE;
use super::{Card, Item, Offer, Player};
use crate::content::{ModId, Rarity, RelicId, Reward, Rules, Set, Stat, Table, Trigger};
use crate::sim::context::Context;

/// A relic that needs a boss has this weight just before one, and is offered at no other time.
const WEIGHT_BEFORE_A_BOSS: f32 = 4.0;

impl Player {
    /// Queues a reward, which is offered as soon as no other prompt is due.
    pub(crate) fn owe(&mut self, reward: Reward) {
        self.progress.rewards_owed.push(reward);
    }

    /// Counts a tick of fighting, and returns whether `ticks` have now passed without a card or a relic.
    pub(crate) fn count_tick_without_a_card(&mut self, ticks: u32) -> bool {
        self.progress.ticks_without_a_card = (self.progress.ticks_without_a_card + 1) % ticks;
        self.progress.ticks_without_a_card == 0
    }

    /// Whether a reward is on show or queued.
    pub(crate) fn is_owed_a_reward(&self) -> bool {
        self.progress.reward.is_some() || !self.progress.rewards_owed.is_empty()
    }

    /// Draws a rarity. Luck multiplies the odds of every one above common, and a long run of commons forces a
    /// better one.
    pub(crate) fn draw_rarity(&mut self, cx: &mut Context) -> Rarity {
        let luck = self.count_use(Stat::Luck, cx)
            + cx.rules.rewards.luck_per_zone * cx.conditions.zones_cleared as f32;
        let forced = self.progress.commons_in_a_row >= cx.rules.rewards.dry_spell;
        let weight = |rarity: Rarity| match rarity {
            Rarity::Common if forced => 0.0,
            Rarity::Common => rarity.odds,
            _ => rarity.odds * (1.0 + luck),
        };
        let choices = Rarity::ladder().map(|rarity| (rarity, weight(rarity)));
        let rarity = cx.random.offers.weighted(choices).unwrap_or_default();
        self.progress.commons_in_a_row =
            if rarity == Rarity::Common { self.progress.commons_in_a_row + 1 } else { 0 };
        cx.tally.unbiased_draws[rarity.index()] += u32::from(luck == 0.0 && !forced);
        rarity
    }

    /// Draws a relic to offer beside `others`, so that at most `most_money_relics` of them are about money.
    pub(crate) fn draw_relic_beside(
        &self,
        others: impl Iterator<Item = RelicId>,
        weight: impl Fn(RelicId) -> f32,
        cx: &mut Context,
    ) -> Option<RelicId> {
        let wants_money =
            others.filter(|id| id.is_about_money()).count() < cx.rules.rewards.most_money_relics;
        self.draw_relic(|id| if id.is_about_money() && !wants_money { 0.0 } else { weight(id) }, cx)
    }

    /// Draws a relic that the build can use. Each is as likely as its weight.
    pub(crate) fn draw_relic(&self, weight: impl Fn(RelicId) -> f32, cx: &mut Context) -> Option<RelicId> {
        let usable = cx.rules.all_relics().filter(|&id| self.build.can_use(id));
        let is_late = cx.conditions.is_last_zone;
        let timeliness = |id: RelicId| {
            if id.needs_a_boss() {
                f32::from(cx.conditions.is_boss_next) * WEIGHT_BEFORE_A_BOSS
            } else if is_late && id.is_an_investment() {
                cx.rules.rewards.late_investment_weight
            } else {
                1.0
            }
        };
        let held_weight =
            |id: RelicId| if self.build.tier_of(id) > 0 { cx.rules.rewards.held_weight } else { 1.0 };
        cx.random.offers.weighted(usable.map(|id| (id, weight(id) * timeliness(id) * held_weight(id))))
    }

    pub(super) fn present_reward(&mut self, reward: Reward, cx: &mut Context) {
        let settled = match reward {
            Reward::AtLeast(least) => {
                let rarity = self.draw_rarity(cx).index().max(least.index());
                Reward::Of(Rarity::ALL[rarity])
            }
            Reward::Treasure if cx.random.offers.chance(cx.rules.rewards.legendary_treasure_odds) => {
                Reward::Of(Rarity::Legendary)
            }
            Reward::Treasure => Reward::Of(Rarity::Epic),
            settled => settled,
        };
        self.progress.reward = Some(settled);
        self.progress.reward_rerolls = self.use_and_count_stat(Stat::RewardRerolls, cx) as u8;
        let mut offer = self.deal_reward(settled, Offer::default(), cx);
        if let Reward::AtLeast(least) = reward
            && let Some(other) = self.draw_greed_relic_or_mod(least, offer, cx)
        {
            offer = offer.cards().take(OFFER_SIZE - 1).chain([other]).collect();
        }
        self.present(offer, cx);
    }

    /// Now and then draws a greed relic, which has a curse, or a weapon modifier, to replace a reward's last card.
    fn draw_greed_relic_or_mod(&self, least: Rarity, offer: Offer, cx: &mut Context) -> Option<Card> {
        match least {
            Rarity::Epic if cx.random.offers.chance(cx.rules.rewards.greed_odds) => self
                .draw_relic_beside(offer.relics(), |id| f32::from(id.rarity == Rarity::Greed), cx)
                .map(Card::Relic),
            Rarity::Legendary => None,
            _ if cx.random.offers.chance(cx.rules.rewards.mod_odds) => self.draw_mod(|_| true, cx),
            _ => None,
        }
    }

    /// Deals a reward's cards. The `avoided` ones come again only when there are too few others.
    pub(super) fn deal_reward(&self, reward: Reward, avoided: Offer, cx: &mut Context) -> Offer {
        let rules = cx.rules;
        let mut offer = Offer::default();
        for _ in 0..OFFER_SIZE {
            let freshness = |card: Card| match (offer.has(card), avoided.has(card)) {
                (true, _) => 0.0,
                (_, true) => 1e-3,
                _ => 1.0,
            };
            let card = if reward == Reward::Weapons {
                let weapons = rules.all_weapons().map(Item::Weapon);
                let open = weapons.filter(|&item| self.build.can_take(item)).map(Card::Level);
                cx.random.offers.weighted(open.map(|card| (card, freshness(card))))
            } else {
                let weight = |id| reward_weight(id, reward, rules) * freshness(Card::Relic(id));
                self.draw_relic_beside(offer.relics(), weight, cx).map(Card::Relic)
            };
            if let Some(card) = card {
                offer.add(card);
            }
        }
        offer
    }

    /// Returns the relics that are left of a reward once `taken` is gone, if a relic lets the player choose again.
    pub(super) fn cards_that_stay(&mut self, offer: Offer, taken: Card, cx: &mut Context) -> Option<Offer> {
        let rest: Offer =
            offer.cards().filter(|&card| card != taken && matches!(card, Card::Relic(_))).collect();
        let stays = self.progress.reward.is_some()
            && rest.card(0).is_some()
            && self.trigger(Trigger::RewardTaken, cx);
        self.progress.reward_rerolls = 0;
        stays.then_some(rest)
    }

    /// Draws a modifier for a weapon that has none.
    pub(crate) fn draw_mod(&self, allowed: impl Fn(ModId) -> bool + Copy, cx: &mut Context) -> Option<Card> {
        let build = &self.build;
        let rules = cx.rules;
        let cards = build.weapons.iter().filter(|held| held.modifier.is_none()).flat_map(|held| {
            rules
                .all_mods()
                .filter(move |&id| allowed(id) && build.can_modify(held, id))
                .map(|id| (Card::Modify(held.id, id), 1.0))
        });
        cx.random.offers.weighted(cards)
    }

    /// Copies one weapon's modifier to another, or gives a new one if none suits. Returns whether a weapon
    /// took one.
    pub(super) fn copy_a_mod(&mut self, cx: &mut Context) -> bool {
        let held: Set<ModId> = self.build.weapons.iter().filter_map(|held| held.modifier).collect();
        let card = self.draw_mod(|id| held.has(id), cx).or_else(|| self.draw_mod(|_| true, cx));
        let Some(Card::Modify(weapon, id)) = card else { return false };
        self.build.change_weapon(weapon, |held| held.modifier = Some(id));
        true
    }
}

/// The relic's weight in a draw for that reward. A relic that doesn't suit it has a tiny weight, and so comes only
/// when none that suits it is left.
pub(crate) fn reward_weight(id: RelicId, reward: Reward, rules: &Rules) -> f32 {
    let adds_damage = || id.perks[0].modifier().is_some_and(|modifier| modifier.stat == Stat::Damage);
    match reward {
        Reward::Of(rarity) if id.rarity == rarity => 1.0,
        Reward::Of(Rarity::Rare) if id.rarity == Rarity::Companion => rules.rewards.companion_weight,
        Reward::Opener if rules.rewards.openers.contains(&id) => 1.0,
        Reward::Damage if adds_damage() && id.curse.is_empty() => 1.0,
        _ => id.rarity.odds * 1e-9,
    }
}
