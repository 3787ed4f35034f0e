//! Battles from the menu to their result, and what they pay.

use roguecraft::bots::Skill;
use roguecraft::content::{AchievementId, BuildingId, LevelId, Measure, ShipId, Table};
use roguecraft::lab;
use roguecraft::profile::Profile;
use roguecraft::sim::{Outcome, Plan};

use crate::support::*;

#[test]
fn the_levels_are_those_of_the_design() {
    let rows: Vec<_> = LevelId::all().map(|level| (level.seconds, level.difficulty, level.reward)).collect();
    assert_eq!(rows, [(180, 1.0, 100), (240, 1.3, 150), (300, 1.6, 200), (360, 2.0, 300), (420, 2.5, 400)]);
}

#[test]
fn a_first_win_pays_its_reward_and_opens_the_next_level_and_a_second_pays_none() {
    let mut player = Player::in_battle();
    assert_eq!(player.scene(), "battle");
    assert_eq!(player.fight(Skill::Skilled), "victory");
    assert_eq!(player.world().tick(), 180 * SECOND);
    let crown_and_award_credits = |player: &Player| {
        let saved = player.saved();
        saved.measure(Measure::Crowns) * 10
            + saved.achievements.iter().map(|award| award.credits).sum::<u32>()
    };
    let picked_up = player.world().tally().credits;
    let after_first = 100 + picked_up + crown_and_award_credits(&player);
    assert_eq!((player.saved().credits, player.saved().levels_cleared), (after_first, 1));

    let mut player = Player::on(player.storage);
    player.tap("campaign");
    let open = |id| player.button(id).unwrap()["enabled"] == true;
    assert!(open("level-0") && open("level-1") && !open("level-2"));
    player.tap("level-0");
    assert_eq!(player.fight(Skill::Skilled), "victory");
    assert_eq!(
        player.saved().credits,
        100 + picked_up + player.world().tally().credits + crown_and_award_credits(&player)
    );
    assert_eq!((player.saved().levels_cleared, player.saved().records[0].wins), (1, 2));

    player.tap("next");
    assert_eq!(player.world().mode().level(), Some(LevelId::RisingStorm));
}

#[test]
fn a_defeat_pays_nothing_but_is_recorded_and_one_tap_retries() {
    let mut player = Player::in_battle();
    player.world_mut().stage().tally().credits = 40;
    assert_eq!(player.fight(Skill::Idle), "defeat");
    let saved = player.saved();
    let ticks = player.world().tick();
    let kills = player.world().tally().kills;
    assert_eq!((saved.credits, saved.levels_cleared), (0, 0));
    assert_eq!(
        (saved.records[0].runs, saved.records[0].best_ticks, saved.records[0].kills),
        (1, ticks, kills)
    );
    player.tap("retry");
    assert_eq!(player.scene(), "battle");
    assert!(player.world().tick() < 5);
}

#[test]
fn giving_up_takes_two_presses_and_counts_once() {
    let mut player = Player::in_battle();
    player.wait(1.0);
    player.tap("pause");
    player.tap("quit");
    assert_eq!(player.scene(), "pause");
    player.tap("quit");
    assert_eq!(player.scene(), "defeat");
    player.app.close();
    assert_eq!((player.scene(), player.saved().runs()), ("defeat".into(), 1));
}

fn with_credits(credits: u32) -> Player {
    let mut profile = Profile::default();
    profile.credits = credits;
    Player::with(&profile)
}

#[test]
fn a_bought_ship_is_saved_at_once_and_flown() {
    // This is one credit short of two ships.
    let mut player = with_credits(499);
    for id in ["hangar", "ship-club", "buy", "ship-jack", "buy"] {
        player.tap(id);
    }
    let saved = player.saved();
    assert_eq!((saved.credits, saved.ships().collect()), (249, vec![ShipId::Ace, ShipId::Club]));
    player.tap("back");
    player.tap("campaign");
    assert_eq!(player.world().player().ship_id(), ShipId::Club);
}

#[test]
fn the_hangar_building_adds_hull_and_slots() {
    // The five levels cost 1,500 in all, and the first earns an award that pays part of that. A sixth press buys
    // nothing.
    let mut player = with_credits(1500 - AchievementId::Groundbreaker.credits);
    player.tap("build");
    for _ in 0..6 {
        player.tap("buy");
    }
    assert_eq!((player.saved().credits, player.saved().level_of(BuildingId::Hangar)), (0, 5));
    player.tap("back");
    player.tap("campaign");
    let world = player.world();
    assert!(world.ship().hull > ShipId::Ace.hull);
    assert_eq!((world.build().weapon_slots(), world.build().passive_slots()), (5, 5));
}

#[test]
fn the_skilled_bot_usually_wins_level_0_and_the_idle_bot_loses_it() {
    let wins = |skill, ship| {
        let won = |&seed: &u32| {
            lab::play(Plan::new(seed, LevelId::FirstContact, ship).setup(), skill).outcome()
                == Some(Outcome::Won)
        };
        (0..10).filter(won).count()
    };
    assert!(wins(Skill::Skilled, ShipId::Ace) >= 9);
    assert_eq!(wins(Skill::Idle, ShipId::Ace), 0);
    assert_eq!(wins(Skill::Idle, ShipId::Joker), 0);
}
