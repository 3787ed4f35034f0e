//! A browser keeps the save in two stores, of which either may be wiped, blocked, full or out of date.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use roguecraft::profile::{Backup, Mirrored};

use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Health {
    #[default]
    Working,
    Blocked,
    Full,
}

/// A clone shares its texts and its health with the original.
#[derive(Clone, Default)]
struct Store {
    texts: Rc<RefCell<MemoryStorage>>,
    health: Rc<Cell<Health>>,
}

const BLOCKED: &str = "the browser blocks storage";

impl Storage for Store {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        if self.health.get() == Health::Blocked { Err(BLOCKED.into()) } else { self.texts.borrow().read(key) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let grows = text.len() > bytes_in(&self.texts.borrow(), key);
        match self.health.get() {
            Health::Blocked => Err(WriteError::Other(BLOCKED.into())),
            Health::Full if grows => Err(full()),
            _ => self.texts.borrow_mut().write(key, text),
        }
    }

    fn keys(&self) -> Vec<String> {
        if self.health.get() == Health::Blocked { Vec::new() } else { self.texts.borrow().keys() }
    }
}

fn ticking_clock() -> u64 {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(0) });
    NOW.replace(NOW.get() + 10)
}

fn launch([main, durable]: &[Store; 2]) -> Save {
    Save::open(Box::new(Mirrored::new(Box::new(main.clone()), Box::new(durable.clone()), ticking_clock)))
}

/// Saves a battle and finishes it, which pays these credits and leaves a replay.
fn earn(save: &mut Save, credits: u32) {
    save.keep_battle(Slot::First, "battle".into());
    save.finish_battle(Slot::First, Some(format!("replay of {credits}")), |profile| {
        profile.credits += credits
    });
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Wiped,
    WipedWhileOpen,
    /// The store goes back to what it held at an earlier launch.
    Stale(usize),
    Failing(Health),
    FailingWhileOpen(Health),
}

fn any_mishap() -> impl Strategy<Value = Mishap> {
    let failure = || prop::sample::select(vec![Health::Blocked, Health::Full]);
    prop_oneof![
        Just(Mishap::Wiped),
        Just(Mishap::WipedWhileOpen),
        (0..9_usize).prop_map(Mishap::Stale),
        failure().prop_map(Mishap::Failing),
        failure().prop_map(Mishap::FailingWhileOpen),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_befalls_one_store_at_a_time_nothing_is_lost_or_paid_twice(
        mishaps in prop::collection::vec((0..2_usize, any_mishap(), 0..3_u32), 1..8),
        has_an_earlier_save: bool,
    ) {
        let stores = <[Store; 2]>::default();
        if has_an_earlier_save {
            earn(&mut Save::open(Box::new(stores[0].clone())), 1_000);
        }
        let mut wanted: Backup = launch(&stores).backup();
        let mut history = Vec::new();
        for (which, mishap, wins) in mishaps {
            history.push(stores.each_ref().map(|store| copy_of(&store.texts.borrow())));
            let store = &stores[which];
            match mishap {
                Mishap::Wiped => drop(store.texts.take()),
                Mishap::Stale(launch) => drop(store.texts.replace(copy_of(&history[launch % history.len()][which]))),
                Mishap::Failing(health) => store.health.set(health),
                Mishap::WipedWhileOpen | Mishap::FailingWhileOpen(_) => {}
            }
            let mut save = launch(&stores);
            match mishap {
                Mishap::WipedWhileOpen => drop(store.texts.take()),
                Mishap::FailingWhileOpen(health) => store.health.set(health),
                _ => {}
            }
            prop_assert_eq!(&save.backup(), &wanted);
            for win in 0..wins {
                earn(&mut save, win + 1);
            }
            prop_assert_eq!(&told_by(&save), &None);
            wanted = save.backup();

            store.health.set(Health::Working);
            let save = launch(&stores);
            prop_assert_eq!((&save.backup(), save.battle_text(Slot::First)), (&wanted, None));
            prop_assert_eq!((save.kept().len(), &told_by(&save)), (0, &None));
        }
    }
}

#[test]
fn of_two_stores_that_went_separate_ways_the_newer_wins_whole_and_the_other_is_kept() {
    let stores = <[Store; 2]>::default();
    earn(&mut launch(&stores), 900);
    earn(&mut launch(&stores), 50);
    stores[0].texts.take();
    stores[1].health.set(Health::Blocked);
    earn(&mut launch(&stores), 7);
    stores[1].health.set(Health::Working);

    let save = launch(&stores);
    assert_eq!((save.profile().credits, save.replays().collect::<Vec<_>>()), (7, vec!["replay of 7".into()]));
    assert!(told_by(&save).unwrap().contains("two different saves"));
    let save = launch(&stores);
    let kept: Vec<_> =
        save.kept().iter().map(|kept| (kept.cause, kept.replacement.profile().credits)).collect();
    assert_eq!((kept, told_by(&save)), (vec![(Some(Swap::NewerCopy), 950)], None));
}

#[test]
fn what_an_earlier_release_writes_to_the_main_store_alone_is_taken_as_the_newer() {
    let stores = <[Store; 2]>::default();
    earn(&mut launch(&stores), 5);
    earn(&mut Save::open(Box::new(stores[0].clone())), 10);
    assert_eq!(launch(&stores).profile().credits, 15);
    stores[0].texts.take();
    assert_eq!(launch(&stores).profile().credits, 15);
}

#[test]
fn with_both_stores_failing_the_player_is_told() {
    let stores = <[Store; 2]>::default();
    let mut save = launch(&stores);
    stores[0].health.set(Health::Full);
    stores[1].health.set(Health::Blocked);
    earn(&mut save, 5);
    assert_eq!(told_by(&save).as_deref(), Some("Not saved: the disk is full."));
}
