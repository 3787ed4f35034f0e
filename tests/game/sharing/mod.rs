//! The result's card, the race, the Daily Deal, and scrubbing through a replay.

mod cards;
mod daily;
mod race;
mod scrubbing;
