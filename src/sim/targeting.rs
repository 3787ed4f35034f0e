//! Finding enemies to aim at, and enemies in an area.

use super::World;
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Aim, Pose};

/// How many enemies are tried as the middle of the thickest crowd.
const CROWD_SAMPLES: usize = 14;
const CROWD_RADIUS: f32 = 60.0;

/// Weapons let enemies come into view first, or the whole fight would happen behind the clock.
const EXPOSED_FROM: f32 = 50.0;
const AIMING_AREA: Rect = Rect::new(0.0, 70.0, ARENA.w, ARENA.h - 70.0);

impl World {
    /// Whether a shot can hit it.
    #[inline]
    pub(super) fn is_exposed(&self, enemy: usize) -> bool {
        self.enemies.is_alive(enemy)
            && self.enemies.pose[enemy] != Pose::Aloof
            && self.enemies.pos[enemy].y > EXPOSED_FROM
    }

    #[inline]
    pub(super) fn is_target(&self, enemy: usize) -> bool {
        self.enemies.is_alive(enemy)
            && self.enemies.pose[enemy].is_hostile()
            && AIMING_AREA.contains(self.enemies.pos[enemy])
    }

    /// The nearest target within reach that `allowed` lets through.
    pub(super) fn nearest(&self, from: Vec2, reach: f32, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut best, mut best_squared) = (None, reach * reach);
        for (index, &pos) in self.enemies.pos.iter().enumerate() {
            let squared = (pos - from).length_squared();
            if squared < best_squared && self.is_target(index) && allowed(index) {
                (best, best_squared) = (Some(index), squared);
            }
        }
        best
    }

    /// The target that a shot of this radius, fired straight up, would meet.
    pub(super) fn first_in_line(&self, from: Vec2, radius: f32, reach: f32) -> Option<usize> {
        self.nearest(from, reach, |index| {
            let offset = self.enemies.pos[index] - from;
            offset.y < 0.0 && offset.x.abs() < radius + self.enemies.radius[index]
        })
    }

    /// A target that is not among `taken`, or failing that one that is.
    pub(super) fn choose_target(&self, aim: Aim, from: Vec2, reach: f32, taken: &[usize]) -> Option<usize> {
        let enemies = &self.enemies;
        let free = |index: usize| !taken.contains(&index);
        let in_reach = |&index: &usize| enemies.pos[index].is_within(reach, from) && self.is_target(index);
        let candidates = (0..enemies.len()).filter(in_reach);
        let chosen = match aim {
            Aim::Up | Aim::Nearest => self.nearest(from, reach, free),
            Aim::Toughest => candidates
                .filter(|&index| free(index))
                .max_by(|&a, &b| enemies.hull[a].total_cmp(&enemies.hull[b])),
            Aim::Crowd => {
                let apart = |&index: &usize| {
                    taken.iter().all(|&other| !enemies.pos[other].is_within(CROWD_RADIUS, enemies.pos[index]))
                };
                let samples = candidates.filter(apart).step_by(enemies.len() / CROWD_SAMPLES + 1);
                samples.max_by_key(|&index| self.crowd_score(index, from))
            }
        };
        chosen.or(taken.first().copied())
    }

    /// Neighbours count most; among equal crowds, the closer one is the greater danger.
    fn crowd_score(&self, enemy: usize, from: Vec2) -> i32 {
        let (centre, mut weight) = (self.enemies.pos[enemy], 0.0);
        self.scratch.grid.visit(centre, vec2(CROWD_RADIUS, CROWD_RADIUS), |other| {
            if self.enemies.pos[other].is_within(CROWD_RADIUS, centre) {
                weight += self.enemies.radius[other];
            }
        });
        (weight * 12.0 - centre.distance(from)) as i32
    }

    /// Calls `act` for each exposed enemy in the box `centre ± extent` that `inside` accepts.
    pub(super) fn for_enemies_in(
        &mut self,
        centre: Vec2,
        extent: Vec2,
        inside: impl Fn(&World, usize) -> bool,
        mut act: impl FnMut(&mut World, usize),
    ) {
        // Searches nest, so each one uses the end of the shared list and then gives it back.
        let mut found = std::mem::take(&mut self.scratch.found);
        let start = found.len();
        self.scratch.grid.visit(centre, extent, |index| {
            if inside(self, index) && self.is_exposed(index) {
                found.push(index as u16);
            }
        });
        let end = found.len();
        self.scratch.found = found;
        for entry in start..end {
            act(self, self.scratch.found[entry].into());
        }
        self.scratch.found.truncate(start);
    }

    pub(super) fn for_enemies_near(&mut self, centre: Vec2, radius: f32, act: impl FnMut(&mut World, usize)) {
        let touches = |world: &World, index: usize| {
            centre.is_within(radius + world.enemies.radius[index], world.enemies.pos[index])
        };
        self.for_enemies_in(centre, vec2(radius, radius), touches, act);
    }

    /// For the enemies within `radius` of the segment `from..to`.
    pub(super) fn for_enemies_along(
        &mut self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        act: impl FnMut(&mut World, usize),
    ) {
        let extent = vec2((to.x - from.x).abs() / 2.0 + radius, (to.y - from.y).abs() / 2.0 + radius);
        let touches = |world: &World, index: usize| {
            let pos = world.enemies.pos[index];
            pos.is_within(radius + world.enemies.radius[index], pos.nearest_on(from, to))
        };
        self.for_enemies_in(from.lerp(to, 0.5), extent, touches, act);
    }
}
