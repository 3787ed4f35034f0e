//! Overtime, in which the player flies on after a win.

use roguecraft::bots::{Crew, Skill};
use roguecraft::content::{AchievementId, BuildingId, Feat, Measure};
use roguecraft::profile::{MemoryStorage, Profile, Record, Storage};
use roguecraft::replay::{Recorder, Replay};
use roguecraft::sim::{Card, Outcome, Plan, PlayerId};
use serde_json::Value;

use crate::support::*;

fn with_overtime_open() -> Profile {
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

/// Has the ship die this many seconds into Overtime.
fn fall_at(player: &mut Player, seconds: u32) {
    finish(player, |world| {
        let won_at = world.mode().level().unwrap().ticks();
        world.stage().set_tick(won_at + seconds * SECOND);
        world.stage().end(Outcome::Lost(roguecraft::sim::Cause::Enemy(Drone)));
    });
    assert_eq!(player.scene(), "overtime");
}

#[test]
fn it_is_offered_only_on_a_campaign_victory_once_level_1_is_won() {
    let offered = |profile: &Profile, path: &[&str], script: fn(&mut World)| {
        let mut player = at(profile, path);
        finish(&mut player, script);
        player.button("overtime").is_some()
    };
    assert!(offered(&with_overtime_open(), &["campaign", "level-0"], outlast));
    assert!(!offered(&built(BuildingId::Hangar, 0), &["campaign", "level-0"], outlast));
    assert!(!offered(&with_overtime_open(), &["campaign", "level-0"], perish));
    assert!(!offered(&with_overtime_open(), &["daily", "start"], outlast));
}

#[test]
fn it_pays_nothing_and_each_level_keeps_its_best_time() {
    let mut profile = with_overtime_open();
    for (seconds, best, words) in
        [(40, 40, "A NEW BEST 0:40"), (25, 40, "Your best here 0:40"), (70, 70, "A NEW BEST 1:10")]
    {
        let mut player = in_overtime(&profile);
        let mut booked = player.saved();
        assert_eq!(booked.records[0].wins, profile.records[0].wins + 1);
        fall_at(&mut player, seconds);
        assert_shows(&player, words);
        profile = player.saved();
        booked.overtimes[0] = best * SECOND;
        let lasting =
            |profile: &Profile| (profile.credits, profile.records, profile.overtimes, profile.achievements);
        assert_eq!(lasting(&profile), lasting(&booked));
    }
    assert_shows(&at(&profile, &["stats"]), "First Contact: Overtime 1:10");
}

fn give_up(player: &mut Player) {
    Hand::Touch.follow(player, &["quit", "quit"]);
    player.wait(1.0);
    assert_eq!(player.scene(), "overtime");
}

/// Leaves the saved battle only its checkpoint, which is all that another release can use of one without a
/// recording.
fn strip_to_checkpoint(storage: &mut MemoryStorage) {
    let text = storage.read("run").unwrap().unwrap();
    storage.write("run", &resealed(&format!("{}check=", text.split_once("steps=").unwrap().0))).unwrap();
}

/// Returns a paused Overtime. The win had 1,000 kills and 10 converts, which have since become 26,000 and 35,
/// with a fusion and a chest.
fn eventful_overtime() -> Player {
    let mut player = at(&with_overtime_open(), &["campaign", "level-0"]);
    finish(&mut player, |world| {
        outlast(world);
        world.stage().tally().kills = 1_000;
        world.stage().tally().converts = 10;
    });
    player.tap("overtime");
    let mut world = player.world_mut();
    for weapon in FusionId::IceAge.weapons {
        for _ in 0..3 {
            take(&mut world, Card::Level(Item::Weapon(weapon)));
        }
        take(&mut world, Card::Form(weapon.second_form()));
        take(&mut world, Card::Evolve(weapon));
    }
    take(&mut world, Card::Fuse(FusionId::IceAge));
    spawn(&mut world, Necromancer, vec2(270.0, 200.0));
    let tally = world.stage().tally();
    tally.kills = 26_000;
    tally.converts = 35;
    tally.best_combo = 900;
    tally.chests = 1;
    drop(world);
    player.tap("pause");
    player
}

fn assert_has_the_build_and_the_kills(profile: &Profile) {
    let Record { runs, wins, kills, best_ticks, .. } = profile.records[0];
    let fusion = FusionId::IceAge;
    assert_eq!((runs, wins, kills, best_ticks), (2, 1, 26_000, FIRST.ticks()));
    assert!(profile.fusions_known.has(fusion));
    for weapon in fusion.weapons {
        assert!(profile.evolutions_known.has(weapon) && profile.forms_known.has(weapon.second_form()));
    }
}

#[test]
fn all_that_happens_in_it_is_recorded_once_however_it_ends() {
    let endings: [fn(Player) -> Player; 3] = [
        |mut player| {
            give_up(&mut player);
            player.tap("details");
            assert_shows(&player, "Your next win will pay $10 for: Award: Destroy 25,000 enemies");
            player
        },
        |mut player| {
            player.app.close();
            let mut player = Player::continuing(&player.storage);
            give_up(&mut player);
            player
        },
        |mut player| {
            Hand::Touch.follow(&mut player, &["menu", "campaign", "level-1", "confirm"]);
            player.wait(0.2);
            player
        },
    ];
    for ending in endings {
        let profile = ending(eventful_overtime()).saved();
        assert_has_the_build_and_the_kills(&profile);
        let feats = [Feat::Converts, Feat::Chests, Feat::Evolutions, Feat::FlawlessWins];
        assert_eq!(feats.map(|feat| profile.measure(Measure::Feat(feat))), [35, 1, 2, 1]);
        assert!(profile.records[0].best_combo == 900 && profile.enemies_met.has(Necromancer));
    }
}

#[test]
fn one_that_goes_on_from_its_checkpoint_has_its_kills_recorded_once() {
    let mut player = eventful_overtime();
    player.app.close();
    strip_to_checkpoint(&mut player.storage);
    let mut player = Player::continuing(&player.storage);
    give_up(&mut player);
    assert_has_the_build_and_the_kills(&player.saved());
}

#[test]
fn a_revival_before_the_win_and_one_after_it_make_two() {
    let revive = |world: &mut World| {
        let before = world.revivals();
        world.stage().of(PlayerId::SECOND).make_immortal();
        world.stage().ship().hull = 0.5;
        sturdy(world, Drone, world.ship().pos);
        events_until(world, 30, |world| {
            world.stage().of(PlayerId::SECOND).ship().pos = world.ship().pos;
            world.revivals() > before
        });
    };
    let mut player = at(&with_overtime_open(), &["campaign", "partner", "ready", "level-0"]);
    finish(&mut player, |world| {
        revive(world);
        outlast(world);
    });
    player.tap("overtime");
    revive(&mut player.world_mut());
    fall_at(&mut player, 30);
    assert_eq!(player.saved().coop.revivals, 2);
}

/// Returns a save as release 0.3.0 left it: the win is recorded, and the battle is deep in Overtime.
fn left_by_a_release(name: &str) -> (Profile, MemoryStorage) {
    let [save, snapshot] =
        ["save", "snapshot"].map(|kind| fixture(&format!("release-0.3.0/left/{name}.{kind}")));
    let mut storage = storage_with_run(&snapshot);
    storage.write("profile", &save).unwrap();
    (Profile::from_text(&save).unwrap(), storage)
}

#[test]
fn one_that_a_release_saved_is_recorded_from_its_win_on() {
    let (before, storage) = left_by_a_release("overtime");
    let mut player = Player::continuing(&storage);
    give_up(&mut player);
    let after = player.saved();
    let record = player.saved().records[0];
    // The profile had 7,654,321 kills before this battle, which has made 62,090.
    assert_eq!((record.runs, record.wins, record.kills), (2_346, 1_235, 7_654_321 + 62_090));
    assert_eq!((record.best_combo, after.credits), (player.world().tally().best_combo, before.credits));
    assert!(after.evolutions_known.has(WeaponId::LaserBeam) && after.forms_known.has(FormId::Sabre));
    player.tap("details");
    assert_shows(&player, "Your next win will pay $75 for: Award: Last 120 s in Overtime");
}

#[test]
fn two_ships_that_a_release_saved_earn_the_award_after_hours() {
    let mut player = Player::continuing(&left_by_a_release("overtime-co-op").1);
    give_up(&mut player);
    let profile = player.saved();
    let battles = player.saved().coop.battles;
    assert_eq!((battles.runs, battles.wins, battles.kills), (1, 1, 86_190));
    assert!(profile.unpaid_awards.has(AchievementId::AfterHours) && profile.overtimes == [0; LevelId::COUNT]);
    assert!(all_words_on(&mut player).contains("A NEW BEST 2:37"));
}

#[test]
fn with_only_a_checkpoint_and_an_old_save_no_kill_is_recorded_twice() {
    let (before, mut storage) = left_by_a_release("overtime");
    strip_to_checkpoint(&mut storage);
    let mut player = Player::continuing(&storage);
    give_up(&mut player);
    assert_eq!(player.saved().records, before.records);
}

#[test]
fn two_ships_have_a_best_for_each_level_and_an_old_saves_best_is_kept_without_a_level() {
    // This gives the save a best Overtime for two ships of 6,000 ticks, or 1:40, as that release stored it: with no
    // level.
    let old = fixture("release-0.3.0/left/overtime-co-op.save").replace("8424,0,0,0", "8424,6000,0,0");
    let mut profile = Profile::from_text(&resealed(&old)).unwrap();
    for (level, seconds, words) in [
        (LevelId::ALL[0], 50, "A NEW BEST 0:50"),
        (LevelId::ALL[1], 20, "A NEW BEST 0:20"),
        (LevelId::ALL[1], 10, "Your best here 0:20"),
    ] {
        let mut player =
            at(&profile, &["campaign", "partner", "ready", &format!("level-{}", level.number())]);
        finish(&mut player, outlast);
        player.tap("overtime");
        fall_at(&mut player, seconds);
        assert!(all_words_on(&mut player).contains(words), "{words}");
        profile = player.saved();
    }
    let bests = "Best Overtime on any level: 1:40 First Contact: Overtime 0:50 Rising Storm: Overtime 0:20";
    assert!(all_words_on(&mut at(&profile, &["stats"])).contains(bests));
    let listed = |path: &[&str]| all_words_on(&mut at(&profile, path)).matches("Best Overtime").count();
    assert_eq!([listed(&["campaign"]), listed(&["campaign", "partner", "ready"])], [0, 2]);
}

#[test]
fn one_that_is_left_goes_on_exactly_and_its_win_is_never_paid_again() {
    let mut first = in_overtime(&with_overtime_open());
    first.world_mut().stage().make_immortal();
    first.wait(3.0);
    first.app.close();
    let credits = first.saved().credits;
    assert_shows(&Player::on(first.storage.clone()), "First Contact, Overtime 0:02");
    let again = Player::continuing(&first.storage);
    assert_eq!((again.world().hash(), again.world().rules()), (first.world().hash(), first.world().rules()));

    strip_to_checkpoint(&mut first.storage);
    let mut player = Player::continuing(&first.storage);
    assert_eq!(player.world().overtime_ticks(), first.world().overtime_ticks());
    give_up(&mut player);
    assert_eq!(player.saved().credits, credits);
    assert!(player.saved().overtimes[0] > 2 * SECOND);
}

#[test]
fn the_horde_grows_to_two_thousand_and_no_credit_drops() {
    let mut world = World::new(Plan::new(1, FIRST, ShipId::Ace).setup().immortal());
    outlast(&mut world);
    let credits = world.tally().credits;
    let mut crew = Crew::new(Skill::Skilled, 1);
    let mut most = 0;
    while world.overtime_ticks() < Some(ticks(130.0)) {
        world.step(crew.next_inputs(&world, true).unwrap());
        most = most.max(world.enemies().in_view());
    }
    assert_invariants(&world);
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
    let mut world = World::new(plan.setup());
    let mut crew = Crew::new(Skill::Skilled, 3);
    let mut recorder = Recorder::default();
    while let Some(input) = crew.next_inputs(&world, true) {
        recorder.step(&mut world, input);
    }
    let lasted = world.overtime_ticks().unwrap();
    assert!((ticks(20.0)..ticks(300.0)).contains(&lasted), "{lasted}");
    let report: Value =
        serde_json::from_str(&roguecraft::replay::verify_json(&recorder.text(&plan, &world))).unwrap();
    assert_eq!((&report["won"], &report["overtime_ticks"]), (&true.into(), &lasted.into()));

    let show = roguecraft::run::Show::Replay(Box::new(Replay::read(&recorder.text(&plan, &world)).unwrap()));
    let mut run = show.start();
    let mut mixer = roguecraft::sound::Mixer::new();
    while !run.is_over() {
        run.advance(1.0, Default::default(), &mut mixer);
    }
    assert_eq!((run.world.hash(), run.diverged_at), (world.hash(), None));
}

#[test]
fn rules_2_have_no_overtime() {
    let mut world =
        World::new(Plan { rules: Rules::with_id(2).unwrap(), ..Plan::new(1, FIRST, ShipId::Ace) }.setup());
    outlast(&mut world);
    world.step(Input::FlyOn);
    assert_eq!((world.outcome(), world.overtime_ticks()), (Some(Outcome::Won), None));
}
