//! Which keyboard key does what. Arrows, digits, Enter, Space, Backspace and Escape are fixed.

use arrayvec::ArrayString;

use crate::base::Text;
use crate::content::Table;

/// A key's name is made of lower-case letters and digits, such as `w` or `leftshift`.
pub type KeyName = ArrayString<16>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Up,
    Left,
    Down,
    Right,
    /// While this key is held, the ship flies slowly.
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

impl Binding {
    pub fn name(self) -> Text {
        match self {
            Binding::Up => t!(in "what a key or a button does", "Up"),
            Binding::Left => t!(in "what a key or a button does", "Left"),
            Binding::Down => t!(in "what a key or a button does", "Down"),
            Binding::Right => t!(in "what a key or a button does", "Right"),
            Binding::Creep => t!(in "what a key or a button does", "Creep"),
            Binding::Pause => t!(in "what a key or a button does", "Pause"),
            Binding::Reroll => t!(in "what a key or a button does", "Reroll"),
            Binding::Banish => t!(in "what a key or a button does", "Banish"),
            Binding::Skip => t!(in "what a key or a button does", "Skip"),
        }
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

/// Each key's name, with what is printed on the key, where the two differ.
const PRINTED_NAMES: [(&str, &str); 24] = [
    // In a browser, miniquad gives this name to the backquote key.
    ("apostrophe", if cfg!(target_arch = "wasm32") { "`" } else { "'" }),
    ("graveaccent", "`"),
    ("comma", ","),
    ("period", "."),
    ("decimal", "."),
    ("minus", "-"),
    ("subtract", "-"),
    ("slash", "/"),
    ("divide", "/"),
    ("backslash", "\\"),
    ("semicolon", ";"),
    ("equal", "="),
    ("add", "+"),
    ("multiply", "*"),
    ("leftbracket", "["),
    ("rightbracket", "]"),
    ("control", "Ctrl"),
    ("capslock", "Caps Lock"),
    ("numlock", "Num Lock"),
    ("scrolllock", "Scroll Lock"),
    ("pageup", "Page Up"),
    ("pagedown", "Page Down"),
    ("printscreen", "Print"),
    ("world1", "<"),
];

/// Splits a key's name into the word that says where on the keyboard it is, and the rest.
/// A key on the left is the usual one, so it gets no word.
fn split_side(name: &str) -> (&'static str, &str) {
    let split = |(prefix, side)| Some((side, name.strip_prefix(prefix)?));
    match [("left", ""), ("right", "Right "), ("kp", "Num ")].into_iter().find_map(split) {
        // In "leftbracket" and "rightbracket", the side says which bracket it is, and not where the key is.
        Some((_, "bracket")) | None => ("", name),
        Some(parts) => parts,
    }
}

impl Bindings {
    pub fn key(&self, binding: Binding) -> KeyName {
        self.0[binding as usize]
    }

    /// Returns what is printed on the binding's key, such as "Right Ctrl".
    pub fn key_label(&self, binding: Binding) -> KeyName {
        let name = self.key(binding);
        let (side, rest) = split_side(&name);
        let word = PRINTED_NAMES.iter().find(|&&(name, _)| name == rest).map_or(rest, |&(_, sign)| sign);
        let mut cap = KeyName::from(side).unwrap_or_default();
        _ = cap.try_push_str(word);
        if let Some(first) = cap.get_mut(side.len()..=side.len()) {
            first.make_ascii_uppercase();
        }
        cap
    }

    /// Returns the binding that has this key, if any has.
    pub fn meaning(&self, key: &str) -> Option<Binding> {
        Binding::all().find(|&binding| self.key(binding).as_str() == key)
    }

    /// Gives the binding this key. If another binding has the key, the two swap keys, so that none is left without
    /// one.
    pub fn bind(&mut self, binding: Binding, key: KeyName) {
        if let Some(other) = self.meaning(&key) {
            self.0[other as usize] = self.key(binding);
        }
        self.0[binding as usize] = key;
    }
}
