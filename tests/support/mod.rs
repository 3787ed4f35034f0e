//! Small helpers for tests that step a real world.
#![allow(dead_code, reason = "each test crate uses its own share of these")]

use roguecraft::base::{Handle, Vec2};
use roguecraft::content::{EnemyId, ShipId};
use roguecraft::sim::{Event, Input, Item, Script, Setup, World};

/// An empty arena, and an Ace with no innate ability that holds just these items.
pub fn quiet_setup(loadout: &[(Item, u8)]) -> Setup {
    Setup { loadout: loadout.to_vec(), perks: Vec::new(), ..Setup::new(1, Script::Quiet, ShipId::Ace) }
}

pub fn quiet(loadout: &[(Item, u8)]) -> World {
    World::new(quiet_setup(loadout))
}

pub fn spawn(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let index = world.spawn(kind, at, None).expect("the pool has room");
    world.enemies.handle(index)
}

/// Gives the same input for this many ticks, skipping any prompt, and returns what happened.
pub fn run_with(world: &mut World, ticks: u32, input: Input) -> Vec<Event> {
    let (end, mut events) = (world.tick + ticks, Vec::new());
    while world.tick < end && world.outcome.is_none() {
        world.step(if world.prompt.is_some() { Input::Skip } else { input });
        events.extend(world.events());
    }
    events
}

pub fn run(world: &mut World, ticks: u32) -> Vec<Event> {
    run_with(world, ticks, Input::IDLE)
}
