//! Lines and paragraphs. Text is formatted on the stack, so drawing it allocates nothing.

use std::fmt::{self, Display, Write};

use arrayvec::ArrayString;

use super::letters::columns_of;
use super::wrapping::{columns_of_text, wrap};
use super::{Colour, Frame, Ink};
use crate::base::{Language, Rect, Vec2, vec2};
use crate::content::TICKS_PER_SECOND;

/// The width of a character and the height of a line are in ems, which are multiples of the text's size.
const CHARACTER_WIDTH: f32 = 0.602;
const LINE_HEIGHT: f32 = 1.25;
/// The room for a label is made for its English. A translation may shrink to this share of its size to fit there.
const LEAST_SIZE_OF_A_TRANSLATION: f32 = 0.66;

/// How text is drawn: its ink, its alignment and the width that it may take.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    ink: Ink,
    /// The share of a line's width that lies left of its anchor.
    anchor: f32,
    /// A line may be this wide.
    room: f32,
}

impl Pen {
    pub fn new(colour: impl Into<Colour>, size: f32) -> Pen {
        Pen { ink: Ink::plain(colour, size), anchor: 0.0, room: 540.0 }
    }

    pub fn centred(self) -> Pen {
        Pen { anchor: 0.5, ..self }
    }

    pub fn right(self) -> Pen {
        Pen { anchor: 1.0, ..self }
    }

    pub fn glowing(self) -> Pen {
        Pen { ink: Ink { glow: 0.8, ..self.ink }, ..self }
    }

    pub fn rimmed(self) -> Pen {
        Pen { ink: self.ink.rimmed(), ..self }
    }

    /// A wider line is shrunk to fit, and counts as an overflow.
    pub fn within(self, room: f32) -> Pen {
        Pen { room, ..self }
    }
}

#[inline(never)]
pub(super) fn format(text: &dyn Display) -> ArrayString<1000> {
    let mut buffer = ArrayString::new();
    if write!(buffer, "{text}").is_err() {
        _ = buffer.try_push_str("...");
    }
    buffer
}

impl Frame {
    /// `at.y` is the middle of the line. Returns its width.
    pub fn text(&mut self, text: impl Display, at: Vec2, pen: Pen) -> f32 {
        self.line(&format(&text), at, pen)
    }

    fn line(&mut self, line: &str, at: Vec2, mut pen: Pen) -> f32 {
        let ems = columns_of_text(line) as f32 * CHARACTER_WIDTH;
        if ems * pen.ink.size > pen.room + 0.5 {
            let size = pen.room / ems;
            if Language::current() == Language::English || size < pen.ink.size * LEAST_SIZE_OF_A_TRANSLATION {
                self.overflows.push(line.into());
            }
            pen.ink.size = size;
        }
        let width = ems * pen.ink.size;
        let step = CHARACTER_WIDTH * pen.ink.size;
        if width > 0.0 {
            let area = Rect::around(at + vec2(width * (0.5 - pen.anchor), 0.0), width + 12.0, pen.ink.size);
            self.shade(area, f32::from(pen.ink.colour.alpha()) / 255.0);
        }
        self.transcribe(line, at, pen.ink.colour);
        let mut column = 0.0;
        for character in line.chars() {
            let columns = columns_of(character) as f32;
            let x = at.x - width * pen.anchor + (column + columns / 2.0) * step;
            self.character(character, vec2(x, at.y), pen.ink);
            column += columns;
        }
        width
    }

    /// Wraps the text from the top of the box. Returns the height that it took.
    pub fn paragraph(&mut self, text: impl Display, area: Rect, pen: Pen) -> f32 {
        let text = format(&text);
        let step = pen.line_height();
        let mut height = 0.0;
        let first = self.transcript.count();
        for line in wrap(&text, pen.columns_in(area.w)) {
            self.line(line, area.at(area.w * pen.anchor, height + step / 2.0), pen.within(area.w));
            height += step;
        }
        self.transcript.join_since(first);
        if height > area.h + 0.5 {
            self.overflows.push(text.to_string());
        }
        height
    }
}

impl Pen {
    pub fn width_of(self, text: impl Display) -> f32 {
        self.width_of_columns(columns_of_text(&format(&text)))
    }

    pub fn width_of_columns(self, columns: usize) -> f32 {
        columns as f32 * CHARACTER_WIDTH * self.ink.size
    }

    /// Counts the lines that the text takes when it is wrapped to this width.
    pub fn lines_of(self, text: impl Display, width: f32) -> usize {
        wrap(&format(&text), self.columns_in(width)).count()
    }

    pub fn columns_in(self, width: f32) -> usize {
        (width / (CHARACTER_WIDTH * self.ink.size) + 0.01) as usize
    }

    pub fn line_height(self) -> f32 {
        self.ink.size * LINE_HEIGHT
    }
}

/// Shows a number of ticks as minutes and seconds.
pub struct Clock(pub u32);

impl Clock {
    /// Rounds up, so that the clock reaches zero only when the time is up.
    pub fn counting_down(ticks_left: u32) -> Clock {
        Clock(ticks_left + TICKS_PER_SECOND - 1)
    }
}

impl Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(out, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// Shows the level of a weapon or a passive as stars.
pub fn stars(level: u8) -> impl Display {
    fmt::from_fn(move |out| (0..level).try_for_each(|_| out.write_char('*')))
}

pub fn list(items: impl Iterator<Item = impl Display> + Clone, between: impl Display) -> impl Display {
    fmt::from_fn(move |out| {
        for (number, item) in items.clone().enumerate() {
            if number > 0 {
                between.fmt(out)?;
            }
            item.fmt(out)?;
        }
        Ok(())
    })
}
