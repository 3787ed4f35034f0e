//! Whole battles: every death is the player's own, and no lazy way of flying wins.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::ZoneRuleId;
use roguecraft::lab::play;
use roguecraft::sim::{Arrival, Outcome};

use super::watcher::Watcher;
use crate::support::*;

static HITS_JUDGED: AtomicU32 = AtomicU32::new(0);
static FLARES_JUDGED: AtomicU32 = AtomicU32::new(0);
static RINGS_JUDGED: AtomicU32 = AtomicU32::new(0);

/// Judges one battle. The seed picks the ship, the level and the bot, so that each comes in turn.
fn assert_fair(seed: u32) {
    let pick = |count: usize| seed as usize % count;
    let level = LevelId::ALL[pick(LevelId::COUNT)];
    let ship = ShipId::ALL[pick(ShipId::COUNT)];
    // Seven shares no factor with the numbers of levels and ships, so the bots don't keep step with them.
    let skill = [Skill::Novice, Skill::Skilled, Skill::Thumb][pick(7) % 3];
    let mut world = World::new(Setup::new(seed, level.into(), ship).immortal());
    let mut bot = Bot::new(skill, seed);
    let mut watcher = Watcher::default();
    while !world.is_won() {
        let tick = world.tick();
        world.step(bot.decide(world.sight()));
        if world.tick() > tick {
            watcher.watch(&world);
        }
    }
    assert!(watcher.faults.is_empty(), "{:#?}", watcher.faults);
    assert!(watcher.arrivals > 3000);
    HITS_JUDGED.fetch_add(watcher.hits, Relaxed);
    FLARES_JUDGED.fetch_add(watcher.zone_judge.flares, Relaxed);
    RINGS_JUDGED.fetch_add(watcher.arrival_judge.rings, Relaxed);
}

#[test]
fn whole_battles_are_fair() {
    for_each_seed(15, 1000, assert_fair);
    let hits = HITS_JUDGED.load(Relaxed);
    let rings = RINGS_JUDGED.load(Relaxed);
    let flares = FLARES_JUDGED.load(Relaxed);
    println!("{hits} hits, {rings} rings and {flares} flares were judged");
    assert!(hits > 100 && rings > 20 && flares > 20);
}

/// Announces minnows at these spots, unless something is already announced.
fn announce_minnows(world: &mut World, spots: impl IntoIterator<Item = Vec2>, ticks_left: u16) {
    if world.enemies().arrivals().is_empty() {
        for pos in spots {
            world.stage().arrivals().push(Arrival { kind: Minnow, pos, ticks_left, ..Arrival::default() });
        }
    }
}

#[test]
fn the_watcher_notices_each_kind_of_foul() {
    type Foul = fn(&mut World);
    let fouls: [(&str, Foul); 9] = [
        ("came unannounced", |world| {
            spawn(world, Minnow, ahead(400.0));
        }),
        ("too briefly", |world| announce_minnows(world, [ahead(400.0)], 35)),
        ("too near", |world| announce_minnows(world, [ahead(100.0)], 60)),
        ("no way out", |world| {
            announce_minnows(
                world,
                (0..63_u8).map(|step| SHIP + Vec2::heading(f32::from(step) / 10.0) * 200.0),
                60,
            )
        }),
        ("arrived on the ship", |world| {
            spawn(world, Drone, SHIP);
        }),
        ("bottom fifth", |world| {
            spawn(world, Drone, vec2(40.0, 900.0));
        }),
        ("unannounced hit", |world| {
            let strike = Mark { from: SHIP, to: SHIP, radius: 50.0, harm: Harm::Strike, ..Mark::default() };
            world.stage().marks().push(Mark { warning_ticks: 20, ..strike });
        }),
        ("unannounced hit", |world| {
            if let Some(index) = world.stage().hostile_shots().push(Default::default()) {
                world.stage().hostile_shots().pos[index] = ahead(100.0);
                world.stage().hostile_shots().vel[index] = Vec2::DOWN * 400.0;
            }
        }),
        ("stuck", |world| {
            if world.enemies().is_empty() {
                spawn(world, Wasp, Vec2::ZERO);
                world.stage().place(FeatureId::Rock, Vec2::ZERO);
            }
            world.stage().enemies().pos[0] = ahead(535.0);
            world.stage().features().pos[0] = ahead(500.0);
        }),
    ];
    for (name, foul) in fouls {
        let careless = quiet_setup(&[]).immortal().altered(|setup| setup.rules.enemies.hatch_clearance = 0.0);
        let mut world = World::new(careless);
        let mut watcher = Watcher::default();
        for _ in 0..ticks(6.0) {
            foul(&mut world);
            wait(&mut world, TICK);
            watcher.watch(&world);
        }
        assert!(watcher.faults.iter().any(|fault| fault.contains(name)), "{name}");
    }
}

#[test]
fn the_watcher_notices_a_flare_that_leaves_no_shelter() {
    let setup = quiet_setup(&[]).altered(|setup| setup.rules.terrain.zone_rule = Some(ZoneRuleId::Flares));
    let (mut world, mut watcher) = (World::new(setup), Watcher::default());
    for _ in 0..ticks(9.0) {
        world.stage().features().remove_all();
        run(&mut world, 1);
        watcher.watch(&world);
    }
    assert!(watcher.faults.iter().any(|fault| fault.contains("no shelter")));
}

fn mortal(seed: u32, level: LevelId) -> Setup {
    campaign(seed, level).immortal_if(false)
}

#[test]
fn a_ship_that_never_moves_loses() {
    for level in LevelId::all() {
        let wins =
            (0..10).filter(|&seed| play(mortal(seed, level), Skill::Idle).outcome() == Some(Outcome::Won));
        assert_eq!(wins.count(), 0, "{level:?}");
    }
}

#[test]
fn sweeping_along_the_bottom_edge_loses() {
    let wins = (0..20).filter(|&seed| {
        let mut world = World::new(mortal(seed, LevelId::RisingStorm));
        let mut side = 1.0;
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
