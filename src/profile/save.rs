//! Keeps the profile in storage. Nothing that can't be read is ever overwritten without a copy.

use super::{Profile, Storage};
use crate::base::document::ReadError;

const CURRENT: &str = "profile";
const PREVIOUS: &str = "profile-previous";
const REPLAY_SLOTS: u32 = 6;
/// Keeps all the replays together under a megabyte.
const MOST_REPLAY_BYTES: usize = 160_000;

fn replay_key(number: u32) -> String {
    format!("replay-{}", number % REPLAY_SLOTS)
}

pub struct Save {
    storage: Box<dyn Storage>,
    profile: Profile,
    /// The text under `CURRENT`, if it is a good one.
    stored: Option<String>,
    /// A text under `CURRENT` that must be kept aside before it is replaced.
    damaged: Option<String>,
    /// Why nothing may be written.
    locked: Option<String>,
    /// What the player should know: that something was recovered, or can't be saved.
    pub notice: Option<String>,
}

impl Save {
    /// It writes nothing until the first change.
    pub fn open(storage: Box<dyn Storage>) -> Save {
        let mut save = Save {
            storage,
            profile: Profile::default(),
            stored: None,
            damaged: None,
            locked: None,
            notice: None,
        };
        match save.storage.read(CURRENT) {
            Ok(None) => {}
            Ok(Some(text)) => save.adopt(text),
            Err(problem) => save.locked = Some(format!("Progress won't be saved: {problem}.")),
        }
        save.notice = save.notice.or(save.locked.clone());
        save
    }

    fn adopt(&mut self, text: String) {
        match Profile::from_text(&text) {
            Ok(profile) => (self.profile, self.stored) = (profile, Some(text)),
            Err(problem @ ReadError::Newer { .. }) => {
                self.locked = Some(format!(
                    "Your save is left untouched, as {problem}. Progress made now won't be saved."
                ));
            }
            Err(problem) => {
                let previous = self
                    .storage
                    .read(PREVIOUS)
                    .ok()
                    .flatten()
                    .and_then(|text| Profile::from_text(&text).ok());
                let remedy =
                    if previous.is_some() { "The copy before it is loaded" } else { "This is a new profile" };
                self.notice = Some(format!(
                    "Your save can't be read: {problem}. {remedy}, and the damaged one is kept."
                ));
                (self.profile, self.damaged) = (previous.unwrap_or_default(), Some(text));
            }
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The only way to change the profile, so that every change is saved at once.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let before = self.profile.clone();
        let result = change(&mut self.profile);
        if self.profile != before {
            match self.locked.clone() {
                Some(reason) => self.notice = Some(reason),
                None => {
                    _ = self.write().map_err(|problem| self.notice = Some(format!("Not saved: {problem}.")))
                }
            }
        }
        result
    }

    /// It takes the place of the oldest. A replay that can't be kept is no cause for alarm.
    pub fn keep_replay(&mut self, text: &str) {
        let key = replay_key(self.profile.replays_kept);
        if self.locked.is_none() && text.len() <= MOST_REPLAY_BYTES && self.storage.write(&key, text).is_ok()
        {
            self.change(|profile| profile.replays_kept = profile.replays_kept.wrapping_add(1));
        }
    }

    /// The newest first.
    pub fn replays(&self) -> impl Iterator<Item = String> {
        let numbers = (0..self.profile.replays_kept).rev().take(REPLAY_SLOTS as usize);
        numbers.filter_map(|number| self.storage.read(&replay_key(number)).ok().flatten())
    }

    fn write(&mut self) -> Result<(), String> {
        if let Some(text) = &self.damaged {
            self.storage.write(&format!("profile-damaged-{:08x}", crc32fast::hash(text.as_bytes())), text)?;
            self.damaged = None;
        }
        if let Some(text) = &self.stored {
            // The new state matters more than the spare copy, so a failure here doesn't stop it.
            _ = self.storage.write(PREVIOUS, text);
        }
        let text = self.profile.to_text();
        if self.storage.write(CURRENT, &text).is_err() {
            // Replays give way to the profile, in case storage is full.
            (0..REPLAY_SLOTS).for_each(|slot| _ = self.storage.write(&replay_key(slot), ""));
            self.storage.write(CURRENT, &text)?;
        }
        self.stored = Some(text);
        Ok(())
    }
}
