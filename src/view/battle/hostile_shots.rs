//! Hostile shots. Each boss's have a shape of their own, and all have a black rim, a magenta body and a white heart,
//! which stand out against any ground, and in grey too.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink, Moment};
use crate::base::{Vec2, vec2};
use crate::content::{ShotShape, Suit, WeaponId};
use crate::sim::{Cause, HostileShot};

const RIM_WIDTH: f32 = 4.0;
/// A shot that can't hurt yet is drawn this faintly.
const UNARMED_OPACITY: f32 = 0.5;

pub fn draw_hostile_shots(frame: &mut Frame, moment: Moment) {
    for shot in moment.world.field().hostile_shots().rows() {
        draw_hostile_shot(frame, moment, shot);
    }
}

pub fn draw_hostile_shot(frame: &mut Frame, moment: Moment, shot: HostileShot) {
    let pos = moment.between(shot.prev, shot.pos);
    if let Some(weapon) = shot.weapon {
        return draw_borrowed_shot(frame, weapon, pos, shot.vel);
    }
    let shape = if let Cause::Enemy(kind) = shot.cause { kind.body().map(|body| body.look) } else { None };
    if shot.arming_ticks > 0 {
        return match shape {
            Some(_) => draw_body(frame, shape, pos, shot.vel, 0.0, Colour::DANGER.faded(UNARMED_OPACITY)),
            None => frame.glyph(b'O', pos, Ink::glowing(Colour::DANGER, 20.0)),
        };
    }
    // A pattern has hundreds of shots, whose halos would merge and hide its gaps.
    if shape.is_none() {
        frame.halo(pos, 28.0, Colour::DANGER.faded(0.7));
    }
    draw_body(frame, shape, pos, shot.vel, RIM_WIDTH, Colour::GROUND);
    draw_body(frame, shape, pos, shot.vel, 0.0, Colour::DANGER);
    let (code, size) = match shape {
        None => (b'o', 16.0),
        Some(ShotShape::Stamp) => (b'X', 17.0),
        Some(ShotShape::Tear) => (b'*', 17.0),
        Some(ShotShape::Shell) => (b'!', 20.0),
        Some(ShotShape::Egg) => (b'Y', 15.0),
        Some(ShotShape::Fang) => (b'^', 22.0),
        Some(ShotShape::Card) => (glyph_code(Suit::Spades.sign()), 22.0),
    };
    let up = if shape.is_some() { shot.vel.unit() } else { Vec2::UP };
    frame.turned_glyph(
        code,
        pos + up * f32::from(shape.is_none()) * 1.5,
        up,
        Ink::glowing(Colour::WHITE, size),
    );
}

/// A copy of one of the player's weapons fires that weapon's own glyph, with a trail.
fn draw_borrowed_shot(frame: &mut Frame, weapon: WeaponId, pos: Vec2, vel: Vec2) {
    let ahead = vel.unit();
    frame.halo(pos, 30.0, Colour::DANGER.faded(0.7));
    for (behind, opacity) in [(34.0, 0.4), (19.0, 0.75)] {
        let ink = Ink::hostile(Colour::DANGER.faded(opacity), 26.0 * opacity + 6.0);
        frame.turned_glyph(weapon.muzzle, pos - ahead * behind, ahead, ink);
    }
    frame.disc(pos, 10.0 + RIM_WIDTH, Colour::GROUND);
    frame.disc(pos, 10.0, Colour::DANGER);
    frame.turned_glyph(weapon.muzzle, pos, ahead, Ink::glowing(Colour::WHITE, 22.0));
}

/// Draws the shot's outline filled with one colour, and grown by `margin` all round.
fn draw_body(frame: &mut Frame, shape: Option<ShotShape>, pos: Vec2, vel: Vec2, margin: f32, colour: Colour) {
    let ahead = vel.unit();
    // A stroke's ends are measured to the side of the shot, and ahead of it.
    let mut stroke = |from: (f32, f32), to: (f32, f32), radius: f32| {
        let [from, to] = [from, to].map(|(aside, along)| pos + ahead.perpendicular() * aside + ahead * along);
        frame.capsule(from, to, radius + margin, 2.0 * (radius + margin), colour);
    };
    match shape {
        None => stroke((0.0, -0.03 * vel.length()), (0.0, 0.0), 7.5),
        Some(ShotShape::Stamp) => frame.tile(pos, ahead, vec2(8.0 + margin, 8.0 + margin), colour),
        Some(ShotShape::Card) => frame.tile(pos, ahead, vec2(7.5 + margin, 10.5 + margin), colour),
        Some(ShotShape::Tear) => {
            stroke((0.0, 0.0), (0.0, 0.0), 8.0);
            stroke((-4.5, -3.0), (0.0, -17.0), 2.5);
            stroke((4.5, -3.0), (0.0, -17.0), 2.5);
            stroke((0.0, -3.0), (0.0, -10.0), 3.0);
        }
        Some(ShotShape::Shell) => {
            stroke((0.0, -8.0), (0.0, 6.0), 6.8);
            stroke((-8.0, -14.0), (8.0, -14.0), 2.2);
        }
        Some(ShotShape::Egg) => {
            for egg in [(0.0, 6.5), (-5.0, -4.0), (5.0, -4.0)] {
                stroke(egg, egg, 5.4);
            }
        }
        Some(ShotShape::Fang) => {
            stroke((-7.5, -7.0), (0.0, 6.0), 4.0);
            stroke((7.5, -7.0), (0.0, 6.0), 4.0);
        }
    }
}
