//! Asks before a new battle ends the one that was left.

use crate::scene::chrome::{continue_entry, header};
use crate::scene::{Battle, Context, Listener, Scene, Showing, Transition};
use crate::sim::Plan;
use crate::ui::{LEAD, Page, button, column, panel, text};
use crate::view::Colour;

struct Abandon {
    next: Plan,
    /// The battle that was left lacks only its victory screen, so there is nothing to give up.
    is_won: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Continue,
    Confirm,
}

/// Starts the battle, or asks first.
pub fn start(plan: Plan, context: &Context) -> Transition {
    match &context.left_run {
        Some(left) => Transition::push(Abandon {
            next: plan,
            is_won: left.restore().is_ok_and(|left| left.world.is_won()),
        }),
        None => Transition::via_home(Battle::planned(plan)),
    }
}

impl Listener for Abandon {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Confirm => Transition::via_home(Battle::planned(self.next.clone())),
            Message::Continue => Battle::continued(context).map_or(Transition::Pop, Transition::via_home),
        }
    }
}

impl Scene for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let is_in_overtime =
            context.left_run.as_ref().is_some_and(|left| left.summary.overtime_ticks.is_some());
        let (title, warning) = match self.is_won {
            _ if is_in_overtime => (
                "UNFINISHED",
                "You left a battle in Overtime. Starting a new one ends that at the time that it had reached.",
            ),
            true => (
                "YOU WON",
                "You won your last battle, and left before its end. Continue it to see what it pays.",
            ),
            false => (
                "UNFINISHED",
                "You left a battle unfinished. Starting a new one gives it up: its kills count, but it can't be won.",
            ),
        };
        Page::default()
            .head([header(title, context)])
            .body([column([panel([text(warning).size(LEAD).centred()]).padding(20.0, 24.0)]).grow(1.0)])
            .foot(continue_entry(Message::Continue, context))
            .foot(
                (!self.is_won).then(|| button(Message::Confirm, "GIVE IT UP, START ANEW").edged(Colour::RED)),
            )
    }
}
