//! However the current rules and rows change, the released replays still play.
//!
//! Tables are fixed when the game is compiled, so this changes a copy of the source and builds that.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use roguecraft::lab::on_all_cores;
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NEW_ENEMY: &str = r#"    Newcomer "newcomer" => Enemy { name: "Newcomer", ..fighters::WASP },"#;

/// A file with a table, and what a changed row of it does differently.
const CHANGED_TABLES: [(&str, &str, &str); 11] = [
    ("enemies/mod.rs", "EnemyId => Enemy", "hull: 9.0, radius: 15.0, cost: 1.0, gap_ticks: 7"),
    (
        "weapons/mod.rs",
        "WeaponId => Weapon",
        "tags: Tags::FIRE, partner: PassiveId::ShipArmor, levels: physical::SHOTGUN.levels",
    ),
    ("passives.rs", "PassiveId => Passive", "mastery: None, perks: &[]"),
    ("mods.rs", "ModId => WeaponMod", "perks: &[]"),
    ("shots.rs", "ShotId => Shot", "speed: 333.0, motion: Motion::Straight"),
    ("ships.rs", "ShipId => Ship", "hull: 333.0, perks: &[], weapon: WeaponId::Shotgun"),
    ("levels.rs", "LevelId => Level", "doubling_seconds: 99.0, boss_seconds: 33"),
    ("terrain.rs", "FeatureId => Feature", "radius: 33.0"),
    ("sectors.rs", "SectorId => Sector", "crowd: 0.33, reward: None"),
    ("relics/mod.rs", "RelicId => Relic", "rarity: Rarity::Rare, perks: common::BARNACLES.perks"),
    ("shrines.rs", "ShrineId => Shrine", "odds: 0.33, price: Price::Key"),
];

fn copy_tree(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    from.read_dir()
        .unwrap()
        .flatten()
        .for_each(|entry| copy_tree(&entry.path(), &to.join(entry.file_name())));
}

fn edit(file: PathBuf, change: impl FnOnce(&str) -> String) {
    let before = fs::read_to_string(&file).unwrap();
    let after = change(&before);
    assert_ne!(after, before, "{file:?}");
    fs::write(file, after).unwrap();
}

/// Adds to every figure that has a decimal point, as if it had one more digit.
fn nudge_every_figure(source: &str) -> String {
    let (mut nudged, mut in_decimals) = (String::new(), false);
    for (glyph, next) in source.chars().zip(source.chars().skip(1)) {
        nudged.push(glyph);
        in_decimals = (in_decimals || glyph == '.') && (next.is_ascii_digit() || in_decimals && next == '_');
        if glyph.is_ascii_digit()
            && !in_decimals
            && nudged.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').ends_with('.')
        {
            nudged.push('7');
        }
    }
    nudged + "\n"
}

/// Changes every row of a table, and retires what it was, as `docs/architecture.md` says to.
fn change_every_row(source: &str, table: &str, change: &str) -> String {
    let (before, rest) = source.split_once(&format!("table!({table} {{\n")).unwrap();
    let (body, after) = rest.split_once("\n}").unwrap();
    let (already_retired, after) = after.split_once(");\n").unwrap();
    let already_retired = already_retired.strip_prefix(" retired {").unwrap_or("}");
    let mut rows: Vec<String> = Vec::new();
    for line in body.lines() {
        let starts_a_row = line.strip_prefix("    ").is_some_and(|line| line.starts_with(char::is_uppercase));
        if starts_a_row { rows.push(line.into()) } else { rows.last_mut().unwrap().extend(["\n", line]) }
    }
    let (row_type, mut present, mut retired) =
        (table.split_once(" => ").unwrap().1, String::new(), String::new());
    for row in &rows {
        let (head, value) = row.strip_suffix(',').unwrap().split_once(" => ").unwrap();
        let name = head.split_whitespace().next().unwrap();
        present += &format!("{head} => {row_type} {{ {change}, ..{value} }},\n");
        if !already_retired.contains(&format!(" was {name} until 2 ")) {
            retired += &format!("Former{name} was {name} until 2 => {value},\n");
        }
    }
    format!("{before}table!({table} {{\n{present}}} retired {{\n{retired}{already_retired});\n{after}")
}

fn build_changed_game() -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("changed-rules");
    _ = fs::remove_dir_all(&copy);
    fs::create_dir_all(&copy).unwrap();
    for name in ["src", "assets", "build", "build.rs", "Cargo.toml", "Cargo.lock"] {
        copy_tree(&Path::new(ROOT).join(name), &copy.join(name));
    }
    // As a package of another name it shares the built dependencies, and overwrites nothing of the game's.
    edit(copy.join("Cargo.toml"), |text| {
        let renamed = text.replacen(r#""roguecraft""#, r#""changed-rules""#, 1);
        renamed.replacen("[lib]", "[workspace]\n[lib]\nname = \"roguecraft\"", 1)
    });
    let content = copy.join("src/content");
    edit(content.join("rules/current.rs"), |text| {
        nudge_every_figure(text).replace("stream: &[", "stream: &[(Newcomer, 30.0), ")
    });
    for (file, table, change) in CHANGED_TABLES {
        edit(content.join(file), |text| change_every_row(text, table, change));
    }
    edit(content.join("enemies/mod.rs"), |text| {
        text.replacen("    Wasp \"", &format!("{NEW_ENEMY}\n    Wasp \""), 1)
    });
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo
        .current_dir(&copy)
        .args(["build", "--offline", "--bin", "changed-rules", "--target-dir"])
        .arg(target)
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    target.join("debug/changed-rules")
}

fn report(game: &Path, words: &[&str]) -> Value {
    serde_json::from_slice(&Command::new(game).current_dir(ROOT).args(words).output().unwrap().stdout)
        .unwrap()
}

#[test]
fn with_every_figure_and_row_changed_and_an_enemy_added_the_released_replays_still_play() {
    let (changed, real) = (build_changed_game(), Path::new(env!("CARGO_BIN_EXE_roguecraft")));
    let today = report(&changed, &["sim"]);
    assert!(today["enemies_met"].as_array().unwrap().contains(&"newcomer".into()), "{today}");

    let list =
        fs::read_to_string(format!("{ROOT}/tests/fixtures/release-0.2.0/replay-results.json")).unwrap();
    let list: Value = serde_json::from_str(&list).unwrap();
    let replays: Vec<_> = list.as_object().unwrap().keys().collect();
    on_all_cores(replays.len() as u32, |number| {
        let words = ["replay", &format!("tests/fixtures/{}", replays[number as usize]), "--verify"];
        let result = report(&changed, &words);
        assert!(result["hash"].is_string(), "{words:?}: {result}");
        assert_eq!(result, report(real, &words), "{words:?}");
    });
}
