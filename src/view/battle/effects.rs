//! Short-lived things that are only drawn, and never affect the world: sparks, bursts, light, words, shake and flashes.

use std::mem::discriminant;

use super::boss::{Corpse, Wreckage};
use super::bursts::{ActiveBurst, Burst, cast_light, draw_burst};
use super::frame::for_each_glyph;
use super::scenery::Lighting;
use super::words::Words;
use super::{Colour, Frame, Ink};
use crate::base::{Random, Vec2, sin, vec2};
use crate::content::Sprite;
use crate::view::Side;

const MOST_SPARKS: usize = 900;
const MOST_BURSTS: usize = 260;
/// This gap keeps large flashes to fewer than three a second.
const FLASH_GAP_SECONDS: f32 = 0.45;

/// The age and the lifespan of an effect, in seconds.
#[derive(Clone, Copy, Default)]
pub(super) struct Life {
    pub age: f32,
    pub span: f32,
}

impl Life {
    pub fn of(span: f32) -> Life {
        Life { age: 0.0, span }
    }

    /// Runs from zero at its birth to one at its end.
    pub fn share(self) -> f32 {
        self.age / self.span
    }

    /// Ages the effect, and returns whether it is still alive.
    pub fn pass(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < self.span
    }
}

#[derive(Clone, Copy)]
struct Spark {
    pos: Vec2,
    vel: Vec2,
    up: Vec2,
    spin: f32,
    code: u8,
    ink: Ink,
    life: Life,
}

pub struct Effects {
    pub lighting: Lighting,
    pub(super) random: Random,
    sparks: Vec<Spark>,
    bursts: Vec<ActiveBurst>,
    pub(super) words: Words,
    pub(super) wreckage: Wreckage,
    pub(super) corpse: Corpse,
    /// This runs from zero to one, and the screen shakes by its square.
    shake_strength: f32,
    /// The flash is a wide glow round the ship, as when it is hurt.
    flash_colour: Colour,
    flash_life: Life,
    seconds: f32,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects {
            lighting: Lighting::default(),
            random: Random::new(0, 200),
            sparks: Vec::with_capacity(MOST_SPARKS),
            bursts: Vec::with_capacity(MOST_BURSTS),
            words: Words::default(),
            wreckage: Wreckage::default(),
            corpse: Corpse::default(),
            shake_strength: 0.0,
            flash_colour: Colour::default(),
            flash_life: Life { age: FLASH_GAP_SECONDS, span: 0.3 },
            seconds: 0.0,
        }
    }
}

impl Effects {
    /// Adds a glyph that flies, spins and fades, for about `span` seconds.
    pub(super) fn spark(&mut self, code: u8, pos: Vec2, vel: Vec2, ink: Ink, span: f32) {
        if self.sparks.len() < MOST_SPARKS {
            let life = Life::of(span * self.random.between(0.7, 1.2));
            self.sparks.push(Spark {
                pos,
                vel,
                up: Vec2::UP,
                spin: self.random.spread(9.0),
                code,
                ink,
                life,
            });
        }
    }

    /// Adds a glyph that stays where it is put, and fades.
    pub(super) fn leave_glyph(&mut self, code: u8, pos: Vec2, up: Vec2, ink: Ink, span: f32) {
        if self.sparks.len() < MOST_SPARKS {
            self.sparks.push(Spark { pos, vel: Vec2::ZERO, up, spin: 0.0, code, ink, life: Life::of(span) });
        }
    }

    /// Throws sparks. The more there are already, the fewer of `count` it adds.
    pub fn spray(&mut self, glyphs: &str, pos: Vec2, count: usize, speed: f32, ink: Ink) {
        let free = MOST_SPARKS - self.sparks.len();
        for _ in 0..(count * free).div_ceil(MOST_SPARKS) {
            let vel = self.random.direction() * (speed * self.random.between(0.3, 1.0));
            let code = self.random.pick(glyphs.as_bytes());
            self.spark(code, pos, vel, ink, 0.25 + speed / 900.0);
        }
    }

