//! The binary's commands, with no display.

use std::fs;
use std::process::{Command, Output};

use roguecraft::lab::balance::{Estimate, Row};
use roguecraft::profile::Profile;
use roguecraft::sim::{Input, Plan, World};
use serde_json::{Value, json};

use crate::support::*;

fn run(words: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roguecraft"));
    command.args(words).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

/// Runs a command that must succeed, and parses each line of its output as JSON.
fn json_lines(words: &[&str]) -> Vec<Value> {
    let output = run(words);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn sim_flies_a_rank_or_a_trial_and_names_a_wrong_one() {
    let sim = |words: &[&str]| json_lines(&[&["sim", "--bot", "idle"], words].concat()).remove(0);
    assert_eq!(sim(&["--rank", "2"]), sim(&[]));
    assert_ne!(sim(&["--rank", "14"])["hash"], sim(&[])["hash"]);
    assert_eq!(sim(&["--trial", "line-of-battle"])["weapons"][0]["form"], "broadside");
    assert_eq!(sim(&["--trial", "two-of-a-kind"])["fusions"], json!(["ice-age"]));
    for (words, cause) in [
        (&["sim", "--rank", "15"][..], "not a rank from 2 to 14"),
        (&["sim", "--rank", "3", "--mode", "expedition"], "an expedition has none"),
        (&["sim", "--trial", "errand"], "'errand' is not one of"),
    ] {
        let output = run(words);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn content_lists_the_tables() {
    let content = &json_lines(&["content"])[0];
    for (table, rows) in [
        ("levels", 5),
        ("ships", 12),
        ("weapons", 12),
        ("passives", 11),
        ("enemies", 36),
        ("bosses", 6),
        ("fusions", 6),
        ("ranks", 13),
        ("trials", 24),
    ] {
        assert_eq!(content[table].as_array().unwrap().len(), rows, "{table}");
    }
    assert_eq!(
        content["levels"][1],
        json!({"id": "rising-storm", "name": "Rising Storm", "seconds": 240, "difficulty": 1.3, "reward": 150,
            "natives": ["current", "ion-cloud", "kite", "phantom", "picket", "siren", "sniper", "storm-eye", "thief"]})
    );
    assert_eq!(
        content["ships"][11],
        json!({"id": "king-of-clubs", "name": "King of Clubs", "weapon": "missile-pod", "price": 250})
    );
    assert_eq!(
        content["weapons"][9],
        json!({"id": "laser-beam", "name": "Laser Beam", "partner": "energy-core", "evolution": "Solar Lance",
            "forms": [{"id": "ray", "name": "Ray"}, {"id": "sabre", "name": "Sabre"}]})
    );
    assert_eq!(content["buildings"][0]["prices"], json!([100, 150, 250, 400, 600]));
}

#[test]
fn sim_gives_the_harm_by_cause_and_a_bot_can_ignore_the_zone() {
    let sim = |words: &[&str]| json_lines(&[&["sim", "--level", "4"], words].concat()).remove(0);
    let starfire_a_tick = |run: serde_json::Value| {
        run["harm"]["starfire"].as_f64().unwrap_or(0.0) / run["ticks"].as_f64().unwrap()
    };
    assert!(starfire_a_tick(sim(&["--ignore-zone"])) > starfire_a_tick(sim(&[])));
}

#[test]
fn sim_prints_a_line_for_each_seed() {
    let runs = json_lines(&[
        "sim",
        "--level",
        "1",
        "--ship",
        "club",
        "--bot",
        "idle",
        "--seed",
        "4294967295",
        "--runs",
        "2",
    ]);
    assert_eq!((&runs[0]["seed"], &runs[1]["seed"]), (&json!(4_294_967_295_u32), &json!(0)));
    assert_eq!(
        (&runs[0]["won"], &runs[0]["credits"], &runs[0]["weapons"][0]["id"]),
        (&json!(false), &json!(0), &json!("shotgun"))
    );
    assert!(runs[0]["killed_by"].is_string());
    assert_eq!(
        json_lines(&["sim", "--level", "1", "--ship", "club", "--bot", "idle", "--seed", "0"])[0],
        runs[1]
    );
}

#[test]
fn a_recorded_run_verifies_to_the_same_line_even_after_a_trip_through_notepad() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let file = path.to_str().unwrap();
    let played = json_lines(&["sim", "--seed", "3", "--base", "full", "--record", file]);
    assert_eq!(played[0].get("killed_by"), Some(&Value::Null));
    assert_eq!(json_lines(&["replay", file, "--verify"]), played);

    let text = fs::read_to_string(file).unwrap();
    let mangled = format!("\u{feff}\r\n  {}\r\n", text.replace('\n', " \r\n\r\n"));
    fs::write(file, mangled.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_eq!(json_lines(&["replay", file, "--verify"]), played);

    fs::write(file, resealed(&text.replace("seed=3;", "seed=4;"))).unwrap();
    let output = run(&["replay", file, "--verify"]);
    assert!(!output.status.success());
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), json!({"diverged_at": 60}));
}

#[test]
fn sound_writes_a_replays_mix_as_a_stereo_wav_and_names_what_it_cannot_read_or_write() {
    let folder = tempfile::tempdir().unwrap();
    let [replay, wav, nowhere] = ["run.replay", "run.wav", "missing/run.wav"]
        .map(|name| folder.path().join(name).display().to_string());
    let run_ticks =
        json_lines(&["sim", "--bot", "idle", "--level", "4", "--record", &replay])[0]["ticks"].clone();
    let heard = json_lines(&["sound", &replay, "--out", &wav]).remove(0);
    let (bytes, seconds) = (fs::read(&wav).unwrap(), heard["seconds"].as_f64().unwrap());
    let number = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!(
        (&bytes[..4], number(20), number(24), number(40)),
        (&b"RIFF"[..], 1 | 2 << 16, 44_100, bytes.len() - 44)
    );
    assert!(
        (number(40) as f64 / 4.0 / 44_100.0 - seconds).abs() < 0.01
            && seconds > run_ticks.as_f64().unwrap() / 60.0
    );
    let starts = heard["starts_by_second"].as_array().unwrap();
    assert!(starts.len() == seconds.ceil() as usize && starts[3].as_u64() > Some(0), "{heard}");
    for (words, cause) in [
        (&["sound", &replay, "--out", &nowhere][..], "can't write"),
        (&["sound", &nowhere, "--out", &wav], "can't read"),
        (&["sound", &replay, "--out", &replay], "is the replay itself"),
        (&["sound", &replay], "--out"),
    ] {
        let output = run(words);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
    assert_eq!(fs::read(&wav).unwrap(), bytes);
}

#[test]
fn save_show_reads_the_save_and_tells_of_damage() {
    let folder = tempfile::tempdir().unwrap();
    let show = || json_lines(&["save", "show", "--save-dir", folder.path().to_str().unwrap()]).remove(0);
    assert_eq!(
        (&show()["credits"], &show()["ships"], show().get("notice")),
        (&json!(0), &json!(["ace"]), None)
    );
    fs::write(folder.path().join("profile.txt"), fixture("format-1.save")).unwrap();
    assert_eq!(
        (&show()["credits"], &show()["levels_cleared"], &show()["buildings"]["hangar"]),
        (&json!(350), &json!(3), &json!(4))
    );
    fs::write(folder.path().join("profile.txt"), [0xff, 0, 7]).unwrap();
    assert!(show()["notice"].as_str().unwrap().contains("can't be read"));
}

#[test]
fn save_import_asks_before_it_replaces_progress_and_export_gives_the_text_back() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    let file = folder.path().join("in.txt");
    let save = |words: &[&str]| run(&[&["--save-dir", saves.to_str().unwrap(), "save"], words].concat());
    let exported = || String::from_utf8(save(&["export"]).stdout).unwrap();
    fs::write(&file, fixture("format-1.save")).unwrap();
    assert!(save(&["import", file.to_str().unwrap()]).status.success());
    let first = exported();
    assert!(first.contains("credits=350;") && first.len() < 4000);

    fs::write(&file, resealed(&first.replace("credits=350", "credits=1"))).unwrap();
    assert!(!save(&["import", file.to_str().unwrap()]).status.success());
    assert_eq!(exported(), first);
    assert!(save(&["import", "--yes", file.to_str().unwrap()]).status.success());
    assert!(exported().contains("credits=1;"));
    let files = fs::read_dir(&saves).unwrap().map(|file| file.unwrap().path());
    let kept = files.filter(|path| path.to_str().unwrap().contains("profile-replaced-"));
    let read = |path| Profile::from_text(&fs::read_to_string(path).unwrap()).unwrap().to_text();
    assert_eq!(kept.map(read).collect::<Vec<_>>(), [first]);
}

#[test]
fn balance_prints_a_verdict_for_each_target_and_fails_if_one_is_missed() {
    let output = run(&["balance", "--only", "pace", "--runs", "6"]);
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(table.lines().filter(|line| line.contains("| met") || line.contains("| MISSED")).count(), 3);
    assert_eq!(output.status.success(), !table.contains("MISSED"));
}

#[test]
fn balance_keeps_the_rows_of_release_0_2_0() {
    let rows = "idle novice skilled ships base pace level-ups evolution kills variety economy killers expedition nightmare";
    assert_eq!(rows.split(' ').filter(|row| Row::parse(row).is_err()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn intervals_are_those_of_the_textbook() {
    let rounded = |estimate: Estimate| [estimate.low, estimate.value, estimate.high].map(f32::round);
    assert_eq!(rounded(Estimate::share(50, 100)), [40.0, 50.0, 60.0]);
    assert_eq!(rounded(Estimate::share(0, 20)), [0.0, 0.0, 16.0]);
    assert_eq!(rounded(Estimate::median((0..100).rev().map(|value| value as f32))), [40.0, 50.0, 60.0]);
}

#[test]
fn the_benchmark_keeps_its_crowd_full_and_killing() {
    assert_eq!(json_lines(&["bench", "--count", "200"])[0]["count"], 200);
    for count in [200, 2000] {
        let flock = &json_lines(&["bench", "--flock", &count.to_string()])[0];
        assert!((count * 3 / 4..count + 100).contains(&flock["enemies"].as_u64().unwrap()), "{flock}");
    }
    let mut world = World::new(Plan::new(1, ModeId::Sandbox(Sandbox::Swarm(2000)), ShipId::Ace).setup());
    for _ in 0..200 {
        world.step(Input::IDLE);
    }
    assert!(
        world.enemies().len().min(world.shots().len()) > 1900
            && world.tally().kills > 500
            && world.pickups().is_empty()
    );
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_the_choices() {
    let cases: [(&[&str], &str); 9] = [
        (&["sim", "--ship", "boat"], "king-of-clubs"),
        (&["sim", "--level", "5"], "0, 1, 2, 3, 4"),
        (&["sim", "--bot", "ace"], "idle, novice, skilled"),
        (&["sim", "--seed", "-1"], "--seed"),
        (&["sim", "--base", "half"], "none, full"),
        (&["sim", "--shp", "ace"], "--ship"),
        (&["dance"], "content, sim, replay"),
        (&["replay", "no-such-file", "--verify"], "no-such-file"),
        (&["replay", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"), "--verify"], "roguecraft-replay"),
    ];
    for (words, expected) in cases {
        let output = run(words);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{words:?}");
        assert!(error.lines().count() == 1 && error.contains(expected), "{words:?}: {error}");
    }
}
