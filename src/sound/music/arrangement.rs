//! Arranges one bar of a score. Its energy decides which lines play, and each later pass through the score varies them.

use super::instruments::Instrument::{self, *};
use super::notation::{BAR_STEPS, Chord, Overlay, Section, Timed, WRITTEN_KEY, characters, drum_of, keys};
use crate::base::{Random, lerp};
use crate::sound::Tune;
use crate::sound::synth::SAMPLE_RATE;

const LOWEST_BASS_KEY: u8 = 40;
const LOWEST_CHORD_KEY: u8 = 55;
/// A bar's volume at no energy and at full energy. It follows the energy's square, so only a climax is near the top.
const DECIBELS: (f32, f32) = (-5.6, 1.6);
// Each line joins in from this energy. Below them all, only a pad, a bass note, one drum line and the ambience play.
const MELODY_ENERGY: f32 = 0.15;
const DRUMS_ENERGY: f32 = 0.33;
const ARPEGGIO_ENERGY: f32 = 0.42;
const HARMONY_ENERGY: f32 = 0.55;
const URGENT_ENERGY: f32 = 0.65;
const OCTAVE_ENERGY: f32 = 0.9;
/// A later pass gives each section one of these leads, and one of these arpeggios.
const LEADS: [Instrument; 5] = [Flute, Chip, Brass, Glass, Reed];
const ARPEGGIOS: [&str; 6] = [
    "1358 5358 1358 5358",
    "8531 8531 8531 8535",
    "1.58 .53. 1.58 .585",
    "158. 158. 158. 1585",
    ".5.8.3.8",
    "1835 1835 8153 8153",
];
/// In a later pass, this is the chance that a long note of the melody ends with a turn: a short, higher note of the
/// chord.
const TURN_ODDS: f32 = 0.4;
const TURN_STEPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub tune: Tune,
    /// Bars are counted from the tune's start, through all its passes.
    pub number: u32,
    pub energy: f32,
    pub is_mono: bool,
}

/// A timbre is what must be synthesised for a note. Notes that share one are synthesised once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timbre {
    pub instrument: Instrument,
    pub key: u8,
    /// How long the note is held. It is zero for a drum or a pluck.
    pub held_samples: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub timbre: Timbre,
    pub start_sample: usize,
    pub gain: f32,
    pub pan: f32,
}

impl Tune {
    pub fn step_seconds(self) -> f64 {
        self.score().step_samples as f64 / SAMPLE_RATE as f64
    }

    pub(in crate::sound) fn chord_in(self, bar: u32) -> Chord {
        let (section, bar) = self.section_of(bar);
        section.chord_in(bar)
    }

    fn bars(self) -> usize {
        self.score().sections.iter().map(Section::bars).sum()
    }

    /// Returns the bar's section, and its number within that.
    fn section_of(self, bar: u32) -> (&'static Section, usize) {
        let sections = self.score().sections.iter();
        let mut bars = sections.flat_map(|section| (0..section.bars()).map(move |bar| (section, bar)));
        bars.nth(bar as usize % self.bars()).expect("a score has bars")
    }
}

impl Bar {
    pub fn seconds(self) -> f64 {
        BAR_STEPS as f64 * self.tune.step_seconds()
    }

    pub(in crate::sound) fn volume(self) -> f32 {
        let (section, _) = self.tune.section_of(self.number);
        10_f32.powf((section.decibels + lerp(DECIBELS.0, DECIBELS.1, self.energy * self.energy)) / 20.0)
    }

    pub(super) fn notes(self) -> Vec<Note> {
        let score = self.tune.score();
        let (&written, in_section) = self.tune.section_of(self.number);
        let is_varied = self.number as usize >= self.tune.bars();
        let mut phrase = Random::new(self.number - in_section as u32, 0);
        let section = match is_varied {
            true => Section { lead: phrase.pick(&LEADS), arpeggio: phrase.pick(&ARPEGGIOS), ..written },
            false => written,
        };
        let chord = section.chord_in(in_section);
        let mut arranger = Arranger { bar: self, section, in_section, chord, notes: Vec::new() };
        let has = |energy| self.energy >= energy;

        arranger.overlay(&score.ambience, lerp(1.6, 0.2, self.energy));
        arranger.bass(score.bass, if has(MELODY_ENERGY) { section.bass } else { "1" });
        arranger.drums(if has(DRUMS_ENERGY) { section.drums } else { &section.drums[..1] }, in_section, 1.0);
        if section.has_pad || !has(DRUMS_ENERGY) {
            arranger.pad();
        }
        if has(MELODY_ENERGY) {
            arranger.melody(if is_varied { TURN_ODDS } else { 0.0 });
        }
        if has(ARPEGGIO_ENERGY) {
            arranger.arpeggio();
        }
        if has(URGENT_ENERGY) {
            arranger.overlay(&score.urgent, 0.6);
        }
        arranger.notes
    }
}

