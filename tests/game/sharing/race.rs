//! The race against a friend's score, or the player's own best.

use proptest::prelude::*;
use roguecraft::bots::Skill;
use roguecraft::replay::Challenge;
use roguecraft::sim::{Plan, ScoreCurve, Standing};

use crate::support::*;

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(38), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_curve_never_falls_ends_on_its_score_and_survives_being_written(
        gains in prop::collection::vec(prop_oneof![0..100_u32, 0..2_000_000_u32], 0..1_500),
    ) {
        let by_second: Vec<u32> = gains.iter().scan(0, |sum, gain| { *sum += gain; Some(*sum) }).collect();
        let (seconds, points) = (gains.len() as u32, by_second.last().copied().unwrap_or(0));
        let curve = ScoreCurve::of(&by_second, seconds, points);
        prop_assert_eq!(ScoreCurve::parse(&curve.to_string()), Ok(curve));
        let standing = Standing { won: false, progress: None, points, curve: Some(curve) };
        let shown: Vec<u32> = (0..=seconds + 1).map(|second| standing.points_at(second * SECOND).unwrap()).collect();
        prop_assert!(shown.is_sorted() && shown[seconds.max(1) as usize] == points);
    }
}

#[test]
fn a_code_gives_a_real_battles_score_at_each_second_to_within_a_few_hundredths_of_the_final_one() {
    for (seed, level) in [(1, 0), (2, 1), (3, 2)] {
        let plan = Plan::new(seed, LevelId::ALL[level], ShipId::Ace);
        let world = recording_of(plan.clone(), Skill::Skilled, 999).world;
        let standing = Challenge::read(&Challenge::of(&plan, &world).unwrap().code()).unwrap().standing;
        let error = |(&score, second): (&u32, u32)| {
            f64::from(standing.points_at(second * SECOND).unwrap().abs_diff(score))
                / f64::from(standing.points)
        };
        let errors: Vec<f64> = world.tally().score_by_second.iter().zip(1..).map(error).collect();
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        println!("mean {mean:.4}, worst {:.4}", errors.iter().copied().fold(0.0, f64::max));
        assert!(mean < 0.01);
    }
}

/// Puts the battle at that second and score, and returns what is on the screen.
fn words_at(player: &mut Player, second: u32, score: u32) -> String {
    // A new screen has no words until it has faded in.
    player.wait(0.2);
    player.world_mut().stage().set_tick(second * SECOND);
    player.world_mut().stage().tally().score = score;
    player.app.frame(0.0, player.viewport, &[]);
    player.state()["texts"].to_string()
}

/// Ends the battle after 48 seconds, with 1,000 points for each but the first 24.
fn fall_after_a_slow_start(player: &mut Player) {
    finish(player, |world| {
        world.stage().set_tick(48 * SECOND);
        perish(world);
        world.stage().tally().score_by_second =
            (1..=48_u32).map(|second| second.saturating_sub(24) * 1_000).collect();
        world.stage().tally().score = 24_000;
    });
}

fn assert_races(player: &mut Player, rival: &str, wreck: &str) {
    let words = words_at(player, 1, 0);
    assert!(words.contains(rival), "{words}");
    for (second, score, lead) in
        [(20, 500, "500 ahead"), (36, 500, "K behind"), (36, 20_000, "ahead"), (70, 24_000, "tied")]
    {
        let words = words_at(player, second, score);
        assert!(words.contains(lead) && !words.contains(wreck), "{second}: {words}");
    }
    assert!(words_at(player, 48, 0).contains(wreck));
}

#[test]
fn a_friend_is_raced_and_their_wreck_passes_when_they_fell_even_after_a_relaunch() {
    let mut sender = at(&veteran(), &["campaign", "level-0"]);
    fall_after_a_slow_start(&mut sender);
    let mut friend = Player::new();
    friend.app.accept_code(&sender.share().text());
    friend.send(&[]);
    Hand::Touch.follow(&mut friend, &["start", "pause"]);
    let mut friend = Player::continuing(&friend.storage);
    friend.tap("resume");
    assert_races(&mut friend, "vs your friend", "Your friend fell here");
}

#[test]
fn the_best_of_a_level_or_of_the_day_is_raced_and_a_worse_run_leaves_it() {
    for way in [["campaign", "level-0"], ["daily", "start"]] {
        let mut player = at(&veteran(), &way);
        assert!(!words_at(&mut player, 1, 0).contains("vs your"));
        fall_after_a_slow_start(&mut player);
        player.tap("retry");
        finish(&mut player, perish);
        assert_races(&mut at(&player.saved(), &way), "vs your best", "Your best ended here");
        assert!(!words_at(&mut at(&player.saved(), &["campaign", "level-1"]), 1, 0).contains("vs your"));
    }
}

#[test]
fn passing_a_friends_score_is_announced_and_wins_the_race_even_in_a_defeat() {
    let mut sender = at(&Default::default(), &["campaign"]);
    fall_after_a_slow_start(&mut sender);
    let mut friend = Player::new();
    friend.app.accept_code(&sender.share().text());
    friend.send(&[]);
    friend.tap("start");
    friend.wait(1.5);
    assert!(!shows(&friend, "The race is won"));
    friend.world_mut().stage().tally().score = 24_001;
    friend.wait(1.5);
    assert_shows(&friend, "The race is won");
    finish(&mut friend, perish);
    assert!(friend.state()["texts"].to_string().contains("RACE WON"));
    assert!(friend.share().text().contains("That beats your 24,000!"));
}

#[test]
fn a_score_too_large_for_a_float_is_never_overshot() {
    let points = u32::MAX - 1;
    let curve = Some(ScoreCurve::of(&[points; 48], 48, points));
    assert_eq!(Standing { won: true, progress: None, points, curve }.points_at(10 * SECOND), Some(points));
}
