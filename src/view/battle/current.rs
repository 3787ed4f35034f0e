//! Draws a storm's current: streaks that circle with it, and the edge of its calm middle, the eye.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, Pose, scatter};
use crate::base::Vec2;
use crate::content::{ARENA, FeatureId};

/// The streaks lie on this many circles round the eye, this far apart.
const CIRCLES: u32 = 14;
const CIRCLE_GAP: f32 = 38.0;
/// A circle has one streak for each stretch of this length, and a streak has this many dashes.
const STREAK_SPACING: f32 = 250.0;
const DASHES: u8 = 5;
const DASH_LENGTH: f32 = 13.0;
const STREAK_SPEED: f32 = 135.0;

pub fn draw_current(frame: &mut Frame, moment: Moment) {
    let current = moment.forces().current;
    if !current.is_flowing() {
        return;
    }
    let strength = current.strength.abs().min(1.0);
    let turn = current.strength.signum();
    let flown = moment.seconds() * STREAK_SPEED * turn;
    let colour = Colour::SKY.mix(Colour::WHITE, 0.3).faded(strength);
    for circle in 0..CIRCLES {
        let radius = current.eye_radius + (circle as f32 + 0.7) * CIRCLE_GAP;
        let streaks = (radius * TAU / STREAK_SPACING) as u32;
        let back = Vec2::heading(-turn * DASH_LENGTH / radius);
        for streak in 0..streaks {
            let start = (streak as f32 + 0.6 * scatter(circle * 31 + streak)) / streaks as f32 * TAU;
            let mut outward = Vec2::heading(start + flown / radius);
            for dash in 0..DASHES {
                let at = current.eye + outward * radius;
                if ARENA.contains(at) {
                    let (code, size) = if dash == 0 { (b'^', 27.0) } else { (b'|', 16.0) };
                    let ink = Ink::plain(colour.faded(0.75 - 0.13 * f32::from(dash)), size);
                    frame.turned_glyph(code, at, outward.perpendicular() * turn, ink);
                }
                outward = outward.turned_by(back);
            }
        }
    }
    // The eye helps a ship as an overcharge pad does, so it has that pad's colour and sprite.
    let sign = &FeatureId::OverchargeField.row().sprite;
    frame.sprite(sign, current.eye, Pose::of(sign, moment.seconds() * 3.0).faded(0.8 * strength));
    frame.halo(current.eye, current.eye_radius * 1.5, Colour::XP.faded(0.13 * strength));
    for (ring, opacity) in [(0.0, 1.0), (10.0, 0.55)] {
        let ink = Ink::plain(Colour::XP.faded(opacity * strength), 26.0);
        frame.ring("~~~~ ", current.eye, current.eye_radius + ring, 12.5, flown / (120.0 + ring * 4.0), ink);
    }
}
