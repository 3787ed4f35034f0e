//! Every shrine, flown to with real input.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::ShrineId::*;
use roguecraft::content::{
    LevelId, ModId, PickupId, Price, Rarity, RelicId, SectorId, ShrineId, Stat, Table, WeaponId,
};
use roguecraft::sim::{ALTAR, ALTAR_RADIUS, Card, Gate, Input, Item, SectorPhase, World};

use super::probes::{bump, ship_pace};
use crate::support::*;

const RELICS: [(RelicId, u8); 5] = [
    (RelicId::Mulligan, 1),
    (RelicId::Coupon, 2),
    (RelicId::Flywheel, 1),
    (RelicId::BackRoom, 1),
    (RelicId::HairTrigger, 1),
];

/// Returns a world at this shrine in the second zone, whose ship is damaged and has something for every altar to
/// take.
pub fn ready_at(seed: u32, shrine: ShrineId) -> World {
    let loadout = vec![(Item::Weapon(WeaponId::Cannon), 2), (Item::Weapon(WeaponId::Shotgun), 1)];
    let setup = expedition_setup(seed, &RELICS).holding(&loadout).immortal();
    let mut world = start_at(setup, LevelId::RisingStorm, 1, 0);
    take(&mut world, Card::Modify(WeaponId::Cannon, ModId::Leech));
    world.stage().ship().hull = world.ship().max_hull * 0.9;
    world.stage().ship().keys = 2;
    world.stage().tally().credits = 1000;
    at_shrine(world, shrine)
}

fn hull_credits_and_keys(world: &World) -> (f32, u32, u8) {
    (world.ship().hull, world.tally().credits, world.ship().keys)
}

fn total_tiers(world: &World) -> u8 {
    world.build().relics.iter().map(|held| held.tier).sum()
}

fn modifier_count(world: &World) -> u8 {
    world.build().weapons.iter().filter(|held| held.modifier.is_some()).count() as u8
}

fn rarities(world: &World) -> Vec<Rarity> {
    world.build().relics.iter().map(|held| held.id.rarity).collect()
}

/// Asserts that the next reward offers three relics that all fit, and that picking one gives it.
#[track_caller]
fn assert_offers(world: &mut World, fits: impl Fn(RelicId) -> bool) {
    let (relics, before) = (relics_in(await_reward(world)), total_tiers(world));
    assert!(relics.len() == 3 && relics.iter().all(|&id| fits(id)), "{relics:?}");
    world.step(Input::Pick(2));
    assert!(total_tiers(world) == before + 1 && world.build().tier_of(relics[2]) > 0);
}

fn is_epic_or_legendary(id: RelicId) -> bool {
    matches!(id.rarity, Rarity::Epic | Rarity::Legendary)
}

