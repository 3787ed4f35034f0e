//! Turns macroquad's input into gestures.
//!
//! Events are taken in order rather than polled, so that a tap within one frame is both a press and a release.

mod keys;
#[cfg(test)]
mod tests;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_char_pressed, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::base::vec2;
use crate::profile::Bindings;
use crate::ui::{Gesture, Key, MOUSE};
use keys::Keyboard;

/// X11 counts the wheel's notches. The other systems report about a pixel a unit.
const PIXELS_A_STEP: f32 = if cfg!(target_os = "linux") { 100.0 } else { 1.0 };

pub struct Input {
    subscriber: usize,
    translator: Translator,
}

impl Input {
    /// `top_row` is that of `Keyboard`.
    pub fn new(top_row: Vec<char>) -> Input {
        simulate_mouse_with_touch(false);
        let keyboard = Keyboard { top_row, ..Keyboard::default() };
        Input {
            subscriber: register_input_subscriber(),
            translator: Translator { keyboard, ..Default::default() },
        }
    }

    /// Call once a frame.
    pub fn add_gestures(&mut self, bindings: Bindings, gestures: &mut Vec<Gesture>) {
        let translator = &mut self.translator;
        translator.keyboard.bindings = bindings;
        translator.keyboard.typed.extend(std::iter::from_fn(get_char_pressed));
        repeat_all_miniquad_input(translator, self.subscriber);
        translator.end_frame(is_mouse_button_down(MouseButton::Left));
        gestures.append(&mut translator.gestures);
    }
}

#[derive(Default)]
struct Translator {
    keyboard: Keyboard,
    gestures: Vec<Gesture>,
    /// Each with the meaning that it had when it went down.
    held_keys: Vec<(KeyCode, Key)>,
    is_dragging: bool,
    /// Among this frame's gestures, the release that ended the latest drag.
    release: Option<usize>,
    lacks_focus: bool,
}

impl Translator {
    /// Unless another key on the same side of the keyboard holds that meaning.
    fn report(&mut self, code: KeyCode, key: Key, gesture: fn(Key) -> Gesture) {
        let origin = keys::origin_of(code);
        if !self.held_keys.iter().any(|&(other, meaning)| meaning == key && keys::origin_of(other) == origin)
        {
            self.gestures.extend([Gesture::From(origin), gesture(key)]);
        }
    }

    /// macroquad reports a mouse that comes back into the window as releasing the button that it holds.
    fn end_frame(&mut self, is_button_down: bool) {
        if let Some(index) = self.release.take().filter(|_| is_button_down)
            && let Gesture::Release(_, at) = self.gestures[index]
        {
            (self.gestures[index], self.is_dragging) = (Gesture::Move(MOUSE, at), true);
        }
        self.keyboard.typed.clear();
    }

    /// Only the window in front gets keys and presses. macOS reports a moved window as gone, and never as back.
    fn prove_focus(&mut self) {
        if self.lacks_focus {
            self.window_restored_event();
        }
    }
}

impl EventHandler for Translator {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is no use: on X11 it stays set for a key that was released in another window.
    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        if is_shortcut || self.held_keys.iter().any(|held| held.0 == code) {
            return;
        }
        self.prove_focus();
        if keys::can_be_bound(code) {
            self.gestures.push(Gesture::Typed(keys::name_of(code)));
        }
        let Some(key) = self.keyboard.meaning(code) else { return };
        self.report(code, key, Gesture::KeyDown);
        self.held_keys.push((code, key));
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        let Some(index) = self.held_keys.iter().position(|held| held.0 == code) else { return };
        let (_, key) = self.held_keys.swap_remove(index);
        self.report(code, key, Gesture::KeyUp);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // There a window behind others hears nothing of the mouse.
        if cfg!(target_os = "macos") {
            self.prove_focus();
        }
        self.gestures.push(Gesture::Move(MOUSE, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.prove_focus();
        if button == MouseButton::Left {
            if std::mem::replace(&mut self.is_dragging, true) {
                self.gestures.push(Gesture::Cancel(MOUSE));
            }
            self.release = None;
            self.gestures.push(Gesture::Press(MOUSE, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let gesture = match button {
            MouseButton::Left => Gesture::Release(MOUSE, vec2(x, y)),
            // The mouse is back with no button down, so its release out there went unreported.
            MouseButton::Unknown => Gesture::Cancel(MOUSE),
            _ => return,
        };
        if std::mem::take(&mut self.is_dragging) {
            self.release = Some(self.gestures.len());
            self.gestures.push(gesture);
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, up: f32) {
        self.gestures.push(Gesture::Wheel(-up * PIXELS_A_STEP));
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
        (self.is_dragging, self.release, self.lacks_focus) = (false, None, true);
        self.gestures.push(Gesture::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.lacks_focus = false;
        self.gestures.push(Gesture::FocusGained);
    }
}
