//! How ranks are won one by one, and what each rank changes from the rank below.

use roguecraft::content::{BuildingId, FinishId};
use roguecraft::profile::Profile;
use roguecraft::sim::Plan;

use crate::support::*;

/// The first level on which a win opens the next rank.
const RANKED_LEVEL: LevelId = LevelId::OverwhelmingForce;

/// Returns the measure at the rank below and at this one, with an unarmed ship that can't die.
fn below_and_at<T>(rank: RankId, mode: ModeId, measure: impl Fn(World) -> T) -> [T; 2] {
    [RankId::at(rank.steps() - 1), rank].map(|rank| {
        let plan = Plan { rank, ..Plan::new(1, RANKED_LEVEL, ShipId::Ace) };
        measure(World::new(plan.setup().in_mode(mode).holding(&[]).immortal()))
    })
}

/// Adds up a count that is taken each second. The enemies are removed after each count.
fn sum_over(seconds: u32, mut world: World, count: impl Fn(&World, &[Event]) -> usize) -> usize {
    let mut sum = 0;
    for _ in 0..seconds {
        let events = wait(&mut world, 1.0);
        sum += count(&world, &events);
        world.stage().enemies().remove_all();
    }
    sum
}

/// Makes a profile that has cleared every level, and whose Command Center has this many floors.
fn climber(floors: u8) -> Profile {
    let mut profile = built(BuildingId::CommandCenter, floors);
    profile.levels_cleared = 5;
    profile
}

#[test]
fn each_floor_of_the_command_center_opens_three_ranks_that_are_climbed_one_by_one() {
    for floors in 1..=4 {
        let mut player = at(&climber(floors), &["campaign"]);
        assert!(!can_press(&player, "higher-rank"));
        player.tap("level-2");
        for rank in RankId::all().take(usize::from(floors) * 3 + 1) {
            assert_eq!(player.app.run().unwrap().borrow().plan.rank, rank);
            finish(&mut player, outlast);
            assert_eq!(player.button("climb").is_some(), rank.steps() < floors * 3);
            if rank.steps() < floors * 3 {
                player.tap("climb");
            }
        }
        let profile = player.saved();
        let finish = [FinishId::Plain, FinishId::Gilded][usize::from(floors == 4)];
        assert_eq!((profile.finish_of(ShipId::Ace), profile.top_rank()), (finish, RankId::at(floors * 3)));
    }
}

#[test]
fn only_a_win_of_level_2_or_later_at_the_top_rank_climbs() {
    let mut profile = climber(4);
    profile.ranks_won[ShipId::Ace.index()] = 2;
    let plan = Plan { rank: RankId::Four, ..profile.plan(1, RANKED_LEVEL) };
    settle_after(&mut profile, &plan, perish);
    win(&mut profile, &Plan { rank: RankId::Three, ..plan.clone() });
    win(&mut profile, &Plan { mode: LevelId::RisingStorm.into(), ..plan.clone() });
    win(&mut profile, &Plan { occasion: roguecraft::sim::Occasion::TypedSeed, ..plan.clone() });
    assert_eq!(profile.top_rank(), RankId::Four);
    win(&mut profile, &Plan { mode: LAST.into(), ..plan });
    assert_eq!(profile.top_rank(), RankId::Five);
}

/// Saves of format 1 had a difficulty called threat in place of ranks.
#[test]
fn the_threat_of_an_old_save_opens_as_many_ranks() {
    let profile = Profile::from_text(&fixture("format-1.save")).unwrap();
    assert_eq!(profile.top_rank(), RankId::Three);
    for ship in ShipId::all() {
        assert_eq!(profile.has_won_rank(ship, RankId::Two), profile.owns(ship), "{ship:?}");
    }
}

