//! What the terrain's features do to whatever meets them.

use std::f32::consts::TAU;

use super::Field;
use super::terrain::Feature;
use crate::base::Vec2;
use crate::content::{ARENA, FeatureId, Harm, Nature, PickupId, Rules, Status};
use crate::sim::combat::{self, Combat};
use crate::sim::context::Context;
use crate::sim::enemies::{Actor, Spawner};
use crate::sim::{Cause, Event, FLIGHT_AREA, Player, SHIP_RADIUS, Source, Stance, TICK};

pub(crate) fn run_terrain(combat: &mut Combat) {
    let rules = combat.cx.rules;
    combat.field.terrain.scroll(rules, &mut combat.cx.random.terrain);
    clear_for_boss(combat);
    for index in 0..combat.field.terrain.features.len() {
        let Feature { kind, pos, .. } = combat.field.terrain.features.row(index);
        if pos.y < -kind.radius {
            continue;
        }
        for player in combat.players.iter_mut() {
            touch_ship(kind, pos, player, &mut combat.cx);
        }
        let breaks = match kind.nature {
            Nature::Solid(_) => {
                combat.enemies.avoid_rock(&combat.field.terrain, index, combat.players, rules)
                    || combat.enemies.boss().is_some_and(|boss| boss.nearest(pos, kind.radius).is_some())
                    || combat.field.terrain.forces.hulks.is_solid(pos, kind.radius * 0.7)
            }
            Nature::Mine(reach) => combat.players.ship_near(pos).is_within(reach, pos),
            _ => false,
        };
        if breaks {
            let (field, mut spawner) = combat.field_and_spawner();
            field.break_feature(index, &mut spawner);
        }
        if combat.cx.tick.is_multiple_of(rules.terrain.field_period_ticks) {
            touch_enemies(combat, kind, pos);
        }
        let (field, mut spawner) = combat.field_and_spawner();
        field.run_feature_act(index, &mut spawner);
    }
}

/// A boss's entrance removes the terrain from the top down, and any new terrain is removed while it lives.
fn clear_for_boss(Combat { enemies, field, cx, .. }: &mut Combat) {
    if let Some(boss) = enemies.boss() {
        let share =
            if boss.stance() == Stance::Entering { boss.share_of_stance(&cx.rules.bosses) } else { 1.0 };
        field.terrain.sweep_away(|pos| pos.y < share * 2.0 * ARENA.h, cx);
        field.terrain.features.sweep();
    }
}

fn touch_ship(kind: FeatureId, pos: Vec2, player: &mut Player, cx: &mut Context) {
    let is_inside = player.ship().pos.is_within(kind.radius, pos);
    match kind.nature {
        Nature::Solid(_) => block_ship(pos, kind.radius, player, cx.rules),
        Nature::Drain(harm, per_second) if is_inside => {
            player.drain(harm, per_second * cx.conditions.enemy_damage, Cause::Terrain(kind), cx);
        }
        Nature::Repair(per_second) if is_inside => player.mend(per_second * TICK),
        Nature::Overcharge if is_inside => player.overcharge(),
        _ => {}
    }
}

/// Pushes a ship out of a rock, which does no damage. A ship pinned against an edge slips out at the nearest opening.
fn block_ship(rock: Vec2, radius: f32, player: &mut Player, rules: &Rules) {
    let ship = player.ship().pos;
    let clearance = radius + SHIP_RADIUS;
    if !ship.is_within(clearance, rock) {
        return;
    }
    let outside = rock + rock.toward(ship) * clearance;
    if FLIGHT_AREA.contains(outside) {
        return player.push_to(outside);
    }
    let rim = (0..48_u8).map(|step| rock + Vec2::heading(f32::from(step) / 48.0 * TAU) * clearance);
    let openings = rim.filter(|&spot| FLIGHT_AREA.contains(spot));
    if let Some(opening) = openings.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship))) {
        player.push_to(ship + (opening - ship).limited(rules.terrain.squeeze_speed * TICK));
    }
}

fn touch_enemies(combat: &mut Combat, kind: FeatureId, pos: Vec2) {
    let (status, damage) = match kind.nature {
        Nature::Mist => (Status::Soak, 0.0),
        Nature::Drain(Harm::Poison, per_second) => (Status::Poison, per_second),
        Nature::Drain(_, per_second) => (Status::Burn, per_second),
        _ => return,
    };
    let damage = damage * combat.cx.conditions.hazard_power;
    let by = combat.players.nearest(pos).attacking_with(Source::Hazard);
    let mut found = combat.enemies.search_near(pos, kind.radius);
    while let Some(enemy) = found.next(combat.enemies) {
        // A zone's flocks take no damage from its spores and lava.
        if damage == 0.0 || combat.enemies.member[enemy].is_none() {
            combat::afflict(combat, enemy, status, damage, by);
        }
    }
}

impl Feature {
    fn actor(self) -> Actor {
        Actor::at(self.pos, self.kind.radius, Cause::Terrain(self.kind))
    }
}

impl Field {
    fn run_feature_act(&mut self, index: usize, spawner: &mut Spawner) {
        let feature = self.terrain.features.row(index);
        let Some((act, period)) = feature.kind.act.filter(|&(_, period)| period > 0) else { return };
        // A feature doesn't act from the bottom of the arena, where a player's thumb would hide it on a touch
        // screen.
        if feature.pos.y > 60.0 && feature.pos.y < ARENA.h * 0.72 {
            self.terrain.features.age_ticks[index] += 1;
            if feature.age_ticks % period == period / 3 {
                feature.actor().perform(act, spawner, self);
            }
        }
    }

    /// Wears down any terrain that a friendly shot touches here, and returns whether that stopped the shot.
    #[inline]
    pub(crate) fn chip_terrain(&mut self, at: Vec2, shot_radius: f32, spawner: &mut Spawner) -> bool {
        let features = &mut self.terrain.features;
        for index in 0..features.len() {
            let kind = features.kind[index];
            if !at.is_within(kind.radius + shot_radius * 0.5, features.pos[index])
                || !features.is_alive(index)
            {
                continue;
            }
            let Some(hits_to_break) = kind.hits_to_break() else { continue };
            if !kind.is_unbreakable() {
                features.hits_taken[index] += 1;
                features.flash_ticks[index] = 4;
            }
            if features.hits_taken[index] >= hits_to_break {
                self.break_feature(index, spawner);
            }
            spawner.cx.emit(Event::Blocked { at });
            return true;
        }
        false
    }

    fn break_feature(&mut self, index: usize, spawner: &mut Spawner) {
        let feature @ Feature { kind, pos, .. } = self.terrain.features.row(index);
        self.terrain.features.remove(index);
        spawner.cx.emit(Event::TerrainBroken { kind, at: pos });
        let player = spawner.players.nearest_mut(pos);
        let cx = &mut *spawner.cx;
        match (kind.nature, kind.act) {
            (Nature::Mine(_), Some((act, _))) => feature.actor().perform(act, spawner, self),
            _ if kind.supplies > 0 => {
                for _ in 0..kind.supplies {
                    self.drop_supply(pos, player, cx);
                }
            }
            _ => {
                let xp = cx.rules.xp.per_rock * cx.conditions.difficulty;
                self.drop_pickup(PickupId::Shard, pos, xp, player, cx);
            }
        }
    }
}
