//! What relics tie to a ship: a lasso's rope, a wrecking ball and a live wire's pylon.
//! `combat/tackle.rs` has the harm that they do.

use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::base::Vec2;
use crate::content::{ARENA, Stat, TackleRules};
use crate::sim::TICK;

/// The rope gains a point once in this many ticks.
const ROPE_PERIOD_TICKS: u32 = 3;
/// The rope has this many points, and so lasts four seconds.
pub const ROPE_POINTS: usize = 80;

#[derive(Debug, SerBin, DeBin)]
pub struct Tackle {
    /// Where the ship has lately been, oldest first.
    pub rope: Vec<Vec2>,
    /// The latest loop that the rope closed. It holds for `noose_ticks` more.
    pub noose: Vec<Vec2>,
    pub noose_ticks: u16,
    pub ball: Option<Ball>,
    pub pylon: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Ball {
    pub pos: Vec2,
    pub prev: Vec2,
    pub vel: Vec2,
}

impl Tackle {
    pub(super) fn new() -> Tackle {
        let [rope, noose] = [(); 2].map(|()| Vec::with_capacity(ROPE_POINTS));
        Tackle { rope, noose, noose_ticks: 0, ball: None, pylon: None }
    }

    /// The middle of the noose, and the radius that holds all of it.
    pub fn noose_bounds(&self) -> (Vec2, f32) {
        let sum = self.noose.iter().fold(Vec2::ZERO, |sum, &point| sum + point);
        let middle = sum * (1.0 / self.noose.len() as f32);
        (middle, self.noose.iter().map(|point| point.distance(middle)).fold(0.0, f32::max))
    }

    /// Removes the rope, the ball and the pylon, for a ship that has been moved or wrecked. Each reappears at the ship
    /// if its relic is still held.
    pub(super) fn stow(&mut self) {
        self.rope.clear();
        self.noose_ticks = 0;
        self.ball = None;
        self.pylon = None;
    }
}

/// Returns the first point of the rope from which it makes a loop that is wide enough and ends at the ship.
fn start_of_loop(rope: &[Vec2], ship: Vec2, rules: &TackleRules) -> Option<usize> {
    let area_from = |start: usize| {
        let twice: f32 =
            rope[start..].windows(2).map(|ends| (ends[0] - ship).perpendicular().dot(ends[1] - ship)).sum();
        twice.abs() / 2.0
    };
    (0..rope.len().saturating_sub(1)).find(|&start| {
        ship.is_within(rules.knot_reach, ship.nearest_on(rope[start], rope[start + 1]))
            && area_from(start) >= rules.least_loop_area
    })
}

impl Player {
    pub fn tackle(&self) -> &Tackle {
        &self.tackle
    }

    fn has(&self, stat: Stat) -> bool {
        self.build.ship_stats()[stat] > 0.0
    }

    /// Extends the rope to where the ship is, and returns whether it has just closed a loop, which is then the `noose`.
    pub(crate) fn pay_out_rope(&mut self, tick: u32, rules: &TackleRules) -> bool {
        self.tackle.noose_ticks = self.tackle.noose_ticks.saturating_sub(1);
        if !self.has(Stat::Lasso) {
            self.tackle.rope.clear();
            return false;
        }
        if !tick.is_multiple_of(ROPE_PERIOD_TICKS) {
            return false;
        }
        let Tackle { rope, noose, noose_ticks, .. } = &mut self.tackle;
        if rope.len() == ROPE_POINTS {
            rope.remove(0);
        }
        rope.push(self.ship.pos);
        let Some(start) = start_of_loop(rope, self.ship.pos, rules) else { return false };
        noose.clear();
        noose.extend(rope.drain(start..));
        *noose_ticks = rules.noose_ticks;
        rope.clear();
        true
    }

    /// Moves the ball, whose chain pulls as a spring does once it is taut.
    pub(crate) fn swing_ball(&mut self, rules: &TackleRules) -> Option<Ball> {
        let ship = self.ship.pos;
        let swing = |Ball { pos, vel, .. }: Ball| {
            let stretch = (pos.distance(ship) - rules.chain_length).max(0.0);
            let vel = (vel + pos.toward(ship) * (stretch * rules.chain_stiffness * TICK)) * rules.swing_kept;
            Ball { pos: pos + vel * TICK, prev: pos, vel }
        };
        let at_rest = Ball { pos: ship, prev: ship, vel: Vec2::ZERO };
        self.tackle.ball = self.has(Stat::WreckingBall).then(|| swing(self.tackle.ball.unwrap_or(at_rest)));
        self.tackle.ball
    }

    /// Returns the pylon, which is planted wherever the ship last held still.
    pub(crate) fn plant_pylon(&mut self) -> Option<Vec2> {
        let kept = self.tackle.pylon.filter(|_| !self.ship.is_still());
        self.tackle.pylon = self.has(Stat::LiveWire).then_some(kept.unwrap_or(self.ship.pos));
        self.tackle.pylon
    }

    /// The share of its weapons' damage that the ship's mirror image does, if it has one.
    pub fn mirror_share(&self) -> Option<f32> {
        self.has(Stat::Mirror).then(|| self.build.ship_stats()[Stat::Mirror])
    }
}

/// The place across the arena's middle from this one.
pub fn mirrored(pos: Vec2) -> Vec2 {
    Vec2 { x: ARENA.w - pos.x, ..pos }
}
