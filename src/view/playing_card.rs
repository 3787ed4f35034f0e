//! A ship as a playing card.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink, Pose, draw_hull};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ShipId, Suit};

const CORNER: f32 = 10.0;
/// The colour of a card's edge.
const PAPER: Colour = Colour::hex(0xe4e0d4);

/// The cards are dark, so the black suits are drawn in white.
fn ink_of(ship: ShipId) -> Colour {
    match ship.suit {
        Some(Suit::Hearts | Suit::Diamonds) => Colour::RED,
        Some(Suit::Spades | Suit::Clubs) => Colour::TEXT,
        None => Colour::GOLD,
    }
}

fn sign_of(ship: ShipId) -> u8 {
    glyph_code(ship.suit.map_or('*', Suit::sign))
}

/// Draws the blank card, with its suit as a watermark.
pub fn draw_blank_card(frame: &mut Frame, ship: ShipId, card: Rect, opacity: f32) {
    frame.fill(card, CORNER, Colour::GROUND.mix(ship.sprite.tint.into(), 0.07));
    let watermark = Ink::plain(ink_of(ship).mix(ship.sprite.tint.into(), 0.4).faded(0.13), card.w * 1.3);
    frame.glyph(sign_of(ship), card.centre() - vec2(0.0, card.h * 0.07), watermark);
    frame.outline(card, CORNER, 2.5, PAPER.faded(opacity));
}

/// Draws the card's face value and suit at the top left, and upside down at the bottom right.
pub fn draw_indices(frame: &mut Frame, ship: ShipId, card: Rect, size: f32) {
    let ink = Ink::plain(ink_of(ship), size).rimmed();
    let corner = vec2(size * 0.72 - card.w / 2.0, size * 0.8 - card.h / 2.0);
    for flip in [1.0, -1.0] {
        let mut put = |code, offset: Vec2, ink| {
            frame.turned_glyph(code, card.centre() + (corner + offset) * flip, Vec2::UP * flip, ink)
        };
        for (place, code) in ship.rank.bytes().enumerate() {
            put(code, vec2((place as f32 - (ship.rank.len() - 1) as f32 / 2.0) * size * 0.5, 0.0), ink);
        }
        put(sign_of(ship), vec2(0.0, size * 0.92), Ink { size: size * 1.35, ..ink });
    }
}

/// Draws a small card with the ship on it, leaving its lower left for words.
/// One that the player doesn't own has a dull edge.
pub fn draw_card(frame: &mut Frame, ship: ShipId, card: Rect, is_owned: bool, is_chosen: bool) {
    draw_blank_card(frame, ship, card, if is_owned { 1.0 } else { 0.4 });
    draw_indices(frame, ship, card, 18.0);
    let pose = Pose::of(&ship.sprite, 0.0).sized((card.h * 0.115).min(22.0));
    let at = card.centre() + vec2(4.0, -26.0);
    draw_hull(frame, ship, at, pose.tinted(pose.ink.colour.mix(Colour::WHITE, 0.2)));
    if is_chosen {
        frame.outline(card.grown(1.0), CORNER + 2.0, 4.0, Colour::GOLD);
    }
}
