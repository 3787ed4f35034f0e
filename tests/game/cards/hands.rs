//! Which hand five cards make, how they are dealt, and what a hand wins.

use std::collections::BTreeSet;

use roguecraft::bots::{Crew, Picks, Skill};
use roguecraft::content::Hand::{self, *};
use roguecraft::content::{ExpeditionId, HAND_SIZE, PokerCard, Rarity, RelicId, TOP_TIER};
use roguecraft::lab::play;
use roguecraft::sim::{Partner, Plan, PlayerId};

use crate::support::*;

fn every_set_of(count: usize) -> impl Iterator<Item = Vec<PokerCard>> {
    let masks = (0_u32..1 << PokerCard::COUNT).filter(move |mask| mask.count_ones() as usize == count);
    masks.map(|mask| {
        (0..).zip(PokerCard::all()).filter(|(bit, _)| mask >> bit & 1 == 1).map(|(_, card)| card).collect()
    })
}

/// Names a hand in another way than the game does: by how many of its ten pairs of cards have one value.
fn by_matching_pairs(cards: &[PokerCard]) -> Hand {
    let pairs = (0..cards.len()).flat_map(|one| (0..one).map(move |other| (cards[one], cards[other])));
    let is_flush = pairs.clone().all(|(one, other)| one.suit() == other.suit());
    match pairs.filter(|(one, other)| one.letter() == other.letter()).count() {
        0 if is_flush => RoyalFlush,
        0 => Straight,
        1 => Pair,
        2 => TwoPair,
        3 => ThreeOfAKind,
        4 => FullHouse,
        6 => FourOfAKind,
        other => unreachable!("{other} pairs"),
    }
}

#[test]
fn each_of_the_15_504_sets_of_five_makes_its_hand_and_a_better_hand_is_a_rarer_one() {
    let mut counts = [0; Hand::COUNT];
    for cards in every_set_of(HAND_SIZE) {
        let hand = by_matching_pairs(&cards);
        assert_eq!(Hand::of(cards.iter().copied()), Some(hand), "{cards:?}");
        counts[hand.index()] += 1;
    }
    assert_eq!(counts, [7_680, 4_320, 1_920, 1_020, 480, 80, 4]);
    assert_eq!(counts.iter().sum::<u32>(), 15_504);
}

#[test]
fn another_card_never_makes_a_hand_worse() {
    let strength = |cards: &[PokerCard]| Hand::of(cards.iter().copied()).map_or(0, Hand::strength);
    for cards in (1..=HAND_SIZE).flat_map(every_set_of) {
        assert!(strength(&cards[1..]) <= strength(&cards), "{cards:?}");
    }
}

#[test]
fn each_hand_wins_its_tiers_of_the_stake_and_only_the_best_two_a_mythic() {
    let hands = [
        ("10S 10H JS QS KD", Pair, 0),
        ("10S 10H JS JD KD", TwoPair, 1),
        ("10S 10H 10C QS KD", ThreeOfAKind, 2),
        ("10S AH JS QS KD", Straight, 3),
        ("10S 10H 10C KS KD", FullHouse, 3),
        ("10S 10H 10C 10D KD", FourOfAKind, 3),
        ("10H AH JH QH KH", RoyalFlush, 3),
    ];
    let mut last_score = 0;
    for (cards, kind, tiers) in hands {
        let mut world = armed(WeaponId::Cannon);
        world.stage().poker().stake = Some(RelicId::Lasso);
        let played = play_hand(&mut world, cards);
        assert_eq!((played.kind, played.tiers, world.build().tier_of(RelicId::Lasso)), (kind, tiers, tiers));
        let mythics = world.build().relics.iter().filter(|held| held.id.rarity == Rarity::Mythic).count();
        assert_eq!(mythics, usize::from(matches!(kind, FourOfAKind | RoyalFlush)), "{kind:?}");
        assert!(world.tally().score > 0 && world.tally().score >= last_score, "{kind:?}");
        last_score = world.tally().score;
        assert!(world.player().poker().held.is_empty());
    }
}

