//! Each shrine does what its sign says.

use roguecraft::content::ShrineId::*;
use roguecraft::content::{Price, ShrineId};
use roguecraft::sim::{ALTAR, Partner};

use super::super::shrines::ready_at;
use super::*;

/// Returns a player on whose screen `look_at` can show any world.
fn onlooker() -> Player {
    playing(in_shop_sector(expedition_setup(1, &[])))
}

#[test]
fn every_altar_takes_what_its_sign_says_each_time_and_only_a_harmless_one_is_called_free() {
    let mut player = onlooker();
    for shrine in ShrineId::all() {
        let mut world = ready_at(1, shrine);
        world.stage().tally().credits = 900;
        let is_harmless = world.marks().is_empty();
        for _ in 0..if shrine.price == Price::Free { 1 } else { 3 } {
            world.stage().ship().hull = world.ship().max_hull;
            world.stage().ship().keys = 2;
            let (seen, before) = (look_at(&mut player, copy_of(&world)), copy_of(&world));
            visit_altar(&mut world).unwrap();
            let credits = before.tally().credits - world.tally().credits;
            let hull = before.ship().hull - world.ship().hull;
            let keeps_its_relics = held(&before).iter().all(|old| world.build().tier_of(old.0) >= old.1);
            if holds(&seen, "Free") {
                assert!(is_harmless && keeps_its_relics && world.enemies().is_empty(), "{shrine:?}");
            }
            match shrine.price {
                Price::Free => {
                    // The Shuffle can deal a Wax Mould, each tier of which comes with a key.
                    assert_eq!(world.ship().keys, 2 + world.build().tier_of(RelicId::WaxMould));
                    assert!(credits == 0 && (hull <= 0.0 || !is_harmless))
                }
                Price::Hull(_) => assert_said(&seen, format!("Costs {hull} hull")),
                Price::Credits(_) => assert_said(&seen, format!("Costs ${credits}")),
                Price::Key => assert!(holds(&seen, "Costs a key") && world.ship().keys == 1),
            }
            wait(&mut world, 1.5);
            while world.prompt().is_some() {
                world.step(Input::Skip);
            }
        }
        if shrine.price != Price::Free {
            assert_said(&look_at(&mut player, world), "Used up");
        }
    }
}

#[test]
fn an_altar_that_refuses_a_ship_does_not_ask_for_hull_that_it_has() {
    let mut world = ready_at(1, BloodBank);
    let price = expedition(&world).altar().unwrap().amount(world.player());
    world.stage().ship().hull = price as f32;
    assert_eq!(visit_altar(&mut world), None);
    assert_said(&look_at(&mut onlooker(), world), format!("Too hurt to pay {price}"));
}

#[test]
fn every_altar_keeps_to_the_odds_on_its_sign() {
    let mut player = onlooker();
    for shrine in ShrineId::all() {
        let seen = look_at(&mut player, ready_at(0, shrine));
        let (odds, tries) = match seen.split_once("%ofthetime") {
            Some((before, _)) => (before[before.len() - 2..].parse::<f32>().unwrap() / 100.0, 300),
            None => (1.0, 10),
        };
        let wins = (0..tries).filter(|&seed| visit_altar(&mut ready_at(seed, shrine)).unwrap());
        assert_odds(wins.count(), tries as usize, odds);
    }
}

#[test]
fn the_eye_of_the_storm_says_what_its_strikes_and_its_lava_take_at_every_depth() {
    let mut player = onlooker();
    let today = expedition_setup(1, &[(RelicId::Barnacles, 1)]).immortal();
    let setups = [under_rules_3(today.clone()), today];
    for (stage, setup) in (0..4).flat_map(|stage| setups.clone().map(|setup| (stage, setup))) {
        let mut world = at_shrine(start_at(setup, LevelId::FirstContact, stage, 4), EyeOfTheStorm);
        world.stage().ship().plates = 80;
        collect(&mut world, PickupId::Plate, 1.0);
        let seen = look_at(&mut player, copy_of(&world));

        let mut in_lava = copy_of(&world);
        wait(&mut in_lava, 3.0);
        let (hull, pool) = (in_lava.ship().hull, in_lava.marks().from[0]);
        in_lava.stage().ship().pos = pool;
        let struck = harm_in(&run(&mut in_lava, 1));
        let burn = (hull - in_lava.ship().hull - struck) * SECOND as f32;
        assert_said(&seen, format!("Lava: {} a second", burn.round()));

        let events = events_until(&mut world, 20, |world| {
            let strike = world.marks().rows().find(|mark| mark.harm == Harm::Strike);
            world.stage().ship().pos = strike.map_or(ASIDE, |mark| mark.from);
            is_hurt(world)
        });
        assert_said(&seen, format!("Strike: {} damage", harm_in(&events).round()));
    }
}

