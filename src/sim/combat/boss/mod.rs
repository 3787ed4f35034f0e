//! Shooting a boss apart.
//!
//! A blow meets the glyphs one by one, and each glyph that breaks lets the rest of the blow through.

mod blows;
mod feeding;
mod statuses;
mod touching;

pub(crate) use blows::blast_boss;
pub(super) use blows::{cut_boss, shock_boss, wear_boss_surface};
pub(crate) use feeding::feed_boss;
pub(super) use statuses::pulse_boss;
pub(super) use touching::touch_boss;

use super::{Combat, Hit, strike, wound};
use crate::base::Vec2;
use crate::content::{PickupId, Stat, Status, Trigger};
use crate::sim::player::Attacker;
use crate::sim::{CORE_ORGAN, Carving, Event, Fate, Source, Stance};

/// What came of a blow that met a glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Impact {
    /// The blow met a part, or a boss that can't be hurt just now. Nothing goes on past it.
    Absorbed,
    /// The glyph took the whole blow, and still stands.
    Held,
    /// The glyph broke, and this share of the blow is left over.
    Broke(f32),
}

/// Deals a hit to one glyph. `plating_factor` multiplies the damage to a glyph that belongs to no part.
pub(super) fn strike_glyph(combat: &mut Combat, glyph: usize, hit: Hit, plating_factor: f32) -> Impact {
    let Some((boss, core)) = combat.enemies.boss().zip(combat.enemies.boss_core()) else {
        return Impact::Absorbed;
    };
    if boss.stance() != Stance::Fighting {
        combat.cx.emit(Event::Blocked { at: boss.glyphs().pos[glyph] });
        return Impact::Absorbed;
    }
    let anatomy = boss.anatomy();
    let stats = combat.players.stats(hit.by);
    let weakness = anatomy.body.weakness.filter(|&(tags, _)| hit.by.source.tags().meets(tags));
    let hit = hit.times(weakness.map_or(1.0, |(_, factor)| factor) * combat.cx.conditions.boss_frailty);
    let organ = anatomy.cells[glyph].organ;
    if organ == Some(CORE_ORGAN) {
        strike(combat, core, hit);
        return Impact::Absorbed;
    }
    let frozen_factor =
        if boss.has(glyph, Status::Freeze) { combat.cx.rules.bosses.brittleness } else { 1.0 };
    let damage = hit.damage * stats.factor(Stat::Damage) / hit.twin_divisor(stats);
    let wear = damage * frozen_factor * if organ.is_some() { 1.0 } else { plating_factor };
    let wear = wear * (1.0 + combat.players[hit.by.owner].use_stat(Stat::Digging, &mut combat.cx));
    let left = wear_glyph(combat, glyph, wear, hit.by);
    combat.players[hit.by.owner].add_gain_to_relic_totals(Stat::Digging, wear * (1.0 - left.unwrap_or(0.0)));
    if let Some(status) = hit.status() {
        statuses::afflict_glyphs(combat, glyph, status, damage, hit.by);
    }
    match left {
        _ if organ.is_some() => Impact::Absorbed,
        None => Impact::Held,
        Some(share) => Impact::Broke(share),
    }
}

/// Returns the full hull of a glyph, or of its part, as a share of the boss's maximum hull.
fn hull_share(combat: &Combat, glyph: usize) -> f32 {
    let Some(anatomy) = combat.enemies.boss().map(|boss| boss.anatomy()) else { return 0.0 };
    match anatomy.cells[glyph].organ {
        Some(organ) => anatomy.body.parts[usize::from(anatomy.organs[organ].part)].hull,
        None => anatomy.body.plating * anatomy.cells[glyph].toughness,
    }
}

/// Damages any glyph but the core's. If the glyph breaks, this returns the share of the damage that is left.
fn wear_glyph(combat: &mut Combat, glyph: usize, damage: f32, by: Attacker) -> Option<f32> {
    let core = combat.enemies.boss_core()?;
    let hull = hull_share(combat, glyph) * combat.enemies.max_hull[core];
    let boss = combat.enemies.boss_mut();
    let (taken, breaks) = boss.wear(glyph, damage / hull);
    let cell = &boss.anatomy().cells[glyph];
    let at = boss.glyphs().pos[glyph];
    let weakening = weaken(combat, core, taken * hull, by);
    combat.players.credit(by, taken * hull - weakening);
    match cell.organ {
        Some(organ) if breaks => {
            let at = reward_destroyed_part(combat, organ, by);
            explode(combat, at, by);
        }
        None if breaks && cell.material.is_explosive => {
            combat.cx.emit(Event::BlewUp { at, part: None });
            explode(combat, at, by);
        }
        _ => {}
    }
    breaks.then(|| 1.0 - taken * hull / damage)
}

