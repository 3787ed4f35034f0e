//! What the screens say is true: their sums, clocks, names and hints.

use proptest::prelude::*;
use roguecraft::base::{Rect, vec2};
use roguecraft::content::{AchievementId, BuildingId};
use roguecraft::profile::{Binding, Bindings, KeyName, OptionId, Profile, Storage};
use roguecraft::ui::Gesture;
use roguecraft::view::{Figure, Viewport};

use crate::support::*;

/// Returns the amounts that follow each `$` between two headings.
fn amounts(text: &str, from: &str, to: &str) -> Vec<u32> {
    let part = text.split_once(from).unwrap().1.split_once(to).unwrap().0.replace(',', "");
    part.split('$')
        .skip(1)
        .map(|rest| rest.split(|sign: char| !sign.is_ascii_digit()).next().unwrap().parse().unwrap())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: proptest::test_runner::RngSeed::Fixed(18), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_wins_lines_add_up_to_its_sum_and_that_is_what_was_paid(unpaid_awards in 0..9_usize, collected in 0..400_u32, slays: bool, cleared in 0..2_u8) {
        let mut profile = built(BuildingId::Hangar, 0);
        profile.levels_cleared = cleared;
        profile.unpaid_awards = AchievementId::all().skip(10).take(unpaid_awards).collect();
        profile.achievements = profile.unpaid_awards;
        let mut player = at(&profile, &["campaign", "level-0"]);
        player.viewport = Viewport::plain(540.0, 1600.0);
        finish(&mut player, |world| {
            if slays {
                slay_boss(world);
            }
            outlast(world);
            world.stage().tally().credits = collected;
        });
        player.tap("details");
        let shown = amounts(&glyphs(&player), "YOUWIN", "Younowhave");
        prop_assert_eq!(shown[0], shown[1..].iter().sum::<u32>());
        prop_assert_eq!((shown[0], player.saved().unpaid_awards.count()), (player.saved().credits - profile.credits, 0));
    }
}

#[test]
fn a_defeat_pays_nothing_shows_the_lost_credits_and_leaves_its_award_for_the_next_win_to_pay_once() {
    let mut player = Player::in_battle();
    finish(&mut player, |world| {
        perish(world);
        world.stage().tally().kills = AchievementId::FirstBlood.target;
        world.stage().tally().credits = 40;
    });
    let saved = player.saved();
    let award = AchievementId::FirstBlood;
    assert_eq!((saved.credits, saved.achievements.has(award)), (0, true));
    player.tap("details");
    assert_shows(&player, "the $40 that you collected is lost");
    assert_shows(
        &player,
        format!("Your next win will pay ${0} for: Award: {1} ${0}", award.credits, award.task()),
    );
    let mut profile = Profile::from_text(&saved.to_text()).unwrap();
    let plan = profile.plan(1, FIRST);
    assert_eq!([0, 1].map(|_| win(&mut profile, &plan).paid_awards.has(award)), [true, false]);
}

#[test]
fn a_purchase_shows_its_price_and_the_award_that_it_earns() {
    let player = at(&with_credits(200), &["build", "building-forge", "buy"]);
    assert_shows(&player, "Forge -$200 Award: Groundbreaker +$10 $10");
}

#[test]
fn a_win_is_counted_up_once() {
    let mut player = at(&built(BuildingId::Hangar, 0), &["campaign", "level-0"]);
    finish(&mut player, outlast);
    let sum = amounts(&glyphs(&player), "kills", "DETAILS");
    assert_eq!(sum, [player.saved().credits - 50_000]);
    Hand::Touch.follow(&mut player, &["build", "back"]);
    assert_eq!(amounts(&glyphs(&player), "kills", "DETAILS"), sum);
}

#[test]
fn continue_shows_the_clock_that_the_battle_showed() {
    let mut player = Player::in_battle();
    player.wait(1.5);
    assert_shows(&player, "2:59");
    Hand::Touch.follow(&mut player, &["pause", "menu"]);
    assert_shows(&player, "2:59 to go");
}

fn after_a_short_run(profile: &Profile, path: &[&str]) -> Player {
    let mut player = at(profile, path);
    player.wait(2.5);
    Hand::Touch.follow(&mut player, &["pause", "quit", "quit"]);
    finish(&mut player, |_| {});
    Hand::Touch.follow(&mut player, &["menu", "stats", "tab-runs"]);
    player
}

#[test]
fn recent_runs_are_marked_as_given_up_assisted_daily_or_typed() {
    let mut slowed = rich_profile();
    slowed.options.cycle(OptionId::GameSpeed);
    assert_shows(&after_a_short_run(&slowed, &["daily", "start"]), "daily, assisted, seed");
    let typed = after_a_short_run(&rich_profile(), &["seed", "digit-5", "start"]);
    assert_shows(&typed, "Given up at 0:02");
    assert_shows(&typed, "typed seed 5");
}

