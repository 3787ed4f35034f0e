//! Keeps the profile in storage, with the battle in progress and the latest replays.
//! Nothing that can't be read is ever overwritten without a copy.

mod eviction;

use eviction::Worth;

use super::{Profile, Storage, WriteError};
use crate::base::document::ReadError;

const CURRENT: &str = "profile";
const PREVIOUS: &str = "profile-previous";
/// What the latest import or reset took the place of.
const REPLACED: &str = "profile-replaced";
/// Of all that were ever replaced, the one with the most runs.
const FURTHEST: &str = "profile-furthest";
const RUN: &str = "run";
const REPLAY_SLOTS: u32 = 6;
/// Keeps all the replays together under a megabyte.
const MOST_REPLAY_BYTES: usize = 480_000;
const ELSEWHERE: &str = "the game is open somewhere else";

fn replay_key(number: u32) -> String {
    format!("replay-{}", number % REPLAY_SLOTS)
}

/// A key of the text's own, so that no such copy overwrites another.
fn aside_key(reason: &str, text: &str) -> String {
    format!("profile-{reason}-{:08x}", crc32fast::hash(text.as_bytes()))
}

/// What lies under `CURRENT`.
enum Stored {
    Nothing,
    Good(String),
    /// It must be kept aside before it is replaced.
    Damaged(String),
    /// Nothing may be written, for this reason.
    Untouchable(String),
}

pub struct Save {
    storage: Box<dyn Storage>,
    profile: Profile,
    stored: Stored,
    /// What the player should know: that something was recovered, or can't be saved.
    pub notice: Option<String>,
    /// Whether the profile has changes that storage lacks.
    unsaved: bool,
    warned_of_run: bool,
}

impl Save {
    /// It writes nothing until the first change.
    pub fn open(storage: Box<dyn Storage>) -> Save {
        let (profile, stored) = (Profile::default(), Stored::Nothing);
        let mut save = Save { storage, profile, stored, notice: None, unsaved: false, warned_of_run: false };
        save.read_afresh();
        save
    }

    pub fn read_afresh(&mut self) {
        (self.profile, self.stored, self.notice, self.unsaved) =
            (Profile::default(), Stored::Nothing, None, false);
        match self.storage.read(CURRENT) {
            Ok(None) => {}
            Ok(Some(text)) => self.adopt(text),
            Err(problem) => self.lock(format!("Progress won't be saved: {problem}.")),
        }
    }

    fn lock(&mut self, reason: String) {
        (self.notice, self.stored) = (Some(reason.clone()), Stored::Untouchable(reason));
    }

    fn adopt(&mut self, text: String) {
        match Profile::from_text(&text) {
            Ok(profile) => (self.profile, self.stored) = (profile, Stored::Good(text)),
            Err(problem @ ReadError::Newer { .. }) => {
                self.lock(format!(
                    "Your save is left untouched, as {problem}. Progress made now won't be saved."
                ));
            }
            Err(problem) => {
                let previous = self.read_profile(PREVIOUS);
                let remedy =
                    if previous.is_some() { "The copy before it is loaded" } else { "This is a new profile" };
                self.notice = Some(format!(
                    "Your save can't be read: {problem}. {remedy}, and the damaged one is kept."
                ));
                (self.profile, self.stored) = (previous.unwrap_or_default(), Stored::Damaged(text));
            }
        }
    }

    fn read(&self, key: &str) -> Option<String> {
        self.storage.read(key).ok().flatten().filter(|text| !text.is_empty())
    }

    fn read_profile(&self, key: &str) -> Option<Profile> {
        Profile::from_text(&self.read(key)?).ok()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether the profile is what storage holds, rather than a stand-in for a save that can't be read.
    pub fn is_readable(&self) -> bool {
        match self.stored {
            Stored::Nothing | Stored::Good(_) => true,
            Stored::Damaged(_) => self.read_profile(PREVIOUS).is_some(),
            Stored::Untouchable(_) => false,
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.stored, Stored::Nothing)
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.unsaved
    }

    pub fn storage(&mut self) -> &mut dyn Storage {
        self.storage.as_mut()
    }

    /// The only way to change the profile, so that every change is saved at once.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let before = self.profile.clone();
        let result = change(&mut self.profile);
        if self.profile != before {
            let failure = self.write_profile().err();
            self.unsaved = failure.is_some();
            self.notice = failure.or(self.notice.take());
        }
        result
    }

