//! A shelf is the set of keys under which one profile's replays and battles are stored. Each profile names its own, so
//! the one write that replaces a profile also switches to the new one's replays and battles.

use super::{Save, Slot};
use crate::base::document::{Document, ReadError};
use crate::profile::{Profile, SAVE_FORMAT};

pub const MOST_REPLAYS: u32 = 6;
pub const REPLAY_PREFIX: &str = "replay-";
pub const BATTLE_PREFIX: &str = "run";

/// A shelf is stored with its profile, but belongs to this device, so an export has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The number in the keys of the shelf's replays.
    pub replays: u32,
    /// The number in the keys of the shelf's battles. It is 0 in a save of version 2, whatever `replays` is.
    pub battles: u32,
    /// How many battles have been booked from the second slot. The profile's `runs_finished` counts the first's.
    pub second_serial: u32,
}

impl Shelf {
    /// Returns the key for the profile's replay of that number. The keys are reused in turn.
    pub fn replay_key(self, number: u32) -> String {
        match self.replays {
            0 => format!("{REPLAY_PREFIX}{}", number % MOST_REPLAYS),
            shelf => format!("{REPLAY_PREFIX}{shelf}-{}", number % MOST_REPLAYS),
        }
    }

    /// The keys of all its replays, with the oldest first. `kept` is how many the profile has ever kept.
    pub fn replay_keys(self, kept: u32) -> impl DoubleEndedIterator<Item = String> {
        (0..MOST_REPLAYS).map(move |place| self.replay_key(kept % MOST_REPLAYS + place))
    }

    pub fn battle_key(self, slot: Slot) -> String {
        let ending = if slot == Slot::First { "" } else { "-second" };
        match self.battles {
            0 => format!("{BATTLE_PREFIX}{ending}"),
            shelf => format!("{BATTLE_PREFIX}-{shelf}{ending}"),
        }
    }

    pub fn keys(self) -> impl Iterator<Item = String> {
        self.replay_keys(0).chain(Slot::ALL.map(|slot| self.battle_key(slot)))
    }

    /// Returns the serial that a battle in the slot must have in order to be continued. Booking a battle raises it.
    pub fn serial(self, slot: Slot, profile: &Profile) -> u32 {
        if slot == Slot::First { profile.runs_finished } else { self.second_serial }
    }

    /// Returns the profile's document with the shelf's fields added, which is how a profile is stored.
    pub fn document_with(self, profile: &Profile) -> Document {
        let mut document = profile.to_document();
        let fields = [
            ("shelf", self.replays),
            ("battle-shelf", self.battles),
            ("second-finished", self.second_serial),
        ];
        for (key, number) in fields.into_iter().filter(|&(_, number)| number > 0) {
            document.set(key, number);
        }
        document
    }

    pub fn of(document: &Document) -> Result<Shelf, ReadError> {
        Ok(Shelf {
            replays: document.number("shelf")?,
            battles: document.number("battle-shelf")?,
            second_serial: document.number("second-finished")?,
        })
    }

    /// Reads a stored profile and its shelf.
    pub fn read_with(text: &str) -> Result<(Profile, Shelf), ReadError> {
        let document = Document::read(text, SAVE_FORMAT)?;
        Ok((Profile::from_document(&document)?, Shelf::of(&document)?))
    }
}

impl Save {
    /// A shelf that is empty, and that no profile has ever had.
    pub(super) fn fresh_shelf(&self) -> Shelf {
        let shelves = self.kept_entries().map(|entry| entry.shelf).chain([self.shelf]);
        let used: Vec<u32> = shelves.flat_map(|shelf| [shelf.replays, shelf.battles]).collect();
        (1..)
            .filter(|number| !used.contains(number))
            .map(|number| Shelf { replays: number, battles: number, second_serial: 0 })
            .find(|shelf| shelf.keys().all(|key| self.read(&key).is_none()))
            .unwrap_or_default()
    }
}
