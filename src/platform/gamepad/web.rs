//! Reads the gamepads through `assets/web/gamepad.js`.

use super::{Buttons, Reading};
use crate::base::vec2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the buttons, and leaves the stick for `gamepad_axis`.
    safe fn gamepad_poll() -> u32;
    safe fn gamepad_axis(axis: u32) -> f32;
}

pub struct Pads;

impl Pads {
    pub fn open() -> Pads {
        Pads
    }

    pub fn read(&mut self) -> Reading {
        let buttons = gamepad_poll() as Buttons;
        Reading { buttons, stick: vec2(gamepad_axis(0), gamepad_axis(1)) }
    }
}
