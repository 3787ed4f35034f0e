//! A player's input, in a form that is the same on every platform.

use crate::base::Vec2;
use crate::profile::{Binding, KeyName, PadAction};

/// A key or a gamepad's button, named by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// While it is held, the ship flies slowly. On a page, it shows the focused button's tip.
    Creep,
    Confirm,
    Back,
    Pause,
    /// A digit picks a card, or types a seed.
    Digit(u8),
    /// On a screen that has nothing to erase, this key acts as `Back`.
    Erase,
    Reroll,
    Banish,
    Skip,
    /// `Earlier` and `Later` scroll by a screenful.
    Earlier,
    Later,
    /// `Next` and `Previous` move the focus in the page's own order, as Tab and Shift+Tab do.
    Next,
    Previous,
}

impl Key {
    /// Whether the key acts on the ship for as long as it is held.
    pub fn flies(self) -> bool {
        matches!(self, Key::Up | Key::Down | Key::Left | Key::Right | Key::Creep)
    }
}

impl From<Binding> for Key {
    fn from(binding: Binding) -> Key {
        match binding {
            Binding::Up => Key::Up,
            Binding::Left => Key::Left,
            Binding::Down => Key::Down,
            Binding::Right => Key::Right,
            Binding::Creep => Key::Creep,
            Binding::Pause => Key::Pause,
            Binding::Reroll => Key::Reroll,
            Binding::Banish => Key::Banish,
            Binding::Skip => Key::Skip,
        }
    }
}

impl From<PadAction> for Key {
    fn from(action: PadAction) -> Key {
        match action {
            PadAction::Press => Key::Confirm,
            PadAction::Back => Key::Back,
            PadAction::Pause => Key::Pause,
            PadAction::Creep => Key::Creep,
        }
    }
}

/// Which part of the keyboard, or which gamepad, a key comes from. Two players can each have their own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// Every key that is not one of `Arrows`.
    #[default]
    Letters,
    /// The arrows, Enter, the right Shift and the keypad.
    Arrows,
    /// The gamepad in this slot.
    Pad(u8),
}

impl Origin {
    pub fn device(self) -> Device {
        if matches!(self, Origin::Pad(_)) { Device::Pad } else { Device::Keys }
    }
}

/// How many gamepads can be told apart. Each has a numbered slot, and a set of them is a byte with a bit for each.
pub const PAD_SLOTS: usize = u8::BITS as usize;

/// Identifies one finger, or the mouse.
pub type PointerId = u64;

/// No finger gets this id.
pub const MOUSE: PointerId = PointerId::MAX;

/// One event from an input device or the window. Positions are in physical pixels from the window's top left
/// corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(PointerId, Vec2),
    /// This is also sent for a mouse with no button down.
    Move(PointerId, Vec2),
    Release(PointerId, Vec2),
    /// The system took the pointer away, so nothing is clicked.
    Cancel(PointerId),
    /// This is never sent for a key's automatic repeats.
    KeyDown(Key),
    KeyUp(Key),
    /// A key that can be bound has gone down. Its `KeyDown`, if it has a meaning, comes next.
    Typed(KeyName),
    /// This button of a gamepad has gone down while the game was waiting for one to bind.
    PadButton(u8),
    /// A gamepad's stick has moved to this tilt, whose length is at most one.
    Stick(Vec2),
    /// The keys and the stick that follow in this frame come from this origin.
    From(Origin),
    /// A gamepad has been plugged in or unplugged. The byte has a bit for each slot that now has one.
    Pads(u8),
    /// The wheel has scrolled down by about this many CSS pixels.
    Wheel(f32),
    /// The window has lost the focus, so every key and pointer counts as let go.
    FocusLost,
    FocusGained,
}

/// A kind of input device. Hints name only the one that the player used last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Touch,
    Mouse,
    Keys,
    Pad,
}

impl Device {
    pub fn of_pointer(id: PointerId) -> Device {
        if id == MOUSE { Device::Mouse } else { Device::Touch }
    }
}

/// The device and the key that hints should name, on a screen that is for just one of two players.
#[derive(Clone, Copy)]
pub struct Hints {
    pub device: Device,
    /// Whether this player has Enter. If the other player has it, this one presses with Space.
    pub has_enter: bool,
}
