//! Joining as the second player, and which ship each key, pad and finger then flies, through the real
//! screens.

use roguecraft::base::Random;
use roguecraft::content::BuildingId;
use roguecraft::scene::Seating;
use roguecraft::sim::Seat;
use roguecraft::ui::{Gesture, Key, MOUSE, Origin};

use super::*;

/// Starts a battle for two, with two pads plugged in. `seat` names what flies the second ship, such as "pad" or "bot".
pub fn joined(seat: &str) -> Player {
    let mut player = at(&rich_profile(), &["campaign", "partner"]);
    player.send(&[Gesture::Pads(0b11)]);
    Hand::Touch.follow(&mut player, &[&format!("seat-{seat}"), "ship-queen", "ready", "level-0"]);
    assert_eq!(player.world().players()[1].ship_id(), ShipId::Queen);
    player
}

pub fn wait_and_press(player: &mut Player, origin: Origin, key: Key) {
    player.wait(0.5);
    player.send(&[Gesture::From(origin), Gesture::KeyDown(key), Gesture::KeyUp(key)]);
}

/// Sends `begin` and a little later `end`, and returns which ships flew upward meanwhile.
pub fn ships_that_rise(player: &mut Player, begin: &[Gesture], end: &[Gesture]) -> [bool; 2] {
    // A deal would stop the flight.
    for id in [PlayerId::FIRST, SECOND_PLAYER] {
        player.world_mut().stage().of(id).progress().xp = -1e3;
    }
    let before = ship_positions(&player.world());
    player.send(begin);
    player.wait(0.2);
    player.send(end);
    player.wait(0.3);
    let after = ship_positions(&player.world());
    [0, 1].map(|place| after[place].y < before[place].y)
}

/// Returns the gestures that push the stick of the pad in this slot up, and those that let it go.
fn stick(slot: u8) -> [Vec<Gesture>; 2] {
    [Vec2::UP, Vec2::ZERO].map(|tilt| vec![Gesture::From(Origin::Pad(slot)), Gesture::Stick(tilt)])
}

/// Asserts that the pad in the first slot flies only the first ship, and the other only the second.
#[track_caller]
fn assert_pads_fly_the_ships(player: &mut Player, slots: [u8; 2]) {
    assert_eq!(
        slots.map(stick).map(|[begin, end]| ships_that_rise(player, &begin, &end)),
        [[true, false], [false, true]]
    );
}

pub fn offer_cards(player: &mut Player) {
    for id in [PlayerId::FIRST, SECOND_PLAYER] {
        let mut world = player.world_mut();
        while world.stage().of(id).progress().share_of_level() < 1.0 {
            world.stage().of(id).progress().xp += 1.0;
        }
    }
    player.wait(0.1);
    assert_eq!(player.scene(), "level-up");
}

