//! Reads the gamepads through `assets/web/gamepad.js`.

use super::{PadButtons, Reading, Readings};
use crate::base::vec2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Reads every pad, and keeps the readings for the calls below.
    safe fn gamepad_poll();
    safe fn gamepad_buttons(slot: usize) -> u32;
    /// Returns NaN for an empty slot.
    safe fn gamepad_axis(slot: usize, axis: usize) -> f32;
    safe fn gamepad_is_standard(slot: usize) -> bool;
}

pub struct Pads;

impl Pads {
    pub fn open() -> Pads {
        Pads
    }

    pub fn read(&mut self) -> Readings {
        gamepad_poll();
        std::array::from_fn(|slot| {
            let x = Some(gamepad_axis(slot, 0)).filter(|x| !x.is_nan())?;
            let buttons = gamepad_buttons(slot) as PadButtons;
            let has_known_layout = gamepad_is_standard(slot);
            Some(Reading { buttons, stick: vec2(x, gamepad_axis(slot, 1)), has_known_layout })
        })
    }
}
