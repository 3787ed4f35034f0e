//! Each kind of run, from its offer through its cards, its chests and its HUD to its result, won, lost and given up.

use roguecraft::app::{App, Launch};
use roguecraft::lab::on_all_cores;
use roguecraft::replay::Challenge;
use roguecraft::sim::{Card, Cause, Prompt};

use super::offers::{self, Offer};
use super::*;

/// The date of every run here, in days since 1970.
const DAY: u32 = 20_000;
/// This is more than an expedition may bank, and enough to need a comma.
const EXTRA_CREDITS: u32 = 1_200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Won,
    Lost,
    GivenUp,
}

const ENDINGS: [Ending; 3] = [Ending::Won, Ending::Lost, Ending::GivenUp];

pub fn deal_a_card(world: &mut World) {
    let card = Card::Level(Item::Weapon(WeaponId::Ice));
    world.stage().ask(Prompt::Cards([card].into_iter().collect()));
}

/// Taps the buttons of `path`, the last of which starts a battle. Returns the player, and what was offered for winning
/// it.
fn set_out(profile: &Profile, path: &str) -> (Player, Offer) {
    let mut player = Player::with(profile);
    let ids = Vec::from_iter(path.split(' '));
    player.app.set_time(f64::from(DAY) * 86_400.0);
    let (start, way) = ids.split_last().unwrap();
    Hand::Touch.follow(&mut player, way);
    let (_, offer) = offers::on_screen(&mut player).into_iter().find(|offer| offer.0 == *start).unwrap();
    player.tap(start);
    (player, offer)
}

/// Skips a card and opens a chest with no card left. Returns the sum of what the screens promised for that,
/// which is what the HUD has gained, if it shows any credits.
fn gather(player: &mut Player) -> u32 {
    let hud = |screen: &mut Statement| screen.amount(" $").unwrap_or(0);
    let before = hud(&mut Statement::of(player));
    deal_a_card(&mut player.world_mut());
    finish(player, |_| {});
    let skipped = Statement::of(player).amount("SKIP +$").unwrap_or(0);
    player.tap("skip");
    assert_eq!(hud(&mut Statement::of(player)), before + skipped);

    drop_on_ship(&mut player.world_mut(), PickupId::Chest, 1.0);
    while !shows(player, "+DAMAGE") {
        player.send(&[]);
    }
    player.wait(0.3);
    let mut screen = Statement::of(player);
    let from_the_chest = screen.amount("+$ +DAMAGE").unwrap_or(0);
    assert_eq!(hud(&mut screen), before + skipped + from_the_chest);
    skipped + from_the_chest
}

/// Leaves no card to draw, so that a chest brings credits.
fn empty_the_deck(player: &Player) {
    let mut setup = player.world().setup().clone();
    for player in &mut setup.players {
        player.unlocked.clear();
    }
    *player.world_mut() = World::new(setup);
}

/// Ends the battle in that way, and returns the credits that the HUD showed last.
fn end(player: &mut Player, ending: Ending) -> u32 {
    let carried = {
        let mut screen = Statement::of(player);
        // A chest's text may still be showing. It is read only so that the statement doesn't fail on it.
        screen.amount("+$ +DAMAGE");
        screen.amount(" $").unwrap_or(0)
    };
    match ending {
        Ending::Won => finish(player, |world| {
            world.stage().tally().boss_slain = true;
            match world.mode().level() {
                Some(_) => outlast(world),
                None => world.stage().end(Outcome::Won),
            }
        }),
        Ending::Lost => finish(player, |world| world.stage().end(Outcome::Lost(Cause::Enemy(Drone)))),
        Ending::GivenUp => {
            Hand::Touch.follow(player, &["pause", "quit"]);
            if player.scene() == "pause" {
                player.tap("quit");
            }
            finish(player, |_| {});
        }
    }
    if player.scene() == "ending" {
        skip_the_ending(player);
    }
    carried
}

/// Checks the goal on the result's card, and returns the sum that the card says was paid. Then it turns to the ledger.
fn read_the_card(player: &mut Player) -> u32 {
    let mut card = Statement::of(player);
    let paid = card.amount("+$ DETAILS").unwrap_or(0);
    assert!(goals::check(&mut card, &player.saved()) <= 1);
    player.tap("details");
    paid
}

