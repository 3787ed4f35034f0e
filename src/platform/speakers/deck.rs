//! Which sounds exist and which are playing, on any device.

use super::device::{Output, Sound};
use crate::sound::{Clip, ClipRecorder, Music, Orders, Stem, Tune, TuneRecorder};

/// A decoded tune takes 11 MB on the web and half that natively.
const MOST_TUNES: usize = 2;

struct Stems {
    tune: Tune,
    main: Sound,
    urgent: Sound,
}

struct TuneRecording {
    tune: Tune,
    /// The urgent stem is recorded first, and waits here for the main one.
    urgent: Option<Sound>,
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
    looping: Music,
    is_silenced: bool,
}

impl Deck {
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
        self.plan_tune(orders.music.tune);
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
                stems.main.set_volume(&self.output, music.main_volume);
                stems.urgent.set_volume(&self.output, music.urgent_volume);
                self.looping = music;
                return;
            }
            stems.main.stop(&self.output);
            stems.urgent.stop(&self.output);
            self.looping = Music::default();
        }
        let can_start = |stems: &Stems| {
            Some(stems.tune) == music.tune && stems.main.is_ready() && stems.urgent.is_ready()
        };
        if let Some(index) = self.tunes.iter().position(can_start).filter(|_| !self.is_silenced) {
            let stems = self.tunes.remove(index);
            stems.main.play_looped(&self.output, music.main_volume);
            stems.urgent.play_looped(&self.output, music.urgent_volume);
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
            self.clips.extend(finished.map(|(clip, wav)| (clip, Sound::load(&self.output, wav))));
        } else if let Some(recording) = self.recording.take() {
            self.recording = self.record_tune(recording);
        }
    }

    fn plan_tune(&mut self, wanted: Option<Tune>) {
        let abandoned = self.recording.take_if(|recording| Some(recording.tune) != wanted);
        if let Some(urgent) = abandoned.and_then(|recording| recording.urgent) {
            urgent.delete(&self.output);
        }
        let Some(tune) = wanted else { return };
        if self.recording.is_some() || self.tunes.iter().any(|stems| stems.tune == tune) {
            return;
        }
        if self.tunes.len() == MOST_TUNES {
            let oldest = self.tunes.remove(0);
            oldest.main.delete(&self.output);
            oldest.urgent.delete(&self.output);
        }
        self.recording =
            Some(TuneRecording { tune, urgent: None, recorder: TuneRecorder::new(tune, Stem::Urgent) });
    }

    /// Hands the recording back while it is unfinished.
    fn record_tune(&mut self, mut recording: TuneRecording) -> Option<TuneRecording> {
        let Some(wav) = recording.recorder.work() else { return Some(recording) };
        let (tune, sound) = (recording.tune, Sound::load(&self.output, wav));
        let Some(urgent) = recording.urgent else {
            return Some(TuneRecording {
                tune,
                urgent: Some(sound),
                recorder: TuneRecorder::new(tune, Stem::Main),
            });
        };
        self.tunes.push(Stems { tune, main: sound, urgent });
        None
    }
}
