//! The bosses' tunes. Each has two sections, a call and an answer to it, in the key of its zone's tune.
//! `notation.rs` explains the strings of notes and drums.

use super::instruments::Instrument::*;
use super::notation::{Score, Section};
use super::scores::{BACKBEAT, CRASH, FILL, ambience, urgent};
use crate::content::LevelId;

/// Each level's boss has a tune, in the order of the levels.
pub static BOSSES: [Score; LevelId::COUNT] = [WARDEN, STORM_EYE, DREADNOUGHT, BROOD_MOTHER, SUN_EATER];

/// This is a stern fanfare in A minor, at 144 beats a minute.
const WARDEN: Score = {
    const CALL: Section = Section {
        chords: "Am Am Bb Am Am Am F E",
        transposition: 0,
        decibels: 0.0,
        lead: Brass,
        melody: "A4 . A4 A4 E5 - - . | D5 C5 B4 C5 A4 - . . | Bb4 . Bb4 Bb4 F5 - - . | E5 - C5 - A4 - . . |
                 A4 . A4 A4 E5 - A5 - | G5 - E5 - C5 D5 E5 . | F5 - - E5 D5 - C5 - | B4 - G#4 - E4 - . .",
        bass: "1.11 1.1. 1.11 8.1.",
        arpeggio: "",
        has_pad: false,
        drums: &["K... K... K... K.k.", ".... S..s .... S.ss", "hhhhhhhh", CRASH, FILL],
    };
    const ANSWER: Section = Section {
        chords: "Dm Am Bb F Dm Am E E",
        melody: "D5 - F5 - A5 - - G5 | E5 - - C5 E5 - . . | F5 - D5 F5 Bb5 - - A5 | A5 - F5 - C5 - . . |
                 D5 F5 A5 - D6 - C6 - | C6 - A5 - E5 - A5 - | G#5 - - - B5 - G#5 - | E5 - - - - - . .",
        arpeggio: "1585 1585 1585 1585",
        has_pad: true,
        drums: &["KKKK", BACKBEAT, "hOhOhOhO", CRASH, FILL],
        ..CALL
    };
    Score {
        step_samples: 4_608,
        bass: BuzzBass,
        sections: &[CALL, ANSWER],
        urgent: urgent("E6 . A5 . E6 . A5 . E6 . A5 . E6 E6 A5 ."),
        ambience: ambience(Chime, "A5 - E5 - | A5 - E5 - | A5 - E5 - | A5 A5 E6 -", &[]),
    }
};

/// This is a repeating broken chord in D minor, at 150 beats a minute.
const STORM_EYE: Score = {
    const CALL: Section = Section {
        chords: "Dm Dm Eb Eb Dm Dm C A",
        transposition: 0,
        decibels: 0.0,
        lead: Glass,
        melody: "D5 A5 F5 D5 A5 F5 D5 A5 | F5 D5 A5 F5 D6 - A5 . | Eb5 Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 | G5 - - F5 Eb5 - . . |
                 D5 A5 F5 D5 A5 F5 D5 A5 | F5 D5 A5 F5 D6 - - . | C6 - G5 E5 C6 - G5 E5 | C#6 - - - A5 - . .",
        bass: "1--1 --1- 1--1 --8-",
        arpeggio: "",
        has_pad: true,
        drums: &["K..k ..K. K..k ..K.", BACKBEAT, "Hhh. Hhh. Hhh. Hhho", CRASH, FILL],
    };
    const ANSWER: Section = Section {
        chords: "Gm Dm Eb Bb Gm Dm A A",
        lead: Flute,
        melody: "Bb5 - - - - - A5 G5 | A5 - - - D5 - - . | G5 - - - Bb5 - C6 - | D6 - - - - - . . |
                 D6 - - C6 Bb5 - G5 - | A5 - F5 - D5 - F5 - | E5 - - A5 - - C#6 - | A5 - - - - - . .",
        arpeggio: "8531 8531 8531 8531",
        ..CALL
    };
    Score {
        step_samples: 4_416,
        bass: RoundBass,
        sections: &[CALL, ANSWER],
        urgent: urgent("D6 A5 . D6 A5 . D6 A5 . D6 A5 . D6 . A5 ."),
        ambience: ambience(Gale, "D5 - | A5 - | A4 - | D5 D4", &[]),
    }
};

