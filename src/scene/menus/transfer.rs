//! Screens about the save itself: replacing it, and finding that another copy of the game owns it.

use crate::profile::{Profile, Replacement, Swap};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Reply, Scene, Showing, Transition};
use crate::ui::{LEAD, Node, Page, button, column, muted, panel, text};
use crate::view::{Colour, Count};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Confirm,
    Cancel,
}

/// The screen's title, and what it says when it is done.
fn words(swap: Swap) -> (&'static str, &'static str) {
    match swap {
        Swap::Import => ("IMPORT", "Imported"),
        Swap::Reset => ("RESET", "Reset"),
        Swap::Undo | Swap::NewerCopy => ("BRING BACK", "Brought back"),
    }
}

fn unfinished(battles: usize) -> Count {
    Count(battles as u32, "unfinished battle")
}

/// Says which replays and unfinished battles come with a profile, if any do.
pub fn replays_and_battles(replacement: &Replacement) -> Option<String> {
    match (replacement.has_replays(), replacement.battle_count()) {
        (false, 0) => None,
        (true, 0) => Some("With its replays".into()),
        (false, battles) => Some(format!("With {}", unfinished(battles))),
        (true, battles) => Some(format!("With its replays and {}", unfinished(battles))),
    }
}

/// Asks before an import, a reset or an undo replaces progress.
pub struct Replace {
    replacement: Replacement,
    swap: Swap,
    changes_nothing: bool,
    /// Whether the replacement's options and keys would come with it.
    takes_settings: bool,
}

impl Replace {
    pub fn with(replacement: impl Into<Replacement>, swap: Swap, context: &Context) -> Replace {
        let replacement = replacement.into();
        let (changes_nothing, takes_settings) =
            (context.save.already_holds(&replacement), context.save.takes_settings());
        Replace { replacement, swap, changes_nothing, takes_settings }
    }

    fn carry_out(&self, context: &mut Context) {
        let news = match self.changes_nothing {
            true => "That is the save that you have, so nothing has changed.".into(),
            false => format!("{}: {}.", words(self.swap).1, self.replacement.profile().outline()),
        };
        context.reply = Some(match context.save.replace(self.replacement.clone(), self.swap, context.time) {
            Ok(()) => Reply::Success(news),
            Err(problem) => Reply::Warning(problem.to_string()),
        });
        context.look_for_left_battles();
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
        let profile = self.replacement.profile();
        let gain = replays_and_battles(&self.replacement).map(|words| text(words).colour(Colour::GOLD));
        let put_aside = (!context.left.is_empty() && !self.changes_nothing).then(|| {
            text(format_args!("With {}, to be put aside", unfinished(context.left.len())))
                .colour(Colour::FIRE)
        });
        let promise = match context.left.is_empty() {
            _ if self.changes_nothing => "That is the save that you have. Nothing would change.",
            true if !context.profile().has_progress() => "You have no progress to lose.",
            true => {
                "The progress that you have now is kept with its replays. Undo in Options brings it back."
            }
            false => {
                "The progress that you have now is kept with its replays and what you left unfinished. Undo in \
                 Options brings it all back."
            }
        };
        let settings = match self.takes_settings {
            true => "Its options and keys come with it.",
            false => "Your options and keys stay as they are.",
        };
        let change = column([
            outline("Now", context.profile(), Colour::MUTED).with(put_aside),
            muted("v").size(LEAD).centred().alt(""),
            outline("Afterwards", profile, Colour::GOLD).with(gain),
            column([muted(promise)])
                .with((!self.changes_nothing).then(|| muted(settings)))
                .padding(18.0, 8.0),
        ]);
        let verb = words(self.swap).0;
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
