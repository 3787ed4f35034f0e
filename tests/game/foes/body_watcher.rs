//! The part of the watcher that judges a boss: whose fault a touch of its body was, and whether each part
//! flashed before it fired.

use roguecraft::sim::{Fate, PATH_RADIUS, Stance};

use crate::support::*;

/// A part's shots are first seen within this distance of its middle.
const MUZZLE_RADIUS: f32 = 30.0;

#[derive(Default)]
pub struct BodyWatcher {
    /// Each glyph's position, and for how many ticks it has been in place and able to hurt.
    glyphs: Vec<(Vec2, u32)>,
    /// Each organ's place, and for how many ticks it flashed before its present attack.
    organs: Vec<(Vec2, u32)>,
    /// Each point of the path that the boss shows ahead of it, and the tick at which that was first shown.
    path: Vec<(Vec2, u32)>,
    /// Where the ship was a tick ago.
    ship: Vec2,
    /// How many touches of the body have been judged.
    pub touches: u32,
}

impl BodyWatcher {
    /// A touch is fair if the glyph was in place for half a second, and either the ship flew into it or the boss had
    /// shown that path for a second. Returns `None` if no glyph is at `from`. Call this before `follow`.
    pub fn was_touch_fair(&mut self, world: &World, from: Vec2) -> Option<bool> {
        let boss = world.enemies().boss().or(world.enemies().remains())?;
        let glyph = boss.glyphs().pos.iter().position(|&pos| pos == from)?;
        let (glyph_before, standing_ticks) = self.glyphs[glyph];
        let ship = world.ship().pos;
        let closed_by_the_ship = self.ship.distance(glyph_before) - ship.distance(glyph_before);
        let closed_by_the_glyph = self.ship.distance(glyph_before) - self.ship.distance(from);
        let was_shown =
            |&(at, since): &(Vec2, u32)| at.is_within(PATH_RADIUS, ship) && world.tick() - since >= SECOND;
        self.touches += 1;
        Some(
            standing_ticks >= HALF_A_SECOND
                && (closed_by_the_ship > closed_by_the_glyph.max(0.0) || self.path.iter().any(was_shown)),
        )
    }

    /// Whether an organ at the shot's position has flashed for half a second.
    pub fn has_flashed(&self, shot: Vec2) -> bool {
        self.organs.iter().any(|&(at, flashed)| at.is_within(MUZZLE_RADIUS, shot) && flashed >= HALF_A_SECOND)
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
