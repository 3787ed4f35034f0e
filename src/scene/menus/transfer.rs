//! Screens about the save itself: replacing it, and finding it in use.

use crate::profile::{Backup, Profile, Replacement};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{LEAD, Node, Page, button, column, muted, panel, text};
use crate::view::Colour;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Confirm,
    Cancel,
}

#[derive(Clone, Copy)]
pub enum Swap {
    Import,
    Reset,
    Undo,
}

impl Swap {
    /// The screen's title, and what it says when it is done.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Swap::Import => ("IMPORT", "Imported"),
            Swap::Reset => ("RESET", "Reset"),
            Swap::Undo => ("BRING BACK", "Brought back"),
        }
    }
}

/// Asks before an import, a reset or an undo replaces progress.
pub struct Replace {
    replacement: Replacement,
    swap: Swap,
    changes_nothing: bool,
}

impl Replace {
    pub fn with(replacement: impl Into<Replacement>, swap: Swap, context: &Context) -> Replace {
        let replacement = replacement.into();
        Replace { changes_nothing: context.save.already_holds(&replacement), replacement, swap }
    }

    fn carry_out(&self, context: &mut Context) {
        let save = &mut context.save;
        let news = match self.changes_nothing {
            true => "That is the save that you have, so nothing has changed.".into(),
            false => format!("{}: {}.", self.swap.words().1, self.replacement.profile().outline()),
        };
        match save.replace(self.replacement.clone()) {
            Ok(()) => context.news = Some(news),
            Err(problem) => save.notice = Some(problem),
        }
        context.look_for_left_run();
    }
}

fn outline<'a>(heading: &str, profile: &Profile, colour: Colour) -> Node<'a> {
    panel([text(heading).size(LEAD).colour(colour), text(profile.outline())]).padding(18.0, 16.0).gap(6.0)
}

impl Listener for Replace {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Confirm => {
                self.carry_out(context);
                Transition::Home(None)
            }
            Message::Cancel => Transition::Pop,
        }
    }
}

impl Scene for Replace {
    fn name(&self) -> &'static str {
        "replace"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let Backup { profile, run, replays } = self.replacement.backup();
        let ends_a_battle = context.left_run.is_some() && !self.changes_nothing;
        let loss = ends_a_battle.then(|| text("Your unfinished battle ends for good").colour(Colour::FIRE));
        let extras = [(!replays.is_empty(), "its replays"), (run.is_some(), "a battle")];
        let extras: Vec<_> = extras.into_iter().filter(|extra| extra.0).map(|extra| extra.1).collect();
        let gain = (!extras.is_empty())
            .then(|| text(format_args!("With {}", extras.join(" and "))).colour(Colour::GOLD));
        let promise = match profile == context.profile() {
            _ if self.changes_nothing => "That is the save that you have. Nothing would change.",
            true => "Your progress is the same in both.",
            false if *context.profile() == context.profile().reset() => "You have no progress to lose.",
            false => {
                "The progress that you have now is kept with its replays. Undo in Options brings it back."
            }
        };
        let change = column([
            outline("Now", context.profile(), Colour::MUTED).with(loss),
            muted("v").size(LEAD).centred(),
            outline("Afterwards", profile, Colour::GOLD).with(gain),
            muted(promise).padding(18.0, 8.0),
        ]);
        let verb = self.swap.words().0;
        Page::default().head([header(verb, context)]).body([change.grow(1.0)]).foot([
            button(Message::Confirm, verb).edged(Colour::RED),
            button(Message::Cancel, "CANCEL").main_if(true),
        ])
    }
}

/// Shown while another tab or window owns the save.
pub struct Elsewhere;

#[derive(Clone, Copy, Debug)]
pub struct TakeOver;

impl Listener for Elsewhere {
    type Message = TakeOver;

    fn act(&mut self, _: TakeOver, context: &mut Context) -> Transition {
        context.save.storage().take_over();
        Transition::Stay
    }
}

impl Scene for Elsewhere {
    fn name(&self) -> &'static str {
        "elsewhere"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn page<'a>(&'a self, _: &'a Context, _: Showing) -> Page<'a> {
        let why = "Roguecraft is open in another tab or window. Only one can own the save, so that neither undoes the other's progress.";
        let words =
            [text("OPEN ELSEWHERE").size(40.0).colour(Colour::GOLD).glowing().centred(), text(why).centred()];
        Page::default().spread().body([column(words).gap(20.0).grow(1.0)]).foot([button(
            TakeOver,
            "PLAY HERE INSTEAD",
        )
        .main_if(true)])
    }
}
