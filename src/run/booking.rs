//! A battle's result goes into the save.

use super::Run;
use crate::profile::{Earnings, Save};

const NO_REPLAY: &str = "That battle leaves no replay, as it couldn't be recorded from start to end.";

/// Books the run and keeps its replay, unless it was only watched.
pub fn settle(run: &Run, save: &mut Save) -> Earnings {
    if run.show.is_some() {
        return Earnings::default();
    }
    let replay = run.recorder().map(|recorder| recorder.text(&run.plan, &run.world));
    if replay.is_none() {
        save.notice.get_or_insert(NO_REPLAY.into());
    }
    save.finish_battle(run.slot, replay, |profile| profile.settle(&run.plan, &run.world))
}
