//! Friendly beams.

use super::{Colour, Frame, Ink, Moment, scatter};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Aim, Tint};
use crate::sim::{Player, mirrored};

fn colour_at(heat: f32) -> Colour {
    Colour::FIRE.mix(Colour::GOLD, heat)
}

/// A fused beam splits like a prism, and each ray takes the next of these tints.
const SPECTRUM: [Tint; 6] = [Tint::Fire, Tint::Gold, Tint::Nature, Tint::Cold, Tint::Sky, Tint::Control];

pub fn draw_beams(frame: &mut Frame, moment: Moment, player: &Player) {
    for held in player.build().weapons.iter().filter(|held| held.beam_width > 0.0) {
        let heat = held.heat.min(1.0);
        let reach = player.reach_of(held, held.attack());
        for (direction, tint) in player.beam_directions(held).zip(SPECTRUM.into_iter().cycle()) {
            let from = moment.ship_of(player) + direction * 22.0;
            let colour = if held.fusion.is_some() { tint.into() } else { colour_at(heat) };
            let is_a_blade = held.attack().aim == Aim::Wake;
            let ray = Ray { from, direction, reach, half_width: held.beam_width, heat, colour, is_a_blade };
            draw_beam(frame, ray, moment.seconds());
            if player.mirror_share().is_some() {
                draw_beam(
                    frame,
                    Ray { from: mirrored(from), direction: direction.flipped(), ..ray },
                    moment.seconds(),
                );
            }
            if held.evolved && held.bearing.is_none() {
                draw_sun(frame, from + direction * 60.0, heat, moment.seconds());
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Ray {
    from: Vec2,
    direction: Vec2,
    reach: f32,
    half_width: f32,
    /// How far the beam has heated up, from zero to one.
    heat: f32,
    colour: Colour,
    /// A blade tapers to a point.
    is_a_blade: bool,
}

fn draw_beam(frame: &mut Frame, ray: Ray, seconds: f32) {
    let Ray { from, direction, reach, half_width, heat, colour, is_a_blade } = ray;
    // A beam that points upward is cut off just past the top of the arena.
    let reach = if direction.y < -0.9 { reach.min(from.y + 20.0) } else { reach };
    let middle = from + direction * (reach / 2.0);
    frame.oval_halo(
        middle,
        direction,
        vec2(half_width.min(40.0) + 20.0, reach * 0.72),
        colour.mix(Colour::WHITE_HOT, 0.3).faded(0.33),
    );
    // A very wide beam is drawn more thinly round a bolder core, so that what is inside it can still be seen.
    let gap = 9.0 + (half_width * 0.06).min(15.0);
    let lanes = (half_width / gap) as i32;
    for lane in -lanes..=lanes {
        let aside = lane as f32 * gap;
        let off_centre = lane.abs() as f32 / (lanes as f32 + 0.5);
        let is_core = aside.abs() < 12.0;
        let whiteness = if lane == 0 { 0.3 + heat * 0.6 } else { 0.0 };
        let size = if is_core { 22.0 + (half_width * 0.06).min(14.0) } else { 20.0 - 9.0 * off_centre };
        let ink = Ink::glowing(colour.mix(Colour::WHITE, whiteness), size);
        let step = if is_core { 19.0 } else { 19.0 + gap };
        let flow = (seconds * 700.0 + scatter(lane.unsigned_abs() + 9) * 90.0) % step;
        let length = if is_a_blade { reach - aside.abs() * 3.0 } else { reach };
        let code = match lane {
            0 if heat >= 1.0 => b'#',
            _ if is_a_blade => b'^',
            _ if lane % 2 == 0 => b'|',
            _ => b'!',
        };
        for row in 0..(length / step) as u32 {
            let ahead = row as f32 * step + flow + (aside.abs() * 0.3).min(30.0) - 8.0;
            let at = from + direction * ahead + direction.perpendicular() * aside;
            if ARENA.grown(6.0).contains(at) {
                frame.turned_glyph(code, at, direction, ink);
            }
        }
    }
}

/// Draws the small sun at the base of an evolved beam.
fn draw_sun(frame: &mut Frame, pos: Vec2, heat: f32, seconds: f32) {
    let radius = 15.0 + 12.0 * heat;
    let ink = Ink::glowing(Colour::GOLD, 22.0);
    frame.halo(pos, radius * 3.0, colour_at(heat).faded(0.7));
    frame.ring("|!", pos, radius + 22.0, 15.0, -seconds, Ink { colour: colour_at(heat), ..ink });
    frame.ring("#", pos, radius, 12.0, seconds, ink);
    frame.glyph(b'@', pos, Ink { size: radius * 1.6, ..ink });
}
