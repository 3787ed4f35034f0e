//! Each rule of a challenge sector, against the same sector without it.

use roguecraft::content::{EnemyId, LAMP_RADIUS, SectorId, SectorRuleId, Table};
use roguecraft::sim::{Cause, Enemy, Event, Gate, World};

use super::probes::{Dummy, STURDY, bump, enemy_pace, ship_pace};
use crate::support::*;

fn challenge(rule: Option<SectorRuleId>) -> World {
    let gate = Gate { rule, ..Gate::to(SectorId::Challenge) };
    in_sector(expedition_setup(1, &[]).immortal(), gate)
}

fn spawn_drone(world: &mut World) -> Enemy {
    let drone = spawn(world, EnemyId::Drone, ASIDE);
    world.enemies().row(world.enemies().find(drone).unwrap())
}

fn is_hurt_by(world: &mut World, rule: SectorRuleId) -> bool {
    let blamed = |event: &Event| matches!(event, Event::Hurt { by, .. } if *by == Cause::Rule(rule));
    run(world, 5 * SECOND).iter().any(blamed)
}

/// Returns what the rule multiplies the measure by.
fn factor(rule: SectorRuleId, measure: fn(&mut World) -> f32) -> f32 {
    measure(&mut challenge(Some(rule))) / measure(&mut challenge(None))
}

fn only_under(rule: SectorRuleId, happens: impl Fn(&mut World) -> bool) -> bool {
    happens(&mut challenge(Some(rule))) && !happens(&mut challenge(None))
}

#[test]
fn every_rule_changes_the_fight_as_its_gate_says() {
    let near = |factor: f32, wanted: f32| (factor / wanted - 1.0).abs() < 0.12;
    for rule in SectorRuleId::all() {
        let holds = match rule {
            SectorRuleId::Released(..) => unreachable!(),
            SectorRuleId::Darkness => only_under(rule, |world| {
                for distance in [LAMP_RADIUS - 20.0, LAMP_RADIUS + 20.0] {
                    Dummy::of(world, EnemyId::Drone, None, STURDY, distance);
                }
                world.sight().targets().count() == 1
            }),
            SectorRuleId::DoubleSpeed => near(
                factor(rule, |world| {
                    world.stage().build().weapons.clear();
                    enemy_pace(world)
                }),
                2.0,
            ),
            SectorRuleId::ExplodingDead => only_under(rule, |world| {
                Dummy::of(world, EnemyId::Mote, None, 0.1, 40.0).shoot_down(world);
                is_hurt_by(world, rule)
            }),
            SectorRuleId::Giants => {
                factor(rule, |world| spawn_drone(world).radius) > 1.1
                    && factor(rule, |world| spawn_drone(world).hull) > 1.1
                    && factor(rule, enemies_sent) < 0.9
            }
            SectorRuleId::SuddenDeath => {
                near(factor(rule, bump), 2.0) && near(factor(rule, |world| spawn_drone(world).hull), 0.5)
            }
            SectorRuleId::Shelling => only_under(rule, |world| is_hurt_by(world, rule)),
            SectorRuleId::Tar => near(factor(rule, ship_pace), 0.5),
            SectorRuleId::Starfire => only_under(rule, |world| wait(world, 12.0).contains(&Event::Flared)),
        };
        assert!(holds, "{rule:?}");
    }
}

/// Plays the fight to its end, and returns how many enemies came.
fn enemies_sent(world: &mut World) -> f32 {
    let mut enemies = 0;
    events_until(world, 600, |world| {
        enemies += sweep_field(world);
        world.objective().is_none()
    });
    enemies as f32
}

#[test]
fn a_rule_ends_with_its_fight() {
    for rule in SectorRuleId::all() {
        let mut world = challenge(Some(rule));
        skip_to_gates(&mut world);
        assert_eq!(world.build().ship_stats(), challenge(None).build().ship_stats(), "{rule:?}");
        assert!(!is_hurt_by(&mut world, rule));
    }
}
