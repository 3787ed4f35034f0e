//! What relics tie to a ship: a lasso, a wrecking ball, a live wire and a mirror image.

use super::{Colour, Frame, Ink, Moment, Pose, ease_out, hull, scatter};
use crate::base::Vec2;
use crate::content::{Sprite, Tint};
use crate::sim::{Player, ROPE_POINTS, TICK, Tackle, mirrored};

/// A closed loop takes this long to draw tight.
const TIGHTENING_SECONDS: f32 = 0.25;
const LINK_STEP: f32 = 13.0;
const PYLON: Sprite = Sprite::new(Tint::Nature, 22.0, "*", &[&["(*)", r"/X\", r"/X-X\"]]);

pub fn draw_tackle(frame: &mut Frame, moment: Moment, player: &Player) {
    let ship = moment.ship_of(player);
    let tackle = player.tackle();
    draw_rope(frame, &tackle.rope, ship);
    if tackle.noose_ticks > 0 {
        draw_noose(frame, tackle, moment.seconds());
    }
    if let Some(pylon) = tackle.pylon {
        draw_wire(frame, pylon, ship, moment.world.tick());
    }
    if let Some(ball) = tackle.ball {
        let rules = &moment.world.rules().tackle;
        draw_ball(
            frame,
            moment.between(ball.prev, ball.pos),
            ball.vel * (1.0 / rules.ball_speed),
            rules.ball_radius,
            ship,
        );
    }
    if player.mirror_share().is_some() {
        let pose = Pose::of(&player.ship_id().sprite, moment.seconds() * 4.0).tinted(Tint::Sky).faded(0.45);
        frame.sprite(&player.ship_id().sprite, mirrored(ship), pose);
        let first = frame.quads().len();
        hull::draw_engine(frame, mirrored(ship), pose);
        frame.dim_since(first, 0.35, 1.0);
    }
}

/// The rope fades toward its oldest end, which is about to disappear.
fn draw_rope(frame: &mut Frame, rope: &[Vec2], ship: Vec2) {
    let ends = rope.iter().zip(rope.iter().skip(1).chain([&ship]));
    for (number, (&from, &to)) in ends.enumerate() {
        let life = (ROPE_POINTS - rope.len() + number) as f32 / ROPE_POINTS as f32;
        frame.capsule(from, to, 2.5, 5.0, Colour::GOLD.faded(0.1 + life * 0.9));
    }
}

/// The noose smoulders inside, and draws tight as its time runs out.
fn draw_noose(frame: &mut Frame, tackle: &Tackle, seconds: f32) {
    let (middle, radius) = tackle.noose_bounds();
    let size = ease_out(f32::from(tackle.noose_ticks) * TICK / TIGHTENING_SECONDS);
    let drawn_in = |point: &Vec2| middle.lerp(*point, size);
    frame.halo(middle, radius * 1.3 * size, Colour::GOLD.faded(0.16));
    let sides = tackle.noose.iter().zip(tackle.noose.iter().cycle().skip(1));
    for (number, (from, to)) in (0..).zip(sides) {
        frame.capsule(drawn_in(from), drawn_in(to), 3.0, 6.0, Colour::WHITE_HOT);
        let depth = (seconds * 0.9 + scatter(number)).fract();
        let ink = Ink::glowing(Colour::GOLD, 22.0).faded(1.0 - depth);
        frame.turned_glyph(b'^', drawn_in(from).lerp(middle, depth * 0.7), from.toward(middle), ink);
    }
}

fn draw_wire(frame: &mut Frame, pylon: Vec2, ship: Vec2, tick: u32) {
    let way = pylon.toward(ship);
    let colour = Colour::of(PYLON.tint);
    frame.halo(pylon, 60.0, colour.faded(0.3));
    frame.capsule(pylon, ship, 4.0, 9.0, colour);
    frame.capsule(pylon, ship, 1.5, 0.0, Colour::WHITE_HOT);
    for link in 1..(pylon.distance(ship) / LINK_STEP) as u32 {
        let crackle = scatter(link * 31 + tick / 3) - 0.5;
        let at = pylon + way * (link as f32 * LINK_STEP) + way.perpendicular() * (crackle * 22.0);
        frame.turned_glyph(if crackle > 0.0 { b'/' } else { b'\\' }, at, way, Ink::glowing(colour, 26.0));
    }
    frame.sprite(&PYLON, pylon + Vec2::DOWN * 20.0, Pose::of(&PYLON, 0.0));
}

/// The ball glows white as it gathers speed. `force` is its velocity divided by the rules' `ball_speed`.
fn draw_ball(frame: &mut Frame, ball: Vec2, force: Vec2, radius: f32, ship: Vec2) {
    let way = ship.toward(ball);
    let colour = Colour::of(Tint::Sky).mix(Colour::WHITE_HOT, (force.length() * 0.7).min(1.0));
    for link in 2..((ship.distance(ball) - radius * 0.5) / LINK_STEP) as u32 {
        frame.turned_glyph(b'0', ship + way * (link as f32 * LINK_STEP), way, Ink::plain(Tint::Slate, 17.0));
    }
    frame.halo(ball - force * 14.0, radius * 1.6, colour.faded(0.35 * force.length().min(1.5)));
    frame.capsule(ball, ball, radius * 0.62, 3.0, colour);
    frame.ring("^", ball, radius * 0.72, 17.0, ball.x * 0.03, Ink::glowing(colour, 26.0));
    frame.turned_glyph(b'#', ball, way, Ink::glowing(colour, radius));
}
