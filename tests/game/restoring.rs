//! A battle from another build comes back over many frames, and two battles can wait at once.

use roguecraft::bots::Skill;
use roguecraft::content::ExpeditionId;
use roguecraft::profile::{MemoryStorage, Storage};
use roguecraft::replay::{Replay, Snapshot};
use roguecraft::sim::{Occasion, Plan};

use crate::support::*;

fn notice(player: &Player) -> String {
    player.state()["notice"].as_str().unwrap_or_default().into()
}

fn rich_save_with(battle: &str) -> MemoryStorage {
    let mut storage = storage_with_run(battle);
    storage.write("profile", &rich_profile().to_text()).unwrap();
    storage
}

/// Reads the progress from the restoring screen, where it is drawn after the word "cleared".
fn percent_on_show(player: &Player) -> u32 {
    glyphs(player).split_once('%').unwrap().0.rsplit_once("cleared").unwrap().1.parse().unwrap()
}

#[test]
fn a_twenty_minute_expedition_from_another_build_comes_back_by_degrees_to_the_same_tick_and_hash() {
    let left = recording_of(Plan::new(5, ExpeditionId::Expedition, ShipId::King), Skill::Skilled, 20 * 60);
    assert_eq!((left.world.tick(), left.world.outcome()), (20 * 60 * SECOND, None));
    let mut player = Player::on(storage_with_run(&left.foreign_snapshot()));
    player.tap("continue");
    let mut shown = vec![0];
    while player.scene() == "restoring" {
        shown.push(percent_on_show(&player));
        player.send(&[]);
    }
    assert!(shown.windows(2).all(|pair| (pair[0]..=pair[0] + 3).contains(&pair[1])), "{shown:?}");
    assert!(shown.last() >= Some(&97));
    player.send(&[]);
    assert_eq!((player.scene(), notice(&player)), ("pause".into(), String::new()));
    assert_eq!((player.world().tick(), player.world().hash()), (left.world.tick(), left.world.hash()));

    let mut next_time = Player::on(player.storage.clone());
    next_time.tap("continue");
    assert_eq!((next_time.scene(), next_time.world().hash()), ("pause".into(), left.world.hash()));
}

#[test]
fn it_can_be_left_for_later_and_is_then_just_as_it_was() {
    let text = fixture(LATE_IN_LEVEL_4);
    for way_in in [&["continue"][..], &["campaign", "level-0", "confirm"]] {
        let mut player = Player::on(rich_save_with(&text));
        Hand::Touch.follow(&mut player, way_in);
        player.wait(0.1);
        player.tap("leave-for-later");
        player.app.close();
        assert!(player.scene() == "menu" && player.button("continue").is_some());
        assert_eq!((player.storage.read("run"), player.saved()), (Ok(Some(text.clone())), rich_profile()));
    }
}

#[test]
fn giving_it_up_plays_it_once_behind_the_progress_bar_and_keeps_its_kills_and_its_replay() {
    let left = recording_of(Plan::new(1, FIRST, ShipId::Ace), Skill::Thumb, 100);
    let mut player = Player::on(rich_save_with(&left.foreign_snapshot()));
    Hand::Touch.follow(&mut player, &["campaign", "level-1"]);
    assert_shows(&player, "its kills count");
    player.tap("confirm");
    assert!(player.finish_restoring() > 2);
    assert_eq!((player.scene(), player.world().zone()), ("battle".into(), Some(LevelId::RisingStorm)));
    assert_eq!(player.saved().records[0].kills, left.world.tally().kills);
    let replay = Replay::read(&player.storage.read("replay-0").unwrap().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().ticks, left.world.tick());
}

#[test]
fn the_abandon_screen_knows_a_win_from_its_summary_and_promises_kills_only_where_they_count() {
    let ask = |battle: &str| {
        let mut player = Player::on(rich_save_with(battle));
        Hand::Touch.follow(&mut player, &["campaign", "level-0"]);
        player
    };
    let won = ask(&fixture(WON));
    assert!(won.button("confirm").is_none() && shows(&won, "You won"));
    let plain = Plan::new(1, FIRST, ShipId::Ace);
    let typed = Plan { occasion: Occasion::TypedSeed, ..plain.clone() };
    for plan in [plain, typed, Plan::daily(9), Plan::trial(1, TrialId::ALL[0])] {
        let mut player = ask(&recording_of(plan.clone(), Skill::Skilled, 15).snapshot());
        let promises_kills = shows(&player, "kills count");
        player.tap("confirm");
        let kills: u32 = player.saved().records.iter().map(|record| record.kills).sum();
        assert_eq!(promises_kills, kills > 0, "{:?}", plan.occasion);
    }
}

