//! Which language is in force, and that nothing which is stored or sent depends on it.

use roguecraft::base::Language;
use roguecraft::bots::Skill;
use roguecraft::profile::{Profile, Storage};
use roguecraft::replay::{Challenge, verify_json};
use roguecraft::scene::seed_in;
use roguecraft::ui::{Gesture, MOUSE};

use super::{in_language, translations};
use crate::support::*;

#[test]
fn the_address_outranks_the_players_choice_which_outranks_the_system() {
    let mut player = in_language(Language::Russian, Player::new);
    assert_eq!(player.app.language(), Language::Russian);
    Hand::Touch.follow(&mut player, &["options", "language", "language-es"]);
    let mut player = in_language(Language::Russian, || Player::on(player.storage));
    assert_eq!(player.app.language(), Language::Spanish);
    player.app.set_visit_language_from("?lang=zh-Hans");
    assert_eq!(
        (player.app.language(), player.saved().language),
        (Language::Chinese, Some(Language::Spanish))
    );
    Hand::Touch.follow(&mut player, &["options", "language", "language-es"]);
    assert_eq!(player.app.language(), Language::Spanish);
}

#[test]
fn a_new_player_can_change_the_language_from_the_menu() {
    let mut player = at(&Profile::default(), &["language", "language-ru", "back"]);
    assert_eq!(label(&player, "options"), "ОПЦИИ");
    player.tap("language");
    assert_eq!(player.scene(), "language");
}

#[test]
fn each_language_is_listed_in_its_own_name_and_an_unknown_one_is_named() {
    let mut player = at(&Profile::default(), &["options", "language"]);
    let names = Language::ALL.map(|language| label(&player, &format!("language-{}", language.id())));
    assert_eq!(names[..4], ["English", "简体中文", "Русский", "Español"]);
    assert!(names[4].starts_with("Português"));
    player.app.set_visit_language_from("?lang=tlh");
    assert!(player.state()["notice"].as_str().unwrap().contains("'tlh'"));
}

#[test]
fn a_systems_tag_finds_its_language_whatever_its_region() {
    let found = ["pt-PT", "ru_RU.UTF-8", "ES-419", "zh-Hant-TW", "en", "de", ""].map(Language::of_tag);
    use Language::*;
    assert_eq!(
        found,
        [Some(Portuguese), Some(Russian), Some(Spanish), Some(Chinese), Some(English), None, None]
    );
}

#[test]
fn a_save_a_replay_and_a_challenge_are_the_same_in_every_language() {
    let play = |language| {
        let mut player = in_language(language, Player::new);
        player.tap("campaign");
        player.fight(Skill::Skilled);
        let message = player.share().text();
        let stored = |key: String| (player.storage.read(&key).unwrap().unwrap(), key);
        let stored: Vec<_> = player.storage.keys().into_iter().map(stored).collect();
        let replay = stored.iter().find(|(_, key)| key.starts_with("replay")).unwrap();
        ((verify_json(&replay.0), Challenge::read(&message).unwrap(), stored), message)
    };
    let (english, english_message) = play(Language::English);
    for language in translations() {
        let (translated, message) = play(language);
        assert!(translated == english, "{language:?}");
        assert_ne!(message, english_message);
    }
}

#[test]
fn a_seed_is_found_in_the_pause_screens_line_of_any_language() {
    for language in Language::ALL {
        let mut player = in_language(language, Player::new);
        Hand::Touch.follow(&mut player, &["campaign", "pause"]);
        let seed = player.world().setup().seed;
        let line = player.app.picture().transcript.texts().find(|line| line.contains(&seed.to_string()));
        assert_eq!(seed_in(line.unwrap()), Some(Ok(seed)), "{line:?}");
    }
}

#[test]
fn a_marked_term_is_explained_in_the_players_language() {
    let mut player = in_language(Language::Russian, || at(&rich_profile(), &["stats", "tab-crowns"]));
    player.send(&[Gesture::Wheel(2_000.0)]);
    player.wait(1.0);
    let texts =
        |player: &Player| player.app.picture().transcript.texts().map(String::from).collect::<Vec<_>>();
    let before = texts(&player);
    let lines: Vec<_> = player.app.lines().iter().rev().map(|line| line.rect).collect();
    let points =
        lines.iter().flat_map(|line| (0..10).map(|step| line.at(line.w * step as f32 / 10.0, line.h / 2.0)));
    let tips = points.filter_map(|at| {
        player.send(&[Gesture::Move(MOUSE, at)]);
        player.wait(0.6);
        texts(&player).into_iter().find(|text| !before.contains(text))
    });
    assert!(tips.into_iter().any(|title| title == "Корона"));
}

#[test]
fn russian_has_three_plural_forms() {
    let runs = |runs| {
        let mut profile = Profile::default();
        profile.records[0].runs = runs;
        Language::Russian.make_current();
        profile.outline().replace(|sign: char| sign.is_ascii_digit(), "")
    };
    assert!(runs(1) == runs(21) && runs(2) == runs(34) && runs(5) == runs(11) && runs(11) == runs(112));
    assert!(runs(1) != runs(2) && runs(2) != runs(5));
}
