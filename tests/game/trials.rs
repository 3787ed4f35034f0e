//! The trials: who may fly them, what they unlock, and who can win them.

use roguecraft::bots::Skill;
use roguecraft::content::{BuildingId, FinishId};
use roguecraft::lab::{on_all_cores, play};
use roguecraft::profile::Profile;
use roguecraft::sim::Plan;
use roguecraft::view::{Figure, Quad};

use crate::support::*;

fn id(trial: TrialId) -> String {
    format!("trial-{}", trial.id())
}

fn is_open(profile: &Profile, trial: TrialId) -> bool {
    let mut player = at(profile, &["campaign", "trials"]);
    player.browse(|player| player.button(&id(trial)).is_some());
    can_press(&player, &id(trial))
}

#[test]
fn the_skilled_bot_wins_each_at_least_sometimes_and_the_idle_one_does_not() {
    on_all_cores(TrialId::COUNT as u32, |number| {
        let trial = TrialId::ALL[number as usize];
        let wins = |skill, seed| play(Plan::trial(seed, trial).setup(), skill).is_won();
        assert!((1..=30).any(|seed| wins(Skill::Skilled, seed)), "{trial:?} is never won");
        assert!(!(1..=2).any(|seed| wins(Skill::Idle, seed)), "{trial:?} can be sat out");
    });
}

#[test]
fn they_appear_once_level_1_is_won_and_need_their_ship() {
    let mut profile = built(BuildingId::Hangar, 0);
    profile.levels_cleared = 1;
    assert!(at(&profile, &["campaign"]).button("trials").is_none());
    profile.levels_cleared = 2;
    let open: Vec<_> = TrialId::all().filter(|&trial| is_open(&profile, trial)).collect();
    assert_eq!(open, [TrialId::LineOfBattle]);
}

#[test]
fn a_ships_first_trial_unlocks_a_form_and_its_second_a_finish_and_neither_pays() {
    let mut profile = rich_profile();
    profile.achievements = veteran().achievements;
    let credits = profile.credits;
    let [first, second] = ShipId::King.trials();
    let form = ShipId::King.weapon.second_form();
    settle_after(&mut profile, &Plan::trial(1, first), |_| {});
    assert!(!profile.forms().has(form));

    let mut player = at(&profile, &["campaign", "trials", &id(first)]);
    finish(&mut player, outlast);
    assert_shows(&player, form.name);
    profile = player.saved();
    assert!(profile.plan(1, FIRST).forms.has(form));
    assert_eq!(win(&mut profile, &Plan::trial(1, second)).finish, Some(FinishId::Aurora));
    assert_eq!((profile.credits, profile.finish_of(ShipId::King)), (credits, FinishId::Aurora));
}

#[test]
fn a_secret_one_shows_its_hint_until_the_player_does_what_it_hints_at() {
    let mut profile = rich_profile();
    let secret = TrialId::TwoOfAKind;
    profile.trials_won.add(secret.ship.trials()[0]);
    assert!(!is_open(&profile, secret));
    let list = read_whole_list(&mut at(&profile, &["campaign", "trials"]), Hand::Keys);
    assert!(holds(&list, secret.secret.as_ref().unwrap().hint) && !holds(&list, secret.name));
    profile.settle(&profile.plan(1, FIRST), &Kit::fused(FusionId::IceAge).world());
    assert!(is_open(&profile, secret));
}

#[test]
fn one_that_is_left_continues_as_the_very_same_world() {
    let mut player = at(&veteran(), &["campaign", "trials", &id(TrialId::TwoOfAKind)]);
    player.wait(3.0);
    player.app.close();
    let mut left = player.world_mut();
    let mut resumed = Player::continuing(&player.storage);
    let hash_later = |world: &mut World| {
        run(world, SECOND);
        world.hash()
    };
    resumed.send(&[]);
    assert_eq!(hash_later(&mut resumed.world_mut()), hash_later(&mut left));
}

#[test]
fn one_without_cards_states_its_rule_and_has_no_xp_to_chase() {
    for (trial, has_xp) in [(TrialId::LineOfBattle, false), (TrialId::MailRun, true)] {
        let mut player = at(&veteran(), &["campaign", "trials", &id(trial)]);
        player.wait(0.5);
        assert_shows(&player, trial.text);
        let is_the_xp_bar =
            |quad: &Quad| matches!(quad.figure, Figure::Box { half, .. } if half == vec2(270.0, 4.0));
        assert_eq!(player.app.picture().quads().iter().any(is_the_xp_bar), has_xp);
        let mut world = player.world_mut();
        let drone = spawn(&mut world, Drone, ahead(500.0));
        slay(&mut world, drone);
        assert_eq!(lying(&world, PickupId::Shard) > 0, has_xp);
    }
}
