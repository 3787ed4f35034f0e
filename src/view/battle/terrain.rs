//! Draws the terrain that scrolls past: solids, mines, mist and helpful pads. Harmful ground is in `hazards`.

use super::frame::for_each_glyph;
use super::hazards::{Pool, draw_pools};
use super::{Colour, Frame, Ink, Moment, Pose, pulse, scatter, sway};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, FeatureId, Nature};
use crate::sim::{Feature, TICK};
use crate::view::Side;

/// Draws either the dangerous features or the harmless ones.
pub fn draw_terrain(frame: &mut Frame, moment: Moment, side: Side) {
    let seconds = moment.seconds();
    let features = moment.world.field().terrain().features();
    // Features keep no previous position, so each is drawn back by the part of the tick that has yet to pass.
    let lag = Vec2::UP * (moment.world.rules().terrain.scroll_speed * TICK * (1.0 - moment.blend));
    let is_shown = |feature: &Feature| {
        feature.kind.is_hostile() == (side == Side::Danger)
            && ARENA.grown(feature.kind.radius).contains(feature.pos)
    };
    // Features fade in and out at the arena's edge, as a taller window would otherwise show them beyond it.
    let opacity_at = |pos: Vec2, radius: f32| (pos.y.min(ARENA.h - pos.y) + radius) / radius;
    let pool_of = |feature: Feature| {
        let Nature::Drain(harm, _) = feature.kind.nature else { return None };
        let (pos, radius) = (feature.pos + lag, feature.kind.radius);
        Some(Pool { harm, pos, radius, opacity: opacity_at(pos, radius) })
    };
    draw_pools(frame, || features.rows().filter(is_shown).filter_map(pool_of), seconds);
    for feature in features.rows().filter(is_shown) {
        let kind = feature.kind;
        let pos = feature.pos + lag;
        let first = frame.quads().len();
        match kind.nature {
            Nature::Solid(hits) => draw_solid(frame, &feature, pos, hits, seconds),
            Nature::Mine(_) | Nature::Source => {
                frame.sprite(&kind.sprite, pos, Pose::of(&kind.sprite, seconds * 2.0).rimmed())
            }
            Nature::Mist => draw_mist(frame, kind, pos, seconds),
            Nature::Drain(..) => {}
            Nature::Repair(_) | Nature::Overcharge => {
                let is_in_use =
                    moment.world.flying().any(|player| player.ship().pos.is_within(kind.radius, pos));
                draw_pad(frame, kind, pos, is_in_use, seconds);
            }
        }
        frame.dim_since(first, opacity_at(pos, kind.radius), 1.0);
    }
}

/// Draws the lumpy body of a solid, which is three short bars at odd angles. `shape` picks the angles.
fn draw_rock(frame: &mut Frame, shape: u32, pos: Vec2, radius: f32, colour: Colour) {
    for bar in 0..3 {
        let reach = Vec2::heading(bar as f32 * 1.05 + scatter(shape + bar) * 0.7) * (radius * 0.42);
        frame.capsule(pos - reach, pos + reach, radius * 0.62, radius * 2.0, colour);
    }
}

/// Returns the colours of a solid's lit side and of its shaded one.
fn colours_of(kind: FeatureId) -> [Colour; 2] {
    if kind.is_hostile() {
        [Colour::of(kind.sprite.tint); 2]
    } else if kind == FeatureId::Wreck {
        [Colour::hex(0xa8e0ff), Colour::hex(0x4870d0)]
    } else {
        [Colour::hex(0xffd8a0), Colour::hex(0x5878d0)]
    }
}

