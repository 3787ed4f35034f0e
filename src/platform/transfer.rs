//! Export, import and sharing on a desktop: through the clipboard, and through files in the save folder.
//!
//! miniquad's own clipboard is no use on X11: it can wait for ever, and tells no program what it holds.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use arboard::Clipboard;

use super::file_storage::cause_of;
use crate::base::{Text, document};
use crate::profile::{BACKUP_FORMAT, SAVE_FORMAT};
use crate::scene::Postcard;

const EXPORT_FILE: &str = "export.txt";
const BACKUP_FILE: &str = "backup.txt";
const IMPORT_FILE: &str = "import.txt";
const CARDS_FOLDER: &str = "cards";
const NO_CLIPBOARD: Text = t!("The clipboard can't be used.");

pub struct Transfer {
    folder: Option<PathBuf>,
    /// The clipboard is opened on first use. It is kept open, because on X11 the copied text is lost when it closes.
    clipboard: Option<Clipboard>,
}

impl Transfer {
    pub fn new(folder: Option<PathBuf>) -> Transfer {
        Transfer { folder, clipboard: None }
    }

    /// Returns a notice of where the text went.
    pub fn export(&mut self, text: &str) -> String {
        let is_copied = self.copy(text);
        export_to_file(self.folder.as_deref(), text, is_copied)
    }

    /// Returns a notice of where the text went.
    pub fn export_all(&self, text: &str) -> String {
        let Some(folder) = &self.folder else {
            return t!("There is no save folder to write to.").to_string();
        };
        let path = folder.join(BACKUP_FILE);
        match replace_file(&path, text) {
            Ok(()) => t!("Everything is in {path}", path = path.display()).to_string(),
            Err(error) => unwritten(&path, &error),
        }
    }

    /// Returns a save's text from the clipboard or the import file. The error is a notice of where to put one.
    pub fn import(&mut self) -> Result<String, String> {
        choose_import(self.copied_text(), self.folder.as_deref())
    }

    pub fn copied_text(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }

    /// Puts the text on the clipboard and the picture in a file, and returns a notice of that. It is an error if either
    /// failed.
    pub fn share(&mut self, postcard: &Postcard, pixels: &[u8]) -> Result<String, String> {
        let is_copied = self.copy(&postcard.text());
        share_as_files(self.folder.as_deref(), postcard, pixels, is_copied)
    }

    /// Returns whether the text reached the clipboard.
    fn copy(&mut self, text: &str) -> bool {
        self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }
}

/// Writes through a draft, so that a full disk doesn't cost the earlier export.
fn replace_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let result = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    if result.is_err() {
        _ = fs::remove_file(&draft);
    }
    result
}

fn unwritten(path: &Path, error: &io::Error) -> String {
    t!("{path} can't be written: {cause}.", path = path.display(), cause = cause_of(error)).to_string()
}

fn png_of(pixels: &[u8]) -> io::Result<Vec<u8>> {
    let (size, mut png) = (Postcard::viewport().size, Vec::new());
    let mut encoder = png::Encoder::new(&mut png, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(png)
}

/// Writes the postcard's picture to a file. If its text has not been copied, that goes into a file beside it.
fn share_as_files(
    folder: Option<&Path>,
    postcard: &Postcard,
    pixels: &[u8],
    is_copied: bool,
) -> Result<String, String> {
    // A replay that is watched from the command line has no save folder.
    let folder = folder.map_or_else(std::env::temp_dir, |folder| folder.join(CARDS_FOLDER));
    let path = folder.join(postcard.file_name());
    let written =
        fs::create_dir_all(&folder).and_then(|()| replace_file(&path, png_of(pixels)?)).and_then(|()| {
            if is_copied { Ok(()) } else { replace_file(&path.with_extension("txt"), postcard.text()) }
        });
    let copied = if is_copied { t!("The text is on the clipboard.") } else { NO_CLIPBOARD };
    match written {
        Ok(()) if is_copied => Ok(format!("{copied} {}", t!("The picture is {path}", path = path.display()))),
        Ok(()) => Err(format!(
            "{copied} {}",
            t!("The picture is {path}, and the text is beside it.", path = path.display())
        )),
        Err(error) => Err(format!("{copied} {}", unwritten(&path, &error))),
    }
}

fn export_to_file(folder: Option<&Path>, text: &str, is_copied: bool) -> String {
    let copied = if is_copied { t!("The save is on the clipboard.") } else { NO_CLIPBOARD };
    let Some(path) = folder.map(|folder| folder.join(EXPORT_FILE)) else { return copied.to_string() };
    match replace_file(&path, text) {
        Ok(()) if is_copied => {
            t!("The save is on the clipboard, and in {path}", path = path.display()).to_string()
        }
        Ok(()) => t!("The save is in {path}", path = path.display()).to_string(),
        Err(error) => format!("{copied} {}", unwritten(&path, &error)),
    }
}

/// A damaged save on the clipboard is still chosen, so that the player hears what is wrong with it.
fn choose_import(copied: Option<String>, folder: Option<&Path>) -> Result<String, String> {
    if let Some(text) = copied.filter(|text| SAVE_FORMAT.is_named_in(text)) {
        return Ok(text);
    }
    let advice = || t!("There is no save on the clipboard. Copy an export first.").to_string();
    let path = folder.ok_or_else(advice)?.join(IMPORT_FILE);
    read_text(&path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => t!(
            "There is no save on the clipboard. Copy an export, or put it in {path}",
            path = path.display()
        )
        .to_string(),
        _ => {
            t!("{path} can't be read: {cause}.", path = path.display(), cause = cause_of(&error)).to_string()
        }
    })
}

/// Reads no further than just past the size of the largest backup in UTF-16, which is enough for a larger file to be
/// refused as too large.
fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(BACKUP_FORMAT.most_bytes as u64 * 2 + 4).read_to_end(&mut bytes)?;
    Ok(document::decode(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_takes_a_copied_save_or_else_the_file_that_it_names() {
        let folder = tempfile::tempdir().unwrap();
        let import = |copied: &str| choose_import(Some(copied.into()), Some(folder.path()));
        let path = folder.path().join(IMPORT_FILE);
        assert!(import("a shopping list").unwrap_err().ends_with(path.to_str().unwrap()));

        fs::write(&path, b"\xff\xfeo\0k\0").unwrap();
        assert!(import("a shopping list").unwrap().ends_with("ok"));
        assert_eq!(import(" roguecraft-save:1;cut"), Ok(" roguecraft-save:1;cut".into()));
    }

    #[test]
    fn an_export_claims_only_the_places_that_it_reached() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(EXPORT_FILE);
        let notice = export_to_file(Some(folder.path()), "text", false);
        assert_eq!(notice, format!("The save is in {}", path.display()));
        assert_eq!(fs::read_to_string(path).unwrap(), "text");

        let notice = export_to_file(Some(&folder.path().join("gone")), "text", true);
        assert!(notice.contains("is on the clipboard.") && notice.contains("can't be written"), "{notice}");
    }
}
