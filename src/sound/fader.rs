//! Fades one tune out before the next begins, and the urgent stem in and out.

use super::Tune;

const TUNE_PEAK: f32 = 0.19;
const URGENT_PEAK: f32 = 0.08;
/// The music's share of full scale.
pub const MUSIC_PEAK: f32 = TUNE_PEAK + URGENT_PEAK;
const TUNE_FADE_SECONDS: f32 = 0.4;
const URGENT_FADE_SECONDS: f32 = 1.5;

/// What the speakers should be looping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    pub tune: Option<Tune>,
    pub main_volume: f32,
    pub urgent_volume: f32,
}

#[derive(Default)]
pub struct Fader {
    pub wanted: Option<Tune>,
    pub is_urgent: bool,
    sounding: Option<Tune>,
    presence: f32,
    urgency: f32,
}

impl Fader {
    pub fn advance(&mut self, seconds: f32) {
        self.presence = faded(self.presence, self.sounding == self.wanted, seconds / TUNE_FADE_SECONDS);
        self.urgency = faded(self.urgency, self.is_urgent, seconds / URGENT_FADE_SECONDS);
        if self.sounding != self.wanted && (self.sounding.is_none() || self.presence == 0.0) {
            // No fade in: a tune begins on its first beat.
            (self.sounding, self.presence, self.urgency) = (self.wanted, 1.0, 0.0);
        }
    }

    pub fn music(&self, gain: f32) -> Music {
        let gain = gain * self.presence;
        Music {
            tune: self.sounding,
            main_volume: gain * TUNE_PEAK,
            urgent_volume: gain * URGENT_PEAK * self.urgency,
        }
    }
}

fn faded(level: f32, is_rising: bool, step: f32) -> f32 {
    (if is_rising { level + step } else { level - step }).clamp(0.0, 1.0)
}
