//! A boss between the last blow and the bursting of its core.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::wreckage::Debris;
use super::{EMBER, TILE, edge_fade};
use crate::base::{Random, Vec2, sin, vec2};
use crate::content::Demise;
use crate::sim::{Boss, MOST_GLYPHS};
use crate::view::battle::bursts::{Burst, cast_light, draw_burst};
use crate::view::battle::effects::Life;
use crate::view::{Colour, Effects, Frame, Ink, scatter};

const THROES_SECONDS: f32 = 2.4;
const BLASTS_A_SECOND: f32 = 18.0;
/// How far from the core the fire would have flooded by the end of the throes.
const FLOOD_SPEED: f32 = 3_600.0;
const SLABS: u32 = 7;
const SPORE: Colour = Colour::hex(0xc8ff60);
const STORM: Colour = Colour::hex(0xc8a8ff);

/// A glyph that is still part of it.
#[derive(Clone, Copy)]
struct Remnant {
    debris: Debris,
    /// From the core, at the last blow.
    offset: Vec2,
    /// The share of the throes at which it comes off.
    goes_at: f32,
    /// It was shot off in the fight. The core's fire floods its place as a ghost of it, so that the whole shape is seen to die.
    was_lost: bool,
}

pub struct Corpse {
    remnants: Vec<Remnant>,
    throes: Option<Throes>,
    /// Its own, as the player's are dimmed.
    blasts: ArrayVec<(Burst, Vec2, f32, Colour, Life), 24>,
    /// From zero to one: how far the player's own effects stand back, so that the death is seen.
    pub limelight: f32,
}

#[derive(Clone, Copy)]
struct Throes {
    demise: Demise,
    core: Vec2,
    colour: Colour,
    life: Life,
}

impl Default for Corpse {
    fn default() -> Corpse {
        Corpse {
            remnants: Vec::with_capacity(MOST_GLYPHS),
            throes: None,
            blasts: ArrayVec::new(),
            limelight: 0.0,
        }
    }
}

/// The way out from the core along a crack, or between two.
fn crack(number: f32) -> Vec2 {
    Vec2::UP.rotated((number + 0.3) * TAU / SLABS as f32)
}

fn slab_of(offset: Vec2) -> u32 {
    let nearness = |&slab: &u32| crack(slab as f32 + 0.5).dot(offset) as i32;
    (0..SLABS).max_by_key(nearness).unwrap_or(0)
}

impl Throes {
    /// `depth` runs from zero at the core to one at the body's far end.
    fn goes_at(self, offset: Vec2, depth: f32, random: &mut Random) -> f32 {
        let share = match self.demise {
            Demise::Crumbles if depth > 0.22 => 0.5 + 0.075 * (slab_of(offset) * 3 % SLABS) as f32,
            Demise::Founders => 1.25 - 0.95 * depth,
            Demise::Burns => 1.12 - 0.95 * depth,
            Demise::Crumbles | Demise::Implodes | Demise::Swells => return 1.0,
        };
        (share + random.spread(0.025)).min(1.0)
    }

