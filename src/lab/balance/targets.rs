//! The targets. Unless one says otherwise: Ace, a new profile, threat zero.

use super::survey::{Cell, Sample, Variation};
use super::{Estimate, Line, Survey};
use crate::content::{LevelId, ShipId, Table, WeaponId};
use crate::lab::{Career, Skill};
use crate::sim::Item;

const NO_LIMIT: f32 = f32::MAX;
/// A career is many battles, so fewer are flown.
const RUNS_PER_CAREER: u32 = 10;
const MIDDLE_LEVEL: LevelId = LevelId::OverwhelmingForce;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Idle,
    Novice,
    Skilled,
    Ships,
    Base,
    Pace,
    LevelUps,
    Evolution,
    Kills,
    Variety,
    Economy,
    Killers,
    Expedition,
    Nightmare,
}

impl Table for Row {
    const ALL: &'static [Row] = {
        use Row::*;
        &[
            Idle, Novice, Skilled, Ships, Base, Pace, LevelUps, Evolution, Kills, Variety, Economy, Killers,
            Expedition, Nightmare,
        ]
    };

    fn id(self) -> &'static str {
        [
            "idle",
            "novice",
            "skilled",
            "ships",
            "base",
            "pace",
            "level-ups",
            "evolution",
            "kills",
            "variety",
            "economy",
            "killers",
            "expedition",
            "nightmare",
        ][self as usize]
    }
}

fn wins<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Estimate {
    Estimate::share(samples.clone().filter(|sample| sample.is_won()).count(), samples.count())
}

fn skilled(level: LevelId) -> Cell {
    Cell::new(Skill::Skilled, level)
}

