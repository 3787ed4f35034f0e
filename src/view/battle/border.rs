//! The arena's border, in a window that is larger than it.

use super::frame::glyph_code;
use super::{Colour, Frame, Ink};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Suit};

/// The width of the rail on each side, which is patterned like the back of a card.
const RAIL_WIDTH: f32 = 14.0;
const PATTERN_STEP: f32 = 20.0;
/// One glyph of the pattern in this many is a suit.
const GLYPHS_PER_SUIT: usize = 6;

/// Darkens the window beside and below the arena, and draws the arena's edge there.
pub fn draw_border(frame: &mut Frame) {
    let view = frame.visible.grown(2.0);
    if view.x < -4.0 {
        let shade = Colour::GROUND.faded(0.62);
        frame.fill(Rect { w: -view.x, ..view }, 0.0, shade);
        frame.fill(Rect { x: ARENA.w, ..view }, 0.0, shade);
        for x in [-RAIL_WIDTH, ARENA.w] {
            draw_rail(frame, Rect { x, w: RAIL_WIDTH, ..view });
        }
    }
    if view.bottom() > ARENA.h + 4.0 {
        frame.fill(Rect::new(0.0, ARENA.h, ARENA.w, view.h), 0.0, Colour::GROUND.faded(0.5));
        frame.fill(Rect::new(0.0, ARENA.h, ARENA.w, 1.5), 0.0, Colour::EDGE.faded(0.7));
    }
}

fn draw_rail(frame: &mut Frame, rail: Rect) {
    frame.fill(rail, 0.0, Colour::PANEL);
    frame.outline(rail, 0.0, 1.5, Colour::RIM);
    for step in 0..(rail.h / PATTERN_STEP) as usize {
        let at = vec2(rail.centre().x, rail.y) + Vec2::DOWN * ((step as f32 + 0.5) * PATTERN_STEP);
        if step % GLYPHS_PER_SUIT == GLYPHS_PER_SUIT / 2 {
            let suit = Suit::ALL[step / GLYPHS_PER_SUIT % Suit::ALL.len()];
            frame.glyph(glyph_code(suit.sign()), at, Ink::plain(Colour::MUTED, 16.0));
        } else {
            frame.glyph(b':', at, Ink::plain(Colour::RIM, 16.0));
        }
    }
}
