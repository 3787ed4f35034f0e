//! The deck synthesises the effects and each bar of music, and plays them as the mixer orders, on any `Output`.

use std::collections::VecDeque;

use super::effects::ClipRecorder;
use super::music::{BAR_HEADROOM, Bar, BarRecorder};
use super::{Bus, Console, Cue, Orders, Output, Placement, Stereo};

/// A device's clock moves in steps, so each frame corrects only this share of its difference from the mixer's.
const CLOCK_CORRECTION: f64 = 0.01;
/// A larger difference than this comes of a stall or of a new device, and is corrected at once.
const CLOCK_SLIP_SECONDS: f64 = 0.1;
/// A device that falls this far behind was interrupted. The bars that it holds would play over the next.
const INTERRUPTION_SECONDS: f64 = 0.5;
/// A bar is wanted this long before it starts, which leaves a browser the time to copy and decode it.
const DECODING_SECONDS: f64 = 0.2;

/// A bar that is yet to be handed to the device.
struct Queued<Sound> {
    bar: Bar,
    at_seconds: f64,
    /// This is `None` until it has been recorded.
    sound: Option<Sound>,
}

pub struct Deck<O: Output> {
    output: O,
    clips: Vec<(Cue, O::Sound)>,
    clip_recorder: ClipRecorder,
    bars: VecDeque<Queued<O::Sound>>,
    bar_recorder: BarRecorder,
    /// This is added to a time of the mixer's to give the device's.
    clock_offset: f64,
    offset_at_the_last_bar: f64,
    /// The mixer's time at the last orders.
    seconds: f64,
    is_silenced: bool,
}

impl<O: Output> Deck<O> {
    pub fn new(output: O) -> Deck<O> {
        Deck {
            output,
            clips: Vec::new(),
            clip_recorder: ClipRecorder::default(),
            bars: VecDeque::new(),
            bar_recorder: BarRecorder::default(),
            clock_offset: 0.0,
            offset_at_the_last_bar: 0.0,
            seconds: 0.0,
            is_silenced: false,
        }
    }

    pub fn output(&mut self) -> &mut O {
        &mut self.output
    }

    pub fn obey(&mut self, orders: &Orders) {
        let falls_silent = orders.is_silenced && !self.is_silenced;
        self.is_silenced = orders.is_silenced;
        for bus in
            Bus::ALL.into_iter().filter(|&bus| falls_silent || bus == Bus::Music && orders.ends_the_tune)
        {
            self.output.stop(bus);
        }
        let is_wanted = |queued: &Queued<_>| orders.seconds < queued.at_seconds + queued.bar.seconds();
        self.bars.retain(|queued| is_wanted(queued) && !orders.ends_the_tune && !orders.is_silenced);
        self.bars.extend(orders.bar.map(|(bar, at_seconds)| Queued { bar, at_seconds, sound: None }));
        self.seconds = orders.seconds;

        // A page that is not yet allowed to make sound would queue the effects, and later play them all at once.
        let Some(device_seconds) = self.output.seconds() else { return };
        self.follow_clock(device_seconds - orders.seconds);
        self.output.set_gains(orders.gains);
        for play in &orders.plays {
            let clip = self.clips.iter().find(|(cue, sound)| *cue == play.cue && self.output.is_ready(sound));
            if let Some((_, sound)) = clip {
                let at_seconds = play.placement.at_seconds.map(|at| at + self.clock_offset);
                self.output.play(sound, Placement { at_seconds, ..play.placement });
            }
        }
        self.hand_over_a_bar();
    }

    fn follow_clock(&mut self, offset: f64) {
        let error = offset - self.clock_offset;
        self.clock_offset += if error.abs() > CLOCK_SLIP_SECONDS { error } else { error * CLOCK_CORRECTION };
        if self.clock_offset < self.offset_at_the_last_bar - INTERRUPTION_SECONDS {
            self.offset_at_the_last_bar = self.clock_offset;
            self.output.stop(Bus::Music);
        }
    }

    fn hand_over_a_bar(&mut self) {
        let is_ready =
            |queued: &mut Queued<_>| queued.sound.as_ref().is_some_and(|it| self.output.is_ready(it));
        if let Some(Queued { bar, at_seconds, sound: Some(sound) }) = self.bars.pop_front_if(is_ready) {
            self.offset_at_the_last_bar = self.clock_offset;
            let at_seconds = Some(at_seconds + self.clock_offset);
            let volume = bar.volume() * BAR_HEADROOM;
            self.output.play(&sound, Placement { bus: Bus::Music, volume, pan: 0.0, rate: 1.0, at_seconds });
        }
    }

    /// Returns the slices that each frame of this length must do, if all do the same, to have the next bar in time.
    pub fn slices_a_frame(&mut self, frame_seconds: f64) -> usize {
        let Some(queued) = self.bars.iter().find(|queued| queued.sound.is_none()) else { return 0 };
        let frames_left = ((queued.at_seconds - self.seconds - DECODING_SECONDS) / frame_seconds) as usize;
        self.bar_recorder.slices_left(queued.bar).div_ceil(frames_left.max(1))
    }

    /// Whether some effect is yet to be recorded.
    pub fn lacks_clips(&self) -> bool {
        !self.clip_recorder.is_finished()
    }

    /// Does a fraction of a millisecond's work on the next bar, or else on the effects. Returns whether there was any.
    pub fn record_slice(&mut self) -> bool {
        if let Some(queued) = self.bars.iter_mut().find(|queued| queued.sound.is_none()) {
            queued.sound = self.bar_recorder.work(queued.bar).map(|wav| self.output.load(wav));
        } else if self.lacks_clips() {
            self.clips.extend(self.clip_recorder.work().map(|(cue, wav)| (cue, self.output.load(wav))));
        } else {
            return false;
        }
        true
    }
}

impl Deck<Console> {
    /// Fills the block with what follows these orders, as on a device that is never late.
    pub fn render(&mut self, orders: &Orders, block: &mut [Stereo]) {
        while self.record_slice() {}
        self.obey(orders);
        self.output.render(block);
    }
}
