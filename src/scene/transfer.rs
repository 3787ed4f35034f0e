//! Screens about the save itself: replacing it, and finding it in use.

use super::ui::row;
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::Rect;
use crate::profile::{Backup, Profile, Replacement};
use crate::view::widgets::panel;
use crate::view::{Colour, Pen};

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

fn draw_profile(ui: &mut Ui, heading: &str, profile: &Profile, rect: Rect, colour: Colour) {
    panel(ui.frame, rect, colour);
    ui.frame.text(heading, rect.at(20.0, 34.0), Pen::new(colour, 24.0));
    ui.frame.paragraph(
        profile.outline(),
        Rect::new(rect.x + 20.0, rect.y + 62.0, rect.w - 40.0, 100.0),
        Pen::new(Colour::TEXT, 20.0),
    );
}

impl Scene for Replace {
    fn name(&self) -> &'static str {
        "replace"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Confirm => {
                self.carry_out(context);
                Transition::Home(None)
            }
            Action::Back | Action::Cancel => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page(self.swap.words().0, context);
        draw_profile(ui, "Now", context.profile(), row(130.0, 170.0), Colour::MUTED);
        let Backup { profile, run, replays } = self.replacement.backup();
        draw_profile(ui, "Afterwards", profile, row(330.0, 170.0), Colour::GOLD);
        if context.left_run.is_some() && !self.changes_nothing {
            let at = row(130.0, 170.0).at(20.0, 150.0);
            ui.frame.text("Your unfinished battle ends for good", at, Pen::new(Colour::FIRE, 19.0));
        }
        let extras = [(!replays.is_empty(), "its replays"), (run.is_some(), "a battle")];
        let extras: Vec<_> = extras.into_iter().filter(|extra| extra.0).map(|extra| extra.1).collect();
        if !extras.is_empty() {
            let at = row(330.0, 170.0).at(20.0, 150.0);
            ui.frame.text(format_args!("With {}", extras.join(" and ")), at, Pen::new(Colour::GOLD, 19.0));
        }
        let promise = match profile == context.profile() {
            _ if self.changes_nothing => "That is the save that you have. Nothing would change.",
            true => "Your progress is the same in both.",
            false if *context.profile() == context.profile().reset() => "You have no progress to lose.",
            false => {
                "The progress that you have now is kept with its replays. Undo in Options brings it back."
            }
        };
        ui.frame.paragraph(promise, row(530.0, 100.0), Pen::new(Colour::MUTED, 19.0));
        ui.button(Button::new(Action::Confirm, self.swap.words().0, row(756.0, 84.0)));
        ui.button(Button::new(Action::Cancel, "CANCEL", row(852.0, 84.0)).default_if(true));
    }
}

/// Shown while another tab or window owns the save.
pub struct Elsewhere;

impl Scene for Elsewhere {
    fn name(&self) -> &'static str {
        "elsewhere"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        if action == Action::TakeOver {
            context.save.storage().take_over();
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.backdrop(context);
        ui.centred("OPEN ELSEWHERE", 340.0, Pen::new(Colour::GOLD, 40.0).glowing());
        let why = "Roguecraft is open in another tab or window. Only one can own the save, so that neither undoes the other's progress.";
        ui.frame.paragraph(why, row(400.0, 130.0), Pen::new(Colour::TEXT, 20.0).centred());
        ui.button(Button::new(Action::TakeOver, "PLAY HERE INSTEAD", row(580.0, 84.0)).default_if(true));
    }
}
