//! Everything of a player's as one text: a list of its parts, and then each as the document that it is.

use super::save::MOST_REPLAYS;
use super::{Profile, SAVE_FORMAT, Slot};
use crate::base::document::{Document, Format, ReadError};
use crate::replay::{self, SNAPSHOT_FORMAT, Snapshot};

/// It has room for a profile, two battles and six replays.
pub const FORMAT: Format = Format { kind: "backup", version: 2, most_bytes: 17_000_000, has_bytes: false };

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub profile: Profile,
    /// A level and an expedition at most. Each bears the profile's `runs_finished` as its serial.
    pub battles: Vec<String>,
    /// The newest first.
    pub replays: Vec<String>,
}

impl From<Profile> for Backup {
    fn from(profile: Profile) -> Backup {
        Backup { profile, battles: Vec::new(), replays: Vec::new() }
    }
}

fn wrong(key: &str, problem: String) -> ReadError {
    ReadError::Field { key: key.into(), problem }
}

/// All the documents of a format, if there are as many as the list says under that key.
fn parts(
    text: &str,
    format: Format,
    list: &Document,
    key: &str,
    most: usize,
) -> Result<Vec<Document>, ReadError> {
    let count: usize = list.number(key)?;
    if count > most {
        return Err(wrong(key, format!("there can be {most} at most")));
    }
    let parts = Document::read_each(text, format).into_iter().take(count).collect::<Result<Vec<_>, _>>()?;
    if parts.len() < count {
        return Err(ReadError::CutShort);
    }
    // Once stored, a larger one could never be read.
    if parts.iter().any(|part| part.rewrite(format).len() > format.most_bytes) {
        return Err(wrong(key, format!("one is larger than {} KB", format.most_bytes / 1000)));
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

    /// Also reads the short export, which has the profile alone.
    pub fn from_text(text: &str) -> Result<Backup, ReadError> {
        let opening = &text[..text.floor_char_boundary(SAVE_FORMAT.most_bytes)];
        if !FORMAT.is_named_in(opening) {
            return Profile::from_text(text).map(Backup::from);
        }
        let list = Document::read(text, FORMAT)?;
        let profile = Profile::from_text(opening)?;
        let battles = parts(text, SNAPSHOT_FORMAT, &list, "battles", Slot::ALL.len())?;
        let mut battles = battles.into_iter().map(Snapshot::of).collect::<Result<Vec<_>, _>>()?;
        // Version 1 could hold a battle that had been booked already.
        battles.retain(|battle| battle.serial == profile.runs_finished);
        if let [first, second] = battles.as_slice()
            && first.is_of_a_kind_with(&second.plan)
        {
            return Err(wrong("battles", "both are of one kind".into()));
        }
        let replays = parts(text, replay::FORMAT, &list, "replays", MOST_REPLAYS as usize)?;
        Ok(Backup {
            battles: battles.iter().map(|battle| battle.portable_text(profile.runs_finished)).collect(),
            replays: replays.iter().map(|replay| replay.rewrite(replay::FORMAT)).collect(),
            profile,
        })
    }
}
