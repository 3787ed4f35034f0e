//! Measures the whole sound of a won level. `ROGUECRAFT_SOUND_SEED=N` measures all five, from that seed.

use ebur128::{EbuR128, Mode};
use roguecraft::bots::Skill;
use roguecraft::lab::{ReplayAudio, on_all_cores};
use roguecraft::replay::Replay;
use roguecraft::sim::Plan;

use super::*;

/// The warning's pitch, and its length.
const WARNING_HZ: f32 = 1_760.0;
const WARNING_SECONDS: f32 = 0.2;

/// Returns the first battle from this seed that is won with a rout long enough to measure.
fn won(level: LevelId, first_seed: u32) -> Replay {
    let plan = |seed| Plan::new(seed, level, ShipId::ALL[seed as usize % ShipId::COUNT]);
    let mut battles = (first_seed..).map(|seed| recording_of(plan(seed), Skill::Skilled, level.seconds + 1));
    let battle = battles.find(|battle| battle.world.tally().rout_ticks > Some(5 * SECOND)).unwrap();
    Replay::read(&battle.replay()).unwrap()
}

fn meter(frames: &[Stereo], mode: Mode) -> EbuR128 {
    let mut meter = EbuR128::new(2, SAMPLE_RATE as u32, mode).unwrap();
    meter.add_frames_f32(frames.as_flattened()).unwrap();
    meter
}

fn loudness(frames: &[Stereo]) -> f64 {
    meter(frames, Mode::I).loudness_global().unwrap()
}

/// Applies a second-order filter whose numerator is `zeros(cos, alpha)`, as in the usual cookbook of such filters.
fn filtered(samples: &[f32], hz: f32, quality: f32, zeros: fn(f32, f32) -> [f32; 3]) -> Vec<f32> {
    let (sin, cos) = (TAU * hz / SAMPLE_RATE as f32).sin_cos();
    let alpha = sin / (2.0 * quality);
    let [b0, b1, b2] = zeros(cos, alpha).map(|zero| zero / (1.0 + alpha));
    let [a1, a2] = [-2.0 * cos, 1.0 - alpha].map(|pole| pole / (1.0 + alpha));
    let step = |state: &mut [f32; 2], input: &f32| {
        let output = b0 * input + state[0];
        *state = [b1 * input - a1 * output + state[1], b2 * input - a2 * output];
        Some(output)
    };
    samples.iter().scan([0.0; 2], step).collect()
}

/// Returns by how many decibels the warning at that time leads all else in its octave, whole and as a phone plays it.
fn lead_of_a_warning(all: &[Stereo], rest: &[Stereo], at: f32) -> [f32; 2] {
    let [all, rest] = [all, rest].map(|frames| mono(between(frames, at, at + WARNING_SECONDS)));
    let warning: Vec<f32> = all.iter().zip(&rest).map(|(all, rest)| all - rest).collect();
    let octave =
        |samples: &[f32]| decibels(&filtered(samples, WARNING_HZ, 1.414, |_, alpha| [alpha, 0.0, -alpha]));
    let phone =
        |samples: &[f32]| filtered(samples, 500.0, 0.707, |cos, _| [0.5, -1.0, 0.5].map(|b| b * (1.0 + cos)));
    [octave(&warning) - octave(&rest), octave(&phone(&warning)) - octave(&phone(&rest))]
}

fn check(level: LevelId, first_seed: u32) {
    let mut listening = ReplayAudio::to(won(level, first_seed));
    let (mut all, mut warnings) = (Vec::new(), Vec::new());
    let [mut unwarned, mut music] = [Tape::new(), Tape::new()];
    while let Some((mut orders, block)) = listening.next_frame() {
        if orders.plays.iter().any(|play| play.cue == Cue::Warning) {
            warnings.push(all.len() as f32 / SAMPLE_RATE as f32);
        }
        all.extend(block);
        orders.plays.retain(|play| play.cue != Cue::Warning);
        unwarned.record(&orders);
        orders.plays.clear();
        music.record(&orders);
    }
    let soundtrack = listening.soundtrack;
    let whole = meter(&all, Mode::I | Mode::LRA | Mode::TRUE_PEAK);
    let (lufs, range) = (whole.loudness_global().unwrap(), whole.loudness_range().unwrap());
    let true_peak = 20.0 * whole.true_peak(0).unwrap().max(whole.true_peak(1).unwrap()).log10();
    let most_starts = *soundtrack.starts_by_second.iter().max().unwrap();
    let effects: Vec<Stereo> =
        all.iter().zip(&music.frames).map(|(a, m)| [a[0] - m[0], a[1] - m[1]]).collect();
    let music_lead = loudness(&music.frames) - loudness(&effects);
    let side: Vec<f32> = all.iter().map(|[left, right]| (left - right) / 2.0).collect();
    let width = decibels(&side) - decibels(&mono(&all));
    let rise = |at: f32| loudness(between(&all, at, at + 5.0)) - loudness(between(&all, at - 10.0, at));
    let [boss, rout] = [soundtrack.boss_seconds, soundtrack.rout_seconds].map(|at| rise(at.unwrap()));

    // A second can be the busiest by how many sounds start in it, or by how loud all else is.
    let lead = |&at: &f32| lead_of_a_warning(&all, &unwarned.frames, at).into_iter().fold(f32::MAX, f32::min);
    let din = |at: f32| decibels(&mono(between(&unwarned.frames, at.floor(), at.floor() + 1.0)));
    let fullest =
        warnings.iter().max_by_key(|&&at| soundtrack.starts_by_second[at as usize]).map(lead).unwrap();
    let loudest = warnings.iter().max_by(|&&a, &&b| din(a).total_cmp(&din(b))).map(lead).unwrap();
    let least = warnings.iter().map(lead).fold(f32::MAX, f32::min);
    println!(
        "level {}: {lufs:.1} LUFS, range {range:.1} LU, true peak {true_peak:.1} dB, at most {most_starts} starts a second, \
         music {music_lead:.1} LU over the effects, width {width:.1} dB, boss {boss:+.1} LU, rout {rout:+.1} LU, a warning leads by \
         {fullest:.1} dB in the fullest second, {loudest:.1} in the loudest, and {least:.1} at least, of {}",
        level.number(),
        warnings.len()
    );
    assert!((-18.0..=-14.0).contains(&lufs) && range >= 5.0 && true_peak <= -1.0 && most_starts <= 16);
    assert!(music_lead > 0.0 && width > -20.0);
    assert!(boss >= 4.0 && rout >= 4.0);
    assert!(fullest >= 6.0 && loudest >= 6.0);
}

#[test]
fn a_won_level_is_loud_enough_has_a_shape_and_lets_its_warnings_through() {
    match std::env::var("ROGUECRAFT_SOUND_SEED") {
        Ok(seed) => {
            _ = on_all_cores(LevelId::COUNT as u32, |level| {
                check(LevelId::ALL[level as usize], seed.parse().unwrap())
            })
        }
        Err(_) => check(FIRST, 1),
    }
}
