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
use super::steering::wobble;
use crate::base::{Handle, Vec2, vec2};
use crate::content::{ARENA, Course, Formation, Pose, Stat};
use crate::sim::TICK;
use crate::sim::context::Context;
use crate::sim::player::Players;

/// A member's speed toward its place, for each unit that it is off.
const PULL: f32 = 3.2;
/// How far one flutters about its place.
const FLUTTER: f32 = 5.0;
/// One that is leaving is gone once it is this far out.
const OUT_MARGIN: f32 = 16.0;
const SHARE_OF_THE_COMING: f32 = 0.3;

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
    /// Before their members move.
    pub(crate) fn lead_flocks(&mut self, players: &mut Players, cx: &mut Context) {
        let Some(rules) = &cx.rules.flocks else { return };
        if self.flocks.iter().all(Flock::is_vacant) {
            return;
        }
        let pace = players.lead().build().ship_stats().factor(Stat::EnemySpeed) * players.calm(cx);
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
    }

    /// `pace` is what statuses and perks leave of its speed.
    #[inline]
    pub(super) fn keep_place(&mut self, index: usize, member: Member, pace: f32, cx: &Context) {
        let (pool, flock) = (&mut self.pool, &mut self.flocks[usize::from(member.flock)]);
        let (pos, own) = (pool.pos[index], pool.heading[index]);
        flock.members += 1;
        let beat = cx.tick as f32 * TICK * 0.8 + 1.0;
        let goal = flock.spot(member.place) + vec2(wobble(beat + own.x), wobble(beat + own.y)) * FLUTTER;
        let hurry = cx.rules.flocks.as_ref().map_or(1.0, |rules| rules.hurry);
        let wanted = ((goal - pos) * PULL).limited(flock.speed.max(100.0) * hurry * pace);
        let vel = pool.vel[index].lerp(wanted, cx.rules.steering.agility);
        // Cut off, because ever smaller numbers become very slow to compute with.
        pool.vel[index] = if vel.length_squared() > 0.01 { vel } else { Vec2::ZERO };
        let outward = pos - ARENA.clamp(pos);
        pool.pose[index] = if outward == Vec2::ZERO { Pose::Plain } else { Pose::Aloof };
        if flock.is_leaving && outward.dot(vel) > 0.0 && !outward.is_within(OUT_MARGIN, Vec2::ZERO) {
            pool.remove(index);
        }
    }

    /// Whether a ring is closing, which no second one may then cross.
    pub(crate) fn is_a_ring_closing(&self) -> bool {
        self.flocks
            .iter()
            .any(|flock| !flock.is_vacant() && flock.course == Course::Close && !flock.is_leaving)
    }

    /// How many are in view, with a share of those that are on their way.
    pub(crate) fn crowd(&self) -> f32 {
        let in_view = self.pos.iter().filter(|&&pos| ARENA.contains(pos)).count();
        in_view as f32 + (self.len() - in_view + self.arrivals.len()) as f32 * SHARE_OF_THE_COMING
    }
}
