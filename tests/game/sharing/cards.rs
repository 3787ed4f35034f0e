//! A result's card shows the battle that was flown, whatever its mode.

use roguecraft::app::{App, Launch};
use roguecraft::bots::Skill;
use roguecraft::profile::MemoryStorage;
use roguecraft::replay::{Challenge, Keepsake, Replay, Verdict};
use roguecraft::sim::{Anatomy, Event, Plan};
use roguecraft::view::Figure;

use crate::support::*;

const ADDRESS: &str = "https://example.org/games/roguecraft/";

fn result_of_demo(query: &str) -> Player {
    let mut player = Player::new();
    let launch = Launch::from_query(&format!("demo&at=9999&{query}"));
    player.app = App::new(launch, Box::new(MemoryStorage::default()), 1);
    player.send(&[]);
    finish(&mut player, |_| {});
    player
}

#[test]
fn every_mode_has_a_card_whose_picture_and_text_hold_its_score_and_weapons() {
    let modes = [
        ("level=0&ship=king-of-clubs&rank=12", true),
        ("deal=1000", true),
        ("level=0&ship=diamond&partner=king-of-clubs", false),
        ("mode=dealer", false),
        ("mode=nightmare&ship=ten", true),
        ("trial=tugboat", false),
        ("level=0&overtime", false),
    ];
    for (query, has_a_code) in modes {
        let mut player = result_of_demo(query);
        player.app.set_address(Some(ADDRESS.into()));
        let postcard = player.share();
        let (text, picture) = (postcard.text(), postcard.picture());
        let words = picture.transcript.texts().collect::<Vec<_>>().join("\n");
        let world = player.world();
        let score = roguecraft::base::Grouped(world.tally().score.into()).to_string();
        for wanted in world
            .player()
            .build()
            .slotted_weapons()
            .map(|held| held.name().to_string())
            .chain([score, "by a bot".into()])
        {
            assert!(text.contains(&wanted) && words.contains(&wanted), "{query}: {wanted}\n{text}\n{words}");
        }
        assert!(text.is_ascii() && text.contains(ADDRESS) && picture.overflows.is_empty(), "{query}");
        assert_eq!(Challenge::read(&text).is_ok(), has_a_code, "{query}");
    }
}

#[test]
fn the_boss_is_shown_as_it_was_carved() {
    let plan = Plan::new(12, FIRST, ShipId::Ace);
    let mut world = recording_of(plan.clone(), Skill::Skilled, 142).world;
    until(&mut world, |world| world.events().contains(&Event::GlyphsBroke));
    let boss = world.enemies().boss().expect("it is in the fight");
    let missing: Vec<bool> = (0..boss.glyphs().len()).map(|glyph| !boss.stands(glyph)).collect();
    assert!(missing.contains(&true) && missing.contains(&false));
    let keepsake = Keepsake::of(&plan, &world);
    assert_eq!((keepsake.foe, keepsake.verdict), (FIRST.zone.boss, Verdict::GaveUp));
    let cells = Anatomy::of(keepsake.foe).unwrap().cells.len();
    let wrong = (0..cells).filter(|&glyph| keepsake.carving.lacks(glyph) != missing[glyph]).count();
    assert_eq!(wrong, 0);
}

#[test]
fn a_link_too_long_for_a_qr_code_stays_in_the_text_and_leaves_the_picture() {
    let mut player = result_of_demo("trial=fetch");
    let boxes =
        [None, Some(ADDRESS.into()), Some(format!("{ADDRESS}{}", "a/".repeat(2_000)))].map(|address| {
            player.app.set_address(address.clone());
            let postcard = player.share();
            assert!(address.is_none_or(|address| postcard.text().contains(&address)));
            postcard.picture().quads().iter().filter(|quad| matches!(quad.figure, Figure::Box { .. })).count()
        });
    assert!(boxes[1] > boxes[0] + 200 && boxes[2] == boxes[0], "{boxes:?}");
}

#[test]
fn a_released_battle_that_killed_its_boss_names_that_boss() {
    let mut slain = 0;
    for name in (0..5)
        .flat_map(|level| [format!("level-{level}.replay"), format!("release-0.3.0/level-{level}.replay")])
    {
        let mut replay = Replay::read(&fixture(&name)).unwrap();
        let mut world = World::new(replay.plan.setup());
        while let Some(inputs) = replay.next_inputs() {
            world.step(inputs);
        }
        let keepsake = Keepsake::of(&replay.plan, &world);
        if keepsake.verdict == Verdict::SlewTheBoss {
            assert_eq!(keepsake.foe, world.zone().unwrap().zone.boss, "{name}");
            slain += 1;
        }
    }
    assert!(slain > 1);
}
