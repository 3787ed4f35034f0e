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

/// The keys whose names are not what is written on them.
const SIGNS: [(&str, &str); 24] = [
    // On a page the engine gives that name to the backquote.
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

impl Bindings {
    pub fn key(&self, binding: Binding) -> KeyName {
        self.0[binding as usize]
    }

    /// As it is written on the key.
    pub fn cap(&self, binding: Binding) -> KeyName {
        let name = self.key(binding);
        let (side, rest) =
            match ["left", "right", "kp"].into_iter().find_map(|side| Some((side, name.strip_prefix(side)?)))
            {
                Some(("kp", rest)) => ("Num ", rest),
                Some(("right", rest)) if rest != "bracket" => ("Right ", rest),
                Some((_, rest)) if rest != "bracket" => ("", rest),
                _ => ("", name.as_str()),
            };
        let word = SIGNS.iter().find(|sign| sign.0 == rest).map_or(rest, |sign| sign.1);
        let mut cap = KeyName::from(side).unwrap_or_default();
        _ = cap.try_push_str(word);
        if let Some(first) = cap.get_mut(side.len()..=side.len()) {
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
