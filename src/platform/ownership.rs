//! Decides which running copy of the game owns a save folder.
//!
//! The owner keeps a marker file of its own locked. The system drops the lock when a process ends,
//! however it ends, so a marker that isn't locked means nothing. Taking over deletes the marker.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

/// This file is locked while the owner changes or a file is replaced, so that the two never overlap.
const LOCK_FILE: &str = "save.lock";
const MARKER_EXTENSION: &str = "owner";
const DRAFT_EXTENSION: &str = "draft";

enum Status {
    /// This copy has yet to try for the folder.
    Unclaimed,
    Owner {
        _locked_marker: File,
    },
    /// Another copy owns the folder, and this is its marker.
    Waiting(File),
    /// This copy will delete the owner's marker when it next tries for the folder.
    TakingOver,
    /// Another copy took over. This lasts after that copy ends, as the game must see the loss before it writes again.
    Displaced,
    /// The folder allows no locks. Writes are tried anyway, and say what is wrong with it.
    Unguarded,
}

pub struct Ownership {
    folder: PathBuf,
    marker: PathBuf,
    status: Status,
}

fn is_locked(marker: &File) -> bool {
    // The lock is shared, so that two copies that ask at once don't take each other for the owner.
    matches!(marker.try_lock_shared(), Err(TryLockError::WouldBlock))
}

impl Ownership {
    pub fn of(folder: &Path) -> Ownership {
        // The name is random, as two copies in separate sandboxes may have the same process id.
        let marker = folder.join(format!("{:016x}.{MARKER_EXTENSION}", RandomState::new().hash_one(0)));
        Ownership { folder: folder.into(), marker, status: Status::Unclaimed }
    }

    /// Whether this copy may write, after claiming the folder if it is free. It usually costs one system call.
    pub fn is_ours(&mut self) -> bool {
        match &self.status {
            Status::Owner { .. } if matches!(self.marker.try_exists(), Ok(false)) => {
                self.status = Status::Displaced
            }
            Status::Waiting(marker) if !is_locked(marker) => self.claim(),
            Status::Unclaimed | Status::TakingOver => self.claim(),
            _ => {}
        }
        matches!(self.status, Status::Owner { .. } | Status::Unguarded)
    }

    pub fn take_over(&mut self) {
        if !self.is_ours() {
            self.status = Status::TakingOver;
        }
    }

    /// Names a file that no other copy writes, and that the next owner clears away after a crash.
    pub fn draft(&self) -> PathBuf {
        self.marker.with_extension(DRAFT_EXTENSION)
    }

    /// Runs `change` only as the owner, and lets nobody take over meanwhile.
    pub fn while_ours(&mut self, change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        if matches!(self.status, Status::Unguarded) {
            // What stood in the way, such as a full disk, may have passed.
            self.status = Status::Unclaimed;
            self.claim();
        }
        let _lock_file = self.open_lock_file().and_then(|lock_file| lock_file.lock().map(|()| lock_file));
        if self.is_ours() { change() } else { Err(io::ErrorKind::ResourceBusy.into()) }
    }

    fn open_lock_file(&self) -> io::Result<File> {
        File::options().create(true).write(true).truncate(false).open(self.folder.join(LOCK_FILE))
    }

    fn claim(&mut self) {
        match self.try_to_claim() {
            Ok(status) => self.status = status,
            // Another copy holds `LOCK_FILE`. The next frame asks again, so a frozen copy can't hang this one.
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(_)) => self.status = Status::Unguarded,
        }
    }

    fn try_to_claim(&self) -> Result<Status, TryLockError> {
        let lock_file = fs::create_dir_all(&self.folder).and_then(|()| self.open_lock_file());
        let lock_file = lock_file.map_err(TryLockError::Error)?;
        lock_file.try_lock()?;
        self.replace_markers().map_err(TryLockError::Error)
    }

    /// Deletes the markers and drafts of other copies and makes this one's marker, unless it must wait for an owner.
    fn replace_markers(&self) -> io::Result<Status> {
        let markers = self.files(MARKER_EXTENSION)?;
        let rival = markers.iter().filter_map(|path| File::open(path).ok()).find(is_locked);
        if let Some(rival) = rival.filter(|_| !matches!(self.status, Status::TakingOver)) {
            return Ok(Status::Waiting(rival));
        }
        for marker in &markers {
            fs::remove_file(marker)?;
        }
        for draft in self.files(DRAFT_EXTENSION)?.into_iter().filter(|draft| *draft != self.draft()) {
            _ = fs::remove_file(draft);
        }
        let marker = File::create(&self.marker)?;
        marker.lock()?;
        Ok(Status::Owner { _locked_marker: marker })
    }

    /// Lists only files with names of the game's own making, as `--save-dir` may be a folder with other things in it.
    fn files(&self, extension: &str) -> io::Result<Vec<PathBuf>> {
        let is_token = |stem: &str| stem.len() == 16 && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_wanted = |path: &PathBuf| {
            let name = path.file_name().and_then(|name| name.to_str()?.split_once('.'));
            name.is_some_and(|(stem, ending)| is_token(stem) && ending == extension)
        };
        Ok(fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path()).filter(is_wanted).collect())
    }
}

impl Drop for Ownership {
    fn drop(&mut self) {
        if matches!(self.status, Status::Owner { .. }) {
            _ = fs::remove_file(&self.marker);
        }
    }
}
