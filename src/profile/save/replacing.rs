//! An import, a reset or an undo puts another profile in the place of this one.

use super::shelf::Shelf;
use super::{Losses, Notice, Save, Slot, Stored, Swap, Undo, Worth};
use crate::profile::{Backup, Profile, WriteError};

/// What takes the place of the profile.
#[derive(Clone)]
pub struct Replacement {
    backup: Backup,
    /// For a kept profile, the shelf on which its replays are already stored.
    replay_shelf: Option<Shelf>,
    /// For a kept profile, the shelf on which its battles are already stored.
    battle_shelf: Option<Shelf>,
    battle_count: usize,
}

impl<T: Into<Backup>> From<T> for Replacement {
    fn from(backup: T) -> Replacement {
        let backup = backup.into();
        Replacement { battle_count: backup.battles.len(), backup, replay_shelf: None, battle_shelf: None }
    }
}

impl Replacement {
    /// Makes a replacement from a kept profile, whose replays and battles are already in storage.
    pub(super) fn shelved(
        profile: Profile,
        shelf: Shelf,
        has_replays: bool,
        battle_count: usize,
    ) -> Replacement {
        Replacement {
            backup: profile.into(),
            replay_shelf: has_replays.then_some(shelf),
            battle_shelf: (battle_count > 0).then_some(shelf),
            battle_count,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.backup.profile
    }

    pub fn has_replays(&self) -> bool {
        self.replay_shelf.is_some() || !self.backup.replays.is_empty()
    }

    pub fn battle_count(&self) -> usize {
        self.battle_count
    }
}

impl Profile {
    pub(in crate::profile) fn with_settings_of(&self, other: &Profile) -> Profile {
        let &Profile { options, bindings, pad, language, .. } = other;
        Profile { options, bindings, pad, language, ..self.clone() }
    }

    /// Whether the two profiles are the same, apart from their options, keys and language.
    pub fn has_same_progress_as(&self, other: &Profile) -> bool {
        self.with_settings_of(other) == *other
    }

    pub fn has_progress(&self) -> bool {
        !self.has_same_progress_as(&Profile::default())
    }
}

impl Save {
    pub fn backup(&self) -> Backup {
        let battles = self.left_battles().flatten();
        Backup {
            profile: self.profile.clone(),
            battles: battles.map(|left| left.snapshot.portable_text(self.profile.runs_finished)).collect(),
            replays: self.replays().collect(),
        }
    }

    /// Whether a replacement would bring its own options, keys and language. Those belong to the device, so they are
    /// replaced only if the game has never been used here.
    pub fn takes_settings(&self) -> bool {
        self.profile == Profile::default() && self.kept_entries().next().is_none()
    }

    fn profile_after(&self, replacement: &Replacement) -> Profile {
        let profile = replacement.profile();
        if self.takes_settings() { profile.clone() } else { profile.with_settings_of(&self.profile) }
    }

    /// Whether the replacement would change nothing: its profile, battles and replays are all here.
    pub fn already_holds(&self, replacement: &Replacement) -> bool {
        if self.profile_after(replacement) != self.profile {
            return false;
        }
        let Replacement { backup, replay_shelf, battle_shelf, .. } = replacement;
        let own = self.backup();
        replay_shelf.or(*battle_shelf).is_none()
            && backup.battles.iter().all(|battle| own.battles.contains(battle))
            && backup.replays.iter().all(|replay| own.replays.contains(replay))
    }

    /// Keeps the profile in use, and puts the replacement in its place. On failure nothing has changed. `time` is
    /// in seconds since 1970.
    pub fn replace(
        &mut self,
        replacement: impl Into<Replacement>,
        cause: Swap,
        time: u32,
    ) -> Result<(), Notice> {
        let replacement = replacement.into();
        if self.already_holds(&replacement) {
            self.has_unsaved_profile |= !matches!(self.stored, Stored::Good(_));
            return self.write_unsaved_profile();
        }
        // Unsaved replays and battles are tried once more now, while their own profile is still the one in use.
        self.catch_up();
        let notice_before = self.notice.take();
        let mut left_out = 0;
        let result = self.all_or_nothing(|save, undo| {
            left_out = save.swap_in(&replacement, cause, time, undo)?;
            Ok(())
        });
        if result.is_err() {
            self.notice = notice_before;
            return result;
        }
        self.has_unsaved_profile = false;
        self.unsaved_replays.clear();
        self.warning = None;
        if left_out > 0 {
            let losses = match self.notice.take() {
                Some(Notice::MadeRoom { losses, .. }) => losses,
                _ => Losses::default(),
            };
            self.tell(Notice::MadeRoom { losses, replays_left_out: left_out });
        }
        Ok(())
    }

    /// Makes the writes for `replace`, and returns how many replays found no room. The profile is written last, so
    /// a failure before that leaves the old one in use.
    fn swap_in(
        &mut self,
        replacement: &Replacement,
        cause: Swap,
        time: u32,
        undo: &mut Undo,
    ) -> Result<usize, WriteError> {
        let profile = self.profile_after(replacement);
        let fresh = Shelf { second_serial: profile.runs_finished, ..self.fresh_shelf() };
        let shelf = Shelf {
            replays: replacement.replay_shelf.unwrap_or(fresh).replays,
            ..replacement.battle_shelf.unwrap_or(fresh)
        };
        let kept_key = self.keep_profile(cause, time, undo)?;
        let old_profile = std::mem::replace(&mut self.profile, profile);
        let old_shelf = std::mem::replace(&mut self.shelf, shelf);
        let old_battles = std::mem::take(&mut self.battles);
        let result = self.fill_shelf(&replacement.backup, undo).and_then(|left_out| {
            self.write_profile(undo)?;
            Ok(left_out)
        });
        if result.is_err() {
            self.profile = old_profile;
            self.shelf = old_shelf;
            self.battles = old_battles;
            undo.forget(fresh);
            for key in fresh.keys().chain(kept_key) {
                if self.read(&key).is_some() {
                    _ = self.write(&key, "");
                }
            }
        }
        result
    }

    /// Stores a backup's battles and replays, and returns how many replays found no room. The backup's file still
    /// has those, so only replays of older kept profiles are deleted for them.
    fn fill_shelf(&mut self, backup: &Backup, undo: &mut Undo) -> Result<usize, WriteError> {
        for (slot, battle) in Slot::ALL.into_iter().zip(&backup.battles) {
            self.write_evicting(&self.shelf.battle_key(slot), battle, Worth::Battle, undo)?;
        }
        let mut left_out = 0;
        for (key, replay) in self.shelf.replay_keys(self.profile.replays_kept).rev().zip(&backup.replays) {
            match self.write_evicting(&key, replay, Worth::LastKeptReplay, undo) {
                Err(WriteError::Full(_)) => left_out += 1,
                result => result?,
            }
        }
        Ok(left_out)
    }
}
