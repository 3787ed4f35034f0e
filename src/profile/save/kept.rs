//! Kept profiles. A profile that is replaced is never deleted, and can be brought back with its replays and
//! battles.

use super::shelf::Shelf;
use super::{Notice, Replacement, Save, Slot, Undo, Worth, set_aside_key};
use crate::base::document::Document;
use crate::profile::{Profile, SAVE_FORMAT, WriteError};
use crate::replay::Snapshot;

/// The word in a kept profile's key that says why it was set aside.
const REASON_IN_KEY: &str = "replaced";
/// Under this key is the list of the kept profiles' keys, with the newest first.
const ORDER_KEY: &str = "profile-kept";
/// Release 0.2.0 kept no order, only a copy of the newest kept profile under this key.
const LEGACY_NEWEST_KEY: &str = "profile-replaced";

/// Why a profile is replaced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swap {
    Import,
    Reset,
    Undo,
    /// A browser's two stores held different profiles, and the newer was chosen.
    NewerCopy,
}

impl Swap {
    const ALL: [Swap; 4] = [Swap::Import, Swap::Reset, Swap::Undo, Swap::NewerCopy];

    fn id(self) -> &'static str {
        match self {
            Swap::Import => "import",
            Swap::Reset => "reset",
            Swap::Undo => "undo",
            Swap::NewerCopy => "newer-copy",
        }
    }
}

/// A kept profile, as it is stored.
pub(super) struct Entry {
    profile: Profile,
    pub shelf: Shelf,
    cause: Option<Swap>,
    time: Option<u32>,
}

impl Entry {
    fn read(text: &str) -> Option<Entry> {
        let document = Document::read(text, SAVE_FORMAT).ok()?;
        Some(Entry {
            profile: Profile::from_document(&document).ok()?,
            shelf: Shelf::of(&document).ok()?,
            cause: Swap::ALL.into_iter().find(|swap| swap.id() == document.text("replaced-by")),
            time: document.text("replaced-at").parse().ok(),
        })
    }

    fn to_text(&self) -> String {
        let mut document = self.shelf.document_with(&self.profile);
        if let Some(cause) = self.cause {
            document.set("replaced-by", cause.id());
        }
        if let Some(time) = self.time {
            document.set("replaced-at", time);
        }
        document.write(SAVE_FORMAT)
    }
}

/// A profile that can be brought back.
#[derive(Clone)]
pub struct Kept {
    pub replacement: Replacement,
    /// Releases before save version 3 noted no cause and no time.
    pub cause: Option<Swap>,
    /// When it was replaced, in seconds since 1970.
    pub time: Option<u32>,
}

impl Save {
    fn kept_keys(&self) -> Vec<String> {
        let mut keys: Vec<String> =
            self.read(ORDER_KEY).unwrap_or_default().lines().map(String::from).collect();
        let mut listed = self.storage.keys();
        listed.sort();
        let prefix = format!("profile-{REASON_IN_KEY}-");
        let newest = self.read(LEGACY_NEWEST_KEY).map(|text| set_aside_key(REASON_IN_KEY, &text));
        for key in newest.into_iter().chain(listed).filter(|key| key.starts_with(&prefix)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    /// Returns the kept profiles that can be read, with the newest first.
    pub(super) fn kept_entries(&self) -> impl Iterator<Item = Entry> {
        self.kept_keys().into_iter().filter_map(|key| Entry::read(&self.read(&key)?))
    }

    fn battle_count(&self, entry: &Entry) -> usize {
        let has_a_battle = |&slot: &Slot| {
            let battle = self.read(&entry.shelf.battle_key(slot)).and_then(|text| Snapshot::read(&text).ok());
            battle.is_some_and(|battle| battle.serial == entry.shelf.serial(slot, &entry.profile))
        };
        Slot::ALL.into_iter().filter(has_a_battle).count()
    }

    /// Returns each replaced profile that has something that the one in use lacks, with the newest first.
    pub fn kept(&self) -> Vec<Kept> {
        let mut kept = Vec::<Kept>::new();
        // If several profiles name one shelf, its replays and battles belong to the newest of them.
        let mut taken_replays = Vec::from_iter(self.replays().next().map(|_| self.shelf.replays));
        let mut taken_battles = vec![self.shelf.battles];
        for entry in self.kept_entries() {
            let Entry { profile, shelf, cause, time } = &entry;
            let owns_replays = profile.replays_kept > 0 && !taken_replays.contains(&shelf.replays);
            // Before save version 3, a replaced profile's battle was deleted.
            let owns_battles = cause.is_some() && !taken_battles.contains(&shelf.battles);
            taken_replays.extend(owns_replays.then_some(shelf.replays));
            taken_battles.extend(owns_battles.then_some(shelf.battles));

            let has_replays = owns_replays && shelf.replay_keys(0).any(|key| self.read(&key).is_some());
            let battle_count = if owns_battles { self.battle_count(&entry) } else { 0 };
            let others = kept.iter().map(|other| other.replacement.profile());
            let is_known = others.chain([&self.profile]).any(|other| other.has_same_progress_as(profile));
            if has_replays || battle_count > 0 || !is_known && profile.has_progress() {
                let replacement = Replacement::shelved(profile.clone(), *shelf, has_replays, battle_count);
                kept.push(Kept { replacement, cause: *cause, time: *time });
            }
        }
        kept
    }

    /// Stores the profile in use as a kept one. Returns its key, or `None` if there was nothing to keep.
    pub(super) fn keep_profile(
        &mut self,
        cause: Swap,
        time: u32,
        undo: &mut Undo,
    ) -> Result<Option<String>, WriteError> {
        if self.profile == Profile::default() && self.left_battles().next().is_none() {
            return Ok(None);
        }
        let entry =
            Entry { profile: self.profile.clone(), shelf: self.shelf, cause: Some(cause), time: Some(time) };
        self.keep_entry(&entry, undo).map(Some)
    }

    fn keep_entry(&mut self, entry: &Entry, undo: &mut Undo) -> Result<String, WriteError> {
        let text = entry.to_text();
        let key = set_aside_key(REASON_IN_KEY, &text);
        let older = self.kept_keys().into_iter().filter(|other| *other != key);
        let order = [key.clone()].into_iter().chain(older).collect::<Vec<_>>().join("\n");
        self.write_evicting(ORDER_KEY, &order, Worth::Profile, undo)?;
        self.write_evicting(&key, &text, Worth::Profile, undo)?;
        Ok(key)
    }

    /// Keeps the profile from the older of a browser's two stores, unless it has no progress or the same is already
    /// here.
    pub(super) fn keep_older_copy(&mut self, text: &str) {
        let Some(Entry { profile, .. }) = Entry::read(text) else {
            _ = self.write(&set_aside_key("damaged", text), text);
            return;
        };
        let is_known = self.profile.has_same_progress_as(&profile)
            || self.kept_entries().any(|entry| entry.profile.has_same_progress_as(&profile));
        if is_known || !profile.has_progress() {
            return;
        }
        let entry = Entry { profile, shelf: self.fresh_shelf(), cause: Some(Swap::NewerCopy), time: None };
        let result = self.all_or_nothing(|save, undo| save.keep_entry(&entry, undo).map(drop));
        self.tell(Notice::TwoSaves(result.err().map(Box::new)));
    }
}
