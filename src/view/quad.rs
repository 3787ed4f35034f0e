//! The pieces of a picture, as the graphics card gets them.

use super::Colour;
use crate::base::Vec2;

/// The margin that a full glow adds to a capital letter, in square ems. A weaker glow gets a narrower one.
const GLOW_MARGIN: f32 = 0.93;

/// What lies round a glyph's strokes. `fragment.glsl` relies on the order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(u8)]
pub enum Edge {
    #[default]
    None,
    /// A thin dark line separates the glyph from whatever is behind it.
    Rim,
    /// The same dark line lies round thicker strokes, as thin red lines look dim.
    Bold,
    /// The strokes swell in a deeper shade of their colour, so that neighbouring glyphs join into one solid shape.
    Swollen,
}

/// What a quad shows. `half` is half its width and height, and `corner` the radius of its corners.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Figure {
    Glyph {
        code: u8,
        edge: Edge,
        /// This is zero for ASCII and the suits. Otherwise the glyph is the letter in the slot `(bank - 1) * 256 + code`.
        bank: u8,
        size: f32,
        glow: f32,
    },
    /// A box has rounded corners, and is filled `stroke` deep from its edge.
    Box { half: Vec2, corner: f32, stroke: f32 },
    /// Added light that fades toward the edge of an ellipse.
    Halo { half: Vec2 },
    /// A disc that covers what is under it, and has a soft edge.
    Shadow { radius: f32 },
}

/// One figure in its place. The crowd's quads go to the graphics card as they are,
/// so `vertex.glsl` relies on this layout and on `Figure`'s.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Quad {
    pub centre: Vec2,
    /// The unit vector toward the figure's top.
    pub up: Vec2,
    pub colour: Colour,
    pub figure: Figure,
}

impl Quad {
    /// The area that is painted for its glow, dark corners included.
    pub fn glow_area(&self) -> f32 {
        match self.figure {
            Figure::Glyph { size, glow, .. } => GLOW_MARGIN * glow * size * size,
            Figure::Halo { half } => 4.0 * half.x * half.y,
            Figure::Box { .. } | Figure::Shadow { .. } => 0.0,
        }
    }
}
