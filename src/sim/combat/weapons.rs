//! Held weapons charge, aim and fire.

use arrayvec::ArrayVec;

use super::beams::run_beam;
use super::chains::{Chain, chain};
use super::salvos::{Muzzle, Salvo};
use super::{Combat, Delivery, Hit};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Aim, Attack, Medium, Pattern, Stat, Trigger};
use crate::sim::{Event, HeldWeapon, PlayerId, Source, mirrored};

/// The offset from whatever fires a chain to where the chain starts.
const CHAIN_START_OFFSET: Vec2 = vec2(0.0, -20.0);

/// The enemies that a weapon has aimed at so far in this firing.
pub(super) type Targets = ArrayVec<usize, 16>;

pub(crate) fn fire_weapons(combat: &mut Combat) {
    for id in combat.players.ids() {
        let player = &mut combat.players[id];
        // Between fights the weapons hold their fire, so that gates and signs can be read.
        if !combat.cx.conditions.is_fighting
            && combat.enemies.nearest(player.ship().pos, f32::MAX, |_| true).is_none()
        {
            player.switch_off_beams();
        } else {
            for slot in 0..player.build().weapons.len() {
                run_weapon(combat, id, slot);
                run_sidearm(combat, id, slot);
            }
        }
    }
}

fn run_weapon(combat: &mut Combat, id: PlayerId, slot: usize) {
    let player = &mut combat.players[id];
    let rules = &combat.cx.rules.combat;
    let held = player.build().weapons[slot];
    let attack = held.attack();
    let source = Source::Weapon(held.id);
    let charge = held.charge.min(1.0)
        + player.fire_rate(source) * player.tempo_of(attack) / f32::from(attack.period_ticks);
    player.weapon_mut(slot).charge = charge;
    if let Medium::Beam(beam) = attack.medium {
        return run_beam(combat, id, slot, beam);
    }
    // A twin is a second salvo, which follows the first after a short delay.
    if held.twin_ticks > 0 {
        // At a high rate of fire the next salvo is due before the twin, so the twin fires early rather than be
        // lost.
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
        let twin_delay = rules.twin_delay_ticks.min(attack.period_ticks / 3).max(1) as u8;
        held.twin_ticks = if twin { twin_delay } else { 0 };
    }
}

fn run_sidearm(combat: &mut Combat, id: PlayerId, slot: usize) {
    let Combat { players, firepower, enemies, cx, .. } = combat;
    let player = &players[id];
    let held = &players[id].build().weapons[slot];
    let Some(attack @ &Attack { medium: Medium::Shot(kind), .. }) = held.attack().sidearm else { return };
    let source = Source::Weapon(held.id);
    let from = player.ship().pos;
    // A ship that fires twice at half damage fires its sidearms twice as often instead.
    let rate = player.fire_rate(source) * player.build().stats(source).factor(Stat::Twin);
    let mut charge = held.sidearm_charge.min(1.0) + rate / f32::from(attack.period_ticks);
    if charge >= 1.0
        && let target @ Some(_) = enemies.nearest(from, player.sight_of(held, attack), |_| true)
    {
        let salvo = Salvo { player, held, attack, kind, muzzle: Muzzle::at(from), target };
        firepower.launch_salvo(salvo, &mut target.into_iter().collect(), enemies, cx);
        cx.emit(Event::Fired { voice: attack.voice, at: from, source });
        charge -= 1.0;
    }
    players[id].weapon_mut(slot).sidearm_charge = charge;
}

/// Fires a weapon from the ship or from each of its drones, and returns whether it had anything to fire at.
fn fire(combat: &mut Combat, id: PlayerId, slot: usize, is_twin: bool) -> bool {
    let held = combat.players[id].build().weapons[slot];
    let ship = combat.players[id].ship().pos;
    let attack = held.attack();
    // A twin avoids the enemy that the first salvo aimed at.
    let mut targets: Targets =
        combat.enemies.find(held.first_target).filter(|_| is_twin).into_iter().collect();
    let mut fired = false;
    for drone in 0..held.drones.max(1) {
        let from =
            if attack.drones == 0 { ship } else { ship + held.drone_offset(drone, combat.cx.tick as f32) };
        if fire_from(combat, id, &held, Muzzle::at(from), is_twin, &mut targets) {
            fired = true;
            combat.cx.emit(Event::Fired { voice: attack.voice, at: from, source: Source::Weapon(held.id) });
            fire_mirror_image(combat, id, &held, from, is_twin);
        }
    }
    let held = combat.players[id].weapon_mut(slot);
    held.salvos = held.salvos.wrapping_add(fired.into());
    held.first_target = targets.first().map_or(Handle::NONE, |&enemy| combat.enemies.handle(enemy));
    fired
}

