//! Many battles and much random input, with invariants checked. A failure names its seed.
//! `ROGUECRAFT_SOAK_RUNS=2000 cargo test --test game -- soak --skip expedition` is the long version.

use roguecraft::base::{Random, vec2};
use roguecraft::bots::{Crew, Skill};
use roguecraft::content::{LevelId, ShipId, Table, TrialId};
use roguecraft::profile::{KeyName, Profile};
use roguecraft::sim::{Partner, Plan, World};
use roguecraft::ui::{Gesture, Key, MOUSE, Origin};
use roguecraft::view::Viewport;

use crate::screens::tour::stops;
use crate::support::*;

const LONGEST_OVERTIME: u32 = 900 * SECOND;

/// One plan in six is a trial, and of the rest one in five has two ships. `expedition::soak` has the
/// expeditions.
fn any_plan(seed: u32, random: &mut Random) -> Plan {
    if seed % 6 == 5 {
        return Plan::trial(seed, TrialId::ALL[seed as usize / 6 % TrialId::COUNT]);
    }
    let plan = Plan::new(seed, LevelId::ALL[seed as usize % LevelId::COUNT], random.pick(ShipId::ALL));
    let rank = if random.chance(0.5) { random.pick(RankId::ALL) } else { RankId::Two };
    let plan = Plan { elite: random.chance(0.3), rank, ..plan };
    let plan = if random.chance(0.4) { plan.with_full_base() } else { plan };
    Plan { partner: (seed % 4 == 3).then(|| Partner::bot(random.pick(ShipId::ALL))), ..plan }
}

#[test]
fn every_battle_ends_and_stays_sound() {
    for_each_seed(24, 1000, |seed| {
        let mut random = Random::new(seed, 0);
        let plan = any_plan(seed, &mut random);
        let flies_on = plan.occasion.trial().is_none() && random.chance(0.2);
        let skill = random.pick(&[Skill::Novice, Skill::Skilled, Skill::Thumb]);
        let mut world = World::new(plan.setup());
        let mut crew = Crew::new(skill, seed);
        // The extra 1,000 steps are for prompts and for the end of the battle.
        for step in 0..world.ticks_left().unwrap() + 1000 + u32::from(flies_on) * LONGEST_OVERTIME {
            let Some(inputs) = crew.next_inputs(&world, flies_on) else { break };
            world.step(inputs);
            if step % 30 == 0 && world.outcome().is_none() {
                assert_invariants(&world);
            }
        }
        assert!(world.outcome().is_some(), "stuck at tick {}", world.tick());
    });
}

fn random_gestures(player: &Player, random: &mut Random) -> Vec<Gesture> {
    use Key::*;
    let anywhere = vec2(random.share() * player.viewport.size.x, random.share() * player.viewport.size.y);
    let pointer = random.pick(&[1, 2, MOUSE]);
    let buttons = player.buttons();
    let key = random.pick(&[
        Up,
        Down,
        Left,
        Right,
        Creep,
        Confirm,
        Confirm,
        Back,
        Pause,
        Digit(1),
        Digit(3),
        Digit(0),
        Erase,
        Reroll,
        Banish,
        Skip,
    ]);
    match random.below(12) {
        0..4 if !buttons.is_empty() => {
            let at = player.centre_of(buttons[random.below(buttons.len())]["id"].as_str().unwrap());
            vec![Gesture::Press(pointer, at), Gesture::Release(pointer, at)]
        }
        0..6 => vec![Gesture::KeyDown(key), Gesture::KeyUp(key)],
        6 => vec![Gesture::Press(pointer, anywhere)],
        7 => vec![Gesture::Move(pointer, anywhere)],
        8 => vec![random.pick(&[Gesture::Release(pointer, anywhere), Gesture::Cancel(pointer)])],
        9 => vec![Gesture::Typed(KeyName::from("rightcontrol").unwrap()), Gesture::KeyDown(key)],
        10 => vec![
            Gesture::Pads(random.below(4) as u8),
            Gesture::From(Origin::Pad(1)),
            Gesture::Stick(random.direction()),
        ],
        _ => vec![Gesture::FocusLost, Gesture::FocusGained],
    }
}

/// Whether the player can do anything: press a button, or fly.
fn has_a_way_on(player: &Player) -> bool {
    player.buttons().iter().any(|button| button["enabled"] == true) || player.scene() == "battle"
}

#[test]
fn random_input_breaks_no_screen_and_all_that_it_changes_is_saved() {
    for_each_seed(8, 50, |seed| {
        let mut random = Random::new(seed, 1);
        let mut scenes = Vec::new();
        let profile = Profile::from_text(&fixture("format-1.save")).unwrap();
        let mut player = if seed % 2 == 0 { Player::new() } else { Player::with(&profile) };
        for _ in 0..900 {
            let gestures = random_gestures(&player, &mut random);
            player.send(&gestures);
            player.wait(random.pick(&[0.0, 0.0, 0.0, 0.5]));
            if random.chance(0.02) {
                player.viewport =
                    Viewport::plain(random.between(200.0, 2000.0), random.between(200.0, 2000.0));
                player.send(&[]);
            }
            assert_eq!(&player.saved(), player.app.profile());
            assert!(has_a_way_on(&player), "stuck in {}", player.scene());
            if random.chance(0.01) {
                player = Player::on(player.storage.clone());
            }
            scenes.push(player.scene());
        }
        scenes.sort();
        scenes.dedup();
        assert!(scenes.len() >= 5, "{scenes:?}");
    });
}

#[test]
fn random_input_breaks_no_stop_of_the_tour() {
    for_each_seed(stops().len() as u32, 500, |seed| {
        let stops = stops();
        let mut random = Random::new(seed, 2);
        let mut player = stops[seed as usize % stops.len()]();
        for _ in 0..25 {
            let gestures = random_gestures(&player, &mut random);
            player.send(&gestures);
            player.wait(random.pick(&[0.0, 0.0, 0.0, 0.5]));
            assert!(has_a_way_on(&player), "stuck in {}", player.scene());
        }
    });
}
