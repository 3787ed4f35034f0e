//! Expeditions: relics, shrines, sectors, the route, what is kept of a run, and its screens.

#[allow(dead_code, reason = "each test crate uses its own share of it")]
#[path = "../base/hand.rs"]
mod hand;
#[allow(dead_code, reason = "each test crate uses its own share of it")]
#[path = "../game/player.rs"]
mod player;
#[path = "../support/mod.rs"]
mod support;

mod keeping;
mod probes;
mod relics;
mod rewards;
mod route;
mod rules;
mod screens;
mod sectors;
mod shrines;
mod soak;
mod stage;
mod trials;
