//! The score. All points are multiplied by a factor that rises with the combo.

use super::Player;
use crate::content::{EnemyId, Rules};
use crate::sim::context::Context;

impl Player {
    /// The score's multiplier: one, plus one for each step that the combo has reached.
    pub fn multiplier(&self, rules: &Rules) -> u32 {
        rules.combo.multiplier_at(self.ship.combo)
    }

    /// Adds `worth` times the multiplier to the score, and returns the points added.
    pub(crate) fn add_to_score(&self, worth: u32, cx: &mut Context) -> u32 {
        let added = worth.saturating_mul(self.multiplier(cx.rules));
        cx.tally.score = cx.tally.score.saturating_add(added);
        added
    }

    pub(crate) fn score_kill(&self, kind: EnemyId, is_elite: bool, cx: &mut Context) {
        let rules = &cx.rules.score;
        let worth = if kind.is_flock() {
            cx.rules.bosses.rout.filter(|_| cx.is_rout()).map_or(rules.flock_member, |rout| rout.member_score)
        } else if kind.is_boss() {
            rules.boss
        } else {
            (kind.xp * rules.per_xp) as u32 * if is_elite { rules.elite_factor } else { 1 }
        };
        self.add_to_score(worth, cx);
    }
}
