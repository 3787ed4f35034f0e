//! How much of a battle each frame plays. Slow motion changes how often ticks run, never their length.

use super::cadence::Cadence;
use crate::sim::TICK;

/// The battle freezes for this long when a ship is hurt.
const HIT_STOP_SECONDS: f32 = 0.07;
const FASTEST_REPLAY: u8 = 8;
// These three are shares of full speed.
const SLOW_MOTION_RATE: f32 = 0.1;
const EASE_IN_RATE: f32 = 0.25;
const RATE_AFTER_THE_END: f32 = 0.45;
/// The share of full speed that is regained each second.
const RECOVERY_PER_SECOND: f32 = 1.3;

pub struct Pace {
    cadence: Cadence,
    /// The battle time that has passed and is still to be played.
    owed_seconds: f32,
    /// The share of full speed at which time passes.
    rate: f32,
    /// How much longer the battle is frozen for.
    hit_stop_seconds: f32,
    replay_speed: u8,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace {
            cadence: Cadence::default(),
            owed_seconds: 0.0,
            rate: 1.0,
            hit_stop_seconds: 0.0,
            replay_speed: 1,
        }
    }
}

impl Pace {
    /// Takes a frame's real seconds, and returns how many pass in the battle.
    pub(super) fn advance(&mut self, real_seconds: f32, is_over: bool) -> f32 {
        let real_seconds = self.cadence.even_out(real_seconds);
        self.hit_stop_seconds = (self.hit_stop_seconds - real_seconds).max(0.0);
        self.rate = if is_over {
            RATE_AFTER_THE_END
        } else {
            (self.rate + real_seconds * RECOVERY_PER_SECOND).min(1.0)
        };
        if self.hit_stop_seconds > 0.0 {
            return 0.0;
        }
        let seconds = real_seconds * self.rate * f32::from(self.replay_speed);
        self.owed_seconds += seconds;
        seconds
    }

    pub(super) fn is_a_tick_due(&self) -> bool {
        self.owed_seconds >= TICK
    }

    pub(super) fn count_tick(&mut self) {
        self.owed_seconds -= TICK;
    }

    /// Time that passes while the battle waits is not made up afterwards.
    pub(super) fn drop_backlog(&mut self) {
        self.owed_seconds = self.owed_seconds.min(TICK);
    }

    /// How far the picture should be between the last tick and the next, from 0 to 1.
    pub(super) fn blend(&self) -> f32 {
        self.owed_seconds / TICK
    }

    pub(super) fn stop_for_a_hit(&mut self) {
        self.hit_stop_seconds = HIT_STOP_SECONDS;
    }

    pub(super) fn slow_down(&mut self) {
        self.rate = SLOW_MOTION_RATE;
    }

    pub(super) fn ease_in(&mut self) {
        self.rate = self.rate.min(EASE_IN_RATE);
    }

    /// How many times faster than real time a replay runs.
    pub fn replay_speed(&self) -> u8 {
        self.replay_speed
    }

    /// After the fastest speed it goes back to the slowest.
    pub fn speed_up(&mut self) {
        self.replay_speed = if self.replay_speed < FASTEST_REPLAY { self.replay_speed * 2 } else { 1 };
    }
}
