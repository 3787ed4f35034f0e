//! The small enemies, and the counter to each.

use crate::support::*;

#[test]
fn a_drone_drifts_closer_and_fires_a_slow_shot_that_a_sidestep_avoids() {
    let fired = || {
        let mut world = unarmed();
        let drone = spawn(&mut world, Drone, ahead(700.0));
        until_posed(&mut world, drone, Pose::Warning);
        assert!(look(&world, drone).pos.distance(SHIP) < 500.0);
        assert!(until(&mut world, |world| !world.hostile_shots().is_empty()) >= HALF_A_SECOND);
        assert!(world.hostile_shots().vel[0].length() < world.ship_speed());
        slay(&mut world, drone);
        world
    };
    assert!(harm_in(&wait(&mut fired(), 5.0)) > 0.0);
    assert_eq!(harm_in(&fly(&mut fired(), SHIP + vec2(60.0, 0.0), 5.0)), 0.0);
}

#[test]
fn a_wasp_zigzags_and_outruns_a_drone() {
    let mut world = unarmed();
    let wasp = spawn(&mut world, Wasp, ahead(680.0));
    let drone = spawn(&mut world, Drone, vec2(60.0, 40.0));
    let mut turns = 0;
    let mut side = 0.0;
    until(&mut world, |world| {
        let wasp = look(world, wasp);
        turns += u32::from(wasp.vel.x * side < 0.0);
        side = wasp.vel.x;
        wasp.pos.is_within(60.0, SHIP)
    });
    assert!(turns >= 4, "{turns} turns");
    assert!(look(&world, drone).pos.distance(SHIP) > 120.0);
}

#[test]
fn a_wide_shot_catches_a_wasp_before_it_stings() {
    let mut world = armed(WeaponId::Shotgun);
    let wasp = spawn(&mut world, Wasp, ahead(600.0));
    assert_eq!(harm_in(&wait(&mut world, 10.0)), 0.0);
    assert!(is_gone(&world, wasp));
}

#[test]
fn a_picket_keeps_to_its_line_while_the_ship_is_far() {
    let mut world = unarmed();
    let picket = spawn_stationed(&mut world, Picket, ahead(450.0));
    let mut left = ARENA.w;
    let mut right = 0.0_f32;
    for _ in 0..80 {
        wait(&mut world, 0.25);
        let at = look(&world, picket).pos;
        assert!((at.y - ahead(450.0).y).abs() < 5.0);
        left = left.min(at.x);
        right = right.max(at.x);
    }
    assert!(right - left > ARENA.w / 2.0);
}

#[test]
fn a_picket_lunges_at_a_close_ship_and_misses_one_that_leaves_the_line() {
    let baited = || {
        let mut world = unarmed();
        spawn_stationed(&mut world, Picket, ahead(120.0));
        until_marked(&mut world, Harm::Sightline);
        world
    };
    assert!(harm_in(&wait(&mut baited(), 1.5)) > 0.0);
    assert_eq!(harm_in(&sidestep(&mut baited(), 1.5)), 0.0);
}

#[test]
fn one_mite_that_spots_the_ship_turns_its_whole_cloud() {
    let speed_of_far_mite = |with_scout: bool| {
        let mut world = unarmed();
        let far = spawn(&mut world, Mite, vec2(100.0, 40.0));
        if with_scout {
            spawn(&mut world, Mite, ahead(150.0));
        }
        wait(&mut world, 1.0);
        let mite = look(&world, far);
        assert_eq!(mite.ai.alerted, with_scout);
        mite.vel.dot(mite.pos.toward(SHIP))
    };
    assert!(speed_of_far_mite(true) > speed_of_far_mite(false) * 1.2);
}

fn spawn_mite_cloud(world: &mut World, distance: f32) {
    for number in 0..12 {
        spawn(world, Mite, ahead(distance) + Vec2::heading(number as f32) * 25.0);
    }
}

#[test]
fn mites_close_in_from_both_sides_and_their_bites_stack_corrosion() {
    let mut world = unarmed();
    spawn_mite_cloud(&mut world, 240.0);
    wait(&mut world, 2.5);
    for side in [-1.0, 1.0] {
        assert!(world.enemies().rows().any(|mite| (mite.pos.x - SHIP.x) * side > 50.0));
    }
    let events = wait(&mut world, 6.0);
    let bites: Vec<f32> = events.chunks(1).map(harm_in).filter(|&bite| bite > 0.0).collect();
    assert!(bites.len() >= 3 && bites[0] < bites[1] && bites[1] < bites[2], "{bites:?}");
}

#[test]
fn one_blast_takes_much_of_a_cloud_of_mites() {
    let mut world = armed(WeaponId::Fire);
    spawn_mite_cloud(&mut world, 420.0);
    until(&mut world, |world| world.tally().kills > 0);
    assert!(world.tally().kills >= 4, "{}", world.tally().kills);
}

