//! The embers of a boss's wounds.

use super::{EMBER, Wreckage, edge_fade};
use crate::base::{Vec2, vec2};
use crate::content::Mount;
use crate::sim::Fate;
use crate::view::{Colour, Frame, Ink, Moment, ease_out, pulse, scatter};

const MOST_SPARKING_GLYPHS: usize = 16;
/// Sparks nearer to the ship than this would hide what it has to dodge.
const CLEARANCE: f32 = 150.0;

/// Cinders lie under the body. They show what has been shot away, and drip from the edges of wounds.
pub fn draw_cinders(frame: &mut Frame, moment: Moment, wreckage: &Wreckage) {
    let Some(boss) = moment.world.enemies().boss() else { return };
    let glyphs = boss.glyphs().columns();
    let seconds = moment.seconds();
    for glyph in (0..glyphs.len())
        .filter(|&glyph| glyphs.fate[glyph] == Fate::Broken || wreckage.is_at_wound_edge(glyph))
    {
        let pos = moment.between(glyphs.prev[glyph], glyphs.pos[glyph]);
        let opacity = edge_fade(pos);
        let phase = scatter(glyph as u32);
        let orbits = matches!(boss.anatomy().cells[glyph].mount, Mount::Orbit { .. });
        if glyphs.fate[glyph] == Fate::Broken && !orbits {
            let opacity = opacity * (0.2 + 0.25 * pulse(seconds + phase, 0.6));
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
pub fn draw_sparks(frame: &mut Frame, moment: Moment, wreckage: &Wreckage) {
    let Some(boss) = moment.world.enemies().boss() else { return };
    let glyphs = boss.glyphs().columns();
    let sparking = (0..glyphs.len()).filter_map(|glyph| {
        let age = wreckage.spark_age(glyph)?;
        Some((glyph as u32, moment.between(glyphs.prev[glyph], glyphs.pos[glyph]), age))
    });
    let clear_of_ship = sparking.filter(|(_, pos, _)| !pos.is_within(CLEARANCE, moment.ship()));
    for (glyph, pos, age) in clear_of_ship.take(MOST_SPARKING_GLYPHS) {
        frame.halo(pos, 30.0, EMBER.faded(0.3 - 0.9 * age));
        for (spark, code) in (0..).zip(*b"*'*") {
            let variation = scatter(glyph * 3 + spark);
            let flown = Vec2::heading(variation * 40.0) * ((25.0 + 50.0 * variation) * ease_out(age))
                + Vec2::DOWN * (45.0 * age * age);
            let ink = Ink::glowing(Colour::WHITE.mix(Colour::GOLD, age * 2.5), 24.0 - 10.0 * age);
            frame.glyph(code, pos + flown, ink.faded(2.0 - 2.0 * age));
        }
    }
}
