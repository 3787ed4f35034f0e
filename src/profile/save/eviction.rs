//! What is deleted when storage is full: the least valuable text first, and one at a time.

use std::fmt::Display;

use super::shelf::{BATTLE_PREFIX, REPLAY_PREFIX, Shelf};
use super::{Notice, SPARE_COPY_KEY, Save, Slot, Stored};
use crate::profile::WriteError;

/// How valuable a stored text is, from the least to the most. A text is deleted only for one that is worth more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// The saved form of a battle that is being booked.
    BookedBattle,
    /// A replay of a profile that was replaced.
    KeptReplay,
    /// A replay of the profile that was replaced last, which is the likeliest to be wanted back.
    LastKeptReplay,
    /// A stored replay of the profile in use.
    Replay,
    /// The replay that is being written.
    NewReplay,
    /// The profile as it was before the last write.
    SpareCopy,
    /// An unfinished battle of a profile that was replaced.
    KeptBattle,
    Battle,
    Profile,
}

/// What has been deleted for the sake of some writes, to be put back if they fail.
#[derive(Default)]
pub struct Undo(Vec<Deleted>);

impl Undo {
    /// Stops the shelf's texts from being put back, as the shelf is being abandoned and must stay empty.
    pub fn forget(&mut self, shelf: Shelf) {
        self.0.retain(|deleted| shelf.keys().all(|key| key != deleted.key));
    }
}

struct Deleted {
    key: String,
    text: String,
    worth: Worth,
}

/// The worth of each text that was deleted to make room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Losses(Vec<Worth>);

impl Losses {
    /// Each kind of loss, in words for the player.
    pub(super) fn names(&self) -> Vec<String> {
        let count = |worths: &[Worth]| self.0.iter().filter(|worth| worths.contains(worth)).count();
        let kept_replays = count(&[Worth::KeptReplay, Worth::LastKeptReplay]);
        let [replays, spare_copies, kept_battles, battles] =
            [Worth::Replay, Worth::SpareCopy, Worth::KeptBattle, Worth::Battle].map(|worth| count(&[worth]));
        let name = |count: usize, words: &dyn Display| (count > 0).then(|| words.to_string());
        let names = [
            name(
                kept_replays,
                &t!("a replay of a kept save" | "{n} replays of kept saves", n = kept_replays),
            ),
            name(replays, &t!("the oldest replay" | "the {n} oldest replays", n = replays)),
            name(spare_copies, &t!("the spare copy of your save")),
            name(
                kept_battles,
                &t!("a battle of a kept save" | "{n} battles of kept saves", n = kept_battles),
            ),
            name(
                battles,
                &if battles == 1 { t!("the unfinished battle") } else { t!("both unfinished battles") },
            ),
        ];
        names.into_iter().flatten().collect()
    }
}

impl Save {
    /// Returns the keys that may be deleted to make room, with the least valuable first.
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
        // The spare copy may go only if the stored profile is sound, since otherwise it may be the only good one.
        let spare = matches!(self.stored, Stored::Good(_)).then(|| (SPARE_COPY_KEY.into(), Worth::SpareCopy));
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

    /// Writes the text, and deletes less valuable ones if it needs their room. If it doesn't fit even then, they
    /// are put back.
    pub(super) fn write_evicting(
        &mut self,
        key: &str,
        text: &str,
        worth: Worth,
        undo: &mut Undo,
    ) -> Result<(), WriteError> {
        let mut result = self.write(key, text);
        let is_full = |result: &Result<(), WriteError>| matches!(result, Err(WriteError::Full(_)));
        if !is_full(&result) || worth < Worth::Profile && self.worth_without_room >= Some(worth) {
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

    /// Puts back the deletions from that index on. What can't be put back stays on the list.
    fn put_back(&mut self, undo: &mut Undo, from: usize) {
        for deleted in undo.0.split_off(from).into_iter().rev() {
            if self.write(&deleted.key, &deleted.text).is_err() {
                undo.0.push(deleted);
            }
        }
    }

    /// Runs `writes`. If they fail, whatever was deleted for them is put back. The player is told of anything that
    /// stays deleted.
    pub(super) fn all_or_nothing(
        &mut self,
        writes: impl FnOnce(&mut Save, &mut Undo) -> Result<(), WriteError>,
    ) -> Result<(), Notice> {
        let mut undo = Undo::default();
        let result = writes(self, &mut undo);
        if result.is_err() {
            self.put_back(&mut undo, 0);
        }
        let worths = undo.0.iter().map(|deleted| deleted.worth);
        let losses = Losses(worths.filter(|&worth| worth != Worth::BookedBattle).collect());
        if let Err(failure) = result {
            return Err(self.explain(failure, losses));
        }
        if losses != Losses::default() {
            self.tell(Notice::MadeRoom { losses, replays_left_out: 0 });
        }
        Ok(())
    }

    /// Writes one text as `write_evicting` does, and tells the player what was deleted for it.
    pub(super) fn write_making_room(&mut self, key: &str, text: &str, worth: Worth) -> Result<(), Notice> {
        self.all_or_nothing(|save, undo| {
            let result = save.write_evicting(key, text, worth, undo);
            if let Err(WriteError::Full(_)) = result {
                save.worth_without_room = save.worth_without_room.max(Some(worth));
            }
            result
        })
    }
}
