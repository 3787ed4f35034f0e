//! What a battle counts for its result.

use nanoserde::{DeBin, SerBin};

use super::Source;
use crate::content::{EnemyId, Table};

#[derive(Debug, SerBin, DeBin)]
pub struct Tally {
    pub kills: u32,
    pub best_combo: u32,
    /// Picked up in this battle; kept only on a win.
    pub credits: u32,
    pub boss_slain: bool,
    pub level_up_ticks: Vec<u32>,
    pub evolution_ticks: Vec<u32>,
    /// How many enemies the stream has brought, as opposed to surges.
    pub streamed: u32,
    damage: [f64; Source::COUNT],
    met: [bool; EnemyId::COUNT],
}

impl Tally {
    pub(super) fn new() -> Tally {
        Tally {
            kills: 0,
            best_combo: 0,
            credits: 0,
            boss_slain: false,
            level_up_ticks: Vec::with_capacity(128),
            evolution_ticks: Vec::with_capacity(8),
            streamed: 0,
            damage: [0.0; Source::COUNT],
            met: [false; EnemyId::COUNT],
        }
    }

    pub fn damage_by(&self, source: Source) -> f64 {
        self.damage[source.index()]
    }

    pub(super) fn credit(&mut self, source: Source, damage: f32) {
        self.damage[source.index()] += f64::from(damage);
    }

    pub fn has_met(&self, kind: EnemyId) -> bool {
        self.met[kind as usize]
    }

    /// Whether this was the first meeting.
    pub(super) fn meet(&mut self, kind: EnemyId) -> bool {
        !std::mem::replace(&mut self.met[kind.known_as() as usize], true)
    }

    pub fn enemies_met(&self) -> impl Iterator<Item = EnemyId> {
        EnemyId::all().filter(|&kind| self.has_met(kind))
    }
}
