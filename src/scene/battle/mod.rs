//! A battle, and the screens that lie over it or follow it.

mod cards;
mod chest;
mod flight;
mod hand;
mod holdings;
mod last_moments;
mod level_up;
mod pause;
mod race;
mod relics;
mod restoring;
mod results;
mod route;
mod scrubber;
mod shop;
mod titles;
mod turns;

pub use cards::CardFace;
pub use flight::Battle;
pub use hand::prize as prize_of_hand;
pub use restoring::{Purpose, restore};