fn split_at(at: Vec2, seed: u32) -> World {
    let mut world = World::new(quiet_setup(&[]).immortal().with_seed(seed));
    let splitter = spawn(&mut world, Splitter, at);
    slay(&mut world, splitter);
    assert_eq!((count(&world, Splitter), count(&world, SplitterPiece)), (0, 3));
    world
}

#[test]
fn a_splitters_pieces_rejoin_wherever_it_broke() {
    for at in [ahead(400.0), vec2(20.0, 400.0), vec2(270.0, 55.0), vec2(520.0, 55.0)] {
        for seed in 0..8 {
            let mut world = split_at(at, seed);
            wait(&mut world, 7.0);
            assert_eq!(count(&world, Splitter), 1, "at {at:?}, seed {seed}");
            assert!(world.enemies().rows().all(|enemy| ARENA.contains(enemy.pos)), "at {at:?}, seed {seed}");
        }
    }
}

#[test]
fn a_splitter_with_one_piece_left_never_rejoins() {
    let mut world = split_at(ahead(500.0), 1);
    wait(&mut world, 1.0);
    for piece in [0, 1].map(|index| world.enemies().handle(index)) {
        slay(&mut world, piece);
    }
    wait(&mut world, 6.0);
    assert_eq!((count(&world, Splitter), count(&world, SplitterPiece)), (0, 1));
}

#[test]
fn a_hunter_lines_up_flashes_and_charges_faster_than_the_ship_flies() {
    let mut world = unarmed();
    let hunter = spawn_stationed(&mut world, Hunter, vec2(90.0, 200.0));
    until_posed(&mut world, hunter, Pose::Warning);
    assert!((look(&world, hunter).pos.x - SHIP.x).abs() < 80.0);
    assert!(until_posed(&mut world, hunter, Pose::Plain) >= HALF_A_SECOND);
    assert!(look(&world, hunter).vel.length() > world.ship_speed());
    assert!(harm_in(&wait(&mut world, 1.5)) > 0.0);
}

#[test]
fn a_hunter_misses_a_ship_that_leaves_the_line() {
    let mut world = unarmed();
    spawn_stationed(&mut world, Hunter, ahead(500.0));
    assert_eq!(harm_in(&sidestep(&mut world, 2.5)), 0.0);
}

#[test]
fn a_sniper_keeps_its_distance_and_hits_only_a_ship_that_stays_on_its_line() {
    let aiming = || {
        let mut world = unarmed();
        let sniper = spawn(&mut world, Sniper, ahead(250.0));
        until_marked(&mut world, Harm::Sightline);
        assert!(look(&world, sniper).pos.distance(SHIP) > 330.0);
        world
    };
    assert!(harm_in(&wait(&mut aiming(), 2.0)) > 0.0);
    assert_eq!(harm_in(&sidestep(&mut aiming(), 2.0)), 0.0);
}

#[test]
fn a_sniper_holds_its_fire_while_a_rock_is_in_the_way() {
    let mut world = unarmed();
    spawn(&mut world, Sniper, ahead(430.0));
    world.stage().place(FeatureId::Wreck, Vec2::ZERO);
    for _ in 0..ticks(8.0) {
        world.stage().features().pos[0] = ahead(60.0);
        world.step(Input::IDLE);
        assert!(world.marks().is_empty());
    }
    world.stage().features().remove_all();
    assert!(until(&mut world, |world| !world.marks().is_empty()) < 5);
}

#[test]
fn a_sniper_blinks_away_from_a_close_ship_without_crossing_the_space_between() {
    let mut world = unarmed();
    let sniper = spawn(&mut world, Sniper, ahead(40.0));
    until(&mut world, |world| world.events().iter().any(|event| matches!(event, Event::Warped { .. })));
    let sniper = look(&world, sniper);
    assert!(sniper.pos.distance(SHIP) > 300.0);
    assert!(sniper.prev.distance(sniper.pos) < 10.0, "it would be drawn as a streak");
}

#[test]
fn a_ghost_passes_through_rock_only_near_the_ship() {
    let enters_rock = |kind, distance: f32| {
        let mut world = unarmed();
        world.stage().place(FeatureId::Asteroid, ahead(distance));
        let enemy = sturdy(&mut world, kind, ahead(distance + 70.0));
        (0..ticks(1.0)).any(|_| {
            world.step(Input::IDLE);
            world.field().terrain().solid_at(look(&world, enemy).pos, -10.0).is_some()
        })
    };
    assert!(enters_rock(Ghost, 150.0));
    assert!(!enters_rock(Ghost, 550.0));
    assert!(!enters_rock(Wasp, 150.0));
}

#[test]
fn a_cannon_kills_a_ghost_on_its_way_in() {
    let mut world = armed(WeaponId::Cannon);
    let ghost = spawn(&mut world, Ghost, ahead(500.0));
    assert_eq!(harm_in(&wait(&mut world, 5.0)), 0.0);
    assert!(is_gone(&world, ghost));
}
