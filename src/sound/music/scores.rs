//! The zones' tunes. Each has a verse, a chorus, the game's theme, a quiet section and a reprise. `notation` explains
//! the symbols.

use super::boss_scores::BOSSES;
use super::instruments::Instrument::{self, *};
use super::notation::{Overlay, Score, Section};
use super::theme::{self, theme_over};
use crate::content::LevelId;
use crate::sound::Tune;

/// Each level has a tune, in the order of the levels.
static ZONES: [Score; LevelId::COUNT] = [OPEN_SPACE, MIST_STORM, WRECK_FIELD, HIVE, STARS_EDGE];

impl Tune {
    pub(super) fn score(self) -> &'static Score {
        match self {
            Tune::Menu => &theme::MENU,
            Tune::Zone(zone) => &ZONES[usize::from(zone)],
            Tune::Boss(zone) => &BOSSES[usize::from(zone)],
            Tune::Rout => &theme::ROUT,
            Tune::Dealer => &theme::DEALER,
            Tune::Ending => &theme::ENDING,
            Tune::Resolution => &theme::RESOLUTION,
        }
    }
}

const LULL_DECIBELS: f32 = -3.5;
// These are lines of drums that many sections share.
pub(super) const CRASH: &str = "C|.|.|.|.|.|.|.";
pub(super) const FILL: &str = ".|.|.|.... .... .... ..ss|.|.|.|.... .... ..T. tTsS";
const BUILD_UP: &str = ".|.|.|.|.|.|s.s.s.s.|s.s. s.s. ssss SSSS";
pub(super) const BACKBEAT: &str = ".S.S";

/// Makes the fast drums and high notes that join in at a battle's peaks.
pub(super) const fn urgent(melody: &'static str) -> Overlay {
    Overlay { lead: Chip, melody, drums: &["HhOh HhOh HhOh HhOh", "..t. ..tt ..t. .t.t|..t. ..tt ..t. sssS"] }
}

/// Makes the ambient sound of a place.
pub(super) const fn ambience(
    lead: Instrument,
    melody: &'static str,
    drums: &'static [&'static str],
) -> Overlay {
    Overlay { lead, melody, drums }
}

/// This is a hopeful tune in A minor, at 129 beats a minute.
const OPEN_SPACE: Score = {
    const VERSE: Section = Section {
        chords: "Am Am F G Am Am F Em",
        transposition: 0,
        decibels: 0.0,
        lead: Chip,
        melody: "A4 - - E5 - - D5 C5 | D5 - E5 - A4 - . . | A4 - - F5 - - E5 C5 | D5 - - - G4 - . . |
                 A4 - - E5 - - D5 C5 | D5 - E5 - A5 - G5 - | F5 - E5 - C5 - A4 - | B4 - - - - - . .",
        bass: "1-.1 1-.1 1-.1 8-5-",
        arpeggio: "",
        has_pad: true,
        drums: &["K... .... K.k. ....", BACKBEAT, "hHhHhHhH", FILL],
    };
    const CHORUS: Section = Section {
        chords: "F G C Am F G Am Am",
        melody: "C5 - F5 - A5 - - G5 | G5 - - D5 - - B4 D5 | E5 - G5 - C6 - - B5 | A5 - - E5 - - . . |
                 C5 - F5 - A5 - - C6 | B5 - - G5 - - D5 G5 | A5 - - - - - E5 G5 | A5 - - - . . . .",
        bass: "18181818",
        arpeggio: "1358 5358 1358 5358",
        drums: &["KKKK", BACKBEAT, "h.o. h.o. h.o. h.oh", CRASH, FILL],
        ..VERSE
    };
    const LULL: Section = Section {
        chords: "Dm Am F C Dm Am F G",
        decibels: VERSE.decibels + LULL_DECIBELS,
        lead: Glass,
        melody: "F5 - D5 A4 | C5 - E5 - | A5 - F5 C5 | E5 - - . | F5 - D5 A5 | E5 - C5 - | A4 C5 F5 A5 | G5 - - .",
        bass: "1--5",
        arpeggio: "15851585",
        drums: &["k.k.", ".h.h.h.h", BUILD_UP],
        ..VERSE
    };
    Score {
        step_samples: 5_120,
        bass: BuzzBass,
        sections: &[VERSE, CHORUS, theme_over(CHORUS, Flute, 0), LULL, Section { lead: Brass, ..CHORUS }],
        urgent: urgent("A5 . . A5 . . E6 . A5 . . A5 . . E6 ."),
        ambience: ambience(Chime, "A5 - - E6 | E5 - - - | A4 - A5 - | E6 - - -", &[]),
    }
};

