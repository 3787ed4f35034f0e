//! Rebinding a gamepad's buttons, and setting its dead zone.

use super::rebinding::Rebinding;
use super::settings::{self, Change};
use crate::base::Text;
use crate::content::Table;
use crate::profile::{OptionId, PadAction, PadBindings};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::ui::{Device, LEAD, Page, button, grid, muted, panel, text};
use crate::view::Colour;

const HELP: Text = t!(
    "The stick and the D-pad always fly and move the focus. Creep flies slowly, and explains the focused thing."
);

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Bind(PadAction),
    Set(Change),
    Reset,
}

#[derive(Default)]
pub struct Pad(Rebinding<PadAction>);

impl Listener for Pad {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        if !matches!(message, Message::Bind(_)) {
            self.0.cancel();
        }
        match message {
            Message::Bind(action) => self.0.toggle(action),
            Message::Set(change) => change.apply(context),
            Message::Reset => context.save.change(|profile| profile.pad = PadBindings::default()),
        }
        Transition::Stay
    }
}

impl Scene for Pad {
    fn name(&self) -> &'static str {
        "pad"
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.0.back()
    }

    fn awaited_binding(&self) -> Option<Device> {
        self.0.awaited.map(|_| Device::Pad)
    }

    fn take_pad_button(&mut self, button: u8, context: &mut Context) {
        let Some(action) = self.0.take_from(context.profile().pad.meaning(button)) else { return };
        context.save.change(|profile| profile.pad.bind(action, button));
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let bindings = context.profile().pad;
        let entry = |action: PadAction| {
            let label = bindings.label(action);
            let is_awaited = self.0.awaited == Some(action);
            let shown = if is_awaited { text(t!("press a button")) } else { text(label).colour(Colour::XP) };
            panel([text(action.name()).size(LEAD), shown])
                .padding(12.0, 16.0)
                .sends(Message::Bind(action), format_args!("{}: {label}", action.name()))
                .chosen_if(is_awaited, Colour::GOLD)
        };
        let swap = |other: PadAction| {
            text(t!("{action} is now: {button}.", action = other.name(), button = bindings.label(other)))
                .colour(Colour::GOLD)
        };
        Page::default()
            .head([header(t!("GAMEPAD"), context)])
            .body([grid(2, PadAction::all().map(entry))])
            .body(self.0.displaced.map(swap))
            .body([settings::row(OptionId::DeadZone, Message::Set, context), panel([muted(HELP)])])
            .foot(
                [button(Message::Reset, t!("USUAL BUTTONS")).enabled_if(bindings != PadBindings::default())],
            )
    }
}
