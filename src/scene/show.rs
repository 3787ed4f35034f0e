//! Battles that are watched rather than played.

use super::run::{Pilot, Run};
use crate::base::document::number;
use crate::content::{JourneyId, LevelId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::lab::{Bot, Skill};
use crate::replay::Replay;
use crate::sim::{Plan, Setup, World};

#[derive(Clone)]
pub enum Show {
    Demo(Demo),
    Replay(Box<Replay>),
    /// The benchmark, with this many enemies.
    Bench(u16),
}

/// The skilled bot's battle, as the page's address asks for it.
#[derive(Clone)]
pub struct Demo {
    plan: Plan,
    at_seconds: u32,
    build: Vec<WeaponId>,
}

impl Demo {
    /// A wrong parameter keeps its default, and is named in the second result.
    pub fn from_parameters<'a>(
        parameters: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> (Demo, Option<String>) {
        let plan = Plan::new(1, LevelId::default(), ShipId::default());
        let (mut demo, mut complaint) = (Demo { plan, at_seconds: 0, build: Vec::new() }, None);
        for (key, value) in parameters {
            if let Err(problem) = demo.set(key, value) {
                complaint = Some(format!("The address's {key} is ignored: {problem}."));
            }
        }
        (demo, complaint)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "level" => self.plan.level = LevelId::from_number(value)?,
            "mode" => {
                self.plan.journey = match value {
                    "campaign" => None,
                    _ => Some(JourneyId::parse(value).map_err(|problem| problem + ", campaign")?),
                }
            }
            "ship" => self.plan.ship = ShipId::parse(value)?,
            "seed" => self.plan.seed = number(value)?,
            "at" => self.at_seconds = number(value)?,
            "build" => {
                self.build =
                    value.replace("%2C", ",").split(',').map(WeaponId::parse).collect::<Result<_, _>>()?
            }
            _ => {}
        }
        Ok(())
    }

    fn setup(&self) -> Setup {
        match self.build.is_empty() {
            true => self.plan.setup(),
            // With nothing to draw, the build stays as it was asked for.
            false => Setup {
                immortal: true,
                unlocked: Vec::new(),
                ..self.plan.setup().with_evolutions(&self.build)
            },
        }
    }
}

impl Show {
    pub(super) fn start(&self) -> Run {
        match self {
            Show::Replay(replay) => {
                let world = World::new(replay.plan.setup());
                Run::new(replay.plan.clone(), world, Pilot::Tape(replay.clone()), Some(self.clone()))
            }
            Show::Bench(count) => {
                let (plan, bot) =
                    (Plan::new(1, LevelId::default(), ShipId::default()), Box::new(Bot::new(Skill::Idle, 1)));
                Run::new(plan, World::new(Setup::swarm(*count)), Pilot::Bot(bot), Some(self.clone()))
            }
            Show::Demo(demo) => {
                let (mut world, mut bot) =
                    (World::new(demo.setup()), Box::new(Bot::new(Skill::Skilled, demo.plan.seed)));
                while world.tick < demo.at_seconds.saturating_mul(TICKS_PER_SECOND) && world.outcome.is_none()
                {
                    world.step(bot.decide(world.sight()));
                }
                Run::new(demo.plan.clone(), world, Pilot::Bot(bot), Some(self.clone()))
            }
        }
    }
}
