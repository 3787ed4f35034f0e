//! Reads the gamepads through gilrs.

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use super::{PadButtons, Reading, Readings};
use crate::base::vec2;
use crate::ui::PAD_SLOTS;

/// These are in the order of the web's standard gamepad. gilrs calls a shoulder button a trigger.
const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

fn bits_where(is_down: impl Fn(Button) -> bool) -> PadButtons {
    (0..).zip(BUTTONS).map(|(number, button)| PadButtons::from(is_down(button)) << number).sum()
}

/// The `Gilrs` is `None` where the system offers no way to find gamepads, as in some containers.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Pads {
        Pads(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    pub fn read(&mut self) -> Readings {
        let mut readings = Readings::default();
        let mut tapped = [0; PAD_SLOTS];
        let Some(gilrs) = &mut self.0 else { return readings };
        let slot = |id: GamepadId| usize::from(id) % PAD_SLOTS;
        while let Some(event) = gilrs.next_event() {
            // A tap within one frame shows only as an event.
            if let EventType::ButtonPressed(pressed, _) = event.event {
                tapped[slot(event.id)] |= bits_where(|button| button == pressed);
            }
        }
        for (id, pad) in gilrs.gamepads() {
            readings[slot(id)] = Some(Reading {
                buttons: tapped[slot(id)] | bits_where(|button| pad.is_pressed(button)),
                stick: vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
                has_known_layout: pad.mapping_source() != MappingSource::None,
            });
        }
        readings
    }
}
