//! Draws hulks, the wrecked ships that drift through one zone: steel plates inside a pale edge, with gold ammunition
//! magazines and red prows.

use super::{Colour, Frame, Ink, Moment, pulse};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, HULK_CELL};
use crate::sim::{HulkPart, Plate, TICK};
use crate::view::Edge;

const GLYPH_SIZE: f32 = 26.0;
/// Half the size of a plate's fill. They overlap a little, or seams would show.
const TILE: Vec2 = vec2(HULK_CELL.x * 0.53, HULK_CELL.y * 0.53);
const EDGE: Colour = Colour::hex(0x98b8e8);
const FILL: Colour = Colour::hex(0x101a32);
/// Plating is dark, as its lettering would compete with the enemies that fly over it.
const PLATING: Colour = Colour::hex(0x344462);
const GIRDER: Colour = Colour::hex(0x6484bc);

/// Lists either the prow plates in view or all the other plates, each with its position and its opacity.
fn plates(moment: Moment<'_>, are_prows: bool) -> impl Iterator<Item = (Vec2, Plate, f32)> + Clone {
    let hulks = &moment.forces().hulks;
    // Plates keep no previous position, so each is drawn back by the part of the tick that has yet to pass.
    let lag = Vec2::UP * (hulks.speed * TICK * (1.0 - moment.blend));
    let wanted =
        hulks.plates().filter(move |(at, plate)| (plate.part() == HulkPart::Prow) == are_prows && at.y > 0.0);
    wanted.map(move |(at, plate)| (at + lag, plate, (at.y.min(ARENA.h - at.y) / HULK_CELL.y).clamp(0.0, 1.0)))
}

pub fn draw_hulks(frame: &mut Frame, moment: Moment) {
    let hulks = &moment.forces().hulks;
    let is_on_an_edge = |at: Vec2| {
        let beside = [vec2(HULK_CELL.x, 0.0), vec2(0.0, HULK_CELL.y)];
        beside.into_iter().any(|step| !hulks.is_solid(at + step, 0.0) || !hulks.is_solid(at - step, 0.0))
    };
    for (at, _, opacity) in plates(moment, false).filter(|&(at, ..)| is_on_an_edge(at)) {
        frame.tile(at, Vec2::UP, TILE + vec2(2.4, 2.4), EDGE.faded(opacity));
    }
    for (at, _, opacity) in plates(moment, false) {
        frame.tile(at, Vec2::UP, TILE, FILL.faded(opacity));
    }
    for (at, plate, opacity) in plates(moment, false) {
        let ink = match plate.part() {
            HulkPart::Magazine => Ink::glowing(Colour::GOLD, GLYPH_SIZE + 4.0 * pulse(moment.seconds(), 1.2)),
            HulkPart::Girder => Ink::plain(GIRDER, GLYPH_SIZE),
            _ => Ink::plain(PLATING, GLYPH_SIZE),
        };
        let colour = ink.colour.mix(Colour::FIRE, 0.7 * (1.0 - plate.health));
        let colour = colour.mix(Colour::WHITE, f32::from(plate.flash_ticks) / 14.0);
        frame.glyph(plate.code, at, Ink { colour, ..ink }.faded(opacity));
    }
}

pub fn draw_prows(frame: &mut Frame, moment: Moment) {
    for (at, _, opacity) in plates(moment, true) {
        frame.tile(at + Vec2::UP * 7.0, Vec2::UP, vec2(TILE.x, 6.0), Colour::RED.faded(opacity));
    }
    for (at, plate, opacity) in plates(moment, true) {
        let colour = Colour::RED.mix(Colour::WHITE, f32::from(plate.flash_ticks) / 14.0);
        let ink = Ink { edge: Edge::Swollen, ..Ink::hostile(colour, GLYPH_SIZE + 2.0) };
        frame.glyph(plate.code, at + Vec2::DOWN * 2.0, ink.faded(opacity));
    }
}
