//! Each option is saved, and does something.

use roguecraft::base::vec2;
use roguecraft::content::{EnemyId, Table};
use roguecraft::profile::{Binding, KeyName, OptionId};
use roguecraft::scene::{Host, Request};
use roguecraft::ui::{Gesture, Key};
use roguecraft::view::scenery::Scenery;
use roguecraft::view::{Colour, Figure, Quad};

use crate::support::*;

const PHONE: Host = Host {
    has_touch_screen: true,
    reduced_motion: false,
    text_percent: 100,
    finest_pixel_ratio: 3.0,
    can_vibrate: true,
    can_full_screen: true,
    storage_risk: None,
};

/// No test presses more options than this.
const MOST_OPTIONS: usize = 4;
/// An option takes a tap on each of the four pages and one on itself, and each tap is a frame.
const FRAMES_PER_OPTION: usize = 5;
/// The box on a button that shows its key is twice this high.
const KEY_CAP_HALF_HEIGHT: f32 = 9.0;

/// Returns a player who has pressed each of these options once, and gone back to the menu.
fn having_changed(options: &[OptionId], host: Host) -> Player {
    let mut player = Player::new();
    player.app.set_host(host);
    player.tap("options");
    for option in options {
        let id = format!("option-{}", option.id());
        let pages = ["page-sound", "page-control", "page-picture", "page-access"];
        let mut is_pressed = false;
        for page in pages {
            player.tap(page);
            if !is_pressed && player.app.outline().entries.iter().any(|entry| entry.id == id) {
                player.tap(&id);
                is_pressed = true;
            }
        }
    }
    player.tap("back");
    // This plays the same number of frames whatever was changed, so that pictures can be compared.
    for _ in 0..FRAMES_PER_OPTION * (MOST_OPTIONS - options.len()) {
        player.send(&[]);
    }
    player
}

fn battle_with(options: &[OptionId], host: Host) -> Player {
    let mut player = having_changed(options, host);
    player.tap("campaign");
    player.wait(0.3);
    player
}

/// Waits for a first kill, has an enemy hit the ship, and returns what that frame asked of the device.
fn get_hit(player: &mut Player) -> Vec<Request> {
    while player.world().tally().kills == 0 {
        player.send(&[]);
    }
    let at = player.world().ship().pos;
    let enemy = player.world_mut().stage().spawn(EnemyId::Tank, at, None).unwrap();
    player.world_mut().stage().enemies().seen_ticks[enemy] = 60;
    while player.world().tally().hits_taken == 0 {
        player.send(&[]);
    }
    player.app.requests().to_vec()
}

fn picture_of_a_hit(options: &[OptionId], host: Host) -> (Vec<Quad>, Option<Scenery>) {
    let mut player = battle_with(options, host);
    get_hit(&mut player);
    player.wait(0.1);
    (player.app.picture().quads().to_vec(), player.app.picture().scenery)
}

#[test]
fn every_option_can_be_reached_and_is_saved() {
    // The dead zone is on the gamepad's own screen: see `access::devices`.
    for option in OptionId::all().filter(|&option| option != OptionId::DeadZone) {
        let usual = Player::new().saved().options;
        let changed = having_changed(&[option], PHONE).saved().options;
        assert_ne!(changed.label(option), usual.label(option), "{option:?}");
    }
}

#[test]
fn only_a_phone_is_held_to_sixty_frames_and_its_player_can_lift_that() {
    assert!(having_changed(&[], PHONE).app.is_held_to_sixty());
    assert!(!having_changed(&[OptionId::FastFrames], PHONE).app.is_held_to_sixty());
    assert!(!having_changed(&[], Host::default()).app.is_held_to_sixty());
}

#[test]
fn every_picture_option_changes_the_picture() {
    use OptionId::*;
    let usual = picture_of_a_hit(&[], PHONE);
    assert_eq!(picture_of_a_hit(&[Music], PHONE), usual);
    for option in [
        Shake,
        Flashes,
        DamageNumbers,
        EffectOpacity,
        ColourBlind,
        FrameRate,
        Scenery,
        SceneryMotion,
        HighVisibility,
        TextSize,
    ] {
        assert_ne!(picture_of_a_hit(&[option], PHONE), usual, "{option:?}");
    }
}

