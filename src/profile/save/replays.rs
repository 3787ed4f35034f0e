//! The latest replays.

use super::shelf::MOST_REPLAYS;
use super::{Notice, Save};

impl Save {
    /// Stores a replay. Once there are `MOST_REPLAYS`, it takes the place of the oldest.
    pub fn keep_replay(&mut self, text: String) {
        self.queue_replay(text);
        self.catch_up();
    }

    pub(super) fn queue_replay(&mut self, text: String) {
        if self.unsaved_replays.len() == MOST_REPLAYS as usize {
            self.unsaved_replays.pop_front();
        }
        self.unsaved_replays.push_back(text);
    }

    /// Writes each unsaved replay with `write`. The profile counts them, so it must be written afterwards.
    pub(super) fn write_replays(
        &mut self,
        write: impl Fn(&mut Save, &str, &str) -> Result<(), Notice>,
    ) -> Result<(), Notice> {
        while let Some(text) = self.unsaved_replays.pop_front() {
            if let Err(failure) = write(self, &self.shelf.replay_key(self.profile.replays_kept), &text) {
                self.unsaved_replays.push_front(text);
                return Err(Notice::ReplayNotSaved(Box::new(failure)));
            }
            self.profile.replays_kept = self.profile.replays_kept.wrapping_add(1);
            self.has_unsaved_profile = true;
        }
        Ok(())
    }

    /// Returns the replays' texts, with the newest first.
    pub fn replays(&self) -> impl Iterator<Item = String> {
        let kept = self.profile.replays_kept;
        let stored = self.shelf.replay_keys(kept).rev().take(kept as usize).filter_map(|key| self.read(&key));
        self.unsaved_replays.iter().rev().cloned().chain(stored).take(MOST_REPLAYS as usize)
    }
}
