//! Draws the terrain that scrolls past: solids, mines, mist and helpful pads. Harmful ground is in `hazards`.

use super::{Colour, Frame, Ink, Moment, Pose, hazards, pulse, scatter, sway};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, FeatureId, Nature};
use crate::sim::{Feature, TICK};
use crate::view::Side;

/// Draws the features that are on that side.
pub fn draw_terrain(frame: &mut Frame, moment: Moment, side: Side) {
    let seconds = moment.seconds();
    let features = moment.world.field().terrain().features();
    // Features keep no previous position, so each is drawn back by the part of the tick that has yet to pass.
    let lag = Vec2::UP * (moment.world.rules().terrain.scroll_speed * TICK * (1.0 - moment.blend));
    let is_shown = |feature: &Feature| {
        feature.kind.is_hostile() == (side == Side::Danger)
            && ARENA.grown(feature.kind.radius).contains(feature.pos)
    };
    for feature in features.rows().filter(is_shown) {
        let kind = feature.kind;
        let pos = feature.pos + lag;
        // Features fade in and out at the arena's edge, as a taller window would otherwise show them beyond it.
        let first = frame.quads().len();
        let inside = pos.y.min(ARENA.h - pos.y) + kind.radius;
        match kind.nature {
            Nature::Solid(hits) => draw_solid(frame, &feature, pos, hits, seconds),
            Nature::Mine(_) | Nature::Source => {
                frame.sprite(&kind.sprite, pos, Pose::of(&kind.sprite, seconds * 2.0).rimmed())
            }
            Nature::Mist => draw_mist(frame, kind, pos, seconds),
            Nature::Drain(harm, _) => hazards::draw_pool(frame, harm, pos, kind.radius, seconds),
            Nature::Repair(_) | Nature::Overcharge => {
                let is_in_use =
                    moment.world.flying().any(|player| player.ship().pos.is_within(kind.radius, pos));
                draw_pad(frame, kind, pos, is_in_use, seconds);
            }
        }
        frame.dim_since(first, inside / kind.radius, 1.0);
    }
}

/// Draws the lumpy body of a solid, which is three short bars at odd angles.
fn draw_crag(frame: &mut Frame, pos: Vec2, radius: f32, colour: Colour) {
    for bar in 0..3 {
        // The angles come from its x, which doesn't change as it scrolls.
        let reach = Vec2::heading(bar as f32 * 1.05 + scatter(pos.x as u32 + bar) * 0.7) * (radius * 0.42);
        frame.capsule(pos - reach, pos + reach, radius * 0.62, radius * 2.0, colour);
    }
}

/// A solid is lit from above, and its glyphs fade as it is worn down.
fn draw_solid(frame: &mut Frame, feature: &Feature, pos: Vec2, hits: u8, seconds: f32) {
    let sprite = &feature.kind.sprite;
    let radius = feature.kind.radius;
    let colour = Colour::of(sprite.tint).mix(Colour::WHITE, f32::from(feature.flash_ticks) / 20.0);
    let wear = f32::from(feature.hits_taken) / f32::from(hits);
    frame.shadow(pos, radius * 1.55, Colour::GROUND);
    draw_crag(frame, pos, radius + 1.5, colour.mix(Colour::GROUND, 0.15));
    draw_crag(frame, pos + vec2(0.0, 1.2), radius - 1.0, Colour::GROUND.mix(colour, 0.2));
    frame.halo(pos + Vec2::UP * (radius * 0.35), radius * 0.8, colour.faded(0.14));
    let ink = Ink::plain(colour.faded(0.45 - 0.3 * wear), sprite.size * 0.9);
    frame.sprite(sprite, pos, Pose { ink, ..Pose::of(sprite, seconds * 2.0) });
}

/// Draws the bodies of the rocks near a ship again, dimly, as its moat would hide what it is about to fly into.
pub fn draw_rocks_in_moat(frame: &mut Frame, moment: Moment, ship: Vec2) {
    for feature in moment.world.field().terrain().features().rows() {
        let nearness = (feature.kind.radius + 70.0 - feature.pos.distance(ship)) / 20.0;
        if nearness > 0.0 && matches!(feature.kind.nature, Nature::Solid(_)) && !feature.kind.is_hostile() {
            let colour = Colour::of(feature.kind.sprite.tint).faded(0.16 * nearness.min(1.0));
            draw_crag(frame, feature.pos, feature.kind.radius, colour);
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
