//! A result is sent as a code, and flown by a friend.

use proptest::prelude::*;
use roguecraft::app::{App, Launch};
use roguecraft::base::Base36;
use roguecraft::content::{ExpeditionId, OddRuleId};
use roguecraft::profile::Profile;
use roguecraft::replay::{Challenge, Refusal};
use roguecraft::scene::Request;
use roguecraft::sim::{DailyDeal, Occasion, Plan, ScoreCurve, Standing};

use crate::support::*;

fn challenge(seed: u32, mode: ModeId, ship: ShipId, standing: Standing) -> Challenge {
    let rules = if standing.progress.is_some() { Rules::with_id(3).unwrap() } else { Rules::current() };
    let plan = Plan { occasion: Occasion::Challenge(standing), ..Plan::new(seed, mode, ship).under(rules) };
    Challenge { plan, standing, had_upgrades: false, was_assisted: false }
}

/// A result of rules 3 has `progress`, and one of today's has a curve instead.
fn standing(won: bool, progress: Option<u32>, points: u32) -> Standing {
    let by_second: Vec<u32> = (1..=90).map(|second| points / 90 * second).collect();
    Standing {
        won,
        progress,
        points,
        curve: progress.is_none().then(|| ScoreCurve::of(&by_second, 90, points)),
    }
}

fn sample() -> Challenge {
    challenge(77, LAST.into(), ShipId::Joker, standing(false, None, 1_234))
}

/// Returns the message of a veteran who has just won level 1 at rank Four, and that battle's plan.
fn sent() -> (String, Plan) {
    let mut profile = veteran();
    profile.ship = ShipId::Queen;
    profile.selected_rank = RankId::Four;
    let mut player = at(&profile, &["campaign", "level-1"]);
    finish(&mut player, outlast);
    let text = player.share().text();
    (text, player.app.run().unwrap().borrow().plan.clone())
}

fn given_challenge(text: &str) -> Player {
    let mut player = Player::new();
    player.app.accept_code(text);
    player.send(&[]);
    player
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(19), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_challenge_comes_back_from_its_code_and_no_typo_of_one_character_is_taken_for_another(
        seed: u32, mode in 0..7_usize, ship in 0..ShipId::COUNT, won: bool, elite: bool, has_hands: bool, had_upgrades: bool,
        progress in prop::option::of(0..1_000_u32), score: u32, rank in 0..RankId::COUNT, place in 0..61_usize, deal in prop::option::of((0..40_000_u32, 0..OddRuleId::COUNT)), character in "[0-9a-z]",
    ) {
        let mode = LevelId::all().map(ModeId::from).chain(ExpeditionId::all().map(ModeId::from)).nth(mode).unwrap();
        let points = if progress.is_some() { score % 4_000_000 } else { score };
        let mut sent = Challenge { had_upgrades, ..challenge(seed, mode, ShipId::ALL[ship], standing(won, progress, points)) };
        sent.plan.elite = elite;
        sent.plan.rank = RankId::ALL[rank];
        sent.plan.deal = deal.filter(|_| progress.is_none()).map(|(day, rule)| DailyDeal { day, rule: OddRuleId::ALL[rule] });
        sent.plan.has_hands = has_hands || progress.is_some() || deal.is_some();
        let mut code = sent.code();
        prop_assert_eq!(code.len(), if progress.is_some() { 24 } else { 61 });
        let place = place % code.len();
        prop_assert_eq!(Challenge::read(&format!("challenge={}", &code[..place])), Err(Refusal::CutShort));
        prop_assert_eq!(Challenge::read(&code), Ok(sent.clone()));
        code.replace_range(place..=place, &character);
        prop_assert!(code == sent.code() || Challenge::read(&code) == Err(Refusal::Damaged));
    }

    #[test]
    fn no_text_breaks_the_reader(text in "(challenge=)?\\PC{0,40}") {
        prop_assert!(Challenge::read(&text).is_err());
    }
}

