//! How enemies come back after flying out, spread apart, are summoned, and avoid rocks.

use crate::support::*;

#[test]
fn a_hunter_that_flies_out_comes_back_at_the_top() {
    let mut world = unarmed();
    let hunter = spawn_stationed(&mut world, Hunter, ahead(500.0));
    sidestep(&mut world, 0.5);
    until(&mut world, |world| look(world, hunter).pos.y > ARENA.h);
    until(&mut world, |world| ARENA.contains(look(world, hunter).pos));
    assert!(look(&world, hunter).pos.y < 20.0);
}

#[test]
fn a_mite_that_wanders_off_the_bottom_comes_back_at_the_top() {
    let mut world = unarmed();
    world.stage().ship().pos = vec2(270.0, 300.0);
    let mite = spawn(&mut world, Mite, vec2(270.0, 900.0));
    until(&mut world, |world| look(world, mite).pos.y < 0.0);
}

#[test]
fn a_heap_of_enemies_spreads_out() {
    let mut world = unarmed();
    for _ in 0..40 {
        spawn(&mut world, Drone, ahead(600.0));
    }
    wait(&mut world, 3.0);
    let places = &world.enemies().pos;
    let is_stacked =
        |at: &&Vec2| places.iter().filter(|other| other.is_within(Drone.radius, **at)).count() > 1;
    assert!(places.iter().filter(is_stacked).count() <= 4);
}

#[test]
fn nothing_is_summoned_onto_the_ship_or_into_the_bottom_fifth() {
    for height in (600..940).step_by(20) {
        for ship in [vec2(270.0, 730.0), vec2(250.0, 790.0), vec2(270.0, 100.0)] {
            let mut world = unarmed();
            let necromancer = sturdy(&mut world, Necromancer, Vec2::ZERO);
            while count(&world, Ghost) == 0 {
                world.stage().ship().pos = ship;
                world.stage().enemies().pos[0] = vec2(270.0, height as f32);
                wait(&mut world, TICK);
            }
            assert!(!is_gone(&world, necromancer));
            for ghost in world.enemies().rows().filter(|enemy| enemy.kind == Ghost) {
                assert!(ghost.pos.y < ARENA.h * 0.8 && ghost.pos.distance(ship) > 50.0, "{:?}", ghost.pos);
            }
        }
    }
}

#[test]
fn a_large_enemy_turns_aside_before_it_touches_a_rock() {
    let swerve = |kind: EnemyId| {
        let mut world = unarmed();
        world.stage().ship().pos = vec2(275.0, 940.0);
        world.stage().place(FeatureId::Asteroid, vec2(270.0, 150.0));
        let enemy = spawn(&mut world, kind, vec2(275.0, 50.0));
        until(&mut world, |world| {
            world.field().terrain().solid_at(look(world, enemy).pos, kind.radius).is_some()
        });
        (look(&world, enemy).pos.x - 275.0).abs()
    };
    assert!(swerve(Splitter) > 15.0 && swerve(Ghost) < 1.0);
}
