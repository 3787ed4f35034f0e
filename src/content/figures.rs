//! Figures that sentences quote, but that belong to no row of their own. A template names one as `{@critical}`.

use std::fmt::{self, Display};

use super::{Rules, TICKS_PER_SECOND, fill};
use crate::base::Grouped;
use crate::base::Text;

/// These multiply the damage of a critical hit, and of a hit that sets off a reaction.
pub const CRITICAL_FACTOR: f32 = 2.0;
pub const REACTION_FACTOR: f32 = 2.0;
/// This multiplies how far lightning jumps from a soaked enemy.
pub const CONDUCTION_FACTOR: f32 = 2.0;
/// This multiplies the speed of a frozen enemy.
pub const FROZEN_PACE: f32 = 0.5;
/// This multiplies the fire rate in an overcharge field.
pub const OVERCHARGE_FACTOR: f32 = 2.0;
/// At or below this share, a ship's hull counts as low.
pub const LOW_HULL_SHARE: f32 = 0.5;
/// This share of the arena, from the top, counts as high ground.
pub const HIGH_GROUND_SHARE: f32 = 0.5;
/// These say how much one step of a `Gauge` stands for. Both `CREDITS_A_SMALL_STEP` and `CREDITS_A_STEP` count credits:
/// the first for `Gauge::TensCarried`, and the second for `Gauge::HundredsCarried`.
pub const CREDITS_A_SMALL_STEP: u32 = 10;
pub const COMBO_A_STEP: u32 = 100;
pub const CREDITS_A_STEP: u32 = 100;
pub const KILLS_A_STEP: u32 = 10;

/// Writes a share as a whole percentage, such as "25%".
pub fn percent(share: f32) -> impl Display {
    fmt::from_fn(move |out| match (share * 100.0).round() as i32 {
        large @ 1000.. => write!(out, "{}%", Grouped(large as u64)),
        small => write!(out, "{small}%"),
    })
}

/// Writes a time in whole seconds, such as "3 s".
pub(super) fn whole_seconds(ticks: u16) -> impl Display {
    fmt::from_fn(move |out| t!("{seconds} s", seconds = u32::from(ticks) / TICKS_PER_SECOND).fmt(out))
}

/// Writes the shared figure of this name.
pub(super) fn write(name: &str, out: &mut fmt::Formatter) -> fmt::Result {
    let Rules { ship, combo, combat, flocks, bosses, expedition, fights, tackle, .. } = Rules::current();
    let figure = match name {
        "past-armor" => return percent(1.0 - ship.most_stopped_by_armor).fmt(out),
        "frozen-pace" => return percent(FROZEN_PACE).fmt(out),
        "low-hull" => return percent(LOW_HULL_SHARE).fmt(out),
        "high-ground" => return percent(HIGH_GROUND_SHARE).fmt(out),
        "overcharge" => OVERCHARGE_FACTOR,
        "kept-by-a-shield" => return percent(combo.kept_by_a_shield).fmt(out),
        "bounce-damage" => return percent(combat.bounce_damage).fmt(out),
        "critical" => CRITICAL_FACTOR,
        "reaction" => REACTION_FACTOR,
        "conduction" => CONDUCTION_FACTOR,
        "credits-a-step" => CREDITS_A_STEP as f32,
        "coins-a-step" => CREDITS_A_SMALL_STEP as f32,
        "combo-a-step" => COMBO_A_STEP as f32,
        "to-a-kill" => flocks.to_a_kill as f32,
        "kills-a-step" => KILLS_A_STEP as f32,
        "brittleness" => bosses.brittleness,
        "most-shields" => ship.most_shields.into(),
        "golden-plates" => expedition.golden_plates,
        "loop-hull" => expedition.loop_hull,
        "noose-seconds" => f32::from(tackle.noose_ticks) / TICKS_PER_SECOND as f32,
        "elite-seconds" => (fights.elite_ticks / TICKS_PER_SECOND) as f32,
        _ => return Err(fmt::Error),
    };
    figure.fmt(out)
}

/// Fills in a template that quotes only shared figures.
pub fn with_shared_figures(template: Text) -> impl Display {
    fill(template, |_, _| Err(fmt::Error))
}
