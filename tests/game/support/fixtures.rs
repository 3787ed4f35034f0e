//! What releases wrote, and what they said of it.

use nanoserde::SerJson;
use roguecraft::replay::Report;
use roguecraft::sim::{Plan, World};
use serde_json::Value;

pub fn path_of_fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(path_of_fixture(name)).unwrap()
}

/// Each fixture's text, and what the release said of it.
pub fn listed_in(folder: &str, list: &str) -> Vec<(String, String, Value)> {
    let list: Value = serde_json::from_str(&fixture(&format!("{folder}/{list}.json"))).unwrap();
    list.as_object().unwrap().iter().map(|(name, said)| (name.clone(), fixture(name), said.clone())).collect()
}

pub fn report_of(plan: &Plan, world: &World) -> Value {
    serde_json::from_str(&Report::of(plan, world).serialize_json()).unwrap()
}

/// The hash is left out, as release 0.2.0's was of its own memory. Keys that reports have gained since are left out too.
#[track_caller]
pub fn assert_reports_agree(now: &Value, then: &Value, name: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then.iter().filter(|(key, _)| *key != "hash") {
                assert_reports_agree(
                    now.get(key).unwrap_or_else(|| panic!("{name}: {now:?}")),
                    value,
                    &format!("{name} {key}"),
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_reports_agree(now, then, name));
        }
        _ => assert_eq!(now, then, "{name}"),
    }
}
