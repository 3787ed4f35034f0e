//! The fields of `Rules`, grouped by the part of the simulation that reads them.
//!
//! Distances are in the units of `ARENA`, and speeds in those units a second. A height is measured down from the top.
//! A share, like odds, runs from zero to one. A pace multiplies a speed or a rate.

mod bosses;
mod combat;
mod coop;
mod enemies;
mod field;
mod flocks;
mod hands;
mod modes;
mod players;

pub use bosses::*;
pub use combat::*;
pub use coop::*;
pub use enemies::*;
pub use field::*;
pub use flocks::*;
pub use hands::*;
pub use modes::*;
pub use players::*;

use crate::base::lerp;

/// The two ends of a range: a least and a most, or a first and a last value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp {
    pub from: f32,
    pub to: f32,
}

pub const fn ramp(from: f32, to: f32) -> Ramp {
    Ramp { from, to }
}

impl Ramp {
    /// The value that lies this share of the way from `from` to `to`.
    pub fn at(self, share: f32) -> f32 {
        lerp(self.from, self.to, share)
    }
}

/// How many of each thing can exist at once, and how the grids that find enemies are divided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub enemies: u16,
    /// How many of the enemies may belong to flocks, so that there is always room for the stream.
    pub flock_enemies: u16,
    pub flocks: u8,
    pub arrivals: u16,
    pub shots: u16,
    pub allies: u16,
    pub hostile_shots: u16,
    pub marks: u16,
    pub pickups: u16,
    pub features: u16,
    /// The side of a cell of the grid that finds enemies. It decides the order in which they are found.
    pub grid_cell: f32,
    /// The side of a cell of a second grid, for larger enemies. Those too large even for this are kept in a list.
    pub coarse_cell: f32,
}
