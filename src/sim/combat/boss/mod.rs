//! Shooting a boss apart. A blow meets its glyphs one by one, and each that breaks lets the rest of it through.

mod blows;
mod feeding;
mod statuses;
mod touching;

pub(crate) use blows::bite_boss;
pub(super) use blows::{cut_boss, shock_boss, wash_boss};
pub(crate) use feeding::feed_boss;
pub(super) use statuses::pulse_boss;
pub(super) use touching::touch_boss;

use super::{Combat, Hit, strike, wound};
use crate::base::Vec2;
use crate::content::{PickupId, Stat, Status, Trigger};
use crate::sim::player::Attacker;
use crate::sim::{CORE_ORGAN, Event, Fate, Source, Stance};

/// What a glyph did to a blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Met {
    /// A part, or a boss that can't be hurt just now. Nothing goes on past it.
    Absorbed,
    Held,
    /// With this share of the blow left over.
    Broke(f32),
}

/// `bite` multiplies the damage to a glyph that is of no part.
pub(super) fn strike_glyph(combat: &mut Combat, glyph: usize, hit: Hit, bite: f32) -> Met {
    let Some((boss, core)) = combat.enemies.boss().zip(combat.enemies.boss_core()) else {
        return Met::Absorbed;
    };
    if boss.stance() != Stance::Fighting {
        combat.cx.emit(Event::Blocked { at: boss.glyphs().pos[glyph] });
        return Met::Absorbed;
    }
    let (anatomy, stats) = (boss.anatomy(), combat.players.stats(hit.by));
    let weakness = anatomy.body.weakness.filter(|&(tags, _)| hit.by.source.tags().meets(tags));
    let (hit, organ) = (weakness.map_or(hit, |(_, factor)| hit.times(factor)), anatomy.cells[glyph].organ);
    if organ == Some(CORE_ORGAN) {
        strike(combat, core, hit);
        return Met::Absorbed;
    }
    let frost = if boss.has(glyph, Status::Freeze) { combat.cx.rules.bosses.brittleness } else { 1.0 };
    let damage = hit.damage * stats.factor(Stat::Damage) / hit.halves(stats);
    let wear = damage * frost * if organ.is_some() { 1.0 } else { bite };
    let wear = wear * (1.0 + combat.players[hit.by.owner].use_stat(Stat::Digging, &mut combat.cx));
    let left = wear_glyph(combat, glyph, wear, hit.by);
    combat.players[hit.by.owner].book_share(Stat::Digging, wear * (1.0 - left.unwrap_or(0.0)));
    if let Some(status) = hit.status() {
        statuses::leave(combat, glyph, status, damage, hit.by);
    }
    match left {
        _ if organ.is_some() => Met::Absorbed,
        None => Met::Held,
        Some(share) => Met::Broke(share),
    }
}

/// The hull of a glyph, or of its part, as a share of the boss's.
fn worth(combat: &Combat, glyph: usize) -> f32 {
    let Some(anatomy) = combat.enemies.boss().map(|boss| boss.anatomy()) else { return 0.0 };
    match anatomy.cells[glyph].organ {
        Some(organ) => anatomy.body.parts[usize::from(anatomy.organs[organ].part)].hull,
        None => anatomy.body.plating * anatomy.cells[glyph].toughness,
    }
}

/// Not for the core. If the glyph breaks, it returns the share of the damage that is left over.
fn wear_glyph(combat: &mut Combat, glyph: usize, damage: f32, by: Attacker) -> Option<f32> {
    let core = combat.enemies.boss_core()?;
    let hull = worth(combat, glyph) * combat.enemies.max_hull[core];
    let boss = combat.enemies.boss_mut();
    let (taken, breaks) = boss.wear(glyph, damage / hull);
    let (cell, at) = (&boss.anatomy().cells[glyph], boss.glyphs().pos[glyph]);
    let weakening = weaken(combat, core, taken * hull, by);
    combat.players.credit(by, taken * hull - weakening);
    match cell.organ {
        Some(organ) if breaks => {
            let at = pay_for_part(combat, organ, by);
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

/// A share of the damage to its body comes off its hull, but only the core can finish it. Returns how much did.
fn weaken(combat: &mut Combat, core: usize, damage: f32, by: Attacker) -> f32 {
    let (rules, before) = (&combat.cx.rules.bosses, combat.enemies.hull[core]);
    let room = (before - combat.enemies.max_hull[core] * rules.kept_in_the_core).max(0.0);
    let feeling = combat.enemies.boss().map_or(1.0, |boss| boss.anatomy().body.feeling);
    wound(combat, core, room.min(damage * rules.body_share * feeling), by);
    before - combat.enemies.hull[core]
}

/// Returns where it was.
fn pay_for_part(combat: &mut Combat, organ: usize, by: Attacker) -> Vec2 {
    let Combat { players, enemies, field, cx, .. } = combat;
    let (at, anatomy) = (enemies.boss_mut().organ_pos(organ), enemies.boss_mut().anatomy());
    let part = &anatomy.body.parts[usize::from(anatomy.organs[organ].part)];
    cx.emit(Event::BlewUp { at, part: Some(part.name) });
    players[by.owner].trigger(Trigger::PartDestroyed, cx);
    if cx.conditions.drops_loot {
        let xp = cx.rules.bosses.part_xp * cx.conditions.difficulty;
        field.drop_pickup(PickupId::Shard, at, xp, &mut players[by.owner], cx);
    }
    at
}

/// It spares parts and armour.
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

/// Once all of a tick's blows have landed: what is cut loose falls, and costs the boss as if it had been shot off.
pub(crate) fn settle_boss(combat: &mut Combat) {
    let Some(loose) = combat.enemies.boss_mut().find_loose() else { return };
    let (by, mut lost) = (combat.players.lead().attacking_with(Source::Hazard), 0.0);
    for glyph in loose.iter().copied().map(usize::from) {
        let (worth, boss) = (worth(combat, glyph), combat.enemies.boss_mut());
        boss.lose(glyph, Fate::Fallen);
        match boss.anatomy().cells[glyph].organ {
            None => lost += worth * boss.glyphs().health[glyph],
            Some(organ) if boss.anatomy().organs[organ].cells[0] == glyph => {
                lost += worth * boss.organ(organ).health;
                pay_for_part(combat, organ, by);
            }
            Some(_) => {}
        }
    }
    let Combat { enemies, cx, .. } = combat;
    cx.emit(if loose.is_empty() { Event::GlyphsBroke } else { Event::GlyphsFell(loose.len() as u16) });
    cx.tally.boss.iter_mut().for_each(|boss| boss.glyphs_destroyed = enemies.boss_mut().glyphs_lost() as u32);
    if let Some(core) = enemies.boss_core().filter(|_| lost > 0.0) {
        let damage = lost * enemies.max_hull[core];
        weaken(combat, core, damage, by);
    }
}
