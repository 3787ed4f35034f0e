//! Enemies, bosses, terrain and the director, each watched in a real world.

mod bosses;
mod charges;
mod director;
mod elites;
mod fairness;
mod fighters;
mod heavies;
mod movement;
mod passage;
mod terrain;
mod tricksters;
mod watcher;
