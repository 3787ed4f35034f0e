//! Moves, scales, fades and crops what has been drawn.

use super::{Figure, Quad};
use crate::base::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
    /// It applies after the rest.
    pub crop: Option<Rect>,
}

impl Transform {
    pub const CLEAR: Transform = Transform { offset: Vec2::ZERO, scale: 1.0, opacity: 1.0, crop: None };

    pub fn carry(self, rect: Rect) -> Rect {
        Rect::around(rect.centre() * self.scale + self.offset, rect.w * self.scale, rect.h * self.scale)
    }

    /// Both as one. Of two crops, the outer stands.
    pub(super) fn after(self, inner: Transform) -> Transform {
        Transform {
            offset: inner.offset * self.scale + self.offset,
            scale: inner.scale * self.scale,
            opacity: inner.opacity * self.opacity,
            crop: self.crop.or(inner.crop.map(|crop| self.carry(crop))),
        }
    }

    /// At a crop's edge a glyph fades out, an upright box is cut, and anything else shrinks.
    pub(super) fn refract(self, quad: Quad) -> Option<Quad> {
        let (mut centre, scale, mut opacity) =
            (quad.centre * self.scale + self.offset, self.scale, self.opacity);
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
                    (centre, half) = (cut.centre(), vec2(cut.w, cut.h) * 0.5);
                    opacity *= f32::from(quad.up == Vec2::UP && cut.w.min(cut.h) > 0.0);
                }
                Figure::Box { half, corner: (corner * scale).min(half.x).min(half.y), stroke: stroke * scale }
            }
            _ if room.x.min(room.y) <= 0.0 => return None,
            Figure::Glyph { code, size, glow, is_rimmed } => {
                opacity *= (room.x.min(room.y) * 3.0 / (size * scale) - 0.6).min(1.0);
                Figure::Glyph { code, size: size * scale, glow, is_rimmed }
            }
            Figure::Shadow { radius } => Figure::Shadow { radius: (radius * scale).min(room.x.min(room.y)) },
            Figure::Halo { half } => Figure::Halo { half: fit(half) },
        };
        (opacity > 0.0 || self.crop.is_none()).then(|| Quad {
            centre,
            colour: quad.colour.faded(opacity),
            figure,
            ..quad
        })
    }
}
