//! On a slow device the scenery gives way before the frame rate does.
//!
//! No device says why its frames are slow: a screen may simply be held to 30 a second. So less scenery is tried, and is kept
//! only if it helps.

/// The whole scenery, its landmark alone, and none.
const SHARES: [f32; 3] = [1.0, 0.5, 0.0];
const SLOW_FRAME_SECONDS: f32 = 1.0 / 48.0;
/// A longer frame is a stall, which says nothing about the device's pace.
const STALL_SECONDS: f32 = 0.5;
const SAMPLE_SECONDS: f32 = 1.0;
/// One mean frame time must be this many times another's to count as slower.
const CLEARLY: f32 = 1.2;
const SHARE_A_SECOND: f32 = 1.5;

pub struct SceneryQuality {
    step: usize,
    share: f32,
    /// Seconds and frames so far.
    sample: (f32, f32),
    /// The mean frame time at each step that the present trial has tried.
    tried: [Option<f32>; SHARES.len()],
    /// The mean frame time that the last trial settled for.
    accepted: f32,
    quick_samples: u32,
    /// After so many quick samples it tries more scenery. It doubles, so that the scenery doesn't keep coming and going.
    patience: u32,
}

impl Default for SceneryQuality {
    fn default() -> SceneryQuality {
        SceneryQuality {
            step: 0,
            share: 1.0,
            sample: (0.0, 0.0),
            tried: [None; _],
            accepted: 0.0,
            quick_samples: 0,
            patience: 6,
        }
    }
}

impl SceneryQuality {
    /// How much of the scenery to show.
    pub fn share(&self) -> f32 {
        self.share
    }

    /// Only a battle's frames are judged.
    pub fn advance(&mut self, seconds: f32, is_in_battle: bool) {
        let (wanted, most) = (SHARES[self.step], seconds.max(0.0) * SHARE_A_SECOND);
        if self.share != wanted {
            self.share = wanted.clamp(self.share - most, self.share + most);
        } else if is_in_battle && seconds < STALL_SECONDS {
            self.sample = (self.sample.0 + seconds, self.sample.1 + 1.0);
            if self.sample.0 >= SAMPLE_SECONDS {
                let (seconds, frames) = std::mem::take(&mut self.sample);
                self.judge(seconds / frames);
            }
        }
    }

    fn judge(&mut self, mean: f32) {
        let (is_slow, is_on_trial) = (mean > SLOW_FRAME_SECONDS, self.tried != [None; _]);
        if is_on_trial || is_slow && mean > self.accepted * CLEARLY {
            (self.tried[self.step], self.quick_samples) = (Some(mean), 0);
            if is_slow && self.step + 1 < SHARES.len() { self.step += 1 } else { self.settle() }
        } else if !is_slow && self.step > 0 {
            self.quick_samples += 1;
            if self.quick_samples >= self.patience {
                (self.step, self.accepted, self.quick_samples) = (self.step - 1, 0.0, 0);
                self.patience *= 2;
            }
        }
    }

    /// On the most scenery that is about as quick as the least.
    fn settle(&mut self) {
        let tried = std::mem::take(&mut self.tried).into_iter().enumerate();
        let mut tried = tried.filter_map(|(step, mean)| Some((step, mean?)));
        let quickest = tried.clone().map(|(_, mean)| mean).fold(f32::MAX, f32::min);
        (self.step, self.accepted) = tried.find(|&(_, mean)| mean <= quickest * CLEARLY).unwrap_or_default();
    }
}