    /// A failure that isn't for lack of room may be a passing one, so that gets a second try.
    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        if let Stored::Untouchable(reason) = &self.stored {
            return Err(WriteError::Other(reason.clone()));
        }
        if !self.storage.is_ours() {
            return Err(WriteError::Other(ELSEWHERE.into()));
        }
        match self.storage.write(key, text) {
            Err(WriteError::Other(_)) => self.storage.write(key, text),
            result => result,
        }
    }

    /// A sentence for the player.
    fn explain(&self, failure: &WriteError) -> String {
        match &self.stored {
            Stored::Untouchable(reason) => reason.clone(),
            _ => format!("Not saved: {}.", failure.cause()),
        }
    }

    fn write_vital(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.write_making_room(key, text, Worth::Profile)
    }

    fn write_profile(&mut self) -> Result<(), String> {
        match &self.stored {
            Stored::Damaged(text) => self.write_vital(&aside_key("damaged", text), &text.clone())?,
            // The new state matters more than the spare copy, so a failure here doesn't stop it.
            Stored::Good(text) => _ = self.write(PREVIOUS, &text.clone()),
            Stored::Nothing | Stored::Untouchable(_) => {}
        }
        let text = self.profile.to_text();
        self.write_vital(CURRENT, &text)?;
        self.stored = Stored::Good(text);
        Ok(())
    }

    /// An import or a reset. What it replaces is kept, and on failure nothing has changed.
    pub fn replace(&mut self, profile: Profile) -> Result<(), String> {
        let (old, notice_before) = (self.profile.to_text(), self.notice.clone());
        if self.profile != Profile::default() {
            self.write_vital(&aside_key("replaced", &old), &old)?;
            self.write_vital(REPLACED, &old)?;
            if self.read_profile(FURTHEST).is_none_or(|furthest| furthest.runs() <= self.profile.runs()) {
                self.write_vital(FURTHEST, &old)?;
            }
        }
        let before = std::mem::replace(&mut self.profile, profile);
        self.write_profile().inspect_err(|_| self.profile = before)?;
        // What was said of the old profile is out of date, but not what gave way to the new one.
        self.notice.take_if(|notice| Some(&*notice) == notice_before.as_ref());
        self.unsaved = false;
        _ = self.write(RUN, "");
        Ok(())
    }

    /// The latest that was replaced, and the furthest if that is another.
    pub fn replaced(&self) -> Vec<Profile> {
        let mut profiles: Vec<_> =
            [REPLACED, FURTHEST].into_iter().filter_map(|key| self.read_profile(key)).collect();
        profiles.dedup();
        profiles
    }

    /// Replays give way to it. It warns of a failure only once, as it is called every few seconds.
    pub fn keep_run(&mut self, text: &str) {
        let failure = match self.warned_of_run {
            // Making room has been tried, and didn't help.
            true => self.write(RUN, text).map_err(|failure| self.explain(&failure)).err(),
            false => self.write_making_room(RUN, text, Worth::Battle).err(),
        };
        let is_news = !std::mem::replace(&mut self.warned_of_run, failure.is_some());
        self.notice = failure.filter(|_| is_news).or(self.notice.take());
    }

    pub fn run(&self) -> Option<String> {
        self.read(RUN)
    }

    /// Books a battle. The same write counts it as finished, so no crash can have it paid twice.
    pub fn finish_run<T>(&mut self, book: impl FnOnce(&mut Profile) -> T) -> T {
        let result = self.change(|profile| {
            profile.runs_finished = profile.runs_finished.wrapping_add(1);
            book(profile)
        });
        _ = self.write(RUN, "");
        result
    }

    pub fn can_keep_replay(bytes: usize) -> bool {
        bytes <= MOST_REPLAY_BYTES
    }

    /// It takes the place of the oldest. A replay that can't be kept is no cause for alarm.
    pub fn keep_replay(&mut self, text: &str) {
        if Save::can_keep_replay(text.len())
            && self.write(&replay_key(self.profile.replays_kept), text).is_ok()
        {
            self.change(|profile| profile.replays_kept = profile.replays_kept.wrapping_add(1));
        }
    }

    /// The newest first.
    pub fn replays(&self) -> impl Iterator<Item = String> {
        let numbers = (0..self.profile.replays_kept).rev().take(REPLAY_SLOTS as usize);
        numbers.filter_map(|number| self.read(&replay_key(number)))
    }
}
