//! Which sounds exist and which are playing, on any device.

use super::device::{Output, Sound};
use crate::sound::{Clip, ClipRecorder, Music, Orders, Stem, Tune, TuneRecorder, Wav};

/// A decoded tune takes 15 MB on the web and half that natively.
const MOST_TUNES: usize = 2;

struct Stems {
    tune: Tune,
    /// One for each `Stem`.
    sounds: Vec<Sound>,
}

impl Stems {
    fn delete(self, output: &Output) {
        self.sounds.into_iter().for_each(|sound| sound.delete(output));
    }
}

struct TuneRecording {
    /// Those that are finished.
    stems: Stems,
    recorder: TuneRecorder,
}

#[derive(Default)]
pub struct Deck {
    output: Output,
    clips: Vec<(Clip, Sound)>,
    clip_recorder: ClipRecorder,
    /// The one that was heard last is last.
    tunes: Vec<Stems>,
    recording: Option<TuneRecording>,
    /// The page's memory never shrinks, so there one buffer serves for every stem.
    tape: Wav,
    looping: Music,
    is_silenced: bool,
}

impl Deck {
    #[cfg(target_arch = "wasm32")]
    pub fn with_tape(tape: Wav) -> Deck {
        Deck { tape, ..Deck::default() }
    }

    pub fn obey(&mut self, orders: Orders) {
        if self.output.recover() {
            self.looping = Music::default();
        }
        // A page that may not sound yet would queue the effects, and let them burst out together.
        let is_silenced = orders.is_silenced || !self.output.is_open();
        if is_silenced && !self.is_silenced {
            self.clips.iter().for_each(|(_, sound)| sound.stop(&self.output));
        }
        self.is_silenced = is_silenced;
        self.plan_tunes([orders.music.tune, orders.music.upcoming]);
        for play in orders.plays.iter().filter(|_| !is_silenced) {
            if let Some((_, sound)) =
                self.clips.iter().find(|(clip, sound)| *clip == play.clip && sound.is_ready())
            {
                sound.play_once(&self.output, play.volume);
            }
        }
        let muted = Music { tune: orders.music.tune, ..Music::default() };
        self.loop_music(if is_silenced { muted } else { orders.music });
    }

    fn loop_music(&mut self, music: Music) {
        if music == self.looping {
            return;
        }
        if let Some(stems) = self.tunes.iter().find(|stems| Some(stems.tune) == self.looping.tune) {
            if music.tune == self.looping.tune {
                stems
                    .sounds
                    .iter()
                    .zip(music.volumes)
                    .for_each(|(sound, volume)| sound.set_volume(&self.output, volume));
                self.looping = music;
                return;
            }
            stems.sounds.iter().for_each(|sound| sound.stop(&self.output));
            self.looping = Music::default();
        }
        let can_start =
            |stems: &Stems| Some(stems.tune) == music.tune && stems.sounds.iter().all(Sound::is_ready);
        if let Some(index) = self.tunes.iter().position(can_start).filter(|_| !self.is_silenced) {
            let stems = self.tunes.remove(index);
            stems
                .sounds
                .iter()
                .zip(music.volumes)
                .for_each(|(sound, volume)| sound.play_looped(&self.output, volume));
            self.tunes.push(stems);
            self.looping = music;
        }
    }

    pub fn is_recording(&self) -> bool {
        !self.clip_recorder.is_finished() || self.recording.is_some()
    }

    /// A fraction of a millisecond's work on the clips, and after them on the tune that is wanted.
    pub fn record_slice(&mut self) {
        if !self.clip_recorder.is_finished() {
            let finished = self.clip_recorder.work();
            self.clips.extend(finished.map(|(clip, mut wav)| (clip, Sound::load(&self.output, &mut wav))));
        } else if let Some(recording) = self.recording.take() {
            self.recording = self.record_tune(recording);
        }
    }

    /// The first is wanted most.
    fn plan_tunes(&mut self, wanted: [Option<Tune>; MOST_TUNES]) {
        let is_missing = |&tune: &Tune| self.tunes.iter().all(|stems| stems.tune != tune);
        let missing = wanted.into_iter().flatten().find(is_missing);
        if let Some(abandoned) = self.recording.take_if(|recording| Some(recording.stems.tune) != missing) {
            abandoned.stems.delete(&self.output);
            self.tape = abandoned.recorder.into_tape();
        }
        let Some(tune) = missing.filter(|_| self.recording.is_none()) else { return };
        if self.tunes.len() == MOST_TUNES {
            let is_spare = |tune: Option<Tune>| !wanted.contains(&tune) && tune != self.looping.tune;
            let Some(spare) = self.tunes.iter().position(|stems| is_spare(Some(stems.tune))) else { return };
            self.tunes.remove(spare).delete(&self.output);
        }
        let recorder = TuneRecorder::new(tune, Stem::ALL[0], std::mem::take(&mut self.tape));
        self.recording = Some(TuneRecording { stems: Stems { tune, sounds: Vec::new() }, recorder });
    }

    /// Hands the recording back while it is unfinished.
    fn record_tune(&mut self, mut recording: TuneRecording) -> Option<TuneRecording> {
        let Some(mut wav) = recording.recorder.work() else { return Some(recording) };
        let mut stems = recording.stems;
        stems.sounds.push(Sound::load(&self.output, &mut wav));
        if let Some(&next) = Stem::ALL.get(stems.sounds.len()) {
            return Some(TuneRecording { recorder: TuneRecorder::new(stems.tune, next, wav), stems });
        }
        self.tunes.push(stems);
        self.tape = wav;
        None
    }
}
