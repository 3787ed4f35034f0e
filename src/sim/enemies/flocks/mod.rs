//! Flocks. Each has a head, an invisible point that flies its course. Each member steers for a fixed place
//! relative to that head.
//!
//! So a flock holds its shape at a small, fixed cost for each member, and a gap that is shot in it stays open.

mod courses;
mod formations;
mod launching;

use formations::TRAIL_POINTS;
pub(crate) use launching::FlockRequest;
use nanoserde::{DeBin, SerBin};

use super::Enemies;
use super::steering::{damped, wobble};
use crate::base::{Handle, Rect, Vec2, vec2};
use crate::content::{ARENA, Course, FlockRules, Formation, Pose};
use crate::sim::TICK;
use crate::sim::context::Context;
use crate::sim::player::Players;

/// A member's speed toward its place, for each unit that it is off.
const SPEED_PER_OFFSET: f32 = 3.2;
/// How far a member flutters about its place.
const FLUTTER_DISTANCE: f32 = 5.0;
/// A member's top speed follows from its flock's speed, or from this if the flock is slower.
const LEAST_FLOCK_SPEED: f32 = 100.0;
/// A member that is leaving is removed once it is this far outside the arena.
const OUT_MARGIN: f32 = 16.0;
/// In `crowd`, an enemy that is not yet in plain view counts as this share of one.
const UNSEEN_SHARE: f32 = 0.3;
/// The arena without its edges, and without the strips under the bars at the top and the bottom of the screen.
const PLAIN_VIEW: Rect = Rect::new(15.0, 85.0, ARENA.w - 30.0, ARENA.h - 185.0);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Member {
    flock: u8,
    /// How far the member is ahead of the head and to its right, before the formation turns or shrinks.
    place: Vec2,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Flock {
    formation: Formation,
    course: Course,
    speed: f32,
    head: Vec2,
    heading: Vec2,
    /// The direction that the course asks for. `heading`, in which the head really flies, weaves to either side of
    /// it.
    bearing: Vec2,
    /// This is 1 or -1, and says which way the flock turns, spins and first weaves.
    handedness: f32,
    /// The elite that it escorts.
    leader: Handle,
    /// The head's path, newest point first.
    trail: [Vec2; TRAIL_POINTS],
    /// How far the head has flown since the newest point.
    past_trail: f32,
    /// A member's place is projected on these axes, which spin, stretch and shrink the formation.
    axes: [Vec2; 2],
    /// How far the sides of the formation bend ahead of its middle, or behind it.
    fold: f32,
    /// The flock waits this much longer for its announced members to appear.
    waiting_ticks: u16,
    age_ticks: u32,
    /// The distance that the head has flown. Unlike the age, it grows more slowly when enemies are slowed.
    flown: f32,
    /// The number of members that it started with.
    size: u16,
    /// The living members, which are counted anew in each tick.
    members: u16,
    /// The share of its full size that the formation has. It shrinks as members die, so that the rest stay close
    /// together.
    scale: f32,
    is_leaving: bool,
}

impl Flock {
    /// Whether this entry in the list of flocks is free for a new flock.
    fn is_vacant(&self) -> bool {
        self.waiting_ticks == 0 && self.members == 0
    }

    /// Moves the flock's head and trail with a current. A ring or a wall stays put, so that its gap stays where it was
    /// shown.
    pub(super) fn carry(&mut self, step_at: impl Fn(Vec2) -> Vec2) {
        if self.members > 0 && !matches!(self.formation, Formation::Ring | Formation::Wall) {
            for point in self.trail.iter_mut().chain([&mut self.head]).filter(|point| ARENA.contains(**point))
            {
                *point += step_at(*point);
            }
        }
    }
}

impl Enemies {
    pub(super) fn has_flocks(&self) -> bool {
        !self.flocks.iter().all(Flock::is_vacant)
    }

    /// Moves every flock and its members. `pace` multiplies their speed, and comes from the players' perks.
    pub(super) fn run_flocks(&mut self, players: &Players, pace: f32, cx: &Context) {
        if !self.has_flocks() {
            return;
        }
        let rules = &cx.rules.flocks;
        for flock in self.flocks.iter_mut().filter(|flock| !flock.is_vacant()) {
            if flock.waiting_ticks > 0 {
                flock.waiting_ticks -= 1;
            } else {
                let leader = self.pool.find(flock.leader).map(|leader| self.pool.pos[leader]);
                flock.fly(players.ship_near(flock.head), leader, pace, rules);
                flock.reshape(rules);
            }
            flock.members = 0;
        }
        let mut next = 0;
        while let Some(gone) = self.move_members(next, pace, rules, cx) {
            self.pool.remove(gone);
            next = gone + 1;
        }
    }

    /// Moves the members from row `first` on, in a tight loop. It stops at the first one that has left for
    /// good, and returns that row.
    #[inline(never)]
    fn move_members(&mut self, first: usize, pace: f32, rules: &FlockRules, cx: &Context) -> Option<usize> {
        let count = self.len();
        let steering = &cx.rules.steering;
        let flutter_clock = cx.tick as f32 * TICK * 0.8 + 1.0;
        let pool = self.pool.columns_mut(count);
        for index in first..count {
            let Some(member) = pool.member[index] else { continue };
            let flock = &mut self.flocks[usize::from(member.flock)];
            let pos = pool.pos[index];
            let shove = pool.shove[index];
            // A member's random heading serves as the phase of its flutter.
            let phase = pool.heading[index];
            flock.members += 1;
            let flutter =
                vec2(wobble(flutter_clock + phase.x), wobble(flutter_clock + phase.y)) * FLUTTER_DISTANCE;
            let goal = flock.spot(member.place) + flutter;
            let fastest =
                flock.speed.max(LEAST_FLOCK_SPEED) * rules.hurry * pace * pool.statuses[index].pace();
            let wanted_vel = ((goal - pos) * SPEED_PER_OFFSET).limited(fastest);
            let vel = damped(pool.vel[index].lerp(wanted_vel, steering.agility), 1.0);
            pool.prev[index] = pos;
            pool.pos[index] = pos + (vel + shove) * TICK;
            pool.vel[index] = vel;
            pool.shove[index] = damped(shove, steering.shove_kept);
            pool.flash_ticks[index] = pool.flash_ticks[index].saturating_sub(1);
            pool.ai[index].count_down_skirting();
            if ARENA.contains(pos) {
                pool.pose[index] = Pose::Plain;
                pool.seen_ticks[index] = pool.seen_ticks[index].saturating_add(1);
                continue;
            }
            pool.pose[index] = Pose::Aloof;
            pool.seen_ticks[index] = 0;
            if flock.is_leaving && (pos - ARENA.grown(OUT_MARGIN).clamp(pos)).dot(vel) > 0.0 {
                return Some(index);
            }
        }
        None
    }

    /// Whether a ring is closing. No second ring may start until it is done.
    pub(crate) fn is_a_ring_closing(&self) -> bool {
        self.flocks
            .iter()
            .any(|flock| !flock.is_vacant() && flock.course == Course::Close && !flock.is_leaving)
    }

    /// Returns the last position of a rout's fleeing flock that was wiped out before it could escape. Each such flock
    /// is returned once.
    pub(crate) fn take_caught_shape(&mut self) -> Option<Vec2> {
        let is_caught =
            |flock: &&mut Flock| flock.course == Course::Flee && flock.is_vacant() && !flock.is_leaving;
        self.flocks.iter_mut().find(is_caught).map(|flock| std::mem::take(flock).head)
    }

    /// How many enemies are inside the arena.
    pub fn in_view(&self) -> usize {
        self.pos.iter().filter(|&&pos| ARENA.contains(pos)).count()
    }

    /// How many enemies are in plain view, plus a share of the others and of the arrivals.
    pub(crate) fn crowd(&self) -> f32 {
        let in_view = self.pos.iter().filter(|&&pos| PLAIN_VIEW.contains(pos)).count();
        in_view as f32 + (self.len() - in_view + self.arrivals.len()) as f32 * UNSEEN_SHARE
    }
}
