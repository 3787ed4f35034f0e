//! Everything magenta: hostile shots, warnings, and ground that hurts.

use super::{Colour, Frame, Ink, Moment, Pen, pulse, scatter};
use crate::base::Vec2;
use crate::content::{ARENA, Harm, Tint};
use crate::sim::{HostileShot, Mark};

pub fn draw_hostile_shots(frame: &mut Frame, moment: Moment) {
    moment.world.field().hostile_shots().rows().for_each(|shot| draw_hostile_shot(frame, moment, shot));
}

pub fn draw_hostile_shot(frame: &mut Frame, moment: Moment, shot: HostileShot) {
    let pos = moment.between(shot.prev, shot.pos);
    if shot.arming_ticks > 0 {
        return frame.glyph(b'O', pos, Ink::glowing(Colour::DANGER, 20.0));
    }
    // A black rim and a white heart stand out against any ground, and in grey too.
    frame.halo(pos, 34.0, Colour::DANGER.faded(0.8));
    frame.capsule(pos - shot.vel * 0.03, pos, 11.5, 30.0, Colour::GROUND);
    frame.capsule(pos - shot.vel * 0.03, pos, 7.5, 20.0, Colour::DANGER);
    frame.glyph(b'o', pos + Vec2::UP * 1.5, Ink::glowing(Colour::WHITE, 16.0));
}

/// Webs, poison or lava, inside a magenta rim.
pub fn draw_pool(frame: &mut Frame, harm: Harm, pos: Vec2, radius: f32, seconds: f32, opacity: f32) {
    let (name, glyphs, colour): (_, &[u8], _) = match harm {
        Harm::Web => ("WEB", b"#+x", Tint::Slate.into()),
        Harm::Poison => ("POISON", b"%o:", Colour::hex(0xb8b040)),
        _ => ("LAVA", b"^~=", Colour::hex(0xff6428)),
    };
    frame.halo(pos, radius * 1.5, colour.faded(0.26 * opacity));
    for mote in 3..(radius * radius / 90.0) as u32 {
        let at = pos + Vec2::heading(mote as f32 * 2.4) * (((mote as f32 + 0.5) * 90.0).sqrt() * 0.92);
        let shimmer = 0.3 + 0.45 * pulse(seconds + scatter(mote + 3) * 9.0, 0.7);
        if (at.y - pos.y).abs() > 12.0 || (at.x - pos.x).abs() > 38.0 {
            frame.glyph(glyphs[mote as usize % 3], at, Ink::glowing(colour, 16.0).faded(opacity * shimmer));
        }
    }
    frame.capsule(pos, pos, radius, 1.5, Colour::DANGER.faded(0.6 * opacity));
    frame.text(name, pos, Pen::new(Colour::DANGER.faded(0.9 * opacity), 18.0).centred());
}

pub fn draw_ground(frame: &mut Frame, moment: Moment) {
    for mark in moment.world.field().marks().rows().filter(|mark| mark.is_live()) {
        let left = f32::from(mark.warning_ticks + mark.lasts_ticks - mark.age_ticks);
        draw_pool(frame, mark.harm, mark.from, mark.radius, moment.seconds(), (left / 20.0).min(1.0));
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

/// It fills from the middle, and strikes when full.
fn draw_circle(frame: &mut Frame, mark: &Mark, share: f32, seconds: f32) {
    let ink = Ink::glowing(Colour::DANGER, 16.0);
    frame.disc(
        mark.from,
        mark.radius * share,
        Colour::DANGER.faded(if mark.radius > 150.0 { 0.07 } else { 0.16 }),
    );
    frame.ring("x.", mark.from, mark.radius, 15.0, seconds * 0.6, ink.faded(0.6 + share * 0.4));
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
    let ink = Ink::glowing(Colour::DANGER, 17.0).faded(0.45 + 0.55 * share);
    let steps = (mark.from.distance(mark.to) / 30.0) as u32;
    let mut end = mark.from;
    for at in (0..steps).map(|step| mark.from + along * ((step as f32 + (seconds * 4.0).fract()) * 30.0)) {
        if !ARENA.grown(4.0).contains(at) {
            break;
        }
        end = at;
        if mark.harm == Harm::Sightline {
            frame.turned_glyph(b'^', at, along, Ink { size: 22.0, ..ink });
        } else {
            frame.glyph(b'x', at + along.across() * mark.radius, ink);
            frame.glyph(b'x', at - along.across() * mark.radius, ink);
        }
    }
    let width = mark.radius * if mark.harm == Harm::Sightline { 1.0 } else { share };
    frame.capsule(mark.from, end, width, width * 2.0, Colour::DANGER.faded(0.06 + 0.1 * share));
}