#[test]
fn the_eye_of_the_storm_takes_only_a_fair_share_of_the_frailest_hull() {
    let guards_late_in_a_run = |setup| {
        let world = at_shrine(start_at(setup, LevelId::Inferno, 3, 3), EyeOfTheStorm);
        expedition(&world).guards(world.rules()).unwrap()
    };
    let pair = Plan { partner: Some(Partner::bot(ShipId::Jack)), ..expedition_plan(1) };
    for (setup, hull) in [(expedition_setup(1, &[]), ShipId::Ace.hull), (pair.setup(), ShipId::Jack.hull)] {
        let guards = guards_late_in_a_run(setup);
        assert_near(guards.strike, hull * 0.2, "a strike");
        assert_near(guards.lava_a_second, hull * 0.35, "lava");
    }
    let unbounded = guards_late_in_a_run(under_rules_3(expedition_setup(1, &[])));
    assert!(unbounded.strike > 90.0 && unbounded.lava_a_second > 170.0);
}

#[test]
fn a_ship_that_the_eye_of_the_storm_strikes_down_is_told_so() {
    let setup = expedition_setup(1, &[]);
    assert_eye_is_blamed(under_rules_3(setup.clone()), "ion-cloud");
    assert_eye_is_blamed(setup, "eye-of-the-storm");
}

fn assert_eye_is_blamed(setup: Setup, stored_id: &str) {
    let mut world = at_shrine(World::new(setup), EyeOfTheStorm);
    world.stage().ship().hull = 1.0;
    events_until(&mut world, 20, |world| {
        let clear_of_lava = |mark: &Mark| mark.harm == Harm::Strike && mark.from.is_within(60.0, ALTAR);
        let strike = world.marks().rows().find(clear_of_lava);
        world.stage().ship().pos = strike.map_or(ASIDE, |mark| mark.from);
        world.outcome().is_some()
    });
    assert_eq!(report_of(&expedition_plan(1), &world)["killed_by"], stored_id);
    let mut player = playing(world);
    player.wait(3.0);
    assert_said(&read(&mut player), "Killed by Eye of the Storm");
}

#[test]
fn no_altar_gives_a_shield_or_a_kit_that_the_ship_cannot_use() {
    let mut player = onlooker();
    let (mut shields, mut kits) = (0, 0);
    let haul = |world: &World| expedition(world).altar().unwrap().haul.into_iter().flatten();
    let count = |world: &World, kind| haul(world).filter(|supply| supply.kind == kind).count();
    for seed in 0..40 {
        let mut well = ready_at(seed, WishingWell);
        well.stage().ship().shields = well.rules().ship.most_shields;
        well.stage().ship().hull = well.ship().max_hull;
        assert!(seed > 0 || !holds(&look_at(&mut player, copy_of(&well)), "wasted"));
        visit_altar(&mut well).unwrap();
        assert_eq!([count(&well, PickupId::Shield), count(&well, PickupId::Repair)], [0, 0]);

        // Once it has paid, this ship has room for one of each.
        let mut bank = ready_at(seed, BloodBank);
        bank.stage().ship().shields = bank.rules().ship.most_shields - 1;
        bank.stage().ship().hull = bank.ship().max_hull;
        visit_altar(&mut bank).unwrap();
        assert_eq!(haul(&bank).count(), 3);
        shields = shields.max(count(&bank, PickupId::Shield));
        kits = kits.max(count(&bank, PickupId::Repair));
    }
    assert_eq!([shields, kits], [1, 1]);
}

