//! A few words about a new enemy, an evolution or what to do. They lie under the top bar, where no thumb covers them.

use std::fmt::Display;

use super::top_bar::bottom_of_bar;
use super::widgets::CORNER;
use super::{Colour, Frame, Moment, Pen, Pose};
use crate::base::Rect;
use crate::content::{ARENA, Sprite};

const HEIGHT: f32 = 76.0;
const TITLE_HEIGHT: f32 = 27.0;

pub struct Bulletin<'a> {
    pub title: &'a str,
    pub colour: Colour,
    /// The picture is drawn beside the title.
    pub picture: Option<&'a Sprite>,
    pub text: &'a dyn Display,
    pub opacity: f32,
}

impl Bulletin<'_> {
    /// The bulletin fades when a ship flies under it.
    pub fn draw(&self, frame: &mut Frame, moment: Moment) {
        let area = Rect::new(14.0, bottom_of_bar(frame.usable, moment.world), ARENA.w - 28.0, HEIGHT);
        let highest = moment.highest_ship_y();
        let opacity = self.opacity * ((highest - area.bottom()) / 60.0).clamp(0.3, 1.0);
        let pen = |colour: Colour, size| Pen::new(colour.faded(opacity), size).centred().rimmed();
        frame.fill(area, CORNER, Colour::GROUND.faded(0.55 * opacity));
        let width = frame.text(self.title, area.at(area.w / 2.0, 14.0), pen(self.colour, 21.0));
        if let Some(sprite) = self.picture {
            let pose = Pose::of(sprite, 0.0).sized(sprite.size_to_fit(48.0, TITLE_HEIGHT).min(sprite.size));
            frame.sprite(sprite, area.at((area.w - width) / 2.0 - 32.0, 13.0), pose.faded(opacity));
        }
        let body = Rect { y: area.y + TITLE_HEIGHT, h: HEIGHT - TITLE_HEIGHT, ..area };
        frame.paragraph(self.text, body, pen(Colour::TEXT, 18.0));
    }
}
