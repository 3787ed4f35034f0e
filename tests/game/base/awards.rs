//! Each award is earned by doing its task in a real battle or shop, and not by doing a little less.

use roguecraft::base::vec2;
use roguecraft::content::{
    AchievementId, BuildingId, CLOSE_CALL, EnemyId, Feat, LevelId, Measure, PickupId, ShipId, Table, WeaponId,
};
use roguecraft::profile::Profile;
use roguecraft::sim::{Item, Plan, World};

use crate::support::*;

fn holding(weapons: &[WeaponId]) -> World {
    arena(&with_every_extra(), &weapons.iter().map(|&id| (Item::Weapon(id), 3)).collect::<Vec<_>>())
}

/// Spawns drones of this hull for the weapons to hit, no more than are still needed, until `count` reaches
/// `amount`.
fn spawn_targets_until(mut world: World, hull: f32, amount: u32, count: impl Fn(&World) -> u32) -> World {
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

fn after_kills(kills: u32) -> World {
    spawn_targets_until(holding(&[WeaponId::Lightning, WeaponId::Shotgun]), 0.1, kills, |world| {
        world.tally().kills
    })
}

fn evolving(weapons: &[WeaponId]) -> World {
    let mut world =
        arena(&Profile::default(), &weapons.iter().flat_map(|&id| mastered(id)).collect::<Vec<_>>());
    for _ in weapons {
        collect(&mut world, PickupId::Chest, 1.0);
    }
    world
}

/// Returns battles in which the measure reaches this amount. None of them is won.
fn battles(measure: Measure, amount: u32) -> Vec<World> {
    use WeaponId::*;
    let count = amount as usize;
    let mut world = holding(&[]);
    match measure {
        Measure::Combo => world = after_kills(amount),
        Measure::FormsKnown => {
            return FormId::all().take(count).map(|id| Kit::in_form(id, 3).world()).collect();
        }
        Measure::FusionsKnown => {
            return FusionId::all().take(count).map(|id| Kit::fused(id).world()).collect();
        }
        Measure::EvolutionsKnown => return WeaponId::all().take(count).map(|id| evolving(&[id])).collect(),
        Measure::Feat(Feat::Evolutions) => world = evolving(&WeaponId::ALL[..count]),
        Measure::Feat(Feat::BestHand) => {
            let hands = [
                "10S 10H JS QS KD",
                "10S 10H JS JD KD",
                "AS AH AC QS KD",
                "10S AH JS QS KD",
                "AS AH AC KS KD",
                "AS AH AC AD KD",
            ];
            play_hand(&mut world, hands[count - 1]);
        }
        Measure::EnemiesMet => {
            for kind in EnemyId::regulars().take(count) {
                spawn(&mut world, kind, vec2(270.0, 200.0));
            }
        }
        Measure::Feat(Feat::Reactions) => {
            world = spawn_targets_until(holding(&[Water, Lightning]), 1e6, amount, |world| {
                world.tally().reactions
            });
        }
        Measure::Feat(Feat::Chests) => {
            for _ in 0..count {
                collect(&mut world, PickupId::Chest, 1.0);
            }
        }
        Measure::Feat(Feat::Converts) => {
            let converting =
                |amount| spawn_targets_until(holding(&[Dark]), 1e6, amount, |world| world.tally().converts);
            return vec![converting(amount / 2), converting(amount - amount / 2)];
        }
        other => unreachable!("{other:?} takes more than one battle"),
    }
    vec![world]
}

/// Returns a new profile whose measure has reached this amount.
fn having_done(measure: Measure, amount: u32) -> Profile {
    let count = amount as usize;
    let mut profile = built(BuildingId::Hangar, 0);
    let plan = profile.plan(1, FIRST);
    let levels = LevelId::all().take(count);
    match measure {
        Measure::Kills => {
            let thousand = after_kills(amount.min(1_000));
            for _ in 0..amount / 1_000 {
                profile.settle(&plan, &thousand);
            }
            profile.settle(&plan, &after_kills(amount % 1_000));
        }
        Measure::LevelsCleared => {
            for level in levels {
                win(&mut profile, &Plan { mode: level.into(), ..plan.clone() });
            }
        }
        Measure::EliteCleared => {
            profile = rich_profile();
            for level in levels {
                win(&mut profile, &Plan { mode: level.into(), elite: true, ..plan.clone() });
            }
        }
        Measure::Crowns => {
            let grid =
                ShipId::all().flat_map(|ship| LevelId::all().map(move |level| Plan::new(1, level, ship)));
            for plan in grid.take(count) {
                win_crown(&mut profile, &plan);
            }
        }
        Measure::Ships => {
            for ship in ShipId::all().take(count) {
                profile.buy_ship(ship);
            }
        }
        Measure::BuildingLevels => {
            for _ in 0..count {
                assert!(BuildingId::all().any(|building| raise(&mut profile, building)));
            }
        }
        Measure::Feat(Feat::Rank) => {
            win(&mut profile, &Plan { rank: RankId::ALL[count], ..plan.clone() });
            settle_after(&mut profile, &Plan { rank: RankId::Ace, ..plan }, perish);
        }
        Measure::Trials => {
            for id in TrialId::all().take(count) {
                win(&mut profile, &Plan::trial(1, id));
            }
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
            for day in 1..=amount {
                win(&mut profile, &Plan::daily(day));
            }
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
        _ => {
            for world in &battles(measure, amount) {
                profile.settle(&plan, world);
            }
        }
    }
    profile
}

#[test]
fn each_award_is_earned_by_its_task_and_not_by_less() {
    for award in AchievementId::all() {
        // One salvo can set off several reactions, or convert several enemies.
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
                assert!(place >= 3 * 10, "{award:?} leaves a gap in the Archive");
                continue;
            };
            let [without, with] = [None, Some(award)].map(|earned| {
                profile.achievements = earned.into_iter().collect();
                arena(&profile, &[]).build().ship_stats()[boost.stat]
            });
            // Each level of the Archive switches on the boosts of the next ten awards.
            let expected = if place < usize::from(level) * 10 { boost.amount } else { 0.0 };
            assert!((with - without - expected).abs() < 1e-5, "{award:?} with Archive {level}");
        }
    }
}
