//! Times the swarm scene.

use core::time::Duration;

use crate::content::{ARENA, ShipId};
use crate::sim::{Input, ModeId, Plan, Sandbox, World};
use crate::view::{Effects, Frame, Moment, Style, draw_field};

const WARM_UP_TICKS: u32 = 120;
const TIMED_TICKS: u32 = 90;

/// Medians.
pub struct SwarmTimes {
    pub tick: Duration,
    /// Of building a frame, without showing it.
    pub frame: Duration,
}

/// The caller brings the clock, since nothing else in the lab may read one.
pub fn time_swarm(count: u16, now: impl Fn() -> Duration) -> SwarmTimes {
    let plan = Plan::new(1, ModeId::Sandbox(Sandbox::Swarm(count)), ShipId::default());
    let (mut world, mut frame, effects) = (World::new(plan.setup()), Frame::default(), Effects::default());
    (0..WARM_UP_TICKS).for_each(|_| world.step(Input::IDLE));
    let (mut ticks, mut frames) = (Vec::new(), Vec::new());
    for _ in 0..TIMED_TICKS {
        let start = now();
        world.step(Input::IDLE);
        let stepped = now();
        frame.begin(ARENA, ARENA);
        draw_field(&mut frame, Moment { world: &world, blend: 0.5 }, &effects, Style::FULL);
        frames.push(now() - stepped);
        ticks.push(stepped - start);
    }
    let [tick, frame] = [ticks, frames].map(|mut times| {
        times.sort_unstable();
        times[times.len() / 2]
    });
    SwarmTimes { tick, frame }
}
