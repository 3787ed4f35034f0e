//! Storage as one text file a key.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use crate::profile::Storage;

pub struct FileStorage {
    folder: PathBuf,
}

impl FileStorage {
    /// Keeps its files in `folder`, or else in the user's data folder. Nothing is created before a write.
    pub fn new(folder: Option<PathBuf>) -> Result<FileStorage, String> {
        let folder = folder
            .or_else(|| ProjectDirs::from("", "", "Roguecraft").map(|folders| folders.data_dir().into()))
            .ok_or("there is no home folder to keep the save in: name one with --save-dir")?;
        Ok(FileStorage { folder })
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.txt"))
    }

    fn replace(&self, path: &Path, draft: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = File::create(draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)?;
        // This makes the rename outlast a power cut. Not every system can sync a folder.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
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

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let path = self.path(key);
        // Two running copies must not write into one draft.
        let draft = path.with_extension(format!("{}.draft", std::process::id()));
        self.replace(&path, &draft, text).map_err(|error| {
            let _ = fs::remove_file(&draft);
            match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
                cause => format!("can't write {}: {cause}", path.display()),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn storage_in(folder: &Path) -> FileStorage {
        FileStorage::new(Some(folder.into())).unwrap()
    }

    fn names_in(folder: &Path) -> Vec<String> {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn only_a_write_creates_the_folder_and_it_leaves_one_file() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("deep/saves");
        let mut storage = storage_in(&folder);
        assert_eq!(storage.read("profile"), Ok(None));
        assert!(names_in(home.path()).is_empty());

        storage.write("profile", "a longer first text").unwrap();
        storage.write("profile", "second").unwrap();
        assert_eq!(storage.read("profile"), Ok(Some("second".into())));
        assert_eq!(names_in(&folder), ["profile.txt"]);
    }

    #[test]
    fn bytes_that_are_not_text_are_still_read() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("profile.txt"), b"a\xffb").unwrap();
        assert_eq!(storage_in(folder.path()).read("profile"), Ok(Some("a\u{fffd}b".into())));
    }

    #[test]
    fn a_failure_names_the_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("profile.txt")).unwrap();
        let mut storage = storage_in(folder.path());
        assert!(storage.read("profile").unwrap_err().contains("profile.txt"));
        assert!(storage.write("profile", "text").unwrap_err().contains("profile.txt"));
        assert_eq!(names_in(folder.path()), ["profile.txt"]);
    }
}
