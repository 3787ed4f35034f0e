//! The text format of saves and replays: a header, `key=value` fields and a checksum.
//!
//! ```text
//! roguecraft-save:1;
//! credits=350;
//! ships=ace,club;
//! check=0a1b2c3d.
//! ```
//!
//! A document survives being wrapped, re-encoded, quoted in a mail or sent through chat: see `normalise`. Any text
//! before or after it is ignored.

use std::fmt::{self, Display};
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

use super::Language;

const CHECK: &str = "check=";
const LINE_LENGTH: usize = 72;

/// One kind of document, as this release knows it.
#[derive(Clone, Copy)]
pub struct Format {
    /// The word that follows `roguecraft-` in the header, such as "save".
    pub kind: &'static str,
    pub version: u32,
    pub most_bytes: usize,
    /// Whether some values are bytes in Base64, in which case matters. A format without them is read in lower case.
    pub has_bytes: bool,
}

impl Format {
    fn header(self) -> String {
        format!("roguecraft-{}:", self.kind)
    }

    /// Returns whether the text holds the beginning of such a document, whole or not.
    pub fn is_named_in(self, text: &str) -> bool {
        normalise(text).to_ascii_lowercase().contains(&self.header())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    Empty,
    TooLarge { most_bytes: usize },
    WrongKind { wanted: &'static str },
    CutShort,
    Checksum,
    Newer { version: u32 },
    Field { key: String, problem: String },
}

impl Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ReadError::Empty => t!("it is empty").fmt(out),
            ReadError::TooLarge { most_bytes } => {
                t!("it is larger than {size} KB", size = most_bytes / 1000).fmt(out)
            }
            ReadError::WrongKind { wanted } => {
                t!("it has no line that begins '{header}'", header = format_args!("roguecraft-{wanted}"))
                    .fmt(out)
            }
            ReadError::CutShort => t!("it is cut short, before its last line").fmt(out),
            ReadError::Checksum => t!("it has been changed or damaged (the checksum is wrong)").fmt(out),
            ReadError::Newer { version } => {
                t!("it comes from a newer release (format {version})", version).fmt(out)
            }
            ReadError::Field { key, problem } => t!("its '{key}' is wrong: {problem}", key, problem).fmt(out),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Document {
    /// This is the version of the format that the document was read in.
    version: u32,
    fields: Vec<(String, String)>,
}

impl Document {
    /// Values may hold letters, digits and `-+/:,.`, which chat programs leave alone.
    pub fn set(&mut self, key: &str, value: impl Display) {
        self.fields.push((key.into(), normalise(&value.to_string())));
    }

    pub fn set_bytes(&mut self, key: &str, bytes: &[u8]) {
        self.fields.push((key.into(), BASE64.encode(bytes)));
    }

    pub fn set_list(&mut self, key: &str, values: impl IntoIterator<Item = impl Display>) {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        self.set(key, values.join(","));
    }

    /// This must be quick enough to save a battle within a frame, so it copies whole lines rather than characters.
    pub fn write(&self, format: Format) -> String {
        let mut text = format!("{}{};", format.header(), format.version);
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(text.as_bytes());
        for (key, value) in &self.fields {
            let field = [key, "=", value, ";"].concat();
            checksum.update(field.as_bytes());
            text.reserve(field.len() + field.len() / LINE_LENGTH + LINE_LENGTH);
            let mut rest = field.as_str();
            while !rest.is_empty() {
                let (line, after) = rest.split_at(rest.floor_char_boundary(LINE_LENGTH));
                text.extend(["\n", line]);
                rest = after;
            }
        }
        text.push_str(&format!("\n{CHECK}{:08x}.\n", checksum.finalize()));
        text
    }

    /// Reads the first whole document in the text. If there is none, the error is that of the least broken one.
    pub fn read(text: &str, format: Format) -> Result<Document, ReadError> {
        if text.len() > format.most_bytes {
            return Err(ReadError::TooLarge { most_bytes: format.most_bytes });
        }
        if text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let severity = |found: &Result<Document, ReadError>| match found {
            Ok(_) | Err(ReadError::Newer { .. }) => 0,
            Err(ReadError::Checksum) => 1,
            Err(_) => 2,
        };
        let best = Document::read_each(text, format).into_iter().min_by_key(severity);
        best.unwrap_or(Err(ReadError::WrongKind { wanted: format.kind }))
    }

    /// Reads what follows each header of that format in the text, in order.
    pub fn read_each(text: &str, format: Format) -> Vec<Result<Document, ReadError>> {
        let text = normalise(text);
        let header = format.header();
        let lower = text.to_ascii_lowercase();
        let starts: Vec<usize> =
            lower.match_indices(&header).map(|(start, _)| start).chain([text.len()]).collect();
        let parts = starts.windows(2).map(|pair| pair[0] + header.len()..pair[1]);
        parts.map(|part| Document::parse(&text[part.clone()], &lower[part], format)).collect()
    }

    /// Parses the text that follows a header. `lower` is the same text in lower case.
    fn parse(text: &str, lower: &str, format: Format) -> Result<Document, ReadError> {
        let (body, rest) = lower.split_once(CHECK).ok_or(ReadError::CutShort)?;
        let check = rest.get(..8).ok_or(ReadError::CutShort)?;
        let body = if format.has_bytes { &text[..body.len()] } else { body };
        let (version, fields) = body.split_once(';').unwrap_or((body, ""));
        let fields = fields.split_terminator(';').map(|field| field.split_once('=').unwrap_or((field, "")));
        let fields: Vec<_> =
            fields.map(|(key, value)| (key.to_ascii_lowercase(), value.to_owned())).collect();

        let mut checksum = crc32fast::Hasher::new();
        let header = format.header();
        let parts = fields.iter().flat_map(|(key, value)| [key, "=", value, ";"]);
        for part in [&header, version, ";"].into_iter().chain(parts) {
            checksum.update(part.as_bytes());
        }
        if check != format!("{:08x}", checksum.finalize()) {
            return Err(ReadError::Checksum);
        }
        match version.parse().map_err(|_| ReadError::WrongKind { wanted: format.kind })? {
            version if version > format.version => Err(ReadError::Newer { version }),
            version => Ok(Document { version, fields }),
        }
    }

    /// Writes the document as it was read, in the version that it had.
    pub fn rewrite(&self, format: Format) -> String {
        self.write(Format { version: self.version, ..format })
    }

    pub fn remove(&mut self, key: &str) {
        self.fields.retain(|field| field.0 != key);
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// Returns whether every field that both documents have is the same.
    pub fn agrees_with(&self, other: &Document) -> bool {
        self.fields
            .iter()
            .all(|(key, value)| other.fields.iter().all(|field| field.0 != *key || field.1 == *value))
    }

    /// A missing field reads as empty, so that later releases can add fields.
    pub fn text(&self, key: &str) -> &str {
        self.fields.iter().find(|field| field.0 == key).map_or("", |field| &field.1)
    }

    /// Parses a field. If `parse` fails, the error names the field.
    pub fn get<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, ReadError> {
        parse(self.text(key)).map_err(|problem| ReadError::Field { key: key.into(), problem })
    }

    pub fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, ReadError> {
        self.get(key, |text| if text.is_empty() { Ok(T::default()) } else { number(text) })
    }

    pub fn bytes(&self, key: &str) -> Result<Vec<u8>, ReadError> {
        self.get(key, |text| BASE64.decode(text).map_err(|_| t!("it is not Base64").to_string()))
    }

    pub fn list<T>(&self, key: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, ReadError> {
        self.get(key, |text| text.split_terminator(',').map(parse).collect())
    }
}

pub fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| t!("'{text}' is not a whole number in range", text = excerpt(text)).to_string())
}

/// Runs `read` with its errors worded in English, as programs and their authors expect.
pub fn in_english<T>(read: impl FnOnce() -> T) -> T {
    let before = Language::current();
    Language::English.make_current();
    let result = read();
    before.make_current();
    result
}

/// Returns enough of an untrusted text to quote in one line.
pub fn excerpt(text: &str) -> String {
    text.escape_debug().take(32).collect()
}

/// Reads `name:number`.
pub fn named_number<N, T: FromStr>(
    text: &str,
    name: impl Fn(&str) -> Result<N, String>,
) -> Result<(N, T), String> {
    let (first, second) = text.split_once(':').unwrap_or((text, ""));
    Ok((name(first)?, number(second)?))
}

/// Undoes what mail and chat programs do to a text. A document is visible ASCII without `>`, so look-alike
/// dashes and full-width characters become ASCII, and white space, quoting and all other signs are dropped.
/// The checksum tells if that dropped too much.
pub fn normalise(text: &str) -> String {
    let plain = |glyph: char| match glyph {
        '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(glyph) - 0xff01) as u8 + b'!'),
        _ => glyph,
    };
    text.chars().map(plain).filter(|&glyph| glyph.is_ascii_graphic() && glyph != '>').collect()
}

/// Decodes a file that is in UTF-8 or, as Notepad may save it, in UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        )
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}
