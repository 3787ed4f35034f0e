//! Enemies enter, go through their phases, and leave.

use super::bodies::{Mind, Nerve};
use super::{Enemy, Event, TICK, World};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EliteId, EnemyId, Phase, Pose, Stat, Steer, Trait, Trigger, When};

const ELITE_HULL: f32 = 7.0;
/// So that the frailest kinds make elites worth a chest.
const LEAST_ELITE_HULL: f32 = 110.0;
const ELITE_SIZE: f32 = 1.45;
/// The share of a shove that is left after a tick.
const SHOVE_KEPT: f32 = 0.88;
/// How far beyond the arena an enemy counts as having flown out.
const OUT_MARGIN: f32 = 70.0;
/// Below this height an enemy is clear of the bars.
const PLAIN_VIEW: f32 = 150.0;
const FLIGHT_SPEED: f32 = 520.0;

impl World {
    /// Puts an enemy on the field, as tough as the clock makes it. `None` if the pool is full.
    pub fn spawn(&mut self, kind: EnemyId, pos: Vec2, elite: Option<EliteId>) -> Option<usize> {
        let base_hull =
            if elite.is_some() { (kind.hull * ELITE_HULL).max(LEAST_ELITE_HULL) } else { kind.hull };
        let (stats, tough) = (self.build.ship_stats(), base_hull * self.health_scale());
        let (hull, size) = (tough * stats.factor(Stat::EnemyHull), stats.factor(Stat::EnemySize));
        let post =
            vec2(pos.x.clamp(110.0, ARENA.w - 110.0), self.random.spawns.between(kind.post.0, kind.post.1));
        let index = self.enemies.push(Enemy {
            kind,
            elite,
            pos,
            prev: pos,
            heading: self.random.spawns.direction(),
            post,
            radius: kind.radius * size * if elite.is_some() { ELITE_SIZE } else { 1.0 },
            hull,
            max_hull: hull,
            pose: kind.phases[0].pose,
            ..Enemy::default()
        })?;
        for held in self.enemies.traits(index) {
            if let Trait::Plate(share) | Trait::Shield(share) = held {
                self.enemies.guard[index] += hull * share;
            }
        }
        if self.is_rank_and_file(index) {
            self.trigger_for(Trigger::EnemyArrives, Some(index));
            if let Some(left) = self.director.weaklings.checked_sub(1) {
                self.director.weaklings = left;
                (self.enemies.hull[index], self.enemies.max_hull[index], self.enemies.guard[index]) =
                    (1.0, 1.0, 0.0);
            }
        }
        if !self.tally.has_met(kind.known_as()) {
            // However it came, the director now holds back more of its kind.
            self.note_sent(kind);
        }
        if self.tally.meet(kind) {
            self.emit(Event::FirstMet(kind));
        }
        Some(index)
    }

    #[inline(never)]
    pub(super) fn move_enemies(&mut self) {
        let common_pace = self.build.ship_stats().factor(Stat::EnemySpeed) * self.calm();
        for index in 0..self.enemies.len() {
            let inside = ARENA.contains(self.enemies.pos[index]);
            if self.enemies.mind[index].nerve == Nerve::Steady || !self.flees(index) {
                self.behave(index, inside, common_pace);
            }
            let enemies = &mut self.enemies;
            let shove = enemies.shove[index];
            enemies.prev[index] = enemies.pos[index];
            enemies.pos[index] += (enemies.vel[index] + shove) * TICK;
            // Cut off, because ever smaller numbers become very slow to compute with.
            enemies.shove[index] = if shove.length_squared() > 1.0 { shove * SHOVE_KEPT } else { Vec2::ZERO };
            enemies.flash_ticks[index] = enemies.flash_ticks[index].saturating_sub(1);
            enemies.mind[index].skirting -= enemies.mind[index].skirting.signum();
            let seen = inside && enemies.pose[index].is_hostile();
            enemies.seen_ticks[index] = if seen { enemies.seen_ticks[index].saturating_add(1) } else { 0 };
            if !inside {
                self.check_flown_out(index);
            }
        }
    }

    #[inline]
    fn behave(&mut self, index: usize, inside: bool, common_pace: f32) {
        let mut pace = self.enemies.statuses[index].pace();
        // Nothing starts out of sight, but a charge can end there.
        let is_awake = inside || self.enemies.phase(index).steer == Steer::Dash;
        if is_awake && pace > 0.0 && self.enemies.mind[index].march_ticks == 0 {
            self.think(index);
        }
        if self.enemies.elite[index].is_some() {
            pace *= self.use_elite_ability(index);
        }
        // A faster charge would run past the end of its shown line.
        if common_pace != 1.0 {
            pace *= if self.enemies.phase(index).steer == Steer::Dash {
                common_pace.min(1.0)
            } else {
                common_pace
            };
        }
        self.steer(index, pace);
    }

    /// The share of their speed that enemies and their shots keep.
    pub(super) fn calm(&mut self) -> f32 {
        if self.ship.is_still() && !self.enemies.is_empty() {
            1.0 / (1.0 + self.use_stat(Stat::Calm))
        } else {
            1.0
        }
    }

