//! How enemies are put on the field. The mode decides which come, and when.

use super::pool::Morale;
use super::{Anatomy, Enemies, Enemy};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EliteId, EnemyId, Role, Rules, Stat, Table, Tags, Trait, Trigger};
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{BossRecord, Event};

/// The parts that bring an enemy in. It needs the players, since enemies keep clear of ships and perks affect them.
pub(crate) struct Spawner<'a, 'w> {
    pub enemies: &'a mut Enemies,
    pub players: &'a mut Players,
    pub cx: &'a mut Context<'w>,
}

/// The spot just above the arena at `x`, or to one side of that if a ship is too close.
pub(super) fn top_entry(x: f32, kind: EnemyId, players: &Players, rules: &Rules) -> Vec2 {
    let spot = vec2(x.clamp(14.0, ARENA.w - 14.0), -kind.radius - 4.0);
    let ship = players.ship_near(spot);
    let clearance = rules.enemies.entry_clearance;
    if !spot.is_within(clearance, ship) {
        return spot;
    }
    let inward = (ARENA.centre().x - ship.x).signum();
    // The remainder spreads the diverted enemies out without drawing a random number.
    vec2(ship.x + inward * (clearance + x.abs() % 90.0), spot.y)
}

/// The spot just outside the left edge if `side` is -1, or the right edge if it is 1.
pub(super) fn side_entry(side: f32, y: f32, kind: EnemyId) -> Vec2 {
    vec2(ARENA.centre().x + side * (ARENA.w / 2.0 + kind.radius), y)
}

impl Enemies {
    pub(crate) fn new_pack(&mut self) -> u16 {
        self.last_pack = self.last_pack.checked_add(1).unwrap_or(1);
        self.last_pack
    }

    pub(crate) fn may_be_sent(&self, kind: EnemyId, tick: u32) -> bool {
        tick >= self.allowed_from[kind.index()]
    }
}

impl Spawner<'_, '_> {
    /// Puts an enemy on the field, as tough as the conditions make it. A boss with a body ignores `pos` and
    /// makes its own entrance. Returns `None` if the pool is full, or if that would make two such bosses.
    pub fn spawn(&mut self, kind: EnemyId, pos: Vec2, elite: Option<EliteId>) -> Option<usize> {
        let rules = &self.cx.rules.enemies;
        let anatomy = Anatomy::of(kind);
        if anatomy.is_some() && self.enemies.boss().is_some() {
            return None;
        }
        let (base_hull, base_size) = match elite {
            Some(_) => ((kind.hull * rules.elite_hull).max(rules.least_elite_hull), rules.elite_size),
            None if kind.is_flock() => (kind.hull, 1.0),
            None if kind.is_boss() => (kind.hull * self.cx.conditions.boss_hull, 1.0),
            None => (kind.hull * self.cx.conditions.escort_hull, 1.0),
        };
        let stats = self.players.lead().build().ship_stats();
        let random = &mut self.cx.random.spawns;
        let flocks = &self.cx.rules.flocks;
        let enemy_hull = self.cx.conditions.enemy_hull;
        let growth = if kind.is_flock() {
            libm::powf(enemy_hull, flocks.hull_growth) * flocks.hull_spread.at(random.share())
        } else {
            enemy_hull
        };
        let hull = base_hull * growth * stats.factor(Stat::EnemyHull);
        let post = vec2(pos.x.clamp(110.0, ARENA.w - 110.0), random.between(kind.post.0, kind.post.1));
        let pool = &mut self.enemies.pool;
        let index = pool.push(Enemy {
            kind,
            elite,
            pos,
            prev: pos,
            heading: random.direction(),
            post,
            radius: kind.radius * stats.factor(Stat::EnemySize) * base_size,
            hull,
            max_hull: hull,
            pose: kind.phases[0].pose,
            ..Enemy::default()
        })?;
        for held in pool.traits(index) {
            if let Trait::Plate(share) | Trait::Shield(share) = held {
                pool.guard[index] += hull * share;
            }
        }
        if pool.is_ordinary_fighter(index) {
            self.scare_or_weaken(index);
        }
        if let Some(anatomy) = anatomy {
            self.enemies.give_body(index, anatomy, self.cx);
            self.enemies.scatter();
        }
        if kind.is_boss() {
            let glyphs = anatomy.map_or(0, |anatomy| anatomy.cells.len());
            self.cx.tally.boss = Some(BossRecord::new(self.cx.tick, glyphs));
            self.cx.tally.carving = Default::default();
        }
        if !self.cx.tally.has_met(kind.known_as()) {
            // The first of a kind delays the next, even if it was summoned rather than sent by the director.
            self.note_sent(kind);
        }
        if self.cx.tally.meet(kind) {
            self.cx.emit(Event::FirstMet(kind));
        }
        Some(index)
    }

