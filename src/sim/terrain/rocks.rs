//! How solid terrain keeps the ship and enemies out.

use std::f32::consts::TAU;

use super::{SCROLL_SPEED, Terrain};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Steer, Trait, When};
use crate::sim::bodies::Enemies;
use crate::sim::{FLIGHT_AREA, SHIP_RADIUS, TICK, World};

/// Enemies at least this large steer round rocks; smaller ones only slide off them.
const STEERS_FROM_RADIUS: f32 = 17.0;
/// The least speed at which an enemy slides round a rock; any slower, and it would ride along.
const SKIRTING_SPEED: f32 = 130.0;
/// How long after leaving the pocket between two rocks an enemy keeps to the same way round.
const SKIRTING_TICKS: i8 = 45;
/// Faster than any ship flies, so that steering can't hold one inside a rock.
const SQUEEZE_SPEED: f32 = 900.0;

impl World {
    /// Rock does no damage. A ship pinned against an edge slips out at the nearest opening.
    pub(super) fn bar_ship(&mut self, rock: Vec2, radius: f32) {
        let (ship, room) = (self.ship.pos, radius + SHIP_RADIUS);
        if !ship.is_within(room, rock) {
            return;
        }
        let outside = rock + rock.toward(ship) * room;
        if FLIGHT_AREA.contains(outside) {
            self.ship.pos = outside;
            return;
        }
        let rim = (0..48_u8).map(|step| rock + Vec2::heading(f32::from(step) / 48.0 * TAU) * room);
        let openings = rim.filter(|&spot| FLIGHT_AREA.contains(spot));
        if let Some(opening) = openings.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship))) {
            self.ship.pos += (opening - ship).limited(SQUEEZE_SPEED * TICK);
        }
    }

    pub(super) fn bar_enemies(&mut self, index: usize) {
        let terrain = &self.terrain;
        let (rock, radius) = (terrain.features.pos[index], terrain.features.kind[index].radius);
        let (enemies, ship, mut broken) = (&mut self.enemies, self.ship.pos, false);
        self.scratch.grid.visit(rock, vec2(radius + 30.0, radius + 30.0), |enemy| {
            let (pos, room) = (enemies.pos[enemy], radius + enemies.radius[enemy] * 0.8);
            let sight = if enemies.radius[enemy] >= STEERS_FROM_RADIUS { 28.0 } else { 0.0 };
            let phases = |held| matches!(held, Trait::Phasing(reach) if pos.is_within(reach, ship));
            // Past a side edge it is out of sight, and a crowd could pin it behind the rock.
            let in_sight = (0.0..ARENA.w).contains(&pos.x);
            if !in_sight || !pos.is_within(room + sight, rock) || enemies.traits(enemy).any(phases) {
                return;
            }
            if enemies.has(enemy, Trait::BreaksRock) {
                broken |= pos.is_within(room, rock);
            } else {
                meet_rock(enemies, enemy, terrain, index);
            }
        });
        if broken {
            self.break_feature(index);
        }
    }
}

/// Takes an enemy round a solid feature that it is near.
fn meet_rock(enemies: &mut Enemies, index: usize, terrain: &Terrain, feature: usize) {
    let (pos, phase, skirting) = (enemies.pos[index], enemies.phase(index), enemies.mind[index].skirting);
    let (rock, body) = (terrain.features.pos[feature], enemies.radius[index] * 0.8);
    let room = terrain.features.kind[feature].radius + body;
    let (outward, touching) = (rock.toward(pos), pos.is_within(room, rock));
    // The rock moves too, and overtakes whatever is slow.
    let vel = enemies.vel[index] - Vec2::DOWN * SCROLL_SPEED;
    let (closing, along) = (-vel.dot(outward), vel.dot(outward.across()));
    if phase.exits.iter().any(|(when, _)| *when == When::Blocked) {
        if touching && closing > 0.0 {
            (enemies.pos[index], enemies.mind[index].blocked) = (enemies.prev[index], true);
        }
        return;
    }
    // Choosing anew at each rock would trap it in the pocket between two.
    let side = if skirting == 0 { along.signum() } else { f32::from(skirting.signum()) };
    let way = outward.across() * side;
    if touching {
        let meets_another = |spot: Vec2| {
            terrain.solids().any(|(other, at, radius)| other != feature && spot.is_within(radius + body, at))
        };
        let is_way_shut = meets_another(pos + way * 4.0);
        // It is out of a pocket once its own course leads the same way.
        let is_in_pocket = skirting != 0 && along * side < 0.0;
        if (closing > 0.0 || is_in_pocket) && !is_way_shut && !phase.shows_a_line() {
            enemies.pos[index] += way * ((vel.length().max(SKIRTING_SPEED) - along * side) * TICK);
        }
        // One that zigzags would otherwise change its mind at each turn.
        if is_way_shut || is_in_pocket || phase.steer == Steer::Zigzag && skirting == 0 {
            enemies.mind[index].skirting = side as i8 * SKIRTING_TICKS;
        }
        enemies.pos[index] = rock + rock.toward(enemies.pos[index]) * room;
    } else if closing > 0.0 && skirting == 0 && !phase.shows_a_line() {
        enemies.pos[index] += way * (closing.max(SCROLL_SPEED) * TICK);
    }
}
