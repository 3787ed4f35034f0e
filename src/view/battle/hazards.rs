//! Ground that hurts. Lava flows, spores drift and webs hang, each inside an unbroken edge.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, scatter, sway};
use crate::base::{Text, Vec2, vec2};
use crate::content::{FeatureId, Harm};

/// The width of the line round a pool.
const EDGE_WIDTH: f32 = 3.0;
const LAVA_GLOW: Colour = Colour::hex(0xff1018);

/// The name of harmful ground that an enemy has left. Lava and spores have the same names as in the terrain.
pub fn name_of(harm: Harm) -> Option<Text> {
    match harm {
        Harm::Web => Some(t!("Web")),
        Harm::Poison => Some(FeatureId::Spores.row().name),
        Harm::Lava => Some(FeatureId::Lava.row().name),
        _ => None,
    }
}

/// A round patch of harmful ground.
#[derive(Clone, Copy)]
pub struct Pool {
    pub harm: Harm,
    pub pos: Vec2,
    pub radius: f32,
    pub opacity: f32,
}

/// Draws the marks that have struck and go on hurting. Each fades out at its end.
pub fn draw_lingering_marks(frame: &mut Frame, moment: Moment) {
    let pools = || {
        moment.world.field().marks().rows().filter(|mark| mark.is_live()).map(|mark| {
            let left = f32::from(mark.warning_ticks + mark.lasts_ticks - mark.age_ticks);
            Pool { harm: mark.harm, pos: mark.from, radius: mark.radius, opacity: left / 20.0 }
        })
    };
    draw_pools(frame, pools, moment.seconds());
}

/// Draws every pool's edge before any pool's inside, so that pools which overlap run together within one edge.
pub fn draw_pools<I: Iterator<Item = Pool>>(frame: &mut Frame, pools: impl Fn() -> I, seconds: f32) {
    for draw in [draw_edge, draw_fill, draw_contents] {
        for pool in pools() {
            let first = frame.quads().len();
            draw(frame, pool, seconds);
            frame.dim_since(first, pool.opacity, 1.0);
        }
    }
}

impl Pool {
    /// Offsets the pool's animation. It comes from the pool's x, which differs from its neighbours' and doesn't change
    /// as it scrolls.
    fn phase(self) -> f32 {
        scatter(self.pos.x as u32 + 1)
    }

    fn colour(self) -> Colour {
        match self.harm {
            Harm::Web => Colour::ROSE,
            Harm::Poison => Colour::DANGER,
            _ => Colour::RED,
        }
    }
}

/// The edge is a true circle, as that is where the harm ends. Flames or froth spill over it, inside a halo.
fn draw_edge(frame: &mut Frame, pool: Pool, seconds: f32) {
    let Pool { pos, radius, .. } = pool;
    match pool.harm {
        Harm::Web => {}
        Harm::Poison => {
            frame.halo(pos, radius * 1.75, Colour::hex(0xc010c0).faded(0.5));
            for_each_on_the_edge(radius / 2.4, pool.phase(), |number, outward| {
                let swell = sway(seconds * 0.25 + scatter(number + 5));
                let ink = Ink::plain(Colour::DANGER, 15.0 + 7.0 * swell + 14.0 * scatter(number + 60));
                frame.glyph(b"o8o%"[number as usize % 4], pos + outward * (radius + 1.5 * swell), ink);
            });
        }
        _ => {
            frame.halo(pos, radius * 1.75, LAVA_GLOW.faded(0.6));
            for_each_on_the_edge(radius / 2.0, pool.phase(), |number, outward| {
                let lick = sway(seconds * 0.8 + scatter(number + 5));
                let ink = Ink::plain(Colour::hex(0xff3038).mix(Colour::RED, lick), 30.0 + 9.0 * lick);
                let up = (outward + outward.perpendicular() * (0.5 * lick) + Vec2::UP * 0.5).unit();
                frame.turned_glyph(
                    b"^)^("[number as usize % 4],
                    pos + outward * (radius + 2.0 + lick),
                    up,
                    ink,
                );
            });
        }
    }
    frame.capsule(pos, pos, radius, EDGE_WIDTH, pool.colour());
}

/// The fill is darker than any enemy, so that an enemy shows as it flies over.
fn draw_fill(frame: &mut Frame, pool: Pool, _seconds: f32) {
    frame.disc(pool.pos, pool.radius - EDGE_WIDTH, Colour::GROUND.mix(pool.colour(), 0.12).faded(0.94));
}

fn draw_contents(frame: &mut Frame, pool: Pool, seconds: f32) {
    let draw = match pool.harm {
        Harm::Web => draw_web,
        Harm::Poison => draw_spores,
        _ => draw_lava,
    };
    draw(frame, pool.pos, pool.radius, pool.phase(), seconds);
}

/// Hot streams wind down between a dark crust.
fn draw_lava(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    const STEP: Vec2 = vec2(9.5, 11.5);
    const HEATS: [(u8, Colour); 5] = [
        (b' ', Colour::GROUND),
        (b' ', Colour::GROUND),
        (b'~', Colour::hex(0xd01828)),
        (b'%', Colour::hex(0xff3038)),
        (b'%', Colour::hex(0xff8c88)),
    ];
    // Hot spots wander under the crust.
    for spot in [0.0, 0.37] {
        let drift = vec2(sway(seconds * 0.07 + spot + phase), sway(seconds * 0.11 + spot * 2.0 + 0.25));
        frame.halo(pos + drift * (radius * 0.36), radius * 0.72, LAVA_GLOW.faded(0.4));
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
}

/// Puffs leave the middle, swell as they curl outward, and burst at the edge.
fn draw_spores(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    let young = Colour::hex(0xa02088);
    let ripe = Colour::DANGER;
    frame.halo(pos, radius, young.faded(0.3));
    let mut arm = Vec2::heading(phase * TAU + seconds * 0.12);
    // Turning by the golden angle spreads the puffs evenly.
    let golden_turn = Vec2::heading(2.4);
    for puff in 0..(radius * radius / 80.0) as u32 {
        arm = arm.turned_by(golden_turn);
        let age = (scatter(puff + 40) + seconds * 0.11).fract();
        let at = pos + (arm + arm.perpendicular() * (age * 0.4)) * (radius * 0.9 * age.sqrt());
        let opacity = ((1.0 - age) * 14.0).min(age * 14.0).min(0.7);
        let colour = young.mix(ripe, age * 1.5 - 0.5).faded(opacity);
        frame.glyph(b".:%o8o"[(age * 6.0) as usize], at, Ink::plain(colour, 15.0 + 4.0 * scatter(puff + 9)));
    }
}

/// A web is spokes with threads slung between them, pinned at the edge. Its middle sags and sways.
fn draw_web(frame: &mut Frame, pos: Vec2, radius: f32, phase: f32, seconds: f32) {
    const SPOKES: f32 = 8.0;
    let hub = pos + vec2(sway(seconds * 0.35 + phase) * 3.0, radius * 0.1);
    let silk = Ink::plain(Colour::ROSE.faded(0.6), 13.0);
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
