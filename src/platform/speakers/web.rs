//! Sound on a page: quad-snd, mended by `assets/web/sound.js`. Synthesis shares the frame's thread.

use macroquad::time::get_time;
use quad_snd::{AudioContext, PlaySoundParams};

use super::deck::Deck;
use crate::sound::{Mixer, SAMPLE_RATE, Wav};

/// Synthesis goes on until the frame has taken this long, which leaves the browser a third of a 60 Hz frame.
const BUSY_SECONDS: f64 = 0.011;
/// Synthesis gets this much even of a frame that is already full.
const LEAST_SECONDS: f64 = 0.003;
/// This ends a frame's synthesis even where the clock is coarse.
const MOST_SLICES_A_FRAME: usize = 200;
const LONGEST_STEM_SECONDS: usize = 68;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn sound_is_unlocked() -> bool;
    /// Whether the audio context has been made anew since this was last asked.
    safe fn sound_take_renewal() -> bool;
}

pub struct Speakers(Deck);

impl Default for Speakers {
    fn default() -> Speakers {
        Speakers(Deck::with_tape(Wav::with_room_for(LONGEST_STEM_SECONDS * SAMPLE_RATE)))
    }
}

impl Speakers {
    /// Call once a frame, after `Mixer::advance`, with the time that the frame has taken so far.
    pub fn play(&mut self, mixer: &mut Mixer, seconds_spent: f64) {
        self.0.obey(mixer.take_orders());
        let deadline = get_time() + (BUSY_SECONDS - seconds_spent).max(LEAST_SECONDS);
        for _ in 0..MOST_SLICES_A_FRAME {
            if !self.0.is_recording() || get_time() >= deadline {
                break;
            }
            self.0.record_slice();
        }
    }

    /// Whether synthesis needs frames to keep coming.
    pub fn needs_frames(&self) -> bool {
        self.0.is_recording()
    }
}

pub struct Output(AudioContext);

impl Default for Output {
    fn default() -> Output {
        Output(AudioContext::new())
    }
}

impl Output {
    pub fn is_open(&self) -> bool {
        sound_is_unlocked()
    }

    /// Returns whether the audio has just started afresh, with nothing playing.
    pub fn recover(&mut self) -> bool {
        sound_take_renewal()
    }
}

pub struct Sound(quad_snd::Sound);

impl Sound {
    pub fn load(output: &Output, wav: &mut Wav) -> Sound {
        Sound(quad_snd::Sound::load(&output.0, wav.bytes()))
    }

    /// The browser decodes in its own time.
    pub fn is_ready(&self) -> bool {
        self.0.is_loaded()
    }

    pub fn play_once(&self, output: &Output, volume: f32) {
        self.0.play(&output.0, PlaySoundParams { looped: false, volume });
    }

    pub fn play_looped(&self, output: &Output, volume: f32) {
        self.0.play(&output.0, PlaySoundParams { looped: true, volume });
    }

    pub fn set_volume(&self, output: &Output, volume: f32) {
        self.0.set_volume(&output.0, volume);
    }

    pub fn stop(&self, output: &Output) {
        self.0.stop(&output.0);
    }

    pub fn delete(self, output: &Output) {
        self.0.delete(&output.0);
    }
}
