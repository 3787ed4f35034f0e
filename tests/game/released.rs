//! What release 0.2.0 recorded still plays, and what it saved still continues, just as they did then.

use std::collections::BTreeSet;

use roguecraft::content::{ExpeditionId, ModId, RelicId, SectorRuleId, ShrineId};
use roguecraft::lab::on_all_cores;
use roguecraft::lab::{Bot, Skill};
use roguecraft::profile::{MemoryStorage, Storage};
use roguecraft::replay::{self, Replay, Snapshot};
use roguecraft::sim::{Good, Plan, Prompt, Source};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_replay_plays_to_its_recorded_result() {
    let replays = listed_in("release-0.2.0", "replay-results");
    on_all_cores(replays.len() as u32, |number| {
        let (name, text, result) = &replays[number as usize];
        assert_reports_agree(&serde_json::from_str(&replay::verify_json(text)).unwrap(), result, name);
    });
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

fn named(kind: &str, row: impl Table) -> String {
    format!("{kind} {}", row.id())
}

fn reached_by(text: &str) -> BTreeSet<String> {
    let mut replay = Replay::read(text).unwrap();
    let (plan, mut world) = (replay.plan.clone(), World::new(replay.plan.setup()));
    let mut reached = BTreeSet::from([named("ship", plan.ship), plan.mode.name().into()]);
    reached.extend(
        [(plan.elite, "elite"), (plan.rank.steps() > 0, "threat")]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1.into()),
    );
    while let Some([input, _]) = replay.next_inputs() {
        let altar = world.expedition().and_then(|expedition| expedition.altar());
        world.step(input);
        let did = match input {
            Input::Steer(0 | 71 | -71 | 100 | -100, 0 | 71 | -71 | 100 | -100) => "keys",
            Input::Steer(..) => "stick",
            Input::Chase(..) => "drag",
            Input::Reroll => "reroll",
            Input::Banish(_) => "banish",
            _ => "other",
        };
        if !reached.contains(did) {
            reached.insert(did.into());
        }
        for event in world.events() {
            match *event {
                Event::Fired { source: Source::Weapon(id), .. } => {
                    let held = world.build().weapon(id).unwrap();
                    reached.insert(named(if held.evolved { "evolution" } else { "weapon" }, id));
                    reached.extend(held.modifier.map(|id| named("modifier", id)));
                    reached.extend(held.modifier.and(plan.mode.level()).map(|_| "forge".into()));
                }
                Event::FirstMet(kind) => _ = reached.insert(named("enemy", kind)),
                Event::SectorCleared => {
                    reached.extend(world.build().relics.iter().map(|held| named("relic", held.id)))
                }
                Event::WaveBegan(_) => {
                    reached.extend(world.build().sector_rule.map(|rule| named("rule", rule)))
                }
                Event::AltarAnswered(_) => reached.extend(altar.map(|altar| named("shrine", altar.shrine))),
                Event::Bought => _ = reached.insert("shop".into()),
                _ => {}
            }
        }
    }
    reached
}

#[test]
fn between_them_the_replays_reach_all_that_the_release_had() {
    let (replays, rules) = (listed_in("release-0.2.0", "replay-results"), Rules::with_id(2).unwrap());
    let reached = on_all_cores(replays.len() as u32, |number| reached_by(&replays[number as usize].1));
    let reached: BTreeSet<String> = reached.into_iter().flatten().collect();
    let enemies = rules.all_enemies().filter(|&kind| kind.known_as() == kind && kind != Mote);
    let wanted = (ShipId::all().map(|id| named("ship", id)))
        .chain(LevelId::all().map(|id| id.name.into()))
        .chain(ExpeditionId::all().map(|id| id.name.into()))
        .chain(rules.all_weapons().flat_map(|id| [named("weapon", id), named("evolution", id)]))
        .chain(rules.all_mods().map(|id: ModId| named("modifier", id)))
        .chain(enemies.map(|id| named("enemy", id)))
        .chain(rules.all_relics().map(|id: RelicId| named("relic", id)))
        .chain(rules.all_shrines().map(|id: ShrineId| named("shrine", id)))
        .chain(rules.all_sector_rules().map(|id: SectorRuleId| named("rule", id)))
        .chain(
            ["elite", "threat", "forge", "keys", "stick", "drag", "reroll", "banish", "shop"]
                .map(String::from),
        );
    assert_eq!(wanted.filter(|wanted| !reached.contains(wanted)).collect::<Vec<_>>(), [""; 0]);
}

fn on_show(world: &World) -> Value {
    let places = |places: &[Vec2]| {
        json!(places.iter().map(|at| [at.x.round() as i32, at.y.round() as i32]).collect::<Vec<_>>())
    };
    let name = |good| match good {
        Good::Relic(id) => id.row().name,
        Good::Supply(kind) => kind.row().name,
    };
    let cards: Vec<_> = match world.prompt() {
        Some(Prompt::Cards(offer)) => offer.cards().map(|card| card.name()).collect(),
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

#[test]
fn every_saved_battle_continues_where_it_was_and_goes_on_as_it_would_have() {
    for (name, text, then) in listed_in("release-0.2.0", "snapshot-states") {
        let player = Player::continuing(&storage_with_run(&text));
        assert_eq!(player.state()["notice"], Value::Null, "{name}");
        let mut now = on_show(&player.world());
        now["after_1800_steps"] = play_on(&Snapshot::read(&text).unwrap().plan, &mut player.world_mut());
        assert_reports_agree(&now, &then, &name);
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
    ["quit", "quit"].into_iter().for_each(|id| player.tap(id));
    player.wait(1.0);
    let replay = Replay::read(&storage.read("replay-0").unwrap().unwrap()).unwrap();
    assert_eq!((replay.plan.rules.id(), replay.verify().unwrap().ticks), (2, first.world().tick()));
    player.tap("retry");
    assert_eq!(player.world().rules().id(), Rules::current().id());
}

#[test]
fn without_its_recording_a_saved_battle_goes_on_from_its_checkpoint_and_the_game_says_so() {
    for (name, text, then) in listed_in("release-0.2.0", "snapshot-states") {
        let (before, after) = (text.split_once("steps=").unwrap().0, text.split_once("\nworld=").unwrap().1);
        let player = Player::continuing(&storage_with_run(&resealed(&format!("{before}world={after}"))));
        assert_eq!(player.world().tick(), then["tick"], "{name}");
        assert!(player.state()["notice"].as_str().unwrap().contains("on an empty field"), "{name}");
    }
}

#[test]
fn a_browsers_storage_opens_whole() {
    let stored: Value = serde_json::from_str(&fixture("release-0.2.0/browser-storage.json")).unwrap();
    let mut storage = MemoryStorage::default();
    for (key, text) in stored["storage"].as_object().unwrap() {
        storage.write(key.strip_prefix("roguecraft.").unwrap(), text.as_str().unwrap()).unwrap();
    }
    assert_reports_agree(&Player::continuing(&storage).state(), &stored["expected"], "state");
    for key in ["replay-0", "replay-1"] {
        assert!(Replay::read(&storage.read(key).unwrap().unwrap()).unwrap().verify().is_ok(), "{key}");
    }
}
