//! Checks the sound module with no speakers: the samples that it makes, and the mixer's orders, added up as speakers
//! would add them.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use roguecraft::app::{App, Launch};
use roguecraft::base::Random;
use roguecraft::content::{Landscape, LevelId, Table, Voice};
use roguecraft::profile::MemoryStorage;
use roguecraft::sim::Mood;
use roguecraft::sound::{
    Channel, Clip, ClipRecorder, Cue, Mixer, Music, Play, SAMPLE_RATE, Stem, Tune, TuneRecorder,
};
use roguecraft::view::Viewport;

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const FRAME_SAMPLES: usize = SAMPLE_RATE / 60;
/// A device starts clips only between its buffers.
const LONG_BUFFER_SAMPLES: usize = 1_536;

static CLIPS: LazyLock<Vec<(Clip, Vec<f32>)>> = LazyLock::new(|| {
    let mut recorder = ClipRecorder::default();
    let mut clips = Vec::new();
    while !recorder.is_finished() {
        clips.extend(recorder.work().map(|(clip, wav)| (clip, wav.samples().collect())));
    }
    clips
});

fn samples_of(wanted: Clip) -> &'static [f32] {
    &CLIPS.iter().find(|(clip, _)| *clip == wanted).expect("every clip that is ordered is recorded").1
}

fn every_cue() -> Vec<Cue> {
    CLIPS.iter().filter(|(clip, _)| clip.variant == 0).map(|(clip, _)| clip.cue).collect()
}

/// Returns the samples of one stem, which is a layer of a tune.
fn record(tune: Tune, stem: Stem) -> Vec<f32> {
    let mut recorder = TuneRecorder::new(tune, stem, Default::default());
    std::iter::repeat_with(|| recorder.work()).flatten().next().unwrap().samples().collect()
}

/// Gives the mixer these cues for one frame, and returns the clips that it orders to be played.
fn frame(mixer: &mut Mixer, cues: &[Cue]) -> Vec<Play> {
    for &cue in cues {
        mixer.cue(cue);
    }
    mixer.advance(FRAME_SECONDS);
    mixer.take_orders().plays.to_vec()
}

