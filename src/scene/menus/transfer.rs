//! Screens about the save itself: replacing it, and finding that another copy of the game owns it.

use crate::base::Text;
use crate::profile::{Profile, Replacement, Swap};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Reply, Scene, Showing, Transition};
use crate::ui::{LEAD, Node, Page, button, column, muted, panel, text};
use crate::view::Colour;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Confirm,
    Cancel,
}

fn title_of(swap: Swap) -> Text {
    match swap {
        Swap::Import => t!("IMPORT"),
        Swap::Reset => t!("RESET"),
        Swap::Undo | Swap::NewerCopy => t!("BRING BACK"),
    }
}

/// Says which replays and unfinished battles come with a profile, if any do.
pub fn replays_and_battles(replacement: &Replacement) -> Option<String> {
    match (replacement.has_replays(), replacement.battle_count()) {
        (false, 0) => None,
        (true, 0) => Some(t!("With its replays").to_string()),
        (false, battles) => {
            Some(t!("With {n} unfinished battle" | "With {n} unfinished battles", n = battles).to_string())
        }
        (true, battles) => Some(
            t!(
                "With its replays and {n} unfinished battle" | "With its replays and {n} unfinished battles",
                n = battles
            )
            .to_string(),
        ),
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
        let progress = self.replacement.profile().outline();
        let news = match self.swap {
            _ if self.changes_nothing => {
                t!("That is the save that you have, so nothing has changed.").to_string()
            }
            Swap::Import => t!("Imported: {progress}.", progress).to_string(),
            Swap::Reset => t!("Reset: {progress}.", progress).to_string(),
            Swap::Undo | Swap::NewerCopy => t!("Brought back: {progress}.", progress).to_string(),
        };
        context.reply = Some(match context.save.replace(self.replacement.clone(), self.swap, context.time) {
            Ok(()) => Reply::Success(news),
            Err(problem) => Reply::Warning(problem.to_string()),
        });
        context.look_for_left_battles();
    }
}

fn outline<'a>(heading: Text, profile: &Profile, colour: Colour) -> Node<'a> {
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
            text(t!(
                "With {n} unfinished battle, to be put aside"
                    | "With {n} unfinished battles, to be put aside",
                n = context.left.len()
            ))
            .colour(Colour::FIRE)
        });
        let promise = match context.left.is_empty() {
            _ if self.changes_nothing => t!("That is the save that you have. Nothing would change."),
            true if !context.profile().has_progress() => t!("You have no progress to lose."),
            true => {
                t!("The progress that you have now is kept with its replays. Undo in Options brings it back.")
            }
            false => {
                t!(
                    "The progress that you have now is kept with its replays and what you left unfinished. Undo in \
                 Options brings it all back."
                )
            }
        };
        let settings = match self.takes_settings {
            true => t!("Its options and keys come with it."),
            false => t!("Your options and keys stay as they are."),
        };
        let change = column([
            outline(t!("Now"), context.profile(), Colour::MUTED).with(put_aside),
            muted("v").size(LEAD).centred().alt(""),
            outline(t!("Afterwards"), profile, Colour::GOLD).with(gain),
            column([muted(promise)])
                .with((!self.changes_nothing).then(|| muted(settings)))
                .padding(18.0, 8.0),
        ]);
        let verb = title_of(self.swap);
        Page::default().head([header(verb, context)]).body([change.grow(1.0)]).foot([
            button(Message::Confirm, verb).edged(Colour::RED),
            button(Message::Cancel, t!("CANCEL")).main_if(true),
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
        let why = t!(
            "Roguecraft is open in another tab or window. Only one can own the save, so that neither undoes the other's progress."
        );
        let words = [
            text(t!("OPEN ELSEWHERE")).size(40.0).colour(Colour::GOLD).glowing().centred(),
            text(why).centred(),
        ];
        Page::default().spread().body([column(words).gap(20.0).grow(1.0)]).foot([button(
            TakeOver,
            t!("PLAY HERE INSTEAD"),
        )
        .main_if(true)])
    }
}