fn fire_mirror_image(combat: &mut Combat, id: PlayerId, held: &HeldWeapon, from: Vec2, is_twin: bool) {
    let Some(share) = combat.players[id].mirror_share() else { return };
    let muzzle = Muzzle { pos: mirrored(from), share, is_mirrored: true };
    if fire_from(combat, id, held, muzzle, is_twin, &mut Targets::new()) {
        combat.players[id].add_to_relic_totals(Stat::Mirror, 1.0);
    }
}

/// Fires a salvo of each weapon from that place, at no cost to their charge.
pub(super) fn fire_every_weapon(combat: &mut Combat, id: PlayerId, from: Vec2) {
    for slot in 0..combat.players[id].build().weapons.len() {
        let held = combat.players[id].build().weapons[slot];
        if held.fires_salvos() && combat.firepower.has_room_for_children() {
            fire_from(combat, id, &held, Muzzle::at(from), false, &mut Targets::new());
        }
    }
}

/// Fires one salvo or chain from the muzzle, and returns whether there was anything to fire at.
fn fire_from(
    combat: &mut Combat,
    id: PlayerId,
    held: &HeldWeapon,
    muzzle: Muzzle,
    is_twin: bool,
    targets: &mut Targets,
) -> bool {
    let from = muzzle.pos;
    let Combat { players, firepower, enemies, cx, .. } = combat;
    let player = &players[id];
    let attack = held.attack();
    let source = Source::Weapon(held.id);
    let stats = player.build().stats(source);
    let reach = player.reach_of(held, attack);
    let sight = player.sight_of(held, attack);
    let target = match attack.aim {
        aim if aim.is_blind() && !is_twin => {
            if stats[Stat::Twin] > 0.0 {
                targets.extend(enemies.first_in_line(from, attack.size, sight));
            }
            None
        }
        aim if aim.is_blind() => enemies.choose_target(Aim::Nearest, from, sight, targets),
        aim => {
            // Every second salvo goes to a boss, or the crowd would draw all fire away from it.
            let boss = enemies.boss_within(from, sight);
            let due = boss.filter(|_| held.salvos % 2 == 1);
            match due.or_else(|| enemies.choose_target(aim, from, sight, targets)).or(boss) {
                None => return false,
                found => found,
            }
        }
    };
    targets.extend(target.filter(|_| !targets.is_full()));
    match (attack.medium, target) {
        (Medium::Shot(kind), _) => {
            firepower.launch_salvo(Salvo { player, held, attack, kind, muzzle, target }, targets, enemies, cx)
        }
        (Medium::Chain { jump }, Some(mut first)) => {
            // A chain can't miss, so while the ship's aim is scrambled it strikes a random enemy.
            if player.ship().scrambled_ticks > 0 {
                let spot = player.ship().pos + cx.random.combat.direction() * reach;
                first = enemies.nearest(spot, reach, |_| true).unwrap_or(first);
            }
            let hit = Hit::new(player.attacking_with(source), attack.damage * muzzle.share, Delivery::Chain);
            let links = usize::from(attack.count) + stats[Stat::Bounces] as usize;
            let jump = jump * stats.factor(Stat::Reach);
            let tether = reach * cx.rules.combat.chain_tether;
            let bolt = Chain { from: from + CHAIN_START_OFFSET, first, links, jump, tether };
            chain(combat, hit, bolt);
            let branches = if let Pattern::Forked(branches) = attack.pattern { branches } else { 1 };
            for _ in 1..branches {
                // Each branch starts in a random direction, rather than at a neighbour of the last.
                let spot = from + combat.cx.random.combat.direction() * (sight * 0.5);
                if let Some(first) =
                    combat.enemies.nearest(spot, sight * 0.5, |enemy| !targets.contains(&enemy))
                {
                    _ = targets.try_push(first);
                    chain(combat, hit, Chain { first, ..bolt });
                }
            }
        }
        _ => {}
    }
    true
}
