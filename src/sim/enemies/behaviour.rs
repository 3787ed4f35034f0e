//! Enemies go through their phases, move, and leave.

use std::ops::Range;

use super::Enemies;
use super::pool::{AiState, Morale};
use super::spawner::top_entry;
use super::steering::{damped, dive_factor, eased};
use crate::base::{Vec2, fast_paths};
use crate::content::{ARENA, EnemyId, EnemyRules, Phase, Pose, Stat, Steer, SteeringRules, Trait, When};
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Event, Field, TICK, Terrain};

/// Returns whether the condition of a phase's exit is met.
#[inline(always)]
fn is_met(when: &When, pos: Vec2, post: Vec2, ai: &AiState, ship: Vec2, terrain: &Terrain) -> bool {
    match *when {
        When::After(ticks) => ai.ticks >= ticks,
        When::Near(distance) => pos.is_within(distance, ship),
        When::Far(distance) => !pos.is_within(distance, ship),
        When::Below(height) => pos.y >= height,
        When::AtPost => pos.is_within(12.0, post),
        When::ClearLine => terrain.is_clear(pos, ship, 0.0),
        When::Struck => ai.struck,
        When::Blocked => ai.blocked,
        When::Outside => !ARENA.contains(pos),
        When::Alerted => ai.alerted,
        When::All(parts) => are_all_met(parts, pos, post, ai, ship, terrain),
    }
}

fn are_all_met(parts: &[When], pos: Vec2, post: Vec2, ai: &AiState, ship: Vec2, terrain: &Terrain) -> bool {
    parts.iter().all(|part| is_met(part, pos, post, ai, ship, terrain))
}

/// Moves an enemy by one tick, and weakens its shove. Both `chase` and `advance_one` use this.
#[inline(always)]
fn travel(prev: &mut Vec2, pos: &mut Vec2, shove: &mut Vec2, vel: Vec2, rules: &SteeringRules) {
    *prev = *pos;
    *pos += (vel + *shove) * TICK;
    *shove = damped(*shove, rules.shove_kept);
}

/// Advances an enemy's timers by one tick. Both `chase` and `advance_one` use this.
#[inline(always)]
fn run_timers(ai: &mut AiState, flash_ticks: &mut u8, seen_ticks: &mut u16, is_seen: bool) {
    ai.count_down_skirting();
    *flash_ticks = flash_ticks.saturating_sub(1);
    *seen_ticks = if is_seen { seen_ticks.saturating_add(1) } else { 0 };
}

