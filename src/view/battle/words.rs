//! The few words and numbers that float over the fight.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};

use super::effects::Life;
use super::{Colour, Frame, Moment, Pen, ease_out};
use crate::base::{Handle, Text, Vec2, vec2};
use crate::content::{ARENA, FeatureId};
use crate::view::Side;

const MOST_CALLOUTS: usize = 2;
const MOST_NUMBERS: usize = 3;
/// A name is a callout that labels a kind of terrain, a reaction or the ground that an enemy leaves, once in a battle.
/// There is room to remember them all.
const MOST_NAMES: usize = FeatureId::COUNT + 16;
/// A longer callout would be wider than the arena, even at three bytes to a letter.
const MOST_BYTES: usize = 128;
/// A callout keeps this far from the arena's sides.
const SIDE_MARGIN: f32 = 14.0;
/// Callouts stay below this y, so that the top bar doesn't cover them.
const HIGHEST_Y: f32 = 160.0;
const NUMBER_SECONDS: f32 = 0.6;
const CALLOUT_SECONDS: f32 = 1.1;
const NAME_SECONDS: f32 = 3.0;

/// The damage that one enemy has just taken.
struct Number {
    enemy: Handle,
    pos: Vec2,
    damage: f32,
    critical: bool,
    colour: Colour,
    life: Life,
}

/// A few words that float over the fight, such as "SHIELD".
struct Callout {
    text: ArrayString<MOST_BYTES>,
    pos: Vec2,
    /// A name drifts down with its terrain at this speed. Any other callout has `None`, and rises.
    drift: Option<f32>,
    colour: Colour,
    life: Life,
}

#[derive(Default)]
pub struct Words {
    numbers: ArrayVec<Number, MOST_NUMBERS>,
    callouts: ArrayVec<Callout, MOST_CALLOUTS>,
    /// These names have been shown, and won't be again.
    named: ArrayVec<Text, MOST_NAMES>,
    /// A battle that is resumed shows no names, as the player may have seen them already.
    pub skips_names: bool,
}

impl Words {
    /// Hits on one enemy in quick succession add up to one number.
    pub fn number(&mut self, enemy: Handle, pos: Vec2, damage: f32, critical: bool, colour: Colour) {
        if let Some(number) =
            self.numbers.iter_mut().find(|number| number.enemy == enemy && number.life.age < 0.3)
        {
            number.damage += damage;
            number.critical |= critical;
        } else if !self.numbers.iter().any(|number| number.pos.is_within(70.0, pos)) {
            let life = Life::of(NUMBER_SECONDS);
            _ = self.numbers.try_push(Number { enemy, pos, damage, critical, colour, life });
        }
    }

    /// Shows words that rise from a place, if there is room. The same words never show twice at once.
    pub fn call_out(&mut self, words: impl Display, pos: Vec2, colour: Colour) {
        self.add(words, pos + Vec2::UP * 76.0, None, colour);
    }

    /// Like `call_out`, but it replaces the oldest callout if there is no room.
    pub fn call_out_urgently(&mut self, words: impl Display, pos: Vec2, colour: Colour) {
        if self.callouts.is_full() {
            self.callouts.remove(0);
        }
        self.call_out(words, pos, colour);
    }

    /// Shows a name, unless this battle has shown it before or another callout is up. It drifts down at `drift`.
    pub fn name_once(&mut self, name: Text, pos: Vec2, drift: f32, colour: Colour) {
        let is_new = !self.skips_names && !self.named.contains(&name);
        if !is_new || !self.callouts.is_empty() {
            return;
        }
        debug_assert!(!self.named.is_full(), "there is no room to remember the name {name}");
        if self.named.try_push(name).is_ok() {
            self.add(name, pos, Some(drift), colour);
        }
    }

    fn add(&mut self, words: impl Display, pos: Vec2, drift: Option<f32>, colour: Colour) {
        let mut text = ArrayString::new();
        let written = write!(text, "{words}");
        debug_assert!(written.is_ok(), "the callout '{words}' is too long");
        if self.callouts.iter().any(|other| other.text == text) {
            return;
        }
        let margin = (half_width_of(&text) + SIDE_MARGIN).min(ARENA.w / 2.0);
        let mut pos = vec2(pos.x.clamp(margin, ARENA.w - margin), pos.y.max(HIGHEST_Y));
        // A second callout steps aside from the first.
        if let Some(other) = self.callouts.first().filter(|other| (other.pos.y - pos.y).abs() < 30.0) {
            pos.y = other.pos.y + if other.pos.y < HIGHEST_Y + 30.0 { 30.0 } else { -30.0 };
        }
        let life = Life::of(if drift.is_some() { NAME_SECONDS } else { CALLOUT_SECONDS });
        _ = self.callouts.try_push(Callout { text, pos, drift, colour, life });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.numbers.retain(|number| number.life.pass(seconds));
        self.callouts.retain(|callout| {
            callout.pos.y += callout.drift.unwrap_or(0.0) * seconds;
            callout.life.pass(seconds)
        });
    }

    pub fn draw_numbers(&self, frame: &mut Frame, moment: Moment) {
        for number in &self.numbers {
            let share = number.life.share();
            let at = number.pos + vec2(14.0, -26.0 - 22.0 * ease_out(share));
            let (colour, size, suffix) =
                if number.critical { (Colour::GOLD, 18.0, "!") } else { (number.colour, 15.0, "") };
            let colour = colour.faded((1.0 - share) * 2.2).faded(opacity_near_ships(moment, at, 20.0));
            let pen = Pen::new(colour, size * (1.3 - 0.3 * ease_out(share * 3.0)));
            frame.text(format_args!("{}{suffix}", number.damage.ceil() as u32), at, pen.centred().rimmed());
        }
    }

    /// Draws either the callouts of danger or the harmless ones.
    pub fn draw_callouts(&self, frame: &mut Frame, moment: Moment, side: Side) {
        let callouts = self.callouts.iter().filter(|callout| Side::of(callout.colour) == side);
        for Callout { text, pos, drift, colour, life } in callouts {
            let at = *pos + Vec2::UP * if drift.is_some() { 0.0 } else { 30.0 * ease_out(life.share()) };
            let half_width = half_width_of(text);
            let colour =
                colour.faded((life.span - life.age) * 3.0).faded(opacity_near_ships(moment, at, half_width));
            frame.text(text, at, callout_pen(colour));
        }
    }
}

fn callout_pen(colour: Colour) -> Pen {
    Pen::new(colour, 19.0).centred().rimmed().within(ARENA.w - SIDE_MARGIN * 2.0)
}

/// Returns half of a callout's width, with a little to spare.
fn half_width_of(text: &str) -> f32 {
    callout_pen(Colour::TEXT).width_of(text) * 0.525
}

/// The opacity of words at a place. They fade out close to a ship, so as not to hide it.
fn opacity_near_ships(moment: Moment, at: Vec2, half_width: f32) -> f32 {
    let aside = vec2(half_width, 0.0);
    let [one, other] = [moment.ship(), moment.last_ship()]
        .map(|ship| ship.distance(ship.nearest_on(at - aside, at + aside)));
    ((one.min(other) - 54.0) / 18.0).clamp(0.0, 1.0)
}
