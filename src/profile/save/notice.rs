//! What the save has to tell the player.

use std::fmt::{self, Display};

use super::eviction::Losses;
use crate::base::document::ReadError;
use crate::replay::Shortfall;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Nothing will be saved, for this cause.
    Unwritable(String),
    /// The profile is left untouched, because it can't be read for this reason.
    NewerRelease(ReadError),
    Damaged {
        problem: ReadError,
        has_previous_copy: bool,
    },
    NotSaved {
        cause: String,
        losses: Losses,
    },
    ReplayNotSaved(Box<Notice>),
    /// Storage was full, so texts were deleted, or some of an import's replays were left out.
    MadeRoom {
        losses: Losses,
        replays_left_out: usize,
    },
    /// A browser's two stores differed. The inner notice says why, if the older one's profile couldn't be kept.
    TwoSaves(Option<Box<Notice>>),
    CannotContinue(ReadError),
    /// A battle was continued from its checkpoint, as it couldn't be restored exactly.
    RestoredInPart(Shortfall),
    /// A battle has ended whose recording is incomplete.
    NoReplay,
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Notice::Unwritable(cause) => t!("Progress won't be saved: {cause}.", cause).fmt(out),
            Notice::NewerRelease(problem @ ReadError::Newer { .. }) => {
                t!("Your save is left untouched, as {problem}. Progress made now won't be saved.", problem).fmt(out)
            }
            Notice::NewerRelease(problem) => t!(
                "Your save is left untouched, as it seems to come from a newer release ({problem}). \
                 Progress made now won't be saved.",
                problem
            )
            .fmt(out),
            Notice::Damaged { problem, has_previous_copy: true } => t!(
                "Your save can't be read: {problem}. The copy before it is loaded, and the damaged one is kept.",
                problem
            )
            .fmt(out),
            Notice::Damaged { problem, has_previous_copy: false } => t!(
                "Your save can't be read: {problem}. This is a new profile, and the damaged one is kept.",
                problem
            )
            .fmt(out),
            Notice::NotSaved { cause, losses } => {
                t!("Not saved: {cause}.", cause).fmt(out)?;
                write_losses(out, losses)
            }
            Notice::ReplayNotSaved(failure) => write!(out, "{} {failure}", t!("The replay is still to be kept.")),
            Notice::MadeRoom { losses, replays_left_out } => {
                t!("Storage is full.").fmt(out)?;
                write_losses(out, losses)?;
                let left_out = t!(
                    "There was no room for {n} of the file's replays."
                        | "There was no room for {n} of the file's replays.",
                    n = *replays_left_out
                );
                if *replays_left_out > 0 { write!(out, " {left_out}") } else { Ok(()) }
            }
            Notice::TwoSaves(None) => t!(
                "The browser held two different saves. The newer is loaded, and the other is under Options, Save, \
                 Kept saves."
            )
            .fmt(out),
            Notice::TwoSaves(Some(failure)) => {
                let loss = t!("The browser held two different saves. The newer is loaded, and the other is lost.");
                write!(out, "{loss} {failure}")
            }
            Notice::CannotContinue(problem) => {
                t!("The battle that you left can't be continued: {problem}.", problem).fmt(out)
            }
            Notice::RestoredInPart(shortfall) => t!(
                "{reason}, so it goes on from its clock, hull and build, on an empty field, and leaves no replay.",
                reason = shortfall
            )
            .fmt(out),
            Notice::NoReplay => {
                t!("That battle leaves no replay, as it couldn't be recorded from start to end.").fmt(out)
            }
        }
    }
}

fn write_losses(out: &mut fmt::Formatter, losses: &Losses) -> fmt::Result {
    let join = |first: String, second: String| t!("{first} and {second}", first, second).to_string();
    match losses.names().into_iter().reduce(join) {
        None => Ok(()),
        Some(things) => write!(out, " {}", t!("To make room, the game deleted {things}.", things)),
    }
}
