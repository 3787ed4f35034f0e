//! The targets. Unless one says otherwise, it is a median of the `skilled` bot with a new profile, flying all
//! ships in turn.

use super::survey::{Sample, Scenario, Variation};
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::bots::Skill;
use crate::content::{LevelId, ShipId, Table};

pub(super) const MIDDLE_LEVEL: LevelId = LevelId::OverwhelmingForce;

const FIRST_LEVEL: LevelId = LevelId::FirstContact;

/// A named group of the balance report's lines, which `balance --only` can ask for. It is no row of a content table.
#[derive(Clone, Copy)]
pub struct Row {
    id: &'static str,
    measure: fn(&mut Survey) -> Vec<Line>,
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        self.id == other.id
    }
}

impl Table for Row {
    const ALL: &'static [Row] = &[
        Row { id: "in-view", measure: |survey| survey.crowd() },
        Row { id: "kills", measure: |survey| survey.kills() },
        Row { id: "calm", measure: |survey| survey.calm() },
        Row { id: "hits", measure: |survey| survey.hits() },
        Row { id: "deaths", measure: |survey| survey.early_deaths() },
        Row { id: "natives", measure: |survey| survey.natives() },
        Row { id: "ignore-zone", measure: |survey| survey.ignoring_the_zone() },
        Row { id: "boss", measure: |survey| survey.bosses() },
        Row { id: "rout", measure: |survey| survey.routs() },
        Row { id: "dealer", measure: |survey| survey.dealer() },
        Row { id: "first-runs", measure: |survey| survey.first_runs() },
        Row { id: "skilled", measure: |survey| survey.skilled() },
        Row { id: "novice", measure: |survey| survey.novice() },
        Row { id: "thumb", measure: |survey| survey.thumb() },
        Row { id: "circle", measure: |survey| survey.circle() },
        Row { id: "idle", measure: |survey| survey.idle() },
        Row { id: "ships", measure: |survey| survey.ships() },
        Row { id: "base", measure: |survey| survey.base() },
        Row { id: "pace", measure: |survey| survey.pace() },
        Row { id: "level-ups", measure: |survey| survey.level_ups() },
        Row { id: "evolution", measure: |survey| survey.evolutions() },
        Row { id: "stops", measure: |survey| survey.stops() },
        Row { id: "picks", measure: |survey| survey.picks() },
        Row { id: "carried", measure: |survey| survey.carried() },
        Row { id: "variety", measure: |survey| survey.variety() },
        Row { id: "ranks", measure: |survey| survey.ranks() },
        Row { id: "trials", measure: |survey| survey.trials() },
        Row { id: "economy", measure: |survey| survey.economy() },
        Row { id: "killers", measure: |survey| survey.killers() },
        Row { id: "expedition", measure: |survey| survey.expedition() },
        Row { id: "nightmare", measure: |survey| survey.nightmare() },
        Row { id: "co-op", measure: |survey| survey.coop() },
    ];

    fn id(self) -> &'static str {
        self.id
    }
}

pub(super) fn win_share<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Estimate {
    Estimate::share(samples.clone().filter(|sample| sample.is_won()).count(), samples.count())
}

