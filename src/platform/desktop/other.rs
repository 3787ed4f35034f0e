//! What macroquad leaves to the game on a system that it knows nothing more of.

use macroquad::input::KeyCode;
use macroquad::window::set_fullscreen;

pub struct System;

impl System {
    pub fn open() -> Result<System, String> {
        Ok(System)
    }

    /// In logical pixels: that of a small laptop.
    pub fn screen_height(&self) -> f32 {
        800.0
    }

    pub fn top_row(&self) -> Vec<char> {
        Vec::new()
    }

    pub fn tend_window(&self) {}

    pub fn lifted_keys(&self) -> impl Iterator<Item = KeyCode> {
        std::iter::empty()
    }

    pub fn set_full_screen(&self, wanted: bool, _size: [u32; 2]) {
        set_fullscreen(wanted);
    }

    /// It can't tell, so a resting game answers at its next frame.
    pub fn has_input(&self) -> bool {
        false
    }
}

pub fn join_terminal() {}

pub fn complain(line: &str) {
    eprintln!("{line}");
}
