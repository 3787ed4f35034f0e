//! Flying by touch, keys and stick, losing the window's focus, and the pace of ticks.

use roguecraft::base::{Random, Rect, vec2};
use roguecraft::sim::Item;
use roguecraft::ui::{Gesture, Key};
use roguecraft::view::Viewport;

use crate::support::*;

/// The id of a second touch, beside `THUMB`.
const OTHER_TOUCH: u64 = 5;

#[test]
fn a_drag_moves_the_ship_one_to_one_at_any_scale_and_a_flick_is_not_lost() {
    for viewport in
        [Viewport::plain(540.0, 960.0), Viewport { pixel_ratio: 3.0, ..Viewport::plain(1170.0, 2532.0) }]
    {
        let mut player = Player::in_battle();
        player.viewport = viewport;
        let start = player.world().ship().pos;
        let from = vec2(400.0, 800.0);
        let to = from + vec2(-150.0, -80.0) * viewport.scale();
        player.send(&[Gesture::Press(THUMB, from), Gesture::Move(THUMB, to), Gesture::Release(THUMB, to)]);
        // At its normal speed the ship flies 6 in a tick.
        assert!(player.world().ship().pos.distance(start) <= 2.0 * 6.0 + 0.01, "at most twice its speed");
        player.wait(0.6);
        assert!(player.world().ship().pos.is_within(1.0, start + vec2(-150.0, -80.0)));
    }
}

/// Returns how far the ship goes for these gestures, each sent in a frame of its own.
fn flight(player: &mut Player, gestures: &[Gesture]) -> Vec2 {
    let start = player.world().ship().pos;
    for &gesture in gestures {
        player.send(&[gesture]);
    }
    player.wait(0.5);
    let way = player.world().ship().pos - start;
    vec2(way.x.round(), way.y.round())
}

#[test]
fn the_finger_that_moved_last_steers_without_a_jump_and_another_can_pause() {
    let mut player = Player::in_battle();
    let both = [Gesture::Press(THUMB, vec2(100.0, 800.0)), Gesture::Press(OTHER_TOUCH, vec2(400.0, 500.0))];
    assert_eq!(flight(&mut player, &both), Vec2::ZERO);
    assert_eq!(flight(&mut player, &[Gesture::Move(OTHER_TOUCH, vec2(430.0, 500.0))]), vec2(30.0, 0.0));
    assert_eq!(flight(&mut player, &[Gesture::Move(THUMB, vec2(103.0, 800.0))]), Vec2::ZERO, "a tremble");
    assert_eq!(flight(&mut player, &[Gesture::Move(THUMB, vec2(60.0, 800.0))]), vec2(-40.0, 0.0));
    player.tap("pause");
    assert_eq!(player.scene(), "pause");
}

#[test]
fn a_palm_on_the_edge_never_takes_the_ship_from_the_thumb() {
    let thumb = Gesture::Press(THUMB, vec2(300.0, 800.0));
    let palm = Gesture::Press(OTHER_TOUCH, vec2(530.0, 700.0));
    for [first, second] in [[thumb, palm], [palm, thumb]] {
        let moves =
            [Gesture::Move(OTHER_TOUCH, vec2(525.0, 660.0)), Gesture::Move(THUMB, vec2(250.0, 800.0))];
        assert_eq!(flight(&mut Player::in_battle(), &[first, second, moves[0], moves[1]]), vec2(-50.0, 0.0));
    }
    assert_eq!(
        flight(&mut Player::in_battle(), &[palm, Gesture::Move(OTHER_TOUCH, vec2(490.0, 700.0))]),
        vec2(-40.0, 0.0)
    );
}

#[test]
fn turning_the_phone_under_a_finger_pauses_and_leaves_the_ship_where_it_is() {
    let mut player = Player::in_battle();
    player.send(&[Gesture::Press(THUMB, vec2(100.0, 900.0))]);
    player.viewport = Viewport::plain(960.0, 540.0);
    assert_eq!(flight(&mut player, &[Gesture::Move(THUMB, vec2(900.0, 440.0))]), Vec2::ZERO);
    assert_eq!(player.scene(), "pause");
    player.viewport = Viewport::plain(540.0, 960.0);
    player.wait(1.0);
    assert_eq!(player.scene(), "pause", "turning it back doesn't resume");
}

