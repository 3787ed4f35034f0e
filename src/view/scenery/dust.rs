//! The nearest layer: specks that stream past, over the whole window.

use crate::content::{ARENA, Zone};
use crate::view::{Colour, Frame, Ink, scatter};

/// For each layer, far to near: glyphs in an arena's area, size, speed and opacity.
const LAYERS: [(f32, f32, f32, f32); 2] = [(16.0, 13.0, 60.0, 0.3), (7.0, 16.0, 130.0, 0.24)];

pub fn draw_dust(frame: &mut Frame, zone: &Zone, seconds: f32, brightness: f32) {
    let (area, colour) = (frame.visible.grown(20.0), Colour::hex(zone.palette[1]).faded(brightness));
    let arenas = (area.w * area.h / (ARENA.w * ARENA.h)).min(6.0);
    for (layer, (&(density, size, speed, opacity), glyphs)) in LAYERS.iter().zip(zone.dust).enumerate() {
        for speck in 0..(density * arenas) as u32 {
            let share = |part: u32| scatter(speck * 16 + layer as u32 * 4 + part + 1);
            let y = (share(1) * area.h + seconds * speed * (0.8 + 0.4 * share(2))) % area.h;
            let code = glyphs.as_bytes()[speck as usize % glyphs.len()];
            let ink = Ink::plain(colour.faded(opacity * (0.5 + share(3))), size);
            frame.glyph(code, area.at(share(0) * area.w, y), ink);
        }
    }
}
