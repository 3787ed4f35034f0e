//! Friendly shots.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, Pose, large_shots, sway};
use crate::base::Vec2;
use crate::content::{ARENA, Look, Motion, Tint};
use crate::sim::Shot;

/// A shot of this radius is drawn at its sprite's own size.
const USUAL_RADIUS: f32 = 8.0;

/// Returns the sprite's scale and its opacity, which falls toward the end of the shot's reach.
#[inline(always)]
fn scale_and_opacity(radius: f32, reach_left: f32) -> (f32, f32) {
    (0.55 + radius * (0.45 / USUAL_RADIUS), (reach_left * 0.02).clamp(0.3, 1.0))
}

/// Shots with `Look::Dart` are by far the most numerous, so `draw_shot_of_another_look` keeps the other looks out of
/// this loop.
#[inline(never)]
pub fn draw_shots(frame: &mut Frame, moment: Moment) {
    let shots = moment.world.shots().columns();
    let seconds = moment.seconds();
    for index in 0..shots.len() {
        let Look::Dart(sprite, trail) = &shots.kind[index].look else {
            draw_shot_of_another_look(frame, moment, index);
            continue;
        };
        let pos = moment.between(shots.prev[index], shots.pos[index]);
        let up = shots.direction[index];
        let (scale, opacity) =
            scale_and_opacity(shots.radius[index], shots.reach[index] - shots.flown[index]);
        let pose = Pose { up, ..Pose::of(sprite, seconds * 10.0).sized(sprite.size * scale).faded(opacity) };
        // The trail is fading copies of the sprite, 13 units apart, which reach back no further than the shot has
        // flown.
        for copy in (1..trail + 1).take_while(|&copy| f32::from(copy) * 13.0 < shots.flown[index]) {
            frame.sprite(sprite, pos - up * (f32::from(copy) * 13.0), pose.faded(0.45 / f32::from(copy)));
        }
        frame.sprite(sprite, pos, pose);
    }
}

#[inline(never)]
fn draw_shot_of_another_look(frame: &mut Frame, moment: Moment, index: usize) {
    let shots = moment.world.shots();
    let seconds = moment.seconds();
    let pos = moment.between(shots.prev[index], shots.pos[index]);
    let up = shots.direction[index];
    let (scale, opacity) = scale_and_opacity(shots.radius[index], shots.reach[index] - shots.flown[index]);
    let row = || shots.row(index);
    match &shots.kind[index].look {
        Look::Streak(glyphs, tint) => {
            let ink = Ink::glowing(*tint, 18.0 * scale).faded(opacity);
            draw_streak(frame, glyphs, pos, up, shots.flown[index], ink)
        }
        Look::Lance(sprite) => {
            // A lance grows as it leaves the ship.
            let size = sprite.size * scale * (0.45 + shots.flown[index] / 260.0).min(1.0);
            let middle = pos - up * (sprite.frames[0].len() as f32 * 0.33 * size);
            frame.sprite(sprite, middle, Pose { up, ..Pose::of(sprite, 0.0).sized(size).faded(opacity) });
        }
        Look::Disk => {
            let ink = Ink::glowing(Tint::White, 20.0 * scale).faded(opacity);
            draw_streak(frame, "*|!:.", pos, up, shots.flown[index], ink);
            draw_whirl(frame, "-", pos, ink, seconds * 16.0);
        }
        Look::Vortex => {
            let ink =
                Ink::glowing(Colour::of(Tint::Steel).mix(Colour::COLD, 0.6), 17.0 * scale).faded(opacity);
            draw_streak(frame, "*|!:.", pos, up, shots.flown[index], ink);
            draw_whirl(frame, "=-", pos, ink, seconds * 11.0);
        }
        Look::Spinner(sprite) => {
            let pose = Pose::of(sprite, 0.0).sized(sprite.size * scale).faded(opacity);
            frame.sprite(sprite, pos, Pose { up: Vec2::heading(seconds * 13.0), ..pose });
        }
        Look::Void => {
            let ink = Ink::glowing(Colour::of(Tint::Control).mix(Colour::WHITE, 0.3), 20.0);
            let radius = shots.radius[index] + 3.0;
            frame.halo(pos, radius * 1.5 + 20.0, Colour::of(Tint::Control).faded(0.9));
            frame.disc(pos, radius, Colour::GROUND);
            frame.ring("S", pos, radius + 7.0, 14.0, seconds * 120.0 / radius, ink);
        }
        Look::Comet(sprite) | Look::Rocket(sprite) => {
            let lobbed = shots.kind[index].motion == Motion::Lob;
            let share = shots.flown[index] / shots.reach[index];
            // A lobbed shot is drawn largest halfway through its flight, so that it seems to rise and fall.
            let height = if lobbed { 1.0 + 1.4 * share * (1.0 - share) } else { 1.0 };
            frame.halo(pos, 24.0 * scale * height, Colour::of(sprite.tint).faded(0.25));
            let pose = Pose::of(sprite, seconds * 8.0).sized(sprite.size * scale * height);
            frame.sprite(sprite, pos, Pose { up, ..pose });
        }
        Look::Wave(rows) => draw_wave(frame, &row(), pos, rows, opacity, seconds),
        Look::Flames => large_shots::draw_flames(frame, &row(), pos, seconds),
        Look::Snowflake => large_shots::draw_snowflake(frame, pos, shots.radius[index], opacity, seconds),
        Look::Thunder => large_shots::draw_thunder(frame, &row(), pos, opacity),
        Look::Dragon => large_shots::draw_dragon(frame, &row(), pos, opacity),
        Look::Meteor => large_shots::draw_meteor(frame, &row(), pos),
        Look::Galaxy => large_shots::draw_galaxy(frame, &row(), pos, opacity, seconds),
        Look::Crack => draw_crack(frame, &row(), pos),
        Look::Spike => frame.glyph(b'.', pos, Ink::glowing(Tint::Nature, 26.0)),
        Look::Dart(..) | Look::Fireball | Look::Inferno | Look::Ring(_) => {}
    }
}

