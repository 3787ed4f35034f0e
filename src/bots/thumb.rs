//! Flying by a drag, as on a phone.

use std::f32::consts::TAU;

use crate::base::{Vec2, vec2};
use crate::sim::{FLIGHT_AREA, Input, TICK};

/// A thumb moves at this multiple of the speed that keys give. The rules let a drag reach twice the keys' speed.
pub const PACE: f32 = 1.3;
/// A thumb makes only this share of a wanted change of speed in a tick, so it glides past where it meant to
/// stop.
const AGILITY: f32 = 0.3;
/// The drag never gets further than this ahead of the ship, as a person notices when a rock holds the ship
/// back.
const MOST_LEAD: f32 = 30.0;
/// The thumb's tip rests `TIP_DEPTH` below the ship. From there down it hides a strip, `HALF_WIDTH` to each side.
const TIP_DEPTH: f32 = 150.0;
const HALF_WIDTH: f32 = 55.0;

/// The path of `Skill::Circle`, and the time of one lap.
const CIRCLE_CENTRE: Vec2 = vec2(270.0, 600.0);
const CIRCLE_RADIUS: f32 = 200.0;
const CIRCLE_SECONDS: f32 = 3.5;

#[derive(Default)]
pub struct Thumb {
    /// The thumb has dragged the ship to this place.
    target: Option<Vec2>,
    vel: Vec2,
}

impl Thumb {
    /// Makes one tick of a drag toward the `wanted` velocity. `carried` is how far a zone's current has just moved the
    /// ship. That moves the drag's target too, as it does for a person.
    pub fn drag(&mut self, wanted: Vec2, ship: Vec2, carried: Vec2) -> Input {
        self.vel = self.vel.lerp(wanted, AGILITY);
        let moved = self.target.map_or(ship, |target| target + carried) + self.vel * TICK;
        let target = FLIGHT_AREA.clamp(ship + (moved - ship).limited(MOST_LEAD));
        self.target = Some(target);
        Input::chase(target)
    }

    pub fn lift(&mut self) {
        *self = Thumb::default();
    }
}

pub fn is_under_thumb(spot: Vec2, radius: f32, ship: Vec2) -> bool {
    let tip = ship + Vec2::DOWN * TIP_DEPTH;
    radius < HALF_WIDTH && spot.is_within(HALF_WIDTH - radius, vec2(tip.x, spot.y.max(tip.y)))
}

pub fn circle_at(tick: u32) -> Input {
    Input::chase(CIRCLE_CENTRE + Vec2::heading(tick as f32 * TICK / CIRCLE_SECONDS * TAU) * CIRCLE_RADIUS)
}
