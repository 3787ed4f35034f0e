//! Battles that are watched rather than played.

use super::Run;
use super::pilot::Pilot;
use crate::base::document::number;
use crate::content::{ExpeditionId, LevelId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::lab::{Bot, Skill};
use crate::profile::{OptionId, Options};
use crate::replay::Replay;
use crate::sim::{ModeId, Plan, PlayerSetup, Sandbox, Setup, World};

#[derive(Clone)]
pub enum Show {
    Demo(Demo),
    Replay(Box<Replay>),
    /// The benchmark, with this many enemies.
    Bench(u16),
}

/// The skilled bot's battle, as the page's address asks for it.
#[derive(Clone, Default)]
pub struct Demo {
    level: LevelId,
    /// In place of the level.
    expedition: Option<ExpeditionId>,
    ship: ShipId,
    seed: u32,
    at_seconds: u32,
    build: Vec<WeaponId>,
    pub(super) flies_on: bool,
    pub options: Option<Options>,
}

impl Demo {
    /// A wrong parameter keeps its default, and is named in the second result.
    pub fn from_parameters<'a>(
        parameters: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> (Demo, Option<String>) {
        let (mut demo, mut complaint) = (Demo { seed: 1, ..Demo::default() }, None);
        for (key, value) in parameters {
            if let Err(problem) = demo.set(key, value) {
                complaint = Some(format!("The address's {key} is ignored: {problem}."));
            }
        }
        (demo, complaint)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "level" => self.level = LevelId::from_number(value)?,
            "mode" => {
                self.expedition = match value {
                    "campaign" => None,
                    _ => Some(ExpeditionId::parse(value).map_err(|problem| problem + ", campaign")?),
                }
            }
            "ship" => self.ship = ShipId::parse(value)?,
            "overtime" => self.flies_on = true,
            "seed" => self.seed = number(value)?,
            "at" => self.at_seconds = number(value)?,
            "build" => {
                self.build =
                    value.replace("%2C", ",").split(',').map(WeaponId::parse).collect::<Result<_, _>>()?
            }
            _ => {
                if let Ok(option) = OptionId::parse(key) {
                    self.options.get_or_insert_default().set(option, number(value)?);
                }
            }
        }
        Ok(())
    }

    fn plan(&self) -> Plan {
        Plan::new(
            self.seed,
            self.expedition.map_or(ModeId::Campaign(self.level), ModeId::Expedition),
            self.ship,
        )
    }

    fn setup(&self) -> Setup {
        let mut setup = self.plan().setup();
        if !self.build.is_empty() {
            // With nothing to draw, the build stays as it was asked for.
            let player = PlayerSetup { immortal: true, unlocked: Vec::new(), ..setup.players[0].clone() };
            setup.players[0] = player.with_evolutions(&self.build);
        }
        setup
    }
}

impl Show {
    pub fn start(&self) -> Run {
        match self {
            Show::Replay(replay) => {
                let world = World::new(replay.plan.setup());
                Run::new(replay.plan.clone(), world, Pilot::Replay(replay.clone()), Some(self.clone()))
            }
            Show::Bench(count) => {
                let plan = Plan::new(1, ModeId::Sandbox(Sandbox::Swarm(*count)), ShipId::default());
                let (world, bot) = (World::new(plan.setup()), Box::new(Bot::new(Skill::Idle, 1)));
                Run::new(plan, world, Pilot::Bot(bot), Some(self.clone()))
            }
            Show::Demo(demo) => {
                let (mut world, mut bot) =
                    (World::new(demo.setup()), Box::new(Bot::new(Skill::Skilled, demo.seed)));
                while world.tick() < demo.at_seconds.saturating_mul(TICKS_PER_SECOND)
                    && let Some(input) = bot.next_input(&world, demo.flies_on)
                {
                    world.step(input);
                }
                Run::new(demo.plan(), world, Pilot::Bot(bot), Some(self.clone()))
            }
        }
    }
}
