//! Checks the notes of every tune, as they are arranged.

use std::collections::HashMap;

use super::Bar;
use super::notation::{WRITTEN_KEY, split_pitch};
use crate::content::{LevelId, Table};
use crate::sound::Tune;
use crate::sound::synth::Layer;

const ENERGIES: [f32; 6] = [0.0, 0.2, 0.35, 0.5, 0.7, 1.0];

pub fn every_tune() -> impl Iterator<Item = Tune> {
    let of_levels = LevelId::all().flat_map(|level| [Tune::Zone(level.number()), Tune::Boss(level.number())]);
    of_levels.chain([Tune::Menu, Tune::Rout, Tune::Dealer, Tune::Ending, Tune::Resolution])
}

/// A minor key may raise its seventh. A boss's may lower its second too.
fn key_of(tune: Tune) -> &'static str {
    match tune {
        Tune::Menu | Tune::Rout | Tune::Ending | Tune::Resolution => "C D E F G A B",
        Tune::Zone(0) => "A B C D E F G",
        Tune::Zone(1) => "D E F G A B C",
        Tune::Zone(2) => "E F G A B C D",
        Tune::Zone(3) => "D E F G A Bb C C#",
        Tune::Zone(_) => "E F# G A B C D D#",
        Tune::Boss(0) | Tune::Dealer => "A Bb B C D E F G G#",
        Tune::Boss(1 | 3) => "D Eb E F G A Bb C C#",
        Tune::Boss(_) => "E F F# G A B C D D#",
    }
}

/// Whether the frequency, once transposed, is within a tenth of a semitone of a note of the tune's key.
pub fn is_in_key(tune: Tune, hz: f32, semitones: f32) -> bool {
    let key = f32::from(WRITTEN_KEY) + 12.0 * (hz / 440.0).log2() + semitones;
    (key - key.round()).abs() < 0.1
        && key_of(tune).split(' ').any(|name| split_pitch(name).0 == key.round() as u8 % 12)
}

fn bars(tune: Tune, energy: f32, count: u32) -> impl Iterator<Item = Bar> {
    (0..count).map(move |number| Bar { tune, number, energy, is_mono: false })
}

#[test]
fn every_pitched_voice_is_in_its_tunes_key() {
    let mut pitched = 0;
    for bar in
        every_tune().flat_map(|tune| ENERGIES.into_iter().flat_map(move |energy| bars(tune, energy, 120)))
    {
        for timbre in bar.notes().into_iter().map(|note| note.timbre) {
            for hz in timbre.instrument.layers().iter().filter_map(Layer::note_hz) {
                let semitones = f32::from(timbre.key) - f32::from(WRITTEN_KEY);
                assert!(is_in_key(bar.tune, hz, semitones), "{timbre:?} in {bar:?}");
                pitched += 1;
            }
        }
    }
    assert!(pitched > 100_000, "{pitched}");
}

/// The energy is held still, so that the variety must come from the music itself. Zero energy is left out, as it is
/// played only in the short wait for a boss.
#[test]
fn no_thirty_seconds_of_a_battles_tune_come_twice_in_ten_minutes() {
    for tune in every_tune().filter(|tune| !matches!(tune, Tune::Menu | Tune::Ending | Tune::Resolution)) {
        for energy in &ENERGIES[1..] {
            let bar_seconds = 16.0 * tune.step_seconds();
            let heard =
                |bar: Bar| Vec::from_iter(bar.notes().iter().map(|note| (note.timbre, note.start_sample)));
            let music: Vec<_> = bars(tune, *energy, (600.0 / bar_seconds) as u32).map(heard).collect();
            let mut seen = HashMap::new();
            // Any thirty seconds hold at least this many whole bars.
            for (start, stretch) in music.windows((30.0 / bar_seconds) as usize - 1).enumerate() {
                assert_eq!(seen.insert(stretch, start), None, "{tune:?} at {energy}, from bar {start}");
            }
        }
    }
}

#[test]
fn the_theme_runs_through_the_zones_the_rout_and_the_ending_and_resolves_only_at_the_last() {
    let theme = Tune::Menu.score().sections[0].melody;
    for tune in every_tune().filter(|tune| matches!(tune, Tune::Zone(_) | Tune::Rout | Tune::Ending)) {
        assert!(tune.score().sections.iter().any(|section| section.melody == theme), "{tune:?}");
    }
    let last_key = |melody: &'static str| melody.split_whitespace().rfind(|symbol| symbol.len() > 1).unwrap();
    assert_eq!([theme, Tune::Resolution.score().sections[0].melody].map(last_key), ["B4", "C6"]);
}

#[test]
fn no_line_is_longer_than_its_section() {
    for section in every_tune().flat_map(|tune| tune.score().sections) {
        for line in [section.melody, section.bass, section.arpeggio].iter().chain(section.drums) {
            assert!(line.split('|').count() <= section.bars(), "{line}");
        }
    }
}

#[test]
fn a_bar_takes_as_many_slices_as_were_foretold() {
    for tune in every_tune() {
        let mut recorder = super::BarRecorder::default();
        for number in 0..4 {
            let bar = Bar { tune, number, energy: 1.0, is_mono: false };
            let foretold = recorder.slices_left(bar);
            let taken = (1..).find(|_| recorder.work(bar).is_some()).unwrap();
            assert_eq!(foretold, taken, "bar {number} of {tune:?}");
        }
    }
}
