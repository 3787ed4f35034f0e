//! Records and plays the fixtures of a version that is not released yet, for `scripts/fixtures.sh`. It also checks that
//! every version's challenge codes and saves still open.

use std::fs;
use std::path::Path;

use roguecraft::bots::{Crew, Skill};
use roguecraft::content::{ExpeditionId, TrialId};
use roguecraft::profile::Profile;
use roguecraft::replay::{self, Challenge, Recorder, Replay};
use roguecraft::sim::{Partner, Plan};
use serde_json::{Map, json};

use crate::released::{continue_saved_battle, play_replay, record_dumps};
use crate::support::*;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// No battle lasts this many seconds, so it is flown to its end.
const TO_THE_END: u32 = u32::MAX / SECOND;

fn is_released(version: &str) -> bool {
    RELEASES.iter().any(|release| release.version == version)
}

/// Returns this version, unless it is listed among the releases.
fn unreleased() -> Option<Release> {
    let rules = Rules::current().id();
    let draft = Release { version: VERSION, rules, lists: &["results"], has_lasting_hashes: true, ways: &[] };
    (!is_released(VERSION)).then_some(draft)
}

/// The versions that `record` has written a folder for.
fn recorded() -> impl Iterator<Item = Release> {
    RELEASES.into_iter().chain(unreleased()).filter(|release| release.lists.contains(&"results"))
}

/// Returns the battles to record, each with its file's name and the seconds that are flown of it.
fn battles() -> Vec<(String, Plan, u32)> {
    use ShipId::*;
    let ships = [Ace, Joker, Pair, King, Ten];
    let level = |level: LevelId| {
        let ship = ships[level.index() % ships.len()];
        (format!("level-{}.replay", level.number()), Plan::new(1, level, ship), TO_THE_END)
    };
    let paired = |plan| Plan { partner: Some(Partner::bot(Diamond)), ..plan };
    let ranked =
        Plan { rank: RankId::Ace, elite: true, ..Plan::new(2, LevelId::RisingStorm, Spade).with_full_base() };
    let expedition = Plan::new(4, ExpeditionId::Expedition, KingOfClubs);
    let duel = Plan::new(7, ModeId::Dealer, Ten).with_full_base();
    let others = [
        ("ranked.replay", ranked.clone(), TO_THE_END),
        ("ranked.snapshot", ranked, 30),
        ("dealer.replay", duel.clone(), TO_THE_END),
        ("dealer.snapshot", duel, 30),
        ("daily-deal.replay", Plan::daily(20_822), TO_THE_END),
        ("daily-deal.snapshot", Plan::daily(20_823), 30),
        ("trial.replay", Plan::trial(1, TrialId::ALL[0]), TO_THE_END),
        ("overtime.replay", Plan::new(3, FIRST, Club).with_full_base(), 220),
        ("co-op.replay", paired(Plan::new(5, FIRST, Heart).with_everything_unlocked()), TO_THE_END),
        ("co-op.snapshot", paired(Plan::new(6, FIRST, Queen)), 30),
        ("expedition.replay", expedition.clone(), 400),
        ("expedition.snapshot", expedition, 70),
        ("nightmare-co-op.replay", paired(Plan::new(1, ExpeditionId::Nightmare, Jack)), 120),
    ];
    let others = others.map(|(name, plan, seconds)| (name.into(), plan, seconds));
    LevelId::all().map(level).chain(others).collect()
}

/// Drops the world's bytes. They are most of a saved battle, and only the build that wrote them could read them.
fn without_its_world(snapshot: &str) -> String {
    let (kept, _) = snapshot.split_once("world=").unwrap();
    resealed(&format!("{kept}world=;\ncheck=0;\n"))
}

fn record(version: &str, fixtures: &Path) -> Result<(), String> {
    if is_released(version) {
        return Err(format!(
            "release {version} is out, so its fixtures stay: raise the version in Cargo.toml"
        ));
    }
    let folder = format!("release-{version}");
    fs::create_dir_all(fixtures.join(&folder)).unwrap();
    let write = |name: &str, text: String| fs::write(fixtures.join(&folder).join(name), text).unwrap();
    let mut results = Map::new();
    for (name, plan, seconds) in battles() {
        let (mut world, mut crew) = (World::new(plan.setup()), Crew::new(Skill::Skilled, plan.seed));
        let mut recorder = Recorder::default();
        while world.tick() < seconds * SECOND
            && let Some(inputs) = crew.next_inputs(&world, name.starts_with("overtime"))
        {
            recorder.step(&mut world, inputs);
        }
        match name.ends_with(".replay") {
            true => write(&name, recorder.text(&plan, &world)),
            false => write(&name, without_its_world(&replay::snapshot(&plan, &world, Some(&recorder), 0))),
        }
        results.insert(format!("{folder}/{name}"), report_of(&plan, &world));
    }
    write("results.json", json!(results).to_string() + "\n");
    write("veteran.save", veteran().to_text());
    Ok(())
}

#[test]
#[ignore = "it writes the fixtures, for scripts/fixtures.sh"]
fn record_this_version() -> Result<(), String> {
    record_dumps();
    record(VERSION, Path::new(&path_of_fixture("")))
}

#[test]
fn a_release_that_is_out_is_never_recorded_again() {
    let fixtures = tempfile::tempdir().unwrap();
    for version in ["0.2.0", "0.3.0"] {
        assert!(record(version, fixtures.path()).unwrap_err().contains("is out"));
    }
    assert_eq!(fixtures.path().read_dir().unwrap().count(), 0);
}

#[test]
fn this_version_is_out_or_plays_what_it_has_recorded() {
    let Some(draft) = unreleased() else {
        let newest = RELEASES.last().unwrap();
        return assert_eq!(newest.rules, Rules::current().id(), "new rules need a new version");
    };
    for replay in draft.replays() {
        play_replay(&draft, &replay);
    }
    for battle in draft.saved_battles() {
        continue_saved_battle(&draft, &battle);
    }
}

#[test]
fn every_challenge_code_opens_its_battle() {
    let replays = recorded().flat_map(|release| release.replays());
    let with_codes: Vec<_> = replays.filter(|replay| replay.reported["challenge"].is_string()).collect();
    assert!(with_codes.len() > LevelId::COUNT);
    for Fixture { name, text, reported } in with_codes {
        let challenge = Challenge::read(reported["challenge"].as_str().unwrap()).unwrap();
        let flown = Replay::read(&text).unwrap().plan;
        let battle = |plan: &Plan| (plan.rules.id(), plan.seed, plan.mode, plan.ship, plan.rank, plan.elite);
        assert_eq!(battle(&challenge.plan), battle(&flown), "{name}");
        let compared = if flown.rules.id() < 4 { "kills" } else { "score" };
        assert_eq!(challenge.standing.points, reported[compared], "{name}");
    }
}

#[test]
fn every_save_opens_whole() {
    let fields = |text: &str| {
        let text: String = text.split_whitespace().collect();
        text.split(';')
            .filter(|field| field.contains('=') && !field.starts_with("check="))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    for release in recorded() {
        let then = release.file("veteran.save");
        let (now, then) = (fields(&Profile::from_text(&then).unwrap().to_text()), fields(&then));
        assert!(then.len() > 20);
        assert_eq!(then.iter().filter(|field| !now.contains(field)).collect::<Vec<_>>(), [""; 0]);
    }
}