/// Returns an enemy's speed in a phase, if it does nothing there but fly at a ship.
#[inline(never)]
fn chasing_speed(kind: EnemyId, phase: u8) -> Option<f32> {
    let phase = (!kind.is_boss()).then(|| &kind.phases[usize::from(phase)])?;
    let only_chases =
        matches!(phase.steer, Steer::Chase) && phase.repeat_ticks == 0 && phase.exits.is_empty();
    only_chases.then_some(kind.speed * phase.pace)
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
        // Enemies that are spawned during the loop wait for the next tick.
        let mut next = 0;
        let count = self.len();
        let core = self.boss_core();
        while let Some(index) = self.chase(next..count, common_pace, players, cx) {
            if Some(index) != core {
                self.advance_one(index, common_pace, players, field, cx);
            }
            next = index + 1;
        }
    }

    /// In most ticks an enemy only flies at a ship. This fast path moves such enemies in a tight loop, just as
    /// `advance_one` would, and returns the index of the first enemy that may do more. Flocks have moved already.
    #[inline(never)]
    fn chase(
        &mut self,
        rows: Range<usize>,
        common_pace: f32,
        players: &Players,
        cx: &Context,
    ) -> Option<usize> {
        let [first_ship, last_ship] = players.ships_in_flight();
        let pool = self.pool.columns_mut(rows.end);
        let rules = &cx.rules.steering;
        // Neighbouring rows mostly share a kind and a phase, so the latest that proved to be a plain chase is remembered.
        let mut chaser = None;
        let mut full_speed = 0.0;
        for index in rows.filter(|&index| pool.member[index].is_none()) {
            let kind = pool.kind[index];
            let pos = pool.pos[index];
            let ai = &mut pool.ai[index];
            let is_ordinary = ai.morale == Morale::Steady
                && ai.march_ticks == 0
                && pool.elite[index].is_none()
                && ARENA.contains(pos);
            if !is_ordinary || !fast_paths::are_on() {
                return Some(index);
            }
            if chaser != Some((std::ptr::from_ref(kind.row()), ai.phase)) {
                let Some(speed) = chasing_speed(kind, ai.phase) else { return Some(index) };
                chaser = Some((kind.row(), ai.phase));
                full_speed = speed;
            }
            let pace = pool.statuses[index].pace();
            let ship = if (last_ship - pos).length_squared() < (first_ship - pos).length_squared() {
                last_ship
            } else {
                first_ship
            };
            ai.ticks = ai.ticks.saturating_add((pace > 0.0).into());
            let speed = full_speed * (pace * common_pace) * dive_factor(kind, pos, ship, cx);
            let vel = eased(pool.vel[index], pos.toward(ship) * speed, rules);
            pool.vel[index] = vel;
            travel(&mut pool.prev[index], &mut pool.pos[index], &mut pool.shove[index], vel, rules);
            let is_seen = pool.pose[index].is_hostile();
            run_timers(ai, &mut pool.flash_ticks[index], &mut pool.seen_ticks[index], is_seen);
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
            let pace = self.statuses[index].pace();
            let ship = players.ship_near(self.pos[index]);
            // No attack starts out of sight, but a charge can end there.
            let is_awake = inside || self.phase(index).steer == Steer::Dash;
            if is_awake && pace > 0.0 && self.ai[index].march_ticks == 0 {
                self.think(index, ship, players, field, cx);
            }
            let pace = self.adjust_pace(index, pace, common_pace);
            self.pool.steer(index, pace, ship, cx);
        }
        let pool = &mut self.pool;
        let rules = &cx.rules.steering;
        travel(&mut pool.prev[index], &mut pool.pos[index], &mut pool.shove[index], pool.vel[index], rules);
        let is_seen = inside && pool.pose[index].is_hostile();
        run_timers(&mut pool.ai[index], &mut pool.flash_ticks[index], &mut pool.seen_ticks[index], is_seen);
        if !inside {
            self.check_flown_out(index, players, cx);
        }
    }

    /// Returns the factor for the enemy's speed. It also heals an elite that regenerates, to save looking up its
    /// ability twice.
    #[inline]
    fn adjust_pace(&mut self, index: usize, mut pace: f32, common_pace: f32) -> f32 {
        match self.elite[index].map(|elite| elite.ability) {
            Some(Trait::Swift(factor)) => pace *= factor,
            Some(Trait::Regenerates(share)) => self.heal(index, share * TICK),
            _ => {}
        }
        // A charge is never sped up, or it would run past the end of the line that warned of it.
        let is_held_back = common_pace > 1.0 && self.phase(index).steer == Steer::Dash;
        if is_held_back { pace } else { pace * common_pace }
    }

    /// Makes an enemy with `Morale::Failing` flee once it is in view, and returns whether it has fled.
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

    /// Takes the first exit of the enemy's phase that is due, and performs any act that is due.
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
        if (phase.pose == Pose::Warning || phase.shows_a_line()) && cx.holds_warnings() {
            return;
        }
        let ai = &mut self.pool.ai[index];
        ai.ticks = ai.ticks.saturating_add(1);
        let ticks = ai.ticks;
        let rage = ai.rage;
        if phase.exits.is_empty() && phase.repeat_ticks == 0 {
            return;
        }
        let is_due =
            |when| is_met(when, self.pos[index], self.post[index], &self.ai[index], ship, field.terrain());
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

    /// Returns the new phase, or `None` if the enemy must wait because its attack can't be announced.
    fn enter_phase(
        &mut self,
        index: usize,
        next: u8,
        field: &Field,
        cx: &mut Context,
    ) -> Option<&'static Phase> {
        let before = self.ai[index];
        let was_charging = self.phase(index).steer == Steer::Dash;
        let mut ai = AiState { phase: next, ticks: 0, struck: false, blocked: false, ..before };
        if next == Phase::PATTERN {
            self.switch_boss_pattern(index, &mut ai, cx);
        }
        let pool = &mut self.pool;
        pool.ai[index] = ai;
        let phase = pool.phase(index);
        if phase.shows_a_line() && field.marks().is_full() {
            pool.ai[index] = before;
            return None;
        }
        pool.pose[index] = phase.pose;
        // The enemy stops dead, since drifting would move its warning line, or carry a charge past the line's end.
        if phase.pose == Pose::Warning || phase.shows_a_line() || was_charging {
            pool.vel[index] = Vec2::ZERO;
            pool.shove[index] = Vec2::ZERO;
        }
        if phase.pose == Pose::Warning {
            cx.emit(Event::Warned { at: pool.pos[index] });
        }
        Some(phase)
    }

    /// An enemy that flies out comes back at the top, unless it has fled or is of a kind that leaves.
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
        pool.pos[index] = entry;
        pool.prev[index] = entry;
        pool.vel[index] = Vec2::ZERO;
        pool.ai[index] = AiState { rage: pool.ai[index].rage, ..AiState::default() };
        pool.pose[index] = pool.phase(index).pose;
    }
}
