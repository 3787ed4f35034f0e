//! What gives way when storage is full: the least valuable text first, and one at a time.

use super::{PREVIOUS, RUN, Save, Stored};
use crate::profile::WriteError;

/// From the least valuable. A text gives way only to one that is worth more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Worth {
    Replay,
    Backup,
    Battle,
    Profile,
}

/// Names what was deleted, for the player.
fn losses(deleted: &[Worth]) -> String {
    let replays = match deleted.iter().filter(|&&worth| worth == Worth::Replay).count() {
        0 => None,
        1 => Some("the oldest replay".into()),
        count => Some(format!("the {count} oldest replays")),
    };
    let others = [(Worth::Backup, "the spare copy of your save"), (Worth::Battle, "the unfinished battle")];
    let others = others.into_iter().filter(|(worth, _)| deleted.contains(worth)).map(|(_, name)| name.into());
    replays.into_iter().chain(others).collect::<Vec<String>>().join(" and ")
}

impl Save {
    /// The keys that can give way, the least valuable first.
    fn expendable(&self) -> Vec<(String, Worth)> {
        let own = self.shelf.keys(self.profile.replays_kept);
        let replays = self.other_replays().into_iter().chain(own).map(|key| (key, Worth::Replay));
        // Beside a damaged save, the backup is the only good copy.
        let backup = matches!(self.stored, Stored::Good(_)).then(|| (PREVIOUS.into(), Worth::Backup));
        replays.chain(backup).chain([(RUN.into(), Worth::Battle)]).collect()
    }

    /// The player is told what gave way. If no room can be made, it is all put back.
    pub(super) fn write_making_room(&mut self, key: &str, text: &str, worth: Worth) -> Result<(), String> {
        let mut result = self.write(key, text);
        // After a warning, making room has been tried, and doing so every few seconds would wear the disk.
        let is_hopeless = self.warning.is_some() && worth < Worth::Profile;
        if is_hopeless || !matches!(result, Err(WriteError::Full(_))) {
            return result.map_err(|failure| self.explain(&failure));
        }
        let mut deleted = Vec::new();
        for (other, its_worth) in self.expendable().into_iter().filter(|&(_, other)| other < worth) {
            if !matches!(result, Err(WriteError::Full(_))) {
                break;
            }
            if let Some(old) = self.read(&other)
                && self.write(&other, "").is_ok()
            {
                deleted.push((other, old, its_worth));
                result = self.write(key, text);
            }
        }
        let mut lost = Vec::new();
        for (other, old, its_worth) in deleted.into_iter().rev() {
            if result.is_ok() || self.write(&other, &old).is_err() {
                lost.push(its_worth);
            }
        }
        let loss = (!lost.is_empty()).then(|| format!("To make room, the game deleted {}.", losses(&lost)));
        match (result, loss) {
            (Ok(()), None) => {}
            (Ok(()), Some(loss)) => self.notice = Some(format!("Storage is full. {loss}")),
            (Err(failure), None) => return Err(self.explain(&failure)),
            (Err(failure), Some(loss)) => return Err(format!("{} {loss}", self.explain(&failure))),
        }
        Ok(())
    }
}
