//! Every save that an import, a reset or an undo has replaced.

use super::transfer::{Replace, Swap};
use crate::profile::Replacement;
use crate::scene::chrome::{header, page_turners};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{LEAD, Page, muted, pair, panel, text};
use crate::view::{Colour, Count};

/// So many fit on any upright screen.
const IN_VIEW: usize = 6;

pub struct Kept {
    /// The newest first.
    saves: Vec<Replacement>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Restore(usize),
}

impl Kept {
    pub fn new(context: &Context) -> Kept {
        Kept { saves: context.save.kept() }
    }
}

impl Listener for Kept {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let Message::Restore(place) = message;
        Transition::push(Replace::with(self.saves[place].clone(), Swap::Undo, context))
    }
}

impl Scene for Kept {
    fn name(&self) -> &'static str {
        "kept"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let save = |(place, save): (usize, &Replacement)| {
            let (profile, age) =
                (save.profile(), if place == 0 { "Newest".into() } else { format!("{} before", place) });
            panel([
                pair(text(age).size(LEAD), text("BRING BACK >").colour(Colour::XP)),
                muted(profile.outline()),
            ])
            .sends(Message::Restore(place), format_args!("${}", profile.credits))
        };
        let count = muted(Count(self.saves.len() as u32, "save")).centred();
        Page::default()
            .head([
                header("KEPT SAVES", context),
                muted("Each import, reset and undo keeps the save that it replaces."),
            ])
            .body(self.saves.iter().enumerate().map(save))
            .foot((self.saves.len() > IN_VIEW).then(|| page_turners(count)))
    }
}
