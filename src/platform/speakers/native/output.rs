//! The default sound device, which may be missing, or go and come back.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::card::{BLOCK_FRAMES, Card};
use super::sound::Voice;

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

struct Stream {
    voices: Sender<Voice>,
    /// This thread ends when the device is lost.
    feeder: JoinHandle<()>,
}

impl Stream {
    fn open() -> Option<Stream> {
        let (voices, new_voices) = channel();
        let (report, opened) = channel();
        // A card can't move between threads, so it is opened on the one that feeds it.
        let feeder = thread::spawn(move || {
            if let Some(card) = Card::open() {
                _ = report.send(());
                feed(card, &new_voices);
            }
        });
        opened.recv().ok().map(|()| Stream { voices, feeder })
    }
}

fn feed(mut card: Card, new_voices: &Receiver<Voice>) {
    let mut playing = Vec::new();
    loop {
        match new_voices.try_recv() {
            Ok(voice) => playing.push(voice),
            Err(TryRecvError::Empty) if card.write(&mix(&mut playing)).is_some() => {}
            Err(_) => return,
        }
    }
}

/// Mixes the next block. Voices that end in it are dropped.
fn mix(playing: &mut Vec<Voice>) -> [f32; BLOCK_FRAMES] {
    let mut block = [0.0; BLOCK_FRAMES];
    playing.retain_mut(|voice| {
        for sum in &mut block {
            let Some(sample) = voice.next() else { return false };
            *sum += sample;
        }
        true
    });
    block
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
        if self.stream.as_ref().is_some_and(|stream| stream.feeder.is_finished()) {
            self.stream = None;
        }
        if self.is_open() || self.tried_at.is_some_and(|then| then.elapsed() < BETWEEN_TRIES) {
            return false;
        }
        self.stream = Stream::open();
        let is_first_try = self.tried_at.is_none();
        self.tried_at = Some(Instant::now());
        if is_first_try && !self.is_open() {
            eprintln!("roguecraft: no working sound device; playing without sound");
        }
        self.is_open()
    }

    pub(super) fn play(&self, voice: Voice) {
        if let Some(stream) = &self.stream {
            _ = stream.voices.send(voice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Sound;
    use super::*;
    use crate::sound::Wav;

    #[test]
    fn voices_add_up_and_only_those_that_go_on_are_kept() {
        let mut wav = Wav::silent(2);
        wav.blend(0, [1.0, -1.0], |_, sample| sample);
        let sound = Sound::load(&Output::default(), &mut wav);
        sound.set_volume(&Output::default(), 0.25);
        let mut playing = vec![sound.voice(Some(0.5)), sound.voice(None)];
        assert_eq!(mix(&mut playing)[..4], [0.75, -0.75, 0.25, -0.25]);
        assert_eq!(playing.len(), 1);
    }
}
