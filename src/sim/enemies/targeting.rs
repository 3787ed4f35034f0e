//! Finding enemies to aim at, and enemies in an area.

use nanoserde::{DeBin, DeBinErr, SerBin};

use super::Enemies;
use crate::base::{Grid, Rect, Vec2, vec2};
use crate::content::{ARENA, Aim, Pose, Quirk, Rules, TargetingRules};

/// The settings from which a `Finder` is built.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Layout {
    capacity: u16,
    cell: f32,
    coarse_cell: f32,
    rules: TargetingRules,
    aims_without_the_grid: bool,
}

impl Layout {
    pub fn under(rules: &Rules) -> Layout {
        Layout {
            capacity: rules.limits.enemies,
            cell: rules.limits.grid_cell,
            coarse_cell: rules.limits.coarse_cell,
            rules: rules.targeting,
            aims_without_the_grid: rules.has_quirk(Quirk::TargetingWithoutTheGrid),
        }
    }
}

/// Finds enemies by their position. The grid is rebuilt in every tick, so a saved battle holds only its layout.
#[derive(Debug)]
pub(super) struct Finder {
    pub grid: Grid,
    /// The results of the searches that are being read. One search can start during another, so each appends its
    /// results and removes them when it is done.
    found: Vec<u16>,
    layout: Layout,
}

impl Finder {
    pub fn new(layout: Layout) -> Finder {
        let capacity = layout.capacity.into();
        let grid = Grid::new(ARENA, layout.cell, layout.coarse_cell, capacity);
        Finder { grid, found: Vec::with_capacity(capacity), layout }
    }
}

impl SerBin for Finder {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.layout.ser_bin(out);
    }
}

impl DeBin for Finder {
    fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Finder, DeBinErr> {
        Layout::de_bin(offset, bytes).map(Finder::new)
    }
}

/// The enemies that a search found. It borrows nothing, so the caller can change the enemies while it reads them.
#[must_use = "it must be read to its end, which frees its part of the list"]
pub(crate) struct Found {
    start: usize,
    next: usize,
}

impl Found {
    pub fn next(&mut self, enemies: &mut Enemies) -> Option<usize> {
        let found = &mut enemies.finder.found;
        let enemy = found.get(self.next).copied();
        self.next += 1;
        if enemy.is_none() {
            found.truncate(self.start);
        }
        enemy.map(usize::from)
    }
}

impl Enemies {
    pub(crate) fn rebuild_grid(&mut self) {
        self.finder.grid.rebuild(&self.pool.pos, &self.pool.radius);
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.finder.grid
    }

    /// Whether a shot can hit the enemy. A boss's core is reached only through its glyphs.
    #[inline]
    pub(crate) fn is_exposed(&self, enemy: usize) -> bool {
        self.is_alive(enemy)
            && self.pose[enemy] != Pose::Aloof
            && self.pos[enemy].y > self.finder.layout.rules.hit_below
            && self.kind[enemy].body().is_none()
    }

    /// Whether weapons may aim at the enemy.
    #[inline]
    pub(crate) fn is_target(&self, enemy: usize) -> bool {
        let top = self.finder.layout.rules.aim_below;
        self.is_alive(enemy)
            && self.pose[enemy].is_hostile()
            && Rect::new(0.0, top, ARENA.w, ARENA.h - top).contains(self.pos[enemy])
    }

    /// The nearest target within reach that `allowed` lets through.
    pub(crate) fn nearest(&self, from: Vec2, reach: f32, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let is_wanted = |index| self.is_target(index) && allowed(index);
        if self.finder.layout.aims_without_the_grid {
            return self.nearest_in_pool(from, reach, &is_wanted);
        }
        self.finder.grid.nearest(&self.pos, from, reach, &is_wanted)
    }

    /// Like `nearest`, but it picks a member of a flock only if there is no other target.
    pub(crate) fn nearest_large(
        &self,
        from: Vec2,
        reach: f32,
        allowed: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        self.nearest(from, reach, |index| self.member[index].is_none() && allowed(index))
            .or_else(|| self.nearest(from, reach, allowed))
    }

    /// The target that a shot of this radius, fired straight up, would meet.
    pub(crate) fn first_in_line(&self, from: Vec2, radius: f32, reach: f32) -> Option<usize> {
        self.nearest(from, reach, |index| {
            let offset = self.pos[index] - from;
            offset.y < 0.0 && offset.x.abs() < radius + self.radius[index]
        })
    }

