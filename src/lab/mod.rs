//! Measurements made with bots: the game's balance, a player's progress over many battles, the simulation's
//! speed, and a run's sound.

pub mod balance;
mod bench;
mod career;
#[cfg(test)]
mod fast_path_tests;
mod listening;
mod parallel;

pub use bench::{MOST_IN_FLOCKS, flock_scene, swarm_scene, time_scene};
pub use career::Career;
pub use listening::{Block, ReplayAudio, Soundtrack};
pub use parallel::on_all_cores;

use crate::bots::{Crew, Skill};
use crate::sim::{Setup, World};

/// Lets bots play a whole battle. The setup must be one that ends.
pub fn play(setup: Setup, skill: Skill) -> World {
    let mut crew = Crew::new(skill, setup.seed);
    let mut world = World::new(setup);
    while let Some(inputs) = crew.next_inputs(&world, false) {
        world.step(inputs);
    }
    world
}
