//! How a glyph or a sprite is drawn.

use super::{Colour, Edge, Figure};
use crate::base::Vec2;
use crate::content::Sprite;

#[derive(Clone, Copy, Debug, Default)]
pub struct Ink {
    pub colour: Colour,
    /// The size of an em, in stage units.
    pub size: f32,
    /// This runs from zero for none to one for a full glow.
    pub glow: f32,
    pub edge: Edge,
}

impl Ink {
    pub fn glowing(colour: impl Into<Colour>, size: f32) -> Ink {
        Ink { colour: colour.into(), size, glow: 1.0, edge: Edge::None }
    }

    pub fn plain(colour: impl Into<Colour>, size: f32) -> Ink {
        Ink { colour: colour.into(), size, glow: 0.0, edge: Edge::None }
    }

    /// The ink of whatever can hurt the ship, which is bold. Its glow is no wider than its rim, or hundreds of enemies
    /// would merge into a haze.
    #[inline]
    pub fn hostile(colour: impl Into<Colour>, size: f32) -> Ink {
        Ink { colour: colour.into(), size, glow: 0.44, edge: Edge::Bold }
    }

    pub fn rimmed(self) -> Ink {
        Ink { edge: Edge::Rim, ..self }
    }

    #[inline]
    pub(super) fn figure(self, code: u8) -> Figure {
        Figure::Glyph { code, bank: 0, size: self.size, glow: self.glow, edge: self.edge }
    }

    pub fn faded(self, opacity: f32) -> Ink {
        Ink { colour: self.colour.faded(opacity), ..self }
    }
}

/// How a sprite is drawn this time.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// The whole part of this chooses the sprite's frame.
    pub beat: f32,
    pub up: Vec2,
    pub ink: Ink,
}

impl Pose {
    pub fn of(sprite: &Sprite, beat: f32) -> Pose {
        Pose { beat, up: Vec2::UP, ink: Ink::glowing(sprite.tint, sprite.size) }
    }

    pub fn sized(self, size: f32) -> Pose {
        Pose { ink: Ink { size, ..self.ink }, ..self }
    }

    pub fn faded(self, opacity: f32) -> Pose {
        Pose { ink: self.ink.faded(opacity), ..self }
    }

    pub fn rimmed(self) -> Pose {
        Pose { ink: self.ink.rimmed(), ..self }
    }

    pub fn tinted(self, colour: impl Into<Colour>) -> Pose {
        Pose { ink: Ink { colour: colour.into(), ..self.ink }, ..self }
    }
}
