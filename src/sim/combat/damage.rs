//! How a hit on an enemy is resolved.

use super::{Combat, Shot, afflict};
use crate::base::Vec2;
use crate::content::{CRITICAL_FACTOR, PickupId, Pose, REACTION_FACTOR, ShotId, Stat, Status, Tags, Trait};
use crate::sim::player::{Attacker, Stats};
use crate::sim::{Enemies, Event, PlayerId, Reaction, Source};

/// How a hit reaches the enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delivery {
    /// Plates and mirrors can stop a straight hit.
    Straight,
    Area,
    /// A soaked enemy conducts a chain.
    Chain,
    /// A reaction leaves no status, or each one would set off the next for ever.
    Reaction,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub by: Attacker,
    pub damage: f32,
    pub delivery: Delivery,
    direction: Vec2,
    knockback: f32,
    /// A limit on the speed of the knockback. The rules' own limit applies too.
    pub fastest_shove: f32,
}

impl Hit {
    pub fn new(by: Attacker, damage: f32, delivery: Delivery) -> Hit {
        Hit { by, damage, delivery, direction: Vec2::ZERO, knockback: 0.0, fastest_shove: f32::MAX }
    }

    pub fn knocking(self, direction: Vec2, knockback: f32) -> Hit {
        Hit { direction, knockback, ..self }
    }

    pub fn times(self, factor: f32) -> Hit {
        Hit { damage: self.damage * factor, ..self }
    }

    /// What the hit's damage is divided by on a ship with `Stat::Twin`, which fires everything twice. Reactions and
    /// ramming happen only once, so they keep their whole damage.
    pub(super) fn twin_divisor(self, stats: &Stats) -> f32 {
        let comes_once = self.delivery == Delivery::Reaction || self.by.source == Source::Ram;
        if comes_once { 1.0 } else { stats.factor(Stat::Twin) }
    }

    pub(super) fn status(self) -> Option<Status> {
        let Source::Weapon(weapon) = self.by.source else { return None };
        weapon.status.filter(|_| self.delivery != Delivery::Reaction)
    }

