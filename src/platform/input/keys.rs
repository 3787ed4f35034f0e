//! What each key of a keyboard means.

use std::fmt::Write;

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::profile::{Bindings, KeyName};
use crate::ui::{Key, Origin};

/// X11 names a key by the letter on it, so a French keyboard's WASD arrives as ZQSD. Other systems name a key by its
/// position.
const KEYS_GO_BY_LETTER: bool = cfg!(target_os = "linux");

const TOP_ROW: [KeyCode; 10] = {
    use KeyCode::*;
    [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};
const KEYPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    Shift,
    Ctrl,
    Alt,
    Logo,
}

impl Modifier {
    pub fn of(code: KeyCode) -> Option<Modifier> {
        Some(match code {
            KeyCode::LeftShift | KeyCode::RightShift => Modifier::Shift,
            KeyCode::LeftControl | KeyCode::RightControl => Modifier::Ctrl,
            KeyCode::LeftAlt | KeyCode::RightAlt => Modifier::Alt,
            KeyCode::LeftSuper | KeyCode::RightSuper => Modifier::Logo,
            _ => return None,
        })
    }

    pub fn is_among(self, modifiers: KeyMods) -> bool {
        match self {
            Modifier::Shift => modifiers.shift,
            Modifier::Ctrl => modifiers.ctrl,
            Modifier::Alt => modifiers.alt,
            Modifier::Logo => modifiers.logo,
        }
    }
}

/// What is needed to find a key's meaning. Its code says nothing of Num Lock or the layout, so the text that it types
/// is used too.
#[derive(Default)]
pub struct Keyboard {
    pub bindings: Bindings,
    /// These are the characters that the top row's keys 0 to 9 type without Shift.
    /// It is empty where codes go by position.
    pub top_row: Vec<char>,
    /// These characters were typed in this frame, and no key has claimed them yet.
    pub typed: Vec<char>,
}

pub fn name_of(code: KeyCode) -> KeyName {
    let mut name = KeyName::new();
    _ = write!(name, "{code:?}");
    name.make_ascii_lowercase();
    name
}

fn digit_among(row: [KeyCode; 10], code: KeyCode) -> Option<u8> {
    row.into_iter().zip(0..).find(|&(key, _)| key == code).map(|(_, digit)| digit)
}

/// What a key means whatever the bindings say.
fn fixed_meaning(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up | KeyCode::Kp8 => Key::Up,
        KeyCode::Down | KeyCode::Kp2 => Key::Down,
        KeyCode::Left | KeyCode::Kp4 => Key::Left,
        KeyCode::Right | KeyCode::Kp6 => Key::Right,
        KeyCode::Kp9 => Key::Earlier,
        KeyCode::Kp3 => Key::Later,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Confirm,
        KeyCode::Escape => Key::Back,
        KeyCode::Backspace => Key::Erase,
        _ => Key::Digit(digit_among(TOP_ROW, code)?),
    })
}

/// The keyboard has two sides, so that two players can share it.
pub fn origin_of(code: KeyCode) -> Origin {
    use KeyCode::*;
    let is_right =
        matches!(code, Up | Down | Left | Right | Enter | KpEnter | RightShift) || KEYPAD.contains(&code);
    if is_right { Origin::Arrows } else { Origin::Letters }
}

fn can_be_bound(code: KeyCode) -> bool {
    fixed_meaning(code).is_none() && !KEYPAD.contains(&code) && code != KeyCode::Unknown
}

/// Alt and the logo key aren't offered, as they begin the system's shortcuts. Nor is Ctrl in a browser, where Ctrl+W
/// closes the game.
pub fn is_offered_for_binding(code: KeyCode) -> bool {
    match Modifier::of(code) {
        Some(Modifier::Alt | Modifier::Logo) => false,
        Some(Modifier::Ctrl) => !cfg!(target_arch = "wasm32"),
        Some(Modifier::Shift) | None => can_be_bound(code),
    }
}

impl Keyboard {
    /// Returns the meaning of a key that has just gone down.
    pub fn meaning(&mut self, code: KeyCode, is_shifted: bool) -> Option<Key> {
        let bound = self.bound_meaning(code);
        bound.or_else(|| self.claim_digit(code).map(Key::Digit)).or(fixed_meaning(code)).or(match code {
            KeyCode::PageUp => Some(Key::Earlier),
            KeyCode::PageDown => Some(Key::Later),
            KeyCode::Tab => Some(if is_shifted { Key::Previous } else { Key::Next }),
            _ => None,
        })
    }

    /// A key that is not bound stands in for its twin, such as the right Shift for the left.
    fn bound_meaning(&self, code: KeyCode) -> Option<Key> {
        let twin = match code {
            KeyCode::Z if KEYS_GO_BY_LETTER => KeyCode::W,
            KeyCode::Q if KEYS_GO_BY_LETTER => KeyCode::A,
            KeyCode::RightShift => KeyCode::LeftShift,
            _ => code,
        };
        let mut codes = [code, twin].into_iter().filter(|&code| can_be_bound(code));
        codes.find_map(|code| self.bindings.meaning(&name_of(code))).map(Key::from)
    }

    /// Returns the digit that this key typed, either on the keypad with Num Lock on or in a top row such as AZERTY's.
    /// The character is taken out of `typed`.
    fn claim_digit(&mut self, code: KeyCode) -> Option<u8> {
        let is_sign = matches!(code, KeyCode::Unknown | KeyCode::Apostrophe | KeyCode::Minus);
        let digit_of = |typed: char| {
            let digit = typed.to_digit(10).map(|digit| digit as u8);
            match digit_among(KEYPAD, code).or(digit_among(TOP_ROW, code)) {
                None if is_sign => {
                    digit.or(self.top_row.iter().position(|&sign| sign == typed).map(|digit| digit as u8))
                }
                key_digit => key_digit.filter(|_| key_digit == digit),
            }
        };
        let (place, digit) =
            self.typed.iter().enumerate().find_map(|(place, &typed)| Some((place, digit_of(typed)?)))?;
        self.typed.remove(place);
        Some(digit)
    }
}
