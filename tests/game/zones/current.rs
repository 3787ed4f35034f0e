use roguecraft::content::ZoneRuleId::Current;
use roguecraft::sim::HostileShot;
use roguecraft::ui::Gesture;

use super::*;

fn in_full_flow() -> World {
    let mut world = unarmed_under(Current);
    wait(&mut world, 3.0);
    world
}

/// Returns how far clockwise round the eye a thing has gone, in units.
fn way_round(eye: Vec2, from: Vec2, to: Vec2) -> f32 {
    (to - from).dot(eye.toward(from).perpendicular())
}

#[test]
fn it_carries_ships_enemies_shots_and_xp_the_same_way_round() {
    let mut world = in_full_flow();
    let eye = forces(&world).current.eye;
    let [ship, tank, shot, shard] = [0.0, 2.4, 3.8, 5.2].map(|turn| eye + Vec2::heading(turn) * 190.0);
    let turn = forces(&world).current.strength;
    put_ship(&mut world, ship);
    let handle = spawn(&mut world, Tank, tank);
    world.stage().hostile_shots().push(HostileShot { pos: shot, ..HostileShot::default() });
    world.stage().drop_pickup(PickupId::Shard, shard, 1.0);
    wait(&mut world, 0.3);
    let now =
        [world.ship().pos, look(&world, handle).pos, world.hostile_shots().pos[0], world.pickups().pos[0]];
    for (from, to) in [ship, tank, shot, shard].into_iter().zip(now) {
        assert!(way_round(eye, from, to) * turn > 20.0, "from {from:?} to {to:?}");
    }
}

#[test]
fn the_eye_wanders_and_is_calm_and_quickens_the_guns_and_no_lightning_reaches_it() {
    let mut world = in_full_flow();
    let (start, mut furthest, mut bolts) = (forces(&world).current.eye, 0.0_f32, 0);
    sturdy(&mut world, Carrier, vec2(100.0, 150.0));
    wait(&mut world, 0.1);
    world.stage().marks().remove_all();
    let harm_before = harm_by(&world, Current);
    for _ in 0..ticks(40.0) {
        let eye = forces(&world).current.eye;
        put_ship(&mut world, eye);
        bolts += run(&mut world, 1).iter().filter(|event| matches!(event, Event::MarkStruck { .. })).count();
        assert!(world.ship().pos == eye && world.ship().overcharged);
        furthest = furthest.max(eye.distance(start));
    }
    assert!(furthest > 200.0 && bolts > 3, "{furthest} units, {bolts} bolts");
    assert_eq!(harm_by(&world, Current), harm_before);
}

#[test]
fn lightning_finds_a_ship_that_only_drifts() {
    let mut world = in_full_flow();
    put_ship(&mut world, vec2(270.0, 900.0));
    wait(&mut world, 20.0);
    assert!(harm_by(&world, Current) > 0.0);
}

#[test]
fn xp_is_swept_to_the_eye() {
    let mut world = in_full_flow();
    world.stage().drop_pickup(PickupId::Shard, vec2(270.0, 120.0), 1.0);
    for _ in 0..ticks(12.0) {
        put_ship(&mut world, vec2(20.0, 940.0));
        run(&mut world, 1);
    }
    assert!(world.pickups().pos[0].is_within(170.0, forces(&world).current.eye));
}

#[test]
fn a_resting_thumb_does_not_hold_the_ship_against_it() {
    let mut player = Player::in_battle();
    *player.world_mut() = in_full_flow();
    put_ship(&mut player.world_mut(), vec2(270.0, 850.0));
    player.send(&[Gesture::Press(THUMB, vec2(270.0, 800.0))]);
    player.send(&[Gesture::Move(THUMB, vec2(270.0, 780.0))]);
    player.wait(0.6);
    assert!((player.world().ship().pos.x - 270.0).abs() > 50.0);
}
