//! The panel that shows a warning or a confirmation on any scene.

use crate::scene::{Context, Reply};
use crate::ui::{Command, Node, TOUCH, button, column, panel, row, text};
use crate::view::Colour;

pub fn notice<'a>(context: &Context) -> Option<Node<'a>> {
    let words = context.notice()?;
    let reply = context.reply_on_show();
    let colour = if matches!(reply, Some(Reply::Success(_))) { Colour::XP } else { Colour::FIRE };
    let is_storage_risk = matches!(reply, Some(Reply::StorageRisk(_)));
    let export = (is_storage_risk || context.save.has_unsaved_changes())
        .then(|| button(Command::Export, t!("EXPORT THE SAVE")));
    let dismiss = column([button(Command::Dismiss, t!("OK"))]).width(TOUCH);
    Some(panel([row([text(words).colour(Colour::TEXT), dismiss])]).with(export).gap(8.0).lit_if(true, colour))
}
