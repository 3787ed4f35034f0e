//! What tells two ships apart, the line between them, and a wreck that waits to be revived.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, Pose, hull, pulse, scatter};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Tint};
use crate::sim::{Player, PlayerId};

/// From a ship's heart to its rim, and to a corner of the second's.
const RIM: f32 = 52.0;
const CORNER: f32 = 68.0;
const SPARK_PITCH: f32 = 11.0;

/// Neither is an enemy's or a warning's, and they differ in lightness as well as hue.
pub fn colour_of_player(id: PlayerId) -> Colour {
    [Colour::of(Tint::Water), Colour::LIME][id.index()]
}

/// A circle for the first and a diamond for the second, each with its number, so that colour is not all there is.
pub fn draw_badge(frame: &mut Frame, id: PlayerId, pos: Vec2) {
    let colour = colour_of_player(id);
    for (stroke, colour) in [(9.0, Colour::GROUND), (4.0, colour)] {
        if id == PlayerId::FIRST {
            frame.capsule(pos, pos, RIM + stroke / 2.0, stroke, colour);
            continue;
        }
        for way in [Vec2::UP, Vec2::DOWN, vec2(1.0, 0.0), vec2(-1.0, 0.0)] {
            frame.capsule(pos + way * CORNER, pos + way.across() * CORNER, stroke / 2.0, stroke, colour);
        }
    }
    // On opposite shoulders, so that both show when the ships overlap.
    let shoulder = vec2([-0.75, 0.75][id.index()], -0.8) * RIM;
    draw_number(frame, id, ARENA.grown(-14.0).clamp(pos + shoulder));
}

pub fn draw_number(frame: &mut Frame, id: PlayerId, at: Vec2) {
    frame.disc(at, 15.0, colour_of_player(id));
    frame.glyph(b'1' + id.0, at, Ink::plain(Colour::GROUND, 26.0));
}

/// Out of reach, a few dots from each ship point to the other.
pub fn draw_line(frame: &mut Frame, moment: Moment) {
    let ([one, other], true) = (moment.world.players(), moment.world.flying().count() == 2) else { return };
    let [from, to] = [one, other].map(|player| moment.ship_of(player));
    let ([first, second], way) = ([one.id(), other.id()].map(colour_of_player), from.toward(to));
    if !moment.world.has_line() {
        for (start, way, colour) in [(from, way, first), (to, way * -1.0, second)] {
            for dot in [1.0, 2.0, 3.0] {
                frame.disc(start + way * (CORNER + dot * 12.0), 3.0, colour.faded(1.0 - dot * 0.25));
            }
        }
        return;
    }
    // It runs from rim to rim.
    let inset = way * (RIM * 0.8).min(from.distance(to) / 2.0);
    let (from, to) = (from + inset, to - inset);
    let (length, flicker) = (from.distance(to), (moment.seconds() * 18.0) as u32 * 131);
    frame.oval_halo(from.lerp(to, 0.5), way, vec2(34.0, length * 0.6), first.mix(second, 0.5).faded(0.5));
    frame.capsule(from, to, 1.5, 3.0, Colour::WHITE.faded(0.8));
    for spark in 0..(length / SPARK_PITCH) as u32 {
        let (share, chance) = (spark as f32 * SPARK_PITCH / length, scatter(spark + flicker));
        let at = from.lerp(to, share) + way.across() * (chance * 12.0 - 6.0);
        let ink = Ink::glowing(first.mix(second, share).mix(Colour::WHITE, chance * 0.4), 25.0);
        frame.turned_glyph(br"/\zx"[(chance * 40.0) as usize % 4], at, way, ink);
    }
}

/// The ring to stay in fills as the revival goes on.
pub fn draw_wreck(frame: &mut Frame, moment: Moment, player: &Player) {
    let coop = &moment.world.rules().coop;
    let (pos, colour, sprite) =
        (moment.ship_of(player), colour_of_player(player.id()), &player.ship_id().row().sprite);
    frame.shadow(pos, 70.0, Colour::GROUND);
    let pose = Pose { up: Vec2::heading(0.7), ..Pose::of(sprite, 0.0) }
        .tinted(Colour::MUTED.mix(colour, player.revival()));
    hull::draw_hull(frame, player.ship_id(), pos, pose.faded(0.7));
    frame.capsule(pos, pos, coop.revival_radius + 10.0, 20.0, Colour::GROUND.faded(0.75));
    for mark in 0..44_u8 {
        let share = f32::from(mark) / 44.0;
        let ink = match share < player.revival() {
            true => Ink::glowing(Colour::WHITE, 24.0),
            false => Ink::glowing(colour, 20.0).faded(0.55 + 0.45 * pulse(moment.seconds(), 1.5)),
        };
        frame.glyph(b'+', pos + Vec2::heading(share * TAU) * coop.revival_radius, ink);
    }
    frame.capsule(pos, pos, coop.revival_radius - 10.0, 3.0, colour);
    draw_number(frame, player.id(), pos + Vec2::UP * 52.0);
}
