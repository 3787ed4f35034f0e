//! Beams: they heat while they burn, and then must cool.

use super::boss::cut_boss;
use super::chains::{Chain, chain};
use super::{Combat, Delivery, Hit, strike};
use crate::base::{Vec2, lerp};
use crate::content::{Aim, Beam, Stat};
use crate::sim::field::carve_along;
use crate::sim::{Enemies, Event, PlayerId, Source, TICK, mirrored};

pub(super) fn run_beam(combat: &mut Combat, id: PlayerId, slot: usize, beam: Beam) {
    let player = &mut combat.players[id];
    let enemies = &*combat.enemies;
    let mut held = player.build().weapons[slot];
    let attack = held.attack();
    let source = Source::Weapon(held.id);
    let stats = *player.build().stats(source);
    let overheating_at =
        1.0 + f32::from(beam.full_ticks) * stats.factor(Stat::FullHeatTime) / f32::from(beam.heat_ticks);
    if beam.cool_ticks == 0 {
        held.heat = 1.0;
        held.cooling = false;
    } else if held.cooling {
        held.heat = held.heat.min(1.0) - player.fire_rate(source) / f32::from(beam.cool_ticks);
        held.cooling = held.heat > 0.0;
    } else {
        held.heat += 1.0 / f32::from(beam.heat_ticks);
        held.cooling = held.heat >= overheating_at;
    }
    held.bearing = match attack.aim {
        _ if beam.spin > 0.0 => Some(Vec2::heading(combat.cx.tick as f32 * TICK * beam.spin)),
        Aim::Up => None,
        aim => Some(swung_toward(held.bearing.unwrap_or(Vec2::UP), player.direction_of(aim))),
    };
    let heat = held.heat.clamp(0.0, 1.0);
    let width = attack.size * stats.factor(Stat::Size) * lerp(1.0, beam.hot_width, heat * heat * heat);
    held.beam_width = if held.cooling { 0.0 } else { width };
    let pulses = !held.cooling && held.charge >= 1.0;
    let from = player.ship().pos;
    let reach = player.reach_of(&held, attack);
    if pulses {
        held.charge -= 1.0;
        let aside = |enemy: usize| (enemies.pos[enemy].x - from.x).abs() > attack.size;
        let second = (stats[Stat::Twin] > 0.0).then(|| enemies.nearest(from, reach, aside));
        held.twin_direction =
            second.map(|found| found.map_or(Vec2::UP, |enemy| from.toward(enemies.pos[enemy])));
    }
    *player.weapon_mut(slot) = held;
    if !pulses {
        return;
    }
    let full_heat = if heat >= 1.0 { stats.factor(Stat::FullHeatDamage) } else { 1.0 };
    let damage = attack.damage * lerp(1.0, beam.hot_damage, heat) * full_heat;
    let hit = Hit::new(player.attacking_with(source), damage, Delivery::Area);
    combat.cx.emit(Event::Fired { voice: attack.voice, at: from, source });
    let mirror_share = player.mirror_share();
    let bounces = stats[Stat::Bounces] as usize;
    for direction in player.beam_directions(&held) {
        let ray = Ray { from, direction, reach, width };
        burn(combat, hit, ray, bounces);
        if let Some(share) = mirror_share {
            let image = Ray { from: mirrored(from), direction: direction.flipped(), ..ray };
            burn(combat, hit.times(share), image, bounces);
            combat.players[id].add_to_relic_totals(Stat::Mirror, 1.0);
        }
    }
}

/// Turns a beam by at most one small step in a tick, so that it cuts all that lies on the way.
fn swung_toward(bearing: Vec2, wanted: Vec2) -> Vec2 {
    const MOST_RADIANS: f32 = 0.1;
    let aside = wanted.dot(bearing.perpendicular());
    let turn = if wanted.dot(bearing) > 0.0 {
        aside.clamp(-MOST_RADIANS, MOST_RADIANS)
    } else {
        MOST_RADIANS.copysign(aside)
    };
    bearing.rotated(turn).unit()
}

#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub from: Vec2,
    pub direction: Vec2,
    pub reach: f32,
    /// How far the ray reaches to each side of its line.
    pub width: f32,
}

impl Ray {
    fn misses(self, enemy: usize, enemies: &Enemies) -> bool {
        let offset = enemies.pos[enemy] - self.from;
        let along = offset.dot(self.direction);
        let aside = offset.dot(self.direction.perpendicular()).abs();
        along < 0.0 || along > self.reach || aside > self.width + enemies.radius[enemy]
    }
}

/// Strikes all that the ray touches. With `bounces`, a chain then jumps from the nearest enemy that was struck to
/// one outside the ray.
pub(super) fn burn(combat: &mut Combat, hit: Hit, ray: Ray, bounces: usize) {
    let from = ray.from;
    let bounce_reach = combat.cx.rules.combat.glance_reach;
    let mut nearest: Option<Vec2> = None;
    let mut found = combat.enemies.search_along(from, from + ray.direction * ray.reach, ray.width);
    while let Some(enemy) = found.next(combat.enemies) {
        let pos = combat.enemies.pos[enemy];
        if !ray.misses(enemy, combat.enemies) {
            strike(combat, enemy, hit);
            let is_nearest = nearest.is_none_or(|other| pos.distance(from) <= other.distance(from));
            if is_nearest {
                nearest = Some(pos);
            }
        }
    }
    cut_boss(combat, hit, from, ray.direction, ray.reach, ray.width);
    carve_along(combat, hit, from, from + ray.direction * ray.reach, ray.width);
    if let Some(at) = nearest.filter(|_| bounces > 0)
        && let Some(next) =
            combat.enemies.nearest(at, bounce_reach, |enemy| ray.misses(enemy, combat.enemies))
    {
        chain(
            combat,
            hit,
            Chain { from: at, first: next, links: bounces, jump: bounce_reach, tether: f32::INFINITY },
        );
    }
}
