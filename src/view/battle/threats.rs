//! Everything magenta: hostile shots, warnings, and ground that hurts.

use super::{Colour, Frame, Ink, Moment, hazards};
use crate::base::Vec2;
use crate::content::{ARENA, Harm};
use crate::sim::{HostileShot, Mark};

pub fn draw_hostile_shots(frame: &mut Frame, moment: Moment) {
    for shot in moment.world.field().hostile_shots().rows() {
        draw_hostile_shot(frame, moment, shot);
    }
}

pub fn draw_hostile_shot(frame: &mut Frame, moment: Moment, shot: HostileShot) {
    let pos = moment.between(shot.prev, shot.pos);
    if shot.arming_ticks > 0 {
        return frame.glyph(b'O', pos, Ink::glowing(Colour::DANGER, 20.0));
    }
    // A black rim and a white heart stand out against any ground, and in grey too.
    frame.halo(pos, 28.0, Colour::DANGER.faded(0.7));
    frame.capsule(pos - shot.vel * 0.03, pos, 11.5, 30.0, Colour::GROUND);
    frame.capsule(pos - shot.vel * 0.03, pos, 7.5, 20.0, Colour::DANGER);
    frame.glyph(b'o', pos + Vec2::UP * 1.5, Ink::glowing(Colour::WHITE, 16.0));
}

/// Draws the marks that have struck and go on hurting. Each fades out at its end.
pub fn draw_harmful_ground(frame: &mut Frame, moment: Moment) {
    for mark in moment.world.field().marks().rows().filter(|mark| mark.is_live()) {
        let left = f32::from(mark.warning_ticks + mark.lasts_ticks - mark.age_ticks);
        let first = frame.quads().len();
        hazards::draw_pool(frame, mark.harm, mark.from, mark.radius, moment.seconds());
        frame.dim_since(first, left / 20.0, 1.0);
    }
}

pub fn draw_warnings(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for mark in moment.world.field().marks().rows().filter(|mark| !mark.is_live()) {
        let share = (f32::from(mark.age_ticks) + moment.blend) / f32::from(mark.warning_ticks);
        if mark.from == mark.to {
            draw_circle(frame, &mark, share, seconds)
        } else {
            draw_lane(frame, &mark, share, seconds)
        }
    }
}

/// The circle fills from the middle, and strikes when it is full.
fn draw_circle(frame: &mut Frame, mark: &Mark, share: f32, seconds: f32) {
    let ink = Ink { glow: 0.5, ..Ink::plain(Colour::DANGER, 16.0) }.rimmed();
    let fill = Colour::DANGER.faded(if mark.radius > 150.0 { 0.07 } else { 0.16 });
    frame.disc(mark.from, mark.radius * share, fill);
    let spacing = 12.0 + mark.radius * 0.06;
    frame.ring("x", mark.from, mark.radius, spacing, seconds * 0.6, ink.faded(0.8 + share * 0.2));
    let sign = match mark.harm {
        Harm::Scramble => b'?',
        Harm::Web => b'#',
        Harm::Poison => b'%',
        _ => b'!',
    };
    frame.glyph(sign, mark.from, Ink { size: 22.0 + 10.0 * share, ..ink });
}

fn draw_lane(frame: &mut Frame, mark: &Mark, share: f32, seconds: f32) {
    let along = mark.from.toward(mark.to);
    let ink = Ink::glowing(Colour::DANGER, 17.0).rimmed().faded(0.85 + 0.15 * share);
    let steps = (mark.from.distance(mark.to) / 30.0) as u32;
    let mut end = mark.from;
    for at in (0..steps).map(|step| mark.from + along * ((step as f32 + (seconds * 4.0).fract()) * 30.0)) {
        if !ARENA.grown(4.0).contains(at) {
            break;
        }
        end = at;
        if mark.harm == Harm::Sightline {
            frame.turned_glyph(b'^', at, along, Ink { size: 28.0, ..ink });
        } else {
            frame.glyph(b'x', at + along.across() * mark.radius, ink);
            frame.glyph(b'x', at - along.across() * mark.radius, ink);
        }
    }
    let width = mark.radius * if mark.harm == Harm::Sightline { 1.0 } else { share };
    frame.capsule(mark.from, end, width, width * 2.0, Colour::DANGER.faded(0.1 + 0.12 * share));
}
