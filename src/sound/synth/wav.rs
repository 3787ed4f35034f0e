//! A 16-bit WAV file in memory: the only form in which quad-snd takes samples.

use super::{SAMPLE_RATE, Stereo};

const HEADER_BYTES: usize = 44;
const FULL_SCALE: f32 = i16::MAX as f32;

pub struct Wav {
    bytes: Vec<u8>,
    channels: usize,
}

impl Wav {
    /// Returns a file with room for that many samples, which `append` must then add.
    pub fn with_room(channels: usize, samples: usize) -> Wav {
        let mut bytes = Wav::header(channels, samples);
        bytes.reserve_exact(2 * samples);
        Wav { bytes, channels }
    }

    /// The channels take turns in `samples`, which are multiplied by `gain`.
    pub fn append(&mut self, samples: &[f32], gain: f32) {
        let start = self.bytes.len();
        self.bytes.resize(start + 2 * samples.len(), 0);
        for (pair, sample) in self.bytes[start..].as_chunks_mut().0.iter_mut().zip(samples) {
            *pair = Wav::encode(sample * gain);
        }
    }

    /// Returns what comes before that many samples in a file.
    pub fn header(channels: usize, samples: usize) -> Vec<u8> {
        let data_bytes = 2 * samples as u32;
        let (channels, rate) = (channels as u32, SAMPLE_RATE as u32);
        let pcm = 1;
        let frame_bytes = 2 * channels;
        let bits = 16;
        let chunk_bytes = 16;
        let format = [chunk_bytes, pcm | channels << 16, rate, rate * frame_bytes, frame_bytes | bits << 16];
        let mut bytes = Vec::from(b"RIFF");
        bytes.extend((HEADER_BYTES as u32 - 8 + data_bytes).to_le_bytes());
        bytes.extend(b"WAVEfmt ");
        bytes.extend(format.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(b"data");
        bytes.extend(data_bytes.to_le_bytes());
        bytes
    }

    pub fn encode(sample: f32) -> [u8; 2] {
        // The cast goes through `i32`, the only one that is quick in wasm.
        (((sample * FULL_SCALE) as i32).clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_stereo(&self) -> bool {
        self.channels == 2
    }

    /// Returns the sound at a place that may lie between two frames, or `None` past its end.
    pub fn frame_at(&self, position: f64) -> Option<Stereo> {
        let (pairs, _) = self.bytes[HEADER_BYTES..].as_chunks();
        let frames = pairs.get(position as usize * self.channels..)?.get(..2 * self.channels)?;
        let sample = |index: usize| f32::from(i16::from_le_bytes(frames[index])) * (1.0 / FULL_SCALE);
        let share = (position - position as usize as f64) as f32;
        Some(
            [0, self.channels - 1]
                .map(|side| sample(side) * (1.0 - share) + sample(side + self.channels) * share),
        )
    }
}
