//! The cards of a level-up.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use roguecraft::content::{MASTERY_LEVEL, PassiveId, ShipId, Table, WeaponId};
use roguecraft::sim::{Card, Input, Item, Offer, Prompt, Setup, World};

use crate::support::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Sets up an empty arena in which every item can be drawn.
pub fn open_setup(seed: u32, ship: ShipId) -> Setup {
    Setup::new(seed, QUIET, ship).drawing_from(Item::all().collect()).immortal()
}

/// Returns an empty arena whose ship holds these items, each at level 3.
pub fn holding(seed: u32, items: impl IntoIterator<Item = Item>) -> World {
    let loadout: Vec<_> = items.into_iter().map(|item| (item, MASTERY_LEVEL)).collect();
    World::new(open_setup(seed, ShipId::Ace).holding(&loadout))
}

fn offer(world: &World) -> Option<Offer> {
    if let Some(Prompt::Cards(offer)) = world.prompt() { Some(offer) } else { None }
}

/// Gives the ship one level, and returns the cards that it is offered.
pub fn level_up(world: &mut World) -> Option<Offer> {
    world.stage().progress().xp = 1e9;
    step_past_forms(world);
    world.stage().progress().xp = 0.0;
    offer(world)
}

/// Returns every card that may be offered. They are worked out here from what is held, and not by the code under test.
fn legal_cards(world: &World, banished: Option<Item>) -> Vec<Card> {
    let build = world.build();
    // Heart has one weapon slot fewer than the usual four, and one passive slot more. A fused pair takes one slot.
    let heart = usize::from(world.player().ship_id() == ShipId::Heart);
    let fused = build.weapons.iter().filter(|held| held.fusion.is_some()).count();
    let has_room = |item| match item {
        Item::Weapon(_) => build.weapons.len() - fused / 2 < 4 - heart,
        Item::Passive(_) => build.passives.len() < 4 + heart,
    };
    let open = |&item: &Item| match build.level_of(item) {
        0 => has_room(item),
        level => level < 3,
    };
    let levels =
        world.setup().players[0].unlocked.iter().copied().filter(open).filter(|&item| Some(item) != banished);
    let ready = build.weapons.iter().filter(|held| {
        !held.evolved && held.level == 3 && build.level_of(Item::Passive(held.id.partner)) == 3
    });
    let can_fuse = |id| build.weapon(id).is_some_and(|held| held.evolved && held.fusion.is_none());
    let fusions = FusionId::all().filter(|fusion| fusion.weapons.into_iter().all(can_fuse)).map(Card::Fuse);
    ready.map(|held| Card::Evolve(held.id)).chain(fusions).chain(levels.map(Card::Level)).collect()
}

fn check(offer: Offer, legal: &[Card]) {
    let cards: Vec<_> = offer.cards().collect();
    assert_eq!(cards.len(), legal.len().min(3), "{cards:?} of {legal:?}");
    for (place, card) in cards.iter().enumerate() {
        assert!(legal.contains(card) && !cards[..place].contains(card), "{cards:?}");
    }
    let evolutions = |cards: &[Card]| cards.iter().filter(|card| matches!(card, Card::Evolve(_))).count();
    assert_eq!(evolutions(&cards), evolutions(legal).min(3), "{cards:?}");
}

