//! The deck keeps the synthesised clips and tunes, and plays them as the mixer orders, on any device.

use super::device::{Output, Sound};
use crate::sound::{Clip, ClipRecorder, Music, Orders, Stem, Tune, TuneRecorder, Wav};

/// A decoded tune takes 15 MB on the web and half that natively.
const MOST_TUNES: usize = 2;

struct Stems {
    tune: Tune,
    /// There is one sound for each `Stem`.
    sounds: Vec<Sound>,
}

impl Stems {
    fn delete(self, output: &Output) {
        for sound in self.sounds {
            sound.delete(output);
        }
    }
}

struct TuneRecording {
    /// These are the stems that are finished so far.
    stems: Stems,
    recorder: TuneRecorder,
}

#[derive(Default)]
pub struct Deck {
    output: Output,
    clips: Vec<(Clip, Sound)>,
    clip_recorder: ClipRecorder,
    /// The tune that was heard most recently comes last.
    tunes: Vec<Stems>,
    recording: Option<TuneRecording>,
    /// The buffer that the next stem is recorded into. A page reuses it for every stem, as its memory never shrinks.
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
        // A page that is not yet allowed to make sound would queue the effects, and later play them all at once.
        let is_silenced = orders.is_silenced || !self.output.is_open();
        if is_silenced && !self.is_silenced {
            for (_, sound) in &self.clips {
                sound.stop(&self.output);
            }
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
                for (sound, volume) in stems.sounds.iter().zip(music.volumes) {
                    sound.set_volume(&self.output, volume);
                }
                self.looping = music;
                return;
            }
            for sound in &stems.sounds {
                sound.stop(&self.output);
            }
            self.looping = Music::default();
        }
        let can_start =
            |stems: &Stems| Some(stems.tune) == music.tune && stems.sounds.iter().all(Sound::is_ready);
        if let Some(index) = self.tunes.iter().position(can_start).filter(|_| !self.is_silenced) {
            let stems = self.tunes.remove(index);
            for (sound, volume) in stems.sounds.iter().zip(music.volumes) {
                sound.play_looped(&self.output, volume);
            }
            self.tunes.push(stems);
            self.looping = music;
        }
    }

    pub fn is_recording(&self) -> bool {
        !self.clip_recorder.is_finished() || self.recording.is_some()
    }

    /// Does a fraction of a millisecond's work on the clips, or after them on the tune that is wanted.
    pub fn record_slice(&mut self) {
        if !self.clip_recorder.is_finished() {
            if let Some((clip, mut wav)) = self.clip_recorder.work() {
                self.clips.push((clip, Sound::load(&self.output, &mut wav)));
            }
        } else if let Some(recording) = self.recording.take() {
            self.recording = self.record_tune(recording);
        }
    }

    /// Starts recording the first wanted tune that is missing, and drops a spare one to make room.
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
