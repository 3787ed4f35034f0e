//! What a set of rules must say, by the part of the simulation that reads it.

mod bosses;
mod combat;
mod coop;
mod enemies;
mod field;
mod flocks;
mod modes;
mod players;

pub use bosses::*;
pub use combat::*;
pub use coop::*;
pub use enemies::*;
pub use field::*;
pub use flocks::*;
pub use modes::*;
pub use players::*;

use crate::base::lerp;

/// A value that moves from one figure to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp {
    pub from: f32,
    pub to: f32,
}

pub const fn ramp(from: f32, to: f32) -> Ramp {
    Ramp { from, to }
}

impl Ramp {
    pub fn at(self, share: f32) -> f32 {
        lerp(self.from, self.to, share)
    }
}

/// The sizes of the pools.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub enemies: u16,
    /// How many of the enemies may belong to flocks, so that flocks never hold the stream up.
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
