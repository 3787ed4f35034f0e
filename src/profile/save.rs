//! Keeps the profile in storage, with the battle in progress and the latest replays.
//! Nothing that can't be read is ever overwritten without a copy.

mod eviction;
mod kept;
mod shelf;

use eviction::Worth;
pub use kept::Replacement;
use shelf::Shelf;

use super::{Profile, Storage, WriteError};
use crate::base::document::ReadError;

const CURRENT: &str = "profile";
const PREVIOUS: &str = "profile-previous";
const RUN: &str = "run";
const ELSEWHERE: &str = "the game is open somewhere else";
/// Between tries at what couldn't be saved.
const RETRY_SECONDS: f32 = 2.0;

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
    shelf: Shelf,
    stored: Stored,
    /// What the player should know: that something was recovered, or can't be saved.
    pub notice: Option<String>,
    /// What storage lacks. An empty run is one that has ended.
    has_unsaved_profile: bool,
    unsaved_run: Option<String>,
    /// The failure that the player was last told of, until all is saved again.
    warning: Option<String>,
    seconds_to_retry: f32,
}

impl Save {
    /// It writes nothing until the first change.
    pub fn open(storage: Box<dyn Storage>) -> Save {
        let mut save = Save {
            storage,
            profile: Profile::default(),
            shelf: Shelf::default(),
            stored: Stored::Nothing,
            notice: None,
            has_unsaved_profile: false,
            unsaved_run: None,
            warning: None,
            seconds_to_retry: RETRY_SECONDS,
        };
        save.read_afresh();
        save
    }

    pub fn read_afresh(&mut self) {
        (self.profile, self.shelf, self.stored) = (Profile::default(), Shelf::default(), Stored::Nothing);
        (self.notice, self.warning, self.has_unsaved_profile, self.unsaved_run) = (None, None, false, None);
        match self.try_to_read(CURRENT) {
            Ok(None) => {}
            Ok(Some(text)) => self.adopt(text),
            Err(problem) => self.lock(format!("Progress won't be saved: {problem}.")),
        }
    }

    /// So that a player doesn't learn only after a battle that nothing can be written.
    pub fn warn_if_unwritable(&mut self) {
        if let Err(failure) = self.storage.probe() {
            self.notice.get_or_insert(format!("Progress won't be saved: {}.", failure.cause()));
        }
    }

    fn lock(&mut self, reason: String) {
        (self.notice, self.stored) = (Some(reason.clone()), Stored::Untouchable(reason));
    }

    fn adopt(&mut self, text: String) {
        match Shelf::read_with(&text) {
            Ok(stored) => ((self.profile, self.shelf), self.stored) = (stored, Stored::Good(text)),
            Err(problem @ ReadError::Newer { .. }) => {
                self.lock(format!(
                    "Your save is left untouched, as {problem}. Progress made now won't be saved."
                ));
            }
            Err(problem) => {
                let previous = self.previous();
                let remedy =
                    if previous.is_some() { "The copy before it is loaded" } else { "This is a new profile" };
                self.notice = Some(format!(
                    "Your save can't be read: {problem}. {remedy}, and the damaged one is kept."
                ));
                (self.profile, self.shelf) =
                    previous.unwrap_or_else(|| (Profile::default(), self.empty_shelf()));
                self.stored = Stored::Damaged(text);
            }
        }
    }

    /// A failure may be a passing one, so it gets a second try.
    fn try_to_read(&self, key: &str) -> Result<Option<String>, String> {
        self.storage.read(key).or_else(|_| self.storage.read(key))
    }

    fn read(&self, key: &str) -> Option<String> {
        self.try_to_read(key).ok().flatten().filter(|text| !text.is_empty())
    }

    fn previous(&self) -> Option<(Profile, Shelf)> {
        Shelf::read_with(&self.read(PREVIOUS)?).ok()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether the profile is what storage holds, rather than a stand-in for a save that can't be read.
    pub fn is_readable(&self) -> bool {
        match self.stored {
            Stored::Nothing | Stored::Good(_) => true,
            Stored::Damaged(_) => self.previous().is_some(),
            Stored::Untouchable(_) => false,
        }
    }

    fn is_sound(&self) -> bool {
        matches!(self.stored, Stored::Good(_)) && !self.has_unsaved_profile
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.stored, Stored::Nothing)
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.has_unsaved_profile
    }

