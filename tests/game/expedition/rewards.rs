//! How rare rewards are, and the shop.

use roguecraft::base::vec2;
use roguecraft::content::{LevelId, PickupId, Rarity, RelicId, SectorId, TOP_TIER, Table};
use roguecraft::sim::{Card, Gate, Good, Input, Prompt, World};

use super::probes::{ELITE, farm};
use crate::support::*;

fn count_commons(rarities: &[Rarity]) -> usize {
    rarities.iter().filter(|&&rarity| rarity == Rarity::Common).count()
}

#[test]
fn unforced_drops_keep_to_their_rates_and_a_dry_spell_forces_a_better_one() {
    let drawn = draw_rarities(&mut in_shop_sector(expedition_setup(1, &[])), 8000);
    // A dry spell is a streak of common draws, after which a better one is forced. Each window has that many draws, and
    // the next.
    let (dry, unforced): (Vec<_>, Vec<_>) = drawn
        .windows(usize::from(Rules::current().rewards.dry_spell) + 1)
        .partition(|run| count_commons(&run[..run.len() - 1]) == run.len() - 1);
    assert!(dry.len() > 20 && dry.iter().all(|run| run.last() != Some(&Rarity::Common)));
    // The last two rarities, Greed and Companion, never come from this draw.
    for (rarity, odds) in Rarity::all().zip([0.6, 0.25, 0.1, 0.04, 0.01, 0.0, 0.0]) {
        assert_odds(unforced.iter().filter(|run| run.last() == Some(&rarity)).count(), unforced.len(), odds);
    }
}

#[test]
fn depth_makes_commons_scarcer() {
    let [first, last] = [0, 3].map(|stage| {
        let mut world = start_at(expedition_setup(1, &[]), LevelId::Inferno, stage, 0);
        enter(&mut world, Gate::to(SectorId::Shop));
        count_commons(&draw_rarities(&mut world, 6000))
    });
    assert!(last + 100 < first, "{first}, {last}");
}

#[test]
fn every_relic_but_greed_is_offered_by_chance_unless_it_is_at_the_top_tier_or_has_no_use() {
    let mut world = in_shop_sector(expedition_setup(1, &[(RelicId::Coupon, TOP_TIER)]));
    let mut seen = Vec::new();
    for _ in 0..1500 {
        open_case(&mut world);
        seen.extend(relics_in(offer(&world).unwrap()));
        world.step(Input::Skip);
    }
    let unseen: Vec<_> =
        RelicId::all().filter(|id| !seen.contains(id) && id.rarity != Rarity::Greed).collect();
    use RelicId::*;
    assert_eq!(unseen, [Flywheel, Coupon, SpareFuse, PlusOne, SalvageRights, CanOpener]);
}

#[test]
fn a_reward_may_hold_a_weapon_modifier() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    let found = (0..200).any(|_| {
        world.step(Input::Skip);
        open_case(&mut world);
        matches!(offer(&world).unwrap().card(2), Some(Card::Modify(..)))
    });
    world.step(Input::Pick(2));
    assert!(found && world.build().weapons[0].modifier.is_some());
}

#[test]
fn with_nothing_left_to_give_a_reward_pays_credits_instead() {
    let all: Vec<_> = RelicId::all().map(|id| (id, TOP_TIER)).collect();
    let mut world = in_shop_sector(unarmed_expedition(1).with_relics(&all));
    drop_on_ship(&mut world, PickupId::Relic, 1.0);
    for _ in 0..10 {
        world.step(Input::IDLE);
    }
    assert!(world.prompt().is_none() && world.tally().credits > 0);
}

#[test]
fn a_shop_sells_relics_a_repair_a_plate_and_a_key_once_each_at_their_prices() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    open_shop(&mut world);
    let state = |world: &World| (held(world), world.ship().hull, world.ship().max_hull, world.ship().keys);
    let goods: Vec<_> = wares(&world).iter().map(|ware| ware.good).collect();
    assert_eq!(
        goods[goods.len() - 3..],
        [PickupId::Repair, PickupId::Plate, PickupId::Key].map(Good::Supply)
    );
    assert!(matches!(goods[0], Good::Relic(_)));
    for ware in wares(&world).into_iter().rev() {
        world.stage().ship().hull = 10.0;
        world.stage().tally().credits = expedition(&world).price_of(ware, world.player(), world.rules()) - 1;
        let before = state(&world);
        assert_eq!((buy(&mut world, ware.good), state(&world)), (0, before.clone()), "too poor for {ware:?}");
        world.stage().tally().credits += 1;
        let price = world.tally().credits;
        assert_eq!(buy(&mut world, ware.good), price);
        let after = state(&world);
        let (_, hull_before, max_hull_before, keys_before) = before;
        match ware.good {
            Good::Relic(id) => assert_eq!(world.build().tier_of(id), 1),
            Good::Supply(PickupId::Repair) => assert!(world.ship().hull > hull_before),
            Good::Supply(PickupId::Plate) => assert!(world.ship().max_hull > max_hull_before),
            Good::Supply(_) => assert_eq!(world.ship().keys, keys_before + 1),
        }
        world.stage().tally().credits = 9999;
        assert_eq!((buy(&mut world, ware.good), state(&world)), (0, after), "sold twice: {ware:?}");
    }
}