#[test]
fn under_rules_3_the_well_warns_of_what_would_be_wasted_and_claims_only_what_was_gained() {
    let mut player = onlooker();
    let mut wasted = Vec::new();
    for seed in 0..24 {
        let mut world = at_shrine(World::new(under_rules_3(expedition_setup(seed, &[]))), WishingWell);
        world.stage().tally().credits = 100;
        world.stage().ship().hull = 50.0;
        assert!(!holds(&look_at(&mut player, copy_of(&world)), "wasted"));
        world.stage().ship().shields = world.rules().ship.most_shields;
        world.stage().ship().hull = world.ship().max_hull;
        assert_said(&look_at(&mut player, copy_of(&world)), "A Repair kit or Shield would be wasted");
        if visit_altar(&mut world) == Some(false) {
            continue;
        }
        let kind = world.pickups().kind[0];
        let holdings = |world: &World| {
            let ship = world.ship();
            (ship.hull, ship.shields, ship.keys, world.tally().credits)
        };
        let before = holdings(&world);
        run_with(&mut world, 2 * SECOND, Input::chase(ALTAR));
        let has_gained = holdings(&world) != before;
        let seen = look_at(&mut player, world);
        assert_eq!(holds(&seen, format!("Got {}", kind.name)), has_gained, "{seen}");
        if !has_gained {
            assert_said(&seen, format!("{}: of no use to you", kind.name));
            wasted.push(kind);
        }
    }
    assert!(wasted.contains(&PickupId::Shield) && wasted.contains(&PickupId::Repair));
}

/// Returns a world at the Shuffle, whose ship holds the fusion and two other weapons.
fn at_the_shuffle(mut setup: Setup, fusion: FusionId) -> World {
    let player = &mut setup.players[0];
    *player = player.clone().with_evolutions(&fusion.weapons);
    player.fusions.push(fusion);
    let others = WeaponId::all().filter(|id| !fusion.weapons.contains(id)).take(2);
    player.loadout.extend(others.map(|id| (Item::Weapon(id), 1)));
    at_shrine(World::new(setup), TheShuffle)
}

#[test]
fn the_shuffle_swaps_fusions_too_and_deals_back_nothing_that_it_took() {
    let mut player = onlooker();
    let relics: Vec<_> = RelicId::all().step_by(3).map(|id| (id, 1)).collect();
    for (seed, fusion) in (0..).zip(FusionId::all()) {
        let mut world = at_the_shuffle(expedition_setup(seed, &relics), fusion);
        let before = copy_of(&world);
        assert_said(&look_at(&mut player, copy_of(&world)), "relics, weapons and fusions for others");
        visit_altar(&mut world).unwrap();
        let (old, new) = (before.build(), world.build());
        let dealt: Vec<_> = new.fusions().collect();
        assert!(dealt.len() == 1 && dealt[0] != fusion && new.slotted_weapons().count() == 3);
        assert!(dealt[0].weapons.iter().all(|&id| new.weapon(id).unwrap().evolved));
        assert!(new.weapons.iter().all(|held| old.weapon(held.id).is_none()));
        assert!(new.relics.len() == relics.len() && new.relics.iter().all(|held| old.tier_of(held.id) == 0));
        let mut holder = playing(world);
        holder.wait(3.0);
        assert_said(&read(&mut holder), dealt[0].name);
    }
}

#[test]
fn each_tier_of_a_wax_mould_from_the_shuffle_comes_with_its_key() {
    let keys_with_wax_mould = |under_rules: fn(Setup) -> Setup| {
        let keys = (0..200).find_map(|seed| {
            let setup = under_rules(expedition_setup(seed, &[(RelicId::Coupon, 2)]));
            let mut world = at_shrine(World::new(setup), TheShuffle);
            visit_altar(&mut world).unwrap();
            (held(&world) == [(RelicId::WaxMould, 2)]).then(|| world.ship().keys)
        });
        keys.unwrap()
    };
    assert_eq!([keys_with_wax_mould(|today| today), keys_with_wax_mould(under_rules_3)], [2, 0]);
}

#[test]
fn under_rules_3_the_shuffle_says_what_it_keeps_and_shows_the_relics_that_it_has_dealt() {
    let mut player = onlooker();
    let fusion = FusionId::ALL[0];
    for count in [1, 7, 24, 40] {
        let relics: Vec<_> = RelicId::all().step_by(2).take(count).map(|id| (id, 1)).collect();
        let mut world = at_the_shuffle(under_rules_3(expedition_setup(1, &relics)), fusion);
        let sign = look_at(&mut player, copy_of(&world));
        visit_altar(&mut world).unwrap();
        assert!(world.build().fusions().eq([fusion]) && holds(&sign, "unfused weapons"));
        let has_come_back = held(&world).iter().any(|new| relics.contains(new));
        assert!(has_come_back || count < 24);
        assert_said(&sign, "Some may come back");

        let dealt = held(&world);
        let seen = look_at(&mut player, world);
        let unnamed = dealt.iter().filter(|held| !holds(&seen, held.0.name)).count();
        assert_eq!(unnamed > 0, count == 40);
        if unnamed > 0 {
            assert_said(&seen, format!("and {unnamed} more"));
        }
    }
}
