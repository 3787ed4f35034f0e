//! Tests of how key and mouse events become gestures. To creep is to fly slowly, while `Key::Creep` is held.

use super::keys::name_of;
use super::*;
use crate::profile::Binding;
use crate::ui::Origin;

fn press(translator: &mut Translator, code: KeyCode) {
    translator.key_down_event(code, KeyMods::default(), false);
}

/// What each key means, pressed in one frame in which this text was typed.
fn meanings<const N: usize>(keyboard: Keyboard, typed: &str, codes: [KeyCode; N]) -> [Option<Key>; N] {
    let mut keyboard = Keyboard { typed: typed.chars().collect(), ..keyboard };
    codes.map(|code| keyboard.meaning(code, false))
}

#[test]
fn each_side_of_the_keyboard_holds_a_meaning_until_its_last_key_is_released() {
    let mut translator = Translator::default();
    for code in [KeyCode::A, KeyCode::A, KeyCode::Left, KeyCode::Kp4] {
        press(&mut translator, code);
    }
    translator.key_up_event(KeyCode::Left, KeyMods::default());
    let [letters, arrows] = [Origin::Letters, Origin::Arrows].map(Gesture::From);
    let down = Gesture::KeyDown(Key::Left);
    assert_eq!(translator.gestures, [Gesture::Typed(name_of(KeyCode::A)), letters, down, arrows, down]);
    translator.key_up_event(KeyCode::Kp4, KeyMods::default());
    assert_eq!(translator.gestures[5..], [arrows, Gesture::KeyUp(Key::Left)]);
}

#[test]
fn a_key_released_in_another_window_can_be_pressed_again_and_shows_that_the_focus_is_back() {
    let mut translator = Translator::default();
    press(&mut translator, KeyCode::Up);
    translator.window_minimized_event();
    translator.key_down_event(KeyCode::Up, KeyMods::default(), true);
    let from = Gesture::From(Origin::Arrows);
    let up = Gesture::KeyDown(Key::Up);
    assert_eq!(translator.gestures, [from, up, Gesture::FocusLost, Gesture::FocusGained, from, up]);
}

#[test]
fn a_bound_key_takes_the_meaning_from_the_usual_one() {
    let mut keyboard = Keyboard::default();
    keyboard.bindings.bind(Binding::Up, name_of(KeyCode::I));
    keyboard.bindings.bind(Binding::Down, name_of(KeyCode::PageDown));
    let codes = [KeyCode::I, KeyCode::W, KeyCode::Up, KeyCode::PageDown, KeyCode::PageUp];
    let expected = [Some(Key::Up), None, Some(Key::Up), Some(Key::Down), Some(Key::Earlier)];
    assert_eq!(meanings(keyboard, "", codes), expected);
}

#[test]
#[cfg(target_os = "linux")]
fn a_french_keyboard_flies_with_zqsd() {
    let codes = [KeyCode::Z, KeyCode::Q, KeyCode::S, KeyCode::D];
    assert_eq!(
        meanings(Keyboard::default(), "zqsd", codes),
        [Key::Up, Key::Left, Key::Down, Key::Right].map(Some)
    );
}

#[test]
fn a_french_top_row_gives_digits_with_or_without_shift_and_an_english_apostrophe_gives_none() {
    let keyboard = |top_row: &str| Keyboard { top_row: top_row.chars().collect(), ..Keyboard::default() };
    let codes = [KeyCode::Unknown, KeyCode::Unknown, KeyCode::Apostrophe];
    for typed in ["é&'", "214"] {
        assert_eq!(
            meanings(keyboard("à&é\"'(-è_ç"), typed, codes),
            [2, 1, 4].map(|digit| Some(Key::Digit(digit)))
        );
    }
    assert_eq!(meanings(keyboard("0123456789"), "'", [KeyCode::Apostrophe]), [None]);
}

#[test]
fn the_keypad_gives_digits_only_when_it_types_them() {
    let codes = [KeyCode::Kp2, KeyCode::Kp4, KeyCode::Kp1];
    assert_eq!(meanings(Keyboard::default(), "241", codes), [2, 4, 1].map(|digit| Some(Key::Digit(digit))));
    assert_eq!(meanings(Keyboard::default(), "", codes), [Some(Key::Down), Some(Key::Left), None]);
}

