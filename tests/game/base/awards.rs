//! Each award is earned by doing its task in a real battle or shop, and not by doing a little less.

use roguecraft::base::vec2;
use roguecraft::content::{
    AchievementId, BuildingId, CLOSE_CALL, EnemyId, Feat, LevelId, Measure, PickupId, ShipId, Table, WeaponId,
};
use roguecraft::profile::Profile;
use roguecraft::sim::{Card, Item, Plan, World};

use crate::support::*;

fn holding(weapons: &[WeaponId]) -> World {
    arena(&Profile::default(), &weapons.iter().map(|&id| (Item::Weapon(id), 3)).collect::<Vec<_>>())
}

/// Feeds the weapons drones of this hull, no more than are still needed, until the count is reached.
fn feed(mut world: World, hull: f32, amount: u32, count: impl Fn(&World) -> u32) -> World {
    while count(&world) < amount {
        assert!(world.tick() < 200_000, "it got no further than {}", count(&world));
        if (world.enemies().len() as u32) < (amount - count(&world)).min(12) {
            let at = world.ship().pos - vec2((world.tick() % 7) as f32 * 9.0 - 27.0, 130.0);
            let index = world.stage().spawn(EnemyId::Drone, at, None).unwrap();
            world.stage().enemies().hull[index] = hull;
        }
        world.stage().ship().safety_ticks = 9;
        run(&mut world, 1);
    }
    world
}

fn slaughter(kills: u32) -> World {
    feed(holding(&[WeaponId::Lightning, WeaponId::Shotgun]), 0.1, kills, |world| world.tally().kills)
}

fn evolving(weapons: &[WeaponId]) -> World {
    let mut world =
        arena(&Profile::default(), &weapons.iter().flat_map(|&id| mastered(id)).collect::<Vec<_>>());
    weapons.iter().for_each(|_| collect(&mut world, PickupId::Chest, 1.0));
    world
}

/// The battles, all given up in the end, in which this much of it is done.
fn battles(measure: Measure, amount: u32) -> Vec<World> {
    use WeaponId::*;
    let (count, mut world) = (amount as usize, holding(&[]));
    match measure {
        Measure::Combo => world = slaughter(amount),
        Measure::FormsKnown => {
            return FormId::all().take(count).map(|id| Kit::in_form(id, 3).world()).collect();
        }
        Measure::FusionsKnown => {
            return FusionId::all().take(count).map(|id| Kit::fused(id).world()).collect();
        }
        Measure::EvolutionsKnown => return WeaponId::all().take(count).map(|id| evolving(&[id])).collect(),
        Measure::Feat(Feat::Evolutions) => world = evolving(&WeaponId::ALL[..count]),
        Measure::HandsKnown => {
            let hands: [&[_]; 3] = [&[Ice, Water], &[Cannon, Ice, Fire], &[Cannon, Shotgun, Ice, Water]];
            let made = |hand: &&[WeaponId]| {
                let mut world = holding(&[]);
                hand.iter().for_each(|&id| take(&mut world, Card::Level(Item::Weapon(id))));
                world
            };
            return hands.iter().take(count).map(made).collect();
        }
        Measure::EnemiesMet => {
            EnemyId::regulars().take(count).for_each(|kind| _ = spawn(&mut world, kind, vec2(270.0, 200.0)));
        }
        Measure::Feat(Feat::Reactions) => {
            world = feed(holding(&[Water, Lightning]), 1e6, amount, |world| world.tally().reactions);
        }
        Measure::Feat(Feat::Chests) => (0..count).for_each(|_| collect(&mut world, PickupId::Chest, 1.0)),
        Measure::Feat(Feat::Converts) => {
            let turning = |amount| feed(holding(&[Dark]), 1e6, amount, |world| world.tally().converts);
            return vec![turning(amount / 2), turning(amount - amount / 2)];
        }
        other => unreachable!("{other:?} takes more than one battle"),
    }
    vec![world]
}

