//! The largest shots, which are drawn by code rather than from a sprite. Each fills its shot's radius.

use std::f32::consts::TAU;

use super::frame::for_each_glyph;
use super::{Colour, Frame, Ink, scatter};
use crate::base::{Vec2, lerp, vec2};
use crate::content::Tint;
use crate::sim::{Shot, TICK};

const EMBER: Colour = Colour::hex(0xff9408);

fn flame(heat: f32, size: f32) -> Ink {
    Ink {
        glow: 0.6,
        ..Ink::plain(EMBER.mix(Colour::FIRE, heat * 2.0).mix(Colour::WHITE_HOT, heat * 2.0 - 1.0), size)
    }
}

pub fn draw_flames(frame: &mut Frame, shot: &Shot, pos: Vec2, seconds: f32) {
    let left = 1.0 - shot.flown / shot.reach;
    let tongues = (shot.radius * 0.25) as u32;
    let mut outward = Vec2::heading(shot.direction.x * 40.0);
    // Turning by the golden angle spreads the tongues of flame evenly.
    let golden_turn = Vec2::heading(2.4);
    frame.halo(pos, shot.radius * 1.2, Colour::FIRE.faded(0.25 * left));
    for tongue in 0..tongues {
        outward = outward.turned_by(golden_turn);
        let depth = (tongue as f32 + 0.5) / tongues as f32;
        let rise = (seconds * 2.2 + scatter(tongue + 3)).fract();
        let at = pos + outward * (shot.radius * 0.85 * depth.sqrt()) + Vec2::UP * (rise * 12.0);
        let ink = flame(left * (1.1 - 0.5 * depth), 26.0 - 9.0 * rise).faded(left * 3.0);
        frame.glyph(b"^)(^"[tongue as usize % 4], at, ink);
    }
}

pub fn draw_snowflake(frame: &mut Frame, pos: Vec2, radius: f32, opacity: f32, seconds: f32) {
    const STEP: f32 = 12.5;
    let ink = Ink { glow: 0.7, ..Ink::plain(Colour::COLD, 19.0) }.faded(opacity);
    let pale = Ink { colour: Colour::WHITE.faded(opacity), ..ink };
    let steps = (radius / STEP).round() as u8;
    let sixth = Vec2::heading(TAU / 6.0);
    let mut outward = Vec2::heading(seconds * 90.0 / radius);
    frame.halo(pos, radius * 1.1, Colour::COLD.faded(0.25 * opacity));
    frame.glyph(b'O', pos, pale);
    for _ in 0..6 {
        for step in 1..=steps {
            let at = pos + outward * (f32::from(step) * STEP);
            let (code, step_ink) = if step == steps { (b'Y', ink) } else { (b'|', pale) };
            frame.turned_glyph(code, at, outward, step_ink);
            let twigs = if step % 2 == 1 && step > 1 { (steps - step).min(step / 2 + 1) / 2 + 1 } else { 0 };
            for way in [outward.turned_by(sixth), outward.turned_by(Vec2 { x: -sixth.x, ..sixth })] {
                for twig in 1..=twigs {
                    frame.turned_glyph(b'|', at + way * (f32::from(twig) * STEP * 0.8), way, ink);
                }
            }
        }
        outward = outward.turned_by(sixth);
    }
}

pub fn draw_thunder(frame: &mut Frame, shot: &Shot, head: Vec2, opacity: f32) {
    const STEP: f32 = 17.0;
    const LONGEST: f32 = 520.0;
    let back = -shot.direction;
    let length = shot.flown.min(LONGEST);
    let seed = (shot.direction.x.abs() * 9973.0) as u32;
    let foot = head + back * shot.flown;
    frame.oval_halo(
        head + back * (length * 0.4),
        back,
        vec2(34.0, length * 0.6),
        Colour::GREEN.faded(0.3 * opacity),
    );
    // The bolt's kinks are counted from where it was fired, so that they stand still as it grows.
    let kink = |step: u32| {
        let corner = |corner: u32| scatter(seed + corner) * 2.0 - 1.0;
        let aside = lerp(corner(step / 3), corner(step / 3 + 1), (step % 3) as f32 / 3.0);
        foot - back * (step as f32 * STEP) + back.perpendicular() * (aside * shot.radius)
    };
    for step in ((shot.flown - length) / STEP) as u32..(shot.flown / STEP) as u32 {
        let from = kink(step);
        let to = kink(step + 1);
        let heat = 1.0 - (shot.flown - step as f32 * STEP) / LONGEST;
        let ink = Ink::glowing(Colour::GREEN.mix(Colour::WHITE, heat * 1.6 - 0.3), 22.0 + 10.0 * heat)
            .faded(opacity * heat * 2.5);
        frame.turned_glyph(if heat > 0.6 { b'H' } else { b'|' }, from.lerp(to, 0.5), from.toward(to), ink);
        if step % 6 == 3 {
            let way = from.toward(to).rotated(if step % 12 == 3 { 0.8 } else { -0.8 });
            for twig in 1..3_u8 {
                let at = from + way * (f32::from(twig) * 15.0);
                frame.turned_glyph(b'|', at, way, Ink { size: 19.0, ..ink });
            }
        }
    }
}

