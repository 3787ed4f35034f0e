//! The player's ship, and the rings and bars that go with it.

use std::f32::consts::TAU;
use std::fmt::{self, Write};

use super::widgets::bar;
use super::{Colour, Frame, Ink, Moment, Pen, Pose, hud, hull, pulse, teamwork};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Tint};
use crate::sim::{Enemies, HeldWeapon, Player, SHIP_RADIUS, World};
use crate::view::Transform;

pub fn draw_combo_ring(frame: &mut Frame, world: &World, player: &Player) {
    if let Some((middle, radius)) = player.ship().combo_ring {
        let ink =
            Ink::glowing(Colour::GOLD, 20.0).faded(2.2 - 1.9 * radius / world.rules().combo.ring_radius);
        frame.ring("-", middle, radius, 12.0, 0.0, ink);
        frame.ring("'", middle, radius * 0.86, 20.0, 0.0, ink.faded(0.5));
    }
}

/// The moat is the dark that sets the ship off from its own effects.
/// It goes under the enemies, so that it hides none of them.
pub fn draw_moat(frame: &mut Frame, pos: Vec2) {
    frame.shadow(pos, 74.0, Colour::GROUND);
}

/// In a rout, this ring shows how near the ship must come to catch what flees.
pub fn draw_catching_ring(frame: &mut Frame, moment: Moment, player: &Player) {
    if let Some(rules) = moment.world.rules().bosses.rout.filter(|_| moment.world.is_rout()) {
        let ink = Ink::glowing(Colour::WHITE_HOT, 22.0);
        frame.ring("v", moment.ship_of(player), rules.catch_radius, 17.0, moment.seconds() * 2.0, ink);
    }
}

/// Draws the ship larger, for high visibility, with a solid dot on the part that can be hit.
pub fn draw_large_ship(frame: &mut Frame, moment: Moment, player: &Player) {
    const SCALE: f32 = 1.35;
    let pos = moment.ship_of(player);
    let larger = Transform { offset: pos * (1.0 - SCALE), scale: SCALE, ..Transform::IDENTITY };
    frame.through(larger, &mut |frame| draw_ship(frame, moment, player));
    frame.disc(pos, SHIP_RADIUS + 3.0, Colour::GROUND);
    frame.disc(pos, SHIP_RADIUS, Colour::WHITE);
}

pub fn draw_ship(frame: &mut Frame, moment: Moment, player: &Player) {
    let world = moment.world;
    let pos = moment.ship_of(player);
    let seconds = moment.seconds();
    let ship = player.ship();
    let id = player.ship_id();
    frame.shadow(pos, 38.0, Colour::GROUND.faded(0.6));
    if world.partner().is_none() {
        draw_rim(frame, pos, world.enemies());
    }
    let mut pose = Pose {
        up: Vec2::heading((ship.vel.x / 1500.0).clamp(-0.28, 0.28)),
        ..Pose::of(&id.sprite, seconds * 4.0)
    };
    if world.partner().is_some() {
        pose = pose.tinted(teamwork::colour_of_player(player.id()));
    }
    pose = hull::with_finish(pose, player.finish(), seconds);
    if ship.safety_ticks > 0 {
        pose = pose.tinted(pose.ink.colour.mix(Colour::WHITE, pulse(seconds, 6.0)));
        let radius = 54.0 + f32::from(ship.safety_ticks.min(60)) * 0.25;
        frame.capsule(pos, pos, radius, 1.5, Colour::WHITE.faded(0.5));
    }
    let whiteness = if player.finish().tints.is_some() { 0.3 } else { 0.55 };
    let pose = pose.tinted(pose.ink.colour.mix(Colour::WHITE, whiteness));
    hull::draw_engine(frame, pos, pose);
    hull::draw_hull(frame, id, pos, pose);
    debug_assert!(
        player.build().weapon_slots() <= hull::hardpoints().count(),
        "a weapon slot has no hardpoint"
    );
    hull::draw_weapons(frame, player.build().slotted_weapons(), pos, pose);
    for shield in 0..ship.shields {
        let turn = seconds * if shield % 2 == 0 { 1.5 } else { -1.5 };
        let radius = 58.0 + f32::from(shield) * 6.0;
        frame.ring("-", pos, radius, 15.0, turn, Ink::glowing(Tint::Sky, 18.0).faded(0.85));
    }
    if let Some(share) = player.still_perk_progress() {
        for dot in 0..20 {
            let lit = (dot as f32) < share * 20.0;
            let ink = if lit { Ink::glowing(Tint::Nature, 24.0) } else { Ink::plain(Colour::EDGE, 18.0) };
            frame.glyph(b'.', pos + Vec2::heading(dot as f32 / 20.0 * TAU) * 68.0 + Vec2::UP * 7.0, ink);
        }
    }
    draw_bars(frame, player, pos);
}

