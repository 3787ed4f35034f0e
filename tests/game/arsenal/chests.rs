//! Chests, surplus XP, and a build with nothing left to gain.

use proptest::prelude::*;
use proptest::sample::select;
use roguecraft::content::WeaponId::*;
use roguecraft::content::{PickupId, ShipId, Table, WeaponId};
use roguecraft::sim::{Card, Event, Input, Item, World};

use super::offers::{holding, level_up, open_setup, seeded};
use crate::support::*;

fn open_chest(world: &mut World) -> Vec<Card> {
    drop_on_ship(world, PickupId::Chest, 1.0);
    let mut prizes = Vec::new();
    while world.pickups().kind.contains(&PickupId::Chest) {
        world.stage().progress().xp = 0.0;
        step_past_prompts(world, Input::IDLE);
        prizes.extend(prizes_in(world.events()));
    }
    prizes
}

fn full_build() -> World {
    World::new(open_setup(1, ShipId::Ace).with_evolutions(&[Cannon, Ice, Fire, Earth]))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_chest_gives_a_ready_evolution(seed: u32, weapon in select(WeaponId::ALL)) {
        let mut world = holding(seed, [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        prop_assert_eq!(open_chest(&mut world), [Card::Evolve(weapon)]);
        prop_assert!(world.build().weapons[0].evolved);
    }

    #[test]
    fn chests_fill_a_build_exactly_and_then_pay_credits(seed: u32, ship in select(ShipId::ALL)) {
        let mut world = World::new(open_setup(seed, ship));
        let prizes: Vec<_> = (0..40).flat_map(|_| open_chest(&mut world)).collect();
        // A build has eight items of three levels, less the one level that the ship brought.
        // Each fusion frees a slot for one more weapon.
        let levels = 8 * 3 - 1 + 3 * world.build().fusions().count();
        prop_assert_eq!(prizes.iter().filter(|card| matches!(card, Card::Level(_))).count(), levels);
        prop_assert!(Item::all().all(|item| matches!(world.build().level_of(item), 0 | 3)));
        prop_assert!(world.build().ready_evolutions().next().is_none() && world.tally().credits > 0);
    }

    #[test]
    fn xp_in_one_lump_buys_as_many_levels_as_the_same_xp_in_crumbs(crumbs in 1..300u16) {
        let after = |values: Vec<f32>| {
            let mut world = World::new(open_setup(1, ShipId::Ace));
            for value in values {
                drop_on_ship(&mut world, PickupId::Shard, value);
                crate::support::run(&mut world, 2);
            }
            crate::support::run(&mut world, 60);
            (world.progress().level, world.progress().xp)
        };
        let lump = after(vec![f32::from(crumbs) * 3.0]);
        let spread = after(vec![3.0; crumbs.into()]);
        prop_assert!(lump.0 == spread.0 && (lump.1 - spread.1).abs() < 0.01, "{:?}, {:?}", lump, spread);
    }
}

#[test]
fn a_chest_holds_one_upgrade_sometimes_three_and_rarely_five() {
    let sizes: Vec<_> =
        (0..600).map(|seed| open_chest(&mut World::new(open_setup(seed, ShipId::Ace))).len()).collect();
    let [one, three, five] = [1, 3, 5].map(|size| sizes.iter().filter(|&&found| found == size).count());
    assert!(one > three && three > five && five > 0 && one + three + five == sizes.len());
}

#[test]
fn a_full_build_is_paid_for_level_ups_and_chests_without_a_pause() {
    let mut world = full_build();
    assert_eq!(level_up(&mut world), None);
    let credits = world.tally().credits;
    assert!(credits > 0 && open_chest(&mut world).is_empty());
    assert!(world.tally().credits > credits && world.prompt().is_none());
}

#[test]
fn a_spare_level_up_adds_a_tenth_to_damage() {
    let [before, after] = [0, 1].map(|spare_levels| {
        let mut kit = Kit::of(Cannon, 1);
        kit.0.players[0].unlocked.clear();
        let mut range = kit.giant(200.0);
        for _ in 0..spare_levels {
            level_up(&mut range.world);
        }
        range.run(0.5).hits_on(0)[0]
    });
    assert_near(after / before, 1.1, "damage");
}

#[test]
fn fifty_queued_levels_come_one_a_step_and_each_gives_something() {
    let mut world = World::new(open_setup(1, ShipId::Ace));
    world.stage().progress().xp = 1e9;
    for level in 2..=51 {
        world.step(Input::Pick(0));
        let is_paid = world.events().iter().any(|event| matches!(event, Event::Overflowed { .. }));
        assert_eq!((world.progress().level, world.prompt().is_some()), (level, !is_paid));
    }
}
