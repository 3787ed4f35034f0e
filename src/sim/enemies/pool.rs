//! An enemy's columns. `prev` is where a body was a tick ago, for drawing between ticks.

use nanoserde::{DeBin, SerBin};

use super::flocks::Member;
use super::statuses::Statuses;
use crate::base::Vec2;
use crate::content::{EliteId, EnemyId, PassiveId, Phase, Pose, Role, Trait};
use crate::pool;
use crate::sim::PlayerId;

/// Where an enemy is in its row of phases.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct AiState {
    /// This is zero in the row's own phases. Otherwise it is the number of a boss's pattern, from one.
    pub pattern: u8,
    pub phase: u8,
    pub ticks: u16,
    pub struck: bool,
    pub blocked: bool,
    pub alerted: bool,
    /// The enemy keeps to one way round rocks for this many ticks. The sign says which way.
    pub skirting: i8,
    /// The enemy only keeps its place in a formation for this many ticks.
    pub march_ticks: u16,
    /// How many thirds of its hull a boss has lost.
    pub rage: u8,
    pub morale: Morale,
    /// The enemy died of the first damage that it took.
    pub died_in_one_hit: bool,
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
        /// The enemy charges and fires this way. It also keeps enemies from swaying in step.
        heading: Vec2,
        /// The enemy returns to this place, or patrols at its height.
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
        self.traits(index).any(|held| held == wanted)
    }

    /// Only an ordinary fighter can be scared or weakened.
    pub(crate) fn is_rank_and_file(&self, index: usize) -> bool {
        self.kind[index].role == Role::Fighter && self.elite[index].is_none()
    }

    pub(crate) fn can_be_turned(&self, index: usize) -> bool {
        self.elite[index].is_none() && !self.has(index, Trait::Loyal)
    }
}