    /// Applies the perks that make a new enemy flee, or leave it with one point of hull.
    fn scare_or_weaken(&mut self, index: usize) {
        let Enemies { pool, weaklings, .. } = &mut *self.enemies;
        for player in self.players.iter_mut() {
            if player.trigger(Trigger::EnemyArrives, self.cx) {
                pool.ai[index].morale = Morale::Failing;
            }
        }
        if let Some(left) = weaklings.checked_sub(1) {
            *weaklings = left;
            pool.hull[index] = 1.0;
            pool.max_hull[index] = 1.0;
            pool.guard[index] = 0.0;
        }
    }

    /// Notes that one of the kind has been sent, so that `may_be_sent` refuses more of it for a while.
    pub fn note_sent(&mut self, kind: EnemyId) {
        let rules = self.cx.rules;
        let introduction = if self.cx.tally.has_met(kind) { 0 } else { rules.enemies.introduction_ticks };
        let gap = kind.gap_ticks.max(introduction);
        let allowed_from = &mut self.enemies.allowed_from[kind.index()];
        *allowed_from = (*allowed_from).max(self.cx.tick + u32::from(gap));
    }

    /// Spawns an enemy above the arena at once, with no warning.
    pub fn send_from_top(&mut self, kind: EnemyId, x: f32, elite: Option<EliteId>) -> Option<usize> {
        self.spawn(kind, top_entry(x, kind, self.players, self.cx.rules), elite)
    }

    /// Sends an enemy straight across the upper arena, from the side that is further from `ship`.
    pub fn send_across(&mut self, kind: EnemyId, ship: Vec2) {
        let kind = self.cx.rules.edition(kind);
        let side = (ARENA.centre().x - ship.x).signum();
        let y = self.cx.random.spawns.between(180.0, 380.0);
        if let Some(enemy) = self.spawn(kind, side_entry(side, y, kind), None) {
            self.enemies.pool.heading[enemy] = vec2(-side, 0.0);
        }
    }

    /// Sends an elite of a kind that the players have already met.
    pub fn send_elite(&mut self) -> Option<usize> {
        let Context { rules, tally, random, .. } = &mut *self.cx;
        let known = rules.all_enemies().filter(|&kind| kind.role == Role::Fighter && tally.has_met(kind));
        let drawn = random.spawns.weighted(known.map(|kind| (kind, f32::from(kind.cost >= 1.0))));
        let kind = drawn.unwrap_or(rules.plainest_enemy());
        let ability = self.draw_elite_ability(kind);
        let x = self.cx.random.spawns.between(90.0, ARENA.w - 90.0);
        self.send_from_top(kind, x, Some(ability))
    }

    /// Draws an ability, but never an immunity that would leave no held weapon able to hurt the elite.
    pub(super) fn draw_elite_ability(&mut self, kind: EnemyId) -> EliteId {
        let rules = self.cx.rules;
        let stops = |ability: &Trait, tags: Tags| matches!(*ability, Trait::Immune(to) if tags.is_purely(to));
        let weapons = self.players.iter().flat_map(|player| &player.build().weapons).map(|held| held.id.tags);
        let hurting = weapons.filter(|&tags| !kind.traits.iter().any(|held| stops(held, tags)));
        let is_beatable = |elite: &EliteId| match elite.ability {
            Trait::Immune(to) => hurting.clone().any(|tags| !tags.is_purely(to)),
            _ => true,
        };
        let abilities = rules.all_elites().filter(is_beatable).map(|elite| (elite, elite.odds));
        self.cx.random.spawns.weighted(abilities).unwrap_or_default()
    }
}