/// Collects a bar's notes, a line at a time.
struct Arranger {
    bar: Bar,
    section: Section,
    in_section: usize,
    chord: Chord,
    notes: Vec<Note>,
}

impl Arranger {
    fn add(&mut self, instrument: Instrument, key: Timed<u8>, gain: f32, pan: f32) {
        let step_samples = self.bar.tune.score().step_samples;
        self.notes.push(Note {
            timbre: Timbre { instrument, key: key.symbol, held_samples: key.steps * step_samples },
            start_sample: key.step * step_samples,
            gain,
            pan: if self.bar.is_mono { 0.0 } else { pan },
        });
    }

    /// Two echoes, each three steps later and to one side, stand in for reverb.
    fn add_with_echoes(&mut self, instrument: Instrument, key: Timed<u8>, gain: f32, pan: f32) {
        for (later, share, pan) in [(0, 1.0, pan), (3, 0.28, -0.8), (6, 0.12, 0.8)] {
            self.add(instrument, Timed { step: key.step + later, ..key }, gain * share, pan);
        }
    }

    fn melody(&mut self, turn_odds: f32) {
        let Section { lead, melody, transposition, .. } = self.section;
        let mut random = Random::new(self.bar.number, 1);
        for written in keys(melody, self.in_section) {
            let mut key = Timed { symbol: written.symbol + transposition, ..written };
            if key.steps > 2 * TURN_STEPS && random.chance(turn_odds) {
                key.steps -= TURN_STEPS;
                let symbol = self.chord.nearest_from(key.symbol + 1);
                self.add_with_echoes(
                    lead,
                    Timed { symbol, step: key.step + key.steps, steps: TURN_STEPS },
                    0.8,
                    0.0,
                );
            }
            self.add_with_echoes(lead, key, 1.0, 0.0);
            if self.bar.energy >= HARMONY_ENERGY && key.steps > TURN_STEPS {
                // The second voice keeps between a third and a sixth below.
                self.add(Flute, Timed { symbol: self.chord.nearest_from(key.symbol - 8), ..key }, 0.45, 0.45);
            }
            if self.bar.energy >= OCTAVE_ENERGY {
                self.add(Brass, Timed { symbol: key.symbol - 12, ..key }, 0.8, -0.35);
            }
        }
    }

    fn bass(&mut self, instrument: Instrument, line: &str) {
        for Timed { symbol, step, steps } in characters(line, self.in_section) {
            self.add(
                instrument,
                Timed { symbol: self.chord.key_over(LOWEST_BASS_KEY, symbol), step, steps },
                1.0,
                0.0,
            );
        }
    }

    fn arpeggio(&mut self) {
        for (number, Timed { symbol, step, .. }) in
            characters(self.section.arpeggio, self.in_section).enumerate()
        {
            let key = Timed { symbol: self.chord.key_over(LOWEST_CHORD_KEY, symbol), step, steps: 0 };
            let accent = if step.is_multiple_of(4) { 1.0 } else { 0.75 };
            self.add(Pluck, key, accent, if number.is_multiple_of(2) { -0.55 } else { 0.55 });
        }
    }

    /// The pad is folded into one octave, so that each voice moves as little as it can between chords.
    fn pad(&mut self) {
        for (degree, pan) in Chord::DEGREES.into_iter().zip([-0.7, 0.0, 0.7]) {
            let symbol = self.chord.key_from(LOWEST_CHORD_KEY, degree);
            self.add(Pad, Timed { symbol, step: 0, steps: BAR_STEPS }, 1.0, pan);
        }
    }

    fn drums(&mut self, lines: &[&str], bar: usize, gain: f32) {
        for Timed { symbol, step, .. } in lines.iter().flat_map(|line| characters(line, bar)) {
            let drum = drum_of(symbol);
            let accent = if symbol.starts_with(char::is_uppercase) { 1.0 } else { 0.6 };
            let pan = match drum {
                Hat | OpenHat => 0.4,
                Tom | Anvil | Crash => -0.4,
                _ => 0.0,
            };
            self.add(drum, Timed { symbol: WRITTEN_KEY, step, steps: 0 }, gain * accent, pan);
        }
    }

    /// An overlay's melody is panned left and right in alternate bars.
    fn overlay(&mut self, overlay: &Overlay, gain: f32) {
        let bar = self.bar.number as usize;
        for key in keys(overlay.melody, bar) {
            self.add_with_echoes(overlay.lead, key, gain, if bar.is_multiple_of(2) { -0.5 } else { 0.5 });
        }
        self.drums(overlay.drums, bar, gain);
    }
}
