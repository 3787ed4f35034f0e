//! A warning, or news, on any scene.

use crate::scene::Context;
use crate::ui::{Command, Node, TOUCH, button, column, panel, row, text};
use crate::view::Colour;

pub fn notice<'a>(context: &Context) -> Option<Node<'a>> {
    let words = context.notice()?;
    let colour = if context.save.notice.is_some() { Colour::FIRE } else { Colour::XP };
    let is_peril = context.host.peril.is_some_and(|peril| peril.warning() == words);
    let export =
        (is_peril || context.save.has_unsaved_changes()).then(|| button(Command::Export, "EXPORT THE SAVE"));
    let dismiss = column([button(Command::Dismiss, "OK")]).width(TOUCH);
    Some(panel([row([text(words).colour(Colour::TEXT), dismiss])]).with(export).gap(8.0).lit_if(true, colour))
}
