//! A battle in progress is saved as it goes, and can be taken up again.

use super::pilot::Pilot;
use super::{Run, booking};
use crate::base::document::ReadError;
use crate::content::TICKS_PER_SECOND;
use crate::profile::Save;
use crate::replay::{Recorder, Restored, Snapshot, snapshot};

/// The most that a crash or a kill can lose.
const PERIOD_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A long recording is slow to save, so each time it grows by this much the period is added again.
const QUICK_RECORDING_BYTES: usize = 160_000;
const MOST_PERIODS: usize = 3;
const NOT_EXACT: &str =
    "Another release saved this battle, so it goes on from its clock, hull and build, on an empty field.";

#[derive(Default)]
pub struct Autosave {
    /// The tick of the latest.
    saved_at: Option<u32>,
}

impl Autosave {
    pub fn is_due(&self, run: &Run) -> bool {
        let periods = 1 + run.recorder().map_or(0, Recorder::least_text_bytes) / QUICK_RECORDING_BYTES;
        self.saved_at
            .is_none_or(|tick| run.world.tick() >= tick + PERIOD_TICKS * periods.min(MOST_PERIODS) as u32)
    }

    /// It takes the place of the battle that was left, if there is one. `keep` is one of the save's two ways.
    pub fn save(&mut self, run: &Run, left: Option<Snapshot>, save: &mut Save, keep: fn(&mut Save, &str)) {
        if let Some(left) = left {
            booking::give_up(left, save);
        }
        let text = run.snapshot(save);
        keep(save, &text);
        self.saved_at = Some(run.world.tick());
    }
}

fn cannot_continue(problem: &ReadError) -> String {
    format!("The battle that you left can't be continued: {problem}.")
}

/// The saved battle, unless it has been booked since.
pub fn find_left_run(save: &mut Save) -> Option<Snapshot> {
    match Snapshot::read(&save.run()?) {
        Ok(left) => Some(left).filter(|left| left.serial == save.profile().runs_finished),
        Err(problem) => {
            save.notice.get_or_insert(cannot_continue(&problem));
            None
        }
    }
}

impl Run {
    fn snapshot(&self, save: &Save) -> String {
        // Leaving out a recording that is too long to be kept bounds the cost of saving, however long the run.
        let recorder = self.recorder().filter(|recorder| Save::can_keep_replay(recorder.least_text_bytes()));
        snapshot(&self.plan, &self.world, recorder, save.profile().runs_finished)
    }

    /// Saves it for later. What it returns can be continued even if the write has failed.
    pub fn leave(&self, save: &mut Save) -> Option<Snapshot> {
        let text = self.snapshot(save);
        save.keep_run(&text);
        Snapshot::read(&text).ok()
    }

    /// The player is told if it is not just as it was left.
    pub fn take_up(left: Snapshot, save: &mut Save) -> Option<Run> {
        let (run, is_exact) = Run::restore(left, save)?;
        if !is_exact {
            save.notice = Some(NOT_EXACT.into());
        }
        Some(run)
    }

    /// With whether it is exact.
    pub(super) fn restore(left: Snapshot, save: &mut Save) -> Option<(Run, bool)> {
        let Restored { world, recorder, is_exact } =
            left.restore().map_err(|problem| save.notice = Some(cannot_continue(&problem))).ok()?;
        let pilot = Pilot::people(recorder, left.plan.seed);
        Some((Run::new(left.plan, world, pilot, None), is_exact))
    }
}
