//! The default sound card on macOS. When the user picks another, the system moves the sound there by itself.

use std::sync::mpsc::{SyncSender, sync_channel};

use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

use crate::sound::{SAMPLE_RATE, Stereo};

pub const BLOCK_FRAMES: usize = 512;

pub struct Card {
    blocks: SyncSender<[Stereo; BLOCK_FRAMES]>,
    _device: OutputDevice,
}

impl Card {
    pub fn open() -> Option<Card> {
        let (blocks, waiting) = sync_channel(1);
        let stereo = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE,
            channels_count: 2,
            channel_sample_count: BLOCK_FRAMES,
        };
        let fill = move |out: &mut [f32]| {
            out.copy_from_slice(waiting.try_recv().unwrap_or([[0.0; 2]; BLOCK_FRAMES]).as_flattened())
        };
        Some(Card { blocks, _device: run_output_device(stereo, fill).ok()? })
    }

    /// Waits until there is room. Returns `None` if the card is lost.
    pub fn write(&mut self, block: &[Stereo; BLOCK_FRAMES]) -> Option<()> {
        self.blocks.send(*block).ok()
    }
}
