//! Draws panels, bars and large titles.

use super::{Colour, Frame, Ink, pulse};
use crate::base::{Rect, Vec2, sin, vec2};

/// The radius of a panel's corners.
pub const CORNER: f32 = 7.0;

pub fn panel(frame: &mut Frame, rect: Rect, edge: Colour) {
    frame.fill(rect, CORNER, Colour::PANEL.faded(0.88));
    frame.outline(rect, CORNER, 2.0, edge);
}

pub fn bar(frame: &mut Frame, rect: Rect, share: f32, colour: Colour) {
    frame.fill(rect, 1.0, Colour::EDGE.faded(0.65));
    if share > 0.0 {
        frame.fill(Rect { w: (rect.w * share.min(1.0)).max(2.0), ..rect }, 1.0, colour);
    }
}

/// Dims everything drawn so far, and drops its text from the transcript.
pub fn veil(frame: &mut Frame, opacity: f32) {
    frame.transcript.clear();
    dim(frame, opacity);
}

pub fn dim(frame: &mut Frame, opacity: f32) {
    frame.fill(frame.visible.grown(4.0), 0.0, Colour::GROUND.faded(opacity));
}

/// A banner's letter has five rows of six cells, from the top, with a space after each row.
fn letter(code: u8) -> Option<&'static str> {
    Some(match code {
        b' ' => "",
        b'A' => ".####. ##..## ###### ##..## ##..##",
        b'C' => "###### ##.... ##.... ##.... ######",
        b'D' => "#####. ##..## ##..## ##..## #####.",
        b'E' => "###### ##.... ####.. ##.... ######",
        b'F' => "###### ##.... ####.. ##.... ##....",
        b'G' => "###### ##.... ##.### ##..## ######",
        b'H' => "##..## ##..## ###### ##..## ##..##",
        b'I' => "###### ..##.. ..##.. ..##.. ######",
        b'L' => "##.... ##.... ##.... ##.... ######",
        b'M' => "##..## ###### ###### ##..## ##..##",
        b'N' => "##..## ###.## ###### ##.### ##..##",
        b'O' => "###### ##..## ##..## ##..## ######",
        b'P' => "#####. ##..## #####. ##.... ##....",
        b'R' => "#####. ##..## #####. ##.##. ##..##",
        b'T' => "###### ..##.. ..##.. ..##.. ..##..",
        b'U' => "##..## ##..## ##..## ##..## ######",
        b'V' => "##..## ##..## ##..## .####. ..##..",
        b'W' => "#....# #....# #.##.# ###### .#..#.",
        b'Y' => "##..## ##..## .####. ..##.. ..##..",
        _ => return None,
    })
}

/// The distance between two cells of a banner, across and down.
fn banner_step(size: f32) -> Vec2 {
    vec2(size * 0.58, size * 0.86)
}

/// Returns the place of each cell of a banner, and its column and row from the middle.
pub fn banner_cells(word: &str, centre: Vec2, size: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    let step = banner_step(size);
    let middle = vec2(word.len() as f32 * 3.5 - 1.0, 2.0);
    word.bytes().enumerate().flat_map(move |(place, code)| {
        letter(code).unwrap_or_default().match_indices('#').map(move |(index, _)| {
            let cell = vec2((place * 7 + index % 7) as f32, (index / 7) as f32) - middle;
            (centre + vec2(cell.x * step.x, cell.y * step.y), cell)
        })
    })
}

/// Draws a word in tall letters made of `#`, with a wave of light running through it.
pub fn banner(frame: &mut Frame, word: &str, centre: Vec2, size: f32, colour: Colour, seconds: f32) {
    let step = banner_step(size);
    let columns = word.len() as f32 * 7.0 - 1.0;
    frame.shade(Rect::around(centre, columns * step.x + 20.0, step.y * 6.0), 0.9);
    frame.transcribe(word, centre, colour);
    let halo = colour.faded(0.1 + 0.04 * pulse(seconds, 0.3));
    frame.oval_halo(centre, Vec2::UP, vec2(columns * step.x * 0.75, step.y * 6.0), halo);
    if let Some(code) = word.bytes().find(|&code| letter(code).is_none()) {
        frame.overflows.push(format!("a banner has no letter '{}' for {word}", char::from(code)));
    }
    for (at, cell) in banner_cells(word, centre, size) {
        let shine = (sin(cell.x * 0.11 + cell.y * 0.2 - seconds * 1.7) - 0.9).max(0.0) * 8.0;
        frame.glyph(b'#', at, Ink { glow: 0.7, ..Ink::plain(colour.mix(Colour::WHITE, shine), size) });
    }
}
