//! Nebulae and streaming dust, continued over the whole window.

use super::frame::for_each_glyph;
use super::{Colour, Frame, Ink, scatter};
use crate::base::{sin, vec2};
use crate::content::{ARENA, Zone};

/// For each layer, far to near: glyphs in an arena's area, size, speed and opacity.
const LAYERS: [(f32, f32, f32, f32); 3] =
    [(60.0, 11.0, 14.0, 0.34), (30.0, 14.0, 36.0, 0.3), (9.0, 17.0, 85.0, 0.24)];

pub fn draw_backdrop(frame: &mut Frame, zone: &Zone, seconds: f32, with_landmark: bool) {
    let area = frame.visible.grown(20.0);
    let [near, far, dust] = zone.palette.map(Colour::hex);
    let sway = sin(seconds * 0.07) * 70.0;
    frame.fill(area, 0.0, Colour::GROUND);
    frame.halo(vec2(70.0 + sway, 740.0), 560.0, near.faded(0.36));
    frame.halo(vec2(470.0, 210.0 + sway), 520.0, far.faded(0.36));
    if with_landmark {
        let centre = vec2(300.0, (seconds * 4.0 + 520.0) % (area.h + 400.0) + area.y - 200.0);
        let ink = Ink::plain(dust.faded(0.075), 38.0);
        for_each_glyph(zone.landmark, |code, offset| frame.glyph(code, centre + offset * ink.size, ink));
    }
    let arenas = (area.w * area.h / (ARENA.w * ARENA.h)).min(6.0);
    for (layer, (&(density, size, speed, opacity), glyphs)) in LAYERS.iter().zip(zone.dust).enumerate() {
        for star in 0..(density * arenas) as u32 {
            let share = |part: u32| scatter(star * 16 + layer as u32 * 4 + part + 1);
            let y = (share(1) * area.h + seconds * speed * (0.8 + 0.4 * share(2))) % area.h;
            let code = glyphs.as_bytes()[star as usize % glyphs.len()];
            frame.glyph(
                code,
                area.at(share(0) * area.w, y),
                Ink::plain(dust.faded(opacity * (0.5 + share(3))), size),
            );
        }
    }
}
