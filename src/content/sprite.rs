//! Pictures made of printable ASCII.

use crate::base::{Vec2, vec2};

/// A colour by its meaning; the view decides what each looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    White,
    Steel,
    Fire,
    Cold,
    Water,
    Nature,
    Control,
    Xp,
    Gold,
    Sky,
    Amber,
    Sand,
    Slate,
    /// `Danger`, `Red` and `Rose` are reserved for what can hurt the ship. `Danger` is for shots and warnings.
    Danger,
    Red,
    Rose,
}

/// How the glyph of a flock's member moves about its own middle as it flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flutter {
    Rigid,
    Swims,
    Shivers,
    Spins,
    Throbs,
}

impl Flutter {
    pub const ALL: [Flutter; 5] =
        [Flutter::Rigid, Flutter::Swims, Flutter::Shivers, Flutter::Spins, Flutter::Throbs];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// The frames of its animation, each a list of rows. Each row is centred.
    pub frames: &'static [&'static [&'static str]],
    /// The glyphs that shine white, or pale in a heavy sprite.
    pub core: &'static str,
    pub tint: Tint,
    /// The font size in battle.
    pub size: f32,
    /// Whether the glyphs are drawn so thick that they join into one solid shape. Only hostile things look like that.
    pub is_heavy: bool,
}

impl Sprite {
    /// A sprite's glyphs lie this many ems apart, which is tighter than text, so that it reads as one shape.
    pub const STEP: Vec2 = vec2(0.54, 0.8);

    /// Returns the largest font size at which the sprite fits a box.
    pub fn size_to_fit(&self, width: f32, height: f32) -> f32 {
        let rows = self.frames[0].len();
        let columns = self.frames[0].iter().map(|row| row.len()).max().unwrap_or(1);
        (width / (columns as f32 * Sprite::STEP.x)).min(height / (rows as f32 * Sprite::STEP.y))
    }

    pub const fn new(tint: Tint, size: f32, core: &'static str, frames: &'static [&[&str]]) -> Sprite {
        Sprite { frames, core, tint, size, is_heavy: false }
    }

    pub const fn heavy(tint: Tint, size: f32, core: &'static str, frames: &'static [&[&str]]) -> Sprite {
        Sprite { is_heavy: true, ..Sprite::new(tint, size, core, frames) }
    }
}
