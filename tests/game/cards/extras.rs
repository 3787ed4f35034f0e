//! A first battle has nothing extra, and hands, reroll, skip and banish arrive one at a time.

use roguecraft::content::BuildingId;
use roguecraft::profile::{Extra, Profile};
use roguecraft::ui::Key;

use crate::support::*;

fn button_ids(player: &Player) -> Vec<String> {
    player.buttons().iter().map(|button| button["id"].as_str().unwrap().into()).collect()
}

/// Returns the extras that the deal on the screen has.
fn extras_in_view(player: &Player) -> Vec<Extra> {
    let is_there = |&extra: &Extra| match extra {
        Extra::Hands => shows(player, "Two Pair or better wins"),
        _ => player.button(extra.id()).is_some(),
    };
    Extra::all().filter(is_there).collect()
}

fn give_up_and_retry(player: &mut Player) {
    Hand::Touch.follow(player, &["pause", "quit", "quit"]);
    finish(player, |_| {});
    player.tap("retry");
}

#[test]
fn each_battle_after_the_first_adds_one_extra_with_one_line() {
    let lines = ["", "poker hand", "REROLL", "SKIP", "BANISH", ""];
    let mut player = Player::new();
    player.tap("campaign");
    for (battle, line) in lines.into_iter().enumerate() {
        player.level_up();
        player.wait(0.5);
        assert_eq!(extras_in_view(&player), Extra::ALL[..battle.min(4)]);
        let news: Vec<_> = texts(&player).into_iter().filter(|text| text.starts_with("NEW:")).collect();
        assert_eq!(news.len(), usize::from(!line.is_empty()), "{news:?}");
        assert!(news.iter().all(|news| news.contains(line)), "{news:?}");
        if battle > 0 {
            play_hand(&mut player.world_mut(), "10S 10H JS QS KD");
            player.send(&[]);
        }
        give_up_and_retry(&mut player);
    }
}

#[test]
fn the_keys_of_extras_do_nothing_in_a_first_battle_and_its_cards_make_no_hand() {
    let mut player = Player::new();
    player.tap("campaign");
    player.level_up();
    player.wait(0.5);
    let before = player.world().hash();
    for key in [Key::Reroll, Key::Banish, Key::Skip] {
        player.key(key);
    }
    assert_eq!(player.world().hash(), before);
    player.key(Key::Digit(1));
    assert!(player.world().prompt().is_none() && player.world().player().poker().held.is_empty());
    player.tap("pause");
    assert!(Player::continuing(&player.storage).world().rules().hands.is_none());
}

#[test]
fn hands_stay_the_newest_extra_until_one_has_been_played() {
    let mut player = Player::new();
    player.tap("campaign");
    for _ in 0..3 {
        give_up_and_retry(&mut player);
        player.level_up();
        player.wait(0.5);
        assert_eq!(extras_in_view(&player), [Extra::Hands]);
    }
}

#[test]
fn a_reroll_that_a_floor_gives_is_there_at_once() {
    let mut profile = Profile::default();
    profile.credits = 50_000;
    assert!(!profile.has(Extra::Reroll));
    assert!(raise(&mut profile, BuildingId::CommandCenter));
    assert!(profile.has(Extra::Reroll) && !profile.has(Extra::Banish));
}

#[test]
fn a_released_save_keeps_reroll_skip_and_banish_and_is_introduced_to_hands() {
    for version in [1, 2] {
        let mut profile = seasoned();
        profile.introduced = Default::default();
        let text = resealed(&profile.to_text().replacen("save:3", &format!("save:{version}"), 1));
        let opened = Profile::from_text(&text).unwrap();
        assert!(Extra::all().all(|extra| opened.has(extra)));
        assert_eq!(opened.arriving_extra(), Some(Extra::Hands));
    }
}

#[test]
fn a_new_profiles_menu_has_only_what_it_can_use_and_the_rest_comes_after_one_battle() {
    let mut player = Player::new();
    assert_eq!(button_ids(&player), ["seed", "language", "campaign", "partner", "options"]);
    assert!(!shows(&player, "$0"));
    Hand::Touch.follow(&mut player, &["campaign", "pause", "quit", "quit"]);
    finish(&mut player, |_| {});
    player.tap("menu");
    assert_eq!(button_ids(&player), ["seed", "campaign", "build", "hangar", "daily", "stats", "options"]);
}