impl Survey<'_> {
    pub fn measure(&mut self, row: Row) -> Vec<Line> {
        (row.measure)(self)
    }

    pub(super) fn win_rate(&mut self, scenario: Scenario) -> Estimate {
        win_share(self.samples(scenario).iter())
    }

    /// Measures a bot's win rate on each level that has a target. `targets` has the lowest and highest percentage for
    /// each level, from the first.
    fn win_rates(&mut self, skill: Skill, variation: Variation, targets: &[(f32, f32)]) -> Vec<Line> {
        let base = if variation == Variation::FullBase { " with a full base" } else { "" };
        let line = |(level, &target): (LevelId, _)| {
            let rate = self.win_rate(Scenario { variation, ..Scenario::new(skill, level) });
            Line::judged(
                format_args!("`{}` wins level {}{base}", skill.id(), level.number()),
                target,
                "%",
                rate,
            )
        };
        LevelId::all().zip(targets).map(line).collect()
    }

    fn skilled(&mut self) -> Vec<Line> {
        let targets = [(90.0, 100.0), (75.0, 90.0), (50.0, 70.0), (30.0, 50.0), (10.0, 25.0)];
        self.win_rates(Skill::Skilled, Variation::None, &targets)
    }

    fn novice(&mut self) -> Vec<Line> {
        self.win_rates(
            Skill::Novice,
            Variation::None,
            &[(70.0, 90.0), (30.0, 60.0), (10.0, 35.0), (0.0, 10.0)],
        )
    }

    /// Past the first level, the `thumb` bot must win at least as often as `novice`, and at most ten percentage points
    /// more often than `skilled`.
    fn thumb(&mut self) -> Vec<Line> {
        let target = |level| {
            if level == FIRST_LEVEL {
                return (80.0, NO_LIMIT);
            }
            let [novice, skilled] =
                [Skill::Novice, Skill::Skilled].map(|skill| self.win_rate(Scenario::new(skill, level)).value);
            (novice, (skilled + 10.0).min(100.0))
        };
        let targets: Vec<_> = LevelId::all().map(target).collect();
        self.win_rates(Skill::Thumb, Variation::None, &targets)
    }

    fn circle(&mut self) -> Vec<Line> {
        let scenario =
            |ship| Scenario { ship: Some(ship), ..Scenario::new(Skill::Circle, LevelId::RisingStorm) };
        let rates = ShipId::all().map(|ship| (ship, self.win_rate(scenario(ship))));
        let best = rates.max_by(|a, b| a.1.value.total_cmp(&b.1.value));
        let line = |(ship, rate): (ShipId, _)| {
            Line::judged(
                format_args!("`circle` wins level 1, at best, as {}", ship.name),
                (0.0, 10.0),
                "%",
                rate,
            )
        };
        best.map(line).into_iter().collect()
    }

    fn idle(&mut self) -> Vec<Line> {
        let mut targets = [(0.0, 0.0); LevelId::COUNT];
        let mut lines = self.win_rates(Skill::Idle, Variation::None, &targets);
        targets[0] = (0.0, 10.0);
        lines.extend(self.win_rates(Skill::Idle, Variation::FullBase, &targets));
        lines
    }

    fn ships(&mut self) -> Vec<Line> {
        let line = |ship: ShipId| {
            let rate = self.win_rate(Scenario { ship: Some(ship), ..Scenario::skilled(MIDDLE_LEVEL) });
            Line::judged(format_args!("{} wins level 2", ship.name), (45.0, 75.0), "%", rate)
        };
        ShipId::all().map(line).collect()
    }

    fn base(&mut self) -> Vec<Line> {
        let [bare, full] = [Variation::None, Variation::FullBase].map(|variation| {
            let scenarios: Vec<_> = LevelId::all()
                .map(|level| self.samples(Scenario { variation, ..Scenario::skilled(level) }))
                .collect();
            win_share(scenarios.iter().flat_map(|samples| samples.iter()))
        });
        vec![Line::judged("Points of win rate that a full base adds", (20.0, 30.0), "", full.minus(bare))]
    }

    fn pace(&mut self) -> Vec<Line> {
        let scenario = Scenario::skilled(FIRST_LEVEL);
        // A battle that never had a kill or a card waited longer than any that did.
        let kill = self.median(scenario, |sample| sample.first_kill.or(Some(NO_LIMIT)));
        let card = self.median(scenario, |sample| sample.level_ups.first().copied().or(Some(NO_LIMIT)));
        let samples = self.samples(scenario);
        let gaps =
            samples.iter().flat_map(|sample| sample.level_ups.windows(2).map(|pair| pair[1] - pair[0]));
        vec![
            Line::judged("First kill", (0.0, 4.0), " s", kill),
            Line::judged("First card", (0.0, 12.0), " s", card),
            Line::judged("Between later cards", (8.0, 20.0), " s", Estimate::median(gaps)),
        ]
    }

    fn level_ups(&mut self) -> Vec<Line> {
        let line = |(level, target): (LevelId, _)| {
            let count = self.median_of_wins(Scenario::skilled(level), |sample| sample.level_ups.len() as f32);
            Line::judged(format_args!("Level-ups in a win of level {}", level.number()), target, "", count)
        };
        [(FIRST_LEVEL, (11.0, 14.0)), (LevelId::Inferno, (24.0, NO_LIMIT))].map(line).into()
    }

    fn evolutions(&mut self) -> Vec<Line> {
        let count = self.median_of_wins(Scenario::skilled(FIRST_LEVEL), |sample| sample.evolved.len() as f32);
        let samples = self.samples(Scenario::skilled(LevelId::Inferno));
        let won = samples.iter().filter(|sample| sample.is_won());
        let fused = Estimate::share(won.clone().filter(|sample| sample.fusions > 0).count(), won.count());
        vec![
            Line::judged("Evolutions in a win of level 0", (1.0, 2.0), "", count),
            Line::judged("Wins of level 4 with a fusion", (50.0, NO_LIMIT), "%", fused),
        ]
    }

    fn killers(&mut self) -> Vec<Line> {
        let line = |level: LevelId| {
            let scenarios =
                [Skill::Novice, Skill::Skilled].map(|skill| self.samples(Scenario::new(skill, level)));
            let killers =
                scenarios.iter().flat_map(|samples| samples.iter()).filter_map(|sample| sample.killer);
            Line::killers(format_args!("What kills on level {}", level.number()), killers.collect())
        };
        LevelId::all().map(line).collect()
    }
}
