//! Which keyboard key does what. Arrows, digits, Enter, Space, Backspace and Escape are fixed.

use arrayvec::ArrayString;

use crate::content::Table;

/// Lower-case letters and digits, such as `w` or `leftshift`.
pub type KeyName = ArrayString<16>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Up,
    Left,
    Down,
    Right,
    Creep,
    Pause,
    Reroll,
    Banish,
    Skip,
}

impl Table for Binding {
    const ALL: &'static [Binding] = {
        use Binding::*;
        &[Up, Left, Down, Right, Creep, Pause, Reroll, Banish, Skip]
    };

    fn id(self) -> &'static str {
        ["up", "left", "down", "right", "creep", "pause", "reroll", "banish", "skip"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bindings([KeyName; Binding::ALL.len()]);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(
            ["w", "a", "s", "d", "leftshift", "p", "r", "b", "x"]
                .map(|name| KeyName::from(name).unwrap_or_default()),
        )
    }
}

impl Bindings {
    pub fn key(&self, binding: Binding) -> KeyName {
        self.0[binding as usize]
    }

    /// As it is written on the key.
    pub fn cap(&self, binding: Binding) -> KeyName {
        let name = self.key(binding);
        let mut cap = KeyName::from(if name.ends_with("shift") { "Shift" } else { &name }).unwrap_or(name);
        if let Some(first) = cap.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        cap
    }

    pub fn meaning(&self, key: &str) -> Option<Binding> {
        Binding::all().find(|&binding| self.key(binding).as_str() == key)
    }

    /// A key that is in use changes places with the old one, so nothing is left without a key.
    pub fn bind(&mut self, binding: Binding, key: KeyName) {
        if let Some(other) = self.meaning(&key) {
            self.0[other as usize] = self.key(binding);
        }
        self.0[binding as usize] = key;
    }
}
