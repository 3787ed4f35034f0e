//! Decides which running copy of the game owns a save folder.
//!
//! The owner keeps a marker file of its own locked. The system drops the lock when a process ends,
//! however it ends, so a marker that isn't locked means nothing. Taking over deletes the marker.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

/// Locked while the owner changes or a file is replaced, so that the two never overlap.
const GATE: &str = "save.lock";
const MARKER_EXTENSION: &str = "owner";
const DRAFT_EXTENSION: &str = "draft";

enum Standing {
    Unasked,
    Owner {
        _locked_marker: File,
    },
    /// Behind the copy whose marker this is.
    Waiting(File),
    TakingOver,
    /// It stays so when the other copy ends, as the game must see the loss before it writes again.
    Displaced,
    /// The folder allows no locks. Writes are tried anyway, and say what is wrong with it.
    Unguarded,
}

pub struct Ownership {
    folder: PathBuf,
    marker: PathBuf,
    standing: Standing,
}

fn is_locked(marker: &File) -> bool {
    // A shared lock, so that two who ask at once don't take each other for the owner.
    matches!(marker.try_lock_shared(), Err(TryLockError::WouldBlock))
}

impl Ownership {
    pub fn of(folder: &Path) -> Ownership {
        // Process ids repeat, and sandboxes that share a folder may share one too.
        let marker = folder.join(format!("{:016x}.{MARKER_EXTENSION}", RandomState::new().hash_one(0)));
        Ownership { folder: folder.into(), marker, standing: Standing::Unasked }
    }

    /// One system call, except when the owner changes.
    pub fn is_ours(&mut self) -> bool {
        match &self.standing {
            Standing::Owner { .. } if matches!(self.marker.try_exists(), Ok(false)) => {
                self.standing = Standing::Displaced
            }
            Standing::Waiting(marker) if !is_locked(marker) => self.claim(),
            Standing::Unasked | Standing::TakingOver => self.claim(),
            _ => {}
        }
        matches!(self.standing, Standing::Owner { .. } | Standing::Unguarded)
    }

    pub fn take_over(&mut self) {
        if !self.is_ours() {
            self.standing = Standing::TakingOver;
        }
    }

    /// A file that no other copy writes, and that the next owner clears away after a crash.
    pub fn draft(&self) -> PathBuf {
        self.marker.with_extension(DRAFT_EXTENSION)
    }

    /// Runs `change` only as the owner, and lets nobody take over meanwhile.
    pub fn while_ours(&mut self, change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        if matches!(self.standing, Standing::Unguarded) {
            // What stood in the way, such as a full disk, may have passed.
            self.standing = Standing::Unasked;
            self.claim();
        }
        let _gate = self.open_gate().and_then(|gate| gate.lock().map(|()| gate));
        if self.is_ours() { change() } else { Err(io::Error::other("another copy owns the folder")) }
    }

    fn open_gate(&self) -> io::Result<File> {
        File::options().create(true).write(true).truncate(false).open(self.folder.join(GATE))
    }

    fn claim(&mut self) {
        match self.try_to_claim() {
            Ok(standing) => self.standing = standing,
            // Another copy is at the gate. The next frame asks again, so a frozen one hangs nobody.
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(_)) => self.standing = Standing::Unguarded,
        }
    }

    fn try_to_claim(&self) -> Result<Standing, TryLockError> {
        let gate = fs::create_dir_all(&self.folder).and_then(|()| self.open_gate());
        let gate = gate.map_err(TryLockError::Error)?;
        gate.try_lock()?;
        self.replace_markers().map_err(TryLockError::Error)
    }

    fn replace_markers(&self) -> io::Result<Standing> {
        let markers = self.files(MARKER_EXTENSION)?;
        let rival = markers.iter().filter_map(|path| File::open(path).ok()).find(is_locked);
        if let Some(rival) = rival.filter(|_| !matches!(self.standing, Standing::TakingOver)) {
            return Ok(Standing::Waiting(rival));
        }
        markers.iter().try_for_each(fs::remove_file)?;
        for draft in self.files(DRAFT_EXTENSION)?.into_iter().filter(|draft| *draft != self.draft()) {
            _ = fs::remove_file(draft);
        }
        let marker = File::create(&self.marker)?;
        marker.lock()?;
        Ok(Standing::Owner { _locked_marker: marker })
    }

    /// Only names of our own making, as `--save-dir` may be a folder with other things in it.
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
        if matches!(self.standing, Standing::Owner { .. }) {
            _ = fs::remove_file(&self.marker);
        }
    }
}
