//! Storage as one text file a key.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::ownership::Ownership;
use crate::profile::{Storage, WriteError};

const ELSEWHERE: &str = "the game is open somewhere else";

pub struct FileStorage {
    folder: PathBuf,
    ownership: Ownership,
}

/// The parts of a write, so that a test can step in before each.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Create,
    Fill,
    Sync,
    Rename,
    SyncFolder,
}

impl FileStorage {
    /// Keeps its files in `folder`, or else in the user's data folder. Reading creates nothing.
    pub fn new(folder: Option<PathBuf>) -> Result<FileStorage, String> {
        let folder = folder
            .or_else(|| ProjectDirs::from("", "", "Roguecraft").map(|folders| folders.data_dir().into()))
            .ok_or("there is no home folder to keep the save in: name one with --save-dir")?;
        // Notices name files in it, and the player may not know where the game was started.
        let folder = std::path::absolute(Path::new(".").join(&folder)).unwrap_or(folder);
        Ok(FileStorage { ownership: Ownership::of(&folder), folder })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.txt"))
    }

    fn write_in_steps(
        &mut self,
        key: &str,
        text: &str,
        mut before: impl FnMut(Step) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        if !self.is_ours() {
            return Err(WriteError::Other(ELSEWHERE.into()));
        }
        let (path, draft) = (self.path(key), self.ownership.draft());
        let mut replace = || {
            before(Step::Create)?;
            fs::create_dir_all(&self.folder)?;
            let mut file = File::create(&draft)?;
            before(Step::Fill)?;
            file.write_all(text.as_bytes())?;
            before(Step::Sync)?;
            file.sync_all()?;
            before(Step::Rename)?;
            self.ownership.while_ours(|| fs::rename(&draft, &path))?;
            // This makes the rename outlast a power cut. Not every system can sync a folder.
            _ = before(Step::SyncFolder).and_then(|()| File::open(&self.folder)?.sync_all());
            io::Result::Ok(())
        };
        replace().map_err(|error| {
            _ = fs::remove_file(&draft);
            match error.kind() {
                _ if !self.is_ours() => WriteError::Other(ELSEWHERE.into()),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    WriteError::Full("the disk is full".into())
                }
                cause => WriteError::Other(format!("can't write {}: {cause}", path.display())),
            }
        })
    }
}

impl Storage for FileStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        let path = self.path(key);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("can't read {}: {}", path.display(), error.kind())),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.write_in_steps(key, text, |_| Ok(()))
    }

    fn is_ours(&mut self) -> bool {
        self.ownership.is_ours()
    }

    fn take_over(&mut self) {
        self.ownership.take_over();
    }
}