#[test]
fn each_device_flies_one_ship_and_never_the_other() {
    let key = |origin| {
        [Gesture::KeyDown, Gesture::KeyUp].map(|gesture| vec![Gesture::From(origin), gesture(Key::Up)])
    };
    let drag = |id, x| {
        let from = vec2(x, 800.0);
        let to = vec2(x, 770.0);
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
    for (seat, second_players_device) in
        [("arrows", "arrows"), ("pad", "last pad"), ("finger", "right finger"), ("mouse", "left mouse")]
    {
        let mut player = joined(seat);
        for (device, [begin, end]) in &devices {
            let is_the_second_players = *device == second_players_device;
            assert_eq!(
                ships_that_rise(&mut player, begin, end),
                [!is_the_second_players, is_the_second_players],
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
            assert_shows(&player, format!("PLAYER {}", turn + 1));
            for key in [Key::Confirm, Key::Digit(1), Key::Skip] {
                wait_and_press(&mut player, origins[1 - turn], key);
            }
            assert_eq!(player.world().prompted().id().index(), turn);
            for scene in ["pause", "level-up"] {
                wait_and_press(&mut player, origins[1 - turn], Key::Pause);
                assert_eq!(player.scene(), scene);
            }
            wait_and_press(&mut player, origins[turn], Key::Confirm);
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
    for _ in 0..2 {
        player.send(&[Gesture::Press(2, at), Gesture::Release(2, at)]);
    }
    assert!(player.world().players()[1].prompt().is_some());
}

#[test]
fn a_bot_flies_and_picks_its_own_cards_until_a_person_takes_its_seat() {
    let mut player = joined("bot");
    let start = ship_positions(&player.world());
    let levels = |player: &Player| of_each_player(&player.world(), |player| player.progress().level);
    let before = levels(&player);
    offer_cards(&mut player);
    wait_and_press(&mut player, Origin::Arrows, Key::Confirm);
    player.wait(1.5);
    assert_eq!((player.scene(), levels(&player)), ("battle".into(), before.map(|level| level + 1)));
    assert!(ship_positions(&player.world())[0] == start[0] && ship_positions(&player.world())[1] != start[1]);
    Hand::Touch.follow(&mut player, &["pause", "seat-arrows", "resume"]);
    player.wait(1.0);
    let [begin, end] =
        [Gesture::KeyDown, Gesture::KeyUp].map(|gesture| [Gesture::From(Origin::Arrows), gesture(Key::Up)]);
    assert_eq!(ships_that_rise(&mut player, &begin, &end), [false, true]);
}

#[test]
fn a_bot_that_is_seated_during_the_second_players_turn_picks_the_card() {
    let mut player = joined("arrows");
    offer_cards(&mut player);
    wait_and_press(&mut player, Origin::Letters, Key::Confirm);
    wait_and_press(&mut player, Origin::Letters, Key::Pause);
    Hand::Touch.follow(&mut player, &["seat-bot", "resume"]);
    player.wait(0.5);
    assert_eq!((player.scene(), player.world().prompt()), ("battle".into(), None));
}

#[test]
fn an_unplugged_pad_pauses_and_comes_back_to_its_ship_in_any_slot() {
    let mut player = joined("pad");
    player.send(&[Gesture::Pads(0b01)]);
    assert_eq!(player.scene(), "pause");
    replug(&mut player, &[0b101]);
    assert_pads_fly_the_ships(&mut player, [0, 2]);
}

fn continued_with_no_pad_on() -> Player {
    let mut player = joined("pad");
    player.wait(1.0);
    player.app.close();
    Player::continuing(&player.storage)
}

/// Sends each of these sets of plugged-in pads in turn, and then resumes play. A set has a bit for each slot.
fn replug(player: &mut Player, changes: &[u8]) {
    for &pads in changes {
        player.send(&[Gesture::Pads(pads)]);
    }
    player.wait(0.6);
    if player.scene() == "pause" {
        player.tap("resume");
    }
}

#[test]
fn a_pad_that_is_switched_on_after_continue_takes_the_ship_that_has_none() {
    let mut next = continued_with_no_pad_on();
    replug(&mut next, &[0b01, 0b11]);
    assert_pads_fly_the_ships(&mut next, [1, 0]);
}

#[test]
fn pads_keep_their_ships_however_they_come_and_go() {
    for (changes, slots) in [
        (&[0b10, 0b110][..], [2, 1]),
        (&[0, 0b01, 0b11], [0, 1]),
        (&[0, 0b10, 0b11], [0, 1]),
        (&[0, 0b01, 0b101], [0, 2]),
        (&[0b01, 0b101, 0b111], [0, 2]),
        (&[0, 0b100, 0b110], [1, 2]),
    ] {
        let mut player = joined("pad");
        replug(&mut player, changes);
        assert_pads_fly_the_ships(&mut player, slots);
    }
}

#[test]
fn what_is_held_as_a_battle_begins_flies_its_own_ship() {
    let from = vec2(535.0, 300.0);
    let to = vec2(535.0, 270.0);
    for (seat, held, more) in [
        ("finger", vec![Gesture::Press(7, from)], vec![Gesture::Move(7, to)]),
        ("arrows", vec![Gesture::From(Origin::Arrows), Gesture::KeyDown(Key::Up)], vec![]),
        ("pad", stick(1)[0].clone(), vec![]),
    ] {
        let mut player = at(&rich_profile(), &["campaign", "partner"]);
        player.send(&[Gesture::Pads(0b11)]);
        Hand::Touch.follow(&mut player, &[&format!("seat-{seat}"), "ready"]);
        player.send(&held);
        player.tap("level-0");
        assert_eq!(ships_that_rise(&mut player, &more, &[]), [false, true], "{seat}");
    }
}

#[test]
fn two_newcomers_fly_their_first_battle_together() {
    for hand in TOUCH_AND_KEYS {
        let mut player = Player::new();
        hand.follow(&mut player, &["partner", "ready"]);
        assert_shows(&player, "Player 2 flies Ace");
        hand.press(&mut player, "campaign");
        assert_eq!((player.scene(), player.world().players().len()), ("battle".into(), 2));
    }
}

#[test]
fn the_pause_shows_its_seats_without_scrolling() {
    let mut player = joined("finger");
    let full = [WeaponId::GunBuddy, WeaponId::RicochetDisk, WeaponId::Fire].map(|id| (Item::Weapon(id), 2));
    let setup = player.world().setup().clone().holding(&full);
    *player.world_mut() = World::new(setup);
    player.tap("pause");
    assert!(player.scroll().is_some() && can_press(&player, "seat-bot"));
}

#[test]
fn a_continued_battle_goes_on_with_both_ships_in_the_same_hands() {
    let mut player = joined("arrows");
    player.wait(1.0);
    player.app.close();
    let mut next = Player::continuing(&player.storage);
    assert_eq!(next.world().hash(), player.world().hash());
    next.tap("resume");
    let [begin, end] =
        [Gesture::KeyDown, Gesture::KeyUp].map(|gesture| [Gesture::From(Origin::Arrows), gesture(Key::Up)]);
    assert_eq!(ships_that_rise(&mut next, &begin, &end), [false, true]);
}

#[test]
fn a_continued_battle_shares_out_pads_that_come_after_another_seat_was_looked_at() {
    let mut next = continued_with_no_pad_on();
    Hand::Touch.follow(&mut next, &["menu", "campaign", "partner", "seat-arrows", "ready", "back"]);
    next.send(&[Gesture::Pads(0b11)]);
    Hand::Touch.follow(&mut next, &["continue", "resume"]);
    assert_pads_fly_the_ships(&mut next, [0, 1]);
}

#[test]
fn the_daily_run_is_flown_alone_and_so_is_all_after_the_second_player_leaves() {
    for (way, ships) in [
        (&["ready", "expedition", "start-expedition"][..], 2),
        (&["ready", "back", "daily", "start"], 1),
        (&["leave", "level-0"], 1),
    ] {
        let mut player = at(&rich_profile(), &["campaign", "partner"]);
        Hand::Touch.follow(&mut player, way);
        assert_eq!(player.world().players().len(), ships, "{way:?}");
    }
}

#[test]
fn a_defeat_shows_both_ships_and_its_last_blow_and_a_retry_keeps_the_pair() {
    let mut player = joined("finger");
    player.wait(0.1);
    finish(&mut player, |world| {
        for id in [PlayerId::FIRST, SECOND_PLAYER] {
            shoot_down(world, id);
        }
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

#[test]
fn the_range_takes_every_device_when_it_is_reached_from_a_pairs_result() {
    let mut profile = built(BuildingId::TrainingSimulator, 1);
    profile.records[0].runs = 1;
    let [left, right] = [100.0, 400.0].map(|x| {
        let mut player = at(&profile, &["campaign", "partner", "ready", "level-0"]);
        finish(&mut player, outlast);
        Hand::Touch.follow(&mut player, &["build", "building-training-simulator", "enter"]);
        player.wait(0.5);
        player.send(&[Gesture::Press(THUMB, vec2(x, 500.0)), Gesture::Move(THUMB, vec2(x + 80.0, 500.0))]);
        player.wait(0.5);
        player.app.picture().quads().iter().map(|quad| quad.centre).collect::<Vec<_>>()
    });
    assert!(left == right, "the same drag gives the same picture on either side");
}

#[test]
fn a_pad_never_changes_ship_while_it_is_plugged_in_and_a_new_one_never_leaves_a_ship_without() {
    for seed in 0..200 {
        let mut random = Random::new(seed, 0);
        let mut seating = Seating::default();
        let mut before = [None; 4];
        for _ in 0..20 {
            let pads = random.below(16) as u8;
            seating.set_pads(pads);
            seating.seat_new_pads();
            let owner = |slot| seating.owner_of_key(Some(Seat::Pad), Origin::Pad(slot));
            let now = [0, 1, 2, 3].map(|slot| (pads & 1 << slot != 0).then(|| owner(slot)));
            let changes = || before.into_iter().zip(now);
            assert!(changes().all(|(old, new)| old.is_none() || new.is_none() || old == new), "seed {seed}");
            if pads.count_ones() > 1 && changes().any(|(old, new)| old.is_none() && new.is_some()) {
                assert!(
                    now.contains(&Some(PlayerId::FIRST)) && now.contains(&Some(SECOND_PLAYER)),
                    "seed {seed}"
                );
            }
            before = now;
        }
    }
}
