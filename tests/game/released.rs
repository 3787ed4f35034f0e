//! What each release recorded still plays, and what it saved still continues, just as they did then.

mod dump;
mod editions;
mod reach;
mod storage;
mod type_hands;

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::without_todays_rows;
use roguecraft::lab::on_all_cores;
use roguecraft::profile::Storage;
use roguecraft::replay::{Replay, Snapshot};
use roguecraft::sim::{Good, Plan, Prompt};
use serde_json::{Value, json};

use crate::support::*;
pub use dump::record_dumps;
use editions::assert_every_id_is_of_its_rules;
use reach::Reach;

/// The ids in a world are checked once in this many ticks, and at every prompt.
const ID_CHECK_TICKS: u32 = 20;

/// Runs `play`. Under released rules, it panics if that reads one of today's rows.
fn under_its_own_rows<T>(rules: &Rules, play: impl FnOnce() -> T) -> T {
    if rules.id() == Rules::current().id() { play() } else { without_todays_rows(play) }
}

/// Plays a replay to its recorded result, through every fingerprint, and returns what it reached on the way.
pub fn play_replay(release: &Release, Fixture { name, text, reported }: &Fixture) -> Reach {
    let mut replay = Replay::read(text).unwrap();
    assert_eq!(replay.plan.rules.id(), release.rules, "{name}");
    let rules = replay.plan.rules;
    let mut world = under_its_own_rows(rules, || World::new(replay.plan.setup()));
    let mut reach = Reach::of_plan(&replay.plan);
    while let Some(inputs) = replay.next_inputs() {
        under_its_own_rows(rules, || reach.step(&mut world, inputs));
        if world.tick().is_multiple_of(ID_CHECK_TICKS) || world.prompt().is_some() {
            assert_every_id_is_of_its_rules(&world);
        }
        assert!(replay.agrees_with(&world), "{name} has gone astray by tick {}", world.tick());
    }
    release.assert_agrees(&report_of(&replay.plan, &world), reported, name);
    reach
}

#[test]
fn each_releases_replays_play_to_their_results_and_between_them_reach_all_that_it_had() {
    for release in &RELEASES {
        let replays = release.replays();
        let mut wanted = Reach::whole_of(Rules::with_id(release.rules).unwrap());
        for way in release.ways {
            wanted.note(way);
        }
        let play = |number| play_replay(release, &replays[number as usize]);
        for reach in on_all_cores(replays.len() as u32, play) {
            wanted.0.retain(|thing| !reach.0.contains(thing));
        }
        assert!(wanted.0.is_empty(), "no replay of release {} reaches {:?}", release.version, wanted.0);
    }
}

#[test]
fn a_replay_whose_summary_was_changed_is_refused_although_its_hash_is_no_longer_checked() {
    let text = fixture("level-0.replay");
    for (field, other) in
        [("kills=", "kills=9"), ("result=won", "result=lost"), ("evolved=", "evolved=dark,")]
    {
        let replay = Replay::read(&resealed(&text.replacen(field, other, 1))).unwrap();
        assert_eq!(replay.verify(), Err(LevelId::FirstContact.ticks()), "{field}");
    }
}

/// Returns the tick, the places of enemies and shots, and the names of the cards or wares on offer.
fn on_show(world: &World) -> Value {
    let places = |places: &[Vec2]| {
        json!(places.iter().map(|at| [at.x.round() as i32, at.y.round() as i32]).collect::<Vec<_>>())
    };
    let name = |good| match good {
        Good::Relic(id) => id.row().name.to_string(),
        Good::Supply(kind) => kind.row().name.to_string(),
    };
    let cards: Vec<_> = match world.prompt() {
        Some(Prompt::Cards(offer)) => offer.cards().map(|card| card.name().to_string()).collect(),
        Some(Prompt::Shop) => {
            wares(world).into_iter().filter(|ware| !ware.sold).map(|ware| name(ware.good)).collect()
        }
        _ => Vec::new(),
    };
    json!({
        "tick": world.tick(),
        "enemies": places(&world.enemies().pos),
        "shots": places(&world.shots().pos),
        "hostile_shots": places(&world.hostile_shots().pos),
        "cards": cards,
    })
}

