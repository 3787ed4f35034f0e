//! What comes off a boss: glowing wounds, glyphs that are shot off, and pieces that fall.

use super::{EMBER, TILE, edge_fade, fill_of, ink_of};
use crate::base::{Vec2, vec2};
use crate::sim::{Boss, Fate, MOST_GLYPHS, Stance, World};
use crate::view::battle::effects::Life;
use crate::view::{Colour, Effects, Frame, Ink};

const MOST_DEBRIS: usize = MOST_GLYPHS + 300;
const GRAVITY: f32 = 300.0;
const COOLING_SECONDS: f32 = 2.2;
const SPARK_SECONDS: f32 = 1.1;
/// A glyph gets this hot when it is hit.
const HIT_HEAT: f32 = 0.8;
/// A glyph gets this hot when its neighbour breaks.
const WOUND_HEAT: f32 = 1.0;

/// The glyphs of one piece share a pivot, a velocity and a spin, and so stay together.
#[derive(Clone, Copy)]
pub(super) struct Debris {
    pub pivot: Vec2,
    pub offset: Vec2,
    pub up: Vec2,
    pub vel: Vec2,
    pub spin: f32,
    /// Gravity is multiplied by this.
    pub weight: f32,
    pub code: u8,
    pub ink: Ink,
    /// It keeps its cell's fill while it is part of a larger piece.
    pub fill: Option<Colour>,
    pub life: Life,
}

/// What is remembered of one of the boss's glyphs from the last tick.
#[derive(Clone, Copy, Default)]
struct Scar {
    /// This is the health of its part, if it has one. It is `None` once the glyph has gone.
    health: Option<f32>,
    heat: f32,
    /// A neighbour is missing, so this glyph is at the edge of a wound.
    is_raw: bool,
    spark_seconds: Option<f32>,
}

pub struct Wreckage {
    scars: Box<[Scar; MOST_GLYPHS]>,
    debris: Vec<Debris>,
    /// There was a boss at the last tick.
    is_following: bool,
}

impl Default for Wreckage {
    fn default() -> Wreckage {
        let scars = Box::new([Scar::default(); MOST_GLYPHS]);
        Wreckage { scars, debris: Vec::with_capacity(MOST_DEBRIS), is_following: false }
    }
}

impl Debris {
    pub fn of(boss: &Boss, glyph: usize, span: f32) -> Debris {
        let cell = &boss.anatomy().cells[glyph];
        let glyphs = boss.glyphs();
        Debris {
            pivot: glyphs.pos[glyph],
            offset: Vec2::ZERO,
            up: glyphs.up[glyph],
            vel: Vec2::ZERO,
            spin: 0.0,
            weight: 1.0,
            code: cell.code,
            // Debris is harmless, so it must not keep the magenta of a part.
            ink: Ink { colour: Colour::hex(cell.colour), ..ink_of(cell) },
            fill: fill_of(cell),
            life: Life::of(span),
        }
    }
}

impl Wreckage {
    /// The heat runs from zero to one.
    #[inline]
    pub fn heat(&self, glyph: usize) -> f32 {
        self.scars[glyph].heat * self.scars[glyph].heat
    }

    #[inline]
    pub fn is_raw(&self, glyph: usize) -> bool {
        self.scars[glyph].is_raw
    }

    /// The age runs from zero to one while a glyph that has been shot off throws sparks.
    #[inline]
    pub fn spark_age(&self, glyph: usize) -> Option<f32> {
        self.scars[glyph].spark_seconds.map(|age| age / SPARK_SECONDS)
    }

    pub(super) fn add(&mut self, debris: Debris) {
        if self.debris.len() < MOST_DEBRIS {
            self.debris.push(debris);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        for Debris { pivot, offset, up, fill, life, .. } in self.debris.iter().copied() {
            if let Some(fill) = fill {
                let pos = pivot + offset;
                let opacity = 0.85 * (1.0 - life.share());
                frame.tile(pos, up, TILE, fill.faded(opacity * edge_fade(pos)));
            }
        }
        for Debris { pivot, offset, up, code, ink, life, .. } in self.debris.iter().copied() {
            let pos = pivot + offset;
            let left = 1.0 - life.share();
            let ink = Ink { glow: ink.glow * left, ..ink.faded(left * 1.2) };
            frame.turned_glyph(code, pos, up, ink.faded(edge_fade(pos)));
        }
    }
}

impl Effects {
    /// Finds what has happened to each glyph by comparing with the last tick, as hundreds of events would be too many.
    pub(in crate::view::battle) fn follow_boss(&mut self, world: &World) {
        let enemies = world.enemies();
        let was_following = std::mem::replace(&mut self.wreckage.is_following, enemies.boss().is_some());
        if let Some(boss) = enemies.boss() {
            if boss.stance() == Stance::Entering {
                self.shake(0.45);
            }
            self.follow_glyphs(boss, was_following && boss.stance() != Stance::Entering);
        } else if let Some(boss) = enemies.remains().filter(|_| was_following) {
            if world.tally().has_boss_died() {
                self.begin_death(boss);
            } else {
                self.drop_piece(boss, &|glyph| boss.stands(glyph));
            }
        }
    }

