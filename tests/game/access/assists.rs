//! Less damage and longer warnings, which can be changed in a battle.

use proptest::prelude::*;
use roguecraft::bots::{Crew, Skill};
use roguecraft::lab::on_all_cores;
use roguecraft::profile::{OptionId, Profile, Save};
use roguecraft::replay::{Challenge, Recorder, Replay};
use roguecraft::sim::{Assists, FlareStage, Plan};

use crate::pools::seeded;
use crate::support::*;

fn assisted(mut world: World, damage_percent: u8, warning_percent: u8) -> World {
    world.step(Input::Assist(Assists::from_percents([damage_percent, warning_percent]).unwrap()));
    world
}

fn with_assists(mut profile: Profile) -> Profile {
    profile.options.set(OptionId::DamageTaken, 25);
    profile.options.set(OptionId::Warnings, 200);
    profile
}

#[test]
fn hits_and_harmful_ground_take_the_chosen_share() {
    let loss = |percent, harm| {
        let mut world = assisted(quiet(&[]), percent, 100);
        world.stage().marks().push(Mark {
            from: SHIP,
            to: SHIP,
            radius: 50.0,
            harm,
            damage: 40.0,
            ..Mark::default()
        });
        run(&mut world, 1);
        world.ship().max_hull - world.ship().hull
    };
    for (harm, usual) in [(Harm::Strike, 40.0), (Harm::Lava, 40.0 * TICK)] {
        for percent in [100, 75, 50, 25] {
            assert!(
                (loss(percent, harm) - usual * f32::from(percent) / 100.0).abs() < 1e-3,
                "{harm:?} at {percent}"
            );
        }
    }
}

/// Checks that the first warning which `is_warning` sees lasts as much longer as each setting says.
#[track_caller]
fn assert_lengthened(world: impl Fn() -> World, is_warning: impl Fn(&World) -> bool) {
    let [usual, longer, longest] = [100, 150, 200].map(|percent| {
        let mut world = assisted(world(), 100, percent);
        until(&mut world, &is_warning);
        until(&mut world, |world| !is_warning(world)) as f32
    });
    assert!(usual > 20.0, "{usual}");
    assert!(
        (longer - 1.5 * usual).abs() <= 3.0 && (longest - 2.0 * usual).abs() <= 3.0,
        "{usual} {longer} {longest}"
    );
}

#[test]
fn every_kind_of_warning_lasts_longer() {
    let facing = |kind| {
        move || {
            let mut world = unarmed();
            sturdy(&mut world, kind, ahead(400.0));
            world
        }
    };
    assert_lengthened(facing(Crusher), |world| world.enemies().rows().any(|it| it.pose == Pose::Warning));
    let marked = || {
        let mut world = unarmed();
        world.stage().marks().push(Mark { warning_ticks: 60, harm: Harm::Strike, ..Mark::default() });
        world
    };
    assert_lengthened(marked, |world| world.marks().rows().any(|mark| !mark.is_live()));
    let announced = || {
        let mut world = unarmed();
        world.stage().arrivals().push(roguecraft::sim::Arrival {
            kind: Drone,
            ticks_left: 60,
            ..Default::default()
        });
        world
    };
    assert_lengthened(announced, |world| !world.enemies().arrivals().is_empty());
    let inferno = || World::new(campaign(1, LevelId::Inferno));
    assert_lengthened(inferno, |world| {
        matches!(world.field().terrain().forces().flare.stage, FlareStage::Warning(_))
    });
    let before_the_boss = || {
        let mut world = World::new(campaign(1, LevelId::FirstContact).holding(&[]));
        world.stage().set_tick(ticks(119.0));
        world
    };
    assert_lengthened(before_the_boss, |world| {
        world.enemies().boss().is_some_and(|boss| boss.is_warning(&world.rules().bosses))
    });
}

#[test]
fn with_every_assist_a_novice_mostly_wins_level_2() {
    let wins = on_all_cores(24, |seed| {
        let plan = Plan::new(seed, LevelId::OverwhelmingForce, ShipId::ALL[seed as usize % ShipId::COUNT]);
        let mut world = assisted(World::new(plan.setup()), 25, 200);
        let mut crew = Crew::new(Skill::Novice, seed);
        while let Some(inputs) = crew.next_inputs(&world, false) {
            world.step(inputs);
        }
        world.counts_as_won()
    });
    assert!(wins.iter().filter(|&&won| won).count() >= 15, "{wins:?}");
}

#[test]
fn assists_chosen_in_the_pause_work_at_once_pay_as_usual_and_are_named_everywhere() {
    let win = |path: &[&str]| {
        let mut player = Player::new();
        player.tap("campaign");
        player.wait(3.0);
        Hand::Touch.follow(&mut player, path);
        player.wait(3.0);
        let assists = player.world().assists();
        finish(&mut player, outlast);
        (player, assists)
    };
    let (usual, none) = win(&["pause", "resume"]);
    let (mut player, chosen) =
        win(&["pause", "assists", "less-damage-taken", "more-warnings", "back", "resume"]);
    assert_eq!((none, chosen.percents()), (Assists::NONE, [75, 150]));
    assert!(player.saved().credits == usual.saved().credits && usual.saved().credits > 0);
    assert!(!words_on(&usual).contains("assists") && words_on(&player).contains("assists"));
    let message = player.share().text();
    assert!(message.contains("with assists") && Challenge::read(&message).unwrap().was_assisted, "{message}");
}

#[test]
fn an_assisted_battle_is_continued_and_its_replay_verifies_and_says_so() {
    let mut player = at(&with_assists(rich_profile()), &["campaign", "level-0"]);
    player.wait(4.0);
    player.app.close();
    let mut player = Player::continuing(&player.storage);
    assert_eq!(player.world().assists(), Assists::ALL);
    Hand::Touch.follow(&mut player, &["assists", "more-damage-taken", "back", "resume"]);
    player.fight(Skill::Skilled);
    let replay = Save::open(Box::new(player.storage.clone())).replays().next().unwrap();
    assert!(Replay::read(&replay).unwrap().verify().is_ok());
    Hand::Touch.follow(&mut player, &["menu", "stats", "tab-runs", "replay-0"]);
    player.wait(5.0);
    assert_shows(&player, "WITH ASSISTS");
}

#[test]
fn an_expedition_has_no_easier_setting() {
    let mut player = at(&with_assists(rich_profile()), &["campaign", "expedition", "start-expedition"]);
    player.wait(1.0);
    player.world_mut().step(Input::Assist(Assists::ALL));
    assert_eq!(player.world().assists(), Assists::NONE);
    assert!(!player.app.run().unwrap().borrow().plan.assisted);
    player.tap("pause");
    assert!(player.button("assists").is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn a_replay_holds_any_changes_of_the_assists(
        seed: u32,
        changes in prop::collection::vec((0..400, 25..=100_u8, 100..=200_u8), 1..6),
    ) {
        let plan = Plan { assisted: true, ..Plan::new(seed, LevelId::Inferno, ShipId::Ace) };
        let (mut world, mut recorder) = (World::new(plan.setup()), Recorder::default());
        let mut crew = Crew::new(Skill::Novice, seed);
        for (steps, damage, warnings) in changes {
            if world.outcome().is_none() {
                recorder.step(&mut world, Input::Assist(Assists::from_percents([damage, warnings]).unwrap()));
            }
            for _ in 0..steps {
                if let Some(inputs) = crew.next_inputs(&world, false) {
                    recorder.step(&mut world, inputs);
                }
            }
        }
        prop_assert!(Replay::read(&recorder.text(&plan, &world)).unwrap().verify().is_ok());
    }
}
