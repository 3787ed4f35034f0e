//! What was left of a boss's body, kept for the result's card.

use nanoserde::{DeBin, SerBin};

use super::{Boss, MOST_GLYPHS};

/// A bit set with one bit for each glyph of the body. A set bit means that the glyph is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Carving(pub [u32; MOST_GLYPHS.div_ceil(32)]);

impl Carving {
    pub(crate) fn of(boss: &Boss) -> Carving {
        let mut carving = Carving::default();
        for glyph in (0..boss.glyphs().len()).filter(|&glyph| !boss.stands(glyph)) {
            carving.0[glyph / 32] |= 1 << (glyph % 32);
        }
        carving
    }

    pub fn lacks(&self, glyph: usize) -> bool {
        self.0[glyph / 32] >> (glyph % 32) & 1 == 1
    }
}
