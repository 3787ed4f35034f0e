//! What announces an enemy: a glint where it will hatch, or a mark at the edge that it will cross.

use super::{Colour, Frame, Ink, Moment, pulse, scatter};
use crate::base::Vec2;
use crate::content::ARENA;
use crate::sim::Arrival;

/// Of a flock outside the arena, those this near glint on its edge.
const EDGE_DEPTH: f32 = 110.0;

pub fn draw_arrivals(frame: &mut Frame, moment: Moment) {
    let (seconds, hatch_ticks) = (moment.seconds(), moment.world.rules().enemies.hatch_ticks);
    for arrival in moment.world.enemies().arrivals().rows() {
        let ripeness = 1.0 - f32::from(arrival.ticks_left) / f32::from(hatch_ticks.max(1));
        let edge = ARENA.clamp(arrival.pos);
        match (arrival.member.is_some(), edge == arrival.pos) {
            (true, _) if edge.is_within(EDGE_DEPTH, arrival.pos) => {
                draw_glint(frame, &arrival, ARENA.grown(-5.0).clamp(edge), ripeness, seconds)
            }
            (true, _) => {}
            (false, true) => draw_rift(frame, &arrival, ripeness, seconds),
            (false, false) => draw_edge_mark(frame, &arrival, arrival.pos.toward(edge), seconds),
        }
    }
}

/// A star, which twinkles and swells.
fn draw_glint(frame: &mut Frame, arrival: &Arrival, at: Vec2, ripeness: f32, seconds: f32) {
    let own = scatter((arrival.pos.x * 31.0 + arrival.pos.y * 7.0).abs() as u32);
    let swell = (ripeness * 1.3 - own * 0.4).clamp(0.0, 0.99);
    let colour = Colour::of(arrival.kind.sprite.tint).mix(Colour::DANGER, 0.3);
    let ink = Ink { glow: 0.5, ..Ink::plain(colour, 13.0 + 5.0 * swell) };
    frame.glyph(
        b".:+*"[(swell * 4.0) as usize],
        at,
        ink.faded(0.55 + 0.25 * swell + 0.2 * pulse(seconds + own, 2.5)),
    );
}

/// Stars gather where a larger one will be.
fn draw_rift(frame: &mut Frame, arrival: &Arrival, ripeness: f32, seconds: f32) {
    let (radius, ink) = (arrival.kind.radius, Ink::glowing(Colour::DANGER, 15.0).faded(0.4 + 0.6 * ripeness));
    frame.ring(
        "+.",
        arrival.pos,
        radius * (2.0 - ripeness),
        radius * (2.0 - ripeness) * 0.78,
        seconds * 2.0,
        ink,
    );
    frame.glyph(b'*', arrival.pos, Ink { size: 14.0 + radius * ripeness, ..ink });
}

fn draw_edge_mark(frame: &mut Frame, arrival: &Arrival, inward: Vec2, seconds: f32) {
    let at = ARENA.grown(-10.0).clamp(arrival.pos) + inward * (5.0 * pulse(seconds, 4.0));
    let ink = Ink::plain(Colour::DANGER.mix(Colour::RED, 0.55), 20.0 + arrival.kind.radius * 0.7).rimmed();
    frame.turned_glyph(b'^', at, inward, ink.faded(0.6));
    frame.turned_glyph(b'^', at + inward * 11.0, inward, ink);
}
