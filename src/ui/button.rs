//! A button, and the message that it sends when it is pressed.

use std::any::Any;
use std::fmt::{Debug, Display};

use super::node::to_string;
use super::{Key, Role};

/// What a button sends to its screen. Each screen has an enum of its own messages.
pub trait Message: Any + Debug {}

impl<T: Any + Debug> Message for T {}

/// The messages that mean the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Back,
    Pause,
    /// Closes the notice.
    Dismiss,
    /// Gives the player the profile as text.
    Export,
    /// Scrolls the list up by a screenful.
    Earlier,
    /// Scrolls the list down by a screenful.
    Later,
}

pub struct Button {
    /// The name by which tests, scripts and the focus find the button.
    pub id: String,
    pub label: String,
    /// What a screen reader calls the button, where its label is only a sign or would be unclear alone.
    pub(super) spoken_name: Option<String>,
    pub(super) role: Role,
    pub message: Box<dyn Message>,
    pub is_enabled: bool,
    /// The key that presses the button even when it doesn't have the focus.
    pub(super) key: Option<Key>,
    /// Whether the button has the focus until the player moves the focus elsewhere.
    pub is_default: bool,
    /// Whether it is meant to be pressed quickly again and again, as a digit is.
    pub(super) repeats: bool,
    /// Whether a press that misses every button counts as a press of this one.
    pub(super) takes_misses: bool,
    /// Whether a pointer slides along it rather than presses it.
    pub(super) slides: bool,
}

impl Button {
    pub fn new(message: impl Message, label: impl Display) -> Button {
        Button::of(Box::new(message), &label)
    }

    pub(super) fn of(message: Box<dyn Message>, label: &dyn Display) -> Button {
        let key = match (&*message as &dyn Any).downcast_ref() {
            Some(Command::Back | Command::Dismiss) => Some(Key::Back),
            Some(Command::Pause) => Some(Key::Pause),
            _ => None,
        };
        let id = id_of(&*message);
        let label = to_string(label);
        Button {
            id,
            label,
            spoken_name: None,
            role: Role::Button,
            message,
            is_enabled: true,
            key,
            is_default: false,
            repeats: false,
            takes_misses: false,
            slides: false,
        }
    }

    pub fn command(&self) -> Option<Command> {
        (&*self.message as &dyn Any).downcast_ref().copied()
    }
}

/// Spells a message as an id: `Ship(KingOfClubs)` is `ship-king-of-clubs`, and `Card(0)` is `card-0`.
pub fn id_of(message: &dyn Message) -> String {
    let mut id = String::new();
    for character in format!("{message:?}").chars() {
        let starts_a_word = character == '(' || character.is_ascii_uppercase();
        if starts_a_word && !id.is_empty() && !id.ends_with('-') {
            id.push('-');
        }
        if character.is_ascii_alphanumeric() {
            id.push(character.to_ascii_lowercase());
        }
    }
    id
}
