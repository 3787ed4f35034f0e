//! A battle's result goes into the save.

use super::Run;
use crate::profile::{Earnings, Save};
use crate::replay::Snapshot;

/// Books the run and keeps its replay, unless it was only watched.
pub fn settle(run: &Run, save: &mut Save) -> Earnings {
    if run.show.is_some() {
        return Earnings::default();
    }
    let earnings = save.finish_run(|profile| profile.settle(&run.plan, &run.world));
    if let Some(recorder) = run.recorder() {
        save.keep_replay(&recorder.text(&run.plan, &run.world));
    }
    earnings
}

/// A battle that was left counts as given up.
pub(super) fn give_up(left: Snapshot, save: &mut Save) {
    if let Some((run, _)) = Run::restore(left, save) {
        settle(&run, save);
    }
}