    /// Chooses a target that is not among `taken`. If there is none, it reuses the first of those.
    pub(crate) fn choose_target(&self, aim: Aim, from: Vec2, reach: f32, taken: &[usize]) -> Option<usize> {
        let rules = &self.finder.layout.rules;
        let free = |index: usize| !taken.contains(&index);
        let chosen = match aim {
            Aim::Up | Aim::Course | Aim::Wake | Aim::Nearest => self.nearest(from, reach, free),
            Aim::NearestLarge => self.nearest_large(from, reach, free),
            Aim::Toughest => {
                self.best_target(from, reach, &mut |index| free(index).then(|| self.hull[index]))
            }
            Aim::Crowd => {
                // Scoring is costly, so only one candidate in every `step` is scored.
                let step = self.len() / rules.crowd_samples + 1;
                let mut tried = 0;
                self.best_target(from, reach, &mut |index| {
                    let is_near =
                        |&other: &usize| self.pos[other].is_within(rules.crowd_radius, self.pos[index]);
                    if taken.iter().any(is_near) {
                        return None;
                    }
                    tried += 1;
                    ((tried - 1) % step == 0).then(|| self.crowd_score(index, from) as f32)
                })
            }
        };
        chosen.or(taken.first().copied())
    }

    /// The target within reach that has the highest score. A tie goes to the last one found.
    fn best_target(
        &self,
        from: Vec2,
        reach: f32,
        score: &mut dyn FnMut(usize) -> Option<f32>,
    ) -> Option<usize> {
        let mut best = None;
        let mut highest = f32::MIN;
        let mut consider = |index: usize| {
            if self.pos[index].is_within(reach, from)
                && self.is_target(index)
                && let Some(score) = score(index).filter(|&score| score >= highest)
            {
                best = Some(index);
                highest = score;
            }
        };
        if self.finder.layout.aims_without_the_grid {
            for index in 0..self.len() {
                consider(index);
            }
        } else {
            self.finder.grid.visit(from, vec2(reach, reach), consider);
        }
        best
    }

    /// Scores an enemy by the number and size of its neighbours. Of two equal crowds, the nearer scores more.
    fn crowd_score(&self, enemy: usize, from: Vec2) -> i32 {
        let centre = self.pos[enemy];
        let radius = self.finder.layout.rules.crowd_radius;
        let mut weight = 0.0;
        self.finder.grid.visit(centre, vec2(radius, radius), |other| {
            if self.pos[other].is_within(radius, centre) {
                weight += self.radius[other];
            }
        });
        (weight * 12.0 - centre.distance(from)) as i32
    }

    /// Where an enemy will be when a shot of this speed gets there.
    pub(crate) fn predict(&self, enemy: usize, from: Vec2, speed: f32) -> Vec2 {
        let (pos, vel) = self.aim_point(enemy, from);
        pos + vel * (pos.distance(from) / speed.max(1.0)).min(0.5)
    }

    /// The exposed enemies in the box `centre ± extent` that `inside` accepts.
    pub(crate) fn search(
        &mut self,
        centre: Vec2,
        extent: Vec2,
        inside: impl Fn(&Enemies, usize) -> bool,
    ) -> Found {
        let mut found = std::mem::take(&mut self.finder.found);
        let start = found.len();
        self.finder.grid.visit(
            centre,
            extent,
            #[inline(always)]
            |index| {
                if inside(self, index) && self.is_exposed(index) {
                    found.push(index as u16);
                }
            },
        );
        self.finder.found = found;
        Found { start, next: start }
    }

    pub(crate) fn search_near(&mut self, centre: Vec2, radius: f32) -> Found {
        self.search_near_among(centre, radius, |_, _| true)
    }

    pub(crate) fn search_near_among(
        &mut self,
        centre: Vec2,
        radius: f32,
        is_wanted: impl Fn(&Enemies, usize) -> bool,
    ) -> Found {
        self.search(centre, vec2(radius, radius), |enemies, index| {
            is_wanted(enemies, index) && centre.is_within(radius + enemies.radius[index], enemies.pos[index])
        })
    }

    /// The exposed enemies within `radius` of the segment `from..to`.
    pub(crate) fn search_along(&mut self, from: Vec2, to: Vec2, radius: f32) -> Found {
        let extent = vec2((to.x - from.x).abs() / 2.0 + radius, (to.y - from.y).abs() / 2.0 + radius);
        self.search(from.lerp(to, 0.5), extent, |enemies, index| {
            let pos = enemies.pos[index];
            pos.is_within(radius + enemies.radius[index], pos.nearest_on(from, to))
        })
    }
}
