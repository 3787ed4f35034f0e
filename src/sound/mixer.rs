//! Decides which cues are heard, and how loudly.

use arrayvec::ArrayVec;

use super::effects::{Effect, Pitches, Rank};
use super::fader::Fader;
use super::headroom::{Headroom, MOST_VOICES};
use super::{Channel, Clip, Cue, Music, Tune};
use crate::base::Random;
use crate::sim::Mood;

const VITAL_PATIENCE_SECONDS: f32 = 0.3;
/// A pause this long sends a run of shards back to the foot of the scale.
const RUN_BREAK_SECONDS: f32 = 0.9;
/// The rate of kills is remembered for about this long.
const CARNAGE_SECONDS: f32 = 0.5;
/// Kills a second: the fewest that make a roar, and those that make the loudest.
const CARNAGE_RATES: (f32, f32) = (12.0, 140.0);
/// What is left of the roar when a warning sounds. It swells again as the kills go on.
const DUCKED_CARNAGE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub clip: Clip,
    pub volume: f32,
}

/// One frame's commands for the speakers.
#[derive(Debug)]
pub struct Orders {
    pub plays: ArrayVec<Play, MOST_VOICES>,
    pub music: Music,
    /// Clips that are still sounding must stop.
    pub is_silenced: bool,
}

/// What the mixer remembers of one effect.
struct Slot {
    effect: &'static Effect,
    /// How long its cue has waited, if it has one.
    waited_seconds: Option<f32>,
    rested_seconds: f32,
    variant: usize,
}

pub struct Mixer {
    slots: Vec<Slot>,
    headroom: Headroom,
    plays: ArrayVec<Play, MOST_VOICES>,
    gains: [f32; Channel::ALL.len()],
    fader: Fader,
    is_silenced: bool,
    /// Kills of flocks a second.
    carnage: f32,
    random: Random,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer::new()
    }
}

impl Mixer {
    pub fn new() -> Mixer {
        let slot = |effect| Slot { effect, waited_seconds: None, rested_seconds: f32::INFINITY, variant: 0 };
        Mixer {
            slots: Effect::all().map(slot).collect(),
            headroom: Headroom::default(),
            plays: ArrayVec::new(),
            gains: [1.0; Channel::ALL.len()],
            fader: Fader::default(),
            is_silenced: false,
            carnage: 0.0,
            random: Random::new(1, 0),
        }
    }

    /// Any number of one cue in a frame count as one.
    pub fn cue(&mut self, cue: Cue) {
        if let Some(slot) = self.slots.iter_mut().find(|slot| slot.effect.cue == cue) {
            slot.waited_seconds = Some(0.0);
        }
    }

    /// So many of a flock have just died. Too many to hear one by one make a roar that swells with them.
    pub fn add_carnage(&mut self, kills: usize) {
        self.carnage = (self.carnage + kills as f32 / CARNAGE_SECONDS).min(CARNAGE_RATES.1 * 2.0);
    }

    pub fn set_tune(&mut self, tune: Option<Tune>, mood: Mood) {
        (self.fader.wanted, self.fader.mood) = (tune, mood);
    }

    pub fn expect_tune(&mut self, tune: Option<Tune>) {
        self.fader.upcoming = tune;
    }

    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        // Squared, so that the steps of a slider sound even.
        self.gains[channel as usize] = if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
    }

    pub fn set_silenced(&mut self, is_silenced: bool) {
        self.is_silenced = is_silenced;
    }

    /// Turns the frame's cues into orders, in place of any that were not taken. `seconds` is real time.
    pub fn advance(&mut self, seconds: f32) {
        let seconds = seconds.max(0.0);
        self.plays.clear();
        self.fader.advance(seconds);
        self.headroom.advance(seconds);
        self.carnage *= (1.0 - seconds / CARNAGE_SECONDS).max(0.0);
        if self.carnage > CARNAGE_RATES.0 {
            self.cue(Cue::Carnage);
        }
        let mut cued = ArrayVec::<usize, { Effect::COUNT }>::new();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.rested_seconds += seconds;
            let is_audible = !self.is_silenced && self.gains[slot.effect.channel as usize] > 0.0;
            if !is_audible || slot.rested_seconds < self.headroom.gap_seconds(slot.effect) {
                slot.waited_seconds = None;
            }
            cued.extend(slot.waited_seconds.map(|_| index));
        }
        // Within a rank the longest unheard goes first, so that no weapon drowns another.
        cued.sort_unstable_by(|&a, &b| {
            let (a, b) = (&self.slots[a], &self.slots[b]);
            a.effect.rank.cmp(&b.effect.rank).then(b.rested_seconds.total_cmp(&a.rested_seconds))
        });
        for index in cued {
            let effect = self.slots[index].effect;
            if (effect.channel, effect.rank) == (Channel::Enemies, Rank::Vital) {
                self.carnage *= DUCKED_CARNAGE;
            }
            let swell = if effect.cue == Cue::Carnage {
                (self.carnage / CARNAGE_RATES.1).min(1.0).sqrt()
            } else {
                1.0
            };
            match self.headroom.admit(effect, self.gains[effect.channel as usize] * swell) {
                Some(volume) => self.start(index, volume),
                None => self.slots[index].wait(seconds),
            }
        }
    }

    pub fn take_orders(&mut self) -> Orders {
        let gain = self.gains[Channel::Music as usize];
        let music = match (gain > 0.0, self.is_silenced) {
            // Music that is switched off is not even synthesised.
            (false, _) => Music::default(),
            (true, true) => self.fader.music(0.0),
            (true, false) => self.fader.music(gain),
        };
        Orders { plays: self.plays.take(), music, is_silenced: self.is_silenced }
    }

    fn start(&mut self, index: usize, volume: f32) {
        let slot = &mut self.slots[index];
        slot.variant = slot.next_variant(&mut self.random);
        (slot.waited_seconds, slot.rested_seconds) = (None, 0.0);
        self.plays.push(Play { clip: Clip { cue: slot.effect.cue, variant: slot.variant }, volume });
    }
}

impl Slot {
    fn wait(&mut self, seconds: f32) {
        let patience = if self.effect.rank == Rank::Vital { VITAL_PATIENCE_SECONDS } else { 0.0 };
        self.waited_seconds =
            self.waited_seconds.map(|waited| waited + seconds).filter(|&waited| waited < patience);
    }

    fn next_variant(&self, random: &mut Random) -> usize {
        let count = self.effect.pitches.semitones().len();
        match self.effect.pitches {
            Pitches::Fixed => 0,
            Pitches::Varied => (self.variant + 1 + random.below(count - 1)) % count,
            Pitches::Scale if self.rested_seconds > RUN_BREAK_SECONDS => 0,
            Pitches::Scale if self.variant + 1 < count => self.variant + 1,
            // A long run circles the upper octave rather than hammering the top note.
            Pitches::Scale => count / 2,
        }
    }
}
