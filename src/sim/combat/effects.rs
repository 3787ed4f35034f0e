//! What perks do to the field. What they do to their own ship is in `player/perks.rs`.

use std::f32::consts::TAU;

use super::chains::{Chain, chain};
use super::weapons::fire_every_weapon;
use super::{Combat, Delivery, Hit, Shot};
use crate::base::{Vec2, vec2};
use crate::content::{Effect, FeatureId, Harm, Marking, PickupId, Place, ShotId, Trigger, UNLIMITED};
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::player::{ArmedPerk, Attacker};
use crate::sim::{Cause, Enemies, Event, PlayerId, Source};

/// A supply asteroid appears between the gates and the waiting ship, so that it scrolls toward the ship.
const ASTEROID_Y: f32 = 470.0;
const DART_REACH: f32 = 700.0;
const LIGHTNING_REACH: f32 = 340.0;
const LIGHTNING_JUMP: f32 = 110.0;

pub(crate) fn run_perks(combat: &mut Combat) {
    for id in combat.players.ids() {
        combat.players[id].update_stats(&mut combat.cx);
        for number in 0..combat.players[id].armed_perk_count() {
            if let Some(perk) = combat.players[id].tick_perk(number, &mut combat.cx) {
                take_effect(combat, id, perk, None);
            }
        }
        for perk in combat.players[id].take_pending_effects() {
            take_effect(combat, id, perk, None);
        }
    }
}

/// Sets off a player's perks that wait for this trigger, and applies their effects at once.
/// `enemy` is the enemy that caused the trigger, if one did.
pub(super) fn trigger(combat: &mut Combat, id: PlayerId, trigger: Trigger, enemy: Option<usize>) {
    for number in 0..combat.players[id].armed_perk_count() {
        if let Some(perk) = combat.players[id].trigger_perk(number, trigger, &mut combat.cx) {
            take_effect(combat, id, perk, enemy);
        }
    }
}

/// Sets off every player's perks that wait for this trigger.
pub(crate) fn trigger_all(combat: &mut Combat, moment: Trigger) {
    for id in combat.players.ids() {
        trigger(combat, id, moment, None);
    }
}

fn take_effect(combat: &mut Combat, id: PlayerId, perk: ArmedPerk, enemy: Option<usize>) {
    let Combat { players, firepower, enemies, field, cx } = combat;
    let player = &mut players[id];
    let ship = player.ship().pos;
    let at = enemy.map_or(ship, |enemy| enemies.pos[enemy]);
    let by = player.attacking_with(Source::Relic(perk.relic.unwrap_or_default()));
    let stats = player.build().stats(by.source);
    match perk.effect {
        Effect::DropCredits(count) => {
            for _ in 0..count {
                field.drop_pickup(PickupId::Credits, at, 1.0, player, cx);
            }
        }
        Effect::DropSupplies(count) => {
            for _ in 0..count {
                field.drop_supply(at + Vec2::UP * 120.0, player, cx);
            }
        }
        Effect::DropRelic => field.drop_pickup(PickupId::Relic, at, 1.0, player, cx),
        Effect::SupplyAsteroids(count) => {
            for number in 0..count {
                let x = 270.0 + (f32::from(number) - f32::from(count - 1) / 2.0) * 150.0;
                field.terrain_mut().place(FeatureId::SupplyAsteroid, vec2(x, ASTEROID_Y), cx.rules);
            }
        }
        Effect::Blast(kind, radius, damage) => {
            let blast =
                Shot { radius, pierce: UNLIMITED, generation: 1, ..relic_shot(kind, at, damage, by, cx) };
            firepower.launch(blast, stats);
        }
        Effect::Darts(count, damage) => {
            for dart in darts(count.into(), ship, damage, by, cx) {
                firepower.launch(dart, stats);
            }
        }
        Effect::Curios(damage) => {
            for dart in darts(player.build().relics.len(), ship, damage, by, cx) {
                firepower.launch(dart, stats);
            }
        }
        Effect::Lightning(links, damage) => {
            if let Some(first) = enemies.nearest(ship, LIGHTNING_REACH, |_| true) {
                let hit = Hit::new(by, damage * cx.conditions.relic_power(), Delivery::Chain);
                let links = links.into();
                let bolt = Chain { from: ship, first, links, jump: LIGHTNING_JUMP, tether: LIGHTNING_REACH };
                chain(combat, hit, bolt);
            }
        }
        Effect::Salvo => fire_every_weapon(combat, id, at),
        Effect::DrawIn => field.draw_in_pickups(PickupId::is_magnetic),
        Effect::Chill(radius, ticks) => {
            cx.emit_for(id, Event::Chilled { radius });
            chill(enemies, ship, radius, ticks, cx)
        }
        Effect::Reflect(radius, damage) => {
            for index in 0..field.hostile_shots().len() {
                let hostile = field.hostile_shots().row(index);
                if field.hostile_shots().is_alive(index) && hostile.pos.is_within(radius, ship) {
                    field.remove_hostile_shot(index);
                    let shot = relic_shot(ShotId::Riposte, hostile.pos, damage, by, cx);
                    let direction = -hostile.vel.unit();
                    let target = hostile.sender;
                    let shot = Shot { direction, radius: 12.0, reach: 1000.0, target, ..shot };
                    firepower.launch(shot, stats);
                }
            }
        }
        Effect::Strike(radius, damage) => {
            let cause = player.build().sector_rule.map_or(Cause::default(), Cause::Rule);
            let marking = Marking::once(Harm::Strike, Place::OnSelf, radius, damage);
            field.place_mark(Actor::at(at, radius, cause), marking, player, cx);
        }
        Effect::Raise(ticks) => {
            if let Some(enemy) = enemy.filter(|&enemy| enemies.can_be_converted(enemy)) {
                let by = player.attacking_with(Source::Innate);
                firepower.allies.recruit(enemies.row(enemy), by, cx.rules.allies.risen_damage, ticks, cx);
                player.credit_relic(perk.relic, 1.0);
            }
        }
        Effect::Weaken(count) => enemies.weaken_next(count),
        Effect::Send(kind) => combat.spawner().send_across(kind, ship),
        ship_effect => unreachable!("`Player::take_effect` handles {ship_effect:?}"),
    }
}

fn relic_shot(kind: ShotId, pos: Vec2, damage: f32, by: Attacker, cx: &Context) -> Shot {
    Shot { damage: damage * cx.conditions.relic_power(), ..Shot::new(kind, by, pos, cx.rules) }
}

/// Returns darts that fly off evenly in all directions.
fn darts(count: usize, from: Vec2, damage: f32, by: Attacker, cx: &Context) -> impl Iterator<Item = Shot> {
    let dart = Shot { radius: 8.0, reach: DART_REACH, ..relic_shot(ShotId::Barb, from, damage, by, cx) };
    (0..count)
        .map(move |number| Shot { direction: Vec2::heading(TAU * number as f32 / count as f32), ..dart })
}

fn chill(enemies: &mut Enemies, ship: Vec2, radius: f32, ticks: u16, cx: &mut Context) {
    let rules = &cx.rules.combat;
    let mut found = enemies.search_near(ship, radius);
    while let Some(enemy) = found.next(enemies) {
        let away = ship.toward(enemies.pos[enemy]);
        enemies.shove(enemy, away, rules.chill_shove, rules.fastest_shove, cx.rules);
        if !enemies.kind[enemy].is_boss() {
            let solid_ticks = &mut enemies.statuses_mut(enemy).solid_ticks;
            *solid_ticks = ticks.max(*solid_ticks);
        }
    }
}
