//! A checked-in dump pins all that each released rules id says: its figures, and every row that it can reach.

use std::fmt::Debug;
use std::fs;
use std::ops::Deref;
use std::str::Lines;

use roguecraft::content::*;
use serde_json::{Map, Value, json};

use crate::support::{RELEASES, path_of_fixture};

/// The fields that no outcome depends on, which are free to change.
const PRESENTATION: &str = "art collision_counter colour counter curse_gist curse_text decor demise door dust fill \
    flutter gist gists glow heart landscape last_line lesson line look muzzle name other_face palette parting_line rank roof short_name sign sprite \
    storey suit task text tint voice warning";

/// Turns one value that `{:#?}` printed into JSON, without its `PRESENTATION` fields. `head` is its first line, and the
/// rest are taken from `lines`.
fn read_value(head: &str, lines: &mut Lines) -> Value {
    let Some(name) = head.strip_suffix(['{', '(', '[']) else {
        return head.strip_suffix(',').unwrap_or(head).into();
    };
    let mut fields = Map::new();
    let mut items = Vec::new();
    while let Some(line) = lines.next().map(str::trim).filter(|line| !line.starts_with(['}', ')', ']'])) {
        match line.split_once(": ").filter(|_| head.ends_with('{')) {
            Some((key, rest)) => {
                let value = read_value(rest, lines);
                if !PRESENTATION.split_whitespace().any(|shown| shown == key) {
                    fields.insert(key.into(), value);
                }
            }
            None => items.push(read_value(line, lines)),
        }
    }
    let body = match items.as_slice() {
        [] => fields.into(),
        [only] if head.ends_with('(') => only.clone(),
        _ => items.into(),
    };
    if name.is_empty() { body } else { json!({ name.trim(): body }) }
}

fn value_of(value: impl Debug) -> Value {
    let text = format!("{value:#?}");
    let mut lines = text.lines();
    read_value(lines.next().unwrap(), &mut lines)
}

/// Adds every value within `value` to `leaves`, under its path. An item of a list is named by its position.
fn flatten(path: String, value: &Value, leaves: &mut Map<String, Value>) {
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                flatten(format!("{path}.{key}"), field, leaves);
            }
        }
        Value::Array(items) => {
            leaves.insert(format!("{path}.length"), items.len().into());
            for (position, item) in items.iter().enumerate() {
                flatten(format!("{path}.{position}"), item, leaves);
            }
        }
        leaf => {
            leaves.insert(path, leaf.clone());
        }
    }
}

fn leaves_of(value: &Value) -> Map<String, Value> {
    let mut leaves = Map::new();
    flatten(String::new(), value, &mut leaves);
    leaves
}

/// Each row and each group of figures, by its name.
#[derive(Default)]
struct Dump(Map<String, Value>);

impl Dump {
    fn of(rules: &Rules) -> Dump {
        let mut dump = Dump::default();
        dump.add_figures(rules);
        dump.add_rows(rules);
        dump.add_variations(rules);
        dump
    }

    fn add_figures(&mut self, rules: &Rules) {
        for (part, figures) in value_of(rules)["Rules"].as_object().unwrap() {
            self.0.insert(format!("rules {part}"), figures.clone());
        }
        let shared = json!({
            "arena": value_of(ARENA),
            "mastery": value_of((MASTERY_LEVEL, MOD_LEVEL, TOP_TIER)),
            "factors": value_of((CRITICAL_FACTOR, REACTION_FACTOR, CONDUCTION_FACTOR, OVERCHARGE_FACTOR)),
            "shares": value_of((FROZEN_PACE, LOW_HULL_SHARE, HIGH_GROUND_SHARE)),
            "hands": value_of((FLUSH_SIZE, STRAIGHT_SIZE)),
            "gauge steps": value_of((CREDITS_A_SMALL_STEP, COMBO_A_STEP, CREDITS_A_STEP, KILLS_A_STEP)),
            "route": value_of((SECTORS_IN_A_ZONE, ZONES_IN_A_ROUTE)),
            "cells": value_of((CHUNK_CELL, GLYPH_STEP)),
            "warning": value_of(WARNING_TICKS),
        });
        self.0.insert("shared figures".into(), shared);
    }

    fn add_rows(&mut self, rules: &Rules) {
        self.add_whole("ship", rules.all_ships());
        self.add_whole("level", rules.all_levels());
        self.add_whole("expedition", rules.all_expeditions());
        self.add_whole("weapon", rules.all_weapons());
        self.add_whole("modifier", rules.all_mods());
        self.add_whole("shot", rules.all_shots());
        self.add_whole("enemy", rules.all_enemies());
        self.add_whole("elite", rules.all_elites());
        self.add_whole("relic", rules.all_relics());
        self.add_whole("shrine", rules.all_shrines());
        self.add_whole("sector", rules.all_sectors());
        self.add_whole("sector rule", rules.all_sector_rules());
        self.add_whole("zone rule", rules.all_zone_rules());
        self.add_whole("set piece", rules.all_set_pieces());
        self.add_whole("rarity", Rarity::all());
        self.add("trial", rules.all_trials(), |id| value_of((id.ship, id.level, id.kit, id.perks)));
        self.add("odd rule", rules.all_odd_rules(), |id| value_of(id.perks));
        self.add("award", rules.all_awards(), |id| value_of(id.boost));
        self.add("form", rules.all_forms(), |id| value_of((id.weapon, id.attacks)));
        self.add("fusion", rules.all_fusions(), |id| value_of((id.weapons, id.attacks)));
        self.add("feature", rules.all_features(), |id| {
            value_of((id.sign, id.radius, id.nature, id.act, id.supplies))
        });
        self.add("passive", rules.all_passives(), |id| {
            value_of([1, MASTERY_LEVEL].map(|level| id.perks_at(level).collect::<Vec<_>>()))
        });
        // A floor is named by its number, so that a building can gain one.
        self.add("building", rules.all_buildings(), |id| {
            let floor = |level: u8| {
                let perks = id.tiers[usize::from(level) - 1].perks;
                (format!("floor {level}"), value_of((perks, id.grants(level, Grant::Boosts))))
            };
            (1..=id.top_level()).map(floor).collect()
        });
        self.add("stat", Stat::all(), |id| value_of(id.is_count));
        self.add("status", Status::all(), |id| value_of((id.ticks, id.damage_share, id.tags)));
        self.add("hand", TypeHand::all(), |id| value_of(id.bonus));
    }

