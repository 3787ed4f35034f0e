//! Lets a replay be entered anywhere. A second world, the scout, plays ahead of the one on show. It saves copies of
//! itself, called keyframes, to jump to.

use super::{Replay, work_of_a_step};
use crate::content::TICKS_PER_SECOND;
use crate::sim::{Event, World};

/// A keyframe takes about 100 KB. With this many, they lie closer on a phone's seek bar than a finger can point.
const MOST_KEYFRAMES: u32 = 128;

/// A moment that the seek bar marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Hit,
    Hand,
    Evolution,
    Boss,
}

impl Highlight {
    fn of(event: &Event) -> Option<Highlight> {
        match event {
            Event::Hurt { .. } | Event::ShieldSpent { .. } => Some(Highlight::Hit),
            Event::HandPlayed => Some(Highlight::Hand),
            Event::Evolved(_) | Event::Fused(_) => Some(Highlight::Evolution),
            Event::FirstMet(kind) if kind.is_boss() => Some(Highlight::Boss),
            _ => None,
        }
    }
}

pub struct Timeline {
    /// The replay as the scouting world plays it.
    replay: Replay,
    /// The scout is `None` once it has reached the end, or found that the replay doesn't match its record.
    scout: Option<Box<World>>,
    /// The steps from one keyframe to the next.
    period: u32,
    /// The world's bytes at each multiple of `period`.
    keyframes: Vec<Box<[u8]>>,
    highlights: Vec<(u32, Highlight)>,
}

impl Timeline {
    /// The replay must be at its start.
    pub fn new(replay: Replay) -> Timeline {
        Timeline {
            scout: Some(Box::new(World::new(replay.plan.setup()))),
            period: replay.length().div_ceil(MOST_KEYFRAMES).max(TICKS_PER_SECOND),
            replay,
            keyframes: Vec::new(),
            highlights: Vec::new(),
        }
    }

    pub fn length(&self) -> u32 {
        self.replay.length()
    }

    /// How many steps the scout has played.
    pub fn scouted(&self) -> u32 {
        self.replay.position()
    }

    /// The highlights that have been found so far, each with its step.
    pub fn highlights(&self) -> &[(u32, Highlight)] {
        &self.highlights
    }

    /// A jump lands on a multiple of this many steps.
    pub fn period(&self) -> u32 {
        self.period
    }

    /// Plays ahead until `most_work` is done, as `work_of_a_step` counts it. Returns whether there is more to play.
    pub fn scout(&mut self, most_work: usize) -> bool {
        let mut work = 0;
        while work < most_work
            && let Some(world) = &mut self.scout
        {
            let step = self.replay.position();
            let inputs = self.replay.next_inputs_for(world);
            if step == 0 || inputs.is_some() && step.is_multiple_of(self.period) {
                self.keyframes.push(world.to_bytes().into());
            }
            if let Some(inputs) = inputs {
                world.step(inputs);
                self.highlights
                    .extend(world.events().iter().filter_map(Highlight::of).map(|kind| (step, kind)));
            }
            work += work_of_a_step(world);
            if inputs.is_none() || !self.replay.agrees_with(world) {
                self.scout = None;
            }
        }
        self.scout.is_some()
    }

    /// Whether a jump to that step would need no more scouting.
    pub fn has_reached(&self, step: u32) -> bool {
        self.scout.is_none() || step < self.scouted()
    }

    /// Winds `replay` to the last keyframe so far that is not after `step`, and returns the world there. Returns
    /// `None` if the replay is there already.
    pub fn wind(&self, replay: &mut Replay, step: u32) -> Option<World> {
        let index = (step / self.period).min(self.keyframes.len().checked_sub(1)? as u32);
        let position = index * self.period;
        if replay.steps == position {
            return None;
        }
        replay.steps = position;
        World::from_bytes(self.replay.plan.setup(), &self.keyframes[index as usize])
    }
}
