//! The default sound card, through ALSA.

use std::ffi::{c_char, c_int};
use std::ptr::null_mut;

use quad_alsa_sys::*;

use crate::sound::{SAMPLE_RATE, Stereo};

pub const BLOCK_FRAMES: usize = 256;
const BUFFER_MICROSECONDS: u32 = 24_000;

// SAFETY, for this file: the handle is open from `open` until the drop.

pub struct Card(*mut snd_pcm_t);

impl Card {
    pub fn open() -> Option<Card> {
        silence_errors();
        let mut handle = null_mut();
        let opened = unsafe { snd_pcm_open(&mut handle, c"default".as_ptr(), SND_PCM_STREAM_PLAYBACK, 0) };
        let card = (opened == 0).then(|| Card(handle))?;
        let format = SND_PCM_FORMAT_FLOAT;
        let access = SND_PCM_ACCESS_RW_INTERLEAVED;
        let channels = 2;
        let rate = SAMPLE_RATE as u32;
        let may_resample = 1;
        let set = unsafe {
            snd_pcm_set_params(card.0, format, access, channels, rate, may_resample, BUFFER_MICROSECONDS)
        };
        (set == 0).then_some(card)
    }

    /// Waits until there is room. Returns `None` if the card is lost.
    pub fn write(&mut self, block: &[Stereo; BLOCK_FRAMES]) -> Option<()> {
        let written = unsafe { snd_pcm_writei(self.0, block.as_ptr().cast(), BLOCK_FRAMES as _) };
        (written >= 0 || unsafe { snd_pcm_recover(self.0, written as c_int, 1) } == 0).then_some(())
    }
}

impl Drop for Card {
    fn drop(&mut self) {
        unsafe { snd_pcm_close(self.0) };
    }
}

/// ALSA prints a line for each step of failing to find a card. This stops that on the calling thread, which is the
/// only one that uses the card.
fn silence_errors() {
    extern "C" fn ignore(
        _file: *const c_char,
        _line: c_int,
        _function: *const c_char,
        _error: c_int,
        _format: *const c_char,
        _arguments: *mut __va_list_tag,
    ) {
    }
    unsafe { snd_lib_error_set_local(Some(ignore)) };
}