/// Checks what the shrine gives. `world` has just been given it, and `before` is the same world before the altar was
/// used.
fn check_boon(shrine: ShrineId, before: &mut World, world: &mut World) {
    let gained: Vec<_> = held(world).into_iter().filter(|new| !RELICS.contains(new)).collect();
    match shrine {
        ShrineId::Released(..) => unreachable!(),
        Reliquary | SecondLock => assert_offers(world, is_epic_or_legendary),
        MisersTomb => assert_offers(world, |id| id.rarity == Rarity::Greed),
        OldSentryBox => {
            assert_eq!((gained, world.player().companions().len()), (vec![(RelicId::Deputy, 1)], 1))
        }
        TidePool => assert_eq!((gained, world.player().companions().len()), (vec![(RelicId::Urchin, 1)], 1)),
        LostProperty => {
            assert_eq!((gained[0].0.rarity, world.player().companions().len()), (Rarity::Companion, 1))
        }
        GildedAnvil => {
            assert!(world.ship().max_hull > before.ship().max_hull + Rules::current().ship.plate_hull);
            assert_eq!(world.ship().hull, world.ship().max_hull);
        }
        Aegis => {
            for _ in 0..2 {
                assert_eq!([bump(world) > 0.0, bump(world) > 0.0], [false, true]);
                enter(world, Gate::to(SectorId::Shop));
            }
        }
        HallOfBlades => {
            assert_offers(world, |id| id.perks[0].modifier().is_some_and(|boost| boost.stat == Stat::Damage))
        }
        Armoury => {
            let weapons =
                await_reward(world).cards().filter(|card| matches!(card, Card::Level(Item::Weapon(_))));
            assert_eq!(weapons.count(), 3);
            world.step(Input::Pick(0));
            assert_eq!(world.build().weapons.iter().map(|held| held.level).sum::<u8>(), 4);
        }
        BloodBank => assert_eq!(world.pickups().len(), 3),
        WishingWell => assert_eq!(world.pickups().len(), 1),
        DoubleOrQuits => assert_eq!(
            total_tiers(world) + modifier_count(world),
            total_tiers(before) + modifier_count(before) + 1
        ),
        Hothouse => assert_eq!((gained.len(), total_tiers(world)), (3, total_tiers(before) + 3)),
        TheShuffle => {
            assert_eq!(
                (rarities(world), total_tiers(world), modifier_count(world)),
                (rarities(before), total_tiers(before), 1)
            );
            assert!(held(world).into_iter().zip(RELICS).all(|(new, old)| new.0 != old.0));
            for (new, old) in world.build().weapons.iter().zip(&before.build().weapons) {
                assert!(new.id != old.id && new.level == old.level && new.modifier != Some(ModId::Leech));
            }
        }
        Crucible => {
            assert_eq!(held(world), [RELICS[1], RELICS[4]]);
            assert_offers(world, |id| id.rarity == Rarity::Legendary);
        }
        ClearSpring => {
            let reach = |world: &World| world.build().ship_stats()[Stat::Reach];
            assert!(reach(before) < 0.0 && reach(world) == 0.0 && held(world) == RELICS);
        }
        Wormhole => {
            events_until(world, 5, |world| !world.mode().is_warping());
            let route = expedition(world);
            assert_eq!((route.zone(), route.at().stage, route.at().loops), (LevelId::FirstContact, 0, 1));
            assert_eq!((route.phase(), held(world)), (SectorPhase::Fight, RELICS.to_vec()));
        }
        TheBait => {
            assert!(
                gates(world).is_empty()
                    && world.enemies().rows().filter(|foe| foe.elite.is_some()).count() > 1
            );
            clear_fight(world);
            assert_offers(world, is_epic_or_legendary);
            skip_to_gates(world);
            assert_eq!((gates(world), expedition(world).at()), (gates(before), expedition(before).at()));
        }
        EyeOfTheStorm => {
            assert!(!before.marks().is_empty() && world.marks().is_empty());
            assert_offers(world, |id| id.rarity == Rarity::Legendary);
            let (hull, hazard) = (before.ship().hull, before.marks().from[0]);
            run_with(before, 5 * SECOND, Input::chase(hazard));
            assert!(before.ship().hull < hull, "the hazards do no harm");
        }
        Cloudburst => {
            world.stage().ship().pos = ASIDE;
            run(world, 3 * SECOND);
            assert!(
                world.pickups().len() > 5
                    && world.pickups().kind.iter().all(|&kind| kind == PickupId::Credits)
            );
            before.stage().drop_pickup(PickupId::Credits, ALTAR, 1.0);
            assert!(world.pickups().ticks_left.iter().all(|&ticks| ticks < before.pickups().ticks_left[0]));
            events_until(world, 60, |world| world.pickups().is_empty());
        }
    }
}

#[test]
fn every_altar_takes_its_price_and_grants_its_boon() {
    assert_eq!(ShrineId::COUNT, 21);
    for shrine in ShrineId::all() {
        let granted = (0..40).filter_map(|seed| {
            let mut world = ready_at(seed, shrine);
            visit_altar(&mut world).expect("the altar answers").then_some((seed, world))
        });
        let checked = granted.take(3).map(|(seed, mut world)| {
            println!("{shrine:?}, seed {seed}");
            let mut before = ready_at(seed, shrine);
            let (hull, credits, keys) = hull_credits_and_keys(&before);
            match shrine.price {
                Price::Free => {
                    // The Shuffle can deal a Wax Mould, each tier of which comes with a key.
                    let gifts = world.build().tier_of(RelicId::WaxMould);
                    assert_eq!((world.tally().credits, world.ship().keys), (credits, keys + gifts))
                }
                Price::Hull(_) => {
                    assert_eq!(
                        hull_credits_and_keys(&world),
                        (hull - world.ship().max_hull / 4.0, credits, keys)
                    )
                }
                Price::Credits(price) => {
                    assert_eq!(hull_credits_and_keys(&world), (hull, credits - price, keys))
                }
                Price::Key => assert_eq!(hull_credits_and_keys(&world), (hull, credits, keys - 1)),
            }
            check_boon(shrine, &mut before, &mut world);
        });
        assert_eq!(checked.count(), 3, "{shrine:?}");
    }
}

