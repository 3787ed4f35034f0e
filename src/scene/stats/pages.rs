//! Entries of any length, dealt onto pages.

use std::fmt::Display;

use crate::base::Rect;
use crate::content::Sprite;
use crate::scene::ui::{across, row};
use crate::scene::{Action, Button, Ui};
use crate::sim::Anatomy;
use crate::view::widgets::panel;
use crate::view::{Colour, Pen, Pose, draw_portrait};

const PAGE: Rect = row(180.0, 676.0);
const GAP: f32 = 8.0;
const MARGIN: f32 = 14.0;
const PORTRAIT_HEIGHT: f32 = 250.0;
const TEXT_SIZE: f32 = 18.0;

pub struct Entry {
    title: String,
    colour: Colour,
    art: Option<Sprite>,
    portrait: Option<&'static Anatomy>,
    aside: String,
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

    pub fn gap(self) -> Entry {
        self.text(" ")
    }

    pub fn note(self, text: impl Display) -> Entry {
        self.line(text, Colour::MUTED)
    }

    pub fn story(self, text: &str, met: bool) -> Entry {
        if met { self.line(format_args!("\"{text}\""), Colour::SKY) } else { self }
    }

    fn heading_height(&self) -> f32 {
        if self.art.is_some() { 68.0 } else { 38.0 }
    }

    fn height(&self) -> f32 {
        let pen = Pen::new(Colour::TEXT, TEXT_SIZE);
        let text: f32 =
            self.paragraphs.iter().map(|(text, _)| pen.height_of(text, PAGE.w - 2.0 * MARGIN) + 2.0).sum();
        self.heading_height() + self.portrait.map_or(0.0, |_| PORTRAIT_HEIGHT) + text + 8.0
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        panel(ui.frame, rect, Colour::EDGE);
        let (middle, mut left) = (self.heading_height() / 2.0 + 2.0, MARGIN);
        if let Some(art) = &self.art {
            ui.frame.sprite(
                art,
                rect.at(54.0, middle),
                Pose::of(art, ui.seconds * 3.0).sized(art.size_to_fit(92.0, 56.0).min(24.0)),
            );
            left = 108.0;
        }
        let aside = ui.frame.text(
            &self.aside,
            rect.at(rect.w - MARGIN, middle),
            Pen::new(Colour::MUTED, TEXT_SIZE).right(),
        );
        ui.frame.text(
            &self.title,
            rect.at(left, middle),
            Pen::new(self.colour, 21.0).within(rect.w - left - aside - 2.0 * MARGIN),
        );
        let mut y = rect.y + self.heading_height();
        if let Some(anatomy) = self.portrait {
            draw_portrait(ui.frame, anatomy, Rect { y, h: PORTRAIT_HEIGHT, ..rect }.grown(-8.0));
            y += PORTRAIT_HEIGHT;
        }
        for (text, colour) in &self.paragraphs {
            let area = Rect::new(rect.x + MARGIN, y, rect.w - 2.0 * MARGIN, PAGE.bottom() - y);
            y += ui.frame.paragraph(text, area, Pen::new(*colour, TEXT_SIZE)) + 2.0;
        }
    }
}

pub struct Book {
    pages: Vec<Vec<Entry>>,
    open: usize,
}

impl Book {
    pub fn new(entries: Vec<Entry>) -> Book {
        let (mut pages, mut room) = (Vec::<Vec<Entry>>::new(), 0.0);
        for entry in entries {
            let height = entry.height();
            match pages.last_mut().filter(|_| height <= room) {
                Some(page) => page.push(entry),
                None => {
                    pages.push(vec![entry]);
                    room = PAGE.h;
                }
            }
            room -= height + GAP;
        }
        Book { pages, open: 0 }
    }

    /// Past either end it goes round.
    pub fn turn(&mut self, forward: bool) {
        self.open = (self.open + if forward { 1 } else { self.pages.len() - 1 }) % self.pages.len();
    }

    pub fn draw(&self, ui: &mut Ui) {
        let mut y = PAGE.y;
        for entry in &self.pages[self.open] {
            entry.draw(ui, Rect { y, h: entry.height(), ..PAGE });
            y += entry.height() + GAP;
        }
        if self.pages.len() > 1 {
            let bar = row(866.0, 76.0);
            ui.button(Button::new(Action::Earlier, "<", across(bar, 0, 3)));
            ui.centred(
                format_args!("{} / {}", self.open + 1, self.pages.len()),
                bar.centre().y,
                Pen::new(Colour::MUTED, 22.0),
            );
            ui.button(Button::new(Action::Later, ">", across(bar, 2, 3)).default_if(true));
        }
    }
}
