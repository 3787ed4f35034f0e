//! Pictures made of printable ASCII.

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
    /// Kept for what can hurt the ship: hostile shots and warnings.
    Danger,
    Sky,
    Red,
    Amber,
    Rose,
    Sand,
    Slate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// The frames of its animation, each a list of rows. Each row is centred.
    pub frames: &'static [&'static [&'static str]],
    /// The glyphs that shine white.
    pub core: &'static str,
    pub tint: Tint,
    /// The font size in battle.
    pub size: f32,
}

impl Sprite {
    pub const fn new(tint: Tint, size: f32, core: &'static str, frames: &'static [&[&str]]) -> Sprite {
        Sprite { frames, core, tint, size }
    }
}