#[test]
fn a_window_that_changes_under_a_finger_leaves_the_ship_where_it_is() {
    let mut player = Player::in_battle();
    player.send(&[Gesture::Press(THUMB, vec2(100.0, 900.0))]);
    player.viewport = Viewport::plain(500.0, 540.0);
    assert_eq!(flight(&mut player, &[Gesture::Move(THUMB, vec2(400.0, 440.0))]), Vec2::ZERO);
    let on = Gesture::Move(THUMB, vec2(400.0 - 40.0 * player.viewport.scale(), 440.0));
    assert_eq!(flight(&mut player, &[on]), vec2(-40.0, 0.0));
}

#[test]
fn a_drag_that_starts_on_the_pause_button_flies() {
    let mut player = Player::in_battle();
    let from = player.centre_of("pause");
    let way = vec2(-80.0, 0.0);
    let drag =
        [Gesture::Press(THUMB, from), Gesture::Move(THUMB, from + way), Gesture::Release(THUMB, from + way)];
    assert_eq!((flight(&mut player, &drag), player.scene()), (way, "battle".into()));
}

#[test]
fn a_key_or_a_finger_takes_the_ship_from_a_stick_that_stays_tilted() {
    let key = [Gesture::KeyDown(Key::Left), Gesture::KeyUp(Key::Left)];
    let finger = [Gesture::Press(THUMB, vec2(300.0, 800.0)), Gesture::Move(THUMB, vec2(290.0, 800.0))];
    for gestures in [key, finger] {
        let mut player = Player::in_battle();
        assert!(flight(&mut player, &[Gesture::Stick(vec2(0.0, -0.5))]).y < -30.0);
        flight(&mut player, &gestures);
        assert_eq!(flight(&mut player, &[]), Vec2::ZERO);
    }
}

#[test]
fn keys_reach_full_speed_in_a_tenth_of_a_second_and_creeping_is_slower() {
    let mut player = Player::in_battle();
    player.send(&[Gesture::KeyDown(Key::Left)]);
    player.wait(0.1);
    assert_eq!(player.world().ship().vel, vec2(-360.0, 0.0));
    player.send(&[Gesture::KeyDown(Key::Creep)]);
    player.wait(0.1);
    assert!((-180.0..-50.0).contains(&player.world().ship().vel.x));
}

#[test]
fn a_press_from_before_the_cards_or_their_first_moments_picks_nothing() {
    let mut player = Player::in_battle();
    let on_a_card = vec2(270.0, 250.0);
    player.send(&[Gesture::Press(THUMB, on_a_card)]);
    player.level_up();
    player.wait(0.3);
    player.tap("card-0");
    player.key(Key::Digit(1));
    player.key(Key::Confirm);
    player.send(&[Gesture::Press(9, on_a_card)]);
    player.wait(1.0);
    player.send(&[Gesture::Release(THUMB, on_a_card), Gesture::Release(9, on_a_card)]);
    assert_eq!(player.scene(), "level-up");
    player.tap("card-0");
    assert_eq!(player.scene(), "battle");
    // The ship's own weapon has one level, and one card has been picked.
    assert_eq!(Item::all().map(|item| player.world().build().level_of(item)).sum::<u8>(), 2);
}

#[test]
fn a_steering_swipe_across_a_card_picks_nothing() {
    let mut player = Player::in_battle();
    player.level_up();
    player.wait(1.0);
    let from = vec2(270.0, 680.0);
    let to = vec2(310.0, 640.0);
    player.send(&[Gesture::Press(THUMB, from), Gesture::Move(THUMB, to), Gesture::Release(THUMB, to)]);
    assert_eq!(player.scene(), "level-up");
}

