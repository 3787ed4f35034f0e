//! What a player does, with the device left out.

use crate::base::Vec2;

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
}

/// Tells fingers, and the mouse, apart.
pub type PointerId = u64;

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
    /// Every key and pointer counts as let go.
    FocusLost,
    FocusGained,
}
