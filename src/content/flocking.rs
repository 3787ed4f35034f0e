//! The mechanisms that flock rows combine: a formation, and the course that it flies.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Formation {
    /// Each member follows the path that the head has flown.
    #[default]
    Ribbon,
    /// The members form a cloud, which swirls, stretches and folds.
    Cloud,
    Wedge,
    Pinwheel,
    /// The members form a ring with one gap.
    Ring,
    /// The members form a wall across the whole arena, with one gap.
    Wall,
    /// The members form the drawing at this index in `EMBLEMS`, which doesn't turn as the flock does.
    Emblem(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Course {
    /// The flock flies through where the ship was, and out the other side.
    #[default]
    Sweep,
    /// The flock flies at the ship. It turns slowly, so it overshoots.
    Hunt,
    /// The flock circles the ship, ever closer.
    Circle,
    /// The flock forms round the ship, shrinks to nothing, and bursts outward.
    Close,
    /// The flock flies with an elite until the elite dies.
    Escort,
    /// The flock dodges about the arena, away from the ship, and then leaves at speed.
    Flee,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flocking {
    pub formation: Formation,
    pub course: Course,
    /// The chance that the flock appears inside the arena, rather than flying in over an edge.
    pub hatch_odds: f32,
}

/// A special formation that the director sends now and then, on top of the usual enemies.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Peak {
    ClosingRing,
    Wall,
    EscortedElite,
}
