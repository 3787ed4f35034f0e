//! On a slow device, the game draws less scenery to keep its frame rate up.
//!
//! No device says why its frames are slow: a screen may simply be limited to 30 a second. So the game tries
//! less scenery, and keeps to that only if it helps.

/// How much scenery each step of quality shows: all of it, only its landmark (its one large object), and none.
const SHARES: [f32; 3] = [1.0, 0.5, 0.0];
const SLOW_FRAME_SECONDS: f32 = 1.0 / 48.0;
/// A longer frame is a stall, which says nothing about the device's pace.
const STALL_SECONDS: f32 = 0.5;
const SAMPLE_SECONDS: f32 = 1.0;
/// One mean frame time must be this many times another's to count as slower.
const SLOWER_RATIO: f32 = 1.2;
/// How much the share of scenery changes in a second, as it fades from one step to another.
const FADE_PER_SECOND: f32 = 1.5;

/// The frames that have been timed since `judge` last ran.
#[derive(Default)]
struct Sample {
    seconds: f32,
    frames: f32,
}

pub struct SceneryQuality {
    /// An index into `SHARES`.
    step: usize,
    /// The share that is on the screen, which fades toward the step's.
    share: f32,
    sample: Sample,
    /// The mean frame time at each step that the present search has tried. A search begins with a slow sample, and
    /// steps down until frames are quick or no scenery is left.
    tried: [Option<f32>; SHARES.len()],
    /// The mean frame time, in seconds, that the last search settled for.
    accepted: f32,
    /// How many samples have not been slow since the step last changed.
    quick_samples: u32,
    /// After this many quick samples, more scenery is tried. The number then doubles, so that the scenery
    /// doesn't keep coming and going.
    quick_samples_needed: u32,
}

impl Default for SceneryQuality {
    fn default() -> SceneryQuality {
        SceneryQuality {
            step: 0,
            share: 1.0,
            sample: Sample::default(),
            tried: [None; _],
            accepted: 0.0,
            quick_samples: 0,
            quick_samples_needed: 6,
        }
    }
}

impl SceneryQuality {
    /// How much of the scenery to show.
    pub fn share(&self) -> f32 {
        self.share
    }

    /// Takes a frame's time. Only a battle's frames are sampled, and only while the scenery isn't fading.
    pub fn advance(&mut self, seconds: f32, is_in_battle: bool) {
        let wanted = SHARES[self.step];
        let most_change = seconds.max(0.0) * FADE_PER_SECOND;
        if self.share != wanted {
            self.share = wanted.clamp(self.share - most_change, self.share + most_change);
        } else if is_in_battle && seconds < STALL_SECONDS {
            self.sample.seconds += seconds;
            self.sample.frames += 1.0;
            if self.sample.seconds >= SAMPLE_SECONDS {
                let sample = std::mem::take(&mut self.sample);
                self.judge(sample.seconds / sample.frames);
            }
        }
    }

    /// Takes a sample's mean frame time, and steps the quality down if it is slow, or up after many quick
    /// ones.
    fn judge(&mut self, mean: f32) {
        let is_slow = mean > SLOW_FRAME_SECONDS;
        let is_searching = self.tried != [None; _];
        if is_searching || is_slow && mean > self.accepted * SLOWER_RATIO {
            self.tried[self.step] = Some(mean);
            self.quick_samples = 0;
            if is_slow && self.step + 1 < SHARES.len() { self.step += 1 } else { self.settle() }
        } else if !is_slow && self.step > 0 {
            self.quick_samples += 1;
            if self.quick_samples >= self.quick_samples_needed {
                self.step -= 1;
                self.accepted = 0.0;
                self.quick_samples = 0;
                self.quick_samples_needed *= 2;
            }
        }
    }

    /// Ends the search at the step with the most scenery that is about as quick as the quickest.
    fn settle(&mut self) {
        let tried = std::mem::take(&mut self.tried).into_iter().enumerate();
        let mut tried = tried.filter_map(|(step, mean)| Some((step, mean?)));
        let quickest = tried.clone().map(|(_, mean)| mean).fold(f32::MAX, f32::min);
        let (step, mean) = tried.find(|&(_, mean)| mean <= quickest * SLOWER_RATIO).unwrap_or_default();
        self.step = step;
        self.accepted = mean;
    }
}
