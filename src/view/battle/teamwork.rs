//! What tells two ships apart, the line between them, and a wreck that waits to be revived.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, Pose, hull, pulse, scatter};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Tint};
use crate::sim::{Player, PlayerId};

/// The radius of the first ship's circular badge.
const CIRCLE_RADIUS: f32 = 52.0;
/// The distance from the second ship's heart to a corner of its diamond badge.
const DIAMOND_RADIUS: f32 = 68.0;
const SPARK_SPACING: f32 = 11.0;

/// No enemy or warning uses either colour, and the two differ in lightness as well as hue.
pub fn colour_of_player(id: PlayerId) -> Colour {
    [Colour::of(Tint::Water), Colour::LIME][id.index()]
}

/// The first ship has a circle and the second a diamond, each with its number, so that nothing depends on colour alone.
pub fn draw_badge(frame: &mut Frame, id: PlayerId, pos: Vec2) {
    let colour = colour_of_player(id);
    for (stroke, colour) in [(9.0, Colour::GROUND), (4.0, colour)] {
        if id == PlayerId::FIRST {
            frame.capsule(pos, pos, CIRCLE_RADIUS + stroke / 2.0, stroke, colour);
            continue;
        }
        for direction in [Vec2::UP, Vec2::DOWN, vec2(1.0, 0.0), vec2(-1.0, 0.0)] {
            frame.capsule(
                pos + direction * DIAMOND_RADIUS,
                pos + direction.perpendicular() * DIAMOND_RADIUS,
                stroke / 2.0,
                stroke,
                colour,
            );
        }
    }
    // The numbers sit on opposite shoulders, so that both show when the ships overlap.
    let shoulder = vec2([-0.75, 0.75][id.index()], -0.8) * CIRCLE_RADIUS;
    draw_number(frame, id, ARENA.grown(-14.0).clamp(pos + shoulder));
}

pub fn draw_number(frame: &mut Frame, id: PlayerId, at: Vec2) {
    frame.disc(at, 15.0, colour_of_player(id));
    frame.glyph(b'1' + id.0, at, Ink::plain(Colour::GROUND, 26.0));
}

/// Draws the line between two ships. If they are too far apart for it, each has a few dots toward the other.
pub fn draw_line(frame: &mut Frame, moment: Moment) {
    let [one, other] = moment.world.players() else { return };
    if moment.world.flying().count() != 2 {
        return;
    }
    let [from, to] = [one, other].map(|player| moment.ship_of(player));
    let [first, second] = [one.id(), other.id()].map(colour_of_player);
    let direction = from.toward(to);
    if !moment.world.has_line() {
        for (start, direction, colour) in [(from, direction, first), (to, direction * -1.0, second)] {
            for dot in [1.0, 2.0, 3.0] {
                frame.disc(
                    start + direction * (DIAMOND_RADIUS + dot * 12.0),
                    3.0,
                    colour.faded(1.0 - dot * 0.25),
                );
            }
        }
        return;
    }
    // The line runs from rim to rim.
    let inset = direction * (CIRCLE_RADIUS * 0.8).min(from.distance(to) / 2.0);
    let (from, to) = (from + inset, to - inset);
    let length = from.distance(to);
    let flicker = (moment.seconds() * 18.0) as u32 * 131;
    frame.oval_halo(
        from.lerp(to, 0.5),
        direction,
        vec2(34.0, length * 0.6),
        first.mix(second, 0.5).faded(0.5),
    );
    frame.capsule(from, to, 1.5, 3.0, Colour::WHITE.faded(0.8));
    for spark in 0..(length / SPARK_SPACING) as u32 {
        let share = spark as f32 * SPARK_SPACING / length;
        let noise = scatter(spark + flicker);
        let at = from.lerp(to, share) + direction.perpendicular() * (noise * 12.0 - 6.0);
        let ink = Ink::glowing(first.mix(second, share).mix(Colour::WHITE, noise * 0.4), 25.0);
        frame.turned_glyph(br"/\zx"[(noise * 40.0) as usize % 4], at, direction, ink);
    }
}

/// Draws a downed ship, and the ring that its partner must stay in. The ring fills as the revival goes on.
pub fn draw_wreck(frame: &mut Frame, moment: Moment, player: &Player) {
    let coop = &moment.world.rules().coop;
    let pos = moment.ship_of(player);
    let colour = colour_of_player(player.id());
    let sprite = &player.ship_id().row().sprite;
    frame.shadow(pos, 70.0, Colour::GROUND);
    let pose = Pose { up: Vec2::heading(0.7), ..Pose::of(sprite, 0.0) }
        .tinted(Colour::MUTED.mix(colour, player.revival()));
    hull::draw_hull(frame, player.ship_id(), pos, pose.faded(0.7));
    frame.capsule(pos, pos, coop.revival_radius + 10.0, 20.0, Colour::GROUND.faded(0.75));
    for notch in 0..44_u8 {
        let share = f32::from(notch) / 44.0;
        let ink = match share < player.revival() {
            true => Ink::glowing(Colour::WHITE, 24.0),
            false => Ink::glowing(colour, 20.0).faded(0.55 + 0.45 * pulse(moment.seconds(), 1.5)),
        };
        frame.glyph(b'+', pos + Vec2::heading(share * TAU) * coop.revival_radius, ink);
    }
    frame.capsule(pos, pos, coop.revival_radius - 10.0, 3.0, colour);
    draw_number(frame, player.id(), pos + Vec2::UP * 52.0);
}
