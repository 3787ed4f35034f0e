//! Expeditions: relics, shrines, sectors, the route, what is kept of a run, and its screens.

mod closing;
mod farming;
mod keeping;
mod probes;
mod promises;
mod relics;
mod rewards;
mod route;
mod rules;
mod screens;
mod sectors;
mod sentences;
mod shrines;
mod soak;
