//! Keeps the beat: which bar of which tune is due, and when each of its steps falls.

use super::Tune;
use super::music::{BAR_STEPS, Bar, Chord};

/// A new tune starts this long after it is asked for. Its first bar is synthesised in that silence.
pub const TUNE_LEAD_SECONDS: f32 = 0.5;
/// A bar is ordered this long before it starts. That spans two of a resting screen's frames, and a little more.
const BAR_LEAD_SECONDS: f64 = 0.8;
/// A step is announced this long before it falls, so that a slow frame doesn't make its note late.
const STEP_LEAD_SECONDS: f64 = 0.08;

/// What a scene asks to have played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Tune,
    /// How much of the tune is played, and how loudly, from zero to one.
    pub energy: f32,
}

impl Music {
    pub const MENU: Music = Music { tune: Tune::Menu, energy: 0.5 };
}

/// A sixteenth note that is about to fall.
#[derive(Clone, Copy)]
pub struct Step {
    pub in_bar: usize,
    pub chord: Chord,
    pub at_seconds: f64,
}

struct Performance {
    tune: Tune,
    start_seconds: f64,
    next_bar: u32,
    next_step: u32,
}

impl Performance {
    fn seconds_at(&self, step: u32) -> f64 {
        self.start_seconds + f64::from(step) * self.tune.step_seconds()
    }

    /// Counts the steps that fall before this time.
    fn steps_before(&self, seconds: f64) -> u32 {
        ((seconds - self.start_seconds) / self.tune.step_seconds()).ceil() as u32
    }
}

#[derive(Default)]
pub struct Conductor(Option<Performance>);

impl Conductor {
    /// Starts the tune from its beginning, unless it is playing already. Returns whether that is a change.
    pub fn change_to(&mut self, tune: Option<Tune>, now: f64) -> bool {
        let is_a_change = tune != self.0.as_ref().map(|performance| performance.tune);
        if is_a_change {
            let start_seconds = now + f64::from(TUNE_LEAD_SECONDS);
            self.0 = tune.map(|tune| Performance { tune, start_seconds, next_bar: 0, next_step: 0 });
        }
        is_a_change
    }

    /// The bars that were ordered have been stopped, and must be ordered again if they are still due.
    pub fn forget_bars(&mut self) {
        if let Some(performance) = &mut self.0 {
            performance.next_bar = 0;
        }
    }

    /// Returns the bar that must now be ordered, if any, and when it starts. One that is over by now is skipped.
    pub fn next_bar(&mut self, now: f64, energy: f32, is_mono: bool) -> Option<(Bar, f64)> {
        let performance = self.0.as_mut()?;
        let number = performance.next_bar.max(performance.steps_before(now) / BAR_STEPS as u32);
        let at_seconds = performance.seconds_at(number * BAR_STEPS as u32);
        (at_seconds < now + BAR_LEAD_SECONDS).then(|| {
            performance.next_bar = number + 1;
            (Bar { tune: performance.tune, number, energy, is_mono }, at_seconds)
        })
    }

    /// Returns the step that is about to fall, if any. One that a long frame has missed is skipped.
    pub fn next_step(&mut self, now: f64) -> Option<Step> {
        let performance = self.0.as_mut()?;
        let step = performance.next_step.max(performance.steps_before(now));
        let at_seconds = performance.seconds_at(step);
        (at_seconds < now + STEP_LEAD_SECONDS).then(|| {
            performance.next_step = step + 1;
            let chord = performance.tune.chord_in(step / BAR_STEPS as u32);
            Step { in_bar: step as usize % BAR_STEPS, chord, at_seconds }
        })
    }
}
