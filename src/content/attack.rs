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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub heat_ticks: u16,
    /// How long it holds full heat before it must cool.
    pub full_ticks: u16,
    pub cool_ticks: u16,
    /// Damage and width at full heat, as multiples of those when cold.
    pub hot_damage: f32,
    pub hot_width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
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
    /// For its card. `{count}`, `{pierce}`, `{bounces}` and `{drones}` come from this row.
    pub text: &'static str,
    pub form: Form,
    pub aim: Aim,
    pub pattern: Pattern,
    pub voice: Voice,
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
    /// Its answer to being surrounded: a second attack, which fires only while an enemy is in its sight.
    pub sidearm: Option<&'static Attack>,
}

impl Attack {
    pub(super) const PLAIN: Attack = Attack {
        text: "",
        form: Form::Shot(ShotId::Slug),
        aim: Aim::Up,
        pattern: Pattern::Abreast { gap: 16.0 },
        voice: Voice::Cannon,
        period_ticks: 60,
        damage: 10.0,
        count: 1,
        size: 6.0,
        reach: 1000.0,
        sight: None,
        pierce: 0,
        bounces: 0,
        drones: 0,
        sidearm: None,
    };

    /// What one more bounce means for it.
    pub fn with_a_bounce(&self) -> &'static str {
        match self.form {
            Form::Chain { .. } => "jumps once more",
            Form::Beam(_) => "glances off to the side",
            Form::Shot(shot) if shot.motion == Motion::Lob => "hops, and blasts again",
            Form::Shot(shot) if matches!(shot.motion, Motion::Fused(_)) => "erupts again further out",
            Form::Shot(_) if self.pierce == UNLIMITED => "rolls back again",
            Form::Shot(_) => "each shot bounces on",
        }
    }

    /// What firing twice means for it.
    pub fn as_a_twin(&self) -> &'static str {
        match (self.form, self.pattern) {
            (Form::Chain { .. }, _) => "again, at another target",
            (Form::Beam(_), _) => "a second beam takes aim",
            (_, Pattern::Ring { .. }) => "a second ring fills gaps",
            _ if self.drones > 0 => "each drone fires twice",
            _ if self.aim == Aim::Up => "a second salvo takes aim",
            _ => "again, at another target",
        }
    }

    pub fn describe(&self) -> impl Display {
        fill(self.text, |key, out| match key {
            "count" => self.count.fmt(out),
            "pierce" => self.pierce.fmt(out),
            "bounces" => self.bounces.fmt(out),
            "drones" => self.drones.fmt(out),
            _ => Err(fmt::Error),
        })
    }
}
