//! Held weapons charge, aim and fire.

use arrayvec::ArrayVec;

use super::beams::run_beam;
use super::salvos::Salvo;
use super::{Combat, Delivery, Hit, strike};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Aim, Form, Motion, Stat, Status, Trigger, UNLIMITED};
use crate::sim::{Event, HeldWeapon, PlayerId, Source};

const NOSE: Vec2 = vec2(0.0, -20.0);

/// The enemies that a weapon has aimed at so far in this firing.
pub(super) type Taken = ArrayVec<usize, 16>;

pub(crate) fn fire_weapons(combat: &mut Combat) {
    for id in combat.players.ids() {
        let player = &mut combat.players[id];
        // Between fights the guns rest, so that gates and signs can be read.
        if !combat.cx.conditions.is_fighting
            && combat.enemies.nearest(player.ship().pos, f32::MAX, |_| true).is_none()
        {
            player.switch_off_beams();
        } else {
            (0..player.build().weapons.len()).for_each(|slot| run_weapon(combat, id, slot));
        }
    }
}

fn run_weapon(combat: &mut Combat, id: PlayerId, slot: usize) {
    let (player, rules) = (&mut combat.players[id], &combat.cx.rules.combat);
    let held = player.build().weapons[slot];
    let (attack, source) = (held.attack(), Source::Weapon(held.id));
    let charge = held.charge.min(1.0) + player.fire_rate(source) / f32::from(attack.period_ticks);
    player.weapon_mut(slot).charge = charge;
    if let Form::Beam(beam) = attack.form {
        return run_beam(combat, id, slot, beam);
    }
    if held.twin_ticks > 0 {
        // At a high rate of fire the next salvo comes early, and must not swallow the twin.
        let due = held.twin_ticks == 1 || charge >= 1.0;
        player.weapon_mut(slot).twin_ticks = if due { 0 } else { held.twin_ticks - 1 };
        if due {
            fire(combat, id, slot, true);
        }
    }
    if charge >= 1.0 && fire(combat, id, slot, false) {
        let player = &mut combat.players[id];
        let twin = player.build().stats(source)[Stat::Twin] > 0.0;
        let skips_cooldown = player.trigger(Trigger::Fired, &mut combat.cx);
        let held = player.weapon_mut(slot);
        held.charge -= if skips_cooldown { rules.skipped_charge } else { 1.0 };
        held.twin_ticks =
            if twin { rules.twin_delay_ticks.min(attack.period_ticks / 3).max(1) as u8 } else { 0 };
    }
}

/// Whether there was anything to fire at.
fn fire(combat: &mut Combat, id: PlayerId, slot: usize, second: bool) -> bool {
    let (held, ship) = (combat.players[id].build().weapons[slot], combat.players[id].ship().pos);
    let attack = held.attack();
    let mut taken: Taken = combat.enemies.find(held.first_target).filter(|_| second).into_iter().collect();
    let mut fired = false;
    for drone in 0..held.drones.max(1) {
        let from =
            if attack.drones == 0 { ship } else { ship + held.drone_offset(drone, combat.cx.tick as f32) };
        if fire_from(combat, id, &held, from, second, &mut taken) {
            fired = true;
            combat.cx.emit(Event::Fired { voice: attack.voice, at: from, source: Source::Weapon(held.id) });
        }
    }
    let held = combat.players[id].weapon_mut(slot);
    held.salvos = held.salvos.wrapping_add(fired.into());
    held.first_target = taken.first().map_or(Handle::NONE, |&enemy| combat.enemies.handle(enemy));
    fired
}

fn fire_from(
    combat: &mut Combat,
    id: PlayerId,
    held: &HeldWeapon,
    from: Vec2,
    second: bool,
    taken: &mut Taken,
) -> bool {
    let Combat { players, firepower, enemies, cx, .. } = combat;
    let (player, attack, source) = (&players[id], held.attack(), Source::Weapon(held.id));
    let (stats, reach) = (player.build().stats(source), player.reach_of(held));
    let homes =
        matches!(attack.form, Form::Shot(kind) if matches!(cx.rules.edition(kind).motion, Motion::Homing(_)));
    let sight = if homes { f32::MAX } else { reach };
    let target = match attack.aim {
        Aim::Up if !second => {
            if stats[Stat::Twin] > 0.0 {
                taken.extend(enemies.first_in_line(from, attack.size, sight));
            }
            None
        }
        Aim::Up => enemies.choose_target(Aim::Nearest, from, sight, taken),
        aim => match enemies.choose_target(aim, from, sight, taken) {
            None => return false,
            found => found,
        },
    };
    taken.extend(target.filter(|_| !taken.is_full()));
    match (attack.form, target) {
        (Form::Shot(kind), _) => {
            firepower.launch_salvo(Salvo { player, held, kind, from, target }, taken, enemies, cx)
        }
        (Form::Chain { jump }, Some(mut first)) => {
            // A chain can't miss, so a scrambled one strikes at random.
            if player.ship().scrambled_ticks > 0 {
                let spot = player.ship().pos + cx.random.combat.direction() * reach;
                first = enemies.nearest(spot, reach, |_| true).unwrap_or(first);
            }
            let hit = Hit::new(player.attacking_with(source), attack.damage, Delivery::Chain);
            let (links, jump) =
                (usize::from(attack.count) + stats[Stat::Bounces] as usize, jump * stats.factor(Stat::Reach));
            chain(combat, hit, from + NOSE, first, links, jump);
        }
        _ => {}
    }
    true
}

/// Strikes `first`, and jumps on until `links` enemies are struck or none is in reach.
pub(super) fn chain(combat: &mut Combat, hit: Hit, mut from: Vec2, first: usize, links: usize, jump: f32) {
    let links = if links >= UNLIMITED.into() { combat.enemies.len() } else { links };
    combat.firepower.chained.0.clear();
    combat.firepower.chained.0.resize(combat.enemies.len(), false);
    let mut next = Some(first);
    for _ in 0..links {
        let Some(enemy) = next else { break };
        let to = combat.enemies.pos[enemy];
        let conducts = hit.delivery == Delivery::Chain && combat.enemies.statuses[enemy].has(Status::Soak);
        combat.firepower.chained.0[enemy] = true;
        combat.cx.emit(Event::Arc { from, to, source: hit.by.source });
        strike(combat, enemy, hit);
        from = to;
        let reach = jump * if conducts { 2.0 } else { 1.0 } + combat.enemies.radius[enemy];
        next = combat.enemies.nearest(from, reach, |other| !combat.firepower.chained.0[other]);
    }
}