/// Returns the sum of the awards that are listed, each of which must be worth what its line says.
fn awards_in(result: &mut Statement) -> u32 {
    let line = |award: AchievementId| {
        let shown = result.amount(&format!("Award: {} $", award.task()))?;
        assert_eq!(shown, pay_for_award(award));
        Some(shown)
    };
    AchievementId::all().filter_map(line).sum()
}

fn check_victory(player: &mut Player, before: u32, offer: Offer, carried: u32) {
    assert_eq!(read_the_card(player), player.saved().credits - before);
    let mut result = Statement::of(player);
    let profile = player.saved();
    let mut line = |causes: &[&str]| causes.iter().find_map(|cause| result.amount(cause)).unwrap_or(0);
    let reward = line(&[
        "of this level $",
        "here in Elite Mode $",
        "daily win $",
        "Expedition won $",
        "Nightmare won $",
        "against the Dealer $",
    ]);
    let crown = line(&["Crown for killing the boss $"]);
    let rank = line(&["Ranks that this ship lacked $"]);
    let kept = line(&["Collected in the battle $", "Collected and not spent $"]);
    assert_eq!((reward, crown, rank), (offer.reward, offer.crown.unwrap_or(crown), offer.rank));
    assert_eq!(kept, carried.min(offer.most_kept.unwrap_or(u32::MAX)));
    if kept < carried {
        assert_eq!(result.read("You had $ left, and a win keeps $ at most"), [carried, kept]);
    }
    let sum = reward + crown + rank + kept + awards_in(&mut result);
    assert_eq!(profile.credits, before + sum);
    if sum > 0 {
        assert_eq!([result.read("YOU WIN +$"), result.read("You now have $")], [[sum], [profile.credits]]);
    }
    goals::check(&mut result, &profile);
}

/// Checks the result of a defeat or of Overtime, neither of which pays.
fn check_no_pay(player: &mut Player, before: u32, lost: u32) {
    assert_eq!(read_the_card(player), 0);
    let mut result = Statement::of(player);
    let mut profile = player.saved();
    assert_eq!(profile.credits, before);
    assert_eq!(result.amount("the $ that you collected is lost").unwrap_or(0), lost);
    goals::check(&mut result, &profile);
    if let Some(promised) = result.amount("Your next win will pay $ for:") {
        assert_eq!(promised, awards_in(&mut result));
        win(&mut profile, &Plan::trial(1, TrialId::default()));
        assert_eq!(profile.credits - before, promised);
    }
}

/// Gathers some credits, ends the battle, and checks its result against the offer.
fn play(mut player: Player, offer: Offer, ending: Ending) -> Player {
    let before = player.saved().credits;
    empty_the_deck(&player);
    if gather(&mut player) > 0 {
        player.world_mut().stage().tally().credits += EXTRA_CREDITS;
    }
    let carried = end(&mut player, ending);
    match ending {
        Ending::Won => check_victory(&mut player, before, offer, carried),
        Ending::Lost | Ending::GivenUp => check_no_pay(&mut player, before, carried),
    }
    player
}

#[test]
fn every_kind_of_run_pays_what_it_offered_and_showed_however_it_ends() {
    let mut paid_today = midgame_profile();
    paid_today.daily_paid = DAY;
    let kinds = [
        (beginner_profile(), "campaign level-0"),
        (midgame_profile(), "campaign level-0"),
        (midgame_profile(), "campaign level-1"),
        (midgame_profile(), "campaign elite level-0"),
        (midgame_profile(), "campaign elite level-1"),
        (midgame_profile(), "campaign higher-rank level-1"),
        (midgame_profile(), "campaign higher-rank level-2"),
        (midgame_profile(), "campaign higher-rank level-3"),
        (midgame_profile(), "daily start"),
        (paid_today, "daily start"),
        (midgame_profile(), "seed digit-7 start"),
        (midgame_profile(), "campaign trials trial-line-of-battle"),
        (midgame_profile(), "campaign expedition start-expedition"),
        (midgame_profile(), "campaign expedition start-nightmare"),
        (midgame_profile(), "campaign partner ready level-3"),
        (midgame_profile(), "campaign partner ready expedition start-expedition"),
    ];
    on_all_cores(kinds.len() as u32, |kind| {
        let (profile, path) = &kinds[kind as usize];
        for ending in ENDINGS {
            println!("{path}, {ending:?}");
            let (player, offer) = set_out(profile, path);
            play(player, offer, ending);
        }
    });
}

