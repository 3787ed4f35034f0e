//! A recording, and the voices that play it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::output::Output;
use crate::sound::Wav;

struct Recording {
    wav: Wav,
    /// This holds the bits of the `f32` volume at which it loops.
    loop_volume: AtomicU32,
    /// This counts the calls of `stop`. A voice ends when the count is no longer the one that it began with.
    stop_count: AtomicU32,
}

pub struct Sound(Arc<Recording>);

impl Sound {
    pub fn load(_: &Output, wav: &mut Wav) -> Sound {
        Sound(Arc::new(Recording { wav: std::mem::take(wav), loop_volume: 0.into(), stop_count: 0.into() }))
    }

    pub fn is_ready(&self) -> bool {
        true
    }

    /// With a volume the voice plays once. Without one it loops.
    pub(super) fn voice(&self, volume: Option<f32>) -> Voice {
        Voice {
            recording: self.0.clone(),
            stop_count_at_start: self.0.stop_count.load(Relaxed),
            next_sample: 0,
            volume,
        }
    }

    pub fn play_once(&self, output: &Output, volume: f32) {
        output.play(self.voice(Some(volume)));
    }

    pub fn play_looped(&self, output: &Output, volume: f32) {
        self.set_volume(output, volume);
        output.play(self.voice(None));
    }

    pub fn set_volume(&self, _: &Output, volume: f32) {
        self.0.loop_volume.store(volume.to_bits(), Relaxed);
    }

    pub fn stop(&self, _: &Output) {
        self.0.stop_count.fetch_add(1, Relaxed);
    }

    pub fn delete(self, output: &Output) {
        self.stop(output);
    }
}

/// One playing of a recording.
pub(super) struct Voice {
    recording: Arc<Recording>,
    stop_count_at_start: u32,
    next_sample: usize,
    /// A loop has `None`, and follows the recording's volume.
    volume: Option<f32>,
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Recording { wav, loop_volume, stop_count } = &*self.recording;
        if self.volume.is_none() && wav.sample(self.next_sample).is_none() {
            self.next_sample = 0;
        }
        let sample =
            wav.sample(self.next_sample).filter(|_| stop_count.load(Relaxed) == self.stop_count_at_start)?;
        self.next_sample += 1;
        Some(sample * self.volume.unwrap_or_else(|| f32::from_bits(loop_volume.load(Relaxed))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_wraps_and_follows_its_volume_until_it_is_stopped_and_a_clip_just_ends() {
        let output = Output::default();
        let mut wav = Wav::silent(2);
        wav.blend(0, [1.0, -1.0], |_, sample| sample);
        let sound = Sound::load(&output, &mut wav);
        assert_eq!(sound.voice(Some(0.5)).collect::<Vec<_>>(), [0.5, -0.5]);

        let mut looped = sound.voice(None);
        sound.set_volume(&output, 0.25);
        assert_eq!(looped.by_ref().take(3).collect::<Vec<_>>(), [0.25, -0.25, 0.25]);
        sound.stop(&output);
        assert_eq!((looped.next(), sound.voice(None).next()), (None, Some(0.25)));
    }
}
