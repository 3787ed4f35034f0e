//! Rebinding the keyboard.

use super::ui::{across, cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::content::Table;
use crate::profile::{Binding, Bindings, KeyName};
use crate::view::widgets::lit_panel;
use crate::view::{Colour, Pen};

#[derive(Default)]
pub struct Keys {
    awaited: Option<Binding>,
    /// The one that gave up its key to the latest binding.
    displaced: Option<Binding>,
}

impl Scene for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (awaited, _) = (self.awaited.take(), self.displaced.take());
        match action {
            Action::Back if awaited.is_none() => return Transition::Pop,
            Action::Bind(binding) if awaited != Some(binding) => self.awaited = Some(binding),
            Action::Reset => context.save.change(|profile| profile.bindings = Bindings::default()),
            _ => {}
        }
        Transition::Stay
    }

    fn take_key(&mut self, key: KeyName, context: &mut Context) -> bool {
        let Some(binding) = self.awaited.take() else { return false };
        self.displaced = context.profile().bindings.meaning(&key).filter(|&other| other != binding);
        context.save.change(|profile| profile.bindings.bind(binding, key));
        true
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (bindings, muted) = (context.profile().bindings, Pen::new(Colour::MUTED, 18.0));
        ui.page("KEYS", context);
        for (place, binding) in Binding::all().enumerate() {
            let rect = cell(row(108.0, 92.0), 102.0, 2, place);
            ui.blank(Button::new(
                Action::Bind(binding),
                format_args!("{binding:?}: {}", bindings.cap(binding)),
                rect,
            ));
            if self.awaited == Some(binding) {
                lit_panel(ui.frame, rect, Colour::GOLD);
                ui.frame.text("press a key", rect.at(18.0, 62.0), Pen::new(Colour::GOLD, 22.0));
            } else {
                ui.frame.text(bindings.cap(binding), rect.at(18.0, 62.0), Pen::new(Colour::XP, 22.0));
            }
            ui.frame.text(format_args!("{binding:?}"), rect.at(18.0, 28.0), Pen::new(Colour::TEXT, 20.0));
        }
        let (area, gold) = (across(row(524.0, 92.0), 1, 2), Pen::new(Colour::GOLD, 18.0));
        if self.awaited.is_some() {
            ui.frame.paragraph("Not an arrow, a digit, Enter, Space or Escape.", area, gold);
        } else if let Some(other) = self.displaced {
            ui.frame.paragraph(
                format_args!("Swapped: {other:?} is now {}.", bindings.cap(other)),
                area,
                gold,
            );
        }
        let fixed = "The arrows always fly and move the focus. Digits pick cards, Enter and Space press, Escape goes back.";
        ui.frame.paragraph(fixed, row(636.0, 90.0), muted);
        let pad = "On a gamepad the stick or pad flies, the lower button presses, the right one goes back, Start pauses, and a shoulder button creeps.";
        ui.frame.paragraph(pad, row(724.0, 100.0), muted);
        ui.button(
            Button::new(Action::Reset, "USUAL KEYS", row(852.0, 84.0))
                .enabled_if(bindings != Bindings::default()),
        );
    }
}
