//! Sound on a page: quad-snd, extended by `assets/web/sound.js`. Synthesis shares the frame's thread.

use macroquad::time::get_time;
use quad_snd::{AudioContext, PlaySoundParams};

use crate::sound::{Bus, Deck, GLIDE_SECONDS, Gains, Mixer, Output, Placement, Wav, limited};

/// While the effects are being made, synthesis goes on until the frame has taken this long. That leaves the browser a
/// third of a 60 Hz frame.
const LOADING_SECONDS: f64 = 0.011;
/// After that it gets this share of the time since the last frame at most.
const SHARE_OF_TIME: f64 = 0.2;
/// It does at most this many slices in a second, while loading and afterwards. Counting them ends a frame's work even
/// where the clock is coarse.
const LOADING_SLICES: f64 = 24_000.0;
const MOST_SLICES: f64 = 780.0;
/// The page copies this many bytes of new sounds in a second. A whole bar at once would make its frame the slowest.
const COPIED_BYTES: f64 = 6_000_000.0;
/// The page is given the limiter's curve at this many points, for samples of up to this size.
const CURVE_POINTS: u16 = 2049;
const CURVE_RANGE: f32 = 4.0;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn sound_set_up(curve: *const f32, points: usize, range: f32, glide_seconds: f32);
    /// The audio context's clock, or NaN while it isn't running.
    safe fn sound_seconds() -> f64;
    /// Says how the sound that quad-snd plays next is played. `at_seconds` is NaN for at once.
    safe fn sound_place(bus: u32, pan: f32, rate: f32, at_seconds: f64);
    /// Copies more of the sounds that quad-snd has been given, and returns whether all are copied.
    fn sound_copy(most_bytes: usize) -> bool;
    safe fn sound_set_gain(bus: u32, gain: f32);
    safe fn sound_stop(bus: u32);
}

pub struct Speakers {
    deck: Deck<Page>,
    last_played_at: f64,
    /// Whether the last frame did no synthesis. Two in a row never skip it.
    has_skipped: bool,
}

impl Default for Speakers {
    fn default() -> Speakers {
        Speakers { deck: Deck::new(Page::new()), last_played_at: get_time(), has_skipped: false }
    }
}

impl Speakers {
    /// Call once a frame, after `Mixer::advance`, with the time that the frame has taken so far.
    pub fn play(&mut self, mixer: &mut Mixer, seconds_spent: f64) {
        let orders = mixer.take_orders();
        self.deck.obey(&orders);
        let now = get_time();
        let since_the_last = (now - std::mem::replace(&mut self.last_played_at, now)).min(0.5);
        // Starting a sound is costly too, so such a frame leaves synthesis to the later ones.
        self.has_skipped = !self.has_skipped && !orders.plays.is_empty() && !self.needs_frames();
        if self.has_skipped {
            return;
        }
        let at_a_rate = |slices_a_second: f64| (slices_a_second * since_the_last).ceil() as usize;
        let (slices, spare_seconds) = if self.needs_frames() {
            (at_a_rate(LOADING_SLICES), LOADING_SECONDS - seconds_spent)
        } else {
            (self.deck.slices_a_frame(since_the_last).min(at_a_rate(MOST_SLICES)), 0.0)
        };
        let deadline = now + spare_seconds.max(since_the_last * SHARE_OF_TIME);
        for _ in 0..slices {
            if !self.deck.record_slice() || get_time() >= deadline {
                break;
            }
        }
        self.deck.output().copy(at_a_rate(COPIED_BYTES));
    }

    /// Whether synthesis needs frames to keep coming. Music makes do with those of a resting screen.
    pub fn needs_frames(&self) -> bool {
        self.deck.lacks_clips()
    }
}

struct Page {
    context: AudioContext,
    /// The page has yet to copy these.
    lent: Vec<Wav>,
}

impl Page {
    fn new() -> Page {
        let context = AudioContext::new();
        let sample_at = |point| CURVE_RANGE * (2.0 * f32::from(point) / f32::from(CURVE_POINTS - 1) - 1.0);
        let curve: Vec<f32> = (0..CURVE_POINTS).map(sample_at).map(limited).collect();
        // SAFETY: the page copies the curve before it returns.
        unsafe { sound_set_up(curve.as_ptr(), curve.len(), CURVE_RANGE, GLIDE_SECONDS) };
        Page { context, lent: Vec::new() }
    }

    fn copy(&mut self, most_bytes: usize) {
        // SAFETY: the page reads only the bytes that are lent.
        if !self.lent.is_empty() && unsafe { sound_copy(most_bytes) } {
            self.lent.clear();
        }
    }
}

struct Sound(quad_snd::Sound);

impl Drop for Sound {
    fn drop(&mut self) {
        // On a page, an `AudioContext` is only a token.
        self.0.delete(&AudioContext);
    }
}

impl Output for Page {
    type Sound = Sound;

    fn load(&mut self, wav: Wav) -> Sound {
        let sound = Sound(quad_snd::Sound::load(&self.context, wav.bytes()));
        self.lent.push(wav);
        sound
    }

    fn is_ready(&self, sound: &Sound) -> bool {
        sound.0.is_loaded()
    }

    fn seconds(&self) -> Option<f64> {
        Some(sound_seconds()).filter(|seconds| !seconds.is_nan())
    }

    fn play(&mut self, sound: &Sound, Placement { bus, volume, pan, rate, at_seconds }: Placement) {
        sound_place(bus as u32, pan, rate, at_seconds.unwrap_or(f64::NAN));
        sound.0.play(&self.context, PlaySoundParams { looped: false, volume });
    }

    fn set_gains(&mut self, gains: Gains) {
        for (bus, gain) in (0..).zip(gains) {
            sound_set_gain(bus, gain);
        }
    }

    fn stop(&mut self, bus: Bus) {
        sound_stop(bus as u32);
    }
}
