//! A battle outlasts the game being closed, killed or updated, and a save can be moved.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{LevelId, ShipId};
use roguecraft::profile::{Profile, Storage};
use roguecraft::replay::{self, Replay};
use roguecraft::scene::Request;
use roguecraft::sim::{Plan, World};
use roguecraft::ui::Key;

use crate::support::*;

#[test]
fn a_pause_or_a_close_continues_as_the_very_same_world() {
    for leave in [|player: &mut Player| player.key(Key::Pause), |player: &mut Player| player.app.close()] {
        let mut player = Player::in_battle();
        player.wait(5.3);
        leave(&mut player);
        assert_eq!(Player::continuing(&player.storage).world().hash(), player.world().hash());
        assert_eq!(player.saved().runs(), 0);
    }
}

#[test]
fn killing_the_game_at_any_moment_loses_at_most_five_seconds() {
    let mut player = Player::in_battle();
    for _ in 0..20 {
        player.wait(0.7);
        let copy = storage_with_run(&player.storage.read("run").unwrap().unwrap());
        assert!(player.world().tick() - Player::continuing(&copy).world().tick() <= 5 * SECOND);
    }
}

#[test]
fn cards_that_were_open_are_open_again() {
    let mut player = Player::in_battle();
    player.level_up();
    player.app.close();
    let mut again = Player::continuing(&player.storage);
    again.tap("resume");
    assert_eq!((again.scene(), again.world().prompt()), ("level-up".into(), player.world().prompt()));
}

#[test]
fn a_continued_win_is_paid_once_even_if_its_snapshot_comes_back_and_its_replay_is_whole() {
    let mut first = Player::in_battle();
    first.wait(3.0);
    first.app.close();
    let mut storage = first.storage.clone();
    let snapshot = first.storage.read("run").unwrap().unwrap();
    let mut player = Player::continuing(&storage);
    player.tap("resume");
    assert_eq!(player.fight(Skill::Skilled), "victory");
    let replay = Replay::read(&storage.read("replay-0").unwrap().unwrap()).unwrap();
    assert!(replay.verify().unwrap().won);

    storage.write("run", &snapshot).unwrap();
    assert!(Player::on(storage).button("continue").is_none());
}

#[test]
fn after_a_question_a_new_battle_books_the_one_that_was_left() {
    let mut first = Player::in_battle();
    first.wait(4.5);
    let mut player = Player::on(first.storage.clone());
    player.tap("campaign");
    player.tap("level-0");
    player.tap("confirm");
    assert_eq!((player.saved().runs(), player.saved().credits), (1, 0));
    assert_eq!(Player::continuing(&player.storage).world().tick(), 0);
}

#[test]
fn a_battle_left_in_its_finale_is_a_win_and_cannot_be_given_up() {
    let mut first = Player::in_battle();
    first.world_mut().stage().set_tick(180 * SECOND - 10);
    first.wait(0.5);
    first.key(Key::Pause);
    assert_eq!(first.button("quit").unwrap()["enabled"], false);
    let mut player = Player::on(first.storage.clone());
    player.tap("campaign");
    player.tap("level-0");
    assert!(player.button("confirm").is_none() && shows(&player, "You won your last battle"));
    Hand::Touch.follow(&mut player, &["continue", "resume"]);
    player.wait(6.0);
    assert_eq!((player.scene(), player.saved().levels_cleared), ("victory".into(), 1));
}

#[test]
fn under_other_rules_a_battle_keeps_its_clock_hull_and_build() {
    let plan = Plan::new(3, LevelId::RisingStorm, ShipId::Jack).with_full_base();
    let mut world = World::new(plan.setup());
    let mut bot = Bot::new(Skill::Skilled, 2);
    while world.tick() < 200 * SECOND || world.prompt().is_some() {
        world.step(bot.decide(world.sight()));
    }
    world.stage().ship().hull = 37.0;
    let text = replay::snapshot(&plan, &world, None, 0)
        .replace(&format!("rules={};", Rules::current().id()), "rules=0;");
    let mut player = Player::continuing(&storage_with_run(&resealed(&text)));
    let outline = |world: &World| {
        let weapons = world
            .build()
            .weapons
            .iter()
            .map(|held| format!("{:?}", (held.id, held.level, held.evolved, held.modifier)));
        let mut build: Vec<_> =
            weapons.chain(world.build().passives.iter().map(|held| format!("{held:?}"))).collect();
        build.sort();
        build.extend(world.build().relics.iter().map(|held| format!("{:?}", (held.id, held.tier))));
        let poker = world.player().poker();
        build.push(format!("{:?}", (&poker.held, poker.stake, poker.spades, world.tally().score)));
        (world.tick(), world.ship().hull, world.progress().level, world.tally().kills, build)
    };
    assert!(world.build().weapons.iter().any(|held| held.evolved) && !world.build().relics.is_empty());
    assert_eq!(outline(&player.world()), outline(&world));
    player.tap("resume");
    player.world_mut().stage().make_immortal();
    assert_eq!(player.fight(Skill::Skilled), "victory");
}

