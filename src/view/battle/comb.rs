//! Draws the comb, a honeycomb that grows over one zone: dark cells inside an unbroken edge, their larvae, their honey,
//! and the fire that takes them.

use std::f32::consts::FRAC_PI_3;

use super::{Colour, Frame, Ink, Moment, ease_out, pulse, scatter, sway};
use crate::base::{Vec2, vec2};
use crate::sim::CombCell;

/// A cell's fill reaches its neighbours' fills, and its walls lie inside that.
const CELL_RADIUS: f32 = 30.0;
const WALL_RADIUS: f32 = 22.0;
const EDGE_WIDTH: f32 = 2.5;
/// A new cell swells to its full size in this many ticks.
const SWELLING_TICKS: f32 = 30.0;
/// A larva swells for this many ticks before it hatches.
const RIPENING_TICKS: f32 = 150.0;
const WAX: Colour = Colour::hex(0x1c0816);
const WALL: Colour = Colour::hex(0x8c2860);
const EDGE: Colour = Colour::hex(0xd8508c);

/// Each cell that is not on fire, with its place and the share of its full size that it has.
fn unburnt_cells(moment: Moment<'_>) -> impl Iterator<Item = (Vec2, CombCell, f32)> {
    let unburnt = moment.forces().comb.cells().filter(|(_, cell)| cell.fire_ticks == 0);
    unburnt.map(|(at, cell)| (at, cell, ease_out(f32::from(cell.age_ticks) / SWELLING_TICKS)))
}

fn draw_walls(frame: &mut Frame, at: Vec2, radius: f32, colour: Colour) {
    let sixth = Vec2::heading(FRAC_PI_3);
    let mut outward = Vec2::UP;
    for _ in 0..6 {
        frame.turned_glyph(
            b'|',
            at + outward * radius,
            outward.perpendicular(),
            Ink::plain(colour, radius * 1.1),
        );
        outward = outward.turned_by(sixth);
    }
}

pub fn draw_comb(frame: &mut Frame, moment: Moment) {
    // Every edge comes before any fill, so that the cells run together within one edge.
    for (at, _, size) in unburnt_cells(moment).filter(|&(at, ..)| moment.forces().comb.is_on_its_edge(at)) {
        frame.disc(at, CELL_RADIUS * size + EDGE_WIDTH, EDGE);
    }
    for (at, _, size) in unburnt_cells(moment) {
        frame.disc(at, CELL_RADIUS * size, WAX);
    }
    for (at, cell, size) in unburnt_cells(moment) {
        draw_walls(frame, at, WALL_RADIUS * size, WALL.faded(0.3 + 0.4 * cell.health));
    }
}

pub fn draw_larvae(frame: &mut Frame, moment: Moment) {
    for (at, cell, _) in unburnt_cells(moment).filter(|(_, cell, _)| cell.brood_ticks > 0) {
        let ripeness = (1.0 - f32::from(cell.brood_ticks) / RIPENING_TICKS).max(0.0);
        let wriggle = vec2(sway(moment.seconds() * 1.5 + at.y * 0.01) * ripeness * 0.6, -1.0).unit();
        frame.turned_glyph(
            b'&',
            at,
            wriggle,
            Ink::plain(Colour::ROSE.faded(0.35 + 0.4 * ripeness), 12.0 + 16.0 * ripeness),
        );
    }
}

pub fn draw_honey(frame: &mut Frame, moment: Moment) {
    let beat = pulse(moment.seconds(), 1.4);
    for (at, _, size) in unburnt_cells(moment).filter(|(_, cell, _)| cell.has_honey) {
        frame.halo(at, (70.0 + 14.0 * beat) * size, Colour::FIRE.faded(0.5));
        frame.disc(at, WALL_RADIUS * size, Colour::hex(0x784808));
        draw_walls(frame, at, WALL_RADIUS * size, Colour::GOLD);
        draw_walls(frame, at, (WALL_RADIUS + 8.0 + 8.0 * beat) * size, Colour::GOLD.faded(0.8 - 0.6 * beat));
        draw_flame(frame, at + Vec2::DOWN * 3.0, 24.0 * size, 1.0, moment.seconds());
    }
}

fn draw_flame(frame: &mut Frame, at: Vec2, size: f32, opacity: f32, seconds: f32) {
    let phase = scatter((at.x * 7.0 + at.y) as u32);
    for (code, aside, colour) in
        [(b'(', -0.3, Colour::FIRE), (b')', 0.3, Colour::FIRE), (b'^', 0.0, Colour::WHITE_HOT)]
    {
        let lick = sway(seconds * 2.0 + phase + aside);
        let offset = vec2(aside, aside.abs() - 0.3 - 0.08 * lick) * size;
        frame.turned_glyph(
            code,
            at + offset,
            vec2(0.2 * lick - aside, -1.0).unit(),
            Ink::glowing(colour, size).faded(opacity),
        );
    }
}

pub fn draw_fire(frame: &mut Frame, moment: Moment) {
    for (at, cell) in moment.forces().comb.cells().filter(|(_, cell)| cell.fire_ticks > 0) {
        let left = f32::from(cell.fire_ticks) / f32::from(CombCell::BURNING_TICKS);
        draw_walls(frame, at, WALL_RADIUS, Colour::FIRE.mix(Colour::WHITE_HOT, left * 2.0 - 1.0).faded(left));
        draw_flame(
            frame,
            at + Vec2::UP * (20.0 * (1.0 - left)),
            34.0 * left.sqrt(),
            left * 1.5,
            moment.seconds(),
        );
    }
}
