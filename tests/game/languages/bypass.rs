//! Finds words that reach a player without `t!`: in the source, and on the screens.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use roguecraft::base::Language;
use roguecraft::scene::terms;

use super::in_language;
use crate::screens::tour::{ids, stops};
use crate::support::*;

/// What stays in Latin letters: the game's name, keys, the letters that bosses fire, and a clock's zone.
const UNTRANSLATED: &str =
    "roguecraft rogue craft enter shift esc escape space tab ctrl alt wasd halt hush more fold sos utc";
/// Each is the start of a path, or of a path and a literal.
const NEVER_TRANSLATED: &[&str] = &[
    // These are the command line, the terminal's errors, and the address's parameters that stand for flags.
    "src/cli/",
    "src/lab/",
    "src/platform/desktop/",
    "src/platform/speakers/native/output.rs: \"roguecraft:",
    "src/platform/file_storage.rs: \"there is no home folder",
    "src/app/launch.rs: \"The address's",
    "src/app/rehearsal.rs: \"demo&",
    "src/run/show.rs",
    // These are what is printed on keys and cards.
    "src/profile/bindings.rs",
    "src/content/shrines.rs: \"AKQJ",
    // No player sees these: marks of terms, names in shaders and files, and the names of old patterns.
    "src/scene/glossary.rs",
    "src/platform/renderer",
    "src/platform/ownership.rs: \"save.lock",
    "src/sound/synth/wav.rs",
    "src/content/rules/rules_2/bosses.rs",
];
/// A string in a call of one of these is not for a player.
const UNSHOWN_CALLS: [&str; 10] =
    ["t", "must_use", "expect", "panic", "assert", "assert_eq", "debug_assert", "unreachable", "doc", "id"];

fn latin_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|sign: char| !sign.is_ascii_alphabetic()).filter(|word| word.len() > 2);
    words.map(str::to_lowercase).filter(|word| !UNTRANSLATED.split(' ').any(|kept| kept == word))
}

/// Whether a string literal has two English words in a row, or a capitalised one, outside its placeholders.
fn is_prose(literal: &str) -> bool {
    let bare: String = literal.split(['{', '}']).step_by(2).collect();
    let is_a_word = |word: &str| {
        word.len() > 2
            && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U'])
            && word.chars().all(|sign| sign.is_ascii_alphabetic())
    };
    let words: Vec<_> = bare
        .split([' ', '"', ',', '.', ':'])
        .filter(|word| is_a_word(word) && latin_words(word).next().is_some())
        .collect();
    let is_varied = |word: &&&str| BTreeSet::from_iter(word.to_lowercase().chars()).len() > 2;
    let words: Vec<_> = words.iter().filter(is_varied).collect();
    words.len() > 1 || words.iter().any(|word| word.starts_with(char::is_uppercase))
}

fn find_prose(tokens: TokenStream, found: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let is_unshown = |before: &TokenTree| UNSHOWN_CALLS.contains(&before.to_string().as_str());
        match token {
            _ if tokens[place.saturating_sub(2)..place].iter().any(is_unshown) => {}
            TokenTree::Group(group) => find_prose(group.stream(), found),
            TokenTree::Literal(literal) if is_prose(&literal.to_string()) => found.push(literal.to_string()),
            _ => {}
        }
    }
}

fn prose_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| prose_in(&entry.unwrap().path())).collect();
    }
    let mut found = Vec::new();
    if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
        let source = fs::read_to_string(path).unwrap();
        find_prose(source.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap(), &mut found);
    }
    found.iter().map(|literal| format!("{}: {literal}", path.display())).collect()
}

#[test]
fn the_search_for_prose_finds_a_bare_label_and_passes_a_translated_one() {
    let source =
        r#"button(Go, "START"); text(format!("{n} kills left")); text(t!("Start again")); x.id("go-on");"#;
    let mut found = Vec::new();
    find_prose(source.parse().unwrap(), &mut found);
    assert_eq!(found, [r#""START""#, r#""{n} kills left""#]);
}

#[test]
fn no_source_file_has_prose_outside_the_macro() {
    let is_exempt = |line: &String| NEVER_TRANSLATED.iter().any(|start| line.starts_with(start));
    let found = prose_in(Path::new("src")).into_iter().filter(|line| !is_exempt(line));
    assert_eq!(Vec::from_iter(found), [""; 0]);
}

#[test]
fn in_chinese_no_screen_or_chapter_shows_or_says_an_english_word() {
    let chapters = ids(&mut at(&crowned_profile(), &["stats", "tab-codex"]));
    let chapters = chapters.iter().filter(|id| id.starts_with("chapter-"));
    let books = chapters
        .map(|id| in_language(Language::Chinese, || at(&crowned_profile(), &["stats", "tab-codex", id])));
    let mut found = BTreeSet::new();
    for player in stops().iter().map(|stop| in_language(Language::Chinese, stop)).chain(books) {
        let shown = player.app.picture().transcript.texts().map(String::from);
        let spoken =
            player.app.outline().entries.into_iter().flat_map(|entry| [entry.name, entry.description]);
        let is_english = |text: &String| {
            Language::ALL.iter().all(|language| language.own_name() != text)
                && latin_words(text).any(|word| BTreeSet::from_iter(word.chars()).len() > 2)
        };
        found
            .extend(shown.chain(spoken).filter(is_english).map(|text| format!("{}: {text}", player.scene())));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_marked_word_is_a_term_of_the_glossary() {
    let (terms, catalog) = (terms(), include_str!("../../../translations/es.po"));
    let marks = catalog.split('[').filter_map(|rest| rest.split_once(']')?.0.split_once('|'));
    let english: BTreeSet<_> =
        marks.map(|(_, english)| english).filter(|english| !english.contains('"')).collect();
    assert!(english.len() > 40);
    for word in english {
        assert!(terms.iter().any(|term| term.is_marked_by(word)), "{word}");
    }
}
