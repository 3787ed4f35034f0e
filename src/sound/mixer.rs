//! Decides which cues are heard, and how loudly.

use arrayvec::ArrayVec;

use super::effects::{Effect, Pitches, Rank};
use super::fader::Fader;
use super::headroom::{Headroom, MOST_VOICES};
use super::{Channel, Clip, Cue, Music, Tune};
use crate::base::Random;
use crate::sim::Mood;

/// A vital cue waits this long for room in the mix.
const VITAL_WAIT_SECONDS: f32 = 0.3;
/// A pause this long sends a run of shards back to the scale's lowest note.
const RUN_BREAK_SECONDS: f32 = 0.9;
/// Carnage is the rate at which members of flocks die, averaged over about this long. It is heard as a roar.
const CARNAGE_SECONDS: f32 = 0.5;
/// The roar is heard above this many kills a second.
const QUIETEST_CARNAGE: f32 = 12.0;
/// The roar is at its loudest from this many kills a second.
const LOUDEST_CARNAGE: f32 = 140.0;
/// This share of the roar is left when a warning sounds. It swells again as the kills go on.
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
    /// How long its cue has waited. It is `None` while the effect is not cued.
    waited_seconds: Option<f32>,
    /// The time since it last started.
    rested_seconds: f32,
    /// The pitch at which it last played, as in `Clip`.
    variant: usize,
}

pub struct Mixer {
    slots: Vec<Slot>,
    headroom: Headroom,
    plays: ArrayVec<Play, MOST_VOICES>,
    gains: [f32; Channel::ALL.len()],
    fader: Fader,
    is_silenced: bool,
    /// Members of flocks have lately died at this many a second.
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
        let slot = self.slots.iter_mut().find(|slot| slot.effect.cue == cue);
        debug_assert!(slot.is_some(), "{cue:?} has no row in `effects`");
        if let Some(slot) = slot {
            slot.waited_seconds = Some(0.0);
        }
    }

    /// Counts members of flocks that have just died. Too many to hear one by one make a roar that swells with them.
    pub fn add_carnage(&mut self, kills: usize) {
        self.carnage = (self.carnage + kills as f32 / CARNAGE_SECONDS).min(LOUDEST_CARNAGE * 2.0);
    }

    pub fn set_tune(&mut self, tune: Option<Tune>, mood: Mood) {
        self.fader.wanted = tune;
        self.fader.mood = mood;
    }

    /// Names a tune that will soon be wanted, so that it is synthesised beforehand.
    pub fn expect_tune(&mut self, tune: Option<Tune>) {
        self.fader.upcoming = tune;
    }

    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        // The volume is squared, so that the steps of a slider sound even.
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
        if self.carnage > QUIETEST_CARNAGE {
            self.cue(Cue::Carnage);
        }
        let mut cued = ArrayVec::<usize, { Effect::COUNT }>::new();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.rested_seconds += seconds;
            let is_audible = !self.is_silenced && self.gains[slot.effect.channel as usize] > 0.0;
            if !is_audible || slot.rested_seconds < self.headroom.gap_seconds(slot.effect) {
                slot.waited_seconds = None;
            }
            if slot.waited_seconds.is_some() {
                cued.push(index);
            }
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
                (self.carnage / LOUDEST_CARNAGE).min(1.0).sqrt()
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
        slot.waited_seconds = None;
        slot.rested_seconds = 0.0;
        self.plays.push(Play { clip: Clip { cue: slot.effect.cue, variant: slot.variant }, volume });
    }
}

impl Slot {
    fn wait(&mut self, seconds: f32) {
        let longest_wait = if self.effect.rank == Rank::Vital { VITAL_WAIT_SECONDS } else { 0.0 };
        self.waited_seconds =
            self.waited_seconds.map(|waited| waited + seconds).filter(|&waited| waited < longest_wait);
    }

    fn next_variant(&self, random: &mut Random) -> usize {
        let count = self.effect.pitches.semitones().len();
        match self.effect.pitches {
            Pitches::Fixed => 0,
            Pitches::Varied => (self.variant + 1 + random.below(count - 1)) % count,
            Pitches::Scale if self.rested_seconds > RUN_BREAK_SECONDS => 0,
            Pitches::Scale if self.variant + 1 < count => self.variant + 1,
            // After the top note, a long run goes back an octave and climbs again.
            Pitches::Scale => count / 2,
        }
    }
}
