//! The first screen, the ways into a battle, and the settings.

pub mod abandon;
mod challenge;
pub mod coop;
mod expedition;
mod kept;
mod keys;
mod levels;
mod menu;
mod options;
mod ranks;
mod seed;
mod transfer;
mod trials;

pub use challenge::{Invitation, message, standing_in_words};
pub use levels::face_the_dealer;
pub use menu::Menu;
pub use options::Options;
pub use ranks::rules_of_rank;
pub use transfer::{Elsewhere, Replace};
pub use trials::Trials;
