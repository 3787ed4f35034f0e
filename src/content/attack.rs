//! The mechanisms that weapon rows combine.

use std::fmt::{self, Display};

use super::{Motion, ShotId, Voice, fill};
use crate::base::Text;

/// As a count of enemies, this means that there is no limit.
pub const UNLIMITED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Up,
    Nearest,
    /// The attack aims at the nearest enemy that belongs to no flock, if there is one.
    NearestLarge,
    /// The attack aims at the thickest crowd.
    Crowd,
    Toughest,
    /// The attack fires in the direction that the ship last flew.
    Course,
    /// The attack fires opposite to the direction that the ship last flew.
    Wake,
}

impl Aim {
    /// Returns whether the attack fires without a target.
    pub fn is_blind(self) -> bool {
        matches!(self, Aim::Up | Aim::Course | Aim::Wake)
    }
}

/// How flying changes an attack's rate of fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tempo {
    Steady,
    /// The attack fires this many times as fast while the ship holds still.
    Still(f32),
    /// The attack fires only while the ship moves.
    Flying,
}

/// Where an attack's drones fly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    Orbit,
    /// The drones fly in a row beside the ship.
    Wing,
}

/// How the shots of one salvo are laid out. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// The shots fly side by side, `gap` apart.
    Abreast {
        gap: f32,
    },
    Fan {
        arc: f32,
    },
    /// The shots fan out with random angles and speeds.
    Spray {
        arc: f32,
    },
    /// The shots are evenly spaced, and shift from salvo to salvo so as to fill the whole arc.
    Sweep {
        arc: f32,
    },
    /// The shots fly outward from a circle round the ship, which turns between salvos.
    Ring {
        radius: f32,
    },
    /// Each shot has a target of its own.
    Spread,
    /// Half of the shots go to each side, in a fan.
    Sides {
        arc: f32,
    },
    /// The shots go evenly all round, and each salvo is turned further by `turn`.
    Spiral {
        turn: f32,
    },
    /// The shots stand one behind another, in this many lines.
    Files {
        gap: f32,
        files: u8,
    },
    /// Each shot falls from above on a target of its own.
    Rain,
    /// This many chains strike at once, each from a target of its own.
    Forked(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// How long the beam takes to reach full heat.
    pub heat_ticks: u16,
    /// The beam holds full heat for this long, and then must cool.
    pub full_ticks: u16,
    /// How long the beam takes to cool. If this is zero, it is always at full heat.
    pub cool_ticks: u16,
    /// At full heat, the beam's damage and width are multiplied by these.
    pub hot_damage: f32,
    pub hot_width: f32,
    /// The beam has this many rays, evenly all round.
    pub rays: u8,
    /// The rays turn this many radians a second.
    pub spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Shot(ShotId),
    /// A chain strikes at once, and jumps on until it has struck the attack's `count` of enemies. No jump is
    /// longer than `jump`.
    Chain {
        jump: f32,
    },
    Beam(Beam),
}

/// One level of a weapon, or its evolution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// This is the sentence on the attack's card. `describe` fills in its figures from this row.
    pub text: Text,
    pub medium: Medium,
    pub aim: Aim,
    pub pattern: Pattern,
    /// The sound of firing.
    pub voice: Voice,
    pub tempo: Tempo,
    /// The time between salvos.
    pub period_ticks: u16,
    pub damage: f32,
    /// How many shots a salvo has, or how many enemies a chain strikes.
    pub count: u8,
    /// A shot's radius, or half a beam's or a wave's width.
    pub size: f32,
    pub reach: f32,
    /// The attack looks this far for a target. With `None`, it looks as far as it reaches.
    pub sight: Option<f32>,
    /// How many enemies a shot passes through.
    pub pierce: u8,
    pub bounces: u8,
    /// If there are any drones, they fly with the ship and fire in its place.
    pub drones: u8,
    pub station: Station,
    /// A sidearm is a second attack for when the ship is surrounded. It fires only at what is in its sight.
    pub sidearm: Option<&'static Attack>,
}

impl Attack {
    pub(super) const PLAIN: Attack = Attack {
        text: t!(""),
        medium: Medium::Shot(ShotId::Slug),
        aim: Aim::Up,
        pattern: Pattern::Abreast { gap: 16.0 },
        voice: Voice::Cannon,
        tempo: Tempo::Steady,
        period_ticks: 60,
        damage: 10.0,
        count: 1,
        size: 6.0,
        reach: 1000.0,
        sight: None,
        pierce: 0,
        bounces: 0,
        drones: 0,
        station: Station::Orbit,
        sidearm: None,
    };

    /// Describes what one more bounce does for this attack.
    pub fn with_a_bounce(&self) -> Text {
        match self.medium {
            Medium::Chain { .. } => t!("jumps once more"),
            Medium::Beam(_) => t!("glances off to the side"),
            Medium::Shot(shot) if shot.motion == Motion::Lob => t!("hops, and blasts again"),
            Medium::Shot(shot) if matches!(shot.motion, Motion::Fused(_)) => t!("erupts again further out"),
            Medium::Shot(_) if self.pierce == UNLIMITED => t!("rolls back again"),
            Medium::Shot(_) => t!("each shot bounces on"),
        }
    }

    /// Describes what the second salvo of `Stat::Twin` does for this attack.
    pub fn as_a_twin(&self) -> Text {
        match (self.medium, self.pattern) {
            (Medium::Chain { .. }, _) => t!("again, at another target"),
            (Medium::Beam(_), _) => t!("a second beam takes aim"),
            (_, Pattern::Ring { .. }) => t!("a second ring fills gaps"),
            _ if self.drones > 0 => t!("each drone fires twice"),
            _ if self.aim.is_blind() => t!("a second salvo takes aim"),
            _ => t!("again, at another target"),
        }
    }

    pub fn describe(&self) -> impl Display {
        fill(self.text, |key, out| match (key, self.pattern, self.tempo) {
            ("count", ..) => self.count.fmt(out),
            ("pierce", ..) => self.pierce.fmt(out),
            ("bounces", ..) => self.bounces.fmt(out),
            ("drones", ..) => self.drones.fmt(out),
            ("branches", Pattern::Forked(count) | Pattern::Files { files: count, .. }, _) => count.fmt(out),
            ("haste", _, Tempo::Still(haste)) => haste.fmt(out),
            _ => Err(fmt::Error),
        })
    }
}
