//! Brings a saved battle back, a little at a time if its recording has to be played.

use std::fmt::{self, Display};

use super::{Recorder, Replay, Snapshot, work_of_a_step};
use crate::base::document::ReadError;
use crate::sim::World;

pub struct Restored {
    pub world: World,
    /// This is `None` unless the battle has been recorded from its start.
    pub recorder: Option<Recorder>,
    /// Why only the clock, hull and build came back. It is `None` if the world is exactly as it was saved.
    pub shortfall: Option<Shortfall>,
}

/// Why a saved battle could not be restored exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    UnknownRules,
    NoRecording,
    WrongRecording,
}

impl Display for Shortfall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = match self {
            Shortfall::UnknownRules => t!("This battle was begun under rules that this release doesn't have"),
            Shortfall::NoRecording => t!("This battle was saved without its recording"),
            Shortfall::WrongRecording => t!("This battle's recording doesn't lead to where it was saved"),
        };
        words.fmt(out)
    }
}

/// A recording that is being played up to the moment at which the battle was saved.
pub struct Playback {
    replay: Replay,
    world: World,
    recorder: Recorder,
    last_tick: u32,
}

pub enum Restoration {
    Playing(Box<Playback>),
    Done(Box<Result<Restored, ReadError>>),
}

impl Restoration {
    /// The exact world comes from its bytes or else from its recording. Failing both, the checkpoint is used.
    pub fn begin(snapshot: &Snapshot) -> Restoration {
        if snapshot.plan.rules.id() != snapshot.summary.rules {
            return Restoration::from_checkpoint(snapshot, Shortfall::UnknownRules);
        }
        if let Some(world) = snapshot.world() {
            return Restoration::exact(world, snapshot.recorder());
        }
        match snapshot.replay() {
            Some(Ok(replay)) => Restoration::Playing(Box::new(Playback {
                replay,
                world: World::new(snapshot.plan.setup()),
                recorder: Recorder::default(),
                last_tick: snapshot.summary.ticks,
            })),
            Some(Err(_)) => Restoration::from_checkpoint(snapshot, Shortfall::WrongRecording),
            None => Restoration::from_checkpoint(snapshot, Shortfall::NoRecording),
        }
    }

    fn exact(world: World, recorder: Option<Recorder>) -> Restoration {
        Restoration::Done(Box::new(Ok(Restored { world, recorder, shortfall: None })))
    }

    fn from_checkpoint(snapshot: &Snapshot, shortfall: Shortfall) -> Restoration {
        let world = snapshot.checkpoint().map(|checkpoint| checkpoint.resume(snapshot.plan.setup()));
        let restored = world.map(|world| Restored { world, recorder: None, shortfall: Some(shortfall) });
        Restoration::Done(Box::new(restored))
    }
}

impl Playback {
    /// The share of the recording that has been played.
    pub fn progress(&self) -> f32 {
        (self.world.tick() as f32 / self.last_tick.max(1) as f32).min(1.0)
    }

    /// Plays until `most_work` is done, as `work_of_a_step` counts it.
    pub fn advance(mut self: Box<Playback>, snapshot: &Snapshot, most_work: usize) -> Restoration {
        let mut work = 0;
        while work < most_work {
            let Some(inputs) = self.replay.next_inputs_for(&self.world) else {
                return match self.replay.ends_on(&self.world) {
                    true => Restoration::exact(self.world, Some(self.recorder)),
                    false => Restoration::from_checkpoint(snapshot, Shortfall::WrongRecording),
                };
            };
            self.recorder.step(&mut self.world, inputs);
            if !self.replay.agrees_with(&self.world) {
                return Restoration::from_checkpoint(snapshot, Shortfall::WrongRecording);
            }
            work += work_of_a_step(&self.world);
        }
        Restoration::Playing(self)
    }
}
