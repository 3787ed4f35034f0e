//! Ways to let time pass in a world.

use roguecraft::content::TICKS_PER_SECOND;
use roguecraft::sim::{Card, Prompt};

use super::*;

pub const SECOND: u32 = TICKS_PER_SECOND;
pub const HALF_A_SECOND: u32 = SECOND / 2;

pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

/// Takes one step, which skips the prompt if there is one.
pub fn step_past_prompts(world: &mut World, input: Input) {
    world.step(if world.prompt().is_some() { Input::Skip } else { input });
}

/// Gives the same input for this many ticks, skipping any prompt, and returns what happened.
pub fn run_with(world: &mut World, ticks: u32, input: Input) -> Vec<Event> {
    let (end, mut events) = (world.tick() + ticks, Vec::new());
    while world.tick() < end && world.outcome().is_none() {
        step_past_prompts(world, input);
        events.extend(world.events());
    }
    events
}

pub fn run(world: &mut World, ticks: u32) -> Vec<Event> {
    run_with(world, ticks, Input::IDLE)
}

pub fn wait(world: &mut World, seconds: f32) -> Vec<Event> {
    run(world, ticks(seconds))
}

pub fn fly(world: &mut World, to: Vec2, seconds: f32) -> Vec<Event> {
    run_with(world, ticks(seconds), Input::chase(to))
}

/// Flies this share of a circle that starts at the ship and lies above it, and returns the circle's middle.
pub fn fly_a_loop(world: &mut World, share: f32) -> Vec2 {
    const RADIUS: f32 = 100.0;
    const TICKS: f32 = 90.0;
    let middle = world.ship().pos + Vec2::UP * RADIUS;
    for tick in 1..=(TICKS * share) as u32 {
        let turn = tick as f32 / TICKS * std::f32::consts::TAU;
        run_with(world, 1, Input::chase(middle - Vec2::heading(turn) * RADIUS));
    }
    middle
}

/// Steps with no input, skipping prompts, until the condition holds. Fails if that takes longer than these seconds.
#[track_caller]
pub fn events_until(
    world: &mut World,
    seconds: u32,
    mut condition: impl FnMut(&mut World) -> bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..seconds * SECOND {
        if condition(world) {
            return events;
        }
        step_past_prompts(world, Input::IDLE);
        events.extend(world.events());
    }
    let entrance = world.expedition().map(|expedition| expedition.entrance());
    panic!("still waiting after {seconds} s: {:?} in {entrance:?}, {:?}", world.objective(), world.outcome());
}

/// Counts the ticks that pass until the condition holds, which it must within a minute.
#[track_caller]
pub fn until(world: &mut World, mut condition: impl FnMut(&World) -> bool) -> u32 {
    let start = world.tick();
    events_until(world, 60, |world| condition(world));
    world.tick() - start
}

/// Deals just this card, and picks it.
pub fn take(world: &mut World, card: Card) {
    world.stage().ask(Prompt::Cards([card].into_iter().collect()));
    world.step(Input::Pick(0));
}

/// Plays one tick. Whenever a weapon's forms are offered, it takes the first and plays another.
pub fn step_past_forms(world: &mut World) {
    world.step(Input::IDLE);
    while offer(world).is_some_and(|offer| offer.offers_forms()) {
        world.step(Input::Pick(0));
        world.step(Input::IDLE);
    }
}

pub fn collect(world: &mut World, kind: PickupId, value: f32) {
    drop_on_ship(world, kind, value);
    run(world, 4);
}

pub fn drop_on_ship(world: &mut World, kind: PickupId, value: f32) {
    let ship = world.ship().pos;
    world.stage().drop_pickup(kind, ship, value);
}
