//! What gives way when storage is full: the least valuable text first, and one at a time.

use super::shelf::{BATTLE_PREFIX, REPLAY_PREFIX, Shelf};
use super::{PREVIOUS, Save, Slot, Stored};
use crate::profile::WriteError;

/// From the least valuable. A text gives way only to one that is worth more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// The saved form of a battle that is being booked.
    BookedBattle,
    /// Of a profile that was replaced.
    KeptReplay,
    /// Of the profile that was replaced last, which is the likeliest to be wanted back.
    LastKeptReplay,
    Replay,
    NewReplay,
    SpareCopy,
    KeptBattle,
    Battle,
    Profile,
}

/// What has been deleted for the sake of some writes, to be put back if they fail.
#[derive(Default)]
pub struct Undo(Vec<Deleted>);

impl Undo {
    /// For a shelf that is being given up, and must stay empty.
    pub fn forget(&mut self, shelf: Shelf) {
        self.0.retain(|deleted| shelf.keys().all(|key| key != deleted.key));
    }
}

struct Deleted {
    key: String,
    text: String,
    worth: Worth,
}

/// Names what was deleted, for the player.
fn losses(deleted: &[Deleted]) -> Option<String> {
    let count = |worths: &[Worth]| deleted.iter().filter(|deleted| worths.contains(&deleted.worth)).count();
    let name = |worths: &[Worth], one: &str, many: &str| match count(worths) {
        0 => None,
        1 => Some(one.to_owned()),
        count => Some(many.replace('#', &count.to_string())),
    };
    let names = [
        name(
            &[Worth::KeptReplay, Worth::LastKeptReplay],
            "a replay of a kept save",
            "# replays of kept saves",
        ),
        name(&[Worth::Replay], "the oldest replay", "the # oldest replays"),
        name(&[Worth::SpareCopy], "the spare copy of your save", ""),
        name(&[Worth::KeptBattle], "a battle of a kept save", "# battles of kept saves"),
        name(&[Worth::Battle], "the unfinished battle", "both unfinished battles"),
    ];
    let names: Vec<String> = names.into_iter().flatten().collect();
    (!names.is_empty()).then(|| format!("To make room, the game deleted {}.", names.join(" and ")))
}

impl Save {
    /// The keys that can give way, the least valuable first.
    fn expendable(&self) -> Vec<(String, Worth)> {
        let own: Vec<String> = self.shelf.keys().collect();
        let last_kept: Vec<String> =
            self.kept_entries().take(1).flat_map(|entry| entry.shelf.keys()).collect();
        let worth_of_other = |key: &String| match key.starts_with(REPLAY_PREFIX) {
            _ if own.contains(key) => None,
            true if last_kept.contains(key) => Some(Worth::LastKeptReplay),
            true => Some(Worth::KeptReplay),
            false => key.starts_with(BATTLE_PREFIX).then_some(Worth::KeptBattle),
        };
        let mut keys = self.storage.keys();
        keys.sort();
        let others = keys.into_iter().filter_map(|key| worth_of_other(&key).map(|worth| (key, worth)));
        let replays = self.shelf.replay_keys(self.profile.replays_kept).map(|key| (key, Worth::Replay));
        // Beside a damaged save, the spare copy is the only good one.
        let spare = matches!(self.stored, Stored::Good(_)).then(|| (PREVIOUS.into(), Worth::SpareCopy));
        let battles = Slot::ALL.map(|slot| {
            (
                self.shelf.battle_key(slot),
                if self.is_booked(slot) { Worth::BookedBattle } else { Worth::Battle },
            )
        });
        let mut all: Vec<_> = others.chain(replays).chain(spare).chain(battles).collect();
        all.sort_by_key(|&(_, worth)| worth);
        all
    }

    /// If the text doesn't fit even so, nothing has been deleted for it.
    pub(super) fn write_evicting(
        &mut self,
        key: &str,
        text: &str,
        worth: Worth,
        undo: &mut Undo,
    ) -> Result<(), WriteError> {
        let mut result = self.write(key, text);
        let is_full = |result: &Result<(), WriteError>| matches!(result, Err(WriteError::Full(_)));
        if !is_full(&result) || worth < Worth::Profile && self.hopeless >= Some(worth) {
            return result;
        }
        let earlier = undo.0.len();
        for (other, its_worth) in self.expendable() {
            if its_worth >= worth || !is_full(&result) {
                break;
            }
            if other != key
                && let Some(old) = self.read(&other)
                && self.write(&other, "").is_ok()
            {
                undo.0.push(Deleted { key: other, text: old, worth: its_worth });
                result = self.write(key, text);
            }
        }
        if result.is_err() {
            self.put_back(undo, earlier);
        }
        result
    }

    /// From that place on. What can't be put back stays on the list.
    fn put_back(&mut self, undo: &mut Undo, from: usize) {
        for deleted in undo.0.split_off(from).into_iter().rev() {
            if self.write(&deleted.key, &deleted.text).is_err() {
                undo.0.push(deleted);
            }
        }
    }

    /// If the writes fail, what gave way to them is put back. The player is told of whatever stays deleted.
    pub(super) fn all_or_nothing(
        &mut self,
        writes: impl FnOnce(&mut Save, &mut Undo) -> Result<(), WriteError>,
    ) -> Result<(), String> {
        let mut undo = Undo::default();
        let result = writes(self, &mut undo);
        if result.is_err() {
            self.put_back(&mut undo, 0);
        }
        match (result, losses(&undo.0)) {
            (Ok(()), None) => {}
            (Ok(()), Some(loss)) => self.notice = Some(format!("Storage is full. {loss}")),
            (Err(failure), None) => return Err(self.explain(&failure)),
            (Err(failure), Some(loss)) => return Err(format!("{} {loss}", self.explain(&failure))),
        }
        Ok(())
    }

    pub(super) fn write_making_room(&mut self, key: &str, text: &str, worth: Worth) -> Result<(), String> {
        self.all_or_nothing(|save, undo| {
            let result = save.write_evicting(key, text, worth, undo);
            if let Err(WriteError::Full(_)) = result {
                save.hopeless = save.hopeless.max(Some(worth));
            }
            result
        })
    }
}
