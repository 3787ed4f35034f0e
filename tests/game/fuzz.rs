//! Mangled saves, battles, replays and challenges, mostly with their checksums put right so that they reach the parser.
//! `ROGUECRAFT_FUZZ_SECONDS=600 cargo test --test game fuzz -- --nocapture` runs for longer.

use std::time::{Duration, Instant};

use roguecraft::base::document::decode;
use roguecraft::base::{Base36, Random};
use roguecraft::bots::Skill;
use roguecraft::content::{RelicId, ShrineId};
use roguecraft::profile::{Backup, Profile};
use roguecraft::replay::{self, Challenge, Replay, Snapshot, snapshot};
use roguecraft::sim::{Input, Plan, World};

use crate::support::*;

/// These are put in place of words of the text.
const WORDS: [&str; 16] = [
    "0",
    "1",
    "9",
    "255",
    "256",
    "4294967295",
    "-1",
    ":",
    ",",
    ";",
    "=",
    "",
    "é",
    "check=",
    "forge:255",
    "AAAA",
];

fn mangled(text: &str, random: &mut Random) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        // Most of a replay is input, so most changes are aimed at the fields at its start.
        let reach = if random.chance(0.7) { bytes.len().min(900) } else { bytes.len() };
        let start = random.below(reach);
        let word_length =
            bytes[start..].iter().take(40).take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let new = match random.below(4) {
            0 => vec![random.bits() as u8],
            1 => bytes.iter().skip(random.below(bytes.len())).take(random.below(30)).copied().collect(),
            _ => random.pick(&WORDS).into(),
        };
        bytes.splice(start..start + word_length, new);
    }
    let text = decode(&bytes);
    if text.contains("check=") && random.chance(0.95) { resealed(&text) } else { text }
}

/// Gives mangled copies of the originals to `read`, which returns whether it accepted each. It tries `quick_rounds` of
/// them, and goes on for longer if the environment asks.
fn fuzz(originals: &[String], quick_rounds: u32, read: impl Fn(&str) -> bool + std::panic::RefUnwindSafe) {
    let seconds = std::env::var("ROGUECRAFT_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let mut accepted = 0;
    let mut seed = 0;
    while seed < quick_rounds || Instant::now() < end {
        let text = mangled(&originals[seed as usize % originals.len()], &mut Random::new(seed, 0));
        let was_accepted = std::panic::catch_unwind(|| read(&text)).unwrap_or_else(|_| panic!("seed {seed}"));
        accepted += u32::from(was_accepted);
        seed += 1;
    }
    println!("{seed} texts, {accepted} accepted");
    assert!(accepted > seed / 20 && accepted < seed);
}

#[test]
fn any_save_is_refused_or_is_playable_and_saves_again() {
    let mut daily = Profile::default();
    win_crown(&mut daily, &Plan::daily(20_822));
    let released = ["format-1.save", "release-0.3.0/veteran.save"].map(fixture);
    fuzz(&[released.as_slice(), &[daily.to_text()]].concat(), 1500, |text| {
        let Ok(mut profile) = Profile::from_text(text) else { return false };
        let plan = profile.plan(1, profile.current_level());
        let mut world = World::new(plan.setup());
        for _ in 0..20 {
            world.step(Input::IDLE);
        }
        profile.settle(&plan, &world);
        assert!(Profile::from_text(&profile.to_text()).is_ok());
        Player::with(&profile).scene() == "menu"
    });
}

#[test]
fn any_replay_is_refused_or_is_played() {
    let names = ["level-0.replay", "release-0.3.0/trial.replay", "release-0.3.0/nightmare-co-op.replay"];
    let packed = recording_of(Plan::new(1, FIRST, ShipId::Ace), Skill::Thumb, 20);
    fuzz(&[names.map(fixture).as_slice(), &[packed.replay()]].concat(), 200, |text| {
        serde_json::from_str::<serde_json::Value>(&replay::verify_json(text)).unwrap();
        Replay::read(text).is_ok()
    });
}

#[test]
fn any_battle_in_an_imported_file_is_refused_or_goes_on() {
    let mut world = World::new(expedition_setup(1, &[(RelicId::Barnacles, 2), (RelicId::Urchin, 1)]));
    world = at_shrine(world, ShrineId::Aegis);
    let saved = Snapshot::read(&snapshot(&expedition_plan(1), &world, None, 0)).unwrap();
    fuzz(&[saved.portable_text(0)], 1500, |text| {
        let file = Backup { battles: vec![text.into()], ..Profile::default().into() }.to_text();
        let battle =
            Backup::from_text(&file).ok().and_then(|backup| Snapshot::read(backup.battles.first()?).ok());
        let Some(Ok(mut restored)) = battle.map(|battle| battle.restore()) else { return false };
        for _ in 0..200 {
            restored.world.step(Input::IDLE);
        }
        true
    });
}

/// Makes a code with a good checksum, whose fields past the rules id are any bits at all.
fn random_code(random: &mut Random) -> String {
    let bits = (0..3).fold(0, |bits, _| bits << 32 | u128::from(random.bits()));
    // Of the payload's 91 bits, 83 are random and the lowest 8 are the rules id.
    let payload = bits >> 13 << 8 | random.pick(&[2, 3, 4, 4, 4, 5]);
    let number = u128::from(crc32fast::hash(&payload.to_le_bytes())) << 91 | payload;
    let mut code = Base36(number, 24).to_string();
    // A tail is 31 digits and a checksum. The last two are an odd rule's number and a flag, which are small.
    code.extend((0..29).map(|_| Base36(random.bits().into(), 1).to_string()));
    code += &format!("{:x}{}", random.below(16), random.below(3));
    format!("{code}{}", Base36(crc32fast::hash(code.as_bytes()).into(), 6))
}

#[test]
fn any_challenge_is_refused_or_is_flown() {
    let mut random = Random::new(0, 1);
    let message = |_| {
        format!(
            "Roguecraft: can you beat me? I lasted 1:35, with 1,234 kills.\nchallenge={}",
            random_code(&mut random)
        )
    };
    fuzz(&(0..20_000).map(message).collect::<Vec<_>>(), 1500, |text| {
        let Ok(challenge) = Challenge::read(text) else { return false };
        assert_eq!(Challenge::read(&challenge.parameter()).as_ref(), Ok(&challenge));
        let race = [0, 1, 4_000, u32::MAX].map(|tick| challenge.standing.points_at(tick));
        assert!(race.is_sorted() && race[3].is_none_or(|points| points == challenge.standing.points));
        let mut world = World::new(challenge.plan.setup());
        for _ in 0..200 {
            world.step(Input::IDLE);
        }
        true
    });
}
