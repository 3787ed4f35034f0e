use roguecraft::content::ZoneRuleId::Comb;

use super::*;

/// Lets the comb grow for this long, and removes whatever hatches. Returns how many did.
fn let_grow(world: &mut World, seconds: f32) -> usize {
    let hatched = |_| {
        run(world, 1);
        let count = count(world, Hornet);
        world.stage().enemies().remove_all();
        count
    };
    (0..ticks(seconds)).map(hatched).sum()
}

fn honey_on_the_left(world: &World) -> Option<Vec2> {
    forces(world).comb.cells().find(|(at, cell)| cell.has_honey && at.x < 270.0).map(|(at, _)| at)
}

fn cells_on_each_side(world: &World) -> [usize; 2] {
    [true, false]
        .map(|is_left| forces(world).comb.cells().filter(|(at, _)| (at.x < 270.0) == is_left).count())
}

#[test]
fn it_is_plain_within_seconds_and_leaves_a_lane_however_long_it_grows() {
    let mut world = unarmed_under(Comb);
    let_grow(&mut world, 4.0);
    assert!(cells_on_each_side(&world).iter().all(|&cells| cells > 10));
    let_grow(&mut world, 120.0);
    assert!(cells_on_each_side(&world).iter().all(|&cells| cells > 90));
    assert!((0..96_u8).all(|step| !forces(&world).comb.is_sticky(vec2(270.0, f32::from(step) * 10.0))));
}

#[test]
fn it_slows_and_poisons_a_ship_but_cannot_kill_it() {
    let mut world = World::new(quiet_setup(&[]).altered(|setup| setup.rules.terrain.zone_rule = Some(Comb)));
    let speed = world.ship_speed();
    let_grow(&mut world, 90.0);
    put_ship(&mut world, vec2(135.0, 200.0));
    let_grow(&mut world, 60.0);
    assert!(world.ship_speed() < speed * 0.6);
    assert!(world.outcome().is_none() && world.ship().hull == 1.0);
}

#[test]
fn honey_burns_its_whole_wall_with_the_enemies_in_it_and_spares_the_ship() {
    let mut world = unarmed_under(Comb);
    let_grow(&mut world, 90.0);
    let tank = sturdy(&mut world, Tank, vec2(90.0, 150.0));
    let honey = honey_on_the_left(&world).unwrap();
    put_ship(&mut world, honey);
    wait(&mut world, 2.2);
    let [left, right] = cells_on_each_side(&world);
    assert!(left < 12 && right > 90, "{left} and {right} cells");
    assert!(wounds(&world, tank) > Tank.hull);
    assert!(harm_by(&world, Comb) < 1.0);
}

#[test]
fn a_comb_that_is_burnt_back_hatches_far_less() {
    let hatched = |is_burnt: bool| {
        let mut world = unarmed_under(Comb);
        let second = |_| {
            let honey = forces(&world).comb.cells().find(|(_, cell)| cell.has_honey && is_burnt);
            put_ship(&mut world, honey.map_or(vec2(270.0, 940.0), |(at, _)| at));
            let_grow(&mut world, 1.0)
        };
        (0..90).map(second).sum::<usize>()
    };
    let [burnt, left_alone] = [true, false].map(hatched);
    assert!(left_alone > 50 && burnt * 4 < left_alone, "{burnt} against {left_alone}");
}

#[test]
fn shots_wear_it_away() {
    let mut world = under(Comb, quiet_setup(&[]).with_evolutions(&[WeaponId::Cannon]));
    put_ship(&mut world, vec2(135.0, 940.0));
    assert!(wait(&mut world, 60.0).iter().any(|event| matches!(event, Event::Crumbled { .. })));
}
