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
            Notice::Unwritable(cause) => write!(out, "Progress won't be saved: {cause}."),
            Notice::NewerRelease(problem) => {
                match problem {
                    ReadError::Newer { .. } => write!(out, "Your save is left untouched, as {problem}.")?,
                    _ => write!(
                        out,
                        "Your save is left untouched, as it seems to come from a newer release ({problem})."
                    )?,
                }
                out.write_str(" Progress made now won't be saved.")
            }
            Notice::Damaged { problem, has_previous_copy } => {
                let remedy =
                    if *has_previous_copy { "The copy before it is loaded" } else { "This is a new profile" };
                write!(out, "Your save can't be read: {problem}. {remedy}, and the damaged one is kept.")
            }
            Notice::NotSaved { cause, losses } => {
                write!(out, "Not saved: {cause}.")?;
                write_losses(out, losses)
            }
            Notice::ReplayNotSaved(failure) => write!(out, "The replay is still to be kept. {failure}"),
            Notice::MadeRoom { losses, replays_left_out } => {
                out.write_str("Storage is full.")?;
                write_losses(out, losses)?;
                match replays_left_out {
                    0 => Ok(()),
                    count => write!(out, " There was no room for {count} of the file's replays."),
                }
            }
            Notice::TwoSaves(failure) => {
                out.write_str(
                    "The browser held two different saves. The newer is loaded, and the other is ",
                )?;
                match failure {
                    None => out.write_str("under Options, Save, Kept saves."),
                    Some(failure) => write!(out, "lost. {failure}"),
                }
            }
            Notice::CannotContinue(problem) => {
                write!(out, "The battle that you left can't be continued: {problem}.")
            }
            Notice::RestoredInPart(shortfall) => write!(
                out,
                "{shortfall}, so it goes on from its clock, hull and build, on an empty field, and leaves no replay."
            ),
            Notice::NoReplay => {
                out.write_str("That battle leaves no replay, as it couldn't be recorded from start to end.")
            }
        }
    }
}

fn write_losses(out: &mut fmt::Formatter, losses: &Losses) -> fmt::Result {
    match losses.names().as_slice() {
        [] => Ok(()),
        names => write!(out, " To make room, the game deleted {}.", names.join(" and ")),
    }
}
