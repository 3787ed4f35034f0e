//! A boss between the last blow and the bursting of its core.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::wreckage::Debris;
use super::{EMBER, TILE, edge_fade};
use crate::base::{Random, Vec2, sin, vec2};
use crate::content::Demise;
use crate::sim::{Boss, MOST_GLYPHS};
use crate::view::battle::bursts::{ActiveBurst, Burst, cast_light, draw_burst};
use crate::view::battle::effects::Life;
use crate::view::{Colour, Effects, Frame, Ink, scatter};

const DEATH_SECONDS: f32 = 2.4;
const BLASTS_A_SECOND: f32 = 18.0;
/// Fire fills the places of lost glyphs from the core outward. It would spread this far in `DEATH_SECONDS`.
const FIRE_SPREAD: f32 = 3_600.0;
/// A boss that crumbles breaks into this many slabs.
const SLABS: u32 = 7;
/// The first crack lies this share of a slab clockwise from straight up.
const FIRST_CRACK: f32 = 0.3;
const SPORE: Colour = Colour::hex(0xc8ff60);
const STORM: Colour = Colour::hex(0xb8b0ff);

/// A glyph that has not yet come off the dying boss.
#[derive(Clone, Copy)]
struct Remnant {
    debris: Debris,
    /// Where it lay at the last blow, measured from the core.
    offset: Vec2,
    /// How far through the death it comes off, from zero to one.
    detaches_at: f32,
    /// It was shot off in the fight. Fire fills its place, so that the whole shape is seen to die.
    was_lost: bool,
}

pub struct Corpse {
    remnants: Vec<Remnant>,
    death: Option<Death>,
    /// The death's blasts are kept apart from the other bursts, which are dimmed while it plays.
    blasts: ArrayVec<ActiveBurst, 24>,
    /// How far the player's own effects are dimmed so that the death is seen, from zero to one.
    pub dimming: f32,
}

/// A boss's death while it plays out.
#[derive(Clone, Copy)]
struct Death {
    demise: Demise,
    core: Vec2,
    life: Life,
}

impl Default for Corpse {
    fn default() -> Corpse {
        Corpse {
            remnants: Vec::with_capacity(MOST_GLYPHS),
            death: None,
            blasts: ArrayVec::new(),
            dimming: 0.0,
        }
    }
}

/// The direction of a crack from the core. Slab `n` lies between cracks `n` and `n + 1`, so `n + 0.5` is its middle.
fn crack(number: f32) -> Vec2 {
    Vec2::UP.rotated((number + FIRST_CRACK) * TAU / SLABS as f32)
}

fn slab_of(offset: Vec2) -> u32 {
    let turns = offset.x.atan2(-offset.y) / TAU;
    (turns * SLABS as f32 - FIRST_CRACK).rem_euclid(SLABS as f32) as u32 % SLABS
}

impl Death {
    /// Chooses when a glyph comes off. `depth` runs from zero at the core to one at the body's far end.
    fn detaches_at(self, offset: Vec2, depth: f32, random: &mut Random) -> f32 {
        // Slabs come off in a shuffled order. A boss that sinks or burns loses its outer glyphs first.
        let share = match self.demise {
            Demise::Crumbles if depth > 0.22 => 0.5 + 0.075 * (slab_of(offset) * 3 % SLABS) as f32,
            Demise::Founders => 1.25 - 0.95 * depth,
            Demise::Burns => 1.12 - 0.95 * depth,
            Demise::Crumbles | Demise::Implodes | Demise::Swells => return 1.0,
        };
        (share + random.spread(0.025)).min(1.0)
    }

