//! A warning, or news, over any scene.

use crate::base::Rect;
use crate::content::ARENA;
use crate::scene::{Action, Button, Ui};
use crate::view::widgets::lit_panel;
use crate::view::{Colour, Pen};

/// It lets presses through, except on its own buttons.
pub fn draw(ui: &mut Ui, notice: &str, colour: Colour, offers_export: bool) {
    let pen = Pen::new(Colour::TEXT, 18.0);
    let rect = Rect::new(12.0, 96.0, ARENA.w - 24.0, pen.height_of(notice, 404.0).max(64.0) + 24.0);
    lit_panel(ui.frame, rect, colour);
    ui.frame.paragraph(notice, Rect { w: 404.0, ..rect.grown(-12.0) }, pen);
    ui.button(Button::new(Action::Dismiss, "OK", Rect::new(rect.right() - 84.0, rect.y + 8.0, 76.0, 72.0)));
    if offers_export && ui.buttons.iter().all(|button| button.action != Action::Export) {
        ui.button(Button::new(
            Action::Export,
            "EXPORT THE SAVE",
            Rect::new(rect.x, rect.bottom() + 6.0, rect.w, 72.0),
        ));
    }
}
