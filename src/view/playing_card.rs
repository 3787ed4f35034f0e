//! Playing cards: a ship's card, the blank face of a dealt card, and a card's back.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink, Pose, draw_hull};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ShipId, Suit};

pub const CORNER: f32 = 10.0;
/// The colour of a card's edge.
pub const PAPER: Colour = Colour::hex(0xe4e0d4);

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
    let watermark =
        Ink::plain(ink_of(ship).mix(ship.sprite.tint.into(), 0.4).faded(0.13), card.w.min(card.h) * 1.3);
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

/// Draws a dark card with a paper-coloured edge. A card that should catch the eye has a `glow`.
pub fn draw_dealt_blank(frame: &mut Frame, card: Rect, tint: Colour, glow: Option<Colour>) {
    frame.fill(card.grown(3.0), CORNER + 3.0, Colour::GROUND.faded(0.8));
    if let Some(colour) = glow {
        for (reach, opacity) in [(15.0, 0.1), (11.0, 0.16), (7.0, 0.26), (4.0, 0.7)] {
            frame.fill(card.grown(reach), CORNER + reach, colour.faded(opacity));
        }
    }
    frame.fill(card, CORNER, Colour::PANEL.mix(tint, 0.1));
    frame.outline(card, CORNER, 4.0, PAPER);
}

/// Draws a card's back: a lattice inside a border.
pub fn draw_back(frame: &mut Frame, card: Rect, opacity: f32) {
    let size = card.h / 6.5;
    let step = vec2(size * 0.62, size * 0.9);
    frame.fill(card, CORNER * 0.7, Colour::hex(0x16246c).faded(opacity));
    frame.outline(card, CORNER * 0.7, 3.0, PAPER.faded(opacity));
    let columns = ((card.w - 14.0) / step.x).max(0.0) as u8;
    for (row, column) in (0..6_u8).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let offset = vec2(
            (f32::from(column) - f32::from(columns - 1) / 2.0) * step.x,
            (f32::from(row) - 2.5) * step.y,
        );
        let code = if (row + column).is_multiple_of(2) { b'/' } else { b'\\' };
        frame.glyph(code, card.centre() + offset, Ink::plain(Colour::SKY.faded(opacity), size));
    }
}

/// Draws `count` stars in a row about a point. The first `held` are gold, and the next `added` are white and larger.
pub fn draw_stars(frame: &mut Frame, centre: Vec2, size: f32, [held, added, count]: [u8; 3]) {
    for star in 0..count {
        let ink = match star {
            _ if star < held => Ink::glowing(Colour::GOLD, size),
            _ if star < held + added => Ink::glowing(Colour::WHITE_HOT, size * 1.15),
            _ => Ink::plain(Colour::RIM, size * 0.85),
        };
        let from_middle = f32::from(star) - f32::from(count - 1) / 2.0;
        // An asterisk stands high in its line.
        frame.glyph(b'*', centre + vec2(from_middle * size * 0.58, ink.size * 0.13), ink);
    }
}
