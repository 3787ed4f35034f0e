//! Decides which cues are heard: when, where, how loudly and at what pitch.

use arrayvec::ArrayVec;

use super::admission::Admission;
use super::conductor::{Conductor, Step};
use super::effects::{Effect, Pitch, Rank, SCALE};
use super::synth::pitch_ratio;
use super::{Bar, Bus, Channel, Cue, Gains, Music, Placement};
use crate::base::{Random, lerp};

const MOST_PLAYS_A_FRAME: usize = 16;
/// A pause this long sends a run of shards back to the scale's lowest note.
const RUN_BREAK_SECONDS: f64 = 0.9;
/// A `Pitch::Varied` effect strays by up to this many semitones.
const MOST_DETUNING: f32 = 1.0;
/// Carnage is the rate at which members of flocks die, averaged over about this long. It is heard as a roar.
const CARNAGE_SECONDS: f32 = 0.5;
/// The roar is heard above this many kills a second.
const QUIETEST_CARNAGE: f32 = 12.0;
/// The roar is at its loudest from this many kills a second.
const LOUDEST_CARNAGE: f32 = 140.0;
/// For `DUCK_SECONDS` after a sound of danger, `Bus::Din` is turned down to this gain.
const DUCKED_DIN: f32 = 0.25;
/// The music's gain during that time, at no energy and at full energy.
const DUCKED_MUSIC: (f32, f32) = (0.6, 0.28);
const DUCK_SECONDS: f64 = 0.2;
/// The buses' gains during a hush, which is the silence before a major sound. Only danger is heard.
const HUSHED: Gains = [0.0, 0.0, 1.0];
/// A hush lifts this long before the sound that follows it, which is then heard whole.
const HUSH_LIFT_SECONDS: f64 = 0.04;
/// The gains of `Bus::Din` and `Bus::Danger` at no energy and at full energy. They follow the music, to keep the
/// balance.
const DIN_GAINS: (f32, f32) = (0.5, 1.45);
const DANGER_GAINS: (f32, f32) = (0.6, 2.0);
/// Those gains rise with the music, and fall over about this long, since a loud bar plays on after the energy drops.
const GAIN_FALL_SECONDS: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub cue: Cue,
    pub placement: Placement,
}

/// One frame's commands for a `Deck`. Their times are on the mixer's clock.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    pub seconds: f64,
    pub plays: ArrayVec<Play, MOST_PLAYS_A_FRAME>,
    /// The bars that were ordered before this frame must stop.
    pub ends_the_tune: bool,
    /// A bar of music, and the time in seconds at which it starts.
    pub bar: Option<(Bar, f64)>,
    pub gains: Gains,
    /// All that is sounding must stop.
    pub is_silenced: bool,
}

/// A cue that has yet to be heard.
#[derive(Clone, Copy)]
struct Request {
    cued_at: f64,
    pan: f32,
    /// The note of the `SCALE` to play, if the caller chose one.
    degree: Option<usize>,
}

/// What the mixer remembers of one effect.
struct Slot {
    effect: &'static Effect,
    request: Option<Request>,
    started_at: f64,
    /// The note of the `SCALE` that it last played.
    degree: usize,
}