    /// Whether it has turned tail.
    fn flees(&mut self, index: usize) -> bool {
        let enemies = &mut self.enemies;
        if enemies.pos[index].y > PLAIN_VIEW && enemies.pose[index] == Pose::Plain {
            enemies.mind[index].nerve = Nerve::Fled;
        }
        let fled = enemies.mind[index].nerve == Nerve::Fled;
        if fled {
            enemies.mind[index] = Mind { nerve: Nerve::Fled, ..Mind::default() };
            enemies.pose[index] = Pose::Dormant;
            enemies.vel[index] = enemies.vel[index].lerp(Vec2::UP * FLIGHT_SPEED, 0.1);
        }
        fled
    }

    /// Returns the factor for its speed.
    fn use_elite_ability(&mut self, index: usize) -> f32 {
        match self.enemies.elite[index].map(|elite| elite.ability) {
            Some(Trait::Swift(pace)) => return pace,
            Some(Trait::Regenerates(share)) => self.heal_enemy(index, share * TICK),
            _ => {}
        }
        1.0
    }

    fn think(&mut self, index: usize) {
        let phase = self.enemies.phase(index);
        let mind = &mut self.enemies.mind[index];
        mind.ticks = mind.ticks.saturating_add(1);
        let ticks = mind.ticks;
        if let Some(&(_, next)) = phase.exits.iter().find(|(when, _)| self.holds(index, when)) {
            self.enter_phase(index, next);
        } else if let Some(act) = phase.act.filter(|_| phase.repeat_ticks > 0) {
            let haste = phase.repeat_ticks * u16::from(self.enemies.mind[index].rage) / 6;
            if ticks.is_multiple_of(phase.repeat_ticks - haste) {
                self.enemy_acts(index, act);
            }
        }
    }

    fn holds(&self, index: usize, when: &When) -> bool {
        let (pos, mind) = (self.enemies.pos[index], &self.enemies.mind[index]);
        match *when {
            When::After(ticks) => mind.ticks >= ticks,
            When::Near(distance) => pos.is_within(distance, self.ship.pos),
            When::Far(distance) => !pos.is_within(distance, self.ship.pos),
            When::Below(height) => pos.y >= height,
            When::AtPost => pos.is_within(12.0, self.enemies.post[index]),
            When::ClearLine => self.terrain.is_clear(pos, self.ship.pos),
            When::Struck => mind.struck,
            When::Blocked => mind.blocked,
            When::Outside => !ARENA.contains(pos),
            When::Alerted => mind.alerted,
            When::All(parts) => parts.iter().all(|part| self.holds(index, part)),
        }
    }

    fn enter_phase(&mut self, index: usize, next: u8) {
        let (before, was_charging) =
            (self.enemies.mind[index], self.enemies.phase(index).steer == Steer::Dash);
        let mut mind = Mind { phase: next, ticks: 0, struck: false, blocked: false, ..before };
        if next == Phase::PATTERN {
            mind.phase = 0;
            mind.pattern = if mind.pattern == 0 { self.director.next_boss_pattern() } else { 0 };
            let rage = ((1.0 - self.enemies.hull[index] / self.enemies.max_hull[index]) * 3.0).min(2.0) as u8;
            if rage > mind.rage {
                mind.rage = rage;
                self.emit(Event::BossEnraged { at: self.enemies.pos[index] });
            }
            // An enraged boss rests less between patterns.
            mind.ticks = if mind.pattern == 0 { u16::from(mind.rage) * 45 } else { 0 };
        }
        self.enemies.mind[index] = mind;
        let phase = self.enemies.phase(index);
        if phase.shows_a_line() && self.marks.is_full() {
            // An attack that can't be announced has to wait.
            self.enemies.mind[index] = before;
            return;
        }
        self.enemies.pose[index] = phase.pose;
        // Coasting would shift a shown line, or carry a charge beyond the end of it.
        if phase.pose == Pose::Warning || phase.shows_a_line() || was_charging {
            (self.enemies.vel[index], self.enemies.shove[index]) = (Vec2::ZERO, Vec2::ZERO);
        }
        if phase.pose == Pose::Warning {
            self.emit(Event::Warned { at: self.enemies.pos[index] });
        }
        if let Some(act) = phase.act {
            self.enemy_acts(index, act);
        }
    }

    /// One that flies out comes back at the top, unless it is the kind that leaves.
    fn check_flown_out(&mut self, index: usize) {
        let pos = self.enemies.pos[index];
        let outward = pos - ARENA.grown(OUT_MARGIN).clamp(pos);
        if outward.dot(self.enemies.vel[index]) <= 0.0 {
            return;
        }
        if self.enemies.has(index, Trait::Leaves) || self.enemies.mind[index].nerve == Nerve::Fled {
            self.lose_loot(self.enemies.loot[index]);
            return self.enemies.remove(index);
        }
        let wanted = self.random.spawns.between(30.0, ARENA.w - 30.0);
        let entry = self.top_entry(wanted, self.enemies.kind[index]);
        let enemies = &mut self.enemies;
        (enemies.pos[index], enemies.prev[index], enemies.vel[index]) = (entry, entry, Vec2::ZERO);
        enemies.mind[index] = Mind { rage: enemies.mind[index].rage, ..Mind::default() };
        enemies.pose[index] = enemies.phase(index).pose;
    }
}
