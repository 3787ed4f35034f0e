//! Nothing is lost, whatever happens to the save.

mod chat;
mod failures;
mod mirror;
mod room;
mod swaps;

use proptest::prelude::*;
use roguecraft::content::{BuildingId, Measure, ShipId, Table, WeaponId};
use roguecraft::profile::{
    Binding, MemoryStorage, OptionId, Profile, Record, SAVE_FORMAT, Save, Slot, Storage, Swap, WriteError,
};

use crate::pools::seeded;
use crate::support::*;

fn open(storage: &MemoryStorage) -> Save {
    Save::open(Box::new(storage.clone()))
}

/// Returns the notice that the save has for the player.
fn told_by(save: &Save) -> Option<String> {
    save.notice().map(|notice| notice.to_string())
}

/// Unlike a clone, the copy shares nothing with the original.
fn copy_of(storage: &MemoryStorage) -> MemoryStorage {
    let mut copy = MemoryStorage::default();
    for key in storage.keys() {
        copy.write(&key, &storage.read(&key).unwrap().unwrap()).unwrap();
    }
    copy
}

/// Starts a battle from the menu, and pauses it after a moment.
fn leave_a_battle(player: &mut Player) {
    player.tap("campaign");
    if player.scene() != "battle" {
        player.tap("level-0");
    }
    player.wait(0.3);
    player.tap("pause");
}

/// Starts a battle from the menu, gives it up, and returns to the menu.
fn give_up_a_battle(player: &mut Player) {
    leave_a_battle(player);
    Hand::Touch.follow(player, &["quit", "quit"]);
    finish(player, |_| {});
    player.tap("menu");
}

/// Makes the storage of a player with these credits, this many replays and an unfinished battle.
fn used_storage(credits: u32, replays: usize) -> MemoryStorage {
    let mut player = Player::with(&with_credits(credits));
    for _ in 0..replays {
        give_up_a_battle(&mut player);
    }
    leave_a_battle(&mut player);
    assert_eq!(open(&player.storage).replays().count(), replays);
    player.storage
}

/// Makes storage that holds 200 credits, and held 100 before that. Also returns the profile's text.
fn twice_saved() -> (MemoryStorage, String) {
    let storage = MemoryStorage::default();
    let mut save = open(&storage);
    save.change(|profile| profile.credits = 100);
    save.change(|profile| profile.credits = 200);
    let text = storage.read("profile").unwrap().unwrap();
    (storage, text)
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let profile = Profile::from_text(&fixture("format-1.save")).unwrap();
    assert_eq!((profile.credits, profile.ship, profile.levels_cleared), (350, ShipId::Club, 3));
    assert_eq!(profile.ships().collect::<Vec<_>>(), [ShipId::Ace, ShipId::Jack, ShipId::Club]);
    assert_eq!(
        BuildingId::all().map(|building| profile.level_of(building)).collect::<Vec<_>>(),
        [4, 2, 3, 2, 1, 0, 2, 1]
    );
    assert_eq!(
        (profile.measure(Measure::Crowns), profile.achievements.count(), profile.enemies_met.count()),
        (3, 9, 5)
    );
    assert!(
        profile.arsenal().has(WeaponId::Dark)
            && !profile.arsenal().has(WeaponId::Ice)
            && !profile.has_a_free_ship()
    );
    assert_eq!((profile.rank().steps(), profile.daily_paid, profile.elite_cleared.count()), (1, 20_000, 1));
    assert_eq!(profile.bindings.meaning("tab"), Some(Binding::Creep));
    assert_eq!(
        profile.records[0],
        Record { runs: 5, wins: 2, kills: 4321, best_ticks: 14_400, best_combo: 212 }
    );
    assert!(profile.has_moved && !profile.options.is_on(OptionId::Shake));
    assert_eq!(Profile::from_text(&profile.to_text()), Ok(profile));
}

#[test]
fn a_save_cut_at_any_byte_falls_back_to_the_copy_before_and_says_so() {
    let (mut storage, text) = twice_saved();
    for length in 0..text.trim_end().trim_end_matches('.').len() {
        storage.write("profile", &text[..length]).unwrap();
        let save = open(&storage);
        assert_eq!(save.profile().credits, 100);
        assert!(told_by(&save).unwrap().contains("can't be read"));
    }
}

#[test]
fn a_damaged_save_is_kept_aside_before_it_is_replaced() {
    let (mut storage, text) = twice_saved();
    let damaged = text.replace("200", "900");
    storage.write("profile", &damaged).unwrap();
    open(&storage).change(|profile| profile.credits += 1);
    let aside = format!("profile-damaged-{:08x}", crc32fast::hash(damaged.as_bytes()));
    assert_eq!(storage.read(&aside), Ok(Some(damaged)));
    assert_eq!(open(&storage).profile().credits, 101);
}

#[test]
fn a_newer_save_is_never_overwritten_and_the_game_goes_on_with_a_warning() {
    let (mut storage, text) = twice_saved();
    let newer = resealed(&text.replace(&format!("save:{};", SAVE_FORMAT.version), "save:999;"));
    storage.write("profile", &newer).unwrap();
    let mut player = Player::on(storage.clone());
    assert!(player.state()["notice"].as_str().unwrap().contains("newer release"));
    player.tap("dismiss");
    assert!(player.state()["notice"].is_null());
    player.tap("campaign");
    player.app.close();
    assert_eq!(storage.read("profile"), Ok(Some(newer)));
}

