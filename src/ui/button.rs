//! What a press means.

use std::any::Any;
use std::fmt::{Debug, Display};

use super::Key;

/// Each screen has an enum of these.
pub trait Message: Any + Debug {}

impl<T: Any + Debug> Message for T {}

/// The messages that mean the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Back,
    Pause,
    Dismiss,
    Export,
    Earlier,
    Later,
}

pub struct Button {
    /// Scripts rely on these.
    pub id: String,
    pub label: String,
    pub message: Box<dyn Message>,
    pub is_enabled: bool,
    pub(super) key: Option<Key>,
    /// It has the focus until the player moves that.
    pub is_default: bool,
    /// It is meant to be pressed quickly again and again, as a digit is.
    pub(super) repeats: bool,
    /// A press that misses every button counts for it.
    pub(super) takes_misses: bool,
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
        let (id, label) = (id_of(&*message), label.to_string());
        Button {
            id,
            label,
            message,
            is_enabled: true,
            key,
            is_default: false,
            repeats: false,
            takes_misses: false,
        }
    }

    pub fn command(&self) -> Option<Command> {
        (&*self.message as &dyn Any).downcast_ref().copied()
    }
}

/// `Ship(KingOfClubs)` is `ship-king-of-clubs`, and `Card(0)` is `card-0`.
fn id_of(message: &dyn Message) -> String {
    let mut id = String::new();
    for character in format!("{message:?}").chars().filter(|&character| character != ')') {
        if (character == '(' || character.is_ascii_uppercase()) && !id.is_empty() && !id.ends_with('-') {
            id.push('-');
        }
        id.extend(Some(character.to_ascii_lowercase()).filter(char::is_ascii_alphanumeric));
    }
    id
}
