//! A mono 16-bit WAV file in memory: the only form in which quad-snd takes samples.

use super::SAMPLE_RATE;

const HEADER_BYTES: usize = 44;
const FULL_SCALE: f32 = i16::MAX as f32;

#[derive(Default)]
pub struct Wav {
    bytes: Vec<u8>,
}

impl Wav {
    /// Makes an empty file that `silenced` can bring to this length without allocating.
    pub fn with_room_for(samples: usize) -> Wav {
        Wav { bytes: Vec::with_capacity(HEADER_BYTES + 2 * samples) }
    }

    pub fn silent(samples: usize) -> Wav {
        Wav::default().silenced(samples)
    }

    /// Turns it into that many samples of silence, reusing its memory.
    pub fn silenced(self, samples: usize) -> Wav {
        let data_bytes = 2 * samples as u32;
        let rate = SAMPLE_RATE as u32;
        let pcm = 1;
        let channels = 1;
        let frame_bytes = 2;
        let bits = 16;
        let chunk_bytes = 16;
        let format = [chunk_bytes, pcm | channels << 16, rate, rate * frame_bytes, frame_bytes | bits << 16];
        let mut bytes = self.bytes;
        bytes.clear();
        bytes.reserve_exact(HEADER_BYTES + 2 * samples);
        bytes.extend(b"RIFF");
        bytes.extend((HEADER_BYTES as u32 - 8 + data_bytes).to_le_bytes());
        bytes.extend(b"WAVEfmt ");
        bytes.extend(format.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(b"data");
        bytes.extend(data_bytes.to_le_bytes());
        bytes.resize(HEADER_BYTES + 2 * samples, 0);
        Wav { bytes }
    }

    pub fn sample_count(&self) -> usize {
        self.bytes.len().saturating_sub(HEADER_BYTES) / 2
    }

    /// Replaces each sample from `from` on with `change(sample, other)`, for as long as `others` lasts.
    pub fn blend<T>(
        &mut self,
        from: usize,
        others: impl IntoIterator<Item = T>,
        change: impl Fn(f32, T) -> f32,
    ) {
        let (pairs, _) = self.bytes[HEADER_BYTES + 2 * from..].as_chunks_mut();
        for (pair, other) in pairs.iter_mut().zip(others) {
            let old = f32::from(i16::from_le_bytes(*pair)) * (1.0 / FULL_SCALE);
            // The cast goes through `i32`, the only one that is quick in wasm.
            let new = (change(old, other) * FULL_SCALE).round_ties_even() as i32;
            *pair = (new.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes();
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn sample(&self, index: usize) -> Option<f32> {
        let pair = self.bytes.get(HEADER_BYTES + 2 * index..)?.first_chunk()?;
        Some(f32::from(i16::from_le_bytes(*pair)) / FULL_SCALE)
    }

    pub fn samples(&self) -> impl Iterator<Item = f32> {
        (0..).map_while(|index| self.sample(index))
    }
}
