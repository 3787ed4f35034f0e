//! Turns state and events into glyphs. Nothing here changes a world, or touches a device.

mod battle;
mod colour;
mod frame;
mod ink;
mod layer;
pub mod letters;
mod palette;
pub mod playing_card;
pub mod poker_card;
pub mod qr_code;
mod quad;
pub mod scenery;
pub mod skyline;
pub mod tableau;
mod text;
mod transcript;
mod transform;
mod viewport;
mod voyage;
pub mod widgets;
mod wrapping;

pub use battle::{
    Blow, Bulletin, Ceremony, Effects, FlyingCard, Moment, Style, colour_of_player, draw_carved_portrait,
    draw_engine, draw_field, draw_hull, draw_portrait, draw_prizes, draw_route, draw_weapons, hud,
    place_name, with_finish,
};
pub use colour::Colour;
pub use frame::{Frame, MOST_QUADS, glyph_code};
pub use ink::{Ink, Pose};
use layer::Layer;
pub use layer::{Shown, Side};
pub use palette::Palette;
pub use quad::{Edge, Figure, Quad};
pub use text::{Clock, Pen, list, stars};
use transcript::Transcript;
pub use transform::Transform;
pub use viewport::Viewport;
pub use voyage::{Flier, Voyage, draw_fleet, draw_sun};
pub use wrapping::{longest_word, wrap};

pub use crate::base::{Credits, Grouped, Short};

/// Hashes a number to a value from zero to one, so that things can be scattered without keeping state.
pub fn scatter(number: u32) -> f32 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 12).wrapping_mul(0x297A_2D39) >> 8) as f32 / (1 << 24) as f32
}

/// Swings between zero and one, this many times a second.
pub fn pulse(seconds: f32, per_second: f32) -> f32 {
    0.5 + 0.5 * crate::base::sin(seconds * per_second * std::f32::consts::TAU)
}

/// Approximates the sine of that many turns, cheaply enough to call for thousands of glyphs a frame.
fn sway(turns: f32) -> f32 {
    let part = (turns - turns.floor()) * 2.0 - 1.0;
    4.0 * part * (part.abs() - 1.0)
}

/// Eases from zero to one, fast at first.
pub fn ease_out(share: f32) -> f32 {
    let rest = 1.0 - share.clamp(0.0, 1.0);
    1.0 - rest * rest * rest
}
