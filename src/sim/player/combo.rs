//! The combo, which counts kills and near misses. At certain lengths, called steps, its XP bonus rises and it
//! sends out a ring.

use super::Player;
use crate::base::Vec2;
use crate::content::{ComboRules, Quirk, Rules, Trigger};
use crate::sim::context::Context;
use crate::sim::{Event, TICK};

/// The next step that a combo will reach, if there is one.
fn next_step(combo: u32, rules: &Rules) -> Option<u32> {
    let listed = rules.combo.steps.iter().map(|&(step, _)| step).find(|&step| step > combo);
    if listed.is_some() || rules.has_quirk(Quirk::ComboStepsEnd) {
        return listed;
    }
    let every = rules.combo.later_steps;
    Some((combo / every + 1) * every)
}

impl Player {
    /// The share of XP that the combo adds.
    pub fn combo_bonus(&self, rules: &Rules) -> f32 {
        rules.combo.steps.iter().rfind(|&&(step, _)| self.ship.combo >= step).map_or(0.0, |&(_, bonus)| bonus)
    }

    pub(crate) fn add_to_combo(&mut self, count: u32, cx: &mut Context) {
        let next = next_step(self.ship.combo, cx.rules);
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