#[test]
fn every_stake_comes_once_before_any_comes_again_and_with_none_left_a_hand_still_scores() {
    let mut world = armed(WeaponId::Cannon);
    let hands = world.rules().hands.unwrap();
    let stakes = &hands.stakes[..hands.open_stakes];
    let first_round: BTreeSet<_> =
        stakes.iter().map(|_| play_hand(&mut world, "10S 10H 10C QS KD").stake.unwrap().id()).collect();
    assert_eq!(first_round.len(), stakes.len());
    for _ in stakes {
        assert_eq!(play_hand(&mut world, "10S AH JS QS KD").tiers, TOP_TIER - 2);
    }
    let last = play_hand(&mut world, "10S AH JS QS KD");
    assert_eq!((last.relic(), last.tiers, last.score > 0), (None, 0, true));
}

#[test]
fn no_card_is_ever_both_held_and_dealt_or_dealt_twice_and_only_a_taken_one_joins_the_hand() {
    for_each_seed(12, 100, |seed| {
        let mut world = World::new(campaign(seed, FIRST));
        world.stage().progress().xp = 2e4;
        world.stage().progress().rerolls = 9;
        world.stage().progress().banishes = 3;
        world.step(Input::IDLE);
        let mut random = roguecraft::base::Random::new(seed, 0);
        while let Some(offer) = offer(&world) {
            let poker = world.player().poker();
            let held = poker.held.clone();
            let borne: Vec<_> = offer.cards().map(|card| poker.poker_card_of(card).unwrap()).collect();
            let distinct: BTreeSet<_> = held.iter().chain(&borne).map(PokerCard::to_string).collect();
            assert_eq!(distinct.len(), held.len() + borne.len());
            let input =
                random.pick(&[Input::Pick(0), Input::Pick(0), Input::Reroll, Input::Banish(0), Input::Skip]);
            world.step(input);
            let poker = world.player().poker();
            let taken = (input == Input::Pick(0)).then_some(borne[0]);
            let wanted: Vec<_> = held.into_iter().chain(taken).collect();
            assert_eq!(poker.held, if wanted.len() == HAND_SIZE { Vec::new() } else { wanted });
            if input == Input::Banish(0) {
                assert!(
                    offer
                        .cards()
                        .zip(borne)
                        .skip(1)
                        .all(|(card, was)| poker.poker_card_of(card) == Some(was))
                );
            }
        }
        assert!(!world.tally().hands.is_empty());
    });
}

#[test]
fn hands_are_played_by_each_of_two_ships_and_on_an_expedition_but_not_under_released_rules() {
    let pair = Plan { partner: Some(Partner::bot(ShipId::King)), ..Plan::new(1, FIRST, ShipId::Ace) };
    let world = play(pair.setup(), Skill::Skilled);
    for id in [PlayerId::FIRST, PlayerId::SECOND] {
        assert!(world.tally().hands.iter().any(|hand| hand.player == id));
    }
    let expedition = Plan::new(1, ExpeditionId::Expedition, ShipId::Ace);
    assert!(!play(expedition.setup(), Skill::Novice).tally().hands.is_empty());
    let released = Plan::new(1, FIRST, ShipId::Ace).under(Rules::with_id(3).unwrap());
    let world = play(released.setup(), Skill::Skilled);
    assert!(world.tally().hands.is_empty() && world.tally().level_up_ticks.len() > HAND_SIZE);
}

#[test]
fn a_bot_that_plays_for_the_hand_wins_more_tiers_than_one_that_weighs_it_and_that_more_than_one_that_is_blind()
 {
    let tiers = |picks| {
        let of_seed = |seed| {
            let mut world = World::new(campaign(seed, FIRST));
            world.stage().progress().xp = 2e4;
            world.step(Input::IDLE);
            let mut crew = Crew::new(Skill::Skilled, seed).picking(Some(picks));
            while world.prompt().is_some() {
                world.step(crew.next_inputs(&world, false).unwrap());
            }
            world.tally().hands.iter().map(|hand| u32::from(hand.tiers)).sum::<u32>()
        };
        (0..40).map(of_seed).sum::<u32>()
    };
    let [hands, considered, upgrades] = [Picks::Hands, Picks::Considered, Picks::Upgrades].map(tiers);
    assert!(hands > considered && considered > upgrades * 5 / 4, "{hands}, {considered}, {upgrades}");
}
