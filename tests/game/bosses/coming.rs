//! When bosses come, and what they pay.

use nanoserde::SerJson;
use roguecraft::content::Limits;
use roguecraft::replay::Report;
use roguecraft::sim::Plan;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn each_boss_comes_once_66_seconds_before_the_end_or_50_on_the_first_level() {
    for level in LevelId::all() {
        let mut world = World::new(campaign(1, level).holding(&[]));
        let mut arrivals = Vec::new();
        while !world.is_won() {
            world.stage().enemies().remove_all();
            wait(&mut world, TICK);
            let bosses = world.enemies().rows().filter(|enemy| enemy.kind.is_boss());
            arrivals
                .extend(bosses.map(|boss| (boss.kind, (world.ticks_left().unwrap() + SECOND / 2) / SECOND)));
        }
        assert_eq!(arrivals, [(level.zone.boss, if level.number() == 0 { 50 } else { 66 })]);
    }
}

#[test]
fn a_boss_takes_the_first_free_place_on_a_full_field() {
    let level = LevelId::FirstContact;
    let limits = Limits { enemies: 20, shots: 20, ..Rules::current().limits };
    let mut world = World::new(campaign(1, level).holding(&[]).with_limits(limits));
    while world.ticks_left() > Some(ticks(45.0)) {
        world.stage().ship().safety_ticks = 10;
        wait(&mut world, TICK);
    }
    if count(&world, Warden) == 0 {
        world.stage().enemies().remove(0);
        wait(&mut world, 2.0 * TICK);
    }
    assert_eq!(count(&world, Warden), 1);
}

#[test]
fn a_slain_boss_gives_a_repair_a_five_item_chest_and_a_crown_but_does_not_end_the_battle() {
    for level in LevelId::all() {
        let mut world = World::new(campaign(1, level).holding(&[]));
        slay_boss(&mut world);
        assert!(world.tally().boss_slain && world.outcome().is_none());
        assert_eq!((lying(&world, PickupId::Repair), lying(&world, PickupId::Chest)), (1, 1));
        let chest = world.pickups().rows().find(|pickup| pickup.kind == PickupId::Chest).unwrap();
        world.stage().ship().pos = chest.pos;
        let events = events_until(&mut world, 60, |world| world.tally().chests > 0);
        assert_eq!(prizes_in(&events).len(), 5);
    }
}

#[test]
fn a_boss_is_fought_without_terrain_and_no_card_interrupts_its_death() {
    let mut world = World::new(campaign(1, LevelId::OverwhelmingForce).holding(&[]));
    let terrain = |world: &World| world.features().len();
    until(&mut world, |world| terrain(world) > 0);
    summon(&mut world, Dreadnought, 1e6);
    for _ in 0..2 {
        end_phase(&mut world);
    }
    until_past_the_pattern(&mut world);
    wait(&mut world, 5.0);
    let horde = |world: &World| world.enemies().rows().filter(|enemy| enemy.kind.is_flock()).count();
    assert!(terrain(&world) == 0 && horde(&world) > 0);

    finish_boss(&mut world);
    world.stage().progress().xp = 1e3;
    for _ in 0..world.rules().bosses.lull_ticks {
        world.step(Input::IDLE);
        assert_eq!(world.prompt(), None);
    }
}

#[test]
fn the_report_says_when_it_came_and_died_and_how_much_of_it_was_destroyed() {
    let plan = Plan::new(1, FIRST, ShipId::Ace);
    let mut world = World::new(plan.setup().holding(&[]).immortal());
    let reported = |world: &World| {
        serde_json::from_str::<Value>(&Report::of(&plan, world).serialize_json()).unwrap()["boss"].clone()
    };
    wait(&mut world, 1.0);
    assert_eq!(reported(&world), Value::Null);
    summon(&mut world, Warden, 1e6);
    let glyphs = standing(&world).len();
    let armour = glyphs_where(&world, |rest| rest.is_within(7.0, vec2(0.0, 52.0)));
    break_glyphs(&mut world, armour.clone());
    for _ in 0..2 {
        end_phase(&mut world);
    }
    assert_eq!((armour.len(), standing(&world).len()), (1, glyphs), "the one broken glyph has grown back");
    assert_eq!(
        reported(&world),
        json!({ "arrived": 60, "died": null, "glyphs": glyphs, "glyphs_destroyed": 1 })
    );
    finish_boss(&mut world);
    assert_eq!(reported(&world)["died"], world.tick() - 1);
}

#[test]
fn flocks_thin_while_it_lives_and_peak_in_the_last_half_minute() {
    let level = LevelId::OverwhelmingForce;
    let mut world = World::new(campaign(3, level).with_evolutions(&[WeaponId::Fire, WeaponId::Shotgun]));
    world.stage().set_tick(level.ticks() - ticks(95.0));
    let mut crowd_at = |seconds_left: f32| {
        while world.ticks_left() > Some(ticks(seconds_left)) {
            if let Some(core) = world.enemies().boss_core() {
                world.stage().enemies().hull[core] = world.enemies().max_hull[core];
            }
            run(&mut world, 1);
        }
        world.enemies().rows().filter(|enemy| enemy.kind.is_flock()).count()
    };
    let [before, during, finale] = [67.0, 35.0, 6.0].map(&mut crowd_at);
    assert!(during * 3 < before * 2 && finale > before, "{before}, {during}, {finale}");
}

#[test]
fn its_escort_is_frail_until_the_finale() {
    let level = LevelId::OverwhelmingForce;
    let shares = [70, 60, 20].map(|seconds_left| {
        let mut world = World::new(campaign(1, level).holding(&[]).immortal());
        world.stage().set_tick(level.ticks() - seconds_left * SECOND);
        run(&mut world, 1);
        let tank = spawn(&mut world, Tank, ahead(400.0));
        let seconds = (level.seconds - seconds_left) as f32;
        let for_hands = (level.hand_doublings * seconds / level.seconds as f32).exp2();
        look(&world, tank).hull / (Tank.hull * level.health_at(seconds) * for_hands)
    });
    for (share, wanted) in shares.into_iter().zip([1.0, 0.55, 1.0]) {
        assert_near(share, wanted, shares);
    }
}

#[test]
fn rules_2_keep_their_sprites_and_their_times() {
    for level in LevelId::all() {
        let plan = Plan { rules: Rules::with_id(2).unwrap(), ..Plan::new(1, level, ShipId::Ace) };
        let mut world = World::new(plan.setup().holding(&[]).immortal());
        world.stage().set_tick(level.ticks() - ticks(91.0));
        until(&mut world, |world| count(world, level.zone.boss) == 1);
        assert_eq!((world.ticks_left().unwrap() + SECOND / 2) / SECOND, if level == FIRST { 45 } else { 90 });
        assert!(world.enemies().boss().is_none() && world.tally().boss.is_some_and(|boss| boss.glyphs == 0));
        until(&mut world, |world| world.enemies().rows().any(|enemy| enemy.ai.pattern > 0));
    }
}
