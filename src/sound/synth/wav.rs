//! A mono 16-bit WAV file in memory: the only form in which quad-snd takes samples.

use super::SAMPLE_RATE;

const HEADER_BYTES: usize = 44;
const FULL_SCALE: f32 = i16::MAX as f32;

#[derive(Default)]
pub struct Wav {
    bytes: Vec<u8>,
}

impl Wav {
    /// The header of a file that `extend` must then fill with exactly this many samples.
    pub fn expecting(samples: usize) -> Wav {
        let (data_bytes, rate) = (2 * samples as u32, SAMPLE_RATE as u32);
        let (pcm, channels, frame_bytes, bits) = (1, 1, 2, 16);
        let format = [16, pcm | channels << 16, rate, rate * frame_bytes, frame_bytes | bits << 16];
        let mut bytes = Vec::with_capacity(HEADER_BYTES + 2 * samples);
        bytes.extend(b"RIFF");
        bytes.extend((HEADER_BYTES as u32 - 8 + data_bytes).to_le_bytes());
        bytes.extend(b"WAVEfmt ");
        bytes.extend(format.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(b"data");
        bytes.extend(data_bytes.to_le_bytes());
        Wav { bytes }
    }

    pub fn extend(&mut self, samples: impl Iterator<Item = f32>) {
        self.bytes.extend(samples.flat_map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()));
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn samples(&self) -> impl Iterator<Item = f32> {
        let pairs = self.bytes[HEADER_BYTES..].chunks_exact(2);
        pairs.map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / FULL_SCALE)
    }
}
