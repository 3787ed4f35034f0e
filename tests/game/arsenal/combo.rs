//! The combo: its steps, near misses, and what a hit does to it.
//! A step is a milestone, such as 25 or 100, which sends out a ring that clears hostile shots and flocks.

use roguecraft::sim::HostileShot;

use crate::support::*;

/// Sends a hostile shot down past the ship, this far to its side.
fn shoot_past(world: &mut World, aside: f32) {
    let pos = SHIP + vec2(aside, -120.0);
    let shot = HostileShot { pos, vel: Vec2::DOWN * 300.0, damage: 5.0, ..HostileShot::default() };
    world.stage().hostile_shots().push(shot);
}

fn with_combo(combo: u32) -> World {
    let mut world = unarmed();
    world.stage().ship().combo = combo;
    world.stage().ship().untouched_ticks = 10 * SECOND;
    world
}

fn kill_one(world: &mut World) -> Vec<Event> {
    let drone = spawn(world, Drone, ahead(500.0));
    slay(world, drone)
}

#[test]
fn its_steps_go_on_for_ever() {
    for step in [25, 100, 250, 500, 1000, 2000, 17_000] {
        let mut world = with_combo(step - 2);
        let steps = [(); 3].map(|()| kill_one(&mut world).contains(&Event::ComboStep(step)));
        assert_eq!(steps, [false, true, false], "{step}");
    }
}

#[test]
fn a_step_clears_nearby_shots_and_flocks_and_nothing_else() {
    for (combo, clears) in [(98, false), (99, true)] {
        let mut world = with_combo(combo);
        let [near, far] = [150.0, 320.0].map(|distance| sturdy(&mut world, Cinder, ahead(distance)));
        let tank = sturdy(&mut world, Tank, SHIP + vec2(120.0, 0.0));
        for distance in [100.0, 400.0] {
            world
                .stage()
                .hostile_shots()
                .push(HostileShot { pos: ahead(distance), ..HostileShot::default() });
        }
        kill_one(&mut world);
        wait(&mut world, 0.5);
        assert_eq!((is_gone(&world, near), is_gone(&world, far), wounds(&world, tank)), (clears, false, 0.0));
        assert_eq!(world.hostile_shots().len(), if clears { 1 } else { 2 });
    }
}

#[test]
fn a_near_miss_adds_to_it_once_and_a_hit_or_a_wide_miss_does_not() {
    for (aside, combo) in [(0.0, 0), (32.0, 40), (-32.0, 40), (70.0, 30)] {
        let mut world = with_combo(30);
        shoot_past(&mut world, aside);
        let near_misses =
            wait(&mut world, 1.0).into_iter().filter(|event| matches!(event, Event::NearMiss { .. }));
        assert_eq!((world.ship().combo, near_misses.count()), (combo, usize::from(combo == 40)), "{aside}");
    }
}

#[test]
fn a_hit_on_a_shield_halves_it() {
    let mut world = with_combo(90);
    world.stage().ship().shields = 1;
    shoot_past(&mut world, 0.0);
    wait(&mut world, 1.0);
    assert_eq!((world.ship().combo, world.ship().shields), (45, 0));
}

#[test]
fn a_step_reached_just_after_a_hit_sends_out_no_ring() {
    for (seconds_since_the_hit, has_a_ring) in [(1.0, false), (3.0, true)] {
        let mut world = with_combo(700);
        shoot_past(&mut world, 0.0);
        assert!(wait(&mut world, 0.5).contains(&Event::ComboLost(700)));
        wait(&mut world, seconds_since_the_hit);
        world.stage().ship().combo = 24;
        assert!(kill_one(&mut world).contains(&Event::ComboStep(25)));
        assert_eq!(world.ship().combo_ring.is_some(), has_a_ring);
    }
}
