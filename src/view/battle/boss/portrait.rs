//! A boss as the codex shows it.

use super::{TILE, fill_of, ink_of};
use crate::base::{Rect, Vec2, vec2};
use crate::content::GLYPH_STEP;
use crate::sim::Anatomy;
use crate::view::{Frame, Ink};

/// Draws the boss undamaged and at rest, as large as fits. A boss over twice as tall as wide is turned on its side.
pub fn draw_portrait(frame: &mut Frame, anatomy: &Anatomy, area: Rect, opacity: f32) {
    let corners = |up: Vec2| {
        let places = anatomy.cells.iter().map(|cell| cell.rest.0.turned_by(up));
        places.fold((Vec2::ZERO, Vec2::ZERO), |(least, most), at| {
            (vec2(least.x.min(at.x), least.y.min(at.y)), vec2(most.x.max(at.x), most.y.max(at.y)))
        })
    };
    let size = |(least, most): (Vec2, Vec2)| most - least + GLYPH_STEP;
    let upright = size(corners(Vec2::UP));
    let up = if upright.y > 2.0 * upright.x { vec2(-1.0, 0.0) } else { Vec2::UP };
    let (least, most) = corners(up);
    let turned = size((least, most));
    let scale = (area.w / turned.x).min(area.h / turned.y);
    for cell in &anatomy.cells {
        let ink = ink_of(cell);
        let offset = cell.rest.0.turned_by(up) - least.lerp(most, 0.5);
        let ink = Ink { size: ink.size * scale, ..ink.faded(opacity) };
        let at = area.centre() + offset * scale;
        let up = cell.rest.1.turned_by(up);
        if let Some(fill) = fill_of(cell) {
            frame.tile(at, up, TILE * scale, fill.faded(opacity));
        }
        frame.turned_glyph(cell.code, at, up, ink);
    }
}
