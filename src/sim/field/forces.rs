//! The forces that a zone's rule sets going. The mode says which rule holds, and none holds while a boss lives.

mod comb;
mod current;
mod flares;
mod hulks;

pub use comb::{Comb, CombCell};
pub use current::Current;
pub(crate) use current::carry_with_current;
pub use flares::{Flare, FlareStage, Shadow, shadows};
pub use hulks::{HulkPart, Hulks, Plate};
pub(crate) use hulks::{carve_along, carve_hulks};
use nanoserde::{DeBin, SerBin};

use crate::base::Vec2;
use crate::content::{Mechanism, ZoneRuleId};
use crate::sim::combat::{Combat, Delivery, Hit};
use crate::sim::context::Context;
use crate::sim::{Cause, Event, Source};

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Forces {
    rule: Option<ZoneRuleId>,
    pub current: Current,
    pub hulks: Hulks,
    pub comb: Comb,
    pub flare: Flare,
}

impl Forces {
    /// The rule that holds at present.
    pub fn rule(&self) -> Option<ZoneRuleId> {
        self.rule
    }

    /// Breaks up what the last rule has left, unless that rule still holds. A current dies away by itself.
    pub(super) fn change_rule(&mut self, rule: Option<ZoneRuleId>, cx: &mut Context) {
        if rule != self.rule {
            let plates = self.hulks.plates().map(|(at, _)| at);
            for at in plates.chain(self.comb.cells().map(|(at, _)| at)) {
                cx.emit(Event::Crumbled { at });
            }
            *self = Forces { rule, current: self.current, ..Forces::default() };
        }
    }

    fn cause(&self) -> Cause {
        Cause::Zone(self.rule.unwrap_or_default())
    }
}

impl Combat<'_> {
    fn forces(&mut self) -> &mut Forces {
        &mut self.field.terrain.forces
    }

    /// Makes the hit that a force deals to an enemy at that place. It counts as the nearest ship's.
    fn hit_by_force(&self, at: Vec2, damage: f32) -> Hit {
        let by = self.players.nearest(at).attacking_with(Source::Hazard);
        Hit::new(by, damage * self.cx.conditions.hazard_power, Delivery::Area)
    }
}

pub(crate) fn run_forces(combat: &mut Combat) {
    let is_suspended = combat.enemies.boss().is_some() || combat.cx.is_a_boss_dying();
    let rule = combat.cx.conditions.zone_rule.filter(|_| !is_suspended);
    combat.field.terrain.forces.change_rule(rule, &mut combat.cx);
    let pace = combat.cx.conditions.zone_rule_pace;
    match rule.map(|rule| rule.row().mechanism) {
        Some(Mechanism::Current(rule)) => current::run(combat, &rule, pace),
        Some(Mechanism::Hulks(rule)) => hulks::run(combat, &rule, pace),
        Some(Mechanism::Comb(rule)) => comb::run(combat, &rule, pace),
        Some(Mechanism::Flares(rule)) => flares::run(combat, &rule, pace),
        None => {}
    }
    if !matches!(rule.map(|rule| rule.mechanism), Some(Mechanism::Current(_))) {
        combat.forces().current.ease_toward(0.0);
    }
}
