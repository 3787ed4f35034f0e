//! Surges: a budget that grows with the clock, spent on a pack of one kind.

use nanoserde::{DeBin, SerBin};

use super::{TICK, World};
use crate::base::{lerp, vec2};
use crate::content::{ARENA, EnemyId, seconds};

pub(super) const MOST_POURS: usize = 8;
/// The mean seconds between surges at the start, and in the last minute, at difficulty one.
const GAPS: (f32, f32) = (9.0, 3.6);
const OPENING_BUDGET: f32 = 6.0;
const BUDGET_PER_MINUTE: f32 = 6.0;
/// How much the budget swells over the last minute.
const FINALE_SWELL: f32 = 4.0;
const SHAPE_ODDS: f32 = 0.25;
/// The budget of a pack whose kind is new to this battle.
const INTRODUCTION_BUDGET: f32 = 2.8;
const MOST_IN_A_PACK: f32 = 170.0;
const OUT_OF_STEP_TICKS: usize = 90;
const WALL_GAP: f32 = 150.0;

/// A pack that is still pouring in.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Pour {
    kind: EnemyId,
    pack: u16,
    left: u16,
    x: f32,
    width: f32,
    period_ticks: u32,
}

impl World {
    pub(super) fn run_campaign_surges(&mut self) {
        let (elapsed, left) = (self.seconds(), self.ticks_left().unwrap_or(0) as f32 * TICK);
        let swell = 1.0 + FINALE_SWELL * (1.0 - (left - 35.0) / 40.0).clamp(0.0, 1.0);
        self.run_surges(elapsed / (elapsed + left - 60.0), swell);
        self.run_pours();
    }

    /// They come closer together as `lateness` rises to one, and `swell` multiplies their budget.
    pub(super) fn run_surges(&mut self, lateness: f32, swell: f32) {
        self.director.surge_charge +=
            TICK / (lerp(GAPS.0, GAPS.1, lateness.min(1.0)) * self.difficulty().sqrt());
        if self.director.surge_charge >= 1.0 && self.director.pours.len() < MOST_POURS {
            self.director.surge_charge = self.random.spawns.spread(0.35);
            self.surge(self.surge_budget() * swell);
        }
    }

    fn surge_budget(&self) -> f32 {
        OPENING_BUDGET + BUDGET_PER_MINUTE * self.seconds() / 60.0
    }

    /// One kind of small fry, over the whole width, worth this many surges and lasting this many ticks.
    pub(super) fn flood(&mut self, surges: f32, ticks: u16) {
        let kind = self.draw_kind(self.stage().surges, 0.0, |kind| kind.cost <= 1.0);
        let period_ticks =
            ((f32::from(ticks) * kind.cost / (self.surge_budget() * surges)).round() as u16).max(1);
        let (pack, x) = (self.director.new_pack(), ARENA.centre().x);
        let left = ticks / period_ticks;
        self.director.pours.push(Pour {
            kind,
            pack,
            left,
            x,
            width: x - 20.0,
            period_ticks: period_ticks.into(),
        });
    }

    fn surge(&mut self, budget: f32) {
        if self.tick == 0 {
            return self.open_battle();
        }
        let kind = self.draw_kind(self.stage().surges, 0.8, |kind| {
            kind.cost <= 4.0 || kind.cost * 6.0 <= budget && kind.gap_ticks < seconds(3.0)
        });
        let budget = if self.tally.has_met(kind) { budget } else { budget.min(INTRODUCTION_BUDGET) };
        // Only small fry come in floods.
        let most = if kind.cost > 1.0 { 6.0 } else { MOST_IN_A_PACK };
        let count = (budget / kind.cost).clamp(1.0, most) as u16;
        let pack = self.director.new_pack();
        self.note_sent(kind);
        if count >= 7 && self.random.spawns.chance(SHAPE_ODDS) {
            return match self.random.spawns.below(if self.seconds() > 60.0 { 3 } else { 2 }) {
                0 => self.send_wedge(kind, count, pack),
                1 => self.send_wall(kind, count, pack),
                _ => self.send_pincer(kind, count, pack),
            };
        }
        let width = (f32::from(count).sqrt() * kind.radius * 2.4).min(ARENA.w / 2.0 - 20.0);
        let x = self.random.spawns.between(width, ARENA.w - width);
        let period_ticks = ((kind.cost * 150.0 / budget) as u32).clamp(1, 24);
        self.director.pours.push(Pour { kind, pack, left: count, x, width, period_ticks });
    }

