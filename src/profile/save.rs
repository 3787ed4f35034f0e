//! Keeps the profile in storage, with the unfinished battles and the latest replays. A stored profile that can't be
//! read is copied to another key before it is overwritten.
//!
//! To book a battle is to add its result to the profile.

mod battles;
mod eviction;
mod kept;
mod notice;
mod replacing;
mod replays;
mod shelf;

use std::collections::VecDeque;
use std::mem::discriminant;

use battles::SlotText;
pub use battles::{LeftBattle, Slot};
use eviction::{Losses, Undo, Worth};
pub use kept::{Kept, Swap};
pub use notice::Notice;
pub use replacing::Replacement;
pub(super) use shelf::MOST_REPLAYS;
use shelf::Shelf;

use super::{MemoryStorage, Profile, SAVE_FORMAT, Storage, WriteError};
use crate::base::Text;
use crate::base::document::ReadError;

/// The key of the profile.
const PROFILE_KEY: &str = "profile";
/// The key of the spare copy, which is the profile as it was before the last write.
const SPARE_COPY_KEY: &str = "profile-previous";
const OPEN_ELSEWHERE: Text = t!("the game is open somewhere else");
/// What couldn't be saved is tried again after this long.
const RETRY_SECONDS: f32 = 2.0;

/// Returns the key for a copy of a profile that is damaged or replaced. It includes the text's checksum, so that no
/// such copy overwrites another.
fn set_aside_key(reason: &str, text: &str) -> String {
    format!("profile-{reason}-{:08x}", crc32fast::hash(text.as_bytes()))
}

/// What lies under `PROFILE_KEY`.
enum Stored {
    Nothing,
    Good(String),
    /// A text that can't be read. It must be copied to another key before it is replaced.
    Damaged(String),
    /// Nothing may be written, for this reason.
    Untouchable(Notice),
}

pub struct Save {
    storage: Box<dyn Storage>,
    profile: Profile,
    /// Which keys hold this profile's replays and battles.
    shelf: Shelf,
    stored: Stored,
    /// What the player is being told, until it is dismissed.
    notice: Option<Notice>,
    has_unsaved_profile: bool,
    /// The latest snapshot of the battle in each slot.
    battles: [Option<SlotText>; Slot::ALL.len()],
    /// The replays that have yet to be written, with the oldest first.
    unsaved_replays: VecDeque<String>,
    /// The failure that the player was last told of, until all is saved again.
    warning: Option<Notice>,
    /// The greatest `Worth` of a text for which no room could be made. Until all is saved again, nothing is deleted for
    /// a text of that worth or less, as trying every few seconds would wear the disk.
    worth_without_room: Option<Worth>,
    seconds_to_retry: f32,
}

impl Save {
    /// Reads the save. No profile is written until the first change.
    pub fn open(storage: Box<dyn Storage>) -> Save {
        let mut save = Save::unread(storage);
        save.read_storage();
        save
    }

    fn unread(storage: Box<dyn Storage>) -> Save {
        Save {
            storage,
            profile: Profile::default(),
            shelf: Shelf::default(),
            stored: Stored::Nothing,
            notice: None,
            has_unsaved_profile: false,
            battles: Default::default(),
            unsaved_replays: VecDeque::new(),
            warning: None,
            worth_without_room: None,
            seconds_to_retry: RETRY_SECONDS,
        }
    }

    /// Drops everything in memory and reads storage again, as another copy of the game may have written since.
    pub fn read_afresh(&mut self) {
        let stand_in = Save::unread(Box::<MemoryStorage>::default());
        let storage = std::mem::replace(self, stand_in).storage;
        *self = Save::open(storage);
    }

    fn read_storage(&mut self) {
        let older_copy = self.storage.reconcile();
        match self.try_to_read(PROFILE_KEY) {
            Ok(None) => {}
            Ok(Some(text)) => self.adopt(text),
            Err(problem) => self.forbid_writes(Notice::Unwritable(problem)),
        }
        if let Some(text) = older_copy.and_then(|copy| copy.read(PROFILE_KEY).ok()?) {
            self.keep_older_copy(&text);
        }
    }

