//! The four statuses, and their reactions.

use roguecraft::base::vec2;
use roguecraft::content::WeaponId::*;
use roguecraft::content::{Course, EnemyId, Flocking, Formation, Medium, ShotId, Status, Table, WeaponId};
use roguecraft::sim::Reaction;

use crate::support::*;

fn has(range: &Range, target: usize, status: Status) -> bool {
    range.world.enemies().statuses[range.enemy(target)].has(status)
}

fn last_hit(range: &Range) -> f32 {
    *range.hits_on(0).last().expect("it was hit")
}

#[test]
fn each_weapon_leaves_its_own_status_and_no_other() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let range = Kit::of(weapon, stage).giant(140.0).run(1.0);
        let left: Vec<_> = Status::all().filter(|&status| has(&range, 0, status)).collect();
        assert_eq!(left, Vec::from_iter(weapon.status), "{weapon:?} {stage}");
    }
}

#[test]
fn a_status_deals_its_share_of_the_hit_over_time_for_its_weapon_and_then_ends() {
    for (weapon, status) in
        [(Ice, Status::Freeze), (Fire, Status::Burn), (Lightning, Status::Poison), (Water, Status::Soak)]
    {
        let range =
            Kit::of(weapon, 1).dummies(&[ahead(300.0)]).fire(weapon, 2.0 + f32::from(status.ticks) / 60.0);
        let hits = range.hits_on(0);
        assert_near(
            range.damage_by(weapon) - hits.iter().sum::<f32>(),
            hits[0] * status.damage_share,
            status,
        );
        assert_eq!(status.damage_share > 0.0, status != Status::Soak);
        assert!(!has(&range, 0, status));
    }
}

/// Returns how far a drone flies in half a second after these weapons have hit it.
fn flight_after(weapons: &[WeaponId]) -> f32 {
    let mut range = Kit::all(weapons).empty();
    spawn(&mut range.world, EnemyId::Drone, ahead(260.0));
    range.world.stage().enemies().hull[0] = 1000.0;
    let range = weapons.iter().fold(range, |range, &weapon| range.fire(weapon, 0.7)).wait(0.4);
    let from = range.world.enemies().pos[0];
    range.wait(0.5).world.enemies().pos[0].distance(from)
}

#[test]
fn freeze_slows_and_soaking_does_not() {
    let free = flight_after(&[]);
    assert!((free * 0.2..free * 0.8).contains(&flight_after(&[Ice])));
    assert!(flight_after(&[Water]) > free * 0.9);
}

#[test]
fn ice_freezes_the_soaked_solid() {
    assert!(flight_after(&[Water, Ice]) < 1.0);
}

#[test]
fn physical_hits_do_double_to_what_is_frozen_solid_and_others_do_not() {
    for (weapon, factor) in [(Cannon, 2.0), (GunBuddy, 2.0), (LaserBeam, 1.0)] {
        let frozen = |first| {
            let range = Kit::all(&[Water, Ice, weapon]).giant(140.0);
            range.fire(first, 0.4).fire(Ice, 0.3).fire(weapon, 0.3)
        };
        let slowed = frozen(Ice);
        let solid = frozen(Water);
        assert_eq!((slowed.reactions(Reaction::FrozenSolid), solid.reactions(Reaction::FrozenSolid)), (0, 1));
        assert_near(last_hit(&solid) / last_hit(&slowed), factor, weapon);
    }
}

#[test]
fn lightning_does_double_to_the_soaked_and_jumps_twice_as_far_from_them() {
    let Medium::Chain { jump } = Lightning.attack(1, false).medium else { panic!("it is a chain") };
    let spots = [ahead(100.0), ahead(100.0 + jump * 1.9), ahead(100.0 + jump * 4.2)];
    let scene = || Kit::all(&[Water, Lightning]).dummies(&spots);
    let dry = scene().fire(Lightning, 0.05);
    let soaked = scene().fire(Water, 0.3).fire(Lightning, 0.05);
    assert_near(last_hit(&soaked) / last_hit(&dry), 2.0, "shock");
    assert_eq!((dry.posts_hit(), soaked.posts_hit(), soaked.reactions(Reaction::Shock)), (1, 2, 1));
}

