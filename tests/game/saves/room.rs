//! Storage has a limit, as a browser's does, and the imported files are large enough to reach it.

use roguecraft::profile::Backup;

use super::*;

/// Storage that holds at most `limit` bytes in all.
#[derive(Clone)]
struct Limited {
    texts: MemoryStorage,
    limit: usize,
}

fn bytes_stored(storage: &MemoryStorage) -> usize {
    storage.keys().iter().map(|key| bytes_in(storage, key)).sum()
}

impl Storage for Limited {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let fits = bytes_stored(&self.texts) - bytes_in(&self.texts, key) + text.len() <= self.limit;
        if fits { self.texts.write(key, text) } else { Err(full()) }
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

/// Makes a backup whose six replays take 1.6 MB.
fn large_backup(credits: u32) -> Backup {
    let mut save = open(&MemoryStorage::default());
    save.change(|profile| profile.credits = credits);
    for number in 0..6 {
        save.keep_replay(format!("{credits}{number}").repeat(135_000));
    }
    save.backup()
}

fn after_imports(count: u32, limit: usize) -> (Save, MemoryStorage) {
    let storage = MemoryStorage::default();
    let mut save = Save::open(Box::new(Limited { texts: storage.clone(), limit }));
    for credits in 1..=count {
        save.replace(large_backup(credits), Swap::Import, credits).unwrap();
    }
    (save, storage)
}

#[test]
fn the_replays_of_the_oldest_kept_saves_give_way_to_an_import_and_to_a_new_replay() {
    let (mut save, _) = after_imports(5, 5_000_000);
    assert_eq!(save.backup(), large_backup(5));
    assert!(told_by(&save).unwrap().contains("replays of kept saves"));

    save.dismiss_notice();
    save.keep_replay("n".repeat(900_000));
    assert!(save.replays().next().unwrap().starts_with('n') && save.replays().count() == 6);
    assert!(told_by(&save).unwrap().contains("of kept saves"));
    save.replace(save.kept()[0].replacement.clone(), Swap::Undo, 6).unwrap();
    assert_eq!(save.backup(), large_backup(4));
}

#[test]
fn an_import_leaves_out_the_replays_that_cannot_fit_and_says_so() {
    let (mut save, _) = after_imports(2, 2_300_000);
    assert_eq!(save.backup().replays, large_backup(2).replays[..2]);
    assert!(told_by(&save).unwrap().contains("no room for 4 of the file's replays"));
    save.replace(save.kept()[0].replacement.clone(), Swap::Undo, 3).unwrap();
    assert_eq!(save.backup(), large_backup(1));
}

#[test]
fn an_import_that_is_refused_leaves_nothing_behind_and_deletes_nothing() {
    let (mut save, storage) = after_imports(2, 4_000_000);
    let texts = || {
        let keys = storage.keys().into_iter().filter(|key| key != "profile-kept");
        keys.map(|key| (bytes_in(&storage, &key), key)).filter(|text| text.0 > 0).collect::<Vec<_>>()
    };
    let before = texts();
    let battles = vec!["a".repeat(2_000_000), "b".repeat(2_500_000)];
    let refusal = save.replace(Backup { battles, ..large_backup(3) }, Swap::Import, 3);
    assert_eq!(
        (refusal.map_err(|failure| failure.to_string()), texts()),
        (Err("Not saved: the disk is full.".into()), before)
    );
    assert_eq!(save.backup(), large_backup(2));
}

#[test]
fn a_win_with_full_storage_takes_the_room_of_its_own_saved_battle_without_a_word() {
    let mut first = Player::in_battle();
    first.wait(1.0);
    first.app.close();
    let storage = first.storage.clone();
    let mut player =
        Player::through(Limited { texts: storage.clone(), limit: bytes_stored(&storage) + 20 }, storage);
    Hand::Touch.follow(&mut player, &["continue", "resume"]);
    finish(&mut player, outlast);
    assert_eq!((player.scene(), &player.state()["notice"]), ("victory".into(), &serde_json::Value::Null));
    assert_eq!((player.saved().levels_cleared, open(&player.storage).replays().count()), (1, 1));
}
