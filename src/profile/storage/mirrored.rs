//! A `Storage` that keeps every text in two stores: a main one, and a durable one that reaches the disk sooner.
//!
//! A browser puts local storage on the disk a minute late or more, and either of its stores can be wiped or blocked
//! without the other. So every text goes to both, with a stamp that tells which of them is the newer.

use super::{MemoryStorage, Storage, WriteError};

const STAMP_KEY: &str = "stamp";
const MAIN: usize = 0;
const DURABLE: usize = 1;
/// If the main store is full while the game has less than this in it, something else has taken the room.
const SMALL_SAVE_BYTES: usize = 1_000_000;

/// Says when a copy was written. The times are in milliseconds since 1970, and rise even if the clock is put
/// back.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stamp {
    written_at: u64,
    /// When a write last went to both copies.
    shared_at: u64,
}

impl Stamp {
    /// The text's length never changes, so a full store still has room for the next stamp.
    fn to_text(self) -> String {
        format!("{:016},{:016}", self.written_at, self.shared_at)
    }

    fn parse(text: &str) -> Option<Stamp> {
        let (written_at, shared_at) = text.split_once(',')?;
        Some(Stamp { written_at: written_at.parse().ok()?, shared_at: shared_at.parse().ok()? })
    }
}

pub struct Mirrored {
    copies: [Box<dyn Storage>; 2],
    /// Returns the time in milliseconds since 1970.
    clock: fn() -> u64,
    /// Whether a copy was too full to catch up. Trying again after every write would be slow.
    is_out_of_room: bool,
}

/// Returns each key of a copy with its text. An empty text is one that has been deleted.
fn texts_of(copy: &dyn Storage) -> Result<Vec<(String, String)>, String> {
    let keys = copy.keys().into_iter().filter(|key| key != STAMP_KEY);
    keys.map(|key| copy.read(&key).map(|text| (key, text.unwrap_or_default()))).collect()
}

impl Mirrored {
    /// The main store decides which running instance of the game owns both stores.
    pub fn new(main: Box<dyn Storage>, durable: Box<dyn Storage>, clock: fn() -> u64) -> Mirrored {
        Mirrored { copies: [main, durable], clock, is_out_of_room: false }
    }

    /// Returns `None` if the copy can't be read.
    fn stamp(&self, copy: usize) -> Option<Stamp> {
        let text = self.copies[copy].read(STAMP_KEY).ok()?;
        Some(text.as_deref().and_then(Stamp::parse).unwrap_or_default())
    }

    fn written_at(&self, copy: usize) -> Option<u64> {
        self.stamp(copy).map(|stamp| stamp.written_at)
    }

    /// Returns the index of the newer copy. A tie goes to the main store, as an earlier release may have
    /// written there without a stamp.
    fn newer(&self) -> usize {
        if self.written_at(DURABLE) > self.written_at(MAIN) { DURABLE } else { MAIN }
    }

    fn are_in_sync(&self) -> bool {
        self.written_at(MAIN) == self.written_at(DURABLE)
    }

    /// Gives the next stamp to the copies that have taken a write.
    fn write_next_stamp(&mut self, copies: &[usize]) {
        let last = self.stamp(self.newer()).unwrap_or_default();
        let written_at = (self.clock)().max(last.written_at.saturating_add(1));
        let shared_at = if copies.len() == self.copies.len() { written_at } else { last.shared_at };
        for &copy in copies {
            // A copy that misses its stamp is the older one from then on, and `catch_up` overwrites it later.
            _ = self.copies[copy].write(STAMP_KEY, &Stamp { written_at, shared_at }.to_text());
        }
    }

    /// Makes the other copy the same as the newer one, if it can be written.
    fn catch_up(&mut self) {
        let from = self.newer();
        if self.stamp(1 - from).is_none() || self.is_out_of_room {
            return;
        }
        match self.overwrite(from, 1 - from) {
            Ok(()) if self.stamp(from).is_some_and(|stamp| stamp.shared_at < stamp.written_at) => {
                self.write_next_stamp(&[MAIN, DURABLE])
            }
            result => self.is_out_of_room = matches!(result, Err(WriteError::Full(_))),
        }
    }

