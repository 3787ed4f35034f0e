//! Compares the goals that a result lists with what reaching each then pays.

use roguecraft::content::ExpeditionId;

use super::*;

/// Returns the ship's name as a possessive. That of King of Clubs takes only an apostrophe.
fn whose(ship: ShipId) -> String {
    format!("{}'s", ship.name).replace("s's", "s'")
}

/// Checks the amount of each goal on the result, and returns how many there were.
pub fn check(result: &mut Statement, profile: &Profile) -> usize {
    let mut count = 0;
    let mut check = |pattern: String, truth: &dyn Fn() -> u32| {
        if let Some(shown) = result.amount(&pattern) {
            assert_eq!(shown, truth(), "{pattern}");
            count += 1;
        }
    };
    for level in LevelId::all() {
        let plan = Plan::new(1, level, profile.ship);
        let number = level.number();
        check(format!("Win {} +$", level.name), &|| pay_for(profile, &plan, false));
        let elite = Plan { elite: true, ..plan.clone() };
        check(format!("Win level {number} in Elite Mode +$"), &|| pay_for(profile, &elite, false));
        let crown = || pay_for(profile, &plan, true) - pay_for(profile, &plan, false);
        check(format!("Kill the {} +$", level.zone.boss.name), &crown);
        for ship in ShipId::all() {
            let plan = Plan { ship, ..plan.clone() };
            let crown = || pay_for(profile, &plan, true) - pay_for(profile, &plan, false);
            check(format!("{} crown on level {number} +$", whose(ship)), &crown);
        }
    }
    for rank in RankId::all() {
        let plain = Plan::new(1, LevelId::ALL[2], profile.ship);
        let prize =
            || pay_for(profile, &Plan { rank, ..plain.clone() }, false) - pay_for(profile, &plain, false);
        check(format!("Win level 2 at rank {} +$", rank.name), &prize);
    }
    let duel = Plan::new(1, ModeId::Dealer, profile.ship);
    check("Beat the Dealer +$".into(), &|| pay_for(profile, &duel, true));
    for id in ExpeditionId::all() {
        check(format!("Win {} +$", id.name), &|| pay_for(profile, &Plan::new(1, id, profile.ship), false));
    }
    for building in BuildingId::all() {
        let floor = format!("{} floor {} $ more", building.name, profile.level_of(building) + 1);
        check(floor, &|| charge_for_floor(profile, building) - profile.credits);
    }
    let buy_a_ship = |buyer: &mut Profile| assert!(ShipId::all().any(|ship| buyer.buy_ship(ship).is_some()));
    check("A new ship $ more".into(), &|| charge(profile, buy_a_ship) - profile.credits);
    for award in AchievementId::all() {
        check(format!("{} +$", award.task()), &|| pay_for_award(award));
    }
    count
}

fn after_a_defeat(profile: &Profile) -> Player {
    let mut player = at(profile, &["campaign", "level-0"]);
    finish(&mut player, |world| world.stage().end(Outcome::Lost(Default::default())));
    player.tap("details");
    player
}

#[test]
fn each_kind_of_goal_brings_what_it_says() {
    let mut champion = rich_profile();
    champion.achievements = AchievementId::all().collect();
    let mut saver = built(BuildingId::Hangar, 1);
    saver.buy_ship(ShipId::King);
    for _ in 0..4 {
        assert!(raise(&mut saver, BuildingId::ResearchLab));
    }
    saver.achievements = champion.achievements;
    saver.levels_cleared = 1;
    // This is one credit short of a ship.
    saver.credits = 249;
    let lacks_a_first_crown = champion.clone();
    champion.crowns[ShipId::Ace.index()] = LevelId::all().collect();
    let lacks_the_dealer = champion.clone();
    champion.has_beaten_the_dealer = true;
    let lacks_elite_wins = champion.clone();
    champion.elite_cleared = LevelId::all().collect();
    champion.ship = ShipId::KingOfClubs;
    let lacks_an_expedition = champion.clone();
    for record in &mut champion.expeditions {
        (record.runs, record.wins) = (1, 1);
    }
    let lacks_crowns = champion.clone();
    champion.crowns = [champion.elite_cleared; ShipId::COUNT];
    champion.trials_won = TrialId::all().collect();
    champion.ranks_won = [2; ShipId::COUNT];
    for (profile, words, amounts) in [
        (saver, "$1 more", 2),
        (lacks_a_first_crown, "5 crowns to go until the Dealer", 1),
        (lacks_the_dealer, "Beat the Dealer", 1),
        (lacks_an_expedition, "Win Expedition", 1),
        (lacks_elite_wins, "in Elite Mode", 1),
        (lacks_crowns, "King of Clubs' crown", 1),
        (champion, "at rank Four", 1),
    ] {
        let mut player = after_a_defeat(&profile);
        let mut result = Statement::of(&mut player);
        assert_eq!((check(&mut result, &player.saved()), result.says(words)), (amounts, true), "{words}");
    }
}

#[test]
fn a_trial_brings_what_its_card_and_its_goal_say_and_no_credits() {
    let mut profile = rich_profile();
    profile.achievements = AchievementId::all().collect();
    while let Some(trial) = { profile.trials_to_win().next() } {
        profile.ship = trial.ship;
        let mut player = after_a_defeat(&profile);
        let goals = all_words_on(&mut player);
        Hand::Touch.follow(&mut player, &["menu", "campaign", "trials"]);
        let list = all_words_on(&mut player);
        let before = profile.clone();
        win(&mut profile, &Plan::trial(1, trial));
        let form = profile.forms().iter().find(|&form| !before.forms().has(form));
        let whose = whose(trial.ship);
        let [first, second] = trial.ship.trials();
        let (goal, card) = match (form, profile.finishes(trial.ship).nth(1)) {
            (Some(form), _) => ("A new form", format!("{}, a form of {}", form.name, form.weapon.name)),
            (_, Some(finish)) => ("A finish", format!("{whose} {} finish", finish.name)),
            _ if profile.can_try(second) => ("A story", format!("{whose} story and second trial")),
            _ => ("A story", format!("{whose} story")),
        };
        let has_card = |words: &str| list.contains(&format!("{} Unlocks {words}", trial.text));
        assert!(has_card(&card) && !has_card(&format!("{card} and")), "{card} is not in: {list}");
        assert!(
            goals.contains(&format!("{whose} trial, {} {goal}", trial.name)),
            "{goal} is not in: {goals}"
        );
        assert!(profile.credits == before.credits && profile.trials_won.has(first));
    }
    assert!(profile.trials_won.count() >= 20);
}