#[test]
fn after_the_cards_the_ship_is_safe_and_still_whatever_was_let_go_or_moved() {
    let mut player = Player::in_battle();
    player.send(&[Gesture::KeyDown(Key::Left), Gesture::Press(THUMB, vec2(100.0, 900.0))]);
    player.wait(0.2);
    player.level_up();
    let place = player.world().ship().pos;
    let tick = player.world().tick();
    player.send(&[Gesture::KeyUp(Key::Left), Gesture::Move(THUMB, vec2(400.0, 900.0))]);
    player.wait(3.0);
    assert_eq!(player.world().tick(), tick, "the clock stands still");
    player.key(Key::Digit(2));
    player.wait(0.5);
    let world = player.world();
    assert_eq!(world.ship().pos, place);
    assert!(world.ship().safety_ticks > 30);
    assert!((tick + 5..tick + 25).contains(&world.tick()), "play eases in");
}

#[test]
fn banish_asks_which_card_and_can_be_cancelled() {
    let mut player = Player::in_battle();
    player.level_up();
    player.wait(0.5);
    let label = |player: &Player| player.button("card-1").unwrap()["label"].clone();
    let banished = label(&player);
    player.tap("banish");
    player.key(Key::Back);
    assert_eq!(player.world().progress().banishes, 1);
    player.tap("banish");
    player.tap("card-1");
    assert_eq!((player.scene(), player.world().progress().banishes), ("level-up".into(), 0));
    assert_ne!(label(&player), banished);
}

#[test]
fn losing_focus_pauses_until_asked_and_lets_go_of_every_key() {
    let mut player = Player::in_battle();
    player.send(&[Gesture::KeyDown(Key::Right)]);
    player.wait(0.2);
    player.send(&[Gesture::FocusLost]);
    let tick = player.world().tick();
    let place = player.world().ship().pos;
    player.send(&[Gesture::FocusGained, Gesture::FocusLost, Gesture::FocusGained]);
    player.wait(2.0);
    assert_eq!((player.scene(), player.world().tick()), ("pause".into(), tick));
    player.tap("resume");
    player.wait(0.5);
    assert!(player.world().tick() > tick);
    assert_eq!(player.world().ship().pos, place);
}

#[test]
fn pausing_again_and_again_is_no_shield() {
    let mut player = Player::in_battle();
    let mut safety_after_a_pause = || {
        player.key(Key::Pause);
        player.key(Key::Pause);
        player.wait(0.1);
        let safety = player.world().ship().safety_ticks;
        player.wait(1.5);
        safety
    };
    assert!(safety_after_a_pause() > 50);
    assert_eq!(safety_after_a_pause(), 0);
}

#[test]
fn a_jittery_60_hz_screen_plays_one_tick_in_each_frame_whatever_its_phase() {
    for phase in 0..17_u8 {
        let mut player = Player::in_battle();
        let mut random = Random::new(phase.into(), 0);
        player.wait(1.0);
        // Two irregular frames shift where later frames fall within a tick, by a millisecond for each phase.
        player.app.frame(f32::from(phase) / 2000.0 + 1.0 / 40.0, player.viewport, &[]);
        player.app.frame(f32::from(phase) / 2000.0, player.viewport, &[]);
        let mut lateness = 0.0;
        for _ in 0..60 {
            let tick = player.world().tick();
            let before = std::mem::replace(&mut lateness, random.spread(0.001));
            player.app.frame(1.0 / 60.0 + lateness - before, player.viewport, &[]);
            assert_eq!(player.world().tick(), tick + 1, "at phase {phase}");
        }
    }
}

#[test]
fn a_second_has_sixty_ticks_at_any_refresh_rate() {
    for hertz in [30, 55, 60, 65, 120, 144] {
        let mut player = Player::in_battle();
        let start = player.world().tick();
        for _ in 0..hertz * 2 {
            player.app.frame(1.0 / hertz as f32, player.viewport, &[]);
        }
        assert!((player.world().tick() - start).abs_diff(120) <= 1, "at {hertz} Hz");
    }
}

#[test]
fn the_pause_button_keeps_clear_of_a_notch() {
    let mut player = Player::in_battle();
    player.viewport =
        Viewport { safe: Rect::new(0.0, 140.0, 1170.0, 2290.0), ..Viewport::plain(1170.0, 2532.0) };
    player.send(&[]);
    assert!(player.button("pause").unwrap()["y"].as_f64().unwrap() >= 140.0);
}
