//! Where a flock comes from.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::courses::{FLEEING_SPEED, ROOM_TO_FLEE};
use super::{Flock, Member, PLAIN_VIEW};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Course, EnemyId, FlockRules, Flocking, Formation, Role};
use crate::sim::enemies::{Arrival, Spawner};
use crate::sim::{FLIGHT_AREA, SHIP_RADIUS, Terrain};

/// A flock tries this many starting places, and takes the one with most room.
const STARTS_TRIED: usize = 5;
/// A start is judged by this many sample places of the formation.
const SAMPLES: u16 = 8;
/// A flock that starts this far from the ship is seen whole before it is shot at.
const FAR_ENOUGH: f32 = 400.0;
/// The ship must be able to fly at least this far out through the gap of a ring.
const RING_EXIT_MARGIN: f32 = 40.0;
const LEAST_RING_MEMBERS: u16 = 60;

/// A request for a flock.
#[derive(Clone, Copy)]
pub(crate) struct FlockRequest {
    pub kind: EnemyId,
    pub size: u16,
    pub flocking: Flocking,
    /// The elite that it escorts.
    pub leader: Handle,
}

impl FlockRequest {
    /// A flock that flies as its kind usually does, or `None` if the kind doesn't flock.
    pub fn of(kind: EnemyId, size: u16) -> Option<FlockRequest> {
        let Role::Flock(flocking) = kind.role else { return None };
        // Too few members would make no ring.
        let size = if flocking.course == Course::Close { size.max(LEAST_RING_MEMBERS) } else { size };
        Some(FlockRequest { kind, size, flocking, leader: Handle::NONE })
    }
}

impl Flock {
    fn starting(self, head: Vec2, bearing: Vec2) -> Flock {
        Flock { head, bearing, heading: bearing, ..self }
    }
}

impl Spawner<'_, '_> {
    /// Announces a whole flock. Returns false if the pools have no room for it, or if it has nowhere to start: a ring
    /// needs a way out for the ship, and an escort a living leader.
    pub fn launch_flock(&mut self, flight: FlockRequest, terrain: &Terrain, rules: &FlockRules) -> bool {
        let enemies = &*self.enemies;
        let limits = &self.cx.rules.limits;
        let coming = enemies.arrivals.len();
        let size = usize::from(flight.size);
        let flying: usize = enemies.flocks.iter().map(|flock| usize::from(flock.members)).sum();
        // A quarter of the pool of arrivals is kept free for the stream and the surges.
        let fits = flying + coming + size <= limits.flock_enemies.into()
            && coming + size <= enemies.arrivals.capacity() * 3 / 4;
        let Some(number) = enemies.flocks.iter().position(Flock::is_vacant).filter(|_| fits) else {
            return false;
        };
        let kind = flight.kind;
        let ticks_left = self.cx.rules.enemies.hatch_ticks;
        let Flocking { formation, course, hatch_odds } = flight.flocking;
        let mut flock = Flock {
            formation,
            course,
            speed: match formation {
                Formation::Wall => rules.wall_speed,
                Formation::Emblem(_) => FLEEING_SPEED,
                _ => kind.speed,
            },
            handedness: self.cx.random.flocks.sign(),
            leader: flight.leader,
            // Its members are first counted in the tick in which they appear.
            waiting_ticks: ticks_left + 1,
            size: flight.size,
            members: flight.size,
            scale: 1.0,
            ..Flock::default()
        };
        flock.reshape(rules);
        let Some(flock) = self.choose_start(flock, hatch_odds, terrain, rules) else { return false };
        let gap = self.cx.random.flocks.spread((ARENA.w - rules.wall_gap) / 2.0 - 30.0);
        for place in (0..flock.size).map(|member| flock.place(member, gap, rules)) {
            let pos = flock.spot(place);
            let member = Some(Member { flock: number as u8, place });
            if !self.is_too_near_a_ship(pos) {
                self.enemies.arrivals.push(Arrival { kind, pos, member, ticks_left, ..Arrival::default() });
            }
        }
        self.enemies.flocks[number] = Flock { members: 0, ..flock };
        true
    }

