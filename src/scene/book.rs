//! A book is a long list of entries with an index, such as the awards or a chapter of the codex.

use std::cell::Cell;
use std::fmt::Display;

use super::chrome::scroll_buttons;
use crate::content::Sprite;
use crate::sim::Anatomy;
use crate::ui::{BODY, LEAD, Message, Node, Page, button, gauge, grid, icon, muted, panel, row, space, text};
use crate::view::{Colour, draw_portrait};

/// A shorter book needs no index.
const LEAST_ENTRIES_WITH_AN_INDEX: usize = 5;

pub struct Entry {
    title: String,
    colour: Colour,
    art: Option<Sprite>,
    portrait: Option<&'static Anatomy>,
    /// A few words opposite the title.
    aside: String,
    progress: Option<f32>,
    paragraphs: Vec<(String, Colour)>,
}

impl Entry {
    pub fn new(title: impl Display, colour: impl Into<Colour>) -> Entry {
        Entry {
            title: title.to_string(),
            colour: colour.into(),
            art: None,
            portrait: None,
            aside: String::new(),
            progress: None,
            paragraphs: Vec::new(),
        }
    }

    /// Makes an entry with a picture, whose colour the title takes.
    pub fn of(title: impl Display, art: &Sprite) -> Entry {
        Entry { art: Some(*art), ..Entry::new(title, art.tint) }
    }

    /// Adds a boss's portrait under the title.
    pub fn portrait(self, portrait: Option<&'static Anatomy>) -> Entry {
        Entry { portrait, ..self }
    }

    /// Adds a few words opposite the title.
    pub fn aside(self, aside: impl Display) -> Entry {
        Entry { aside: aside.to_string(), ..self }
    }

    pub fn line(mut self, text: impl Display, colour: Colour) -> Entry {
        self.paragraphs.push((text.to_string(), colour));
        self
    }

    pub fn text(self, text: impl Display) -> Entry {
        self.line(text, Colour::TEXT)
    }

    /// Adds a progress bar at the entry's foot.
    pub fn progress(self, share: f32) -> Entry {
        Entry { progress: Some(share), ..self }
    }

    pub fn gap(self) -> Entry {
        self.text("")
    }

    pub fn note(self, text: impl Display) -> Entry {
        self.line(text, Colour::MUTED)
    }

    /// Adds a quotation, once the player has unlocked it.
    pub fn story(self, text: impl Display, is_unlocked: bool) -> Entry {
        if is_unlocked { self.line(t!("\"{story}\"", story = text), Colour::SKY) } else { self }
    }

    fn node(&self) -> Node<'_> {
        let title = text(&self.title).size(LEAD).colour(self.colour);
        let heading = row(self.art.map(|art| icon(art, 76.0))).with([title, muted(&self.aside).snug()]);
        let portrait = self.portrait.map(|anatomy| {
            space()
                .height(280.0)
                .painted(move |frame, rect, _| draw_portrait(frame, anatomy, rect.grown(-8.0), 1.0))
        });
        let paragraphs =
            self.paragraphs.iter().map(|(words, colour)| text(words).colour(*colour).height(8.0));
        panel([heading.gap(12.0)])
            .with(portrait)
            .with(paragraphs)
            .with(self.progress.map(|share| gauge(share, Colour::XP)))
    }
}

pub struct Book {
    entries: Vec<Entry>,
    pub is_index_open: bool,
    /// The entry to scroll to. The next call of `page` takes it.
    scroll_target: Cell<Option<usize>>,
}

impl Book {
    pub fn new(entries: Vec<Entry>) -> Book {
        Book { entries, is_index_open: false, scroll_target: Cell::new(None) }
    }

    pub fn jump_to(&mut self, entry: usize) {
        self.is_index_open = false;
        self.scroll_target.set(Some(entry));
    }

    /// Closes the index, and returns whether it was open.
    pub fn close_index(&mut self) -> bool {
        std::mem::take(&mut self.is_index_open)
    }

    /// Returns a page with the book as its body and foot. `number` tells this book from the screen's others, so
    /// that they don't share a scroll position. `index` is the message that opens or closes the index, and `jump`
    /// makes the one that goes to an entry.
    pub fn page<'a, M: Message>(&'a self, number: usize, index: M, jump: fn(usize) -> M) -> Page<'a> {
        // The entries and the index get different list numbers, so that they don't share a scroll position.
        let page = Page::default().with_scroll_id(2 * number + usize::from(self.is_index_open));
        let entries = self.entries.iter().enumerate();
        let link = |(place, entry): (usize, &Entry)| {
            button(jump(place), &entry.title).size(BODY).colour(entry.colour)
        };
        let scroll_target = self.scroll_target.take();
        let node =
            |(place, entry): (usize, &'a Entry)| entry.node().scrolled_to_if(scroll_target == Some(place));
        let page = if self.is_index_open {
            page.body([grid(2, entries.map(link))])
        } else {
            page.body(entries.map(node))
        };
        let index = button(index, t!("INDEX")).chosen_if(self.is_index_open, Colour::XP).focused_if(true);
        page.foot((self.entries.len() >= LEAST_ENTRIES_WITH_AN_INDEX).then(|| scroll_buttons(index)))
    }
}