    /// Where a glyph has got to from that offset, and how it has turned.
    fn carry(self, offset: Vec2) -> (Vec2, Vec2) {
        let share = self.life.share().min(1.0);
        let (late, distance) = (share * share, offset.length());
        let swing_round = |pivot: Vec2, angle: f32, shift: Vec2| {
            let turn = Vec2::UP.rotated(angle);
            (pivot + (offset - pivot).turned_by(turn) + shift, turn)
        };
        let (offset, turn) = match self.demise {
            Demise::Crumbles if distance > 45.0 => {
                let slab = slab_of(offset);
                let out = crack(slab as f32 + 0.5);
                let shift = out * (26.0 * (share * 5.0).min(1.0) + 60.0 * late) + Vec2::DOWN * (90.0 * late);
                swing_round(out * 130.0, (scatter(slab + 2) - 0.5) * 1.1 * late, shift)
            }
            Demise::Crumbles => (offset, Vec2::UP),
            Demise::Implodes => {
                let turn = Vec2::UP.rotated(late * 800.0 / (distance + 60.0));
                (offset.turned_by(turn) * (1.0 + 0.3 * share - 1.2 * late * late), turn)
            }
            Demise::Founders => {
                let side = offset.x.signum();
                let shift = vec2(side * 34.0 * share.sqrt(), 60.0 * late);
                swing_round(vec2(side * 210.0, 0.0), -side * 0.62 * share, shift)
            }
            Demise::Swells => {
                let throb = sin(late * 34.0 - distance * 0.025) * (0.03 + 0.06 * share);
                (offset * (1.0 + throb + 0.9 * late * 130.0 / (distance + 130.0)), Vec2::UP)
            }
            Demise::Burns => {
                let writhe = sin(share * 17.0 - distance * 0.03) * (distance * 0.06).min(13.0);
                (offset + vec2(writhe, writhe * 0.5) * (share * 6.0).min(1.0), Vec2::UP)
            }
        };
        (self.core + offset, turn)
    }

    fn throw(self, remnant: &Remnant, random: &mut Random) -> Debris {
        let (pivot, turn) = self.carry(remnant.offset);
        let (out, is_last) = (self.core.toward(pivot), remnant.goes_at >= 1.0);
        let hot =
            Ink { colour: remnant.debris.ink.colour.mix(Colour::GOLD, 0.6), glow: 0.6, ..remnant.debris.ink };
        let speed = if is_last { random.between(140.0, 480.0) } else { random.between(40.0, 200.0) };
        let debris = Debris {
            pivot,
            up: remnant.debris.up.turned_by(turn),
            vel: (out + random.direction() * 0.7) * speed + Vec2::UP * 60.0,
            spin: random.spread(7.0),
            ink: hot,
            fill: None,
            life: Life::of(random.between(0.9, 1.5) * if is_last { 1.7 } else { 1.0 }),
            ..remnant.debris
        };
        match self.demise {
            Demise::Implodes => {
                let (up, ink) = (random.direction(), Ink { colour: STORM, ..hot });
                Debris {
                    pivot: self.core,
                    up,
                    vel: up * random.pick(&[130.0, 220.0, 330.0]),
                    spin: 0.0,
                    weight: 0.0,
                    ink,
                    ..debris
                }
            }
            Demise::Swells => {
                let ink = Ink {
                    colour: SPORE.mix(Colour::WHITE, random.share() * 0.5),
                    size: random.between(16.0, 30.0),
                    ..hot
                };
                Debris {
                    code: random.pick(b"oO0@*"),
                    vel: debris.vel * 0.5,
                    weight: 0.15,
                    ink,
                    life: Life::of(random.between(1.8, 3.0)),
                    ..debris
                }
            }
            Demise::Burns => Debris {
                code: random.pick(b"^*'"),
                weight: -0.5,
                ink: Ink { colour: EMBER.mix(Colour::WHITE_HOT, random.share()), ..hot },
                ..debris
            },
            Demise::Crumbles | Demise::Founders => debris,
        }
    }

    /// What its glyphs glow with before they go.
    fn heat_colour(self) -> Colour {
        match self.demise {
            Demise::Implodes => STORM,
            Demise::Swells => SPORE,
            Demise::Crumbles | Demise::Founders | Demise::Burns => EMBER,
        }
    }

