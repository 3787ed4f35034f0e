//! What a deal shows, and what it keeps for a hold.

use roguecraft::content::{ModId, PassiveId, RelicId};
use roguecraft::lab::on_all_cores;
use roguecraft::profile::OptionId;
use roguecraft::sim::{Card, Plan};
use roguecraft::view::{Colour, Figure};

use crate::support::*;

fn words_in(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

#[test]
fn the_first_deal_of_any_ship_has_at_most_36_words_and_figures() {
    on_all_cores(48, |seed| {
        let mut player = Player::new();
        player.tap("campaign");
        let plan =
            Plan { has_hands: false, ..Plan::new(seed, FIRST, ShipId::ALL[seed as usize % ShipId::COUNT]) };
        *player.world_mut() = World::new(plan.setup());
        player.level_up();
        player.wait(0.5);
        let count: usize = texts(&player).iter().map(|text| words_in(text)).sum();
        assert!((12..=36).contains(&count), "{count}: {:?}", texts(&player));
    });
}

#[test]
fn no_card_says_more_than_eight_words_or_any_figure() {
    let gists = WeaponId::all().flat_map(|id| id.gists).chain(FormId::all().map(|id| id.gists[1]));
    let gists = gists.chain(PassiveId::all().map(|id| id.gist)).chain(FusionId::all().map(|id| id.gist));
    let relics = RelicId::all().map(|id| format!("{} {}", id.gist, id.curse_gist));
    let third_stars = WeaponId::all()
        .map(|id| id.forms().map(|form| form.gists[0].to_string()).collect::<Vec<_>>().join(" "));
    for words in gists
        .chain(ModId::all().map(|id| id.gist))
        .map(|gist| gist.to_string())
        .chain(relics)
        .chain(third_stars)
    {
        assert!((1..=8).contains(&words_in(&words)) && !words.contains(char::is_numeric), "{words}");
    }
}

#[test]
fn figures_and_recipes_come_on_a_hold_which_takes_no_card_or_always_by_the_option() {
    let second_star = Card::Level(Item::Weapon(WeaponId::Cannon));
    let mut player = dealt(Player::in_battle(), &[second_star]);
    assert!(!shows(&player, "1 > 2") && !shows(&player, "Ballistics"));
    let tip = tip_of(&mut player, "card-0");
    assert!(tip.contains("Shots at once: 1 > 2") && tip.contains("Needs the Ballistics card"), "{tip}");
    assert_eq!(player.scene(), "level-up");
    let mut profile = seasoned();
    profile.options.set(OptionId::CardDetails, 100);
    let player = dealt(at(&profile, &["campaign", "level-0"]), &[second_star]);
    assert!(shows(&player, "1 > 2") && shows(&player, "Needs the Ballistics card"));
}

#[test]
fn the_cards_lie_in_the_lower_half_of_a_phone() {
    let mut player = Player::in_battle();
    player.viewport = roguecraft::view::Viewport::plain(390.0, 844.0);
    player.level_up();
    player.wait(0.5);
    for card in ["card-0", "card-1", "card-2"] {
        assert!(player.button(card).unwrap()["y"].as_f64().unwrap() > 844.0 / 2.0);
    }
}

/// Counts the lit pips of a lone card's recipe.
fn lit_pips(held: &[(Item, u8)], item: Item) -> usize {
    let player = Player::in_battle();
    let setup = player.world().setup().clone().holding(held);
    *player.world_mut() = World::new(setup);
    let player = dealt(player, &[Card::Level(item)]);
    let card = player.button("card-0").unwrap();
    let foot = (card["y"].as_f64().unwrap() + card["h"].as_f64().unwrap()) as f32 - 19.0;
    let is_a_lit_pip = |quad: &&roguecraft::view::Quad| {
        matches!(quad.figure, Figure::Box { half, .. } if half.x < 7.0 && half.x == half.y)
            && (quad.centre.y - foot).abs() < 1.0
            && [Colour::GOLD, Colour::WHITE_HOT].contains(&quad.colour)
    };
    player.app.picture().quads().iter().filter(is_a_lit_pip).count()
}

#[test]
fn a_pip_lights_only_on_a_card_that_brings_an_evolution_nearer() {
    let [cannon, ice] = [WeaponId::Cannon, WeaponId::Ice].map(Item::Weapon);
    let [partner, armor] = [PassiveId::Ballistics, PassiveId::ShipArmor].map(Item::Passive);
    assert_eq!([cannon, partner, ice, armor].map(|item| lit_pips(&[(cannon, 1)], item)), [2, 2, 0, 0]);
    assert_eq!(lit_pips(&[(cannon, 3), (partner, 2)], partner), 6);
}

#[test]
fn a_card_names_the_hand_that_it_would_improve_to_and_no_other_does() {
    let cases = [
        ("KS KH", Some("Pair")),
        ("KS QH", None),
        ("KS KH QS QD", Some("Two Pair")),
        ("KS KH QS JD", None),
        ("10S JS QS KS AH", Some("Straight")),
    ];
    for (cards, promise) in cases {
        let mut player = Player::in_battle();
        deal_the_last_of(&mut player.world_mut(), cards);
        player.wait(0.6);
        let names = roguecraft::content::Hand::all().map(|hand| hand.name.to_string());
        let named: Vec<_> = names.filter(|name| texts(&player).contains(name)).collect();
        assert_eq!(named, Vec::from_iter(promise), "{cards}");
    }
}
