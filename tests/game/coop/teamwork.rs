//! What two ships share and do for each other: the line between them, XP, keys, reactions and revivals.

use roguecraft::content::{CoopRules, Status};
use roguecraft::sim::{Reaction, Source};

use super::*;

fn coop() -> CoopRules {
    Rules::current().coop
}

fn unarmed_pair() -> World {
    let mut setup = plan_for_two(1, FIRST).setup().in_mode(QUIET);
    for player in &mut setup.players {
        player.loadout.clear();
    }
    World::new(setup)
}

#[test]
fn the_line_burns_a_flock_that_touches_it_and_only_while_the_ships_are_near() {
    let reach = coop().line_reach;
    for (gap, aside, kind, burns) in [
        (reach - 5.0, 0.0, Gnat, true),
        (reach + 5.0, 0.0, Gnat, false),
        (200.0, 60.0, Gnat, false),
        (200.0, 0.0, Tank, false),
    ] {
        let mut world = unarmed_pair();
        place_ships(&mut world, [vec2(100.0, 600.0), vec2(100.0 + gap, 600.0)]);
        let enemy = sturdy(&mut world, kind, vec2(100.0 + gap / 2.0, 600.0 + aside));
        run(&mut world, 2);
        let dealt: f64 = of_each_player(&world, |player| player.damage_by(Source::Line)).iter().sum();
        assert_eq!((is_gone(&world, enemy), dealt > 0.0), (burns, burns), "{gap} {aside} {kind:?}");
    }
}

#[test]
fn whichever_ship_collects_xp_or_a_key_both_gain_it_once() {
    for collector in [0, 1] {
        let mut world = unarmed_pair();
        let at = ship_positions(&world)[collector];
        world.stage().drop_pickup(PickupId::Shard, at, 2.0);
        world.stage().drop_pickup(PickupId::Key, at, 1.0);
        wait(&mut world, 1.0);
        assert_eq!(
            of_each_player(&world, |player| (player.progress().xp, player.ship().keys)),
            [(2.0 * coop().xp_share, 1); 2]
        );
    }
}

#[test]
fn one_ships_status_reacts_with_the_others_weapon() {
    let shocks = |first: WeaponId| {
        let mut setup = plan_for_two(1, FIRST).setup().in_mode(QUIET);
        for (player, weapon) in setup.players.iter_mut().zip([first, WeaponId::Lightning]) {
            player.loadout = vec![(Item::Weapon(weapon), 1)];
        }
        let mut world = World::new(setup);
        place_ships(&mut world, [vec2(270.0, 720.0), vec2(330.0, 720.0)]);
        let target = sturdy(&mut world, Mote, vec2(270.0, 560.0));
        (0..4 * SECOND).any(|_| {
            let target = index(&world, target);
            world.stage().enemies().pos[target] = vec2(270.0, 560.0);
            run(&mut world, 1)
                .iter()
                .any(|event| matches!(event, Event::Reacted { reaction: Reaction::Shock, .. }))
        })
    };
    assert_eq!(WeaponId::Water.status, Some(Status::Soak));
    assert_eq!([WeaponId::Water, WeaponId::Cannon].map(shocks), [true, false]);
}

#[test]
fn staying_by_a_wreck_revives_it_and_each_time_takes_longer() {
    let (mut world, coop) = (unarmed_pair(), coop());
    for revivals in 0..3 {
        place_ships(&mut world, [vec2(100.0, 600.0), vec2(400.0, 600.0)]);
        shoot_down(&mut world, SECOND_PLAYER);
        wait(&mut world, 10.0);
        assert_eq!(world.players()[1].revival(), 0.0, "nobody is near");
        world.stage().ship().pos = ship_positions(&world)[1] + Vec2::UP * (coop.revival_radius - 5.0);
        let took = until(&mut world, |world| !world.players()[1].is_down());
        assert!(
            took.abs_diff(ticks(coop.revival_seconds + coop.revival_delay * revivals as f32)) <= 2,
            "{took}"
        );
        let risen = &world.players()[1];
        assert!(
            (risen.ship().hull_share() - coop.revival_hull).abs() < 0.02 && risen.ship().safety_ticks > 0
        );
        assert_eq!(risen.revivals(), revivals + 1);
    }
}

#[test]
fn a_wreck_drifts_to_where_it_can_be_reached_and_its_ring_burns_flocks() {
    let mut world = unarmed_pair();
    place_ships(&mut world, [vec2(500.0, 900.0), vec2(20.0, 20.0)]);
    shoot_down(&mut world, SECOND_PLAYER);
    wait(&mut world, 12.0);
    let wreck = ship_positions(&world)[1];
    assert!(wreck.x > 60.0 && wreck.y > 400.0, "{wreck:?}");
    let gnat = sturdy(&mut world, Gnat, wreck + Vec2::UP * 80.0);
    run(&mut world, 2);
    assert!(is_gone(&world, gnat));
}

#[test]
fn a_ship_that_was_down_gets_the_cards_that_it_missed() {
    let mut world = unarmed_pair();
    place_ships(&mut world, [vec2(100.0, 600.0), vec2(400.0, 600.0)]);
    shoot_down(&mut world, SECOND_PLAYER);
    collect(&mut world, PickupId::Shard, 30.0);
    let play = |world: &mut World, seconds| {
        for _ in 0..ticks(seconds) {
            world.step([Input::Pick(0); 2]);
        }
    };
    play(&mut world, 1.0);
    let [first, second] = of_each_player(&world, |player| player.progress().level);
    assert!(first > 1 && second == 1);
    world.stage().ship().pos = ship_positions(&world)[1];
    play(&mut world, 3.0);
    assert_eq!(of_each_player(&world, |player| player.progress().level), [first; 2]);
}

#[test]
fn the_horde_grows_for_two_in_every_mode() {
    let plans = [
        plan_for_two(1, FIRST),
        plan_for_two(1, LAST),
        Plan { elite: true, rank: RankId::at(5), ..plan_for_two(1, FIRST) },
        plan_for_two(1, roguecraft::content::ExpeditionId::Nightmare),
    ];
    for plan in plans {
        let hull = plan.mode.level().map_or(coop().expedition_hull, |level| level.coop_hull);
        let [two, one] = [plan.clone(), Plan { partner: None, ..plan }].map(|plan| plan.setup().rules);
        assert_near(two.enemies.hull_factor, one.enemies.hull_factor * hull, "hull");
        assert!(two.flocks.crowd.factor > one.flocks.crowd.factor);
    }
}
