//! Ground that hurts. Lava flows, spores drift and webs hang, and each is edged in the colour of danger.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, scatter, sway};
use crate::base::{Vec2, vec2};
use crate::content::{FeatureId, Harm, Tint};

/// The name of harmful ground that an enemy has left. Lava and spores have the same names as in the terrain.
pub fn name_of(harm: Harm) -> Option<&'static str> {
    match harm {
        Harm::Web => Some("Web"),
        Harm::Poison => Some(FeatureId::Spores.row().name),
        Harm::Lava => Some(FeatureId::Lava.row().name),
        _ => None,
    }
}

/// Draws a round patch of harmful ground.
pub fn draw_pool(frame: &mut Frame, harm: Harm, pos: Vec2, radius: f32, seconds: f32) {
    // The phase comes from its x, which differs from its neighbours' and doesn't change as it scrolls.
    let phase = scatter(pos.x as u32 + 1);
    match harm {
        Harm::Web => draw_web(frame, pos, radius, phase, seconds),
        Harm::Poison => draw_spores(frame, pos, radius, phase, seconds),
        _ => draw_lava(frame, pos, radius, phase, seconds),
    }
}

/// Hot streams wind down between a dark crust, and flames lick its edge.
fn draw_lava(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    const STEP: Vec2 = vec2(9.5, 11.5);
    const HEATS: [(u8, Colour); 5] = [
        (b'.', Colour::hex(0x901c14)),
        (b'~', Colour::hex(0xc83014)),
        (b'~', Colour::hex(0xff6820)),
        (b'~', Colour::hex(0xffb040)),
        (b'%', Colour::hex(0xffe070)),
    ];
    frame.shadow(pos, radius * 1.4, Colour::GROUND);
    // Hot spots wander under the crust.
    for spot in [0.0, 0.37, 0.71] {
        let drift = vec2(sway(seconds * 0.07 + spot + phase), sway(seconds * 0.11 + spot * 2.0 + 0.25));
        frame.halo(pos + drift * (radius * 0.36), radius * 0.72, Colour::hex(0xff4810).faded(0.4));
    }
    let rows = ((radius - 8.0) / STEP.y) as i32;
    for down in (-rows..=rows).map(|row| row as f32 * STEP.y) {
        let bend = sway(down / 70.0 - seconds * 0.3 + phase) * 0.4;
        let columns = (((radius - 6.0) * (radius - 6.0) - down * down).sqrt() / STEP.x) as i32;
        for across in (-columns..=columns).map(|column| column as f32 * STEP.x) {
            let stream =
                sway(across / 62.0 + bend + phase) + sway((down + across) / 48.0 - seconds * 0.45) * 0.5;
            let (code, colour) = HEATS[(stream * 1.6 + 2.5) as i32 as usize];
            let swirl = sway((across - down) / 75.0 + seconds * 0.2 + phase);
            let at = pos + vec2(across, down + swirl * 4.0);
            frame.turned_glyph(code, at, vec2(swirl * 1.2, -1.0).unit(), Ink::plain(colour, 17.0));
        }
    }
    let flame = Colour::DANGER.mix(Colour::RED, 0.2);
    for_each_on_the_edge(radius / 2.4, phase, |number, outward| {
        let lick = sway(seconds * 0.8 + scatter(number + 5));
        let ink = Ink::plain(flame.faded(0.75 + 0.2 * lick), 24.0 + 7.0 * lick);
        let reach = radius - 7.0 + 4.0 * sway(number as f32 * 0.22 + seconds * 0.1);
        frame.turned_glyph(b'^', pos + outward * reach, outward, ink);
    });
}

/// Puffs leave the middle, swell as they curl outward, and burst at the edge.
fn draw_spores(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    let young = Colour::hex(0xb4c040);
    let ripe = Colour::DANGER.mix(Tint::Control.into(), 0.3);
    frame.shadow(pos, radius * 1.2, Colour::hex(0x14140a));
    let mut arm = Vec2::heading(phase * TAU + seconds * 0.12);
    // Turning by the golden angle spreads the puffs evenly.
    let golden_turn = Vec2::heading(2.4);
    for puff in 0..(radius * radius / 80.0) as u32 {
        arm = arm.turned_by(golden_turn);
        let age = (scatter(puff + 40) + seconds * 0.11).fract();
        let at = pos + (arm + arm.across() * (age * 0.4)) * (radius * 0.9 * age.sqrt());
        let opacity = ((1.0 - age) * 14.0).min(age * 14.0).min(0.7);
        let colour = young.mix(ripe, age * 3.0 - 2.1).faded(opacity);
        frame.glyph(b".:%o8o"[(age * 6.0) as usize], at, Ink::plain(colour, 15.0 + 4.0 * scatter(puff + 9)));
    }
    for_each_on_the_edge(radius / 2.2, phase, |number, outward| {
        let drift = sway(seconds * 0.25 + scatter(number + 5));
        let ink = Ink::plain(ripe.faded(0.55 + 0.15 * drift), 13.0 + 3.0 * drift);
        frame.glyph(b"o:"[number as usize % 2], pos + outward * (radius - 3.0 + 3.0 * drift), ink);
    });
}

/// A web is spokes with threads slung between them, pinned at the edge. Its middle sags and sways.
fn draw_web(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    const SPOKES: f32 = 8.0;
    let hub = pos + vec2(sway(seconds * 0.35 + phase) * 3.0, radius * 0.1);
    let silk = Ink::plain(Colour::of(Tint::Steel).mix(Colour::DANGER, 0.25).faded(0.6), 13.0);
    let mut thread = |from: Vec2, to: Vec2, sag: Vec2| {
        let count = (from.distance(to) / 11.0).ceil();
        let at = |share: f32| from.lerp(to, share) + sag * (share * (1.0 - share));
        for step in (0..count as u8).map(f32::from) {
            let (start, end) = (at(step / count), at((step + 1.0) / count));
            frame.turned_glyph(b'|', start.lerp(end, 0.5), start.toward(end), silk);
        }
    };
    let pin = |spoke: f32| pos + Vec2::heading((spoke / SPOKES + phase) * TAU) * radius;
    for spoke in (0..SPOKES as u8).map(f32::from) {
        let this = pin(spoke);
        let next = pin(spoke + 1.0);
        thread(hub, this, Vec2::ZERO);
        for share in [0.35, 0.65, 0.95] {
            let (from, to) = (hub.lerp(this, share), hub.lerp(next, share));
            thread(from, to, (hub - from.lerp(to, 0.5)) * 0.45);
        }
    }
    for spoke in 0..SPOKES as u8 {
        frame.glyph(b'x', pin(spoke.into()), Ink::glowing(Colour::DANGER, 16.0).faded(0.7));
    }
}

/// Visits `count` evenly spread directions, each with its number.
fn for_each_on_the_edge(count: f32, phase: f32, mut visit: impl FnMut(u32, Vec2)) {
    let mut outward = Vec2::heading(phase * TAU);
    let step = Vec2::heading(TAU / count.floor());
    for number in 0..count as u32 {
        visit(number, outward);
        outward = outward.turned_by(step);
    }
}
