//! The targets for cards: how often they stop a battle, and whether picking them is a real choice.

use super::survey::Scenario;
use super::targets::MIDDLE_LEVEL;
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::bots::Picks;
use crate::content::{LevelId, Table};

impl Survey<'_> {
    pub(super) fn stops(&mut self) -> Vec<Line> {
        let line = |(level, most): (LevelId, f32)| {
            let stops = self.median_of_wins(Scenario::skilled(level), |sample| sample.stops as f32);
            Line::judged(format_args!("Stops in a win of level {}", level.number()), (0.0, most), "", stops)
        };
        [(LevelId::FirstContact, 13.0), (MIDDLE_LEVEL, 21.0)].map(line).into()
    }

    pub(super) fn picks(&mut self) -> Vec<Line> {
        let considered = self.win_rate(Scenario::skilled(MIDDLE_LEVEL));
        let line = |(picks, least): (Picks, f32)| {
            let rate = self.win_rate(Scenario { picks: Some(picks), ..Scenario::skilled(MIDDLE_LEVEL) });
            let measure =
                format_args!("`{}` wins {:.0}% of level 2, and `considered` more by", picks.id(), rate.value);
            Line::judged(measure, (least, NO_LIMIT), "", considered.minus(rate))
        };
        [(Picks::Upgrades, 5.0), (Picks::Hands, 5.0), (Picks::Random, 20.0)].map(line).into()
    }

    /// A win is carried by a weapon or a relic that did over half of its damage.
    pub(super) fn carried(&mut self) -> Vec<Line> {
        let samples = self.samples(Scenario::skilled(LevelId::EndlessSwarm));
        let wins = samples.iter().filter(|sample| sample.is_won());
        let carried = wins.clone().filter(|sample| sample.is_carried_by_another).count();
        let measure = "Wins of level 3 carried by another weapon or a relic";
        vec![Line::judged(measure, (10.0, 35.0), "%", Estimate::share(carried, wins.count()))]
    }
}
