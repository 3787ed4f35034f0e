//! The second half of a double tap does nothing, on any button and by any device.

use roguecraft::content::BuildingId;
use roguecraft::lab::on_all_cores;
use roguecraft::ui::{Gesture, Key};
use roguecraft::view::Viewport;

use super::tour::{ids, stops};
use crate::support::*;

const GAP_SECONDS: f32 = 0.15;
/// Buttons whose ids start like this are made to be pressed quickly again and again.
const REPEATING_BUTTONS: [&str; 12] = [
    "digit-",
    "erase",
    "less-",
    "more-",
    "lower-rank",
    "higher-rank",
    "dial-",
    "earlier",
    "later",
    "speed",
    "hold",
    "bar",
];

/// Returns all that a press could change. The details of a battle and the texts are left out, as they change with time.
fn observed_state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut state = player.state();
    state["texts"].take();
    state["battle"] = state["battle"].is_null().into();
    (state, player.app.profile().clone(), player.app.run().map(|run| run.borrow().world.tally().credits))
}

fn wait_between_taps(player: &mut Player) {
    for _ in 0..2 {
        player.app.frame(GAP_SECONDS / 2.0, player.viewport, &[]);
    }
}

#[test]
fn a_double_tap_on_any_button_does_only_what_one_tap_does() {
    let stops = stops();
    let counts = on_all_cores(stops.len() as u32, |stop| {
        let stop = &stops[stop as usize];
        let ids = ids(&mut stop());
        for (id, hand) in ids.iter().flat_map(|id| EVERY_HAND.map(|hand| (id, hand))) {
            let mut player = stop();
            let scene = player.scene();
            let repeats = REPEATING_BUTTONS.iter().any(|prefix| id.starts_with(prefix));
            // In the range the keys turn each dial one way.
            if id.starts_with("dial-back") && matches!(hand, Hand::Keys | Hand::Pad) {
                continue;
            }
            let press = hand.aim(&mut player, id);
            player.app.frame(0.4, player.viewport, &[]);
            player.send(&press);
            wait_between_taps(&mut player);
            let shown = observed_state(&player);
            player.app.frame(0.0, player.viewport, &press);
            if repeats {
                assert_eq!(player.scene(), scene, "{id} by {hand:?}");
            } else {
                assert_eq!(
                    (observed_state(&player), player.app.requests()),
                    (shown, &[][..]),
                    "{scene}/{id} by {hand:?}"
                );
            }
        }
        ids.len()
    });
    assert!(counts.iter().sum::<usize>() > 300, "{counts:?}");
}

#[test]
fn a_key_that_needs_no_focus_does_nothing_the_second_time_either() {
    for stop in stops() {
        for key in [Key::Back, Key::Pause, Key::Digit(1), Key::Reroll, Key::Banish, Key::Skip] {
            let mut player = stop();
            let press = [Gesture::KeyDown(key), Gesture::KeyUp(key)];
            let scene = player.scene();
            player.send(&press);
            wait_between_taps(&mut player);
            let shown = observed_state(&player);
            player.app.frame(0.0, player.viewport, &press);
            let repeats = match key {
                Key::Digit(_) => ["seed", "range"].contains(&scene.as_str()),
                // In a replay, which has the scrub bar, these keys step through it.
                Key::Reroll | Key::Skip => player.button("bar").is_some(),
                _ => false,
            };
            if !repeats {
                assert_eq!(observed_state(&player), shown, "{key:?} in {scene}");
            }
        }
    }
}

#[test]
fn six_quick_digits_of_a_seed_all_count_and_a_button_acts_again_after_a_short_wait() {
    for hand in EVERY_HAND {
        let mut player = at(&rich_profile(), &["seed"]);
        player.wait(0.4);
        for digit in [7, 7, 7, 1, 1, 2] {
            let press = hand.aim(&mut player, &format!("digit-{digit}"));
            player.send(&press);
        }
        Hand::Touch.follow(&mut player, &["start", "pause"]);
        assert_eq!(player.world().setup().seed, 777_112, "{hand:?}");
        let press = hand.aim(&mut player, "quit");
        for _ in 0..2 {
            player.wait(0.4);
            player.send(&press);
        }
        assert_eq!(player.scene(), "defeat", "{hand:?}");
    }
}

/// Sends the same press twice, too slowly to count as a double tap.
fn press_twice_slowly(player: &mut Player, press: &[Gesture], seconds: f32) {
    player.wait(0.4);
    player.send(press);
    player.wait(seconds);
    player.send(press);
}

#[test]
fn no_second_tap_switches_off_a_weapon_that_was_just_unlocked() {
    for (hand, seconds) in EVERY_HAND.into_iter().zip([0.5, 3.0, 3.0, 0.5]) {
        let mut player = at(&built(BuildingId::ResearchLab, 1), &["build", "building-research-lab", "enter"]);
        let weapons = player.saved().arsenal().count();
        let press = hand.aim(&mut player, "buy");
        press_twice_slowly(&mut player, &press, seconds);
        assert_eq!(player.saved().arsenal().count(), weapons + 1, "{hand:?}");
    }
}

#[test]
fn a_slow_double_tap_on_the_way_into_the_lab_buys_nothing() {
    for (width, height) in [(360.0, 640.0), (390.0, 844.0), (740.0, 340.0)] {
        let mut player = at(&built(BuildingId::ResearchLab, 1), &["build", "building-research-lab"]);
        player.viewport = Viewport::plain(width, height);
        player.send(&[]);
        let credits = player.saved().credits;
        let press = Hand::Touch.aim(&mut player, "buy");
        press_twice_slowly(&mut player, &press, 0.5);
        assert_eq!((player.scene(), player.saved().credits), ("lab".into(), credits), "{width}");
    }
}

#[test]
fn a_slow_double_tap_on_the_last_restock_does_not_leave_the_shop() {
    for hand in EVERY_HAND {
        let mut player = stops().iter().map(|stop| stop()).find(|player| player.scene() == "shop").unwrap();
        while label(&player, "reroll") != "RESTOCK 1" {
            hand.press(&mut player, "reroll");
        }
        let press = hand.aim(&mut player, "reroll");
        press_twice_slowly(&mut player, &press, 0.6);
        assert_eq!((player.scene(), player.button("reroll")), ("shop".into(), None), "{hand:?}");
        player.wait(0.4);
        player.send(&press);
        assert_eq!(player.scene(), "battle", "{hand:?}");
    }
}
