//! Flying by a drag, as on a phone.

use std::f32::consts::TAU;

use crate::base::{Vec2, vec2};
use crate::sim::{FLIGHT_AREA, Input, TICK};

/// A thumb moves at this multiple of key speed. The ship could follow it at two.
pub const PACE: f32 = 1.3;
/// The share of a wanted change of speed that it makes in a tick, so that it glides past where it meant to stop.
const AGILITY: f32 = 0.3;
/// It notices when rock or a gate keeps the ship this far behind.
const MOST_LEAD: f32 = 30.0;
/// It rests this far below the ship, and hides a strip this wide on each side from there down.
const TIP_DEPTH: f32 = 150.0;
const HALF_WIDTH: f32 = 55.0;

const CIRCLE_CENTRE: Vec2 = vec2(270.0, 600.0);
const CIRCLE_RADIUS: f32 = 200.0;
const CIRCLE_SECONDS: f32 = 3.5;

#[derive(Default)]
pub struct Thumb {
    /// Where it has dragged the ship to.
    target: Option<Vec2>,
    vel: Vec2,
}

impl Thumb {
    /// One tick of a drag that is meant to have this velocity.
    pub fn drag(&mut self, wanted: Vec2, ship: Vec2) -> Input {
        self.vel = self.vel.lerp(wanted, AGILITY);
        let moved = self.target.unwrap_or(ship) + self.vel * TICK;
        Input::chase(*self.target.insert(FLIGHT_AREA.clamp(ship + (moved - ship).limited(MOST_LEAD))))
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
