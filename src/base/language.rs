//! The languages, and the translations that `build/translations.rs` has packed for each.

use std::cell::Cell;
use std::sync::OnceLock;

use super::Text;

/// The key of each message, in rising order. Every language packs its messages in that order.
const KEYS: &[u32] = &include!(concat!(env!("OUT_DIR"), "/keys.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    English,
    Chinese,
    Russian,
    Spanish,
    Portuguese,
}

struct Row {
    /// Its tag, which is also the name of its file in `translations/`.
    id: &'static str,
    packed: &'static str,
    /// Picks a plural form, as the file's `Plural-Forms` does.
    plural_form: fn(u64) -> usize,
    /// What stands between the thousands of a number.
    thousands: char,
}

macro_rules! translated {
    ($id:literal, $plural_form:expr, $thousands:expr) => {
        Row {
            id: $id,
            packed: include_str!(concat!(env!("OUT_DIR"), "/", $id, ".txt")),
            plural_form: $plural_form,
            thousands: $thousands,
        }
    };
}

const NO_BREAK_SPACE: char = '\u{a0}';

/// The rows are in the order of `Language`.
static ROWS: [Row; Language::ALL.len()] = [
    Row { id: "en", packed: "", plural_form: one_or_other, thousands: ',' },
    translated!("zh-Hans", |_| 0, ','),
    translated!("ru", one_few_or_many, NO_BREAK_SPACE),
    translated!("es", one_or_other, NO_BREAK_SPACE),
    translated!("pt-BR", one_or_other, NO_BREAK_SPACE),
];

fn one_or_other(count: u64) -> usize {
    usize::from(count != 1)
}

fn one_few_or_many(count: u64) -> usize {
    match (count % 10, count % 100) {
        (_, 11..=14) => 2,
        (1, _) => 0,
        (2..=4, _) => 1,
        _ => 2,
    }
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Language; 5] =
        [Language::English, Language::Chinese, Language::Russian, Language::Spanish, Language::Portuguese];

    /// The language in which a `Text` is written on this thread. The command line never changes it from English.
    pub fn current() -> Language {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn id(self) -> &'static str {
        ROWS[self as usize].id
    }

    /// Finds the language of a tag such as `pt-PT` or `ru_RU`, whatever its region or script.
    pub fn of_tag(tag: &str) -> Option<Language> {
        let primary = |tag: &str| tag.trim().split(['-', '_']).next().map(str::to_ascii_lowercase);
        Language::ALL.into_iter().find(|language| primary(language.id()) == primary(tag))
    }

    pub fn own_name(self) -> &'static str {
        const NAME: Text = t!(in "the name of the language that this file is in", "English");
        NAME.template_in(self)
    }

    pub(super) fn thousands_separator(self) -> char {
        ROWS[self as usize].thousands
    }

    /// Returns the form for this count of the message with this context and English text, unless it has none.
    pub(super) fn translate(self, message: &str, count: Option<u64>) -> Option<&'static str> {
        static UNPACKED: [OnceLock<Vec<&str>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let row = Some(&ROWS[self as usize]).filter(|row| !row.packed.is_empty())?;
        let place = KEYS.binary_search(&crc32fast::hash(message.as_bytes())).ok()?;
        let forms = UNPACKED[self as usize].get_or_init(|| row.packed.split('\0').collect())[place];
        forms.split('\u{1f}').nth(count.map_or(0, row.plural_form)).filter(|form| !form.is_empty())
    }
}
