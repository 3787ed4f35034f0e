//! Turns the window's events into gestures.
//!
//! Events are taken in order rather than polled, so that a tap within one frame is both a press and a release.

use std::fmt::Write;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::base::vec2;
use crate::profile::{Bindings, KeyName};
use crate::scene::{Gesture, Key, MOUSE};

/// X11 names a key by its letter, so a French keyboard needs ZQSD. Elsewhere names go by position.
const KEYS_GO_BY_LETTER: bool = cfg!(target_os = "linux");

/// What a key means whatever the bindings say.
fn fixed_meaning(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Confirm,
        KeyCode::Escape => Key::Back,
        KeyCode::Backspace => Key::Erase,
        KeyCode::Key0 | KeyCode::Kp0 => Key::Digit(0),
        KeyCode::Key1 | KeyCode::Kp1 => Key::Digit(1),
        KeyCode::Key2 | KeyCode::Kp2 => Key::Digit(2),
        KeyCode::Key3 | KeyCode::Kp3 => Key::Digit(3),
        KeyCode::Key4 | KeyCode::Kp4 => Key::Digit(4),
        KeyCode::Key5 | KeyCode::Kp5 => Key::Digit(5),
        KeyCode::Key6 | KeyCode::Kp6 => Key::Digit(6),
        KeyCode::Key7 | KeyCode::Kp7 => Key::Digit(7),
        KeyCode::Key8 | KeyCode::Kp8 => Key::Digit(8),
        KeyCode::Key9 | KeyCode::Kp9 => Key::Digit(9),
        _ => return None,
    })
}

fn name_of(code: KeyCode) -> KeyName {
    let mut name = KeyName::new();
    _ = write!(name, "{code:?}");
    name.make_ascii_lowercase();
    name
}

/// A key that is not bound stands in for its twin, if it has one.
fn meaning(code: KeyCode, bindings: &Bindings) -> Option<Key> {
    let twin = match code {
        KeyCode::Z if KEYS_GO_BY_LETTER => KeyCode::W,
        KeyCode::Q if KEYS_GO_BY_LETTER => KeyCode::A,
        KeyCode::RightShift => KeyCode::LeftShift,
        _ => code,
    };
    fixed_meaning(code)
        .or_else(|| [code, twin].into_iter().find_map(|code| bindings.meaning(&name_of(code))).map(Key::from))
}

/// What runs in the window: the desktop's game or the page's.
pub trait Stage {
    /// Takes what happened since the last frame, and returns the bindings for the keys to come.
    fn frame(&mut self, gestures: &[Gesture]) -> Bindings;

    /// The player has closed the window.
    fn close(&mut self) {}
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Drag {
    #[default]
    None,
    Inside,
    /// The mouse left a native window with its button down, and a release out there may go unreported.
    Outside,
}

pub struct Translator<S> {
    stage: S,
    gestures: Vec<Gesture>,
    /// Each with the meaning that it had when it went down.
    held_keys: Vec<(KeyCode, Key)>,
    bindings: Bindings,
    drag: Drag,
}

impl<S> Translator<S> {
    pub fn new(stage: S) -> Translator<S> {
        Translator {
            stage,
            gestures: Vec::with_capacity(64),
            held_keys: Vec::new(),
            bindings: Bindings::default(),
            drag: Drag::None,
        }
    }

