//! What a card does for the poker hand, as a player who knows the odds would judge it. A hand's worth is the number of
//! relic tiers that it wins.

use arrayvec::ArrayVec;

use crate::content::{Gauge, HAND_SIZE, Hand, HandRules, Perk, PokerCard, Suit, TICKS_PER_SECOND};
use crate::sim::{Card, Sight};

/// A bot expects a card about this often, and doesn't play for a hand that the clock would cut short.
const TICKS_A_CARD: u32 = 14 * TICKS_PER_SECOND;
/// How many of each later offer's three cards a bot expects to choose among for its hand: two if it also wants
/// upgrades, and all if it plays only for the hand.
const FREE_CHOICES: i32 = 2;
const ALL_CHOICES: i32 = 3;
/// With a relic that pays for spades, each is worth this share of a tier.
const SPADE_TIERS: f32 = 0.15;

type Cards = ArrayVec<PokerCard, HAND_SIZE>;

fn with_card(cards: &[PokerCard], another: PokerCard) -> Cards {
    cards.iter().copied().chain([another]).collect()
}

/// Returns the tiers that the cards can be expected to win, if each later one is the best of `choices`.
fn expected_tiers(cards: &[PokerCard], choices: i32, rules: &HandRules) -> f32 {
    if let Some(hand) = Hand::of(cards.iter().copied()).filter(|_| cards.len() == HAND_SIZE) {
        let payout = rules.payout_of(hand);
        return f32::from(payout.tiers + u8::from(payout.adds_a_mythic));
    }
    // Suits hardly matter, so one card stands for all that are left of its value.
    let undealt: ArrayVec<_, { PokerCard::COUNT }> =
        PokerCard::all().filter(|card| !cards.contains(card)).collect();
    let mut outcomes: ArrayVec<(f32, f32), HAND_SIZE> = undealt
        .chunk_by(|a, b| a.value() == b.value())
        .map(|alike| {
            (
                expected_tiers(&with_card(cards, alike[0]), choices, rules),
                alike.len() as f32 / undealt.len() as f32,
            )
        })
        .collect();
    outcomes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    // Each outcome is `(tiers, odds)`, worst first. It is the best on offer if no choice is better and not all are
    // worse.
    let odds_for_every_choice = |odds: f32| (0..choices).fold(1.0, |product, _| product * odds);
    let mut odds_of_less = 0.0;
    let mut expected = 0.0;
    for (tiers, odds) in outcomes {
        expected +=
            tiers * (odds_for_every_choice(odds_of_less + odds) - odds_for_every_choice(odds_of_less));
        odds_of_less += odds;
    }
    expected
}

fn tiers_after(card: Card, choices: i32, sight: Sight) -> Option<f32> {
    let poker = sight.poker();
    Some(expected_tiers(&with_card(&poker.held, poker.poker_card_of(card)?), choices, sight.hand_rules()?))
}

/// Returns the tiers to expect from taking the card, if every later card is also picked only for the hand.
pub fn tiers_if_always_trying(card: Card, sight: Sight) -> f32 {
    tiers_after(card, ALL_CHOICES, sight).unwrap_or(0.0)
}

/// Returns how many tiers taking the card adds to what the hand can be expected to win, or takes from it.
pub fn gain(card: Card, sight: Sight) -> f32 {
    let poker = sight.poker();
    let Some((rules, after)) = sight.hand_rules().zip(tiers_after(card, FREE_CHOICES, sight)) else {
        return 0.0;
    };
    let cards_to_go = (HAND_SIZE - poker.held.len()) as u32;
    let is_in_time = sight.ticks_left().is_none_or(|ticks| ticks > cards_to_go * TICKS_A_CARD);
    let is_worth_weighing = is_in_time && !poker.held.is_empty();
    let gain = if is_worth_weighing { after - expected_tiers(&poker.held, FREE_CHOICES, rules) } else { 0.0 };
    let relics = sight.build().relics.iter().map(|held| held.id).chain(poker.stake);
    let wants_spades = relics.into_iter().any(|id| matches!(id.main_perk(), Perk::Per(Gauge::Spades, _)));
    let is_a_spade = poker.poker_card_of(card).is_some_and(|borne| borne.suit() == Suit::Spades);
    gain + SPADE_TIERS * f32::from(wants_spades && is_a_spade)
}
