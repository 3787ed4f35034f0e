//! What each release stored in a browser, and its backup file, still open with nothing lost.

use roguecraft::profile::{MemoryStorage, Save, Storage};
use roguecraft::replay::Replay;
use serde_json::Value;

use crate::support::*;

/// The release whose fixtures include a backup file, changed options and a replaced profile.
const RELEASE_WITH_BACKUP: Release = RELEASES[1];

/// Returns a release's browser storage, and the state that the release showed once it had continued the battle
/// there.
fn browser_of(release: &Release) -> (MemoryStorage, Value) {
    let stored: Value = serde_json::from_str(&release.file("browser-storage.json")).unwrap();
    let mut storage = MemoryStorage::default();
    for (key, text) in stored["storage"].as_object().unwrap() {
        let text = text.as_str().unwrap();
        let text = if key == "roguecraft.run" { super::from_another_build(text) } else { text.into() };
        storage.write(key.strip_prefix("roguecraft.").unwrap(), &text).unwrap();
    }
    (storage, stored["expected"].clone())
}

/// Returns the level of each replay that plays to its end, the newest first.
fn replayed_levels(storage: &MemoryStorage) -> Vec<u8> {
    let play = |text: String| {
        let replay = Replay::read(&text).unwrap();
        let level = replay.plan.mode.level().unwrap();
        replay.verify().ok().map(|_| level.index() as u8)
    };
    Save::open(Box::new(storage.clone())).replays().filter_map(play).collect()
}

fn assert_continues(release: &Release, storage: &MemoryStorage, expected: &Value) {
    let state = Player::continuing(storage).state();
    assert_eq!(state["notice"], Value::Null);
    release.assert_agrees(&state, expected, release.version);
}

fn confirm(player: &mut Player) {
    player.wait(1.0);
    player.tap("confirm");
}

#[test]
fn a_browsers_storage_opens_with_its_battle_and_its_replays() {
    for release in &RELEASES {
        let (storage, expected) = browser_of(release);
        assert_continues(release, &storage, &expected);
        assert_eq!(replayed_levels(&storage).len(), 2, "{}", release.version);
    }
}

#[test]
fn a_browsers_options_and_keys_are_as_they_were_left() {
    let mut player = Player::on(browser_of(&RELEASE_WITH_BACKUP).0);
    for (path, id, value) in [
        (&["options"][..], "option-music", "75%"),
        (&["page-picture"], "option-flashes", "off"),
        (&[], "option-colour-blind", "deutan"),
        (&["page-control"], "option-sensitivity", "130%"),
        (&["keys"], "bind-left", "J"),
        (&[], "bind-pause", "O"),
    ] {
        Hand::Touch.follow(&mut player, path);
        player.find(id);
        let button = player.button(id).unwrap();
        assert!(button["label"].as_str().unwrap().ends_with(value), "{button}");
    }
}

#[test]
fn a_browsers_replaced_profile_comes_back_with_its_own_replays() {
    let mut player = Player::on(browser_of(&RELEASE_WITH_BACKUP).0);
    Hand::Touch.follow(&mut player, &["options", "page-save", "undo"]);
    confirm(&mut player);
    assert_eq!((player.saved().credits, player.saved().runs()), (0, 2));
    assert_eq!(replayed_levels(&player.storage), [0, 0]);
}

#[test]
fn a_browsers_previous_copy_stands_in_for_a_damaged_profile() {
    let (mut storage, expected) = browser_of(&RELEASE_WITH_BACKUP);
    storage.write("profile", "damaged").unwrap();
    let state = Player::on(storage).state();
    assert_eq!((&state["credits"], &state["runs"]), (&expected["credits"], &expected["runs"]));
}

#[test]
fn an_export_of_everything_brings_its_profile_its_battle_and_its_replays() {
    let mut player = Player::new();
    player.app.import(&RELEASE_WITH_BACKUP.file("everything.backup"));
    confirm(&mut player);
    assert_continues(&RELEASE_WITH_BACKUP, &player.storage, &browser_of(&RELEASE_WITH_BACKUP).1);
    assert_eq!(replayed_levels(&player.storage), [1, 2]);
}
