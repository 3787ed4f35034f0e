//! How each weapon aims and hits, and who is credited.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::WeaponId::*;
use roguecraft::content::{EnemyId, Medium, PassiveId, ShotId, Table, WeaponId};
use roguecraft::sim::{Event, Source, World};

use crate::support::*;

#[test]
fn each_level_launches_the_salvo_that_its_row_describes() {
    for (weapon, stage) in WeaponId::all().flat_map(|weapon| (1..=EVOLVED).map(move |stage| (weapon, stage)))
    {
        let attack = weapon.attack(stage, stage == EVOLVED);
        let Medium::Shot(kind) = attack.medium else { continue };
        let mut range = Kit::of(weapon, stage).giant(260.0);
        range.step();
        let launched = range.world.shots().rows().filter(|shot| shot.kind == kind).count();
        assert_eq!(launched, usize::from(attack.count * attack.drones.max(1)), "{weapon:?} {stage}");
    }
}

#[test]
fn the_cannon_and_ice_fire_upward_wherever_the_enemy_is() {
    for weapon in [Cannon, Ice] {
        let range = Kit::of(weapon, 1).dummies(&[ahead(300.0), SHIP + vec2(190.0, 0.0)]).run(2.0);
        assert!(!range.hits_on(0).is_empty() && range.hits_on(1).is_empty(), "{weapon:?}");
    }
}

#[test]
fn a_piercing_slug_hits_as_many_as_it_says_however_close_they_stand() {
    for (level, gap) in [(1, 60.0), (3, 60.0), (3, 4.0)] {
        let column = [0.0, 1.0, 2.0, 3.0, 4.0].map(|place| ahead(200.0 + place * gap));
        let range = Kit::of(Cannon, level).dummies(&column).fire(Cannon, 1.0);
        let attack = Cannon.attack(level, false);
        assert_eq!(range.hits(), usize::from(attack.count * (attack.pierce + 1)), "{level}, {gap} apart");
    }
}

#[test]
fn the_fastest_shot_never_skips_over_the_smallest_enemy() {
    for step in 0..40u8 {
        let mut range = Kit::of(Cannon, EVOLVED).with(PassiveId::ThrusterMod, 3).empty();
        range.post(ahead(200.0 + f32::from(step)) + vec2(8.0, 0.0), EnemyId::Mite.radius, None);
        assert!(range.fire(Cannon, 0.5).hits() > 0, "at step {step}");
    }
}

#[test]
fn the_shotgun_waits_for_a_near_enemy_on_any_side() {
    let reach = Shotgun.attack(1, false).reach;
    assert_eq!(Kit::of(Shotgun, 1).dummies(&[ahead(reach + 60.0)]).run(1.0).salvos(), 0);
    assert!(Kit::of(Shotgun, 1).dummies(&[ahead(-120.0)]).run(1.0).hits() > 0);
}

#[test]
fn the_shotgun_and_water_drive_an_enemy_back() {
    let height = |kit: Kit| {
        let mut world = kit.world();
        spawn(&mut world, EnemyId::Drone, ahead(150.0));
        world.stage().enemies().hull[0] = 1000.0;
        run(&mut world, 40);
        world.enemies().pos[0].y
    };
    for weapon in [Shotgun, Water] {
        assert!(height(Kit::of(weapon, 1)) < height(Kit::unarmed()) - 15.0, "{weapon:?}");
    }
}

#[test]
fn each_drone_picks_a_target_of_its_own() {
    let spots = [ahead(200.0), SHIP + vec2(200.0, 0.0), SHIP + vec2(-200.0, 0.0)];
    for level in 1..=3 {
        let range = Kit::of(GunBuddy, level).dummies(&spots).fire(GunBuddy, 1.0);
        assert_eq!(range.posts_hit(), usize::from(GunBuddy.attack(level, false).drones));
    }
}

#[test]
fn lightning_strikes_as_many_as_its_level_says_once_each() {
    for level in 1..=3 {
        let range = Kit::of(Lightning, level).dummy_crowd().fire(Lightning, 0.1);
        let links = Lightning.attack(level, false).count.into();
        assert_eq!((range.posts_hit(), range.hits()), (links, links));
    }
}

#[test]
fn fire_lands_on_the_thickest_crowd_rather_than_the_nearest_enemy() {
    let crowd_centre = SHIP + vec2(-150.0, -250.0);
    let spots = [ahead(120.0), crowd_centre, crowd_centre + vec2(25.0, 0.0), crowd_centre + vec2(0.0, 25.0)];
    let range = Kit::of(Fire, 1).dummies(&spots).fire(Fire, 1.2);
    assert_eq!((range.hits_on(0).len(), range.posts_hit()), (0, 3));
}

#[test]
fn a_fireball_bursts_where_it_was_aimed_however_fast_it_flies() {
    let spot = ahead(313.0);
    let range = Kit::of(Fire, 1).with(PassiveId::ThrusterMod, 3).dummies(&[spot]).fire(Fire, 1.0);
    assert_eq!(range.count(|event| matches!(event, Event::Burst { at, .. } if at.is_within(8.0, spot))), 1);
}

#[test]
fn a_wave_hits_each_enemy_once_though_it_shoves_them_along() {
    for stage in [1, EVOLVED] {
        for step in 0..8u8 {
            let mut world = Kit::of(Water, stage).world();
            spawn(&mut world, EnemyId::Mite, ahead(330.0 + f32::from(step)));
            world.stage().enemies().hull[0] = 1000.0;
            let events = run(&mut world, 64);
            assert_eq!(events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(), 1);
        }
    }
}

