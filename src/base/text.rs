//! Words for the player. They are written in English inside `t!`, and come out in the current `Language`.
//!
//! In a text, `{name}` stands for a value, and `[word]` is a term of the glossary. A translation writes that as
//! `[its own word|word]`.

use std::cell::Cell;
use std::fmt::{self, Debug, Display, Write};
use std::ops::Range;

use arrayvec::ArrayString;

use super::{Grouped, Language};

/// Makes a text for the player. The build finds every use, and fails unless it has been translated.
///
/// - `t!("Hull")` is a constant `Text`.
/// - `t!(in "poker hand", "Pair")` is one whose English has other meanings too.
/// - `t!("{ship} in {level}", ship, level = level.name)` has values, which it borrows as `format_args!` does.
/// - `t!("{n} kill" | "{n} kills", n = kills)` has plural forms. Its count comes first, and is always called `n`.
macro_rules! t {
    (in $context:literal, $english:literal) => {
        $crate::base::Text::new(concat!($context, "\u{4}", $english))
    };
    ($english:literal) => {
        $crate::base::Text::new($english)
    };
    ($one:literal | $other:literal, n = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::Sentence {
            text: $crate::base::Text::new($one),
            plural: Some(($other, u64::try_from($count).unwrap_or_default())),
            values: &[$((stringify!($name), &t!(@value $name $($value)?) as &dyn std::fmt::Display)),*],
        }
    };
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::base::Sentence {
            text: $crate::base::Text::new($english),
            plural: None,
            values: &[$((stringify!($name), &t!(@value $name $($value)?) as &dyn std::fmt::Display)),+],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// While `with_marks` runs, a term is written as these three with its word and its English between them.
const MARK: [char; 3] = ['\u{1}', '\u{2}', '\u{3}'];

thread_local! {
    static WRITES_MARKS: Cell<bool> = const { Cell::new(false) };
}

/// Runs `write` with the terms of every text kept marked, for `split_marks` to find. Otherwise a term is only its word.
pub fn with_marks<T>(write: impl FnOnce() -> T) -> T {
    let before = WRITES_MARKS.replace(true);
    let written = write();
    WRITES_MARKS.set(before);
    written
}

/// Returns the text without its marks, and the range and the English word of each term in it.
pub fn split_marks(marked: String) -> (String, Vec<(Range<usize>, String)>) {
    if !marked.contains(MARK) {
        return (marked, Vec::new());
    }
    let (mut plain, mut terms) = (String::new(), Vec::new());
    let mut parts = marked.split(MARK);
    while let Some(between) = parts.next() {
        plain.push_str(between);
        if let Some((word, english)) = parts.next().zip(parts.next()) {
            terms.push((plain.len()..plain.len() + word.len(), english.to_lowercase()));
            plain.push_str(word);
        }
    }
    (plain, terms)
}

/// It holds the English, after a context and U+0004 if it has one, as gettext does.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Text(&'static str);

impl Text {
    /// Use `t!`, which the build can find.
    pub const fn new(english: &'static str) -> Text {
        Text(english)
    }

    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Returns the text as it is written in that language, with its placeholders and its marks.
    pub fn template_in(self, language: Language) -> &'static str {
        language.translate(self.0, None).or(self.0.rsplit('\u{4}').next()).unwrap_or_default()
    }

    /// Returns the text with each `{name}` replaced by what `value` writes for it.
    pub fn fill(self, value: impl Fn(&str, &mut fmt::Formatter) -> fmt::Result) -> impl Display {
        fmt::from_fn(move |out| write_filled(self.template_in(Language::current()), &value, out))
    }
}

type Filler<'a> = &'a dyn Fn(&str, &mut fmt::Formatter) -> fmt::Result;

fn ends_with_s(name: impl Display) -> bool {
    let mut written = ArrayString::<64>::new();
    write!(written, "{name}").is_ok() && written.ends_with('s')
}

fn write_filled(template: &str, value: Filler, out: &mut fmt::Formatter) -> fmt::Result {
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once(['{', '[']) {
        out.write_str(before)?;
        let is_a_term = rest[before.len()..].starts_with('[');
        let (name, mut after) = inside.split_once(if is_a_term { ']' } else { '}' }).ok_or(fmt::Error)?;
        let (word, english) = name.split_once('|').unwrap_or((name, name));
        match is_a_term {
            true if WRITES_MARKS.get() => write!(out, "{}{word}{}{english}{}", MARK[0], MARK[1], MARK[2])?,
            true => out.write_str(word)?,
            // An English name that ends in s takes only an apostrophe: "King of Clubs' crown".
            false if after.starts_with("'s") && ends_with_s(fmt::from_fn(|out| value(name, out))) => {
                value(name, out)?;
                out.write_char('\'')?;
                after = &after[2..];
            }
            false => value(name, out)?,
        }
        rest = after;
    }
    out.write_str(rest)
}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.fill(|name, out| write!(out, "{{{name}}}")).fmt(out)
    }
}

/// A row's dump has its texts as plain English, so that marking a term changes nothing in it.
impl Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Debug::fmt(&self.template_in(Language::English).replace(['[', ']'], ""), out)
    }
}

/// A text with its values. `t!` makes it.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub text: Text,
    /// The English plural, and the count that chooses between it and `text`.
    pub plural: Option<(&'static str, u64)>,
    pub values: &'a [(&'static str, &'a dyn Display)],
}

impl Display for Sentence<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Sentence { text, plural, values } = *self;
        let template = match plural {
            Some((other, count)) => Language::current()
                .translate(text.0, Some(count))
                .unwrap_or(if count == 1 { text.0 } else { other }),
            None => text.template_in(Language::current()),
        };
        let value = |name: &str, out: &mut fmt::Formatter| match plural {
            Some((_, count)) if name == "n" => Grouped(count).fmt(out),
            _ => values.iter().find(|&&(known, _)| known == name).ok_or(fmt::Error)?.1.fmt(out),
        };
        write_filled(template, &value, out)
    }
}

/// Any words in capitals, with nothing allocated.
pub struct Capitals<T>(pub T);

impl<T: Display> Display for Capitals<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(Capitals(out), "{}", self.0)
    }
}

impl Write for Capitals<&mut fmt::Formatter<'_>> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        words.chars().flat_map(char::to_uppercase).try_for_each(|capital| self.0.write_char(capital))
    }
}
