//! Reads the gamepads through `assets/web/gamepad.js`.

use super::{Buttons, Stick, Sticks};
use crate::base::vec2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the buttons of all pads, and leaves the rest for the calls below.
    safe fn gamepad_poll() -> u32;
    safe fn gamepad_slots() -> usize;
    /// Not a number for an empty slot.
    safe fn gamepad_axis(slot: usize, axis: usize) -> f32;
    safe fn gamepad_is_standard(slot: usize) -> bool;
}

pub struct Pads;

impl Pads {
    pub fn open() -> Pads {
        Pads
    }

    pub fn read(&mut self) -> (Buttons, Sticks) {
        let (buttons, mut sticks) = (gamepad_poll() as Buttons, Sticks::new());
        for slot in (0..gamepad_slots()).filter(|&slot| !gamepad_axis(slot, 0).is_nan()) {
            let tilt = vec2(gamepad_axis(slot, 0), gamepad_axis(slot, 1));
            _ = sticks.try_push(Stick { slot, tilt, is_known: gamepad_is_standard(slot) });
        }
        (buttons, sticks)
    }
}
