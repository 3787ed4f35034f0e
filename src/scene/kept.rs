//! Every save that an import, a reset or an undo has replaced.

use super::transfer::{Replace, Swap};
use super::ui::{across, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::Rect;
use crate::profile::Replacement;
use crate::view::{Colour, Pen};

const ON_A_PAGE: usize = 6;

pub struct Kept {
    /// The newest first.
    saves: Vec<Replacement>,
    page: usize,
}

impl Kept {
    pub fn new(context: &Context) -> Kept {
        Kept { saves: context.save.kept(), page: 0 }
    }

    fn last_page(&self) -> usize {
        self.saves.len().saturating_sub(1) / ON_A_PAGE
    }

    fn shown(&self) -> &[Replacement] {
        self.saves.chunks(ON_A_PAGE).nth(self.page).unwrap_or_default()
    }
}

impl Scene for Kept {
    fn name(&self) -> &'static str {
        "kept"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Restore(place) => {
                return Transition::push(Replace::with(
                    self.shown()[usize::from(place)].clone(),
                    Swap::Undo,
                    context,
                ));
            }
            Action::Earlier => self.page = self.page.saturating_sub(1),
            Action::Later => self.page = (self.page + 1).min(self.last_page()),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("KEPT SAVES", context);
        ui.centred("The newest first. Tap one to bring it back", 122.0, Pen::new(Colour::MUTED, 18.0));
        for (place, save) in (0..).zip(self.shown()) {
            let (rect, profile) = (row(152.0 + f32::from(place) * 114.0, 104.0), save.profile());
            ui.blank(Button::new(Action::Restore(place), format_args!("${}", profile.credits), rect));
            let area = Rect::new(rect.x + 20.0, rect.y + 16.0, rect.w - 40.0, rect.h - 20.0);
            ui.frame.paragraph(profile.outline(), area, Pen::new(Colour::TEXT, 19.0));
        }
        if self.last_page() > 0 {
            let (band, has_more) = (row(852.0, 84.0), self.page < self.last_page());
            ui.button(Button::new(Action::Earlier, "< NEWER", across(band, 0, 2)).enabled_if(self.page > 0));
            ui.button(Button::new(Action::Later, "OLDER >", across(band, 1, 2)).enabled_if(has_more));
        }
    }
}