fn music_after(mixer: &mut Mixer, frames: usize) -> Music {
    for _ in 0..frames {
        mixer.advance(FRAME_SECONDS);
    }
    mixer.take_orders().music
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Returns how strong that frequency is in the samples.
fn strength_at(samples: &[f32], hz: f32) -> f32 {
    let (real, imaginary) = samples.iter().enumerate().fold((0.0, 0.0), |(real, imaginary), (at, sample)| {
        let (sin, cos) = (TAU * hz * at as f32 / SAMPLE_RATE as f32).sin_cos();
        (real + sample * cos, imaginary + sample * sin)
    });
    f32::hypot(real, imaginary)
}

/// Returns a coarse spectrogram of the range that a phone plays, as a vector of unit length.
fn spectrogram(samples: &[f32]) -> Vec<f32> {
    let band = |window, band: u8| strength_at(window, 300.0 * (f32::from(band) / 6.0).exp2());
    let cells: Vec<f32> =
        samples.chunks(512).flat_map(|window| (0..24).map(move |n| band(window, n))).collect();
    let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    cells.iter().map(|cell| cell / length).collect()
}

#[test]
fn every_cue_has_one_row_and_plays() {
    let cues = every_cue();
    // There are 24 voices of weapons, and 49 other cues.
    assert_eq!(cues.len(), 24 + 49);
    for (index, &cue) in cues.iter().enumerate() {
        assert!(!cues[..index].contains(&cue), "{cue:?} has two rows");
        assert_eq!(frame(&mut Mixer::new(), &[cue; 200]).len(), 1, "{cue:?}");
    }
}

#[test]
fn clips_are_audible_and_have_soft_edges() {
    for (clip, samples) in CLIPS.iter() {
        assert!(peak(samples) > 0.5, "{clip:?} is faint");
        assert!(peak(&samples[..4]) < 0.05, "{clip:?} starts with a click");
        assert!(peak(&samples[samples.len() - 20..]) < 0.01, "{clip:?} ends with a click");
        assert!(!matches!(clip.cue, Cue::Fire(_)) || samples.len() < SAMPLE_RATE / 2, "{clip:?} is long");
    }
}

#[test]
fn no_two_weapons_sound_alike() {
    let voices = every_cue().into_iter().filter(|cue| matches!(cue, Cue::Fire(_)));
    let spectrograms: Vec<_> =
        voices.map(|cue| (cue, spectrogram(samples_of(Clip { cue, variant: 0 })))).collect();
    for (index, (one, own)) in spectrograms.iter().enumerate() {
        for (other, others) in &spectrograms[..index] {
            let likeness: f32 = own.iter().zip(others).map(|(a, b)| a * b).sum();
            assert!(likeness < 0.8, "{one:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn a_flood_of_cues_never_clips() {
    let mut random = Random::new(7, 0);
    for (odds, buffer_samples) in [(1.0, 1), (1.0, LONG_BUFFER_SAMPLES), (0.01, LONG_BUFFER_SAMPLES)] {
        let mut mixer = Mixer::new();
        let mut mix = vec![0.0; 24 * SAMPLE_RATE];
        mixer.set_tune(Some(Tune::Zone(4)), Mood::Peak);
        let music = music_after(&mut mixer, 120);
        for tick in 0..20 * 60 {
            let cues: Vec<Cue> = every_cue().into_iter().filter(|_| random.chance(odds)).collect();
            for play in frame(&mut mixer, &cues) {
                let start = (tick * FRAME_SAMPLES).next_multiple_of(buffer_samples);
                for (out, sample) in mix[start..].iter_mut().zip(samples_of(play.clip)) {
                    // This is the worst case, in which every wave is in phase with every other.
                    *out += sample.abs() * play.volume;
                }
            }
        }
        assert!(peak(&mix) + music.volumes.iter().sum::<f32>() < 1.0);
        assert!(peak(&mix) > 0.3, "the flood was not heard");
    }
}

/// Mixes four seconds in which members of flocks die at that rate. These cues come after two seconds.
fn carnage(kills_a_second: usize, cues: &[Cue]) -> Vec<f32> {
    let mut mixer = Mixer::new();
    let mut mix = vec![0.0; 6 * SAMPLE_RATE];
    for tick in 0..4 * 60 {
        let kills = (tick + 1) * kills_a_second / 60 - tick * kills_a_second / 60;
        mixer.add_carnage(kills);
        for _ in 0..kills {
            mixer.cue(Cue::FlockKill);
        }
        for play in frame(&mut mixer, if tick == 2 * 60 { cues } else { &[] }) {
            for (out, sample) in mix[tick * FRAME_SAMPLES..].iter_mut().zip(samples_of(play.clip)) {
                *out += sample * play.volume;
            }
        }
    }
    mix
}

#[test]
fn the_sound_of_a_crowd_swells_with_its_kills_and_a_warning_is_heard_over_it() {
    let power = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    let [few, many, most] = [5, 40, 150].map(|kills| power(&carnage(kills, &[])));
    assert!(many > few * 2.0 && most > many * 1.5, "{few}, {many}, {most}");
    let roar = carnage(150, &[]);
    let warned = carnage(150, &[Cue::Warning]);
    let at_its_loudest_pitch = |mix: &[f32]| {
        let moment = &mix[2 * SAMPLE_RATE..][..SAMPLE_RATE / 8];
        (50..300_u16).map(|step| strength_at(moment, f32::from(step) * 10.0)).fold(0.0, f32::max)
    };
    let lead = at_its_loudest_pitch(&warned) / at_its_loudest_pitch(&roar);
    assert!(lead > 3.0, "{lead}");
}

/// With `ROGUECRAFT_MIX=FILE` it also writes the mix, as raw 32-bit floats, to be looked at.
#[test]
fn the_busiest_battle_with_its_music_stays_below_full_scale() {
    let launch = Launch::from_query("demo&level=4&at=385&build=cannon,fire,lightning,missile-pod");
    let mut app = App::new(launch, Box::<MemoryStorage>::default(), 0);
    let stems = Stem::ALL.map(|stem| record(Tune::Zone(4), stem));
    let mut mix = vec![0.0; 34 * SAMPLE_RATE];
    let mut plays = 0;
    for start in (0..30 * SAMPLE_RATE).step_by(FRAME_SAMPLES) {
        app.frame(FRAME_SECONDS, Viewport::plain(540.0, 960.0), &[]);
        let orders = app.mixer().take_orders();
        for at in start..start + FRAME_SAMPLES {
            mix[at] += stems
                .iter()
                .zip(orders.music.volumes)
                .map(|(stem, volume)| stem[at % stem.len()] * volume)
                .sum::<f32>();
        }
        for play in orders.plays.iter() {
            for (sum, sample) in mix[start..].iter_mut().zip(samples_of(play.clip)) {
                *sum += sample * play.volume;
            }
            plays += 1;
        }
    }
    if let Some(path) = std::env::var_os("ROGUECRAFT_MIX") {
        std::fs::write(path, mix.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>()).unwrap();
    }
    assert!(plays > 500 && (0.2..1.0).contains(&peak(&mix)), "{plays} sounds, peak {}", peak(&mix));
}

#[test]
fn in_a_horde_every_weapon_and_every_blow_to_the_ship_is_heard() {
    let weapons = [Voice::Gatling, Voice::Storm, Voice::Nova, Voice::Ice].map(Cue::Fire);
    let din = [&weapons[..], &[Cue::Hit, Cue::Kill, Cue::Blast, Cue::Shard, Cue::EnemyShot]].concat();
    let mut mixer = Mixer::new();
    let mut heard = Vec::new();
    for tick in 0..600 {
        if tick % 60 == 30 {
            mixer.cue(Cue::Hurt);
        }
        heard.extend(frame(&mut mixer, &din));
    }
    let count = |cue| heard.iter().filter(|play| play.clip.cue == cue).count();
    assert_eq!(count(Cue::Hurt), 10);
    for &cue in &din {
        assert!(count(cue) >= 15, "{cue:?} was heard {} times in ten seconds", count(cue));
    }
}

#[test]
fn a_weapon_firing_twelve_times_a_second_is_heard_each_time_at_a_new_pitch() {
    let mut mixer = Mixer::new();
    let shot = |tick| if tick % 5 == 0 { &[Cue::Fire(Voice::Gatling)][..] } else { &[] };
    let plays: Vec<Play> = (0..300).flat_map(|tick| frame(&mut mixer, shot(tick))).collect();
    assert_eq!(plays.len(), 60);
    assert!(plays.windows(2).all(|pair| samples_of(pair[0].clip) != samples_of(pair[1].clip)));
}

#[test]
fn shards_climb_a_scale_and_start_again_after_a_pause() {
    let mut mixer = Mixer::new();
    let mut semitones_after = |seconds| {
        mixer.advance(seconds);
        let samples = samples_of(frame(&mut mixer, &[Cue::Shard])[0].clip);
        // 523.25 Hz is the C above middle C.
        let strength = |semitones: u8| strength_at(samples, 523.25 * (f32::from(semitones) / 12.0).exp2());
        (0..30).max_by(|&a, &b| strength(a).total_cmp(&strength(b))).unwrap()
    };
    assert_eq!([0.2; 12].map(&mut semitones_after), [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 12]);
    assert_eq!(semitones_after(2.0), 0);
}

#[test]
fn tunes_loop_without_a_seam_after_a_minute_or_for_a_boss_half_of_one() {
    let zones = LevelId::all().map(|level| level.number());
    for tune in zones.flat_map(|zone| [Tune::Zone(zone), Tune::Boss(zone)]).chain([Tune::Menu]) {
        let stems = Stem::ALL.map(|stem| record(tune, stem));
        let main = &stems[Stem::Main as usize];
        let seconds = if let Tune::Boss(_) = tune { 20..35 } else { 50..70 };
        assert!(seconds.contains(&(main.len() / SAMPLE_RATE)), "{tune:?}");
        for stem in &stems {
            assert!(main.len().is_multiple_of(stem.len()), "{tune:?}: the stems would drift apart");
            assert!(stem.chunks_exact(SAMPLE_RATE).all(|second| peak(second) > 0.1), "{tune:?} has a hole");
            let end = &stem[stem.len() - 200..];
            let steepest = end.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.001, f32::max);
            assert!((stem[0] - end[199]).abs() <= 1.5 * steepest, "{tune:?} clicks at its seam");
        }
    }
}

#[test]
fn a_tune_fades_out_before_the_next() {
    let mut mixer = Mixer::new();
    mixer.set_tune(Some(Tune::Menu), Mood::Steady);
    let menu = music_after(&mut mixer, 1);
    mixer.set_tune(Some(Tune::Zone(1)), Mood::Steady);
    let fading = music_after(&mut mixer, 10);
    assert!(
        fading.tune == menu.tune && fading.volumes[Stem::Main as usize] < menu.volumes[Stem::Main as usize]
    );
    assert_eq!(music_after(&mut mixer, 30), Music { tune: Some(Tune::Zone(1)), ..menu });
}

#[test]
fn the_music_swells_at_a_peak_of_enemies_and_gives_way_to_the_ambience_after_it() {
    let mut app =
        App::new(Launch::from_query("demo&level=1&at=10&build=fire"), Box::<MemoryStorage>::default(), 0);
    let mut heard = Vec::new();
    let mut peaks = Vec::new();
    while peaks.first().is_none_or(|&first| heard.len() < first + 14 * 60) {
        app.frame(FRAME_SECONDS, Viewport::plain(540.0, 960.0), &[]);
        let orders = app.mixer().take_orders();
        if orders.plays.iter().any(|play| play.clip.cue == Cue::Peak(Landscape::Storm)) {
            peaks.push(heard.len());
        }
        heard.push(orders.music.volumes);
        assert!(heard.len() < 60 * 60, "no peak was heard");
    }
    let [before, peak, breath, after] = [0, 2, 9, 13].map(|seconds| heard[peaks[0] + seconds * 60 - 1]);
    // The air is a zone's ambient sound. A peak is when enemies come fastest, and a breath is the quiet after one.
    let [urgent, air, main] = Stem::ALL.map(|stem| stem as usize);
    assert!(before[urgent] == 0.0 && peak[urgent] > 0.05 && breath[urgent] == 0.0);
    assert!(breath[air] > before[air] * 3.0 && breath[main] < before[main] * 0.6);
    assert_eq!(after, before);
    let jolts = heard.windows(2).flat_map(|pair| (0..3).map(|stem| (pair[0][stem] - pair[1][stem]).abs()));
    assert!(jolts.fold(0.0, f32::max) < 0.005);
}

#[test]
fn each_zone_has_its_own_ambience_and_its_own_cue_for_a_peak() {
    let spectrograms = LevelId::ALL.iter().map(|level| {
        let call = samples_of(Clip { cue: Cue::Peak(level.zone.landscape), variant: 0 });
        [call, &record(Tune::Zone(level.number()), Stem::Air)[SAMPLE_RATE..][..SAMPLE_RATE]].map(spectrogram)
    });
    let spectrograms: Vec<_> = spectrograms.collect();
    for (index, one) in spectrograms.iter().enumerate() {
        for (own, other) in spectrograms[..index].iter().flat_map(|other| one.iter().zip(other)) {
            let likeness: f32 = own.iter().zip(other).map(|(a, b)| a * b).sum();
            assert!(likeness < 0.8, "level {index}: {likeness}");
        }
    }
}

#[test]
fn silence_and_volumes_are_obeyed_and_nothing_piles_up() {
    let mut mixer = Mixer::new();
    mixer.set_tune(Some(Tune::Menu), Mood::Steady);
    mixer.set_volume(Channel::Enemies, 0.0);
    assert_eq!(frame(&mut mixer, &[Cue::Kill, Cue::Tap]).len(), 1);
    mixer.set_silenced(true);
    assert!(frame(&mut mixer, &[Cue::LevelUp]).is_empty());
    assert_eq!(mixer.take_orders().music, Music { tune: Some(Tune::Menu), ..Music::default() });
    mixer.set_silenced(false);
    assert!(frame(&mut mixer, &[]).is_empty(), "a cue outlived the silence");
    for _ in 0..1_000 {
        mixer.cue(Cue::Coin);
        mixer.advance(FRAME_SECONDS);
    }
    assert!(mixer.take_orders().plays.len() <= 1);
}