    /// Warns now if storage can't be written, which the player would otherwise learn only after a battle.
    pub fn warn_if_unwritable(&mut self) {
        if let Err(failure) = self.storage.probe() {
            self.tell_unless_busy(Notice::Unwritable(failure.cause().into()));
        }
    }

    /// Call this when the language has changed. A cause is kept as words, so storage is asked for it again. A failed
    /// write needs none of this, as it is soon tried again.
    pub fn reword_notice(&mut self) {
        if let Stored::Untouchable(old) = &self.stored {
            let reason = match self.try_to_read(PROFILE_KEY) {
                Err(cause) => Some(Notice::Unwritable(cause)),
                Ok(text) => text.and_then(|text| Shelf::read_with(&text).err()).map(Notice::NewerRelease),
            };
            if let Some(reason) = reason.filter(|new| discriminant(new) == discriminant(old)) {
                for notice in [&mut self.notice, &mut self.warning]
                    .into_iter()
                    .flatten()
                    .filter(|notice| *notice == old)
                {
                    *notice = reason.clone();
                }
                self.stored = Stored::Untouchable(reason);
            }
        } else if self.notice.take_if(|notice| matches!(notice, Notice::Unwritable(_))).is_some() {
            self.warn_if_unwritable();
        } else if matches!(self.notice, Some(Notice::CannotContinue(_))) {
            let problem = self.left_battles().find_map(Result::err);
            self.notice = problem.map(Notice::CannotContinue).or(self.notice.take());
        }
    }

    /// Forbids all writes from now on, and tells the player why.
    fn forbid_writes(&mut self, reason: Notice) {
        self.notice = Some(reason.clone());
        self.stored = Stored::Untouchable(reason);
    }

    /// Makes the stored text the profile in use. If it is damaged, the spare copy or a new profile is used instead.
    fn adopt(&mut self, text: String) {
        match Shelf::read_with(&text) {
            Ok(stored) => {
                (self.profile, self.shelf) = stored;
                self.stored = Stored::Good(text);
            }
            // If the checksum is right but a field can't be read, a newer release must have written it.
            Err(problem @ (ReadError::Newer { .. } | ReadError::Field { .. })) => {
                self.forbid_writes(Notice::NewerRelease(problem))
            }
            Err(problem) => {
                let previous = self.previous();
                self.tell(Notice::Damaged { problem, has_previous_copy: previous.is_some() });
                (self.profile, self.shelf) =
                    previous.unwrap_or_else(|| (Profile::default(), self.fresh_shelf()));
                self.stored = Stored::Damaged(text);
            }
        }
    }

    /// Reads a key, and tries again once if that fails, as the failure may be brief.
    fn try_to_read(&self, key: &str) -> Result<Option<String>, String> {
        self.storage.read(key).or_else(|_| self.storage.read(key))
    }

    /// Returns the key's text, or `None` if it is missing, deleted or unreadable. Writing an empty text deletes a
    /// key.
    fn read(&self, key: &str) -> Option<String> {
        self.try_to_read(key).ok().flatten().filter(|text| !text.is_empty())
    }

