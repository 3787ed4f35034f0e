//! A bot's career from a new profile.

use std::process::Command;

use roguecraft::content::{BuildingId, ShipId, Table};
use serde_json::Value;

#[test]
fn the_skilled_bot_ends_up_owning_everything() {
    let output = Command::new(env!("CARGO_BIN_EXE_roguecraft"))
        .args(["career", "--seed", "1", "--purchases-only"])
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["owns_everything"], true, "{report}");
    // A gap is the number of runs from one purchase to the next.
    let gaps: Vec<u64> = serde_json::from_value(report["gaps"].clone()).unwrap();
    let levels: usize = BuildingId::all().map(|building| building.tiers.len()).sum();
    assert_eq!(gaps.len(), levels + ShipId::COUNT - 1);
    assert_eq!(report["runs"], gaps.iter().sum::<u64>());
    let minutes_a_run = report["hours"].as_f64().unwrap() * 60.0 / report["runs"].as_f64().unwrap();
    assert!((1.0..=7.0).contains(&minutes_a_run), "{report}");
}