    /// A small wedge straight ahead of the ship, so that the first kill comes in seconds.
    fn open_battle(&mut self) {
        let kind = EnemyId::default();
        self.note_sent(kind);
        for rank in [0.0_f32, -1.0, 1.0, -2.0, 2.0] {
            let offset = vec2(self.ship.pos.x + rank * 46.0, -10.0 - rank.abs() * 34.0);
            self.march(kind, offset.x, offset.y, 0, 2.6);
        }
    }

    pub(super) fn run_pours(&mut self) {
        for index in 0..self.director.pours.len() {
            let pour = self.director.pours[index];
            if self.tick.is_multiple_of(pour.period_ticks) {
                let x = pour.x + self.random.spawns.spread(pour.width);
                if let Some(enemy) = self.send_from_top(pour.kind, x, None) {
                    self.enemies.pack[enemy] = pour.pack;
                    // Out of step, or a whole pack would fire as one.
                    self.enemies.mind[enemy].ticks = self.random.spawns.below(OUT_OF_STEP_TICKS) as u16;
                    self.director.pours[index].left -= 1;
                }
            }
        }
        self.director.pours.retain(|pour| pour.left > 0);
    }

    /// One of a formation, `y` from the top edge, which holds its place for a while after that edge.
    fn march(&mut self, kind: EnemyId, x: f32, y: f32, pack: u16, hold_seconds: f32) {
        let entry = self.top_entry(x, kind);
        if let Some(enemy) = self.spawn(kind, entry + vec2(0.0, y), None) {
            self.enemies.pack[enemy] = pack;
            self.enemies.mind[enemy].march_ticks = seconds(hold_seconds);
        }
    }

    fn send_wedge(&mut self, kind: EnemyId, count: u16, pack: u16) {
        let (tip, gap) = (self.random.spawns.between(190.0, ARENA.w - 190.0), kind.radius * 2.5);
        let ranks = (170.0 / gap) as u16 * 2 + 1;
        for number in 0..count {
            let (rank, layer) = (f32::from((number % ranks).div_ceil(2)), f32::from(number / ranks));
            let side = if (number % ranks).is_multiple_of(2) { 1.0 } else { -1.0 };
            self.march(kind, tip + side * rank * gap, -(rank * 0.8 + layer * 1.2) * gap, pack, 4.5);
        }
    }

    fn send_wall(&mut self, kind: EnemyId, count: u16, pack: u16) {
        let opening = self.random.spawns.between(30.0, ARENA.w - WALL_GAP - 30.0);
        let per_row = count.min(((ARENA.w - WALL_GAP) / (kind.radius * 2.5)) as u16);
        for number in 0..count {
            let along = (f32::from(number % per_row) + 0.5) / f32::from(per_row) * (ARENA.w - WALL_GAP);
            let x = if along > opening { along + WALL_GAP } else { along };
            self.march(kind, x, -f32::from(number / per_row) * kind.radius * 2.6, pack, 5.5);
        }
    }

    fn send_pincer(&mut self, kind: EnemyId, count: u16, pack: u16) {
        let (top, pairs) = (self.random.spawns.between(160.0, 340.0), count.min(32) / 2);
        for pair in 0..pairs {
            let y = top + f32::from(pair) * (380.0 / f32::from(pairs)).min(44.0);
            self.announce(kind, -1.0, y, pack);
            self.announce(kind, 1.0, y, pack);
        }
    }
}
