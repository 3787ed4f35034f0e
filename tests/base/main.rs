//! The base and its economy: buildings, awards, crowns, modes, Stats, and the screens that show them.

#[allow(dead_code, reason = "each test crate uses its own share of it")]
#[path = "../game/player.rs"]
mod player;
#[path = "../support/mod.rs"]
mod support;

mod awards;
mod buildings;
mod career;
mod crawl;
mod forge;
mod hand;
mod ledger;
mod modes;
mod pages;
mod runs;
mod shops;
mod stage;
