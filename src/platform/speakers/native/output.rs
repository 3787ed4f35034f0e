//! The default sound device, which may be missing, or go and come back.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::mixer::{Mixer, mixer};
use rodio::source::Zero;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::sound::SAMPLE_RATE;

pub const MONO: ChannelCount = NonZero::<u16>::MIN;
pub const RATE: SampleRate = NonZero::new(SAMPLE_RATE as u32).unwrap();
/// About 11 ms. A device that refuses it gets its own choice.
const BUFFER_FRAMES: u32 = 512;
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

struct Stream {
    /// Mixes at the sounds' own rate, so that only the sum is resampled.
    voices: Mixer,
    is_lost: Arc<AtomicBool>,
    _device: MixerDeviceSink,
}

impl Stream {
    fn open(buffer: BufferSize) -> Option<Stream> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
            {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut device = builder.with_buffer_size(buffer).with_error_callback(on_error).open_stream().ok()?;
        device.log_on_drop(false);
        let (voices, sum) = mixer(MONO, RATE);
        // A mixer ends with its last voice.
        voices.add(Zero::new(MONO, RATE));
        device.mixer().add(sum);
        Some(Stream { voices, is_lost, _device: device })
    }
}

#[derive(Default)]
pub struct Output {
    stream: Option<Stream>,
    tried_at: Option<Instant>,
}

impl Output {
    pub fn is_open(&self) -> bool {
        self.stream.is_some()
    }

    /// Looks for a device while there is none. Returns whether it has just started afresh, with nothing playing.
    pub fn recover(&mut self) -> bool {
        self.stream.take_if(|stream| stream.is_lost.load(Ordering::Relaxed));
        if self.is_open() || self.tried_at.is_some_and(|then| then.elapsed() < BETWEEN_TRIES) {
            return false;
        }
        #[cfg(target_os = "linux")]
        hush_alsa();
        self.stream =
            [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(Stream::open);
        if self.tried_at.replace(Instant::now()).is_none() && !self.is_open() {
            eprintln!("roguecraft: no working sound device; playing without sound");
        }
        self.is_open()
    }

    pub fn play(&self, voice: impl Source + Send + 'static) {
        if let Some(stream) = &self.stream {
            stream.voices.add(voice);
        }
    }
}

/// ALSA prints a line for each step of failing to find a card.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: the handler is variadic, which stable Rust can't define. In Linux's C conventions the
    // caller clears the arguments away, so one that reads none of them can stand in.
    unsafe { snd_lib_error_set_handler(ignore) };
}