/// This is a pattering tune over a syncopated beat in D dorian, at 120 beats a minute.
const MIST_STORM: Score = {
    const VERSE: Section = Section {
        chords: "Dm Dm G G Dm Dm C Am",
        transposition: 0,
        decibels: 0.0,
        lead: Glass,
        melody: ". . A4 D5 F5 - E5 - | D5 - - A4 - - . . | . . B4 D5 G5 - F5 - | D5 - - B4 - - . . |
                 . . A4 D5 F5 - A5 - | G5 - F5 - D5 - . . | E5 - - G5 - - E5 C5 | A4 - - - - - . .",
        bass: "1--1 --5- ..1- 8-5-",
        arpeggio: "8.5. 3.85 .3.5 8.53",
        has_pad: true,
        drums: &["K... ..k. ..K. ....", ".... S... .... S..s", "h.hh .hH. h.hh .ho.", FILL],
    };
    const CHORUS: Section = Section {
        chords: "F C G Dm F C G G",
        lead: Flute,
        melody: "A5 - - - G5 - F5 - | G5 - - E5 - - C5 - | D5 - G5 - B5 - A5 G5 | A5 - - - - - . . |
                 A5 - - - C6 - A5 - | G5 - - E5 - - G5 - | B5 - A5 - G5 - E5 - | D5 - - - - - . .",
        arpeggio: "8531 8531 8531 8535",
        drums: &["K..k ..k. ..K. ...k", BACKBEAT, "Hhhh Hhhh Hhhh Hho.", CRASH, FILL],
        ..VERSE
    };
    const LULL: Section = Section {
        chords: "Dm Em F Em Dm Em F G",
        decibels: VERSE.decibels + LULL_DECIBELS,
        melody: "A5 - - F5 | G5 - - . | C6 - - A5 | B5 - - . | D5 F5 A5 - | E5 G5 B5 - | C6 - A5 F5 | G5 - - .",
        bass: "1---",
        drums: &["K... .... ..t. t...|c... .... .... ....", BUILD_UP],
        ..VERSE
    };
    Score {
        step_samples: 5_504,
        bass: RoundBass,
        sections: &[VERSE, CHORUS, theme_over(CHORUS, Reed, 0), LULL, Section { lead: Chip, ..CHORUS }],
        urgent: urgent("D6 . A5 . . A5 . . D6 . A5 . . A5 . A5"),
        ambience: ambience(Gale, "A4 - | D5 - | D4 - | A4 A5", &[]),
    }
};

/// This is a march in E phrygian, at 115 beats a minute.
const WRECK_FIELD: Score = {
    const VERSE: Section = Section {
        chords: "Em Em F Em Em Em Dm F",
        transposition: 0,
        decibels: 0.7,
        lead: Brass,
        melody: "E4 - - E4 G4 - B4 - | A4 G4 E4 - - - . . | F4 - - F4 A4 - C5 - | B4 - - - - - . . |
                 E5 - - E5 D5 - B4 - | C5 B4 G4 - - - . . | A4 - - F4 D4 - F4 - | A4 - - - F4 - . .",
        bass: "1.11 ..1. 1.11 ..8.",
        arpeggio: "",
        has_pad: false,
        drums: &["K..k ..k. K... ..k.", BACKBEAT, "..A. .... ..a. .A..", "hhhhhhhh", FILL],
    };
    const CHORUS: Section = Section {
        chords: "Am Em F Em Am C F Em",
        melody: "E5 - - - C5 - A4 C5 | B4 - - - G4 - B4 - | C5 - - F5 - - E5 C5 | E5 - - - - - . . |
                 A5 - - - E5 - C5 E5 | G5 - - - E5 - G5 - | A5 - G5 - F5 - - - | E5 - - - - - . .",
        bass: "1-11 1-11 1-11 5-8-",
        arpeggio: ".5.8.5.8",
        has_pad: true,
        drums: &["K.k. ..k. K.k. ....", BACKBEAT, ".... ..a. .... ..aA", "HhHhHhHo", CRASH, FILL],
        ..VERSE
    };
    const LULL: Section = Section {
        chords: "Em F Em F Dm C Dm Em",
        decibels: VERSE.decibels + LULL_DECIBELS,
        lead: Glass,
        melody: "B5 - G5 . | A5 - - . | B5 - E5 . | F5 - - . | A5 - F5 D5 | G5 - E5 C5 | D5 F5 A5 - | B5 - - .",
        bass: "1--- ..1. .... ..1.",
        has_pad: true,
        drums: &["K... ..A. ..t. a...", BUILD_UP],
        ..VERSE
    };
    Score {
        step_samples: 5_760,
        bass: BuzzBass,
        sections: &[
            VERSE,
            CHORUS,
            theme_over(CHORUS, Glass, 0),
            LULL,
            Section { arpeggio: "1585 1585 1585 1585", ..CHORUS },
        ],
        urgent: urgent("E5 . E5 E5 . . E6 . E5 . E5 E5 . . B5 ."),
        ambience: ambience(Groan, "E4 - | B3 - | E4 B4 | E3 -", &["...a|.|.a..|..t."]),
    }
};

