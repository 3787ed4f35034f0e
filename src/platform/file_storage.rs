//! Storage that keeps one text file for each key.

#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use directories::ProjectDirs;

use super::ownership::Ownership;
use crate::base::Text;
use crate::profile::{Storage, WriteError};

const OPEN_ELSEWHERE: Text = t!("the game is open somewhere else");
const EXTENSION: &str = ".txt";

pub struct FileStorage {
    folder: Arc<Folder>,
    backlog: Arc<Mutex<Backlog>>,
    /// This thread works through the backlog in the background. Whatever else touches the files waits for it.
    writer: Cell<Option<JoinHandle<()>>>,
}

/// Writes that the game doesn't wait for.
#[derive(Default)]
struct Backlog {
    /// The text to write for each key. A later text replaces an earlier one.
    texts: BTreeMap<String, String>,
    /// Whether a thread is working through the texts.
    has_writer: bool,
    /// Whether one of these writes has failed since the game last asked.
    has_failed: bool,
}

impl Backlog {
    /// Returns the next key and its text. After `None` the writer thread must end, as the next write starts another.
    fn take_next(&mut self) -> Option<(String, String)> {
        let next = self.texts.pop_first();
        self.has_writer = next.is_some();
        next
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says why a file can't be used. A rare cause is given as the system's number for it.
pub(super) fn cause_of(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => t!(in "file error", "entity not found"),
        ErrorKind::AlreadyExists => t!(in "file error", "entity already exists"),
        ErrorKind::PermissionDenied => t!(in "file error", "permission denied"),
        ErrorKind::ReadOnlyFilesystem => t!(in "file error", "read-only filesystem or storage medium"),
        ErrorKind::StorageFull => t!(in "file error", "no storage space"),
        ErrorKind::IsADirectory => t!(in "file error", "is a directory"),
        ErrorKind::NotADirectory => t!(in "file error", "not a directory"),
        _ => return t!("system error {code}", code = error.raw_os_error().unwrap_or_default()).to_string(),
    };
    cause.to_string()
}

struct Folder {
    path: PathBuf,
    ownership: Mutex<Ownership>,
}

/// The steps of a write are named, so that a test can interrupt before each.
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
        // The path is made absolute, as notices name files in the folder, and the player may not know where the game
        // was started.
        let folder = std::path::absolute(Path::new(".").join(&folder)).unwrap_or(folder);
        let folder = Arc::new(Folder { ownership: Ownership::of(&folder).into(), path: folder });
        Ok(FileStorage { folder, backlog: Arc::default(), writer: Cell::default() })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder.path
    }

    fn wait_for_writer(&self) {
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
    }

    /// Queues the write for another thread, so the caller goes on however far behind the disk is.
    fn write_in_background(
        &mut self,
        key: &str,
        text: &str,
        mut before_step: impl FnMut(Step) -> io::Result<()> + Send + 'static,
    ) {
        let mut waiting = locked(&self.backlog);
        waiting.texts.insert(key.into(), text.into());
        if std::mem::replace(&mut waiting.has_writer, true) {
            return;
        }
        let folder = self.folder.clone();
        let backlog = self.backlog.clone();
        self.writer.set(Some(thread::spawn(move || {
            let take_next = || locked(&backlog).take_next();
            while let Some((key, text)) = take_next() {
                if folder.write_in_steps(&key, &text, &mut before_step).is_err() {
                    locked(&backlog).has_failed = true;
                }
            }
        })));
    }
}

impl Drop for FileStorage {
    fn drop(&mut self) {
        self.wait_for_writer();
    }
}

impl Folder {
    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}{EXTENSION}"))
    }

    fn ownership(&self) -> MutexGuard<'_, Ownership> {
        locked(&self.ownership)
    }

    fn explain(&self, error: &io::Error, path: &Path) -> WriteError {
        match error.kind() {
            _ if !self.ownership().is_ours() => WriteError::Other(OPEN_ELSEWHERE.to_string()),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                WriteError::Full(t!("the disk is full").to_string())
            }
            _ => WriteError::Other(
                t!("can't write {path}: {cause}", path = path.display(), cause = cause_of(error)).to_string(),
            ),
        }
    }

    /// Writes a draft and renames it over the key's file. `before_step` lets a test act or fail before each step.
    fn write_in_steps(
        &self,
        key: &str,
        text: &str,
        mut before_step: impl FnMut(Step) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        if !self.ownership().is_ours() {
            return Err(WriteError::Other(OPEN_ELSEWHERE.to_string()));
        }
        let path = self.file(key);
        let draft = self.ownership().draft();
        let mut replace = || {
            before_step(Step::Create)?;
            fs::create_dir_all(&self.path)?;
            let mut file = File::create(&draft)?;
            before_step(Step::Fill)?;
            file.write_all(text.as_bytes())?;
            before_step(Step::Sync)?;
            file.sync_all()?;
            before_step(Step::Rename)?;
            self.ownership().while_ours(|| fs::rename(&draft, &path))?;
            // This makes the rename outlast a power cut. Not every system can sync a folder.
            _ = before_step(Step::SyncFolder).and_then(|()| File::open(&self.path)?.sync_all());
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
        self.wait_for_writer();
        let path = self.folder.file(key);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => {
                Err(t!("can't read {path}: {cause}", path = path.display(), cause = cause_of(&error))
                    .to_string())
            }
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.wait_for_writer();
        self.folder.write_in_steps(key, text, |_| Ok(()))
    }

    fn write_soon(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.write_in_background(key, text, |_| Ok(()));
        Ok(())
    }

    fn take_background_failure(&mut self) -> bool {
        std::mem::take(&mut locked(&self.backlog).has_failed)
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
