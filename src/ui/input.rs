//! What a player does, with the device left out.

use crate::base::Vec2;
use crate::profile::{Binding, KeyName};

/// A key by its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Creep,
    Confirm,
    Back,
    Pause,
    /// Picks a card, or types a seed.
    Digit(u8),
    /// Goes back where there is nothing to erase.
    Erase,
    Reroll,
    Banish,
    Skip,
    /// These scroll by a screenful.
    Earlier,
    Later,
    /// These move the focus in the page's own order, as Tab and Shift+Tab do.
    Next,
    Previous,
}

impl Key {
    /// Whether it acts on the ship for as long as it is held.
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

/// What two players can hold apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// Every key but those of the next.
    #[default]
    Letters,
    /// With Enter, the right Shift and the keypad.
    Arrows,
    /// With its slot.
    Pad(u8),
}

impl Origin {
    pub fn device(self) -> Device {
        if matches!(self, Origin::Pad(_)) { Device::Pad } else { Device::Keys }
    }
}

/// A set of pads is a byte, with a bit for each slot.
pub const PAD_SLOTS: usize = u8::BITS as usize;

/// Tells fingers, and the mouse, apart.
pub type PointerId = u64;

/// No finger gets this id.
pub const MOUSE: PointerId = PointerId::MAX;

/// Positions are in physical pixels from the window's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(PointerId, Vec2),
    /// Also sent for a mouse with no button down.
    Move(PointerId, Vec2),
    Release(PointerId, Vec2),
    /// The system took the pointer away, so nothing is clicked.
    Cancel(PointerId),
    /// Never sent for a key's automatic repeats.
    KeyDown(Key),
    KeyUp(Key),
    /// A key that can be bound has gone down. Its `KeyDown`, if it has a meaning, comes next.
    Typed(KeyName),
    /// A gamepad's stick, up to length one, whenever it changes.
    Stick(Vec2),
    /// The keys and the stick that follow in this frame are from there.
    From(Origin),
    /// Which gamepads are plugged in, a bit for each slot, whenever that changes.
    Pads(u8),
    /// By about so many CSS pixels, downward.
    Wheel(f32),
    /// Every key and pointer counts as let go.
    FocusLost,
    FocusGained,
}

/// What the player used last. Hints name only that.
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

/// What hints name on a screen that is for one of two players.
#[derive(Clone, Copy)]
pub struct Hints {
    pub device: Device,
    /// Otherwise Enter is the other player's, and this one presses with Space.
    pub has_enter: bool,
}
