//! What each feature of terrain does to the ship and to enemies.

use roguecraft::content::FeatureId::*;
use roguecraft::content::{Nature, Status};
use roguecraft::sim::SHIP_RADIUS;

use super::watcher::Watcher;
use crate::support::*;

const SOLIDS: [FeatureId; 4] = [Rock, Asteroid, Wreck, Nest];

fn with_feature(mut world: World, kind: FeatureId, at: Vec2) -> World {
    world.stage().place(kind, at);
    world
}

#[test]
fn what_is_solid_stops_the_ship_without_hurting_it() {
    for kind in SOLIDS {
        let mut world = with_feature(unarmed(), kind, ahead(100.0));
        fly(&mut world, ahead(300.0), 0.5);
        assert!(world.ship().pos.y >= world.features().pos[0].y + kind.radius, "{kind:?}");
        assert_eq!(world.ship().hull, world.ship().max_hull);
    }
}

#[test]
fn a_rock_never_pins_the_ship_against_an_edge() {
    for rock in [20.0, 30.0, 40.0, 60.0, 270.0, 505.0] {
        for offset in [-30.0, -12.0, 0.0, 12.0] {
            let mut world = with_feature(unarmed(), Wreck, vec2(rock, 800.0));
            world.stage().ship().pos = vec2(rock + offset, 900.0);
            let mut buried = 0;
            while !world.features().is_empty() {
                world.step(Input::IDLE);
                buried += u32::from(
                    world.field().terrain().solid_at(world.ship().pos, SHIP_RADIUS - 4.0).is_some(),
                );
            }
            assert!(buried < HALF_A_SECOND, "{buried} ticks inside a rock at {rock}, {offset} aside");
        }
    }
}

#[test]
fn what_is_solid_blocks_hostile_shots() {
    let harm_behind = |kind| {
        let mut world = unarmed();
        spawn(&mut world, Sniper, ahead(430.0));
        let line = until_marked(&mut world, Harm::Sightline);
        until(&mut world, |world| !world.hostile_shots().is_empty());
        world.stage().place(kind, line.from.lerp(SHIP, 0.5));
        harm_in(&wait(&mut world, 1.0))
    };
    assert_eq!(SOLIDS.map(harm_behind), [0.0; 4]);
    assert!(harm_behind(Mist) > 0.0);
}

#[test]
fn what_is_solid_stops_the_ships_shots_until_it_breaks_into_xp() {
    for kind in SOLIDS {
        let Nature::Solid(hits) = kind.nature else { panic!("{kind:?} is not solid") };
        let mut world = with_feature(armed(WeaponId::Cannon), kind, ahead(200.0));
        let mut blocked = 0;
        while !world.features().is_empty() {
            world.stage().features().pos[0] = ahead(200.0);
            world.stage().features().age_ticks[0] = 0;
            blocked +=
                wait(&mut world, TICK).iter().filter(|event| matches!(event, Event::Blocked { .. })).count();
            assert!(world.shots().rows().all(|shot| shot.pos.y > ahead(200.0).y));
        }
        assert_eq!((blocked, lying(&world, PickupId::Shard)), (hits.into(), 1));
    }
}

#[test]
fn chasers_get_round_a_rock_and_out_of_the_pocket_between_two() {
    // Each is the offset of one rock from the middle of a pair. The last layout is a single rock.
    let pairs = [vec2(44.0, 0.0), vec2(30.0, 30.0), vec2(30.0, -30.0), vec2(30.0, 0.0)];
    let layouts = pairs.map(|half| vec![-half, half]).into_iter().chain([vec![Vec2::ZERO]]);
    for rocks in layouts {
        for kind in [Drone, Wasp, Splitter, Crusher, Tank] {
            for start in [245.0, 265.0, 275.0, 295.0] {
                let mut world = unarmed();
                world.stage().ship().pos = vec2(270.0, 940.0);
                for &rock in &rocks {
                    world.stage().place(Asteroid, vec2(270.0, 130.0) + rock);
                }
                sturdy(&mut world, kind, vec2(start, 30.0));
                let mut watcher = Watcher::default();
                for _ in 0..ticks(15.0) {
                    wait(&mut world, TICK);
                    watcher.watch(&world);
                    assert!(
                        world.enemies().rows().all(|enemy| world
                            .field()
                            .terrain()
                            .solid_at(enemy.pos, 0.0)
                            .is_none())
                    );
                }
                assert!(watcher.faults.is_empty(), "behind {rocks:?}: {:?}", watcher.faults);
            }
        }
    }
}

