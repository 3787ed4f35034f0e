//! Expeditions: relics, shrines, sectors, the route, what is kept of a run, and its screens.

mod farming;
mod persistence;
mod probes;
mod quitting;
mod relic_texts;
mod relics;
mod rewards;
mod route;
mod screens;
mod sector_rules;
mod sectors;
mod shrines;
mod soak;
mod stated_terms;
