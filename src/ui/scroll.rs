//! How far a page's body is scrolled.

use crate::base::Rect;

/// The rate, per second, at which a fling's speed decays exponentially.
const FRICTION: f32 = 3.5;
/// A list that moves faster than this, in the page's units per second, is stopped by a press, which then does nothing
/// else.
const COASTING_SPEED: f32 = 120.0;

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// The part of the screen in which the list is shown.
    pub area: Rect,
    pub offset: f32,
    pub max_offset: f32,
    speed: f32,
    /// The page's id for the list that is shown. When it changes, another list has taken this one's place.
    list: usize,
    /// The id and the offset of the list that was shown before this one. Going back to that list, as on closing
    /// a book's index, restores its offset.
    previous: (usize, f32),
}

impl Scroll {
    /// Fits the scrolling to the list that is about to be drawn.
    pub fn fit(&mut self, list: usize, area: Rect, content_height: f32) {
        if list != self.list {
            let (old_list, old_offset) = std::mem::replace(&mut self.previous, (self.list, self.offset));
            self.list = list;
            self.offset = if old_list == list { old_offset } else { 0.0 };
            self.speed = 0.0;
        }
        self.area = area;
        self.max_offset = if content_height > area.h + 0.5 { content_height - area.h } else { 0.0 };
        self.offset = self.offset.clamp(0.0, self.max_offset);
    }

    pub fn shift(&mut self, by: f32) {
        self.offset = (self.offset + by).clamp(0.0, self.max_offset);
    }

    /// Whether the list can scroll further that way. `way` is positive for down.
    pub fn can_go(&self, way: f32) -> bool {
        if way > 0.0 { self.offset < self.max_offset } else { way < 0.0 && self.offset > 0.0 }
    }

    /// Scrolls by most of a screenful. `way` is 1 for down and -1 for up.
    pub fn turn_page(&mut self, way: f32) {
        self.stop();
        self.shift(way * self.area.h * 0.8);
    }

    pub fn fling(&mut self, speed: f32) {
        self.speed = speed;
    }

    pub fn is_moving(&self) -> bool {
        self.speed.abs() > 1.0
    }

    /// Stops a fling, and returns whether the list was still moving fast.
    pub fn stop(&mut self) -> bool {
        std::mem::take(&mut self.speed).abs() > COASTING_SPEED
    }

    /// Carries a fling on for a frame, and slows it.
    pub fn coast(&mut self, seconds: f32) {
        self.shift(self.speed * seconds);
        self.speed *= if self.can_go(self.speed) { (1.0 - FRICTION * seconds).max(0.0) } else { 0.0 };
    }

    /// Whether a box on the screen is in view, or as much of it as can be.
    pub fn shows(&self, rect: Rect) -> bool {
        self.area.clipped(rect).h >= rect.h.min(self.area.h) - 1.0
    }

    /// Brings a box on the screen into view, with a glimpse of what lies past it.
    pub fn reveal(&mut self, rect: Rect) {
        let glimpse = ((self.area.h - rect.h) / 2.0).clamp(0.0, 40.0);
        let above = rect.y - glimpse - self.area.y;
        let below = rect.bottom() + glimpse - self.area.bottom();
        self.stop();
        self.shift(if above < 0.0 { above } else { below.max(0.0).min(above) });
    }
}