#[test]
fn what_flies_fast_into_the_notch_between_two_rocks_gets_out_again() {
    for slant in (-12..=12_i8).map(|step| f32::from(step) / 10.0) {
        for apart in [60.0, 75.0, 90.0] {
            let mut world = unarmed();
            let half = vec2(apart / 2.0, 0.0).rotated(slant);
            for rock in [-half, half] {
                world.stage().place(Asteroid, vec2(270.0, 130.0) + rock);
            }
            let enemy = sturdy(&mut world, Minnow, vec2(270.0, 130.0) - half.perpendicular().unit() * 50.0);
            for _ in 0..ticks(4.0) {
                let index = world.enemies().find(enemy).unwrap();
                world.stage().enemies().vel[index] = Vec2::DOWN * 170.0;
                wait(&mut world, TICK);
            }
            let pos = world.enemies().pos[world.enemies().find(enemy).unwrap()];
            assert!(
                pos.y > world.features().pos[0].y,
                "held at {pos:?}, {apart} apart at a slant of {slant}"
            );
        }
    }
}

#[test]
fn one_that_stands_still_at_the_side_goes_round_a_rock_by_its_open_side() {
    let mut world = unarmed();
    world.stage().place(Asteroid, vec2(500.0, 200.0));
    let enemy = sturdy(&mut world, Crusher, vec2(536.0, 250.0));
    for _ in 0..ticks(4.0) {
        let index = index(&world, enemy);
        // The crusher is kept in the phase in which it stands still after a slam.
        world.stage().enemies().ai[index].phase = 3;
        world.stage().enemies().ai[index].ticks = 0;
        wait(&mut world, TICK);
    }
    let pos = look(&world, enemy).pos;
    let rock = world.features().pos[0];
    assert!(pos.x < rock.x && pos.y < rock.y + 30.0, "it rides the rock, at {pos:?}");
}

#[test]
fn a_mine_goes_off_after_a_warning_when_approached_and_hurts_enemies_too() {
    let mut world = with_feature(unarmed(), Mine, ahead(150.0));
    let blast = until_marked(&mut world, Harm::Explosion);
    let enemy = sturdy(&mut world, Tank, blast.from + Vec2::UP * 60.0);
    assert!((HALF_A_SECOND..ticks(2.0)).contains(&until(&mut world, is_hurt)));
    assert!(wounds(&world, enemy) > 0.0 && world.features().is_empty());
}

#[test]
fn a_mine_shot_from_afar_goes_off_harmlessly() {
    let mut world = with_feature(armed(WeaponId::Cannon), Mine, ahead(400.0));
    until_marked(&mut world, Harm::Explosion);
    assert_eq!(harm_in(&wait(&mut world, 12.0)), 0.0);
}

#[test]
fn mist_soaks_spores_poison_and_lava_burns_the_enemies_inside() {
    for (kind, status) in [(Mist, Status::Soak), (Spores, Status::Poison), (Lava, Status::Burn)] {
        let mut world = with_feature(unarmed(), kind, ahead(500.0));
        let inside = sturdy(&mut world, Tank, ahead(500.0));
        let outside = sturdy(&mut world, Tank, vec2(40.0, 220.0));
        wait(&mut world, 1.0);
        assert!(look(&world, inside).statuses.has(status) && look(&world, outside).statuses.is_clear());
        assert_eq!(wounds(&world, inside) > 0.0, kind != Mist);
    }
}

