//! Friendly shots fly, hit, bounce and give rise to others.

use super::damage::{Hit, Manner, Struck};
use super::{Event, Shot, TICK, World};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Motion, Offspring, Shape, Stat, UNLIMITED};

const CRESCENT_DEPTH: f32 = 14.0;
const BOUNCE_SIGHT: f32 = 300.0;
const HOP: f32 = 120.0;

impl Shot {
    /// How far a crescent's horn trails its middle, this far to one side.
    pub fn sag(radius: f32, aside: f32) -> f32 {
        aside * aside / radius * if radius > 200.0 { 0.3 } else { 0.4 }
    }
}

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
        for index in 0..self.shots.len() {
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
                    self.advance(index);
                    self.collide(index);
                }
            }
            self.shots.age_ticks[index] = self.shots.age_ticks[index].saturating_add(1);
        }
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
        let step = shots.speed[index] * TICK;
        let pos = shots.pos[index] + shots.direction[index] * step;
        shots.pos[index] = pos;
        shots.flown[index] += step;
        if shots.flown[index] >= shots.reach[index] {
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
        (shots.direction[index], shots.flown[index], shots.spared[index]) = (direction, 0.0, off);
        shots.target[index] = Handle::NONE;
    }

    /// With a bounce left, a lobbed shot hops on and one that pierces everything comes back.
    fn reach_end(&mut self, index: usize) {
        let shot = self.shots.row(index);
        self.beget(&shot, shot.kind.on_end, shot.pos, Handle::NONE);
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
            self.launch(Shot { pos, bounces: shot.bounces - 1, age_ticks: 0, ..shot });
        }
    }

    #[inline]
    fn collide(&mut self, index: usize) {
        if !self.shots.is_alive(index) {
            return;
        }
        if self.shots.pierce[index] == UNLIMITED {
            return self.sweep_through(index);
        }
        let (pos, radius) = (self.shots.pos[index], self.shots.radius[index]);
        let met = self.scratch.grid.find(pos, vec2(radius, radius), |enemy| {
            pos.is_within(radius + self.enemies.radius[enemy], self.enemies.pos[enemy])
                && self.is_exposed(enemy)
                && self.is_fresh(index, enemy)
        });
        match met {
            Some(enemy) => self.hit_with(index, enemy),
            None if self.chip_terrain(pos, radius) => self.shots.remove(index),
            None => {}
        }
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

    fn hit_with(&mut self, index: usize, enemy: usize) {
        let shot = self.shots.row(index);
        let handle = self.enemies.handle(enemy);
        let manner = if shot.kind.motion == Motion::Straight { Manner::Straight } else { Manner::Area };
        let struck = self.land(&shot, enemy, manner, shot.direction);
        self.shots.spared[index] = handle;
        if shot.pierce > 0 && struck != Struck::Blocked {
            self.shots.pierce[index] -= 1;
        } else if shot.bounces > 0 {
            let direction = match self.nearest(shot.pos, BOUNCE_SIGHT, |other| other != enemy) {
                Some(next) => shot.pos.toward(self.lead(next, shot.pos, shot.speed)),
                None => (-shot.direction).rotated(self.random.combat.spread(1.2)),
            };
            self.bounce(index, direction, handle);
        } else {
            self.shots.remove(index);
        }
    }

    fn land(&mut self, shot: &Shot, enemy: usize, manner: Manner, direction: Vec2) -> Struck {
        let mut hit = Hit::new(shot.source, shot.damage, manner).knocking(direction, shot.kind.knockback);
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

    fn beget(&mut self, parent: &Shot, offspring: Option<Offspring>, pos: Vec2, spared: Handle) {
        let Some(young) = offspring.filter(|young| parent.generation < young.generations) else { return };
        // The last quarter of the pool is kept for the weapons themselves.
        if self.shots.len() >= self.shots.capacity() * 3 / 4 {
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