    /// Reads the spare copy.
    fn previous(&self) -> Option<(Profile, Shelf)> {
        Shelf::read_with(&self.read(SPARE_COPY_KEY)?).ok()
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

    /// Whether storage holds no profile.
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
            self.save_profile();
        }
        result
    }

    fn save_profile(&mut self) {
        self.has_unsaved_profile = true;
        self.catch_up();
        // The player hears of each change that isn't saved.
        if self.has_unsaved_profile {
            self.notice.clone_from(&self.warning);
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Shows the notice, unless another is on show already.
    pub fn tell_unless_busy(&mut self, notice: Notice) {
        self.notice.get_or_insert(notice);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Takes away a notice of something past. A warning that still holds stays.
    pub fn forget_old_notice(&mut self) {
        if self.warning.is_none() && !matches!(self.stored, Stored::Untouchable(_)) {
            self.notice = None;
        }
    }

    /// Call this each frame, so that failed writes are tried again.
    pub fn retry(&mut self, seconds: f32) {
        self.seconds_to_retry -= seconds;
        let take_background_failure = self.storage.take_background_failure();
        if take_background_failure {
            // Which write failed isn't known, so they are all made again.
            self.has_unsaved_profile |= matches!(self.stored, Stored::Good(_));
            for battle in self.battles.iter_mut().flatten() {
                battle.is_saved = false;
            }
        }
        if take_background_failure || self.seconds_to_retry <= 0.0 {
            self.catch_up();
        }
    }

    /// Writes whatever is still unsaved. It warns of each new failure once, and removes the warning when all is
    /// saved.
    pub fn catch_up(&mut self) {
        self.seconds_to_retry = RETRY_SECONDS;
        match self.write_unsaved() {
            Ok(()) => {
                let warning = self.warning.take();
                self.notice.take_if(|notice| Some(&*notice) == warning.as_ref());
                self.worth_without_room = None;
            }
            Err(failure) if self.warning.as_ref() == Some(&failure) => {}
            Err(failure) => {
                self.notice = Some(failure.clone());
                self.warning = Some(failure);
            }
        }
    }

    /// Writes the replays, the profile and the battles. The profile goes before the battles, as a saved battle is valid
    /// only while its serial matches the stored profile's count of battles booked from that slot.
    fn write_unsaved(&mut self) -> Result<(), Notice> {
        // Replays that fit without deleting anything go first, so that one write of the profile both counts them
        // and books their battle.
        _ = self.write_replays(|save, key, text| {
            save.write(key, text).map_err(|failure| save.explain(failure, Losses::default()))
        });
        self.write_unsaved_profile()?;
        let replays =
            self.write_replays(|save, key, text| save.write_making_room(key, text, Worth::NewReplay));
        self.write_unsaved_profile()?;
        self.write_battles().and(replays)
    }

    fn write_unsaved_profile(&mut self) -> Result<(), Notice> {
        if self.has_unsaved_profile {
            self.all_or_nothing(Save::write_profile)?;
            self.has_unsaved_profile = false;
        }
        Ok(())
    }

    fn may_write(&mut self) -> Result<(), WriteError> {
        match &self.stored {
            Stored::Untouchable(reason) => Err(WriteError::Other(reason.to_string())),
            _ if !self.storage.is_ours() => Err(WriteError::Other(OPEN_ELSEWHERE.to_string())),
            _ => Ok(()),
        }
    }

    /// Writes a key. A failure that isn't for lack of room may be brief, so it is tried again once.
    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.may_write()?;
        match self.storage.write(key, text) {
            Err(WriteError::Other(_)) => self.storage.write(key, text),
            result => result,
        }
    }

    /// Returns the notice for a failed write.
    fn explain(&self, failure: WriteError, losses: Losses) -> Notice {
        match &self.stored {
            Stored::Untouchable(reason) => reason.clone(),
            _ => Notice::NotSaved { cause: failure.cause().into(), losses },
        }
    }

    fn write_profile(&mut self, undo: &mut Undo) -> Result<(), WriteError> {
        match &self.stored {
            Stored::Damaged(text) => {
                self.write_evicting(&set_aside_key("damaged", text), &text.clone(), Worth::Profile, undo)?
            }
            // The new state matters more than the spare copy, so a failure here doesn't stop it.
            Stored::Good(text) => _ = self.write(SPARE_COPY_KEY, &text.clone()),
            Stored::Nothing | Stored::Untouchable(_) => {}
        }
        let text = self.shelf.document_with(&self.profile).write(SAVE_FORMAT);
        self.write_evicting(PROFILE_KEY, &text, Worth::Profile, undo)?;
        self.stored = Stored::Good(text);
        Ok(())
    }
}
