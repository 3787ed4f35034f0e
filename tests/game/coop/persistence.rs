//! Replays, saved battles, pay and records, with two ships.

use roguecraft::bots::{Crew, Skill};
use roguecraft::content::ExpeditionId;
use roguecraft::profile::Profile;
use roguecraft::replay::{Challenge, Recorder, Replay, Report, Snapshot, snapshot};

use super::*;

/// Records a battle of two novice bots, until `is_done`.
fn record(plan: &Plan, is_done: impl Fn(&World) -> bool) -> (World, Recorder, Crew) {
    let mut world = World::new(plan.setup());
    let mut recorder = Recorder::default();
    let mut crew = Crew::new(Skill::Novice, plan.seed);
    while !is_done(&world) {
        let inputs = crew.next_inputs(&world, false).expect("the battle goes on");
        recorder.step(&mut world, inputs);
    }
    (world, recorder, crew)
}

/// Returns the document without the lines of these keys.
fn without(text: &str, keys: &[&str]) -> String {
    let is_kept = |line: &&str| !keys.iter().any(|key| line.split([' ', '=']).next() == Some(key));
    resealed(&text.lines().filter(is_kept).collect::<Vec<_>>().join("\n"))
}

#[test]
fn a_replay_of_two_ships_plays_to_the_same_end() {
    let plan = plan_for_two(2, LAST);
    let (world, recorder, _) = record(&plan, |world| world.outcome().is_some());
    let text = recorder.text(&plan, &world);
    assert_eq!(Replay::read(&text).unwrap().verify(), Ok(Report::of(&plan, &world)));
    assert!(Challenge::of(&plan, &world).is_none(), "a challenge is for one ship");
}

#[test]
fn a_battle_saved_while_one_ship_is_down_restores_exactly_from_its_bytes_and_from_its_recording() {
    let plan = plan_for_two(2, LAST);
    let (mut world, recorder, mut crew) = record(&plan, |world| world.flying().count() == 1);
    let text = snapshot(&plan, &world, Some(&recorder), 0);
    // Without its layout line a snapshot's bytes can't be used, so that copy is restored from the recording.
    let mut copies = [text.clone(), without(&text, &["layout"])].map(|text| {
        let restored = Snapshot::read(&text).unwrap().restore().unwrap();
        assert!(restored.shortfall.is_none() && restored.world.to_bytes() == world.to_bytes());
        assert_eq!(restored.recorder.unwrap().text(&plan, &world), recorder.text(&plan, &world));
        restored.world
    });
    while let Some(inputs) = crew.next_inputs(&world, false) {
        for world in copies.iter_mut().chain([&mut world]) {
            world.step(inputs);
        }
    }
    assert_eq!(copies.map(|copy| copy.hash()), [world.hash(); 2]);
}

#[test]
fn a_checkpoint_keeps_both_builds_and_the_pool_of_keys() {
    let plan = plan_for_two(4, ExpeditionId::Expedition);
    let (mut world, ..) =
        record(&plan, |world| expedition(world).at().sectors == 1 && world.mode().is_warping());
    world.stage().ship().keys = 2;
    run(&mut world, 1);
    let restored =
        Snapshot::read(&without(&snapshot(&plan, &world, None, 0), &["layout"])).unwrap().restore().unwrap();
    let mut copy = restored.world;
    let holdings = |player: &roguecraft::sim::Player| {
        let items: Vec<_> = Item::all().map(|item| player.build().level_of(item)).collect();
        (items, player.build().relics[0].id, player.progress().level, player.ship().keys)
    };
    run(&mut copy, 1);
    assert_eq!(
        (restored.shortfall.is_none(), of_each_player(&copy, holdings)),
        (false, of_each_player(&world, holdings))
    );
}

#[test]
fn two_ships_are_paid_as_one_is_and_keep_their_own_records() {
    let mut alone = Profile::default();
    let mut together = Profile::default();
    let paid = win(&mut alone, &Plan::new(1, FIRST, ShipId::Ace));
    assert_eq!(win(&mut together, &plan_for_two(1, FIRST)), paid);
    assert_eq!(
        (together.coop.battles.wins, together.records, together.runs()),
        (1, Profile::default().records, 1)
    );
    assert_eq!(alone.coop, Profile::default().coop);
    assert_eq!(Profile::from_text(&together.to_text()).unwrap(), together);
}
