//! The picture on a result's card: the ship as it was built, the foe as it was left, and the best hand.

use super::battle::hardpoints;
use super::poker_card::draw_fan;
use super::{
    Colour, Frame, Ink, Pose, draw_carved_portrait, draw_engine, draw_hull, draw_weapons, scatter,
    with_finish,
};
use crate::base::{Rect, Vec2, vec2};
use crate::replay::{BuiltShip, Keepsake, Verdict};
use crate::sim::Anatomy;

/// A picture at least this tall has the foe above the ship and the hand. A shorter one has the three side by side.
const LEAST_STACKED_HEIGHT: f32 = 230.0;
/// A fan of cards is about this many times as wide as they are high.
const FAN_ASPECT: f32 = 3.3;

pub fn draw_tableau(frame: &mut Frame, keepsake: &Keepsake, area: Rect, seconds: f32) {
    let part = |x, y, w, h| Rect::new(area.x + area.w * x, area.y + area.h * y, area.w * w, area.h * h);
    let is_stacked = area.h >= LEAST_STACKED_HEIGHT;
    let (foe, ships, hand) = match (is_stacked, keepsake.best_hand) {
        (true, _) => (part(0.05, 0.0, 0.9, 0.66), part(0.3, 0.63, 0.4, 0.37), part(0.7, 0.76, 0.3, 0.2)),
        (_, None) => (part(0.46, 0.0, 0.54, 1.0), part(0.1, 0.0, 0.34, 1.0), area),
        _ => (part(0.65, 0.0, 0.35, 1.0), part(0.32, 0.0, 0.32, 1.0), part(0.0, 0.6, 0.29, 0.4)),
    };
    let count = keepsake.ships.len() as f32;
    let size = (ships.h / 6.6).min(ships.w / 5.2 / count);
    draw_foe(frame, keepsake, foe, seconds);
    for (place, ship) in keepsake.ships.iter().enumerate() {
        let pos = ships.at(ships.w * (place as f32 + 0.5) / count, ships.h / 2.0 - size * 0.9);
        if is_stacked {
            draw_fire(frame, ship, pos, size, foe, seconds);
        }
        draw_ship(frame, ship, pos, size, seconds);
    }
    if let Some(cards) = &keepsake.best_hand {
        draw_fan(frame, cards, hand.centre(), hand.h.min(hand.w / FAN_ASPECT), None);
    }
}

fn draw_foe(frame: &mut Frame, keepsake: &Keepsake, area: Rect, seconds: f32) {
    let light = if keepsake.verdict == Verdict::SlewTheBoss { Colour::FIRE } else { Colour::RED };
    let half = vec2(area.w, area.h) * 0.62;
    frame.shadow(area.centre(), area.h.min(area.w) * 0.72, Colour::GROUND.faded(0.7));
    frame.oval_halo(area.centre(), Vec2::UP, half, light.faded(0.3));
    match Anatomy::of(keepsake.foe) {
        Some(anatomy) => draw_carved_portrait(frame, anatomy, &keepsake.carving, area),
        None => {
            draw_flocks(frame, keepsake, area, seconds);
            draw_foe_with_escort(frame, keepsake, area, seconds);
        }
    }
    if keepsake.verdict == Verdict::SlewTheBoss {
        draw_sparks(frame, area, seconds);
    }
}

/// The zone's two flocks pour in from the top corners, and curl round toward the ship.
fn draw_flocks(frame: &mut Frame, keepsake: &Keepsake, area: Rect, seconds: f32) {
    const MEMBERS: u32 = 130;
    let flocks = keepsake.zone.unwrap_or_default().zone.flocks;
    for (kind, side) in flocks.into_iter().zip([-1.0, 1.0]) {
        let sprite = &kind.row().sprite;
        for member in 0..MEMBERS {
            let chance = |which: u32| scatter(member * 4 + which + (side + 2.0) as u32 * 997);
            let flown = (chance(0) + seconds * 0.06).fract();
            let way = Vec2::heading(side * (0.25 + 2.5 * flown));
            let reach = 0.5 - 0.2 * chance(1) * chance(2);
            let at = area.centre() + vec2(way.x * area.w, way.y * area.h) * reach;
            let size = area.h.min(area.w * 0.6) * (0.05 + 0.04 * flown);
            let pose =
                Pose::of(sprite, 0.0).sized(size).rimmed().faded((flown.min(1.0 - flown) * 8.0).min(1.0));
            frame.sprite(sprite, at, Pose { up: way.perpendicular() * -side, ..pose });
        }
    }
}

