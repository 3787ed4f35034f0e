//! What announces an enemy: a glint or a ring where it will appear, or arrows at the edge that it will cross.

use super::{Colour, Frame, Ink, Moment, pulse, scatter};
use crate::base::Vec2;
use crate::content::ARENA;
use crate::sim::Arrival;

/// A flock's member that waits outside the arena glints on the edge once it is within this distance of it.
const EDGE_DEPTH: f32 = 110.0;

pub fn draw_arrivals(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    let hatch_ticks = moment.world.rules().enemies.hatch_ticks;
    for arrival in moment.world.enemies().arrivals().rows() {
        let progress = 1.0 - f32::from(arrival.ticks_left) / f32::from(hatch_ticks.max(1));
        let edge = ARENA.clamp(arrival.pos);
        let is_inside = edge == arrival.pos;
        if arrival.member.is_some() {
            if edge.is_within(EDGE_DEPTH, arrival.pos) {
                draw_glint(frame, &arrival, ARENA.grown(-5.0).clamp(edge), progress, seconds);
            }
        } else if is_inside {
            draw_closing_ring(frame, &arrival, progress, seconds);
        } else {
            draw_edge_arrows(frame, &arrival, arrival.pos.toward(edge), seconds);
        }
    }
}

/// A flock's member is announced by a star that twinkles and swells.
fn draw_glint(frame: &mut Frame, arrival: &Arrival, at: Vec2, progress: f32, seconds: f32) {
    let phase = scatter((arrival.pos.x * 31.0 + arrival.pos.y * 7.0).abs() as u32);
    let swell = (progress * 1.3 - phase * 0.4).clamp(0.0, 0.99);
    let colour = Colour::of(arrival.kind.sprite.tint).mix(Colour::DANGER, 0.3);
    let ink = Ink { glow: 0.5, ..Ink::plain(colour, 13.0 + 5.0 * swell) };
    let code = b".:**"[(swell * 4.0) as usize];
    let opacity = 0.55 + 0.25 * swell + 0.2 * pulse(seconds + phase, 2.5);
    frame.glyph(code, at, ink.faded(opacity));
}

/// Any other enemy inside the arena is announced by a ring of stars that closes on its place.
fn draw_closing_ring(frame: &mut Frame, arrival: &Arrival, progress: f32, seconds: f32) {
    let radius = arrival.kind.radius;
    let ink = Ink::glowing(Colour::DANGER, 15.0).faded(0.4 + 0.6 * progress);
    let ring_radius = radius * (2.0 - progress);
    frame.ring("'.", arrival.pos, ring_radius, ring_radius * 0.78, seconds * 2.0, ink);
    frame.glyph(b'*', arrival.pos, Ink { size: 14.0 + radius * progress, ..ink });
}

fn draw_edge_arrows(frame: &mut Frame, arrival: &Arrival, inward: Vec2, seconds: f32) {
    let at = ARENA.grown(-10.0).clamp(arrival.pos) + inward * (5.0 * pulse(seconds, 4.0));
    let ink = Ink::plain(Colour::DANGER.mix(Colour::RED, 0.55), 20.0 + arrival.kind.radius * 0.7).rimmed();
    frame.turned_glyph(b'^', at, inward, ink.faded(0.6));
    frame.turned_glyph(b'^', at + inward * 11.0, inward, ink);
}
