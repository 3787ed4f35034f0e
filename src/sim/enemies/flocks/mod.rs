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
/// How far one flutters about its place.
const FLUTTER: f32 = 5.0;
/// A slow flock's members hurry as if it flew at this speed.
const LEAST_HURRY: f32 = 100.0;
/// One that is leaving is gone once it is this far out.
const OUT_MARGIN: f32 = 16.0;
const SHARE_OF_THE_COMING: f32 = 0.3;
/// The arena without its rim, and without what the bars at its top and foot dim.
const PLAIN_VIEW: Rect = Rect::new(15.0, 85.0, ARENA.w - 30.0, ARENA.h - 185.0);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Member {
    flock: u8,
    /// Ahead of the head, and to its right, before the formation turns or shrinks.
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
    /// One or minus one: the way in which it turns, spins and first weaves.
    hand: f32,
    /// The elite that it escorts.
    leader: Handle,
    /// The head's path, newest first, and how far it has flown since the newest point.
    trail: [Vec2; TRAIL_POINTS],
    past_trail: f32,
    /// What a place is multiplied by, to lie ahead and to the right; and how far the sides trail.
    axes: [Vec2; 2],
    fold: f32,
    /// It waits for its members to hatch.
    waiting_ticks: u16,
    age_ticks: u32,
    /// Slowed as its members are, unlike its age.
    flown: f32,
    size: u16,
    /// Counted anew in each tick.
    members: u16,
    /// Survivors close ranks, or a flock would thin out to a speckle.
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

    /// `pace` is what perks leave of their speed.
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

    /// From that row on, in a tight loop. It stops at the first that has left for good.
    #[inline(never)]
    fn move_members(&mut self, first: usize, pace: f32, rules: &FlockRules, cx: &Context) -> Option<usize> {
        let (count, steering, beat) = (self.len(), &cx.rules.steering, cx.tick as f32 * TICK * 0.8 + 1.0);
        let pool = self.pool.columns_mut(count);
        for index in first..count {
            let Some(member) = pool.member[index] else { continue };
            let flock = &mut self.flocks[usize::from(member.flock)];
            let (pos, own, shove) = (pool.pos[index], pool.heading[index], pool.shove[index]);
            flock.members += 1;
            let goal = flock.spot(member.place) + vec2(wobble(beat + own.x), wobble(beat + own.y)) * FLUTTER;
            let fastest = flock.speed.max(LEAST_HURRY) * rules.hurry * pace * pool.statuses[index].pace();
            let vel = died_away(
                pool.vel[index].lerp(((goal - pos) * PULL).limited(fastest), steering.agility),
                1.0,
            );
            (pool.prev[index], pool.pos[index], pool.vel[index]) = (pos, pos + (vel + shove) * TICK, vel);
            pool.shove[index] = died_away(shove, steering.shove_kept);
            pool.flash_ticks[index] = pool.flash_ticks[index].saturating_sub(1);
            pool.ai[index].skirting -= pool.ai[index].skirting.signum();
            if ARENA.contains(pos) {
                (pool.pose[index], pool.seen_ticks[index]) =
                    (Pose::Plain, pool.seen_ticks[index].saturating_add(1));
                continue;
            }
            (pool.pose[index], pool.seen_ticks[index]) = (Pose::Aloof, 0);
            if flock.is_leaving && (pos - ARENA.grown(OUT_MARGIN).clamp(pos)).dot(vel) > 0.0 {
                return Some(index);
            }
        }
        None
    }

    /// Whether a ring is closing, which no second one may then cross.
    pub(crate) fn is_a_ring_closing(&self) -> bool {
        self.flocks
            .iter()
            .any(|flock| !flock.is_vacant() && flock.course == Course::Close && !flock.is_leaving)
    }

    pub fn in_view(&self) -> usize {
        self.pos.iter().filter(|&&pos| ARENA.contains(pos)).count()
    }

    /// How many are in plain view, with a share of the others and of those that are on their way.
    pub(crate) fn crowd(&self) -> f32 {
        let in_view = self.pos.iter().filter(|&&pos| PLAIN_VIEW.contains(pos)).count();
        in_view as f32 + (self.len() - in_view + self.arrivals.len()) as f32 * SHARE_OF_THE_COMING
    }
}
