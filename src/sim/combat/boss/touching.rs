//! A boss's body never blocks a ship, so it can't trap one. A ship is hurt if it flies into the body, or stays on the
//! path that is shown ahead of the boss. Any other glyph that moves onto a ship breaks off, unless it belongs to a
//! part.

use arrayvec::ArrayVec;

use super::blast_boss;
use crate::base::vec2;
use crate::content::{Mount, Stat};
use crate::sim::combat::Combat;
use crate::sim::combat::ramming::ram_hit;
use crate::sim::{Fate, GLYPH_RADIUS, PATH_RADIUS, PlayerId, SHIP_RADIUS};

const TOUCH_RADIUS: f32 = SHIP_RADIUS + GLYPH_RADIUS * 0.8;

pub(in crate::sim::combat) fn touch_boss(combat: &mut Combat, id: PlayerId) {
    let Combat { players, enemies, cx, .. } = combat;
    let player = &mut players[id];
    let rules = &cx.rules.combat;
    let Some(boss) = enemies.solid_boss().filter(|_| player.ship().safety_ticks == 0) else { return };
    let ship = player.ship().pos;
    let before = player.ship().prev;
    let glyphs = boss.glyphs();
    let cells = &boss.anatomy().cells;
    let mut touched = ArrayVec::<usize, 24>::new();
    boss.visit(ship, vec2(SHIP_RADIUS, SHIP_RADIUS), |glyph| {
        if glyphs.pos[glyph].is_within(TOUCH_RADIUS, ship) {
            _ = touched.try_push(glyph);
        }
    });
    let is_on_its_path = || boss.path_ahead().into_iter().flatten().any(|at| at.is_within(PATH_RADIUS, ship));
    let is_the_ships_fault = |&&glyph: &&usize| {
        let pos = glyphs.pos[glyph];
        let was = glyphs.prev[glyph];
        // The ship must have closed more of the gap than the glyph did, and not because a rock pushed it.
        let gap = before.distance(was);
        let flew_in = gap >= TOUCH_RADIUS
            && gap - ship.distance(was) > (gap - before.distance(pos)).max(0.0)
            && player.ship().vel.dot(before.toward(was)) > 0.0;
        cx.tick > glyphs.harmless_until[glyph]
            && (flew_in || cells[glyph].mount == Mount::Trunk && is_on_its_path())
    };
    let Some(at) = touched.iter().find(is_the_ships_fault).map(|&glyph| glyphs.pos[glyph]) else {
        for glyph in touched.into_iter().filter(|&glyph| cells[glyph].organ.is_none()) {
            enemies.boss_mut().lose(glyph, Fate::Broken);
        }
        return;
    };
    let ram_stat = player.use_stat(Stat::Ram, cx);
    // A ship that can ram takes no damage, and hits the boss at regular intervals instead.
    if ram_stat == 0.0 {
        player.collide(boss.kind(), boss.kind().damage * cx.conditions.enemy_damage, at, cx);
    } else if !cx.tick.is_multiple_of(rules.prow_period_ticks) {
        return;
    }
    let hit = ram_hit(player, ram_stat, cx);
    blast_boss(combat, at, TOUCH_RADIUS, hit);
}
