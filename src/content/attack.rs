//! The mechanisms that weapon rows combine.

use std::fmt::{self, Display};

use super::{Motion, ShotId, Voice, fill};

/// As a count of enemies: as many as there are.
pub const UNLIMITED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Up,
    Nearest,
    /// The nearest that is of no flock, if there is one.
    NearestLarge,
    Crowd,
    Toughest,
    /// The way that the ship last flew, and the opposite way.
    Course,
    Wake,
}

impl Aim {
    /// Whether it fires with no target.
    pub fn is_blind(self) -> bool {
        matches!(self, Aim::Up | Aim::Course | Aim::Wake)
    }
}

/// How flying changes its rate of fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tempo {
    Steady,
    /// So many times as fast while the ship holds still.
    Still(f32),
    /// Only while the ship flies.
    Flying,
}

/// Where its drones keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    Orbit,
    Wing,
}

/// How the shots of one salvo are laid out. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Abreast {
        gap: f32,
    },
    Fan {
        arc: f32,
    },
    /// A fan with random angles and speeds.
    Spray {
        arc: f32,
    },
    /// Evenly spaced, and shifted from salvo to salvo so as to fill the whole arc.
    Sweep {
        arc: f32,
    },
    /// Outward, from a circle round the ship that turns between salvos.
    Ring {
        radius: f32,
    },
    /// Each at a target of its own.
    Spread,
    /// Half to each side, in a fan.
    Sides {
        arc: f32,
    },
    /// Evenly all round, and turned so much further with each salvo.
    Spiral {
        turn: f32,
    },
    /// One behind another, in so many files.
    Files {
        gap: f32,
        files: u8,
    },
    /// Each falls from the sky on a target of its own.
    Rain,
    /// So many chains at once, each from a target of its own.
    Forked(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub heat_ticks: u16,
    /// How long it holds full heat before it must cool.
    pub full_ticks: u16,
    /// With none, it is always at full heat.
    pub cool_ticks: u16,
    /// Damage and width at full heat, as multiples of those when cold.
    pub hot_damage: f32,
    pub hot_width: f32,
    /// Evenly all round. They turn so many radians a second.
    pub rays: u8,
    pub spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Shot(ShotId),
    /// Strikes at once, and goes on until it has struck `count` enemies.
    Chain {
        jump: f32,
    },
    Beam(Beam),
}

/// One level of a weapon, or its evolution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// For its card. Its figures come from this row.
    pub text: &'static str,
    pub medium: Medium,
    pub aim: Aim,
    pub pattern: Pattern,
    pub voice: Voice,
    pub tempo: Tempo,
    pub period_ticks: u16,
    pub damage: f32,
    pub count: u8,
    /// A shot's radius, or half a beam's or a wave's width.
    pub size: f32,
    pub reach: f32,
    /// How far it looks for a target, if that isn't as far as it flies.
    pub sight: Option<f32>,
    /// How many enemies a shot passes through.
    pub pierce: u8,
    pub bounces: u8,
    /// If any, these orbit the ship and fire in its place.
    pub drones: u8,
    pub station: Station,
    /// Its answer to being surrounded: a second attack, which fires only while an enemy is in its sight.
    pub sidearm: Option<&'static Attack>,
}

impl Attack {
    pub(super) const PLAIN: Attack = Attack {
        text: "",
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

    /// What one more bounce means for it.
    pub fn with_a_bounce(&self) -> &'static str {
        match self.medium {
            Medium::Chain { .. } => "jumps once more",
            Medium::Beam(_) => "glances off to the side",
            Medium::Shot(shot) if shot.motion == Motion::Lob => "hops, and blasts again",
            Medium::Shot(shot) if matches!(shot.motion, Motion::Fused(_)) => "erupts again further out",
            Medium::Shot(_) if self.pierce == UNLIMITED => "rolls back again",
            Medium::Shot(_) => "each shot bounces on",
        }
    }

    /// What firing twice means for it.
    pub fn as_a_twin(&self) -> &'static str {
        match (self.medium, self.pattern) {
            (Medium::Chain { .. }, _) => "again, at another target",
            (Medium::Beam(_), _) => "a second beam takes aim",
            (_, Pattern::Ring { .. }) => "a second ring fills gaps",
            _ if self.drones > 0 => "each drone fires twice",
            _ if self.aim.is_blind() => "a second salvo takes aim",
            _ => "again, at another target",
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
