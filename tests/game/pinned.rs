//! What each release from 0.3.0 on wrote, pinned for the next. `scripts/fixtures.sh` records the present one's.

use std::sync::LazyLock;

use roguecraft::content::{ExpeditionId, TrialId};
use roguecraft::lab::{Crew, Skill, on_all_cores};
use roguecraft::profile::Profile;
use roguecraft::replay::{self, Challenge, Recorder, Replay, Snapshot};
use roguecraft::sim::{Partner, Plan};
use serde_json::{Map, Value, json};

use crate::support::*;

/// A new version records into a new folder, so that no released one is remade.
const FOLDER: &str = concat!("release-", env!("CARGO_PKG_VERSION"));
const FOLDERS: [&str; 1] = ["release-0.3.0"];
const WHOLE: u32 = u32::MAX / SECOND;
const ADVICE: &str = "see 'Changing the rules' in docs/architecture.md";

/// Each with the seconds that are flown of it.
fn battles() -> Vec<(String, Plan, u32)> {
    use ShipId::*;
    let level = |(level, ship): (LevelId, _)| {
        (format!("level-{}.replay", level.number()), Plan::new(1, level, ship), WHOLE)
    };
    let paired = |plan| Plan { partner: Some(Partner::bot(Diamond)), ..plan };
    let ranked =
        Plan { rank: RankId::Ace, elite: true, ..Plan::new(2, LevelId::RisingStorm, Spade).with_full_base() };
    let expedition = Plan::new(4, ExpeditionId::Expedition, KingOfClubs);
    let others = [
        ("ranked.replay", ranked.clone(), WHOLE),
        ("ranked.snapshot", ranked, 30),
        ("trial.replay", Plan::trial(1, TrialId::ALL[0]), WHOLE),
        ("overtime.replay", Plan::new(3, FIRST, Club).with_full_base(), 220),
        ("co-op.replay", paired(Plan::new(5, FIRST, Heart).with_everything_unlocked()), WHOLE),
        ("co-op.snapshot", paired(Plan::new(6, FIRST, Queen)), 30),
        ("expedition.replay", expedition.clone(), 400),
        ("expedition.snapshot", expedition, 70),
        ("nightmare-co-op.replay", paired(Plan::new(1, ExpeditionId::Nightmare, Jack)), 120),
    ];
    let others = others.map(|(name, plan, seconds)| (name.into(), plan, seconds));
    LevelId::all().zip([Ace, Joker, Pair, King, Ten]).map(level).chain(others).collect()
}

fn record() {
    let write = |name: &str, text: String| {
        std::fs::write(path_of_fixture(&format!("{FOLDER}/{name}")), text).unwrap()
    };
    std::fs::create_dir_all(path_of_fixture(FOLDER)).unwrap();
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
            false => write(&name, replay::snapshot(&plan, &world, Some(&recorder), 0)),
        }
        results.insert(format!("{FOLDER}/{name}"), report_of(&plan, &world));
    }
    write("results.json", json!(results).to_string() + "\n");
    write("veteran.save", veteran().to_text());
}

/// Each battle's name, text and report.
static PINNED: LazyLock<Vec<(String, String, Value)>> = LazyLock::new(|| {
    if std::env::var_os("ROGUECRAFT_RECORD").is_some() {
        record();
    }
    assert!(FOLDERS.contains(&FOLDER), "{FOLDER} is not listed");
    FOLDERS.into_iter().flat_map(|folder| listed_in(folder, "results")).collect()
});

#[test]
fn every_replay_and_saved_battle_reaches_its_recorded_hash() {
    on_all_cores(PINNED.len() as u32, |number| {
        let (name, text, then) = &PINNED[number as usize];
        let now = match Snapshot::read(text) {
            Ok(saved) => report_of(&saved.plan, &saved.restore().unwrap().world),
            Err(_) => serde_json::from_str(&replay::verify_json(text)).unwrap(),
        };
        assert_eq!(now["hash"], then["hash"], "{name}: {ADVICE}");
        assert_reports_agree(&now, then, name);
    });
}

#[test]
fn every_challenge_code_opens_its_battle() {
    let dared: Vec<_> = PINNED
        .iter()
        .filter(|(name, _, then)| name.ends_with(".replay") && then["challenge"].is_string())
        .collect();
    assert!(dared.len() > LevelId::COUNT);
    for (name, text, then) in dared {
        let (dare, flown) =
            (Challenge::read(then["challenge"].as_str().unwrap()).unwrap(), Replay::read(text).unwrap().plan);
        let battle = |plan: &Plan| (plan.rules.id(), plan.seed, plan.mode, plan.ship, plan.rank, plan.elite);
        assert_eq!(
            (battle(&dare.plan), json!(dare.score.kills)),
            (battle(&flown), then["kills"].clone()),
            "{name}"
        );
    }
}

#[test]
fn every_save_opens_whole() {
    LazyLock::force(&PINNED);
    let fields = |text: &str| {
        let text: String = text.split_whitespace().collect();
        text.split(';')
            .filter(|field| field.contains('=') && !field.starts_with("check="))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    for folder in FOLDERS {
        let then = fixture(&format!("{folder}/veteran.save"));
        let (now, then) = (fields(&Profile::from_text(&then).unwrap().to_text()), fields(&then));
        assert!(then.len() > 20);
        assert_eq!(then.iter().filter(|field| !now.contains(field)).collect::<Vec<_>>(), [""; 0]);
    }
}