#[test]
fn lava_can_kill_the_ship_spores_cannot_and_mist_does_nothing_to_it() {
    let hull_after = |kind| {
        let mut world = with_feature(quiet(&[]), kind, ahead(30.0));
        world.stage().ship().hull = 4.0;
        world.stage().ship().combo = 7;
        wait(&mut world, 1.5);
        assert_eq!((world.ship().combo, world.ship().safety_ticks), (7, 0));
        world.ship().hull
    };
    assert_eq!([Lava, Spores, Mist].map(hull_after), [0.0, 1.0, 4.0]);
}

#[test]
fn an_ion_cloud_strikes_under_itself_and_a_vent_its_whole_lane() {
    for (kind, reaches_far) in [(IonCloud, false), (FlareVent, true)] {
        for is_far in [false, true] {
            let mut world = with_feature(unarmed(), kind, ahead(600.0));
            let mark = until_marked(&mut world, Harm::Explosion);
            let source = world.features().pos[0];
            let enemy = sturdy(&mut world, Tank, source);
            world.stage().ship().pos = if is_far { SHIP } else { source + Vec2::UP * 60.0 };
            assert!(u32::from(mark.warning_ticks) >= HALF_A_SECOND);
            assert_eq!(harm_in(&wait(&mut world, 1.0)) > 0.0, reaches_far || !is_far, "{kind:?}");
            assert!(wounds(&world, enemy) > 0.0);
        }
    }
}

#[test]
fn a_nest_hatches_mites_but_not_in_the_bottom_fifth() {
    let mut world = with_feature(unarmed(), Nest, vec2(60.0, -30.0));
    let events = wait(&mut world, 30.0);
    let heights: Vec<f32> = events
        .iter()
        .filter_map(|event| if let Event::Warped { at } = event { Some(at.y) } else { None })
        .collect();
    assert!(world.tally().has_met(Mite) && heights.len() >= 8);
    assert!(heights.iter().all(|&height| height < ARENA.h * 0.8));
}

#[test]
fn a_repair_field_mends_only_a_ship_inside_it() {
    let mended = |at| {
        let mut world = with_feature(unarmed(), RepairField, at);
        world.stage().ship().hull = 10.0;
        wait(&mut world, 1.0);
        world.ship().hull > 10.0
    };
    assert!(mended(SHIP) && !mended(ahead(300.0)));
}

#[test]
fn an_overcharge_field_doubles_the_fire_rate_inside_it() {
    let salvos = |at| {
        let mut world = with_feature(armed(WeaponId::Cannon), OverchargeField, at);
        for _ in 0..ticks(20.0) {
            world.stage().features().pos[0] = at;
            world.step(Input::IDLE);
        }
        f32::from(world.build().weapons[0].salvos)
    };
    let ratio = salvos(SHIP) / salvos(ahead(300.0));
    assert!((ratio - 2.0).abs() < 0.15, "{ratio}");
}

#[test]
fn chasers_from_the_side_get_past_a_column_of_rocks_at_the_edge() {
    for kind in [Drone, Wasp, Splitter, Crusher, Tank] {
        for (edge, start) in
            [22.0, 40.0].into_iter().flat_map(|edge| [150.0, 190.0, 230.0].map(|y| (edge, y)))
        {
            let mut world = unarmed();
            world.stage().ship().pos = vec2(400.0, 300.0);
            for y in [130.0, 250.0] {
                world.stage().place(Asteroid, vec2(edge, y));
            }
            let chaser = sturdy(&mut world, kind, vec2(-kind.radius, start));
            let way_in = until(&mut world, |world| look(world, chaser).pos.x > 110.0);
            assert!(way_in < ticks(9.0), "{kind:?} from {start}, behind rocks at {edge}: {way_in} ticks");
        }
    }
}