#[test]
fn the_dealer_pays_what_was_offered_however_it_ends() {
    for ending in ENDINGS {
        let (mut player, offer) = set_out(&crowned_profile(), "campaign dealer");
        let before = player.saved().credits;
        let carried = end(&mut player, ending);
        match ending {
            Ending::Won => check_victory(&mut player, before, offer, carried),
            Ending::Lost | Ending::GivenUp => check_no_pay(&mut player, before, carried),
        }
    }
}

#[test]
fn every_level_on_the_list_pays_what_it_offers() {
    for (cleared, dials) in [(0, ""), (4, ""), (5, "elite "), (5, "higher-rank ")] {
        let mut profile = midgame_profile();
        profile.levels_cleared = cleared;
        for number in 0..=cleared.min(4) {
            let (player, offer) = set_out(&profile, &format!("campaign {dials}level-{number}"));
            play(player, offer, Ending::Won);
        }
    }
}

fn challenged(plan: &Plan) -> (Player, Offer) {
    let mut player = Player::with(&midgame_profile());
    player.app.accept_code(&Challenge::of(plan, &World::new(plan.setup())).unwrap().code());
    let offer = offers::on_screen(&mut player)[0].1;
    player.tap("start");
    (player, offer)
}

#[test]
fn a_challenge_shows_no_credits_and_pays_none() {
    for ending in ENDINGS {
        let (player, offer) = challenged(&Plan::new(1, FIRST, ShipId::Ace));
        assert_eq!(play(player, offer, ending).saved().credits, midgame_profile().credits);
    }
}

/// Ends the battle, and fails if its result shows any amount at all.
fn check_counts_for_nothing(mut player: Player, ending: Ending) {
    let before = player.saved().credits;
    player.world_mut().stage().tally().credits = 40;
    assert_eq!(end(&mut player, ending), 40);
    assert!(!["battle", "pause"].contains(&player.scene().as_str()));
    Statement::of(&mut player);
    assert_eq!(player.saved().credits, before);
}

#[test]
fn an_expedition_that_counts_for_nothing_has_credits_only_to_spend() {
    for ending in ENDINGS {
        let typed = set_out(&midgame_profile(), "seed expedition-expedition digit-7 start");
        for (mut player, _) in [typed, challenged(&expedition_plan(1))] {
            empty_the_deck(&player);
            assert!(gather(&mut player) > 0);
            check_counts_for_nothing(player, ending);
        }
    }
}

#[test]
fn a_replay_and_a_demo_show_what_the_ship_carries_and_pay_nothing() {
    for ending in ENDINGS {
        let (mut player, _) = set_out(&midgame_profile(), "campaign level-3");
        player.wait(1.0);
        end(&mut player, Ending::GivenUp);
        let mut demo = Player::on(player.storage.clone());
        demo.app = App::new(Launch::from_query("demo&level=3"), Box::new(player.storage.clone()), 1);
        check_counts_for_nothing(demo, ending);
        Hand::Touch.follow(&mut player, &["menu", "stats", "tab-runs", "replay-0"]);
        check_counts_for_nothing(player, ending);
    }
}

#[test]
fn overtime_shows_no_credits_and_its_awards_are_paid_by_the_next_win() {
    for path in ["campaign level-1", "campaign partner ready level-1"] {
        for ending in [Ending::Lost, Ending::GivenUp] {
            let (player, offer) = set_out(&midgame_profile(), path);
            let mut player = play(player, offer, Ending::Won);
            let before = player.saved().credits;
            player.tap("overtime");
            // The staged win took no time, so the text that it put on the screen is still fading.
            player.wait(2.0);
            assert_eq!(gather(&mut player), 0);
            player.world_mut().stage().tally().kills = AchievementId::FirstBlood.target;
            assert_eq!(end(&mut player, ending), 0);
            check_no_pay(&mut player, before, 0);
            assert!(all_words_on(&mut player).contains("Your next win will pay"));
        }
    }
}
