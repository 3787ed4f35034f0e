//! A boss's core fires its phase's named pattern, row by row.

use super::{CORE_ORGAN, Enemies};
use crate::base::{Vec2, lerp, vec2};
use crate::content::{ARENA, BossRules, Projection, Stencil, seconds};
use crate::sim::context::Context;
use crate::sim::{Event, Field};

/// A radiating row has passed every ship once it has flown this far.
const RADIATING_RANGE: f32 = 660.0;
/// A radiating row starts this far from the core.
const MUZZLE_RADIUS: f32 = 40.0;

/// Returns where a shot starts, and which way it flies. `share` is how far along its row it lies, and `code` is its
/// character in the drawing.
fn project(projection: Projection, share: f32, code: u8, core: Vec2) -> (Vec2, Vec2) {
    match projection {
        Projection::Falls(height) => (vec2(share * ARENA.w, height), Vec2::DOWN),
        Projection::Crosses(height) => {
            let (x, heading) = if code == b'>' { (0.0, 1.0) } else { (ARENA.w, -1.0) };
            (vec2(x, lerp(height, ARENA.h, share)), vec2(heading, 0.0))
        }
        Projection::Radiates(arc) => {
            let heading = Vec2::DOWN.rotated((0.5 - share) * arc);
            (core + heading * MUZZLE_RADIUS, heading)
        }
    }
}

/// The tick of a pattern at which its last row is fired.
fn last_row_tick(stencil: &Stencil, rules: &BossRules) -> u16 {
    rules.warning_ticks + (stencil.drawing.len() as u16 - 1) * stencil.row_ticks
}

/// How long a pattern takes, from its warning until its last row has passed every ship.
pub(super) fn ticks_to_pass(stencil: &Stencil, rules: &BossRules) -> u16 {
    let range = match stencil.projection {
        Projection::Falls(height) => ARENA.h - height,
        Projection::Crosses(_) => ARENA.w,
        Projection::Radiates(_) => RADIATING_RANGE,
    };
    last_row_tick(stencil, rules) + seconds(range / stencil.speed)
}

impl Enemies {
    /// Plays this tick of the pattern.
    pub(super) fn run_stencil(
        &mut self,
        core: usize,
        stencil: &Stencil,
        ticks: u16,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let actor = self.actor(core);
        let rules = &cx.rules.bosses;
        for (organ, state) in self.boss.organs.iter_mut().enumerate() {
            state.is_armed = organ == CORE_ORGAN && ticks <= last_row_tick(stencil, rules);
        }
        if ticks == 0 {
            // The horde leaves, so that the player can see the pattern and fly through its gaps.
            self.scatter();
            self.call_off_flocks();
            cx.emit(Event::Warned { at: actor.pos });
            cx.emit(Event::PatternBegan(stencil.name));
        }
        let since = ticks.checked_sub(rules.warning_ticks).filter(|since| since % stencil.row_ticks == 0);
        let row =
            since.and_then(|since| stencil.drawing.iter().rev().nth((since / stencil.row_ticks).into()));
        if let Some(row) = row {
            for (column, code) in row.bytes().enumerate().filter(|&(_, code)| code != b' ') {
                let share = (column as f32 + 0.5) / row.len() as f32;
                let (pos, heading) = project(stencil.projection, share, code, actor.pos);
                field.fire_late_arming(actor, pos, heading * stencil.speed, rules.pattern_damage, cx);
            }
            cx.emit(Event::EnemyFired { at: actor.pos });
        }
    }
}
