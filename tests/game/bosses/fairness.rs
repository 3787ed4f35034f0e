//! A boss hurts only as it has warned, and never traps a ship.

use roguecraft::base::Random;
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{Cause, FLIGHT_AREA};

use crate::foes::watcher::Watcher;
use crate::support::*;

fn in_phase(kind: EnemyId, phase: u32, seed: u32) -> World {
    let mut world = World::new(Kit::unarmed().0.with_seed(seed));
    summon(&mut world, kind, 1e6);
    for _ in 0..phase {
        end_phase(&mut world);
    }
    world
}

/// Calls `check` for each of the three phases of each level's boss.
fn for_each_phase(check: impl Fn(EnemyId, u32, &mut Random) + Sync) {
    on_all_cores(3 * LevelId::COUNT as u32, |case| {
        check(LevelId::ALL[case as usize / 3].zone.boss, case % 3, &mut Random::new(case, 0))
    });
}

fn random_upper_spot(random: &mut Random) -> Vec2 {
    FLIGHT_AREA.at(random.between(0.0, FLIGHT_AREA.w), random.between(0.0, 640.0))
}

/// Counts the hits that came from touching the boss's body.
fn touches(world: &World, events: &[Event]) -> usize {
    let is_a_touch = |event: &&Event| match event {
        Event::Hurt { by: Cause::Enemy(by), from, .. } => {
            by.is_boss() && boss(world).glyphs().pos.contains(from)
        }
        _ => false,
    };
    events.iter().filter(is_a_touch).count()
}

#[test]
fn the_watcher_finds_no_foul_in_any_phase_however_the_ship_flies() {
    for_each_phase(|kind, phase, random| {
        let mut world = in_phase(kind, phase, 1);
        let mut watcher = Watcher::default();
        // The ship is safe at first, because the watcher has missed the warnings of attacks already under way.
        world.stage().ship().safety_ticks = 400;
        for _ in 0..40 {
            let input =
                if random.chance(0.3) { Input::IDLE } else { Input::chase(random_upper_spot(random)) };
            for _ in 0..ticks(1.5) {
                world.step(input);
                watcher.watch(&world);
                for minion in 1..world.enemies().len() {
                    if world.enemies().seen_ticks[minion] > 90 {
                        world.stage().enemies().remove(minion);
                    }
                }
            }
        }
        assert!(watcher.faults.is_empty(), "{kind:?} in phase {phase}: {:#?}", watcher.faults);
        assert!(watcher.body.touches > 3 && watcher.hits > watcher.body.touches, "{kind:?} in phase {phase}");
    });
}

#[test]
fn a_body_that_comes_onto_a_still_ship_hurts_only_on_the_path_that_it_showed() {
    for_each_phase(|kind, phase, random| {
        let (mut world, mut hurts) = (in_phase(kind, phase, 2), 0);
        for _ in 0..8 {
            world.stage().ship().pos =
                boss(&world).path_ahead().and_then(Iterator::last).unwrap_or(random_upper_spot(random));
            for _ in 0..ticks(4.0) {
                let events = run(&mut world, 1);
                hurts += touches(&world, &events);
            }
        }
        assert_eq!(hurts > 0, kind == SunEater, "{kind:?} in phase {phase}");
    });
}

#[test]
fn a_ship_flies_out_of_any_spot_of_a_body_as_if_nothing_were_there() {
    for_each_phase(|kind, phase, random| {
        let mut world = in_phase(kind, phase, 3);
        for _ in 0..10 {
            let start = FLIGHT_AREA.clamp(boss(&world).glyphs().pos[random.pick(&standing(&world))]);
            let mut alone = Kit::unarmed().world();
            let way = Input::steer(random.direction());
            for world in [&mut world, &mut alone] {
                world.stage().ship().pos = start;
                world.stage().ship().vel = Vec2::ZERO;
                run_with(world, ticks(1.0), way);
            }
            assert_eq!(world.ship().pos, alone.ship().pos, "{kind:?} in phase {phase}");
        }
    });
}

#[test]
fn the_watcher_notices_a_shot_from_a_part_that_has_not_flashed() {
    let careless = Kit::unarmed().0.altered(|setup| setup.rules.bosses.warning_ticks = 10);
    let mut world = World::new(careless);
    let mut watcher = Watcher::default();
    summon(&mut world, Warden, 1e6);
    until_past_the_pattern(&mut world);
    world.stage().hostile_shots().remove_all();
    for _ in 0..ticks(3.0) {
        world.stage().ship().pos = boss(&world).core_pos() + vec2(-120.0, 100.0);
        run(&mut world, 1);
        watcher.watch(&world);
    }
    assert!(watcher.faults.iter().any(|fault| fault.contains("unannounced hit")));
}

#[test]
fn the_serpent_crosses_the_arena_and_never_leaves_it_for_long() {
    for phase in 0..3 {
        let mut world = in_phase(SunEater, phase, 4);
        let mut random = Random::new(phase, 0);
        let mut outside = 0;
        let (mut top, mut bottom) = (f32::MAX, f32::MIN);
        for tick in 0..ticks(240.0) {
            // A ship in the very middle is the hard case, since the serpent has no nearer side to turn to.
            if tick % 200 == 0 {
                world.stage().ship().pos =
                    if random.chance(0.5) { SHIP } else { random_upper_spot(&mut random) };
            }
            run(&mut world, 1);
            let head = boss(&world).core_pos();
            assert!(ARENA.grown(90.0).contains(head), "phase {phase}: {head:?}");
            outside += u32::from(!ARENA.contains(head));
            top = top.min(head.y);
            bottom = bottom.max(head.y);
        }
        assert!(
            outside < ticks(8.0) && bottom - top > 400.0,
            "phase {phase}: {outside}, from {top} to {bottom}"
        );
    }
}

#[test]
fn the_serpent_never_lies_across_itself() {
    for phase in 0..3 {
        let mut world = in_phase(SunEater, phase, 4);
        let head = glyphs_where(&world, |rest| rest.is_within(60.0, Vec2::ZERO));
        let tail = glyphs_where(&world, |rest| !rest.is_within(400.0, Vec2::ZERO));
        assert!(head.len() > 10 && tail.len() > 10);
        for second in 0..40 {
            wait(&mut world, 1.0);
            let places = &boss(&world).glyphs().pos;
            let meets_the_tail =
                |&one: &usize| tail.iter().any(|&other| places[one].is_within(20.0, places[other]));
            assert!(!head.iter().any(meets_the_tail), "phase {phase}, at {second} s");
        }
    }
}
