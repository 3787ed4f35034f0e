//! The targets for how a battle ends, and for a new player's first runs.

use super::survey::{Sample, Scenario, ship_in_turn};
use super::{Estimate, Line, Survey};
use crate::bots::Skill;
use crate::content::{LevelId, Table};
use crate::lab::{Career, play};
use crate::sim::{ModeId, Plan};

/// A rout that lasts longer than this is counted as too long.
const LONG_ROUT_SECONDS: f32 = 35.0;
/// A new player is followed for this many runs.
const FIRST_RUNS: u32 = 20;

impl Survey<'_> {
    pub(super) fn routs(&mut self) -> Vec<Line> {
        let lines = |level: LevelId| {
            let samples = self.samples(Scenario::skilled(level));
            let routs = samples.iter().filter_map(|sample: &Sample| sample.rout_seconds);
            let long = routs.clone().filter(|&seconds| seconds > LONG_ROUT_SECONDS).count();
            let level = level.number();
            [
                Line::judged(
                    format_args!("The rout, level {level}"),
                    (8.0, 25.0),
                    " s",
                    Estimate::median(routs.clone()),
                ),
                Line::judged(
                    format_args!("Routs of over {LONG_ROUT_SECONDS} s, level {level}"),
                    (0.0, 10.0),
                    "%",
                    Estimate::share(long, routs.count()),
                ),
            ]
        };
        LevelId::all().flat_map(lines).collect()
    }

    pub(super) fn dealer(&mut self) -> Vec<Line> {
        let results = self.play_each(self.runs, |seed| {
            let plan = Plan::new(seed, ModeId::Dealer, ship_in_turn(seed)).with_full_base();
            play(plan.setup(), Skill::Skilled).counts_as_won()
        });
        let rate = Estimate::share(results.iter().filter(|&&won| won).count(), results.len());
        vec![Line::judged("A full base beats the Dealer", (25.0, 50.0), "%", rate)]
    }

    pub(super) fn first_runs(&mut self) -> Vec<Line> {
        let spells = self.play_each(self.runs.div_ceil(FIRST_RUNS), |seed| {
            let mut career = Career::new(Skill::Novice, seed);
            while career.runs < FIRST_RUNS {
                career.advance();
            }
            career.longest_dry_spell()
        });
        let longest = Estimate::exactly(spells.into_iter().max().map_or(f32::NAN, |runs| runs as f32));
        let measure =
            format_args!("Most of `novice`'s first {FIRST_RUNS} runs in a row with no prize or card");
        vec![Line::judged(measure, (0.0, 3.0), "", longest)]
    }
}
