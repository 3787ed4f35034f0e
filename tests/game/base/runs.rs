//! Recent runs, and watching them again.

use roguecraft::bots::Skill;
use roguecraft::content::{BuildingId, ShipId};

use crate::support::*;

/// Lets the open replay play to its result screen, and returns how many frames the battle took.
fn watch_to_the_end(player: &mut Player) -> usize {
    let frames = (1..).find(|_| {
        player.app.frame(0.1, player.viewport, &[]);
        player.scene() != "battle"
    });
    finish(player, |_| {});
    frames.unwrap()
}

#[test]
fn a_run_with_a_full_base_replays_to_the_same_end_and_pays_nothing_more() {
    let mut profile = veteran();
    profile.ship = ShipId::Pair;
    profile.selected_rank = RankId::Three;
    let mut player = at(&profile, &["campaign", "elite", "level-0"]);
    let result = player.fight(Skill::Skilled);
    let hash = player.world().hash();
    let saved = player.saved();
    let mut player = Player::on(player.storage);
    Hand::Touch.follow(&mut player, &["stats", "tab-runs", "replay-0", "speed", "speed", "speed"]);
    watch_to_the_end(&mut player);
    assert_eq!((player.scene(), player.world().hash(), player.saved()), (result, hash, saved));
}

fn give_up_after(player: &mut Player, seconds: f32) {
    Hand::Touch.follow(player, &["campaign", "level-0"]);
    player.wait(seconds);
    Hand::Touch.follow(player, &["pause", "quit", "quit"]);
    finish(player, |_| {});
}

#[test]
fn either_device_speeds_a_replay_up_without_changing_it() {
    let mut player = Player::with(&built(BuildingId::Hangar, 0));
    give_up_after(&mut player, 4.0);
    let hash = player.world().hash();
    for hand in TOUCH_AND_KEYS {
        let mut player = Player::on(player.storage.clone());
        hand.follow(&mut player, &["stats", "tab-runs", "replay-0"]);
        let frames = [0, 1, 2, 3].map(|presses| {
            for _ in 0..presses {
                hand.press(&mut player, "speed");
            }
            assert_eq!(label(&player, "speed"), format!("x{}", 1 << presses));
            let frames = watch_to_the_end(&mut player);
            assert_eq!(player.world().hash(), hash);
            hand.press(&mut player, "retry");
            frames
        });
        assert!(frames.is_sorted_by(|slow, fast| slow * 2 > fast * 3), "{frames:?}");
        hand.follow(&mut player, &["pause", "quit"]);
        finish(&mut player, |_| {});
        hand.press(&mut player, "back");
        assert!(can_press(&player, "replay-0"));
    }
}

#[test]
fn the_latest_six_runs_are_listed_newest_first() {
    let mut player = Player::with(&built(BuildingId::Hangar, 0));
    let mut seeds = Vec::new();
    for _ in 0..7 {
        give_up_after(&mut player, 0.1);
        seeds.push(player.world().setup().seed);
        player.tap("menu");
    }
    Hand::Touch.follow(&mut player, &["stats", "tab-runs"]);
    assert_shows(&player, format!("seed {}", seeds[1]));
    assert!(!shows(&player, format!("seed {}", seeds[0])));
    player.tap("replay-0");
    assert_eq!(player.world().setup().seed, seeds[6]);
}