/// Draws an enemy that has no boss's body, with more of its kind in a wedge behind it.
fn draw_foe_with_escort(frame: &mut Frame, keepsake: &Keepsake, area: Rect, seconds: f32) {
    const RANKS: u8 = 2;
    let sprite = &keepsake.foe.row().sprite;
    for rank in (0..=RANKS).rev() {
        let share = if rank == 0 { 0.42 } else { 0.6 / f32::from(rank + 2) };
        let size = sprite.size_to_fit(area.w * share, area.h * share).min(area.h * share * 0.6);
        let depth = f32::from(rank) / f32::from(RANKS);
        let pose = Pose::of(sprite, seconds * 3.0 + depth).sized(size).faded(1.0 - 0.5 * depth);
        let sides: &[f32] = if rank == 0 { &[0.0] } else { &[-1.0, 1.0] };
        for side in sides {
            let at = area.at(area.w * (0.5 + side * (0.1 + 0.14 * depth)), area.h * (0.62 - 0.36 * depth));
            frame.sprite(sprite, at, pose);
        }
    }
}

/// Sparks fly from a slain boss.
fn draw_sparks(frame: &mut Frame, area: Rect, seconds: f32) {
    const SPARKS: u32 = 70;
    for spark in 0..SPARKS {
        let way = Vec2::heading(scatter(spark * 3 + 1) * std::f32::consts::TAU);
        let flown = (scatter(spark * 3 + 2) + seconds * 0.15).fract();
        let at = area.centre() + vec2(way.x * area.w, way.y * area.h) * (0.2 + 0.36 * flown);
        let colour = Colour::WHITE_HOT.mix(Colour::FIRE, flown).faded((1.0 - flown) * 2.0);
        let ink = Ink::glowing(colour, area.h * (0.05 + 0.05 * scatter(spark * 3 + 3)));
        frame.turned_glyph(b"|*'+"[spark as usize % 4], at, way, ink);
    }
}

/// Each weapon sends a stream of its own glyph from its pod into the foe.
fn draw_fire(frame: &mut Frame, ship: &BuiltShip, pos: Vec2, size: f32, foe: Rect, seconds: f32) {
    for (held, ems) in ship.weapons.iter().zip(hardpoints()) {
        let from = pos + ems * size;
        let to = vec2(
            foe.centre().x + ems.x * ems.x.abs() * foe.w * 0.055,
            foe.centre().y + foe.h.min(foe.w * 0.6) * 0.3,
        );
        let shots = if held.evolved { 9 } else { 3 + held.level.min(3) };
        for shot in 0..shots {
            let flown = (f32::from(shot) + (seconds * 2.0).fract()) / f32::from(shots);
            let ink = Ink::glowing(held.id.art.tint, size * if held.evolved { 1.15 } else { 0.8 }).rimmed();
            let ink = ink.faded((flown * 6.0).min((1.0 - flown) * 5.0).min(1.0));
            frame.turned_glyph(held.id.muzzle, from.lerp(to, 0.1 + 0.9 * flown), from.toward(to), ink);
        }
    }
}

fn draw_ship(frame: &mut Frame, ship: &BuiltShip, pos: Vec2, size: f32, seconds: f32) {
    let pose = Pose::of(&ship.id.sprite, seconds * 3.0).sized(size);
    let pose = with_finish(pose.tinted(pose.ink.colour.mix(Colour::WHITE, 0.3)), ship.finish, seconds);
    frame.shadow(pos, size * 3.4, Colour::GROUND.faded(0.8));
    draw_engine(frame, pos, pose);
    draw_hull(frame, ship.id, pos, pose);
    draw_weapons(frame, ship.weapons.iter(), pos, pose);
}