impl Survey<'_> {
    pub fn measure(&mut self, row: Row) -> Vec<Line> {
        match row {
            Row::Idle => {
                let sweeping = self.samples(Cell {
                    variation: Variation::Sweeping,
                    ..Cell::new(Skill::Idle, LevelId::RisingStorm)
                });
                let mut lines = self
                    .win_rates(Skill::Idle, &[(0.0, 5.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0)]);
                lines.push(Line::judged(
                    "Sweeping the bottom wins level 1",
                    (0.0, 10.0),
                    "%",
                    wins(sweeping.iter()),
                ));
                lines
            }
            Row::Novice => {
                self.win_rates(Skill::Novice, &[(70.0, 90.0), (30.0, 60.0), (10.0, 35.0), (0.0, 10.0)])
            }
            Row::Skilled => self.win_rates(
                Skill::Skilled,
                &[(95.0, 100.0), (75.0, 95.0), (50.0, 75.0), (30.0, 55.0), (10.0, 20.0)],
            ),
            Row::Ships => self.ships(),
            Row::Base => {
                let [bare, full] = [Variation::None, Variation::FullBase].map(|variation| {
                    let cells: Vec<_> = LevelId::all()
                        .map(|level| self.samples(Cell { variation, ..skilled(level) }))
                        .collect();
                    wins(cells.iter().flat_map(|samples| samples.iter()))
                });
                vec![Line::judged(
                    "Points of win rate that a full base adds",
                    (20.0, 30.0),
                    "",
                    full.minus(bare),
                )]
            }
            Row::Pace => self.pace(),
            Row::LevelUps => {
                let count =
                    self.median_of_wins(LevelId::default(), |sample| Some(sample.level_ups.len() as f32));
                let full = LevelId::all().map(|level| {
                    let left = self.median_of_wins(level, |sample| Some(level.seconds as f32 - sample.full));
                    Line::judged(
                        format_args!("Time left when the build is full, level {}", level.number()),
                        (0.0, 60.0),
                        " s",
                        left,
                    )
                });
                [Line::judged("Level-ups in a win of level 0", (12.0, 16.0), "", count)]
                    .into_iter()
                    .chain(full)
                    .collect()
            }
            Row::Evolution => {
                let samples = self.samples(skilled(LevelId::default()));
                let won = samples.iter().filter(|sample| sample.is_won());
                let evolved = Estimate::share(
                    won.clone().filter(|sample| sample.first_evolution.is_some()).count(),
                    won.count(),
                );
                let when = self.median_of_wins(LevelId::default(), |sample| sample.first_evolution);
                vec![
                    Line::judged("Wins of level 0 with an evolution", (70.0, NO_LIMIT), "%", evolved),
                    Line::judged("First evolution", (90.0, 150.0), " s", when),
                ]
            }
            Row::Kills => [(LevelId::FirstContact, 600.0), (LevelId::Inferno, 3000.0)]
                .map(|(level, least)| {
                    let kills = self.median_of_wins(level, |sample| Some(sample.kills as f32));
                    Line::judged(
                        format_args!("Kills in a win of level {}", level.number()),
                        (least, NO_LIMIT),
                        "",
                        kills,
                    )
                })
                .into(),
            Row::Variety => self.variety(),
            Row::Economy => self.economy(),
            Row::Expedition => self.expedition(),
            Row::Nightmare => self.nightmare(),
            Row::Killers => LevelId::all().map(|level| self.killers(level)).collect(),
        }
    }

    fn win_rates(&mut self, skill: Skill, targets: &[(f32, f32)]) -> Vec<Line> {
        let line = |(level, &target): (LevelId, _)| {
            let rate = wins(self.samples(Cell::new(skill, level)).iter());
            Line::judged(format_args!("`{}` wins level {}", skill.id(), level.number()), target, "%", rate)
        };
        LevelId::all().zip(targets).map(line).collect()
    }

    fn median_of_wins(&mut self, level: LevelId, value: impl Fn(&Sample) -> Option<f32>) -> Estimate {
        Estimate::median(
            self.samples(skilled(level)).iter().filter(|sample| sample.is_won()).filter_map(value),
        )
    }

    fn ships(&mut self) -> Vec<Line> {
        let rates: Vec<_> = ShipId::all()
            .map(|ship| (ship, wins(self.samples(Cell { ship, ..skilled(MIDDLE_LEVEL) }).iter())))
            .collect();
        let mean = (rates.iter().map(|rate| rate.1.value).sum::<f32>() / rates.len() as f32).round();
        let line = |(ship, rate): (ShipId, _)| {
            Line::judged(format_args!("{} wins level 2", ship.name), (mean - 15.0, mean + 15.0), "%", rate)
        };
        rates.into_iter().map(line).collect()
    }

    fn pace(&mut self) -> Vec<Line> {
        let samples = self.samples(skilled(LevelId::default()));
        let median = |value: fn(&Sample) -> f32| Estimate::median(samples.iter().map(value));
        let later_gaps = samples.iter().flat_map(|sample| {
            sample.level_ups.windows(2).filter(|pair| pair[1] > 60.0).map(|pair| pair[1] - pair[0])
        });
        vec![
            Line::judged("First kill", (0.0, 4.0), " s", median(|sample| sample.first_kill)),
            Line::judged(
                "First card",
                (0.0, 12.0),
                " s",
                median(|sample| sample.level_ups.first().copied().unwrap_or(NO_LIMIT)),
            ),
            Line::judged(
                "Cards in the first minute",
                (3.0, 5.0),
                "",
                median(|sample| sample.level_ups.iter().filter(|&&time| time <= 60.0).count() as f32),
            ),
            Line::judged("Between later cards", (8.0, NO_LIMIT), " s", Estimate::median(later_gaps)),
        ]
    }

    fn variety(&mut self) -> Vec<Line> {
        let samples = self.samples(Cell { variation: Variation::Everything, ..skilled(MIDDLE_LEVEL) });
        let holding = |item| samples.iter().filter(move |sample| sample.items.contains(&item));
        let won = samples.iter().filter(|sample| sample.is_won());
        let pairs = WeaponId::all()
            .flat_map(|first| WeaponId::all().take(first.index()).map(move |second| [first, second]));
        let commonest = pairs
            .map(|pair| {
                won.clone().filter(|sample| pair.iter().all(|weapon| sample.evolved.contains(weapon))).count()
            })
            .max();
        let unpicked = Item::all().filter(|&item| holding(item).next().is_none()).count();
        let judged = [
            Line::judged("Items never picked", (0.0, 0.0), "", Estimate::exactly(unpicked as f32)),
            Line::judged(
                "Wins with the commonest pair of evolutions",
                (0.0, 30.0),
                "%",
                Estimate::share(commonest.unwrap_or(0), won.count()),
            ),
        ];
        let rates = Item::all().map(|item| {
            let picked = Estimate::share(holding(item).count(), samples.len());
            Line::note(
                item.name(),
                format_args!("in {:.0}%, wins {:.0}%", picked.value, wins(holding(item)).value),
            )
        });
        judged.into_iter().chain(rates).collect()
    }

    fn economy(&mut self) -> Vec<Line> {
        let novices = self.play_each(self.runs.div_ceil(RUNS_PER_CAREER), |seed| {
            let mut career = Career::new(Skill::Novice, seed);
            while career.hours < 1.0 {
                career.advance();
            }
            career.longest_wait() as f32
        });
        let skilled = self.play_each(self.runs.div_ceil(RUNS_PER_CAREER * 4), |seed| {
            let mut career = Career::new(Skill::Skilled, seed);
            while !career.is_over() {
                career.advance();
            }
            career
        });
        let late = skilled.iter().map(|career| career.gaps().iter().rev().take(8).sum::<u32>() as f32 / 8.0);
        let complete = skilled.iter().filter(|career| career.owns_everything()).count();
        let median = |value: fn(&Career) -> f32| Estimate::median(skilled.iter().map(value)).value;
        vec![
            Line::judged(
                "`novice`: most runs to a purchase in hour one",
                (0.0, 3.0),
                "",
                Estimate::median(novices.into_iter()),
            ),
            Line::judged("`skilled`: runs a purchase, last eight", (3.0, 5.0), "", Estimate::median(late)),
            Line::judged(
                "`skilled` careers that end with everything",
                (100.0, NO_LIMIT),
                "%",
                Estimate::share(complete, skilled.len()),
            ),
            Line::note(
                "`skilled` owns everything after",
                format_args!(
                    "{} runs, {:.1} hours",
                    median(|career| career.runs as f32),
                    median(|career| career.hours as f32)
                ),
            ),
        ]
    }

    fn killers(&mut self, level: LevelId) -> Line {
        let cells = [Skill::Novice, Skill::Skilled].map(|skill| self.samples(Cell::new(skill, level)));
        let killers = cells.iter().flat_map(|samples| samples.iter()).filter_map(|sample| sample.killer);
        Line::killers(format_args!("What kills on level {}", level.number()), killers.collect())
    }
}
