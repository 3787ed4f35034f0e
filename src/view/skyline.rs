//! The base as a row of buildings, each as tall as its level.

use super::{Colour, Frame, Ink, Transform, pulse, scatter};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{BuildingId, Table};

/// The whole skyline lies in this area.
const AREA: Rect = Rect::new(12.0, 150.0, 516.0, 236.0);
const LARGEST_SCALE: f32 = 1.9;
const FIRST_X: f32 = 46.0;
const BUILDING_PITCH: f32 = 64.0;
const GROUND_Y: f32 = 366.0;
const GLYPH_SIZE: f32 = 15.0;
const GLYPH_STEP: Vec2 = vec2(8.4, 13.4);
const _: () = assert!(
    FIRST_X + (BuildingId::COUNT - 1) as f32 * BUILDING_PITCH < AREA.x + AREA.w,
    "the skyline has no room for the last building"
);

/// Stands the skyline on the floor of a box, as tall as fits.
/// If it is then too wide, the part round `building` shows. That is an index, which may lie between two buildings.
pub fn placed_in(rect: Rect, building: f32) -> Transform {
    let scale = (rect.h / AREA.h).min(LARGEST_SCALE);
    let spare = (AREA.w - rect.w / scale).max(0.0) / 2.0;
    let middle =
        (FIRST_X + building * BUILDING_PITCH).clamp(AREA.centre().x - spare, AREA.centre().x + spare);
    let offset = rect.at(rect.w / 2.0, rect.h) - vec2(middle, AREA.bottom()) * scale;
    Transform { offset, scale, opacity: 1.0, crop: Some(rect.grown(14.0)) }
}

fn foot_of(building: BuildingId) -> Vec2 {
    vec2(FIRST_X + building.index() as f32 * BUILDING_PITCH, GROUND_Y)
}

/// Lists a building's rows of glyphs from the ground up.
fn rows_of(building: BuildingId, level: u8) -> impl Iterator<Item = &'static str> {
    let row = building.row();
    let storeys = (0..level).flat_map(|_| row.storey.iter().rev());
    [row.door].into_iter().chain(storeys.chain(row.roof.iter().rev()).copied())
}

pub fn roof_of(building: BuildingId, level: u8) -> Vec2 {
    foot_of(building) + Vec2::UP * (rows_of(building, level).count() as f32 * GLYPH_STEP.y)
}

/// The chosen building also shows a ghost of its next level.
pub fn draw(frame: &mut Frame, level_of: impl Fn(BuildingId) -> u8, chosen: BuildingId, seconds: f32) {
    // Without a shadow, a bare plot would be lost against the planet behind it.
    for building in BuildingId::all() {
        frame.shadow(foot_of(building) + Vec2::UP * 30.0, 95.0, Colour::GROUND.faded(0.55));
    }
    for building in BuildingId::all() {
        let level = level_of(building);
        let foot = foot_of(building);
        let colour = Colour::of(building.tint);
        if building == chosen && level < building.top_level() {
            let ghost = Ink::plain(colour, GLYPH_SIZE).faded(0.55 + 0.3 * pulse(seconds, 0.7));
            let standing = if level == 0 { 0 } else { rows_of(building, level).count() };
            draw_rows(frame, rows_of(building, level + 1).enumerate().skip(standing), foot, ghost, 0.0);
        }
        if level == 0 {
            let plot = ["|_. ._|"].into_iter().enumerate();
            draw_rows(frame, plot, foot, Ink::plain(colour, GLYPH_SIZE).faded(0.7), 0.0);
            continue;
        }
        let top = roof_of(building, level);
        let halo = colour.faded(if building == chosen { 0.3 } else { 0.12 });
        frame.oval_halo(foot.lerp(top, 0.4), Vec2::UP, vec2(70.0, foot.y - top.y), halo);
        let ink = Ink { glow: 0.65, ..Ink::plain(colour, GLYPH_SIZE) };
        draw_rows(frame, rows_of(building, level).enumerate(), foot, ink, seconds);
    }
    for column in 0..60 {
        let at = vec2(22.0 + column as f32 * GLYPH_STEP.x, GROUND_Y + 11.0);
        let is_under_chosen = (at.x - foot_of(chosen).x).abs() < 30.0;
        let colour = if is_under_chosen { Colour::WHITE } else { Colour::EDGE };
        frame.glyph(b'=', at, Ink::plain(colour, GLYPH_SIZE));
    }
}

/// Windows are written `o`, and their lights go on and off. With `seconds` at zero they stay dark.
fn draw_rows<'a>(
    frame: &mut Frame,
    rows: impl Iterator<Item = (usize, &'a str)>,
    foot: Vec2,
    ink: Ink,
    seconds: f32,
) {
    for (height, row) in rows {
        for (column, code) in row.bytes().enumerate() {
            let at = foot
                + vec2(
                    (column as f32 - (row.len() - 1) as f32 / 2.0) * GLYPH_STEP.x,
                    -(height as f32) * GLYPH_STEP.y,
                );
            let phase = scatter((at.x * 13.0 + at.y * 977.0) as u32) * 9.0;
            let lit = code == b'o' && seconds > 0.0 && pulse(seconds * 0.2 + phase, 1.0) > 0.3;
            frame.glyph(code, at, if lit { Ink::glowing(Colour::hex(0xfff0b0), GLYPH_SIZE) } else { ink });
        }
    }
}
