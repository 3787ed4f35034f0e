//! Shares out full scale, since voices are added with no limiter.
//!
//! It keeps account of the most that every sounding clip could still contribute, and gives a new
//! one only part of what is left.

use arrayvec::ArrayVec;

use super::Channel;
use super::effects::{Effect, Rank, ceiling};
use super::fader::MUSIC_PEAK;

pub const MOST_VOICES: usize = 32;
const VOICES_A_CHANNEL: usize = 6;
const EFFECTS_PEAK: f32 = 0.99 - MUSIC_PEAK;
/// How much later than ordered a clip may start.
const LATE_START_SECONDS: f32 = 0.04;
/// The share of the free headroom that one clip may take.
const MOST_OF_FREE: f32 = 0.7;
/// A clip squeezed below this share of its level would only be mud.
const LEAST_OF_LEVEL: f32 = 0.4;
const CROWDING_A_REFUSAL: f32 = 0.04;
const CROWDING_LOST_A_SECOND: f32 = 0.4;
const MOST_CROWDING: f32 = 1.2;

struct Sounding {
    channel: Channel,
    volume: f32,
    seconds: f32,
    age_seconds: f32,
}

#[derive(Default)]
pub struct Headroom {
    sounding: ArrayVec<Sounding, MOST_VOICES>,
    /// This grows as clips are refused, and makes all but the vital ones quieter and rarer. Without it a horde's kills
    /// would take all the room and silence the weapons.
    crowding: f32,
}

impl Headroom {
    pub fn advance(&mut self, seconds: f32) {
        self.crowding = (self.crowding - CROWDING_LOST_A_SECOND * seconds).max(0.0);
        self.sounding.retain(|voice| {
            voice.age_seconds += seconds;
            voice.age_seconds < voice.seconds + LATE_START_SECONDS
        });
    }

    /// How long an effect must now rest between starts.
    pub fn gap_seconds(&self, effect: &Effect) -> f32 {
        effect.gap_seconds * self.thinning(effect)
    }

    /// Books room for an effect if it fits, and gives the volume at which it does.
    pub fn admit(&mut self, effect: &Effect, gain: f32) -> Option<f32> {
        // Lower ranks stop short, which keeps room and voices for the higher.
        let (share, spare_voices) = match effect.rank {
            Rank::Vital => (1.0, 2),
            Rank::Event => (0.8, 1),
            Rank::Texture => (0.74, 0),
        };
        let voices = self.sounding.iter().filter(|voice| voice.channel == effect.channel).count();
        let taken: f32 = self.sounding.iter().map(Sounding::loudest_from_now).sum();
        let wanted = effect.level * gain / self.thinning(effect);
        let volume = wanted.min(MOST_OF_FREE * (share * EFFECTS_PEAK - taken));
        if self.sounding.is_full()
            || voices >= VOICES_A_CHANNEL + spare_voices
            || volume < LEAST_OF_LEVEL * wanted
        {
            self.crowding = (self.crowding + CROWDING_A_REFUSAL).min(MOST_CROWDING);
            return None;
        }
        self.sounding.push(Sounding {
            channel: effect.channel,
            volume,
            seconds: effect.seconds(),
            age_seconds: 0.0,
        });
        Some(volume)
    }

    fn thinning(&self, effect: &Effect) -> f32 {
        if effect.rank == Rank::Vital { 1.0 } else { 1.0 + self.crowding }
    }
}

impl Sounding {
    fn loudest_from_now(&self) -> f32 {
        self.volume * ceiling((self.age_seconds - LATE_START_SECONDS) / self.seconds)
    }
}