/// A solid is lit from the upper left, and its glyphs fade as it is worn down.
fn draw_solid(frame: &mut Frame, feature: &Feature, pos: Vec2, hits: u8, seconds: f32) {
    const LIGHT: Vec2 = vec2(-0.6, -0.8);
    let sprite = &feature.kind.sprite;
    let radius = feature.kind.radius;
    let flash = f32::from(feature.flash_ticks) / 20.0;
    let [lit, shaded] = colours_of(feature.kind).map(|colour| colour.mix(Colour::WHITE, flash));
    let wear = f32::from(feature.hits_taken) / f32::from(hits);
    // The shape comes from the solid's x, which doesn't change as it scrolls.
    let shape = pos.x as u32;
    frame.shadow(pos, radius * 1.55, Colour::GROUND);
    draw_rock(frame, shape, pos - LIGHT, radius + 0.5, shaded.mix(Colour::GROUND, 0.25));
    draw_rock(frame, shape, pos + LIGHT * 1.5, radius, lit);
    draw_rock(frame, shape, pos - LIGHT * 0.5, radius - 0.8, Colour::GROUND.mix(shaded, 0.16));
    draw_rock(
        frame,
        shape + 7,
        pos + LIGHT * (radius * 0.26),
        radius * 0.64,
        Colour::GROUND.mix(shaded, 0.36),
    );
    let size = sprite.size * 0.95;
    for_each_glyph(sprite.frames[(seconds * 2.0) as usize % sprite.frames.len()], |code, offset| {
        let colour = shaded.mix(lit, 0.55 + (offset * size).dot(LIGHT) / radius);
        frame.glyph(code, pos + offset * size, Ink::plain(colour.faded(0.8 - 0.5 * wear), size));
    });
}

/// Draws the bodies of the rocks near a ship again, dimly, as its moat would hide what it is about to fly into.
pub fn draw_rocks_in_moat(frame: &mut Frame, moment: Moment, ship: Vec2) {
    for feature in moment.world.field().terrain().features().rows() {
        let nearness = (feature.kind.radius + 70.0 - feature.pos.distance(ship)) / 20.0;
        if nearness > 0.0 && matches!(feature.kind.nature, Nature::Solid(_)) && !feature.kind.is_hostile() {
            let colour = Colour::of(feature.kind.sprite.tint).faded(0.16 * nearness.min(1.0));
            draw_rock(frame, feature.pos.x as u32, feature.pos, feature.kind.radius, colour);
        }
    }
}

/// Mist is long wisps that drift sideways, and has no edge.
fn draw_mist(frame: &mut Frame, kind: FeatureId, pos: Vec2, seconds: f32) {
    let radius = kind.radius;
    let colour = Colour::of(kind.sprite.tint).mix(Colour::WHITE, 0.25);
    frame.halo(pos, radius * 1.25, colour.faded(0.1));
    for row in -3..=3_i8 {
        let down = f32::from(row) * radius / 3.6;
        let phase = scatter(row as u32 ^ 77);
        let half = (radius * radius - down * down).sqrt();
        let drift = sway(seconds * 0.14 + phase) * 14.0;
        let count = (half * (0.65 + 0.35 * phase) / 12.0) as i32;
        for column in -count..=count {
            let across = column as f32 * 12.0;
            let at = pos + vec2(across + drift, down + sway(across / 90.0 + seconds * 0.3 + phase) * 2.5);
            frame.glyph(b'~', at, Ink::plain(colour.faded(0.38 - 0.3 * across.abs() / half), 21.0));
        }
    }
}

/// A pad is a square with a sign in its middle, a shape that only helpful things have. It lights up under the ship.
fn draw_pad(frame: &mut Frame, kind: FeatureId, pos: Vec2, is_in_use: bool, seconds: f32) {
    let sprite = &kind.sprite;
    let half = kind.radius * 0.85;
    let opacity = if is_in_use { 1.0 } else { 0.7 + 0.15 * pulse(seconds, 0.6) };
    let area = Rect::around(pos, half * 2.0, half * 2.0);
    frame.fill(area, 2.0, Colour::GROUND.mix(Colour::XP, 0.1).faded(0.7));
    frame.halo(pos, half * 1.25, Colour::XP.faded(if is_in_use { 0.34 } else { 0.18 }));
    // Arrows at the corners point inward, to invite the ship.
    for inward in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let at = pos - inward * (half - 9.0 - 5.0 * pulse(seconds, 0.6));
        frame.turned_glyph(b'^', at, inward.unit(), Ink::glowing(Colour::XP, 26.0).faded(opacity));
    }
    frame.sprite(sprite, pos, Pose::of(sprite, seconds * 3.0).faded(opacity + 0.1));
}
