//! Asks before a new battle ends the one that was left.

use super::ui::row;
use super::{Action, Battle, Button, Context, Scene, Transition, Ui};
use crate::sim::Plan;
use crate::view::{Colour, Pen};

struct Abandon {
    next: Plan,
}

/// Starts the battle, or asks first.
pub fn start(plan: Plan, context: &Context) -> Transition {
    match context.left_run {
        Some(_) => Transition::push(Abandon { next: plan }),
        None => Transition::via_home(Battle::planned(plan)),
    }
}

impl Scene for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Confirm => Transition::via_home(Battle::planned(self.next.clone())),
            Action::Continue => Battle::continued(context).map_or(Transition::Pop, Transition::via_home),
            Action::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("UNFINISHED", context);
        let warning = "You left a battle unfinished. Starting a new one gives it up: its kills count, but it can't be won.";
        ui.frame.paragraph(warning, row(330.0, 140.0), Pen::new(Colour::TEXT, 22.0).centred());
        ui.continue_entry(context, row(756.0, 84.0));
        ui.button(Button::new(Action::Confirm, "GIVE IT UP, START ANEW", row(852.0, 84.0)));
    }
}
