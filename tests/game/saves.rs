//! Nothing is lost, whatever happens to the save.

use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use roguecraft::content::{BuildingId, Measure, ShipId, Table, WeaponId};
use roguecraft::profile::{Binding, MemoryStorage, OptionId, Profile, Record, Save, Storage};

use crate::player::Player;
use crate::pools::seeded;
use crate::replays::fixture;
use crate::support::resealed;

fn open(storage: &MemoryStorage) -> Save {
    Save::open(Box::new(storage.clone()))
}

/// Holds 200 credits, and held 100 before that.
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
    assert_eq!((profile.threat, profile.daily_paid, profile.elite_cleared.count()), (1, 20_000, 1));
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
    for length in 0..text.trim_end().len() {
        storage.write("profile", &text[..length]).unwrap();
        let save = open(&storage);
        assert_eq!(save.profile().credits, 100);
        assert!(save.notice.unwrap().contains("can't be read"));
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
    let newer = resealed(&text.replace("save:1;", "save:999;"));
    storage.write("profile", &newer).unwrap();
    let mut player = Player::on(storage.clone());
    assert!(player.state()["notice"].as_str().unwrap().contains("newer release"));
    player.tap("dismiss");
    assert!(player.state()["notice"].is_null());
    player.tap("campaign");
    player.app.close();
    assert_eq!(storage.read("profile"), Ok(Some(newer)));
}

/// Fails from a chosen write onward.
struct Failing(MemoryStorage, Rc<Cell<u32>>);

impl Storage for Failing {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.1.set(self.1.get().checked_sub(1).ok_or("the disk is full")?);
        self.0.write(key, text)
    }
}

#[test]
fn a_failure_at_any_write_leaves_the_old_state_or_the_new_and_is_reported() {
    for (writes, credits) in [(0, 200), (1, 200), (2, 300)] {
        let (storage, _) = twice_saved();
        let mut save = Save::open(Box::new(Failing(storage.clone(), Rc::new(Cell::new(writes)))));
        save.change(|profile| profile.credits = 300);
        assert_eq!(open(&storage).profile().credits, credits);
        assert_eq!(save.notice.is_some_and(|notice| notice.contains("the disk is full")), credits == 200);
    }
}

/// Has room for a replay or a saved battle, but not both.
struct Cramped(MemoryStorage);

impl Storage for Cramped {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let holds_a_replay = self.read("replay-0")?.is_some_and(|replay| !replay.is_empty());
        if key == "run" && holds_a_replay { Err("the disk is full".into()) } else { self.0.write(key, text) }
    }
}

#[test]
fn replays_give_way_to_the_battle_in_progress() {
    let mut save = Save::open(Box::new(Cramped(MemoryStorage::default())));
    save.keep_replay("an old run");
    assert_eq!(save.replays().count(), 1);
    save.keep_run("twenty minutes in");
    assert_eq!(
        (save.run().as_deref(), save.replays().count(), &save.notice),
        (Some("twenty minutes in"), 0, &None)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn changed_bytes_never_load_as_another_state(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let (mut storage, text) = twice_saved();
        let mut bytes = text.clone().into_bytes();
        changes.into_iter().for_each(|(place, byte)| bytes[place % text.len()] = byte);
        storage.write("profile", &String::from_utf8_lossy(&bytes)).unwrap();
        let save = open(&storage);
        prop_assert_eq!(save.profile().credits, if save.notice.is_some() { 100 } else { 200 });
    }
}
