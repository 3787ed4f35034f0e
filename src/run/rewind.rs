//! Keeps a battle's last seconds, so that a death can be shown again.

use crate::content::TICKS_PER_SECOND;
use crate::sim::{Inputs, Setup, World};

/// The battle can be wound back by at least this much.
const SPAN_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A world as it was, and every input since.
struct Keyframe {
    tick: u32,
    world: Vec<u8>,
    inputs: Vec<Inputs>,
}

impl Keyframe {
    fn empty() -> Keyframe {
        Keyframe {
            tick: 0,
            world: Vec::with_capacity(1 << 18),
            inputs: Vec::with_capacity(2 * SPAN_TICKS as usize),
        }
    }

    fn capture(&mut self, world: &World) {
        self.tick = world.tick();
        self.world.clear();
        world.write_bytes(&mut self.world);
        self.inputs.clear();
    }
}

/// A new keyframe is taken every `SPAN_TICKS`, so the older of the two is always far enough back.
pub(super) struct Rewind {
    older: Keyframe,
    newer: Keyframe,
}

/// A world, and the inputs that take it to where the battle ended.
pub struct Ending {
    pub world: World,
    pub inputs: Vec<Inputs>,
}

impl Rewind {
    pub fn new() -> Rewind {
        Rewind { older: Keyframe::empty(), newer: Keyframe::empty() }
    }

    /// Call this before each step.
    pub fn note(&mut self, world: &World, inputs: Inputs) {
        if self.newer.inputs.is_empty() || world.tick() >= self.newer.tick + SPAN_TICKS {
            std::mem::swap(&mut self.older, &mut self.newer);
            self.newer.capture(world);
        }
        self.newer.inputs.push(inputs);
    }

    pub fn is_empty(&self) -> bool {
        self.newer.inputs.is_empty()
    }

    /// The ending starts five seconds before `last_tick`, or as far back as is known. `None` before the first step.
    pub fn ending(&self, setup: &Setup, last_tick: u32) -> Option<Ending> {
        let first = if self.older.inputs.is_empty() { &self.newer } else { &self.older };
        let mut world = World::from_bytes(setup.clone(), &first.world)?;
        let mut inputs = self.older.inputs.iter().chain(&self.newer.inputs).copied();
        while world.tick() + SPAN_TICKS < last_tick {
            world.step(inputs.next()?);
        }
        Some(Ending { world, inputs: inputs.collect() })
    }
}
