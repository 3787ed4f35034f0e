//! Enemies, bosses, terrain and the director, each watched in a real world.

mod bosses;
mod charges;
mod crowd;
mod director;
mod doorkeeper;
mod elites;
mod fairness;
mod fighters;
mod flocks;
mod heavies;
mod movement;
mod passage;
mod terrain;
mod tricksters;
mod watcher;
