//! A battle's result goes into the save.

use super::Run;
use crate::profile::{Earnings, Notice, Save};

/// Enters the run's result in the profile and keeps its replay, unless it was only watched.
pub fn settle(run: &Run, save: &mut Save) -> Earnings {
    if run.show.is_some() {
        return Earnings::default();
    }
    let replay = run.recorder().map(|recorder| recorder.text(&run.plan, &run.world));
    if replay.is_none() {
        save.tell_unless_busy(Notice::NoReplay);
    }
    save.finish_battle(run.slot, replay, |profile| profile.settle(&run.plan, &run.world))
}
