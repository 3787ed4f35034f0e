//! Friendly shots fly, bounce and give rise to others.

mod impacts;

use std::ops::Range;

use impacts::Path;

use super::damage::Manner;
use super::{Event, Shot, Source, TICK, World};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, FeatureId, Motion, Offspring, ShotId, Stat, Tags, UNLIMITED};

const BOUNCE_SIGHT: f32 = 300.0;
const HOP: f32 = 120.0;

/// Only what is made to ricochet hits as hard after a bounce.
fn kept_by_a_bounce(source: Source) -> f32 {
    if source.tags().meets(Tags::RICOCHET) { 1.0 } else { 0.5 }
}

impl Shot {
    /// How far a crescent's horn trails its middle, this far to one side.
    pub fn sag(radius: f32, aside: f32) -> f32 {
        aside * aside / radius * if radius > 200.0 { 0.3 } else { 0.4 }
    }
}

/// Whether it flies straight, and hits enemies one at a time.
#[inline]
fn is_plain(kind: ShotId, homing: f32, pierce: u8) -> bool {
    matches!(kind.motion, Motion::Straight) && homing == 0.0 && pierce != UNLIMITED
}

impl World {
    pub(super) fn launch(&mut self, mut shot: Shot) {
        if let Motion::Fused(_) = shot.kind.motion
            && shot.generation > 0
        {
            shot.radius *= self.build.stats(shot.source).factor(Stat::BlastSize);
        }
        self.shots.push(Shot { prev: shot.pos, ..shot });
    }

    pub(super) fn run_shots(&mut self) {
        // Those that are launched meanwhile wait for the next tick.
        let (mut index, count) = (0, self.shots.len());
        while index < count {
            if is_plain(self.shots.kind[index], self.shots.homing[index], self.shots.pierce[index]) {
                let Some(eventful) = self.coast(index..count) else { return };
                index = eventful;
            }
            self.run_shot(index);
            index += 1;
        }
    }

    /// In most ticks a shot only flies straight on. This moves such shots in a tight loop, just as
    /// `run_shot` would, and stops at the first that may do more.
    #[inline(never)]
    fn coast(&mut self, rows: Range<usize>) -> Option<usize> {
        let (shots, features) = (self.shots.columns_mut(rows.end), self.terrain.features.columns());
        for index in rows {
            let (from, radius, step) = (shots.pos[index], shots.radius[index], shots.speed[index] * TICK);
            let to = from + shots.direction[index] * step;
            let path = Path::new(from, to, radius);
            let is_over = |(kind, &pos): (&FeatureId, &Vec2)| to.is_within(kind.radius + radius, pos);
            let flies_on = is_plain(shots.kind[index], shots.homing[index], shots.pierce[index])
                && step < shots.reach[index] - shots.flown[index]
                && ARENA.contains(to)
                && !features.kind.iter().zip(features.pos).any(is_over)
                && !self.scratch.grid.any(
                    path.middle,
                    path.extent,
                    #[inline(always)]
                    |enemy| path.meets(&self.enemies, enemy),
                );
            if !flies_on {
                return Some(index);
            }
            (shots.prev[index], shots.pos[index]) = (from, to);
            shots.flown[index] += step;
            shots.age_ticks[index] = shots.age_ticks[index].saturating_add(1);
        }
        None
    }

    fn run_shot(&mut self, index: usize) {
        self.shots.prev[index] = self.shots.pos[index];
        match self.shots.kind[index].motion {
            Motion::Fused(ticks) if self.shots.age_ticks[index] >= ticks => self.detonate(index),
            Motion::Fused(_) => {}
            Motion::Lob => self.advance(index),
            Motion::Homing(turn) => {
                self.home(index, turn);
                self.advance(index);
                self.collide(index);
            }
            Motion::Straight => {
                if self.shots.homing[index] > 0.0 {
                    self.home(index, self.shots.homing[index]);
                }
                self.advance(index);
                self.collide(index);
            }
        }
        self.shots.age_ticks[index] = self.shots.age_ticks[index].saturating_add(1);
    }

    fn home(&mut self, index: usize, turn: f32) {
        let pos = self.shots.pos[index];
        match self.enemies.find(self.shots.target[index]) {
            Some(enemy) => {
                // It turns harder with age, or it could circle its target for ever.
                let turn = turn * (1.0 + f32::from(self.shots.age_ticks[index]) / 25.0);
                self.shots.direction[index] =
                    (self.shots.direction[index] + pos.toward(self.enemies.pos[enemy]) * turn).unit();
            }
            None if self.shots.age_ticks[index].is_multiple_of(8) => {
                let found = self.nearest(pos, BOUNCE_SIGHT * 2.0, |_| true);
                self.shots.target[index] = found.map_or(Handle::NONE, |enemy| self.enemies.handle(enemy));
            }
            None => {}
        }
    }

