//! Which of a gamepad's buttons does what. The stick and the D-pad are fixed.

use crate::base::Text;
use crate::content::Table;

/// A set of buttons. Each is a bit, numbered as in the web's standard gamepad.
pub type PadButtons = u16;

/// The buttons that can be bound, in the order of their numbers. The D-pad's numbers follow them.
pub const PAD_BUTTON_NAMES: [Text; 12] = [
    t!(in "gamepad's button", "Lower button"),
    t!(in "gamepad's button", "Right button"),
    t!(in "gamepad's button", "Left button"),
    t!(in "gamepad's button", "Upper button"),
    t!(in "gamepad's button", "Left shoulder"),
    t!(in "gamepad's button", "Right shoulder"),
    t!(in "gamepad's button", "Left trigger"),
    t!(in "gamepad's button", "Right trigger"),
    t!(in "gamepad's button", "Select"),
    t!(in "gamepad's button", "Start"),
    t!(in "gamepad's button", "Left stick"),
    t!(in "gamepad's button", "Right stick"),
];
const BOTH_SHOULDERS: PadButtons = 1 << 4 | 1 << 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadAction {
    Press,
    Back,
    Pause,
    /// The ship flies slowly, or the focused button is explained.
    Creep,
}

impl Table for PadAction {
    const ALL: &'static [PadAction] =
        &[PadAction::Press, PadAction::Back, PadAction::Pause, PadAction::Creep];

    fn id(self) -> &'static str {
        ["press", "back", "pause", "creep"][self as usize]
    }
}

impl PadAction {
    pub fn name(self) -> Text {
        match self {
            PadAction::Press => t!(in "what a key or a button does", "Press"),
            PadAction::Back => t!(in "what a key or a button does", "Back"),
            PadAction::Pause => t!(in "what a key or a button does", "Pause"),
            PadAction::Creep => t!(in "what a key or a button does", "Creep"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadBindings([PadButtons; PadAction::ALL.len()]);

impl Default for PadBindings {
    fn default() -> PadBindings {
        PadBindings([1 << 0, 1 << 1, 1 << 9, BOTH_SHOULDERS])
    }
}

impl PadBindings {
    pub fn buttons(&self, action: PadAction) -> PadButtons {
        self.0[action as usize]
    }

    /// Returns the number of the action's button, or `None` while it has both shoulders.
    pub(super) fn button(&self, action: PadAction) -> Option<u8> {
        let buttons = self.buttons(action);
        (buttons != BOTH_SHOULDERS).then_some(buttons.trailing_zeros() as u8)
    }

    pub fn label(&self, action: PadAction) -> Text {
        self.button(action)
            .map_or(t!(in "gamepad's button", "Shoulder"), |button| PAD_BUTTON_NAMES[usize::from(button)])
    }

    /// Returns the action that has this button, if any has.
    pub fn meaning(&self, button: u8) -> Option<PadAction> {
        PadAction::all().find(|&action| self.buttons(action) & 1 << button != 0)
    }

    /// Gives the action this button alone. An action that is left without one gets a button that this one had.
    pub fn bind(&mut self, action: PadAction, button: u8) {
        let given_up = self.buttons(action);
        if let Some(other) = self.meaning(button) {
            let left = self.buttons(other) & !(1 << button);
            self.0[other as usize] = if left != 0 { left } else { 1 << given_up.trailing_zeros() };
        }
        self.0[action as usize] = 1 << button;
    }
}
