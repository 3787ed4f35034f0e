//! Enemies, terrain and the director, each watched in a real world.

mod arrival_judge;
mod body_watcher;
mod charges;
mod crowd;
mod director;
mod elites;
mod fairness;
mod fighters;
mod flocks;
mod heavies;
mod movement;
mod passage;
mod terrain;
mod tricksters;
pub mod watcher;
mod zone_judge;
