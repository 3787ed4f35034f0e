//! The command line. With no command it plays; the commands need no display or sound card.

mod career;
mod catalogue;
mod measures;
mod runs;
mod saves;
mod sound;

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use nanoserde::SerJson;

use crate::app::Launch;
use crate::base::document;
use crate::platform::{self, FileStorage};
use crate::profile::Save;
use crate::replay::{self, Replay};
use crate::run::Show;

#[derive(Parser)]
#[command(version, about = "A one-thumb space shooter drawn in glowing ASCII. With no command, it plays.")]
struct Arguments {
    /// Keep the save in this folder
    #[arg(long, global = true, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the content tables as JSON
    Content,
    /// Let a bot play, and print a JSON line for each run
    Sim(runs::SimArguments),
    /// Show a replay in the window
    Replay {
        file: PathBuf,
        /// Play it without a window, and print its result or where it diverged
        #[arg(long)]
        verify: bool,
    },
    /// Write all that is heard of a replay to a WAV file, and print JSON
    Sound {
        file: PathBuf,
        /// The file to write
        #[arg(long, value_name = "FILE.wav")]
        out: PathBuf,
    },
    /// Let a bot play and buy from a new profile, and print how long that took as JSON
    Career(career::CareerArguments),
    /// Measure the balance targets with the bots; fails if one is missed
    Balance(measures::BalanceArguments),
    /// Time a crowded scene, and print JSON
    Bench(measures::BenchArguments),
    /// Show, export or import the save
    #[command(subcommand, arg_required_else_help = false)]
    Save(saves::SaveCommand),
}

pub fn run() -> ExitCode {
    platform::join_terminal();
    let result = match Arguments::try_parse() {
        Ok(arguments) => execute(arguments),
        Err(error) if error.use_stderr() => Err(one_line(&error)),
        Err(help) => print_line(help.to_string().trim_end()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            platform::report_error(&format!("roguecraft: {problem}"));
            ExitCode::FAILURE
        }
    }
}

/// Returns the first paragraph of clap's message, with the valid choices where that lacks them.
fn one_line(error: &clap::Error) -> String {
    use clap::CommandFactory;
    use clap::error::ErrorKind::{InvalidSubcommand, UnknownArgument};

    let message = error.to_string();
    let cause: Vec<&str> = message.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    let cause = cause.join(" ").replacen("error: ", "", 1);
    if !matches!(error.kind(), InvalidSubcommand | UnknownArgument) {
        return cause;
    }
    let mut command = Arguments::command();
    for word in std::env::args_os() {
        command = command.find_subcommand(word).cloned().unwrap_or(command);
    }
    let flags = command.get_arguments().filter_map(|argument| Some(format!("--{}", argument.get_long()?)));
    let choices: Vec<String> =
        command.get_subcommands().map(|sub| sub.get_name().into()).chain(flags).collect();
    format!("{cause}; choose from {}", [choices, vec!["--help".into()]].concat().join(", "))
}

fn execute(arguments: Arguments) -> Result<(), String> {
    let storage = || FileStorage::new(arguments.save_dir.clone());
    match &arguments.command {
        None => platform::play(Launch::Menu, Some(storage()?)),
        Some(Command::Balance(balance)) => measures::balance(balance),
        Some(Command::Bench(bench)) => measures::bench(bench),
        Some(Command::Content) => print_line(&catalogue::content_json()),
        Some(Command::Sim(sim)) => runs::simulate(sim),
        Some(Command::Career(career)) => career::simulate(career),
        Some(Command::Replay { file, verify }) => {
            let replay = read_replay(file)?;
            if !verify {
                return platform::play(Launch::Show(Show::Replay(Box::new(replay)), None), None);
            }
            match replay.verify() {
                Ok(report) => print_line(&report.serialize_json()),
                Err(tick) => {
                    print_line(&replay::divergence_json(tick))?;
                    Err(format!("the replay had diverged from its recording by tick {tick}"))
                }
            }
        }
        Some(Command::Sound { file, out }) => sound::write(file, out),
        Some(Command::Save(command)) => saves::execute(command, Save::open(Box::new(storage()?))),
    }
}

fn read_replay(path: &Path) -> Result<Replay, String> {
    Replay::read(&read_text(path, replay::FORMAT.most_bytes)?)
}

/// Stops reading once the text is sure to exceed `most_bytes`, even if it is UTF-16. The parser then refuses it as too
/// large.
fn read_text(path: &Path, most_bytes: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most_bytes as u64 * 2 + 4).read_to_end(&mut bytes));
    read.map_err(|error| format!("can't read {}: {error}", path.display()))?;
    Ok(document::decode(&bytes))
}

fn print_line(line: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{line}") {
        // The reader, such as `head`, has closed the pipe.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.map_err(|error| format!("can't write the result: {error}")),
    }
}
