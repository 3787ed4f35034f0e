//! Whole battles: every death is the player's own, and no lazy way of flying wins.

use roguecraft::lab::{Bot, Skill, play};
use roguecraft::sim::Outcome;

use super::watcher::Watcher;
use crate::support::*;

fn assert_fair(level: LevelId) {
    let (mut hits, mut faults) = (0, Vec::new());
    for (seed, skill) in (1..=6).zip([Skill::Novice, Skill::Skilled].into_iter().cycle()) {
        let (mut world, mut bot) = (World::new(campaign(seed, level)), Bot::new(skill, seed));
        let mut watcher = Watcher::default();
        while !world.is_won() {
            let tick = world.tick();
            world.step(bot.decide(world.sight()));
            if world.tick() > tick {
                watcher.watch(&world);
            }
        }
        faults.extend(watcher.faults.iter().map(|fault| format!("seed {seed}, {fault}")));
        assert!(watcher.arrivals > 300);
        hits += watcher.hits;
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(hits > 0, "there was no hit to judge");
}

#[test]
fn first_contact_is_fair() {
    assert_fair(LevelId::FirstContact);
}

#[test]
fn rising_storm_is_fair() {
    assert_fair(LevelId::RisingStorm);
}

#[test]
fn overwhelming_force_is_fair() {
    assert_fair(LevelId::OverwhelmingForce);
}

#[test]
fn endless_swarm_is_fair() {
    assert_fair(LevelId::EndlessSwarm);
}

#[test]
fn inferno_is_fair() {
    assert_fair(LevelId::Inferno);
}

#[test]
fn the_watcher_notices_each_kind_of_foul() {
    type Foul = fn(&mut World);
    let fouls: [(&str, Foul); 5] = [
        ("arrived on the ship", |world| _ = spawn(world, Drone, SHIP)),
        ("bottom fifth", |world| _ = spawn(world, Drone, vec2(40.0, 900.0))),
        ("unannounced hit", |world| {
            let strike = Mark { from: SHIP, to: SHIP, radius: 50.0, harm: Harm::Strike, ..Mark::default() };
            world.stage().marks().push(Mark { warning_ticks: 20, ..strike });
        }),
        ("unannounced hit", |world| {
            if let Some(index) = world.stage().hostile_shots().push(Default::default()) {
                (world.stage().hostile_shots().pos[index], world.stage().hostile_shots().vel[index]) =
                    (ahead(100.0), Vec2::DOWN * 400.0);
            }
        }),
        ("stuck", |world| {
            if world.enemies().is_empty() {
                spawn(world, Wasp, Vec2::ZERO);
                world.stage().place(FeatureId::Rock, Vec2::ZERO);
            }
            (world.stage().enemies().pos[0], world.stage().features().pos[0]) = (ahead(535.0), ahead(500.0));
        }),
    ];
    for (name, foul) in fouls {
        let (mut world, mut watcher) = (unarmed(), Watcher::default());
        for _ in 0..ticks(6.0) {
            foul(&mut world);
            wait(&mut world, TICK);
            watcher.watch(&world);
        }
        assert!(watcher.faults.iter().any(|fault| fault.contains(name)), "{name}");
    }
}

fn mortal(seed: u32, level: LevelId) -> Setup {
    campaign(seed, level).immortal_if(false)
}

#[test]
fn a_ship_that_never_moves_loses() {
    for level in LevelId::all() {
        let wins =
            (0..10).filter(|&seed| play(mortal(seed, level), Skill::Idle).outcome() == Some(Outcome::Won));
        assert!(wins.count() <= usize::from(level.number() == 0), "{level:?}");
    }
}

#[test]
fn sweeping_along_the_bottom_edge_loses() {
    let wins = (0..20).filter(|&seed| {
        let (mut world, mut side) = (World::new(mortal(seed, LevelId::RisingStorm)), 1.0);
        while world.outcome().is_none() {
            if (world.ship().pos.x - ARENA.centre().x) * side > 220.0 {
                side = -side;
            }
            world.step(match world.prompt() {
                Some(roguecraft::sim::Prompt::Cards(_)) => Input::Pick(0),
                Some(_) => Input::Skip,
                None => Input::steer(vec2(side, if world.ship().pos.y < 930.0 { 1.0 } else { 0.0 })),
            });
        }
        world.outcome() == Some(Outcome::Won)
    });
    assert!(wins.count() <= 2);
}
