//! The files that releases wrote, and the results that they reported for them.

use nanoserde::SerJson;
use roguecraft::replay::Report;
use roguecraft::sim::{Plan, World};
use serde_json::Value;

/// A folder of `tests/fixtures/`.
#[derive(Clone, Copy)]
pub struct Release {
    pub version: &'static str,
    pub rules: u32,
    /// The names of the JSON files that list its battles, each with what the release reported for it.
    pub lists: &'static [&'static str],
    /// Whether the hashes that it reported can be checked. Release 0.2.0 hashed its own memory, which no other build
    /// can match.
    pub has_lasting_hashes: bool,
    /// The ways of playing that its replays must reach, besides every row of its rules.
    pub ways: &'static [&'static str],
}

/// The releases that are out, whose fixtures are never remade.
pub const RELEASES: [Release; 2] = [
    Release {
        version: "0.2.0",
        rules: 2,
        lists: &["replay-results", "snapshot-states"],
        has_lasting_hashes: false,
        ways: &["keys", "stick", "drag", "reroll", "banish", "forge", "elite mode", "raised rank"],
    },
    Release {
        version: "0.3.0",
        rules: 3,
        lists: &["results", "replay-results", "snapshot-states"],
        has_lasting_hashes: true,
        ways: &[
            "keys",
            "stick",
            "drag",
            "resume",
            "reroll",
            "restock",
            "banish",
            "skip",
            "forge",
            "elite mode",
            "daily run",
            "typed seed",
            "challenge",
            "co-op level",
            "co-op expedition",
            "revival",
            "overtime",
            "co-op overtime",
            "loop",
            "won expedition",
            "defeat",
        ],
    },
];

/// A replay or a saved battle.
pub struct Fixture {
    pub name: String,
    pub text: String,
    /// What its release reported for it.
    pub reported: Value,
}

impl Release {
    pub fn file(&self, name: &str) -> String {
        fixture(&format!("release-{}/{name}", self.version))
    }

    pub fn replays(&self) -> Vec<Fixture> {
        self.listed(".replay")
    }

    pub fn saved_battles(&self) -> Vec<Fixture> {
        self.listed(".snapshot")
    }

    fn listed(&self, ending: &str) -> Vec<Fixture> {
        let read = |list| serde_json::from_str(&self.file(&format!("{list}.json"))).unwrap();
        let entries = self.lists.iter().flat_map::<serde_json::Map<_, _>, _>(read);
        let entries = entries.filter(|(name, _)| name.ends_with(ending));
        entries.map(|(name, reported)| Fixture { text: fixture(&name), name, reported }).collect()
    }

    /// Asserts that a report matches the release's, but for keys that reports have gained since.
    #[track_caller]
    pub fn assert_agrees(&self, now: &Value, then: &Value, name: &str) {
        match (now, then) {
            (Value::Object(now), Value::Object(then)) => {
                for (key, value) in then.iter().filter(|(key, _)| self.has_lasting_hashes || *key != "hash") {
                    let found = now.get(key).unwrap_or_else(|| panic!("{name} has no {key}"));
                    self.assert_agrees(found, value, &format!("{name} {key}"));
                }
            }
            (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
                for (now, then) in now.iter().zip(then) {
                    self.assert_agrees(now, then, name);
                }
            }
            _ => assert_eq!(now, then, "{name}: see 'Changing the rules' in docs/architecture.md"),
        }
    }
}

pub fn path_of_fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(path_of_fixture(name)).unwrap()
}

pub fn report_of(plan: &Plan, world: &World) -> Value {
    serde_json::from_str(&Report::of(plan, world).serialize_json()).unwrap()
}