/// Plays 1,800 steps without steering, takes the first card of each offer, and returns the report.
fn play_on(plan: &Plan, world: &mut World) -> Value {
    for _ in 0..1800 {
        world.step(match world.prompt() {
            Some(Prompt::Cards(_)) => Input::Pick(0),
            Some(_) => Input::Skip,
            None => Input::IDLE,
        });
    }
    report_of(plan, world)
}

/// Spoils the snapshot's layout hash, so that the battle must come back by way of its recording, as it does after an
/// update.
fn from_another_build(text: &str) -> String {
    resealed(&text.replacen("layout=", "layout=other", 1))
}

pub fn continue_saved_battle(release: &Release, Fixture { name, text, reported }: &Fixture) {
    let player = Player::continuing(&storage_with_run(&from_another_build(text)));
    assert_eq!(player.state()["notice"], Value::Null, "{name}");
    let plan = Snapshot::read(text).unwrap().plan;
    let mut now = report_of(&plan, &player.world());
    now.as_object_mut().unwrap().append(on_show(&player.world()).as_object_mut().unwrap());
    now["after_1800_steps"] = play_on(&plan, &mut player.world_mut());
    release.assert_agrees(&now, reported, name);
}

#[test]
fn every_saved_battle_continues_where_it_was_and_goes_on_as_it_would_have() {
    for release in &RELEASES {
        let battles = release.saved_battles();
        assert!(battles.len() > 5);
        for battle in &battles {
            continue_saved_battle(release, battle);
        }
    }
}

#[test]
fn a_saved_expedition_goes_on_to_its_end() {
    let player = Player::continuing(&storage_with_run(&fixture("release-0.2.0/expedition-shop.snapshot")));
    let (mut world, mut bot) = (player.world_mut(), Bot::new(Skill::Skilled, 1));
    world.stage().make_immortal();
    while world.outcome().is_none() {
        let input = bot.decide(world.sight());
        world.step(input);
    }
    assert_eq!((world.rules().id(), world.is_won(), expedition(&world).at().sectors), (2, true, 24));
}

#[test]
fn a_continued_battle_keeps_its_rules_and_its_recording_and_the_next_has_todays() {
    let storage = storage_with_run(&fixture("release-0.2.0/campaign-fight.snapshot"));
    let mut first = Player::continuing(&storage);
    first.tap("resume");
    first.wait(1.0);
    first.app.close();
    let mut player = Player::continuing(&storage);
    assert_eq!((player.world().hash(), player.world().rules().id()), (first.world().hash(), 2));
    player.tap("quit");
    player.tap("quit");
    player.wait(1.0);
    let replay = Replay::read(&storage.read("replay-0").unwrap().unwrap()).unwrap();
    assert_eq!((replay.plan.rules.id(), replay.verify().unwrap().ticks), (2, first.world().tick()));
    player.tap("retry");
    assert_eq!(player.world().rules().id(), Rules::current().id());
}

#[test]
fn without_its_recording_a_saved_battle_goes_on_from_its_checkpoint_and_the_game_says_so() {
    for Fixture { name, text, reported } in RELEASES[0].saved_battles() {
        let (before, after) = (text.split_once("steps=").unwrap().0, text.split_once("\nworld=").unwrap().1);
        let player = Player::continuing(&storage_with_run(&resealed(&format!("{before}world={after}"))));
        assert_eq!(player.world().tick(), reported["tick"], "{name}");
        assert_every_id_is_of_its_rules(&player.world());
        assert!(player.state()["notice"].as_str().unwrap().contains("on an empty field"), "{name}");
    }
}
