//! Small helpers for tests that step a real world.
#![allow(dead_code, reason = "each test crate uses its own share of these")]

use std::sync::atomic::{AtomicU32, Ordering};

use roguecraft::base::{Handle, Vec2};
use roguecraft::content::{ARENA, EnemyId, ShipId};
use roguecraft::sim::{Event, FLIGHT_AREA, Input, Item, Script, Setup, World};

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

/// `ROGUECRAFT_SOAK_RUNS` replaces the quick number of runs with this share of its own.
pub fn for_each_seed(quick_runs: u32, per_thousand: u32, check: fn(u32)) {
    let asked =
        std::env::var("ROGUECRAFT_SOAK_RUNS").map(|runs| runs.parse::<u32>().unwrap() * per_thousand / 1000);
    let (runs, next) = (asked.unwrap_or(quick_runs), AtomicU32::new(0));
    let work = || {
        for seed in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < runs)
        {
            assert!(std::panic::catch_unwind(|| check(seed)).is_ok(), "seed {seed}");
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
}

pub fn assert_sound(world: &World) {
    let nearby = |pos: &Vec2| ARENA.grown(1500.0).contains(*pos);
    for places in
        [&world.enemies.pos, &world.shots.pos, &world.bullets.pos, &world.pickups.pos, &world.allies.pos]
    {
        assert!(places.iter().all(nearby), "something is lost in space, or is NaN, at tick {}", world.tick);
    }
    assert!(FLIGHT_AREA.contains(world.ship.pos) && (0.0..=world.ship.max_hull).contains(&world.ship.hull));
    assert!(world.enemies.rows().all(|enemy| enemy.hull > 0.0 && enemy.hull <= enemy.max_hull));
    assert!(world.progress.xp >= 0.0 && world.progress.xp.is_finite());
    let build = &world.build;
    assert!(build.weapons.len() <= build.weapon_slots() && build.passives.len() <= build.passive_slots());
    assert!(
        build
            .weapons
            .iter()
            .map(|held| held.level)
            .chain(build.passives.iter().map(|held| held.1))
            .all(|level| level <= build.top_level())
    );
}

/// An edited document, with its checksum made good.
pub fn resealed(text: &str) -> String {
    let body: String = text.rsplit_once("check=").unwrap().0.split_whitespace().collect();
    format!("{body}check={:08x}.", crc32fast::hash(body.as_bytes()))
}
