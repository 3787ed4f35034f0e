//! Flying on after a win.

use roguecraft::content::BuildingId;
use roguecraft::lab::{Crew, Skill};
use roguecraft::profile::{Profile, Storage};
use roguecraft::replay::{Recorder, Replay};
use roguecraft::sim::{Outcome, Plan};
use serde_json::Value;

use crate::support::*;

fn graduate() -> Profile {
    let mut profile = built(BuildingId::Hangar, 0);
    profile.levels_cleared = 2;
    profile
}

fn in_overtime(profile: &Profile) -> Player {
    let mut player = at(profile, &["campaign", "level-0"]);
    finish(&mut player, outlast);
    player.tap("overtime");
    player
}

fn fall_at(player: &mut Player, seconds: u32) {
    finish(player, |world| {
        world.stage().set_tick(FIRST.ticks() + seconds * 60);
        world.stage().end(Outcome::Lost(roguecraft::sim::Cause::Enemy(Drone)));
    });
    assert_eq!(player.scene(), "overtime");
}

#[test]
fn it_is_offered_only_on_a_campaign_victory_once_level_1_is_won() {
    let offered = |profile: &Profile, path: &[&str], story: fn(&mut World)| {
        let mut player = at(profile, path);
        finish(&mut player, story);
        player.button("overtime").is_some()
    };
    assert!(offered(&graduate(), &["campaign", "level-0"], outlast));
    assert!(!offered(&built(BuildingId::Hangar, 0), &["campaign", "level-0"], outlast));
    assert!(!offered(&graduate(), &["campaign", "level-0"], perish));
    assert!(!offered(&graduate(), &["campaign", "daily"], outlast));
}

#[test]
fn it_changes_nothing_in_the_profile_but_the_best_time() {
    let mut profile = graduate();
    for (seconds, best, words) in
        [(40, 40, "A NEW BEST 0:40"), (25, 40, "Your best here 0:40"), (70, 70, "A NEW BEST 1:10")]
    {
        let mut player = in_overtime(&profile);
        let mut booked = player.saved();
        assert_eq!(booked.records[0].wins, profile.records[0].wins + 1);
        fall_at(&mut player, seconds);
        assert_shows(&player, words);
        profile = player.saved();
        booked.overtimes[0] = best * 60;
        let lasting =
            |profile: &Profile| (profile.credits, profile.records, profile.overtimes, profile.achievements);
        assert_eq!(lasting(&profile), lasting(&booked));
    }
    assert_shows(&at(&profile, &["stats"]), "First Contact: Overtime 1:10");
}

#[test]
fn one_that_is_left_goes_on_exactly_and_its_win_is_never_paid_again() {
    let mut first = in_overtime(&graduate());
    first.world_mut().stage().make_immortal();
    first.wait(3.0);
    first.app.close();
    let (credits, text) = (first.saved().credits, first.storage.read("run").unwrap().unwrap());
    assert_shows(&Player::on(first.storage.clone()), "First Contact, Overtime 0:02");
    let again = Player::continuing(&first.storage);
    assert_eq!((again.world().hash(), again.world().rules()), (first.world().hash(), first.world().rules()));

    // Another release would have only its checkpoint.
    first
        .storage
        .write("run", &resealed(&format!("{}check=", text.split_once("steps=").unwrap().0)))
        .unwrap();
    let mut player = Player::continuing(&first.storage);
    assert_eq!(player.world().overtime_ticks(), first.world().overtime_ticks());
    Hand::Touch.follow(&mut player, &["quit", "quit"]);
    player.wait(0.2);
    assert_eq!((player.scene(), player.saved().credits), ("overtime".into(), credits));
    assert!(player.saved().overtimes[0] > 120);
}

#[test]
fn the_horde_grows_to_two_thousand_and_no_credit_drops() {
    let mut world = World::new(Plan::new(1, FIRST, ShipId::Ace).setup().immortal());
    outlast(&mut world);
    let (credits, mut crew, mut most) = (world.tally().credits, Crew::new(Skill::Skilled, 1), 0);
    while world.overtime_ticks() < Some(ticks(130.0)) {
        world.step(crew.next_inputs(&world, true).unwrap());
        most = most.max(world.enemies().in_view());
    }
    assert_sound(&world);
    assert!(
        world.enemies().len() >= 2_000 && most >= 2_000,
        "{} live, and {most} were in view",
        world.enemies().len()
    );
    assert_eq!(world.tally().credits, credits);
}

#[test]
fn a_bots_overtime_ends_and_its_replay_plays_through_the_win_to_the_same_death() {
    let plan = Plan::new(3, FIRST, ShipId::King);
    let (mut world, mut crew, mut recorder) =
        (World::new(plan.setup()), Crew::new(Skill::Skilled, 3), Recorder::default());
    while let Some(input) = crew.next_inputs(&world, true) {
        recorder.step(&mut world, input);
    }
    let lasted = world.overtime_ticks().unwrap();
    assert!((ticks(20.0)..ticks(300.0)).contains(&lasted), "{lasted}");
    let report: Value =
        serde_json::from_str(&roguecraft::replay::verify_json(&recorder.text(&plan, &world))).unwrap();
    assert_eq!((&report["won"], &report["overtime_ticks"]), (&true.into(), &lasted.into()));

    let show = roguecraft::run::Show::Replay(Box::new(Replay::read(&recorder.text(&plan, &world)).unwrap()));
    let (mut run, mut mixer) = (show.start(), roguecraft::sound::Mixer::new());
    while !run.is_over() {
        run.advance(1.0, Default::default(), &mut mixer);
    }
    assert_eq!((run.world.hash(), run.diverged_at), (world.hash(), None));
}

#[test]
fn released_rules_have_none() {
    let mut world =
        World::new(Plan { rules: Rules::with_id(2).unwrap(), ..Plan::new(1, FIRST, ShipId::Ace) }.setup());
    outlast(&mut world);
    world.step(Input::FlyOn);
    assert_eq!((world.outcome(), world.overtime_ticks()), (Some(Outcome::Won), None));
}
