//! The goals that a result screen lists: the nearest things to earn.

use roguecraft::content::{AchievementId, BuildingId, ExpeditionId, LevelId, ShipId, Table};
use roguecraft::profile::{Goal, Profile};
use roguecraft::sim::{Cause, Outcome, Plan};

use crate::support::*;

fn possessive(ship: ShipId) -> String {
    let name = ship.name.to_string();
    if name.ends_with('s') { format!("{name}'") } else { format!("{name}'s") }
}

fn result_of(profile: &Profile) -> Player {
    let mut player = at(profile, &["campaign", "level-0"]);
    finish(&mut player, perish);
    player
}

#[test]
fn the_first_win_is_the_first_goal_and_then_there_is_one_of_each_kind() {
    let mut profile = built(BuildingId::Hangar, 0);
    profile.credits = 40;
    assert!(matches!(profile.goals()[..], [Goal::Win(LevelId::FirstContact), Goal::Award(_)]));

    profile.levels_cleared = 1;
    let [Goal::Win(LevelId::RisingStorm), Goal::Floor { building, price }, Goal::Award(_)] =
        profile.goals()[..]
    else {
        panic!("{:?}", profile.goals())
    };
    assert_eq!(Some(price), BuildingId::all().filter_map(|building| profile.price_of(building)).min());
    let mut player = result_of(&profile);
    let second = format!("{} floor 1 ${} more", building.name, price - 40);
    assert_shows(&player, format!("YOUR GOAL Win Rising Storm +${}", LevelId::RisingStorm.reward));
    assert!(!shows(&player, &second), "the card has one goal");
    player.tap("details");
    assert_shows(&player, &second);
}

#[test]
fn a_defeat_says_how_near_it_came_only_if_it_was_near() {
    assert!(!shows(&result_of(&seasoned()), "short"));
    let mut player = at(&seasoned(), &["campaign", "level-0"]);
    let mut world = World::new(player.world().setup().clone().holding(&[]).immortal());
    while world.ticks_left() > Some(20 * SECOND) {
        world.step(if world.prompt().is_some() { Input::Skip } else { Input::IDLE });
    }
    let core = world.enemies().boss_core().unwrap();
    world.stage().enemies().hull[core] = world.enemies().max_hull[core] * 0.035;
    world.stage().end(Outcome::Lost(Cause::Enemy(Drone)));
    *player.world_mut() = world;
    finish(&mut player, |_| {});
    assert_shows(&player, "20 seconds short, with the boss at 4%");
}

#[test]
fn a_purchase_is_a_goal_only_while_the_credits_fall_short() {
    let mut profile = built(BuildingId::Hangar, 1);
    profile.levels_cleared = 1;
    let prices: Vec<_> = (0..3_000)
        .filter_map(|credits| {
            profile.credits = credits;
            let (Goal::Floor { price, .. } | Goal::Ship { price }) = profile.goals()[1] else { return None };
            assert!(price > credits);
            Some(price)
        })
        .collect();
    assert!(prices.is_sorted() && prices.first() < prices.last());
    assert!(matches!(profile.goals()[..], [Goal::Win(_), Goal::Award(_), Goal::Award(_)]));
}

#[test]
fn earning_each_goal_in_turn_leads_through_every_prize_and_each_fits_the_result() {
    let mut profile = rich_profile();
    let mut earned = 0;
    profile.achievements = AchievementId::all().collect();
    while let Some(&goal) = profile.goals().first() {
        match goal {
            Goal::EliteWin(level) => {
                let words = format!("Win level {} in Elite Mode +${}", level.number(), 2 * level.reward);
                assert_shows(&result_of(&profile), &words);
                assert!(profile.elite_cleared.add(level));
            }
            Goal::FirstCrown(level) => {
                assert_shows(&result_of(&profile), format!("Kill the {}", level.zone.boss.name));
                assert!(profile.crowns[profile.ship.index()].add(level));
            }
            Goal::Dealer => {
                assert_shows(&result_of(&profile), "Beat the Dealer +$500");
                profile.has_beaten_the_dealer = true;
            }
            Goal::Crown(ship, level) => {
                let words = format!(
                    "{} crown on level {} +${}",
                    possessive(ship),
                    level.number(),
                    profile.crown_prize(level)
                );
                assert_shows(&result_of(&profile), &words);
                assert!(profile.crowns[ship.index()].add(level));
            }
            Goal::Expedition(id) => {
                assert_shows(&result_of(&profile), format!("Win {} +${}", id.name, id.prize));
                let record = &mut profile.expeditions[id.index()];
                record.runs = 1;
                record.wins = 1;
            }
            Goal::Trial(trial) => {
                assert_shows(
                    &result_of(&profile),
                    format!("{} trial, {}", possessive(trial.ship), trial.name),
                );
                assert_eq!(win(&mut profile, &Plan::trial(1, trial)).trial, Some(trial));
            }
            Goal::Rank(rank) => {
                assert_shows(&result_of(&profile), format!("Win level 2 at rank {}", rank.name));
                profile.ranks_won[profile.ship.index()] += 1;
            }
            _ => panic!("it has {goal:?} already"),
        }
        earned += 1;
    }
    let open_trials = TrialId::all().filter(|&trial| profile.has_found(trial)).count();
    let (crowns, dealer) = (ShipId::COUNT * LevelId::COUNT, 1);
    assert_eq!(earned, LevelId::COUNT + crowns + dealer + RankId::COUNT + ExpeditionId::COUNT + open_trials);
}

#[test]
fn a_won_campaign_points_the_way_to_elite_mode() {
    let mut profile = built(BuildingId::CommandCenter, 1);
    profile.levels_cleared = 5;
    profile.credits = 0;
    assert_eq!(profile.goals()[1], Goal::Floor { building: BuildingId::CommandCenter, price: 250 });
}