#[test]
fn every_shrine_can_be_left_unused() {
    for shrine in ShrineId::all() {
        let mut world = ready_at(1, shrine);
        let before = hull_credits_and_keys(&world);
        let gate = gates(&world).into_iter().find(|gate| !gate.needs_key()).unwrap();
        assert!(fly_into_gate(&mut world, gate), "{shrine:?}");
        assert_eq!((hull_credits_and_keys(&world), held(&world)), (before, RELICS.to_vec()), "{shrine:?}");
        assert!(expedition(&world).altar().is_none() && world.marks().is_empty());
    }
}

#[test]
fn flying_across_an_altar_does_not_use_it_at_any_pace() {
    for pace in [400.0, 120.0, 60.0, 30.0] {
        let mut world = ready_at(1, TheShuffle);
        let mut finger = ALTAR + Vec2::DOWN * (ALTAR_RADIUS + 20.0);
        world.stage().ship().pos = finger;
        while world.ship().pos.y > ALTAR.y - ALTAR_RADIUS {
            finger.y -= pace * TICK;
            world.step(Input::chase(finger));
            assert_eq!(expedition(&world).altar().unwrap().uses, 0, "at {pace}");
        }
    }
}

#[test]
fn the_bots_can_hold_still_enough_for_an_altar() {
    for (skill, seed) in [Skill::Skilled, Skill::Thumb].into_iter().flat_map(|skill| [(skill, 1), (skill, 2)])
    {
        let (mut world, mut bot) = (ready_at(seed, Aegis), Bot::new(skill, seed));
        while expedition(&world).altar().expect("it has left the altar unused").uses == 0 {
            world.step(bot.decide(world.sight()));
        }
    }
}

#[test]
fn no_altar_answers_more_than_three_times_and_all_that_it_gives_is_received() {
    for shrine in ShrineId::all().filter(|shrine| shrine.price != Price::Free) {
        let mut world = ready_at(1, shrine);
        let answers = (0..6).filter(|_| {
            world.stage().ship().hull = world.ship().max_hull;
            world.stage().ship().keys = 1;
            let answer = visit_altar(&mut world);
            wait(&mut world, 1.5);
            assert!(world.pickups().is_empty(), "{shrine:?}");
            answer.is_some()
        });
        assert_eq!(answers.count(), 3, "{shrine:?}");
    }
}

#[test]
fn the_crucible_takes_what_is_worth_least_and_nothing_as_good_as_it_gives() {
    use RelicId::*;
    let stakes = |relics: &[(RelicId, u8)]| {
        let world = at_shrine(World::new(expedition_setup(1, relics)), Crucible);
        expedition(&world).altar().unwrap().at_stake.into_iter().flatten().collect::<Vec<_>>()
    };
    let relics = [(WildCard, 1), (Sandbags, 3), (Coupon, 3), (Magpie, 1), (Tailwind, 1), (LeadCoat, 1)];
    assert_eq!(stakes(&relics), [Tailwind, Magpie, LeadCoat].map(Card::Relic));
    assert_eq!(stakes(&relics[..3]), [Card::Relic(Coupon)]);
}

#[test]
fn a_gamble_keeps_to_its_odds_and_a_lost_one_gives_nothing() {
    assert_eq!(DoubleOrQuits.odds, 0.6);
    for shrine in ShrineId::all().filter(|shrine| shrine.odds < 1.0) {
        let before = ready_at(0, shrine);
        let wins = (0..400).filter(|&seed| {
            let mut world = ready_at(seed, shrine);
            let won = visit_altar(&mut world).unwrap();
            if !won {
                let lost = u8::from(shrine == DoubleOrQuits);
                assert_eq!(
                    total_tiers(&world) + modifier_count(&world),
                    total_tiers(&before) + modifier_count(&before) - lost
                );
                assert!(world.prompt().is_none() && world.pickups().is_empty());
                assert!(
                    shrine.price == Price::Free
                        || hull_credits_and_keys(&world) != hull_credits_and_keys(&before)
                );
            }
            won
        });
        assert_odds(wins.count(), 400, shrine.odds);
    }
}

