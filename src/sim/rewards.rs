//! An expedition's rewards: how rare they are, and which three cards they offer.

use super::offers::CARDS;
use super::{Card, Item, Offer, World};
use crate::content::{ModId, Rarity, RelicId, Reward, Set, Stat, Table, Trigger, WeaponId};

/// After this many common draws in a row, the next is rare or better.
pub const DRY_SPELL: u8 = 4;
/// What each zone cleared adds to luck.
const LUCK_PER_ZONE: f32 = 0.15;
const LEGENDARY_TREASURE_ODDS: f32 = 0.35;
/// That the last card of a sector's reward is a weapon modifier instead, or for an epic one a greed relic.
const MOD_ODDS: f32 = 0.25;
const GREED_ODDS: f32 = 0.25;
/// A companion comes up among rare relics this many times as often as one of them.
const COMPANION_WEIGHT: f32 = 0.25;

/// Draws lean toward the relics held, so that tiers rise and one run differs from the next.
const HELD_WEIGHT: f32 = 6.0;
/// In the last zone, a relic that needs time to pay off is this much as likely.
const LATE_INVESTMENT_WEIGHT: f32 = 0.02;

impl World {
    /// It is offered as soon as no other prompt is due.
    pub(super) fn owe(&mut self, reward: Reward) {
        self.progress.rewards_owed.push(reward);
    }

    /// Luck multiplies the odds of every rarity above common.
    pub(super) fn draw_rarity(&mut self) -> Rarity {
        let depth = self.route.as_ref().map_or(0, |route| route.zones_cleared);
        let luck = self.use_stat(Stat::Luck) + LUCK_PER_ZONE * depth as f32;
        let forced = self.progress.dry_spell >= DRY_SPELL;
        let weight = |rarity: Rarity| match rarity {
            Rarity::Common => {
                if forced {
                    0.0
                } else {
                    rarity.odds
                }
            }
            _ => rarity.odds * (1.0 + luck),
        };
        let rarity = self
            .random
            .offers
            .weighted(Rarity::ladder().map(|rarity| (rarity, weight(rarity))))
            .unwrap_or_default();
        self.progress.dry_spell = if rarity == Rarity::Common { self.progress.dry_spell + 1 } else { 0 };
        self.tally.plain_draws[rarity as usize] += u32::from(luck == 0.0 && !forced);
        rarity
    }

    /// One that the build can use, as likely as its weight.
    pub(super) fn draw_relic(&mut self, weight: impl Fn(RelicId) -> f32) -> Option<RelicId> {
        let usable = RelicId::all().filter(|&id| self.build.can_use(id));
        let is_late = self.route.as_ref().is_some_and(|route| route.is_in_last_zone());
        let timeliness =
            |id: RelicId| if is_late && id.is_an_investment() { LATE_INVESTMENT_WEIGHT } else { 1.0 };
        let lean = |id: RelicId| if self.build.tier_of(id) > 0 { HELD_WEIGHT } else { 1.0 };
        self.random.offers.weighted(usable.map(|id| (id, weight(id) * timeliness(id) * lean(id))))
    }

    pub(super) fn present_reward(&mut self, reward: Reward) {
        let settled = match reward {
            Reward::AtLeast(least) => {
                Reward::Of(Rarity::ALL[(self.draw_rarity() as usize).max(least as usize)])
            }
            Reward::Treasure if self.random.offers.chance(LEGENDARY_TREASURE_ODDS) => {
                Reward::Of(Rarity::Legendary)
            }
            Reward::Treasure => Reward::Of(Rarity::Epic),
            settled => settled,
        };
        self.progress.reward = Some(settled);
        self.progress.reward_rerolls = self.use_stat(Stat::RewardRerolls) as u8;
        let mut offer = self.deal_reward(settled, Offer::default());
        if let Reward::AtLeast(least) = reward
            && let Some(other) = self.draw_other_card(least)
        {
            offer = offer.cards().take(CARDS - 1).chain([other]).collect();
        }
        self.present(offer);
    }

    fn draw_other_card(&mut self, least: Rarity) -> Option<Card> {
        match least {
            Rarity::Epic if self.random.offers.chance(GREED_ODDS) => {
                self.draw_relic(|id| f32::from(id.rarity == Rarity::Greed)).map(Card::Relic)
            }
            Rarity::Legendary => None,
            _ if self.random.offers.chance(MOD_ODDS) => self.draw_mod(|_| true),
            _ => None,
        }
    }

    /// The shunned cards come again only when there are too few others.
    pub(super) fn deal_reward(&mut self, reward: Reward, shunned: Offer) -> Offer {
        let mut offer = Offer::default();
        for _ in 0..CARDS {
            let freshness = |card: Card| match (offer.has(card), shunned.has(card)) {
                (true, _) => 0.0,
                (_, true) => 1e-3,
                _ => 1.0,
            };
            let card = if reward == Reward::Weapons {
                let open = WeaponId::all()
                    .map(Item::Weapon)
                    .filter(|&item| self.build.can_take(item))
                    .map(Card::Level);
                self.random.offers.weighted(open.map(|card| (card, freshness(card))))
            } else {
                self.draw_relic(|id| fit(id, reward) * freshness(Card::Relic(id))).map(Card::Relic)
            };
            card.into_iter().for_each(|card| offer.add(card));
        }
        offer
    }

    /// What is left of a reward once that card is taken, if a relic lets it stay.
    pub(super) fn cards_that_stay(&mut self, offer: Offer, taken: Card) -> Option<Offer> {
        let rest: Offer =
            offer.cards().filter(|&card| card != taken && matches!(card, Card::Relic(_))).collect();
        let stays =
            self.progress.reward.is_some() && rest.card(0).is_some() && self.trigger(Trigger::RewardTaken);
        self.progress.reward_rerolls = 0;
        stays.then_some(rest)
    }

    /// For a weapon that has none.
    pub(super) fn draw_mod(&mut self, allowed: impl Fn(ModId) -> bool + Copy) -> Option<Card> {
        let build = &self.build;
        let cards = build.weapons.iter().filter(|held| held.modifier.is_none()).flat_map(|held| {
            ModId::all()
                .filter(move |&id| allowed(id) && build.can_modify(held, id))
                .map(|id| (Card::Modify(held.id, id), 1.0))
        });
        self.random.offers.weighted(cards)
    }

    /// With no modifier that another weapon could share, it makes a new one.
    pub(super) fn copy_a_mod(&mut self) {
        let held: Set<ModId> = self.build.weapons.iter().filter_map(|held| held.modifier).collect();
        if let Some(Card::Modify(weapon, id)) =
            self.draw_mod(|id| held.has(id)).or_else(|| self.draw_mod(|_| true))
        {
            self.build.change_weapon(weapon, |held| held.modifier = Some(id));
        }
    }
}

/// How likely the relic is in that reward. Other rarities fill in once the right one has run out.
pub(super) fn fit(id: RelicId, reward: Reward) -> f32 {
    let adds_damage = || id.perks[0].modifier().is_some_and(|modifier| modifier.stat == Stat::Damage);
    match reward {
        Reward::Of(rarity) if id.rarity == rarity => 1.0,
        Reward::Of(Rarity::Rare) if id.rarity == Rarity::Companion => COMPANION_WEIGHT,
        Reward::Damage if adds_damage() && id.curse.is_empty() => 1.0,
        _ => id.rarity.odds * 1e-9,
    }
}