#[test]
fn reduced_motion_turns_shake_flashes_and_moving_scenery_off_until_the_player_says_otherwise() {
    use OptionId::{Flashes, SceneryMotion, Shake};
    let calm = Host { reduced_motion: true, ..PHONE };
    assert_eq!(picture_of_a_hit(&[], calm), picture_of_a_hit(&[Shake, Shake, Flashes, SceneryMotion], PHONE));
    assert_eq!(picture_of_a_hit(&[Shake, Flashes, SceneryMotion], calm), picture_of_a_hit(&[], PHONE));
}

#[test]
fn each_volume_governs_its_own_channel() {
    let loudest = |options: &[OptionId]| {
        let mut player = battle_with(options, PHONE);
        let mut weapons = 0.0_f32;
        for _ in 0..120 {
            player.send(&[]);
            let plays = player.app.mixer().take_orders().plays.to_vec();
            weapons = plays
                .iter()
                .filter(|play| matches!(play.cue, roguecraft::sound::Cue::Fire(_)))
                .fold(weapons, |most, play| most.max(play.placement.volume));
        }
        weapons
    };
    assert!(loudest(&[OptionId::Weapons]) < loudest(&[]));
    // Four presses turn a volume down to nothing.
    assert_eq!(loudest(&[OptionId::Weapons; 4]), 0.0);
    assert!(loudest(&[OptionId::Enemies; 4]) > 0.0);
}

#[test]
fn the_joystick_flies_for_as_long_as_it_is_held_and_sensitivity_lengthens_a_drag() {
    let flown = |options: &[OptionId]| {
        let mut player = battle_with(options, PHONE);
        let start = player.world().ship().pos.x;
        player.send(&[Gesture::Press(THUMB, vec2(100.0, 850.0)), Gesture::Move(THUMB, vec2(150.0, 850.0))]);
        player.wait(0.6);
        player.send(&[Gesture::Release(THUMB, vec2(150.0, 850.0))]);
        player.wait(0.3);
        assert!(player.world().ship().vel.length() < 1.0);
        player.world().ship().pos.x - start
    };
    assert_eq!((flown(&[]).round(), flown(&[OptionId::Sensitivity]).round()), (50.0, 65.0));
    assert!(flown(&[OptionId::Joystick]) > 200.0);
}

#[test]
fn a_hit_vibrates_only_where_that_is_possible_and_wanted() {
    let buzzes = |options: &[OptionId], host| get_hit(&mut battle_with(options, host)).len();
    assert_eq!(
        [buzzes(&[], PHONE), buzzes(&[OptionId::Vibration], PHONE), buzzes(&[], Host::default())],
        [1, 0, 0]
    );
}

#[test]
fn a_slower_game_runs_fewer_ticks_and_is_marked_as_assisted() {
    let mut player = battle_with(&[OptionId::GameSpeed; 2], PHONE);
    let start = player.world().tick();
    player.wait(2.0);
    // Two presses have halved the speed, so two seconds play 60 ticks.
    assert!((player.world().tick() - start).abs_diff(60) <= 1);
    player.app.close();
    assert!(
        roguecraft::profile::Storage::read(&player.storage, "run").unwrap().unwrap().contains("assisted=1;")
    );
}

#[test]
fn a_rebound_key_is_saved_and_takes_no_action_of_its_own_meanwhile() {
    let mut player = Player::new();
    for id in ["options", "page-control", "keys", "bind-up"] {
        player.tap(id);
    }
    player.send(&[Gesture::Typed(KeyName::from("s").unwrap()), Gesture::KeyDown(Key::Back)]);
    let bindings = player.saved().bindings;
    assert_eq!((bindings.meaning("s"), bindings.meaning("w")), (Some(Binding::Up), Some(Binding::Down)));
    assert_eq!(player.scene(), "keys");
    player.tap("reset");
    assert_eq!(player.saved().bindings.meaning("w"), Some(Binding::Up));
}

#[test]
fn buttons_show_their_keys_once_a_key_is_used_and_not_under_a_thumb() {
    let key_caps = |player: &Player| {
        let is_key_cap = |quad: &&Quad| {
            matches!(quad.figure, Figure::Box { half, .. } if half.y == KEY_CAP_HALF_HEIGHT)
                && quad.colour == Colour::GROUND
        };
        player.app.picture().quads().iter().filter(is_key_cap).count()
    };
    let mut player = Player::in_battle();
    player.level_up();
    assert_eq!(key_caps(&player), 0);
    player.send(&[Gesture::Typed(KeyName::from("k").unwrap())]);
    assert_eq!(key_caps(&player), 7);
}
