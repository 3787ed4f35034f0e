//! The part of a window that a page has, in the units in which it is laid out. The stage is the space in which
//! frames are drawn, and has the arena's units.

use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;
use crate::view::{Transform, Viewport};

/// How many CSS pixels a unit takes on the narrowest phone that is held upright.
const LEAST_SCALE: f32 = 2.0 / 3.0;
/// With less height than this, a page is split into two panes side by side.
const LEAST_ONE_PANE_HEIGHT: f32 = 800.0;
/// Two panes need this many units, so in a smaller window the text has to shrink.
const LEAST_FOR_TWO_PANES: Vec2 = vec2(1080.0, 510.0);

#[derive(Clone, Copy)]
pub struct PageBounds {
    /// The page's area, which is clear of notches and centred on the stage.
    pub area: Rect,
    /// How many units of the stage make one unit of the page. It is more than one on a phone that is held sideways,
    /// where the text would otherwise be too small.
    pub zoom: f32,
    /// How many times its usual size the text is.
    pub text_scale: f32,
}

impl PageBounds {
    pub fn of(viewport: &Viewport) -> PageBounds {
        let usable = viewport.usable();
        let scale = viewport.scale() / viewport.pixel_ratio;
        let zoom = (LEAST_SCALE / scale)
            .min(usable.w / LEAST_FOR_TWO_PANES.x)
            .min(usable.h / LEAST_FOR_TWO_PANES.y)
            .max(1.0);
        PageBounds {
            area: Rect::around(ARENA.centre(), usable.w / zoom, usable.h / zoom),
            zoom,
            text_scale: 1.0,
        }
    }

    pub fn has_large_text(self) -> bool {
        self.text_scale > 1.0
    }

    /// Whether the window is so short that a page lies in two panes, as on a phone that is held sideways.
    pub fn is_short(self) -> bool {
        self.area.h < LEAST_ONE_PANE_HEIGHT
    }

    /// Returns a measure of spare height, from zero at the stage's own height to one on a tall phone.
    pub fn tallness(self) -> f32 {
        ((self.area.h - ARENA.h) / 200.0).clamp(0.0, 1.0)
    }

    pub(super) fn transform(self) -> Transform {
        Transform { offset: ARENA.centre() * (1.0 - self.zoom), scale: self.zoom, ..Transform::IDENTITY }
    }

    pub fn to_stage(self, rect: Rect) -> Rect {
        self.transform().carry(rect)
    }

    /// Converts a point of the stage to the page's units.
    pub(super) fn point_of(self, on_stage: Vec2) -> Vec2 {
        ARENA.centre() + (on_stage - ARENA.centre()) * (1.0 / self.zoom)
    }

    pub(super) fn rect_of(self, on_stage: Rect) -> Rect {
        Rect::around(self.point_of(on_stage.centre()), on_stage.w / self.zoom, on_stage.h / self.zoom)
    }
}
