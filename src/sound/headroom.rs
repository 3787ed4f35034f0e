//! Keeps the sum of all sounds below full scale, the loudest that a sample can be, as the speakers have no limiter.
//!
//! It adds up the most that each sounding clip could still contribute. What is left is the headroom, and a new clip
//! gets only part of that. A voice is a clip that is sounding.

use arrayvec::ArrayVec;

use super::Channel;
use super::effects::{Effect, Rank, ceiling};
use super::fader::MUSIC_PEAK;

pub const MOST_VOICES: usize = 32;
const VOICES_A_CHANNEL: usize = 6;
const EFFECTS_PEAK: f32 = 0.99 - MUSIC_PEAK;
/// The speakers may start a clip up to this long after the mixer orders it.
const LATE_START_SECONDS: f32 = 0.04;
/// The share of the free headroom that one clip may take.
const MOST_OF_FREE: f32 = 0.7;
/// A clip is refused if there is room for less than this share of its volume.
const LEAST_OF_LEVEL: f32 = 0.4;
const CROWDING_A_REFUSAL: f32 = 0.04;
const CROWDING_LOST_A_SECOND: f32 = 0.4;
const MOST_CROWDING: f32 = 1.2;

struct Sounding {
    channel: Channel,
    volume: f32,
    /// The clip's whole length.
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
        effect.gap_seconds * self.crowding_factor(effect)
    }

    /// Reserves headroom for an effect if it fits, and returns the volume at which it does.
    pub fn admit(&mut self, effect: &Effect, gain: f32) -> Option<f32> {
        // A lower rank may use less of the headroom and fewer voices, which keeps some for the higher.
        let (share, extra_voices) = match effect.rank {
            Rank::Vital => (1.0, 2),
            Rank::Event => (0.8, 1),
            Rank::Texture => (0.74, 0),
        };
        let voices = self.sounding.iter().filter(|voice| voice.channel == effect.channel).count();
        let taken: f32 = self.sounding.iter().map(Sounding::loudest_from_now).sum();
        let wanted = effect.level * gain / self.crowding_factor(effect);
        let volume = wanted.min(MOST_OF_FREE * (share * EFFECTS_PEAK - taken));
        if self.sounding.is_full()
            || voices >= VOICES_A_CHANNEL + extra_voices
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

    /// The effect's volume is divided by this, and the gap between its starts multiplied by it.
    fn crowding_factor(&self, effect: &Effect) -> f32 {
        if effect.rank == Rank::Vital { 1.0 } else { 1.0 + self.crowding }
    }
}

impl Sounding {
    fn loudest_from_now(&self) -> f32 {
        self.volume * ceiling((self.age_seconds - LATE_START_SECONDS) / self.seconds)
    }
}
