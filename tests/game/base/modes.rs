//! Rewards and crowns, Elite Mode, the daily run and typed seeds.

use roguecraft::content::{BuildingId, DAILY_REWARD, LevelId, PickupId, ShipId, Table};
use roguecraft::profile::Profile;
use roguecraft::sim::{Plan, World};
use roguecraft::ui::Key;

use crate::support::*;

const SECONDS_IN_A_DAY: f64 = 86_400.0;

#[test]
fn a_level_pays_once_and_once_more_double_in_elite_mode() {
    let mut profile = built(BuildingId::CommandCenter, 2);
    for (level, reward) in LevelId::all().zip([100, 150, 200, 300, 400]) {
        let paid = [false, false, true, true].map(|elite| {
            let plan = Plan { elite, ..profile.plan(1, level) };
            win(&mut profile, &plan).reward
        });
        assert_eq!(paid, [reward, 0, reward * 2, 0]);
    }
}

#[test]
fn each_ship_earns_each_crown_once_by_killing_the_boss_and_winning() {
    let mut profile = rich_profile();
    for (level, ship) in LevelId::all().flat_map(|level| ShipId::all().map(move |ship| (level, ship))) {
        let plan = Plan::new(1, level, ship);
        assert_eq!(win(&mut profile, &plan).crown, 0);
        assert_eq!(settle_after(&mut profile, &plan, slay_boss).crown, 0);
        assert_eq!(
            win_crown(&mut profile, &plan).crown,
            (10.0 * level.difficulty).round() as u32 * (ship.index() as u32 + 1).min(5)
        );
        assert_eq!(win_crown(&mut profile, &Plan { elite: true, ..plan }).crown, 0);
    }
    assert_shows(&at(&profile, &["stats", "tab-crowns"]), "60 of 60");
}

#[test]
fn the_command_center_opens_elite_mode_for_cleared_levels() {
    assert!(!can_press(&at(&built(BuildingId::CommandCenter, 1), &["campaign"]), "elite"));
    let mut profile = built(BuildingId::CommandCenter, 2);
    profile.levels_cleared = 1;
    let mut player = at(&profile, &["campaign", "elite", "level-1", "level-0"]);
    assert!(player.world().rules().director.fiercer_bosses && player.world().mode().level() == Some(FIRST));
    finish(&mut player, outlast);
    player.tap("details");
    assert!(player.browse(|player| shows(player, "Elite Mode, seed")));
    assert!(!can_press(&player, "next"));
    player.tap("retry");
    assert!(player.world().rules().director.fiercer_bosses);
}

#[test]
fn an_old_save_whose_first_command_floor_opened_elite_mode_keeps_it() {
    let old = resealed(&fixture("format-1.save").replace("command-center:2", "command-center:1"));
    let opened = Profile::from_text(&old).unwrap();
    assert_eq!(opened.level_of(BuildingId::CommandCenter), 1);
    let saved_again = Profile::from_text(&opened.to_text()).unwrap();
    assert!([opened, saved_again].iter().all(|profile| can_press(&at(profile, &["campaign"]), "elite")));
}

#[test]
fn elite_mode_brings_late_enemies_and_more_elites() {
    let [plain, elite] = [false, true].map(|elite| {
        let plan = Plan { elite, ..Plan::new(1, FIRST, ShipId::Ace) };
        let mut world = World::new(plan.setup().immortal());
        let mut elites = 0;
        while world.tick() < 110 * SECOND {
            let peak = Event::PeakBegan(roguecraft::content::Peak::EscortedElite);
            let a_peak_brought_one = run(&mut world, SECOND).contains(&peak);
            elites += world.enemies().elite.iter().flatten().count() - usize::from(a_peak_brought_one);
            world.stage().enemies().remove_all();
        }
        (world.tally().enemies_met().count(), elites)
    });
    assert!(elite.0 > plain.0 && elite.1 >= plain.1 * 2, "{plain:?} {elite:?}");
}

/// Starts the daily run, with the clock at this many seconds since 1970.
fn daily(profile: &Profile, seconds: f64) -> Player {
    let mut player = Player::with(profile);
    player.app.set_time(seconds);
    Hand::Touch.follow(&mut player, &["daily", "start"]);
    player
}