/// Nothing but the ship has an unbroken white rim.
/// The rim appears as enemies crowd round, and at the sides, where the screen cuts the ship off.
fn draw_rim(frame: &mut Frame, pos: Vec2, enemies: &Enemies) {
    const NEAR: f32 = 260.0;
    let weight = |(&at, &radius): (&Vec2, &f32)| {
        let nearness = 1.0 - (at - pos).length_squared() * (1.0 / (NEAR * NEAR));
        // This is `2 * max(nearness, 0)` without a branch, as it runs for every enemy.
        radius * (nearness + nearness.abs())
    };
    let crowd = enemies.pos.iter().zip(&enemies.radius).map(weight).sum::<f32>() / 2.0;
    let nearness_to_side = (70.0 - pos.x.min(ARENA.w - pos.x)) / 50.0;
    let strength = ((crowd - 130.0) / 300.0).max(nearness_to_side).clamp(0.0, 1.0);
    frame.capsule(pos, pos, 54.0, 1.5 + 2.3 * strength, Colour::WHITE.faded(strength * 1.3));
}

/// Draws the hull and heat bars under the ship.
fn draw_bars(frame: &mut Frame, player: &Player, pos: Vec2) {
    let ship = player.ship();
    if ship.hull < ship.max_hull {
        let track = Rect::around(pos + vec2(0.0, 40.0), 52.0, 4.0);
        bar(frame, track, ship.hull_share(), hud::hull_colour(ship.hull_share()));
    }
    let shows_heat = |held: &&HeldWeapon| held.cooling || (held.beam_width > 0.0 && held.bearing.is_none());
    if let Some(held) = player.build().weapons.iter().find(shows_heat) {
        let colour = if held.cooling { Colour::COLD } else { Colour::FIRE };
        bar(frame, Rect::around(pos + vec2(0.0, 47.0), 52.0, 3.0), held.heat, colour);
    }
}

/// Draws a ring that closes on a ship whose hull is being drained, and names whatever is hampering it.
pub fn draw_afflictions(frame: &mut Frame, moment: Moment, player: &Player) {
    let ship = player.ship();
    let pos = moment.ship_of(player);
    if ship.drained_ticks > 0 {
        let radius = 52.0 - 14.0 * (moment.seconds() * 2.5).fract();
        frame.ring("v", pos, radius, radius * 0.5, 0.0, Ink::hostile(Colour::DANGER, 22.0));
    }
    let at = pos + Vec2::UP * 54.0;
    let pen = Pen::new(Colour::DANGER, 18.0).centred().rimmed();
    if ship.scrambled_ticks > 0 {
        frame.text(t!("? AIM ?"), at, pen);
    } else if ship.webbed {
        frame.text(t!("SLOWED"), at, pen);
    } else if ship.corrosion > 0 {
        let stacks = fmt::from_fn(|out| (0..ship.corrosion).try_for_each(|_| out.write_char('%')));
        frame.text(stacks, at, pen);
    }
}
