//! The targets for two ships.

use super::survey::{Scenario, Variation};
use super::targets::{MIDDLE_LEVEL, win_share};
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::bots::Spacing;
use crate::content::{LevelId, Table};

impl Survey<'_> {
    fn pair_win_share(&mut self, level: LevelId, spacing: Spacing) -> Estimate {
        win_share(
            self.samples(Scenario { variation: Variation::Pair(spacing), ..Scenario::skilled(level) }).iter(),
        )
    }

    pub(super) fn coop(&mut self) -> Vec<Line> {
        let against_one = |level: LevelId| {
            let one = win_share(self.samples(Scenario::skilled(level)).iter());
            let two = self.pair_win_share(level, Spacing::Near);
            let measure =
                format!("One ship wins {:.0}% of level {}, and two more by", one.value, level.number());
            Line::judged(measure, (-15.0, 15.0), "", two.minus(one))
        };
        let mut lines: Vec<_> = LevelId::all().map(against_one).collect();
        let [near, apart] =
            [Spacing::Near, Spacing::Apart].map(|spacing| self.pair_win_share(MIDDLE_LEVEL, spacing));
        let measure =
            format!("Two that keep apart win {:.0}% of level 2, and two that stay near more by", apart.value);
        lines.push(Line::judged(measure, (1.0, NO_LIMIT), "", near.minus(apart)));
        lines
    }
}