pub struct Mixer {
    slots: Vec<Slot>,
    /// The real seconds since the mixer was made.
    now: f64,
    orders: Orders,
    music: Option<Music>,
    conductor: Conductor,
    admission: Admission,
    volumes: [f32; Channel::ALL.len()],
    is_mono: bool,
    is_silenced: bool,
    ducked_until: f64,
    hushed_until: f64,
    /// The energy that the music has had lately.
    energy: f32,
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
        let slot = |effect| Slot { effect, request: None, started_at: f64::NEG_INFINITY, degree: 0 };
        Mixer {
            slots: Effect::all().map(slot).collect(),
            now: 0.0,
            orders: Orders::default(),
            music: None,
            conductor: Conductor::default(),
            admission: Admission::default(),
            volumes: [1.0; Channel::ALL.len()],
            is_mono: false,
            is_silenced: false,
            ducked_until: 0.0,
            hushed_until: 0.0,
            energy: Music::MENU.energy,
            carnage: 0.0,
            random: Random::new(1, 0),
        }
    }

    /// Any number of one cue in a frame count as one.
    pub fn cue(&mut self, cue: Cue) {
        self.request(cue, 0.0, None);
    }

    /// `pan` runs from -1 on the left to 1 on the right.
    pub fn cue_from(&mut self, cue: Cue, pan: f32) {
        self.request(cue, pan, None);
    }

    /// Cues an effect that climbs a scale, at this note of it. The lowest is zero.
    pub fn cue_at_degree(&mut self, cue: Cue, degree: usize) {
        self.request(cue, 0.0, Some(degree.min(SCALE.len() - 1)));
    }

    fn request(&mut self, cue: Cue, pan: f32, degree: Option<usize>) {
        let slot = self.slots.iter_mut().find(|slot| slot.effect.cue == cue);
        debug_assert!(slot.is_some(), "{cue:?} has no row in `effects`");
        if let Some(slot) = slot {
            slot.request = Some(Request { cued_at: self.now, pan, degree });
        }
    }

    /// Whether the cue is waiting to start, or has started within this time.
    pub(super) fn is_recent(&self, cue: Cue, seconds: f64) -> bool {
        let mut slots = self.slots.iter().filter(|slot| slot.effect.cue == cue);
        slots.any(|slot| slot.request.is_some() || self.now - slot.started_at < seconds)
    }

    /// Counts members of flocks that have just died. Too many to hear one by one make a roar that swells with them.
    pub fn add_carnage(&mut self, kills: usize) {
        self.carnage = (self.carnage + kills as f32 / CARNAGE_SECONDS).min(LOUDEST_CARNAGE * 2.0);
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        self.music = music;
    }

    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        // The volume is squared, so that the steps of a slider sound even.
        self.volumes[channel as usize] = volume.clamp(0.0, 1.0).powi(2);
    }

    pub fn set_mono(&mut self, is_mono: bool) {
        self.is_mono = is_mono;
    }

    pub fn set_silenced(&mut self, is_silenced: bool) {
        self.is_silenced = is_silenced;
    }

    /// Turns the frame's cues into orders, in place of any that were not taken. `seconds` is real time.
    pub fn advance(&mut self, seconds: f32) {
        let frame_began_at = self.now;
        self.now += f64::from(seconds);
        self.orders = Orders::default();
        self.conduct(seconds);
        self.carnage *= (1.0 - seconds / CARNAGE_SECONDS).max(0.0);
        if self.carnage > QUIETEST_CARNAGE {
            self.cue(Cue::Carnage);
        }
        let mut cued = ArrayVec::<usize, { Effect::COUNT }>::new();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let effect = slot.effect;
            let is_audible = !self.is_silenced && self.volumes[effect.channel as usize] > 0.0;
            let is_rested = self.now - slot.started_at >= f64::from(effect.gap_seconds);
            let is_fresh =
                |request: &Request| frame_began_at - request.cued_at <= effect.rank.longest_wait_seconds();
            slot.request = slot.request.filter(|request| is_audible && is_rested && is_fresh(request));
            cued.extend(slot.request.map(|_| index));
        }
        // Within a rank, the effect that has been silent longest goes first, so that no weapon drowns another.
        cued.sort_unstable_by(|&a, &b| {
            let (a, b) = (&self.slots[a], &self.slots[b]);
            a.effect.rank.cmp(&b.effect.rank).then(a.started_at.total_cmp(&b.started_at))
        });
        let mut step = self.conductor.next_step(self.now);
        for index in cued {
            self.try_to_start(index, &mut step);
        }
    }

    pub fn take_orders(&mut self) -> Orders {
        let mut gains = match self.now {
            now if now < self.hushed_until => HUSHED,
            now if now < self.ducked_until => {
                [lerp(DUCKED_MUSIC.0, DUCKED_MUSIC.1, self.energy), DUCKED_DIN, 1.0]
            }
            _ => [1.0; Bus::ALL.len()],
        };
        gains[Bus::Music as usize] *= self.volumes[Channel::Music as usize];
        gains[Bus::Din as usize] *= lerp(DIN_GAINS.0, DIN_GAINS.1, self.energy);
        gains[Bus::Danger as usize] *= lerp(DANGER_GAINS.0, DANGER_GAINS.1, self.energy);
        Orders { seconds: self.now, gains, is_silenced: self.is_silenced, ..std::mem::take(&mut self.orders) }
    }

    fn conduct(&mut self, seconds: f32) {
        let energy = self.music.unwrap_or(Music::MENU).energy;
        self.energy = lerp(self.energy, energy, seconds / GAIN_FALL_SECONDS).max(energy);
        self.orders.ends_the_tune = self.conductor.change_to(self.music.map(|music| music.tune), self.now);
        if self.is_silenced {
            self.conductor.forget_bars();
        } else if self.volumes[Channel::Music as usize] > 0.0 {
            // Music that is switched off is not even synthesised, but the weapons keep its beat.
            self.orders.bar = self.conductor.next_bar(self.now, energy, self.is_mono);
        }
    }

    /// A weapon takes the `step` that it plays on, so that only one plays on each.
    fn try_to_start(&mut self, index: usize, step: &mut Option<Step>) {
        let slot = &mut self.slots[index];
        let (effect, Some(request)) = (slot.effect, slot.request) else { return };
        let breaks_a_hush = effect.rank == Rank::Danger || effect.silence_seconds > 0.0;
        let note = step.and_then(|step| effect.note_on(step));
        let must_wait =
            effect.rank == Rank::Band && note.is_none() || self.now < self.hushed_until && !breaks_a_hush;
        if must_wait || self.orders.plays.is_full() || !self.admission.admit(effect.rank, self.now) {
            return;
        }
        let semitones = match effect.pitch {
            Pitch::Fixed => 0.0,
            Pitch::Varied => self.random.spread(MOST_DETUNING),
            Pitch::Scale => slot.climb(request, self.now),
            Pitch::Part(_) => note.unwrap_or_default().into(),
        };
        (slot.request, slot.started_at) = (None, self.now);

        let mut at_seconds = step.take_if(|_| note.is_some()).map(|step| step.at_seconds);
        if effect.silence_seconds > 0.0 {
            let at = self.now + f64::from(effect.silence_seconds);
            self.hushed_until = self.hushed_until.max(at - HUSH_LIFT_SECONDS);
            at_seconds = Some(at);
        } else if effect.rank == Rank::Danger {
            self.ducked_until = self.now + DUCK_SECONDS;
        }
        let swell =
            if effect.cue == Cue::Carnage { (self.carnage / LOUDEST_CARNAGE).min(1.0).sqrt() } else { 1.0 };
        let placement = Placement {
            bus: if effect.rank == Rank::Danger { Bus::Danger } else { Bus::Din },
            volume: effect.level * self.volumes[effect.channel as usize] * swell,
            pan: if self.is_mono { 0.0 } else { request.pan },
            rate: pitch_ratio(semitones),
            at_seconds,
        };
        self.orders.plays.push(Play { cue: effect.cue, placement });
    }
}

impl Slot {
    /// Moves to the next note of the scale, and returns it in semitones.
    fn climb(&mut self, request: Request, now: f64) -> f32 {
        self.degree = match request.degree {
            Some(degree) => degree,
            None if now - self.started_at > RUN_BREAK_SECONDS => 0,
            None if self.degree + 1 < SCALE.len() => self.degree + 1,
            // After the top note, a long run goes back an octave and climbs again.
            None => SCALE.len() - 5,
        };
        SCALE[self.degree].into()
    }
}
