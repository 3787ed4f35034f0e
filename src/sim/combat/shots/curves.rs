//! Shots that circle their ship, come back to it, or snake from side to side. The arena's edges don't stop them.

use super::{Shot, reach_end};
use crate::base::cos;
use crate::content::Motion;
use crate::sim::TICK;
use crate::sim::combat::Combat;

/// An orbit widens by this much in a tick, until it has its full radius.
const ORBIT_WIDENING: f32 = 7.0;
/// A returning shot ends once it is this near its ship.
const CATCH_RADIUS: f32 = 30.0;
/// A winding shot turns by at most this many radians in a tick.
const WINDING_TURN: f32 = 0.085;
/// A winding shot's turn swings from side to side at this many radians a tick.
const WINDING_RATE: f32 = 0.1;

impl Shot {
    /// Returns how far a winding shot turns at that age.
    pub fn winding_turn(age_ticks: u16) -> f32 {
        WINDING_TURN * cos(f32::from(age_ticks) * WINDING_RATE)
    }
}

pub(super) fn curve(combat: &mut Combat, index: usize) {
    let shots = &mut combat.firepower.shots;
    let shot = shots.row(index);
    let ship = combat.players[shot.owner].ship();
    let step = shot.speed * TICK;
    let (direction, pos) = match shot.kind.motion {
        Motion::Orbit(radius) => {
            let outward = ship.prev.toward(shot.pos).rotated(step / radius);
            (
                outward.perpendicular(),
                ship.pos + outward * (ship.prev.distance(shot.pos) + ORBIT_WIDENING).min(radius),
            )
        }
        Motion::Returning(share) if shot.flown > shot.reach * share => {
            if shot.pos.is_within(CATCH_RADIUS, ship.pos) {
                return shots.remove(index);
            }
            let home = shot.pos.toward(ship.pos);
            (home, shot.pos + home * step)
        }
        Motion::Winding => {
            let direction = shot.direction.rotated(Shot::winding_turn(shot.age_ticks));
            (direction, shot.pos + direction * step)
        }
        _ => (shot.direction, shot.pos + shot.direction * step),
    };
    shots.direction[index] = direction;
    shots.pos[index] = pos;
    shots.flown[index] = shot.flown + step;
    if shot.flown + step >= shot.reach {
        reach_end(combat, index);
    }
}
