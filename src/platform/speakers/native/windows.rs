//! The default sound card, through WASAPI.

use std::sync::mpsc::{Receiver, channel};

use wasapi::{
    AudioClient, AudioRenderClient, DeviceEnumerator, DeviceEventCallbacks, DeviceEventRegistration,
    Direction, Handle, Role, SampleType, StreamMode, WaveFormat,
};

use crate::sound::{SAMPLE_RATE, Stereo};

pub const BLOCK_FRAMES: usize = 128;
/// The duration is in units of 100 ns.
const BUFFER_DURATION: i64 = 300_000;
/// A card that asks for nothing for this long counts as lost.
const TIMEOUT_MILLISECONDS: u32 = 1000;

pub struct Card {
    client: AudioClient,
    renderer: AudioRenderClient,
    /// Windows signals this event when the card's buffer has room.
    has_room: Handle,
    /// This gets a message when another card becomes the default, for as long as the registration lasts.
    default_changes: Receiver<()>,
    _registration: DeviceEventRegistration,
}

impl Card {
    pub fn open() -> Option<Card> {
        wasapi::initialize_mta().ok().ok()?;
        let (announce, default_changes) = channel();
        let mut callbacks = DeviceEventCallbacks::new();
        callbacks.set_default_device_callback(move |direction, role, _| {
            if matches!((direction, role), (Direction::Render, Role::Console)) {
                _ = announce.send(());
            }
        });
        let devices = DeviceEnumerator::new().ok()?;
        let _registration = devices.register_notification_callback(callbacks).ok()?;
        let device = devices.get_default_device(&Direction::Render).ok()?;
        let mut client = device.get_iaudioclient().ok()?;
        let format = WaveFormat::new(32, 32, &SampleType::Float, SAMPLE_RATE, 2, None);
        let mode = StreamMode::EventsShared { autoconvert: true, buffer_duration_hns: BUFFER_DURATION };
        client.initialize_client(&format, &Direction::Render, &mode).ok()?;
        let renderer = client.get_audiorenderclient().ok()?;
        let has_room = client.set_get_eventhandle().ok()?;
        client.start_stream().ok()?;
        Some(Card { client, renderer, has_room, default_changes, _registration })
    }

    /// Waits until there is room. Returns `None` if the card is lost, or is no longer the default.
    pub fn write(&mut self, block: &[Stereo; BLOCK_FRAMES]) -> Option<()> {
        if self.default_changes.try_recv().is_ok() {
            return None;
        }
        while self.client.get_available_space_in_frames().ok()? < BLOCK_FRAMES as u32 {
            self.has_room.wait_for_event(TIMEOUT_MILLISECONDS).ok()?;
        }
        let bytes = block.map(|frame| frame.map(f32::to_le_bytes));
        self.renderer.write_to_device(BLOCK_FRAMES, bytes.as_flattened().as_flattened(), None).ok()
    }
}
