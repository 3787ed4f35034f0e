//! The `save` commands.

use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use clap::Subcommand;

use super::{catalogue, print_line, read_text};
use crate::profile::{BACKUP_FORMAT, Backup, Notice, Profile, Save, Swap};

#[derive(Subcommand)]
pub enum SaveCommand {
    /// Print credits, ships, cleared levels and buildings as JSON
    Show,
    /// Print the profile as a short text, which any copy of the game can import
    Export {
        /// Print the replays and the unfinished battles too
        #[arg(long)]
        all: bool,
    },
    /// Replace the profile with an exported one; the old one is kept beside it
    Import {
        file: PathBuf,
        /// Replace progress without asking
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn execute(command: &SaveCommand, mut save: Save) -> Result<(), String> {
    match command {
        SaveCommand::Show => print_line(&catalogue::save_json(&save)),
        SaveCommand::Export { .. } if !save.is_readable() => {
            Err(format!("nothing to export. {}", save.notice().map(Notice::to_string).unwrap_or_default()))
        }
        SaveCommand::Export { all } => {
            print_notice(&save);
            print_line(if *all { save.backup().to_text() } else { save.profile().to_text() }.trim_end())
        }
        SaveCommand::Import { file, yes } => {
            let text = read_text(file, BACKUP_FORMAT.most_bytes)?;
            let backup = Backup::from_text(&text)
                .map_err(|problem| format!("{} can't be imported: {problem}", file.display()))?;
            if !save.storage().is_ours() {
                return Err(
                    "nothing was imported, as the game is open: close it, or import in its Options".into()
                );
            }
            // A running game may have saved and closed since the save was opened, so it is read again.
            save.read_afresh();
            let would_lose_progress = ![&Profile::default(), &backup.profile].contains(&save.profile());
            if would_lose_progress && !yes && !ask_to_replace(save.profile(), &backup.profile) {
                return Err("nothing was imported; answer y, or pass --yes, to replace the save".into());
            }
            let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as u32;
            save.replace(backup, Swap::Import, time).map_err(|failure| failure.to_string())?;
            print_notice(&save);
            print_line(&catalogue::save_json(&save))
        }
    }
}

fn print_notice(save: &Save) {
    if let Some(notice) = save.notice() {
        eprintln!("{notice}");
    }
}

fn ask_to_replace(old: &Profile, new: &Profile) -> bool {
    eprintln!("Replace the save ({}) with this one ({})? [y/N]", old.outline(), new.outline());
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer).is_ok()
        && matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}