#[test]
fn a_replay_ends_as_a_replay_and_says_so_if_it_goes_astray() {
    let mut player = after_a_short_run(&rich_profile(), &["campaign", "level-0"]);
    Hand::Touch.follow(&mut player, &["replay-0", "pause", "quit"]);
    player.wait(0.5);
    assert_shows(&player, "The replay stopped at 0:00");
    let text = player.storage.read("replay-0").unwrap().unwrap();
    let (before, after) = text.split_once("checks=").unwrap();
    let damaged = format!("{before}checks=AAAAAA;{}", after.split_once(';').unwrap().1);
    player.storage.write("replay-0", &resealed(&damaged)).unwrap();
    Hand::Touch.follow(&mut player, &["back", "tab-runs", "replay-0"]);
    player.wait(2.0);
    assert_shows(&player, "By 0:01 the replay no longer matched its record");
}

#[test]
fn a_dotted_word_is_never_on_a_button() {
    let mut dots = 0;
    for stop in super::tour::stops() {
        let player = stop();
        // A word that can be explained is underlined with dots, each a box of this size.
        let is_a_dot = |figure| matches!(figure, Figure::Box { half, .. } if half == vec2(1.25, 0.8));
        for dot in player.app.picture().quads().iter().filter(|quad| is_a_dot(quad.figure)) {
            dots += 1;
            for button in player.buttons().iter().filter(|button| button["id"] != "pause") {
                let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| button[key].as_f64().unwrap() as f32);
                assert!(!Rect::new(x, y, w, h).contains(dot.centre), "{button} in {}", player.scene());
            }
        }
    }
    assert!(dots > 100, "{dots}");
}

#[test]
fn a_ranks_prize_is_promised_only_while_it_is_unpaid() {
    let mut profile = veteran();
    let at_the_next_rank = |profile: &Profile| at(profile, &["campaign", "higher-rank"]);
    assert!(!shows(&at_the_next_rank(&profile), "$25"));
    profile.ranks_won[profile.ship.index()] = 1;
    assert_shows(&at_the_next_rank(&profile), "Win level 2 or later for $25.");
    let mut player = at_the_next_rank(&profile);
    player.tap("level-2");
    player.wait(0.5);
    assert_shows(&player, "Rank Three");
}

#[test]
fn the_codex_has_bosses_among_the_enemies_and_keeps_each_face_down_until_it_is_met() {
    let mut profile = seasoned();
    profile.enemies_met.add(Warden);
    let book = read_whole_list(&mut at(&profile, &["stats", "tab-codex", "chapter-enemies"]), Hand::Keys);
    assert!(
        holds(&book, Warden.lesson)
            && holds(&book, "Face down The boss of Inferno")
            && !holds(&book, SunEater.lesson)
    );
}

#[test]
fn the_first_hint_names_only_the_device_in_use_and_its_present_keys() {
    let mut profile = Profile::default();
    profile.bindings.bind(Binding::Up, KeyName::from("i").unwrap());
    let hints = [
        "Drag anywhere to fly",
        "Drag anywhere to fly",
        "Fly with I A S D or the arrows",
        "Fly with the stick",
    ];
    for (hand, hint) in EVERY_HAND.into_iter().zip(hints) {
        let mut player = Player::with(&profile);
        player.viewport = Viewport::plain(1920.0, 1080.0);
        player.send(&[]);
        hand.press(&mut player, "campaign");
        assert_shows(&player, hint);
        assert_eq!(
            (shows(&player, "arrows"), shows(&player, "Shoulder")),
            (hand == Hand::Keys, hand == Hand::Pad)
        );
    }
}

#[test]
fn keys_are_named_as_they_are_marked() {
    let names = [
        ("kpadd", "Num +"),
        ("graveaccent", "`"),
        ("leftshift", "Shift"),
        ("rightcontrol", "Right Ctrl"),
        ("leftbracket", "["),
        ("f2", "F2"),
    ];
    for (name, keycap) in names {
        let mut bindings = Bindings::default();
        bindings.bind(Binding::Skip, KeyName::from(name).unwrap());
        assert_eq!(bindings.key_label(Binding::Skip).as_str(), keycap);
    }
}

#[test]
fn the_joystick_is_drawn_under_the_finger_unless_it_is_hidden() {
    let is_drawn = |changes: &[OptionId]| {
        let mut profile = Profile::default();
        let finger = vec2(100.0, 700.0);
        for &option in changes {
            profile.options.cycle(option);
        }
        let mut player = at(&profile, &["campaign"]);
        player.send(&[Gesture::Press(THUMB, finger)]);
        player
            .app
            .picture()
            .quads()
            .iter()
            .any(|quad| quad.centre == finger && matches!(quad.figure, Figure::Box { .. }))
    };
    assert_eq!(
        [&[][..], &[OptionId::Joystick], &[OptionId::Joystick, OptionId::JoystickShown]].map(is_drawn),
        [false, true, false]
    );
}
