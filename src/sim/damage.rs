//! How a hit on an enemy is resolved, and what follows from its death.

use super::bodies::{Bullet, Nerve};
use super::{Cause, Event, Loot, Reaction, Source, World};
use crate::base::Vec2;
use crate::content::{COMBO_STEPS, PickupId, Pose, Stat, Status, Tags, Trait, Trigger, seconds};

/// A hit starts no new flash while one lasts.
pub const FLASH_TICKS: u8 = 13;
const ELITE_XP: f32 = 6.0;
/// An enemy of this radius has mass one.
const UNIT_RADIUS: f32 = 14.0;
const FASTEST_SHOVE: f32 = 500.0;
const BOSS_CHEST_PRIZES: f32 = 5.0;
/// A kill this near the ship is a close one.
pub const CLOSE_KILL: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manner {
    /// Plates and mirrors can stop it.
    Straight,
    Area,
    /// Water conducts it.
    Chain,
    /// Leaves no status, or one reaction would set off the next for ever.
    Reaction,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub source: Source,
    pub damage: f32,
    pub manner: Manner,
    direction: Vec2,
    knockback: f32,
    /// The most speed that it leaves an enemy with.
    pub fastest_shove: f32,
}

impl Hit {
    pub fn new(source: Source, damage: f32, manner: Manner) -> Hit {
        Hit { source, damage, manner, direction: Vec2::ZERO, knockback: 0.0, fastest_shove: FASTEST_SHOVE }
    }

