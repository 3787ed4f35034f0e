//! Checks each `translations/ID.po` against the source's messages, and packs it for `src/base/language.rs`.
//!
//! With `ROGUECRAFT_TRANSLATIONS=update`, the files are first brought up to date with the source. With that or with
//! `draft`, a message that has no translation stays English instead of failing the build.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use polib::catalog::Catalog;
use polib::message::{Message as Entry, MessageView};
use polib::po_file;

use crate::Result;
use crate::messages::Message;

/// A packed language has these between its messages, and between the plural forms of one.
const BETWEEN_MESSAGES: &str = "\0";
const BETWEEN_FORMS: &str = "\u{1f}";
const MOST_FAULTS_SHOWN: usize = 20;

/// Packs the game's messages, and only checks the shell's. Returns every character that the packed ones use.
pub fn write(messages: &[Message], shell: &[Message], folder: &Path) -> Result<BTreeSet<char>> {
    println!("cargo::rerun-if-env-changed=ROGUECRAFT_TRANSLATIONS");
    let mode = std::env::var("ROGUECRAFT_TRANSLATIONS").unwrap_or_default();
    let mut by_key: Vec<&Message> = messages.iter().collect();
    by_key.sort_by_key(|message| message.key());
    if let Some([one, other]) = by_key.windows(2).find(|pair| pair[0].key() == pair[1].key()) {
        return Err(format!("{:?} and {:?} have the same key: reword one", one.id, other.id).into());
    }
    let keys: Vec<u32> = by_key.iter().map(|message| message.key()).collect();
    fs::write(folder.join("keys.rs"), format!("{keys:?}"))?;

    let mut characters = BTreeSet::new();
    for file in fs::read_dir("translations")? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "po") {
            continue;
        }
        let mut catalog = read(&path).map_err(|fault| format!("{}: {fault}", path.display()))?;
        if mode == "update" {
            catalog = updated(&catalog, messages.iter().chain(shell));
            po_file::write_to_file(&catalog, &path)?;
        }
        let fault = |message: &Message| match forms_of(message, &catalog) {
            Some(forms) => Some(format!("{:?} {}", message.id, fault_in(&forms, message, &catalog)?)),
            None => mode.is_empty().then(|| format!("{:?} has no translation", message.id)),
        };
        for fault in messages.iter().chain(shell).filter_map(fault).take(MOST_FAULTS_SHOWN) {
            println!("cargo::error={}: {fault}. See docs/languages.md.", path.display());
        }
        let pack = |message: &&Message| forms_of(message, &catalog).unwrap_or_default().join(BETWEEN_FORMS);
        let packed = by_key.iter().map(pack).collect::<Vec<_>>().join(BETWEEN_MESSAGES);
        characters.extend(packed.chars().filter(|character| !character.is_control()));
        fs::write(folder.join(path.with_extension("txt").file_name().unwrap_or_default()), packed)?;
    }
    Ok(characters)
}

/// Editors write a byte order mark and several kinds of comment line that polib can't parse.
fn read(path: &Path) -> Result<Catalog> {
    let text = fs::read_to_string(path)?;
    let is_parsed = |line: &&str| !line.starts_with('#') || line.starts_with("# ") || line.starts_with("#, ");
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().filter(is_parsed).collect();
    // polib would panic at such a line.
    let is_unquoted =
        |line: &&&str| !line.starts_with('#') && !line.trim().is_empty() && line.matches('"').count() < 2;
    if let Some(line) = lines.iter().find(is_unquoted) {
        return Err(format!("this line lacks its quotes: {line}").into());
    }
    Ok(po_file::parse_from_reader(lines.join("\n").as_bytes())?)
}

fn entry_for<'a>(message: &Message, catalog: &'a Catalog) -> Option<&'a dyn MessageView> {
    catalog.find_message(message.context.as_deref(), &message.id, message.plural.as_deref())
}

/// Returns the translation, in each of its plural forms. A fuzzy one counts as none.
fn forms_of(message: &Message, catalog: &Catalog) -> Option<Vec<String>> {
    let entry = entry_for(message, catalog).filter(|entry| entry.is_translated() && !entry.is_fuzzy())?;
    entry.msgstr_plural().cloned().or_else(|_| entry.msgstr().map(|text| vec![text.into()])).ok()
}

/// Returns what stands between each pair of these brackets, or `None` if one is left open.
fn bracketed(text: &str, [open, close]: [char; 2]) -> Option<BTreeSet<&str>> {
    let inner = text.split(open).skip(1).map(|rest| Some(rest.split_once(close)?.0));
    (text.matches(open).count() == text.matches(close).count()).then(|| inner.collect()).flatten()
}

/// Returns the English word of each marked term: `[hull]` and `[casco|hull]` both give "hull".
fn terms(text: &str) -> Option<BTreeSet<String>> {
    Some(
        bracketed(text, ['[', ']'])?
            .iter()
            .filter_map(|mark| mark.rsplit('|').next())
            .map(str::to_lowercase)
            .collect(),
    )
}

fn fault_in(forms: &[String], message: &Message, catalog: &Catalog) -> Option<String> {
    let english = message.plural.as_ref().unwrap_or(&message.id);
    let plurals = catalog.metadata.plural_rules.nplurals;
    if message.plural.is_some() && forms.len() != plurals {
        return Some(format!("needs {plurals} plural forms"));
    }
    let placeholders = |text| {
        let mut names = bracketed(text, ['{', '}'])?;
        // A plural form may put its number in words, or imply it.
        names.retain(|&name| message.plural.is_none() || name != "n");
        Some(names)
    };
    let marked = terms(&format!("{} {english}", message.id)).unwrap_or_default();
    forms.iter().find_map(|form| match terms(form) {
        _ if placeholders(form) != placeholders(english) => {
            Some(format!("has other placeholders than {form:?}"))
        }
        Some(terms) if terms.is_subset(&marked) => None,
        _ => Some(format!("marks other terms than {form:?}")),
    })
}

/// Returns a catalog with the source's messages, in its order, and the translations and comments that they had.
fn updated<'a>(old: &Catalog, messages: impl Iterator<Item = &'a Message>) -> Catalog {
    let mut catalog = Catalog::new(old.metadata.clone());
    for message in messages {
        let known = entry_for(message, old);
        let mut entry =
            if message.plural.is_some() { Entry::build_plural() } else { Entry::build_singular() };
        entry.with_source(message.files.join(" ")).with_msgid(message.id.clone());
        if let Some(context) = &message.context {
            entry.with_msgctxt(context.clone());
        }
        if let Some(known) = known {
            entry
                .with_translator_comments(known.translator_comments().into())
                .with_flags(known.flags().clone());
        }
        match &message.plural {
            Some(plural) => {
                let forms = known.and_then(|known| known.msgstr_plural().ok().cloned());
                let blank = vec![String::new(); old.metadata.plural_rules.nplurals];
                entry.with_msgid_plural(plural.clone()).with_msgstr_plural(forms.unwrap_or(blank))
            }
            None => entry.with_msgstr(known.and_then(|known| known.msgstr().ok()).unwrap_or_default().into()),
        };
        catalog.append_or_update(entry.done());
    }
    catalog
}
