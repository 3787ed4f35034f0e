//! The targets for what win rates don't show: how crowded a fight is, where enemies die, and how often it is calm.

use std::ops::Range;

use super::survey::{Sample, Scenario, seconds};
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::content::{LevelId, ShipId, Table};

const FIRST_LEVEL: LevelId = LevelId::FirstContact;
const LATER_LEVELS: [LevelId; 3] = [LevelId::OverwhelmingForce, LevelId::EndlessSwarm, LevelId::Inferno];
const BUSIEST_SECONDS: usize = 20;
// Kills are counted for each third of the arena's height, and these are indices into those counts.
pub(super) const TOP_THIRD: usize = 0;
pub(super) const BOTTOM_THIRD: usize = 2;

fn mean(counts: &[u16]) -> f32 {
    counts.iter().copied().map(f32::from).sum::<f32>() / counts.len() as f32
}

/// Returns the mean number of enemies in view during those seconds, or `None` if the battle ended before them.
fn mean_in_view(sample: &Sample, seconds: Range<usize>) -> Option<f32> {
    let in_view = &sample.pressure.in_view;
    in_view.get(seconds.start..seconds.end.min(in_view.len())).filter(|counts| !counts.is_empty()).map(mean)
}

pub(super) fn percent_in_third(kills: [u32; 3], third: usize) -> Option<f32> {
    let all: u32 = kills.iter().sum();
    (all > 0).then(|| 100.0 * kills[third] as f32 / all as f32)
}

/// Adds the level to a measure's name.
fn on(level: LevelId, measure: &str) -> String {
    format!("{measure}, level {}", level.number())
}

impl Survey<'_> {
    pub(super) fn crowd(&mut self) -> Vec<Line> {
        let opening = self.median(Scenario::skilled(FIRST_LEVEL), |sample| mean_in_view(sample, 19..20));
        let mut lines = vec![Line::judged(on(FIRST_LEVEL, "In view at 0:20"), (10.0, 40.0), "", opening)];
        for (level, least) in
            [(FIRST_LEVEL, 80.0)].into_iter().chain(LATER_LEVELS.map(|level| (level, 120.0)))
        {
            let until_boss = 60..(level.seconds - level.boss_seconds) as usize;
            let crowd =
                self.median(Scenario::skilled(level), |sample| mean_in_view(sample, until_boss.clone()));
            lines.push(Line::judged(
                on(level, "In view from 1:00 to the boss"),
                (least, NO_LIMIT),
                "",
                crowd,
            ));
        }
        for (level, least) in [(FIRST_LEVEL, 250.0), (LevelId::Inferno, 500.0)] {
            let busiest = |sample: &Sample| {
                let fought = (sample.seconds - sample.rout_seconds.unwrap_or(0.0)) as usize;
                sample.pressure.in_view[..fought].windows(BUSIEST_SECONDS).map(mean).fold(0.0, f32::max)
            };
            let crowd = self.median_of_wins(Scenario::skilled(level), busiest);
            lines.push(Line::judged(
                on(level, "In view in a win's busiest 20 s"),
                (least, NO_LIMIT),
                "",
                crowd,
            ));
        }
        lines
    }

    pub(super) fn kills(&mut self) -> Vec<Line> {
        let lines = |level| {
            let [top, bottom] = [TOP_THIRD, BOTTOM_THIRD].map(|third| {
                self.median(Scenario::skilled(level), |sample| {
                    percent_in_third(sample.pressure.kills_by_third, third)
                })
            });
            let large = self.median(Scenario::skilled(level), |sample| {
                percent_in_third(sample.pressure.large_kills_by_third, TOP_THIRD)
            });
            [
                Line::judged(on(level, "Kills in the top third"), (0.0, 40.0), "%", top),
                Line::judged(on(level, "Kills in the bottom third"), (15.0, NO_LIMIT), "%", bottom),
                Line::judged(on(level, "Larger kinds killed in the top third"), (0.0, 60.0), "%", large),
            ]
        };
        LevelId::all().flat_map(lines).collect()
    }

    pub(super) fn calm(&mut self) -> Vec<Line> {
        let lines = |level| {
            let scenario = Scenario::skilled(level);
            let share = self.median(scenario, |sample| Some(100.0 * sample.pressure.calm_share()));
            let longest = self.median(scenario, |sample| Some(seconds(sample.pressure.longest_calm_ticks)));
            [
                Line::judged(on(level, "Calm"), (0.0, 40.0), "%", share),
                Line::judged(on(level, "Longest calm after 0:20"), (0.0, 8.0), " s", longest),
            ]
        };
        LevelId::all().flat_map(lines).collect()
    }

    pub(super) fn hits(&mut self) -> Vec<Line> {
        let line = |(level, least)| {
            let hits = self
                .median_of_wins(Scenario::skilled(level), |sample| sample.pressure.hit_ticks.len() as f32);
            Line::judged(on(level, "Hits in a win"), (least, NO_LIMIT), "", hits)
        };
        [(FIRST_LEVEL, 2.0)].into_iter().chain(LATER_LEVELS.map(|level| (level, 6.0))).map(line).collect()
    }

    pub(super) fn bosses(&mut self) -> Vec<Line> {
        let boss_lifetime =
            |sample: &Sample| sample.boss.and_then(|boss| Some(seconds(boss.died? - boss.arrived)));
        let lines = |level| {
            let scenario = Scenario::skilled(level);
            let least = if level == FIRST_LEVEL { 25.0 } else { 45.0 };
            let samples = self.samples(scenario);
            let wins = samples.iter().filter(|sample| sample.is_won());
            let killed = Estimate::share(wins.clone().filter_map(boss_lifetime).count(), wins.count());
            [
                Line::judged(
                    on(level, "A boss that is killed lives"),
                    (least, NO_LIMIT),
                    " s",
                    self.median(scenario, boss_lifetime),
                ),
                Line::judged(on(level, "Wins in which the boss is killed"), (50.0, 85.0), "%", killed),
            ]
        };
        let mut lines: Vec<Line> = LevelId::all().flat_map(lines).collect();
        for level in LevelId::all().take(3) {
            let samples = self.samples(Scenario::skilled(level));
            let has_killed = |&ship: &ShipId| {
                samples.iter().any(|sample| sample.ship == ship && boss_lifetime(sample).is_some())
            };
            let ships = Estimate::exactly(ShipId::all().filter(has_killed).count() as f32);
            lines.push(Line::judged(
                on(level, "Ships that have killed the boss"),
                (ShipId::COUNT as f32, NO_LIMIT),
                "",
                ships,
            ));
        }
        lines
    }

    pub(super) fn early_deaths(&mut self) -> Vec<Line> {
        let line = |level: LevelId| {
            let samples = self.samples(Scenario::skilled(level));
            let defeats = samples.iter().filter(|sample| !sample.is_won());
            let early = defeats.clone().filter(|sample| sample.seconds < (level.seconds - 60) as f32);
            let share = Estimate::share(early.count(), defeats.count());
            Line::judged(on(level, "Defeats before the last minute"), (30.0, 70.0), "%", share)
        };
        LATER_LEVELS.map(line).into()
    }
}
