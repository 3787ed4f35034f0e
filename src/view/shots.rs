//! Friendly shots and beams.

use super::{Colour, Frame, Ink, Moment, Pose, scatter};
use crate::base::{Vec2, lerp, sin, vec2};
use crate::content::{ARENA, Look, Motion, Tint};
use crate::sim::{Player, Shot};

/// A shot of this radius is drawn at its sprite's own size.
const USUAL_RADIUS: f32 = 8.0;

#[inline(never)]
pub fn draw_shots(frame: &mut Frame, moment: Moment) {
    let (shots, seconds) = (moment.world.shots().columns(), moment.seconds());
    for index in 0..shots.len() {
        let (pos, up) = (moment.between(shots.prev[index], shots.pos[index]), shots.direction[index]);
        let scale = 0.55 + shots.radius[index] * (0.45 / USUAL_RADIUS);
        let opacity = ((shots.reach[index] - shots.flown[index]) * 0.02).clamp(0.3, 1.0);
        match &shots.kind[index].look {
            Look::Dart(sprite, trail) => {
                let pose =
                    Pose { up, ..Pose::of(sprite, seconds * 10.0).sized(sprite.size * scale).faded(opacity) };
                for copy in (1..trail + 1).take_while(|&copy| f32::from(copy) * 13.0 < shots.flown[index]) {
                    frame.sprite(
                        sprite,
                        pos - up * (f32::from(copy) * 13.0),
                        pose.faded(0.45 / f32::from(copy)),
                    );
                }
                frame.sprite(sprite, pos, pose);
            }
            Look::Spinner(sprite) => {
                let pose = Pose::of(sprite, 0.0).sized(sprite.size * scale).faded(opacity);
                frame.sprite(sprite, pos, Pose { up: Vec2::heading(seconds * 16.0), ..pose });
            }
            Look::Comet(sprite, tint) => {
                let lobbed = shots.kind[index].motion == Motion::Lob;
                let share = shots.flown[index] / shots.reach[index];
                let height = if lobbed { 1.0 + 1.4 * share * (1.0 - share) } else { 1.0 };
                frame.halo(pos, 24.0 * scale * height, Colour::of(*tint).faded(0.35));
                frame.sprite(
                    sprite,
                    pos,
                    Pose { up, ..Pose::of(sprite, seconds * 8.0).sized(sprite.size * scale * height) },
                );
            }
            Look::Wave(rows) => {
                draw_wave(frame, &moment.world.shots().row(index), pos, rows, opacity, seconds)
            }
            Look::Crack => draw_crack(frame, &moment.world.shots().row(index), pos),
            Look::Spike => frame.glyph(b'.', pos, Ink::glowing(Tint::Nature, 26.0)),
            Look::Fireball | Look::Inferno | Look::Ring(_) => {}
        }
    }
}

fn draw_wave(frame: &mut Frame, shot: &Shot, pos: Vec2, rows: &[&str], opacity: f32, seconds: f32) {
    let (up, right) = (shot.direction, shot.direction.across());
    let half = shot.radius.min(ARENA.w * 0.62);
    frame.oval_halo(
        pos - up * 20.0,
        up,
        vec2(half * 1.4, 30.0 + rows.len() as f32 * 14.0),
        Colour::of(Tint::Water).faded(0.3 * opacity),
    );
    for (row, glyphs) in rows.iter().enumerate() {
        let depth = row as f32 / rows.len() as f32;
        let ink = Ink::glowing(Colour::COLD.mix(Tint::Water.into(), depth * 2.0), 22.0)
            .faded(opacity * (1.0 - depth * 0.8));
        let columns = (half * (1.0 - depth * 0.2) / 12.5) as i32;
        for column in -columns..=columns {
            let aside = column as f32 * 12.5;
            let behind =
                Shot::sag(shot.radius, aside) + row as f32 * 14.0 + sin(aside * 0.06 + seconds * 9.0) * 3.5;
            let at = pos + right * aside - up * behind;
            if ARENA.grown(8.0).contains(at) {
                frame.turned_glyph(
                    glyphs.as_bytes()[column.unsigned_abs() as usize % glyphs.len()],
                    at,
                    up,
                    ink,
                );
            }
        }
    }
}

/// Only its tip: the fissure behind it is an effect, which outlasts the shot.
fn draw_crack(frame: &mut Frame, shot: &Shot, tip: Vec2) {
    let ink = Ink::glowing(Tint::Nature, 12.0 + shot.radius * 0.4);
    frame.halo(tip, shot.radius * 1.6, ink.colour.faded(0.3));
    frame.turned_glyph(b'Y', tip, shot.direction, Ink { colour: Colour::hex(0xe0ffc0), ..ink });
}

pub fn draw_beams(frame: &mut Frame, moment: Moment, player: &Player) {
    for held in player.build().weapons.iter().filter(|held| held.beam_width > 0.0) {
        for up in [Some(player.beam_direction()), held.twin_direction].into_iter().flatten() {
            let from = moment.ship_of(player) + up * 22.0;
            draw_beam(
                frame,
                from,
                up,
                player.reach_of(held, held.attack()),
                held.beam_width,
                held.heat.min(1.0),
                moment.seconds(),
            );
        }
    }
}

fn draw_beam(frame: &mut Frame, from: Vec2, up: Vec2, reach: f32, half_width: f32, heat: f32, seconds: f32) {
    let colour = Colour::hex(0xff5420).mix(Colour::hex(0xffb444), heat);
    let reach = if up.y < -0.9 { reach.min(from.y + 20.0) } else { reach };
    let middle = from + up * (reach / 2.0);
    frame.oval_halo(
        middle,
        up,
        vec2(half_width.min(300.0) * 1.6 + 20.0, reach * 0.72),
        colour.faded(lerp(0.22, 0.4, heat)),
    );
    // A very wide beam is drawn more thinly, so that what is inside it can still be seen.
    let gap = 9.0 + (half_width * 0.06).min(15.0);
    let lanes = (half_width / gap) as i32;
    for lane in -lanes..=lanes {
        let (aside, rim) = (lane as f32 * gap, lane.abs() as f32 / (lanes as f32 + 0.5));
        let core = aside.abs() < 12.0;
        let ink =
            Ink::glowing(colour.mix(Colour::WHITE, if lane == 0 { 0.3 + heat * 0.6 } else { 0.0 }), 22.0);
        let (step, ink) = if core { (19.0, ink) } else { (19.0 + gap, ink.faded(0.75 - rim * 0.4)) };
        let flow = (seconds * 700.0 + scatter(lane.unsigned_abs() + 9) * 90.0) % step;
        for row in 0..(reach / step) as u32 {
            let at = from
                + up * (row as f32 * step + flow + (aside.abs() * 0.3).min(30.0) - 8.0)
                + up.across() * aside;
            if ARENA.grown(6.0).contains(at) {
                frame.turned_glyph(
                    if lane == 0 && heat >= 1.0 {
                        b'#'
                    } else if lane % 2 == 0 {
                        b'|'
                    } else {
                        b'!'
                    },
                    at,
                    up,
                    ink,
                );
            }
        }
    }
}
