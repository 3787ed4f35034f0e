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
use keys::{Keyboard, Modifier};

/// X11 reports the wheel's turn in notches, and the other systems roughly in pixels.
const PIXELS_PER_WHEEL_UNIT: f32 = if cfg!(target_os = "linux") { 100.0 } else { 1.0 };

pub struct Input {
    subscriber: usize,
    translator: Translator,
}

impl Input {
    /// See `Keyboard::top_row` for the argument.
    pub fn new(top_row: Vec<char>) -> Input {
        simulate_mouse_with_touch(false);
        let keyboard = Keyboard { top_row, ..Keyboard::default() };
        Input {
            subscriber: register_input_subscriber(),
            translator: Translator { keyboard, ..Default::default() },
        }
    }

    /// Releases a key that the system says is up, in case it sent no event for that.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn release_key(&mut self, code: KeyCode) {
        self.translator.release_keys(|held| held == code);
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
    /// Each key keeps the meaning that it had when it went down.
    held_keys: Vec<(KeyCode, Key)>,
    is_dragging: bool,
    /// This is the index, among this frame's gestures, of the release that ended the latest drag.
    release: Option<usize>,
    lacks_focus: bool,
}

impl Translator {
    /// Reports a key's change, unless another key on the same side of the keyboard holds that meaning.
    fn report(&mut self, code: KeyCode, key: Key, gesture: fn(Key) -> Gesture) {
        let origin = keys::origin_of(code);
        let is_held = |&(other, meaning): &(KeyCode, Key)| meaning == key && keys::origin_of(other) == origin;
        if !self.held_keys.iter().any(is_held) {
            self.gestures.extend([Gesture::From(origin), gesture(key)]);
        }
    }

    fn release_keys(&mut self, is_up: impl Fn(KeyCode) -> bool) {
        while let Some(index) = self.held_keys.iter().position(|held| is_up(held.0)) {
            let (code, key) = self.held_keys.swap_remove(index);
            self.report(code, key, Gesture::KeyUp);
        }
    }

    /// Releases each modifier that an event's flags show to be up. When both Shifts are down, Windows reports the
    /// release of only the last.
    fn release_lifted_modifiers(&mut self, modifiers: KeyMods) {
        self.release_keys(|code| Modifier::of(code).is_some_and(|modifier| !modifier.is_among(modifiers)));
    }

    /// A modifier that the player has bound is one of the game's keys, and begins no shortcut.
    fn is_shortcut(&self, code: KeyCode, modifiers: KeyMods) -> bool {
        let is_bound = |modifier| self.held_keys.iter().any(|held| Modifier::of(held.0) == Some(modifier));
        let begins_one = |modifier: Modifier| modifier.is_among(modifiers) && !is_bound(modifier);
        Modifier::of(code).is_none()
            && [Modifier::Ctrl, Modifier::Alt, Modifier::Logo].into_iter().any(begins_one)
    }

    /// Turns the frame's last release into a move if the button is still down, and forgets what was typed.
    /// macroquad reports such a false release when the mouse comes back into the window.
    fn end_frame(&mut self, is_button_down: bool) {
        if let Some(index) = self.release.take().filter(|_| is_button_down)
            && let Gesture::Release(_, at) = self.gestures[index]
        {
            self.gestures[index] = Gesture::Move(MOUSE, at);
            self.is_dragging = true;
        }
        self.keyboard.typed.clear();
    }

    /// Notes that the window has the focus, as input has come. macOS reports a moved window as minimised, and never as
    /// restored.
    fn regain_focus(&mut self) {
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
        self.release_lifted_modifiers(modifiers);
        if self.held_keys.iter().any(|held| held.0 == code) {
            return;
        }
        let is_shortcut = self.is_shortcut(code, modifiers);
        if !is_shortcut {
            self.regain_focus();
            if keys::is_offered_for_binding(code) {
                self.gestures.push(Gesture::Typed(keys::name_of(code)));
            }
        }
        // Keys that fly work even as part of a shortcut, or one player's finger on Ctrl would stop the other's ship.
        let meaning = self.keyboard.meaning(code, modifiers.shift);
        let Some(key) = meaning.filter(|key| !is_shortcut || key.flies()) else { return };
        self.report(code, key, Gesture::KeyDown);
        self.held_keys.push((code, key));
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        // A Mac reports no release of a key while Command is down.
        let may_hide_releases = Modifier::of(code) == Some(Modifier::Logo);
        self.release_keys(|held| held == code || (may_hide_releases && Modifier::of(held).is_none()));
        self.release_lifted_modifiers(modifiers);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // On a Mac a window behind others gets no mouse motion, so motion proves the focus too.
        if cfg!(target_os = "macos") {
            self.regain_focus();
        }
        self.gestures.push(Gesture::Move(MOUSE, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.regain_focus();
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
            // The mouse is back with no button down, so it was released outside the window, unreported.
            MouseButton::Unknown => Gesture::Cancel(MOUSE),
            _ => return,
        };
        if std::mem::take(&mut self.is_dragging) {
            self.release = Some(self.gestures.len());
            self.gestures.push(gesture);
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, up: f32) {
        self.gestures.push(Gesture::Wheel(-up * PIXELS_PER_WHEEL_UNIT));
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
        self.is_dragging = false;
        self.release = None;
        self.lacks_focus = true;
        self.gestures.push(Gesture::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.lacks_focus = false;
        self.gestures.push(Gesture::FocusGained);
    }
}
