//! The screen that lists, and can restore, every save that an import, a reset or an undo has replaced.

use std::time::{Duration, UNIX_EPOCH};

use humantime::format_rfc3339_seconds;

use super::transfer::{Replace, replays_and_battles};
use crate::profile::{Kept, Swap};
use crate::scene::chrome::{header, scroll_buttons};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{Node, Page, muted, pair, panel, text};
use crate::view::{Colour, Credits};

/// This many saves fit on any upright screen without scrolling.
const SAVES_IN_VIEW: usize = 4;

pub struct KeptSaves {
    /// The saves, with the newest first.
    saves: Vec<Kept>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Restore(usize),
}

impl KeptSaves {
    pub fn new(context: &Context) -> KeptSaves {
        KeptSaves { saves: context.save.kept() }
    }
}

fn entry<'a>(place: usize, kept: &Kept) -> Node<'a> {
    let cause = match kept.cause {
        Some(Swap::Import) => t!("Before an import"),
        Some(Swap::Reset) => t!("Before a reset"),
        Some(Swap::Undo) => t!("Before an undo"),
        Some(Swap::NewerCopy) => t!("An older copy"),
        None => t!("Earlier release"),
    };
    let date = kept.time.map(|time| {
        let date = format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time.into())).to_string();
        text(date.replace('T', " ").replace('Z', " UTC"))
    });
    let profile = kept.replacement.profile();
    panel([pair(text(format_args!("{}. {cause}", place + 1)), text(t!("BRING BACK >")).colour(Colour::XP))])
        .with(date)
        .with([muted(profile.outline())])
        .with(replays_and_battles(&kept.replacement).map(muted))
        .sends(Message::Restore(place), Credits(profile.credits))
}

impl Listener for KeptSaves {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let Message::Restore(place) = message;
        Transition::push(Replace::with(self.saves[place].replacement.clone(), Swap::Undo, context))
    }
}

impl Scene for KeptSaves {
    fn name(&self) -> &'static str {
        "kept"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let count = muted(t!("{n} save" | "{n} saves", n = self.saves.len())).centred();
        Page::default()
            .head([
                header(t!("KEPT SAVES"), context),
                muted(t!("Each import, reset and undo keeps the save that it replaces.")),
            ])
            .body(self.saves.iter().enumerate().map(|(place, kept)| entry(place, kept)))
            .foot((self.saves.len() > SAVES_IN_VIEW).then(|| scroll_buttons(count)))
    }
}