#[test]
fn earth_strikes_on_every_side_but_not_far_away() {
    let around = (0..6u8).map(|side| SHIP + Vec2::heading(f32::from(side) * 1.05) * 125.0);
    let spots: Vec<_> = around.chain([ahead(350.0)]).collect();
    let range = Kit::of(Earth, 1).dummies(&spots).run(2.0);
    assert_eq!((range.posts_hit(), range.hits_on(6).len()), (6, 0));
}

#[test]
fn dark_turns_an_enemy_for_a_while_which_counts_as_a_kill() {
    let mut range = Kit::of(Dark, 1).empty();
    spawn(&mut range.world, EnemyId::Tank, ahead(200.0));
    let range = range.fire(Dark, 1.0);
    assert_eq!(
        (range.world.enemies().len(), range.world.allies().len(), range.world.tally().kills),
        (0, 1, 1)
    );
    let lasts = ShotId::Orb.converts.expect("orbs convert");
    assert!(range.wait(f32::from(lasts) / 60.0).world.allies().is_empty());
}

#[test]
fn dark_does_triple_damage_to_what_cannot_be_turned() {
    let range = Kit::of(Dark, 1).giant(200.0).fire(Dark, 1.0);
    assert_eq!(range.hits_on(0), [Dark.attack(1, false).damage * 3.0]);
}

#[test]
fn converts_fight_and_their_damage_is_credited_to_dark() {
    let mut range = Kit::of(Dark, 1).dummies(&[ahead(500.0)]);
    spawn(&mut range.world, EnemyId::Drone, ahead(150.0));
    let range = range.fire(Dark, 4.0);
    let dealt: f32 = range.hits_on(0).iter().sum();
    assert!(dealt > 0.0);
    assert_near(range.damage_by(Dark), dealt + EnemyId::Drone.hull, "the convert's hull and its hits");
}

#[test]
fn the_laser_hurts_more_as_it_heats_and_then_must_cool() {
    let Medium::Beam(beam) = LaserBeam.attack(1, false).medium else { panic!("it is a beam") };
    let burning = f32::from(beam.heat_ticks + beam.full_ticks) / 60.0;
    let range = Kit::of(LaserBeam, 1).dummies(&[ahead(200.0), ahead(400.0)]).run(burning + 0.1);
    let hits = range.hits_on(1);
    assert_near(hits[hits.len() - 1] / hits[0], beam.hot_damage, "hot over cold");
    let range = range.run(f32::from(beam.cool_ticks) / 60.0 / 2.0);
    assert_eq!(range.hits_on(1).len(), hits.len());
    assert!(range.run(f32::from(beam.cool_ticks) / 60.0).hits_on(1).len() > hits.len());
}

#[test]
fn a_disk_spends_every_bounce_on_an_enemy_even_in_a_tight_pack() {
    for gap in [80.0, 24.0] {
        let pack: Vec<_> = (0..25u8)
            .map(|cell| ahead(200.0) + vec2(f32::from(cell % 5) - 2.0, -f32::from(cell / 5)) * gap)
            .collect();
        let range = Kit::of(RicochetDisk, 1).dummies(&pack).fire(RicochetDisk, 1.0);
        assert_eq!(range.hits(), usize::from(RicochetDisk.attack(1, false).bounces) + 1, "{gap} apart");
    }
}

#[test]
fn a_disk_is_not_thrown_away_on_an_enemy_that_it_already_overlaps() {
    let spots = [ahead(200.0), ahead(200.0) + vec2(-1.0, 0.0), ahead(200.0) + vec2(150.0, 0.0)];
    assert!(!Kit::of(RicochetDisk, 1).dummies(&spots).fire(RicochetDisk, 0.7).hits_on(2).is_empty());
}

#[test]
fn a_disk_bounces_off_a_wall() {
    let mut range = Kit::of(RicochetDisk, 1).empty();
    spawn(&mut range.world, EnemyId::Drone, SHIP + vec2(200.0, 0.0));
    range.step();
    range.world.stage().enemies().remove_all();
    let leftward = |world: &World| world.shots().rows().filter(|shot| shot.direction.x < -0.9).count() as f32;
    assert_eq!(range.peak(1.0, leftward), 1.0);
}

#[test]
fn missiles_pass_by_the_nearest_enemy_for_the_toughest() {
    let mut range = Kit::of(MissilePod, 1).respawning_targets(&[ahead(-120.0)], 50.0);
    range.post(SHIP + vec2(-190.0, -250.0), 14.0, None);
    let range = range.fire(MissilePod, 2.5);
    assert!(range.hits_on(0).is_empty());
    assert_eq!(range.bursts(ShotId::Blast), usize::from(MissilePod.attack(1, false).count));
}

#[test]
fn all_the_hull_that_enemies_lose_is_credited_to_the_weapon_that_took_it() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let mut world = Kit::of(weapon, stage).world();
        for spot in scattered().into_iter().filter(|spot| spot.y < 520.0) {
            let index = world.stage().spawn(EnemyId::Drone, spot, None).expect("the pool has room");
            world.stage().enemies().hull[index] = 40.0;
        }
        let hull = |world: &World| world.enemies().hull.iter().sum::<f32>();
        let before = hull(&world);
        run(&mut world, 150);
        let credited = world.player().damage_by(Source::Weapon(weapon));
        assert!(credited > 0.0, "{weapon:?}");
        assert_near((credited + world.player().damage_by(Source::Ram)) as f32, before - hull(&world), weapon);
    }
}
