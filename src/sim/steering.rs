//! The ways in which enemies move.

use super::{TICK, World};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Pose, Steer, Trait};

/// The share of the wanted change of velocity that is made in a tick.
const AGILITY: f32 = 0.14;
/// Each enemy looks for crowding once in this many ticks.
const CROWDING_PERIOD: usize = 6;
const MARCH_SPEED: f32 = 115.0;
/// The speed that a swoop adds at the top edge, the depth at which it ends, and how far above the ship
/// at least.
const DIVE_SPEED: f32 = 260.0;
const DIVE_DEPTH: f32 = 340.0;
const DIVE_STOPS_SHORT: f32 = 200.0;
const LINE_OF_FIRE: f32 = 55.0;
/// Nothing lingers above this height, where weapons would not reach it.
const IN_REACH: f32 = 100.0;

/// A triangle wave between -1 and 1: far cheaper than a sine, and as good for wobbling.
fn wobble(turns: f32) -> f32 {
    ((turns - (turns as i32) as f32).abs() * 4.0 - 2.0).abs() - 1.0
}

impl World {
    #[inline]
    pub(super) fn steer(&mut self, index: usize, pace: f32) {
        let phase = self.enemies.phase(index);
        let speed = self.enemies.kind[index].speed * phase.pace * pace;
        if self.enemies.mind[index].march_ticks > 0 {
            self.enemies.mind[index].march_ticks -= 1;
            self.enemies.vel[index] = Vec2::DOWN * (MARCH_SPEED * pace);
            return;
        }
        let wanted = self.wanted_velocity(index, phase.steer, speed * self.dive(index, phase.steer));
        let vel = &mut self.enemies.vel[index];
        if phase.steer == Steer::Dash {
            // A charge keeps exactly to its shown line.
            (*vel, self.enemies.shove[index]) = (wanted, Vec2::ZERO);
        } else {
            *vel = if (wanted - *vel).length_squared() < 1.0 { wanted } else { vel.lerp(wanted, AGILITY) };
        }
    }

    /// In a zone, enemies swoop in, so that the fight is in the arena rather than along its top edge.
    #[inline]
    fn dive(&self, index: usize, steer: Steer) -> f32 {
        let (y, swoops) =
            (self.enemies.pos[index].y, matches!(steer, Steer::Chase | Steer::Zigzag | Steer::Wander));
        if !swoops || self.zone().is_none() {
            return 1.0;
        }
        let depth = (self.ship.pos.y - DIVE_STOPS_SHORT).clamp(1.0, DIVE_DEPTH);
        let extra_speed = DIVE_SPEED * (1.0 - y / depth).clamp(0.0, 1.0) * (depth / DIVE_DEPTH);
        1.0 + extra_speed / self.enemies.kind[index].speed
    }

