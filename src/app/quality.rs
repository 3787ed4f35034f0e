//! On a slow device, the picture gives way in steps to keep the frame rate up. What can hurt the ship stays as it is.
//!
//! No device says why its frames are slow: a screen may simply be limited to 30 a second. So the game tries
//! lower steps, and keeps to one only if it helps.

use arrayvec::ArrayVec;

/// How much of the picture is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detail {
    /// This is the share of its area that the glow of harmless things keeps.
    pub glow: f32,
    /// A CSS pixel is at most this many of the canvas's pixels.
    pub pixel_ratio: f32,
    /// At one, all the scenery shows. At a half only its landmark does, which is its one large object.
    pub scenery: f32,
}

const FULL: Detail = Detail { glow: 1.0, pixel_ratio: f32::INFINITY, scenery: 1.0 };
const STEPS: [Detail; 6] = [
    FULL,
    Detail { glow: 0.2, ..FULL },
    Detail { glow: 0.2, pixel_ratio: 2.0, ..FULL },
    Detail { glow: 0.2, pixel_ratio: 1.5, ..FULL },
    Detail { glow: 0.2, pixel_ratio: 1.5, scenery: 0.5 },
    Detail { glow: 0.2, pixel_ratio: 1.5, scenery: 0.0 },
];
const SLOW_FRAME_SECONDS: f32 = 1.0 / 48.0;
/// A longer frame is a stall, which says nothing about the device's pace.
const STALL_SECONDS: f32 = 0.5;
/// A sample ends after this long, or after this many frames.
const SAMPLE_SECONDS: f32 = 1.0;
const MOST_SAMPLED_FRAMES: usize = 150;
/// One mean frame time must be this many times another's to count as slower.
const SLOWER_RATIO: f32 = 1.2;
/// How much the shares of glow and scenery change in a second, as they fade from one step to another.
const FADE_PER_SECOND: f32 = 2.0;

pub struct Quality {
    /// An index into `STEPS`.
    step: usize,
    /// This is on the screen, and fades toward the step's.
    shown: Detail,
    /// The times of the frames since `judge` last ran.
    sample: ArrayVec<f32, MOST_SAMPLED_FRAMES>,
    /// The mean frame time at each step that the present search has tried. A search begins with a slow sample, and
    /// steps down until frames are quick or no step is left.
    tried: [Option<f32>; STEPS.len()],
    /// The mean frame time, in seconds, that the last search settled for.
    accepted: f32,
    /// How many samples have not been slow since the step last changed.
    quick_samples: u32,
    /// After this many quick samples, a higher step is tried. The number doubles whenever a step proves too slow, so
    /// that the picture doesn't keep changing.
    quick_samples_needed: u32,
}

impl Default for Quality {
    fn default() -> Quality {
        Quality {
            step: 0,
            shown: FULL,
            sample: ArrayVec::new(),
            tried: [None; _],
            accepted: 0.0,
            quick_samples: 0,
            quick_samples_needed: 3,
        }
    }
}

impl Quality {
    pub fn detail(&self) -> Detail {
        self.shown
    }

    /// Takes the time of a battle's frame, unless the picture is fading. See `Host` for `finest_pixel_ratio`.
    pub fn time_frame(&mut self, seconds: f32, finest_pixel_ratio: f32) {
        if self.shown != STEPS[self.step] || seconds >= STALL_SECONDS {
            return;
        }
        self.sample.push(seconds);
        if self.sample.is_full() || self.sample.iter().sum::<f32>() >= SAMPLE_SECONDS {
            // The slowest tenth is left out, so that a hitch or two doesn't pass for a slow device.
            let mut times = self.sample.take();
            times.sort_unstable_by(f32::total_cmp);
            times.truncate(times.len() - times.len() / 10);
            self.judge(times.iter().sum::<f32>() / times.len() as f32, finest_pixel_ratio);
        }
    }

    /// A screen that has no battle in it paints little else, and so gets all its scenery back.
    pub fn fade(&mut self, seconds: f32, has_a_battle: bool) {
        let wanted = STEPS[self.step];
        let most_change = seconds.max(0.0) * FADE_PER_SECOND;
        let toward = |wanted: f32, shown: f32| wanted.clamp(shown - most_change, shown + most_change);
        self.shown = Detail {
            glow: toward(wanted.glow, self.shown.glow),
            scenery: toward(if has_a_battle { wanted.scenery } else { 1.0 }, self.shown.scenery),
            ..wanted
        };
    }

    /// Takes a sample's mean frame time, and steps down if it is slow, or up after many quick ones.
    fn judge(&mut self, mean: f32, finest_pixel_ratio: f32) {
        // A step that only lowers the pixel ratio changes nothing on a coarse screen.
        let painted = |step: usize| Detail {
            pixel_ratio: STEPS[step].pixel_ratio.min(finest_pixel_ratio),
            ..STEPS[step]
        };
        let differs = |&step: &usize| painted(step) != painted(self.step);
        let (lower, higher) = ((self.step..STEPS.len()).find(differs), (0..self.step).rfind(differs));
        let is_slow = mean > SLOW_FRAME_SECONDS;
        let is_searching = self.tried != [None; _];
        if is_searching || is_slow && mean > self.accepted * SLOWER_RATIO {
            self.tried[self.step] = Some(mean);
            self.quick_samples = 0;
            match lower.filter(|_| is_slow) {
                Some(lower) => self.step = lower,
                None => self.settle(),
            }
        } else if let Some(higher) = higher.filter(|_| !is_slow) {
            self.quick_samples += 1;
            if self.quick_samples >= self.quick_samples_needed {
                self.step = higher;
                self.accepted = 0.0;
                self.quick_samples = 0;
            }
        }
    }

    /// Ends the search at the highest step that is about as quick as the quickest.
    fn settle(&mut self) {
        let tried = std::mem::take(&mut self.tried).into_iter().enumerate();
        let mut tried = tried.filter_map(|(step, mean)| Some((step, mean?)));
        let quickest = tried.clone().map(|(_, mean)| mean).fold(f32::MAX, f32::min);
        let (step, mean) = tried.find(|&(_, mean)| mean <= quickest * SLOWER_RATIO).unwrap_or_default();
        self.step = step;
        self.accepted = mean;
        self.quick_samples_needed *= 2;
    }
}
