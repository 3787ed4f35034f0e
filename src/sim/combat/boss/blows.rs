//! The order in which each kind of blow meets a boss's glyphs. Shots are in `shots/digging.rs`.

use arrayvec::ArrayVec;

use super::{Impact, strike_glyph};
use crate::base::Vec2;
use crate::content::{ARENA, GLYPH_STEP, Status};
use crate::sim::combat::{Combat, Hit};
use crate::sim::{Boss, Event, GLYPH_RADIUS, MOST_GLYPHS};

/// A blow breaks at most this many glyphs, and lightning runs along at most this many.
const MOST_GLYPHS_A_BLOW: usize = 30;
/// A wide beam is treated as parallel lines, called lanes, that lie this far apart.
const LANE_SPACING: f32 = 20.0;

/// Strikes each glyph that `next` finds with what is left of the hit, until one doesn't break. Returns the organ
/// that stopped the hit, if one did.
fn spend_blow(
    combat: &mut Combat,
    mut hit: Hit,
    plating_factor: f32,
    next: impl Fn(&Boss) -> Option<usize>,
) -> Option<usize> {
    for _ in 0..MOST_GLYPHS_A_BLOW {
        let boss = combat.enemies.solid_boss()?;
        let glyph = next(boss)?;
        let organ = boss.anatomy().cells[glyph].organ;
        match strike_glyph(combat, glyph, hit, plating_factor) {
            Impact::Broke(left) => hit.damage *= left,
            Impact::Held | Impact::Absorbed => return organ,
        }
    }
    None
}

/// Spends a blast on the boss's glyphs, starting with the one nearest to its centre.
pub(crate) fn blast_boss(combat: &mut Combat, centre: Vec2, radius: f32, hit: Hit) {
    spend_blow(combat, hit, combat.cx.rules.bosses.blast_bite, |boss| {
        boss.nearest(centre, radius + GLYPH_RADIUS)
    });
}

/// A beam cuts inward in each of its lanes. The wider it is, the less each lane does.
/// It strikes each organ only once.
pub(in crate::sim::combat) fn cut_boss(
    combat: &mut Combat,
    hit: Hit,
    from: Vec2,
    direction: Vec2,
    reach: f32,
    half_width: f32,
) {
    if combat.enemies.solid_boss().is_none() {
        return;
    }
    let lanes = (half_width / LANE_SPACING + 0.5) as u8;
    let mut struck_organs = 0_u32;
    let plating_factor = combat.cx.rules.bosses.beam_bite / f32::from(lanes + 1).sqrt();
    for lane in 0..=2 * lanes {
        // The lanes alternate between the two sides, from the middle outward.
        let aside = f32::from(lane.div_ceil(2)) * if lane % 2 == 0 { LANE_SPACING } else { -LANE_SPACING };
        let start = from + direction.perpendicular() * aside;
        let next = |boss: &Boss| {
            let (glyph, _) = boss.first_on(start, direction, reach, 1.0)?;
            let is_fresh = |organ: usize| struck_organs & (1 << organ) == 0;
            boss.anatomy().cells[glyph].organ.is_none_or(is_fresh).then_some(glyph)
        };
        if ARENA.contains(start)
            && let Some(organ) = spend_blow(combat, hit, plating_factor, next)
        {
            struck_organs |= 1 << organ;
        }
    }
}

/// Strikes each glyph that a wave has just reached, unless a neighbour shelters it. The wave lies in the box `centre ±
/// extent`, and travels in `direction`. `has_reached` is given a glyph's previous and present places.
pub(in crate::sim::combat) fn wear_boss_surface(
    combat: &mut Combat,
    hit: Hit,
    (centre, extent, direction): (Vec2, Vec2, Vec2),
    has_reached: impl Fn(Vec2, Vec2) -> bool,
) {
    let Some(boss) = combat.enemies.solid_boss() else { return };
    let anatomy = boss.anatomy();
    let glyphs = boss.glyphs();
    let mut exposed = ArrayVec::<u16, MOST_GLYPHS>::new();
    boss.visit(centre, extent, |glyph| {
        let pos = glyphs.pos[glyph];
        // A glyph is covered if a neighbour stands within 30 degrees of where the wave comes from.
        let covers = |other: usize| pos.toward(glyphs.pos[other]).dot(direction) < -0.87;
        if has_reached(glyphs.prev[glyph], pos) && !boss.standing_neighbours(glyph).any(covers) {
            exposed.push(glyph as u16);
        }
    });
    for glyph in exposed.into_iter().map(usize::from) {
        // A wave reaches many of an organ's glyphs, so each takes only a share of the hit.
        let size = anatomy.cells[glyph].organ.map_or(1, |organ| anatomy.organs[organ].cells.len());
        let hit = hit.times(1.0 / (size as f32).sqrt());
        if combat.enemies.boss().is_some_and(|boss| boss.stands(glyph)) {
            strike_glyph(combat, glyph, hit, combat.cx.rules.bosses.wave_wear);
        }
    }
}

/// Lightning runs along metal and wet glyphs toward the part that is aimed at, and blasts where it ends. The more
/// `links` its chain has left, the further it runs.
pub(in crate::sim::combat) fn shock_boss(combat: &mut Combat, hit: Hit, from: Vec2, links: f32) {
    let rules = &combat.cx.rules.bosses;
    let source = hit.by.source;
    let Some(boss) = combat.enemies.solid_boss() else { return };
    let goal = boss.organ_pos(boss.aim(from));
    let cells = &boss.anatomy().cells;
    let pos = &boss.glyphs().pos;
    let entry = boss.first_on(from, from.toward(goal), from.distance(goal), 0.0).map(|(glyph, _)| glyph);
    let Some(entry) = entry.or_else(|| boss.nearest(from, f32::MAX)) else { return };
    let conducts = |&glyph: &usize| cells[glyph].material.conducts || boss.has(glyph, Status::Soak);
    let mut run = ArrayVec::<usize, MOST_GLYPHS_A_BLOW>::from_iter([entry]);
    let length = (links as usize).saturating_mul(rules.glyphs_a_link).min(MOST_GLYPHS_A_BLOW);
    while let Some(&last) = run.last().filter(|&last| conducts(last) && cells[*last].organ.is_none()) {
        let onward = boss.standing_neighbours(last).filter(|other| conducts(other) && !run.contains(other));
        match onward.min_by(|&a, &b| pos[a].distance(goal).total_cmp(&pos[b].distance(goal))) {
            Some(next) if run.len() < length => run.push(next),
            _ => break,
        }
    }
    let start = pos[entry];
    let end = pos[run[run.len() - 1]];
    combat.cx.emit(Event::Arc { from, to: start, source });
    for &glyph in &run[..run.len() - 1] {
        if combat.enemies.boss().is_some_and(|boss| boss.stands(glyph)) {
            strike_glyph(combat, glyph, hit, rules.lightning_wear);
        }
    }
    blast_boss(combat, end, 2.0 * GLYPH_STEP.y, hit);
}