#[test]
fn tab_goes_to_the_next_button_and_shift_tab_to_the_previous() {
    let tab = |is_shifted| Keyboard::default().meaning(KeyCode::Tab, is_shifted);
    assert_eq!([tab(false), tab(true)], [Some(Key::Next), Some(Key::Previous)]);
}

#[test]
fn the_reload_shortcut_spends_no_reroll() {
    let mut translator = Translator::default();
    translator.key_down_event(KeyCode::R, KeyMods { ctrl: true, ..KeyMods::default() }, false);
    assert_eq!(translator.gestures, []);
}

const SHIFT: KeyMods = KeyMods { shift: true, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { shift: false, ctrl: true, ..SHIFT };
const LOGO: KeyMods = KeyMods { shift: false, logo: true, ..SHIFT };

/// Returns the keys that are still down after all the gestures that the translator has emitted.
fn keys_down(translator: &Translator) -> Vec<(Origin, Key)> {
    let mut down = Vec::new();
    let mut origin = Origin::default();
    for &gesture in &translator.gestures {
        match gesture {
            Gesture::From(from) => origin = from,
            Gesture::KeyDown(key) => down.push((origin, key)),
            Gesture::KeyUp(key) => down.retain(|&held| held != (origin, key)),
            _ => {}
        }
    }
    down
}

#[test]
fn both_players_stop_creeping_when_only_the_last_of_two_shifts_reports_its_release() {
    let mut translator = Translator::default();
    translator.key_down_event(KeyCode::LeftShift, SHIFT, false);
    translator.key_down_event(KeyCode::RightShift, SHIFT, false);
    assert_eq!(keys_down(&translator).len(), 2);
    translator.key_up_event(KeyCode::RightShift, KeyMods::default());
    assert_eq!(keys_down(&translator), []);
}

#[test]
fn both_shifts_work_where_an_event_has_the_flags_from_before_it_as_on_x11() {
    let mut translator = Translator::default();
    press(&mut translator, KeyCode::LeftShift);
    translator.key_down_event(KeyCode::RightShift, SHIFT, false);
    translator.key_up_event(KeyCode::RightShift, SHIFT);
    assert_eq!(keys_down(&translator), [(Origin::Letters, Key::Creep)]);
}

#[test]
fn no_modifier_keeps_a_ship_from_flying_or_creeping() {
    for modifiers in [CTRL, LOGO, KeyMods { alt: true, ..KeyMods::default() }] {
        let mut translator = Translator::default();
        translator.key_down_event(KeyCode::Left, modifiers, false);
        translator.key_down_event(KeyCode::LeftShift, KeyMods { shift: true, ..modifiers }, false);
        assert_eq!(keys_down(&translator), [(Origin::Arrows, Key::Left), (Origin::Letters, Key::Creep)]);
    }
}

#[test]
fn a_ctrl_that_is_bound_acts_and_begins_no_shortcut() {
    let mut translator = Translator::default();
    translator.keyboard.bindings.bind(Binding::Creep, name_of(KeyCode::LeftControl));
    translator.key_down_event(KeyCode::LeftControl, CTRL, false);
    translator.key_down_event(KeyCode::P, CTRL, false);
    assert_eq!(keys_down(&translator), [(Origin::Letters, Key::Creep), (Origin::Letters, Key::Pause)]);
}

#[test]
fn releasing_command_also_releases_the_keys_whose_release_it_hid() {
    let mut translator = Translator::default();
    press(&mut translator, KeyCode::A);
    translator.key_down_event(KeyCode::LeftSuper, LOGO, false);
    translator.key_up_event(KeyCode::LeftSuper, KeyMods::default());
    assert_eq!(keys_down(&translator), []);
}

#[test]
fn a_drag_that_left_the_window_goes_on_only_if_the_button_is_still_down() {
    let on_entering = |held| {
        let mut translator = Translator { is_dragging: true, ..Translator::default() };
        translator.mouse_button_up_event(held, 1.0, 2.0);
        translator.end_frame(held == MouseButton::Left);
        (translator.gestures, translator.is_dragging)
    };
    assert_eq!(on_entering(MouseButton::Left), (vec![Gesture::Move(MOUSE, vec2(1.0, 2.0))], true));
    assert_eq!(on_entering(MouseButton::Unknown), (vec![Gesture::Cancel(MOUSE)], false));
}
