//! How the stage lies in a window of any shape.
//! The stage is the area of 540 x 960 units in which the arena and every screen are laid out.

use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;

/// A window, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// One CSS pixel is this many physical pixels.
    pub pixel_ratio: f32,
}

impl Viewport {
    pub fn plain(width: f32, height: f32) -> Viewport {
        Viewport { size: vec2(width, height), safe: Rect::new(0.0, 0.0, width, height), pixel_ratio: 1.0 }
    }

    /// One stage unit is this many pixels.
    pub fn scale(&self) -> f32 {
        (self.safe.w / ARENA.w).min(self.safe.h / ARENA.h).max(1e-3)
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.safe.centre() + (point - ARENA.centre()) * self.scale()
    }

    pub fn to_stage(&self, pixels: Vec2) -> Vec2 {
        ARENA.centre() + (pixels - self.safe.centre()) * (1.0 / self.scale())
    }

    /// The whole window in stage units.
    pub fn visible(&self) -> Rect {
        let corner = self.to_stage(Vec2::ZERO);
        let size = self.size * (1.0 / self.scale());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The safe part of the window in stage units.
    pub fn usable(&self) -> Rect {
        Rect::around(ARENA.centre(), self.safe.w / self.scale(), self.safe.h / self.scale())
    }
}