#[test]
fn a_shop_refuses_what_is_of_no_use_and_stays_shut_until_the_ship_comes_back() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    world.stage().tally().credits = 9999;
    open_shop(&mut world);
    let stock = wares(&world);
    assert_eq!(buy(&mut world, Good::Supply(PickupId::Repair)), 0);
    for input in [Input::Pick(200), Input::Reroll, Input::Banish(0)] {
        world.step(input);
    }
    assert_eq!((world.prompt(), world.tally().credits), (Some(Prompt::Shop), 9999));
    world.step(Input::Skip);
    for _ in 0..SECOND {
        world.step(Input::IDLE);
    }
    assert_eq!(world.prompt(), None);
    fly_to(&mut world, ASIDE, |_| false);
    open_shop(&mut world);
    assert_eq!(wares(&world), stock);
}

#[test]
fn a_shop_does_not_charge_for_a_relic_that_has_reached_the_top_tier_since_it_was_stocked() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    let Good::Relic(id) = wares(&world)[0].good else { panic!("no relic") };
    for _ in 0..TOP_TIER {
        take(&mut world, Card::Relic(id));
    }
    world.stage().tally().credits = 9999;
    open_shop(&mut world);
    assert_eq!(buy(&mut world, Good::Relic(id)), 0);
}

#[test]
fn a_shop_that_runs_short_of_relics_still_lists_them_before_the_supplies() {
    let all: Vec<_> = RelicId::all().filter(|&id| id != RelicId::Magpie).map(|id| (id, TOP_TIER)).collect();
    for seed in 0..20 {
        let wares = wares(&in_shop_sector(expedition_setup(seed, &all)));
        assert!(wares.is_sorted_by_key(|ware| matches!(ware.good, Good::Supply(_))), "{wares:?}");
    }
}

#[test]
fn enemies_drop_credits_which_fade_if_left_while_shards_wait() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    assert!(farm(&mut world, 100, ELITE, PickupId::Credits) > 0.0);
    for kind in [PickupId::Credits, PickupId::Shard] {
        world.stage().drop_pickup(kind, vec2(60.0, 450.0), 1.0);
    }
    run(&mut world, SECOND);
    assert_eq!(world.pickups().len(), 2);
    run(&mut world, 60 * SECOND);
    assert_eq!((&world.pickups().kind[..], world.tally().credits), (&[PickupId::Shard][..], 0));
}

#[test]
fn an_offer_or_a_shop_has_one_relic_about_money_at_most() {
    let counts = (0..150).flat_map(|seed| {
        let mut world = World::new(unarmed_expedition(seed));
        drop_on_ship(&mut world, PickupId::Relic, 1.0);
        let offered = relics_in(await_reward(&mut world));
        let stock = wares(&in_shop_sector(expedition_setup(seed, &[(RelicId::BackRoom, 3)]))).into_iter();
        let stock = stock.filter_map(|ware| if let Good::Relic(id) = ware.good { Some(id) } else { None });
        [offered, stock.collect()].map(|relics| relics.iter().filter(|id| id.is_about_money()).count())
    });
    assert_eq!(counts.max(), Some(1));
}

#[test]
fn a_shop_gives_away_only_what_can_be_taken() {
    for seed in 0..30 {
        let world = in_shop_sector(expedition_setup(seed, &[(RelicId::FiveFingers, 3)]));
        let can_take = |ware| expedition(&world).can_buy(ware, world.player(), 0, world.rules());
        assert_eq!(wares(&world).into_iter().filter(|&ware| can_take(ware)).count(), 3, "seed {seed}");
    }
}

#[test]
fn the_service_bell_works_in_the_shop_that_sold_it() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    let bell = Good::Relic(RelicId::ServiceBell);
    world.stage().tally().credits = 500;
    world.stage().shop().wares[0].as_mut().unwrap().good = bell;
    open_shop(&mut world);
    buy(&mut world, bell);
    assert_eq!(expedition(&world).shop().restocks, 1);
}

#[test]
fn a_win_banks_400_of_the_credits_carried_at_most() {
    let banked = [399, 4000].map(|credits| {
        let mut profile = rich_profile();
        let earnings = settle_after(&mut profile, &expedition_plan(1), |world| {
            world.stage().tally().credits = credits;
            world.stage().end(roguecraft::sim::Outcome::Won);
        });
        earnings.picked_up
    });
    assert_eq!(banked, [399, 400]);
}