#[test]
fn a_message_is_a_few_lines_of_ascii_and_survives_chat() {
    let (text, _) = sent();
    assert!(
        text.is_ascii()
            && text.lines().count() <= 8
            && !text.contains(['*', '_', '~', '`', '\\', '|'])
            && !text.contains("  ")
            && text.contains("[============] Survived 4:00")
            && text.contains("with upgrades"),
        "{text}"
    );
    let wanted = Challenge::read(&text).unwrap();
    let code = text.rsplit_once('=').unwrap().1.trim();
    // A full-width character lies 0xfee0 above its ASCII one.
    let full_width: String = text
        .chars()
        .map(|character| {
            if character.is_ascii_graphic() {
                char::from_u32(character as u32 + 0xfee0).unwrap()
            } else {
                character
            }
        })
        .collect();
    let mangled = [
        text.to_uppercase(),
        text.replace('\n', "\r\n> "),
        text.replace(code, &format!("{}\u{ad}\n{}\u{200b}", &code[..9], &code[9..])),
        text.replace(code, &format!("{}\u{2010}\n{}", &code[..9], &code[9..])),
        format!("\u{feff}Try this challenge= hard one!\n{text}see you"),
        format!("{}\n...oops\n{text}", &text[..text.len() - 8]),
        format!("https://example.org/game/?challenge={code}&from=chat"),
        format!(" {code}. "),
        format!("\"{code}\""),
        format!("here is my code {code} beat it"),
        format!("challenge=\u{201c}{code}\u{201d}"),
        format!(
            "https://l.example.org/?u=https%3A%2F%2Fexample.org%2F%3Fchallenge%3D{code}%26from%3Dchat&h=1"
        ),
        format!("https://a.example.org/?u=b%3Fu%3Dgame%253Fchallenge%253D{code}"),
        full_width,
    ];
    for text in &mangled {
        assert_eq!(Challenge::read(text).as_ref(), Ok(&wanted), "{text}");
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let whole = sample().parameter();
    // This is the same code under rules 200, with a checksum to match. A code's head is 24 digits in base 36. Its low 91 bits
    // are the payload, and the lowest byte of that is the rules id.
    let payload = u128::from_str_radix(&sample().code()[..24], 36).unwrap() % (1 << 91) / 256 * 256 + 200;
    let number = u128::from(crc32fast::hash(&payload.to_le_bytes())) << 91 | payload;
    let newer = Base36(number, 24).to_string();
    let causes = [
        (whole[..whole.len() - 3].to_string(), "cut short"),
        (format!("challenge=00{}", &sample().code()[2..]), "changed or mistyped"),
        (format!("my code is \"00{}\"", &sample().code()[2..]), "changed or mistyped"),
        (format!("https://example.org/?u=challenge%3D{}", &sample().code()[..22]), "cut short"),
        (sample().code()[..24].into(), "cut short"),
        (format!("{}zz", &whole[..whole.len() - 2]), "changed or mistyped"),
        ("seed 4294967296".into(), "Seeds go up to 4294967295"),
        (newer, "rules 200, which need a newer release"),
        ("<b>hello</b> {0}".into(), "has no code"),
        (whole.repeat(9_000), "larger than 64 KB"),
    ];
    for (text, cause) in causes {
        let player = given_challenge(&text);
        assert!(
            player.scene() == "menu" && player.state()["notice"].as_str().unwrap().contains(cause),
            "{}",
            player.state()
        );
    }
}

#[test]
fn a_friend_flies_the_same_battle_with_no_base_and_gains_nothing_by_winning() {
    let (text, theirs) = sent();
    let mut player = given_challenge(&text);
    assert_shows(&player, "Queen in Rising Storm, rank Four");
    player.tap("start");
    let plan = player.app.run().unwrap().borrow().plan.clone();
    assert_eq!(
        (plan.seed, plan.mode, plan.ship, plan.rank),
        (theirs.seed, theirs.mode, theirs.ship, RankId::Four)
    );
    assert_eq!((plan.base, plan.achievements.count()), (Default::default(), 0));
    finish(&mut player, |world| {
        slay_boss(world);
        outlast(world);
        world.stage().tally().kills = 9_999;
        world.stage().tally().credits = 500;
    });
    assert_shows(&player, "YOU BEAT IT");
    let saved = player.saved();
    assert_eq!(
        (saved.outline(), saved.achievements.count(), saved.enemies_met.count()),
        (Profile::default().outline(), 0, 0)
    );
}

#[test]
fn the_result_to_beat_outlasts_a_relaunch_and_a_retry() {
    let mut first = given_challenge(&sample().code());
    Hand::Touch.follow(&mut first, &["start", "pause"]);
    let mut player = Player::continuing(&first.storage);
    assert_shows(&player, "Your friend fell after 1:30 with 1,234 points");
    player.tap("resume");
    for _ in 0..2 {
        assert_eq!(player.world().setup().seed, 77);
        finish(&mut player, perish);
        assert_shows(&player, "NOT BEATEN YET");
        player.tap("retry");
    }
}

#[test]
fn it_comes_in_by_a_link_by_the_seed_pad_or_by_import() {
    let mut player = Player::new();
    player.app = App::new(
        Launch::from_query(&format!("?{}", sample().parameter())),
        Box::new(player.storage.clone()),
        1,
    );
    player.send(&[]);
    assert_eq!(player.scene(), "challenge");
    let newcomer = at(&Default::default(), &["seed", "paste"]);
    for mut player in [newcomer, at(&rich_profile(), &["seed", "paste"])] {
        assert_eq!(player.app.requests(), [Request::AskForCode]);
        player.app.import(&sample().parameter());
        assert_eq!(player.scene(), "challenge");
    }
}

#[test]
fn a_sender_with_a_second_form_and_no_building_is_not_said_to_have_a_base() {
    let mut profile = Profile::default();
    profile.levels_cleared = 2;
    profile.records[0].runs = 2;
    profile.trials_won.extend(ShipId::all().map(|ship| ship.trials()[0]));
    let mut player = at(&profile, &["campaign", "level-0"]);
    finish(&mut player, outlast);
    let text = player.share().text();
    assert!(text.contains("with upgrades") && !text.contains("base"), "{text}");
}

#[test]
fn a_result_too_large_for_a_code_makes_no_challenge_rather_than_a_smaller_one() {
    let plan = Plan::new(1, FIRST, ShipId::Ace).under(Rules::with_id(3).unwrap());
    let mut world = World::new(plan.setup());
    // A code of rules 3 has 22 bits for the kills.
    for (kills, fits) in [(4_194_303, true), (4_194_304, false)] {
        world.stage().tally().kills = kills;
        let read_back =
            Challenge::of(&plan, &world).map(|sent| Challenge::read(&sent.code()).unwrap().standing.points);
        assert_eq!(read_back, fits.then_some(kills));
    }
}

#[test]
fn the_higher_score_beats_a_challenge_but_one_of_rules_3_is_beaten_by_getting_further() {
    let verdicts = |progress| {
        let code = challenge(77, LAST.into(), ShipId::Joker, standing(false, progress, 1_234)).code();
        [(1_235, 0), (0, 96)].map(|(score, seconds)| {
            let mut player = given_challenge(&code);
            player.tap("start");
            finish(&mut player, |world| {
                world.stage().set_tick(seconds * SECOND);
                perish(world);
                world.stage().tally().score = score;
            });
            shows(&player, "YOU BEAT IT")
        })
    };
    assert_eq!([verdicts(None), verdicts(Some(95))], [[true, false], [false, true]]);
}

#[test]
fn a_seed_is_pasted_where_a_code_is_and_keeps_the_level_that_was_chosen() {
    let texts = [
        "4021",
        " \"4,021\"\r\n",
        "Seed: 4021",
        "slowed, rank Four, seed 4021",
        "?demo&seed=4021&at=9",
        "\u{ff14}021",
    ];
    for text in texts {
        let mut player = at(&rich_profile(), &["seed", "level-1", "paste"]);
        player.app.accept_code(text);
        player.send(&[]);
        player.tap("start");
        let plan = player.app.run().unwrap().borrow().plan.clone();
        assert_eq!(
            (plan.seed, plan.mode, plan.occasion),
            (4021, LevelId::ALL[1].into(), Occasion::TypedSeed),
            "{text}"
        );
    }
}

#[test]
fn a_first_battle_can_be_sent_and_a_veteran_flies_it_without_hands_too() {
    let mut newcomer = at(&Profile::default(), &["campaign"]);
    finish(&mut newcomer, perish);
    let mut friend = Player::with(&veteran());
    friend.app.accept_code(&newcomer.share().text());
    friend.send(&[]);
    friend.tap("start");
    assert!(friend.world().rules().hands.is_none());
    assert_eq!(friend.world().setup().seed, newcomer.world().setup().seed);
}