fn answers() -> impl Strategy<Value = Vec<Input>> {
    let answer = prop_oneof![
        12 => (0..4u8).prop_map(Input::Pick),
        1 => Just(Input::Skip),
        1 => Just(Input::Reroll),
        1 => (0..4u8).prop_map(Input::Banish),
    ];
    prop::collection::vec(answer, 80)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_offer_is_legal_and_an_empty_one_pays(
        seed: u32,
        ship in select(ShipId::ALL),
        unlocked in subsequence(Vec::from_iter(Item::all()), 0..=23),
        answers in answers(),
    ) {
        let mut world = World::new(open_setup(seed, ship).drawing_from(unlocked));
        let mut banished = None;
        for answer in answers {
            let credits = world.tally().credits;
            let Some(offer) = offer(&world).or_else(|| level_up(&mut world)) else {
                prop_assert!(legal_cards(&world, banished).is_empty() && world.tally().credits > credits);
                continue;
            };
            check(offer, &legal_cards(&world, banished));
            if let (Input::Banish(number), None) = (answer, banished)
                && let Some(Card::Level(item)) = offer.card(number)
            {
                banished = Some(item);
            }
            world.step(answer);
        }
    }

    #[test]
    fn the_partner_of_each_mastered_weapon_shows_within_three_level_ups(
        seed: u32,
        weapons in subsequence(WeaponId::ALL, 1..=4),
        ready in 0..3usize,
    ) {
        // Evolutions that the player keeps declining leave fewer cards for the partners.
        let partners = weapons.iter().map(|weapon| Item::Passive(weapon.partner));
        let mut world = holding(seed, weapons.iter().copied().map(Item::Weapon).chain(partners.clone().take(ready)));
        prop_assume!(world.build().ready_evolutions().count() < 3);
        let mut offers = Vec::new();
        for _ in 0..12 {
            offers.extend(level_up(&mut world));
            world.step(Input::Skip);
        }
        for partner in partners.filter(|&partner| world.build().level_of(partner) == 0) {
            for three in offers.windows(3) {
                prop_assert!(three.iter().flat_map(|offer| offer.cards()).any(|card| card.item() == Some(partner)));
            }
        }
    }

    #[test]
    fn the_one_reroll_shows_other_cards_but_keeps_a_ready_evolution(seed: u32, weapon in select(WeaponId::ALL)) {
        let mut world = holding(seed, [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        let first = level_up(&mut world).expect("cards");
        world.step(Input::Reroll);
        let second = offer(&world).expect("cards");
        let kept: Vec<_> = second.cards().filter(|&card| first.cards().any(|old| old == card)).collect();
        prop_assert_eq!(kept, [Card::Evolve(weapon)]);
        world.step(Input::Reroll);
        prop_assert_eq!(offer(&world), Some(second));
    }

    #[test]
    fn the_one_banish_replaces_its_card_and_leaves_the_others(seed: u32, number in 0..3u8) {
        let mut world = World::new(open_setup(seed, ShipId::Ace));
        let first = level_up(&mut world).expect("cards");
        world.step(Input::Banish(number));
        let second = offer(&world).expect("cards");
        for place in 0..3 {
            prop_assert_eq!(first.card(place) == second.card(place), place != number);
        }
        world.step(Input::Banish(number));
        prop_assert_eq!(offer(&world), Some(second));
    }
}

#[test]
fn draws_lean_toward_partners_and_reactions_yet_anything_can_come() {
    let mut cards = Vec::new();
    for seed in 0..1500 {
        let mut world = World::new(open_setup(seed, ShipId::Pair));
        cards.extend(level_up(&mut world).expect("cards").cards().filter_map(Card::item));
    }
    let seen = |item| cards.iter().filter(|&&card| card == item).count() as f32;
    assert!(seen(Item::Passive(WeaponId::Water.partner)) > seen(Item::Passive(PassiveId::Ballistics)) * 2.0);
    assert!(seen(Item::Weapon(WeaponId::Lightning)) > seen(Item::Weapon(WeaponId::Cannon)) * 1.5);
    // Some cards are drawn with no regard to the build, and only those can be Ballistics here. This is their share.
    let blind = seen(Item::Passive(PassiveId::Ballistics)) / cards.len() as f32 * Item::all().count() as f32;
    assert!((0.3..0.55).contains(&blind), "{blind}");
    assert!(Item::all().all(|item| seen(item) > 0.0));
}

#[test]
fn a_skip_pays_and_takes_nothing() {
    let mut world = World::new(open_setup(1, ShipId::Ace));
    level_up(&mut world);
    world.step(Input::Skip);
    assert_eq!((world.prompt(), world.tally().credits), (None, Rules::current().cards.skip_credits));
    assert_eq!(Item::all().map(|item| world.build().level_of(item)).sum::<u8>(), 1);
}

#[test]
fn an_evolution_card_evolves_the_weapon_and_the_partner_stays() {
    for weapon in WeaponId::all() {
        let partner = Item::Passive(weapon.partner);
        let mut world = holding(1, [Item::Weapon(weapon), partner]);
        assert_eq!(level_up(&mut world).and_then(|offer| offer.card(0)), Some(Card::Evolve(weapon)));
        world.step(Input::Pick(0));
        assert!(world.build().weapons[0].evolved && world.build().level_of(partner) == MASTERY_LEVEL);
    }
}

#[test]
fn heart_fills_three_weapon_slots_and_five_passive_slots_where_others_fill_four_of_each() {
    for (ship, slots) in [(ShipId::Ace, (4, 4)), (ShipId::Heart, (3, 5))] {
        let mut world = World::new(open_setup(1, ship));
        while level_up(&mut world).is_some() {
            world.step(Input::Pick(0));
        }
        assert_eq!((world.build().slotted_weapons().count(), world.build().passives.len()), slots);
    }
}

#[test]
fn offers_favour_the_ships_own_weapon_over_another_that_it_holds() {
    let [own, other] = [WeaponId::Cannon, WeaponId::Fire].map(Item::Weapon);
    let offers: Vec<_> = (0..400)
        .filter_map(|seed| {
            level_up(&mut World::new(open_setup(seed, ShipId::Ace).holding(&[(own, 1), (other, 1)])))
        })
        .collect();
    let [own, other] = [own, other].map(|item| {
        offers.iter().filter(|offer| offer.cards().any(|card| card == Card::Level(item))).count()
    });
    assert!(other > 0 && own * 2 > other * 3, "{own} and {other}");
}
