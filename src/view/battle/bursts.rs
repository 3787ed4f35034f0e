//! The shapes of blasts, rings and lightning, and the light that they throw.

use std::f32::consts::TAU;

use super::effects::Life;
use super::frame::for_each_glyph;
use super::scenery::Lighting;
use super::{Colour, Frame, Ink, ease_out, scatter};
use crate::base::{Vec2, vec2};

#[derive(Clone, Copy)]
pub(super) enum Burst {
    Glow,
    /// A widening circle of these glyphs.
    Ring(&'static str),
    /// The arc of a circle on the side that faces this way.
    Graze(Vec2),
    Fireball,
    Spike,
    Snowflake,
    Star,
    Blossom,
    /// A bolt of lightning that ends at this point.
    Arc(Vec2),
    /// The flash along a straight mark as it strikes. It ends at this point.
    Streak(Vec2),
}

/// A burst that is on the screen.
#[derive(Clone, Copy)]
pub(super) struct ActiveBurst {
    pub burst: Burst,
    pub pos: Vec2,
    /// For an `Arc` this is the size of its glyphs, and for a `Streak` half its width.
    pub radius: f32,
    pub colour: Colour,
    pub life: Life,
}

/// A ring or a fireball with at least this radius sends a shockwave through the scenery.
const SHOCKWAVE_RADIUS: f32 = 62.0;

pub(super) fn cast_light(lighting: &mut Lighting, burst: Burst, pos: Vec2, radius: f32, colour: Colour) {
    match burst {
        Burst::Glow => lighting.flash(pos, radius * 1.3 + 24.0, colour, 0.45),
        Burst::Graze(_) => {}
        Burst::Arc(to) => lighting.flash(pos.lerp(to, 0.5), pos.distance(to) * 0.5 + 60.0, colour, 0.5),
        Burst::Streak(to) => {
            for step in 0..8_u8 {
                lighting.flash(pos.lerp(to, (f32::from(step) + 0.5) / 8.0), 120.0, colour, 0.8);
            }
        }
        Burst::Ring(_) => lighting.flash(pos, (radius * 1.3).min(300.0), colour, 0.4),
        Burst::Fireball => lighting.flash(pos, radius * 1.7 + 50.0, colour, 1.3),
        Burst::Spike | Burst::Snowflake | Burst::Star | Burst::Blossom => {
            lighting.flash(pos, radius + 45.0, colour, 0.7)
        }
    }
    if matches!(burst, Burst::Ring(_) | Burst::Fireball) && radius >= SHOCKWAVE_RADIUS {
        lighting.shockwave(pos, radius * 1.5 + 110.0);
    }
}

/// `light` scales the burst's glow. Callers lower it when many bursts share the screen.
pub(super) fn draw_burst(frame: &mut Frame, active: &ActiveBurst, light: f32) {
    let ActiveBurst { burst, pos, radius, colour, life } = *active;
    let share = life.share();
    let left = 1.0 - share;
    let spread = ease_out(share);
    // A burst is bold as it strikes, and its glyphs are half the size by its end.
    let boldness = 1.1 - 0.6 * share;
    let seed = (pos.x * 7.0 + pos.y * 131.0).abs() as u32;
    match burst {
        Burst::Glow => frame.halo(pos, radius, colour.faded(left * 0.5 * light)),
        Burst::Ring(glyphs) => {
            let ink =
                Ink::glowing(colour, (16.0 + radius * 0.02) * boldness).faded(left * (0.6 + 0.6 * light));
            frame.ring(glyphs, pos, radius * (0.3 + 0.7 * spread), 17.0 * (0.3 + 0.7 * spread), pos.x, ink);
        }
        Burst::Graze(way) => {
            for step in -3..=3_i8 {
                let outward = way.rotated(f32::from(step) * 0.22);
                let ink = Ink::glowing(colour, 30.0 - 3.0 * f32::from(step.abs())).faded(left * 2.0);
                frame.turned_glyph(b'=', pos + outward * (radius + 10.0 * spread), outward, ink);
            }
        }
        Burst::Fireball => draw_fireball(frame, pos, radius, colour, share, light),
        Burst::Snowflake => {
            let ink = Ink::glowing(colour.mix(Colour::WHITE, 0.3), 21.0 * boldness).faded(left * 2.2);
            draw_spokes(frame, "|YY", 6, pos, radius * ease_out(share * 3.0), ink);
        }
        Burst::Star => {
            let ink = Ink::glowing(colour, 18.0 * boldness).faded(left * 2.2);
            draw_spokes(frame, " :|*", 8, pos, radius * (0.4 + 0.8 * spread), ink);
        }
        Burst::Blossom => {
            let open = ease_out(share * 4.0);
            let ink = Ink::glowing(colour, 20.0).faded(left * 2.0);
            draw_spokes(
                frame,
                "0",
                6,
                pos,
                radius * (0.5 * open + 0.4 * share),
                Ink { size: (8.0 + 12.0 * open) * boldness, ..ink },
            );
            frame.glyph(b'*', pos, Ink::glowing(Colour::GOLD, 19.0 * boldness).faded(left * 2.0));
        }
        Burst::Spike => {
            let ink =
                Ink::glowing(colour, radius * 0.42 * (0.5 + 0.5 * ease_out(share * 5.0))).faded(left * 2.0);
            for_each_glyph(&["^", "/|\\", "/.|:\\"], |code, offset| {
                frame.glyph(code, pos + offset * ink.size, ink)
            });
        }
        Burst::Arc(to) => {
            let steps = (pos.distance(to) / 15.0).ceil().max(1.0) as u32;
            let ink = Ink::glowing(Colour::WHITE.mix(colour, 0.2 + share * 1.4), radius).faded(left * 2.6);
            let aside = pos.toward(to).perpendicular();
            let mut last = pos;
            for step in 1..=steps {
                let jag =
                    if step == steps { 0.0 } else { scatter(seed + step + (share * 3.0) as u32 * 57) - 0.5 };
                let next = pos.lerp(to, step as f32 / steps as f32) + aside * (jag * 19.0);
                frame.turned_glyph(b'|', last.lerp(next, 0.5), last.toward(next), ink);
                last = next;
            }
            let tip = Ink::glowing(Colour::WHITE.mix(colour, share * 2.0), radius).faded(left * 1.8);
            frame.glyph(b'*', to, tip);
        }
        Burst::Streak(to) => {
            let length = pos.distance(to);
            let along = pos.toward(to);
            frame.oval_halo(pos.lerp(to, 0.5), along, vec2(radius * 2.0, length), colour.faded(left * 0.7));
            let ink = Ink::glowing(Colour::WHITE.mix(colour, share * 3.0), 21.0).faded(left * 1.5);
            for step in 0..(length / 9.0) as u32 {
                let aside = radius * (scatter(seed + step) * 2.0 - 1.0);
                let at = pos + along * (step as f32 * 9.0) + along.perpendicular() * aside;
                frame.turned_glyph(b"#|*:"[step as usize % 4], at, along, ink);
            }
        }
    }
}

/// The glyphs run outward along each spoke.
fn draw_spokes(frame: &mut Frame, glyphs: &str, spokes: u8, pos: Vec2, radius: f32, ink: Ink) {
    let mut outward = Vec2::heading(pos.x);
    let turn = Vec2::heading(TAU / f32::from(spokes));
    for _ in 0..spokes {
        for (place, code) in (1_u8..).zip(glyphs.bytes()) {
            let at = pos + outward * (radius * f32::from(place) / glyphs.len() as f32);
            frame.turned_glyph(code, at, outward, ink);
        }
        outward = outward.turned_by(turn);
    }
}

/// A fireball is a white-hot heart in a ring of flame, and leaves embers.
/// All of it glows, so that it isn't mistaken for a flock.
fn draw_fireball(frame: &mut Frame, pos: Vec2, radius: f32, colour: Colour, share: f32, light: f32) {
    let left = 1.0 - share;
    let reach = radius * (0.3 + 0.7 * ease_out(share * 1.6));
    let heats = [
        colour.mix(Colour::WHITE, 0.7),
        colour.mix(Colour::WHITE, 0.45),
        colour,
        colour.mix(Colour::GROUND, 0.2),
    ];
    frame.halo(pos, radius * 1.35, colour.faded(left * left * left * 0.9 * light));
    frame.halo(pos, radius * 0.7, heats[1].faded((1.0 - share * 2.2) * light));
    let flames = Ink::glowing(heats[1].mix(colour, share * 2.5), (16.0 + radius * 0.08) * (1.0 - share))
        .faded(2.6 - share * 3.4);
    frame.ring(")(", pos, reach, 9.0 * reach / radius + 2.0, pos.y, flames);
    // The embers lie as a sunflower's seeds do, so that none covers another.
    let embers = (radius * 0.6).min(60.0);
    let mut outward = Vec2::heading(pos.x);
    let golden_turn = Vec2::heading(2.4);
    for ember in 0..embers as u32 {
        outward = outward.turned_by(golden_turn);
        let depth = (ember as f32 + 0.5) / embers;
        let cooled = depth * 0.45 + share * 1.1 + scatter(ember + 1) * 0.12;
        let heat = (cooled.min(0.99) * 4.0) as usize;
        let ink = Ink::glowing(heats[heat], 20.0 - 2.5 * heat as f32).faded(left * 3.0);
        frame.glyph(b"@#*."[heat], pos + outward * (reach * 0.85 * (0.1 + depth * 0.9)), ink);
    }
}
