//! The default sound device, which may be missing, or go and come back.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::card::{BLOCK_FRAMES, Card};
use crate::sound::{Bus, Console, Gains, Output, Placement, Wav};

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// It has a console only while it has a card to feed.
#[derive(Clone)]
pub struct Device(Arc<Mutex<Option<Console>>>);

impl Device {
    pub fn open() -> Device {
        let device = Device(Arc::default());
        let feeder = device.clone();
        // A card can't move between threads, so it is opened on the one that feeds it.
        thread::spawn(move || feeder.feed_each_card());
        device
    }

    fn feed_each_card(&self) {
        let mut card = Card::open();
        if card.is_none() {
            eprintln!("roguecraft: no working sound device; playing without sound");
        }
        loop {
            match card {
                Some(card) => self.feed(card),
                None => thread::sleep(BETWEEN_TRIES),
            }
            card = Card::open();
        }
    }

    /// Returns once the card is lost.
    fn feed(&self, mut card: Card) {
        self.replace(Some(Console::default()));
        let mut block = [[0.0; 2]; BLOCK_FRAMES];
        while self.with(|console| console.render(&mut block)).and_then(|()| card.write(&block)).is_some() {}
        self.replace(None);
        thread::sleep(BETWEEN_TRIES);
    }

    fn replace(&self, console: Option<Console>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = console;
    }

    fn with<T>(&self, act: impl FnOnce(&mut Console) -> T) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(act)
    }
}

impl Output for Device {
    type Sound = Arc<Wav>;

    fn load(&mut self, wav: Wav) -> Arc<Wav> {
        Arc::new(wav)
    }

    fn seconds(&self) -> Option<f64> {
        self.with(|console| console.seconds())?
    }

    fn play(&mut self, sound: &Arc<Wav>, placement: Placement) {
        self.with(|console| console.play(sound, placement));
    }

    fn set_gains(&mut self, gains: Gains) {
        self.with(|console| console.set_gains(gains));
    }

    fn stop(&mut self, bus: Bus) {
        self.with(|console| console.stop(bus));
    }
}