#[test]
fn the_daily_run_is_the_same_for_every_profile_from_midnight_to_midnight() {
    let setup = |profile: &Profile, seconds| {
        daily(profile, seconds)
            .world()
            .setup()
            .clone()
            .for_player(|player| player.finish = Default::default())
    };
    let new = built(BuildingId::Hangar, 0);
    let mut old = veteran();
    old.ship = ShipId::Joker;
    old.selected_rank = RankId::Five;
    for midnight in (20_400..20_420).map(|day| f64::from(day) * SECONDS_IN_A_DAY) {
        assert_eq!(setup(&new, midnight), setup(&old, midnight + SECONDS_IN_A_DAY - 1.0));
        assert_ne!(setup(&new, midnight).seed, setup(&new, midnight - 1.0).seed);
    }
}

#[test]
fn the_daily_run_pays_once_a_day_and_not_again_when_the_clock_is_put_back() {
    let mut profile = veteran();
    for (day, pay) in [(20_400, DAILY_REWARD), (20_400, 0), (20_401, DAILY_REWARD), (20_400, 0), (20_401, 0)]
    {
        let mut player = daily(&profile, f64::from(day) * SECONDS_IN_A_DAY);
        let mut loot = 0;
        for _ in 0..2 {
            finish(&mut player, outlast);
            loot += player.world().tally().credits;
            player.tap("retry");
        }
        assert_eq!(player.saved().credits, profile.credits + pay + loot);
        profile = player.saved();
    }
}

#[test]
fn a_daily_run_won_under_a_clock_that_was_a_year_fast_stops_no_later_reward() {
    let mut profile = veteran();
    for (day, pay) in [(20_765, DAILY_REWARD), (20_400, DAILY_REWARD), (20_400, 0), (20_401, DAILY_REWARD)] {
        assert_eq!(win(&mut profile, &Plan::daily(day)).reward, pay, "{day}");
    }
}

#[test]
fn after_midnight_playing_again_flies_the_new_daily_run() {
    let mut player = daily(&veteran(), 20_401.0 * SECONDS_IN_A_DAY - 1.0);
    finish(&mut player, outlast);
    player.app.set_time(20_401.0 * SECONDS_IN_A_DAY);
    player.tap("retry");
    assert_eq!(player.world().setup().seed, Plan::daily(20_401).seed);
}

#[test]
fn the_daily_run_opens_no_level_and_gives_no_crown() {
    let mut profile = Profile::default();
    for day in 1..30 {
        assert_eq!(win_crown(&mut profile, &Plan::daily(day)).crown, 0);
    }
    assert_eq!(profile.levels_cleared, 0);
}

#[test]
fn a_seed_typed_with_either_device_is_flown_and_pays_nothing() {
    for hand in TOUCH_AND_KEYS {
        let profile = built(BuildingId::Hangar, 0);
        let mut player = Player::with(&profile);
        hand.follow(&mut player, &["seed", "digit-4", "digit-9", "erase", "digit-0", "digit-7", "start"]);
        for _ in 0..2 {
            assert_eq!(player.world().setup().seed, 407);
            finish(&mut player, |world| {
                collect(world, PickupId::Credits, 9.0);
                slay_boss(world);
                outlast(world);
            });
            assert_shows(&player, "A typed seed pays nothing");
            hand.press(&mut player, "retry");
        }
        let saved = player.saved();
        assert_eq!(
            (saved.credits, saved.records, saved.crowns),
            (profile.credits, profile.records, profile.crowns)
        );
        assert_eq!((saved.levels_cleared, saved.achievements.count()), (0, 0));
    }
}

#[test]
fn the_number_keys_type_any_seed_and_refuse_one_too_large() {
    let mut player = at(&rich_profile(), &["seed"]);
    for digit in "4294967296".bytes() {
        player.key(Key::Digit(digit - b'0'));
    }
    assert_shows(&player, "Seeds go up to 4294967295");
    for key in [Key::Erase, Key::Digit(9), Key::Digit(5), Key::Confirm] {
        player.key(key);
    }
    assert_eq!(player.world().setup().seed, u32::MAX);
}

#[test]
fn the_seed_pad_says_which_battle_it_will_start() {
    let mut profile = veteran();
    profile.levels_cleared = 3;
    profile.selected_rank = RankId::Four;
    profile.ship = ShipId::KingOfClubs;
    let mut player = at(&profile, &["seed", "digit-1"]);
    assert!(
        !can_press(&player, "elite") && !can_press(&player, "level-4"),
        "level 3 is the last that is open"
    );
    Hand::Touch.follow(&mut player, &["level-2", "elite"]);
    assert_shows(&player, "Elite Mode, rank Four");
    player.tap("start");
    assert!(player.world().rules().director.fiercer_bosses);
    finish(&mut player, perish);
    player.tap("details");
    assert_shows(&player, "Elite Mode, rank Four, seed 1");
}
