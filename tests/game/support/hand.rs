//! Presses buttons with one device alone, and reads the screen, as a person does.

use roguecraft::base::Vec2;
use roguecraft::profile::Profile;
use roguecraft::scene::Key;
use roguecraft::view::widgets::CORNER;
use roguecraft::view::{Figure, Quad};

use super::Player;

const ARROWS: [Key; 4] = [Key::Down, Key::Right, Key::Up, Key::Left];
const DIALS: [&str; 4] = ["dial-ship", "dial-enemy", "dial-weapon", "dial-level"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Touch,
    Keys,
}

pub const HANDS: [Hand; 2] = [Hand::Touch, Hand::Keys];

impl Hand {
    pub fn press(self, player: &mut Player, id: &str) {
        match self {
            Hand::Touch => player.tap(id),
            // In a battle and in the range the arrows fly the ship.
            Hand::Keys if id == "pause" => player.key(Key::Pause),
            Hand::Keys if id == "back" && player.scene() == "range" => player.key(Key::Back),
            Hand::Keys if DIALS.contains(&id) => {
                player.key(Key::Digit(1 + DIALS.iter().take_while(|dial| **dial != id).count() as u8))
            }
            // A whole screen that is one button shows no ring.
            Hand::Keys if player.buttons().len() == 1 => player.key(Key::Confirm),
            Hand::Keys => {
                move_focus(player, id);
                player.key(Key::Confirm);
            }
        }
    }

    pub fn follow(self, player: &mut Player, ids: &[&str]) {
        ids.iter().for_each(|id| self.press(player, id));
    }
}

/// A player who has tapped these buttons, starting from the menu.
pub fn at(profile: &Profile, ids: &[&str]) -> Player {
    let mut player = Player::with(profile);
    Hand::Touch.follow(&mut player, ids);
    player
}

/// The centre of the focus ring, in whole units.
fn focus(player: &Player) -> Option<(i32, i32)> {
    let is_ring = |quad: &&Quad| matches!(quad.figure, Figure::Box { corner, .. } if corner == CORNER + 4.0);
    player.app.picture().quads().iter().rev().take(3).find(is_ring).map(|quad| place(quad.centre))
}

fn place(centre: Vec2) -> (i32, i32) {
    ((centre.x + 0.1) as i32, (centre.y + 0.1) as i32)
}

/// Presses the least used arrow of each button, the likeliest first, which in time tries every way.
fn move_focus(player: &mut Player, id: &str) {
    let (goal, mut pressed) = (place(player.centre_of(id)), Vec::new());
    // Any key shows the ring.
    player.key(Key::Creep);
    while focus(player) != Some(goal) {
        assert!(pressed.len() < 1_000, "the arrows never reach {id} in {}", player.state());
        let from = focus(player).unwrap_or_default();
        let (right, down) = (goal.0 - from.0, goal.1 - from.1);
        let cost =
            |&(key, gain): &(Key, i32)| (pressed.iter().filter(|&&old| old == (from, key)).count(), -gain);
        let (key, _) = ARROWS.into_iter().zip([down, right, -down, -right]).min_by_key(cost).unwrap();
        pressed.push((from, key));
        player.key(key);
    }
}

/// Every glyph on the screen, in the order drawn. Spaces are not drawn.
pub fn glyphs(player: &Player) -> String {
    let code = |quad: &Quad| match quad.figure {
        Figure::Glyph { code, .. } => Some(char::from(code)),
        _ => None,
    };
    player.app.picture().quads().iter().filter_map(code).collect()
}

pub fn holds(glyphs: &str, text: &str) -> bool {
    glyphs.contains(&text.replace(' ', ""))
}

pub fn shows(player: &Player, text: &str) -> bool {
    holds(&glyphs(player), text)
}

#[track_caller]
pub fn assert_shows(player: &Player, text: &str) {
    assert!(shows(player, text), "'{text}' is not in {}", glyphs(player));
}

pub fn label(player: &Player, id: &str) -> String {
    player.button(id).unwrap_or_else(|| panic!("no button {id}"))["label"].as_str().unwrap().into()
}

pub fn can_press(player: &Player, id: &str) -> bool {
    player.button(id).is_some_and(|button| button["enabled"] == true)
}

/// Turns every page of the open book, back round to the first, and returns all their glyphs.
pub fn read_book(player: &mut Player, hand: Hand) -> String {
    let mut text = glyphs(player);
    if player.button("later").is_some() {
        let pages = (2..99).rfind(|pages| shows(player, &format!("< 1 / {pages} >"))).unwrap();
        for page in (2..=pages).chain([1]) {
            hand.press(player, "later");
            assert_shows(player, &format!("< {page} / {pages} >"));
            text += &glyphs(player);
        }
    }
    text
}
