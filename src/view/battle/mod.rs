//! Draws a battle: the field and all that is on it, the effects of its events, and the HUD round it.

mod altar;
mod arrivals;
mod beams;
mod blow;
mod border;
mod boss;
mod build_hud;
mod bulletin;
mod bursts;
mod cards;
mod ceremony;
mod comb;
mod companions;
mod current;
mod easter_egg;
mod effects;
mod enemies;
mod enemy_badges;
mod events;
mod expedition_hud;
mod field;
mod flares;
mod flocks;
mod gates;
mod hazards;
mod hostile_shots;
pub mod hud;
mod hulks;
mod hull;
mod large_shots;
mod moment;
mod pickups;
mod route;
mod sectors;
mod ship;
mod shots;
mod tackle;
mod teamwork;
mod terrain;
mod threats;
mod top_bar;
mod trails;
mod words;

pub use blow::Blow;
pub use boss::{draw_carved_portrait, draw_portrait};
pub use bulletin::Bulletin;
pub use cards::{FlyingCard, draw_prizes};
pub use ceremony::Ceremony;
pub use effects::Effects;
pub use field::{Style, draw_field};
pub use hull::{draw_engine, draw_hull, draw_weapons, hardpoints, with_finish};
pub use moment::Moment;
pub use route::{draw_route, place_name};
pub use teamwork::colour_of_player;

use super::{
    Clock, Colour, Frame, Ink, Pen, Pose, ease_out, frame, list, pulse, scatter, scenery, sway, widgets,
};