    #[inline]
    fn advance(&mut self, index: usize) {
        let shots = &mut self.shots;
        let left = shots.reach[index] - shots.flown[index];
        let step = left.min(shots.speed[index] * TICK);
        let pos = shots.pos[index] + shots.direction[index] * step;
        shots.pos[index] = pos;
        shots.flown[index] += step;
        if step >= left {
            self.reach_end(index);
        } else if !ARENA.contains(pos) {
            self.meet_wall(index);
        }
    }

    fn meet_wall(&mut self, index: usize) {
        let shot = self.shots.row(index);
        if shot.kind.motion == Motion::Lob {
            return;
        }
        let outward = shot.pos - ARENA.clamp(shot.pos);
        if shot.bounces > 0 && outward.dot(shot.direction) > 0.0 {
            let flip = |out: f32, along: f32| if out * along > 0.0 { -along } else { along };
            let direction = vec2(flip(outward.x, shot.direction.x), flip(outward.y, shot.direction.y));
            self.bounce(index, direction, Handle::NONE);
        } else if outward.length() > 40.0 + Shot::sag(shot.radius, shot.radius.min(ARENA.w / 2.0)) {
            self.shots.remove(index);
        }
    }

    fn bounce(&mut self, index: usize, direction: Vec2, off: Handle) {
        let shots = &mut self.shots;
        shots.bounces[index] -= 1;
        shots.damage[index] *= kept_by_a_bounce(shots.source[index]);
        (shots.direction[index], shots.flown[index], shots.spared[index]) = (direction, 0.0, off);
        shots.target[index] = Handle::NONE;
    }

    /// With a bounce left, a lobbed shot hops on and one that pierces everything comes back.
    fn reach_end(&mut self, index: usize) {
        let shot = self.shots.row(index);
        // One that splits up hands on the bounces that it never got to use.
        let unused =
            if shot.kind.motion == Motion::Lob || shot.pierce == UNLIMITED { 0 } else { shot.bounces };
        let heirs = shot.kind.on_end.map(|young| Offspring { bounces: young.bounces + unused, ..young });
        self.beget(&shot, heirs, shot.pos, Handle::NONE);
        if shot.bounces > 0 && shot.kind.motion == Motion::Lob {
            let blast = shot.radius * shot.kind.on_end.map_or(1.0, |blast| blast.size);
            let next = self
                .nearest(shot.pos, BOUNCE_SIGHT, |enemy| !self.enemies.pos[enemy].is_within(blast, shot.pos));
            let landing = next.map_or(shot.pos + shot.direction * HOP, |enemy| self.enemies.pos[enemy]);
            self.bounce(index, shot.pos.toward(landing), Handle::NONE);
            self.shots.reach[index] = shot.pos.distance(landing).max(1.0);
        } else if shot.bounces > 0 && shot.pierce == UNLIMITED {
            self.bounce(index, -shot.direction, Handle::NONE);
        } else {
            self.shots.remove(index);
        }
    }

    /// With a bounce left, it erupts again further out.
    fn detonate(&mut self, index: usize) {
        let shot = self.shots.row(index);
        self.shots.remove(index);
        self.emit(Event::Burst { shot: shot.kind, at: shot.pos, radius: shot.radius });
        self.for_enemies_near(shot.pos, shot.radius, |world, enemy| {
            let away =
                if shot.generation == 0 { shot.direction } else { shot.pos.toward(world.enemies.pos[enemy]) };
            world.land(
                &shot,
                enemy,
                if shot.kind.is_reaction { Manner::Reaction } else { Manner::Area },
                away,
            );
        });
        if shot.bounces > 0 {
            let pos = shot.pos + shot.direction * shot.reach;
            let damage = shot.damage * kept_by_a_bounce(shot.source);
            self.launch(Shot { pos, damage, bounces: shot.bounces - 1, age_ticks: 0, ..shot });
        }
    }

    /// The last quarter of the pool is kept for the weapons' own shots, and their blasts.
    pub(super) fn has_room_for_offspring(&self) -> bool {
        self.shots.len() < self.shots.capacity() * 3 / 4
    }

    fn beget(&mut self, parent: &Shot, offspring: Option<Offspring>, pos: Vec2, spared: Handle) {
        let Some(young) = offspring.filter(|young| parent.generation < young.generations) else { return };
        let own_blast = parent.generation == 0 && matches!(young.shot.motion, Motion::Fused(_));
        if !own_blast && !self.has_room_for_offspring() {
            return;
        }
        let stats = *self.build.stats(parent.source);
        for number in 0..young.count {
            let turn = match young.count {
                1 => self.random.combat.spread(young.arc / 2.0),
                count => (f32::from(number) / f32::from(count - 1) - 0.5) * young.arc,
            };
            self.launch(Shot {
                kind: young.shot,
                source: parent.source,
                pos,
                direction: parent.direction.rotated(turn),
                speed: young.shot.speed * stats.factor(Stat::ShotSpeed),
                radius: parent.radius * young.size,
                damage: parent.damage * young.damage,
                reach: young.reach * stats.factor(Stat::Reach),
                pierce: young.pierce,
                bounces: young.bounces,
                generation: parent.generation + 1,
                spared,
                ..Shot::default()
            });
        }
    }
}
