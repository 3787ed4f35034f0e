//! What becomes of a boss's glyphs: they wear, break, fall and grow back.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::Boss;
use crate::base::Vec2;
use crate::content::{BossRules, Regrowth, Status, WARNING_TICKS};
use crate::pool;
use crate::sim::enemies::Affliction;
use crate::sim::player::Players;

/// This is half a cell's diagonal, so that nothing slips between two glyphs.
pub const GLYPH_RADIUS: f32 = 9.0;
pub const MOST_GLYPHS: usize = 720;
/// Nothing grows back this near a ship.
const REGROWTH_CLEARANCE: f32 = 45.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Fate {
    #[default]
    Standing,
    Broken,
    /// The glyph was cut loose.
    Fallen,
}

pool! {
    /// A glyph stays in the pool when it has broken or fallen, so its index never changes.
    Glyphs of Glyph {
        pos: Vec2,
        prev: Vec2,
        /// The direction in which the top of the glyph points.
        up: Vec2,
        /// This is the share of the glyph's own hull that is left.
        health: f32,
        fate: Fate,
        /// A glyph that has grown back can't hurt until this tick, so that the player sees it first.
        harmless_until: u32,
        /// Whether it has ever broken or fallen. This stays true when it grows back.
        was_lost: bool,
        /// A glyph holds only the latest status that it was given.
        status: Option<(Status, Affliction)>,
    }
}

impl Boss {
    #[inline]
    pub fn stands(&self, glyph: usize) -> bool {
        self.glyphs.fate[glyph] == Fate::Standing
    }

    pub fn has_organ(&self, organ: usize) -> bool {
        self.stands(self.anatomy().organs[organ].cells[0])
    }

    pub fn organ_pos(&self, organ: usize) -> Vec2 {
        let cells = &self.anatomy().organs[organ].cells;
        self.glyphs.pos[cells[0]].lerp(self.glyphs.pos[cells[cells.len() - 1]], 0.5)
    }

    pub(crate) fn has(&self, glyph: usize, status: Status) -> bool {
        self.glyphs.status[glyph].is_some_and(|(held, _)| held == status)
    }

    pub(crate) fn standing_neighbours(&self, glyph: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.anatomy().cells[glyph].neighbours.iter().copied().map(usize::from);
        neighbours.filter(|&other| self.stands(other))
    }

    /// Returns whether a glyph lies at an edge or a hole.
    pub(crate) fn is_bare(&self, glyph: usize) -> bool {
        self.standing_neighbours(glyph).count() < 8
    }

    /// Returns how many glyphs have been shot off or cut loose, each counted once.
    pub(crate) fn glyphs_lost(&self) -> usize {
        self.glyphs.was_lost.iter().filter(|&&was_lost| was_lost).count()
    }

    pub(crate) fn set_status(&mut self, glyph: usize, status: Option<(Status, Affliction)>) {
        self.glyphs.status[glyph] = status;
    }

    /// Takes a share of the hull off a glyph, or off its organ. Returns the share taken, and whether it
    /// broke.
    pub(crate) fn wear(&mut self, glyph: usize, share: f32) -> (f32, bool) {
        let organ = self.anatomy().cells[glyph].organ;
        let health = organ.map_or(&mut self.glyphs.health[glyph], |organ| &mut self.organs[organ].health);
        let taken = share.min(*health);
        *health -= taken;
        let breaks = *health <= 0.0;
        match organ {
            Some(organ) if breaks => {
                for &cell in &self.anatomy().organs[organ].cells {
                    self.lose(cell, Fate::Broken);
                }
            }
            None if breaks => self.lose(glyph, Fate::Broken),
            _ => {}
        }
        (taken, breaks)
    }

    pub(crate) fn lose(&mut self, glyph: usize, fate: Fate) {
        self.glyphs.fate[glyph] = fate;
        self.glyphs.was_lost[glyph] = true;
        self.glyphs.status[glyph] = None;
        self.may_have_loose_glyphs = true;
    }

    /// Returns the standing glyphs that are no longer connected to an anchor, or `None` if no glyph has been lost
    /// since the last call.
    pub(crate) fn find_loose(&mut self) -> Option<ArrayVec<u16, MOST_GLYPHS>> {
        if !std::mem::take(&mut self.may_have_loose_glyphs) {
            return None;
        }
        let cells = &self.anatomy().cells;
        let mut is_held = [false; MOST_GLYPHS];
        let standing = || (0..cells.len() as u16).filter(|&glyph| self.stands(glyph.into()));
        let mut next: ArrayVec<u16, MOST_GLYPHS> =
            standing().filter(|&glyph| cells[usize::from(glyph)].is_anchor).collect();
        for &glyph in &next {
            is_held[usize::from(glyph)] = true;
        }
        while let Some(glyph) = next.pop() {
            for &other in &cells[usize::from(glyph)].neighbours {
                if self.stands(other.into()) && !std::mem::replace(&mut is_held[usize::from(other)], true) {
                    next.push(other);
                }
            }
        }
        Some(standing().filter(|&glyph| !is_held[usize::from(glyph)]).collect())
    }

    /// Grows back one layer of glyphs, outward from what stands. Parts grow back only if the rules say so.
    pub(super) fn regrow(&mut self, players: &Players, tick: u32, rules: &BossRules) {
        if !self.grows_now(Regrowth::Always) && !self.grows_now(Regrowth::Patchy) {
            return;
        }
        let cells = &self.anatomy().cells;
        let can_grow = |&glyph: &usize| {
            let cell = &cells[glyph];
            let pos = self.glyphs.pos[glyph];
            let regrowth = if rules.regrows_parts {
                cell.material.regrowth.max(Regrowth::EachPhase)
            } else {
                cell.material.regrowth
            };
            !self.stands(glyph)
                && (cell.organ.is_none() || rules.regrows_parts)
                && self.grows_now(regrowth)
                && (cell.is_anchor || self.standing_neighbours(glyph).next().is_some())
                && !pos.is_within(REGROWTH_CLEARANCE, players.ship_near(pos))
        };
        let layer: ArrayVec<usize, MOST_GLYPHS> = (0..cells.len()).filter(can_grow).collect();
        for glyph in layer {
            self.glyphs.fate[glyph] = Fate::Standing;
            self.glyphs.health[glyph] = 1.0;
            if let Some(organ) = cells[glyph].organ {
                self.organs[organ].health = 1.0;
            }
            self.glyphs.harmless_until[glyph] = tick + u32::from(WARNING_TICKS);
        }
    }
}