#[test]
fn a_battle_that_cannot_come_back_exactly_says_why() {
    let left = recording_of(Plan::new(1, FIRST, ShipId::Ace), Skill::Thumb, 10).foreign_snapshot();
    let rules = format!("rules={};", Rules::current().id());
    let cases = [
        (fixture(LONG_CO_OP), "saved without its recording"),
        (resealed(&left.replace("seed=1", "seed=2")), "recording doesn't lead to where it was saved"),
        (resealed(&left.replace(&rules, "rules=200;")), "rules that this release doesn't have"),
    ];
    for (text, cause) in cases {
        let player = Player::continuing(&storage_with_run(&text));
        assert!(
            notice(&player).contains(cause) && notice(&player).contains("empty field"),
            "{}",
            notice(&player)
        );
        assert_eq!(player.world().tick(), Snapshot::read(&text).unwrap().summary.ticks);
    }
}

#[test]
fn an_expedition_waits_while_levels_and_daily_runs_are_flown_and_none_is_paid_twice() {
    let expedition = recording_of(Plan::new(1, ExpeditionId::Expedition, ShipId::Ace), Skill::Skilled, 5);
    let mut player = Player::on(rich_save_with(&expedition.snapshot()));
    Hand::Touch.follow(&mut player, &["daily", "start"]);
    let daily = player.storage.read("run-second").unwrap().unwrap();
    finish(&mut player, outlast);
    Hand::Touch.follow(&mut player, &["retry", "pause", "menu"]);
    let credits = player.saved().credits;

    let mut player = Player::on(player.storage.clone());
    player.tap("continue-expedition");
    assert_eq!(player.world().hash(), expedition.world.hash());
    Hand::Touch.follow(&mut player, &["quit", "quit"]);
    finish(&mut player, |_| {});
    let level = Player::continuing(&player.storage);
    assert!(level.world().expedition().is_none());

    let mut storage = player.storage.clone();
    storage.write("run", &expedition.snapshot()).unwrap();
    storage.write("run-second", &daily).unwrap();
    let player = Player::on(storage);
    assert_eq!((player.button("continue"), player.saved().credits), (None, credits));
}

#[test]
fn a_level_waits_while_an_expedition_is_flown_and_only_another_expedition_asks() {
    let mut player = at(&rich_profile(), &["campaign", "level-3", "pause", "menu"]);
    let set_out = ["campaign", "expedition", "start-expedition"];
    Hand::Touch.follow(&mut player, &[&set_out[..], &["pause", "menu"], &set_out].concat());
    assert_shows(&player, "You left an expedition");
    Hand::Touch.follow(&mut player, &["confirm", "pause", "menu", "continue"]);
    assert_eq!((player.world().zone(), player.saved().expeditions[0].runs), (Some(LevelId::EndlessSwarm), 1));
}

#[test]
fn two_who_continue_a_battle_after_a_relaunch_fly_the_next_together() {
    let mut first = at(&rich_profile(), &["campaign", "partner", "ready", "level-0"]);
    first.app.close();
    let mut player = Player::continuing(&first.storage);
    player.tap("resume");
    finish(&mut player, outlast);
    player.tap("next");
    assert_eq!(player.world().players().len(), 2);
}

#[test]
fn what_was_left_is_named_on_the_menu_and_offered_on_the_expeditions_screen() {
    let set_out = ["campaign", "partner", "ready", "expedition", "start-expedition", "pause", "menu"];
    let mut player = at(&rich_profile(), &set_out);
    assert_shows(&player, "Expedition, 0 sectors cleared, 2P");
    Hand::Touch.follow(&mut player, &["campaign", "expedition", "continue"]);
    assert!(player.scene() == "pause" && player.world().expedition().is_some());
}

#[test]
fn the_pause_shows_how_long_overtime_has_lasted() {
    let mut player = at(&rich_profile(), &["campaign", "level-0"]);
    finish(&mut player, outlast);
    player.tap("overtime");
    player.wait(3.0);
    player.tap("pause");
    assert_shows(&player, "Overtime 0:02");
}
