//! Bots play through the same input as a person, and see only what the screen shows.
//!
//! A bot looks ten times a second, and acts on what it saw a reaction time ago.

mod choices;
mod crew;
mod flying;
mod hands;
mod navigation;
mod skill;
mod teamwork;
mod thumb;
mod zones;

pub use choices::Picks;
pub use crew::Crew;
use flying::Glance;
use navigation::Navigator;
use skill::Judgement;
pub use skill::Skill;
pub use teamwork::Spacing;
use thumb::Thumb;

use crate::base::{Random, Vec2};
use crate::sim::{Input, Prompt, Sight, TICK};

/// A bot looks at the screen once in this many ticks.
const GLANCE_TICKS: u32 = 6;
/// A bot remembers this many glances, which covers the slowest reaction.
const GLANCES_KEPT: usize = 5;
/// A defence is a sector in which the ship must stay in a ring. After this long in one a bot stops dodging, or a crowd
/// that it can't kill would keep it out of the ring for ever.
const DEFENCE_PATIENCE_TICKS: u32 = 180 * 60;
const FIRST_MOVE_TICKS: u32 = 20;

pub struct Bot {
    skill: Skill,
    /// How the bot picks cards. With `None`, its skill decides.
    picks: Option<Picks>,
    spacing: Spacing,
    /// Whether the bot takes no account of the zone's rule.
    ignores_zone: bool,
    random: Random,
    /// The direction in which the bot flies for its first `FIRST_MOVE_TICKS`, whatever it sees.
    first_move: Option<Vec2>,
    ticks: u32,
    glances: [Glance; GLANCES_KEPT],
    heading: Vec2,
    thumb: Thumb,
    navigator: Navigator,
    /// How long the present defence has lasted.
    defence_ticks: u32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u32) -> Bot {
        Bot {
            skill,
            picks: None,
            spacing: Spacing::default(),
            ignores_zone: false,
            random: Random::new(seed, 100),
            first_move: None,
            ticks: 0,
            glances: Default::default(),
            heading: Vec2::ZERO,
            thumb: Thumb::default(),
            navigator: Navigator::default(),
            defence_ticks: 0,
        }
    }

    /// Makes the bot that flies the second ship beside a person.
    pub fn wingman(seed: u32) -> Bot {
        Bot { spacing: Spacing::Wingman, ..Bot::new(Skill::Skilled, seed) }
    }

    /// Call this once for each step of the world.
    pub fn decide(&mut self, sight: Sight) -> Input {
        let Some(prompt) = sight.prompt() else { return self.travel(sight) };
        self.thumb.lift();
        match (prompt, self.skill.judgement()) {
            (Prompt::Chest(_), _) => Input::Skip,
            (Prompt::Shop, _) if !self.spacing.may_spend() => Input::Skip,
            (Prompt::Shop, judgement) => self.navigator.shop(sight, judgement, &mut self.random),
            (Prompt::Cards(offer), judgement) => match self.picks.or(judgement.picks()) {
                Some(picks) => choices::choose(offer, picks, sight, &mut self.random),
                None => Input::Pick(0),
            },
        }
    }

    fn travel(&mut self, sight: Sight) -> Input {
        let errand = self.navigator.errand(sight, self.skill.judgement(), self.spacing, &mut self.random);
        match (errand, self.skill) {
            (None, Skill::Idle) => Input::IDLE,
            (None, Skill::Circle) => {
                self.ticks += 1;
                thumb::circle_at(self.ticks)
            }
            (errand, Skill::Thumb) => {
                let heading = self.choose_heading(sight, errand);
                self.thumb.drag(heading * self.skill.speed(sight), sight.ship(), sight.carried())
            }
            (errand, _) => Input::steer(self.choose_heading(sight, errand)),
        }
    }

    /// Returns the wanted velocity, as a share of the bot's speed.
    fn choose_heading(&mut self, sight: Sight, errand: Option<Vec2>) -> Vec2 {
        self.defence_ticks = if sight.ring().is_some() { self.defence_ticks + 1 } else { 0 };
        if let Some((centre, _)) = sight.ring().filter(|_| self.defence_ticks > DEFENCE_PATIENCE_TICKS) {
            return ((centre - sight.ship()) * 0.02).limited(1.0);
        }
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            let now = (self.ticks / GLANCE_TICKS) as usize;
            let lag = self.skill.reaction_glances();
            let glance = &mut self.glances[now % GLANCES_KEPT];
            glance.heeds_the_zone = !self.ignores_zone;
            glance.take(sight, self.skill, self.spacing, errand);
            let age = (lag as u32 * GLANCE_TICKS) as f32 * TICK;
            let seen = &self.glances[(now + GLANCES_KEPT - lag) % GLANCES_KEPT];
            self.heading = seen.best_direction(sight, age, self.skill, self.heading);
        }
        self.ticks += 1;
        self.first_move.filter(|_| self.ticks < FIRST_MOVE_TICKS).unwrap_or(self.heading)
    }
}
