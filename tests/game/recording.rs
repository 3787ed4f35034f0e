//! A long battle is recorded whole, and the player is told of one that is too long for that.

use roguecraft::base::Random;
use roguecraft::bots::Skill;
use roguecraft::profile::{Backup, OptionId, Save, Storage};
use roguecraft::replay::{Recorder, Replay};
use roguecraft::sim::{FLIGHT_AREA, Input, Inputs, Outcome, Partner, Plan, Seat, TICK};

use crate::support::*;

const HOUR: usize = 3_600 * SECOND as usize;

/// Yields the input of a thumb that never rests, turns three times a second, trembles, and is reported up to half a
/// tick out of step.
fn restless_thumb(seed: u32) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed, 0);
    let mut at = vec2(270.0, 600.0);
    let mut velocity = Vec2::ZERO;
    let mut wanted = Vec2::ZERO;
    std::iter::repeat_with(move || {
        if random.chance(0.05) {
            wanted = random.direction() * random.between(100.0, 600.0);
        }
        velocity = velocity.lerp(wanted, 0.3);
        at = FLIGHT_AREA.clamp(at + velocity * TICK);
        let tremor = vec2(random.spread(1.0), random.spread(1.0));
        Input::chase(at + tremor + velocity * (TICK * random.between(0.0, 0.5)))
    })
}

fn two_thumbs(steps: usize) -> Vec<Inputs> {
    restless_thumb(1).zip(restless_thumb(2)).take(steps).map(Inputs::from).collect()
}

/// Continues a saved battle whose recording holds these inputs. No ship lasts for hours, so they are given to a battle
/// that has ended, and its recording is then attached to a live one.
fn continued_after(inputs: &[Inputs]) -> Player {
    let partner = Partner { seat: Seat::Finger, ..Partner::bot(ShipId::Jack) };
    let plan = Plan { partner: Some(partner), ..Plan::new(1, FIRST, ShipId::Ace) };
    let mut ended = World::new(plan.setup());
    let mut recorder = Recorder::default();
    ended.stage().end(Outcome::Won);
    for &inputs in inputs {
        recorder.step(&mut ended, inputs);
    }
    let recording = Recording { recorder, ..recording_of(plan, Skill::Idle, 0) };
    let mut player = Player::continuing(&storage_with_run(&recording.snapshot()));
    player.app.close();
    Player::continuing(&player.storage)
}

fn give_up(player: &mut Player) -> Save {
    Hand::Touch.follow(player, &["quit", "quit"]);
    finish(player, |_| {});
    Save::open(Box::new(player.storage.clone()))
}

#[test]
fn two_hours_of_two_thumbs_are_kept_as_a_replay_and_travel_in_a_backup() {
    let given = two_thumbs(2 * HOUR);
    let mut player = continued_after(&given);
    let file = give_up(&mut player).backup().to_text();
    assert!(player.state()["notice"].is_null());
    let backup = Backup::from_text(&file).unwrap();
    println!("two hours of two thumbs take {} KB", backup.replays[0].len() / 1000);
    let mut replay = Replay::read(&backup.replays[0]).unwrap();
    assert!(std::iter::from_fn(|| replay.next_inputs()).eq(given));
}

#[test]
fn a_battle_too_long_for_a_replay_still_continues_and_the_player_is_told_at_its_end() {
    // This is one step more than the 650,000 that a replay may hold.
    let mut player = continued_after(&vec![[Input::IDLE; 2]; 3 * HOUR + 2_001]);
    assert!(player.state()["notice"].is_null());
    assert_eq!(give_up(&mut player).replays().count(), 0);
    assert!(player.state()["notice"].as_str().unwrap().contains("leaves no replay"));
}

#[test]
fn even_with_a_long_recording_killing_the_game_loses_less_than_ten_seconds() {
    let mut player = continued_after(&two_thumbs(HOUR / 2));
    Hand::Touch.follow(
        &mut player,
        &["options", "page-control", "less-game-speed", "less-game-speed", "back", "resume"],
    );
    assert_eq!(player.saved().options.share(OptionId::GameSpeed), 0.5);
    let stored = player.storage.read("run");
    player.wait(9.0);
    assert!(player.scene() == "battle" && player.storage.read("run") != stored);
}
