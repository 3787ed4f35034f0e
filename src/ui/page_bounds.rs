//! The part of a window that a page has, in the units in which it is laid out.

use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;
use crate::view::{Transform, Viewport};

/// CSS pixels to a unit on the narrowest phone that is held upright.
const LEAST_SCALE: f32 = 2.0 / 3.0;
/// With less height than this, a page lies in two panes.
const LEAST_TALL: f32 = 800.0;
/// Two panes need this much, so in a smaller window the text shrinks after all.
const SMALLEST_SQUAT: Vec2 = vec2(1080.0, 510.0);

#[derive(Clone, Copy)]
pub struct PageBounds {
    /// Clear of notches, round the middle of the stage.
    pub area: Rect,
    /// Stage units to one of the page's. A phone on its side would shrink the text, so there it is more than one.
    pub zoom: f32,
}

impl PageBounds {
    pub fn of(viewport: &Viewport) -> PageBounds {
        let (usable, scale) = (viewport.usable(), viewport.scale() / viewport.pixel_ratio);
        let zoom =
            (LEAST_SCALE / scale).min(usable.w / SMALLEST_SQUAT.x).min(usable.h / SMALLEST_SQUAT.y).max(1.0);
        PageBounds { area: Rect::around(ARENA.centre(), usable.w / zoom, usable.h / zoom), zoom }
    }

    pub fn is_squat(self) -> bool {
        self.area.h < LEAST_TALL
    }

    /// From zero at the stage's own height to one on a tall phone.
    pub fn tallness(self) -> f32 {
        ((self.area.h - ARENA.h) / 200.0).clamp(0.0, 1.0)
    }

    pub(super) fn transform(self) -> Transform {
        Transform { offset: ARENA.centre() * (1.0 - self.zoom), scale: self.zoom, ..Transform::CLEAR }
    }

    pub fn to_stage(self, rect: Rect) -> Rect {
        self.transform().carry(rect)
    }

    pub(super) fn point_of(self, on_stage: Vec2) -> Vec2 {
        ARENA.centre() + (on_stage - ARENA.centre()) * (1.0 / self.zoom)
    }

    pub(super) fn rect_of(self, on_stage: Rect) -> Rect {
        Rect::around(self.point_of(on_stage.centre()), on_stage.w / self.zoom, on_stage.h / self.zoom)
    }
}