    /// Adds the figures that each rank, trial and mode changes. Those changes are functions, which can't be printed,
    /// so their results are listed.
    fn add_variations(&mut self, rules: &Rules) {
        let plain = leaves_of(&value_of(rules));
        let changes = |varied: Rules| {
            let mut leaves = leaves_of(&value_of(varied));
            leaves.retain(|path, value| plain.get(path) != Some(value));
            // The changes are kept as a list, so that one more change is a difference too.
            leaves.iter().map(|(path, value)| format!("{path} = {value}")).collect::<Value>()
        };
        self.add("rules at rank", rules.all_ranks(), |rank| changes(rules.with_rank(rank)));
        self.add("rules of trial", rules.all_trials(), |trial| changes(rules.for_trial(trial)));
        self.add("rules of deal", rules.all_odd_rules(), |rule| {
            changes(rules.for_daily_deal(LevelId::default(), rule, Default::default()))
        });
        self.add("rules of", rules.all_expeditions(), |id| changes(rules.for_expedition(id)));
        self.0.insert("rules of elite mode".into(), changes(rules.with_elite_mode()));
        self.0.insert("rules of overtime".into(), changes(rules.for_overtime()));
        self.0.insert("rules for two".into(), changes(rules.for_two(None)));
    }

    fn add<T: Table>(&mut self, kind: &str, ids: impl Iterator<Item = T>, value: impl Fn(T) -> Value) {
        self.0.extend(ids.map(|id| (format!("{kind} {}", id.id()), value(id))));
    }

    /// Adds every field of each row, but for those of `PRESENTATION`.
    fn add_whole<T: Table + Deref<Target: Debug>>(&mut self, kind: &str, ids: impl Iterator<Item = T>) {
        self.add(kind, ids, |id| value_of(&*id));
    }

    /// Returns the dump as JSON, with a line for each row.
    fn text(&self) -> String {
        let lines: Vec<_> = self.0.iter().map(|(name, value)| format!("{}: {value}", json!(name))).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Returns a line for each pinned value that has changed. A field that was added since is ignored.
    fn changes_since(&self, pinned: &str) -> Vec<String> {
        let now = leaves_of(&self.0.clone().into());
        let then = leaves_of(&serde_json::from_str(pinned).unwrap());
        let changed = then.iter().filter(|&(path, value)| now.get(path) != Some(value));
        let describe = |(path, value): (&String, &Value)| match now.get(path) {
            Some(other) => format!("{} was {value}, and is {other}", &path[1..]),
            None => format!("{} was {value}, and is gone", &path[1..]),
        };
        changed.map(describe).collect()
    }

    #[track_caller]
    fn assert_unchanged(&self, pinned: &str, id: u32) {
        let changes = self.changes_since(pinned);
        assert!(
            changes.is_empty(),
            "rules {id} are released, and have changed:\n{}\n\nPut each old value back in the newest released \
             rules under src/content/rules/, from which the older ones inherit. Edit {} only to follow a \
             renamed or deleted field. See 'Changing the rules' in docs/architecture.md.",
            changes.join("\n"),
            path_of_dump(id),
        );
    }
}

fn path_of_dump(id: u32) -> String {
    path_of_fixture(&format!("rules-{id}.json"))
}

fn dump_of(id: u32) -> Dump {
    Dump::of(Rules::with_id(id).unwrap())
}

/// Pins a newly released id, and the fields that older ones have gained. It never changes a pinned value.
pub fn record_dumps() {
    for release in &RELEASES {
        let (dump, path) = (dump_of(release.rules), path_of_dump(release.rules));
        if let Ok(pinned) = fs::read_to_string(&path) {
            dump.assert_unchanged(&pinned, release.rules);
        }
        fs::write(path, dump.text()).unwrap();
    }
}

#[test]
fn released_rules_are_as_their_dumps_say() {
    for release in RELEASES.iter().rev() {
        let pinned = fs::read_to_string(path_of_dump(release.rules)).expect("run scripts/fixtures.sh");
        dump_of(release.rules).assert_unchanged(&pinned, release.rules);
    }
}

#[test]
fn a_dump_names_a_changed_figure_and_a_changed_row() {
    let pinned = dump_of(3).text();
    let mut tuned = *Rules::with_id(3).unwrap();
    tuned.ship.tremble = 15.0;
    let change = r#"rules ship.ShipRules.tremble was "14.0", and is "15.0""#;
    assert_eq!(Dump::of(&tuned).changes_since(&pinned), [change]);
    let change = r#"ship king.Ship.hull was "80.0", and is "110.0""#;
    assert!(dump_of(2).changes_since(&pinned).contains(&change.into()));
}
