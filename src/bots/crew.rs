//! A bot for each ship of a battle.

use super::{Bot, Picks, Skill, Spacing};
use crate::sim::{Input, Inputs, MOST_PLAYERS, Player, Sight, World};

pub struct Crew([Bot; MOST_PLAYERS]);

impl Crew {
    pub fn new(skill: Skill, seed: u32) -> Crew {
        Crew([seed, !seed].map(|seed| Bot::new(skill, seed)))
    }

    pub fn spaced(self, spacing: Spacing) -> Crew {
        Crew(self.0.map(|bot| Bot { spacing, ..bot }))
    }

    /// Has the bots pick cards in this way, if one is given, whatever their skill.
    pub fn picking(self, picks: Option<Picks>) -> Crew {
        Crew(self.0.map(|bot| Bot { picks, ..bot }))
    }

    pub fn ignoring_the_zone(self, ignores_zone: bool) -> Crew {
        Crew(self.0.map(|bot| Bot { ignores_zone, ..bot }))
    }

    /// Starts each bot off in a random direction. Nothing else in a bot's flying is random, so without this it would
    /// fly a battle in the same way at each try.
    pub fn with_a_first_move(self) -> Crew {
        Crew(self.0.map(|mut bot| Bot { first_move: Some(bot.random.direction()), ..bot }))
    }

    /// Call this once for each step of the world. It returns `None` once the battle is over. With `flies_on`, the bots
    /// go into Overtime after a win.
    pub fn next_inputs(&mut self, world: &World, flies_on: bool) -> Option<Inputs> {
        if world.outcome().is_some() {
            return (flies_on && world.can_fly_on()).then_some([Input::FlyOn; MOST_PLAYERS]);
        }
        let mut inputs = [Input::IDLE; MOST_PLAYERS];
        for (bot, player) in self.0.iter_mut().zip(world.players()) {
            inputs[player.id().index()] = bot.take_turn(world, player);
        }
        Some(inputs)
    }
}

impl Bot {
    /// Returns the bot's input for this step. It is idle while its ship is down, or while the other player answers a
    /// prompt.
    pub fn take_turn(&mut self, world: &World, player: &Player) -> Input {
        let must_wait = player.is_down() || world.prompt() != player.prompt();
        if must_wait { Input::IDLE } else { self.decide(Sight::new(world, player)) }
    }
}
