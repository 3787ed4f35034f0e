//! The Daily Deal, and its calendar.

use roguecraft::bots::{Crew, Skill};
use roguecraft::content::OddRuleId;
use roguecraft::profile::Profile;
use roguecraft::replay::{Challenge, Replay};
use roguecraft::sim::{DailyDeal, Plan};

use crate::support::*;

fn deal(number: u32) -> Plan {
    Plan::daily(DailyDeal::day_of_number(number))
}

fn on_the_day(profile: &Profile, number: u32) -> Player {
    let mut player = Player::with(profile);
    player.app.set_time(f64::from(DailyDeal::day_of_number(number)) * 86_400.0);
    player.tap("daily");
    player
}

fn flown(plan: &Plan, bot_seed: u32) -> World {
    let (mut world, mut crew) =
        (World::new(plan.setup()), Crew::new(Skill::Skilled, bot_seed).with_a_first_move());
    while let Some(inputs) = crew.next_inputs(&world, false) {
        world.step(inputs);
    }
    world
}

fn fall_with(player: &mut Player, score: u32) {
    finish(player, |world| {
        perish(world);
        world.stage().tally().score = score;
    });
}

#[test]
fn no_two_deals_in_a_row_share_a_ship_a_zone_or_a_rule_and_a_year_has_them_all() {
    let plans: Vec<_> = (1..=3_650).map(deal).collect();
    let rule = |plan: &Plan| plan.deal.unwrap().rule;
    for [one, next] in plans.windows(2).map(|pair| [&pair[0], &pair[1]]) {
        assert!(one.ship != next.ship && one.mode != next.mode && rule(one) != rule(next), "{one:?}");
    }
    let year = &plans[..365];
    assert!(ShipId::all().all(|ship| year.iter().any(|plan| plan.ship == ship)));
    assert!(OddRuleId::all().all(|id| year.iter().any(|plan| rule(plan) == id)));
}

/// `ROGUECRAFT_DEALS=365` tries a whole year.
#[test]
fn the_skilled_bot_wins_each_deal_within_twelve_tries_in_three_minutes_for_the_days_stakes() {
    let days = std::env::var("ROGUECRAFT_DEALS").map_or(12, |days| days.parse().unwrap());
    let mut tries = Vec::new();
    for number in 1..=days {
        let plan = deal(number);
        let win = (1..=12).map(|seed| (seed, flown(&plan, seed))).find(|(_, world)| world.counts_as_won());
        let (seed, world) = win.unwrap_or_else(|| panic!("deal {number} was never won"));
        tries.push(seed);
        assert_eq!(world.tick(), 180 * SECOND);
        assert_eq!(world.enemies().latest_boss(), plan.mode.level().unwrap().zone.boss);
        let stakes = DailyDeal::stakes(plan.seed, plan.rules);
        let hands = &world.tally().hands;
        assert!(
            !hands.is_empty() && hands.iter().all(|hand| stakes.contains(&hand.stake.unwrap())),
            "{number}"
        );
    }
    let at_once = tries.iter().filter(|&&tries| tries == 1).count();
    println!("{at_once} of {days} at the first try, and the worst took {:?}", tries.iter().max());
}

#[test]
fn each_odd_rule_changes_the_battle_and_replays() {
    let mut hashes = Vec::new();
    for rule in OddRuleId::all() {
        let plan = Plan { deal: Some(DailyDeal { day: 1, rule }), ..deal(1) };
        let recording = recording_of(plan.clone(), Skill::Skilled, 50);
        let replay = Replay::read(&recording.replay()).unwrap();
        assert_eq!(replay.plan, plan);
        assert!(replay.verify().is_ok() && !hashes.contains(&recording.world.hash()), "{rule:?}");
        hashes.push(recording.world.hash());
    }
}

#[test]
fn the_first_try_is_what_is_shared_after_a_better_one_and_after_a_relaunch() {
    let mut player = on_the_day(&veteran(), 4);
    assert_shows(&player, "DAILY DEAL #4");
    assert!(player.button("share").is_none());
    player.tap("start");
    player.fight(Skill::Skilled);
    let first = player.share();
    assert!(first.text().contains("Daily Deal #4"));
    player.tap("retry");
    fall_with(&mut player, 9_000_000);
    assert_shows(&player, "Try 2.");
    assert_eq!(player.share(), first);

    let mut player = on_the_day(&player.saved(), 4);
    assert_shows(&player, "Best 9,000,000");
    let again = player.share();
    assert_eq!((again.text(), again.picture().quads()), (first.text(), first.picture().quads()));
    assert!(on_the_day(&player.saved(), 5).button("share").is_none());
}

#[test]
fn a_friend_flies_the_deal_on_any_day_and_it_leaves_their_calendar_empty() {
    let mut sender = on_the_day(&veteran(), 40);
    sender.tap("start");
    let setup = sender.world().setup().clone();
    fall_with(&mut sender, 500);
    let text = sender.share().text();
    assert_eq!(Challenge::read(&text).unwrap().plan.deal, deal(40).deal);

    let mut friend = Player::new();
    friend.app.accept_code(&text);
    friend.send(&[]);
    assert_shows(&friend, deal(40).deal.unwrap().rule.name);
    friend.tap("start");
    assert_eq!(friend.world().setup().rules, setup.rules);
    assert_eq!(friend.world().setup().players[0].perks, setup.players[0].perks);
    finish(&mut friend, outlast);
    assert_eq!((friend.saved().credits, friend.saved().calendar), (0, Default::default()));
}

#[test]
fn the_calendar_keeps_each_first_score_across_months_and_missed_days() {
    let mut profile = veteran();
    // These are 30 January, 28 February and 1 March.
    for (number, score) in [(30, 1_250), (59, 84_000), (60, 950)] {
        let mut player = on_the_day(&profile, number);
        player.tap("start");
        fall_with(&mut player, score);
        player.tap("retry");
        fall_with(&mut player, 7);
        profile = player.saved();
    }
    let mut player = on_the_day(&profile, 62);
    for (month, days) in
        [("March 2027", "1 950 2 3"), ("February 2027", "27 28 84K"), ("January 2027", "29 30 1.2K 31")]
    {
        let words = all_words_on(&mut player);
        assert!(words.contains(month) && words.contains(days), "{words}");
        player.tap("earlier-month");
    }
    assert!(!can_press(&player, "earlier-month"));
}

#[test]
fn years_of_deals_still_fit_in_a_save_which_keeps_the_latest_thousand() {
    let mut profile = veteran();
    let mut world = World::new(deal(1).setup());
    world.stage().tally().score = u32::MAX;
    for number in 1..=1_200 {
        profile.settle(&deal(number), &world);
    }
    let days = Profile::from_text(&profile.to_text()).unwrap().calendar.days().to_vec();
    assert_eq!((days.len(), days[0].day), (1_000, DailyDeal::day_of_number(201)));
}

#[test]
fn a_save_whose_card_cannot_be_read_still_opens_with_its_calendar() {
    let mut profile = veteran();
    win(&mut profile, &deal(4));
    let opened =
        Profile::from_text(&resealed(&profile.to_text().replace("card-foe=", "card-foe=no-"))).unwrap();
    assert_eq!((opened.credits, opened.calendar.days()), (profile.credits, profile.calendar.days()));
    assert!(opened.calendar.first_try(DailyDeal::day_of_number(4)).is_none());
}
