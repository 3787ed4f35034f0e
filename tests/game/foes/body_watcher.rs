//! The part of the watcher that judges a boss: whose fault a touch of its body was, and whether each part
//! flashed before it fired.

use roguecraft::sim::{Fate, PATH_RADIUS, Stance};

use crate::support::*;

/// A part's shots are first seen within this distance of its middle.
const MUZZLE: f32 = 30.0;

#[derive(Default)]
pub struct BodyWatcher {
    /// Each glyph's place, and for how many ticks it has stood.
    glyphs: Vec<(Vec2, u32)>,
    /// Each organ's place, and for how many ticks it flashed before its present attack.
    organs: Vec<(Vec2, u32)>,
    /// Each point of its path, and when that was first shown.
    path: Vec<(Vec2, u32)>,
    ship: Vec2,
    pub touches: u32,
}

impl BodyWatcher {
    /// Returns `None` if no glyph made the hit that came from there. Call this before `follow`.
    pub fn was_touch_fair(&mut self, world: &World, from: Vec2) -> Option<bool> {
        let boss = world.enemies().boss().or(world.enemies().remains())?;
        let glyph = boss.glyphs().pos.iter().position(|&pos| pos == from)?;
        let (was, stood) = self.glyphs[glyph];
        let ship = world.ship().pos;
        let ships_part = self.ship.distance(was) - ship.distance(was);
        let glyphs_part = self.ship.distance(was) - self.ship.distance(from);
        let was_shown =
            |&(at, since): &(Vec2, u32)| at.is_within(PATH_RADIUS, ship) && world.tick() - since >= SECOND;
        self.touches += 1;
        Some(stood >= HALF_A_SECOND && (ships_part > glyphs_part.max(0.0) || self.path.iter().any(was_shown)))
    }

    pub fn has_flashed(&self, shot: Vec2) -> bool {
        self.organs.iter().any(|&(at, flashed)| at.is_within(MUZZLE, shot) && flashed >= HALF_A_SECOND)
    }

    pub fn follow(&mut self, world: &World) {
        self.ship = world.ship().pos;
        let Some(boss) = world.enemies().boss() else { return self.glyphs.clear() };
        self.glyphs.resize(boss.glyphs().len(), (Vec2::ZERO, 0));
        for (seen, glyph) in self.glyphs.iter_mut().zip(boss.glyphs().rows()) {
            let stands = glyph.fate == Fate::Standing && boss.stance() != Stance::Entering;
            *seen = (glyph.pos, if stands { seen.1 + 1 } else { 0 });
        }
        self.organs.resize(boss.anatomy().organs.len(), (Vec2::ZERO, 0));
        for (organ, seen) in self.organs.iter_mut().enumerate() {
            let flashes = boss.is_warning(&world.rules().bosses) && ARENA.contains(boss.organ_pos(organ));
            *seen =
                (boss.organ_pos(organ), if boss.is_armed(organ) { seen.1 + u32::from(flashes) } else { 0 });
        }
        let since = |at: Vec2| self.path.iter().find(|seen| seen.0 == at).map_or(world.tick(), |seen| seen.1);
        self.path = boss.path_ahead().into_iter().flatten().map(|at| (at, since(at))).collect();
    }
}
