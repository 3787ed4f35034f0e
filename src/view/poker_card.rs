//! The cards of the game's twenty-card poker deck: on the corners of a dealt card, and fanned out as a hand.

use arrayvec::ArrayString;

use super::frame::glyph_code;
use super::playing_card::PAPER;
use super::{Colour, Frame, Ink, Side};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{HAND_SIZE, PokerCard, Suit};

/// A card's width divided by its height.
const ASPECT: f32 = 0.7;
/// The angle between two cards of a fan, in radians.
const FAN_STEP: f32 = 0.15;
const BLACK_INK: Colour = Colour::hex(0x14141e);
const RED_INK: Colour = Colour::hex(0xc81e32);
/// Over a fight nothing harmless may be red, so the red suits have this ink there.
const BROWN_INK: Colour = Colour::hex(0x9a5a00);

fn ink_of(card: PokerCard, size: f32, side: Option<Side>) -> Ink {
    let colour = match (card.suit(), side) {
        (Suit::Spades | Suit::Clubs, _) => BLACK_INK,
        (_, Some(Side::Harmless)) => BROWN_INK,
        _ => RED_INK,
    };
    Ink::plain(colour, size)
}

/// Draws the card's value at one place and its suit at another.
fn draw_signs(frame: &mut Frame, card: PokerCard, [value, suit]: [Vec2; 2], ink: Ink) {
    let letters = card.letter();
    for (place, code) in letters.bytes().enumerate() {
        let from_middle = place as f32 - (letters.len() - 1) as f32 / 2.0;
        frame.turned_glyph(code, value + vec2(from_middle * ink.size * 0.5, 0.0), Vec2::UP, ink);
    }
    frame.turned_glyph(glyph_code(card.suit().sign()), suit, Vec2::UP, Ink { size: ink.size * 1.45, ..ink });
}

fn transcribe(frame: &mut Frame, card: PokerCard, at: Vec2) {
    let mut name = ArrayString::<8>::new();
    name.push_str(card.letter());
    name.push(card.suit().sign());
    frame.transcribe(&name, at, PAPER);
}

/// Draws a dealt card's poker value and suit, on a pale tab at its top left.
pub fn draw_corner(frame: &mut Frame, card: PokerCard, dealt: Rect) {
    let tab = Rect { w: 66.0, h: 38.0, ..dealt };
    frame.fill(tab, 9.0, PAPER);
    transcribe(frame, card, tab.centre());
    draw_signs(frame, card, [-13.0, 16.0].map(|x| tab.centre() + vec2(x, 0.0)), ink_of(card, 29.0, None));
}

/// Draws a whole card of paper. `side` is the side whose colours it must keep to, if it lies over a fight.
pub fn draw_poker_card(frame: &mut Frame, card: PokerCard, rect: Rect, side: Option<Side>) {
    frame.fill(rect.grown(1.5), rect.h * 0.1, Colour::GROUND);
    frame.fill(rect, rect.h * 0.08, PAPER);
    transcribe(frame, card, rect.centre());
    let places = [0.27, 0.68].map(|depth| rect.at(rect.w * 0.46, rect.h * depth));
    draw_signs(frame, card, places, ink_of(card, rect.h * 0.42, side));
}

pub fn poker_card_at(centre: Vec2, height: f32) -> Rect {
    Rect::around(centre, height * ASPECT, height)
}

/// Draws the held cards as a fan, with an outline for each that the hand still needs.
pub fn draw_fan(frame: &mut Frame, held: &[PokerCard], centre: Vec2, height: f32, side: Option<Side>) {
    let pivot = centre + Vec2::DOWN * (height * 4.3);
    let rect = poker_card_at(centre, height);
    // The outlines come first, so that none crosses a card.
    for place in (held.len()..HAND_SIZE).chain(0..held.len()) {
        let first = frame.quads().len();
        match held.get(place) {
            Some(&card) => draw_poker_card(frame, card, rect, side),
            None => {
                frame.fill(rect.grown(-3.0), height * 0.08, Colour::GROUND.faded(0.6));
                frame.outline(rect.grown(-3.0), height * 0.08, 1.5, PAPER.faded(0.35));
            }
        }
        frame.turn_since(first, pivot, (place as f32 - (HAND_SIZE - 1) as f32 / 2.0) * FAN_STEP);
    }
}
