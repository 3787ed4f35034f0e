//! A battle in progress is saved as it goes, and can be taken up again.

use super::Run;
use super::input_source::InputSource;
use crate::profile::{LeftBattle, Save, Slot};
use crate::replay::{Recorder, Restored, Snapshot, snapshot};
use crate::sim::Plan;

/// If the game crashes or is killed, about this much of a battle is lost at most.
const PERIOD_SECONDS: f32 = 4.0;
/// A recording of more bytes is slow to save, so it is saved half as often.
const QUICK_RECORDING_BYTES: usize = 120_000;

#[derive(Default)]
pub struct Autosave {
    seconds_to_next: f32,
    /// The run's steps and plan at the latest save. The plan is here because the pause screen can change who flies the
    /// second ship.
    saved: Option<(u32, Plan)>,
}

impl Autosave {
    /// Returns whether a save is due. It counts real seconds, which pass faster than a slowed battle's.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.seconds_to_next -= seconds;
        self.seconds_to_next <= 0.0
    }

    /// Saves the run, unless it is just as it was at the latest save.
    pub fn save(&mut self, run: &Run, save: &mut Save) {
        let now = Some((run.steps, run.plan.clone()));
        if self.saved != now {
            save.keep_battle(run.slot, run.snapshot(save));
            self.saved = now;
        }
        let is_slow = run.recorder().map_or(0, Recorder::bytes) > QUICK_RECORDING_BYTES;
        self.seconds_to_next = if is_slow { 2.0 * PERIOD_SECONDS } else { PERIOD_SECONDS };
    }
}

impl Run {
    fn snapshot(&self, save: &Save) -> String {
        snapshot(&self.plan, &self.world, self.recorder(), save.serial(self.slot))
    }

    /// Saves the run for later. The battle that is returned can be continued even if the write has failed.
    pub fn leave(&self, save: &mut Save) -> Option<LeftBattle> {
        let text = self.snapshot(save);
        let left = Snapshot::read(&text).ok().map(|snapshot| LeftBattle { slot: self.slot, snapshot });
        save.keep_battle(self.slot, text);
        left
    }

    /// Continues a battle that was left.
    pub fn take_up(left: LeftBattle, restored: Restored) -> Run {
        let plan = left.snapshot.plan;
        let source = InputSource::people(restored.recorder, plan.seed);
        Run { slot: left.slot, ..Run::new(plan, restored.world, source, None) }
    }
}

/// A slot that none of these battles is in.
pub fn free_slot(left: &[LeftBattle]) -> Slot {
    Slot::ALL.into_iter().find(|&slot| left.iter().all(|left| left.slot != slot)).unwrap_or(Slot::First)
}
