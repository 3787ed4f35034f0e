//! The `sim` command.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use indicatif::ProgressBar;
use nanoserde::SerJson;

use super::print_line;
use crate::bots::{Crew, Picks, Skill};
use crate::content::{ExpeditionId, LevelId, RankId, ShipId, Table, TrialId};
use crate::replay::{Recorder, Report};
use crate::sim::{Assists, DailyDeal, Input, Inputs, ModeId, Partner, Plan, World};

#[derive(Args)]
pub struct SimArguments {
    /// 0 to 4; an expedition always starts in the first
    #[arg(long, default_value = "0", value_parser = LevelId::from_number, allow_negative_numbers = true)]
    level: LevelId,
    /// An id from `roguecraft content`
    #[arg(long, default_value = "ace", value_parser = ShipId::parse)]
    ship: ShipId,
    /// A second ship, flown by the same kind of bot
    #[arg(long, value_name = "SHIP", value_parser = ShipId::parse, conflicts_with = "trial")]
    partner: Option<ShipId>,
    /// idle, novice, skilled, thumb or circle
    #[arg(long, default_value = "skilled", value_parser = Skill::parse)]
    bot: Skill,
    /// considered, upgrades, hands, random or glow; without it, the bot picks as it usually does
    #[arg(long, value_parser = Picks::parse)]
    picks: Option<Picks>,
    /// The bot takes no account of the zone's rule
    #[arg(long)]
    ignore_zone: bool,
    /// Fly with the least damage taken and the longest warnings; an expedition has no assists
    #[arg(long)]
    assists: bool,
    /// The first run's seed; each further run adds one
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    runs: u32,
    #[arg(long, default_value = "campaign")]
    mode: Mode,
    /// A new profile, one with every building complete, or one with only every weapon and form; buildings give nothing on an expedition
    #[arg(long, default_value = "none")]
    base: Base,
    /// 2 to 14, where 2 is none and 14 is Ace
    #[arg(long, default_value = "2", value_parser = RankId::from_number, allow_negative_numbers = true)]
    rank: RankId,
    /// An id from `roguecraft content`. It brings its own level, ship and rules
    #[arg(long, value_parser = TrialId::parse, conflicts_with_all = ["mode", "base", "rank", "overtime"])]
    trial: Option<TrialId>,
    /// The Daily Deal with this number, which brings its own battle. The seed is then only the bot's
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true,
        conflicts_with_all = ["level", "ship", "partner", "mode", "base", "rank", "trial", "overtime"])]
    deal: Option<u32>,
    /// Fly on after winning a level, until death
    #[arg(long)]
    overtime: bool,
    /// Write the run to this file as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Campaign,
    Elite,
    Expedition,
    Nightmare,
    Dealer,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Base {
    None,
    Full,
    Unlocked,
}

impl SimArguments {
    fn seed_of(&self, run: u32) -> u32 {
        self.seed.wrapping_add(run)
    }

    fn plan(&self, run: u32) -> Plan {
        Plan { assisted: self.assists, ..self.unassisted_plan(run) }
    }

    fn unassisted_plan(&self, run: u32) -> Plan {
        let seed = self.seed_of(run);
        if let Some(number) = self.deal {
            return Plan::daily(DailyDeal::day_of_number(number));
        }
        if let Some(trial) = self.trial {
            return Plan::trial(seed, trial);
        }
        let plan = match self.mode {
            Mode::Campaign | Mode::Elite => Plan {
                elite: self.mode == Mode::Elite,
                rank: self.rank,
                ..Plan::new(seed, self.level, self.ship)
            },
            Mode::Expedition => Plan::new(seed, ExpeditionId::Expedition, self.ship),
            Mode::Nightmare => Plan::new(seed, ExpeditionId::Nightmare, self.ship),
            Mode::Dealer => Plan::new(seed, ModeId::Dealer, self.ship),
        };
        let plan = Plan { partner: self.partner.map(Partner::bot), ..plan };
        match self.base {
            Base::None => plan,
            Base::Full => plan.with_full_base(),
            Base::Unlocked => plan.with_everything_unlocked(),
        }
    }

    fn fly(&self, run: u32, mut step: impl FnMut(&mut World, Inputs)) -> World {
        let mut world = World::new(self.plan(run).setup());
        let mut crew =
            Crew::new(self.bot, self.seed_of(run)).picking(self.picks).ignoring_the_zone(self.ignore_zone);
        if self.deal.is_some() {
            crew = crew.with_a_first_move();
        }
        if self.assists {
            step(&mut world, [Input::Assist(Assists::ALL); _]);
        }
        while let Some(inputs) = crew.next_inputs(&world, self.overtime) {
            step(&mut world, inputs);
        }
        world
    }
}

pub fn simulate(arguments: &SimArguments) -> Result<(), String> {
    if arguments.overtime && arguments.plan(0).mode.level().is_none() {
        return Err("--overtime follows a level; an expedition has none, nor has the Dealer".into());
    }
    if arguments.rank != RankId::default() && arguments.plan(0).mode.level().is_none() {
        return Err("--rank is for a level; an expedition has none, nor has the Dealer".into());
    }
    if arguments.assists && arguments.plan(0).mode.expedition().is_some() {
        return Err("--assists is not for an expedition, which has no easier setting".into());
    }
    if let Some(path) = &arguments.record {
        if arguments.runs > 1 {
            return Err("--record keeps one run; leave out --runs, and choose the run with --seed".into());
        }
        let plan = arguments.plan(0);
        let mut recorder = Recorder::default();
        let world = arguments.fly(0, |world, input| recorder.step(world, input));
        std::fs::write(path, recorder.text(&plan, &world))
            .map_err(|error| format!("can't write {}: {error}", path.display()))?;
        return print_line(&Report::of(&plan, &world).serialize_json());
    }
    let bar =
        if arguments.runs > 1 { ProgressBar::new(arguments.runs.into()) } else { ProgressBar::hidden() };
    for run in 0..arguments.runs {
        let plan = arguments.plan(run);
        let report = Report::of(&plan, &arguments.fly(run, |world, input| world.step(input)));
        bar.suspend(|| print_line(&report.serialize_json()))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}
