//! Finding a boss's glyphs, and the part to aim at.

use nanoserde::{DeBin, DeBinErr, SerBin};

use super::{Boss, CORE_ORGAN, GLYPH_RADIUS, MOST_GLYPHS, Stance};
use crate::base::{Grid, Vec2, vec2};
use crate::content::ARENA;
use crate::sim::{Enemies, TICK};

/// When weapons choose a part, its sideways offset times this is added to its distance.
const SIDE_PENALTY: f32 = 1.5;
/// When weapons choose a part, the core counts as nearer by this much.
const CORE_BONUS: f32 = 70.0;
/// Searches are widened by this much, because glyphs spread apart on the outside of a bend.
const SEARCH_MARGIN: f32 = 4.0;

/// The grid is rebuilt in every tick, so a saved battle holds nothing of it.
#[derive(Debug)]
pub(super) struct GlyphGrid(Grid);

impl Default for GlyphGrid {
    fn default() -> GlyphGrid {
        GlyphGrid(Grid::new(ARENA, 24.0, 24.0, MOST_GLYPHS))
    }
}

impl GlyphGrid {
    pub fn rebuild(&mut self, centres: &[Vec2]) {
        self.0.rebuild(centres, &[GLYPH_RADIUS; MOST_GLYPHS]);
    }
}

impl SerBin for GlyphGrid {
    fn ser_bin(&self, _: &mut Vec<u8>) {}
}

impl DeBin for GlyphGrid {
    fn de_bin(_: &mut usize, _: &[u8]) -> Result<GlyphGrid, DeBinErr> {
        Ok(GlyphGrid::default())
    }
}

/// These searches leave out the glyphs that have broken or fallen.
impl Boss {
    /// Visits the glyphs that may reach into the box `centre ± extent`.
    #[inline]
    pub(crate) fn visit(&self, centre: Vec2, extent: Vec2, mut visit: impl FnMut(usize)) {
        self.grid.0.visit(centre, extent, |glyph| {
            if self.stands(glyph) {
                visit(glyph);
            }
        });
    }

    #[inline]
    pub(crate) fn is_near(&self, centre: Vec2, extent: Vec2) -> bool {
        self.grid.0.any(centre, extent + vec2(SEARCH_MARGIN, SEARCH_MARGIN), |glyph| self.stands(glyph))
    }

    pub(crate) fn nearest(&self, from: Vec2, reach: f32) -> Option<usize> {
        self.grid.0.nearest(&self.glyphs.pos, from, reach, &|glyph| self.stands(glyph))
    }

    /// Whether the spot lies behind the body, away from any edge or hole.
    pub(crate) fn covers(&self, spot: Vec2) -> bool {
        self.nearest(spot, GLYPH_RADIUS).is_some_and(|glyph| !self.is_bare(glyph))
    }

    /// The first glyph that a shot of this half width meets along a line in this tick, and its distance along
    /// the line.
    pub(crate) fn first_on(
        &self,
        from: Vec2,
        direction: Vec2,
        length: f32,
        half_width: f32,
    ) -> Option<(usize, f32)> {
        let half = direction * (length / 2.0);
        let mut first: Option<(usize, f32)> = None;
        let extent =
            vec2(half.x.abs() + half_width + SEARCH_MARGIN, half.y.abs() + half_width + SEARCH_MARGIN);
        self.visit(from + half, extent, |glyph| {
            let offset = self.glyphs.pos[glyph] - from;
            let before = self.glyphs.prev[glyph] - from;
            let along = offset.dot(direction);
            if along.max(before.dot(direction)) > 0.0
                && along <= length
                && offset.dot(direction.perpendicular()).abs() < GLYPH_RADIUS + half_width
                && first.is_none_or(|(_, least)| along < least)
            {
                first = Some((glyph, along));
            }
        });
        first
    }

    /// Returns the organ that weapons aim at from here. It favours those that are near and straight above.
    pub fn aim(&self, from: Vec2) -> usize {
        let cost = |organ: usize| {
            let pos = self.organ_pos(organ);
            let bonus = if organ == CORE_ORGAN { CORE_BONUS } else { 0.0 };
            pos.distance(from) + (pos.x - from.x).abs() * SIDE_PENALTY - bonus
        };
        let organs = (0..self.anatomy().organs.len())
            .filter(|&organ| self.has_organ(organ) && ARENA.contains(self.organ_pos(organ)));
        organs.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(CORE_ORGAN)
    }
}

impl Enemies {
    /// The core of a boss that can be hurt, if any of its body is within reach.
    pub(crate) fn boss_within(&self, from: Vec2, reach: f32) -> Option<usize> {
        let core = self.boss_core().filter(|_| self.boss.stance == Stance::Fighting)?;
        self.boss.nearest(from, reach).map(|_| core)
    }

    /// The spot to aim at from here, and its velocity.
    #[inline]
    pub(crate) fn aim_point(&self, enemy: usize, from: Vec2) -> (Vec2, Vec2) {
        if self.kind[enemy].body().is_none() {
            return (self.pos[enemy], self.vel[enemy]);
        }
        let organ = self.boss.aim(from);
        let glyphs = &self.boss.glyphs;
        let glyph = self.boss.anatomy().organs[organ].cells[0];
        (self.boss.organ_pos(organ), (glyphs.pos[glyph] - glyphs.prev[glyph]) * (1.0 / TICK))
    }
}
