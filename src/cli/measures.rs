//! The `balance` and `bench` commands.

use std::time::Instant;

use clap::Args;
use indicatif::ProgressBar;

use super::print_line;
use crate::content::Table;
use crate::lab;
use crate::lab::balance::{Row, Survey};
use crate::sim::MOST_IN_A_SWARM;

/// The error lists the balance report's rows, since no other command does.
fn parse_row(id: &str) -> Result<Row, String> {
    Row::parse(id).map_err(|problem| format!("{problem}: {}", Row::choices()))
}

#[derive(Args)]
pub struct BalanceArguments {
    /// Battles for each figure
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u32).range(1..=1_000_000), allow_negative_numbers = true)]
    runs: u32,
    /// The first battle's seed
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,
    /// Measure only these rows, such as skilled or kills,ships
    #[arg(long, value_name = "ROW", value_parser = parse_row, value_delimiter = ',')]
    only: Vec<Row>,
}

pub fn balance(arguments: &BalanceArguments) -> Result<(), String> {
    let bar = ProgressBar::new(0);
    let progress = |done: u32, of: u32| {
        bar.set_length(of.into());
        bar.set_position(done.into());
    };
    let mut survey = Survey::new(arguments.runs, arguments.seed, &progress);
    let mut missed = 0;
    print_line("| Measure | Target | Measured (95% interval) | |\n|---|---|---|---|")?;
    for row in Row::all().filter(|row| arguments.only.is_empty() || arguments.only.contains(row)) {
        for line in survey.measure(row) {
            missed += u32::from(line.met == Some(false));
            bar.suspend(|| print_line(&line.to_string()))?;
        }
    }
    bar.finish_and_clear();
    if missed == 0 { Ok(()) } else { Err(format!("targets missed: {missed}")) }
}

#[derive(Args)]
pub struct BenchArguments {
    /// Enemies, and as many shots
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_IN_A_SWARM)), allow_negative_numbers = true)]
    count: u16,
    /// Time this many in flocks instead
    #[arg(long, conflicts_with = "count", value_parser = clap::value_parser!(u16).range(1..=i64::from(lab::MOST_IN_FLOCKS)), allow_negative_numbers = true)]
    flock: Option<u16>,
}

pub fn bench(arguments: &BenchArguments) -> Result<(), String> {
    let world = arguments.flock.map_or_else(|| lab::swarm_scene(arguments.count), lab::flock_scene);
    let start = Instant::now();
    let times = lab::time_scene(world, || start.elapsed());
    print_line(&format!(
        "{{\"count\":{},\"enemies\":{},\"sim_us_per_tick\":{:.1},\"frame_us\":{:.1}}}",
        arguments.flock.unwrap_or(arguments.count),
        times.enemies,
        times.tick.as_secs_f64() * 1e6,
        times.frame.as_secs_f64() * 1e6
    ))
}
