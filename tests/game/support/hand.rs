//! Presses buttons with one device alone, and reads the screen, as a person does.

use std::collections::BTreeMap;
use std::fmt::Display;

use roguecraft::profile::Profile;
use roguecraft::ui::{Gesture, Key, MOUSE, Origin};
use roguecraft::view::{Figure, Quad};

use super::{Player, TAPPING_FINGER};

const ARROWS: [Key; 4] = [Key::Down, Key::Right, Key::Up, Key::Left];
/// The range's buttons that the keys 1 to 4 press.
const DIALS: [&str; 4] = ["dial-ship", "dial-enemy", "dial-weapon", "dial-level"];

/// The device with which a test presses buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Touch,
    Mouse,
    Keys,
    Pad,
}

pub const EVERY_HAND: [Hand; 4] = [Hand::Touch, Hand::Mouse, Hand::Keys, Hand::Pad];
/// One hand that points, and one that moves the focus.
pub const TOUCH_AND_KEYS: [Hand; 2] = [Hand::Touch, Hand::Keys];

impl Hand {
    fn stroke(self, key: Key) -> Vec<Gesture> {
        let pad = (self == Hand::Pad).then_some(Gesture::From(Origin::Pad(0)));
        pad.into_iter().chain([Gesture::KeyDown(key), Gesture::KeyUp(key)]).collect()
    }

    /// Scrolls or moves the focus to the button, and returns what would press it.
    pub fn aim(self, player: &mut Player, id: &str) -> Vec<Gesture> {
        let mut click = |by| {
            let at = player.find(id);
            vec![Gesture::Press(by, at), Gesture::Release(by, at)]
        };
        match self {
            Hand::Touch => click(TAPPING_FINGER),
            Hand::Mouse => click(MOUSE),
            // In a battle and in the range the arrows fly the ship, and in a replay they scrub.
            _ if id == "pause" => self.stroke(Key::Pause),
            _ if id == "speed" => self.stroke(Key::Reroll),
            _ if id == "bar" => self.stroke(Key::Skip),
            _ if id == "back" && player.scene() == "range" => self.stroke(Key::Back),
            Hand::Keys if DIALS.contains(&id) => {
                let dial = DIALS.iter().position(|dial| *dial == id).unwrap();
                self.stroke(Key::Digit(1 + dial as u8))
            }
            _ => {
                self.move_focus(player, id);
                self.stroke(Key::Confirm)
            }
        }
    }

    pub fn press(self, player: &mut Player, id: &str) {
        let gestures = self.aim(player, id);
        player.avoid_double_tap(gestures[gestures.len() - 2]);
        player.send(&gestures);
    }

    /// Walks the focus to the button. At each place it presses the arrow that it has tried least there, and of those
    /// the one that points most nearly at the button, so that in time it tries every route.
    fn move_focus(self, player: &mut Player, id: &str) {
        let mut pressed = Vec::new();
        loop {
            let state = player.state();
            let place = |id: &str| {
                let button = state["buttons"].as_array().unwrap().iter().find(|button| button["id"] == id)?;
                Some([("x", "w"), ("y", "h")].map(|(at, size)| {
                    (button[at].as_f64().unwrap() + button[size].as_f64().unwrap() / 2.0) as i32
                }))
            };
            let focus = state["focus"].as_str().unwrap_or_default();
            if focus == id && place(id).is_some() {
                return;
            }
            assert!(pressed.len() < 2_000, "the arrows never reach {id} in {state}");
            if state["scene"] == "range" {
                pressed.push((String::new(), Key::Pause));
                player.avoid_double_tap(Gesture::KeyDown(Key::Pause));
                player.send(&self.stroke(Key::Pause));
                continue;
            }
            let [right, down] = place(id)
                .zip(place(focus))
                .map_or([0, 1], |(goal, from)| [goal[0] - from[0], goal[1] - from[1]]);
            let from = format!("{focus} {}", state["scroll"]);
            let cost = |&(key, gain): &(Key, i32)| {
                (pressed.iter().filter(|old| old.0 == from && old.1 == key).count(), -gain)
            };
            let (key, _) = ARROWS.into_iter().zip([down, right, -down, -right]).min_by_key(cost).unwrap();
            pressed.push((from, key));
            player.send(&self.stroke(key));
        }
    }

    /// Presses these buttons in turn.
    pub fn follow(self, player: &mut Player, ids: &[&str]) {
        for id in ids {
            self.press(player, id);
        }
    }
}

/// Returns a player who has tapped these buttons, starting from the menu.
pub fn at(profile: &Profile, ids: &[&str]) -> Player {
    let mut player = Player::with(profile);
    Hand::Touch.follow(&mut player, ids);
    player
}

/// Returns every glyph on the screen, in the order drawn. Spaces are not drawn.
pub fn glyphs(player: &Player) -> String {
    let code = |quad: &Quad| match quad.figure {
        Figure::Glyph { code, .. } => Some(char::from(code)),
        _ => None,
    };
    player.app.picture().quads().iter().filter_map(code).collect()
}

/// Whether the text is among these glyphs, which have no spaces.
pub fn holds(glyphs: &str, text: impl Display) -> bool {
    glyphs.contains(&text.to_string().replace(' ', ""))
}

pub fn shows(player: &Player, text: impl Display) -> bool {
    holds(&glyphs(player), text)
}

#[track_caller]
pub fn assert_shows(player: &Player, text: impl Display) {
    assert!(shows(player, &text), "'{text}' is not in {}", glyphs(player));
}

pub fn label(player: &Player, id: &str) -> String {
    player.button(id).unwrap_or_else(|| panic!("no button {id}"))["label"].as_str().unwrap().into()
}

pub fn can_press(player: &Player, id: &str) -> bool {
    player.button(id).is_some_and(|button| button["enabled"] == true)
}

/// Scrolls through the open list a screenful at a time, and returns all its glyphs. Each line is read once.
pub fn read_whole_list(player: &mut Player, hand: Hand) -> String {
    let (mut lines, mut last) = (BTreeMap::<(i32, i32), char>::new(), None);
    loop {
        let scroll = player.scroll();
        let quads = player.app.picture().quads();
        let list = player.app.lines();
        let top = player.button("tab-ships").or(player.button("back")).unwrap()["y"].as_f64().unwrap() as f32
            + 70.0;
        let bottom = player.button("index").map_or(960.0, |button| button["y"].as_f64().unwrap() as f32);
        for quad in quads.iter().filter(|quad| (top..bottom).contains(&quad.centre.y)) {
            let line = list.iter().find(|line| {
                line.rect.contains(quad.centre)
                    && matches!(quad.figure, Figure::Glyph { size, .. } if size == line.size)
            });
            if let (Figure::Glyph { code, .. }, Some(line)) = (quad.figure, line) {
                let y = line.rect.centre().y + scroll.unwrap_or(0.0) as f32;
                // A glyph is keyed by its place in the whole list, so one that is seen twice is kept once. The 0.06
                // keeps a line's `y` off the halfway points, where it could round either way.
                lines.insert((((y + 0.06) * 4.0).round() as i32, quad.centre.x as i32), char::from(code));
            }
        }
        if last.replace(scroll) == Some(scroll) || scroll.is_none() {
            return lines.into_values().collect();
        }
        match hand {
            Hand::Touch if player.button("later").is_some() => player.tap("later"),
            _ => player.key(Key::Later),
        }
    }
}
