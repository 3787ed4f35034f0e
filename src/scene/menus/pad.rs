//! Rebinding a gamepad's buttons, and setting its dead zone.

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
pub struct Pad {
    /// The action that takes the next button to be pressed.
    awaited: Option<PadAction>,
    /// The action that gave up a button to the latest change.
    displaced: Option<PadAction>,
}

impl Listener for Pad {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let awaited = std::mem::take(self).awaited;
        match message {
            Message::Bind(action) => self.awaited = (awaited != Some(action)).then_some(action),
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
        if std::mem::take(self).awaited.is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn awaited_binding(&self) -> Option<Device> {
        self.awaited.map(|_| Device::Pad)
    }

    fn take_pad_button(&mut self, button: u8, context: &mut Context) {
        let Some(action) = self.awaited.take() else { return };
        self.displaced = context.profile().pad.meaning(button).filter(|&other| other != action);
        context.save.change(|profile| profile.pad.bind(action, button));
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let bindings = context.profile().pad;
        let entry = |action: PadAction| {
            let label = bindings.label(action);
            let is_awaited = self.awaited == Some(action);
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
            .body(self.displaced.map(swap))
            .body([settings::row(OptionId::DeadZone, Message::Set, context), panel([muted(HELP)])])
            .foot(
                [button(Message::Reset, t!("USUAL BUTTONS")).enabled_if(bindings != PadBindings::default())],
            )
    }
}
