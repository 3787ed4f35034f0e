//! A page as a screen reader gets it: its headings, texts and controls, in reading order.

use super::Button;
use crate::base::Rect;
use crate::view::{Count, list};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Heading,
    Text,
    Button,
    /// One of several things to choose between, such as a tab, and whether it is the chosen one.
    Choice(bool),
    /// An option that is on or off.
    Switch(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub role: Role,
    /// A control's id. It is empty for a heading or a text.
    pub id: String,
    pub name: String,
    /// Whatever else a control shows, and its tip.
    pub description: String,
    pub is_enabled: bool,
    /// Its place on the page. That may be scrolled out of view.
    pub rect: Rect,
}

impl Entry {
    pub fn of_text(role: Role, words: &str, rect: Rect) -> Entry {
        Entry {
            role,
            id: String::new(),
            name: words.into(),
            description: String::new(),
            is_enabled: true,
            rect,
        }
    }

    pub(super) fn of_button(button: &Button, rect: Rect) -> Entry {
        let name = button.spoken_name.as_ref().unwrap_or(&button.label);
        Entry {
            id: button.id.clone(),
            is_enabled: button.is_enabled,
            ..Entry::of_text(button.role, name, rect)
        }
    }

    /// Adds words that the entry holds, unless they say nothing, or repeat a control's name.
    pub(super) fn add(&mut self, words: &str) {
        let is_a_control = !self.id.is_empty();
        let words = &with_stars_in_words(words);
        if !words.contains(char::is_alphanumeric) || is_a_control && self.name.contains(words.as_str()) {
            return;
        }
        let so_far = if is_a_control { &mut self.description } else { &mut self.name };
        if !so_far.is_empty() {
            so_far.push_str(if so_far.ends_with(['.', ':', '!', '?']) { " " } else { ", " });
        }
        so_far.push_str(words);
    }
}

/// The game writes a level as a row of stars, which a screen reader would skip or spell out.
fn with_stars_in_words(words: &str) -> String {
    let spell = |word: &str| match word.bytes().all(|byte| byte == b'*') {
        true => Count(word.len() as u32, "star").to_string(),
        false => word.into(),
    };
    list(words.split_whitespace().map(spell), " ").to_string()
}