    /// Returns the present position of the glyph that began at that offset, and its rotation as a unit vector.
    fn displace(self, offset: Vec2) -> (Vec2, Vec2) {
        let share = self.life.share().min(1.0);
        let late = share * share;
        let distance = offset.length();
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

    /// Turns a glyph that comes off into flying debris.
    fn throw(self, remnant: &Remnant, random: &mut Random) -> Debris {
        let (pivot, turn) = self.displace(remnant.offset);
        let out = self.core.toward(pivot);
        let is_last = remnant.detaches_at >= 1.0;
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
                let up = random.direction();
                let ink = Ink { colour: STORM, ..hot };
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

    /// The glyphs glow in this colour before they come off.
    fn heat_colour(self) -> Colour {
        match self.demise {
            Demise::Implodes => STORM,
            Demise::Swells => SPORE,
            Demise::Crumbles | Demise::Founders | Demise::Burns => EMBER,
        }
    }

    fn draw_light(self, frame: &mut Frame) {
        let share = self.life.share();
        let heat = self.heat_colour();
        frame.halo(self.core, 80.0 + 130.0 * share, heat.mix(Colour::WHITE, 0.5).faded(0.3 + 0.4 * share));
        let mut ray = |way: Vec2, length: f32| {
            for step in 2..(length / 17.0) as u8 {
                let ink = Ink::glowing(Colour::WHITE.mix(heat, f32::from(step) * 17.0 / length), 20.0);
                frame.turned_glyph(b'|', self.core + way * (f32::from(step) * 17.0), way, ink);
            }
        };
        match self.demise {
            Demise::Crumbles => {
                for slab in 0..SLABS {
                    ray(crack(slab as f32), 90.0 + 420.0 * share);
                }
            }
            Demise::Founders => {
                for way in [Vec2::UP, Vec2::DOWN] {
                    ray(way, 90.0 + 300.0 * share);
                }
            }
            Demise::Burns => {
                for number in 0..16 {
                    let length = share * (230.0 + 130.0 * (number % 2) as f32);
                    ray(Vec2::UP.rotated(number as f32 * TAU / 16.0 + share), length);
                }
            }
            Demise::Implodes => {
                for lap in 0..3_u8 {
                    let drawn_in = (share * 2.0 + f32::from(lap) / 3.0).fract();
                    let ink = Ink::glowing(heat, 18.0).faded(drawn_in * share * 2.0);
                    frame.ring("v", self.core, 380.0 * (1.0 - drawn_in), 34.0, share * 3.0, ink);
                }
            }
            Demise::Swells => {
                for vein in 0..9 {
                    let length = (share * 1.6 - scatter(vein) * 0.6) * 330.0;
                    ray(Vec2::UP.rotated(vein as f32 * TAU / 9.0 + 0.3), length);
                }
            }
        }
        // When the Sun Eater burns, the sun that it swallowed rises from its head.
        let layers = if self.demise == Demise::Burns { 2.0 + 8.0 * share } else { 0.0 };
        for layer in 2..=layers as u8 {
            let depth = f32::from(layer) / layers;
            let ink = Ink { glow: 0.6, ..Ink::plain(Colour::WHITE_HOT.mix(EMBER, depth * depth), 19.0) };
            let turn = share * if layer.is_multiple_of(2) { 1.5 } else { -1.5 };
            let glyphs = if depth > 0.85 { "^" } else { "#%" };
            frame.ring(glyphs, self.core, f32::from(layer) * 15.0, 12.0, turn, ink);
        }
    }
}

impl Corpse {
    pub fn is_dying(&self) -> bool {
        self.death.is_some()
    }

    fn begin(&mut self, boss: &Boss, random: &mut Random) {
        let anatomy = boss.anatomy();
        let core = boss.core_pos();
        let demise = anatomy.body.demise;
        let death = *self.death.insert(Death { demise, core, life: Life::of(DEATH_SECONDS) });
        let furthest = anatomy.cells.iter().map(|cell| cell.rest.0.length()).fold(1.0, f32::max);
        self.remnants.clear();
        self.remnants.extend(anatomy.cells.iter().enumerate().map(|(glyph, cell)| {
            let debris = Debris::of(boss, glyph, 0.0);
            let offset = debris.pivot - core;
            let detaches_at = death.detaches_at(offset, cell.rest.0.length() / furthest, random);
            Remnant { debris, offset, detaches_at, was_lost: !boss.stands(glyph) }
        }));
    }

    pub fn draw(&self, frame: &mut Frame) {
        if let Some(death) = self.death {
            self.draw_body(frame, death);
        }
        for blast in &self.blasts {
            draw_burst(frame, blast, 0.8);
        }
    }

    fn draw_body(&self, frame: &mut Frame, death: Death) {
        let share = death.life.share();
        let fire = death.heat_colour();
        let is_shown =
            |remnant: &&Remnant| !remnant.was_lost || remnant.offset.length() < share * FIRE_SPREAD;
        for Remnant { debris, offset, .. } in self.remnants.iter().filter(|remnant| !remnant.was_lost) {
            let (pos, turn) = death.displace(*offset);
            if let Some(fill) = debris.fill {
                frame.tile(pos, debris.up.turned_by(turn), TILE, fill.faded(0.9 * edge_fade(pos)));
            }
        }
        for (number, remnant) in (0..).zip(self.remnants.iter().filter(is_shown)) {
            let Remnant { debris, offset, detaches_at, was_lost } = *remnant;
            let (pos, turn) = death.displace(offset);
            let beat = death.life.age * 3.0 + scatter(number);
            if was_lost {
                let flicker = sin(beat * 4.0);
                let ink =
                    Ink { glow: 0.7, ..Ink::plain(fire.mix(Colour::WHITE_HOT, 0.2 + 0.2 * flicker), 19.0) };
                let up = debris.up.turned_by(turn);
                let code = if number % 3 == 0 { b'*' } else { b':' };
                frame.turned_glyph(code, pos, up, ink.faded((0.75 + 0.25 * flicker) * edge_fade(pos)));
                continue;
            }
            let heat = (1.0 - (detaches_at - share) * 3.5).max(0.0);
            // The last blow whitens the whole body for a moment.
            let whiteness = (heat * 3.0 - 2.0).max(1.0 - share * 9.0);
            let colour = debris.ink.colour.mix(fire, heat * 2.0).mix(Colour::WHITE_HOT, whiteness);
            let ink = Ink { colour, glow: debris.ink.glow.max(heat * 0.5), ..debris.ink };
            let pos = pos + vec2(sin(beat * 25.0), 0.0) * (2.0 * heat);
            frame.turned_glyph(debris.code, pos, debris.up.turned_by(turn), ink.faded(edge_fade(pos)));
        }
        death.draw_light(frame);
    }
}

impl Effects {
    fn blow_up(&mut self, burst: Burst, pos: Vec2, radius: f32, colour: Colour, span: f32) {
        cast_light(&mut self.lighting, burst, pos, radius, colour);
        // A blast beyond the limit would be lost among the others anyway.
        _ = self.corpse.blasts.try_push(ActiveBurst { burst, pos, radius, colour, life: Life::of(span) });
    }

    pub(super) fn begin_death(&mut self, boss: &Boss) {
        self.corpse.begin(boss, &mut self.random);
        self.blow_up(Burst::Ring("="), boss.core_pos(), 900.0, Colour::WHITE_HOT, 0.5);
        self.blow_up(Burst::Glow, boss.core_pos(), 300.0, Colour::WHITE_HOT, 1.1);
        self.blow_up(Burst::Fireball, boss.core_pos(), 105.0, Colour::GOLD, 0.9);
    }

    pub(super) fn advance_corpse(&mut self, seconds: f32) {
        let corpse = &mut self.corpse;
        corpse.blasts.retain(|blast| blast.life.pass(seconds));
        let rate = if corpse.is_dying() { 6.0 } else { -0.8 };
        corpse.dimming = (corpse.dimming + seconds * rate).clamp(0.0, 1.0);
        let Some(death) = &mut self.corpse.death else { return };
        let goes_on = death.life.pass(seconds);
        let death = *death;
        // A blast may go off where one of this frame's glyphs came off.
        let mut blast_site = None;
        self.corpse.remnants.retain(|remnant| {
            let stays = remnant.detaches_at > death.life.share();
            if !stays {
                let debris = death.throw(remnant, &mut self.random);
                if blast_site.is_none() || !self.random.chance(0.6) {
                    blast_site = Some(debris.pivot);
                }
                self.wreckage.add(debris);
            }
            stays
        });
        if !goes_on {
            self.corpse.death = None;
            self.burst_core(death);
        } else if let Some(at) = blast_site.filter(|_| self.random.chance(BLASTS_A_SECOND * seconds)) {
            let radius = self.random.between(45.0, 80.0);
            self.blow_up(Burst::Fireball, at, radius, Colour::FIRE, 0.6);
            self.shake(0.5);
        }
    }

    fn burst_core(&mut self, death: Death) {
        self.blow_up(Burst::Glow, death.core, 340.0, death.heat_colour(), 1.3);
        self.blow_up(Burst::Fireball, death.core, 120.0, death.heat_colour(), 1.2);
        if !matches!(death.demise, Demise::Implodes | Demise::Swells) {
            for _ in 0..6 {
                let at = death.core + self.random.direction() * self.random.between(10.0, 110.0);
                let radius = self.random.between(60.0, 110.0);
                self.blow_up(Burst::Fireball, at, radius, Colour::FIRE, radius / 100.0);
            }
        }
        self.blow_up(Burst::Ring("* "), death.core, 760.0, Colour::GOLD, 1.2);
        self.shake(1.0);
    }
}