/// This runs in threes against the beat in D minor, at 140 beats a minute.
const HIVE: Score = {
    const VERSE: Section = Section {
        chords: "Dm Dm Bb A Dm Dm Gm A",
        transposition: 0,
        decibels: 1.6,
        lead: Reed,
        melody:
            "D5 . F5 . A5 Bb5 A5 . | F5 E5 D5 . C#5 D5 . . | D5 . F5 . Bb5 A5 Bb5 . | A5 - E5 - C#5 - . . |
                 D5 . F5 . A5 Bb5 A5 . | D6 - A5 . F5 G5 A5 . | Bb5 . G5 . D5 . G5 F5 | E5 - - - - - . .",
        bass: "1..1 ..1. .1.. 8.5.",
        arpeggio: "158. 158. 158. 1585",
        has_pad: false,
        drums: &["KKKK", "...t ..s. ...t ..S.", "hh.h h.hh .hh. hh.h", FILL],
    };
    const CHORUS: Section = Section {
        chords: "Gm Dm Bb F Gm Dm A A",
        melody: "G5 - - Bb5 - - A5 G5 | F5 - - A5 - - D5 - | F5 - - Bb5 - - D6 - | C6 - - A5 - - . . |
                 Bb5 - - G5 - - D5 G5 | A5 - - F5 - - D5 F5 | E5 - F5 - G5 - Bb5 - | A5 - - - - - . .",
        bass: "1.18 .18. 1.18 .15.",
        arpeggio: "1581 5815 8158 1535",
        has_pad: true,
        drums: &["KKKK", BACKBEAT, "hhO. hhO. hhO. hhOh", CRASH, FILL],
        ..VERSE
    };
    const LULL: Section = Section {
        chords: "Dm Bb Dm Bb Gm Gm A A",
        decibels: VERSE.decibels + LULL_DECIBELS,
        lead: Glass,
        melody: "A5 - Bb5 A5 | F5 - - . | A5 - Bb5 A5 | D6 - - . | Bb5 - A5 G5 | D5 - G5 - | E5 - C#5 E5 | A5 - - .",
        bass: "1-.1 -... .... ....",
        has_pad: true,
        drums: &["K..k .... .... .t.t", BUILD_UP],
        ..VERSE
    };
    Score {
        step_samples: 4_736,
        bass: RoundBass,
        sections: &[VERSE, CHORUS, theme_over(CHORUS, Flute, 5), LULL, Section { lead: Chip, ..CHORUS }],
        urgent: urgent("A5 . . D6 . . A5 . . D6 . . A5 . D6 ."),
        ambience: ambience(Wings, "D5 - | A4 - | D5 - | A3 -", &[".h.hh... ........|.|hh.h.... ..h.h...|."]),
    }
};

/// This is a gallop in E minor, at 154 beats a minute.
const STARS_EDGE: Score = {
    const VERSE: Section = Section {
        chords: "Em Em C D Em Em C B",
        transposition: 0,
        decibels: 0.0,
        lead: Brass,
        melody: "E5 - - B4 E5 F#5 G5 - | F#5 - E5 - B4 - . . | E5 - - C5 E5 F#5 G5 - | A5 - F#5 - D5 - . . |
                 E5 - - B4 E5 G5 B5 - | A5 - G5 - E5 - G5 - | G5 - E5 - C5 - E5 - | D#5 - - - F#5 - - .",
        bass: "1.11 1.11 1.11 1.85",
        arpeggio: "",
        has_pad: true,
        drums: &["K..k K... K..k K...", BACKBEAT, "HhHhHhHh", CRASH, FILL],
    };
    const CHORUS: Section = Section {
        chords: "C D G Em Am C B B",
        melody: "G5 - - - C6 - B5 G5 | A5 - - - F#5 - D5 F#5 | G5 - - B5 - - D6 - | B5 - - - G5 - E5 G5 |
                 A5 - - C6 - - B5 A5 | G5 - - E5 - - G5 A5 | B5 - - - F#5 - A5 - | B5 - - - - - . .",
        bass: "1.88 1.88 1.88 1.58",
        arpeggio: "1358 1358 8531 8531",
        drums: &["K.k. K.k. K.k. K.kk", BACKBEAT, "hOhOhOhO", "C|.|.|.", FILL],
        ..VERSE
    };
    const LULL: Section = Section {
        chords: "Am Em Am Em C D B B",
        decibels: VERSE.decibels + LULL_DECIBELS,
        lead: Flute,
        melody: "C5 - E5 A5 | G5 - - . | C6 - B5 A5 | B5 - - . | E5 G5 C6 - | F#5 A5 D6 - | B5 - F#5 D#5 | F#5 - - .",
        bass: "1--- --1- 1--- ....",
        arpeggio: "1585 1585 1585 1585",
        drums: &["K... ..t. T... ..tt", BUILD_UP],
        ..VERSE
    };
    Score {
        step_samples: 4_288,
        bass: BuzzBass,
        sections: &[
            VERSE,
            CHORUS,
            theme_over(CHORUS, Brass, 7),
            LULL,
            Section { lead: Chip, arpeggio: "15851585", ..VERSE },
            CHORUS,
        ],
        urgent: urgent("B5 . E6 . B5 . . B5 . . E6 . B5 . B5 ."),
        ambience: ambience(Blaze, "B4 - | E4 - | B4 - | E5 B4", &["k...|."]),
    }
};
