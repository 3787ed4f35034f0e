//! What a warning promises: the attack stays on its line, and there is time and room to leave.

use roguecraft::content::EliteId;
use roguecraft::sim::SHIP_RADIUS;

use crate::support::*;

/// Waits for the enemy's line, takes the ship out of it, and returns the line.
fn dodge_the_line(world: &mut World) -> Mark {
    let line = until_marked(world, Harm::Sightline);
    world.stage().ship().pos = vec2(20.0, 940.0);
    line
}

/// Asserts that the first enemy stays on the line for as long as it charges. `meddle` is called before each step.
#[track_caller]
fn assert_keeps_to(line: Mark, world: &mut World, mut meddle: impl FnMut(&mut World)) {
    let kind = world.enemies().kind[0];
    let is_fast = |world: &World| world.enemies().vel[0].length() > kind.speed * 3.0;
    until(world, is_fast);
    while is_fast(world) && ARENA.contains(world.enemies().pos[0]) {
        let at = world.enemies().pos[0];
        assert!(at.is_within(6.0, at.nearest_on(line.from, line.to)), "{kind:?} strayed to {at:?}");
        meddle(world);
        world.step(Input::IDLE);
    }
}

#[test]
fn no_lunge_goes_beyond_its_shown_line() {
    for kind in [Picket, Phantom, Mimic] {
        for elite in [None, Some(EliteId::Swift)] {
            let mut world = unarmed();
            world.stage().ship().pos = vec2(270.0, 400.0);
            world.stage().spawn(kind, vec2(200.0, 310.0), elite);
            world.stage().enemies().post[0] = world.enemies().pos[0];
            let line = dodge_the_line(&mut world);
            assert_keeps_to(line, &mut world, |_| {});
        }
    }
}

#[test]
fn knockback_does_not_bend_a_charge() {
    let mut world = unarmed();
    spawn_stationed(&mut world, Hunter, ahead(500.0));
    let line = dodge_the_line(&mut world);
    assert_keeps_to(line, &mut world, |world| world.stage().enemies().shove[0] = vec2(200.0, 0.0));
}

#[test]
fn a_rock_ends_a_charge_rather_than_bending_it() {
    let mut world = unarmed();
    let hunter = spawn_stationed(&mut world, Hunter, ahead(500.0));
    let line = dodge_the_line(&mut world);
    world.stage().place(FeatureId::Asteroid, line.from.lerp(SHIP, 0.4) + vec2(10.0, 0.0));
    assert_keeps_to(line, &mut world, |_| {});
    assert!(look(&world, hunter).pos.y < world.features().pos[0].y);
}

#[test]
fn a_line_stays_shown_for_as_long_as_ice_holds_its_owner() {
    let mut world = unarmed();
    let hunter = spawn_stationed(&mut world, Hunter, ahead(500.0));
    until_marked(&mut world, Harm::Sightline);
    world.stage().enemies().statuses[0].solid_ticks = 120;
    let waited = until(&mut world, |world| world.marks().rows().all(|mark| mark.is_live()));
    assert!(waited > 120);
    assert_eq!(look(&world, hunter).pose, Pose::Plain);
}

fn lasting_mark(harm: Harm, at: Vec2, radius: f32) -> Mark {
    Mark { from: at, to: at, radius, harm, lasts_ticks: 6000, ..Mark::default() }
}

#[test]
fn a_charge_waits_until_its_line_can_be_shown() {
    let mut world = unarmed();
    while world.stage().marks().push(lasting_mark(Harm::Web, Vec2::ZERO, 1.0)).is_some() {}
    spawn_stationed(&mut world, Hunter, ahead(500.0));
    assert_eq!(harm_in(&wait(&mut world, 8.0)), 0.0);
    world.stage().marks().remove_all();
    until_marked(&mut world, Harm::Sightline);
}

#[test]
fn a_warning_lasts_half_a_second_plus_the_flight_clear_even_from_a_web() {
    for webbed in [false, true] {
        let mut world = unarmed();
        if webbed {
            world.stage().marks().push(lasting_mark(Harm::Web, SHIP, 150.0));
        }
        spawn(&mut world, Crusher, ahead(300.0));
        let slam = until_marked(&mut world, Harm::Strike);
        let flight = (slam.radius + SHIP_RADIUS) / world.ship_speed();
        assert!(until(&mut world, is_hurt) >= ticks(0.5 + flight), "webbed: {webbed}");
    }
}

#[test]
fn no_blast_is_marked_on_a_ship_that_has_nowhere_else_to_go() {
    let blasts = |pools: u8| {
        let mut world = unarmed();
        for number in 0..pools {
            let at = SHIP + Vec2::heading(f32::from(number) * std::f32::consts::TAU / 8.0) * 100.0;
            world.stage().marks().push(lasting_mark(Harm::Lava, at, 60.0));
        }
        spawn(&mut world, Bomber, ahead(500.0));
        harm_in(&wait(&mut world, 10.0))
    };
    assert!(blasts(4) > 0.0);
    assert_eq!(blasts(8), 0.0);
}