    pub fn knocking(self, direction: Vec2, knockback: f32) -> Hit {
        Hit { direction, knockback, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Struck {
    Blocked,
    Hurt,
    Killed,
}

impl World {
    pub(super) fn strike(&mut self, enemy: usize, hit: Hit) -> Struck {
        if !self.enemies.is_alive(enemy) {
            return Struck::Blocked;
        }
        let stats = self.build.stats(hit.source);
        let at = self.enemies.pos[enemy];
        let full_damage = hit.damage * stats.factor(Stat::Damage);
        let critical = self.random.combat.chance(stats[Stat::Crit]);
        // Only what comes twice is halved.
        let comes_once = hit.manner == Manner::Reaction || hit.source == Source::Ram;
        let halves = if comes_once { 1.0 } else { stats.factor(Stat::Twin) };
        let mut damage = full_damage * if critical { 2.0 } else { 1.0 } / halves;
        self.enemies.mind[enemy].struck = true;
        damage *= self.reaction_factor(enemy, hit);
        if self.enemies.elite[enemy].is_some() || self.enemies.kind[enemy].is_boss() {
            damage *= 1.0 + self.use_stat(Stat::Frailty);
        }
        let Some(damage) = self.defend(enemy, hit, damage) else {
            self.emit(Event::Blocked { at: at - hit.direction * self.enemies.radius[enemy] });
            return Struck::Blocked;
        };
        self.emit(Event::Hit { enemy: self.enemies.handle(enemy), at, damage, critical, source: hit.source });
        if self.enemies.flash_ticks[enemy] == 0 {
            self.enemies.flash_ticks[enemy] = FLASH_TICKS;
        }
        self.shove(enemy, Hit { knockback: hit.knockback / halves, ..hit });
        if let Source::Weapon(weapon) = hit.source
            && let Some(status) = weapon.status.filter(|_| hit.manner != Manner::Reaction)
        {
            self.afflict(enemy, status, full_damage, hit.source);
        }
        match self.wound(enemy, damage, hit.source) {
            Struck::Hurt => self.finish_off(enemy),
            other => other,
        }
    }

    pub(super) fn shove(&mut self, enemy: usize, hit: Hit) {
        let lightness = (UNIT_RADIUS / self.enemies.radius[enemy]).min(1.2);
        // A shove would carry a warned attack off its shown line.
        if self.enemies.pose[enemy] != Pose::Warning && !self.enemies.kind[enemy].is_boss() {
            let shove = self.enemies.shove[enemy] + hit.direction * (hit.knockback * lightness * lightness);
            self.enemies.shove[enemy] = shove.limited(hit.fastest_shove);
        }
    }

    fn finish_off(&mut self, enemy: usize) -> Struck {
        let (hull, to) = (self.enemies.hull[enemy], self.enemies.pos[enemy]);
        if hull >= self.enemies.max_hull[enemy] * self.build.ship_stats()[Stat::Execute] {
            return Struck::Hurt;
        }
        self.use_stat(Stat::Execute);
        self.emit(Event::Arc { from: to + Vec2::UP * 90.0, to, source: Source::Relic });
        self.wound(enemy, hull, Source::Relic)
    }

    fn reaction_factor(&mut self, enemy: usize, hit: Hit) -> f32 {
        let statuses = &self.enemies.statuses[enemy];
        let reaction = if hit.manner == Manner::Chain && statuses.has(Status::Soak) {
            Reaction::Shock
        } else if statuses.solid_ticks > 0 && hit.source.tags().meets(Tags::PHYSICAL) {
            Reaction::Shatter
        } else {
            return 1.0;
        };
        self.emit(Event::Reacted { reaction, at: self.enemies.pos[enemy] });
        2.0 * self.build.stats(hit.source).factor(Stat::ReactionDamage)
    }

    /// The damage that gets past the enemy's traits, or `None` if the hit is stopped.
    fn defend(&mut self, enemy: usize, hit: Hit, mut damage: f32) -> Option<f32> {
        let tags = hit.source.tags();
        let (straight, mut plate) = (hit.manner == Manner::Straight, 0.0);
        for held in self.enemies.traits(enemy) {
            if let Trait::Plate(share) = held {
                plate = share * self.enemies.max_hull[enemy];
            }
            match held {
                Trait::Immune(to) if tags.is_purely(to) => return None,
                Trait::Weak(to) if tags.meets(to) => damage *= 2.0,
                Trait::Brittle => damage = damage.max(self.enemies.hull[enemy]),
                Trait::Mirror if straight && self.enemies.pose[enemy] != Pose::Open => {
                    self.reflect(enemy, hit.direction);
                    return None;
                }
                Trait::Plate(_)
                    if !(straight && tags.is_purely(Tags::PHYSICAL) && hit.direction.y < -0.7) => {}
                // Plate and shield share one guard, of which the shield is the part that goes first.
                Trait::Shield(_) if self.enemies.guard[enemy] <= plate => {}
                Trait::Plate(_) | Trait::Shield(_) if self.enemies.guard[enemy] > 0.0 => {
                    self.tally.credit(hit.source, damage.min(self.enemies.guard[enemy]));
                    self.enemies.guard[enemy] = (self.enemies.guard[enemy] - damage).max(0.0);
                    if self.enemies.guard[enemy] == 0.0 {
                        self.emit(Event::GuardBroken { at: self.enemies.pos[enemy] });
                    }
                    return None;
                }
                _ => {}
            }
        }
        Some(damage)
    }

    fn reflect(&mut self, enemy: usize, incoming: Vec2) {
        let (pos, owner) = (self.enemies.pos[enemy], self.enemies.handle(enemy));
        // A stream of shots comes back as a trickle, not as a wall.
        if self.bullets.rows().any(|bullet| bullet.owner == owner && bullet.arming_ticks > 0) {
            return;
        }
        self.bullets.push(Bullet {
            pos,
            prev: pos,
            vel: incoming * -140.0,
            damage: 10.0 * self.damage_scale(),
            cause: Cause::Enemy(self.enemies.kind[enemy]),
            owner,
            arming_ticks: seconds(0.55),
        });
    }

    /// Takes hull, past every defence.
    pub(super) fn wound(&mut self, enemy: usize, damage: f32, source: Source) -> Struck {
        if !self.enemies.is_alive(enemy) {
            return Struck::Hurt;
        }
        let before = self.enemies.hull[enemy];
        let after = (before - damage).max(0.0);
        self.enemies.hull[enemy] = after;
        self.tally.credit(source, before - after);
        for held in self.enemies.traits(enemy) {
            if let Trait::Sheds(credits) = held {
                let left =
                    |hull: f32| (hull / self.enemies.max_hull[enemy] * f32::from(credits)).ceil() as u8;
                for _ in left(after)..left(before) {
                    self.drop_pickup(PickupId::Credits, self.enemies.pos[enemy], 1.0);
                }
            }
        }
        if after > 0.0 {
            return Struck::Hurt;
        }
        self.enemies.mind[enemy].felled_at_once = before >= self.enemies.max_hull[enemy];
        self.enemies.remove(enemy);
        self.scratch.slain.push(enemy as u16);
        self.reward_killer(source, self.enemies.pos[enemy]);
        Struck::Killed
    }

    pub(super) fn heal_enemy(&mut self, enemy: usize, share: f32) {
        let max_hull = self.enemies.max_hull[enemy];
        self.enemies.hull[enemy] = (self.enemies.hull[enemy] + max_hull * share).min(max_hull);
    }

    pub(super) fn bury_slain(&mut self) {
        while let Some(enemy) = self.scratch.slain.pop().map(usize::from) {
            let slain = self.enemies.row(enemy);
            self.emit(Event::Killed { kind: slain.kind, at: slain.pos, elite: slain.elite.is_some() });
            self.trigger_for(Trigger::Kill, Some(enemy));
            if slain.pos.is_within(CLOSE_KILL, self.ship.pos) {
                self.trigger_for(Trigger::CloseKill, Some(enemy));
            }
            if slain.mind.felled_at_once {
                self.trigger_for(Trigger::OneHitKill, Some(enemy));
            }
            // One that has fled is harmless, even in death.
            for held in self.enemies.traits(enemy).filter(|_| slain.mind.nerve != Nerve::Fled) {
                if let Trait::OnDeath(act) = held {
                    self.enemy_acts(enemy, act);
                }
            }
            self.count_kill(enemy);
        }
    }

    /// The rewards of a kill, which a conversion earns too.
    pub(super) fn count_kill(&mut self, enemy: usize) {
        let slain = self.enemies.row(enemy);
        self.tally.kills += 1;
        self.ship.combo += 1;
        self.tally.best_combo = self.tally.best_combo.max(self.ship.combo);
        if COMBO_STEPS.iter().any(|&(kills, _)| kills == self.ship.combo) {
            self.emit(Event::ComboStep(self.ship.combo));
        }
        if slain.loot != Loot::Nothing {
            self.return_loot(slain.loot, slain.pos);
        }
        // A boss pays even in overtime.
        let pays = self.drops_loot() || slain.kind.is_boss() && self.route.is_some();
        if !pays {
            return;
        }
        let xp = slain.kind.xp * self.difficulty() * if slain.elite.is_some() { ELITE_XP } else { 1.0 };
        self.drop_pickup(PickupId::Shard, slain.pos, xp);
        if self.route.is_some() {
            self.drop_bounty(xp, slain.pos);
        }
        if slain.kind.is_boss() {
            self.tally.boss_slain = true;
            self.trigger(Trigger::BossSlain);
            self.drop_pickup(PickupId::Repair, slain.pos, 1.0);
            // Four such chests would fill an expedition's build by its third zone.
            self.drop_pickup(
                PickupId::Chest,
                slain.pos,
                if self.route.is_some() { 1.0 } else { BOSS_CHEST_PRIZES },
            );
        } else if slain.elite.is_some() {
            self.drop_pickup(PickupId::Chest, slain.pos, 1.0);
        }
    }
}
