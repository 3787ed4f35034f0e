//! The same seed and input give the same run: recorded, or saved halfway.

use proptest::prelude::*;
use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{LevelId, ShipId, Table};
use roguecraft::replay::{self, Recorder, Replay, Report, Snapshot};
use roguecraft::sim::{Input, Plan, World};
use serde_json::Value;

use crate::pools::seeded;
use crate::support::*;

fn verified(text: &str) -> Value {
    serde_json::from_str(&replay::verify_json(text)).unwrap()
}

#[test]
fn a_replay_of_another_battle_says_where_it_diverged() {
    let other_seed = resealed(&fixture("level-0.replay").replacen("seed=", "seed=9", 1));
    // The first fingerprint is compared after 60 steps.
    assert_eq!(verified(&other_seed)["diverged_at"], 60);
}

#[test]
fn a_replay_from_other_rules_still_tells_its_result_and_release() {
    let text = fixture("release-0.3.0/level-0.replay").replace("rules=3;", "rules=0;");
    let error = verified(&resealed(&text))["error"].as_str().unwrap().to_owned();
    for part in ["rules 0", "0.3.0", "won at 3:00", "cannon:"] {
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn a_world_saved_and_restored_mid_battle_reaches_the_same_final_hash() {
    for (level, ship) in [(LevelId::FirstContact, ShipId::King), (LevelId::EndlessSwarm, ShipId::Jack)] {
        let plan = Plan::new(5, level, ship);
        let mut straight = World::new(plan.setup());
        let mut interrupted = World::new(plan.setup());
        let mut bot = Bot::new(Skill::Skilled, 5);
        let mut restorations = 0;
        while straight.outcome().is_none() {
            if straight.tick().is_multiple_of(997) || straight.prompt().is_some() {
                let snapshot = Snapshot::read(&replay::snapshot(&plan, &interrupted, None, 0)).unwrap();
                assert_eq!(snapshot.plan, plan);
                interrupted = snapshot.restore().unwrap().world;
                restorations += 1;
            }
            let input = bot.decide(straight.sight());
            straight.step(input);
            interrupted.step(input);
        }
        assert!(restorations > 15);
        assert_eq!(interrupted.hash(), straight.hash());
    }
}

#[test]
fn the_hash_follows_what_a_player_could_see_and_nothing_else() {
    let hash_after = |change: fn(&mut World)| {
        let mut world = armed(WeaponId::Cannon);
        sturdy(&mut world, Tank, ahead(300.0));
        wait(&mut world, 1.0);
        change(&mut world);
        world.hash()
    };
    let hidden: [fn(&mut World); 3] = [
        |world| world.stage().enemies().flash_ticks[0] += 1,
        |world| world.stage().enemies().pack[0] += 1,
        |world| world.stage().tally().streamed += 1,
    ];
    let seen: [fn(&mut World); 6] = [
        |world| world.stage().enemies().pos[0].x += 1.0,
        |world| world.stage().enemies().hull[0] -= 1.0,
        |world| world.stage().shots().pos[0].y += 1.0,
        |world| world.stage().ship().hull -= 1.0,
        |world| world.stage().build().weapons[0].level += 1,
        |world| world.stage().tally().credits += 1,
    ];
    let unchanged = hash_after(|_| {});
    assert_eq!(hidden.map(|change| hash_after(change) == unchanged), [true; 3]);
    assert_eq!(seen.map(|change| hash_after(change) == unchanged), [false; 6]);
}

#[test]
fn a_replay_of_todays_format_must_also_end_on_its_hash() {
    let text = resealed(&fixture("release-0.3.0/level-0.replay").replacen("hash=", "hash=0", 1));
    assert_eq!(verified(&text)["diverged_at"], LevelId::FirstContact.ticks());
}

fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        any::<(i8, i8)>().prop_map(|(x, y)| Input::Steer(x, y)),
        any::<(i16, i16)>().prop_map(|(x, y)| Input::Chase(x, y)),
        (500..700i16, 500..700i16).prop_map(|(x, y)| Input::Chase(x, y)),
        (0..5u8).prop_map(Input::Pick),
        (0..5u8).prop_map(Input::Banish),
        prop::sample::select(vec![Input::Resume, Input::Reroll, Input::Skip]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn any_input_is_played_back_as_it_was_given(
        seed in any::<u32>(),
        inputs in prop::collection::vec((any_input(), prop::sample::select(vec![1, 1, 2, 30, 300])), 0..80),
    ) {
        let plan = Plan::new(seed, LevelId::FirstContact, ShipId::ALL[seed as usize % ShipId::COUNT]);
        let mut world = World::new(plan.setup());
        let mut recorder = Recorder::default();
        let given: Vec<_> = inputs.into_iter().flat_map(|(input, times)| vec![input; times]).collect();
        for &input in &given {
            recorder.step(&mut world, input);
        }
        let mut replay = Replay::read(&recorder.text(&plan, &world)).unwrap();
        prop_assert_eq!(replay.clone().verify(), Ok(Report::of(&plan, &world)));
        prop_assert_eq!(std::iter::from_fn(|| Some(replay.next_inputs()?[0])).collect::<Vec<_>>(), given);
    }
}
