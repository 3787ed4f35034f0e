//! Many battles and much random input, with invariants checked. A failure names its seed.
//! `ROGUECRAFT_SOAK_RUNS=2000 cargo test --test game soak` is the long version.

use roguecraft::base::{Random, vec2};
use roguecraft::content::{LevelId, ShipId, Table};
use roguecraft::lab::{Crew, Skill};
use roguecraft::profile::{KeyName, Profile};
use roguecraft::sim::{Partner, Plan, World};
use roguecraft::ui::{Gesture, Key, MOUSE, Origin};
use roguecraft::view::Viewport;

use crate::support::*;

#[test]
fn every_battle_ends_and_stays_sound() {
    for_each_seed(24, 1000, |seed| {
        let mut random = Random::new(seed, 0);
        let plan = Plan::new(seed, LevelId::ALL[seed as usize % 5], ShipId::ALL[seed as usize % 12]);
        let plan = Plan { elite: random.chance(0.3), rank: RankId::at(random.pick(&[0, 0, 4, 12])), ..plan };
        let plan = if random.chance(0.4) { plan.with_full_base() } else { plan };
        let plan = Plan { partner: (seed % 4 == 3).then(|| Partner::bot(random.pick(ShipId::ALL))), ..plan };
        let (mut world, mut crew) =
            (World::new(plan.setup()), Crew::new(random.pick(&[Skill::Novice, Skill::Skilled]), seed));
        for step in 0..world.ticks_left().unwrap() + 1000 {
            let Some(inputs) = crew.next_inputs(&world, false) else { break };
            world.step(inputs);
            if step % 30 == 0 && world.outcome().is_none() {
                assert_sound(&world);
            }
        }
        assert!(world.outcome().is_some(), "stuck at tick {}", world.tick());
    });
}

fn random_gestures(player: &Player, random: &mut Random) -> Vec<Gesture> {
    use Key::*;
    let anywhere = vec2(random.share() * player.viewport.size.x, random.share() * player.viewport.size.y);
    let (pointer, buttons) = (random.pick(&[1, 2, MOUSE]), player.buttons());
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

#[test]
fn random_input_breaks_no_screen_and_all_that_it_changes_is_saved() {
    for_each_seed(8, 50, |seed| {
        let (mut random, mut scenes) = (Random::new(seed, 1), Vec::new());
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
            assert!(
                player.buttons().iter().any(|button| button["enabled"] == true) || player.scene() == "battle"
            );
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
