//! The second ship of a battle, and who flies it.

use crate::content::{FinishId, ShipId, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partner {
    pub ship: ShipId,
    /// The ship's paint.
    pub finish: FinishId,
    /// The seat doesn't affect the simulation. It is kept so that a saved battle resumes with the same controls.
    pub seat: Seat,
}

impl Partner {
    pub fn bot(ship: ShipId) -> Partner {
        Partner { ship, finish: FinishId::default(), seat: Seat::Bot }
    }
}

/// What flies the second ship. Every other device flies the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    Finger,
    Arrows,
    Mouse,
    Pad,
    Bot,
}

impl Table for Seat {
    const ALL: &'static [Seat] = &[Seat::Finger, Seat::Arrows, Seat::Mouse, Seat::Pad, Seat::Bot];

    fn id(self) -> &'static str {
        ["finger", "arrows", "mouse", "pad", "bot"][self as usize]
    }
}
