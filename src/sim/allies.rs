//! Converts: enemies that have changed sides, and hunt their own.

use super::bodies::Ally;
use super::{Event, Shot, Source, TICK, World};
use crate::base::{Handle, Vec2};
use crate::content::{ARENA, ShotId, Stat, Trait, seconds};

pub(super) const MOST: u16 = 14;
/// Of an ally that the ship itself raised.
pub(super) const RISEN_DAMAGE: f32 = 7.0;
const SPEED: f32 = 230.0;
const PERIOD_TICKS: u16 = seconds(0.55);
const REACH: f32 = 300.0;
const STANDOFF: f32 = 165.0;
/// The share of its damage that a convert past the cap gives to an old one.
const INHERITANCE: f32 = 0.1;

impl World {
    pub(super) fn can_be_turned(&self, enemy: usize) -> bool {
        self.enemies.elite[enemy].is_none() && !self.enemies.has(enemy, Trait::Loyal)
    }

    pub(super) fn convert(&mut self, enemy: usize, source: Source, damage: f32, ticks: u16) {
        self.tally.credit(source, self.enemies.hull[enemy]);
        self.enemies.remove(enemy);
        self.count_kill(enemy);
        self.enlist(enemy, source, damage, ticks);
    }

    /// The tougher the enemy was, the harder the ally hits.
    pub(super) fn enlist(&mut self, enemy: usize, source: Source, damage: f32, ticks_left: u16) {
        let (kind, pos) = (self.enemies.kind[enemy], self.enemies.pos[enemy]);
        let damage = damage * (self.enemies.max_hull[enemy] / 14.0).sqrt().clamp(0.8, 2.0);
        let ally =
            Ally { kind, source, pos, prev: pos, target: Handle::NONE, damage, charge: 0.5, ticks_left };
        self.emit(Event::Converted { at: pos });
        if self.allies.push(ally).is_none() {
            let allies = &mut self.allies;
            let Some(weakest) =
                allies.living().min_by(|&a, &b| allies.damage[a].total_cmp(&allies.damage[b]))
            else {
                return;
            };
            allies.damage[weakest] += damage * INHERITANCE;
            if ticks_left > allies.ticks_left[weakest] {
                (allies.ticks_left[weakest], allies.source[weakest]) = (ticks_left, source);
            }
        }
    }

    pub(super) fn run_allies(&mut self) {
        for index in 0..self.allies.len() {
            let ally = self.allies.row(index);
            let target = self.enemies.find(ally.target);
            // Each keeps a side of its own, so that a legion forms a ring rather than a heap.
            let side = Vec2::heading(index as f32 * 2.4 + self.tick as f32 * 0.012) * STANDOFF;
            let goal = ARENA.grown(-24.0).clamp(
                target.map_or(self.ship.pos, |enemy| self.ship.pos.lerp(self.enemies.pos[enemy], 0.4)) + side,
            );
            self.allies.prev[index] = ally.pos;
            self.allies.pos[index] += ((goal - ally.pos) * 4.0).limited(SPEED) * TICK;
            self.allies.charge[index] += self.fire_rate(ally.source) / f32::from(PERIOD_TICKS);
            if self.allies.charge[index] >= 1.0 {
                self.allies.charge[index] -= 1.0;
                self.ally_fires(index);
            }
            match ally.ticks_left {
                u16::MAX => {}
                0 => {
                    self.allies.remove(index);
                    self.emit(Event::Warped { at: ally.pos });
                }
                _ => self.allies.ticks_left[index] -= 1,
            }
        }
    }

    fn ally_fires(&mut self, index: usize) {
        let ally = self.allies.row(index);
        let Some(enemy) = self.nearest(ally.pos, f32::MAX, |_| true) else { return };
        self.allies.target[index] = self.enemies.handle(enemy);
        let stats = *self.build.stats(ally.source);
        let (speed, reach) =
            (ShotId::Hex.speed * stats.factor(Stat::ShotSpeed), REACH * stats.factor(Stat::Reach));
        if !ally.pos.is_within(reach, self.enemies.pos[enemy]) {
            return;
        }
        let other = (stats[Stat::Twin] > 0.0)
            .then(|| self.nearest(ally.pos, reach, |other| other != enemy).unwrap_or(enemy));
        for target in [Some(enemy), other].into_iter().flatten() {
            self.launch(Shot {
                kind: ShotId::Hex,
                source: ally.source,
                pos: ally.pos,
                direction: ally.pos.toward(self.lead(target, ally.pos, speed)),
                speed,
                radius: 7.0 * stats.factor(Stat::Size),
                damage: ally.damage,
                reach,
                bounces: stats[Stat::Bounces] as u8,
                ..Shot::default()
            });
        }
    }
}
