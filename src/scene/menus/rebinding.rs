//! What the screens for keys and for a gamepad share: an action that waits for its new key or button.

use crate::scene::Transition;

pub struct Rebinding<Action> {
    /// The action that takes the next key or button to be pressed.
    pub awaited: Option<Action>,
    /// The action that gave up its key or button to the latest change.
    pub displaced: Option<Action>,
}

impl<Action> Default for Rebinding<Action> {
    fn default() -> Rebinding<Action> {
        Rebinding { awaited: None, displaced: None }
    }
}

impl<Action: Copy + PartialEq> Rebinding<Action> {
    /// Starts to wait for the action's key or button, or stops if it is already awaited.
    pub fn toggle(&mut self, action: Action) {
        *self = Rebinding { awaited: (self.awaited != Some(action)).then_some(action), displaced: None };
    }

    /// Stops waiting, and returns whether an action was awaited.
    pub fn cancel(&mut self) -> bool {
        std::mem::take(self).awaited.is_some()
    }

    /// Going back first only ends a wait.
    pub fn back(&mut self) -> Transition {
        if self.cancel() { Transition::Stay } else { Transition::Pop }
    }

    /// Returns the awaited action, which now gets the key or button that `holder` had.
    pub fn take_from(&mut self, holder: Option<Action>) -> Option<Action> {
        let action = self.awaited.take()?;
        self.displaced = holder.filter(|&other| other != action);
        Some(action)
    }
}
