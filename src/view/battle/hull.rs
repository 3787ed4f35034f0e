//! A ship's picture: its hull, the white glyph at its middle (its heart), its engine, and the weapons that it carries.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink, Pose, pulse};
use crate::base::{Vec2, vec2};
use crate::content::{FinishId, ShipId, Tint};
use crate::sim::HeldWeapon;

/// Weapons are mounted on the wing tips, the shoulders, then the tail, in ems from the heart. Each point serves the
/// left side and then the right.
const HARDPOINTS: [Vec2; 3] = [vec2(2.15, 0.75), vec2(1.45, -0.75), vec2(1.6, 2.2)];

/// Returns the point that lies at an offset in ems from the ship's heart, turned with the ship.
fn place(pos: Vec2, pose: &Pose, ems: Vec2) -> Vec2 {
    pos + (pose.up.perpendicular() * ems.x - pose.up * ems.y) * pose.ink.size
}

/// Tints the pose with the ship's finish, which is its paint, unless that is plain.
pub fn with_finish(pose: Pose, finish: FinishId, seconds: f32) -> Pose {
    finish
        .tints
        .map_or(pose, |[one, other]| pose.tinted(Colour::of(one).mix(other.into(), pulse(seconds, 0.35))))
}

/// The heart is the only part that can be hit.
pub fn draw_hull(frame: &mut Frame, ship: ShipId, pos: Vec2, pose: Pose) {
    let size = pose.ink.size;
    let white = Colour::WHITE.with_alpha(pose.ink.colour.alpha());
    frame.halo(pos, size * 2.8, pose.ink.colour.faded(0.3));
    frame.sprite(&ship.sprite, pos, Pose { ink: Ink { glow: 0.65, ..pose.ink }, ..pose });
    let heart = Ink { glow: 0.7, ..Ink::plain(white, size * 1.55) };
    frame.turned_glyph(glyph_code(ship.heart), pos, pose.up, heart);
}

pub fn draw_engine(frame: &mut Frame, pos: Vec2, pose: Pose) {
    let flicker = pulse(pose.beat, 2.7);
    for (code, depth, size, tint) in [
        (b':', 3.9 + flicker * 0.4, 1.1, Tint::Fire),
        (b'V', 3.0 + flicker * 0.2, 1.1, Tint::Fire),
        (b'V', 2.3, 1.4, Tint::Gold),
    ] {
        let ink = Ink::glowing(tint, pose.ink.size * size);
        frame.turned_glyph(code, place(pos, &pose, vec2(0.0, depth)), pose.up, ink);
    }
}

/// Returns the hardpoints in the order of the slots.
pub fn hardpoints() -> impl Iterator<Item = Vec2> {
    HARDPOINTS.into_iter().flat_map(|right| [vec2(-right.x, right.y), right])
}

/// Each weapon grows with its level, and an evolved one's pod is gold.
pub fn draw_weapons<'a>(
    frame: &mut Frame,
    weapons: impl Iterator<Item = &'a HeldWeapon>,
    pos: Vec2,
    pose: Pose,
) {
    for (held, ems) in weapons.zip(hardpoints()) {
        let grown = if held.evolved { 1.5 } else { 0.95 + 0.1 * f32::from(held.level.min(3)) };
        let ink = Ink { glow: 0.7, ..Ink::plain(held.id.art.tint, pose.ink.size * grown) }.rimmed();
        let at = place(pos, &pose, ems);
        let step = pose.up * (ink.size * 0.3 + pose.ink.size * 0.36);
        let colour = if held.evolved { Colour::GOLD } else { ink.colour };
        let pod = pose.up * (pose.ink.size * 0.22 * grown);
        frame.capsule(at - pod * 1.6, at + pod * 0.4, pose.ink.size * 0.19, pose.ink.size, colour);
        // The muzzle kicks back as it fires.
        let recoil = (1.0 - held.charge * 4.0).clamp(0.0, 1.0) * 0.25;
        frame.turned_glyph(held.id.muzzle, at + step * (1.0 - recoil), pose.up, ink);
    }
}
