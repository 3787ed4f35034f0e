//! Allies: enemies that have changed sides, and shoot at other enemies.

use super::deaths::reward_kill;
use super::{Combat, Firepower, Shot};
use crate::base::{Handle, Vec2};
use crate::content::{ARENA, EnemyId, Rules, ShotId, Stat};
use crate::pool;
use crate::sim::context::Context;
use crate::sim::player::{Attacker, Players};
use crate::sim::{Enemies, Enemy, Event, Player, PlayerId, Source, TICK};

pool! {
    /// When the pool is full, a new ally strengthens the weakest one instead.
    Allies of Ally {
        kind: EnemyId,
        owner: PlayerId,
        source: Source,
        pos: Vec2,
        prev: Vec2,
        target: Handle,
        damage: f32,
        /// The ally fires when this reaches one.
        charge: f32,
        /// An ally with `u16::MAX` ticks left never expires.
        ticks_left: u16,
    }
}

impl Allies {
    /// Adds an ally in the enemy's place. The tougher the enemy was, the harder the ally hits.
    pub(super) fn recruit(
        &mut self,
        enemy: Enemy,
        by: Attacker,
        damage: f32,
        ticks_left: u16,
        cx: &mut Context,
    ) {
        let Enemy { kind, pos, .. } = enemy;
        let Attacker { owner, source } = by;
        let damage = damage * (enemy.max_hull / 14.0).sqrt().clamp(0.8, 2.0);
        cx.emit(Event::Converted { at: pos });
        let ally = Ally {
            kind,
            owner,
            source,
            pos,
            prev: pos,
            target: Handle::NONE,
            damage,
            charge: 0.5,
            ticks_left,
        };
        if self.push(ally).is_none()
            && let Some(weakest) = self.living().min_by(|&a, &b| self.damage[a].total_cmp(&self.damage[b]))
        {
            self.damage[weakest] += damage * cx.rules.allies.inheritance;
            if ticks_left > self.ticks_left[weakest] {
                self.ticks_left[weakest] = ticks_left;
                self.owner[weakest] = owner;
                self.source[weakest] = source;
            }
        }
    }
}

/// Turns an enemy into an ally, which counts and pays as a kill.
pub(super) fn convert(combat: &mut Combat, enemy: usize, by: Attacker, damage: f32, ticks: u16) {
    combat.players.credit(by, combat.enemies.hull[enemy]);
    combat.enemies.take_away(enemy);
    let xp_count =
        combat.cx.tally.count_kill(combat.enemies.kind[enemy], combat.enemies.pos[enemy], combat.cx.rules);
    reward_kill(combat, enemy, by.owner, xp_count);
    combat.firepower.allies.recruit(combat.enemies.row(enemy), by, damage, ticks, &mut combat.cx);
}

impl Firepower {
    pub fn run_allies(&mut self, players: &Players, enemies: &Enemies, cx: &mut Context) {
        let rules = &cx.rules.allies;
        for index in 0..self.allies.len() {
            let ally = self.allies.row(index);
            let player = &players[ally.owner];
            let ship = player.ship().pos;
            // Allies stand 2.4 radians (the golden angle) apart, so that many form a ring rather than a heap.
            let side = Vec2::heading(index as f32 * 2.4 + cx.tick as f32 * 0.012) * rules.standoff;
            let centre = enemies.find(ally.target).map_or(ship, |enemy| ship.lerp(enemies.pos[enemy], 0.4));
            let goal = ARENA.grown(-24.0).clamp(centre + side);
            self.allies.prev[index] = ally.pos;
            self.allies.pos[index] += ((goal - ally.pos) * 4.0).limited(rules.speed) * TICK;
            self.allies.charge[index] += player.fire_rate(ally.source) / f32::from(rules.period_ticks);
            if self.allies.charge[index] >= 1.0 {
                self.allies.charge[index] -= 1.0;
                self.ally_fires(index, player, enemies, cx.rules);
            }
            match ally.ticks_left {
                u16::MAX => {}
                0 => {
                    self.allies.remove(index);
                    cx.emit(Event::Warped { at: ally.pos });
                }
                _ => self.allies.ticks_left[index] -= 1,
            }
        }
    }

    fn ally_fires(&mut self, index: usize, owner: &Player, enemies: &Enemies, rules: &Rules) {
        let Ally { pos, source, damage, .. } = self.allies.row(index);
        let stats = owner.build().stats(source);
        let reach = rules.allies.reach * stats.factor(Stat::Reach);
        // Every second ally goes for a boss that is in reach.
        let boss = if index.is_multiple_of(2) { enemies.boss_within(pos, reach) } else { None };
        let Some(enemy) = boss.or_else(|| enemies.nearest(pos, f32::MAX, |_| true)) else { return };
        self.allies.target[index] = enemies.handle(enemy);
        if boss.is_none() && !pos.is_within(reach, enemies.pos[enemy]) {
            return;
        }
        let has_twin = stats[Stat::Twin] > 0.0;
        let second = has_twin.then(|| enemies.nearest(pos, reach, |other| other != enemy).unwrap_or(enemy));
        let shot = Shot {
            radius: 7.0,
            damage,
            reach,
            ..Shot::new(ShotId::Hex, owner.attacking_with(source), pos, rules)
        };
        for target in [Some(enemy), second].into_iter().flatten() {
            self.launch(shot.aimed_at(target, enemies, stats), stats);
        }
    }
}
