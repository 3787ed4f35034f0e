//! Moves, scales, fades and crops what has been drawn.

use super::{Figure, Quad};
use crate::base::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
    /// The crop applies after the move and the scale.
    pub crop: Option<Rect>,
}

impl Transform {
    /// This transform changes nothing.
    pub const IDENTITY: Transform = Transform { offset: Vec2::ZERO, scale: 1.0, opacity: 1.0, crop: None };

    /// Returns a box as this transform moves and scales it, without the crop.
    pub fn carry(self, rect: Rect) -> Rect {
        Rect::around(rect.centre() * self.scale + self.offset, rect.w * self.scale, rect.h * self.scale)
    }

    /// Combines this transform with one that is applied before it. If both crop, only the outer crop is kept.
    pub(super) fn after(self, inner: Transform) -> Transform {
        Transform {
            offset: inner.offset * self.scale + self.offset,
            scale: inner.scale * self.scale,
            opacity: inner.opacity * self.opacity,
            crop: self.crop.or(inner.crop.map(|crop| self.carry(crop))),
        }
    }

    /// Returns `None` for a quad that is cropped away.
    /// At a crop's edge a glyph fades out, an upright box is cut, and anything else shrinks.
    pub(super) fn apply(self, quad: Quad) -> Option<Quad> {
        let mut centre = quad.centre * self.scale + self.offset;
        let scale = self.scale;
        let mut opacity = self.opacity;
        let crop = self.crop.unwrap_or(Rect::around(centre, 1e5, 1e5));
        let room = vec2(
            (centre.x - crop.x).min(crop.right() - centre.x),
            (centre.y - crop.y).min(crop.bottom() - centre.y),
        );
        let fit = |half: Vec2| vec2((half.x * scale).min(room.x), (half.y * scale).min(room.y));
        let figure = match quad.figure {
            Figure::Box { half, corner, stroke } => {
                let mut half = half * scale;
                if half.x > room.x || half.y > room.y {
                    let cut = crop.clipped(Rect::around(centre, half.x * 2.0, half.y * 2.0));
                    centre = cut.centre();
                    half = vec2(cut.w, cut.h) * 0.5;
                    if quad.up != Vec2::UP || cut.w.min(cut.h) <= 0.0 {
                        opacity = 0.0;
                    }
                }
                Figure::Box { half, corner: (corner * scale).min(half.x).min(half.y), stroke: stroke * scale }
            }
            _ if room.x.min(room.y) <= 0.0 => return None,
            Figure::Glyph { code, bank, size, glow, edge } => {
                opacity *= (room.x.min(room.y) * 3.0 / (size * scale) - 0.6).min(1.0);
                Figure::Glyph { code, bank, size: size * scale, glow, edge }
            }
            Figure::Shadow { radius } => Figure::Shadow { radius: (radius * scale).min(room.x.min(room.y)) },
            Figure::Halo { half } => Figure::Halo { half: fit(half) },
        };
        let is_shown = opacity > 0.0 || self.crop.is_none();
        is_shown.then(|| Quad { centre, colour: quad.colour.faded(opacity), figure, ..quad })
    }
}
