//! The large enemies, and the way to beat each.

use roguecraft::sim::{IDOL_OFFSET, Source};

use crate::support::*;

#[test]
fn a_tanks_plate_blocks_physical_shots_from_the_front_only() {
    let wounds_from = |weapon, at: Vec2| {
        let mut world = armed(weapon);
        let tank = sturdy(&mut world, Tank, at);
        world.stage().enemies().guard[0] = 10_000.0;
        wait(&mut world, 1.5);
        assert!(world.player().damage_by(Source::Weapon(weapon)) > 0.0, "{weapon:?} missed");
        wounds(&world, tank)
    };
    assert_eq!(wounds_from(WeaponId::Shotgun, ahead(200.0)), 0.0);
    assert!(wounds_from(WeaponId::Shotgun, SHIP + vec2(200.0, 0.0)) > 0.0);
    assert!(wounds_from(WeaponId::Shotgun, ahead(-200.0)) > 0.0);
    for weapon in [WeaponId::Fire, WeaponId::Ice, WeaponId::Lightning] {
        assert!(wounds_from(weapon, ahead(200.0)) > 0.0, "{weapon:?}");
    }
}

#[test]
fn a_cannon_wears_a_tanks_plate_down_and_then_kills_it() {
    let mut world = armed(WeaponId::Cannon);
    let tank = spawn(&mut world, Tank, ahead(680.0));
    until(&mut world, |world| world.events().iter().any(|event| matches!(event, Event::GuardBroken { .. })));
    assert_eq!(wounds(&world, tank), 0.0);
    until(&mut world, |world| is_gone(world, tank));
}

#[test]
fn a_crusher_lurches_on_a_beat_and_slams_a_circle_that_the_ship_can_leave() {
    let marked = || {
        let mut world = unarmed();
        let crusher = spawn(&mut world, Crusher, ahead(500.0));
        let mut lurches = 0;
        let mut moving = false;
        until(&mut world, |world| {
            let now = look(world, crusher).vel.length() > Crusher.speed;
            lurches += u32::from(now && !moving);
            moving = now;
            !world.marks().is_empty()
        });
        assert!(lurches >= 3);
        world
    };
    assert!(harm_in(&wait(&mut marked(), 1.5)) > 0.0);
    assert_eq!(harm_in(&fly(&mut marked(), SHIP + vec2(140.0, 0.0), 1.5)), 0.0);
}

#[test]
fn a_mirror_returns_straight_shots_slowly_until_it_opens() {
    let mut world = armed(WeaponId::Cannon);
    let mirror = sturdy(&mut world, Mirror, ahead(300.0));
    until(&mut world, |world| {
        let is_open = look(world, mirror).pose == Pose::Open;
        assert!(is_open || wounds(world, mirror) == 0.0);
        is_open
    });
    let returned = world.hostile_shots().row(0).vel;
    assert!(returned.y > 0.0 && returned.length() < world.ship_speed());
    until_posed(&mut world, mirror, Pose::Plain);
    assert!(wounds(&world, mirror) > 0.0);
}

#[test]
fn blasts_chains_beams_and_waves_get_through_a_closed_mirror() {
    for weapon in [WeaponId::Fire, WeaponId::Lightning, WeaponId::LaserBeam, WeaponId::Water] {
        let mut world = armed(weapon);
        let mirror = sturdy(&mut world, Mirror, ahead(220.0));
        until_posed(&mut world, mirror, Pose::Open);
        assert!(wounds(&world, mirror) > 0.0 && world.hostile_shots().is_empty(), "{weapon:?}");
    }
}

#[test]
fn a_carrier_hangs_back_launches_drones_and_spends_its_hull_on_an_elite() {
    let mut world = unarmed();
    let carrier = spawn(&mut world, Carrier, ahead(600.0));
    until(&mut world, |world| count(world, Drone) > 0);
    assert_eq!(wounds(&world, carrier), 0.0);
    until(&mut world, |world| world.enemies().rows().any(|enemy| enemy.elite.is_some()));
    assert!(wounds(&world, carrier) > 0.0);
    assert!(look(&world, carrier).pos.y < ARENA.h / 3.0);
}

#[test]
fn a_carrier_killed_early_launches_no_more() {
    let mut world = unarmed();
    let carrier = spawn(&mut world, Carrier, ahead(600.0));
    until(&mut world, |world| count(world, Drone) > 0);
    slay(&mut world, carrier);
    assert!(!wait(&mut world, 20.0).iter().any(|event| matches!(event, Event::Warped { .. })));
}