/// This is a dissonant hymn with anvil beats in E phrygian, at 123 beats a minute.
const DREADNOUGHT: Score = {
    const CALL: Section = Section {
        chords: "Em Em Em F Em Em Dm B",
        transposition: 0,
        decibels: 0.0,
        lead: Brass,
        melody: "E4 - - - - - B3 E4 | G4 - F4 - E4 - . . | E4 - - - - - G4 B4 | C5 - A4 - F4 - . . |
                 B4 - - - - - G4 B4 | E5 - D5 - B4 - . . | A4 - - D5 F5 - - . | F#5 - D#5 - B4 - . .",
        bass: "111. 1.1. 111. 1.8.",
        arpeggio: "",
        has_pad: true,
        drums: &["KKk. ..k. KKk. ..k.", BACKBEAT, "..A. ..A. ..A. .aAa", CRASH, FILL],
    };
    const ANSWER: Section = Section {
        chords: "C Em F Em C Am F B",
        melody: "G5 - - - E5 - C5 E5 | G5 - - - B4 - - . | A5 - - - F5 - C5 F5 | E5 - - - - - . . |
                 G5 - - - C6 - B5 - | A5 - E5 - C5 - E5 - | F5 - - - A5 - F5 - | F#5 - - - - - . .",
        arpeggio: "1.5. 8.5. 1.5. 8585",
        drums: &["K.k. K.k. K.k. K.kk", BACKBEAT, "HhHhHhHo", ".... ..A. .... ..A.", CRASH, FILL],
        ..CALL
    };
    Score {
        step_samples: 5_376,
        bass: BuzzBass,
        sections: &[CALL, ANSWER],
        urgent: urgent("B5 B5 B5 . E6 . . . B5 B5 B5 . E6 . E5 ."),
        ambience: ambience(Groan, "E3 - | E4 - | B3 - | B4 E4", &["a...|..t."]),
    }
};

/// This is a quick, restless lullaby in D minor, at 162 beats a minute.
const BROOD_MOTHER: Score = {
    const CALL: Section = Section {
        chords: "Dm Dm Eb Eb Dm Dm Bb A",
        transposition: 0,
        decibels: 0.0,
        lead: Reed,
        melody: "A5 - F5 . A5 - F5 . | D5 E5 F5 E5 D5 C#5 D5 . | Bb5 - G5 . Bb5 - G5 . | Eb5 F5 G5 F5 Eb5 - . . |
                 A5 - F5 . A5 - F5 . | D6 C#6 D6 A5 F5 - . . | Bb5 A5 Bb5 F5 D5 - F5 - | E5 F5 E5 C#5 A4 - . .",
        bass: "1.1. .1.. 1.1. .8.1",
        arpeggio: "",
        has_pad: false,
        drums: &["Kk.. .... Kk.. ..k.", "..t. S..t ..t. S.t.", "hhh. hh.h hhh. h.hh", CRASH, FILL],
    };
    const ANSWER: Section = Section {
        chords: "Gm Gm Dm Dm Eb Eb A A",
        lead: Glass,
        melody: "D6 - Bb5 - | G5 - - A5 | A5 - F5 - | D5 - - . | Eb5 G5 Bb5 - | Eb6 - D6 Bb5 | C#6 - A5 E5 | A5 - - .",
        arpeggio: "1815 8158 1815 8153",
        has_pad: true,
        drums: &["KKKK", BACKBEAT, "hhhO hhhO hhhO hhOh", CRASH, FILL],
        ..CALL
    };
    Score {
        step_samples: 4_096,
        bass: RoundBass,
        sections: &[CALL, ANSWER],
        urgent: urgent("D6 . D6 A5 . . D6 . D6 A5 . . D6 . A5 A5"),
        ambience: ambience(Wings, "A4 - | D5 - | D4 - | A4 -", &["hh.h.... ........|."]),
    }
};

/// This is a winding, falling melody in E harmonic minor, at 168 beats a minute.
const SUN_EATER: Score = {
    const CALL: Section = Section {
        chords: "Em Em C B Em Em F B",
        transposition: 0,
        decibels: 0.0,
        lead: Reed,
        melody:
            "B5 - C6 B5 A5 G5 F#5 G5 | E5 - - D#5 E5 - . . | G5 - A5 G5 F#5 E5 C5 E5 | D#5 - - C5 B4 - . . |
                 B5 - C6 B5 D#6 - E6 - | B5 G5 E5 G5 B5 - . . | C6 - A5 F5 C6 - A5 F5 | F#5 - D#5 - B4 - . .",
        bass: "1.11 .11. 1.11 .18.",
        arpeggio: "",
        has_pad: true,
        drums: &["K..K ..K. K..K ..Kk", BACKBEAT, "HhHhHhHh", CRASH, FILL],
    };
    const ANSWER: Section = Section {
        chords: "Am Em C G Am Em B B",
        lead: Brass,
        melody: "E5 - - A5 - - C6 - | B5 - - - G5 - E5 - | E5 - - G5 - - C6 - | D6 - - - B5 - . . |
                 C6 - - B5 - - A5 - | G5 - - F#5 - - E5 - | F#5 - B5 - D#6 - - - | B5 - - - - - . .",
        bass: "18181818",
        arpeggio: "1358 8531 1358 8531",
        drums: &["KkKk KkKk", BACKBEAT, "hOhOhOhO", "C|.|.|.", FILL],
        ..CALL
    };
    Score {
        step_samples: 3_936,
        bass: BuzzBass,
        sections: &[CALL, ANSWER],
        urgent: urgent("E6 . . B5 . . E6 . E6 . . B5 . . B5 B5"),
        ambience: ambience(Blaze, "E4 - | E5 - | B4 - | B3 E4", &["k...|."]),
    }
};
