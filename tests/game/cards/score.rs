//! What scores, how the combo multiplies it, and which scores are kept.

use roguecraft::content::ExpeditionId;
use roguecraft::profile::Profile;
use roguecraft::sim::{HostileShot, Occasion, Partner, Plan};

use crate::support::*;

fn score_of_a_kill(kind: EnemyId, combo: u32) -> u32 {
    let mut world = unarmed();
    world.stage().ship().combo = combo;
    let enemy = spawn(&mut world, kind, ahead(300.0));
    slay(&mut world, enemy);
    world.tally().score
}

#[test]
fn a_kill_is_worth_its_kind_times_the_combos_step_however_long_the_combo() {
    assert_eq!([Gnat, Drone, Tank].map(|kind| score_of_a_kill(kind, 0)), [1, 10, 50]);
    let combos = [24, 25, 99, 100, 250, 500, 999, 1_000, 1_999, 2_000, 11_000];
    assert_eq!(combos.map(|combo| score_of_a_kill(Drone, combo) / 10), [1, 2, 2, 3, 4, 5, 5, 6, 6, 7, 16]);
}

#[test]
fn a_near_miss_and_a_boss_score_and_a_hit_takes_none_of_it_away() {
    let mut world = unarmed();
    let shot =
        HostileShot { pos: SHIP + vec2(32.0, -40.0), vel: Vec2::DOWN * 300.0, ..HostileShot::default() };
    world.stage().hostile_shots().push(shot);
    run(&mut world, 12);
    let rules = world.rules().score;
    assert_eq!(world.tally().score, rules.near_miss);
    get_hit(&mut world, Drone);
    assert_eq!((world.tally().score, world.player().multiplier(world.rules())), (rules.near_miss, 1));
    let mut world = World::new(campaign(1, FIRST));
    slay_boss(&mut world);
    assert!(world.tally().score >= rules.boss);
}

fn scoring(profile: &mut Profile, plan: &Plan, score: u32) -> Option<u32> {
    settle_after(profile, plan, |world| world.stage().tally().score = score).score_to_beat
}

#[test]
fn each_level_and_expedition_and_day_keeps_its_best_apart_for_two_ships_and_a_typed_seed_keeps_none() {
    let level = Plan::new(1, FIRST, ShipId::Ace);
    let plans = [
        level.clone(),
        Plan::new(1, LAST, ShipId::Ace),
        Plan::new(1, ExpeditionId::Expedition, ShipId::Ace),
        Plan { partner: Some(Partner::bot(ShipId::King)), ..level.clone() },
        Plan::daily(20_000),
    ];
    let mut profile = Profile::default();
    for (plan, best) in plans.iter().zip(500..) {
        assert_eq!(
            [300, best, 400].map(|score| scoring(&mut profile, plan, score)),
            [None, Some(300), Some(best)]
        );
    }
    assert_eq!(scoring(&mut profile, &Plan { occasion: Occasion::TypedSeed, ..level }, 9_000), None);
    let mut saved = Profile::from_text(&profile.to_text()).unwrap();
    for (plan, best) in plans.iter().zip(500..) {
        assert_eq!(scoring(&mut saved, plan, 0), Some(best));
    }
    assert_eq!(scoring(&mut saved, &Plan::daily(20_001), 1), None);
}

#[test]
fn the_score_is_in_the_top_bar_the_result_and_the_records() {
    let mut player = at(&seasoned(), &["campaign", "level-0"]);
    for (score, verdict) in [(12_345, "score"), (9_876, "best 12,345"), (23_456, "best score!")] {
        player.wait(0.5);
        player.world_mut().stage().tally().score = score;
        player.send(&[]);
        let shown = format!("{},{}", score / 1000, score % 1000);
        assert!(texts(&player).contains(&shown) && player.state()["battle"]["score"] == score);
        Hand::Touch.follow(&mut player, &["pause", "quit", "quit"]);
        finish(&mut player, |_| {});
        assert!(
            texts(&player).windows(2).any(|pair| pair == [shown.as_str(), verdict]),
            "{:?}",
            texts(&player)
        );
        player.tap("retry");
    }
    let mut player = at(&player.saved(), &["stats"]);
    assert!(all_words_on(&mut player).contains("First Contact 23,456"));
}
