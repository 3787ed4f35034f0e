//! Scrolling, the codex's index, the buttons that step a value, and words that show their meaning when asked.

use roguecraft::profile::OptionId;
use roguecraft::ui::{Gesture, Key, MOUSE};

use crate::support::*;

fn in_the_relics_chapter() -> Player {
    let mut player = at(&veteran(), &["stats", "tab-codex", "chapter-relics"]);
    player.wait(0.4);
    player
}

#[test]
fn a_list_follows_a_finger_coasts_when_flung_and_stops_at_a_touch_which_presses_nothing() {
    let mut player = in_the_relics_chapter();
    player.tap("index");
    player.wait(0.4);
    player.send(&[Gesture::Press(THUMB, vec2(100.0, 700.0))]);
    for step in 1..=10 {
        player.send(&[Gesture::Move(THUMB, vec2(100.0, 700.0 - 20.0 * step as f32))]);
    }
    let dragged = player.scroll().unwrap();
    assert!((180.0..=200.0).contains(&dragged), "{dragged}");
    player.send(&[Gesture::Release(THUMB, vec2(100.0, 500.0))]);
    player.wait(0.2);
    assert!(player.scroll().unwrap() > dragged + 100.0);
    player.send(&[Gesture::Press(THUMB, vec2(100.0, 500.0)), Gesture::Release(THUMB, vec2(100.0, 500.0))]);
    let stopped = player.state();
    player.wait(0.3);
    assert!(player.state() == stopped && player.buttons().len() > 20, "the index is still open, and still");
}

#[test]
fn the_wheel_page_keys_a_held_arrow_and_a_held_stick_all_scroll() {
    let ways = [
        Gesture::Wheel(600.0),
        Gesture::KeyDown(Key::Later),
        Gesture::KeyDown(Key::Down),
        Gesture::Stick(vec2(0.0, 1.0)),
    ];
    for gesture in ways {
        let mut player = in_the_relics_chapter();
        player.send(&[gesture]);
        player.wait(1.0);
        assert!(player.scroll() > Some(500.0), "{gesture:?}");
    }
    assert_eq!(Player::new().scroll(), None);
}

#[test]
fn the_index_jumps_to_an_entry_and_a_look_at_it_loses_no_place() {
    for hand in EVERY_HAND {
        let mut player = in_the_relics_chapter();
        hand.press(&mut player, "index");
        player.find("entry-40");
        let name = label(&player, "entry-40");
        hand.press(&mut player, "entry-40");
        assert_shows(&player, &name);
        let place = player.scroll();
        assert!(place > Some(3_000.0));
        hand.follow(&mut player, &["index", "index"]);
        assert_eq!(player.scroll(), place);
    }
}

#[test]
fn an_amount_steps_both_ways_and_stops_at_its_ends() {
    let mut player = at(&veteran(), &["options", "less-music", "less-music", "less-music", "more-music"]);
    assert_eq!(player.saved().options.label(OptionId::Music).to_string(), "50%");
    assert!(!can_press(&player, "more-weapons"));
    Hand::Touch.follow(&mut player, &["back", "campaign"]);
    assert!(!can_press(&player, "lower-rank"));
    Hand::Touch.follow(&mut player, &["higher-rank", "higher-rank", "lower-rank"]);
    assert_eq!(player.saved().rank(), RankId::Three);
    Hand::Touch.follow(&mut player, &["back", "build", "building-training-simulator", "enter"]);
    let first = player.buttons();
    for dial in ["ship", "weapon", "level"] {
        player.tap(&format!("dial-back-{dial}"));
        assert_ne!(player.buttons(), first);
        player.tap(&format!("dial-{dial}"));
        assert_eq!(player.buttons(), first);
    }
}

#[test]
fn a_term_explains_itself_to_a_long_press_a_hover_and_a_held_key_and_nothing_is_pressed() {
    const EXPLANATION: &str = "Deals new cards";
    for hand in EVERY_HAND {
        let mut player = Player::in_battle();
        player.level_up();
        player.wait(0.5);
        hand.aim(&mut player, "reroll");
        let at = player.centre_of("reroll");
        let (ask, leave) = match hand {
            Hand::Touch => (Gesture::Press(THUMB, at), Gesture::Release(THUMB, at)),
            Hand::Mouse => (Gesture::Move(MOUSE, at), Gesture::Move(MOUSE, Vec2::ZERO)),
            Hand::Keys | Hand::Pad => (Gesture::KeyDown(Key::Creep), Gesture::KeyUp(Key::Creep)),
        };
        assert!(!shows(&player, EXPLANATION));
        player.send(&[ask]);
        player.wait(0.6);
        assert_shows(&player, EXPLANATION);
        player.send(&[leave]);
        assert!(!shows(&player, EXPLANATION) && player.world().progress().rerolls == 1, "{hand:?}");
    }
}

#[test]
fn a_tap_on_a_word_outside_any_button_explains_it_until_the_next() {
    const EXPLANATION: &str = "Enemies: +";
    let mut profile = veteran();
    profile.selected_rank = RankId::Three;
    let mut player = at(&profile, &["campaign"]);
    let above_the_dial = player.centre_of("rank") + Vec2::UP * 62.0;
    for (at, is_answered) in [(above_the_dial, true), (vec2(270.0, 20.0), false)] {
        player.wait(0.5);
        player.send(&[Gesture::Press(THUMB, at)]);
        player.send(&[Gesture::Release(THUMB, at)]);
        player.wait(1.0);
        assert_eq!((shows(&player, EXPLANATION), player.scene()), (is_answered, "levels".into()));
    }
}
