//! Two evolved weapons become one, and each fusion does what its card says.

use roguecraft::content::{ShotId, Status};
use roguecraft::sim::{Card, HostileShot};

use crate::support::*;

/// Returns a kit with the fusion's first weapon evolved, and its second at `second_stage`: a level, or `EVOLVED`.
fn unfused_pair(fusion: FusionId, second_stage: u8) -> Kit {
    Kit::of(fusion.weapons[0], EVOLVED).and(fusion.weapons[1], second_stage)
}

fn positions_of_shots(range: &Range, kind: ShotId) -> Vec<Vec2> {
    range.world.shots().rows().filter(|shot| shot.kind == kind).map(|shot| shot.pos).collect()
}

#[test]
fn each_weapon_is_in_one_fusion_and_three_fusions_need_only_starters() {
    assert!(
        WeaponId::all().all(|id| FusionId::all().filter(|fusion| fusion.weapons.contains(&id)).count() == 1)
    );
    assert_eq!(FusionId::all().filter(|fusion| fusion.weapons.iter().all(|id| id.starter)).count(), 3);
}

#[test]
fn it_is_dealt_once_both_have_evolved_and_frees_a_slot() {
    for fusion in FusionId::all() {
        let dealt = |stage| {
            let mut world = World::new(unfused_pair(fusion, stage).0.in_mode(QUIET).drawing_from(Vec::new()));
            collect(&mut world, PickupId::Chest, 1.0);
            (world.build().fusions().collect::<Vec<_>>(), world.build().slotted_weapons().count())
        };
        assert_eq!((dealt(1), dealt(EVOLVED)), ((vec![], 2), (vec![fusion], 1)));
    }
}

#[test]
fn it_outdoes_its_two_weapons_in_a_crowd() {
    for fusion in FusionId::all() {
        let dealt = |range: Range| {
            let range = range.run(6.0);
            fusion.weapons.map(|weapon| range.damage_by(weapon)).iter().sum::<f32>()
        };
        let mut fused = unfused_pair(fusion, EVOLVED).dummy_crowd();
        take(&mut fused.world, Card::Fuse(fusion));
        let fused = dealt(fused);
        let unfused = dealt(unfused_pair(fusion, EVOLVED).dummy_crowd());
        assert!(fused > unfused, "{fusion:?}: {fused} against {unfused}");
    }
}

#[test]
fn tempest_rail_strikes_the_far_end_of_the_arena_and_guards_the_rear() {
    let kit = Kit::fused(FusionId::TempestRail);
    assert!(kit.giant(660.0).run(4.0).hits() > 0);
    assert!(kit.dummies(&[SHIP + Vec2::DOWN * 150.0]).run(2.0).hits() > 0);
}

#[test]
fn a_dragon_winds_and_nothing_stops_it() {
    let mut range = Kit::fused(FusionId::Dragonfire).dummy_crowd().fire(WeaponId::Fire, 0.05);
    let mut turns = Vec::new();
    for _ in 0..8 {
        let heading = |range: &Range| range.world.shots().direction[0];
        let before = heading(&range);
        range = range.wait(0.1);
        turns.push(heading(&range).dot(before.perpendicular()));
    }
    assert!(turns.iter().any(|&turn| turn > 0.2) && turns.iter().any(|&turn| turn < -0.2), "{turns:?}");
    assert!(range.posts_hit() > 3 && !positions_of_shots(&range, ShotId::Dragon).is_empty());
}

#[test]
fn ice_age_covers_the_arena_and_its_flakes_freeze() {
    let kit = Kit::fused(FusionId::IceAge);
    let corners = [-230.0, 230.0].map(|x| ahead(550.0) + vec2(x, 0.0));
    assert_eq!(kit.dummies(&corners).fire(WeaponId::Water, 2.5).posts_hit(), 2);
    let range = kit.dummies(&[ahead(200.0)]).fire(WeaponId::Ice, 1.0);
    assert!(range.world.enemies().statuses[range.enemy(0)].has(Status::Freeze));
}

#[test]
fn prism_array_wheels_its_light_all_round() {
    let spots: Vec<_> =
        (0..9_u8).map(|step| SHIP + Vec2::UP.rotated(f32::from(step) * 0.7) * 200.0).collect();
    let range = Kit::fused(FusionId::PrismArray).dummies(&spots).run(1.5);
    let burnt = |spot: &Vec2| {
        let beam = roguecraft::sim::Source::Weapon(WeaponId::LaserBeam);
        range.count(|event| matches!(event, Event::Hit { at, source, .. } if *source == beam && at.is_within(30.0, *spot)))
    };
    assert!(spots.iter().all(|spot| burnt(spot) > 0));
}

#[test]
fn meteors_fall_from_above_on_the_horde() {
    let range = Kit::fused(FusionId::MeteorStorm).dummies(&[ahead(300.0)]).fire(WeaponId::MissilePod, 0.05);
    let meteors = positions_of_shots(&range, ShotId::Meteor);
    assert!(!meteors.is_empty() && meteors.iter().all(|pos| pos.y < ahead(300.0).y));
    assert_eq!(range.wait(1.5).posts_hit(), 1);
}

#[test]
fn a_black_hole_swallows_shots_while_saws_wheel_round_the_ship() {
    let mut range = Kit::fused(FusionId::EventHorizon).dummies(&[ahead(300.0)]);
    let pos = ahead(200.0) + vec2(90.0, 0.0);
    range.world.stage().hostile_shots().push(HostileShot { pos, prev: pos, ..HostileShot::default() });
    let range = range.run(3.0);
    assert!(range.world.hostile_shots().is_empty() && range.hits() > 0);
    assert!(
        positions_of_shots(&range, ShotId::Satellite)
            .iter()
            .filter(|pos| (pos.distance(SHIP) - 170.0).abs() < 1.0)
            .count()
            >= 8
    );
}
