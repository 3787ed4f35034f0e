//! Battles that are watched rather than played.

use super::input_source::InputSource;
use super::{Presentation, Rewind, Run};
use crate::base::document::{in_english, number};
use crate::bots::{Crew, Skill};
use crate::content::{
    ExpeditionId, FormId, FusionId, LevelId, RankId, RelicId, ShipId, TICKS_PER_SECOND, TOP_TIER, Table,
    TrialId, WeaponId,
};
use crate::profile::{OptionId, Options};
use crate::replay::{Replay, Timeline};
use crate::sim::{DailyDeal, ModeId, Partner, Plan, PlayerSetup, Sandbox, Setup, World};

#[derive(Clone)]
pub enum Show {
    Demo(Demo),
    Replay(Box<Replay>),
    /// The benchmark, with this many enemies.
    Bench(u16),
}

/// The skilled bot's battle, as the parameters in the web page's address describe it.
#[derive(Clone, Default)]
pub struct Demo {
    level: LevelId,
    /// An expedition or the Dealer's battle, which is flown in place of the level.
    other_mode: Option<ModeId>,
    ship: ShipId,
    partner: Option<ShipId>,
    seed: u32,
    /// The demo skips ahead to this time.
    at_seconds: u32,
    /// The ship starts with these weapons, evolved. If there are any, or any fusions, it can't die.
    build: Vec<WeaponId>,
    forms: Vec<FormId>,
    fusions: Vec<FusionId>,
    /// The ship starts with these relics, each with a tier for every time that it is listed.
    relics: Vec<RelicId>,
    rank: RankId,
    trial: Option<TrialId>,
    /// The number of a Daily Deal.
    deal: Option<u32>,
    /// Whether the bot goes into Overtime after a win.
    pub(super) flies_on: bool,
    pub options: Option<Options>,
}

fn ids<T: Table>(list: &str) -> Result<Vec<T>, String> {
    list.replace("%2C", ",").split(',').map(T::parse).collect()
}

impl Demo {
    /// Also returns a complaint about the last wrong parameter, if any. A wrong parameter keeps its default.
    pub fn from_parameters<'a>(
        parameters: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> (Demo, Option<String>) {
        let mut demo = Demo { seed: 1, ..Demo::default() };
        let mut complaint = None;
        for (key, value) in parameters {
            if let Err(problem) = in_english(|| demo.set(key, value)) {
                complaint = Some(format!("The address's {key} is ignored: {problem}."));
            }
        }
        (demo, complaint)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "level" => self.level = LevelId::from_number(value)?,
            "mode" => {
                self.other_mode = match value {
                    "campaign" => None,
                    "dealer" => Some(ModeId::Dealer),
                    _ => Some(
                        ExpeditionId::parse(value).map_err(|problem| problem + ", campaign, dealer")?.into(),
                    ),
                }
            }
            "ship" => self.ship = ShipId::parse(value)?,
            "partner" => self.partner = Some(ShipId::parse(value)?),
            "overtime" => self.flies_on = true,
            "seed" => self.seed = number(value)?,
            "at" => self.at_seconds = number(value)?,
            "rank" => self.rank = RankId::from_number(value)?,
            "trial" => self.trial = Some(TrialId::parse(value)?),
            "deal" => self.deal = Some(number(value)?),
            "build" => self.build = ids(value)?,
            "forms" => self.forms = ids(value)?,
            "relics" => self.relics = ids(value)?,
            "fusions" => self.fusions = ids(value)?,
            _ => {
                if let Ok(option) = OptionId::parse(key) {
                    self.options.get_or_insert_default().set(option, number(value)?);
                }
            }
        }
        Ok(())
    }

    fn plan(&self) -> Plan {
        let mode = self.other_mode.unwrap_or(ModeId::Campaign(self.level));
        let plain = Plan {
            rank: self.rank,
            partner: self.partner.map(Partner::bot),
            ..Plan::new(self.seed, mode, self.ship)
        };
        let plain = self.deal.map_or(plain, |number| Plan::daily(DailyDeal::day_of_number(number)));
        self.trial.map_or(plain, |trial| Plan::trial(self.seed, trial))
    }

    fn setup(&self) -> Setup {
        let mut setup = self.plan().setup();
        let fused = self.fusions.iter().flat_map(|fusion| fusion.weapons);
        let weapons: Vec<_> = self.build.iter().copied().chain(fused).collect();
        setup.players[0].forms.extend(&self.forms);
        let tier_of =
            |id| self.relics.iter().filter(|&&other| other == id).take(TOP_TIER.into()).count() as u8;
        setup.players[0]
            .relics
            .extend(RelicId::all().map(|id| (id, tier_of(id))).filter(|&(_, tier)| tier > 0));
        if !weapons.is_empty() {
            // With nothing unlocked, no card can change the build that was asked for.
            let player = PlayerSetup { immortal: true, unlocked: Vec::new(), ..setup.players[0].clone() };
            setup.players[0] =
                PlayerSetup { fusions: self.fusions.clone(), ..player.with_evolutions(&weapons) };
        }
        setup
    }
}

impl Show {
    pub fn start(&self) -> Run {
        match self {
            Show::Replay(replay) => {
                let world = World::new(replay.plan.setup());
                Run::new(replay.plan.clone(), world, InputSource::Replay(replay.clone()), Some(self.clone()))
            }
            Show::Bench(count) => {
                let plan = Plan::new(1, ModeId::Sandbox(Sandbox::Swarm(*count)), ShipId::default());
                let world = World::new(plan.setup());
                let crew = Box::new(Crew::new(Skill::Idle, 1));
                Run::new(plan, world, InputSource::Bots(crew), Some(self.clone()))
            }
            Show::Demo(demo) => {
                let mut world = World::new(demo.setup());
                let mut crew = Box::new(Crew::new(Skill::Skilled, demo.seed));
                while world.tick() < demo.at_seconds.saturating_mul(TICKS_PER_SECOND)
                    && let Some(inputs) = crew.next_inputs(&world, demo.flies_on)
                {
                    world.step(inputs);
                }
                Run::new(demo.plan(), world, InputSource::Bots(crew), Some(self.clone()))
            }
        }
    }
}

impl Run {
    /// How many steps of its replay have been played.
    pub fn replay_position(&self) -> u32 {
        if let InputSource::Replay(replay) = &self.source { replay.position() } else { 0 }
    }

    /// Jumps to the last keyframe that the timeline has at or before that step of the replay.
    pub fn jump(&mut self, timeline: &Timeline, step: u32) {
        if let InputSource::Replay(replay) = &mut self.source
            && let Some(world) = timeline.wind(replay, step)
        {
            self.presentation = Presentation::of(&world);
            self.rewind = Rewind::new();
            self.world = world;
        }
    }
}
