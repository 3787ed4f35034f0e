//! A long list of entries, with an index.

use std::cell::Cell;
use std::fmt::Display;

use super::chrome::page_turners;
use crate::content::Sprite;
use crate::sim::Anatomy;
use crate::ui::{BODY, LEAD, Message, Node, Page, button, gauge, grid, icon, muted, panel, row, space, text};
use crate::view::{Colour, draw_portrait};

/// A shorter book needs no index.
const LEAST_INDEXED: usize = 5;

pub struct Entry {
    title: String,
    colour: Colour,
    art: Option<Sprite>,
    portrait: Option<&'static Anatomy>,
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

    pub fn of(title: impl Display, art: &Sprite) -> Entry {
        Entry { art: Some(*art), ..Entry::new(title, art.tint) }
    }

    /// Shown under the title.
    pub fn portrait(self, portrait: Option<&'static Anatomy>) -> Entry {
        Entry { portrait, ..self }
    }

    /// Shown opposite the title.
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

    /// A bar at its foot.
    pub fn progress(self, share: f32) -> Entry {
        Entry { progress: Some(share), ..self }
    }

    pub fn gap(self) -> Entry {
        self.text("")
    }

    pub fn note(self, text: impl Display) -> Entry {
        self.line(text, Colour::MUTED)
    }

    pub fn story(self, text: &str, met: bool) -> Entry {
        if met { self.line(format_args!("\"{text}\""), Colour::SKY) } else { self }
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
    /// The entry to jump to, until the next page has been made.
    sought: Cell<Option<usize>>,
}

impl Book {
    pub fn new(entries: Vec<Entry>) -> Book {
        Book { entries, is_index_open: false, sought: Cell::new(None) }
    }

    pub fn jump_to(&mut self, entry: usize) {
        (self.is_index_open, self.sought) = (false, Cell::new(Some(entry)));
    }

    /// Whether it was open.
    pub fn close_index(&mut self) -> bool {
        std::mem::take(&mut self.is_index_open)
    }

    /// The body and foot of a page. `number` tells it from the screen's other books.
    pub fn page<M: Message>(&self, number: usize, index: M, jump: fn(usize) -> M) -> Page<'_> {
        let (page, entries) =
            (Page::default().listing(2 * number + usize::from(self.is_index_open)), self.entries.iter());
        let link = |(place, entry): (usize, &Entry)| {
            button(jump(place), &entry.title).size(BODY).colour(entry.colour)
        };
        let sought = self.sought.take();
        let page = match self.is_index_open {
            true => page.body([grid(2, entries.enumerate().map(link))]),
            false => page.body(
                entries.enumerate().map(|(place, entry)| entry.node().sought_if(sought == Some(place))),
            ),
        };
        let index = button(index, "INDEX").lit_if(self.is_index_open, Colour::XP).focused_if(true);
        page.foot((self.entries.len() >= LEAST_INDEXED).then(|| page_turners(index)))
    }
}