    fn draw_light(self, frame: &mut Frame) {
        let (share, heat) = (self.life.share(), self.heat_colour());
        frame.halo(self.core, 80.0 + 130.0 * share, heat.mix(Colour::WHITE, 0.5).faded(0.3 + 0.4 * share));
        let mut ray = |way: Vec2, length: f32| {
            for step in 2..(length / 17.0) as u8 {
                let ink = Ink::glowing(Colour::WHITE.mix(heat, f32::from(step) * 17.0 / length), 20.0);
                frame.turned_glyph(b'|', self.core + way * (f32::from(step) * 17.0), way, ink);
            }
        };
        match self.demise {
            Demise::Crumbles => (0..SLABS).for_each(|slab| ray(crack(slab as f32), 90.0 + 420.0 * share)),
            Demise::Founders => {
                [Vec2::UP, Vec2::DOWN].into_iter().for_each(|way| ray(way, 90.0 + 300.0 * share))
            }
            Demise::Burns => (0..16).for_each(|number| {
                let length = share * (230.0 + 130.0 * (number % 2) as f32);
                ray(Vec2::UP.rotated(number as f32 * TAU / 16.0 + share), length);
            }),
            Demise::Implodes => {
                for lap in 0..3_u8 {
                    let drawn_in = (share * 2.0 + f32::from(lap) / 3.0).fract();
                    let ink = Ink::glowing(heat, 18.0).faded(drawn_in * share * 2.0);
                    frame.ring("v", self.core, 380.0 * (1.0 - drawn_in), 34.0, share * 3.0, ink);
                }
            }
            Demise::Swells => (0..9).for_each(|vein| {
                let length = (share * 1.6 - scatter(vein) * 0.6) * 330.0;
                ray(Vec2::UP.rotated(vein as f32 * TAU / 9.0 + 0.3), length);
            }),
        }
        // The sun that it swallowed rises again from its head.
        let layers = if self.demise == Demise::Burns { 2.0 + 8.0 * share } else { 0.0 };
        for layer in 2..=layers as u8 {
            let depth = f32::from(layer) / layers;
            let ink = Ink { glow: 0.6, ..Ink::plain(Colour::WHITE_HOT.mix(EMBER, depth * depth), 19.0) };
            let turn = share * if layer.is_multiple_of(2) { 1.5 } else { -1.5 };
            frame.ring(
                if depth > 0.85 { "^" } else { "#%" },
                self.core,
                f32::from(layer) * 15.0,
                12.0,
                turn,
                ink,
            );
        }
    }
}

impl Corpse {
    pub fn is_dying(&self) -> bool {
        self.throes.is_some()
    }

    fn begin(&mut self, boss: &Boss, random: &mut Random) {
        let (anatomy, core) = (boss.anatomy(), boss.core_pos());
        let (demise, colour) = (anatomy.body.demise, boss.kind().sprite.tint.into());
        let throes = *self.throes.insert(Throes { demise, core, colour, life: Life::of(THROES_SECONDS) });
        let furthest = anatomy.cells.iter().map(|cell| cell.rest.0.length()).fold(1.0, f32::max);
        self.remnants.clear();
        self.remnants.extend(anatomy.cells.iter().enumerate().map(|(glyph, cell)| {
            let debris = Debris::of(boss, glyph, 0.0);
            let offset = debris.pivot - core;
            let goes_at = throes.goes_at(offset, cell.rest.0.length() / furthest, random);
            Remnant { debris, offset, goes_at, was_lost: !boss.stands(glyph) }
        }));
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.throes.into_iter().for_each(|throes| self.draw_body(frame, throes));
        for &(burst, pos, radius, colour, life) in &self.blasts {
            draw_burst(frame, burst, pos, radius, colour, life.share(), 0.8);
        }
    }

