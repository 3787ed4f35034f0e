//! The window's icon: the glowing A of `assets/web/icon.svg`, in that picture's units, 32 to a side.

use macroquad::miniquad::conf::Icon;

use crate::base::{Rect, Vec2, vec2};
use crate::view::Colour;

const GRID: f32 = 32.0;
const CORNER_RADIUS: f32 = 6.0;
/// The two ends of each of the letter's three lines.
const STROKES: [(Vec2, Vec2); 3] = [
    (vec2(7.0, 26.0), vec2(16.0, 6.0)),
    (vec2(16.0, 6.0), vec2(25.0, 26.0)),
    (vec2(11.0, 20.0), vec2(21.0, 20.0)),
];
const HALF_STROKE: f32 = 1.75;
const GLOW_REACH: f32 = 6.0;
const INK: Colour = Colour::hex(0x5ff2ff);

pub fn draw() -> Icon {
    Icon { small: picture(), medium: picture(), big: picture() }
}

/// Paints the icon as a square of RGBA pixels.
fn picture<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let pixel_size = GRID / side as f32;
    // Returns how much of a pixel a shape covers, given how far outside the shape the pixel's centre is.
    let cover = |outside: f32| (0.5 - outside / pixel_size).clamp(0.0, 1.0);
    let tile = Rect::new(0.0, 0.0, GRID, GRID).grown(-CORNER_RADIUS);
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let at = vec2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5) * pixel_size;
        let distances = STROKES.map(|(from, to)| at.distance(at.nearest_on(from, to)));
        let outside = distances.into_iter().fold(GRID, f32::min) - HALF_STROKE;
        let glow = 0.4 * (1.0 - outside / GLOW_REACH).clamp(0.0, 1.0).powi(3);
        pixel.copy_from_slice(&Colour::GROUND.mix(INK, cover(outside).max(glow)).bytes());
        pixel[3] = (255.0 * cover(at.distance(tile.clamp(at)) - CORNER_RADIUS)) as u8;
    }
    bytes
}
