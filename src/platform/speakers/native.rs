//! Sound on a desktop, with the deck on a thread of its own.
//!
//! quad-snd's native buffers last 93 ms and can't be set, and it never looks for a lost device again.
//! cpal can't stand beside it, as Cargo lets only one package link ALSA.

#[cfg_attr(target_os = "linux", path = "native/linux.rs")]
#[cfg_attr(windows, path = "native/windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "native/other.rs")]
mod card;
#[path = "native/output.rs"]
mod output;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crate::sound::{Deck, Mixer, Orders};
use output::Device;

const MOST_WAITING_FRAMES: usize = 16;

pub struct Speakers(SyncSender<Orders>);

impl Default for Speakers {
    fn default() -> Speakers {
        let (sender, receiver) = sync_channel(MOST_WAITING_FRAMES);
        thread::spawn(move || serve(&receiver));
        Speakers(sender)
    }
}

impl Speakers {
    /// Call once a frame, after `Mixer::advance`.
    pub fn play(&mut self, mixer: &mut Mixer, _seconds_spent: f64) {
        // If the queue is full, these orders are dropped. The game must not wait for its sound.
        _ = self.0.try_send(mixer.take_orders());
    }

    /// Whether synthesis needs frames to keep coming. Here it never does, as it has its own thread.
    pub fn needs_frames(&self) -> bool {
        false
    }
}

fn serve(frames: &Receiver<Orders>) {
    let mut deck = Deck::new(Device::open());
    for orders in frames {
        deck.obey(&orders);
        while deck.record_slice() {
            for orders in frames.try_iter() {
                deck.obey(&orders);
            }
        }
    }
}
