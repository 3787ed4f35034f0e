//! Carries out the mixer's orders through quad-snd, and synthesises what they need as time allows.

use macroquad::miniquad::date;
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::sound::{Clip, ClipRecorder, Mixer, Music, Orders, Stem, Tune, TuneRecorder};

const RECORDING_SECONDS_A_FRAME: f64 = 0.003;
/// Ends a frame's recording even where the clock is coarse or is set back.
const MOST_SLICES_A_FRAME: usize = 200;
/// A decoded tune takes 11 MB on the web and twice that natively.
const MOST_TUNES: usize = 2;

pub struct Speakers {
    #[cfg(target_arch = "wasm32")]
    deck: Deck,
    #[cfg(not(target_arch = "wasm32"))]
    deck: native::RemoteDeck,
}

impl Default for Speakers {
    fn default() -> Speakers {
        Speakers::new()
    }
}

impl Speakers {
    pub fn new() -> Speakers {
        Speakers { deck: Default::default() }
    }

    /// Call once a frame, after `Mixer::advance`.
    pub fn play(&mut self, mixer: &mut Mixer) {
        let mut orders = mixer.take_orders();
        if !crate::platform::audio_is_unlocked() {
            // A locked page would queue the sounds and let them burst out together.
            orders.plays.clear();
            orders.is_silenced = true;
        }
        self.deck.obey(orders);
        #[cfg(target_arch = "wasm32")]
        self.deck.record();
    }
}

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

/// Everything that quad-snd holds for us.
struct Deck {
    context: AudioContext,
    clips: Vec<(Clip, Sound)>,
    clip_recorder: ClipRecorder,
    /// The one that was heard last is last.
    tunes: Vec<Stems>,
    recording: Option<TuneRecording>,
    wanted: Option<Tune>,
    looping: Music,
    is_silenced: bool,
}

impl Default for Deck {
    fn default() -> Deck {
        Deck {
            context: AudioContext::new(),
            clips: Vec::new(),
            clip_recorder: ClipRecorder::default(),
            tunes: Vec::new(),
            recording: None,
            wanted: None,
            looping: Music::default(),
            is_silenced: false,
        }
    }
}

impl Deck {
    fn obey(&mut self, orders: Orders) {
        if orders.is_silenced && !self.is_silenced {
            self.clips.iter().for_each(|(_, sound)| sound.stop(&self.context));
        }
        (self.wanted, self.is_silenced) = (orders.music.tune, orders.is_silenced);
        for play in orders.plays.iter().filter(|_| !orders.is_silenced) {
            if let Some((_, sound)) =
                self.clips.iter().find(|(clip, sound)| *clip == play.clip && is_ready(sound))
            {
                sound.play(&self.context, PlaySoundParams { looped: false, volume: play.volume });
            }
        }
        let muted = Music { tune: orders.music.tune, ..Music::default() };
        self.loop_music(if orders.is_silenced { muted } else { orders.music });
    }

    fn loop_music(&mut self, music: Music) {
        if music == self.looping {
            return;
        }
        if let Some(stems) = self.tunes.iter().find(|stems| Some(stems.tune) == self.looping.tune) {
            if music.tune == self.looping.tune {
                stems.main.set_volume(&self.context, music.main_volume);
                stems.urgent.set_volume(&self.context, music.urgent_volume);
                self.looping = music;
                return;
            }
            stems.main.stop(&self.context);
            stems.urgent.stop(&self.context);
            self.looping = Music::default();
        }
        let can_start = |stems: &Stems| {
            Some(stems.tune) == music.tune && is_ready(&stems.main) && is_ready(&stems.urgent)
        };
        if let Some(index) = self.tunes.iter().position(can_start).filter(|_| !self.is_silenced) {
            let stems = self.tunes.remove(index);
            stems.main.play(&self.context, PlaySoundParams { looped: true, volume: music.main_volume });
            stems.urgent.play(&self.context, PlaySoundParams { looped: true, volume: music.urgent_volume });
            self.tunes.push(stems);
            self.looping = music;
        }
    }

