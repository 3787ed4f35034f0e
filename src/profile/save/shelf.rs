//! Each profile keeps its replays on a shelf of its own, so that one write swaps a profile and its replays.

use super::Save;
use crate::base::document::{Document, ReadError};
use crate::profile::{Profile, SAVE_FORMAT};

const SLOTS: u32 = 6;
/// Keeps a shelf under three megabytes.
const MOST_REPLAY_BYTES: usize = 480_000;
const PREFIX: &str = "replay-";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shelf(u32);

impl Shelf {
    /// Where the replay of that number lies, until the sixth after it takes its place.
    pub fn key(self, number: u32) -> String {
        match self.0 {
            0 => format!("{PREFIX}{}", number % SLOTS),
            shelf => format!("{PREFIX}{shelf}-{}", number % SLOTS),
        }
    }

    /// Every slot, with the oldest first if so many replays have been kept.
    pub fn keys(self, kept: u32) -> impl DoubleEndedIterator<Item = String> {
        (0..SLOTS).map(move |slot| self.key(kept % SLOTS + slot))
    }

    /// A profile as it is stored. The shelf belongs to this device, so an export names none.
    pub fn write_with(self, profile: &Profile) -> String {
        let mut document = profile.to_document();
        if self != Shelf::default() {
            document.set("shelf", self.0);
        }
        document.write(SAVE_FORMAT)
    }

    pub fn read_with(text: &str) -> Result<(Profile, Shelf), ReadError> {
        let document = Document::read(text, SAVE_FORMAT)?;
        Ok((Profile::from_document(&document)?, Shelf(document.number("shelf")?)))
    }
}

impl Save {
    pub fn can_keep_replay(bytes: usize) -> bool {
        bytes <= MOST_REPLAY_BYTES
    }

    /// It takes the place of the oldest. A replay that can't be kept is no cause for alarm.
    pub fn keep_replay(&mut self, text: &str) {
        let key = self.shelf.key(self.profile.replays_kept);
        if !self.has_unsaved_profile && Save::can_keep_replay(text.len()) && self.write(&key, text).is_ok() {
            self.change(|profile| profile.replays_kept = profile.replays_kept.wrapping_add(1));
        }
    }

    /// The newest first.
    pub fn replays(&self) -> impl Iterator<Item = String> {
        let kept = self.profile.replays_kept;
        self.shelf.keys(kept).rev().take(kept as usize).filter_map(|key| self.read(&key))
    }

    pub(super) fn empty_shelf(&self) -> Shelf {
        let is_empty = |shelf: &Shelf| shelf.keys(0).all(|key| self.read(&key).is_none());
        (0..).map(Shelf).find(is_empty).unwrap_or_default()
    }

    /// The keys of the replays that belong to other profiles.
    pub(super) fn other_replays(&self) -> Vec<String> {
        let own: Vec<String> = self.shelf.keys(0).collect();
        self.storage.keys().into_iter().filter(|key| key.starts_with(PREFIX) && !own.contains(key)).collect()
    }
}
