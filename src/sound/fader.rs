//! Fades one tune out before the next begins, and sets the volumes of its stems by the battle's mood.

use super::{Stem, Tune};
use crate::base::lerp;
use crate::sim::Mood;

/// The music gets this share of full scale. No mood's volumes add up to more.
pub const MUSIC_PEAK: f32 = 0.27;
const TUNE_FADE_SECONDS: f32 = 0.4;

/// There is one volume for each `Stem`: urgent, air and main, in that order.
type Volumes = [f32; Stem::ALL.len()];

/// Returns a mood's volumes, and how fast they are reached, in shares of full scale a second.
fn balance(mood: Mood) -> (Volumes, f32) {
    match mood {
        Mood::Breath => ([0.0, 0.12, 0.085], 0.07),
        Mood::Steady => ([0.0, 0.035, 0.18], 0.06),
        Mood::Peak => ([0.08, 0.0, 0.19], 0.16),
    }
}

/// What the speakers should be looping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    pub tune: Option<Tune>,
    pub volumes: Volumes,
    /// This tune will be wanted at a moment's notice, and so is made ready.
    pub upcoming: Option<Tune>,
}

#[derive(Default)]
pub struct Fader {
    pub wanted: Option<Tune>,
    pub upcoming: Option<Tune>,
    pub mood: Mood,
    sounding: Option<Tune>,
    /// This falls from one to zero as the sounding tune fades out.
    fade: f32,
    volumes: Volumes,
}

impl Fader {
    pub fn advance(&mut self, seconds: f32) {
        let way = if self.sounding == self.wanted { 1.0 } else { -1.0 };
        self.fade = (self.fade + way * seconds / TUNE_FADE_SECONDS).clamp(0.0, 1.0);
        let (wanted, pace) = balance(self.mood);
        // All the stems reach their volumes together, so that their sum stays in bounds on the way.
        let gap =
            self.volumes.iter().zip(wanted).map(|(now, wanted)| (now - wanted).abs()).fold(0.0, f32::max);
        self.volumes = if pace * seconds < gap {
            std::array::from_fn(|stem| lerp(self.volumes[stem], wanted[stem], pace * seconds / gap))
        } else {
            wanted
        };
        if self.sounding != self.wanted && (self.sounding.is_none() || self.fade == 0.0) {
            // A tune doesn't fade in, so that its first beat is heard.
            self.sounding = self.wanted;
            self.fade = 1.0;
            self.volumes = wanted;
        }
    }

    pub fn music(&self, gain: f32) -> Music {
        let volumes = self.volumes.map(|volume| volume * gain * self.fade);
        // While one tune fades out, the wanted one is the next that must be ready.
        let upcoming = self.wanted.filter(|_| self.wanted != self.sounding).or(self.upcoming);
        Music { tune: self.sounding, volumes, upcoming }
    }
}
