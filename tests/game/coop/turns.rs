//! What each of two people can do during the other's turn, and how they pause.

use roguecraft::content::{FormId, PassiveId, Table};
use roguecraft::sim::{Card, Prompt};
use roguecraft::ui::{Gesture, Key, Origin};

use super::seats::{joined, offer_cards, ships_that_rise, wait_and_press};
use super::*;

const KEYS: [Origin; 2] = [Origin::Letters, Origin::Arrows];
const PADS: [Origin; 2] = [Origin::Pad(0), Origin::Pad(1)];

fn press(player: &mut Player, origin: Origin, key: Key) {
    player.send(&[Gesture::From(origin), Gesture::KeyDown(key), Gesture::KeyUp(key)]);
}

fn give_chest(player: &mut Player, id: PlayerId) {
    let prize = Some((Card::Level(Item::Weapon(WeaponId::Fire)), 1));
    player.world_mut().stage().of(id).ask(Prompt::Chest([prize, None, None, None, None]));
    player.wait(2.0);
    assert_eq!((player.scene(), player.world().prompted().id()), ("chest".into(), id));
}

/// Returns a battle in which the first player has picked a card, and the second player's cards are ready.
fn at_the_second_players_cards(seat: &str) -> Player {
    let mut player = joined(seat);
    offer_cards(&mut player);
    player.wait(0.5);
    player.tap("card-0");
    player.wait(0.5);
    assert_eq!(player.world().prompted().id(), SECOND_PLAYER);
    player
}

#[test]
fn a_thumb_that_came_down_on_the_others_cards_flies_when_play_resumes() {
    for picks_by_key in [false, true] {
        let mut player = at_the_second_players_cards(if picks_by_key { "arrows" } else { "finger" });
        let thumb = vec2(100.0, player.centre_of("card-2").y);
        player.send(&[Gesture::Press(THUMB, thumb)]);
        if picks_by_key {
            press(&mut player, Origin::Arrows, Key::Confirm);
        } else {
            player.tap("card-0");
        }
        player.wait(1.0);
        let start = ship_positions(&player.world())[0];
        assert_eq!(
            ships_that_rise(&mut player, &[Gesture::Move(THUMB, thumb - vec2(0.0, 20.0))], &[]),
            [true, false]
        );
        assert!(ship_positions(&player.world())[0].is_within(1.0, start - vec2(0.0, 20.0)));
    }
}

#[test]
fn back_pauses_during_the_second_players_cards_in_every_seat() {
    for (seat, origin) in
        [("finger", KEYS[0]), ("arrows", KEYS[0]), ("mouse", KEYS[0]), ("pad", KEYS[0]), ("pad", PADS[0])]
    {
        let mut player = at_the_second_players_cards(seat);
        for scene in ["pause", "level-up"] {
            wait_and_press(&mut player, origin, Key::Back);
            assert_eq!(player.scene(), scene, "{seat} by {origin:?}");
        }
    }
}

#[test]
fn escape_closes_nobodys_chest_and_a_pad_closes_only_its_own() {
    for (origin, owner, scene) in [
        (KEYS[0], PlayerId::FIRST, "pause"),
        (KEYS[0], SECOND_PLAYER, "pause"),
        (PADS[1], PlayerId::FIRST, "pause"),
        (PADS[1], SECOND_PLAYER, "battle"),
    ] {
        let mut player = joined("pad");
        give_chest(&mut player, owner);
        press(&mut player, origin, Key::Back);
        assert_eq!(player.scene(), scene, "{origin:?} at the chest of {owner:?}");
    }
}

#[test]
fn a_pause_that_is_asked_for_just_as_cards_come_up_is_given() {
    for key in [Key::Pause, Key::Back] {
        let mut pair = joined("arrows");
        offer_cards(&mut pair);
        let mut alone = Player::in_battle();
        alone.level_up();
        for player in [&mut pair, &mut alone] {
            press(player, Origin::Letters, key);
            assert_eq!(player.scene(), "pause", "{key:?}");
        }
    }
}

#[test]
fn a_pad_that_is_unplugged_during_the_cards_pauses() {
    let mut player = at_the_second_players_cards("pad");
    player.send(&[Gesture::Pads(0b01)]);
    assert_eq!(player.scene(), "pause");
}

#[test]
fn the_other_players_press_just_after_a_pause_does_not_resume() {
    for key in [Some(Key::Pause), Some(Key::Back), Some(Key::Confirm), None] {
        let mut player = joined("pad");
        player.wait(0.5);
        press(&mut player, PADS[0], Key::Pause);
        for scene in ["pause", "battle"] {
            player.wait(0.4);
            match key {
                Some(key) => press(&mut player, PADS[1], key),
                None => player.tap("resume"),
            }
            assert_eq!(player.scene(), scene, "{key:?}");
        }
    }
}

#[test]
fn a_hint_names_only_a_key_that_works_for_whoever_is_asked() {
    for (seat, owner, hint) in [
        ("arrows", PlayerId::FIRST, Some("Space")),
        ("arrows", SECOND_PLAYER, Some("Enter")),
        ("pad", PlayerId::FIRST, Some("Enter")),
        ("pad", SECOND_PLAYER, None),
        ("mouse", SECOND_PLAYER, None),
        ("finger", SECOND_PLAYER, None),
    ] {
        let mut player = joined(seat);
        press(&mut player, Origin::Letters, Key::Up);
        give_chest(&mut player, owner);
        for name in ["Space", "Enter"] {
            assert_eq!(shows(&player, name), hint == Some(name), "{name} for {owner:?} with {seat}");
        }
    }
}

#[test]
fn a_hint_still_names_a_key_after_the_other_player_uses_a_pad() {
    let mut player = joined("pad");
    press(&mut player, Origin::Letters, Key::Up);
    give_chest(&mut player, PlayerId::FIRST);
    press(&mut player, PADS[1], Key::Down);
    assert_shows(&player, "Enter");
}

#[test]
fn every_choice_of_two_forms_fits_under_a_players_name() {
    for weapon in WeaponId::all() {
        let player = joined("finger");
        let mut setup = player.world().setup().clone();
        setup.players[0].loadout = vec![(Item::Weapon(weapon), 2)];
        setup.players[0].open_forms = FormId::all().collect();
        *player.world_mut() = World::new(setup);
        let others = [PassiveId::ShipArmor, PassiveId::SalvageUnit].map(|id| Card::Level(Item::Passive(id)));
        let player = dealt(player, &[Card::Level(Item::Weapon(weapon)), others[0], others[1]]);
        assert!(player.scroll().is_none(), "{weapon:?}");
    }
}
