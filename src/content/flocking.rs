//! The mechanisms that flock rows combine: a formation, and the course that it flies.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Formation {
    /// Each follows the path that the head has flown.
    #[default]
    Ribbon,
    /// It swirls, stretches and folds.
    Cloud,
    Wedge,
    Pinwheel,
    /// With a gap.
    Ring,
    /// Across the whole arena, with a gap.
    Wall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Course {
    /// Through where the ship was, and out the other side.
    #[default]
    Sweep,
    /// At the ship. It turns slowly, so it overshoots.
    Hunt,
    /// Round the ship, ever closer.
    Circle,
    /// It forms round the ship, shrinks to nothing, and bursts outward.
    Close,
    /// With an elite, until that dies.
    Escort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flocking {
    pub formation: Formation,
    pub course: Course,
    /// That it hatches inside the arena, rather than coming over an edge.
    pub hatch_odds: f32,
}

/// What comes on top of the crowd.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Peak {
    ClosingRing,
    Wall,
    EscortedElite,
}
