//! A player's whole save as one text: a list of its parts, followed by each part's own document.

use super::save::MOST_REPLAYS;
use super::{Profile, SAVE_FORMAT, Slot};
use crate::base::document::{Document, Format, ReadError};
use crate::replay::{self, SNAPSHOT_FORMAT, Snapshot};

/// The size limit leaves room for a profile, two battles and six replays.
pub const FORMAT: Format = Format { kind: "backup", version: 2, most_bytes: 17_000_000, has_bytes: false };

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub profile: Profile,
    /// The snapshots of the unfinished battles: at most one level and one expedition. Each one's `serial` equals the
    /// profile's `runs_finished`, which marks a battle whose result is not in the profile yet.
    pub battles: Vec<String>,
    /// The replays, with the newest first.
    pub replays: Vec<String>,
}

impl From<Profile> for Backup {
    fn from(profile: Profile) -> Backup {
        Backup { profile, battles: Vec::new(), replays: Vec::new() }
    }
}

fn field_error(key: &str, problem: String) -> ReadError {
    ReadError::Field { key: key.into(), problem }
}

/// Reads as many documents of this format as the list counts under `key`, and fails if any is missing.
fn read_parts(
    text: &str,
    format: Format,
    list: &Document,
    key: &str,
    most: usize,
) -> Result<Vec<Document>, ReadError> {
    let count: usize = list.number(key)?;
    if count > most {
        return Err(field_error(key, t!("there can be {most} at most", most).to_string()));
    }
    let parts = Document::read_each(text, format).into_iter().take(count).collect::<Result<Vec<_>, _>>()?;
    if parts.len() < count {
        return Err(ReadError::CutShort);
    }
    // A part over its format's limit could be stored, but never read again.
    if parts.iter().any(|part| part.rewrite(format).len() > format.most_bytes) {
        let size = format.most_bytes / 1000;
        return Err(field_error(key, t!("one is larger than {size} KB", size).to_string()));
    }
    Ok(parts)
}

impl Backup {
    pub fn to_text(&self) -> String {
        let mut list = Document::default();
        list.set("battles", self.battles.len());
        list.set("replays", self.replays.len());
        let texts = [list.write(FORMAT), self.profile.to_text()];
        texts.iter().chain(&self.battles).chain(&self.replays).map(String::as_str).collect()
    }

    /// Reads a backup, or a short export, which holds only the profile.
    pub fn from_text(text: &str) -> Result<Backup, ReadError> {
        let opening = &text[..text.floor_char_boundary(SAVE_FORMAT.most_bytes)];
        if !FORMAT.is_named_in(opening) {
            return Profile::from_text(text).map(Backup::from);
        }
        let list = Document::read(text, FORMAT)?;
        let profile = Profile::from_text(opening)?;
        let battles = read_parts(text, SNAPSHOT_FORMAT, &list, "battles", Slot::ALL.len())?;
        let mut battles = battles.into_iter().map(Snapshot::of).collect::<Result<Vec<_>, _>>()?;
        // A backup of version 1 could hold a battle whose result was already in the profile.
        battles.retain(|battle| battle.serial == profile.runs_finished);
        if let [first, second] = battles.as_slice()
            && first.is_same_kind_as(&second.plan)
        {
            return Err(field_error("battles", t!("both are of one kind").to_string()));
        }
        let replays = read_parts(text, replay::FORMAT, &list, "replays", MOST_REPLAYS as usize)?;
        Ok(Backup {
            battles: battles.iter().map(|battle| battle.portable_text(profile.runs_finished)).collect(),
            replays: replays.iter().map(|replay| replay.rewrite(replay::FORMAT)).collect(),
            profile,
        })
    }
}
