use proptest::prelude::*;
use roguecraft::content::ZoneRuleId::Hulks;
use roguecraft::content::{Deed, HULK_CELL, Mechanism, Role, SetPieceId};
use roguecraft::sim::{HostileShot, HulkPart, SHIP_RADIUS};

use super::*;
use crate::pools::seeded;

/// Waits in a corner until a hulk is well in view.
fn with_a_hulk(setup: Setup) -> World {
    let mut world = under(Hulks, setup);
    put_ship(&mut world, vec2(20.0, 940.0));
    wait(&mut world, 7.0);
    world
}

fn lowest(world: &World, part: HulkPart) -> Vec2 {
    let plates = forces(world).hulks.plates().filter(|(_, plate)| plate.part() == part);
    plates.map(|(at, _)| at).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
}

#[test]
fn every_drawing_is_a_rectangle_that_fits_the_arena() {
    let Mechanism::Hulks(rule) = Hulks.mechanism else { panic!() };
    let deeds = SetPieceId::all().flat_map(|piece| piece.row().script).map(|step| step.deed);
    let in_set_pieces = deeds.filter_map(|deed| if let Deed::Hulk(hulk) = deed { Some(hulk) } else { None });
    for hulk in rule.hulks.iter().copied().chain(in_set_pieces) {
        assert!(hulk.iter().all(|row| row.len() == hulk[0].len()), "{hulk:#?}");
        assert!(hulk[0].len() as f32 * HULK_CELL.x <= ARENA.w);
    }
}

#[test]
fn a_prow_hits_a_ship_once_and_breaks() {
    let mut world = with_a_hulk(quiet_setup(&[]));
    let prow = lowest(&world, HulkPart::Prow);
    put_ship(&mut world, prow + Vec2::DOWN * 60.0);
    wait(&mut world, 1.5);
    assert_eq!(world.tally().hits_taken, 1);
    assert!(harm_by(&world, Hulks) > 0.0);
}

#[test]
fn it_stops_hostile_shots_and_kills_a_flock_that_flies_into_it() {
    let mut world = with_a_hulk(quiet_setup(&[]));
    let prow = lowest(&world, HulkPart::Prow);
    let shot = HostileShot { pos: prow + Vec2::DOWN * 80.0, vel: Vec2::UP * 200.0, ..HostileShot::default() };
    world.stage().hostile_shots().push(shot);
    wait(&mut world, 0.5);
    assert!(world.hostile_shots().is_empty());
    let Role::Flock(flocking) = Lamprey.role else { panic!() };
    for _ in 0..5 {
        world.stage().send_flock(Lamprey, 60, flocking);
        put_ship(&mut world, vec2(270.0, 940.0));
        wait(&mut world, 1.0);
    }
    assert!(world.player().damage_by(roguecraft::sim::Source::Hazard) > 50.0);
}

#[test]
fn shots_blasts_and_beams_carve_it_and_set_off_its_magazine_among_the_enemy() {
    for weapon in [WeaponId::Cannon, WeaponId::LaserBeam, WeaponId::Fire] {
        let mut world = with_a_hulk(quiet_setup(&[]).with_evolutions(&[weapon]));
        let is_a_blast = |event: &Event| matches!(event, Event::MarkStruck { by: Cause::Zone(_), .. });
        let tank = sturdy(&mut world, Tank, Vec2::ZERO);
        let mut has_blown = false;
        for _ in 0..ticks(25.0) {
            let magazines = forces(&world)
                .hulks
                .plates()
                .filter(|(at, plate)| plate.part() == HulkPart::Magazine && (100.0..600.0).contains(&at.y));
            if let Some((at, _)) = magazines.last() {
                put_ship(&mut world, at + Vec2::DOWN * 260.0);
                let tank = index(&world, tank);
                world.stage().enemies().pos[tank] = at + Vec2::UP * 30.0;
            }
            world.stage().enemies().hull[0] = 10_000.0;
            has_blown |= run(&mut world, 1).iter().any(is_a_blast);
        }
        assert!(has_blown && world.player().damage_by(roguecraft::sim::Source::Hazard) > 0.0, "{weapon:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn however_a_ship_is_dragged_it_is_never_inside_a_hulk(
        seed in 0..1000_u32,
        targets in prop::collection::vec((0.0..540.0_f32, 100.0..960.0_f32), 30),
    ) {
        let mut world = with_a_hulk(quiet_setup(&[]).with_seed(seed));
        for (x, y) in targets {
            for _ in 0..40 {
                world.step(Input::chase(vec2(x, y)));
                prop_assert!(!forces(&world).hulks.is_solid(world.ship().pos, SHIP_RADIUS - 2.0));
                assert_invariants(&world);
            }
        }
    }
}
