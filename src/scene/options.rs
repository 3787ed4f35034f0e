//! The settings. A press moves one to its next value.

use super::ui::row;
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::content::Table;
use crate::profile::OptionId;
use crate::view::{Colour, Pen};

pub struct Options;

impl Scene for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Option(option) => context.save.change(|profile| profile.options.cycle(option)),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("OPTIONS", context);
        let options = context.profile().options;
        for (line, option) in OptionId::all().enumerate() {
            let (rect, value) =
                (row(112.0 + line as f32 * 90.0, 78.0), option.values()[options.step(option)]);
            ui.blank(Button::new(Action::Option(option), format_args!("{}: {value}", option.name()), rect));
            ui.frame.text(option.name(), rect.at(22.0, 39.0), Pen::new(Colour::TEXT, 22.0));
            let colour = if options.is_on(option) { Colour::XP } else { Colour::MUTED };
            ui.frame.text(value, rect.at(rect.w - 22.0, 39.0), Pen::new(colour, 22.0).right());
        }
    }
}
