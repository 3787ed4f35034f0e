//! Bots play through the same input as a person, and see only what the screen shows.
//!
//! A bot looks ten times a second, and acts on what it saw a reaction time ago.

mod choices;
mod flying;
mod navigation;

use flying::Glance;
use navigation::Navigator;

use crate::base::{Random, Vec2};
use crate::content::Table;
use crate::sim::{Input, Prompt, Sight, TICK};

const GLANCE_TICKS: u32 = 6;
const MEMORY: usize = 5;
/// After this long in a defence it stops dodging, or a crowd that it can't kill would keep it out for ever.
const DEFENCE_PATIENCE_TICKS: u32 = 180 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    /// Moves in a fight only to a defence's ring, and takes the first card and the first gate.
    Idle,
    /// Reacts in 400 ms, dodges only what is close, and picks at random.
    Novice,
    /// Reacts in 200 ms, reads warnings, collects, and builds toward evolutions.
    Skilled,
}

impl Table for Skill {
    const ALL: &'static [Skill] = &[Skill::Idle, Skill::Novice, Skill::Skilled];

    fn id(self) -> &'static str {
        ["idle", "novice", "skilled"][self as usize]
    }
}

pub struct Bot {
    skill: Skill,
    random: Random,
    ticks: u32,
    glances: [Glance; MEMORY],
    heading: Vec2,
    navigator: Navigator,
    defence_ticks: u32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u32) -> Bot {
        Bot {
            skill,
            random: Random::new(seed, 100),
            ticks: 0,
            glances: Default::default(),
            heading: Vec2::ZERO,
            navigator: Navigator::default(),
            defence_ticks: 0,
        }
    }

    /// Call it once for each step of the world.
    pub fn decide(&mut self, sight: Sight) -> Input {
        match (sight.prompt(), self.skill) {
            (Some(Prompt::Chest(_)), _) => Input::Skip,
            (Some(Prompt::Shop), skill) => self.navigator.shop(sight, skill, &mut self.random),
            (Some(Prompt::Cards(_)), Skill::Idle) => Input::Pick(0),
            (Some(Prompt::Cards(offer)), Skill::Novice) => {
                Input::Pick(self.random.below(offer.cards().count()) as u8)
            }
            (Some(Prompt::Cards(offer)), Skill::Skilled) => choices::choose(offer, sight, &mut self.random),
            (None, skill) => match self.navigator.errand(sight, skill, &mut self.random) {
                None if skill == Skill::Idle => Input::IDLE,
                errand => self.fly(sight, errand),
            },
        }
    }

    fn fly(&mut self, sight: Sight, errand: Option<Vec2>) -> Input {
        self.defence_ticks = if sight.ring().is_some() { self.defence_ticks + 1 } else { 0 };
        if let Some((centre, _)) = sight.ring().filter(|_| self.defence_ticks > DEFENCE_PATIENCE_TICKS) {
            return Input::steer((centre - sight.ship()) * 0.02);
        }
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            let now = (self.ticks / GLANCE_TICKS) as usize;
            let lag = if self.skill == Skill::Skilled { 2 } else { 4 };
            self.glances[now % MEMORY].take(sight, self.skill, errand);
            let age = (lag as u32 * GLANCE_TICKS) as f32 * TICK;
            self.heading = self.glances[(now + MEMORY - lag) % MEMORY].best_direction(
                sight,
                age,
                self.skill,
                self.heading,
            );
        }
        self.ticks += 1;
        Input::steer(self.heading)
    }
}
