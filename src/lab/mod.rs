//! Bots, which play through the same input as a person and see only what the screen shows.

pub mod balance;
mod bot;
mod career;
mod choices;
mod flying;
mod travel;

pub use bot::{Bot, Skill};
pub use career::Career;

use crate::sim::{Setup, World};

/// A whole battle. The setup must be one that ends.
pub fn play(setup: Setup, skill: Skill) -> World {
    let (mut bot, mut world) = (Bot::new(skill, setup.seed), World::new(setup));
    while world.outcome.is_none() {
        world.step(bot.decide(world.sight()));
    }
    world
}