#[test]
fn a_save_with_an_id_that_only_a_newer_release_has_is_left_untouched_too() {
    let (mut storage, text) = twice_saved();
    let newer = resealed(&text.replace("ships=ace", "ships=ace,knave"));
    storage.write("profile", &newer).unwrap();
    let mut player = Player::on(storage.clone());
    let notice = player.state()["notice"].as_str().unwrap().to_owned();
    assert!(
        notice.contains("newer release") && notice.contains("'knave'") && !notice.contains("damaged"),
        "{notice}"
    );
    Hand::Touch.follow(&mut player, &["dismiss", "options", "option-music"]);
    assert_eq!(storage.read("profile"), Ok(Some(newer)));
}

fn full() -> WriteError {
    WriteError::Full("the disk is full".into())
}

/// Storage whose writes fail when `failure` returns an error, given the key and how many bytes would then be stored.
struct Failing<Failure> {
    texts: MemoryStorage,
    failure: Failure,
}

const KEYS: [&str; 6] = ["profile", "profile-previous", "run", "replay-0", "replay-1", "replay-2"];

fn bytes_in(storage: &MemoryStorage, key: &str) -> usize {
    storage.read(key).unwrap().map_or(0, |text| text.len())
}

impl<Failure: FnMut(&str, usize) -> Option<WriteError>> Storage for Failing<Failure> {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let others: usize =
            KEYS.iter().filter(|&&other| other != key).map(|key| bytes_in(&self.texts, key)).sum();
        match (self.failure)(key, others + text.len()) {
            Some(error) => Err(error),
            None => self.texts.write(key, text),
        }
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

/// Makes a save with three replays and a battle, of 1,000 bytes each.
/// `failure` is given each write's key, and by how many bytes the storage would then exceed its starting size.
fn well_stocked(mut failure: impl FnMut(&str, isize) -> Option<WriteError> + 'static) -> Save {
    let (storage, _) = twice_saved();
    let mut save = open(&storage);
    for digit in ["1", "2", "3"] {
        save.keep_replay(digit.repeat(1000));
    }
    save.keep_battle(Slot::First, "r".repeat(1000));
    let stored: usize = KEYS.iter().map(|key| bytes_in(&storage, key)).sum();
    let failure = move |key: &str, bytes| failure(key, bytes as isize - stored as isize);
    Save::open(Box::new(Failing { texts: storage, failure }))
}

/// Returns the first character of each replay, the newest first, and the length of the battle.
fn replays_and_battle(save: &Save) -> (String, usize) {
    (
        save.replays().map(|text| text[..1].to_owned()).collect(),
        save.battle_text(Slot::First).map_or(0, |text| text.len()),
    )
}

fn buy(save: &mut Save) {
    save.change(|profile| profile.credits = 123_456);
}

fn autosave(save: &mut Save) {
    save.keep_battle(Slot::First, "r".repeat(1001));
}

#[test]
fn a_write_that_fails_once_is_tried_again_and_deletes_nothing() {
    for (key, write, battle) in [("profile", buy as fn(&mut Save), 1000), ("run", autosave, 1001)] {
        let mut failure = Some(WriteError::Other("the disk hiccuped".into()));
        let mut save = well_stocked(move |written, _| failure.take_if(|_| written == key));
        write(&mut save);
        assert_eq!(
            (replays_and_battle(&save), &told_by(&save), save.has_unsaved_changes()),
            (("321".into(), battle), &None, false)
        );
    }
}

#[test]
fn a_write_that_keeps_failing_is_reported_and_deletes_nothing_even_if_storage_is_full() {
    for failure in [WriteError::Other("the disk is broken".into()), full()] {
        // A battle that can't be written is held in memory.
        for (key, write, battle) in [("profile", buy as fn(&mut Save), 1000), ("run", autosave, 1001)] {
            let told = format!("Not saved: {}.", failure.cause());
            let failure = failure.clone();
            let mut save = well_stocked(move |written, _| (written == key).then(|| failure.clone()));
            write(&mut save);
            assert_eq!((replays_and_battle(&save), &told_by(&save)), (("321".into(), battle), &Some(told)));
            assert_eq!(save.storage().read("run").unwrap().unwrap().len(), 1000);
        }
    }
}

#[test]
fn on_a_full_disk_a_purchase_costs_only_the_oldest_replay_and_says_so() {
    let mut save = well_stocked(|_, growth| (growth > 0).then(full));
    buy(&mut save);
    assert_eq!((replays_and_battle(&save), save.has_unsaved_changes()), (("32".into(), 1000), false));
    assert!(told_by(&save).unwrap().contains("deleted the oldest replay."));
}

#[test]
fn replays_give_way_to_the_battle_in_progress_one_at_a_time() {
    for (bytes, kept, told) in [(1500, "32", "the oldest replay."), (2500, "3", "the 2 oldest replays.")] {
        let mut save = well_stocked(|_, growth| (growth > 0).then(full));
        save.keep_battle(Slot::First, "r".repeat(bytes));
        assert_eq!(replays_and_battle(&save), (kept.into(), bytes));
        assert!(told_by(&save).unwrap().contains(told));
    }
}

#[test]
fn the_battle_gives_way_to_the_profile_last_of_all() {
    // The three replays and the battle take 4,000 bytes, so the profile fits only once they have all gone.
    let mut save = well_stocked(|key, growth| (key == "profile" && growth > -4100).then(full));
    buy(&mut save);
    assert_eq!((replays_and_battle(&save), save.has_unsaved_changes()), ((String::new(), 0), false));
    assert!(told_by(&save).unwrap().contains("the unfinished battle"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn changed_bytes_never_load_as_another_state(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let (mut storage, text) = twice_saved();
        let mut bytes = text.clone().into_bytes();
        for (place, byte) in changes {
            bytes[place % text.len()] = byte;
        }
        storage.write("profile", &String::from_utf8_lossy(&bytes)).unwrap();
        let save = open(&storage);
        prop_assert_eq!(save.profile().credits, if told_by(&save).is_some() { 100 } else { 200 });
    }
}
