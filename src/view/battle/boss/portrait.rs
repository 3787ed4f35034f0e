//! A boss at rest, as the codex and a result's card show it.

use super::{MOLTEN, TILE, WOUND, fill_of, ink_of, is_on_outline};
use crate::base::{Rect, Vec2, vec2};
use crate::content::GLYPH_STEP;
use crate::sim::{Anatomy, Carving, Cell};
use crate::view::{Colour, Frame, Ink};

/// A body that is over twice as tall as wide is coiled through this angle.
const COIL_RADIANS: f32 = 4.4;
/// The rim of a carved body reaches this far past its cells.
const RIM_REACH: f32 = 3.0;

/// Returns the top left and bottom right corners of the box round these places.
fn corners(places: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    places.fold((Vec2::ZERO, Vec2::ZERO), |(least, most), at| {
        (vec2(least.x.min(at.x), least.y.min(at.y)), vec2(most.x.max(at.x), most.y.max(at.y)))
    })
}

/// Fits the body to the area. Returns its scale there, and a function that gives a cell's position and upward
/// direction.
fn fit(anatomy: &Anatomy, area: Rect) -> (f32, impl Fn(&Cell) -> (Vec2, Vec2)) {
    let (least, most) = corners(anatomy.cells.iter().map(|cell| cell.rest.0));
    let upright = most - least + GLYPH_STEP;
    let posed = move |cell: &Cell| {
        let (at, up) = cell.rest;
        if upright.y <= 2.0 * upright.x {
            return (at, up);
        }
        let radius = upright.y / COIL_RADIANS;
        let outward = Vec2::heading((at.y - least.lerp(most, 0.5).y) / radius);
        (outward * (radius + at.x), up.turned_by(outward.perpendicular() * -1.0))
    };
    let (least, most) = corners(anatomy.cells.iter().map(|cell| posed(cell).0));
    let size = most - least + GLYPH_STEP;
    let scale = (area.w / size.x).min(area.h / size.y);
    let place = move |cell: &Cell| {
        let (at, up) = posed(cell);
        (area.centre() + (at - least.lerp(most, 0.5)) * scale, up)
    };
    (scale, place)
}

fn draw_cell(
    frame: &mut Frame,
    code: u8,
    (at, up): (Vec2, Vec2),
    scale: f32,
    ink: Ink,
    fill: Option<Colour>,
) {
    if let Some(fill) = fill {
        frame.tile(at, up, TILE * scale, fill);
    }
    frame.turned_glyph(code, at, up, Ink { size: ink.size * scale, ..ink });
}

/// Draws the boss undamaged, as large as fits.
pub fn draw_portrait(frame: &mut Frame, anatomy: &Anatomy, area: Rect, opacity: f32) {
    let (scale, place) = fit(anatomy, area);
    for cell in &anatomy.cells {
        let fill = fill_of(cell).map(|fill| fill.faded(opacity));
        draw_cell(frame, cell.code, place(cell), scale, ink_of(cell).faded(opacity), fill);
    }
}

/// Draws what the boss has lost as a ghost, and what is left with a red rim and glowing wounds.
pub fn draw_carved_portrait(frame: &mut Frame, anatomy: &Anatomy, carving: &Carving, area: Rect) {
    let (scale, place) = fit(anatomy, area);
    let cells = |is_lost: bool| {
        let cells = anatomy.cells.iter().enumerate();
        cells.filter(move |&(glyph, _)| carving.lacks(glyph) == is_lost).map(|(_, cell)| cell)
    };
    let is_at_a_wound = |cell: &Cell| cell.neighbours.iter().any(|&other| carving.lacks(other.into()));
    for cell in cells(true) {
        let ghost = Ink::plain(Colour::MUTED.faded(0.5), ink_of(cell).size);
        draw_cell(frame, cell.code, place(cell), scale, ghost, fill_of(cell).and(Some(Colour::GROUND)));
    }
    let is_on_the_rim =
        |cell: &&Cell| fill_of(cell).is_some() && (is_on_outline(cell) || is_at_a_wound(cell));
    for (at, up) in cells(false).filter(is_on_the_rim).map(&place) {
        frame.tile(at, up, (TILE + vec2(RIM_REACH, RIM_REACH)) * scale, Colour::RED);
    }
    for cell in cells(false) {
        let (ink, fill) = match is_at_a_wound(cell) {
            true => (Ink::glowing(WOUND[1], ink_of(cell).size), fill_of(cell).and(Some(MOLTEN))),
            false => (ink_of(cell), fill_of(cell)),
        };
        draw_cell(frame, cell.code, place(cell), scale, ink, fill);
    }
}
