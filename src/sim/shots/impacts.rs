//! Which enemies a shot meets, and what it does to them.

use arrayvec::ArrayVec;

use super::BOUNCE_SIGHT;
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Motion, Shape, UNLIMITED};
use crate::sim::bodies::Enemies;
use crate::sim::damage::{Hit, Manner, Struck};
use crate::sim::{Event, Shot, World};

const CRESCENT_DEPTH: f32 = 14.0;
/// An enemy shoved faster than this share of a wave's speed could outrun it, and be hit again.
const WAVE_CARRY: f32 = 0.7;

/// Whether a shot overlaps a circle that lies at `offset` from it.
#[inline]
fn touches(shape: Shape, direction: Vec2, radius: f32, offset: Vec2, other_radius: f32) -> bool {
    match shape {
        Shape::Round => offset.length_squared() < (radius + other_radius) * (radius + other_radius),
        Shape::Crescent => {
            let aside = offset.dot(direction.across());
            aside.abs() < radius + other_radius
                && (offset.dot(direction) + Shot::sag(radius, aside)).abs() < CRESCENT_DEPTH + other_radius
        }
    }
}

/// A shot's step in this tick, which for a fast shot is longer than a small enemy is wide.
pub(super) struct Path {
    from: Vec2,
    to: Vec2,
    radius: f32,
    /// Of the box round it.
    pub middle: Vec2,
    pub extent: Vec2,
}

impl Path {
    #[inline]
    pub fn new(from: Vec2, to: Vec2, radius: f32) -> Path {
        let back = (from - to) * 0.5;
        Path {
            from,
            to,
            radius,
            middle: to + back,
            extent: vec2(back.x.abs() + radius, back.y.abs() + radius),
        }
    }

    /// Where an enemy lay from the shot when the two were closest.
    #[inline(always)]
    fn closest_pass(&self, enemies: &Enemies, enemy: usize) -> Vec2 {
        Vec2::ZERO.nearest_on(enemies.prev[enemy] - self.from, enemies.pos[enemy] - self.to)
    }

    #[inline(always)]
    pub fn meets(&self, enemies: &Enemies, enemy: usize) -> bool {
        let size = enemies.radius[enemy];
        self.middle.is_within(self.extent.x + self.extent.y + size, enemies.pos[enemy])
            && self.closest_pass(enemies, enemy).is_within(self.radius + size, Vec2::ZERO)
    }
}

impl World {
    #[inline]
    pub(super) fn collide(&mut self, index: usize) {
        if !self.shots.is_alive(index) {
            return;
        }
        if self.shots.pierce[index] == UNLIMITED {
            return self.sweep_through(index);
        }
        let (pos, radius) = (self.shots.pos[index], self.shots.radius[index]);
        // Those that it runs into together are all hit now, for next tick they are no longer fresh.
        let mut pierced = ArrayVec::<usize, 8>::new();
        while let Some(enemy) = self.run_into(index, &pierced) {
            if !self.hit_with(index, enemy) || pierced.try_push(enemy).is_err() {
                return;
            }
        }
        if pierced.is_empty() && self.chip_terrain(pos, radius) {
            self.shots.remove(index);
        }
    }

    #[inline]
    fn path(&self, index: usize) -> Path {
        Path::new(self.shots.prev[index], self.shots.pos[index], self.shots.radius[index])
    }

    #[inline]
    fn run_into(&self, index: usize, pierced: &[usize]) -> Option<usize> {
        let path = self.path(index);
        self.scratch.grid.find(
            path.middle,
            path.extent,
            #[inline(always)]
            |enemy| {
                path.meets(&self.enemies, enemy)
                    && self.is_exposed(enemy)
                    && self.is_fresh(index, enemy)
                    && !pierced.contains(&enemy)
            },
        )
    }

    /// A shot that has hit something hits only what it has just run into, not what it is passing through.
    fn is_fresh(&self, index: usize, enemy: usize) -> bool {
        let (shots, enemies) = (&self.shots, &self.enemies);
        if shots.age_ticks[index] == 0
            || (shots.spared[index] == Handle::NONE && shots.pierce[index] != UNLIMITED)
        {
            return shots.spared[index] != enemies.handle(enemy);
        }
        let before = enemies.prev[enemy] - shots.prev[index];
        !touches(
            shots.kind[index].shape,
            shots.direction[index],
            shots.radius[index],
            before,
            enemies.radius[enemy],
        )
    }

    fn sweep_through(&mut self, index: usize) {
        let shot = self.shots.row(index);
        let covers =
            |pos: Vec2, radius| touches(shot.kind.shape, shot.direction, shot.radius, pos - shot.pos, radius);
        let meets = |world: &World, enemy: usize| {
            covers(world.enemies.pos[enemy], world.enemies.radius[enemy]) && world.is_fresh(index, enemy)
        };
        let extent = vec2(1.0, 1.0) * (shot.radius + CRESCENT_DEPTH);
        self.for_enemies_in(shot.pos, extent, meets, |world, enemy| {
            world.land(&shot, enemy, Manner::Area, shot.direction);
        });
        if shot.kind.washes_shots_away {
            for bullet in 0..self.bullets.len() {
                if covers(self.bullets.pos[bullet], CRESCENT_DEPTH) {
                    self.bullets.remove(bullet);
                    self.emit(Event::Blocked { at: self.bullets.pos[bullet] });
                }
            }
        }
    }

    /// Whether the shot went through.
    fn hit_with(&mut self, index: usize, enemy: usize) -> bool {
        let mut shot = self.shots.row(index);
        shot.pos = self.enemies.pos[enemy] - self.path(index).closest_pass(&self.enemies, enemy);
        let handle = self.enemies.handle(enemy);
        let manner = if shot.kind.motion == Motion::Straight { Manner::Straight } else { Manner::Area };
        let struck = self.land(&shot, enemy, manner, shot.direction);
        self.shots.spared[index] = handle;
        if shot.pierce > 0 && struck != Struck::Blocked {
            self.shots.pierce[index] -= 1;
            return true;
        }
        if shot.bounces > 0 {
            self.shots.pos[index] = shot.pos;
            // It would pass through one that it already overlaps.
            let clear = |other: usize| {
                !shot.pos.is_within(shot.radius + self.enemies.radius[other], self.enemies.pos[other])
            };
            let direction = match self.nearest(shot.pos, BOUNCE_SIGHT, clear) {
                Some(next) => shot.pos.toward(self.lead(next, shot.pos, shot.speed)),
                None => (-shot.direction).rotated(self.random.combat.spread(1.2)),
            };
            self.bounce(index, direction, handle);
        } else {
            self.shots.remove(index);
        }
        false
    }

    pub(super) fn land(&mut self, shot: &Shot, enemy: usize, manner: Manner, direction: Vec2) -> Struck {
        let mut hit = Hit::new(shot.source, shot.damage, manner).knocking(direction, shot.kind.knockback);
        if shot.kind.shape == Shape::Crescent {
            hit.fastest_shove = hit.fastest_shove.min(shot.speed * WAVE_CARRY);
        }
        if let Some(ticks) = shot.kind.converts {
            if self.can_be_turned(enemy) {
                self.convert(enemy, shot.source, shot.damage, ticks);
                return Struck::Killed;
            }
            hit.damage *= 3.0;
        }
        let struck = self.strike(enemy, hit);
        self.beget(shot, shot.kind.on_hit, shot.pos, self.enemies.handle(enemy));
        if struck == Struck::Killed {
            self.beget(shot, shot.kind.on_kill, self.enemies.pos[enemy], Handle::NONE);
        }
        struck
    }
}
