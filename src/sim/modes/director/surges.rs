//! Surges: a budget that grows with the clock, spent on a pack of one kind.

use nanoserde::{DeBin, SerBin};

use super::{Director, stage};
use crate::base::vec2;
use crate::content::{ARENA, EnemyId, seconds};
use crate::sim::TICK;
use crate::sim::context::Context;
use crate::sim::enemies::Spawner;

/// At most this many packs arrive at once. Further surges wait.
pub(super) const MOST_PACKS: usize = 8;

/// The enemies of a surge that are still to come.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Pack {
    kind: EnemyId,
    /// The id that the pack's members share.
    number: u16,
    /// How many are still to come.
    left: u16,
    /// The members enter at the top, within `half_width` of this x.
    x: f32,
    half_width: f32,
    /// The time from one member to the next.
    period_ticks: u32,
}

/// What a surge may spend now, in the units of an enemy's `cost`.
fn budget(cx: &Context) -> f32 {
    cx.rules.surges.opening_budget + cx.rules.surges.budget_per_minute * cx.conditions.seconds / 60.0
}

impl Director {
    /// Sends a surge when one is due. Surges come closer together as `lateness` rises to one, and `swell`
    /// multiplies their budget.
    pub fn run_surges(&mut self, lateness: f32, swell: f32, spawner: &mut Spawner) {
        let cx = &mut *spawner.cx;
        self.surge_charge +=
            TICK / (cx.rules.surges.gap_seconds.at(lateness.min(1.0)) * cx.conditions.difficulty.sqrt());
        if self.surge_charge >= 1.0 && self.packs.len() < MOST_PACKS {
            self.surge_charge = cx.random.spawns.spread(0.35);
            match cx.tick {
                0 => open_battle(spawner),
                _ => self.surge(budget(cx) * swell, spawner),
            }
        }
    }

    /// Makes the next surge due now.
    pub fn surge_at_once(&mut self) {
        self.surge_charge = 1.0;
    }

    pub fn has_pending_packs(&self) -> bool {
        !self.packs.is_empty()
    }

    pub fn call_off_packs(&mut self) {
        self.packs.clear();
    }

    /// Sends one kind of small enemy over the whole width. The flood has the budget of `surges` surges, and lasts
    /// `ticks`.
    pub fn flood(&mut self, surges: f32, ticks: u16, spawner: &mut Spawner) {
        let kind = self.draw_kind(stage(spawner.cx).surges, 0.0, |kind| kind.cost <= 1.0, spawner);
        let period = ((f32::from(ticks) * kind.cost / (budget(spawner.cx) * surges)).round() as u16).max(1);
        let number = spawner.enemies.new_pack();
        let x = ARENA.centre().x;
        self.packs.push(Pack {
            kind,
            number,
            left: ticks / period,
            x,
            half_width: x - 20.0,
            period_ticks: period.into(),
        });
    }

    fn surge(&mut self, budget: f32, spawner: &mut Spawner) {
        let rules = &spawner.cx.rules.surges;
        // A costly kind comes only if the budget buys six, and its `gap_ticks` lets them come in quick succession.
        let fits =
            |kind: EnemyId| kind.cost <= 4.0 || (kind.cost * 6.0 <= budget && kind.gap_ticks < seconds(3.0));
        let own = self.zone.row().zone.surges;
        let kind =
            self.draw_kind(if own.is_empty() { stage(spawner.cx).surges } else { own }, 0.8, fits, spawner);
        let budget =
            if spawner.cx.tally.has_met(kind) { budget } else { budget.min(rules.introduction_budget) };
        // Only small enemies come in large packs.
        let most = if kind.cost > 1.0 { 6.0 } else { rules.most_in_a_pack };
        let count = (budget / kind.cost).clamp(1.0, most) as u16;
        let number = spawner.enemies.new_pack();
        spawner.note_sent(kind);
        let random = &mut spawner.cx.random.spawns;
        if count >= 7 && random.chance(rules.formation_odds) {
            // A pincer comes only after the first minute.
            let shapes = if spawner.cx.conditions.seconds > 60.0 { 3 } else { 2 };
            let send_formation = [send_wedge, send_wall, send_pincer][random.below(shapes)];
            return send_formation(kind, count, number, spawner);
        }
        let half_width = (f32::from(count).sqrt() * kind.radius * 2.4).min(ARENA.w / 2.0 - 20.0);
        let x = random.between(half_width, ARENA.w - half_width);
        let period_ticks = ((kind.cost * 150.0 / budget) as u32).clamp(1, 24);
        self.packs.push(Pack { kind, number, left: count, x, half_width, period_ticks });
    }

