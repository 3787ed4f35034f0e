//! Reads a score into notes. A step is a sixteenth note, and a key is a pitch as MIDI numbers it.
//!
//! A line is bars between `|`, repeated to fill its section. A bar's symbols share it evenly; `-` holds
//! the last note and `.` rests. A melody's symbols are words such as `F#5`; those of other lines are
//! single characters.

use super::instruments::Instrument::{self, *};

const BAR_STEPS: usize = 16;
/// MIDI's number for the pitch at which instruments are written.
pub const WRITTEN_KEY: u8 = 69;
const LOWEST_BASS_KEY: u8 = 40;
const LOWEST_CHORD_KEY: u8 = 55;

pub struct Score {
    /// The length of a sixteenth note.
    pub step_samples: usize,
    pub bass: Instrument,
    pub sections: &'static [Section],
    /// These two stems are four bars each, looped over the whole tune. To fit all of it, they use only its tonic
    /// and fifth.
    pub urgent: Section,
    pub air: Section,
}

pub struct Section {
    /// There is one chord a bar, such as `F#m`, so the chords set the section's length.
    pub chords: &'static str,
    /// This plays the melody.
    pub lead: Instrument,
    pub melody: &'static str,
    /// The symbols are degrees of the bar's chord: `1`, `3`, `5` and `8`.
    pub bass: &'static str,
    /// The symbols are the same as those of the bass.
    pub arpeggio: &'static str,
    /// A pad holds the bar's chord softly, behind the other lines.
    pub has_pad: bool,
    /// The symbols are `k`ick, `s`nare, `h`at, `o`pen hat, `t`om, `a`nvil and `c`rash. Capitals are accents.
    pub drums: &'static [&'static str],
}

/// A timbre is what must be synthesised for a note. Notes that share one are synthesised once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timbre {
    pub instrument: Instrument,
    pub key: u8,
    /// How long the note is held. It is zero for a drum or a pluck.
    pub steps: usize,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: Timbre,
    /// When the note starts.
    pub step: usize,
    pub gain: f32,
}

/// Returns the notes of some sections in a row, and their length in steps.
pub fn read(sections: &[Section], bass: Instrument) -> (Vec<Note>, usize) {
    let mut notes = Vec::new();
    let mut start = 0;
    for section in sections {
        let bars = section.chords.split_whitespace().count();
        for line in [section.melody, section.bass, section.arpeggio].iter().chain(section.drums) {
            assert!(line.split('|').count() <= bars, "a line has more bars than its section: {line}");
        }
        for (bar, chord) in section.chords.split_whitespace().enumerate() {
            let mut add = |instrument, key, step, steps, gain| {
                notes.push(Note { timbre: Timbre { instrument, key, steps }, step: start + step, gain });
            };
            read_bar(section, bar, Chord::named(chord), bass, &mut add);
            start += BAR_STEPS;
        }
    }
    (notes, start)
}

/// Calls `add` with each note's instrument, key, step in the bar, length in steps, and gain.
fn read_bar(
    section: &Section,
    bar: usize,
    chord: Chord,
    bass: Instrument,
    add: &mut impl FnMut(Instrument, u8, usize, usize, f32),
) {
    for (name, step, steps) in timed(bar_of(section.melody, bar).split_whitespace().collect()) {
        // Two echoes, each three steps later, stand in for reverb.
        for (later, gain) in [(0, 1.0), (3, 0.24), (6, 0.08)] {
            add(section.lead, key_named(name), step + later, steps, gain);
        }
    }
    for (degree, step, steps) in timed(characters(section.bass, bar)) {
        add(bass, chord.root_from(LOWEST_BASS_KEY) + chord.interval(degree), step, steps, 1.0);
    }
    for (degree, step, _) in timed(characters(section.arpeggio, bar)) {
        let accent = if step.is_multiple_of(4) { 1.0 } else { 0.75 };
        add(Pluck, chord.root_from(LOWEST_CHORD_KEY) + chord.interval(degree), step, 0, accent);
    }
    if section.has_pad {
        for degree in ["1", "3", "5"] {
            // The pad is folded into one octave, so that each voice moves as little as it can between chords.
            let key = first_from(LOWEST_CHORD_KEY, chord.root + chord.interval(degree));
            add(Pad, key, 0, BAR_STEPS, 1.0);
        }
    }
    for (symbol, step, _) in section.drums.iter().flat_map(|line| timed(characters(line, bar))) {
        let is_accent = symbol.starts_with(char::is_uppercase);
        add(drum_of(symbol), WRITTEN_KEY, step, 0, if is_accent { 1.0 } else { 0.6 });
    }
}

fn bar_of(line: &str, bar: usize) -> &str {
    line.split('|').cycle().nth(bar).unwrap_or_default()
}

fn characters(line: &str, bar: usize) -> Vec<&str> {
    bar_of(line, bar).matches(|symbol: char| !symbol.is_whitespace()).collect()
}

/// Lists each sounding symbol of a bar, with its step and its length in steps.
fn timed(symbols: Vec<&str>) -> impl Iterator<Item = (&str, usize, usize)> {
    assert!(symbols.is_empty() || BAR_STEPS.is_multiple_of(symbols.len()), "uneven bar: {symbols:?}");
    (0..symbols.len()).filter_map(move |at| {
        let symbol_steps = BAR_STEPS / symbols.len();
        let holds = symbols[at + 1..].iter().take_while(|&&symbol| symbol == "-").count();
        (!matches!(symbols[at], "-" | ".")).then_some((
            symbols[at],
            at * symbol_steps,
            (1 + holds) * symbol_steps,
        ))
    })
}

fn drum_of(symbol: &str) -> Instrument {
    match symbol {
        "k" | "K" => Kick,
        "s" | "S" => Snare,
        "h" | "H" => Hat,
        "o" | "O" => OpenHat,
        "t" | "T" => Tom,
        "a" | "A" => Anvil,
        "c" | "C" => Crash,
        _ => panic!("no drum is marked {symbol}"),
    }
}

/// Returns the pitch in semitones above C, and the rest of the name.
fn split_pitch(name: &str) -> (u8, &str) {
    let natural = "C.D.EF.G.A.B".find(&name[..1]).expect("a pitch starts with a letter from A to G") as u8;
    match name.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &name[2..]),
        Some(b'b') => (natural - 1, &name[2..]),
        _ => (natural, &name[1..]),
    }
}

fn key_named(name: &str) -> u8 {
    let (pitch, octave) = split_pitch(name);
    pitch + 12 * (1 + octave.parse::<u8>().expect("a note ends with its octave"))
}

/// Returns the lowest key from `lowest_key` up that has this pitch.
fn first_from(lowest_key: u8, pitch: u8) -> u8 {
    lowest_key + (pitch + 12 - lowest_key % 12) % 12
}

#[derive(Clone, Copy)]
struct Chord {
    /// This is in semitones above C.
    root: u8,
    is_minor: bool,
}

impl Chord {
    fn named(name: &str) -> Chord {
        let (root, quality) = split_pitch(name);
        assert!(matches!(quality, "" | "m"), "the chord {name} is neither major nor minor");
        Chord { root, is_minor: quality == "m" }
    }

    fn root_from(self, lowest_key: u8) -> u8 {
        first_from(lowest_key, self.root)
    }

    fn interval(self, degree: &str) -> u8 {
        match degree {
            "1" => 0,
            "3" => 4 - u8::from(self.is_minor),
            "5" => 7,
            "8" => 12,
            _ => panic!("a chord has no degree {degree}"),
        }
    }
}