    fn is_held(&self, key: Key) -> bool {
        self.held_keys.iter().any(|held| held.1 == key)
    }
}

impl<S: Stage> EventHandler for Translator<S> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.bindings = self.stage.frame(&self.gestures);
        self.gestures.clear();
    }

    fn quit_requested_event(&mut self) {
        self.stage.close();
    }

    // The repeat flag is no use: on X11 it stays set for a key that was released in another window.
    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        if is_shortcut || self.held_keys.iter().any(|held| held.0 == code) {
            return;
        }
        if fixed_meaning(code).is_none() && code != KeyCode::Unknown {
            self.gestures.push(Gesture::Typed(name_of(code)));
        }
        let Some(key) = meaning(code, &self.bindings) else { return };
        if !self.is_held(key) {
            self.gestures.push(Gesture::KeyDown(key));
        }
        self.held_keys.push((code, key));
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        let Some(index) = self.held_keys.iter().position(|held| held.0 == code) else { return };
        let (_, key) = self.held_keys.swap_remove(index);
        if !self.is_held(key) {
            self.gestures.push(Gesture::KeyUp(key));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.gestures.push(Gesture::Move(MOUSE, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            if self.drag != Drag::None {
                self.gestures.push(Gesture::Cancel(MOUSE));
            }
            self.drag = Drag::Inside;
            self.gestures.push(Gesture::Press(MOUSE, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.drag) != Drag::None {
            self.gestures.push(Gesture::Release(MOUSE, vec2(x, y)));
        }
    }

    fn mouse_leave_event(&mut self) {
        if self.drag == Drag::Inside {
            self.drag = Drag::Outside;
        }
    }

    fn mouse_enter_event(&mut self, held: MouseButton, x: f32, y: f32) {
        let (drag, gesture) = match (self.drag, held) {
            (Drag::None, _) => return,
            (_, MouseButton::Left) => (Drag::Inside, Gesture::Move(MOUSE, vec2(x, y))),
            _ => (Drag::None, Gesture::Cancel(MOUSE)),
        };
        self.drag = drag;
        self.gestures.push(gesture);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.gestures.push(match phase {
            TouchPhase::Started => Gesture::Press(finger, vec2(x, y)),
            TouchPhase::Moved => Gesture::Move(finger, vec2(x, y)),
            TouchPhase::Ended => Gesture::Release(finger, vec2(x, y)),
            TouchPhase::Cancelled => Gesture::Cancel(finger),
        });
    }

    fn window_minimized_event(&mut self) {
        self.held_keys.clear();
        self.drag = Drag::None;
        self.gestures.push(Gesture::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.gestures.push(Gesture::FocusGained);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Stage for () {
        fn frame(&mut self, _: &[Gesture]) -> Bindings {
            Bindings::default()
        }
    }

    fn press(translator: &mut Translator<()>, code: KeyCode) {
        translator.key_down_event(code, KeyMods::default(), false);
    }

    #[test]
    fn a_meaning_is_held_until_its_last_key_is_released() {
        let mut translator = Translator::new(());
        for code in [KeyCode::A, KeyCode::A, KeyCode::Left] {
            press(&mut translator, code);
        }
        translator.key_up_event(KeyCode::A, KeyMods::default());
        assert_eq!(translator.gestures, [Gesture::Typed(name_of(KeyCode::A)), Gesture::KeyDown(Key::Left)]);
        translator.key_up_event(KeyCode::Left, KeyMods::default());
        assert_eq!(translator.gestures[2..], [Gesture::KeyUp(Key::Left)]);
    }

    #[test]
    fn a_key_released_in_another_window_can_be_pressed_again() {
        let mut translator = Translator::new(());
        press(&mut translator, KeyCode::Up);
        translator.window_minimized_event();
        translator.key_down_event(KeyCode::Up, KeyMods::default(), true);
        let up = Gesture::KeyDown(Key::Up);
        assert_eq!(translator.gestures, [up, Gesture::FocusLost, up]);
    }

    #[test]
    fn a_bound_key_takes_the_meaning_from_the_usual_one() {
        let mut bindings = Bindings::default();
        bindings.bind(crate::profile::Binding::Up, name_of(KeyCode::I));
        let meanings = [KeyCode::I, KeyCode::W, KeyCode::Up].map(|code| meaning(code, &bindings));
        assert_eq!(meanings, [Some(Key::Up), None, Some(Key::Up)]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_french_keyboard_flies_with_zqsd() {
        let meanings =
            [KeyCode::Z, KeyCode::Q, KeyCode::S, KeyCode::D].map(|code| meaning(code, &Bindings::default()));
        assert_eq!(meanings, [Key::Up, Key::Left, Key::Down, Key::Right].map(Some));
    }

    #[test]
    fn the_reload_shortcut_spends_no_reroll() {
        let mut translator = Translator::new(());
        translator.key_down_event(KeyCode::R, KeyMods { ctrl: true, ..KeyMods::default() }, false);
        assert_eq!(translator.gestures, []);
    }

    #[test]
    fn a_drag_that_left_the_window_goes_on_only_if_the_button_is_still_down() {
        let on_entering = |held| {
            let mut translator = Translator { drag: Drag::Inside, ..Translator::new(()) };
            translator.mouse_leave_event();
            translator.mouse_enter_event(held, 1.0, 2.0);
            translator.gestures
        };
        assert_eq!(on_entering(MouseButton::Left), [Gesture::Move(MOUSE, vec2(1.0, 2.0))]);
        assert_eq!(on_entering(MouseButton::Unknown), [Gesture::Cancel(MOUSE)]);
    }
}
