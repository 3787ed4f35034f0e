//! Storage as one text file a key.

#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use directories::ProjectDirs;

use super::ownership::Ownership;
use crate::profile::{Storage, WriteError};

const ELSEWHERE: &str = "the game is open somewhere else";
const EXTENSION: &str = ".txt";

pub struct FileStorage {
    folder: Arc<Folder>,
    /// A write that goes on beside the game. Whatever else touches the files waits for it.
    pending: Cell<Option<JoinHandle<Result<(), WriteError>>>>,
    late_failure: Cell<Option<WriteError>>,
}

struct Folder {
    path: PathBuf,
    ownership: Mutex<Ownership>,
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
        let folder = Arc::new(Folder { ownership: Ownership::of(&folder).into(), path: folder });
        Ok(FileStorage { folder, pending: Cell::default(), late_failure: Cell::default() })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder.path
    }

    fn wait_for_pending(&self) {
        if let Some(Ok(Err(failure))) = self.pending.take().map(JoinHandle::join) {
            self.late_failure.set(Some(failure));
        }
    }

    /// The caller goes on while the steps are taken.
    fn write_beside(
        &mut self,
        key: &str,
        text: &str,
        before: impl FnMut(Step) -> io::Result<()> + Send + 'static,
    ) -> Result<(), WriteError> {
        self.wait_for_pending();
        self.late_failure.take().map_or(Ok(()), Err)?;
        let (folder, key, text) = (self.folder.clone(), key.to_owned(), text.to_owned());
        self.pending.set(Some(thread::spawn(move || folder.write_in_steps(&key, &text, before))));
        Ok(())
    }
}

impl Drop for FileStorage {
    fn drop(&mut self) {
        self.wait_for_pending();
    }
}

impl Folder {
    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}{EXTENSION}"))
    }

    fn ownership(&self) -> MutexGuard<'_, Ownership> {
        self.ownership.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn explain(&self, error: &io::Error, path: &Path) -> WriteError {
        match error.kind() {
            _ if !self.ownership().is_ours() => WriteError::Other(ELSEWHERE.into()),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => WriteError::Full("the disk is full".into()),
            cause => WriteError::Other(format!("can't write {}: {cause}", path.display())),
        }
    }

    fn write_in_steps(
        &self,
        key: &str,
        text: &str,
        mut before: impl FnMut(Step) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        if !self.ownership().is_ours() {
            return Err(WriteError::Other(ELSEWHERE.into()));
        }
        let (path, draft) = (self.file(key), self.ownership().draft());
        let mut replace = || {
            before(Step::Create)?;
            fs::create_dir_all(&self.path)?;
            let mut file = File::create(&draft)?;
            before(Step::Fill)?;
            file.write_all(text.as_bytes())?;
            before(Step::Sync)?;
            file.sync_all()?;
            before(Step::Rename)?;
            self.ownership().while_ours(|| fs::rename(&draft, &path))?;
            // This makes the rename outlast a power cut. Not every system can sync a folder.
            _ = before(Step::SyncFolder).and_then(|()| File::open(&self.path)?.sync_all());
            io::Result::Ok(())
        };
        replace().map_err(|error| {
            _ = fs::remove_file(&draft);
            self.explain(&error, &path)
        })
    }
}

impl Storage for FileStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.wait_for_pending();
        let path = self.folder.file(key);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("can't read {}: {}", path.display(), error.kind())),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.wait_for_pending();
        self.folder.write_in_steps(key, text, |_| Ok(()))
    }

    fn write_soon(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.write_beside(key, text, |_| Ok(()))
    }

    fn keys(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(EXTENSION)?.into())).collect()
    }

    fn probe(&mut self) -> Result<(), WriteError> {
        if !self.is_ours() {
            return Ok(());
        }
        let draft = self.folder.ownership().draft();
        let tried = fs::create_dir_all(self.folder()).and_then(|()| fs::write(&draft, "?"));
        _ = fs::remove_file(&draft);
        tried.map_err(|error| self.folder.explain(&error, self.folder()))
    }

    fn is_ours(&mut self) -> bool {
        self.folder.ownership().is_ours()
    }

    fn take_over(&mut self) {
        self.folder.ownership().take_over();
    }
}
