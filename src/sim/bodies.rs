//! The pools. `prev` is where a body was a tick ago, for drawing between ticks.

use nanoserde::{DeBin, SerBin};

use super::statuses::Statuses;
use super::{Cause, Source};
use crate::base::{Handle, Vec2};
use crate::content::{
    EliteId, EnemyId, FeatureId, Harm, PassiveId, Phase, PickupId, Pose, Role, ShotId, Trait,
};
use crate::pool;

/// Where an enemy is in its row of phases.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Mind {
    /// Zero for the row's own phases, or else the number of a boss's pattern, from one.
    pub pattern: u8,
    pub phase: u8,
    pub ticks: u16,
    pub struck: bool,
    pub blocked: bool,
    pub alerted: bool,
    /// For this many ticks it keeps to one way round rocks, which the sign gives.
    pub skirting: i8,
    /// For this many ticks it only keeps its place in a formation.
    pub march_ticks: u16,
    /// How many thirds of its hull a boss has lost.
    pub rage: u8,
    pub nerve: Nerve,
    /// It died of the first damage that it took.
    pub felled_at_once: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Nerve {
    #[default]
    Steady,
    /// It will flee once it is in plain view.
    Failing,
    /// It is harmless, and on its way out for good.
    Fled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Loot {
    #[default]
    Nothing,
    Shield,
    Key,
    PassiveLevel(PassiveId),
}

pool! {
    /// When it is full, enemies wait.
    Enemies of Enemy {
        kind: EnemyId,
        elite: Option<EliteId>,
        pos: Vec2,
        prev: Vec2,
        vel: Vec2,
        /// Speed from knockback and crowding, which dies away.
        shove: Vec2,
        heading: Vec2,
        post: Vec2,
        radius: f32,
        hull: f32,
        max_hull: f32,
        /// What is left of its plate or shield.
        guard: f32,
        mind: Mind,
        pose: Pose,
        statuses: Statuses,
        /// How long it has been in plain sight. Until it has been seen, touching it is harmless.
        seen_ticks: u16,
        flash_ticks: u8,
        pack: u16,
        loot: Loot,
    }
}

impl Enemies {
    #[inline]
    pub fn phase(&self, index: usize) -> &'static Phase {
        let (kind, mind) = (self.kind[index].row(), &self.mind[index]);
        let phases = match kind.role {
            Role::Boss(patterns) if mind.pattern > 0 => patterns[usize::from(mind.pattern) - 1].phases,
            _ => kind.phases,
        };
        &phases[usize::from(mind.phase)]
    }

    pub fn traits(&self, index: usize) -> impl Iterator<Item = Trait> + use<> {
        self.kind[index].row().traits.iter().copied().chain(self.elite[index].map(|elite| elite.ability))
    }

    pub fn has(&self, index: usize, wanted: Trait) -> bool {
        self.traits(index).any(|held| held == wanted)
    }
}

pool! {
    /// Friendly shots and blasts. When it is full, new ones are dropped.
    Shots of Shot {
        kind: ShotId,
        source: Source,
        pos: Vec2,
        prev: Vec2,
        direction: Vec2,
        speed: f32,
        radius: f32,
        /// Before the weapon's modifiers, which apply on each hit.
        damage: f32,
        reach: f32,
        flown: f32,
        age_ticks: u16,
        pierce: u8,
        bounces: u8,
        generation: u8,
        target: Handle,
        /// How sharply a straight shot curves toward enemies.
        homing: f32,
        /// The enemy that it has just left, and must not hit again at once.
        spared: Handle,
    }
}

pool! {
    /// Converts. When it is full, a new one strengthens an old one.
    Allies of Ally {
        kind: EnemyId,
        source: Source,
        pos: Vec2,
        prev: Vec2,
        target: Handle,
        damage: f32,
        charge: f32,
        /// `u16::MAX` never runs down.
        ticks_left: u16,
    }
}

pool! {
    /// Hostile shots. When it is full, enemies hold their fire.
    Bullets of Bullet {
        pos: Vec2,
        prev: Vec2,
        vel: Vec2,
        damage: f32,
        cause: Cause,
        owner: Handle,
        /// A returned shot had no warning, so it is harmless at first.
        arming_ticks: u16,
    }
}

pool! {
    /// Announced areas: everything within `radius` of the segment `from..to`.
    Marks of Mark {
        from: Vec2,
        to: Vec2,
        radius: f32,
        harm: Harm,
        damage: f32,
        cause: Cause,
        owner: Handle,
        age_ticks: u16,
        warning_ticks: u16,
        lasts_ticks: u16,
    }
}

impl Mark {
    pub fn covers(&self, point: Vec2, margin: f32) -> bool {
        point.is_within(self.radius + margin, point.nearest_on(self.from, self.to))
    }

    pub fn is_live(&self) -> bool {
        self.age_ticks >= self.warning_ticks
    }
}

pool! {
    /// When it is crowded, neighbours merge.
    Pickups of Pickup {
        kind: PickupId,
        pos: Vec2,
        prev: Vec2,
        /// Where it settles.
        rest: Vec2,
        /// XP, credits, or the least number of a chest's prizes.
        value: f32,
        /// Its speed toward the ship, once it is drawn in.
        pull: f32,
        /// Until it fades, if it does.
        ticks_left: Option<u16>,
    }
}

pool! {
    /// Enemies about to enter from a side, each behind a warning mark.
    Arrivals of Arrival {
        kind: EnemyId,
        pos: Vec2,
        pack: u16,
        ticks_left: u16,
    }
}

pool! {
    Features of Feature {
        kind: FeatureId,
        pos: Vec2,
        hits_taken: u8,
        flash_ticks: u8,
        age_ticks: u16,
    }
}
