//! The ways in which enemies move.

use super::{Enemies, EnemyPool};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EnemyId, Pose, Steer, SteeringRules, Trait};
use crate::sim::TICK;
use crate::sim::context::Context;

/// Returns a triangle wave between -1 and 1, which is far cheaper than a sine and as good for wobbling.
pub(super) fn wobble(turns: f32) -> f32 {
    ((turns - (turns as i32) as f32).abs() * 4.0 - 2.0).abs() - 1.0
}

/// Scales a velocity by `kept`. A small one is cut to zero, because subnormal floats are very slow to compute with.
#[inline]
pub(super) fn damped(shove: Vec2, kept: f32) -> Vec2 {
    if shove.length_squared() > 1.0 { shove * kept } else { Vec2::ZERO }
}

/// Returns the velocity after one tick of easing toward the wanted one.
#[inline]
pub(super) fn eased(vel: Vec2, wanted: Vec2, rules: &SteeringRules) -> Vec2 {
    if (wanted - vel).length_squared() < 1.0 { wanted } else { vel.lerp(wanted, rules.agility) }
}

/// Returns the factor for an enemy's speed as it dives in from the top. It falls to one as the enemy comes down.
#[inline]
pub(super) fn dive_factor(kind: EnemyId, pos: Vec2, ship: Vec2, cx: &Context) -> f32 {
    if !cx.conditions.enemies_swoop {
        return 1.0;
    }
    let rules = &cx.rules.steering;
    let depth = (ship.y - rules.dive_stops_short).clamp(1.0, rules.dive_depth);
    let extra_speed = rules.dive_speed * (1.0 - pos.y / depth).clamp(0.0, 1.0) * (depth / rules.dive_depth);
    1.0 + extra_speed / kind.speed
}

impl EnemyPool {
    #[inline]
    pub(super) fn steer(&mut self, index: usize, pace: f32, ship: Vec2, cx: &Context) {
        let phase = self.phase(index);
        let rules = &cx.rules.steering;
        let speed = self.kind[index].speed * phase.pace * pace;
        if self.ai[index].march_ticks > 0 {
            self.ai[index].march_ticks -= 1;
            self.vel[index] = Vec2::DOWN * (rules.march_speed * pace);
            return;
        }
        let swoops = matches!(phase.steer, Steer::Chase | Steer::Zigzag | Steer::Wander);
        let speed =
            if swoops { speed * dive_factor(self.kind[index], self.pos[index], ship, cx) } else { speed };
        let wanted = self.wanted_velocity(index, phase.steer, speed, ship, cx);
        let vel = &mut self.vel[index];
        if phase.steer == Steer::Dash {
            // A charge keeps exactly to its shown line.
            *vel = wanted;
            self.shove[index] = Vec2::ZERO;
        } else {
            *vel = eased(*vel, wanted, rules);
        }
    }

    #[inline]
    fn wanted_velocity(&mut self, index: usize, steer: Steer, speed: f32, ship: Vec2, cx: &Context) -> Vec2 {
        let rules = &cx.rules.steering;
        let pos = self.pos[index];
        let post = self.post[index];
        let heading = self.heading[index];
        let sway = |per_second: f32| wobble(cx.tick as f32 * TICK * per_second + heading.x + 1.0);
        let arrive = |goal: Vec2| ((goal - pos) * 3.0).limited(speed);
        // Whatever an enemy is meant to do, it first comes into sight.
        let entering = || pos.toward(ARENA.grown(-60.0).clamp(pos)) * speed.max(60.0);
        match steer {
            Steer::Chase => pos.toward(ship) * speed,
            Steer::Zigzag => {
                let ahead = pos.toward(ship);
                (ahead * 0.8 + ahead.perpendicular() * (sway(0.9) * 2.5).clamp(-1.0, 1.0)) * speed
            }
            Steer::Dash => heading * speed,
            Steer::Escape(ticks) => {
                let goal = vec2(post.x.clamp(30.0, ARENA.w - 30.0), rules.in_reach);
                let even_speed = (post.y - rules.in_reach) / (f32::from(ticks) * TICK);
                ((goal - pos) * 3.0).limited(even_speed.max(speed / 2.0).min(speed * 2.0))
            }
            Steer::Flee => Vec2::UP * speed,
            Steer::Wander if pos.y > ARENA.h => Vec2::DOWN * speed,
            _ if !ARENA.contains(pos) => entering(),
            Steer::Wander => {
                vec2(sway(0.35) * 0.9 + (ship.x - pos.x) / ARENA.w, 0.9 + heading.y * 0.15) * speed
            }
            Steer::Surround => {
                let ring = (190.0 - f32::from(self.ai[index].ticks) * 0.75).max(0.0);
                let outward = ship.toward(pos);
                let side = (outward + outward.perpendicular() * (heading.x * 0.7)).unit();
                pos.toward(ship + side * ring) * speed
            }
            Steer::Hold => Vec2::ZERO,
            Steer::Post => arrive(post),
            Steer::Patrol => {
                let edge = self.radius[index] * 1.3 + 20.0;
                if pos.x < edge || pos.x > ARENA.w - edge {
                    self.heading[index].x = (ARENA.centre().x - pos.x).signum();
                }
                vec2(
                    self.heading[index].x.signum() * speed,
                    ((post.y - pos.y) * 2.0).clamp(-speed, speed) * 1.4,
                )
            }
            Steer::LineUp => arrive(vec2(ship.x + heading.x * 60.0, post.y)),
            Steer::Keep(distance) => {
                let spot = ship
                    + (ship.toward(pos) + Vec2::UP * 0.3 + vec2(sway(0.15) * 0.3, 0.0)).unit() * distance;
                arrive(vec2(spot.x.clamp(50.0, ARENA.w - 50.0), spot.y.clamp(110.0, ARENA.h - 200.0)))
            }
            Steer::Stalk if (pos.x - ship.x).abs() < rules.line_of_fire && pos.y < ship.y => {
                Vec2::DOWN * if pos.y < rules.in_reach.max(ship.y - rules.stalking_gap) { speed } else { 0.0 }
            }
            // A stalker aims beside the ship, so that it doesn't stop in the line of fire.
            Steer::Stalk => pos.toward(ship + vec2((pos.x - ship.x).signum() * 100.0, -60.0)) * speed,
            Steer::Guard(leash) => arrive(post + (ship - post).limited(leash)),
            Steer::Retreat => arrive(vec2(post.x, rules.in_reach)),
        }
    }
}