    /// Spends one frame's allowance on the clips, and after them on the tune that is wanted.
    fn record(&mut self) {
        self.plan_tune();
        let deadline = date::now() + RECORDING_SECONDS_A_FRAME;
        for _ in (0..MOST_SLICES_A_FRAME).take_while(|_| date::now() < deadline) {
            if !self.clip_recorder.is_finished() {
                let finished = self.clip_recorder.work();
                self.clips
                    .extend(finished.map(|(clip, wav)| (clip, Sound::load(&self.context, wav.bytes()))));
            } else if let Some(recording) = self.recording.take() {
                self.recording = self.record_slice(recording);
            } else {
                break;
            }
        }
    }

    fn plan_tune(&mut self) {
        let abandoned = self.recording.take_if(|recording| Some(recording.tune) != self.wanted);
        if let Some(urgent) = abandoned.and_then(|recording| recording.urgent) {
            urgent.delete(&self.context);
        }
        let Some(tune) = self.wanted else { return };
        if self.recording.is_some() || self.tunes.iter().any(|stems| stems.tune == tune) {
            return;
        }
        if self.tunes.len() == MOST_TUNES {
            let oldest = self.tunes.remove(0);
            oldest.main.delete(&self.context);
            oldest.urgent.delete(&self.context);
        }
        self.recording =
            Some(TuneRecording { tune, urgent: None, recorder: TuneRecorder::new(tune, Stem::Urgent) });
    }

    /// Hands the recording back while it is unfinished.
    fn record_slice(&mut self, mut recording: TuneRecording) -> Option<TuneRecording> {
        let Some(wav) = recording.recorder.work() else { return Some(recording) };
        let (tune, sound) = (recording.tune, Sound::load(&self.context, wav.bytes()));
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

/// The browser decodes in its own time.
#[cfg(target_arch = "wasm32")]
fn is_ready(sound: &Sound) -> bool {
    sound.is_loaded()
}

#[cfg(not(target_arch = "wasm32"))]
fn is_ready(_: &Sound) -> bool {
    true
}

/// Natively quad-snd decodes a whole tune in one call, longer than a frame, so the deck has a thread.
#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
    use std::time::Duration;
    use std::{panic, thread};

    use super::{Deck, Orders};

    const MOST_WAITING_FRAMES: usize = 16;
    static DEVICE_FAILED: AtomicBool = AtomicBool::new(false);

    pub struct RemoteDeck(SyncSender<Orders>);

    impl Default for RemoteDeck {
        fn default() -> RemoteDeck {
            watch_for_device_failure();
            #[cfg(target_os = "linux")]
            hush_alsa();
            let (sender, receiver) = sync_channel(MOST_WAITING_FRAMES);
            thread::spawn(move || serve(&receiver));
            RemoteDeck(sender)
        }
    }

    impl RemoteDeck {
        pub fn obey(&self, orders: Orders) {
            // A deck that is busy or gone misses the frame; the next repeats the state of the music.
            self.0.try_send(orders).ok();
        }
    }

    fn serve(frames: &Receiver<Orders>) {
        let mut deck = Deck::default();
        for orders in frames.iter().take_while(|_| !DEVICE_FAILED.load(Ordering::Relaxed)) {
            deck.obey(orders);
            frames.try_iter().for_each(|orders| deck.obey(orders));
            deck.record();
        }
    }

    /// quad-snd's only report of a missing device is a panic on its own thread.
    fn watch_for_device_failure() {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
                return report_panic(panic);
            }
            if !DEVICE_FAILED.swap(true, Ordering::Relaxed) {
                eprintln!("roguecraft: no working sound device; playing without sound");
            }
            // Every call after that thread's end prints a line, so it lingers until the deck has stopped.
            thread::sleep(Duration::from_secs(1));
        }));
    }

    /// ALSA prints a line for each step of failing to find a card.
    #[cfg(target_os = "linux")]
    fn hush_alsa() {
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
        }
        extern "C" fn ignore() {}
        // SAFETY: the handler is variadic, which stable Rust can't define. In Linux's C conventions the
        // caller clears the arguments away, so one that reads none of them can stand in.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
}
