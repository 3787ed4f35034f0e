//! Statuses hurt, spread and react. They act in pulses, once in `PULSE_TICKS`. An enemy that is both burning and
//! poisoned has the plague, and passes both statuses to its neighbours.

use super::boss::pulse_boss;
use super::{Combat, Shot, wound};
use crate::content::{ShotId, Stat, Status, Table, Trait, UNLIMITED};
use crate::sim::enemies::{Affliction, PULSE_TICKS};
use crate::sim::player::Attacker;
use crate::sim::{Enemies, Event, Reaction, Source};

fn resists(enemies: &Enemies, enemy: usize, status: Status) -> bool {
    enemies.has(enemy, Trait::Immune(status.tags))
}

/// Puts a status on the enemy, or sets off its reaction with one that is there. `damage` is that of the hit that
/// brought it.
pub(crate) fn afflict(combat: &mut Combat, enemy: usize, status: Status, damage: f32, by: Attacker) {
    let Combat { players, enemies, cx, .. } = combat;
    if resists(enemies, enemy, status) {
        return;
    }
    let at = enemies.pos[enemy];
    let is_boss = enemies.kind[enemy].is_boss();
    let lengthened = |ticks: u16| (f32::from(ticks) * players.stats(by).factor(Stat::StatusTime)) as u16;
    let statuses = enemies.statuses_mut(enemy);
    let soaked = statuses.has(Status::Soak);
    if (status == Status::Burn && soaked) || (status == Status::Soak && statuses.has(Status::Burn)) {
        let burn = statuses.get(Status::Burn);
        statuses.end(Status::Burn);
        statuses.end(Status::Soak);
        return match by.source {
            // A hazard such as mist may do no damage, so the steam takes its damage and its attacker from the burn
            // that was put out.
            Source::Hazard => release_steam(combat, enemy, burn.full_burn_damage(), burn.by),
            _ => release_steam(combat, enemy, damage, by),
        };
    }
    let damage_per_pulse = damage * status.damage_share * f32::from(PULSE_TICKS) / f32::from(status.ticks);
    statuses.add(status, Affliction { ticks: lengthened(status.ticks), damage_per_pulse, by });
    if status == Status::Freeze && soaked && !is_boss {
        statuses.end(Status::Soak);
        statuses.solid_ticks = lengthened(cx.rules.combat.solid_ticks);
        cx.emit(Event::Reacted { reaction: Reaction::FrozenSolid, at });
    }
}

/// Sets off the burst of steam that comes when fire meets water.
fn release_steam(combat: &mut Combat, enemy: usize, damage: f32, by: Attacker) {
    // A whole flock can give off steam at once, and its bursts must not fill the pool that the weapons' shots need.
    if combat.enemies.member[enemy].is_some() && !combat.firepower.has_room_for_children() {
        return;
    }
    let at = combat.enemies.pos[enemy];
    let stats = combat.players.stats(by);
    let rules = combat.cx.rules;
    // `damage` already has the damage bonus, which the burst's hit will apply again, so it is divided out here.
    let damage = damage / stats.factor(Stat::Damage) * stats.factor(Stat::ReactionDamage);
    combat.cx.emit(Event::Reacted { reaction: Reaction::Steam, at });
    let steam = Shot { radius: rules.combat.steam_radius, damage, ..Shot::new(ShotId::Steam, by, at, rules) };
    combat.firepower.launch(Shot { pierce: UNLIMITED, generation: 1, ..steam }, stats);
}

pub(crate) fn run_statuses(combat: &mut Combat) {
    if combat.cx.tick.is_multiple_of(PULSE_TICKS.into()) {
        let period = plague_period(combat);
        let pulse_number = (combat.cx.tick / u32::from(PULSE_TICKS)) as usize;
        for enemy in 0..combat.enemies.len() {
            let may_spread =
                combat.enemies.member[enemy].is_none() || (enemy + pulse_number).is_multiple_of(period);
            pulse(combat, enemy, may_spread);
        }
        pulse_boss(combat);
    }
}

/// Returns how many pulses a flock's member waits between spreading its plague. The more carriers there are, the
/// longer it is, which limits the work in one pulse.
fn plague_period(Combat { enemies, cx, .. }: &Combat) -> usize {
    let is_carrier = |&enemy: &usize| enemies.member[enemy].is_some() && enemies.statuses[enemy].is_plague();
    let carriers = (0..enemies.len()).filter(is_carrier);
    carriers.count().div_ceil(cx.rules.flocks.plague_carriers).max(1)
}

fn pulse(combat: &mut Combat, enemy: usize, may_spread: bool) {
    let before = combat.enemies.statuses[enemy];
    if before.is_clear() || !combat.enemies.is_alive(enemy) {
        return;
    }
    combat.enemies.statuses_mut(enemy).wear_off();
    let plagued = before.is_plague();
    if plagued && may_spread {
        spread_plague(combat, enemy);
    }
    for Affliction { damage_per_pulse, by, .. } in Status::all().map(|status| before.get(status)) {
        if damage_per_pulse > 0.0 {
            let factor = if plagued { combat.players.stats(by).factor(Stat::ReactionDamage) } else { 1.0 };
            wound(combat, enemy, damage_per_pulse * factor, by);
        }
    }
}

/// Passes burn and poison to the carrier's neighbours. They get only the time that is left, so every plague ends.
fn spread_plague(combat: &mut Combat, carrier: usize) {
    let carried = combat.enemies.statuses[carrier];
    if !carried.is_plague() {
        return;
    }
    let reach = combat.cx.rules.combat.plague_radius + combat.enemies.radius[carrier];
    // In a flock nearly all the neighbours have caught it already, and are passed over first.
    let can_catch_it = |enemies: &Enemies, enemy: usize| !enemies.statuses[enemy].is_plague();
    let mut found = combat.enemies.search_near_among(combat.enemies.pos[carrier], reach, can_catch_it);
    while let Some(enemy) = found.next(combat.enemies) {
        let mut caught = false;
        for status in [Status::Burn, Status::Poison] {
            if combat.enemies.statuses[enemy].has(status) || resists(combat.enemies, enemy, status) {
                continue;
            }
            let affliction = carried.get(status);
            let statuses = combat.enemies.statuses_mut(enemy);
            if status == Status::Burn && statuses.has(Status::Soak) {
                statuses.end(Status::Soak);
                release_steam(combat, enemy, affliction.full_burn_damage(), affliction.by);
            } else {
                statuses.add(status, affliction);
                caught = true;
            }
        }
        if caught {
            combat.cx.emit(Event::Reacted { reaction: Reaction::Plague, at: combat.enemies.pos[enemy] });
        }
    }
}
