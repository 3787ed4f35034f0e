//! An enemy's columns. `prev` is where the enemy was a tick ago, for drawing between ticks.

use nanoserde::{DeBin, SerBin};

use super::flocks::Member;
use super::statuses::Statuses;
use crate::base::Vec2;
use crate::content::{EliteId, EnemyId, PassiveId, Phase, Pose, Role, Trait};
use crate::pool;
use crate::sim::PlayerId;

/// Which of its phases an enemy is in, and what it remembers.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct AiState {
    /// Under `Quirk::SpriteBosses`, the number of the attack pattern that a boss is in, from one. It is zero while an
    /// enemy follows its kind's usual phases.
    pub pattern: u8,
    pub phase: u8,
    /// The time since the phase began.
    pub ticks: u16,
    /// Whether it has been hit in this phase.
    pub struck: bool,
    /// Whether it has run into a rock in this phase.
    pub blocked: bool,
    /// Whether one of its pack has performed `Act::Alert`.
    pub alerted: bool,
    /// For this many more ticks, the enemy passes every rock on the same side. The sign says which side.
    pub skirting: i8,
    /// For this many more ticks, the enemy does nothing but fly straight down with its formation.
    pub march_ticks: u16,
    /// How many thirds of its hull a boss has lost.
    pub rage: u8,
    pub morale: Morale,
    /// The enemy died of the first damage that it took.
    pub died_in_one_hit: bool,
}

impl AiState {
    #[inline(always)]
    pub(super) fn count_down_skirting(&mut self) {
        // Few enemies skirt a rock, so this test is cheaper than the subtraction.
        if self.skirting != 0 {
            self.skirting -= self.skirting.signum();
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Morale {
    #[default]
    Steady,
    /// The enemy will flee once it is in plain view.
    Failing,
    /// The enemy is harmless, and on its way out for good.
    Fled,
}

/// What a thief has taken from a ship.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Loot {
    Shield,
    Key,
    PassiveLevel(PassiveId),
}

pool! {
    /// When the pool is full, new enemies wait.
    EnemyPool of Enemy {
        kind: EnemyId,
        elite: Option<EliteId>,
        pos: Vec2,
        prev: Vec2,
        vel: Vec2,
        /// Speed from knockback and crowding, which dies away.
        shove: Vec2,
        /// The enemy charges and fires this way. It starts out random, so it also serves to keep enemies from
        /// swaying in step.
        heading: Vec2,
        /// The enemy's home position: it returns here, or patrols at this height.
        post: Vec2,
        radius: f32,
        hull: f32,
        max_hull: f32,
        /// What is left of its plate or shield.
        guard: f32,
        ai: AiState,
        pose: Pose,
        statuses: Statuses,
        /// How long it has been in plain sight. Until it has been seen, touching it is harmless.
        seen_ticks: u16,
        flash_ticks: u8,
        /// Enemies that came together share this number, and alert or rejoin each other.
        pack: u16,
        /// Its flock and its place there, if it is in one.
        member: Option<Member>,
        /// What it has stolen, and from whom.
        loot: Option<(PlayerId, Loot)>,
    }
}

impl EnemyPool {
    #[inline(always)]
    pub fn phase(&self, index: usize) -> &'static Phase {
        let kind = self.kind[index].row();
        let ai = &self.ai[index];
        let phases = match kind.role {
            Role::SpriteBoss(_, patterns) if ai.pattern > 0 => patterns[usize::from(ai.pattern) - 1].phases,
            _ => kind.phases,
        };
        &phases[usize::from(ai.phase)]
    }

    #[inline(always)]
    pub fn traits(&self, index: usize) -> impl Iterator<Item = Trait> + use<> {
        self.kind[index].row().traits.iter().copied().chain(self.elite[index].map(|elite| elite.ability))
    }

    #[inline(always)]
    pub fn has(&self, index: usize, wanted: Trait) -> bool {
        self.kind[index].traits.contains(&wanted)
            || self.elite[index].is_some_and(|elite| elite.ability == wanted)
    }

    /// Whether it is a fighter and no elite. Only such an enemy can be scared or weakened.
    pub(crate) fn is_ordinary_fighter(&self, index: usize) -> bool {
        self.kind[index].role == Role::Fighter && self.elite[index].is_none()
    }

    /// Whether it can be made an ally.
    pub(crate) fn can_be_converted(&self, index: usize) -> bool {
        self.elite[index].is_none() && !self.has(index, Trait::Loyal)
    }
}
