//! Enemies go through their phases, move, and leave.

use std::ops::Range;

use super::Enemies;
use super::pool::{AiState, Morale};
use super::spawner::top_entry;
use super::steering::{died_away, dive, eased};
use crate::base::Vec2;
use crate::content::{ARENA, EnemyRules, Phase, Pose, Stat, Steer, Trait, When};
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Event, Field, TICK, Terrain};

#[inline(always)]
fn holds(when: &When, pos: Vec2, post: Vec2, ai: &AiState, ship: Vec2, terrain: &Terrain) -> bool {
    match *when {
        When::After(ticks) => ai.ticks >= ticks,
        When::Near(distance) => pos.is_within(distance, ship),
        When::Far(distance) => !pos.is_within(distance, ship),
        When::Below(height) => pos.y >= height,
        When::AtPost => pos.is_within(12.0, post),
        When::ClearLine => terrain.is_clear(pos, ship),
        When::Struck => ai.struck,
        When::Blocked => ai.blocked,
        When::Outside => !ARENA.contains(pos),
        When::Alerted => ai.alerted,
        When::All(parts) => all_hold(parts, pos, post, ai, ship, terrain),
    }
}

fn all_hold(parts: &[When], pos: Vec2, post: Vec2, ai: &AiState, ship: Vec2, terrain: &Terrain) -> bool {
    parts.iter().all(|part| holds(part, pos, post, ai, ship, terrain))
}

impl Enemies {
    #[inline(never)]
    pub(crate) fn advance(&mut self, players: &mut Players, field: &mut Field, cx: &mut Context) {
        if self.is_empty() && !self.has_flocks() && self.remains().is_none() {
            return;
        }
        let common_pace = players.lead().build().ship_stats().factor(Stat::EnemySpeed) * players.calm(cx);
        self.run_flocks(players, common_pace, cx);
        self.run_boss(common_pace, players, field, cx);
        // Those that are spawned meanwhile wait for the next tick.
        let (mut next, count, core) = (0, self.len(), self.boss_core());
        while let Some(index) = self.chase(next..count, common_pace, players, cx) {
            if Some(index) != core {
                self.advance_one(index, common_pace, players, field, cx);
            }
            next = index + 1;
        }
    }

    /// In most ticks an enemy only flies at a ship. This moves such enemies in a tight loop, just as
    /// `advance_one` would, and stops at the first that may do more.
    #[inline(never)]
    fn chase(
        &mut self,
        rows: Range<usize>,
        common_pace: f32,
        players: &Players,
        cx: &Context,
    ) -> Option<usize> {
        let [first_ship, last_ship] = players.ships_in_flight();
        let (pool, rules) = (self.pool.columns_mut(rows.end), &cx.rules.steering);
        for index in rows.filter(|&index| pool.member[index].is_none()) {
            let (kind, pos, ai) = (pool.kind[index], pool.pos[index], &mut pool.ai[index]);
            let is_ordinary = ai.morale == Morale::Steady
                && ai.march_ticks == 0
                && !kind.is_boss()
                && pool.elite[index].is_none()
                && ARENA.contains(pos);
            if !is_ordinary {
                return Some(index);
            }
            let phase = &kind.phases[usize::from(ai.phase)];
            if !matches!(phase.steer, Steer::Chase) || phase.repeat_ticks > 0 || !phase.exits.is_empty() {
                return Some(index);
            }
            let pace = pool.statuses[index].pace();
            let ship = if (last_ship - pos).length_squared() < (first_ship - pos).length_squared() {
                last_ship
            } else {
                first_ship
            };
            let ticks = ai.ticks.saturating_add((pace > 0.0).into());
            (ai.ticks, ai.skirting) = (ticks, ai.skirting - ai.skirting.signum());
            let speed = kind.speed * phase.pace * (pace * common_pace) * dive(kind, pos, ship, cx);
            let (vel, shove) = (eased(pool.vel[index], pos.toward(ship) * speed, rules), pool.shove[index]);
            (pool.prev[index], pool.pos[index], pool.vel[index]) = (pos, pos + (vel + shove) * TICK, vel);
            pool.shove[index] = died_away(shove, rules.shove_kept);
            pool.flash_ticks[index] = pool.flash_ticks[index].saturating_sub(1);
            let seen = pool.pose[index].is_hostile();
            pool.seen_ticks[index] = if seen { pool.seen_ticks[index].saturating_add(1) } else { 0 };
        }
        None
    }

    fn advance_one(
        &mut self,
        index: usize,
        common_pace: f32,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let inside = ARENA.contains(self.pos[index]);
        if self.ai[index].morale == Morale::Steady || !self.flees(index, &cx.rules.enemies) {
            let (pace, ship) = (self.statuses[index].pace(), players.ship_near(self.pos[index]));
            // Nothing starts out of sight, but a charge can end there.
            let is_awake = inside || self.phase(index).steer == Steer::Dash;
            if is_awake && pace > 0.0 && self.ai[index].march_ticks == 0 {
                self.think(index, ship, players, field, cx);
            }
            let pace = self.adjust_pace(index, pace, common_pace);
            self.pool.steer(index, pace, ship, cx);
        }
        let pool = &mut self.pool;
        let shove = pool.shove[index];
        pool.prev[index] = pool.pos[index];
        pool.pos[index] += (pool.vel[index] + shove) * TICK;
        pool.shove[index] = died_away(shove, cx.rules.steering.shove_kept);
        pool.flash_ticks[index] = pool.flash_ticks[index].saturating_sub(1);
        pool.ai[index].skirting -= pool.ai[index].skirting.signum();
        let seen = inside && pool.pose[index].is_hostile();
        pool.seen_ticks[index] = if seen { pool.seen_ticks[index].saturating_add(1) } else { 0 };
        if !inside {
            self.check_flown_out(index, players, cx);
        }
    }

