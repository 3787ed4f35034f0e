//! The first screen, the screens that start a battle, and the settings.

pub mod abandon;
mod calendar;
mod challenge;
pub mod coop;
mod daily;
mod expedition;
mod kept;
mod keys;
mod language;
mod levels;
mod menu;
mod options;
mod pad;
mod ranks;
mod rebinding;
mod seed;
mod settings;
mod transfer;
mod trials;

pub use challenge::Invitation;
pub use daily::odd_rule;
pub use levels::face_the_dealer;
pub use menu::Menu;
pub use options::Options;
pub use ranks::rules_of_rank;
pub use seed::seed_in;
pub use transfer::{Elsewhere, Replace};
pub use trials::Trials;
