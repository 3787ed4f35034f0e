//! The targets for zones: whether a zone's own dangers matter, and whether its rule does.

use super::survey::{Sample, Scenario};
use super::{Line, NO_LIMIT, Survey};
use crate::content::{LevelId, Table};

fn levels_with_a_rule() -> impl Iterator<Item = LevelId> {
    LevelId::all().filter(|level| level.zone.rule.is_some())
}

impl Survey<'_> {
    /// A zone's natives are the enemies, terrain, rule and boss that are its own.
    pub(super) fn natives(&mut self) -> Vec<Line> {
        let share =
            |sample: &Sample| (sample.harm > 0.0).then(|| 100.0 * sample.harm_by_natives / sample.harm);
        let line = |level: LevelId| {
            let measure = format_args!("Harm from the natives of level {}", level.number());
            Line::judged(measure, (40.0, NO_LIMIT), "%", self.median(Scenario::skilled(level), share))
        };
        levels_with_a_rule().map(line).collect()
    }

    pub(super) fn ignoring_the_zone(&mut self) -> Vec<Line> {
        let line = |level: LevelId| {
            let heeding = self.win_rate(Scenario::skilled(level));
            let ignoring = self.win_rate(Scenario { ignores_zone: true, ..Scenario::skilled(level) });
            let measure = format_args!("`skilled` wins level {}, ignoring its rule", level.number());
            Line::judged(measure, (0.0, 0.7 * heeding.value), "%", ignoring)
        };
        levels_with_a_rule().map(line).collect()
    }
}
