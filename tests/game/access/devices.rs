//! Toggles in place of holding, a gamepad's own buttons, and settings that belong to the device.

use proptest::prelude::*;
use roguecraft::profile::{OptionId, PAD_BUTTON_NAMES, PadAction, Profile};
use roguecraft::scene::Host;
use roguecraft::ui::{Gesture, Key, MOUSE};

use crate::pools::seeded;
use crate::support::*;

fn in_battle_with_toggles() -> Player {
    let mut player =
        at(&Profile::default(), &["options", "page-access", "option-toggles", "back", "campaign"]);
    player.wait(0.5);
    player
}

/// Returns how far the ship flies to the right in half a second of these gestures.
fn flight(player: &mut Player, start: Gesture, end: Gesture) -> f32 {
    let from = player.world().ship().pos.x;
    player.send(&[start]);
    player.wait(0.5);
    player.send(&[end]);
    player.wait(0.3);
    player.world().ship().pos.x - from
}

#[test]
fn with_toggles_one_press_starts_creeping_and_the_next_ends_it() {
    let mut player = in_battle_with_toggles();
    let distances = [Key::Left, Key::Right].map(|way| {
        player.key(Key::Creep);
        flight(&mut player, Gesture::KeyDown(way), Gesture::KeyUp(way)).abs()
    });
    assert!((distances[0] / distances[1] - 0.4).abs() < 0.05, "{distances:?}");
}

#[test]
fn with_toggles_the_mouse_steers_from_one_click_to_the_next() {
    let mut player = in_battle_with_toggles();
    let moves = [100.0, 200.0].map(|x| {
        let (from, to) = (vec2(x, 600.0), vec2(x + 100.0, 600.0));
        player.send(&[Gesture::Press(MOUSE, from), Gesture::Release(MOUSE, from)]);
        flight(&mut player, Gesture::Move(MOUSE, to), Gesture::Move(MOUSE, to)).round()
    });
    assert_eq!(moves, [100.0, 0.0]);
}

#[test]
fn with_toggles_a_tip_stays_until_its_key_is_pressed_again() {
    let mut player = in_battle_with_toggles();
    player.level_up();
    player.wait(1.0);
    let counts = [(); 2].map(|()| {
        player.key(Key::Creep);
        player.state()["texts"].as_array().unwrap().len()
    });
    assert!(counts[0] > counts[1], "{counts:?}");
}

#[test]
fn a_pad_alone_rebinds_its_buttons_and_sets_its_dead_zone_before_the_first_battle() {
    let mut player = Player::new();
    Hand::Pad.follow(&mut player, &["options", "page-control", "pad", "more-dead-zone", "bind-pause"]);
    player.send(&[Gesture::PadButton(1)]);
    assert_shows(&player, "Back is now: Start.");
    let saved = player.saved();
    assert_eq!(
        [PadAction::Pause, PadAction::Back].map(|it| saved.pad.label(it).to_string()),
        ["Right button", "Start"]
    );
    assert_eq!(saved.options.label(OptionId::DeadZone).to_string(), "25%");
    Hand::Pad.press(&mut player, "reset");
    assert_eq!(player.saved().pad, Profile::default().pad);
}

#[test]
fn text_starts_at_the_size_nearest_to_the_systems_until_the_player_chooses() {
    let mut player = Player::new();
    for (text_percent, scale) in [(0, 1.0), (85, 1.0), (130, 1.25), (200, 1.5)] {
        player.app.set_host(Host { text_percent, ..Host::default() });
        player.send(&[]);
        assert_eq!(player.app.picture().text_scale, scale);
    }
    Hand::Touch.follow(&mut player, &["options", "page-access", "less-text-size"]);
    assert_eq!(player.app.picture().text_scale, 1.25);
}

#[test]
fn with_large_text_each_record_has_its_name_beside_it() {
    let mut profile = veteran();
    profile.records[0].wins = 7;
    let mut player = at(&profile, &["stats"]);
    player.app.set_host(Host { text_percent: 150, ..Host::default() });
    player.send(&[]);
    let texts = Vec::from_iter(player.app.picture().transcript.texts());
    assert!(texts.windows(2).any(|pair| pair == ["wins", "7"]), "{texts:?}");
}

#[test]
fn an_imported_save_leaves_this_devices_settings_alone() {
    let path = ["options", "page-access", "option-high-visibility", "page-control", "pad", "bind-creep"];
    let mut player = at(&Profile::default(), &path);
    player.send(&[Gesture::PadButton(6)]);
    let before = player.saved();
    player.app.import(&rich_profile().to_text());
    player.wait(0.5);
    player.tap("confirm");
    let after = player.saved();
    assert_eq!(
        (after.credits, after.options, after.pad),
        (rich_profile().credits, before.options, before.pad)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_rebinding_leaves_each_action_a_button_of_its_own_and_is_saved(
        changes in prop::collection::vec((0..PadAction::ALL.len(), 0..PAD_BUTTON_NAMES.len() as u8), 0..9),
    ) {
        let mut profile = Profile::default();
        for (action, button) in changes {
            profile.pad.bind(PadAction::ALL[action], button);
        }
        let mut taken = 0;
        for buttons in PadAction::all().map(|action| profile.pad.buttons(action)) {
            prop_assert!(buttons != 0 && buttons & taken == 0);
            taken |= buttons;
        }
        prop_assert_eq!(Player::with(&profile).saved().pad, profile.pad);
    }
}
