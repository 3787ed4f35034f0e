//! The first screen, the ways into a battle, and the settings.

mod abandon;
mod challenge;
mod expedition;
mod kept;
mod keys;
mod levels;
mod menu;
mod options;
mod seed;
mod transfer;

pub use challenge::{Invitation, message, score_in_words};
pub use menu::Menu;
pub use options::Options;
pub use transfer::{Elsewhere, Replace, Swap};