/// A new profile that has done this much of it.
fn having_done(measure: Measure, amount: u32) -> Profile {
    let (count, mut profile) = (amount as usize, built(BuildingId::Hangar, 0));
    let (plan, levels) = (profile.plan(1, FIRST), LevelId::all().take(count));
    match measure {
        Measure::Kills => {
            let thousand = slaughter(amount.min(1_000));
            (0..amount / 1_000).for_each(|_| _ = profile.settle(&plan, &thousand));
            profile.settle(&plan, &slaughter(amount % 1_000));
        }
        Measure::LevelsCleared => {
            levels.for_each(|level| _ = win(&mut profile, &Plan { mode: level.into(), ..plan.clone() }))
        }
        Measure::EliteCleared => {
            profile = tycoon();
            levels.for_each(|level| {
                _ = win(&mut profile, &Plan { mode: level.into(), elite: true, ..plan.clone() })
            });
        }
        Measure::Crowns => {
            let grid =
                ShipId::all().flat_map(|ship| LevelId::all().map(move |level| Plan::new(1, level, ship)));
            grid.take(count).for_each(|plan| _ = win_crown(&mut profile, &plan));
        }
        Measure::Ships => ShipId::all().take(count).for_each(|ship| _ = profile.buy_ship(ship)),
        Measure::BuildingLevels => {
            (0..count).for_each(|_| assert!(BuildingId::all().any(|building| raise(&mut profile, building))));
        }
        Measure::Feat(Feat::Rank) => {
            win(&mut profile, &Plan { rank: RankId::ALL[count], ..plan.clone() });
            settle_after(&mut profile, &Plan { rank: RankId::Ace, ..plan }, perish);
        }
        Measure::Trials => {
            TrialId::all().take(count).for_each(|id| _ = win(&mut profile, &Plan::trial(1, id)))
        }
        Measure::OvertimeSeconds => {
            settle_after(&mut profile, &plan, |world| {
                outlast(world);
                world.step(Input::FlyOn);
                world.stage().set_tick(FIRST.ticks() + amount * SECOND);
            });
        }
        Measure::Feat(Feat::DailyWins) => {
            settle_after(&mut profile, &Plan::daily(9), |_| {});
            (1..=amount).for_each(|day| _ = win(&mut profile, &Plan::daily(day)));
        }
        Measure::Feat(Feat::CloseCalls) => {
            settle_after(&mut profile, &plan, perish);
            settle_after(&mut profile, &plan, |world| {
                world.stage().ship().hull *= CLOSE_CALL + if amount > 0 { -0.01 } else { 0.01 };
                outlast(world);
            });
        }
        Measure::Feat(Feat::FlawlessWins) => {
            settle_after(&mut profile, &plan, |_| {});
            settle_after(&mut profile, &plan, |world| {
                if amount == 0 {
                    get_hit(world, EnemyId::Drone);
                }
                outlast(world);
            });
        }
        _ => battles(measure, amount).iter().for_each(|world| _ = profile.settle(&plan, world)),
    }
    profile
}

#[test]
fn each_award_is_earned_by_its_task_and_not_by_less() {
    for award in AchievementId::all() {
        // One salvo can set off or turn several.
        let comes_in_bursts = matches!(award.measure, Measure::Feat(Feat::Reactions | Feat::Converts));
        let less = if comes_in_bursts { award.target / 2 } else { award.target - 1 };
        assert!(!having_done(award.measure, less).achievements.has(award), "{award:?} came early");
        assert!(having_done(award.measure, award.target).achievements.has(award), "{award:?} never came");
        assert!((10..=150).contains(&award.credits));
    }
}

#[test]
fn each_level_of_the_archive_switches_on_ten_boosts() {
    for level in 0..=3 {
        let mut profile = built(BuildingId::Archive, level);
        for (place, award) in AchievementId::all().enumerate() {
            let Some(boost) = award.boost else {
                assert!(place >= 30, "{award:?} leaves a gap in the Archive");
                continue;
            };
            let [without, with] = [None, Some(award)].map(|earned| {
                profile.achievements = earned.into_iter().collect();
                arena(&profile, &[]).build().ship_stats()[boost.stat]
            });
            let expected = if place < usize::from(level) * 10 { boost.amount } else { 0.0 };
            assert!((with - without - expected).abs() < 1e-5, "{award:?} with Archive {level}");
        }
    }
}
