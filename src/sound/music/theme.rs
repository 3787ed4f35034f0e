//! The game's theme, and the tunes that are made of it. It stops short of its last note everywhere but in `RESOLUTION`.
//! `notation` explains the symbols.

use super::instruments::Instrument::{self, *};
use super::notation::{Score, Section};
use super::scores::{BACKBEAT, CRASH, FILL, ambience, urgent};

/// The theme is written in C major.
const THEME: Section = Section {
    chords: "F C Dm Am F C G G",
    transposition: 0,
    decibels: 0.0,
    lead: Glass,
    melody: "A4 - C5 - E5 - - D5 | E5 - - - G4 - - . | F4 - A4 - D5 - - C5 | C5 - - - E4 - - . |
             A4 - C5 - E5 - G5 - | G5 - - E5 - - C5 - | D5 - - - - - E5 D5 | B4 - - - - - . .",
    bass: "1--- --5- 8--- ....",
    arpeggio: "1585 3585",
    has_pad: true,
    drums: &["k... .... ..k. ....", ".h.h.h.h"],
};

const ANSWER: Section = Section {
    chords: "Am Em F C Dm Am F G",
    lead: Flute,
    melody: "E5 - - A5 - - G5 E5 | G5 - - - E5 - B4 - | C5 - - F5 - - E5 C5 | E5 - - - - - . . |
             D5 - - F5 - - A5 - | A5 - G5 - E5 - C5 - | A4 - C5 - F5 - E5 - | D5 - - - - - . .",
    bass: "1--1 --5- 1--8 --5-",
    drums: &["K... ..k. ..k. ....", ".s.s", "hHhHhHho"],
    ..THEME
};

/// Sets the theme over another section's bass, arpeggio and drums. `transposition` takes it to that section's key.
pub const fn theme_over(backing: Section, lead: Instrument, transposition: u8) -> Section {
    Section { chords: THEME.chords, melody: THEME.melody, lead, transposition, has_pad: true, ..backing }
}

/// This is calm, at 103 beats a minute.
pub const MENU: Score = Score {
    step_samples: 6_400,
    bass: RoundBass,
    sections: &[THEME, ANSWER, Section { lead: Flute, arpeggio: "1.58 .53. 1.58 .585", ..THEME }],
    urgent: urgent("G5 . G5 . G5 . C6 ."),
    ambience: ambience(Chime, "C5 - - - | G5 - - - | C6 - - - | G4 - - -", &[]),
};

/// This is the theme played triumphantly, at 168 beats a minute.
pub const ROUT: Score = {
    const BACKING: Section = Section {
        bass: "18181818",
        arpeggio: "1358 5358 1358 5358",
        drums: &["KKKK", BACKBEAT, "C|.|.|.", FILL],
        ..THEME
    };
    Score {
        step_samples: 3_936,
        bass: BuzzBass,
        sections: &[
            theme_over(BACKING, Brass, 0),
            Section { chords: ANSWER.chords, melody: ANSWER.melody, lead: Brass, ..BACKING },
        ],
        ..MENU
    }
};

/// The Dealer plays the theme in a minor key, over a walking bass, at 136 beats a minute.
pub const DEALER: Score = {
    const VERSE: Section = Section {
        chords: "Am Am Dm E Am F E E",
        lead: Reed,
        melody: "A4 - C5 - E5 - - D5 | E5 - - - A4 - - . | F4 - A4 - D5 - - C5 | B4 - - - E4 - - . |
                 A4 - C5 - E5 - A5 - | A5 - - F5 - - C5 - | B4 - - - - - C5 B4 | G#4 - - - - - . .",
        bass: "1358|8531",
        arpeggio: "...8 ..5. ...8 .3..",
        drums: &["K... .... K..k ....", ".s.s", "H... H..h H... O..h", FILL],
        ..THEME
    };
    const CHORUS: Section = Section {
        chords: "Dm Am Bb E Dm Am E E",
        lead: Brass,
        melody: "D5 . . F5 . . A5 . | E5 - - C5 . A4 . . | D5 . . F5 . . Bb5 . | G#5 - - E5 . B4 . . |
                 A5 . . F5 . . D5 F5 | E5 . . C5 . . A4 C5 | B4 - D5 - E5 - G#5 - | B5 - - - . . . .",
        drums: &["K..k K... K..k K...", BACKBEAT, "H..h O..h H..h O..h", CRASH, FILL],
        ..VERSE
    };
    Score {
        step_samples: 4_864,
        bass: RoundBass,
        sections: &[VERSE, CHORUS],
        urgent: urgent("A5 . . . . . E6 . . . A5 . . . . E6"),
        ambience: ambience(Chime, "A4 - | E5 - | A5 - | E5 -", &["hhhh.... ........|.|.|."]),
    }
};

/// An ending's flight lasts as long as one pass of this tune.
pub const ENDING: Score = Score {
    sections: &[
        THEME,
        ANSWER,
        theme_over(
            Section {
                arpeggio: "1358 5358 1358 5358",
                drums: &["K.k. ..k. K.k. ....", BACKBEAT, CRASH, FILL],
                ..ANSWER
            },
            Brass,
            0,
        ),
    ],
    ..MENU
};

/// The theme's second half, which at last comes down on its tonic, and stays there.
pub const RESOLUTION: Score = Score {
    sections: &[Section {
        chords: "F G C C C C",
        lead: Brass,
        melody: "A4 - C5 - E5 - G5 - | D5 - - - E5 D5 B4 - | C5 | C6 | . | .",
        bass: "1|1|1|1|.|.",
        arpeggio: "1358 5358|1358 5358|1358 1358|8531 ....|.|.",
        drums: &["K.k.|K.k. K.tt ttTT TTSS|C|.|.|."],
        ..THEME
    }],
    ..MENU
};
