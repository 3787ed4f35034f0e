//! The embers of a boss's wounds. Each function takes the index, position and opacity of every glyph in sight.

use super::{EMBER, Wreckage};
use crate::base::{Vec2, vec2};
use crate::content::Mount;
use crate::sim::{Boss, Fate};
use crate::view::{Colour, Frame, Ink, ease_out, pulse, scatter};

const MOST_SPARKING: usize = 16;
/// Sparks nearer to the ship than this would hide what it has to dodge.
const CLEARANCE: f32 = 150.0;

/// Cinders lie under the body. They show what has been shot away, and drip from the edges of wounds.
pub fn draw_cinders(
    frame: &mut Frame,
    boss: &Boss,
    wreckage: &Wreckage,
    glyphs: impl Iterator<Item = (usize, Vec2, f32)>,
    seconds: f32,
) {
    for (glyph, pos, opacity) in glyphs {
        let phase = scatter(glyph as u32);
        let orbits = matches!(boss.anatomy().cells[glyph].mount, Mount::Orbit { .. });
        if boss.glyphs().fate[glyph] == Fate::Broken && !orbits {
            let opacity = opacity * (0.35 + 0.4 * pulse(seconds + phase, 0.6));
            frame.glyph(b'.', pos, Ink::plain(EMBER.faded(opacity), 17.0));
        } else if wreckage.is_at_wound_edge(glyph) && phase < 0.3 {
            let fallen = (seconds * 0.9 + phase * 31.0).fract();
            let ink = Ink::glowing(Colour::WHITE_HOT.mix(EMBER, fallen * 2.0), 17.0)
                .faded(opacity * (1.5 - 1.5 * fallen));
            frame.glyph(b'*', pos + vec2((phase - 0.15) * 120.0, 70.0 * fallen) * fallen, ink);
        }
    }
}

/// Sparks fly over the body where a glyph has just been shot off.
pub fn draw_sparks(
    frame: &mut Frame,
    wreckage: &Wreckage,
    glyphs: impl Iterator<Item = (usize, Vec2, f32)>,
    ship: Vec2,
) {
    let sparking = glyphs.filter_map(|(glyph, pos, _)| Some((glyph as u32, pos, wreckage.spark_age(glyph)?)));
    let clear_of_ship = sparking.filter(|(_, pos, _)| !pos.is_within(CLEARANCE, ship));
    for (glyph, pos, age) in clear_of_ship.take(MOST_SPARKING) {
        frame.halo(pos, 30.0, EMBER.faded(0.3 - 0.9 * age));
        for (spark, code) in (0..).zip(*b"*+*") {
            let variation = scatter(glyph * 3 + spark);
            let flown = Vec2::heading(variation * 40.0) * ((25.0 + 50.0 * variation) * ease_out(age))
                + Vec2::DOWN * (45.0 * age * age);
            let ink = Ink::glowing(Colour::WHITE.mix(Colour::GOLD, age * 2.5), 24.0 - 10.0 * age);
            frame.glyph(code, pos + flown, ink.faded(2.0 - 2.0 * age));
        }
    }
}
