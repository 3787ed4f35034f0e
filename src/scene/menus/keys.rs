//! Rebinding the keyboard.

use super::rebinding::Rebinding;
use crate::base::Text;
use crate::content::Table;
use crate::profile::{Binding, Bindings, KeyName};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{Device, LEAD, Page, button, grid, muted, panel, space, text};
use crate::view::Colour;

const FIXED_KEYS_HELP: Text = t!(
    "The arrows always fly and move the focus, as Tab does. Digits pick cards, Enter and Space press, Escape goes back. Hold Creep to have the focused thing explained."
);
/// In a browser, Ctrl can't be bound, as it begins shortcuts and one of them closes the tab.
const UNBINDABLE_KEYS_HELP: Text = if cfg!(target_arch = "wasm32") {
    t!("Not an arrow, a digit, Enter, Space, Escape, Ctrl or Alt.")
} else {
    t!("Not an arrow, a digit, Enter, Space, Escape or Alt.")
};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Bind(Binding),
    Reset,
}

#[derive(Default)]
pub struct Keys(Rebinding<Binding>);

impl Listener for Keys {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Bind(binding) => self.0.toggle(binding),
            Message::Reset => {
                self.0.cancel();
                context.save.change(|profile| profile.bindings = Bindings::default());
            }
        }
        Transition::Stay
    }
}

impl Scene for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.0.back()
    }

    fn awaited_binding(&self) -> Option<Device> {
        self.0.awaited.map(|_| Device::Keys)
    }

    fn take_key(&mut self, key: KeyName, context: &mut Context) -> bool {
        let Some(binding) = self.0.take_from(context.profile().bindings.meaning(&key)) else { return false };
        context.save.change(|profile| profile.bindings.bind(binding, key));
        true
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let bindings = context.profile().bindings;
        let key = |binding: Binding| {
            let cap = bindings.key_label(binding);
            let is_awaited = self.0.awaited == Some(binding);
            let shown = if is_awaited { text(t!("press a key")) } else { text(cap).colour(Colour::XP) };
            panel([text(binding.name()).size(LEAD), shown])
                .padding(12.0, 8.0)
                .sends(Message::Bind(binding), format_args!("{}: {cap}", binding.name()))
                .chosen_if(is_awaited, Colour::GOLD)
        };
        let remark = match (self.0.awaited, self.0.displaced) {
            (Some(_), _) => UNBINDABLE_KEYS_HELP.to_string(),
            (_, Some(other)) => {
                t!("Swapped: {action} is now {key}.", action = other.name(), key = bindings.key_label(other))
                    .to_string()
            }
            _ => String::new(),
        };
        Page::default()
            .head([header(t!(in "keyboard", "KEYS"), context)])
            .body([
                grid(2, Binding::all().map(key)).grow(1.0),
                text(remark).colour(Colour::GOLD).height(54.0),
            ])
            .body([panel([muted(FIXED_KEYS_HELP)]), space().grow(1.0)])
            .foot([button(Message::Reset, t!("USUAL KEYS")).enabled_if(bindings != Bindings::default())])
    }
}
