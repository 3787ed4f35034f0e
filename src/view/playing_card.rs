//! A ship as a playing card.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink, Pen, Pose, draw_hull};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ShipId, Suit};

const CORNER: f32 = 10.0;
const PAPER: Colour = Colour::hex(0xe4e0d4);

/// On a dark card the black suits are white.
fn ink_of(ship: ShipId) -> Colour {
    match ship.suit {
        Some(Suit::Hearts | Suit::Diamonds) => Colour::RED,
        Some(Suit::Spades | Suit::Clubs) => Colour::TEXT,
        None => Colour::GOLD,
    }
}

/// The card itself, with nothing on it.
pub fn draw_stock(frame: &mut Frame, ship: ShipId, card: Rect, opacity: f32) {
    frame.fill(card, CORNER, Colour::GROUND.mix(ship.sprite.tint.into(), 0.1 * opacity));
    frame.outline(card, CORNER, 2.5, PAPER.faded(opacity));
}

/// Its rank and suit at the top left, and upside down at the bottom right.
pub fn draw_indices(frame: &mut Frame, ship: ShipId, card: Rect, size: f32) {
    let (ink, sign) = (Ink::plain(ink_of(ship), size).rimmed(), ship.suit.map_or('*', Suit::sign));
    let corner = vec2(size * 0.72 - card.w / 2.0, size * 0.8 - card.h / 2.0);
    for way in [1.0, -1.0] {
        let mut put = |code, offset: Vec2, ink| {
            frame.turned_glyph(code, card.centre() + (corner + offset) * way, Vec2::UP * way, ink)
        };
        for (place, code) in ship.rank.bytes().enumerate() {
            put(code, vec2((place as f32 - (ship.rank.len() - 1) as f32 / 2.0) * size * 0.5, 0.0), ink);
        }
        put(glyph_code(sign), vec2(0.0, size * 0.92), Ink { size: size * 1.35, ..ink });
    }
}

/// A whole small card, with the ship and its name. One that the player doesn't own is dull.
pub fn draw_card(frame: &mut Frame, ship: ShipId, card: Rect, is_owned: bool) {
    draw_stock(frame, ship, card, if is_owned { 1.0 } else { 0.35 });
    draw_indices(frame, ship, card, 19.0);
    let pose = Pose::of(&ship.sprite, 0.0).sized(15.0).faded(if is_owned { 1.0 } else { 0.6 });
    draw_hull(frame, ship, card.centre() - vec2(0.0, 14.0), pose);
    let pen = Pen::new(if is_owned { Colour::TEXT } else { Colour::MUTED }, 18.0).within(card.w - 34.0);
    frame.text(ship.short_name(), card.at(9.0, card.h - 38.0), pen);
}
