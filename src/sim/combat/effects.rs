//! What perks do to the field. What they do to their own ship is in `player/perks.rs`.

use super::{Combat, Shot};
use crate::base::{Vec2, vec2};
use crate::content::{Effect, FeatureId, Harm, Marking, PickupId, Place, ShotId, Trigger, UNLIMITED};
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::{Cause, Enemies, Event, Player, PlayerId, Source};

/// Between the gates and where the ship waits, so that it scrolls toward that.
const ASTEROID_Y: f32 = 470.0;

pub(crate) fn run_perks(combat: &mut Combat) {
    for id in combat.players.ids() {
        combat.players[id].update_stats(&mut combat.cx);
        for perk in 0..combat.players[id].armed_perks() {
            if let Some(effect) = combat.players[id].tick_perk(perk, &mut combat.cx) {
                take_effect(combat, id, effect, None);
            }
        }
        for effect in combat.players[id].take_pending_effects() {
            take_effect(combat, id, effect, None);
        }
    }
}

/// Sets off a player's perks that wait for this, with all their effects at once.
/// `enemy` is the one that it is about, if any.
pub(super) fn trigger(combat: &mut Combat, id: PlayerId, trigger: Trigger, enemy: Option<usize>) {
    for perk in 0..combat.players[id].armed_perks() {
        if let Some(effect) = combat.players[id].trigger_perk(perk, trigger, &mut combat.cx) {
            take_effect(combat, id, effect, enemy);
        }
    }
}

/// The same, for every player.
pub(crate) fn trigger_all(combat: &mut Combat, moment: Trigger) {
    combat.players.ids().into_iter().for_each(|id| trigger(combat, id, moment, None));
}

fn take_effect(combat: &mut Combat, id: PlayerId, effect: Effect, enemy: Option<usize>) {
    let Combat { players, firepower, enemies, field, cx } = combat;
    let player = &mut players[id];
    let ship = player.ship().pos;
    let at = enemy.map_or(ship, |enemy| enemies.pos[enemy]);
    match effect {
        Effect::DropCredits(count) => {
            (0..count).for_each(|_| field.drop_pickup(PickupId::Credits, at, 1.0, player, cx))
        }
        Effect::DropSupplies(count) => {
            (0..count).for_each(|_| _ = field.drop_supply(at + Vec2::UP * 120.0, player, cx))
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
                Shot { radius, pierce: UNLIMITED, generation: 1, ..relic_shot(kind, at, damage, player, cx) };
            firepower.launch(blast, player.build().stats(Source::Relic));
        }
        Effect::Chill(radius, ticks) => chill(enemies, ship, radius, ticks, cx),
        Effect::Reflect(radius, damage) => {
            for index in 0..field.hostile_shots().len() {
                let hostile = field.hostile_shots().row(index);
                if field.hostile_shots().is_alive(index) && hostile.pos.is_within(radius, ship) {
                    field.remove_hostile_shot(index);
                    let shot = relic_shot(ShotId::Riposte, hostile.pos, damage, player, cx);
                    let (direction, target) = (-hostile.vel.unit(), hostile.sender);
                    let shot = Shot { direction, radius: 12.0, reach: 1000.0, target, ..shot };
                    firepower.launch(shot, player.build().stats(Source::Relic));
                }
            }
        }
        Effect::Strike(radius, damage) => {
            let cause = player.build().sector_rule.map_or(Cause::default(), Cause::Rule);
            let marking = Marking::once(Harm::Strike, Place::OnSelf, radius, damage);
            field.place_mark(Actor::at(at, radius, cause), marking, player, cx);
        }
        Effect::Raise(ticks) => {
            if let Some(enemy) = enemy.filter(|&enemy| enemies.can_be_turned(enemy)) {
                let by = player.attacking_with(Source::Innate);
                firepower.allies.recruit(enemies.row(enemy), by, cx.rules.allies.risen_damage, ticks, cx);
            }
        }
        Effect::Weaken(count) => enemies.weaken_next(count),
        Effect::Send(kind) => combat.spawner().send_across(kind, ship),
        own => unreachable!("a player does {own:?} unaided"),
    }
}

fn relic_shot(kind: ShotId, pos: Vec2, damage: f32, player: &Player, cx: &Context) -> Shot {
    let shot = Shot::new(kind, player.attacking_with(Source::Relic), pos, cx.rules);
    Shot { damage: damage * cx.conditions.relic_power(), ..shot }
}

fn chill(enemies: &mut Enemies, ship: Vec2, radius: f32, ticks: u16, cx: &mut Context) {
    cx.emit(Event::Chilled { radius });
    let (rules, mut found) = (&cx.rules.combat, enemies.search_near(ship, radius));
    while let Some(enemy) = found.next(enemies) {
        enemies.shove(
            enemy,
            ship.toward(enemies.pos[enemy]),
            rules.chill_shove,
            rules.fastest_shove,
            cx.rules,
        );
        if !enemies.kind[enemy].is_boss() {
            let solid_ticks = &mut enemies.statuses_mut(enemy).solid_ticks;
            *solid_ticks = ticks.max(*solid_ticks);
        }
    }
}