#[test]
fn a_saved_battle_of_format_1_continues() {
    let player = Player::continuing(&storage_with_run(&fixture("format-1.snapshot")));
    let world = player.world();
    assert_eq!(
        (world.tick(), world.ship().hull, world.build().weapons.len(), world.build().passives.len()),
        (7200, 61.0, 2, 2)
    );
}

#[test]
fn a_damaged_battle_is_reported_and_harms_nothing() {
    let player = Player::on(storage_with_run(&fixture("format-1.snapshot")[..200]));
    assert!(player.button("continue").is_none());
    assert!(player.state()["notice"].as_str().unwrap().contains("can't be continued"));
}

#[test]
fn an_export_is_imported_after_a_question_and_what_it_replaced_can_be_had_back() {
    let rich = Profile::from_text(&fixture("format-1.save")).unwrap();
    let mut sender = Player::with(&rich);
    for id in ["options", "page-save", "export"] {
        sender.tap(id);
    }
    let [Request::Export(text)] = sender.app.requests() else { panic!("no export") };
    let through_chat = format!("\u{feff}Here it is:\r\n>  {}  Bye.", text.replace(',', ",\r\n>   "));

    let mut poor = Profile::default();
    poor.credits = 7;
    let mut player = Player::with(&poor);
    for (answer, expected) in [("cancel", &poor), ("confirm", &rich)] {
        player.app.import(&through_chat);
        player.send(&[]);
        player.tap(answer);
        assert!(player.saved().has_same_progress_as(expected));
    }
    for id in ["options", "page-save", "undo", "confirm"] {
        player.tap(id);
    }
    assert_eq!(player.saved(), poor);
    for id in ["options", "page-save", "reset", "confirm"] {
        player.tap(id);
    }
    assert_eq!(player.saved(), Profile::default());
    for id in ["options", "page-save", "undo-further", "confirm"] {
        player.tap(id);
    }
    assert!(player.saved().has_same_progress_as(&rich));
    for id in ["options", "page-save", "reset", "confirm"] {
        player.tap(id);
    }
    assert_eq!((player.saved().credits, player.saved().options), (0, poor.options));
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let good = fixture("format-1.save");
    let cases = [
        (String::new(), "empty"),
        ("hello".into(), "roguecraft-save"),
        (fixture("level-0.replay")[..900].into(), "roguecraft-save"),
        (good[..300].into(), "last line"),
        (good.replace("350", "351"), "checksum"),
        (resealed(&good.replace("save:1", "save:999")), "newer release"),
        (resealed(&good.replace("jack", "knave")), "'knave' is not one of"),
        ("x".repeat(70_000), "larger than 64 KB"),
    ];
    for (text, cause) in cases {
        let mut player = Player::new();
        player.app.import(&text);
        player.send(&[]);
        assert!(player.state()["notice"].as_str().unwrap().contains(cause), "{}", player.state());
        assert_eq!((player.scene(), player.saved()), ("menu".into(), Profile::default()));
    }
}

#[test]
fn presses_in_the_pause_save_the_battle_only_if_they_change_it() {
    let mut player = at(&rich_profile(), &["campaign", "partner", "ready", "level-0", "pause"]);
    player.storage.write("run", "untouched").unwrap();
    player.wait(0.6);
    Hand::Touch.follow(&mut player, &["options", "option-music", "back"]);
    assert_eq!(player.storage.read("run"), Ok(Some("untouched".into())));
    player.tap("seat-mouse");
    assert!(player.storage.read("run").unwrap().unwrap().contains("seat=mouse;"));
}
