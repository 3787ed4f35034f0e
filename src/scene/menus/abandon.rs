//! Every new battle starts here. If that would end a battle that was left unfinished, the player is asked first.

use crate::base::Text;
use crate::profile::LeftBattle;
use crate::scene::battle::{Purpose, restore};
use crate::scene::chrome::{continue_entry, header};
use crate::scene::{Battle, Context, Listener, Scene, Showing, Transition};
use crate::sim::Plan;
use crate::ui::{LEAD, Page, button, column, panel, text};
use crate::view::Colour;

struct Abandon {
    left: LeftBattle,
    next: Plan,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Continue,
    Confirm,
}

/// Starts the battle, or asks first. One level and one expedition can be unfinished at a time, so it asks only if
/// there is one of the same kind.
pub fn start(plan: Plan, context: &mut Context) -> Transition {
    if let Some(left) = context.left.iter().find(|left| left.snapshot.is_same_kind_as(&plan)) {
        return Transition::push(Abandon { left: left.clone(), next: plan });
    }
    context.save.forget_old_notice();
    Transition::via_home(Battle::planned(plan, context))
}

impl Abandon {
    fn warning(&self) -> Text {
        let left = &self.left.snapshot;
        let kills_count = left.plan.occasion.counts() && left.plan.occasion.trial().is_none();
        match (left.plan.mode.expedition().is_some(), kills_count) {
            _ if left.is_won() => {
                t!("You won your last battle, and left before its end. Continue it to see its result.")
            }
            _ if left.summary.overtime_ticks.is_some() => t!(
                "You left a battle in [Overtime]. Starting a new one ends that at the time that it had reached."
            ),
            (true, true) => t!(
                "You left an expedition unfinished. Starting a new one gives it up: its kills count, but it can't be won."
            ),
            (false, true) => t!(
                "You left a battle unfinished. Starting a new one gives it up: its kills count, but it can't be won."
            ),
            (true, false) => t!("You left an expedition unfinished. Starting a new one gives it up."),
            (false, false) => t!("You left a battle unfinished. Starting a new one gives it up."),
        }
    }
}

impl Listener for Abandon {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let purpose = match message {
            Message::Confirm => Purpose::GiveUpFor(self.next.clone()),
            Message::Continue => Purpose::Continue,
        };
        restore(self.left.clone(), purpose, context)
    }
}

impl Scene for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let is_won = self.left.snapshot.is_won();
        Page::default()
            .head([header(if is_won { t!("YOU WON") } else { t!("UNFINISHED") }, context)])
            .body(
                [column([panel([text(self.warning()).size(LEAD).centred()]).padding(20.0, 24.0)]).grow(1.0)],
            )
            .foot([continue_entry(Message::Continue, &self.left.snapshot).main_if(true)])
            .foot(
                (!is_won).then(|| button(Message::Confirm, t!("GIVE IT UP, START ANEW")).edged(Colour::RED)),
            )
    }
}
