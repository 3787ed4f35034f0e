//! The bots, and what they measure.

pub mod balance;
mod bench;
mod bots;
mod career;
mod parallel;

pub use bench::{MOST_IN_FLOCKS, flock_scene, swarm_scene, time_scene};
pub use bots::{Bot, Crew, Skill, Spacing};
pub use career::Career;
pub use parallel::on_all_cores;

use crate::sim::{Setup, World};

/// A whole battle. The setup must be one that ends.
pub fn play(setup: Setup, skill: Skill) -> World {
    let (mut crew, mut world) = (Crew::new(skill, setup.seed), World::new(setup));
    while let Some(inputs) = crew.next_inputs(&world, false) {
        world.step(inputs);
    }
    world
}
