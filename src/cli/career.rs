//! The `career` command.

use clap::Args;
use indicatif::ProgressBar;
use nanoserde::SerJson;

use super::print_line;
use crate::bots::Skill;
use crate::content::{BuildingId, Measure, ShipId, Table};
use crate::lab::Career;

#[derive(Args)]
pub struct CareerArguments {
    /// idle, novice, skilled, thumb or circle
    #[arg(long, default_value = "skilled", value_parser = Skill::parse)]
    bot: Skill,
    /// It decides the seed of every battle
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,
    /// Stop once everything is bought, rather than play on for every prize
    #[arg(long)]
    purchases_only: bool,
}

/// All but the last two fields are as they stood when the bot had bought everything, or had stopped trying to.
#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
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
    /// How many purchases were made in the first hour of battle.
    first_hour_purchases: usize,
    /// The hours of battle that it took to win every prize, if the bot did.
    hours_to_finish: Option<f64>,
    /// For each run that brought a one-time prize or a purchase, the runs since the last that did.
    prize_gaps: Vec<u32>,
}

fn hours(career: &Career) -> f64 {
    (career.hours * 100.0).round() / 100.0
}

pub fn simulate(arguments: &CareerArguments) -> Result<(), String> {
    let mut career = Career::new(arguments.bot, arguments.seed);
    let building_levels: usize = BuildingId::all().map(|building| building.tiers.len()).sum();
    // The first ship is owned from the start.
    let bar = ProgressBar::new((building_levels + ShipId::COUNT - 1) as u64);
    while !career.has_stopped_buying() {
        career.advance();
        bar.set_position(career.purchases.len() as u64);
    }
    let report = CareerReport {
        bot: arguments.bot.id().into(),
        seed: arguments.seed,
        runs: career.runs,
        wins: career.wins,
        hours: hours(&career),
        owns_everything: career.owns_everything(),
        crowns: career.profile.measure(Measure::Crowns),
        awards: career.profile.achievements.count(),
        gaps: career.gaps(),
        first_hour_purchases: career.first_hour_purchases(),
        hours_to_finish: None,
        prize_gaps: Vec::new(),
    };
    while !arguments.purchases_only && !career.is_over() {
        career.advance();
        bar.tick();
    }
    bar.finish_and_clear();
    let hours_to_finish = career.has_every_prize().then(|| hours(&career));
    let report = CareerReport { hours_to_finish, prize_gaps: career.prize_gaps, ..report };
    print_line(&report.serialize_json())
}
