//! The rules that keep the crate's layers apart, checked on its source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer may import only those before it.
const LAYERS: [&str; 15] = [
    "base", "content", "sim", "bots", "replay", "profile", "view", "sound", "ui", "run", "scene", "app",
    "platform", "lab", "cli",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Returns each file's index in `LAYERS`, its path, and its code without its comments.
fn files() -> Vec<(usize, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let library =
        sources(&root).into_iter().filter(|path| ![root.join("lib.rs"), root.join("main.rs")].contains(path));
    let describe = |path: PathBuf| {
        let top = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap()).file_stem().unwrap();
        let layer = LAYERS
            .iter()
            .position(|layer| top == *layer)
            .unwrap_or_else(|| panic!("{path:?} is in no layer"));
        let text = fs::read_to_string(&path).unwrap();
        (layer, path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())
    };
    library.map(describe).collect()
}

#[test]
fn imports_run_one_way() {
    let mut imports = 0;
    for (layer, path, code) in files() {
        assert!(!code.contains("crate::{"), "{path:?}: grouped imports would hide a layer from this test");
        for (other, name) in LAYERS.iter().enumerate() {
            let imported =
                code.contains(&format!("crate::{name}")) || code.contains(&format!("super::super::{name}"));
            assert!(!imported || other <= layer, "{path:?} imports {name}");
            imports += usize::from(imported);
        }
    }
    // This shows that the search finds imports at all.
    assert!(imports > 100);
}

#[test]
fn only_the_platform_knows_the_engine() {
    for (_, path, code) in files().into_iter().filter(|file| LAYERS[file.0] != "platform") {
        for engine in ["macroquad", "miniquad", "quad_snd", "quad_storage"] {
            assert!(!code.contains(engine), "{path:?} uses {engine}");
        }
    }
}

#[test]
fn the_game_runs_in_macroquads_frame_and_draws_through_it() {
    let code: String = files().into_iter().map(|file| file.2).collect();
    for wanted in ["next_frame().await", "draw_mesh("] {
        assert!(code.contains(wanted), "{wanted}");
    }
    for lower_level in ["miniquad::start", "new_rendering_backend"] {
        assert!(!code.contains(lower_level), "{lower_level}");
    }
    assert_eq!(code.matches("new_pipeline").count(), 1, "only the crowd has a pipeline of its own");
}

#[test]
fn the_simulation_uses_nothing_that_differs_between_platforms() {
    let platform_dependent = [
        ".sin(",
        ".cos(",
        ".sin_cos(",
        ".tan(",
        ".atan2(",
        ".powf(",
        ".powi(",
        ".exp(",
        ".exp2(",
        ".ln(",
        ".hypot(",
        "HashMap",
        "HashSet",
        "std::time",
    ];
    for (_, path, code) in
        files().into_iter().filter(|file| ["base", "content", "sim", "bots", "lab"].contains(&LAYERS[file.0]))
    {
        for word in platform_dependent {
            assert!(!code.contains(word), "{path:?} uses {word}");
        }
    }
}

#[test]
fn the_world_stays_thin_and_no_system_asks_for_the_rules_id_or_the_mode() {
    let sim: Vec<_> = files().into_iter().filter(|file| LAYERS[file.0] == "sim").collect();
    assert!((1..=5).contains(&sim.iter().filter(|file| file.2.contains("impl World")).count()));
    for (_, path, code) in &sim {
        assert!(!code.contains("rules.id()"), "{path:?}");
        let is_a_system = ["player", "combat", "enemies", "field"].iter().any(|part| {
            path.parent().unwrap().ancestors().any(|folder| folder.ends_with(Path::new("sim").join(part)))
        });
        for word in ["World", "Mode", "Rules::current"].into_iter().filter(|_| is_a_system) {
            assert!(!code.contains(word), "{path:?} uses {word}");
        }
    }
}
