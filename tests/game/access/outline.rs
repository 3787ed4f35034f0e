//! What a screen reader gets, on each screen of the tour. `tests/browser/access.test.mjs` tries it in a browser.

use nanoserde::SerJson;
use roguecraft::app::Summons;
use roguecraft::scene::Host;
use roguecraft::sim::{Card, Prompt};

use crate::screens::tour::{ids, stops};
use crate::support::*;

#[test]
fn every_button_is_a_control_with_a_name_and_no_two_sound_alike() {
    for stop in stops() {
        let mut player = stop();
        let outline = player.app.outline();
        let controls: Vec<_> = outline.entries.iter().filter(|entry| !entry.id.is_empty()).collect();
        let enabled = controls.iter().filter(|control| control.is_enabled).map(|control| control.id.clone());
        let sorted = |mut ids: Vec<String>| {
            ids.sort();
            ids
        };
        assert_eq!(sorted(enabled.collect()), sorted(ids(&mut player)), "{}", outline.scene);
        for (place, control) in controls.iter().enumerate() {
            assert!(control.name.contains(char::is_alphanumeric), "{}: {control:?}", outline.scene);
            for other in &controls[..place] {
                assert_ne!((&other.name, &other.description), (&control.name, &control.description));
            }
        }
    }
}

#[test]
fn every_sentence_in_view_is_in_the_outline() {
    let words_of = |text: &str| -> Vec<String> {
        text.split(|sign: char| !sign.is_alphabetic())
            .filter(|word| word.len() > 2)
            .map(str::to_lowercase)
            .collect()
    };
    for player in stops().iter().map(|stop| stop()).filter(|player| !player.app.outline().is_flying) {
        let outline = player.app.outline();
        let spoken = words_of(&outline.serialize_json());
        for text in player.state()["texts"].as_array().unwrap() {
            let words = words_of(text.as_str().unwrap());
            assert!(
                words.len() < 2 || words.iter().all(|word| spoken.contains(word)),
                "{}: {text}",
                outline.scene
            );
        }
    }
}

#[test]
fn a_summons_reaches_a_button_that_is_out_of_view_and_respects_one_that_is_disabled() {
    let mut player = at(&rich_profile(), &["options", "page-picture"]);
    player.viewport = roguecraft::view::Viewport::plain(740.0, 340.0);
    player.send(&[]);
    assert!(player.button("option-frame-rate").is_none());
    for id in ["option-frame-rate", "more-shake", "no-such-button"] {
        player.app.summon(Summons::Press, id.into());
        player.send(&[]);
    }
    let mut expected = rich_profile().options;
    expected.cycle(roguecraft::profile::OptionId::FrameRate);
    assert_eq!(player.saved().options, expected);
}

#[test]
fn a_battle_makes_one_outline_and_no_more_until_it_stops() {
    let mut player = Player::new();
    let menu = player.app.outline();
    player.tap("campaign");
    assert!(player.app.outdates(&menu));
    let battle = player.app.outline();
    for _ in 0..ticks(5.0) {
        player.send(&[]);
        assert!(!player.app.outdates(&battle));
    }
    player.level_up();
    assert!(player.app.outdates(&battle));
}

#[test]
#[ignore = "it prints every screen's outline, for tests/browser/access.test.mjs"]
fn print_every_outline() {
    for stop in stops() {
        println!("{}", stop().app.outline().serialize_json());
    }
}

#[test]
fn what_a_card_says_does_not_change_as_its_preview_plays() {
    let spoken = |player: &Player| {
        Vec::from_iter(player.app.outline().entries.into_iter().map(|entry| (entry.name, entry.description)))
    };
    for weapon in WeaponId::all() {
        let mut player = Player::in_battle();
        player.app.set_host(Host { text_percent: 150, ..Host::default() });
        let cards = [Card::Level(Item::Weapon(weapon))].into_iter().collect();
        player.world_mut().stage().ask(Prompt::Cards(cards));
        player.wait(1.0);
        assert_eq!(player.scene(), "level-up");
        let first = spoken(&player);
        for _ in 0..100 {
            player.wait(0.1);
            assert_eq!(spoken(&player), first, "{weapon:?}");
        }
    }
}