    fn follow_glyphs(&mut self, boss: &Boss, shows_changes: bool) {
        let cells = &boss.anatomy().cells;
        let glyphs = boss.glyphs();
        if shows_changes {
            let stood = self.wreckage.scars.map(|scar| scar.health.is_some());
            self.drop_piece(boss, &|glyph| stood[glyph] && glyphs.fate[glyph] == Fate::Fallen);
        }
        for (glyph, cell) in cells.iter().enumerate() {
            let health = cell.organ.map_or(glyphs.health[glyph], |organ| boss.organ(organ).health);
            let now = boss.stands(glyph).then_some(health);
            let scar = &mut self.wreckage.scars[glyph];
            scar.is_raw = now.is_some()
                && cell.organ.is_none()
                && cell.neighbours.iter().any(|&other| !boss.stands(other.into()));
            let before = std::mem::replace(&mut scar.health, now);
            match (before, now) {
                _ if !shows_changes => {
                    scar.heat = 0.0;
                    scar.spark_seconds = None;
                }
                (Some(_), None) if glyphs.fate[glyph] == Fate::Broken => self.shoot_off(boss, glyph),
                // A small loss comes from a status, which has a look of its own.
                (Some(before), Some(now)) if now < before - 0.06 => scar.heat = scar.heat.max(HIT_HEAT),
                (None, Some(_)) => scar.heat = WOUND_HEAT,
                _ => {}
            }
        }
    }

    fn shoot_off(&mut self, boss: &Boss, glyph: usize) {
        for &other in &boss.anatomy().cells[glyph].neighbours {
            self.wreckage.scars[usize::from(other)].heat = WOUND_HEAT;
        }
        self.wreckage.scars[glyph].spark_seconds = Some(0.0);
        let debris = Debris::of(boss, glyph, self.random.between(0.7, 1.3));
        let vel = self.random.direction() * self.random.between(40.0, 150.0) + Vec2::DOWN * 50.0;
        let ink =
            Ink { colour: debris.ink.colour.mix(Colour::WHITE, 0.2), size: 23.0, glow: 0.7, ..debris.ink };
        self.wreckage.add(Debris { vel, spin: self.random.spread(9.0), ink, fill: None, ..debris });
        self.lighting.flash(debris.pivot, 70.0, EMBER, 0.3);
    }

    fn drop_piece(&mut self, boss: &Boss, is_in_piece: &dyn Fn(usize) -> bool) {
        let glyphs = (0..boss.glyphs().len()).filter(|&glyph| is_in_piece(glyph));
        let mut sum = Vec2::ZERO;
        let mut count = 0.0_f32;
        for glyph in glyphs.clone() {
            sum += boss.glyphs().pos[glyph];
            count += 1.0;
        }
        if count == 0.0 {
            return;
        }
        let pivot = sum * (1.0 / count);
        let lightness = 1.0 / count.sqrt();
        let side = (pivot.x - boss.core_pos().x).signum();
        for glyph in glyphs {
            let debris = Debris::of(boss, glyph, 2.1 - lightness);
            let offset = debris.pivot - pivot;
            let ink = debris.ink.faded(0.8);
            self.wreckage.add(Debris {
                pivot,
                offset,
                vel: vec2(side * 22.0, 0.0),
                spin: side * 3.5 * lightness,
                ink,
                ..debris
            });
        }
        self.shake((count / 120.0).min(0.6));
    }

    pub(in crate::view::battle) fn advance_wreckage(&mut self, seconds: f32) {
        let Wreckage { scars, debris, is_following } = &mut self.wreckage;
        let gloom_rate = if *is_following || self.corpse.dimming > 0.0 { 0.6 } else { -0.8 };
        self.lighting.gloom = (self.lighting.gloom + gloom_rate * seconds).clamp(0.0, 1.0);
        if *is_following {
            for scar in scars.iter_mut() {
                scar.heat = (scar.heat - seconds / COOLING_SECONDS).max(0.0);
                scar.spark_seconds =
                    scar.spark_seconds.map(|age| age + seconds).filter(|&age| age < SPARK_SECONDS);
            }
        }
        debris.retain_mut(|debris| {
            let turn = (Vec2::UP + vec2(debris.spin * seconds, 0.0)).unit();
            debris.vel.y += GRAVITY * debris.weight * seconds;
            debris.pivot += debris.vel * seconds;
            debris.offset = debris.offset.turned_by(turn);
            debris.up = debris.up.turned_by(turn);
            debris.life.pass(seconds)
        });
        self.advance_corpse(seconds);
    }
}
