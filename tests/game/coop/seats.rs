//! Joining, and whose each key, pad and finger is, through the real screens.

use roguecraft::ui::{Gesture, Key, MOUSE, Origin};

use super::*;

fn joined(seat: &str) -> Player {
    let mut player = at(&tycoon(), &["campaign", "partner"]);
    player.send(&[Gesture::Pads(0b11)]);
    Hand::Touch.follow(&mut player, &[&format!("seat-{seat}"), "ship-queen", "ready", "level-0"]);
    assert_eq!(player.world().players()[1].ship_id(), ShipId::Queen);
    player
}

fn stroke(player: &mut Player, origin: Origin, key: Key) {
    player.wait(0.5);
    player.send(&[Gesture::From(origin), Gesture::KeyDown(key), Gesture::KeyUp(key)]);
}

/// Which ships go up while that goes on.
fn risers(player: &mut Player, begin: &[Gesture], end: &[Gesture]) -> [bool; 2] {
    let before = places(&player.world());
    player.send(begin);
    player.wait(0.2);
    player.send(end);
    player.wait(0.3);
    let after = places(&player.world());
    [0, 1].map(|place| after[place].y < before[place].y)
}

fn stick(slot: u8) -> [Vec<Gesture>; 2] {
    [Vec2::UP, Vec2::ZERO].map(|tilt| vec![Gesture::From(Origin::Pad(slot)), Gesture::Stick(tilt)])
}

#[track_caller]
fn assert_pads_fly_the_ships(player: &mut Player, slots: [u8; 2]) {
    assert_eq!(
        slots.map(stick).map(|[begin, end]| risers(player, &begin, &end)),
        [[true, false], [false, true]]
    );
}

fn offer_cards(player: &mut Player) {
    for id in [PlayerId::FIRST, SECOND_PLAYER] {
        player.world_mut().stage().of(id).progress().xp = 5.0;
    }
    player.wait(0.1);
    assert_eq!(player.scene(), "level-up");
}

#[test]
fn each_device_flies_one_ship_and_never_the_other() {
    let key =
        |origin| [Gesture::KeyDown, Gesture::KeyUp].map(|turn| vec![Gesture::From(origin), turn(Key::Up)]);
    let drag = |id, x| {
        let (from, to) = (vec2(x, 800.0), vec2(x, 770.0));
        [vec![Gesture::Press(id, from), Gesture::Move(id, to)], vec![Gesture::Release(id, to)]]
    };
    let devices = [
        ("letters", key(Origin::Letters)),
        ("arrows", key(Origin::Arrows)),
        ("first pad", stick(0)),
        ("last pad", stick(1)),
        ("left finger", drag(1, 100.0)),
        ("right finger", drag(1, 400.0)),
        ("left mouse", drag(MOUSE, 100.0)),
    ];
    for (seat, seconds) in
        [("arrows", "arrows"), ("pad", "last pad"), ("finger", "right finger"), ("mouse", "left mouse")]
    {
        let mut player = joined(seat);
        for (device, [begin, end]) in &devices {
            let is_the_seconds = *device == seconds;
            assert_eq!(
                risers(&mut player, begin, end),
                [!is_the_seconds, is_the_seconds],
                "{device} with {seat}"
            );
        }
    }
}

#[test]
fn only_the_player_whose_turn_it_is_picks_by_key_or_pad_and_either_can_pause() {
    for (seat, origins) in
        [("arrows", [Origin::Letters, Origin::Arrows]), ("pad", [Origin::Pad(0), Origin::Pad(1)])]
    {
        let mut player = joined(seat);
        offer_cards(&mut player);
        for turn in [0, 1] {
            assert_shows(&player, &format!("PLAYER {}", turn + 1));
            [Key::Confirm, Key::Digit(1), Key::Skip]
                .into_iter()
                .for_each(|key| stroke(&mut player, origins[1 - turn], key));
            assert_eq!(player.world().asked().id().index(), turn);
            for scene in ["pause", "level-up"] {
                stroke(&mut player, origins[1 - turn], Key::Pause);
                assert_eq!(player.scene(), scene);
            }
            stroke(&mut player, origins[turn], Key::Confirm);
        }
        assert_eq!(player.scene(), "battle");
    }
}

#[test]
fn a_double_tap_on_the_first_players_card_takes_none_of_the_seconds() {
    let mut player = joined("finger");
    offer_cards(&mut player);
    player.wait(0.6);
    let at = player.centre_of("card-0");
    (0..2).for_each(|_| player.send(&[Gesture::Press(2, at), Gesture::Release(2, at)]));
    assert!(player.world().players()[1].prompt().is_some());
}