    /// Makes the copy `to` the same as the copy `from`, stamp included.
    fn overwrite(&mut self, from: usize, to: usize) -> Result<(), WriteError> {
        let mut keys = [self.copies[from].keys(), self.copies[to].keys()].concat();
        keys.retain(|key| key != STAMP_KEY);
        keys.sort();
        keys.dedup();
        let mut changes = Vec::new();
        for key in keys {
            let [new, old] = [from, to].map(|copy| self.copies[copy].read(&key).map_err(WriteError::Other));
            let new = new?.unwrap_or_default();
            let old = old?.unwrap_or_default();
            if new != old {
                let growth = new.len() as isize - old.len() as isize;
                changes.push((growth, key, new));
            }
        }
        let stamp = self.stamp(from).unwrap_or_default();
        if changes.is_empty() && self.stamp(to) == Some(stamp) {
            return Ok(());
        }
        // What shrinks goes first, to make room for what grows.
        changes.sort();
        let target = &mut self.copies[to];
        // A copy that is half overwritten must never be taken for the newer.
        target.write(STAMP_KEY, &Stamp::default().to_text())?;
        for (_, key, text) in changes {
            target.write(&key, &text)?;
        }
        target.write(STAMP_KEY, &stamp.to_text())
    }

    /// Returns the older copy's texts, if it has taken a write that the newer one missed.
    fn changes_to_be_lost(&self) -> Option<MemoryStorage> {
        let newer = self.newer();
        let older = 1 - newer;
        let is_unstamped = self.copies[older].read(STAMP_KEY).ok()?.is_none();
        let has_changes = is_unstamped || self.written_at(older)? > self.stamp(newer)?.shared_at;
        if !has_changes || self.are_in_sync() {
            return None;
        }
        let mut lost = MemoryStorage::default();
        for (key, text) in texts_of(self.copies[older].as_ref()).ok()? {
            lost.write(&key, &text).ok()?;
        }
        Some(lost)
    }

    /// Whether the game's texts take less than `SMALL_SAVE_BYTES`.
    fn is_save_small(&self) -> bool {
        let texts = texts_of(self.copies[DURABLE].as_ref());
        texts.is_ok_and(|texts| texts.iter().map(|(_, text)| text.len()).sum::<usize>() < SMALL_SAVE_BYTES)
    }

    /// Writes to the durable copy only. Its writes return before they are done, so it is first asked whether they
    /// have been failing.
    fn write_durable_alone(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.copies[DURABLE].probe()?;
        self.copies[DURABLE].write(key, text)?;
        self.write_next_stamp(&[DURABLE]);
        Ok(())
    }
}

impl Storage for Mirrored {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.copies[self.newer()].read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let were_in_sync = self.are_in_sync();
        if self.newer() == DURABLE {
            self.write_durable_alone(key, text)?;
        } else {
            match self.copies[MAIN].write(key, text) {
                Ok(()) if were_in_sync && self.copies[DURABLE].write(key, text).is_ok() => {
                    self.write_next_stamp(&[MAIN, DURABLE])
                }
                Ok(()) => self.write_next_stamp(&[MAIN]),
                // The game's own texts fill the main store, so the caller can delete some of them. That keeps both
                // copies complete, which a write to the durable one alone would not.
                Err(full @ WriteError::Full(_)) if !self.is_save_small() => return Err(full),
                Err(failure) if were_in_sync => self.write_durable_alone(key, text).map_err(|_| failure)?,
                Err(failure) => return Err(failure),
            }
        }
        if !self.are_in_sync() {
            self.catch_up();
        }
        Ok(())
    }

    fn take_background_failure(&mut self) -> bool {
        self.copies[DURABLE].take_background_failure() && self.newer() == DURABLE
    }

    fn reconcile(&mut self) -> Option<MemoryStorage> {
        if !self.is_ours() {
            return None;
        }
        let lost = self.changes_to_be_lost();
        // Without a stamp, an earlier release's save would tie with a store that has been wiped.
        if self.written_at(self.newer()) == Some(0) && !self.keys().is_empty() {
            self.write_next_stamp(&[self.newer()]);
        }
        self.is_out_of_room = false;
        self.catch_up();
        lost
    }

    fn keys(&self) -> Vec<String> {
        self.copies[self.newer()].keys().into_iter().filter(|key| key != STAMP_KEY).collect()
    }

    fn is_ours(&mut self) -> bool {
        self.copies[MAIN].is_ours()
    }

    fn take_over(&mut self) {
        self.copies[MAIN].take_over();
    }
}
