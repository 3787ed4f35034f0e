//! How a score is written. A step is a sixteenth note, and a key is a pitch as MIDI numbers it.
//!
//! A line is bars between `|`, repeated to fill its section. A bar's symbols share it evenly; `-` holds
//! the last note and `.` rests. A melody's symbols are words such as `F#5`; those of other lines are
//! single characters.

use super::instruments::Instrument::{self, *};

pub const BAR_STEPS: usize = 16;
/// MIDI's number for the pitch at which instruments are written.
pub const WRITTEN_KEY: u8 = 69;
/// A weapon's part has its root at most this many semitones under the pitch at which it is written.
const LOWEST_PART_ROOT: u8 = 8;

pub struct Score {
    /// The length of a sixteenth note.
    pub step_samples: usize,
    pub bass: Instrument,
    pub sections: &'static [Section],
    /// `urgent` joins in at high energy, and `ambience` is loudest at low energy. Both are played over any bar of the
    /// tune, so they use only its tonic and fifth.
    pub urgent: Overlay,
    pub ambience: Overlay,
}

#[derive(Clone, Copy)]
pub struct Section {
    /// There is one chord a bar, such as `F#m`, so the chords set the section's length.
    pub chords: &'static str,
    /// The chords and the melody are played this many semitones higher than they are written.
    pub transposition: u8,
    /// The section is this much louder than another of the same energy.
    pub decibels: f32,
    /// This plays the melody.
    pub lead: Instrument,
    pub melody: &'static str,
    /// The symbols are degrees of the bar's chord: `1`, `3`, `5` and `8`.
    pub bass: &'static str,
    /// The symbols are the same as those of the bass.
    pub arpeggio: &'static str,
    /// A pad holds the bar's chord softly, behind the other lines.
    pub has_pad: bool,
    /// The symbols are `k`ick, `s`nare, `h`at, `o`pen hat, `t`om, `a`nvil and `c`rash. Capitals are accents. The first
    /// line is the one that a quiet bar keeps.
    pub drums: &'static [&'static str],
}

/// A melody and drums that are played over a section, in a loop of their own.
pub struct Overlay {
    pub lead: Instrument,
    pub melody: &'static str,
    pub drums: &'static [&'static str],
}

impl Section {
    pub fn bars(&self) -> usize {
        self.chords.split_whitespace().count()
    }

    pub fn chord_in(&self, bar: usize) -> Chord {
        let name = self.chords.split_whitespace().nth(bar).expect("the bar is in its section");
        let (root, quality) = split_pitch(name);
        assert!(matches!(quality, "" | "m"), "the chord {name} is neither major nor minor");
        Chord { root: root + self.transposition, is_minor: quality == "m" }
    }
}

/// A symbol that sounds, with when it starts and how long it lasts, in steps.
#[derive(Clone, Copy)]
pub struct Timed<T> {
    pub symbol: T,
    pub step: usize,
    pub steps: usize,
}

/// Reads a bar of a melody into keys.
pub fn keys(melody: &str, bar: usize) -> impl Iterator<Item = Timed<u8>> {
    let names = timed(bar_of(melody, bar).split_whitespace().collect());
    names.map(|Timed { symbol, step, steps }| Timed { symbol: key_named(symbol), step, steps })
}

/// Reads a bar of any other line.
pub fn characters(line: &str, bar: usize) -> impl Iterator<Item = Timed<&str>> {
    timed(bar_of(line, bar).matches(|symbol: char| !symbol.is_whitespace()).collect())
}

fn bar_of(line: &str, bar: usize) -> &str {
    line.split('|').nth(bar % line.split('|').count()).unwrap_or_default()
}

fn timed(symbols: Vec<&str>) -> impl Iterator<Item = Timed<&str>> {
    assert!(symbols.is_empty() || BAR_STEPS.is_multiple_of(symbols.len()), "uneven bar: {symbols:?}");
    (0..symbols.len()).filter_map(move |at| {
        let symbol_steps = BAR_STEPS / symbols.len();
        let holds = symbols[at + 1..].iter().take_while(|&&symbol| symbol == "-").count();
        let timed = Timed { symbol: symbols[at], step: at * symbol_steps, steps: (1 + holds) * symbol_steps };
        (!matches!(symbols[at], "-" | ".")).then_some(timed)
    })
}

pub fn drum_of(symbol: &str) -> Instrument {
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
pub fn split_pitch(name: &str) -> (u8, &str) {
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
pub struct Chord {
    /// This is in semitones above C.
    root: u8,
    is_minor: bool,
}

impl Chord {
    pub const DEGREES: [&str; 3] = ["1", "3", "5"];

    /// Returns the degree's key, when the root is the first from `lowest_root` up.
    pub fn key_over(self, lowest_root: u8, degree: &str) -> u8 {
        first_from(lowest_root, self.root) + self.interval(degree)
    }

    /// Returns the first key from `lowest_key` up that is this degree.
    pub fn key_from(self, lowest_key: u8, degree: &str) -> u8 {
        first_from(lowest_key, self.root + self.interval(degree))
    }

    /// Returns the first key from `lowest_key` up that is any of the chord's.
    pub fn nearest_from(self, lowest_key: u8) -> u8 {
        Chord::DEGREES.into_iter().map(|degree| self.key_from(lowest_key, degree)).fold(u8::MAX, u8::min)
    }

    /// Returns how far an instrument that is written at A must be transposed to play the degree.
    pub fn semitones_from_a(self, degree: &str) -> i8 {
        self.key_over(WRITTEN_KEY - LOWEST_PART_ROOT, degree) as i8 - WRITTEN_KEY as i8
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
