use super::*;

const STEPS_BEFORE_THE_CHANGE: [Step; 4] = [Step::Create, Step::Fill, Step::Sync, Step::Rename];

fn storage_in(folder: &Path) -> FileStorage {
    FileStorage::new(Some(folder.into())).unwrap()
}

fn storage_with_old_profile(folder: &Path) -> FileStorage {
    let mut storage = storage_in(folder);
    storage.write("profile", "old").unwrap();
    storage
}

fn profile_in(folder: &Path) -> String {
    storage_in(folder).read("profile").unwrap().unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn reading_creates_nothing_and_writing_leaves_one_file_a_key() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("deep/saves");
    let mut storage = storage_in(&folder);
    assert_eq!(storage.read("profile"), Ok(None));
    assert!(names_in(home.path()).is_empty());

    storage.write("profile", "a longer first text").unwrap();
    storage.write("profile", "second").unwrap();
    drop(storage);
    assert_eq!(profile_in(&folder), "second");
    assert_eq!(names_in(&folder), ["profile.txt", "save.lock"]);
}

#[test]
fn bytes_that_are_not_text_are_still_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.txt"), b"a\xffb").unwrap();
    assert_eq!(profile_in(folder.path()), "a\u{fffd}b");
}

#[test]
fn a_failure_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("profile.txt")).unwrap();
    let mut storage = storage_in(folder.path());
    assert!(storage.read("profile").unwrap_err().contains("profile.txt"));
    assert!(storage.write("profile", "text").unwrap_err().cause().contains("profile.txt"));
}

#[test]
fn a_failure_at_any_step_leaves_the_old_text_or_the_new_and_says_which() {
    for failing in STEPS_BEFORE_THE_CHANGE.into_iter().chain([Step::SyncFolder]) {
        let folder = tempfile::tempdir().unwrap();
        let fail = |step| if step == failing { Err(ErrorKind::StorageFull.into()) } else { Ok(()) };
        let result = storage_with_old_profile(folder.path()).folder.write_in_steps("profile", "new", fail);
        let expected = match failing {
            Step::SyncFolder => (Ok(()), "new"),
            _ => (Err(WriteError::Full("the disk is full".into())), "old"),
        };
        assert_eq!((result, profile_in(folder.path()).as_str()), expected, "{failing:?}");
        assert_eq!(names_in(folder.path()), ["profile.txt", "save.lock"], "{failing:?}");
    }
}

#[test]
fn a_crash_at_any_step_leaves_a_whole_text_and_nothing_in_the_next_owners_way() {
    let folder = tempfile::tempdir().unwrap();
    let mut found = Vec::new();
    // A copy of the folder is what a kill would leave: the same files, with none of them locked.
    let crash = |_| {
        let remains = tempfile::tempdir()?;
        for name in names_in(folder.path()) {
            fs::copy(folder.path().join(&name), remains.path().join(&name))?;
        }
        fs::write(remains.path().join("letter.draft"), "not the game's")?;
        assert!(storage_in(remains.path()).is_ours());
        assert_eq!(names_in(remains.path()), ["letter.draft", "profile.txt", "save.lock"]);
        found.push(profile_in(remains.path()));
        Ok(())
    };
    storage_with_old_profile(folder.path()).folder.write_in_steps("profile", "new", crash).unwrap();
    assert_eq!(found, ["old", "old", "old", "old", "new"]);
}

#[test]
fn a_second_copy_can_write_only_once_the_first_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = storage_with_old_profile(folder.path());
    let mut second = storage_in(folder.path());
    assert_eq!(second.write("profile", "new"), Err(WriteError::Other(OPEN_ELSEWHERE.to_string())));
    assert_eq!((first.is_ours(), second.is_ours()), (true, false));
    drop(first);
    assert_eq!(second.write("profile", "new"), Ok(()));
}

#[test]
fn a_copy_that_lost_the_save_gets_it_back_only_by_taking_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = storage_with_old_profile(folder.path());
    let mut second = storage_in(folder.path());
    second.take_over();
    assert!(second.is_ours());
    assert!(!storage_in(folder.path()).is_ours());
    drop(second);
    for _ in 0..2 {
        assert_eq!(first.write("profile", "stale"), Err(WriteError::Other(OPEN_ELSEWHERE.to_string())));
    }
    first.take_over();
    assert_eq!(first.write("profile", "new"), Ok(()));
}

#[test]
fn a_write_that_is_overtaken_at_any_step_changes_nothing() {
    for overtaken in STEPS_BEFORE_THE_CHANGE {
        let folder = tempfile::tempdir().unwrap();
        let first = storage_with_old_profile(folder.path());
        let mut second = storage_in(folder.path());
        let result = first.folder.write_in_steps("profile", "stale", |step| {
            if step == overtaken {
                second.take_over();
                second.write("profile", "new").unwrap();
            }
            Ok(())
        });
        assert_eq!(
            (result, profile_in(folder.path())),
            (Err(WriteError::Other(OPEN_ELSEWHERE.to_string())), "new".into())
        );
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_as_such_and_guarded_once_it_can() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("saves");
    fs::write(&folder, "a file in the way").unwrap();
    let mut storage = storage_in(&folder);
    assert!(storage.write("profile", "text").unwrap_err().cause().starts_with("can't write"));

    fs::remove_file(&folder).unwrap();
    assert_eq!(storage.write("profile", "text"), Ok(()));
    assert!(!storage_in(&folder).is_ours());
}

#[test]
fn an_autosave_is_written_in_the_background_and_writes_keep_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = storage_with_old_profile(folder.path());
    let (go_on, held_up) = std::sync::mpsc::channel();
    let wait_to_sync =
        move |step| if step == Step::Sync { held_up.recv().map_err(io::Error::other) } else { Ok(()) };
    storage.write_in_background("profile", "soon", wait_to_sync);
    // The disk is still busy, and the next autosave doesn't wait for it either.
    storage.write_soon("profile", "next").unwrap();
    assert_eq!(profile_in(folder.path()), "old");
    for _ in 0..2 {
        _ = go_on.send(());
    }
    assert_eq!(storage.read("profile"), Ok(Some("next".into())));

    storage.write_soon("profile", "sooner").unwrap();
    storage.write("profile", "last").unwrap();
    drop(storage);
    assert_eq!(profile_in(folder.path()), "last");
}

#[test]
fn an_autosave_that_failed_is_reported_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = storage_with_old_profile(folder.path());
    storage.write_in_background("run", "battle", |_| Err(ErrorKind::StorageFull.into()));
    assert_eq!(storage.read("run"), Ok(None));
    assert_eq!([storage.take_background_failure(), storage.take_background_failure()], [true, false]);
}

#[test]
fn a_folder_that_cannot_be_written_is_known_before_any_write() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(storage_in(home.path()).probe(), Ok(()));
    assert_eq!(names_in(home.path()), ["save.lock"]);
    // The folder is put under a file to make it unwritable, as permissions would not stop tests that run as root.
    let failure = storage_in(&home.path().join("save.lock/saves")).probe().unwrap_err();
    assert!(failure.cause().starts_with("can't write"), "{failure:?}");
}
