//! Rebinding the keyboard.

use crate::content::Table;
use crate::profile::{Binding, Bindings, KeyName};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{LEAD, Page, button, grid, muted, panel, space, text};
use crate::view::Colour;

const FIXED: &str = "The arrows always fly and move the focus, as Tab does. Digits pick cards, Enter and Space press, Escape goes back. Hold Creep to have the focused thing explained.";
/// On a page Ctrl begins the browser's shortcuts, one of which closes the tab.
const UNBINDABLE: &str = if cfg!(target_arch = "wasm32") {
    "Not an arrow, a digit, Enter, Space, Escape, Ctrl or Alt."
} else {
    "Not an arrow, a digit, Enter, Space, Escape or Alt."
};
const PAD: &str = "On a gamepad the stick or pad flies, the lower button presses, the right one goes back, Start pauses, and a shoulder button is Creep.";

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Bind(Binding),
    Reset,
}

#[derive(Default)]
pub struct Keys {
    awaited: Option<Binding>,
    /// The one that gave up its key to the latest binding.
    displaced: Option<Binding>,
}

impl Listener for Keys {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let awaited = std::mem::take(self).awaited;
        match message {
            Message::Bind(binding) => self.awaited = Some(binding).filter(|_| awaited != Some(binding)),
            Message::Reset => context.save.change(|profile| profile.bindings = Bindings::default()),
        }
        Transition::Stay
    }
}

impl Scene for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        std::mem::take(self).awaited.map_or(Transition::Pop, |_| Transition::Stay)
    }

    fn take_key(&mut self, key: KeyName, context: &mut Context) -> bool {
        let Some(binding) = self.awaited.take() else { return false };
        self.displaced = context.profile().bindings.meaning(&key).filter(|&other| other != binding);
        context.save.change(|profile| profile.bindings.bind(binding, key));
        true
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let bindings = context.profile().bindings;
        let key = |binding: Binding| {
            let (cap, is_awaited) = (bindings.cap(binding), self.awaited == Some(binding));
            let shown = if is_awaited { text("press a key") } else { text(cap).colour(Colour::XP) };
            panel([text(format_args!("{binding:?}")).size(LEAD), shown])
                .padding(12.0, 8.0)
                .sends(Message::Bind(binding), format_args!("{binding:?}: {cap}"))
                .lit_if(is_awaited, Colour::GOLD)
        };
        let remark = match (self.awaited, self.displaced) {
            (Some(_), _) => UNBINDABLE.into(),
            (_, Some(other)) => format!("Swapped: {other:?} is now {}.", bindings.cap(other)),
            _ => String::new(),
        };
        Page::default()
            .head([header("KEYS", context)])
            .body([
                grid(2, Binding::all().map(key)).grow(1.0),
                text(remark).colour(Colour::GOLD).height(54.0),
            ])
            .body([panel([muted(FIXED)]), panel([muted(PAD)]), space().grow(1.0)])
            .foot([button(Message::Reset, "USUAL KEYS").enabled_if(bindings != Bindings::default())])
    }
}
