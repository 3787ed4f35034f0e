//! XP on its way to the ship, and the combo that adds to it.

use proptest::prelude::*;
use roguecraft::base::vec2;
use roguecraft::content::{EnemyId, PickupId, WeaponId};
use roguecraft::sim::{Event, FLIGHT_AREA, Input, Item, World};

use super::offers::seeded;
use crate::support::*;

fn xp_collected(events: Vec<Event>) -> f32 {
    let xp = |event| if let Event::Collected { kind: PickupId::Shard, value } = event { value } else { 0.0 };
    events.into_iter().map(xp).sum()
}

fn xp_on_the_field(world: &World) -> f32 {
    world.pickups().rows().map(|pickup| pickup.value).sum()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn merged_shards_keep_their_xp_and_all_of_it_can_be_flown_to(
        drops in prop::collection::vec((-70.0..610.0f32, -70.0..1030.0f32, 1..9u8), 300..600),
    ) {
        let mut world = quiet(&[]);
        for &(x, y, value) in &drops {
            world.stage().drop_pickup(PickupId::Shard, vec2(x, y), value.into());
        }
        let dropped: f32 = drops.iter().map(|drop| f32::from(drop.2)).sum();
        prop_assert!(world.pickups().len() < drops.len());
        prop_assert_eq!(xp_on_the_field(&world), dropped);
        let mut gained = xp_collected(run(&mut world, 600));
        prop_assert!(world.pickups().rows().all(|pickup| FLIGHT_AREA.contains(pickup.pos)));
        for _ in 0..200 {
            let Some(&next) = world.pickups().pos.first() else { break };
            gained += xp_collected(run_with(&mut world, 20, Input::chase(next)));
        }
        prop_assert_eq!(gained, dropped);
    }
}

#[test]
fn a_shard_lies_where_it_fell_and_sinks_slowly_to_within_reach_of_a_low_ship() {
    let mut world = quiet(&[]);
    let fell = vec2(100.0, 200.0);
    world.stage().progress().level = 2;
    world.stage().drop_pickup(PickupId::Shard, fell, 1.0);
    wait(&mut world, 2.0);
    assert!(world.pickups().pos[0].is_within(60.0, fell));
    wait(&mut world, 30.0);
    let rests_at = world.pickups().pos[0];
    assert!(rests_at.x == fell.x && (690.0..830.0).contains(&rests_at.y), "{rests_at:?}");
}

#[test]
fn a_magnet_brings_in_every_shard() {
    for magnet in [false, true] {
        let mut world = quiet(&[]);
        for _ in 0..20 {
            world.stage().drop_pickup(PickupId::Shard, vec2(50.0, 320.0), 1.0);
        }
        if magnet {
            world.stage().drop_pickup(PickupId::Magnet, SHIP, 1.0);
        }
        assert_eq!(xp_collected(run(&mut world, 120)), if magnet { 20.0 } else { 0.0 });
    }
}

#[test]
fn each_kill_lengthens_the_combo_and_drops_its_xp() {
    let mut world = quiet(&[(Item::Weapon(WeaponId::Cannon), 3)]);
    for distance in [300.0, 400.0, 500.0] {
        spawn(&mut world, EnemyId::Drone, ahead(distance));
    }
    run(&mut world, 60);
    assert_eq!((world.ship().combo, world.tally().best_combo), (3, 3));
    assert_eq!(xp_on_the_field(&world), EnemyId::Drone.xp * 3.0);
}

#[test]
fn each_step_of_the_combo_adds_its_share_of_xp() {
    let gain = |combo| {
        let mut world = quiet(&[]);
        world.stage().ship().combo = combo;
        world.stage().drop_pickup(PickupId::Shard, SHIP, 0.25);
        run(&mut world, 5);
        world.progress().xp / 0.25 - 1.0
    };
    let mut below = 0.0;
    for &(kills, bonus) in Rules::current().combo.steps {
        assert_near(gain(kills - 1), below, "just under a step");
        assert_near(gain(kills), bonus, "at a step");
        below = bonus;
    }
}