#[test]
fn a_stake_is_the_one_that_was_shown() {
    let mut kinds = Vec::new();
    for seed in 0..60 {
        let mut world = ready_at(seed, DoubleOrQuits);
        let stake = expedition(&world).altar().unwrap().at_stake[0].unwrap();
        let wanted = if visit_altar(&mut world).unwrap() { 2 } else { 0 };
        let copies = |id| world.build().weapons.iter().filter(|held| held.modifier == Some(id)).count() as u8;
        let now =
            if let Card::Modify(_, id) = stake { copies(id) } else { world.build().level_or_tier_of(stake) };
        assert_eq!(now, wanted, "{stake:?}");
        kinds.push(matches!(stake, Card::Relic(_)));
    }
    assert!(kinds.contains(&true) && kinds.contains(&false));
}

#[test]
fn a_free_altar_answers_once_and_no_altar_answers_one_who_cannot_pay() {
    for shrine in ShrineId::all().filter(|&shrine| ![Wormhole, TheBait].contains(&shrine)) {
        let mut world = ready_at(2, shrine);
        match shrine.price {
            Price::Free => assert!(visit_altar(&mut world).is_some()),
            Price::Hull(share) => world.stage().ship().hull = world.ship().max_hull * share,
            Price::Credits(price) => world.stage().tally().credits = price - 1,
            Price::Key => world.stage().ship().keys = 0,
        }
        assert_eq!(visit_altar(&mut world), None, "{shrine:?}");
    }
}

#[test]
fn the_well_doubles_its_price_and_holding_still_pays_it_only_once() {
    let mut world = ready_at(1, WishingWell);
    let Price::Credits(first) = WishingWell.price else { panic!() };
    for factor in [1, 2, 4] {
        world.stage().tally().credits = 9999;
        visit_altar(&mut world).unwrap();
        assert_eq!(9999 - world.tally().credits, first * factor);
    }
    run(&mut world, 10 * SECOND);
    assert_eq!(expedition(&world).altar().unwrap().uses, 3);
}

#[test]
fn a_lifted_curse_stays_lifted_when_the_relic_gains_a_tier() {
    let mut world = at_shrine(World::new(expedition_setup(1, &[(RelicId::LeadCoat, 1)])), ClearSpring);
    visit_altar(&mut world).unwrap();
    take(&mut world, Card::Relic(RelicId::LeadCoat));
    let mut control = in_shop_sector(expedition_setup(1, &[]));
    control.stage().ship().pos = world.ship().pos;
    control.stage().ship().vel = world.ship().vel;
    assert_eq!(ship_pace(&mut world), ship_pace(&mut control));
}

#[test]
fn elites_that_outlast_the_bait_leave_no_prize_and_the_gates_open_again() {
    let mut world = at_shrine(World::new(unarmed_expedition(1)), TheBait);
    visit_altar(&mut world).unwrap();
    events_until(&mut world, 300, |world| {
        let enemies = world.stage().enemies();
        enemies.hull.clone_from(&enemies.max_hull);
        world.stage().enemies().seen_ticks.fill(0);
        assert!(world.progress().reward.is_none());
        !gates(world).is_empty()
    });
}

#[test]
fn every_shrine_is_drawn_but_never_one_that_could_do_nothing() {
    // Returns the shrines that 300 seeds never drew.
    let never_drawn = |world: fn(u32) -> World| {
        let draw = |seed| {
            let mut world = world(seed);
            enter(&mut world, Gate::to(SectorId::Shrine));
            expedition(&world).altar().unwrap().shrine
        };
        let seen: Vec<_> = (0..300).map(draw).collect();
        ShrineId::all().filter(|shrine| !seen.contains(shrine)).collect::<Vec<_>>()
    };
    assert_eq!(never_drawn(|seed| ready_at(seed, Aegis)), []);
    assert_eq!(
        never_drawn(|seed| World::new(expedition_setup(seed, &[]))),
        [DoubleOrQuits, Hothouse, Crucible, WishingWell, SecondLock, ClearSpring, Wormhole]
    );
}
