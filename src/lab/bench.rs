//! The benchmark, which times a swarm of enemies and shots, or a field full of flocks.

use core::time::Duration;

use crate::content::{ARENA, EnemyId, Limits, ShipId};
use crate::sim::{Input, ModeId, Plan, Sandbox, World};
use crate::view::{Effects, Frame, Moment, Style, draw_field};

pub const MOST_IN_FLOCKS: u16 = 4_000;
/// The flocks are given this long to come in.
const GATHERING_TICKS: u32 = 600;
const WARM_UP_TICKS: u32 = 120;
const TIMED_TICKS: u32 = 90;

/// The median times of a scene, and how many enemies there are by its end.
pub struct Times {
    pub enemies: usize,
    pub tick: Duration,
    /// This is the time to build a frame, without showing it.
    pub frame: Duration,
}

pub fn swarm_scene(count: u16) -> World {
    World::new(Plan::new(1, ModeId::Sandbox(Sandbox::Swarm(count)), ShipId::default()).setup())
}

/// In this scene, flocks of `count` gnats in all hunt a ship that fires back and can't die. Gnats that it
/// kills are replaced.
pub fn flock_scene(count: u16) -> World {
    let mode = ModeId::Sandbox(Sandbox::Range(EnemyId::Gnat, count));
    let mut setup = Plan::new(1, mode, ShipId::default()).setup();
    setup.players[0].immortal = true;
    let most = MOST_IN_FLOCKS * 2;
    setup.rules.limits = Limits { enemies: most, flock_enemies: most, flocks: 250, ..setup.rules.limits };
    let mut world = World::new(setup);
    for _ in 0..GATHERING_TICKS {
        world.step(Input::IDLE);
    }
    world
}

/// The caller passes in the clock, since the lab itself never reads one.
pub fn time_scene(mut world: World, now: impl Fn() -> Duration) -> Times {
    let mut frame = Frame::default();
    let effects = Effects::default();
    for _ in 0..WARM_UP_TICKS {
        world.step(Input::IDLE);
    }
    let mut ticks = Vec::new();
    let mut frames = Vec::new();
    for _ in 0..TIMED_TICKS {
        let start = now();
        world.step(Input::IDLE);
        let stepped = now();
        frame.begin(ARENA, ARENA);
        draw_field(&mut frame, Moment { world: &world, blend: 0.5 }, &effects, None, Style::FULL);
        frames.push(now() - stepped);
        ticks.push(stepped - start);
    }
    let [tick, frame] = [ticks, frames].map(|mut times| {
        times.sort_unstable();
        times[times.len() / 2]
    });
    Times { enemies: world.enemies().len(), tick, frame }
}