    pub fn storage(&mut self) -> &mut dyn Storage {
        self.storage.as_mut()
    }

    /// The only way to change the profile, so that every change is saved at once.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let before = self.profile.clone();
        let result = change(&mut self.profile);
        if self.profile != before {
            self.has_unsaved_profile = true;
            self.catch_up();
            // The player hears of each change that isn't saved.
            self.notice = self.warning.clone().filter(|_| self.has_unsaved_profile).or(self.notice.take());
        }
        result
    }

    /// Call as time passes.
    pub fn retry(&mut self, seconds: f32) {
        self.seconds_to_retry -= seconds;
        if self.seconds_to_retry <= 0.0 {
            self.catch_up();
        }
    }

    /// Writes whatever storage lacks. It warns only when that begins to fail, and takes the warning back.
    pub fn catch_up(&mut self) {
        self.seconds_to_retry = RETRY_SECONDS;
        match self.write_unsaved() {
            Ok(()) => _ = self.warning.take().map(|warning| self.notice.take_if(|notice| *notice == warning)),
            Err(failure) if self.warning.as_ref() == Some(&failure) => {}
            Err(failure) => (self.notice, self.warning) = (Some(failure.clone()), Some(failure)),
        }
    }

    /// The profile goes first, as a battle is good only with the profile that it began from.
    fn write_unsaved(&mut self) -> Result<(), String> {
        if self.has_unsaved_profile {
            self.write_profile_on(self.shelf)?;
            self.has_unsaved_profile = false;
        }
        let Some(run) = self.unsaved_run.take() else { return Ok(()) };
        self.write_making_room(RUN, &run, Worth::Battle).inspect_err(|_| self.unsaved_run = Some(run))
    }

    fn may_write(&mut self) -> Result<(), WriteError> {
        match &self.stored {
            Stored::Untouchable(reason) => Err(WriteError::Other(reason.clone())),
            _ if !self.storage.is_ours() => Err(WriteError::Other(ELSEWHERE.into())),
            _ => Ok(()),
        }
    }

    /// A failure that isn't for lack of room may be a passing one, so that gets a second try.
    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.may_write()?;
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

    fn write_profile_on(&mut self, shelf: Shelf) -> Result<(), String> {
        match &self.stored {
            Stored::Damaged(text) => {
                self.write_making_room(&aside_key("damaged", text), &text.clone(), Worth::Profile)?
            }
            // The new state matters more than the spare copy, so a failure here doesn't stop it.
            Stored::Good(text) => _ = self.write(PREVIOUS, &text.clone()),
            Stored::Nothing | Stored::Untouchable(_) => {}
        }
        let text = shelf.write_with(&self.profile);
        self.write_making_room(CURRENT, &text, Worth::Profile)?;
        (self.stored, self.shelf) = (Stored::Good(text), shelf);
        Ok(())
    }

    /// Replays give way to it.
    pub fn keep_run(&mut self, text: &str) {
        self.unsaved_run = Some(text.into());
        self.catch_up();
    }

    /// For the saves of a battle under way, which must not hold up its frame.
    pub fn keep_run_soon(&mut self, text: &str) {
        let is_well = self.warning.is_none() && self.may_write().is_ok();
        if !(is_well && self.storage.write_soon(RUN, text).is_ok()) {
            self.keep_run(text);
        }
    }

    pub fn run(&self) -> Option<String> {
        self.unsaved_run.clone().or_else(|| self.read(RUN)).filter(|text| !text.is_empty())
    }

    /// Books a battle. The same write counts it as finished, so no crash can have it paid twice.
    pub fn finish_run<T>(&mut self, book: impl FnOnce(&mut Profile) -> T) -> T {
        self.unsaved_run = Some(String::new());
        self.change(|profile| {
            profile.runs_finished = profile.runs_finished.wrapping_add(1);
            book(profile)
        })
    }
}