/// The dragon's body lies along the path that its head has flown. It has no face, as only enemies look alive.
pub fn draw_dragon(frame: &mut Frame, shot: &Shot, head: Vec2, opacity: f32) {
    const LENGTH_TICKS: u16 = 60;
    /// These are the rows of the body, from the thinnest to one with fins.
    const SCALES: [&[u8]; 4] = [b"V", b"(#)", b"(#8#)", b"<(#8#)>"];
    const HEAD: &[&str] = &["A", r"/#\", "(###)", r"/(###)\", r"// # \\"];
    let mut at = head;
    let mut way = shot.direction;
    let size = shot.radius * 0.46;
    frame.halo(head, shot.radius * 2.0, Colour::FIRE.faded(0.6 * opacity));
    for back in 1..shot.age_ticks.min(LENGTH_TICKS) {
        at = at - way * (shot.speed * TICK);
        way = way.rotated(-Shot::winding_turn(shot.age_ticks - back));
        if back >= 5 && back % 2 == 0 {
            let left = 1.0 - f32::from(back) / f32::from(LENGTH_TICKS);
            let is_thicker = back % 8 == 0 && left > 0.4;
            let scales = SCALES[(left * 3.0) as usize + usize::from(is_thicker)];
            for (place, &code) in scales.iter().enumerate() {
                let aside = place as f32 - (scales.len() - 1) as f32 / 2.0;
                let ink = flame(0.35 + 0.6 * left - 0.16 * aside.abs(), size).faded(opacity);
                frame.turned_glyph(code, at + way.perpendicular() * (aside * size * 0.52), way, ink);
            }
        }
    }
    for_each_glyph(HEAD, |code, offset| {
        let ink = flame(if code == b'#' { 1.0 } else { 0.7 }, size * 1.1);
        let at =
            head + (shot.direction.perpendicular() * offset.x - shot.direction * offset.y) * (size * 1.1);
        frame.turned_glyph(code, at, shot.direction, ink.faded(opacity));
    });
}

pub fn draw_meteor(frame: &mut Frame, shot: &Shot, pos: Vec2) {
    let back = -shot.direction;
    let opacity = shot.flown / 60.0;
    frame.oval_halo(
        pos + back * 50.0,
        back,
        vec2(shot.radius * 2.2, 130.0),
        Colour::FIRE.faded(0.6 * opacity),
    );
    for lane in -2..=2_i8 {
        let rows = 13 - 4 * lane.unsigned_abs();
        for row in 1..rows {
            let left = 1.0 - f32::from(row) / f32::from(rows);
            let code = b"#H|!:"[usize::from(row * 5 / rows)];
            let at = pos
                + back * (f32::from(row) * 15.0)
                + back.perpendicular() * (f32::from(lane) * shot.radius * 0.45);
            frame.turned_glyph(code, at, back, flame(left, 21.0).faded(opacity * left * 2.0));
        }
    }
    let size = shot.radius * 0.85;
    for_each_glyph(&["/@\\", "@@@@@", "\\@/"], |code, offset| {
        frame.glyph(code, pos + offset * size, flame(1.0, size).faded(opacity))
    });
}

pub fn draw_galaxy(frame: &mut Frame, shot: &Shot, pos: Vec2, opacity: f32, seconds: f32) {
    const ARMS: u8 = 4;
    const STARS: u8 = 30;
    let radius = shot.radius * (0.3 + shot.flown / 90.0).min(1.0);
    let violet = Colour::of(Tint::Control);
    frame.halo(pos, radius * 1.25, violet.faded(0.7 * opacity));
    for arm in 0..ARMS {
        for star in 0..STARS {
            let out = f32::from(star) / f32::from(STARS);
            let outward = Vec2::heading(f32::from(arm) / f32::from(ARMS) * TAU + out * 4.2 + seconds * 2.4);
            let colour = Colour::WHITE.mix(violet, out * 1.8).mix(Colour::SKY, out - 0.5);
            let ink = Ink { glow: 0.6, ..Ink::plain(colour, 21.0 - 5.0 * out) };
            let code = b"@#%=*:"[(out * 6.0) as usize];
            let at = pos + outward * (radius * (0.3 + 0.75 * out));
            frame.turned_glyph(code, at, outward, ink.faded(opacity));
        }
    }
    frame.disc(pos, radius * 0.27, Colour::hex(0).faded(opacity));
    frame.capsule(pos, pos, radius * 0.27, 3.0, Colour::WHITE.faded(opacity));
}
