//! What comes off a boss: glowing wounds, glyphs that are shot off, and pieces that fall.

use super::{EMBER, TILE, edge_fade, fill_of, ink_of};
use crate::base::{Vec2, vec2};
use crate::sim::{Boss, Fate, MOST_GLYPHS, Stance, World};
use crate::view::battle::effects::Life;
use crate::view::{Colour, Effects, Frame, Ink};

const MOST_DEBRIS: usize = MOST_GLYPHS + 300;
const GRAVITY: f32 = 300.0;
const COOLING_SECONDS: f32 = 2.2;
/// An escaping boss fades over this long. It is out of sight much sooner, so it hardly seems to fade.
const ESCAPE_SECONDS: f32 = 9.0;
const SPARK_SECONDS: f32 = 1.1;
/// A glyph gets this hot when it is hit.
const HIT_HEAT: f32 = 0.8;
/// A glyph gets this hot when its neighbour breaks.
const WOUND_HEAT: f32 = 1.0;

/// A glyph that has come off the boss. The glyphs of one piece share a pivot, a velocity and a spin, and so stay
/// together.
#[derive(Clone, Copy)]
pub(super) struct Debris {
    /// The point that it spins about. The glyph lies at `offset` from this.
    pub pivot: Vec2,
    pub offset: Vec2,
    pub up: Vec2,
    pub vel: Vec2,
    /// This is in radians a second.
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
struct GlyphState {
    /// This is the health of its organ if it is in one, or else its own. It is `None` once the glyph has gone.
    health: Option<f32>,
    /// How brightly it glows from a recent hit, from zero to one.
    heat: f32,
    /// A neighbour is missing, so this glyph is at the edge of a wound.
    is_at_wound_edge: bool,
    /// The time since it was shot off, while it throws sparks.
    spark_seconds: Option<f32>,
}

pub struct Wreckage {
    states: Box<[GlyphState; MOST_GLYPHS]>,
    debris: Vec<Debris>,
    /// There was a boss at the last tick.
    had_boss: bool,
}

impl Default for Wreckage {
    fn default() -> Wreckage {
        let states = Box::new([GlyphState::default(); MOST_GLYPHS]);
        Wreckage { states, debris: Vec::with_capacity(MOST_DEBRIS), had_boss: false }
    }
}

impl Debris {
    /// Copies a glyph as it is now into debris that is at rest, and lasts `span` seconds.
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
            // Debris is harmless, so it must not keep the magenta of an organ.
            ink: Ink { colour: Colour::hex(cell.colour), ..ink_of(cell) },
            fill: fill_of(cell),
            life: Life::of(span),
        }
    }
}

impl Wreckage {
    /// How brightly the glyph glows from a recent hit, from zero to one.
    #[inline]
    pub fn heat(&self, glyph: usize) -> f32 {
        self.states[glyph].heat * self.states[glyph].heat
    }

    #[inline]
    pub fn is_at_wound_edge(&self, glyph: usize) -> bool {
        self.states[glyph].is_at_wound_edge
    }

    /// The age runs from zero to one while a glyph that has been shot off throws sparks.
    #[inline]
    pub fn spark_age(&self, glyph: usize) -> Option<f32> {
        self.states[glyph].spark_seconds.map(|age| age / SPARK_SECONDS)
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
        let had_boss_before = std::mem::replace(&mut self.wreckage.had_boss, enemies.boss().is_some());
        if let Some(boss) = enemies.boss() {
            if boss.stance() == Stance::Entering {
                self.shake(0.45);
            }
            self.follow_glyphs(boss, had_boss_before && boss.stance() != Stance::Entering);
        } else if let Some(boss) = enemies.remains().filter(|_| had_boss_before) {
            if world.tally().has_boss_died() {
                self.begin_death(boss);
            } else if world.has_boss_escaped() {
                self.fly_off(boss);
            } else {
                self.drop_piece(boss, &|glyph| boss.stands(glyph));
            }
        }
    }

    fn follow_glyphs(&mut self, boss: &Boss, shows_changes: bool) {
        let cells = &boss.anatomy().cells;
        let glyphs = boss.glyphs();
        if shows_changes {
            let stood = self.wreckage.states.map(|state| state.health.is_some());
            self.drop_piece(boss, &|glyph| stood[glyph] && glyphs.fate[glyph] == Fate::Fallen);
        }
        for (glyph, cell) in cells.iter().enumerate() {
            let health = cell.organ.map_or(glyphs.health[glyph], |organ| boss.organ(organ).health);
            let now = boss.stands(glyph).then_some(health);
            let state = &mut self.wreckage.states[glyph];
            state.is_at_wound_edge = now.is_some()
                && cell.organ.is_none()
                && cell.neighbours.iter().any(|&other| !boss.stands(other.into()));
            let before = std::mem::replace(&mut state.health, now);
            match (before, now) {
                _ if !shows_changes => {
                    state.heat = 0.0;
                    state.spark_seconds = None;
                }
                (Some(_), None) if glyphs.fate[glyph] == Fate::Broken => self.shoot_off(boss, glyph),
                // A small loss of health comes from a status, which has a look of its own.
                (Some(before), Some(now)) if now < before - 0.06 => state.heat = state.heat.max(HIT_HEAT),
                (None, Some(_)) => state.heat = WOUND_HEAT,
                _ => {}
            }
        }
    }

    fn shoot_off(&mut self, boss: &Boss, glyph: usize) {
        for &other in &boss.anatomy().cells[glyph].neighbours {
            self.wreckage.states[usize::from(other)].heat = WOUND_HEAT;
        }
        self.wreckage.states[glyph].spark_seconds = Some(0.0);
        let debris = Debris::of(boss, glyph, self.random.between(0.7, 1.3));
        let vel = self.random.direction() * self.random.between(40.0, 150.0) + Vec2::DOWN * 50.0;
        let ink =
            Ink { colour: debris.ink.colour.mix(Colour::WHITE, 0.2), size: 23.0, glow: 0.7, ..debris.ink };
        self.wreckage.add(Debris { vel, spin: self.random.spread(9.0), ink, fill: None, ..debris });
        self.lighting.flash(debris.pivot, 70.0, EMBER, 0.3);
    }

    /// What is left of the boss draws back, and then flies off over the top edge.
    fn fly_off(&mut self, boss: &Boss) {
        for glyph in (0..boss.glyphs().len()).filter(|&glyph| boss.stands(glyph)) {
            let debris = Debris::of(boss, glyph, ESCAPE_SECONDS);
            self.wreckage.add(Debris { vel: Vec2::DOWN * 130.0, weight: -1.2, ..debris });
        }
    }

    /// Lets the chosen glyphs fall together. A larger piece spins more slowly and lasts longer.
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
        let Wreckage { states, debris, had_boss } = &mut self.wreckage;
        let gloom_rate = if *had_boss || self.corpse.dimming > 0.0 { 0.6 } else { -0.8 };
        self.lighting.gloom = (self.lighting.gloom + gloom_rate * seconds).clamp(0.0, 1.0);
        if *had_boss {
            for state in states.iter_mut() {
                state.heat = (state.heat - seconds / COOLING_SECONDS).max(0.0);
                state.spark_seconds =
                    state.spark_seconds.map(|age| age + seconds).filter(|&age| age < SPARK_SECONDS);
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
