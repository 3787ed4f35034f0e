//! A boss's parts take turns to attack. One part's turn is a barrage.

use nanoserde::{DeBin, SerBin};

use super::stencils::ticks_to_pass;
use super::{Boss, Stance};
use crate::base::{Rect, Vec2};
use crate::content::{ARENA, Act, Barrage, BossRules, Rules, Stencil};
use crate::sim::context::Context;
use crate::sim::enemies::{Actor, Spawner};
use crate::sim::player::Players;
use crate::sim::{Enemies, Event, Field};

/// A part attacks only from where it can be seen, below the bars at the top of the screen.
const IN_VIEW: Rect = Rect::new(0.0, 90.0, ARENA.w, ARENA.h - 90.0);
const MUZZLE_RADIUS: f32 = 22.0;

/// Which of a phase's barrages is under way, and since when.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Turn {
    /// Whether the phase's named pattern, which comes before the first barrage, is over.
    is_past_the_pattern: bool,
    number: u8,
    ticks: u16,
}

impl Boss {
    fn barrages(&self, rules: &Rules) -> &'static [Barrage] {
        let phase = self.phase + u8::from(rules.director.fiercer_bosses);
        self.anatomy().body.phases[usize::from(phase.min(2))].barrages
    }

    /// Returns whether an organ is flashing its warning, or is making the attack that follows.
    pub fn is_armed(&self, organ: usize) -> bool {
        self.stance == Stance::Fighting && self.organs[organ].is_armed && self.has_organ(organ)
    }

    /// Returns whether the armed parts are still only flashing.
    pub fn is_warning(&self, rules: &BossRules) -> bool {
        self.turn.ticks <= rules.warning_ticks && self.has_an_armed_part()
    }

    /// The named pattern that the boss is firing, or whose shots are still on their way.
    pub fn pattern_under_way(&self) -> Option<&'static Stencil> {
        self.phase()
            .pattern
            .as_ref()
            .filter(|_| self.stance == Stance::Fighting && !self.turn.is_past_the_pattern)
    }

    /// Whether the pattern under way would outlast a `Stance::Mending` that began now. The next phase waits while it
    /// would, so that the pattern's drawing is not cut short and no two patterns overlap.
    pub(super) fn is_mid_pattern(&self, rules: &BossRules) -> bool {
        self.pattern_under_way()
            .is_some_and(|pattern| self.turn.ticks + rules.mending_ticks < ticks_to_pass(pattern, rules))
    }

    fn has_an_armed_part(&self) -> bool {
        (0..self.anatomy().organs.len()).any(|organ| self.is_armed(organ))
    }
}

impl Enemies {
    pub(super) fn run_barrage(
        &mut self,
        core: usize,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        if cx.holds_warnings() && self.boss.turn.ticks > 0 && self.boss.is_warning(&cx.rules.bosses) {
            return;
        }
        if let Some(pattern) = self.boss.pattern_under_way() {
            let ticks = self.boss.turn.ticks;
            self.run_stencil(core, pattern, ticks, field, cx);
            let is_over = ticks >= ticks_to_pass(pattern, &cx.rules.bosses);
            self.boss.turn =
                Turn { is_past_the_pattern: is_over, number: 0, ticks: if is_over { 0 } else { ticks + 1 } };
            return;
        }
        let boss = &mut self.boss;
        let rules = &cx.rules.bosses;
        let barrages = boss.barrages(cx.rules);
        let organs = &boss.anatomy().organs;
        let barrage = barrages[usize::from(boss.turn.number)];
        let ticks = boss.turn.ticks;
        let last_shot_ticks = rules.warning_ticks + barrage.times * barrage.period_ticks;
        boss.turn.ticks += 1;
        for (organ, row) in organs.iter().enumerate() {
            let may_fire = row.part == barrage.part
                && ticks < last_shot_ticks
                && IN_VIEW.contains(boss.organ_pos(organ));
            let state = &mut boss.organs[organ];
            state.is_armed = may_fire && (ticks == 0 || state.is_armed);
            if ticks == 0 {
                state.heading = Vec2::DOWN;
            }
        }
        if ticks == 0 && boss.has_an_armed_part() {
            cx.emit(Event::Warned { at: boss.core_pos() });
        }
        // A barrage whose parts are all gone or out of view gives way to the next after a short silence.
        let is_silent = ticks < last_shot_ticks && !boss.has_an_armed_part();
        let length = if is_silent { rules.silence_ticks } else { last_shot_ticks + barrage.rest_ticks };
        if ticks >= length {
            let number = (boss.turn.number + 1) % barrages.len() as u8;
            // A pattern clears the arena, so one that came round again in the finale would reward sparing the boss.
            let is_past_the_pattern = number > 0 || cx.conditions.is_finale;
            boss.turn = Turn { is_past_the_pattern, number, ticks: 0 };
            return;
        }
        let organs_of_part = (0..organs.len()).filter(|&organ| organs[organ].part == barrage.part);
        let gap = if barrage.is_staggered {
            barrage.period_ticks / organs_of_part.clone().count() as u16
        } else {
            0
        };
        for (place_in_order, organ) in (0..).zip(organs_of_part) {
            let since = ticks.checked_sub(rules.warning_ticks + place_in_order * gap);
            if self.boss.is_armed(organ) && since.is_some_and(|since| since % barrage.period_ticks == 0) {
                let weapon = players.weapon_borrowed_by(organ).filter(|_| barrage.act == Act::Borrowed);
                let actor = Actor {
                    pos: self.boss.organ_pos(organ),
                    radius: MUZZLE_RADIUS,
                    weapon,
                    ..self.actor(core)
                };
                for &act in weapon.map_or(std::slice::from_ref(&barrage.act), |id| id.borrowed_acts()) {
                    self.attack_with(actor, organ, act, players, field, cx);
                }
            }
        }
    }

    fn attack_with(
        &mut self,
        actor: Actor,
        organ: usize,
        act: Act,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let inward = if actor.pos.x < self.boss.core_pos().x - 1.0 { -1.0 } else { 1.0 };
        let heading = &mut self.boss.organs[organ].heading;
        match act {
            Act::FireAtShip(volley) => {
                field.fire_volley(actor, actor.aim(act, players.nearest(actor.pos), cx), volley, cx)
            }
            Act::Fire(volley) => {
                field.fire_volley(actor, *heading, volley, cx);
                *heading = heading.rotated(volley.turn * inward);
            }
            _ => actor.perform(act, &mut Spawner { enemies: self, players, cx }, field),
        }
    }
}