    fn draw_body(&self, frame: &mut Frame, throes: Throes) {
        let (share, fire) = (throes.life.share(), throes.heat_colour());
        let flooded = |remnant: &&Remnant| !remnant.was_lost || remnant.offset.length() < share * FLOOD_SPEED;
        for Remnant { debris, offset, .. } in self.remnants.iter().filter(|remnant| !remnant.was_lost) {
            let (pos, turn) = throes.carry(*offset);
            if let Some(fill) = debris.fill {
                frame.tile(pos, debris.up.turned_by(turn), TILE, fill.faded(0.9 * edge_fade(pos)));
            }
        }
        for (number, &Remnant { debris, offset, goes_at, was_lost }) in
            (0..).zip(self.remnants.iter().filter(flooded))
        {
            let ((pos, turn), beat) = (throes.carry(offset), throes.life.age * 3.0 + scatter(number));
            if was_lost {
                let flicker = sin(beat * 4.0);
                let ink =
                    Ink { glow: 0.7, ..Ink::plain(fire.mix(Colour::WHITE_HOT, 0.2 + 0.2 * flicker), 19.0) };
                let up = debris.up.turned_by(turn);
                frame.turned_glyph(
                    if number % 3 == 0 { b'*' } else { b':' },
                    pos,
                    up,
                    ink.faded((0.75 + 0.25 * flicker) * edge_fade(pos)),
                );
                continue;
            }
            let heat = (1.0 - (goes_at - share) * 3.5).max(0.0);
            // The last blow whitens all of it for a moment.
            let colour = debris
                .ink
                .colour
                .mix(fire, heat * 2.0)
                .mix(Colour::WHITE_HOT, (heat * 3.0 - 2.0).max(1.0 - share * 9.0));
            let ink = Ink { colour, glow: debris.ink.glow.max(heat * 0.5), ..debris.ink };
            let pos = pos + vec2(sin(beat * 25.0), 0.0) * (2.0 * heat);
            frame.turned_glyph(debris.code, pos, debris.up.turned_by(turn), ink.faded(edge_fade(pos)));
        }
        throes.draw_light(frame);
    }
}

impl Effects {
    fn blow_up(&mut self, burst: Burst, pos: Vec2, radius: f32, colour: Colour, span: f32) {
        cast_light(&mut self.lighting, burst, pos, radius, colour);
        _ = self.corpse.blasts.try_push((burst, pos, radius, colour, Life::of(span)));
    }

    pub(super) fn begin_throes(&mut self, boss: &Boss) {
        self.corpse.begin(boss, &mut self.random);
        self.blow_up(Burst::Ring("="), boss.core_pos(), 900.0, Colour::WHITE_HOT, 0.5);
        self.blow_up(Burst::Glow, boss.core_pos(), 300.0, Colour::WHITE_HOT, 1.1);
        self.blow_up(Burst::Fireball, boss.core_pos(), 105.0, Colour::GOLD, 0.9);
    }

    pub(super) fn advance_corpse(&mut self, seconds: f32) {
        let corpse = &mut self.corpse;
        corpse.blasts.retain(|blast| blast.4.pass(seconds));
        corpse.limelight =
            (corpse.limelight + seconds * if corpse.is_dying() { 6.0 } else { -0.8 }).clamp(0.0, 1.0);
        let Some(throes) = &mut self.corpse.throes else { return };
        let (goes_on, throes, mut breaking) = (throes.life.pass(seconds), *throes, None);
        self.corpse.remnants.retain(|remnant| {
            let stays = remnant.goes_at > throes.life.share();
            if !stays {
                let debris = throes.throw(remnant, &mut self.random);
                breaking = breaking.filter(|_| self.random.chance(0.6)).or(Some(debris.pivot));
                self.wreckage.add(debris);
            }
            stays
        });
        if !goes_on {
            self.corpse.throes = None;
            self.blow_up(Burst::Glow, throes.core, 340.0, throes.heat_colour(), 1.3);
            self.blow_up(Burst::Fireball, throes.core, 120.0, throes.heat_colour(), 1.2);
            for _ in (0..6).filter(|_| !matches!(throes.demise, Demise::Implodes | Demise::Swells)) {
                let (at, radius) = (
                    throes.core + self.random.direction() * self.random.between(10.0, 110.0),
                    self.random.between(60.0, 110.0),
                );
                self.blow_up(Burst::Fireball, at, radius, Colour::FIRE, radius / 100.0);
            }
            self.blow_up(Burst::Ring("* "), throes.core, 760.0, throes.colour, 1.2);
            self.shake(1.0);
        } else if let Some(at) = breaking.filter(|_| self.random.chance(BLASTS_A_SECOND * seconds)) {
            let radius = self.random.between(45.0, 80.0);
            self.blow_up(Burst::Fireball, at, radius, Colour::FIRE, 0.6);
            self.shake(0.5);
        }
    }
}
