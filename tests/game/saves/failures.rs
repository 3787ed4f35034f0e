//! Each call to storage fails in turn, while a player does each thing that is stored.

use std::cell::Cell;
use std::rc::Rc;

use roguecraft::replay::Replay;

use super::*;

#[derive(Clone, Debug)]
struct Fault {
    /// The number of the call to storage that fails, from 0.
    at_call: u32,
    /// Whether every later call fails too.
    lasts: bool,
    error: WriteError,
}

/// Storage with one fault. Its clones share the count of calls, and are mended together.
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
        let call = self.calls.replace(self.calls.get() + 1);
        let Fault { at_call, lasts, error } = &self.fault;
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
    /// The profile in use comes first, and then those that an import or a reset has put aside.
    profiles: Vec<String>,
    replays: Vec<String>,
    /// The seed of each profile's unfinished battle.
    battles: Vec<Option<u32>>,
}

/// Returns the profile's text without its count of replays, which is written separately after a battle.
fn without_replay_count(profile: &Profile) -> String {
    let text = profile.to_text();
    text.lines().filter(|line| !line.starts_with("replays") && !line.starts_with("check")).collect()
}

impl Belongings {
    fn in_storage(storage: &MemoryStorage) -> Belongings {
        let mut profiles = Vec::new();
        let mut replays = Vec::new();
        let mut battles = Vec::new();
        for kept in [None].into_iter().chain(open(storage).kept().into_iter().map(Some)) {
            let mut save = open(&copy_of(storage));
            assert_eq!(told_by(&save), None);
            if let Some(kept) = kept {
                save.replace(kept.replacement, Swap::Undo, 0).unwrap();
            }
            profiles.push(without_replay_count(save.profile()));
            replays.extend(save.replays());
            battles.push(save.left_battles().next().map(|left| left.unwrap().snapshot.plan.seed));
        }
        assert_eq!(Player::on(copy_of(storage)).button("continue").is_some(), battles[0].is_some());
        Belongings { profiles, replays, battles }
    }
}

/// Takes the steps in turn, and stops at a button that isn't there. A step is "wait", "paste", which imports `backup`,
/// or a button's id. Returns all the notices that the game showed meanwhile.
fn act(player: &mut Player, steps: &[&str], backup: &str) -> String {
    let mut told = String::new();
    for &step in steps {
        if let Some(notice) = player.state()["notice"].as_str() {
            told += notice;
            player.tap("dismiss");
        }
        match step {
            "wait" => {
                for _ in 0..20 {
                    player.app.frame(0.1, player.viewport, &[]);
                }
            }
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
    let backup = open(&used_storage(70, 2)).backup().to_text();
    let mut player = Player::on(used_storage(900, 1));
    act(&mut player, &["options", "page-save", "reset", "confirm"], "");
    player.tap("dismiss");
    for _ in 0..3 {
        give_up_a_battle(&mut player);
    }
    leave_a_battle(&mut player);
    let storage = player.storage.clone();
    let before = Belongings::in_storage(&player.storage);
    assert_eq!(
        (before.profiles.len(), before.replays.len(), before.battles.iter().flatten().count()),
        (2, 4, 2)
    );

    for steps in [
        &["options", "option-music"][..],
        &["continue", "resume", "wait", "pause"],
        &["continue", "quit", "quit", "wait"],
        &["paste", "confirm"],
        &["options", "page-save", "reset", "confirm"],
        &["options", "page-save", "undo", "confirm"],
    ] {
        let healthy = Faulty::new(&storage, broken_from(u32::MAX));
        act(&mut healthy.player(), steps, &backup);
        let after = Belongings::in_storage(&healthy.texts);
        assert!(
            after.profiles[0] != before.profiles[0] || steps.contains(&"resume"),
            "{steps:?} does nothing"
        );

        let kinds = [(false, broken()), (false, full()), (true, broken()), (true, full())];
        for (at_call, (lasts, error)) in
            (0..healthy.calls.get()).flat_map(|call| kinds.clone().map(|kind| (call, kind)))
        {
            let faulty = Faulty::new(&storage, Fault { at_call, lasts, error });
            let told = act(&mut faulty.player(), steps, &backup);
            let found = Belongings::in_storage(&faulty.texts);
            let case = format!("{steps:?}, {:?}: {told}", faulty.fault);

            let is_old = found.profiles[0] == before.profiles[0];
            assert!(is_old || found.profiles[0] == after.profiles[0], "{case}");
            assert!(lasts || found.profiles[0] == after.profiles[0] || told.contains("full"), "{case}");
            let mut lasting = before.profiles.iter().filter(|profile| after.profiles.contains(profile));
            assert!(lasting.all(|profile| found.profiles.contains(profile)), "{case}");
            let has_replays = before.replays.iter().all(|replay| found.replays.contains(replay));
            let made_room = faulty.fault.error == full() && told.contains("the game deleted");
            let battles = if is_old { &before.battles } else { &after.battles };
            assert!(made_room || has_replays && found.battles == *battles, "{case}");
        }
    }
}

#[test]
fn a_change_made_while_writes_fail_is_written_once_they_work_and_the_warning_goes() {
    let faulty = Faulty::new(&used_storage(900, 1), broken_from(0));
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

#[test]
fn a_replay_that_could_not_be_written_at_a_victory_is_written_once_storage_works() {
    for error in [broken(), full()] {
        let faulty = Faulty::new(&storage_with_run(&fixture(WON)), Fault { at_call: 0, lasts: true, error });
        faulty.is_mended.set(true);
        let mut player = faulty.player();
        player.tap("continue");
        player.finish_restoring();
        faulty.is_mended.set(false);
        player.tap("resume");
        player.wait(0.5);
        assert_eq!(player.scene(), "victory");
        assert!(player.state()["notice"].as_str().unwrap().contains("Not saved"));

        faulty.is_mended.set(true);
        player.wait(2.5);
        assert_eq!((&player.state()["notice"], player.saved().levels_cleared), (&serde_json::Value::Null, 1));
        let replays: Vec<_> = open(&player.storage).replays().collect();
        assert!(replays.len() == 1 && Replay::read(&replays[0]).unwrap().verify().unwrap().won);
    }
}

/// A disk on which `write` makes the game wait, whereas `write_soon` returns at once and may fail later.
#[derive(Clone, Default)]
struct Slow {
    texts: MemoryStorage,
    /// How many writes the game has had to wait for.
    waits: Rc<Cell<u32>>,
    loses_next_write: Rc<Cell<bool>>,
    has_lost_one: bool,
}

impl Storage for Slow {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.waits.set(self.waits.get() + 1);
        self.texts.write(key, text)
    }

    fn write_soon(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.has_lost_one |= self.loses_next_write.take();
        if self.has_lost_one { Ok(()) } else { self.texts.write(key, text) }
    }

    fn take_background_failure(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_one)
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

#[test]
fn a_card_is_saved_without_waiting_for_the_disk_and_again_if_that_fails() {
    let slow = Slow::default();
    let mut player = Player::through(slow.clone(), slow.texts.clone());
    player.tap("campaign");
    for is_lost in [false, true] {
        player.level_up();
        player.wait(0.5);
        slow.loses_next_write.set(is_lost);
        player.tap("card-0");
        player.send(&[]);
        assert_eq!(slow.waits.get() > 0, is_lost);
        let saved = Player::continuing(&copy_of(&slow.texts));
        assert_eq!(format!("{:?}", saved.world().build()), format!("{:?}", player.world().build()));
    }
}