    fn reaction_with(self, enemy: usize, enemies: &Enemies) -> Option<Reaction> {
        let statuses = &enemies.statuses[enemy];
        if self.delivery == Delivery::Chain && statuses.has(Status::Soak) {
            Some(Reaction::Shock)
        } else if statuses.solid_ticks > 0 && self.by.source.tags().meets(Tags::PHYSICAL) {
            Some(Reaction::Shatter)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HitResult {
    Blocked,
    Hurt,
    Killed,
}

/// Resolves one hit: its bonuses, the enemy's defences, knockback, status and damage.
pub(crate) fn strike(combat: &mut Combat, enemy: usize, hit: Hit) -> HitResult {
    let Combat { players, enemies, cx, .. } = combat;
    if !enemies.is_alive(enemy) {
        return HitResult::Blocked;
    }
    let stats = players.stats(hit.by);
    let at = enemies.pos[enemy];
    let source = hit.by.source;
    let is_splash_on_flock = enemies.member[enemy].is_some() && hit.delivery != Delivery::Straight;
    let share = if is_splash_on_flock { cx.rules.flocks.area_damage } else { 1.0 };
    let full_damage = hit.damage * stats.factor(Stat::Damage) * share;
    let critical = cx.random.combat.chance(stats[Stat::Crit]);
    let critical_factor = if critical { CRITICAL_FACTOR } else { 1.0 };
    let twin_divisor = hit.twin_divisor(stats);
    let mut damage = full_damage * critical_factor / twin_divisor;
    enemies.note_struck(enemy);
    if let Some(reaction) = hit.reaction_with(enemy, enemies) {
        cx.emit(Event::Reacted { reaction, at });
        damage *= REACTION_FACTOR * stats.factor(Stat::ReactionDamage);
    }
    if is_elite_or_boss(enemies, enemy) {
        damage *= 1.0 + players[hit.by.owner].use_stat(Stat::Frailty, cx);
    }
    let Some(damage) = defend(combat, enemy, hit, damage) else {
        combat.cx.emit(Event::Blocked { at: at - hit.direction * combat.enemies.radius[enemy] });
        return HitResult::Blocked;
    };
    let Combat { players, enemies, cx, .. } = combat;
    if is_elite_or_boss(enemies, enemy) {
        let hull_it_can_lose = enemies.hull[enemy] - enemies.least_hull(enemy);
        players[hit.by.owner].add_gain_to_relic_totals(Stat::Frailty, damage.min(hull_it_can_lose));
    }
    // Members of a flock show no damage numbers.
    if enemies.member[enemy].is_none() {
        cx.emit(Event::Hit { enemy: enemies.handle(enemy), at, damage, critical, source });
    }
    enemies.flash(enemy);
    let fastest = hit.fastest_shove.min(cx.rules.combat.fastest_shove);
    enemies.shove(enemy, hit.direction, hit.knockback / twin_divisor, fastest, cx.rules);
    if let Some(status) = hit.status() {
        afflict(combat, enemy, status, full_damage, hit.by);
    }
    match wound(combat, enemy, damage, hit.by) {
        HitResult::Hurt => execute(combat, enemy, hit.by.owner),
        other => other,
    }
}

fn is_elite_or_boss(enemies: &Enemies, enemy: usize) -> bool {
    enemies.elite[enemy].is_some() || enemies.kind[enemy].is_boss()
}

/// Kills the enemy if the share of its hull that is left is below the attacker's `Stat::Execute`.
fn execute(combat: &mut Combat, enemy: usize, owner: PlayerId) -> HitResult {
    let hull = combat.enemies.hull[enemy];
    let to = combat.enemies.pos[enemy];
    let player = &mut combat.players[owner];
    if hull >= combat.enemies.max_hull[enemy] * player.build().ship_stats()[Stat::Execute] {
        return HitResult::Hurt;
    }
    player.use_stat(Stat::Execute, &mut combat.cx);
    let by = player.attacking_with(player.build().relic_giving(Stat::Execute));
    combat.cx.emit(Event::Arc { from: to + Vec2::UP * 90.0, to, source: by.source });
    wound(combat, enemy, hull, by)
}

/// The damage that gets past the enemy's traits, or `None` if the hit is stopped.
fn defend(combat: &mut Combat, enemy: usize, hit: Hit, mut damage: f32) -> Option<f32> {
    let Combat { players, enemies, field, cx, .. } = combat;
    let tags = hit.by.source.tags();
    let straight = hit.delivery == Delivery::Straight;
    // A plate faces down the screen, so it stops only physical hits that fly upward.
    let meets_plate = straight && tags.is_purely(Tags::PHYSICAL) && hit.direction.y < -0.7;
    let mut plate = 0.0;
    for held in enemies.traits(enemy) {
        if let Trait::Plate(share) = held {
            plate = share * enemies.max_hull[enemy];
        }
        match held {
            Trait::Immune(to) if tags.is_purely(to) => return None,
            Trait::Weak(to) if tags.meets(to) => damage *= 2.0,
            Trait::Brittle => damage = damage.max(enemies.hull[enemy]),
            Trait::Mirror if straight && enemies.pose[enemy] != Pose::Open => {
                field.reflect(enemies.actor(enemy), hit.direction, cx);
                return None;
            }
            Trait::Plate(_) if !meets_plate => {}
            // Plate and shield share one guard value, and the shield's part of it is used up first.
            Trait::Shield(_) if enemies.guard[enemy] <= plate => {}
            Trait::Plate(_) | Trait::Shield(_) if enemies.guard[enemy] > 0.0 => {
                let worn = enemies.wear_guard(enemy, damage);
                players.credit(hit.by, worn);
                if is_elite_or_boss(enemies, enemy) {
                    players[hit.by.owner].add_gain_to_relic_totals(Stat::Frailty, worn);
                }
                if enemies.guard[enemy] == 0.0 {
                    cx.emit(Event::GuardBroken { at: enemies.pos[enemy] });
                }
                return None;
            }
            _ => {}
        }
    }
    Some(damage)
}

/// Takes hull from an enemy directly, ignoring every defence.
pub(crate) fn wound(combat: &mut Combat, enemy: usize, damage: f32, by: Attacker) -> HitResult {
    let Combat { players, firepower, enemies, field, cx } = combat;
    if !enemies.is_alive(enemy) {
        return HitResult::Hurt;
    }
    let at = enemies.pos[enemy];
    let before = enemies.hull[enemy];
    let after = enemies.lose_hull(enemy, damage);
    players.credit(by, before - after);
    for held in enemies.traits(enemy) {
        if let Trait::Sheds(credits) = held {
            let left = |hull: f32| (hull / enemies.max_hull[enemy] * f32::from(credits)).ceil() as u8;
            for _ in left(after)..left(before) {
                field.drop_pickup(PickupId::Credits, at, 1.0, &mut players[by.owner], cx);
            }
        }
    }
    if after > 0.0 {
        return HitResult::Hurt;
    }
    let xp_count = cx.tally.count_kill(enemies.kind[enemy], at, cx.rules);
    firepower.kills.0.push((enemy as u16, by.owner, xp_count));
    if xp_count > 0 {
        reward_killer(combat, by, at);
    }
    HitResult::Killed
}

/// After a weapon's kill, `Stat::Leech` may mend the ship, and `Stat::Shrapnel` scatters shots.
fn reward_killer(combat: &mut Combat, by: Attacker, at: Vec2) {
    let Combat { players, firepower, cx, .. } = combat;
    let Source::Weapon(weapon) = by.source else { return };
    let stats = players.stats(by);
    let rules = &cx.rules.combat;
    let pieces = stats[Stat::Shrapnel] as u8;
    // `Stat::Twin` halves the damage of every hit. Shrapnel is not fired twice, so its damage is doubled to make up
    // for that.
    let twin_factor = stats.factor(Stat::Twin);
    if cx.random.combat.chance(stats[Stat::Leech]) {
        players[by.owner].repair(1.0, cx);
    }
    for _ in 0..pieces {
        let half_damage =
            players[by.owner].build().weapon(weapon).map_or(0.0, |held| held.attack().damage / 2.0);
        let piece = Shot {
            direction: cx.random.combat.direction(),
            damage: half_damage.max(rules.least_shrapnel_damage) * twin_factor,
            radius: 7.0,
            reach: rules.shrapnel_reach,
            generation: 1,
            ..Shot::new(ShotId::Shrapnel, by, at, cx.rules)
        };
        if firepower.has_room_for_children() {
            firepower.launch(piece, players.stats(by));
        }
    }
}