    #[inline]
    fn wanted_velocity(&mut self, index: usize, steer: Steer, speed: f32) -> Vec2 {
        let enemies = &mut self.enemies;
        let (pos, ship, post, heading) =
            (enemies.pos[index], self.ship.pos, enemies.post[index], enemies.heading[index]);
        let sway = |per_second: f32| wobble(self.tick as f32 * TICK * per_second + heading.x + 1.0);
        let arrive = |goal: Vec2| ((goal - pos) * 3.0).limited(speed);
        // Whatever it is meant to do, it first comes into sight.
        let entering = || pos.toward(ARENA.grown(-60.0).clamp(pos)) * speed.max(60.0);
        match steer {
            Steer::Chase => pos.toward(ship) * speed,
            Steer::Zigzag => {
                let ahead = pos.toward(ship);
                (ahead * 0.8 + ahead.across() * (sway(0.9) * 2.5).clamp(-1.0, 1.0)) * speed
            }
            Steer::Dash => heading * speed,
            Steer::Escape(ticks) => {
                let goal = vec2(post.x.clamp(30.0, ARENA.w - 30.0), IN_REACH);
                let even_speed = (post.y - IN_REACH) / (f32::from(ticks) * TICK);
                ((goal - pos) * 3.0).limited(even_speed.max(speed / 2.0).min(speed * 2.0))
            }
            Steer::Flee => Vec2::UP * speed,
            Steer::Wander if pos.y > ARENA.h => Vec2::DOWN * speed,
            _ if !ARENA.contains(pos) => entering(),
            Steer::Wander => {
                vec2(sway(0.35) * 0.9 + (ship.x - pos.x) / ARENA.w, 0.9 + heading.y * 0.15) * speed
            }
            Steer::Surround => {
                let ring = (190.0 - f32::from(enemies.mind[index].ticks) * 0.75).max(0.0);
                let outward = ship.toward(pos);
                let side = (outward + outward.across() * (heading.x * 0.7)).unit();
                pos.toward(ship + side * ring) * speed
            }
            Steer::Hold => Vec2::ZERO,
            Steer::Post => arrive(post),
            Steer::Patrol => {
                let edge = enemies.radius[index] * 1.3 + 20.0;
                if pos.x < edge || pos.x > ARENA.w - edge {
                    enemies.heading[index].x = (ARENA.centre().x - pos.x).signum();
                }
                vec2(
                    enemies.heading[index].x.signum() * speed,
                    ((post.y - pos.y) * 2.0).clamp(-speed, speed) * 1.4,
                )
            }
            Steer::LineUp => arrive(vec2(ship.x + heading.x * 60.0, post.y)),
            Steer::Keep(distance) => {
                let spot = ship
                    + (ship.toward(pos) + Vec2::UP * 0.3 + vec2(sway(0.15) * 0.3, 0.0)).unit() * distance;
                arrive(vec2(spot.x.clamp(50.0, ARENA.w - 50.0), spot.y.clamp(110.0, ARENA.h - 200.0)))
            }
            Steer::Stalk if (pos.x - ship.x).abs() < LINE_OF_FIRE && pos.y < ship.y => {
                Vec2::DOWN * if pos.y < IN_REACH { speed } else { 0.0 }
            }
            // It aims beside the ship, so as not to stop itself in the line of fire.
            Steer::Stalk => pos.toward(ship + vec2((pos.x - ship.x).signum() * 100.0, -60.0)) * speed,
            Steer::Guard(leash) => arrive(post + (ship - post).limited(leash)),
            Steer::Retreat => arrive(vec2(post.x, IN_REACH)),
        }
    }

    /// Overlapping enemies push each other apart.
    pub(super) fn spread_crowds(&mut self) {
        let enemies = &mut self.enemies;
        for index in (self.tick as usize % CROWDING_PERIOD..enemies.len()).step_by(CROWDING_PERIOD) {
            let (pos, radius) = (enemies.pos[index], enemies.radius[index]);
            let on_its_line = enemies.pose[index] != Pose::Plain || enemies.phase(index).steer == Steer::Dash;
            // Two that pushed each other between rocks would both stay there.
            if on_its_line
                || enemies.mind[index].skirting != 0
                || enemies.kind[index].is_boss()
                || enemies.has(index, Trait::Weightless)
            {
                continue;
            }
            let (mut push, mut neighbours) = (Vec2::ZERO, 0);
            let (centres, radii) = (enemies.pos.as_slice(), enemies.radius.as_slice());
            self.scratch.grid.find(
                pos,
                vec2(radius, radius),
                #[inline(always)]
                |other| {
                    let (offset, room) = (pos - centres[other], (radius + radii[other]) * 1.45);
                    if other != index && offset.length_squared() < room * room {
                        let away = if offset == Vec2::ZERO { enemies.heading[index] } else { offset.unit() };
                        push += away * ((room - offset.length()) * (radii[other] / radius).min(2.0));
                        neighbours += 1;
                    }
                    neighbours >= 5
                },
            );
            enemies.shove[index] += (push * 7.0).limited(130.0);
        }
    }
}
