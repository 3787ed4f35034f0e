//! Flocks. Each has an unseen head that flies its course, and each member keeps its own place by that head.
//!
//! So a flock holds its shape at a cost that doesn't grow with its size, and a path that is cut stays open.

mod courses;
mod formations;
mod launching;

use formations::TRAIL_POINTS;
pub(crate) use launching::Flight;
use nanoserde::{DeBin, SerBin};

use super::Enemies;
use super::steering::{died_away, wobble};
use crate::base::{Handle, Rect, Vec2, vec2};
use crate::content::{ARENA, Course, FlockRules, Formation, Pose};
use crate::sim::TICK;
use crate::sim::context::Context;
use crate::sim::player::Players;

/// A member's speed toward its place, for each unit that it is off.
const PULL: f32 = 3.2;
/// How far a member flutters about its place.
const FLUTTER: f32 = 5.0;
/// A slow flock's members hurry as if it flew at this speed.
const LEAST_HURRY: f32 = 100.0;
/// A member that is leaving is removed once it is this far outside the arena.
const OUT_MARGIN: f32 = 16.0;
/// An enemy that is not yet in plain view counts as this share of one in the crowd.
const UNSEEN_SHARE: f32 = 0.3;
/// The arena without its rim, and without what the bars at its top and foot dim.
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
    /// Where the course leads, which the heading weaves about.
    bearing: Vec2,
    /// The flock's handedness, 1 or -1: the way in which it turns, spins and first weaves.
    hand: f32,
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
    /// The flock waits this much longer for its members to hatch.
    waiting_ticks: u16,
    age_ticks: u32,
    /// The distance that the head has flown. Unlike the age, it grows more slowly when enemies are slowed.
    flown: f32,
    size: u16,
    /// The living members, which are counted anew in each tick.
    members: u16,
    /// The formation shrinks as members die, or a flock would thin out to a speckle.
    scale: f32,
    is_leaving: bool,
}

impl Flock {
    fn is_vacant(&self) -> bool {
        self.waiting_ticks == 0 && self.members == 0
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
        let beat = cx.tick as f32 * TICK * 0.8 + 1.0;
        let pool = self.pool.columns_mut(count);
        for index in first..count {
            let Some(member) = pool.member[index] else { continue };
            let flock = &mut self.flocks[usize::from(member.flock)];
            let pos = pool.pos[index];
            let shove = pool.shove[index];
            // A member's random heading serves as the phase of its flutter.
            let phase = pool.heading[index];
            flock.members += 1;
            let flutter = vec2(wobble(beat + phase.x), wobble(beat + phase.y)) * FLUTTER;
            let goal = flock.spot(member.place) + flutter;
            let fastest = flock.speed.max(LEAST_HURRY) * rules.hurry * pace * pool.statuses[index].pace();
            let wanted_vel = ((goal - pos) * PULL).limited(fastest);
            let vel = died_away(pool.vel[index].lerp(wanted_vel, steering.agility), 1.0);
            pool.prev[index] = pos;
            pool.pos[index] = pos + (vel + shove) * TICK;
            pool.vel[index] = vel;
            pool.shove[index] = died_away(shove, steering.shove_kept);
            pool.flash_ticks[index] = pool.flash_ticks[index].saturating_sub(1);
            pool.ai[index].skirting -= pool.ai[index].skirting.signum();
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

    pub fn in_view(&self) -> usize {
        self.pos.iter().filter(|&&pos| ARENA.contains(pos)).count()
    }

    /// How many enemies are in plain view, plus a share of the others and of the arrivals.
    pub(crate) fn crowd(&self) -> f32 {
        let in_view = self.pos.iter().filter(|&&pos| PLAIN_VIEW.contains(pos)).count();
        in_view as f32 + (self.len() - in_view + self.arrivals.len()) as f32 * UNSEEN_SHARE
    }
}