#[test]
fn fire_and_water_in_either_order_end_in_steam_that_hurts_the_crowd() {
    let spots = [ahead(140.0), ahead(140.0) + vec2(80.0, 0.0)];
    let scene =
        |first, second| Kit::all(&[Water, LaserBeam]).dummies(&spots).fire(first, 0.5).fire(second, 0.5);
    for (first, second) in [(Water, LaserBeam), (LaserBeam, Water)] {
        let range = scene(first, second);
        assert_eq!((range.reactions(Reaction::Steam), range.bursts(ShotId::Steam)), (1, 1));
        assert!(!has(&range, 0, Status::Burn) && !has(&range, 0, Status::Soak));
        assert_eq!(range.hits_on(1).len(), scene(Water, Cannon).hits_on(1).len() + 1);
    }
    assert_eq!(scene(Water, Water).reactions(Reaction::Steam), 0);
}

/// Sets up one enemy within reach of Earth and the laser, and three more in a line that leads away from it.
fn plague_row(weapons: &[WeaponId]) -> Range {
    let row = [0.0, 1.0, 2.0, 3.0].map(|place| ahead(160.0) + vec2(place * 60.0, place * -30.0));
    Kit::all(weapons).dummies(&row)
}

#[test]
fn an_enemy_both_burning_and_poisoned_spreads_both_until_the_plague_burns_out() {
    let scene = |first, second| plague_row(&[Earth, LaserBeam]).fire(first, 0.2).fire(second, 1.0);
    for lone in [Earth, LaserBeam] {
        assert!(Status::all().all(|status| !has(&scene(lone, lone), 2, status)));
    }
    let range = scene(Earth, LaserBeam);
    assert!(has(&range, 2, Status::Burn) && has(&range, 2, Status::Poison) && range.hits_on(2).is_empty());
    let range = range.wait(f32::from(Status::Poison.ticks + Status::Burn.ticks) / 60.0);
    assert!(range.world.enemies().statuses.iter().all(|statuses| statuses.is_clear()));
}

#[test]
fn a_plague_still_reaches_all_of_a_flock_whose_carriers_take_turns_to_spread_it() {
    let range = plague_row(&[Earth, LaserBeam]).fire(Earth, 0.2).fire(LaserBeam, 1.0);
    let plague = range.world.enemies().statuses[range.enemy(0)];
    let mut setup = quiet_setup(&[]).immortal();
    setup.rules = setup.rules.for_overtime();
    let mut world = World::new(setup);
    let wall = Flocking { formation: Formation::Wall, course: Course::Sweep, hatch_odds: 0.0 };
    while world.enemies().len() < 300 {
        assert!(world.stage().send_flock(EnemyId::flocks().next().unwrap(), 200, wall));
        wait(&mut world, 3.0);
    }
    // The healthy are told from the carriers by their hull.
    let carrier_hull = 1_000.0;
    let healthy_hull = 10_000.0;
    for enemy in 0..world.enemies().len() {
        let is_healthy = enemy % 7 == 0 && ARENA.grown(-60.0).contains(world.enemies().pos[enemy]);
        world.stage().enemies().hull[enemy] = if is_healthy { healthy_hull } else { carrier_hull };
        world.stage().enemies().statuses[enemy] = if is_healthy { Default::default() } else { plague };
    }
    wait(&mut world, 1.25);
    let hulls: Vec<_> = world.enemies().hull.iter().filter(|&&hull| hull > carrier_hull).collect();
    assert!(hulls.len() > 10 && hulls.iter().all(|&&hull| hull < healthy_hull), "{hulls:?}");
}

#[test]
fn a_plague_that_reaches_the_soaked_makes_steam() {
    let mut range = plague_row(&[Earth, LaserBeam, Water]).fire(Water, 0.8);
    let carrier = range.enemy(0);
    range.world.stage().enemies().statuses[carrier] = Default::default();
    assert!(has(&range, 1, Status::Soak));
    let mut range = range.fire(Earth, 0.2).fire(LaserBeam, 0.02);
    for _ in 0..60 {
        range = range.wait(0.02);
        assert!(!(has(&range, 1, Status::Soak) && has(&range, 1, Status::Burn)));
    }
    assert_eq!(range.reactions(Reaction::Steam), 1);
}

#[test]
fn what_is_immune_to_fire_takes_neither_its_hits_nor_its_burn() {
    for (weapon, hurts) in [(LaserBeam, false), (MissilePod, true)] {
        let mut range = Kit::of(weapon, 1).empty();
        spawn(&mut range.world, EnemyId::MagmaBarge, ahead(200.0));
        let range = range.run(1.0);
        assert_eq!(range.damage_by(weapon) > 0.0, hurts);
        assert!(!range.world.enemies().statuses[0].has(Status::Burn));
    }
}