#[test]
fn a_bombers_marked_blast_hits_only_a_ship_that_stays() {
    let marked = || {
        let mut world = unarmed();
        spawn(&mut world, Bomber, ahead(500.0));
        until_marked(&mut world, Harm::Strike);
        world
    };
    assert!(harm_in(&wait(&mut marked(), 1.5)) > 0.0);
    assert_eq!(harm_in(&fly(&mut marked(), SHIP + vec2(140.0, 0.0), 1.5)), 0.0);
}

#[test]
fn a_dying_bomber_hurts_the_friends_beside_it() {
    let mut world = unarmed();
    let bomber = spawn(&mut world, Bomber, ahead(500.0));
    let near = sturdy(&mut world, Tank, ahead(560.0));
    let far = sturdy(&mut world, Tank, vec2(40.0, 100.0));
    slay(&mut world, bomber);
    wait(&mut world, 1.5);
    assert!(wounds(&world, near) > 0.0);
    assert_eq!(wounds(&world, far), 0.0);
}

#[test]
fn a_magma_barge_breaks_asteroids_and_leaves_ground_that_burns() {
    let mut world = unarmed();
    spawn(&mut world, MagmaBarge, ahead(600.0));
    world.stage().place(FeatureId::Asteroid, ahead(560.0));
    let ground = until_marked(&mut world, Harm::Lava);
    assert!(world.features().is_empty());
    wait(&mut world, 2.5);
    assert_eq!(world.ship().hull, world.ship().max_hull);
    world.stage().ship().pos = ground.from;
    assert_eq!(harm_in(&wait(&mut world, 0.5)), 0.0);
    assert!(world.ship().hull < world.ship().max_hull);
}

#[test]
fn a_magma_barge_ignores_fire_and_takes_double_from_cold() {
    let first_wound = |kind, weapon| {
        let mut world = armed(weapon);
        sturdy(&mut world, kind, ahead(300.0));
        let hit = |event| if let Event::Hit { damage, .. } = event { Some(damage) } else { None };
        wait(&mut world, 2.0).into_iter().find_map(hit)
    };
    assert!(first_wound(Carrier, WeaponId::Fire).is_some());
    assert_eq!(first_wound(MagmaBarge, WeaponId::Fire), None);
    let usual = first_wound(Tank, WeaponId::Ice).unwrap();
    assert_eq!(first_wound(MagmaBarge, WeaponId::Ice), Some(usual * 2.0));
}

const SENTINEL_SPOT: Vec2 = vec2(270.0, 300.0);

#[test]
fn a_sentinel_sleeps_by_its_chest_wakes_when_approached_and_never_strays() {
    let mut world = unarmed();
    let sentinel = spawn_stationed(&mut world, Sentinel, SENTINEL_SPOT);
    wait(&mut world, 10.0);
    assert_eq!((look(&world, sentinel).pose, lying(&world, PickupId::Chest)), (Pose::Dormant, 1));
    world.stage().ship().pos = SENTINEL_SPOT + vec2(0.0, 180.0);
    until(&mut world, |world| !world.hostile_shots().is_empty());
    for step in 0..ticks(10.0) {
        world.step(Input::chase(SENTINEL_SPOT + vec2(0.0, 220.0 + step as f32)));
        assert!(look(&world, sentinel).pos.is_within(200.0, SENTINEL_SPOT));
    }
    assert_eq!((look(&world, sentinel).pose, lying(&world, PickupId::Chest)), (Pose::Dormant, 1));
}

#[test]
fn a_sentinel_drawn_aside_leaves_its_chest_to_be_snatched() {
    let mut world = unarmed();
    let sentinel = spawn_stationed(&mut world, Sentinel, SENTINEL_SPOT);
    world.stage().ship().pos = SENTINEL_SPOT + vec2(150.0, 110.0);
    until(&mut world, |world| look(world, sentinel).pos.distance(SENTINEL_SPOT) > 90.0);
    let mut events = fly(&mut world, SENTINEL_SPOT + vec2(0.0, 200.0), 0.25);
    events.extend(fly(&mut world, SENTINEL_SPOT + IDOL_OFFSET + vec2(-25.0, 20.0), 0.6));
    assert!(events.iter().any(|event| matches!(event, Event::Collected { kind: PickupId::Chest, .. })));
    assert_eq!(wounds(&world, sentinel), 0.0, "they collided");
}

#[test]
fn a_sentinel_cannot_be_converted() {
    let is_turned = |kind| {
        let mut world = armed(WeaponId::Dark);
        sturdy(&mut world, kind, ahead(180.0));
        let events = wait(&mut world, 6.0);
        assert!(world.player().damage_by(Source::Weapon(WeaponId::Dark)) > 0.0);
        events.iter().any(|event| matches!(event, Event::Converted { .. }))
    };
    assert!(is_turned(Crusher) && !is_turned(Sentinel));
}
