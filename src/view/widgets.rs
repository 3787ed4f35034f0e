//! Draws panels, bars and large titles.

use std::fmt::Display;

use super::text::format;
use super::{Colour, Frame, Ink, Pen, pulse};
use crate::base::{Rect, Vec2, sin, vec2};

/// The radius of a panel's corners.
pub const CORNER: f32 = 7.0;
const WIDEST_BANNER: f32 = 480.0;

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

pub fn has_banner_letters(word: &str) -> bool {
    word.bytes().all(|code| letter(code).is_some())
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

/// Draws a word in tall letters made of `#`, with a wave of light running through it. `size` is the most that a `#` may
/// have. A word with a letter that the banner lacks is drawn as large, glowing text.
pub fn banner(frame: &mut Frame, word: impl Display, centre: Vec2, size: f32, colour: Colour, seconds: f32) {
    let word = &format(&word);
    let has_letters = has_banner_letters(word);
    let columns = if has_letters { word.len() as f32 * 7.0 - 1.0 } else { 34.0 };
    let size = size.min(WIDEST_BANNER / (columns * banner_step(1.0).x));
    let step = banner_step(size);
    frame.shade(Rect::around(centre, columns * step.x + 20.0, step.y * 6.0), 0.9);
    let halo = colour.faded(0.1 + 0.04 * pulse(seconds, 0.3));
    frame.oval_halo(centre, Vec2::UP, vec2(columns * step.x * 0.75, step.y * 6.0), halo);
    if !has_letters {
        let size = (size * 4.2).min(WIDEST_BANNER / Pen::new(colour, 1.0).width_of(word));
        frame.text(word, centre, Pen::new(colour, size).centred().glowing());
        return;
    }
    frame.transcribe(word, centre, colour);
    for (at, cell) in banner_cells(word, centre, size) {
        let shine = (sin(cell.x * 0.11 + cell.y * 0.2 - seconds * 1.7) - 0.9).max(0.0) * 8.0;
        frame.glyph(b'#', at, Ink { glow: 0.7, ..Ink::plain(colour.mix(Colour::WHITE, shine), size) });
    }
}
