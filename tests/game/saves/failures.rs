//! Each call to storage fails in turn, while a player does each thing that is stored.

use std::cell::Cell;
use std::rc::Rc;

use super::*;

#[derive(Clone, Debug)]
struct Fault {
    at_call: u32,
    lasts: bool,
    error: WriteError,
}

/// Clones share their count of calls, and their repair.
#[derive(Clone)]
struct Faulty {
    texts: MemoryStorage,
    fault: Fault,
    calls: Rc<Cell<u32>>,
    is_mended: Rc<Cell<bool>>,
}

impl Faulty {
    fn new(texts: &MemoryStorage, fault: Fault) -> Faulty {
        Faulty { texts: copy_of(texts), fault, calls: Rc::default(), is_mended: Rc::default() }
    }

    fn call(&self) -> Result<(), WriteError> {
        let (call, Fault { at_call, lasts, error }) = (self.calls.replace(self.calls.get() + 1), &self.fault);
        let fails = !self.is_mended.get() && (call == *at_call || *lasts && call > *at_call);
        if fails { Err(error.clone()) } else { Ok(()) }
    }

    fn player(&self) -> Player {
        Player::through(self.clone(), self.texts.clone())
    }
}

impl Storage for Faulty {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.call().map_err(|error| error.cause().to_owned())?;
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.call()?;
        self.texts.write(key, text)
    }

    fn keys(&self) -> Vec<String> {
        if self.call().is_ok() { self.texts.keys() } else { Vec::new() }
    }

    fn probe(&mut self) -> Result<(), WriteError> {
        self.call()
    }
}

fn broken() -> WriteError {
    WriteError::Other("the disk is broken".into())
}

fn broken_from(at_call: u32) -> Fault {
    Fault { at_call, lasts: true, error: broken() }
}

/// What a player can get at after the next launch.
struct Belongings {
    /// The one in use, and then those that are kept.
    profiles: Vec<String>,
    replays: Vec<String>,
    has_battle: bool,
}

/// A replay is counted by a write of its own, after the battle's.
fn without_replays(profile: &Profile) -> String {
    let text = profile.to_text();
    text.lines().filter(|line| !line.starts_with("replays") && !line.starts_with("check")).collect()
}

impl Belongings {
    fn in_storage(storage: &MemoryStorage) -> Belongings {
        let (mut profiles, mut replays) = (Vec::new(), Vec::new());
        for kept in [None].into_iter().chain(open(storage).kept().into_iter().map(Some)) {
            let mut save = open(&copy_of(storage));
            assert_eq!(save.notice, None);
            kept.into_iter().for_each(|kept| save.replace(kept).unwrap());
            profiles.push(without_replays(save.profile()));
            replays.extend(save.replays());
        }
        Belongings {
            profiles,
            replays,
            has_battle: Player::on(copy_of(storage)).button("continue").is_some(),
        }
    }
}

/// Presses those of the buttons that are offered, and returns all that the game said meanwhile.
fn act(player: &mut Player, steps: &[&str], backup: &str) -> String {
    let mut told = String::new();
    for &step in steps {
        if let Some(notice) = player.state()["notice"].as_str() {
            told += notice;
            player.tap("dismiss");
        }
        match step {
            "wait" => (0..20).for_each(|_| player.app.frame(0.1, player.viewport, &[])),
            "paste" => player.app.import(backup),
            id if player.button(id).is_some() => player.tap(id),
            _ => break,
        }
        player.send(&[]);
    }
    told + player.state()["notice"].as_str().unwrap_or_default()
}

#[test]
fn whichever_call_fails_and_however_the_old_state_or_the_new_is_found_and_any_loss_is_told() {
    let backup = open(&lived_in(70, 2)).backup().to_text();
    let mut player = Player::on(lived_in(900, 1));
    act(&mut player, &["options", "page-save", "reset", "confirm"], "");
    player.tap("dismiss");
    (0..3).for_each(|_| give_up_a_battle(&mut player));
    leave_a_battle(&mut player);
    let (storage, before) = (player.storage.clone(), Belongings::in_storage(&player.storage));
    assert_eq!((before.profiles.len(), before.replays.len(), before.has_battle), (2, 4, true));

    for steps in [
        &["options", "option-music"][..],
        &["continue", "resume", "wait", "pause"],
        &["continue", "quit", "quit", "wait"],
        &["paste", "confirm"],
        &["options", "page-save", "reset", "confirm"],
        &["options", "page-save", "undo", "confirm"],
    ] {
        let sound = Faulty::new(&storage, broken_from(u32::MAX));
        act(&mut sound.player(), steps, &backup);
        let after = Belongings::in_storage(&sound.texts);
        assert!(
            after.profiles[0] != before.profiles[0] || steps.contains(&"resume"),
            "{steps:?} does nothing"
        );

        let kinds = [(false, broken()), (false, full()), (true, broken()), (true, full())];
        for (at_call, (lasts, error)) in
            (0..sound.calls.get()).flat_map(|call| kinds.clone().map(|kind| (call, kind)))
        {
            let faulty = Faulty::new(&storage, Fault { at_call, lasts, error });
            let told = act(&mut faulty.player(), steps, &backup);
            let (found, case) =
                (Belongings::in_storage(&faulty.texts), format!("{steps:?}, {:?}: {told}", faulty.fault));

            let is_old = found.profiles[0] == before.profiles[0];
            assert!(is_old || found.profiles[0] == after.profiles[0], "{case}");
            assert!(lasts || found.profiles[0] == after.profiles[0] || told.contains("full"), "{case}");
            let mut lasting = before.profiles.iter().filter(|profile| after.profiles.contains(profile));
            assert!(lasting.all(|profile| found.profiles.contains(profile)), "{case}");
            let has_replays = before.replays.iter().all(|replay| found.replays.contains(replay));
            let made_room = faulty.fault.error == full() && told.contains("the game deleted");
            assert!(made_room || has_replays && (found.has_battle || !is_old), "{case}");
        }
    }
}

#[test]
fn a_change_made_while_writes_fail_is_written_once_they_work_and_the_warning_goes() {
    let faulty = Faulty::new(&lived_in(900, 1), broken_from(0));
    faulty.is_mended.set(true);
    let mut player = faulty.player();
    player.tap("options");
    faulty.is_mended.set(false);
    player.tap("option-music");
    player.wait(5.0);
    assert_eq!(player.state()["notice"], "Not saved: the disk is broken.");
    assert_ne!(&player.saved(), player.app.profile());

    faulty.is_mended.set(true);
    player.wait(2.5);
    assert!(player.state()["notice"].is_null());
    assert_eq!(&player.saved(), player.app.profile());
}

#[test]
fn storage_that_cannot_be_written_is_reported_at_launch() {
    let after_the_first_read = broken_from(1);
    let player = Faulty::new(&MemoryStorage::default(), after_the_first_read).player();
    assert_eq!(player.state()["notice"], "Progress won't be saved: the disk is broken.");
}
