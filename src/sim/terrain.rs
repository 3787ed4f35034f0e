//! Terrain: authored chunks that scroll down, and what they do to whatever meets them.

mod rocks;

use nanoserde::{DeBin, SerBin};

use super::acts::Actor;
use super::bodies::{Feature, Features};
use super::{Cause, Event, Source, TICK, World};
use crate::base::{Handle, Random, Vec2, vec2};
use crate::content::{ARENA, CHUNK_CELL, Chunk, FeatureId, Harm, LevelId, Nature, PickupId, Status, Table};

pub const SCROLL_SPEED: f32 = 42.0;
/// Chunks are laid this far above the arena, so that even a wide field scrolls in whole.
const LEAD: f32 = 100.0;
/// Fields touch enemies once in this many ticks.
const FIELD_PERIOD: u32 = 20;

#[derive(Debug, SerBin, DeBin)]
pub struct Terrain {
    pub features: Features,
    /// Which of the zone's two variants this run drew.
    pub variant: u8,
    level: Option<LevelId>,
    /// How far it must scroll before the next chunk is laid.
    next_chunk_in: f32,
    random: Random,
}

impl Terrain {
    pub fn new(level: Option<LevelId>, mut random: Random) -> Terrain {
        Terrain {
            features: Features::new(40),
            variant: random.below(2) as u8,
            level,
            next_chunk_in: 120.0,
            random,
        }
    }

    /// From now on it lays that zone's chunks, or none.
    pub(super) fn change_to(&mut self, level: Option<LevelId>) {
        (self.level, self.next_chunk_in) = (level, 0.0);
    }

    pub fn scroll(&mut self) {
        for index in 0..self.features.len() {
            self.features.pos[index].y += SCROLL_SPEED * TICK;
            self.features.flash_ticks[index] = self.features.flash_ticks[index].saturating_sub(1);
            if self.features.pos[index].y > ARENA.h + LEAD {
                self.features.remove(index);
            }
        }
        self.next_chunk_in -= SCROLL_SPEED * TICK;
        if let Some(level) = self.level.filter(|_| self.next_chunk_in <= 0.0) {
            let variant = &level.zone.variants[usize::from(self.variant)];
            let chunk = self.random.pick(level.zone.chunks);
            self.lay(chunk, variant.swap);
            self.next_chunk_in = (chunk.len() + usize::from(variant.gap_rows)) as f32 * CHUNK_CELL;
        }
    }

    fn lay(&mut self, chunk: Chunk, swap: Option<(FeatureId, FeatureId)>) {
        let mirrored = self.random.chance(0.5);
        for (row, signs) in chunk.iter().rev().enumerate() {
            for (column, sign) in signs.bytes().enumerate() {
                let Some(kind) = FeatureId::all().find(|kind| kind.sign == sign) else { continue };
                let x = (column as f32 + 0.5) * CHUNK_CELL + self.random.spread(10.0);
                let pos = vec2(if mirrored { ARENA.w - x } else { x }, -LEAD - row as f32 * CHUNK_CELL);
                self.place(swap.filter(|swap| swap.0 == kind).map_or(kind, |swap| swap.1), pos);
            }
        }
    }

    pub fn place(&mut self, kind: FeatureId, pos: Vec2) {
        self.features.push(Feature { kind, pos, ..Feature::default() });
    }

    fn solids(&self) -> impl Iterator<Item = (usize, Vec2, f32)> {
        let features = &self.features;
        let solid =
            features.living().filter(|&index| matches!(features.kind[index].nature, Nature::Solid(_)));
        solid.map(|index| (index, features.pos[index], features.kind[index].radius))
    }

    pub fn solid_at(&self, point: Vec2, margin: f32) -> Option<usize> {
        self.solids().find(|&(_, pos, radius)| point.is_within(radius + margin, pos)).map(|(index, ..)| index)
    }

    pub(super) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        !self.solids().any(|(_, pos, radius)| pos.is_within(radius, pos.nearest_on(from, to)))
    }
}

