//! The default card, through ALSA.

use std::ffi::c_int;
use std::ptr::null_mut;

use quad_alsa_sys::*;

use crate::sound::SAMPLE_RATE;

pub const BLOCK_FRAMES: usize = 256;
const BUFFER_MICROSECONDS: u32 = 24_000;

// SAFETY, for this file: the handle is open from `open` until the drop.

pub struct Card(*mut snd_pcm_t);

impl Card {
    pub fn open() -> Option<Card> {
        hush();
        let mut handle = null_mut();
        let opened = unsafe { snd_pcm_open(&mut handle, c"default".as_ptr(), SND_PCM_STREAM_PLAYBACK, 0) };
        let card = (opened == 0).then(|| Card(handle))?;
        let (format, access) = (SND_PCM_FORMAT_FLOAT, SND_PCM_ACCESS_RW_INTERLEAVED);
        let (channels, rate, may_resample) = (1, SAMPLE_RATE as u32, 1);
        let set = unsafe {
            snd_pcm_set_params(card.0, format, access, channels, rate, may_resample, BUFFER_MICROSECONDS)
        };
        (set == 0).then_some(card)
    }

    /// Waits until there is room. `None` if the card is lost.
    pub fn write(&mut self, block: &[f32; BLOCK_FRAMES]) -> Option<()> {
        let written = unsafe { snd_pcm_writei(self.0, block.as_ptr().cast(), BLOCK_FRAMES as _) };
        (written >= 0 || unsafe { snd_pcm_recover(self.0, written as c_int, 1) } == 0).then_some(())
    }
}

impl Drop for Card {
    fn drop(&mut self) {
        unsafe { snd_pcm_close(self.0) };
    }
}

/// ALSA prints a line for each step of failing to find a card.
fn hush() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: the handler is variadic, which stable Rust can't define. In Linux's C conventions the
    // caller clears the arguments away, so one that reads none of them can stand in.
    unsafe { snd_lib_error_set_handler(ignore) };
}
