//! A few words about a new enemy, an evolution or what to do. They lie under the top bar, where no thumb covers them.

use std::fmt::Display;

use super::top_bar::bottom_of_bar;
use super::widgets::CORNER;
use super::{Colour, Frame, Moment, Pen, Pose};
use crate::base::{Rect, Text};
use crate::content::{ARENA, Sprite};

const TITLE_SIZE: f32 = 21.0;
const TEXT_SIZE: f32 = 18.0;
/// The plate has room for at least this many lines of text, so that most bulletins are the same size.
const LEAST_LINES: usize = 2;

pub struct Bulletin<'a> {
    pub title: Text,
    pub colour: Colour,
    /// The picture is drawn beside the title.
    pub picture: Option<&'a Sprite>,
    pub text: &'a dyn Display,
    pub opacity: f32,
}

impl Bulletin<'_> {
    /// The bulletin fades when a ship flies under it.
    pub fn draw(&self, frame: &mut Frame, moment: Moment) {
        let width = ARENA.w - 28.0;
        let [title_size, text_size] = [TITLE_SIZE, TEXT_SIZE].map(|size| size * frame.text_scale);
        let [title_pen, text_pen] = [title_size, text_size].map(|size| Pen::new(Colour::TEXT, size));
        let title_height = title_pen.lines_of(self.title, width) as f32 * title_pen.line_height() + 1.0;
        let text_height =
            text_pen.lines_of(self.text, width).max(LEAST_LINES) as f32 * text_pen.line_height();
        let top = bottom_of_bar(frame.usable, moment.world);
        let area = Rect::new(14.0, top, width, title_height + text_height + 4.0);
        let highest = moment.highest_ship_y();
        let opacity = self.opacity * ((highest - area.bottom()) / 60.0).clamp(0.3, 1.0);
        let pen = |colour: Colour, size| Pen::new(colour.faded(opacity), size).centred().rimmed();
        frame.fill(area, CORNER, Colour::GROUND.faded(0.55 * opacity));
        frame.paragraph(self.title, Rect { y: top + 1.0, ..area }, pen(self.colour, title_size));
        if let Some(sprite) = self.picture {
            let size = sprite.size_to_fit(48.0, title_height).min(sprite.size);
            let at = area.at((width - title_pen.width_of(self.title)) / 2.0 - 32.0, title_height / 2.0);
            frame.sprite(sprite, at, Pose::of(sprite, 0.0).sized(size).faded(opacity));
        }
        let body = Rect { y: top + title_height, h: text_height, ..area };
        frame.paragraph(self.text, body, pen(Colour::TEXT, text_size));
    }
}