    /// Throws a sprite's own glyphs apart. Those of an enemy turn gold, as they can no longer hurt.
    pub(super) fn shatter(&mut self, sprite: &Sprite, pos: Vec2, scale: f32, speed: f32) {
        let colour = Colour::of(sprite.tint);
        let ink = Ink::glowing(if colour.is_hostile() { Colour::GOLD } else { colour }, sprite.size * scale);
        for_each_glyph(sprite.frames[0], |code, offset| {
            let vel = (offset.limited(1.0) + self.random.direction() * 0.8) * speed;
            self.spark(code, pos + offset * ink.size, vel, ink, 0.3 + speed / 700.0);
        });
    }

    pub(super) fn burst(&mut self, burst: Burst, pos: Vec2, radius: f32, colour: Colour, span: f32) {
        if self.bursts.len() < MOST_BURSTS {
            cast_light(&mut self.lighting, burst, pos, radius, colour);
            self.bursts.push(ActiveBurst { burst, pos, radius, colour, life: Life::of(span) });
        }
    }

    /// Sends out a ring. It is the only kind of burst that screens outside a battle use.
    pub fn ripple(&mut self, pos: Vec2, radius: f32, colour: Colour) {
        self.burst(Burst::Ring("*"), pos, radius, colour, 0.4 + radius / 900.0);
    }

    /// Whether a burst of this kind has just begun nearby. Bursts heaped on one spot would hide what they hit.
    pub(super) fn has_recent_burst(&self, kind: Burst, pos: Vec2, within: f32) -> bool {
        let is_alike = |burst: &Burst| discriminant(burst) == discriminant(&kind);
        self.bursts.iter().any(|other| {
            other.pos.is_within(within, pos) && is_alike(&other.burst) && other.life.share() < 0.5
        })
    }

    pub(super) fn shake(&mut self, shake_strength: f32) {
        self.shake_strength = self.shake_strength.max(shake_strength);
    }

    pub(super) fn flash(&mut self, colour: Colour) {
        if self.flash_life.age >= FLASH_GAP_SECONDS {
            self.flash_colour = colour;
            self.flash_life.age = 0.0;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (1.0 - 3.2 * seconds).max(0.0);
        self.sparks.retain_mut(|spark| {
            spark.pos += spark.vel * seconds;
            spark.vel = spark.vel * drag;
            spark.up = (spark.up + spark.up.perpendicular() * (spark.spin * seconds)).unit();
            spark.life.pass(seconds)
        });
        self.bursts.retain_mut(|burst| burst.life.pass(seconds));
        self.advance_wreckage(seconds);
        self.words.advance(seconds);
        self.lighting.advance(seconds);
        self.shake_strength = (self.shake_strength - seconds * 2.2).max(0.0);
        self.flash_life.pass(seconds);
        self.seconds += seconds;
    }

    pub(super) fn shake_offset(&self) -> Vec2 {
        vec2(sin(self.seconds * 93.0), sin(self.seconds * 71.0 + 1.0))
            * (self.shake_strength * self.shake_strength * 14.0)
    }

    /// Draws either the dangerous bursts or the harmless ones.
    pub(super) fn draw_bursts(&self, frame: &mut Frame, side: Side) {
        // The more bursts there are, the less each glows, or they would add up to a white screen.
        let light = (7.0 / self.bursts.len().max(1) as f32).clamp(0.3, 1.0);
        for burst in self.bursts.iter().filter(|burst| Side::of(burst.colour) == side) {
            draw_burst(frame, burst, light);
        }
    }

    /// Draws the harmless bursts, and the sparks.
    pub fn draw(&self, frame: &mut Frame) {
        self.draw_bursts(frame, Side::Harmless);
        for spark in &self.sparks {
            let left = 1.0 - spark.life.share();
            let ink = Ink {
                size: spark.ink.size * (0.55 + 0.45 * left),
                glow: spark.ink.glow * left,
                ..spark.ink.faded(left * 1.3)
            };
            frame.turned_glyph(spark.code, spark.pos, spark.up, ink);
        }
    }

    /// Draws the wide glow round the ship, if there is one and its colour belongs to `side`.
    pub(super) fn draw_flash(&self, frame: &mut Frame, ship: Vec2, side: Side) {
        let share = self.flash_life.share();
        if share < 1.0 && Side::of(self.flash_colour) == side {
            frame.halo(ship, 620.0, self.flash_colour.faded(1.0 - share));
        }
    }
}
