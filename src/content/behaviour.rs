//! The mechanisms that enemy rows combine: phases, each a way of steering, an act and its exits.

use nanoserde::{DeBin, SerBin};

use super::{EnemyId, PickupId, Tags, seconds};

/// No attack lands sooner than this after its warning.
pub const WARNING_TICKS: u16 = seconds(0.5);

/// How an enemy moves during a phase. In each variant, "it" is the enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Chase,
    Zigzag,
    Wander,
    /// It closes in on a spiral, from a side of its own.
    Surround,
    Hold,
    /// It flies to its post, which is the spot that it was given on arrival, and stays there.
    Post,
    /// It flies from side to side at the height of its post.
    Patrol,
    /// It keeps above the ship, at the height of its post.
    LineUp,
    /// It charges along its heading.
    Dash,
    /// It keeps this distance from the ship.
    Keep(f32),
    /// It advances only while it is out of the ship's line of fire.
    Stalk,
    /// It chases the ship, but no further than this from its post.
    Guard(f32),
    Retreat,
    /// It takes this many ticks to fly to just under the top edge, where it can still be shot.
    Escape(u16),
    /// It flies out over the top edge.
    Flee,
}

/// How an enemy looks during a phase, and whether it can hurt and be aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Pose {
    #[default]
    Plain,
    /// It flashes, because an attack is coming.
    Warning,
    /// Its `Trait::Mirror` reflects nothing.
    Open,
    /// It is harmless and is not aimed at, though shots still hit it.
    Dormant,
    /// Like `Dormant`, and the enemy is barely visible.
    Shimmer,
    /// Weapons ignore it altogether.
    Aloof,
}

impl Pose {
    /// Returns whether the enemy hurts by touch, and weapons aim at it.
    pub fn is_hostile(self) -> bool {
        matches!(self, Pose::Plain | Pose::Warning | Pose::Open)
    }
}

/// The condition on which an enemy leaves a phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// The phase has lasted this many ticks.
    After(u16),
    /// The ship is within this distance.
    Near(f32),
    /// The ship is beyond this distance.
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
    /// One of its pack has done `Act::Alert`.
    Alerted,
    All(&'static [When]),
}

/// Hostile shots in a fan, centred on the enemy's heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volley {
    pub count: u8,
    /// The width of the fan, in radians.
    pub arc: f32,
    pub speed: f32,
    pub damage: f32,
    /// The heading turns by this many radians after each volley.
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

/// Where a mark is put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    OnSelf,
    OnShip,
    /// The mark is put within this distance of the ship.
    NearShip(f32),
    /// A line from the enemy through the ship.
    ThroughShip,
    /// A column of the arena, through whatever makes the mark.
    OwnLane,
    /// A column of the arena near the ship.
    Lane,
    /// A row of the arena through the ship.
    Row,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Harm {
    /// The mark shows where a charge or a shot will go, and does nothing itself.
    #[default]
    Sightline,
    /// The mark hurts a ship that is in it, once.
    Strike,
    /// A strike that hurts enemies too.
    Explosion,
    /// The mark sends the ship's shots astray for a while.
    Scramble,
    /// The mark slows a ship that is in it.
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
    /// This is the damage of a strike, or the damage a second of poison or lava.
    pub damage: f32,
    pub lasts_ticks: u16,
}

impl Marking {
    pub const fn once(harm: Harm, place: Place, radius: f32, damage: f32) -> Marking {
        Marking { place, radius, harm, damage, lasts_ticks: 0 }
    }

    pub const fn lasting(self, duration_seconds: f32) -> Marking {
        Marking { lasts_ticks: seconds(duration_seconds), ..self }
    }
}

/// What an enemy, a boss's part or a piece of terrain can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// It fixes its heading on the ship.
    Face,
    /// It faces the ship, and shows a line of this length for as long as the phase lasts.
    Sight(f32),
    Fire(Volley),
    /// It faces the ship, and fires.
    FireAtShip(Volley),
    Mark(Marking),
    Summon(EnemyId, u8),
    /// It gives up this share of its hull to summon an elite.
    SummonElite(EnemyId, f32),
    /// It breaks into this many pieces, which remember where it stood.
    Split(EnemyId, u8),
    /// It joins with the pieces of its pack that have come back, if there are any.
    Rejoin(EnemyId),
    /// It teleports to the side of the arena that is far from the ship.
    Blink,
    /// It calls to its pack, which sets off `When::Alerted`.
    Alert,
    /// It takes a shield, a key or a level of a passive from the ship.
    Steal,
    Drop(PickupId),
    /// It sets a pickup on its idol, the pedestal that `Trait::Idol` gives it.
    Enshrine(PickupId),
    /// A boss's organ fires its copy of one of the players' weapons.
    Borrowed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    pub steer: Steer,
    /// This multiplies the speed in the enemy's row.
    pub pace: f32,
    pub pose: Pose,
    /// The act is done on entering the phase, and again every `repeat_ticks` unless that is zero.
    pub act: Option<Act>,
    pub repeat_ticks: u16,
    /// The first exit whose condition holds leads to the phase of that number.
    pub exits: &'static [(When, u8)],
}

impl Phase {
    /// An exit to this phase number makes a `Role::SpriteBoss` start its next attack pattern, or return from one.
    pub const PATTERN: u8 = u8::MAX;

    pub const fn new(steer: Steer, exits: &'static [(When, u8)]) -> Phase {
        Phase { steer, pace: 1.0, pose: Pose::Plain, act: None, repeat_ticks: 0, exits }
    }

    /// Returns whether the phase shows the line of a coming charge or shot.
    pub fn shows_a_line(&self) -> bool {
        matches!(self.act, Some(Act::Sight(_)))
    }

    /// Makes a phase in which the enemy stands still and flashes.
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

    pub const fn every(self, period_seconds: f32) -> Phase {
        Phase { repeat_ticks: seconds(period_seconds), ..self }
    }
}

/// What holds for an enemy in every phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    /// A plate blocks Physical shots from the front, until it has absorbed this share of the enemy's maximum hull.
    Plate(f32),
    /// A shield blocks hits from any side, until it has absorbed this share of the enemy's maximum hull.
    Shield(f32),
    /// It reflects straight shots, except in `Pose::Open`.
    Mirror,
    Immune(Tags),
    /// It takes double damage of this type.
    Weak(Tags),
    /// It corrodes the ship, so that later hits do more damage.
    Corrosive,
    /// It cannot be turned into an ally.
    Loyal,
    Harmless,
    /// It is not pushed by its neighbours.
    Weightless,
    /// It does not come back when it flies out.
    Leaves,
    /// Any hit kills it.
    Brittle,
    /// Its speed is multiplied by this.
    Swift(f32),
    /// It regains this share of its hull a second.
    Regenerates(f32),
    /// It regains this share of its hull whenever it hurts the ship.
    Drains(f32),
    /// It passes through terrain while it is within this distance of the ship.
    Phasing(f32),
    BreaksRock,
    /// It drops this many credits in all, a few at a time as it loses hull.
    Sheds(u8),
    /// An idol, which is a pedestal for a pickup, stands beside its post.
    Idol,
    OnDeath(Act),
}
