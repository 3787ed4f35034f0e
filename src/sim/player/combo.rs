//! The combo, which counts kills and near misses. At certain lengths, called steps, its XP bonus rises and it
//! sends out a ring.

use std::ops::Range;

use super::Player;
use crate::base::Vec2;
use crate::content::{ComboRules, Quirk, Rules, Trigger};
use crate::sim::context::Context;
use crate::sim::{Event, TICK};

/// The last step that a combo has reached, or zero, and the next step if there is one.
fn steps_around(combo: u32, rules: &Rules) -> (u32, Option<u32>) {
    let mut listed = rules.combo.steps.iter().map(|&(step, _)| step);
    let last = listed.clone().rfind(|&step| step <= combo).unwrap_or(0);
    let next = listed.find(|&step| step > combo);
    if next.is_some() || rules.has_quirk(Quirk::ComboStepsEnd) {
        return (last, next);
    }
    let every = rules.combo.later_steps;
    let passed = combo / every * every;
    (last.max(passed), Some(passed + every))
}

impl Player {
    /// The share of XP that the combo adds.
    pub fn combo_bonus(&self, rules: &Rules) -> f32 {
        rules.combo.steps.iter().rfind(|&&(step, _)| self.ship.combo >= step).map_or(0.0, |&(_, bonus)| bonus)
    }

    /// The range from the combo's last step to its next, if there is a next.
    pub fn combo_stretch(&self, rules: &Rules) -> Option<Range<u32>> {
        let (last, next) = steps_around(self.ship.combo, rules);
        next.map(|next| last..next)
    }

    pub(crate) fn add_to_combo(&mut self, count: u32, cx: &mut Context) {
        let (_, next) = steps_around(self.ship.combo, cx.rules);
        self.ship.combo += count;
        cx.tally.best_combo = cx.tally.best_combo.max(self.ship.combo);
        if let Some(step) = next.filter(|&step| self.ship.combo >= step) {
            cx.emit_for(self.id, Event::ComboStep(step));
            self.trigger(Trigger::ComboStep, cx);
            if self.ship.untouched_ticks >= cx.rules.combo.ring_rest_ticks {
                self.ship.combo_ring = Some((self.ship.pos, 0.0));
            }
        }
    }

    /// Widens the combo's ring by one tick. Returns its middle and radius, if there is a ring.
    pub(crate) fn spread_combo_ring(&mut self, rules: &ComboRules) -> Option<(Vec2, f32)> {
        let spreading = self.ship.combo_ring.filter(|&(_, radius)| radius < rules.ring_radius);
        self.ship.combo_ring = spreading
            .map(|(middle, radius)| (middle, (radius + rules.ring_speed * TICK).min(rules.ring_radius)));
        self.ship.combo_ring
    }
}
