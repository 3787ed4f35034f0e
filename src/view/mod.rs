//! State and events to glyphs. Nothing here changes a world, or touches a device.

mod arrivals;
mod blow;
mod bursts;
mod colour;
mod effects;
mod enemies;
mod events;
mod expedition_hud;
mod field;
mod frame;
mod gates;
pub mod hud;
mod places;
pub mod scenery;
mod ship;
mod shots;
pub mod skyline;
mod text;
mod threats;
mod viewport;
pub mod widgets;

pub use blow::Blow;
pub use colour::Colour;
pub use effects::Effects;
pub use field::{Moment, Style, draw_field};
pub use frame::{Figure, Frame, Ink, MOST_QUADS, Pose, Quad, Transform};

pub use expedition_hud::place_name;
pub use ship::draw_ship_sprite;
pub use text::{Clock, Grouped, Pen, list};
pub use viewport::Viewport;

/// A steady pseudo-random share for a number, for what is scattered but keeps no state.
pub fn scatter(number: u32) -> f32 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 12).wrapping_mul(0x297A_2D39) >> 8) as f32 / (1 << 24) as f32
}

/// Swings between zero and one, this many times a second.
pub fn pulse(seconds: f32, per_second: f32) -> f32 {
    0.5 + 0.5 * crate::base::sin(seconds * per_second * std::f32::consts::TAU)
}

/// From zero to one, fast at first.
pub fn ease_out(share: f32) -> f32 {
    let rest = 1.0 - share.clamp(0.0, 1.0);
    1.0 - rest * rest * rest
}