impl World {
    pub(super) fn run_terrain(&mut self) {
        self.terrain.scroll();
        self.ship.overcharged = false;
        for index in 0..self.terrain.features.len() {
            let Feature { kind, pos, .. } = self.terrain.features.row(index);
            if pos.y < -kind.radius {
                continue;
            }
            let holds_ship = self.ship.pos.is_within(kind.radius, pos);
            match kind.nature {
                Nature::Solid(_) => {
                    self.bar_ship(pos, kind.radius);
                    self.bar_enemies(index);
                }
                Nature::Mine(reach) if self.ship.pos.is_within(reach, pos) => self.break_feature(index),
                Nature::Drain(harm, per_second) if holds_ship => {
                    self.drain_ship(harm, per_second * self.damage_scale(), Cause::Terrain(kind));
                }
                Nature::Repair(per_second) if holds_ship => self.ship.mend(per_second * TICK),
                Nature::Overcharge if holds_ship => self.ship.overcharged = true,
                _ => {}
            }
            if self.tick.is_multiple_of(FIELD_PERIOD) {
                self.touch_enemies(kind, pos);
            }
            self.run_feature_act(index);
        }
    }

    fn run_feature_act(&mut self, index: usize) {
        let Feature { kind, pos, age_ticks, .. } = self.terrain.features.row(index);
        let Some((act, period)) = kind.act.filter(|&(_, period)| period > 0) else { return };
        // Nothing comes from the bottom fifth, where the thumb is.
        if pos.y > 60.0 && pos.y < ARENA.h * 0.72 {
            self.terrain.features.age_ticks[index] += 1;
            if age_ticks % period == period / 3 {
                self.act(feature_actor(kind, pos), act);
            }
        }
    }

    fn touch_enemies(&mut self, kind: FeatureId, pos: Vec2) {
        let (status, damage) = match kind.nature {
            Nature::Mist => (Status::Soak, 0.0),
            Nature::Drain(Harm::Poison, per_second) => (Status::Poison, per_second),
            Nature::Drain(_, per_second) => (Status::Burn, per_second),
            _ => return,
        };
        let damage = damage * self.hazard_power();
        self.for_enemies_near(pos, kind.radius, |world, enemy| {
            world.afflict(enemy, status, damage, Source::Hazard)
        });
    }

    /// Whether terrain stopped a friendly shot here.
    #[inline]
    pub(super) fn chip_terrain(&mut self, at: Vec2, shot_radius: f32) -> bool {
        let features = &mut self.terrain.features;
        for index in 0..features.len() {
            let kind = features.kind[index];
            if !at.is_within(kind.radius + shot_radius * 0.5, features.pos[index])
                || !features.is_alive(index)
            {
                continue;
            }
            let hits_to_break = match kind.nature {
                Nature::Solid(hits) => hits,
                Nature::Mine(_) => 1,
                _ => continue,
            };
            features.hits_taken[index] += 1;
            features.flash_ticks[index] = 4;
            if features.hits_taken[index] >= hits_to_break {
                self.break_feature(index);
            }
            self.emit(Event::Blocked { at });
            return true;
        }
        false
    }

    fn break_feature(&mut self, index: usize) {
        let Feature { kind, pos, .. } = self.terrain.features.row(index);
        self.terrain.features.remove(index);
        self.emit(Event::TerrainBroken { kind, at: pos });
        match (kind.nature, kind.act) {
            (Nature::Mine(_), Some((act, _))) => self.act(feature_actor(kind, pos), act),
            _ if kind.supplies > 0 => self.drop_supplies(kind.supplies, pos),
            _ => self.drop_pickup(PickupId::Shard, pos, 2.0 * self.difficulty()),
        }
    }
}

fn feature_actor(kind: FeatureId, pos: Vec2) -> Actor {
    Actor { pos, radius: kind.radius, cause: Cause::Terrain(kind), handle: Handle::NONE }
}
