//! The shapes of blasts, rings and lightning.

use super::frame::for_each_glyph;
use super::{Colour, Frame, Ink, ease_out, scatter};
use crate::base::{Vec2, vec2};

#[derive(Clone, Copy)]
pub(super) enum Burst {
    Glow,
    /// A widening circle of these glyphs.
    Ring(&'static str),
    /// The side of a circle that faces this way.
    Graze(Vec2),
    Fireball,
    Spike,
    /// Lightning, to this point.
    Arc(Vec2),
    /// A struck lane, to this point.
    Streak(Vec2),
}

/// `share` is how far through its life it is, and `light` its share of the light that all may throw.
pub(super) fn draw_burst(
    frame: &mut Frame,
    burst: Burst,
    pos: Vec2,
    radius: f32,
    colour: Colour,
    share: f32,
    light: f32,
) {
    let (left, spread) = (1.0 - share, ease_out(share));
    let seed = (pos.x * 7.0 + pos.y * 131.0).abs() as u32;
    match burst {
        Burst::Glow => frame.halo(pos, radius, colour.faded(left * 0.55 * light)),
        Burst::Ring(glyphs) => {
            let ink = Ink::glowing(colour, 16.0 + radius * 0.02).faded(left * (0.6 + 0.6 * light));
            frame.ring(glyphs, pos, radius * (0.3 + 0.7 * spread), 17.0 * (0.3 + 0.7 * spread), pos.x, ink);
        }
        Burst::Graze(way) => {
            for step in -3..=3_i8 {
                let outward = way.rotated(f32::from(step) * 0.22);
                let ink = Ink::glowing(colour, 30.0 - 3.0 * f32::from(step.abs())).faded(left * 2.0);
                frame.turned_glyph(b'=', pos + outward * (radius + 10.0 * spread), outward, ink);
            }
        }
        Burst::Fireball => {
            frame.halo(pos, radius * 1.5, colour.faded(left * 0.75 * light));
            for ember in 0..(radius * (0.22 + 0.3 * light)) as u32 {
                let depth = scatter(seed + ember * 3).sqrt();
                let at = pos
                    + Vec2::heading(ember as f32 * 2.4 + pos.x) * (radius * depth * (0.35 + 0.65 * spread));
                let cooled = (share * 0.8 + depth * 0.5).min(0.99);
                let heat = Colour::hex(0xfff0b0)
                    .mix(colour, cooled * 2.2)
                    .mix(Colour::hex(0xc83010), cooled * 2.0 - 1.0);
                frame.glyph(
                    b"@#%*+:."[(cooled * 7.0) as usize],
                    at,
                    Ink::glowing(heat, 21.0).faded(left * 2.0),
                );
            }
        }
        Burst::Spike => {
            let ink =
                Ink::glowing(colour, radius * 0.42 * (0.5 + 0.5 * ease_out(share * 5.0))).faded(left * 2.0);
            frame.halo(pos, radius * 1.2, colour.faded(left * 0.22));
            for_each_glyph(&["^", "/|\\", "/.|:\\"], |code, offset| {
                frame.glyph(code, pos + offset * ink.size, ink)
            });
        }
        Burst::Arc(to) => {
            let steps = (pos.distance(to) / 15.0).ceil().max(1.0) as u32;
            let ink = Ink::glowing(Colour::WHITE.mix(colour, 0.35 + share * 3.0), radius).faded(left * 1.8);
            let (aside, mut last) = (pos.toward(to).across(), pos);
            for step in 1..=steps {
                let jag =
                    if step == steps { 0.0 } else { scatter(seed + step + (share * 3.0) as u32 * 57) - 0.5 };
                let next = pos.lerp(to, step as f32 / steps as f32) + aside * (jag * 19.0);
                frame.turned_glyph(b'|', last.lerp(next, 0.5), last.toward(next), ink);
                last = next;
            }
            frame.halo(to, radius * 1.6, colour.faded(left * 0.5 * light));
        }
        Burst::Streak(to) => {
            let (length, along) = (pos.distance(to), pos.toward(to));
            frame.oval_halo(pos.lerp(to, 0.5), along, vec2(radius * 2.0, length), colour.faded(left * 0.7));
            for step in 0..(length / 9.0) as u32 {
                let at = pos
                    + along * (step as f32 * 9.0)
                    + along.across() * (radius * (scatter(seed + step) * 2.0 - 1.0));
                frame.turned_glyph(
                    b"#|*:"[step as usize % 4],
                    at,
                    along,
                    Ink::glowing(Colour::WHITE.mix(colour, share * 3.0), 21.0).faded(left * 1.5),
                );
            }
        }
    }
}