/// Draws the glyphs in single file. The first is nearly white, and those behind it fade.
fn draw_streak(frame: &mut Frame, glyphs: &str, head: Vec2, up: Vec2, flown: f32, ink: Ink) {
    let step = ink.size * 0.74;
    let white = Colour::WHITE.with_alpha(ink.colour.alpha());
    frame.turned_glyph(glyphs.as_bytes()[0], head, up, Ink { colour: ink.colour.mix(white, 0.75), ..ink });
    for (place, code) in glyphs.bytes().enumerate().take((flown / step) as usize).skip(1) {
        let left = 1.0 - place as f32 / glyphs.len() as f32;
        let tail = Ink { colour: ink.colour.mix(white, left * 2.0 - 1.3), glow: 0.7, ..ink };
        frame.turned_glyph(code, head - up * (place as f32 * step), up, tail.faded(left * 1.2));
    }
}

/// Draws two blades that whirl round a point. They leave the circle open, as a closed one looks like a hostile shot.
fn draw_whirl(frame: &mut Frame, glyphs: &str, pos: Vec2, ink: Ink, turn: f32) {
    const LENGTH: usize = 4;
    let mut outward = Vec2::heading(turn);
    let step = Vec2::heading(-TAU / 14.0);
    for place in 0..LENGTH {
        let behind = place as f32 / LENGTH as f32;
        let code = glyphs.as_bytes()[place * glyphs.len() / LENGTH];
        for side in [outward, -outward] {
            frame.turned_glyph(
                code,
                pos + side * (ink.size * (0.6 + 0.5 * behind)),
                side,
                ink.faded(1.2 - behind),
            );
        }
        outward = outward.turned_by(step);
    }
}

fn draw_wave(frame: &mut Frame, shot: &Shot, pos: Vec2, rows: &[&str], opacity: f32, seconds: f32) {
    let up = shot.direction;
    let right = shot.direction.perpendicular();
    let half = shot.radius.min(ARENA.w * 0.62);
    let foam = Colour::COLD.mix(Colour::WHITE, rows.len() as f32 * 0.1 - 0.2);
    for (row, glyphs) in rows.iter().enumerate() {
        let depth = row as f32 / rows.len() as f32;
        let ink = Ink::glowing(foam.mix(Tint::Water.into(), depth * 2.5), 22.0)
            .faded(opacity * (1.0 - depth * 0.8));
        let columns = (half * (1.0 - depth * 0.2) / 12.5) as i32;
        for column in -columns..=columns {
            let aside = column as f32 * 12.5;
            let behind = Shot::sag(shot.radius, aside)
                + row as f32 * 14.0
                + sway(aside / 105.0 + seconds * 1.4) * (1.5 + rows.len() as f32);
            let at = pos + right * aside - up * behind;
            if ARENA.grown(8.0).contains(at) {
                let code = glyphs.as_bytes()[column.rem_euclid(glyphs.len() as i32) as usize];
                frame.turned_glyph(code, at, up, ink);
            }
        }
    }
}

/// Draws only the tip. The fissure behind it is an effect, which outlasts the shot.
fn draw_crack(frame: &mut Frame, shot: &Shot, tip: Vec2) {
    let ink = Ink::glowing(Tint::Nature, 12.0 + shot.radius * 0.4);
    frame.turned_glyph(b'*', tip, shot.direction, Ink { colour: Colour::hex(0xe0ffc0), ..ink });
}
