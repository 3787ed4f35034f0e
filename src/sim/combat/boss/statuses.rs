//! Statuses on a boss's glyphs. The core is an enemy like any other, so its statuses are in `combat/statuses.rs`.

use arrayvec::ArrayVec;

use super::wear_glyph;
use crate::content::{Stat, Status};
use crate::sim::combat::Combat;
use crate::sim::enemies::{Affliction, PULSE_TICKS};
use crate::sim::player::Attacker;
use crate::sim::{Boss, Stance};

/// Fire keeps this share of its damage when it spreads to another glyph.
const KEPT_BY_SPREADING: f32 = 0.6;

/// Returns the neighbours that a status can reach, which are those at an edge or a hole.
fn bare_neighbours(boss: &Boss, glyph: usize) -> impl Iterator<Item = usize> {
    let is_plating = |other: usize| boss.anatomy().cells[other].organ.is_none();
    boss.standing_neighbours(glyph).filter(move |&other| is_plating(other) && boss.is_bare(other))
}

/// Puts a status on the glyph that was hit and on those beside it, which share its damage.
pub(super) fn afflict_glyphs(combat: &mut Combat, glyph: usize, status: Status, damage: f32, by: Attacker) {
    let boss = combat.enemies.boss_mut();
    let is_standing_plating = boss.stands(glyph) && boss.anatomy().cells[glyph].organ.is_none();
    let touched: ArrayVec<usize, 17> =
        bare_neighbours(boss, glyph).chain(is_standing_plating.then_some(glyph)).collect();
    let pulses = f32::from(status.ticks / PULSE_TICKS) * touched.len() as f32;
    let ticks = (f32::from(status.ticks) * combat.players.stats(by).factor(Stat::StatusTime)) as u16;
    let affliction = Affliction { ticks, damage_per_pulse: damage * status.damage_share / pulses, by };
    for glyph in touched {
        boss.set_status(glyph, Some((status, affliction)));
    }
}

/// Lets the statuses on the boss hurt, spread and wear off.
/// Fire spreads with only the time that it has left, so it always burns out.
pub(in crate::sim::combat) fn pulse_boss(combat: &mut Combat) {
    let Some(boss) = combat.enemies.boss() else { return };
    let cells = &boss.anatomy().cells;
    let can_be_hurt = boss.stance() == Stance::Fighting;
    let spreads = combat.cx.tick.is_multiple_of(2 * u32::from(PULSE_TICKS));
    let mut ignited = ArrayVec::<(usize, Affliction), 64>::new();
    for (glyph, cell) in cells.iter().enumerate() {
        let boss = combat.enemies.boss_mut();
        let Some((status, before)) = boss.glyphs().status[glyph] else { continue };
        let after = Affliction { ticks: before.ticks.saturating_sub(PULSE_TICKS), ..before };
        boss.set_status(glyph, (after.ticks > 0).then_some((status, after)));
        let burns = status == Status::Burn;
        if burns && spreads && after.ticks > 0 {
            let unlit = bare_neighbours(boss, glyph).filter(|&other| boss.glyphs().status[other].is_none());
            let flame = Affliction { damage_per_pulse: after.damage_per_pulse * KEPT_BY_SPREADING, ..after };
            for other in unlit.take(2) {
                // When the list is full, the fire spreads no further in this pulse.
                _ = ignited.try_push((other, flame));
            }
        }
        if can_be_hurt && after.damage_per_pulse > 0.0 {
            let fuel = if burns { cell.material.fuel } else { 1.0 };
            wear_glyph(combat, glyph, after.damage_per_pulse * fuel, after.by);
        }
    }
    let boss = combat.enemies.boss_mut();
    for (glyph, flame) in ignited {
        boss.set_status(glyph, boss.stands(glyph).then_some((Status::Burn, flame)));
    }
}
