//! `Enemies::chase` and `Shots::coast` must change nothing but the time that a tick takes.

use super::swarm_scene;
use crate::base::fast_paths;
use crate::bots::{Crew, Skill};
use crate::content::{ExpeditionId, LevelId, ShipId, TICKS_PER_SECOND, Table};
use crate::sim::{Partner, Plan, World};

/// Plays a battle with and without the fast paths, side by side, and returns the world that used them.
fn assert_same_without_fast_paths(start: impl Fn() -> World, seconds: u32) -> World {
    let mut fast = start();
    let mut general = start();
    let mut crew = Crew::new(Skill::Skilled, fast.setup().seed);
    while fast.tick() < seconds * TICKS_PER_SECOND
        && let Some(inputs) = crew.next_inputs(&fast, false)
    {
        fast.step(inputs);
        fast_paths::without(|| general.step(inputs));
        if fast.tick().is_multiple_of(10) {
            assert_eq!(fast.hash(), general.hash(), "the hashes differ at tick {}", fast.tick());
            // The hash leaves out what a player can't observe, such as timers.
            assert!(fast.to_bytes() == general.to_bytes(), "the states differ at tick {}", fast.tick());
        }
    }
    fast
}

fn immortal(plan: &Plan) -> World {
    let mut setup = plan.setup();
    for player in &mut setup.players {
        player.immortal = true;
    }
    World::new(setup)
}

#[test]
fn every_level_plays_the_same_through_to_its_boss() {
    for (number, level) in LevelId::all().enumerate() {
        let plan = Plan::new(number as u32, level, ShipId::ALL[number]);
        let world = assert_same_without_fast_paths(|| immortal(&plan), level.seconds);
        assert!(world.tally().boss.is_some(), "{level:?}");
    }
}

#[test]
fn a_battle_of_two_ships_plays_the_same() {
    let solo = Plan::new(1, LevelId::OverwhelmingForce, ShipId::Ace);
    let plan = Plan { partner: Some(Partner::bot(ShipId::Queen)), ..solo };
    assert_same_without_fast_paths(|| immortal(&plan), 120);
}

#[test]
fn an_expedition_plays_the_same() {
    let plan = Plan::new(1, ExpeditionId::Expedition, ShipId::Jack);
    assert_same_without_fast_paths(|| immortal(&plan), 180);
}

#[test]
fn the_benchmarks_swarm_plays_the_same() {
    assert_same_without_fast_paths(|| swarm_scene(1000), 5);
}
