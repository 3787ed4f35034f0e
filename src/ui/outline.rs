//! A page as a screen reader gets it: its headings, texts and controls, in reading order.

use super::node::Content;
use super::{Button, Node, TITLE};
use crate::base::Rect;
use crate::view::list;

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
    /// Whatever else a control shows.
    pub description: String,
    pub tip: String,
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
            tip: String::new(),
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

    pub(super) fn says_something(&self) -> bool {
        !self.name.is_empty() || !self.tip.is_empty()
    }
}

/// Which entry says a node's words.
#[derive(Clone, Copy)]
pub(super) enum Speaker {
    /// No ancestor has an entry, so the node may make one.
    Itself,
    /// The entry at this index of the outline.
    Entry(usize),
    /// An ancestor's `alt` has said all that there is to say.
    Nobody,
}

impl Speaker {
    /// Adds the node's own words and tip to the outline, and returns who speaks for its picture and its children.
    pub(super) fn add_node(self, node: &Node, outline: &mut Vec<Entry>) -> Speaker {
        let parts = &node.0;
        let new_entry = match (&parts.button, self) {
            (Some(button), _) => Some(Entry::of_button(button, parts.rect)),
            (None, Speaker::Itself) if is_read_as_one(node) => Some(Entry::of_text(
                if parts.size >= TITLE { Role::Heading } else { Role::Text },
                "",
                parts.rect,
            )),
            _ => None,
        };
        let speaker = if new_entry.is_some() { Speaker::Entry(outline.len()) } else { self };
        outline.extend(new_entry);
        if let Some(alt) = &parts.alt {
            speaker.add_words(alt, outline);
            return Speaker::Nobody;
        }
        if let Content::Text(words) = &parts.content {
            speaker.add_words(words, outline);
        }
        if let (Some((title, text)), Speaker::Entry(index)) = (&parts.tip, speaker) {
            let Entry { name, tip, .. } = &mut outline[index];
            for words in [title.as_str()].into_iter().chain(text.lines()).filter(|words| name != words) {
                append(tip, words);
            }
        }
        speaker
    }

    pub(super) fn add_words(self, words: &str, outline: &mut [Entry]) {
        let Speaker::Entry(index) = self else { return };
        let Entry { id, name, description, .. } = &mut outline[index];
        if id.is_empty() {
            append(name, words);
        } else if !name.to_lowercase().contains(&words.to_lowercase()) {
            append(description, words);
        }
    }
}

/// A text, a picture or a row is read as one, unless it holds a button, a heading, or several things with tips.
fn is_read_as_one(node: &Node) -> bool {
    let parts = &node.0;
    let is_a_whole = matches!(parts.content, Content::Text(_) | Content::Row)
        || parts.alt.is_some()
        || parts.tip.is_some()
        || parts.painter.is_some();
    let stands_alone = |node: &Node| node.0.button.is_some() || node.0.size >= TITLE;
    let has_a_tip = |node: &Node| node.0.tip.is_some() && node.0.alt.is_none();
    is_a_whole
        && (parts.alt.is_some()
            || count_within(node, &stands_alone) == 0 && count_within(node, &has_a_tip) <= 1)
}

fn count_within(node: &Node, counts: &dyn Fn(&Node) -> bool) -> usize {
    node.0.children.iter().map(|child| usize::from(counts(child)) + count_within(child, counts)).sum()
}

/// Adds the words as a further phrase, unless they are only signs.
fn append(phrases: &mut String, words: &str) {
    let words = with_stars_in_words(words.trim_end_matches(" >"));
    if words.contains(char::is_alphanumeric) {
        if !phrases.is_empty() {
            phrases.push_str(if phrases.ends_with(['.', ':', '!', '?', '。', '：', '！', '？']) {
                " "
            } else {
                ", "
            });
        }
        phrases.push_str(&words);
    }
}

/// The game writes a level as a row of stars, which a screen reader would skip or spell out.
fn with_stars_in_words(words: &str) -> String {
    let spell = |word: &str| match word.bytes().all(|byte| byte == b'*') {
        true => t!("{n} star" | "{n} stars", n = word.len()).to_string(),
        false => word.into(),
    };
    list(words.split_whitespace().map(spell), " ").to_string()
}
