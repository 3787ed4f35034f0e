//! Everything of a player's as one text: a list of its parts, and then each as the document that it is.

use super::{Profile, SAVE_FORMAT};
use crate::base::document::{Document, Format, ReadError};
use crate::replay::{self, SNAPSHOT_FORMAT, Snapshot};

/// It has room for a profile, a battle and six replays.
pub const FORMAT: Format = Format { kind: "backup", version: 1, most_bytes: 5_000_000, has_bytes: false };

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub profile: Profile,
    pub run: Option<String>,
    /// The newest first.
    pub replays: Vec<String>,
}

impl From<Profile> for Backup {
    fn from(profile: Profile) -> Backup {
        Backup { profile, run: None, replays: Vec::new() }
    }
}

/// All the documents of a format, if there are as many as the list says.
fn parts(text: &str, format: Format, count: usize) -> Result<Vec<Document>, ReadError> {
    let parts = Document::read_each(text, format).into_iter().take(count).collect::<Result<Vec<_>, _>>()?;
    if parts.len() == count { Ok(parts) } else { Err(ReadError::CutShort) }
}

impl Backup {
    pub fn to_text(&self) -> String {
        let mut list = Document::default();
        list.set("battles", self.run.iter().count());
        list.set("replays", self.replays.len());
        let texts = [list.write(FORMAT), self.profile.to_text()];
        texts.iter().chain(&self.run).chain(&self.replays).map(String::as_str).collect()
    }

    /// Also reads the short export, which has the profile alone.
    pub fn from_text(text: &str) -> Result<Backup, ReadError> {
        let opening = &text[..text.floor_char_boundary(SAVE_FORMAT.most_bytes)];
        if !FORMAT.is_named_in(opening) {
            return Profile::from_text(text).map(Backup::from);
        }
        let list = Document::read(text, FORMAT)?;
        let run = parts(text, SNAPSHOT_FORMAT, list.number("battles")?)?.pop().map(Snapshot::untrusted_text);
        let replays = parts(text, replay::FORMAT, list.number("replays")?)?;
        Ok(Backup {
            profile: Profile::from_text(opening)?,
            run,
            replays: replays.iter().map(|replay| replay.rewrite(replay::FORMAT)).collect(),
        })
    }
}
