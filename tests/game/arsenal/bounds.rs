//! With the strongest builds, effects that set each other off come to an end, and the shots fit their pool.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use roguecraft::content::WeaponId::Fire;
use roguecraft::content::{ShipId, Table, WeaponId};
use roguecraft::sim::Shot;

use super::offers::seeded;
use crate::support::*;

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn four_evolutions_leave_room_to_fire_and_every_chain_ends(
        weapons in subsequence(WeaponId::ALL, 4),
        ship in select(&[ShipId::Jack, ShipId::Pair, ShipId::Spade, ShipId::KingOfClubs][..]),
        hull in select(&[1.0f32, 60.0, 5000.0][..]),
    ) {
        let kit = Kit(Kit::unarmed().innate(ship).0.with_evolutions(&weapons));
        // Killed targets come back, so effects that set each other off without limit would never stop here.
        let mut range = kit.respawning_targets(&scattered(), hull);
        for _ in 0..300 {
            range.step();
            prop_assert!(!range.world.shots().is_full());
            prop_assert!(range.world.shots().rows().all(|shot| shot.pos.length().is_finite()));
        }
        let mut range = range.wait(2.0);
        range.world.stage().allies().remove_all();
        let world = range.wait(16.0).world;
        prop_assert!(world.shots().is_empty(), "{:?}", world.shots().kind);
        prop_assert!(world.enemies().statuses.iter().all(|statuses| statuses.is_clear()));
    }
}

#[test]
fn a_fireball_still_bursts_when_the_pool_is_nearly_full() {
    let mut range = Kit::of(Fire, 1).giant(200.0);
    let shots = range.world.stage().shots();
    while shots.len() < shots.capacity() - 10 {
        shots.push(Shot { reach: 1.0, ..Shot::default() });
    }
    assert_eq!(range.fire(Fire, 1.0).hits(), 1);
}
