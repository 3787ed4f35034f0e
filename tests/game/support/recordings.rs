//! Battles that bots have flown with a recorder, and the paths of snapshots that release 0.3.0 saved.

use roguecraft::bots::{Crew, Skill};
use roguecraft::replay::{self, Recorder, Snapshot};
use roguecraft::sim::Plan;

use super::*;

/// This battle has less than three seconds to go.
pub const LATE_IN_LEVEL_4: &str = "release-0.3.0/left/level-4-after-an-update.snapshot";
pub const WON: &str = "release-0.3.0/left/won.snapshot";
/// This battle has no recording, because release 0.3.0 discarded recordings of this length.
pub const LONG_CO_OP: &str = "release-0.3.0/left/long-co-op.snapshot";

pub struct Recording {
    pub plan: Plan,
    pub world: World,
    pub recorder: Recorder,
}

pub fn recording_of(plan: Plan, skill: Skill, seconds: u32) -> Recording {
    let mut world = World::new(plan.setup());
    let mut crew = Crew::new(skill, plan.seed);
    let mut recorder = Recorder::default();
    while world.tick() < seconds * SECOND
        && let Some(inputs) = crew.next_inputs(&world, false)
    {
        recorder.step(&mut world, inputs);
    }
    Recording { plan, world, recorder }
}

impl Recording {
    pub fn replay(&self) -> String {
        self.recorder.text(&self.plan, &self.world)
    }

    pub fn snapshot(&self) -> String {
        replay::snapshot(&self.plan, &self.world, Some(&self.recorder), 0)
    }

    /// Returns the snapshot as a different build of the game would find it: without a saved world that it can read.
    pub fn foreign_snapshot(&self) -> String {
        Snapshot::read(&self.snapshot()).unwrap().portable_text(0)
    }
}
