//! The star that an ending relights.

use std::f32::consts::TAU;

use crate::base::{Vec2, sin};
use crate::view::{Colour, Frame, Ink, scatter};

const RINGS: u8 = 13;
const RAYS: u32 = 44;

/// The star lights up from its middle outward as `light` goes from zero to a half, and from there to one it grows its
/// rays.
pub fn draw_sun(frame: &mut Frame, centre: Vec2, radius: f32, light: f32, seconds: f32) {
    let step = radius / f32::from(RINGS);
    let blaze = (light * 2.0 - 1.0).max(0.0);
    let kindled = (light * 1.7).min(1.0);
    frame.halo(centre, radius * (0.6 + 2.2 * light), Colour::FIRE.faded(0.55 * light));
    frame.disc(centre, radius * kindled, Colour::FIRE.faded(0.55 * blaze));
    frame.halo(centre, radius * 1.3 * kindled, Colour::WHITE_HOT.faded(0.75 * light));
    for ring in 1..=RINGS {
        let depth = f32::from(ring) / f32::from(RINGS);
        let colour =
            Colour::WHITE.mix(Colour::GOLD, depth * 1.6 - 0.4 * blaze).mix(Colour::FIRE, depth * 3.0 - 2.0);
        let ink = Ink { glow: 0.5, ..Ink::plain(colour, step * 1.3) }.faded((kindled - depth) * 8.0 + 1.0);
        let turn = seconds * if ring.is_multiple_of(2) { 0.07 } else { -0.05 } / depth;
        let glyphs = ["@", "#@", "%#", "*%"][usize::from(ring * 4 / (RINGS + 1))];
        frame.ring(glyphs, centre, step * (f32::from(ring) - 0.4), step * 0.8, turn, ink);
    }
    for ray in 0..RAYS {
        let way = Vec2::heading(ray as f32 / RAYS as f32 * TAU + seconds * 0.03);
        let length =
            blaze * (5.0 + 13.0 * scatter(ray + 1)) * (0.85 + 0.15 * sin(seconds * 1.3 + ray as f32));
        for place in 0..length as u8 {
            let left = 1.0 - f32::from(place) / length;
            let ink = Ink { glow: 0.6, ..Ink::plain(Colour::GOLD.faded(left * 1.3), step * 1.2) };
            frame.turned_glyph(b'|', centre + way * (radius + step * (f32::from(place) + 0.6)), way, ink);
        }
    }
}
