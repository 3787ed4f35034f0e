//! The foremost layer of the scenery: specks that stream past, over the whole window.

use crate::content::{ARENA, Zone};
use crate::view::{Colour, Frame, Ink, scatter};

struct Layer {
    /// An area the size of the arena holds this many specks.
    density: f32,
    size: f32,
    speed: f32,
    opacity: f32,
}

const FAR: Layer = Layer { density: 16.0, size: 13.0, speed: 60.0, opacity: 0.3 };
const NEAR: Layer = Layer { density: 7.0, size: 16.0, speed: 130.0, opacity: 0.24 };

pub fn draw_dust(frame: &mut Frame, zone: &Zone, seconds: f32, brightness: f32) {
    let area = frame.visible.grown(20.0);
    let colour = Colour::hex(zone.palette[1]).faded(brightness);
    let arenas = (area.w * area.h / (ARENA.w * ARENA.h)).min(6.0);
    let [far_glyphs, near_glyphs] = zone.dust;
    for (number, layer, glyphs) in [(0, FAR, far_glyphs), (1, NEAR, near_glyphs)] {
        let Layer { density, size, speed, opacity } = layer;
        for speck in 0..(density * arenas) as u32 {
            let random = |part: u32| scatter(speck * 16 + number * 4 + part + 1);
            let y = (random(1) * area.h + seconds * speed * (0.8 + 0.4 * random(2))) % area.h;
            let code = glyphs.as_bytes()[speck as usize % glyphs.len()];
            let ink = Ink::plain(colour.faded(opacity * (0.5 + random(3))), size);
            frame.glyph(code, area.at(random(0) * area.w, y), ink);
        }
    }
}