    fn choose_start(
        &mut self,
        flock: Flock,
        hatch_odds: f32,
        terrain: &Terrain,
        rules: &FlockRules,
    ) -> Option<Flock> {
        let random = &mut self.cx.random.flocks;
        let ship = self.players.ship_near(ARENA.at(random.share() * ARENA.w, random.share() * ARENA.h));
        match (flock.course, flock.formation) {
            (Course::Close, _) if self.enemies.is_a_ring_closing() => None,
            (Course::Close, _) => {
                way_out(ship, random.share(), terrain, rules).map(|gap| flock.starting(ship, gap))
            }
            (Course::Escort, _) => {
                Some(flock.starting(self.enemies.pos[self.enemies.find(flock.leader)?], Vec2::DOWN))
            }
            (Course::Flee, _) => {
                let heads =
                    self.enemies.flocks.iter().filter(|other| !other.is_vacant()).map(|other| other.head);
                let room = |spot: &Vec2| {
                    heads.clone().map(|head| head.distance(*spot)).fold(ship.distance(*spot), f32::min)
                };
                let spots = [(); STARTS_TRIED].map(|()| {
                    ROOM_TO_FLEE.at(random.share() * ROOM_TO_FLEE.w, random.share() * ROOM_TO_FLEE.h)
                });
                let head = spots.into_iter().max_by(|a, b| room(a).total_cmp(&room(b)))?;
                Some(flock.starting(head, Vec2::UP))
            }
            (_, Formation::Wall) if ship.y < 400.0 || ship.y < 700.0 && random.chance(0.35) => {
                Some(flock.starting(vec2(ARENA.centre().x, ARENA.h + 50.0), Vec2::UP))
            }
            (_, Formation::Wall) => Some(flock.starting(vec2(ARENA.centre().x, -50.0), Vec2::DOWN)),
            _ => {
                let hatches = random.chance(hatch_odds);
                let starts = [(); STARTS_TRIED].map(|()| self.try_a_start(flock, ship, hatches, rules));
                starts.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(flock, _)| flock)
            }
        }
    }

    /// Places the flock at a random start, and returns it with a score for how good that start is. A flock that
    /// `hatches` appears inside the arena, and any other flies in from beyond an edge.
    fn try_a_start(
        &mut self,
        mut flock: Flock,
        ship: Vec2,
        hatches: bool,
        rules: &FlockRules,
    ) -> (Flock, f32) {
        let samples =
            (0..SAMPLES).map(|sample| flock.place(sample * (flock.size - 1) / (SAMPLES - 1), 0.0, rules));
        let places: ArrayVec<Vec2, { SAMPLES as usize }> = samples.collect();
        let radius = match flock.formation {
            Formation::Ribbon => 0.0,
            _ => places.iter().map(|place| place.length()).fold(0.0, f32::max),
        };
        let random = &mut self.cx.random.flocks;
        let clearance = self.cx.rules.enemies.hatch_clearance;
        let outward = random.direction();
        flock.head = if hatches {
            let distance = clearance + radius + random.between(30.0, 130.0);
            PLAIN_VIEW.grown(-radius * 0.6).clamp(ship + outward * distance)
        } else {
            let margin = radius * 1.2 + 10.0;
            ARENA.grown(margin).clamp(ship + outward * edge_distance(ship, outward, margin))
        };
        let slant =
            if hatches && flock.formation == Formation::Ribbon { random.between(0.5, 1.1) } else { 0.0 };
        let slant = if flock.course == Course::Sweep { slant * 0.4 } else { slant };
        flock.bearing = flock.head.toward(ship + random.direction() * 50.0).rotated(slant * flock.handedness);
        flock.heading = flock.bearing;
        flock.lay_first_trail(if hatches { flock.handedness * random.between(0.02, 0.1) } else { 0.0 });
        let others = self.enemies.flocks.iter().filter(|other| !other.is_vacant());
        let room = |spot: Vec2| others.clone().map(|other| other.head.distance(spot)).fold(250.0, f32::min);
        let score_at = |spot: Vec2| {
            if self.is_too_near_a_ship(spot) {
                -250.0
            } else if hatches && !PLAIN_VIEW.contains(spot) {
                0.0
            } else {
                room(spot) + ARENA.clamp(spot).distance(ship).min(FAR_ENOUGH)
            }
        };
        let score = places.iter().map(|&place| score_at(flock.spot(place))).sum();
        (flock, score)
    }
}

/// The distance in this direction from a point in the arena to `margin` beyond its edge.
fn edge_distance(from: Vec2, direction: Vec2, margin: f32) -> f32 {
    let to_edge = |at: f32, size: f32, along: f32| {
        let gap = if along > 0.0 { size - at } else { at };
        (gap + margin) / along.abs()
    };
    to_edge(from.x, ARENA.w, direction.x).min(to_edge(from.y, ARENA.h, direction.y))
}

/// A direction in which a ship can fly straight out of a ring round it, meeting neither edge, rock nor hulk. The search
/// starts at `first_turn`, a share of a full turn.
fn way_out(ship: Vec2, first_turn: f32, terrain: &Terrain, rules: &FlockRules) -> Option<Vec2> {
    let is_open = |&way: &Vec2| {
        let exit = ship + way * (rules.ring_radius + RING_EXIT_MARGIN);
        FLIGHT_AREA.contains(exit) && terrain.is_clear(ship, exit, SHIP_RADIUS * 4.0)
    };
    (0..16_u8).map(|step| Vec2::heading((first_turn + f32::from(step) / 16.0) * TAU)).find(is_open)
}