    /// Sends the next member of each pack, if it is due.
    pub fn run_packs(&mut self, spawner: &mut Spawner) {
        for pack in &mut self.packs {
            if spawner.cx.tick.is_multiple_of(pack.period_ticks) {
                let x = pack.x + spawner.cx.random.spawns.spread(pack.half_width);
                if spawner.send_in_pack(pack.kind, x, pack.number) {
                    pack.left -= 1;
                }
            }
        }
        self.packs.retain(|pack| pack.left > 0);
    }
}

/// Sends a small wedge straight ahead of the ship, so that the first kill comes in seconds.
fn open_battle(spawner: &mut Spawner) {
    let kind = spawner.cx.rules.plainest_enemy();
    let ship = spawner.players.lead().ship().pos;
    spawner.note_sent(kind);
    for from_tip in [0.0_f32, -1.0, 1.0, -2.0, 2.0] {
        spawner.send_marching(
            kind,
            vec2(ship.x + from_tip * 46.0, -10.0 - from_tip.abs() * 34.0),
            0,
            seconds(2.6),
        );
    }
}

fn send_wedge(kind: EnemyId, count: u16, pack: u16, spawner: &mut Spawner) {
    let tip = spawner.cx.random.spawns.between(190.0, ARENA.w - 190.0);
    let gap = kind.radius * 2.5;
    let per_layer = (170.0 / gap) as u16 * 2 + 1;
    for number in 0..count {
        let from_tip = f32::from((number % per_layer).div_ceil(2));
        let layer = f32::from(number / per_layer);
        let side = if (number % per_layer).is_multiple_of(2) { 1.0 } else { -1.0 };
        let place = vec2(tip + side * from_tip * gap, -(from_tip * 0.8 + layer * 1.2) * gap);
        spawner.send_marching(kind, place, pack, seconds(4.5));
    }
}

pub(super) fn send_wall(kind: EnemyId, count: u16, pack: u16, spawner: &mut Spawner) {
    let gap = spawner.cx.rules.surges.wall_gap;
    let opening = spawner.cx.random.spawns.between(30.0, ARENA.w - gap - 30.0);
    let per_row = count.min(((ARENA.w - gap) / (kind.radius * 2.5)) as u16);
    for number in 0..count {
        let along = (f32::from(number % per_row) + 0.5) / f32::from(per_row) * (ARENA.w - gap);
        let x = if along > opening { along + gap } else { along };
        let y = -f32::from(number / per_row) * kind.radius * 2.6;
        spawner.send_marching(kind, vec2(x, y), pack, seconds(5.5));
    }
}

/// Sends pairs from the two sides at once.
fn send_pincer(kind: EnemyId, count: u16, pack: u16, spawner: &mut Spawner) {
    let top = spawner.cx.random.spawns.between(160.0, 340.0);
    let pairs = count.min(32) / 2;
    for pair in 0..pairs {
        let y = top + f32::from(pair) * (380.0 / f32::from(pairs)).min(44.0);
        spawner.announce_from_side(kind, -1.0, y, pack);
        spawner.announce_from_side(kind, 1.0, y, pack);
    }
}
