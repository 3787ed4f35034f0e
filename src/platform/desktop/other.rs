//! The window and input calls that macroquad lacks on systems other than Linux and Windows.

use macroquad::input::KeyCode;
use macroquad::window::set_fullscreen;

pub struct System;

impl System {
    pub fn open() -> Result<System, String> {
        Ok(System)
    }

    /// The real height isn't known here, so this returns that of a small laptop's screen, in logical pixels.
    pub fn screen_height(&self) -> f32 {
        800.0
    }

    /// Returns no characters, as key codes here name positions whatever the layout: see `Keyboard::top_row`.
    pub fn top_row(&self) -> Vec<char> {
        Vec::new()
    }

    pub fn update_window(&self) {}

    /// Lists the keys that may be up without an event having said so. Only Windows has any.
    pub fn lifted_keys(&self) -> impl Iterator<Item = KeyCode> {
        std::iter::empty()
    }

    pub fn set_full_screen(&self, wanted: bool, _size: [u32; 2]) {
        set_fullscreen(wanted);
    }

    /// There is no way to ask whether input is waiting, so a resting game notices it only at its next frame.
    pub fn has_input(&self) -> bool {
        false
    }
}

/// Only a Windows program has to attach itself to its terminal.
pub fn join_terminal() {}

pub fn report_error(line: &str) {
    eprintln!("{line}");
}
