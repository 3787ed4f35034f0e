//! The mechanisms that enemy rows combine: phases, each a way of steering, an act and its exits.

use nanoserde::{DeBin, SerBin};

use super::{EnemyId, PickupId, Tags, seconds};

/// No attack lands sooner than this after its warning.
pub const WARNING_TICKS: u16 = seconds(0.5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Chase,
    Zigzag,
    Wander,
    /// Closes in on a spiral, each from its own side.
    Surround,
    Hold,
    /// To its post, and stays.
    Post,
    /// From side to side at the height of its post.
    Patrol,
    /// Above the ship, at the height of its post.
    LineUp,
    /// Along its heading.
    Dash,
    /// At this distance from the ship.
    Keep(f32),
    /// Advances only while out of the ship's line of fire.
    Stalk,
    /// Chases the ship, but no further than this from its post.
    Guard(f32),
    Retreat,
    /// To just under the top edge, where it can still be shot, taking this many ticks.
    Escape(u16),
    /// Out over the top edge.
    Flee,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Pose {
    #[default]
    Plain,
    /// Flashing: an attack is coming.
    Warning,
    /// Its mirror is down.
    Open,
    /// Harmless, and not aimed at, though shots still hit it.
    Dormant,
    /// As dormant, and barely visible.
    Shimmer,
    /// Weapons ignore it altogether.
    Aloof,
}

impl Pose {
    /// Whether it can hurt by touch, and weapons aim at it.
    pub fn is_hostile(self) -> bool {
        matches!(self, Pose::Plain | Pose::Warning | Pose::Open)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    After(u16),
    Near(f32),
    Far(f32),
    AtPost,
    /// It has come at least this far down the arena.
    Below(f32),
    /// No rock lies between it and the ship.
    ClearLine,
    Struck,
    /// It has charged into a rock. A charge with this exit never steers round one.
    Blocked,
    /// It has charged over the arena's edge.
    Outside,
    /// One of its pack has called.
    Alerted,
    All(&'static [When]),
}

/// Hostile shots in a fan, centred on the enemy's heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volley {
    pub count: u8,
    pub arc: f32,
    pub speed: f32,
    pub damage: f32,
    /// Radians that the heading turns after each volley.
    pub turn: f32,
}

impl Volley {
    pub const fn single(speed: f32, damage: f32) -> Volley {
        Volley::fan(1, 0.0, speed, damage)
    }

    pub const fn fan(count: u8, arc: f32, speed: f32, damage: f32) -> Volley {
        Volley { count, arc, speed, damage, turn: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    OnSelf,
    OnShip,
    /// Within this distance of the ship.
    NearShip(f32),
    /// A line from the enemy through the ship.
    ThroughShip,
    /// A column of the arena through the source.
    OwnLane,
    /// A column of the arena near the ship.
    Lane,
    /// A row of the arena through the ship.
    Row,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Harm {
    /// Shows where a charge or a shot will go, and does nothing itself.
    #[default]
    Sightline,
    Strike,
    /// A strike that hurts enemies too.
    Explosion,
    Scramble,
    Web,
    Poison,
    Lava,
}

/// An area that is announced, and then does its harm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marking {
    pub place: Place,
    pub radius: f32,
    pub harm: Harm,
    /// Of a strike; a second, for what drains.
    pub damage: f32,
    pub lasts_ticks: u16,
}

impl Marking {
    pub const fn once(harm: Harm, place: Place, radius: f32, damage: f32) -> Marking {
        Marking { place, radius, harm, damage, lasts_ticks: 0 }
    }

    pub const fn lasting(self, time: f32) -> Marking {
        Marking { lasts_ticks: seconds(time), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// Fixes its heading on the ship.
    Face,
    /// The same, and shows a line this long for as long as the phase lasts.
    Sight(f32),
    Fire(Volley),
    /// Faces the ship, and fires.
    FireAtShip(Volley),
    Mark(Marking),
    Summon(EnemyId, u8),
    /// Gives up this share of its hull for an elite.
    SummonElite(EnemyId, f32),
    /// Breaks into pieces that remember where it stood.
    Split(EnemyId, u8),
    /// Joins the pieces of its pack that have come back, if there are any.
    Rejoin(EnemyId),
    Blink,
    Alert,
    Steal,
    Drop(PickupId),
    /// Sets a pickup on the idol beside its post.
    Enshrine(PickupId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    pub steer: Steer,
    /// Its speed, as a multiple of the row's.
    pub pace: f32,
    pub pose: Pose,
    /// Done on entering the phase, and again every `repeat_ticks` unless that is zero.
    pub act: Option<Act>,
    pub repeat_ticks: u16,
    /// The first that holds leads to the phase of that number.
    pub exits: &'static [(When, u8)],
}

impl Phase {
    /// As the target of an exit: a boss starts its next attack pattern, or returns from one.
    pub const PATTERN: u8 = u8::MAX;

    pub const fn new(steer: Steer, exits: &'static [(When, u8)]) -> Phase {
        Phase { steer, pace: 1.0, pose: Pose::Plain, act: None, repeat_ticks: 0, exits }
    }

    /// Whether it shows the line of a coming charge or shot.
    pub fn shows_a_line(&self) -> bool {
        matches!(self.act, Some(Act::Sight(_)))
    }

    /// Stands still and flashes.
    pub const fn warning(exits: &'static [(When, u8)]) -> Phase {
        Phase::new(Steer::Hold, exits).posed(Pose::Warning)
    }

    pub const fn paced(self, pace: f32) -> Phase {
        Phase { pace, ..self }
    }

    pub const fn posed(self, pose: Pose) -> Phase {
        Phase { pose, ..self }
    }

    pub const fn doing(self, act: Act) -> Phase {
        Phase { act: Some(act), ..self }
    }

    pub const fn every(self, time: f32) -> Phase {
        Phase { repeat_ticks: seconds(time), ..self }
    }
}

/// What holds for an enemy in every phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    /// Blocks Physical shots from the front, until it has taken this share of the hull.
    Plate(f32),
    /// Takes this share of the hull from any side first.
    Shield(f32),
    Mirror,
    Immune(Tags),
    /// Takes double from this type.
    Weak(Tags),
    Corrosive,
    /// Cannot be converted.
    Loyal,
    Harmless,
    /// Pushes no neighbour.
    Weightless,
    /// Does not come back when it flies out.
    Leaves,
    /// Any hit kills it.
    Brittle,
    Swift(f32),
    /// Regains this share of its hull a second.
    Regenerates(f32),
    /// Regains this share of its hull whenever it hurts the ship.
    Drains(f32),
    /// Passes through terrain within this distance of the ship.
    Phasing(f32),
    BreaksRock,
    /// Sheds this many credits as it is worn down.
    Sheds(u8),
    /// An idol stands beside its post.
    Idol,
    OnDeath(Act),
}
