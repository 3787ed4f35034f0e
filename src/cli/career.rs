//! The `career` command.

use clap::Args;
use indicatif::ProgressBar;
use nanoserde::SerJson;

use super::print_line;
use crate::content::{BuildingId, Measure, ShipId, Table};
use crate::lab::{Career, Skill};

#[derive(Args)]
pub struct CareerArguments {
    /// idle, novice, skilled, thumb or circle
    #[arg(long, default_value = "skilled", value_parser = Skill::parse)]
    bot: Skill,
    /// It decides the seed of every battle
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,
}

#[derive(SerJson)]
struct CareerReport {
    bot: String,
    seed: u32,
    runs: u32,
    wins: u32,
    hours: f64,
    owns_everything: bool,
    crowns: u32,
    awards: usize,
    /// For each purchase, the runs flown since the one before it.
    gaps: Vec<u32>,
    /// How many of the gaps ended in the first hour of battle.
    first_hour_purchases: usize,
}

pub fn simulate(arguments: &CareerArguments) -> Result<(), String> {
    let mut career = Career::new(arguments.bot, arguments.seed);
    let levels: usize = BuildingId::all().map(|building| building.tiers.len()).sum();
    let bar = ProgressBar::new((levels + ShipId::COUNT - 1) as u64);
    while !career.is_over() {
        career.advance();
        bar.set_position(career.purchases.len() as u64);
    }
    bar.finish_and_clear();
    let report = CareerReport {
        bot: arguments.bot.id().into(),
        seed: arguments.seed,
        runs: career.runs,
        wins: career.wins,
        hours: (career.hours * 100.0).round() / 100.0,
        owns_everything: career.owns_everything(),
        crowns: career.profile.measure(Measure::Crowns),
        awards: career.profile.achievements.count(),
        gaps: career.gaps(),
        first_hour_purchases: career.first_hour_purchases(),
    };
    print_line(&report.serialize_json())
}
