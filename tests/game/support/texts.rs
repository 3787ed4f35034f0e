//! Reads a screen's text back from its glyphs. Spaces are not drawn, so they are inferred from the gaps.

use roguecraft::view::{Colour, Figure, Pen, Viewport};

use super::*;

/// Reads the screen's words in a window so tall that no list scrolls.
pub fn all_words_on(player: &mut Player) -> String {
    let viewport = std::mem::replace(&mut player.viewport, Viewport::plain(540.0, 30_000.0));
    player.app.frame(0.0, player.viewport, &[]);
    assert_eq!(player.scroll(), None);
    let words = words_on(player);
    player.viewport = viewport;
    player.app.frame(0.0, viewport, &[]);
    words
}

/// Reads the glyphs in the order drawn, with one space wherever a glyph doesn't stand right after the one before it.
pub fn words_on(player: &Player) -> String {
    let (mut words, mut next) = (String::new(), Vec2::ZERO);
    for quad in player.app.picture().quads() {
        let Figure::Glyph { code, size, .. } = quad.figure else { continue };
        if !quad.centre.is_within(0.5, next) {
            words.push(' ');
        }
        words.push(char::from(code));
        next = quad.centre + vec2(Pen::new(Colour::TEXT, size).width_of('m'), 0.0);
    }
    words
}
