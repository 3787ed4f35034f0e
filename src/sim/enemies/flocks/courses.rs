//! Where a flock's head flies.

use super::Flock;
use crate::base::{Rect, Vec2, lerp, sin};
use crate::content::{ARENA, Course, FlockRules, Formation, seconds};
use crate::sim::TICK;

/// A sweeping flock is in view once it has flown this far. From then on, a member that flies out is gone.
const SWEEP_ENTRY_DISTANCE: f32 = 420.0;
/// A flock weaves along a sine wave, whose phase advances by this many radians for each unit that it flies.
const WEAVE_RATE: f32 = 0.015;
/// The weave turns a ribbon by up to this many radians.
const WEAVE_RADIANS: f32 = 0.75;
/// A fleeing flock's head keeps to this area, where its whole shape is in view, until it makes its escape.
pub(super) const ROOM_TO_FLEE: Rect = Rect::new(160.0, 230.0, ARENA.w - 320.0, 540.0);
const ESCAPES_AFTER_TICKS: u32 = seconds(5.0) as u32;
pub(super) const FLEEING_SPEED: f32 = 130.0;

impl Flock {
    /// Moves the head by one tick. `leader` is where the elite that the flock escorts is, while that lives.
    pub(super) fn fly(&mut self, ship: Vec2, leader: Option<Vec2>, pace: f32, rules: &FlockRules) {
        // A flock slows down while it flies up from below the ship, where a player's thumb hides it.
        let rises_unseen = self.head.y > ship.y + 60.0 && self.heading.y < -0.5;
        let head_flies_itself = !matches!(self.course, Course::Close | Course::Escort | Course::Flee);
        let rising = if rises_unseen && head_flies_itself { rules.rising_pace } else { 1.0 };
        let step = self.speed * pace * TICK * rising;
        self.age_ticks += 1;
        self.flown += step;
        let share_of_stay = self.age_ticks as f32 / rules.stay_ticks as f32;
        match (self.course, leader) {
            (Course::Close, _) => {
                self.is_leaving = self.flown > rules.ring_radius;
                return;
            }
            (Course::Flee, _) => return self.flee(ship, step),
            (Course::Escort, Some(leader)) => {
                self.head = leader;
                return;
            }
            (Course::Escort, None) => {
                self.course = Course::Hunt;
                self.age_ticks = 0;
            }
            (Course::Sweep, _) => self.is_leaving = self.flown > SWEEP_ENTRY_DISTANCE,
            _ if share_of_stay >= 1.0 => self.is_leaving = true,
            (Course::Hunt, _) => self.turn_to(self.head.toward(ship), rules.turn_rate * pace),
            (Course::Circle, _) => {
                let inward = self.head.toward(ship);
                let outside_orbit_by = self.head.distance(ship) - rules.orbit.at(share_of_stay);
                let along_orbit = inward.perpendicular() * self.handedness
                    + inward * (outside_orbit_by / 70.0).clamp(-1.0, 3.0);
                // The flock keeps to the arena, where it can be seen.
                let into_arena = (ARENA.grown(-30.0).clamp(self.head) - self.head) * 0.03;
                self.turn_to(
                    (along_orbit + into_arena).unit(),
                    rules.turn_rate * lerp(2.2, 7.0, share_of_stay * share_of_stay) * pace,
                );
            }
        }
        self.heading = self.bearing.rotated(self.weave(self.flown));
        self.head += self.heading * step;
        self.lay_trail(step);
    }

    /// Dodges the ship for a while, and then escapes. The flock's shape stays upright, and only leans as it flies.
    fn flee(&mut self, ship: Vec2, step: f32) {
        self.is_leaving = self.age_ticks > ESCAPES_AFTER_TICKS;
        let away = ship.toward(self.head);
        let into_room = (ROOM_TO_FLEE.clamp(self.head) - self.head) * 0.06;
        let dodge = away + away.perpendicular() * self.handedness + into_room;
        self.turn_to(if self.is_leaving { away } else { dodge.unit() }, 3.0);
        self.head += self.bearing * (step * if self.is_leaving { 1.6 } else { 0.8 });
        self.heading = Vec2::heading(self.bearing.x * 0.2);
    }

    /// Returns how far the flock's heading is off its bearing, once it has flown this far.
    pub(super) fn weave(&self, flown: f32) -> f32 {
        let width = match (self.formation, self.course) {
            (Formation::Ribbon, Course::Sweep) => WEAVE_RADIANS,
            (Formation::Ribbon, Course::Hunt) | (Formation::Cloud, _) => WEAVE_RADIANS * 0.6,
            _ => 0.0,
        };
        sin(flown * WEAVE_RATE) * width * self.handedness
    }

    fn turn_to(&mut self, wanted: Vec2, radians_a_second: f32) {
        let most = radians_a_second * TICK;
        let aside = wanted.dot(self.bearing.perpendicular());
        let turn =
            if wanted.dot(self.bearing) > 0.0 { aside.clamp(-most, most) } else { most.copysign(aside) };
        self.bearing = (self.bearing + self.bearing.perpendicular() * turn).unit();
    }
}