#[test]
fn any_ship_flies_at_the_ladders_top_and_its_win_passes_and_pays_each_lower_rank_once() {
    let mut profile = climber(4);
    profile.ranks_won[ShipId::Ace.index()] = 5;
    profile.ranks_won[ShipId::King.index()] = 2;
    profile.buy_ship(ShipId::King);
    profile.selected_rank = RankId::Ace;
    let plan = profile.plan(1, RANKED_LEVEL);
    assert_eq!((plan.ship, plan.rank), (ShipId::King, RankId::Seven));

    let lacking = [RankId::Four, RankId::Five, RankId::Six, RankId::Seven];
    assert_eq!(win(&mut profile, &plan).rank_prize, lacking.map(RankId::credits).iter().sum::<u32>());
    assert!(lacking.iter().all(|&rank| profile.has_won_rank(ShipId::King, rank)));
    assert_eq!(profile.top_rank(), RankId::Eight);
    for rank in lacking {
        assert_eq!(win(&mut profile, &Plan { rank, ..plan.clone() }).rank_prize, 0);
    }
}

#[test]
fn each_rank_toughens_enemies_and_pays_more_credits() {
    for rank in RankId::all().skip(1) {
        let [lower, higher] = below_and_at(rank, RANKED_LEVEL.into(), |mut world| {
            world.stage().set_tick(100 * SECOND);
            collect(&mut world, PickupId::Credits, 100.0);
            let tank = spawn(&mut world, Tank, SHIP);
            let hull = look(&world, tank).hull;
            [
                hull,
                harm_in(&events_until(&mut world, 9, |world| is_hurt(world))),
                world.tally().credits as f32,
            ]
        });
        assert!(lower.iter().zip(higher).all(|(&low, high)| low < high), "{lower:?} {higher:?}");
    }
}

#[test]
fn at_rank_three_flocks_hunt() {
    for level in LevelId::all() {
        let [below, at] = below_and_at(RankId::Three, level.into(), |mut world| {
            let mut near = 0;
            for _ in 0..40 {
                world.stage().ship().pos = vec2(40.0, 800.0);
                world.stage().ship().safety_ticks = 99;
                world.stage().reset_forces();
                wait(&mut world, 1.0);
                let is_near =
                    |enemy: &Enemy| enemy.kind.is_flock() && enemy.pos.is_within(150.0, world.ship().pos);
                near += world.enemies().rows().filter(is_near).count();
            }
            near
        });
        assert!(at > below, "{level:?}: {below} and {at}");
    }
}

#[test]
fn at_rank_four_an_aimed_shot_comes_with_two_more() {
    let shots = below_and_at(RankId::Four, QUIET, |mut world| {
        spawn(&mut world, Drone, ahead(300.0));
        events_until(&mut world, 9, |world| {
            world.stage().enemies().pos[0] = ahead(300.0);
            !world.hostile_shots().is_empty()
        });
        world.hostile_shots().len()
    });
    assert_eq!(shots, [1, 3]);
}

