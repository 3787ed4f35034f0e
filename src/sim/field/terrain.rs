//! Terrain, which scrolls down. It is laid in chunks, each a fixed arrangement of features that is written as a text
//! drawing.

use nanoserde::{DeBin, SerBin};

use super::Forces;
use crate::base::{Random, Vec2, vec2};
use crate::content::{ARENA, CHUNK_CELL, Chunk, FeatureId, Hulk, LevelId, Nature, Rules};
use crate::pool;
use crate::sim::context::Context;
use crate::sim::{Event, TICK};

/// Chunks are laid this far above the arena, so that even a large feature starts out of sight.
const OFF_SCREEN_MARGIN: f32 = 100.0;

pool! {
    /// When the pool is full, the rest of a chunk is left out.
    Features of Feature {
        kind: FeatureId,
        pos: Vec2,
        hits_taken: u8,
        flash_ticks: u8,
        age_ticks: u16,
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Terrain {
    pub(super) features: Features,
    pub(super) forces: Forces,
    variant: u8,
    zone: Option<LevelId>,
    /// How far the terrain must scroll before the next chunk is laid.
    next_chunk_in: f32,
}

impl Terrain {
    pub fn new(zone: Option<LevelId>, capacity: u16, random: &mut Random) -> Terrain {
        let mut terrain = Terrain {
            features: Features::new(capacity),
            forces: Forces::default(),
            variant: 0,
            zone,
            next_chunk_in: 120.0,
        };
        terrain.draw_variant(random);
        terrain
    }

    #[inline]
    pub fn features(&self) -> &Features {
        &self.features
    }

    #[inline]
    pub fn forces(&self) -> &Forces {
        &self.forces
    }

    pub(crate) fn lay_hulk(&mut self, hulk: Hulk, random: &mut Random) {
        self.forces.hulks.lay(hulk, random);
    }

    /// Which of the zone's two variants this run drew.
    pub fn variant(&self) -> usize {
        self.variant.into()
    }

    pub(crate) fn draw_variant(&mut self, random: &mut Random) {
        self.variant = random.below(2) as u8;
    }

    /// Lays this zone's chunks from now on. With `None`, it lays no more.
    pub(crate) fn change_to(&mut self, zone: Option<LevelId>) {
        self.zone = zone;
        self.next_chunk_in = 0.0;
    }

    pub fn scroll(&mut self, rules: &Rules, random: &mut Random) {
        let step = rules.terrain.scroll_speed * TICK;
        for index in 0..self.features.len() {
            self.features.pos[index].y += step;
            self.features.flash_ticks[index] = self.features.flash_ticks[index].saturating_sub(1);
            if self.features.pos[index].y > ARENA.h + OFF_SCREEN_MARGIN {
                self.features.remove(index);
            }
        }
        self.next_chunk_in -= step;
        if let Some(level) = self.zone.filter(|_| self.next_chunk_in <= 0.0) {
            let variant = &level.zone.variants[self.variant()];
            let chunk = random.pick(level.zone.chunks);
            self.lay(chunk, variant.swap, rules, random);
            self.next_chunk_in = (chunk.len() + usize::from(variant.gap_rows)) as f32 * CHUNK_CELL;
        }
    }

    fn lay(
        &mut self,
        chunk: Chunk,
        swap: Option<(FeatureId, FeatureId)>,
        rules: &Rules,
        random: &mut Random,
    ) {
        let mirrored = random.chance(0.5);
        for (row, signs) in chunk.iter().rev().enumerate() {
            for (column, sign) in signs.bytes().enumerate() {
                let Some(kind) = rules.all_features().find(|kind| kind.sign == sign) else { continue };
                let x = (column as f32 + 0.5) * CHUNK_CELL + random.spread(10.0);
                let pos = vec2(
                    if mirrored { ARENA.w - x } else { x },
                    -OFF_SCREEN_MARGIN - row as f32 * CHUNK_CELL,
                );
                let kind = match swap {
                    Some((usual, stand_in)) if usual == kind => stand_in,
                    _ => kind,
                };
                self.place(kind, pos, rules);
            }
        }
    }

    /// Breaks every feature at a place that `is_reached` accepts, except those that hold supplies.
    pub(super) fn sweep_away(&mut self, is_reached: impl Fn(Vec2) -> bool, cx: &mut Context) {
        for index in 0..self.features.len() {
            let kind = self.features.kind[index];
            let at = self.features.pos[index];
            if kind.supplies == 0 && is_reached(at) {
                self.features.remove(index);
                cx.emit(Event::TerrainBroken { kind, at });
            }
        }
    }

    pub fn clear(&mut self) {
        self.features.remove_all();
        self.features.sweep();
        self.reset_forces();
    }

    pub(crate) fn reset_forces(&mut self) {
        self.forces = Forces::default();
    }

    pub fn place(&mut self, kind: FeatureId, pos: Vec2, rules: &Rules) {
        self.features.push(Feature { kind: rules.edition(kind), pos, ..Feature::default() });
    }

    /// The index, place and radius of each solid feature.
    pub fn solids(&self) -> impl Iterator<Item = (usize, Vec2, f32)> {
        let features = &self.features;
        let solid =
            features.living().filter(|&index| matches!(features.kind[index].nature, Nature::Solid(_)));
        solid.map(|index| (index, features.pos[index], features.kind[index].radius))
    }

    /// The place and radius of each feature that stops a friendly shot.
    pub(crate) fn obstacles(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let features = self.features.kind.iter().zip(&self.features.pos);
        features.filter(|(kind, _)| kind.hits_to_break().is_some()).map(|(kind, &pos)| (pos, kind.radius))
    }

    pub fn solid_at(&self, point: Vec2, margin: f32) -> Option<usize> {
        self.solids().find(|&(_, pos, radius)| point.is_within(radius + margin, pos)).map(|(index, ..)| index)
    }

    /// Whether a rock or a hulk lies within `margin` of the point.
    pub fn is_solid(&self, point: Vec2, margin: f32) -> bool {
        self.solid_at(point, margin).is_some() || self.forces.hulks.is_solid(point, margin)
    }

    /// Whether no rock or hulk lies within `margin` of the segment.
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        !self.solids().any(|(_, pos, radius)| pos.is_within(radius + margin, pos.nearest_on(from, to)))
            && self.forces.hulks.first_contact(from, to, margin).is_none()
    }
}
