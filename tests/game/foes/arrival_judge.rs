//! Checks for the `Watcher` that each new enemy was announced for long enough, and that a flock which forms a ring
//! round the ship leaves a way out.

use std::f32::consts::TAU;

use roguecraft::sim::{FLIGHT_AREA, SHIP_RADIUS};

use super::watcher::match_to_pool;
use crate::support::*;

/// A ship and a new enemy may have come this much closer in the tick that the enemy arrived.
const SLACK: f32 = 20.0;
/// An enemy hatches when it appears inside the arena. It must be at least this far from the ship.
const HATCH_CLEARANCE: f32 = 170.0;
/// An enemy that hatches must be announced for this long.
const HATCH_TICKS: u32 = 48;
/// A way out is this wide on each side of the ship's path.
const HALF_LANE_WIDTH: f32 = 30.0;

#[derive(Clone, Copy)]
struct Announcement {
    handle: Handle,
    kind: EnemyId,
    pos: Vec2,
    shown_ticks: u32,
}

#[derive(Default)]
pub struct ArrivalJudge {
    announced: Vec<Announcement>,
    /// How many rings have been judged.
    pub rings: u32,
}

/// Whether the spots lie on most sides of the ship, and all about as far from it.
fn is_a_ring(spots: &[Vec2], ship: Vec2) -> bool {
    let has_a_spot = |direction: &Vec2| spots.iter().any(|&spot| ship.toward(spot).dot(*direction) > 0.98);
    let distance = |spot: &Vec2| spot.distance(ship);
    directions(16).filter(has_a_spot).count() >= 10
        && spots.iter().all(|spot| (distance(spot) - distance(&spots[0])).abs() < 130.0)
}

fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| Vec2::heading(TAU * f32::from(step) / f32::from(count)))
}

/// Finds a spot beyond the ring that the ship can fly straight to, meeting no enemy, rock, hulk or edge.
pub fn way_out(world: &World, ring: &[Vec2]) -> Option<Vec2> {
    let ship = world.ship().pos;
    let radius = ring.iter().map(|spot| spot.distance(ship)).sum::<f32>() / ring.len() as f32;
    let clearance = |exit: Vec2, spot: Vec2| spot.distance(spot.nearest_on(ship, exit));
    let least_clearance =
        |exit: &Vec2| ring.iter().map(|&spot| clearance(*exit, spot)).fold(f32::MAX, f32::min);
    let is_open = |exit: &Vec2| {
        let mut rocks = world.field().terrain().solids();
        FLIGHT_AREA.contains(*exit)
            && least_clearance(exit) > HALF_LANE_WIDTH
            && rocks.all(|(_, rock, size)| clearance(*exit, rock) > size + SHIP_RADIUS)
            && world.field().terrain().forces().hulks.first_contact(ship, *exit, SHIP_RADIUS).is_none()
    };
    let exits = directions(128).map(|direction| ship + direction * (radius + SLACK));
    exits.filter(is_open).max_by(|a, b| least_clearance(a).total_cmp(&least_clearance(b)))
}

impl ArrivalJudge {
    /// Judges an enemy that is new on the field. Call it before `follow_announcements` for that tick.
    pub fn judge(&self, world: &World, enemy: usize) -> Result<(), &'static str> {
        // It came at `prev`, and a rock may have pushed it out since.
        let Enemy { kind, pos, prev, pose, .. } = world.enemies().row(enemy);
        let is_for_this_enemy = |seen: &&Announcement| seen.kind == kind && seen.pos == prev;
        let announcement =
            self.announced.iter().filter(is_for_this_enemy).max_by_key(|seen| seen.shown_ticks);
        let ship = world.ship().pos;
        match announcement {
            // Nothing can hurt in a rout.
            _ if world.is_rout() => Ok(()),
            // No part of a boss can hurt until its entrance is over.
            _ if kind.body().is_some() => Ok(()),
            // A flock that a boss's pattern sends away in the tick that it comes is harmless from the first.
            _ if kind.is_flock() && pose == Pose::Dormant => Ok(()),
            _ if pos.is_within(kind.radius + SHIP_RADIUS + SLACK, ship) => Err("arrived on the ship"),
            Some(seen) if seen.shown_ticks < HALF_A_SECOND => Err("was announced too briefly"),
            Some(seen) if !ARENA.contains(seen.pos) => Ok(()),
            Some(seen) if seen.shown_ticks < HATCH_TICKS => Err("was announced too briefly"),
            Some(_) if prev.is_within(HATCH_CLEARANCE - SLACK, ship) => Err("hatched too near"),
            Some(_) => Ok(()),
            None if kind.is_flock() => Err("came unannounced"),
            // A Splitter breaks and rejoins wherever it has flown to.
            None if pos.y > ARENA.h * 0.8 && kind.known_as() != Splitter => {
                Err("came unannounced into the bottom fifth")
            }
            None => Ok(()),
        }
    }

    /// Notes this tick's announcements. Fails if the new ones form a ring with no way out.
    pub fn follow_announcements(&mut self, world: &World) -> Result<(), &'static str> {
        let arrivals = world.enemies().arrivals();
        let known = match_to_pool(&self.announced, arrivals.len(), |seen| arrivals.find(seen.handle));
        self.announced.clear();
        self.announced.extend(known.into_iter().enumerate().map(|(index, seen)| Announcement {
            handle: arrivals.handle(index),
            kind: arrivals.kind[index],
            pos: arrivals.pos[index],
            shown_ticks: seen.map_or(1, |seen| seen.shown_ticks + 1),
        }));
        let new = self.announced.iter().filter(|seen| seen.shown_ticks == 1 && seen.kind.is_flock());
        let flock: Vec<Vec2> = new.map(|seen| seen.pos).collect();
        if !is_a_ring(&flock, world.ship().pos) {
            return Ok(());
        }
        self.rings += 1;
        way_out(world, &flock).map(|_| ()).ok_or("a ring has no way out")
    }
}