    /// An elite's ability works here too.
    #[inline]
    fn adjust_pace(&mut self, index: usize, mut pace: f32, common_pace: f32) -> f32 {
        match self.elite[index].map(|elite| elite.ability) {
            Some(Trait::Swift(factor)) => pace *= factor,
            Some(Trait::Regenerates(share)) => self.heal(index, share * TICK),
            _ => {}
        }
        // A faster charge would run past the end of its shown line.
        let is_held_back = common_pace > 1.0 && self.phase(index).steer == Steer::Dash;
        if is_held_back { pace } else { pace * common_pace }
    }

    /// Whether it has turned tail.
    fn flees(&mut self, index: usize, rules: &EnemyRules) -> bool {
        let pool = &mut self.pool;
        if pool.pos[index].y > rules.plain_view && pool.pose[index] == Pose::Plain {
            pool.ai[index].morale = Morale::Fled;
        }
        let fled = pool.ai[index].morale == Morale::Fled;
        if fled {
            pool.ai[index] = AiState { morale: Morale::Fled, ..AiState::default() };
            pool.pose[index] = Pose::Dormant;
            pool.vel[index] = pool.vel[index].lerp(Vec2::UP * rules.flight_speed, 0.1);
        }
        fled
    }

    #[inline]
    fn think(
        &mut self,
        index: usize,
        ship: Vec2,
        players: &mut Players,
        field: &mut Field,
        cx: &mut Context,
    ) {
        let phase = self.phase(index);
        let ai = &mut self.pool.ai[index];
        ai.ticks = ai.ticks.saturating_add(1);
        let (ticks, rage) = (ai.ticks, ai.rage);
        if phase.exits.is_empty() && phase.repeat_ticks == 0 {
            return;
        }
        let is_due =
            |when| holds(when, self.pos[index], self.post[index], &self.ai[index], ship, field.terrain());
        let act = match phase.exits.iter().find(|(when, _)| is_due(when)) {
            Some(&(_, next)) => self.enter_phase(index, next, field, cx).and_then(|phase| phase.act),
            None if phase.repeat_ticks == 0 => None,
            None => {
                let haste = phase.repeat_ticks * u16::from(rage) / 6;
                phase.act.filter(|_| ticks.is_multiple_of(phase.repeat_ticks - haste))
            }
        };
        if let Some(act) = act {
            self.perform(index, act, players, field, cx);
        }
    }

    /// `None` if it has to wait, because its attack can't be announced.
    fn enter_phase(
        &mut self,
        index: usize,
        next: u8,
        field: &Field,
        cx: &mut Context,
    ) -> Option<&'static Phase> {
        let (before, was_charging) = (self.ai[index], self.phase(index).steer == Steer::Dash);
        let mut ai = AiState { phase: next, ticks: 0, struck: false, blocked: false, ..before };
        if next == Phase::PATTERN {
            ai.phase = 0;
            ai.pattern = if ai.pattern == 0 { self.next_boss_pattern() } else { 0 };
            let rage = ((1.0 - self.hull[index] / self.max_hull[index]) * 3.0).min(2.0) as u8;
            if rage > ai.rage {
                ai.rage = rage;
                cx.emit(Event::BossEnraged { at: self.pos[index] });
            }
            // An enraged boss rests less between patterns.
            ai.ticks = if ai.pattern == 0 { u16::from(ai.rage) * 45 } else { 0 };
        }
        let pool = &mut self.pool;
        pool.ai[index] = ai;
        let phase = pool.phase(index);
        if phase.shows_a_line() && field.marks().is_full() {
            pool.ai[index] = before;
            return None;
        }
        pool.pose[index] = phase.pose;
        // Coasting would shift a shown line, or carry a charge beyond the end of it.
        if phase.pose == Pose::Warning || phase.shows_a_line() || was_charging {
            (pool.vel[index], pool.shove[index]) = (Vec2::ZERO, Vec2::ZERO);
        }
        if phase.pose == Pose::Warning {
            cx.emit(Event::Warned { at: pool.pos[index] });
        }
        Some(phase)
    }

    fn next_boss_pattern(&mut self) -> u8 {
        self.boss_patterns.rotate_left(1);
        self.boss_patterns[0]
    }

    /// One that flies out comes back at the top, unless it is the kind that leaves.
    fn check_flown_out(&mut self, index: usize, players: &mut Players, cx: &mut Context) {
        let pool = &mut self.pool;
        let outward = pool.pos[index] - ARENA.grown(cx.rules.enemies.out_margin).clamp(pool.pos[index]);
        if outward.dot(pool.vel[index]) <= 0.0 {
            return;
        }
        if pool.has(index, Trait::Leaves) || pool.ai[index].morale == Morale::Fled {
            if let Some((owner, loot)) = pool.loot[index] {
                players[owner].write_off(loot);
            }
            return pool.remove(index);
        }
        let entry =
            top_entry(cx.random.spawns.between(30.0, ARENA.w - 30.0), pool.kind[index], players, cx.rules);
        (pool.pos[index], pool.prev[index], pool.vel[index]) = (entry, entry, Vec2::ZERO);
        pool.ai[index] = AiState { rage: pool.ai[index].rage, ..AiState::default() };
        pool.pose[index] = pool.phase(index).pose;
    }
}
