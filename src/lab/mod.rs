//! The bots, and what they measure.

pub mod balance;
mod bench;
mod bots;
mod career;
mod parallel;

pub use bench::time_swarm;
pub use bots::{Bot, Skill};
pub use career::Career;
pub use parallel::on_all_cores;

use crate::sim::{Setup, World};

/// A whole battle. The setup must be one that ends.
pub fn play(setup: Setup, skill: Skill) -> World {
    let (mut bot, mut world) = (Bot::new(skill, setup.seed), World::new(setup));
    while world.outcome().is_none() {
        world.step(bot.decide(world.sight()));
    }
    world
}
