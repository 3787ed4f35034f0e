//! A replay can be paused and entered anywhere, and still plays true.

use roguecraft::app::{App, Launch};
use roguecraft::bots::Skill;
use roguecraft::profile::MemoryStorage;
use roguecraft::replay::{Highlight, Replay, Timeline};
use roguecraft::run::Show;
use roguecraft::sim::Plan;
use roguecraft::ui::{Gesture, Key};

use crate::support::*;

fn watching(text: &str) -> Player {
    let mut player = Player::new();
    let show = Show::Replay(Box::new(Replay::read(text).unwrap()));
    player.app = App::new(Launch::Show(show, None), Box::new(MemoryStorage::default()), 1);
    player.send(&[]);
    player
}

fn won_level() -> Recording {
    recording_of(Plan::new(12, FIRST, ShipId::Ace), Skill::Skilled, 999)
}

fn along_the_bar(player: &Player, share: f32) -> Vec2 {
    let track = player.button("bar").unwrap()["w"].as_f64().unwrap() as f32 - 32.0;
    player.centre_of("bar") + vec2(track * (share - 0.5), 0.0)
}

fn tap_the_bar(player: &mut Player, share: f32) {
    let at = along_the_bar(player, share);
    player.send(&[Gesture::Press(TAPPING_FINGER, at), Gesture::Release(TAPPING_FINGER, at)]);
}

fn seconds(player: &Player) -> u32 {
    player.world().tick() / SECOND
}

#[test]
fn a_first_jump_is_spread_over_frames_and_a_second_takes_one() {
    let mut player = watching(&won_level().replay());
    player.tap("hold");
    tap_the_bar(&mut player, 0.9);
    assert!(seconds(&player) < 60);
    player.wait(3.0);
    let there = player.world().hash();
    assert!((160..=166).contains(&seconds(&player)), "{}", seconds(&player));
    tap_the_bar(&mut player, 0.25);
    assert!((43..=46).contains(&seconds(&player)), "{}", seconds(&player));
    tap_the_bar(&mut player, 0.9);
    player.wait(1.0);
    assert_eq!(player.world().hash(), there, "it is still paused");
}

#[test]
fn a_finger_and_the_arrows_both_scrub_and_it_plays_on_when_they_let_go() {
    let mut player = watching(&won_level().replay());
    player.wait(6.0);
    player.send(&[Gesture::Press(THUMB, along_the_bar(&player, 0.1))]);
    for share in [0.3, 0.6, 0.5] {
        // A thumb that strays off the bar keeps its hold.
        player.send(&[Gesture::Move(THUMB, along_the_bar(&player, share) - vec2(0.0, 200.0))]);
        player.wait(1.0);
        assert!(seconds(&player).abs_diff((share * 182.0) as u32) <= 2, "{share}: {}", seconds(&player));
    }
    player.send(&[Gesture::Release(THUMB, along_the_bar(&player, 0.5))]);
    let before = seconds(&player);
    player.wait(3.0);
    assert!(seconds(&player) > before);
    for (key, sign) in [(Key::Left, -1), (Key::Right, 1)] {
        let before = seconds(&player) as i32;
        player.send(&[Gesture::KeyDown(key)]);
        player.wait(1.0);
        player.send(&[Gesture::KeyUp(key)]);
        assert!((25..40).contains(&((seconds(&player) as i32 - before) * sign)));
    }
}

#[test]
fn after_jumps_a_replay_of_any_release_ends_just_as_it_does_unscrubbed() {
    let names = [
        "level-0.replay",
        "release-0.3.0/overtime.replay",
        "release-0.3.0/co-op.replay",
        "release-0.4.0/dealer.replay",
    ];
    for name in names {
        let mut replay = Replay::read(&fixture(name)).unwrap();
        let mut straight = World::new(replay.plan.setup());
        while let Some(inputs) = replay.next_inputs() {
            straight.step(inputs);
        }
        let mut player = watching(&fixture(name));
        player.tap("hold");
        for share in [1.0, 0.0, 0.97] {
            tap_the_bar(&mut player, share);
            player.wait(if share == 1.0 { 8.0 } else { 0.1 });
        }
        assert!(player.world().tick() > straight.tick() * 9 / 10, "{name}");
        player.tap("hold");
        while player.scene() == "battle" {
            player.app.frame(0.1, player.viewport, &[]);
        }
        assert_eq!(player.world().hash(), straight.hash(), "{name}");
    }
}

#[test]
fn the_bar_marks_each_evolution_hand_hit_and_boss() {
    let recording = won_level();
    let mut timeline = Timeline::new(Replay::read(&recording.replay()).unwrap());
    assert!(!timeline.scout(usize::MAX));
    let tally = recording.world.tally();
    let kinds = [Highlight::Evolution, Highlight::Hand, Highlight::Hit, Highlight::Boss];
    let marked = kinds.map(|kind| timeline.highlights().iter().filter(|mark| mark.1 == kind).count());
    let transformations = tally.evolution_ticks.len() + recording.world.player().build().fusions().count();
    assert_eq!(marked, [transformations, tally.hands.len(), tally.pressure.hit_ticks.len(), 1]);
    assert!(!marked.contains(&0), "{marked:?}");
}

#[test]
fn a_jump_stops_short_of_where_a_replay_leaves_its_record() {
    let text = resealed(&won_level().replay().replace("seed=12;", "seed=13;"));
    let mut player = watching(&text);
    tap_the_bar(&mut player, 0.8);
    player.wait(4.0);
    assert_shows(&player, "no longer matched its record");
}