#[test]
fn a_bot_flies_and_picks_its_own_cards_until_a_person_takes_its_seat() {
    let mut player = joined("bot");
    let start = places(&player.world());
    offer_cards(&mut player);
    stroke(&mut player, Origin::Arrows, Key::Confirm);
    player.wait(1.5);
    assert_eq!((player.scene(), each(&player.world(), |it| it.progress().level)), ("battle".into(), [2, 2]));
    assert!(places(&player.world())[0] == start[0] && places(&player.world())[1] != start[1]);
    Hand::Touch.follow(&mut player, &["pause", "seat-arrows", "resume"]);
    player.wait(1.0);
    let [begin, end] =
        [Gesture::KeyDown, Gesture::KeyUp].map(|turn| [Gesture::From(Origin::Arrows), turn(Key::Up)]);
    assert_eq!(risers(&mut player, &begin, &end), [false, true]);
}

#[test]
fn a_bot_that_is_seated_during_the_second_players_turn_picks_the_card() {
    let mut player = joined("arrows");
    offer_cards(&mut player);
    stroke(&mut player, Origin::Letters, Key::Confirm);
    stroke(&mut player, Origin::Letters, Key::Pause);
    Hand::Touch.follow(&mut player, &["seat-bot", "resume"]);
    player.wait(0.5);
    assert_eq!((player.scene(), player.world().prompt()), ("battle".into(), None));
}

#[test]
fn an_unplugged_pad_pauses_and_comes_back_to_its_ship_in_any_slot() {
    let mut player = joined("pad");
    player.send(&[Gesture::Pads(0b01)]);
    assert_eq!(player.scene(), "pause");
    player.send(&[Gesture::Pads(0b101)]);
    player.tap("resume");
    assert_pads_fly_the_ships(&mut player, [0, 2]);
}

#[test]
fn a_left_battle_goes_on_with_both_ships_in_the_same_hands() {
    let mut player = joined("arrows");
    player.wait(1.0);
    player.app.close();
    let mut next = Player::continuing(&player.storage);
    assert_eq!(next.world().hash(), player.world().hash());
    next.tap("resume");
    let [begin, end] =
        [Gesture::KeyDown, Gesture::KeyUp].map(|turn| [Gesture::From(Origin::Arrows), turn(Key::Up)]);
    assert_eq!(risers(&mut next, &begin, &end), [false, true]);
}

#[test]
fn a_left_battle_shares_out_pads_that_come_after_another_seat_was_looked_at() {
    let mut player = joined("pad");
    player.wait(1.0);
    player.app.close();
    let mut next = Player::continuing(&player.storage);
    Hand::Touch.follow(&mut next, &["menu", "campaign", "partner", "seat-arrows", "ready", "back"]);
    next.send(&[Gesture::Pads(0b11)]);
    Hand::Touch.follow(&mut next, &["continue", "resume"]);
    assert_pads_fly_the_ships(&mut next, [0, 1]);
}

#[test]
fn the_daily_run_is_flown_alone_and_so_is_all_after_the_second_player_leaves() {
    for (way, ships) in [
        (&["ready", "expedition", "start-expedition"][..], 2),
        (&["ready", "daily"], 1),
        (&["leave", "level-0"], 1),
    ] {
        let mut player = at(&tycoon(), &["campaign", "partner"]);
        Hand::Touch.follow(&mut player, way);
        assert_eq!(player.world().players().len(), ships, "{way:?}");
    }
}

#[test]
fn a_defeat_shows_both_ships_and_its_last_blow_and_a_retry_keeps_the_pair() {
    let mut player = joined("finger");
    player.wait(0.1);
    finish(&mut player, |world| {
        [PlayerId::FIRST, SECOND_PLAYER].into_iter().for_each(|id| shoot_down(world, id))
    });
    assert_shows(&player, "and Queen");
    assert!(can_press(&player, "last-moments"));
    player.tap("retry");
    assert_eq!((player.scene(), player.world().players().len()), ("battle".into(), 2));
}

#[test]
fn a_pair_flies_on_into_overtime_for_a_best_of_its_own() {
    let mut player = joined("bot");
    finish(&mut player, outlast);
    player.tap("overtime");
    player.wait(2.0);
    Hand::Touch.follow(&mut player, &["pause", "quit", "quit"]);
    player.wait(0.5);
    assert!(player.saved().coop.overtime_ticks > 0 && player.saved().overtimes[0] == 0);
}
