//! Short-lived things that only the eye needs: sparks, rings, arcs, numbers, shake and flashes.

use std::fmt::Write;

use arrayvec::{ArrayString, ArrayVec};

use super::bursts::{Burst, draw_burst};
use super::frame::for_each_glyph;
use super::scenery::Lighting;
use super::{Colour, Frame, Ink, Pen, ease_out};
use crate::base::{Handle, Random, Vec2, sin, vec2};
use crate::content::{ARENA, Sprite};

const MOST_SPARKS: usize = 900;
const MOST_BURSTS: usize = 260;
/// Keeps large flashes to fewer than three a second.
const FLASH_GAP_SECONDS: f32 = 0.45;
const CLEAR_OF_THE_BARS: f32 = 160.0;
const NUMBER_SECONDS: f32 = 0.6;

/// How far through its life something is.
#[derive(Clone, Copy, Default)]
struct Life {
    age: f32,
    span: f32,
}

impl Life {
    fn share(self) -> f32 {
        self.age / self.span
    }

    /// Whether it lives on.
    fn pass(&mut self, seconds: f32) -> bool {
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

struct Number {
    enemy: Handle,
    pos: Vec2,
    damage: f32,
    critical: bool,
    colour: Colour,
    life: Life,
}

pub struct Effects {
    pub lighting: Lighting,
    pub(super) random: Random,
    sparks: Vec<Spark>,
    bursts: Vec<(Burst, Vec2, f32, Colour, Life)>,
    numbers: ArrayVec<Number, 9>,
    callouts: ArrayVec<(ArrayString<24>, Vec2, Colour, Life), 6>,
    /// From zero to one; the shake grows with its square.
    trauma: f32,
    flash: (Colour, Life),
    seconds: f32,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects {
            lighting: Lighting::default(),
            random: Random::new(0, 200),
            sparks: Vec::with_capacity(MOST_SPARKS),
            bursts: Vec::with_capacity(MOST_BURSTS),
            numbers: ArrayVec::new(),
            callouts: ArrayVec::new(),
            trauma: 0.0,
            flash: (Colour::default(), Life { age: FLASH_GAP_SECONDS, span: 0.3 }),
            seconds: 0.0,
        }
    }
}

impl Effects {
    pub(super) fn spark(&mut self, code: u8, pos: Vec2, vel: Vec2, ink: Ink, span: f32) {
        if self.sparks.len() < MOST_SPARKS {
            let life = Life { age: 0.0, span: span * self.random.between(0.7, 1.2) };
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

    /// A glyph that stays where it is put, and fades.
    pub(super) fn etch(&mut self, code: u8, pos: Vec2, up: Vec2, ink: Ink, span: f32) {
        if self.sparks.len() < MOST_SPARKS {
            self.sparks.push(Spark {
                pos,
                vel: Vec2::ZERO,
                up,
                spin: 0.0,
                code,
                ink,
                life: Life { age: 0.0, span },
            });
        }
    }

    /// Fewer are thrown as the air fills.
    pub fn spray(&mut self, glyphs: &str, pos: Vec2, count: usize, speed: f32, ink: Ink) {
        for _ in 0..(count * (MOST_SPARKS - self.sparks.len())).div_ceil(MOST_SPARKS) {
            let vel = self.random.direction() * (speed * self.random.between(0.3, 1.0));
            let code = self.random.pick(glyphs.as_bytes());
            self.spark(code, pos, vel, ink, 0.25 + speed / 900.0);
        }
    }

    /// Throws a sprite's own glyphs apart.
    pub(super) fn shatter(&mut self, sprite: &Sprite, pos: Vec2, scale: f32, speed: f32) {
        let ink = Ink::glowing(sprite.tint, sprite.size * scale);
        for_each_glyph(sprite.frames[0], |code, offset| {
            let vel = (offset.limited(1.0) + self.random.direction() * 0.8) * speed;
            self.spark(code, pos + offset * ink.size, vel, ink, 0.3 + speed / 700.0);
        });
    }

    pub(super) fn burst(&mut self, burst: Burst, pos: Vec2, radius: f32, colour: Colour, span: f32) {
        if self.bursts.len() < MOST_BURSTS {
            self.bursts.push((burst, pos, radius, colour, Life { age: 0.0, span }));
        }
    }

    pub(super) fn has_a_fresh_ring(&self, pos: Vec2, within: f32) -> bool {
        self.bursts.iter().any(|&(burst, at, _, _, life)| {
            matches!(burst, Burst::Ring(_)) && life.share() < 0.6 && at.is_within(within, pos)
        })
    }

    /// Hits on one enemy in quick succession add up to one number.
    pub(super) fn number(&mut self, enemy: Handle, pos: Vec2, damage: f32, critical: bool, colour: Colour) {
        let life = Life { age: 0.0, span: NUMBER_SECONDS };
        if let Some(number) =
            self.numbers.iter_mut().find(|number| number.enemy == enemy && number.life.age < 0.3)
        {
            number.damage += damage;
            number.critical |= critical;
        } else if !self.numbers.iter().any(|number| number.pos.is_within(70.0, pos)) {
            _ = self.numbers.try_push(Number { enemy, pos, damage, critical, colour, life });
        }
    }

    /// A word that rises from a place. The same word never shows twice at once.
    pub(super) fn call_out(&mut self, words: impl std::fmt::Display, pos: Vec2, colour: Colour) {
        let mut text = ArrayString::new();
        _ = write!(text, "{words}");
        if self.callouts.iter().all(|callout| callout.0 != text) {
            let margin = text.len() as f32 * 6.0 + 8.0;
            let mut pos = vec2(pos.x.clamp(margin, ARENA.w - margin), pos.y - 64.0);
            pos.y = pos.y.max(CLEAR_OF_THE_BARS);
            while self
                .callouts
                .iter()
                .any(|other| (other.1.y - pos.y).abs() < 30.0 && (other.1.x - pos.x).abs() < 130.0)
            {
                pos.y += 30.0;
            }
            _ = self.callouts.try_push((text, pos, colour, Life { age: 0.0, span: 1.1 }));
        }
    }

    pub(super) fn is_wordless(&self) -> bool {
        self.callouts.is_empty()
    }

    pub(super) fn shake(&mut self, trauma: f32) {
        self.trauma = self.trauma.max(trauma);
    }

    pub(super) fn flash(&mut self, colour: Colour) {
        if self.flash.1.age >= FLASH_GAP_SECONDS {
            self.flash = (colour, Life { age: 0.0, ..self.flash.1 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (1.0 - 3.2 * seconds).max(0.0);
        self.sparks.retain_mut(|spark| {
            spark.pos += spark.vel * seconds;
            spark.vel = spark.vel * drag;
            spark.up = (spark.up + spark.up.across() * (spark.spin * seconds)).unit();
            spark.life.pass(seconds)
        });
        self.bursts.retain_mut(|burst| burst.4.pass(seconds));
        self.numbers.retain(|number| number.life.pass(seconds));
        self.callouts.retain(|callout| callout.3.pass(seconds));
        self.lighting.advance(seconds);
        self.trauma = (self.trauma - seconds * 2.2).max(0.0);
        self.flash.1.pass(seconds);
        self.seconds += seconds;
    }

    pub fn shake_offset(&self) -> Vec2 {
        vec2(sin(self.seconds * 93.0), sin(self.seconds * 71.0 + 1.0)) * (self.trauma * self.trauma * 14.0)
    }

    pub fn draw(&self, frame: &mut Frame) {
        // Light is shared out, or a crowd of blasts would add up to a white screen.
        let light = (14.0 / self.bursts.len().max(1) as f32).clamp(0.22, 1.0);
        for &(burst, pos, radius, colour, life) in &self.bursts {
            draw_burst(frame, burst, pos, radius, colour, life.share(), light);
        }
        for spark in &self.sparks {
            let left = 1.0 - spark.life.share();
            let ink = Ink { size: spark.ink.size * (0.55 + 0.45 * left), ..spark.ink.faded(left * 1.3) };
            frame.turned_glyph(spark.code, spark.pos, spark.up, ink);
        }
    }

    pub(super) fn draw_words(&self, frame: &mut Frame, with_numbers: bool) {
        for number in self.numbers.iter().filter(|_| with_numbers) {
            let share = number.life.share();
            let at = number.pos + vec2(14.0, -18.0 - 22.0 * ease_out(share));
            let (colour, size, mark) =
                if number.critical { (Colour::GOLD, 20.0, "!") } else { (number.colour, 15.0, "") };
            let pen = Pen::new(colour.faded((1.0 - share) * 2.2), size * (1.3 - 0.3 * ease_out(share * 3.0)))
                .centred();
            frame.text(format_args!("{}{mark}", number.damage.ceil() as u32), at, pen);
        }
        for (text, pos, colour, life) in &self.callouts {
            let pen = Pen::new(colour.faded((1.0 - life.share()) * 3.0), 19.0).centred().glowing();
            frame.text(text, *pos + Vec2::UP * (30.0 * ease_out(life.share())), pen);
        }
    }

    pub fn draw_flash(&self, frame: &mut Frame) {
        let (colour, life) = self.flash;
        if life.share() < 1.0 {
            frame.fill(frame.visible, 0.0, colour.faded(1.0 - life.share()));
        }
    }
}
