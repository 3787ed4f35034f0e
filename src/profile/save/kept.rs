//! An import, a reset or an undo keeps the profile that it replaces, for good.

use super::shelf::Shelf;
use super::{Save, Worth, aside_key};
use crate::profile::{Backup, Profile};

const REASON: &str = "replaced";
/// The keys of the kept profiles, the newest first.
const ORDER: &str = "profile-kept";
/// All that release 0.2.0 knew of that order: the text of its newest.
const OLD_NEWEST: &str = "profile-replaced";

/// What takes the place of the profile.
#[derive(Clone)]
pub struct Replacement {
    backup: Backup,
    /// Where its replays already lie.
    shelf: Option<Shelf>,
}

impl<T: Into<Backup>> From<T> for Replacement {
    fn from(backup: T) -> Replacement {
        Replacement { backup: backup.into(), shelf: None }
    }
}

impl Replacement {
    pub fn backup(&self) -> &Backup {
        &self.backup
    }

    pub fn profile(&self) -> &Profile {
        &self.backup.profile
    }
}

impl Save {
    fn kept_keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.read(ORDER).unwrap_or_default().lines().map(String::from).collect();
        let mut listed = self.storage.keys();
        listed.sort();
        let prefix = format!("profile-{REASON}-");
        let newest = self.read(OLD_NEWEST).map(|text| aside_key(REASON, &text));
        for key in newest.into_iter().chain(listed).filter(|key| key.starts_with(&prefix)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    /// Every profile that was ever replaced and differs from this one, the newest first.
    pub fn kept(&self) -> Vec<Replacement> {
        let (mut kept, mut taken) = (Vec::<Replacement>::new(), Vec::new());
        taken.extend(self.replays().next().map(|_| self.shelf));
        let texts = self.kept_keys().into_iter().filter_map(|key| self.read(&key));
        for (profile, shelf) in texts.filter_map(|text| Shelf::read_with(&text).ok()) {
            // A shelf belongs to the last profile that had it.
            let shelf = Some(shelf).filter(|shelf| profile.replays_kept > 0 && !taken.contains(shelf));
            taken.extend(shelf);
            // A profile with nothing but options is no progress to go back to.
            let adds_nothing = profile == self.profile
                || profile == profile.reset()
                || kept.iter().any(|other| *other.profile() == profile);
            if !adds_nothing || shelf.is_some_and(|shelf| shelf.keys(0).any(|key| self.read(&key).is_some()))
            {
                kept.push(Replacement { backup: profile.into(), shelf });
            }
        }
        kept
    }

    pub fn backup(&self) -> Backup {
        Backup { profile: self.profile.clone(), run: self.run(), replays: self.replays().collect() }
    }

    /// Whether it would bring nothing that isn't here.
    pub fn already_holds(&self, replacement: &Replacement) -> bool {
        let Backup { profile, run, replays } = &replacement.backup;
        *profile == self.profile
            && replacement.shelf.is_none()
            && run.is_none()
            && replays.iter().all(|replay| self.replays().any(|own| own == *replay))
    }

    /// On failure nothing has changed.
    pub fn replace(&mut self, replacement: impl Into<Replacement>) -> Result<(), String> {
        let replacement = replacement.into();
        if self.already_holds(&replacement) && self.is_sound() {
            return Ok(());
        }
        let (Replacement { backup, shelf }, notice_before) = (replacement, self.notice.clone());
        self.keep_profile()?;
        let shelf = shelf.unwrap_or_else(|| self.empty_shelf());
        for (key, replay) in shelf.keys(backup.profile.replays_kept).rev().zip(&backup.replays) {
            self.write(&key, replay).map_err(|failure| self.explain(&failure))?;
        }
        let before = (std::mem::replace(&mut self.profile, backup.profile), self.shelf);
        // Until the profile is written, the new shelf's replays are the first to give way.
        self.write_profile_on(shelf).inspect_err(|_| (self.profile, self.shelf) = before)?;
        // What was said of the old profile is out of date, but not what gave way to the new one.
        self.notice.take_if(|notice| Some(&*notice) == notice_before.as_ref());
        (self.has_unsaved_profile, self.warning) = (false, None);
        self.keep_run(&backup.run.unwrap_or_default());
        Ok(())
    }

    fn keep_profile(&mut self) -> Result<(), String> {
        if self.profile == Profile::default() {
            return Ok(());
        }
        let text = self.shelf.write_with(&self.profile);
        let key = aside_key(REASON, &text);
        let older = self.kept_keys().into_iter().filter(|other| *other != key);
        let order = [key.clone()].into_iter().chain(older).collect::<Vec<_>>().join("\n");
        self.write_making_room(&key, &text, Worth::Profile)?;
        self.write_making_room(ORDER, &order, Worth::Profile)
    }
}
