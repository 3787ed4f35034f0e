//! The player's ship, its drones, and the rings and bars that go with it.

use std::f32::consts::TAU;

use super::widgets::bar;
use super::{Colour, Frame, Ink, Moment, Pen, Pose, hud, pulse};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, ShipId, Sprite, Tint};
use crate::sim::{Job, Player};

const DRONE: Sprite = Sprite::new(Tint::Sky, 17.0, "o", &[&["-o-"], &["=o="]]);
const GUNNER: Sprite = Sprite::new(Tint::Steel, 15.0, "", &[&["|", "[=]"], &["!", "[=]"]]);
const FETCHER: Sprite = Sprite::new(Tint::Xp, 15.0, "u", &[&["\\u/"], &["|u|"]]);

/// With its engine flame.
pub fn draw_ship_sprite(frame: &mut Frame, ship: ShipId, pos: Vec2, pose: Pose) {
    let size = pose.ink.size;
    frame.halo(pos, size * 3.6, pose.ink.colour.faded(0.3));
    let flicker = pulse(pose.beat, 2.7);
    for (code, depth, tint) in [
        (b'V', 1.5, Tint::Gold),
        (b'v', 2.05 + flicker * 0.15, Tint::Fire),
        (b':', 2.7 + flicker * 0.3, Tint::Fire),
    ] {
        frame.turned_glyph(code, pos - pose.up * (size * depth), pose.up, Ink::glowing(tint, size * 0.95));
    }
    frame.sprite(&ship.sprite, pos, pose);
}

pub fn draw_ship(frame: &mut Frame, moment: Moment, player: &Player) {
    let (world, pos, seconds) = (moment.world, moment.ship_of(player), moment.seconds());
    for held in &player.build().weapons {
        for drone in 0..held.drones {
            let at = pos + held.drone_offset(drone, world.tick() as f32 + moment.blend);
            frame.halo(at, 28.0, Colour::SKY.faded(0.3));
            frame.sprite(
                &DRONE,
                at,
                Pose::of(&DRONE, seconds * 6.0).sized(if held.evolved { 21.0 } else { 17.0 }),
            );
        }
    }
    for companion in player.companions() {
        let at = moment.between(companion.prev, companion.pos);
        match companion.job {
            Job::Shoot => frame.sprite(&GUNNER, at, Pose::of(&GUNNER, seconds * 5.0)),
            Job::Fetch => frame.sprite(&FETCHER, at, Pose::of(&FETCHER, seconds * 5.0)),
            Job::Roll => {
                let ink = Ink::glowing(Tint::Nature, 10.0 + companion.radius * 0.25)
                    .faded(if world.mode().is_fighting() { 0.7 } else { 0.25 });
                frame.ring("A", at, companion.radius * 0.8, ink.size * 0.7, seconds * 6.0, ink);
                frame.glyph(b'@', at, Ink { size: companion.radius * 1.2, ..ink });
            }
        }
    }
    let (ship, id) = (player.ship(), player.ship_id());
    if let Some((middle, radius)) = ship.combo_ring {
        let ink =
            Ink::glowing(Colour::GOLD, 20.0).faded(2.2 - 1.9 * radius / world.rules().combo.ring_radius);
        frame.ring("-", middle, radius, 12.0, 0.0, ink);
        frame.ring("'", middle, radius * 0.86, 20.0, 0.0, ink.faded(0.5));
    }
    draw_rim(frame, pos);
    let mut pose = Pose {
        up: Vec2::heading((ship.vel.x / 1500.0).clamp(-0.28, 0.28)),
        ..Pose::of(&id.sprite, seconds * 4.0)
    };
    if ship.drained_ticks > 0 {
        pose = pose.tinted(Colour::DANGER);
    } else if ship.safety_ticks > 0 {
        pose = pose.tinted(pose.ink.colour.mix(Colour::WHITE, pulse(seconds, 6.0)));
        frame.capsule(
            pos,
            pos,
            35.0 + f32::from(ship.safety_ticks.min(60)) * 0.25,
            1.5,
            Colour::WHITE.faded(0.5),
        );
    }
    draw_ship_sprite(frame, id, pos, pose.sized(22.0).tinted(pose.ink.colour.mix(Colour::WHITE, 0.45)));
    for shield in 0..ship.shields {
        let turn = seconds * if shield % 2 == 0 { 1.5 } else { -1.5 };
        frame.ring(
            "-",
            pos,
            41.0 + f32::from(shield) * 6.0,
            15.0,
            turn,
            Ink::glowing(Tint::Sky, 18.0).faded(0.85),
        );
    }
    if let Some(share) = player.stillness() {
        for dot in 0..20 {
            let lit = (dot as f32) < share * 20.0;
            let ink = if lit { Ink::glowing(Tint::Nature, 24.0) } else { Ink::plain(Colour::EDGE, 18.0) };
            frame.glyph(b'.', pos + Vec2::heading(dot as f32 / 20.0 * TAU) * 54.0 + Vec2::UP * 7.0, ink);
        }
    }
    draw_condition(frame, player, pos);
}

/// Nothing else has an unbroken white rim, and a dark disc sets it off from whatever blazes behind it.
fn draw_rim(frame: &mut Frame, pos: Vec2) {
    // At a side, the screen cuts the rim and the eye isn't looking, so what is left grows bolder.
    let cut = ((64.0 - pos.x.min(ARENA.w - pos.x)) / 48.0).clamp(0.0, 1.0);
    for radius in [46.0, 41.0, 37.0, 35.0] {
        frame.disc(pos, radius, Colour::GROUND.faded(1.75 - radius * 0.034));
    }
    frame.capsule(pos, pos, 35.0 + 5.0 * cut, 2.0 + 4.0 * cut, Colour::WHITE.faded(0.75 + 0.25 * cut));
}

fn draw_condition(frame: &mut Frame, player: &Player, pos: Vec2) {
    let ship = player.ship();
    if ship.hull < ship.max_hull {
        bar(
            frame,
            Rect::around(pos + vec2(0.0, 40.0), 52.0, 4.0),
            ship.hull_share(),
            hud::hull_colour(ship.hull_share()),
        );
    }
    if let Some(held) = player.build().weapons.iter().find(|held| held.cooling || held.beam_width > 0.0) {
        let colour = if held.cooling { Colour::COLD } else { Colour::FIRE };
        bar(frame, Rect::around(pos + vec2(0.0, 47.0), 52.0, 3.0), held.heat, colour);
    }
    let (at, pen) = (pos + Vec2::UP * 46.0, Pen::new(Colour::DANGER, 18.0).centred());
    if ship.scrambled_ticks > 0 {
        frame.text("? AIM ?", at, pen);
    } else if ship.webbed {
        frame.text("WEBBED", at, pen);
    } else if ship.corrosion > 0 {
        frame.text(&"%%%%%"[..usize::from(ship.corrosion).min(5)], at, pen);
    }
}
