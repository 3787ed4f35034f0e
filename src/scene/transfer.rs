//! Screens about the save itself: replacing it, and finding it in use.

use super::ui::row;
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::Rect;
use crate::profile::Profile;
use crate::view::widgets::panel;
use crate::view::{Colour, Pen};

/// Asks before an import, a reset or an undo replaces progress.
pub struct Replace {
    profile: Profile,
    title: &'static str,
}

impl Replace {
    pub fn with(profile: Profile, title: &'static str) -> Replace {
        Replace { profile, title }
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
                if let Err(problem) = context.save.replace(self.profile.clone()) {
                    context.save.notice = Some(problem);
                }
                context.look_for_left_run();
                Transition::Home(None)
            }
            Action::Back | Action::Cancel => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page(self.title, context);
        draw_profile(ui, "Now", context.profile(), row(130.0, 170.0), Colour::MUTED);
        draw_profile(ui, "Afterwards", &self.profile, row(330.0, 170.0), Colour::GOLD);
        let promise = "The save that you have now is kept, and Undo in Options brings it back. A battle left unfinished ends.";
        ui.frame.paragraph(promise, row(530.0, 100.0), Pen::new(Colour::MUTED, 19.0));
        ui.button(Button::new(Action::Confirm, "REPLACE IT", row(756.0, 84.0)));
        ui.button(Button::new(Action::Cancel, "KEEP IT", row(852.0, 84.0)).default_if(true));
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
