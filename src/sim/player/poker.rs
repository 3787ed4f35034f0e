//! The poker hand that a player's cards build, and the relic that it is played for.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::offers::{LAST_RESORT, OFFER_SIZE};
use super::{Card, Offer, Player};
use crate::content::{HAND_SIZE, Hand, PokerCard, Rarity, RelicId, Suit, TOP_TIER};
use crate::sim::context::Context;
use crate::sim::{Event, PlayerId};

#[derive(Debug, SerBin, DeBin)]
pub struct Poker {
    /// The cards that have been taken toward the next hand.
    pub held: Vec<PokerCard>,
    /// The relic that the next hand is played for. It is drawn with the hand's first deal.
    pub stake: Option<RelicId>,
    /// How many spades have been taken in the whole battle.
    pub spades: u16,
    /// The cards on offer, each with the poker card that it shows in its corner.
    dealt: Vec<(Card, PokerCard)>,
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct PlayedHand {
    pub tick: u32,
    pub player: PlayerId,
    pub cards: [PokerCard; HAND_SIZE],
    pub kind: Hand,
    pub stake: Option<RelicId>,
    /// How many tiers of the `stake`, the relic that it was played for, the hand won.
    pub tiers: u8,
    /// The mythic relic that the best hands win as well.
    pub mythic: Option<RelicId>,
    pub score: u32,
}

impl PlayedHand {
    /// The stake, if any of it was won.
    pub fn relic(&self) -> Option<RelicId> {
        self.stake.filter(|_| self.tiers > 0)
    }
}

impl Poker {
    pub(super) fn new(kept: &[PokerCard]) -> Poker {
        let mut held = Vec::with_capacity(HAND_SIZE);
        held.extend(kept);
        Poker { held, stake: None, spades: 0, dealt: Vec::with_capacity(OFFER_SIZE) }
    }

    /// The poker card that an offered card shows.
    pub fn poker_card_of(&self, card: Card) -> Option<PokerCard> {
        self.dealt.iter().find(|dealt| dealt.0 == card).map(|dealt| dealt.1)
    }

    /// The hand that the held cards make already.
    pub fn made(&self) -> Option<Hand> {
        Hand::of(self.held.iter().copied())
    }

    /// The better hand that taking the card would make, if it would make one.
    pub fn improved_by(&self, card: Card) -> Option<Hand> {
        let with_it = self.held.iter().copied().chain(self.poker_card_of(card));
        Hand::of(with_it).filter(|&hand| Some(hand) != self.made())
    }

    /// Puts the offer's poker cards back in the deck.
    pub(super) fn gather(&mut self) {
        self.dealt.clear();
    }
}

impl Player {
    pub fn poker(&self) -> &Poker {
        &self.poker
    }

    /// Gives each card of the offer a poker card from the deck of twenty. A card that was on offer already keeps its
    /// own.
    pub(super) fn deal_poker_cards(&mut self, offer: Offer, cx: &mut Context) {
        let Some(rules) = &cx.rules.hands else { return };
        if self.poker.stake.is_none() {
            self.poker.stake = self.draw_prize_relic(rules.stakes_in_play().iter().copied(), cx);
        }
        let Poker { held, dealt, .. } = &mut self.poker;
        dealt.retain(|&(card, _)| offer.has(card));
        for card in offer.cards() {
            if dealt.iter().all(|other| other.0 != card) {
                let is_in_the_deck =
                    |one: &PokerCard| !held.contains(one) && dealt.iter().all(|other| other.1 != *one);
                let deck: ArrayVec<_, { PokerCard::COUNT }> =
                    PokerCard::all().filter(is_in_the_deck).collect();
                dealt.push((card, cx.random.hands.pick(&deck)));
            }
        }
    }

    /// Draws a relic that the build can use. One that is held comes only when no other is left.
    fn draw_prize_relic(&self, relics: impl Iterator<Item = RelicId>, cx: &mut Context) -> Option<RelicId> {
        let usable = relics.map(|id| cx.rules.edition(id)).filter(|&id| self.build.can_use(id));
        let freshness = |id| if self.build.tier_of(id) == 0 { 1.0 } else { LAST_RESORT };
        cx.random.hands.weighted(usable.map(|id| (id, freshness(id))))
    }

    /// Adds the card's poker card to the hand, and plays the hand if that fills it.
    pub(super) fn add_to_hand(&mut self, card: Card, cx: &mut Context) {
        let Some(taken) = self.poker.poker_card_of(card) else { return };
        self.poker.dealt.retain(|dealt| dealt.0 != card);
        self.poker.held.push(taken);
        self.poker.spades = self.poker.spades.saturating_add((taken.suit() == Suit::Spades).into());
        if let Ok(cards) = self.poker.held.as_slice().try_into() {
            self.play_hand(cards, cx);
        }
    }

    fn play_hand(&mut self, cards: [PokerCard; HAND_SIZE], cx: &mut Context) {
        let rules = cx.rules;
        let Some((kind, hands)) = self.poker.made().zip(rules.hands.as_ref()) else { return };
        let payout = hands.payout_of(kind);
        self.poker.held.clear();
        let stake = self.poker.stake.take();
        let tiers = stake.map_or(0, |id| payout.tiers.min(TOP_TIER - self.build.tier_of(id)));
        let mythics = rules.all_relics().filter(|id| payout.adds_a_mythic && id.rarity == Rarity::Mythic);
        let mythic = self.draw_prize_relic(mythics, cx);
        for id in std::iter::repeat_n(stake, tiers.into()).chain([mythic]).flatten() {
            self.take_card(Card::Relic(id), cx);
        }
        let score = self.add_to_score(payout.score, cx);
        let played = PlayedHand { tick: cx.tick, player: self.id, cards, kind, stake, tiers, mythic, score };
        cx.tally.hands.push(played);
        cx.emit_for(self.id, Event::HandPlayed);
    }
}