/// Takes a share of the damage to the body off the boss's own hull too, and returns the hull that it lost. This never
/// kills the boss: only a hit on the core can.
fn weaken(combat: &mut Combat, core: usize, damage: f32, by: Attacker) -> f32 {
    let rules = &combat.cx.rules.bosses;
    let before = combat.enemies.hull[core];
    let most = (before - combat.enemies.max_hull[core] * rules.kept_in_the_core).max(0.0);
    let factor = combat.enemies.boss().map_or(1.0, |boss| boss.anatomy().body.body_share_factor);
    wound(combat, core, most.min(damage * rules.body_share * factor), by);
    before - combat.enemies.hull[core]
}

/// Rewards the loss of a part, and returns where the part was.
fn reward_destroyed_part(combat: &mut Combat, organ: usize, by: Attacker) -> Vec2 {
    let Combat { players, enemies, field, cx, .. } = combat;
    let at = enemies.boss_mut().organ_pos(organ);
    let anatomy = enemies.boss_mut().anatomy();
    let part = &anatomy.body.parts[usize::from(anatomy.organs[organ].part)];
    cx.emit(Event::BlewUp { at, part: Some(part.name) });
    players[by.owner].add_to_score(cx.rules.score.boss_part, cx);
    players[by.owner].trigger(Trigger::PartDestroyed, cx);
    if cx.conditions.drops_loot {
        let xp = cx.rules.bosses.part_xp * cx.conditions.difficulty;
        field.drop_pickup(PickupId::Shard, at, xp, &mut players[by.owner], cx);
    }
    at
}

/// Breaks the glyphs round an explosion on the boss, except for parts and blastproof armour.
fn explode(combat: &mut Combat, at: Vec2, by: Attacker) {
    let radius = combat.cx.rules.bosses.explosion_radius;
    let Some(cells) = combat.enemies.boss().map(|boss| &boss.anatomy().cells) else { return };
    for (glyph, cell) in cells.iter().enumerate() {
        let boss = combat.enemies.boss_mut();
        let is_caught = boss.stands(glyph) && boss.glyphs().pos[glyph].is_within(radius, at);
        if is_caught && cell.organ.is_none() && !cell.material.is_blastproof {
            wear_glyph(combat, glyph, f32::MAX, by);
        }
    }
}

/// Drops the glyphs that this tick's blows have cut loose. The boss loses hull as if they had been shot off.
pub(crate) fn drop_loose_glyphs(combat: &mut Combat) {
    let Some(loose) = combat.enemies.boss_mut().find_loose() else { return };
    let by = combat.players.lead().attacking_with(Source::Hazard);
    let mut lost = 0.0;
    for glyph in loose.iter().copied().map(usize::from) {
        let hull_share = hull_share(combat, glyph);
        let boss = combat.enemies.boss_mut();
        boss.lose(glyph, Fate::Fallen);
        match boss.anatomy().cells[glyph].organ {
            None => lost += hull_share * boss.glyphs().health[glyph],
            Some(organ) if boss.anatomy().organs[organ].cells[0] == glyph => {
                lost += hull_share * boss.organ(organ).health;
                reward_destroyed_part(combat, organ, by);
            }
            Some(_) => {}
        }
    }
    let Combat { enemies, cx, .. } = combat;
    cx.emit(if loose.is_empty() { Event::GlyphsBroke } else { Event::GlyphsFell(loose.len() as u16) });
    if let Some(record) = &mut cx.tally.boss {
        record.glyphs_destroyed = enemies.boss_mut().glyphs_lost() as u32;
        cx.tally.carving = Carving::of(enemies.boss_mut());
    }
    if let Some(core) = enemies.boss_core().filter(|_| lost > 0.0) {
        let damage = lost * enemies.max_hull[core];
        weaken(combat, core, damage, by);
    }
}