#[test]
fn at_rank_five_xp_fades() {
    let left = below_and_at(RankId::Five, QUIET, |mut world| {
        world.stage().drop_pickup(PickupId::Shard, vec2(40.0, 100.0), 1.0);
        wait(&mut world, 12.0);
        lying(&world, PickupId::Shard)
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn at_rank_six_elites_come_in_pairs_with_one_chest() {
    let found = below_and_at(RankId::Six, RANKED_LEVEL.into(), |mut world| {
        let elites = |world: &World| -> Vec<_> {
            let enemies = world.enemies();
            (0..enemies.len())
                .filter(|&enemy| enemies.elite[enemy].is_some())
                .map(|enemy| enemies.handle(enemy))
                .collect()
        };
        events_until(&mut world, 90, |world| !elites(world).is_empty());
        wait(&mut world, 2.0);
        let elites = elites(&world);
        let chests = lying(&world, PickupId::Chest);
        for &elite in &elites {
            slay(&mut world, elite);
        }
        (elites.len(), lying(&world, PickupId::Chest) - chests)
    });
    assert_eq!(found, [(1, 1), (2, 1)]);
}

#[test]
fn at_rank_seven_asteroids_fall_sooner_on_a_ship_that_lingers() {
    let [below, at] = below_and_at(RankId::Seven, RANKED_LEVEL.into(), |mut world| {
        until(&mut world, |world| world.marks().rows().any(|mark| mark.to.is_within(60.0, world.ship().pos)))
    });
    assert!(at <= 5 * SECOND && below >= 2 * at, "{below} and {at}");
}

#[test]
fn at_rank_eight_larger_enemies_burst_into_mites() {
    let mites = below_and_at(RankId::Eight, QUIET, |mut world| {
        let tank = spawn(&mut world, Tank, ahead(400.0));
        slay(&mut world, tank);
        wait(&mut world, 1.0);
        count(&world, Mite)
    });
    assert_eq!(mites, [0, 3]);
}

#[test]
fn at_rank_nine_repair_kits_drift_in_only_for_the_nearly_dead() {
    let kits = |share: f32| {
        below_and_at(RankId::Nine, RANKED_LEVEL.into(), |mut world| {
            let hull = world.ship().hull * share;
            (0..120 * SECOND).any(|_| {
                world.stage().enemies().remove_all();
                world.stage().ship().hull = hull;
                world.stage().ship().safety_ticks = 9;
                run(&mut world, 1);
                lying(&world, PickupId::Repair) > 0
            })
        })
    };
    assert_eq!([0.4, 0.2].map(kits), [[true, false], [true, true]]);
}

#[test]
fn at_rank_ten_the_boss_regrows_its_guns() {
    let regrown = below_and_at(RankId::Ten, QUIET, |mut world| {
        summon(&mut world, Warden, 1e6);
        let cells = &boss(&world).anatomy().cells;
        let gun: Vec<_> = (0..cells.len()).filter(|&glyph| cells[glyph].organ == Some(0)).collect();
        break_glyphs(&mut world, gun.clone());
        end_phase(&mut world);
        gun.iter().all(|&glyph| boss(&world).stands(glyph))
    });
    assert_eq!(regrown, [false, true]);
}

fn just_before_the_boss() -> u32 {
    RANKED_LEVEL.ticks() - (RANKED_LEVEL.boss_seconds + 1) * SECOND
}

/// Counts the peaks that began. A peak is a spell in which a level sends enemies fastest.
fn peaks(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::PeakBegan(_))).count()
}

#[test]
fn at_rank_jack_peaks_follow_one_another() {
    let [below, at] = below_and_at(RankId::Jack, RANKED_LEVEL.into(), |world| {
        sum_over(150, world, |_, events| peaks(events))
    });
    assert!(below > 0 && at >= 2 * below, "{below} and {at}");
}

#[test]
fn at_rank_jack_peaks_come_beside_the_boss() {
    let [below, at] = below_and_at(RankId::Jack, RANKED_LEVEL.into(), |mut world| {
        world.stage().set_tick(just_before_the_boss());
        wait(&mut world, 2.0);
        peaks(&wait(&mut world, 45.0))
    });
    assert!(below == 0 && at >= 2, "{below} and {at}");
}

#[test]
fn at_rank_queen_a_hit_scrambles_the_aim() {
    let scrambled = below_and_at(RankId::Queen, QUIET, |mut world| {
        get_hit(&mut world, Drone);
        world.ship().scrambled_ticks > 0
    });
    assert_eq!(scrambled, [false, true]);
}

#[test]
fn at_rank_king_a_deal_has_a_card_fewer() {
    let cards = below_and_at(RankId::King, QUIET, |mut world| {
        drop_on_ship(&mut world, PickupId::Shard, 10.0);
        until(&mut world, |world| world.prompt().is_some());
        offer(&world).unwrap().cards().count()
    });
    assert_eq!(cards, [3, 2]);
}

#[test]
fn at_rank_ace_the_horde_makes_no_way_for_the_boss() {
    let [below, at] = below_and_at(RankId::Ace, RANKED_LEVEL.into(), |mut world| {
        world.stage().set_tick(just_before_the_boss());
        wait(&mut world, 30.0);
        world.enemies().len()
    });
    assert!(at > 2 * below, "{below} and {at}");
}
