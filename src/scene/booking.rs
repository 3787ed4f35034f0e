//! A battle's dealings with the save: keeping it, taking it up again, and booking its result.

use super::Context;
use super::context::cannot_continue;
use super::run::{Pilot, Run};
use crate::profile::{Earnings, Save};
use crate::replay::snapshot;
use crate::sim::Input;
use crate::sound::Mixer;

pub fn take_left_run(context: &mut Context) -> Option<Run> {
    let left = context.left_run.take()?;
    let (world, recorder) =
        left.restore().map_err(|problem| context.save.notice = Some(cannot_continue(&problem))).ok()?;
    Some(Run::new(left.plan, world, Pilot::Person(recorder), None))
}

/// Books the run and keeps its replay, unless it was only watched.
pub fn settle(run: &Run, context: &mut Context) -> Earnings {
    if run.show.is_some() {
        return Earnings::default();
    }
    let earnings = context.save.finish_run(|profile| profile.settle(&run.plan, &run.world));
    if let Some(recorder) = run.recorder() {
        context.save.keep_replay(&recorder.text(&run.plan, &run.world));
    }
    earnings
}

pub fn keep(run: &Run, context: &mut Context) {
    // A new battle ends the one that was left, which counts as given up, unless its clock had run out.
    if let Some(mut left) = take_left_run(context) {
        let mut unheard = Mixer::new();
        while left.world.is_won() && !left.is_over() {
            left.step(Input::IDLE, &mut unheard);
        }
        settle(&left, context);
    }
    // Leaving out a recording that is too long to be kept bounds the cost of saving, however long the run.
    let recorder = run.recorder().filter(|recorder| Save::can_keep_replay(recorder.least_text_bytes()));
    context.save.keep_run(&snapshot(&run.plan, &run.world, recorder, context.profile().runs_finished));
}