impl Enemies {
    /// Whether the enemy is charging or warning of an attack, and so must keep to the line that it has shown.
    fn keeps_to_its_line(&self, enemy: usize) -> bool {
        self.pose[enemy] != Pose::Plain || self.phase(enemy).steer == Steer::Dash
    }

    /// Takes back all but this share of the move that the enemy has made in this tick.
    pub(crate) fn hold_back(&mut self, enemy: usize, share: f32) {
        self.pool.pos[enemy] = self.prev[enemy].lerp(self.pos[enemy], share);
    }

    /// Moves each enemy and flock with a current, but never out of the arena. `step_at` gives how far that carries a
    /// thing at a place in one tick.
    pub(crate) fn carry(&mut self, step_at: impl Fn(Vec2) -> Vec2) {
        for enemy in 0..self.len() {
            let to = self.pos[enemy] + step_at(self.pos[enemy]);
            if ARENA.contains(to) && (self.member[enemy].is_some() || !self.keeps_to_its_line(enemy)) {
                self.pool.pos[enemy] = to;
            }
        }
        for flock in &mut self.flocks {
            flock.carry(&step_at);
        }
    }

    /// Overlapping enemies push each other apart.
    pub(crate) fn spread_crowds(&mut self, cx: &Context) {
        let enemies = &mut self.pool;
        let period = cx.rules.steering.crowding_period;
        for index in (cx.tick as usize % period..enemies.len()).step_by(period) {
            // A formation already keeps its members apart, so they are checked half as often.
            if enemies.member[index].is_some() && (index + cx.tick as usize) / period % 2 == 1 {
                continue;
            }
            let pos = enemies.pos[index];
            let radius = enemies.radius[index];
            let must_not_be_pushed =
                enemies.pose[index] != Pose::Plain || enemies.phase(index).steer == Steer::Dash;
            // Two enemies that pushed each other between rocks would both stay there, so one that is going round a rock
            // is left alone.
            if must_not_be_pushed
                || enemies.ai[index].skirting != 0
                || enemies.kind[index].is_boss()
                || enemies.has(index, Trait::Weightless)
            {
                continue;
            }
            let mut push = Vec2::ZERO;
            let mut neighbours = 0;
            let centres = enemies.pos.as_slice();
            // With slices of equal length, the compiler needs only one bounds check for both.
            let radii = &enemies.radius[..centres.len()];
            self.finder.grid.find(
                pos,
                vec2(radius, radius),
                #[inline(always)]
                |other| {
                    let offset = pos - centres[other];
                    let wanted_gap = (radius + radii[other]) * 1.45;
                    if !pos.is_within(wanted_gap, centres[other]) || other == index {
                        return false;
                    }
                    let away = if offset == Vec2::ZERO { enemies.heading[index] } else { offset.unit() };
                    push += away * ((wanted_gap - offset.length()) * (radii[other] / radius).min(2.0));
                    neighbours += 1;
                    neighbours >= 5
                },
            );
            enemies.shove[index] += (push * 7.0).limited(130.0);
        }
    }
}
