//! Which enemies and pickups the director, which runs a level's timetable, sends and when. The field is cleared after
//! every tick, so that each is seen only as it comes.

use std::ops::Range;
use std::sync::LazyLock;

use roguecraft::content::{PassiveId, Trait};
use roguecraft::sim::Mode;

use crate::support::*;

/// What one battle sent, each with its time in seconds.
#[derive(Default)]
struct Log {
    enemies: Vec<(f32, Enemy)>,
    pickups: Vec<(f32, PickupId)>,
    /// How many enemies the stream had brought by the end of each second.
    streamed: Vec<u32>,
}

/// Plays a level to its end with an idle ship, calling `before_step` before each step.
fn record(setup: Setup, before_step: impl Fn(&mut World)) -> Log {
    let mut world = World::new(setup);
    let mut log = Log::default();
    while !world.is_won() {
        before_step(&mut world);
        world.step(if world.prompt().is_some() { Input::Skip } else { Input::IDLE });
        let now = world.tick() as f32 * TICK;
        log.enemies.extend(world.enemies().rows().map(|enemy| (now, enemy)));
        log.pickups.extend(world.pickups().rows().map(|pickup| (now, pickup.kind)));
        if world.tick().is_multiple_of(60) {
            log.streamed.push(world.tally().streamed);
        }
        world.stage().enemies().remove_all();
        world.stage().enemies().sweep();
        world.stage().pickups().remove_all();
        world.stage().features().remove_all();
    }
    log
}

/// Returns the signature enemies: the few kinds of its zone's own that this battle drew.
fn signature_of(world: &World) -> &[EnemyId] {
    let Mode::Campaign(campaign) = world.mode() else { panic!("only a level has one signature") };
    campaign.signature()
}

fn weaponless(seed: u32, level: LevelId) -> Setup {
    campaign(seed, level).holding(&[])
}

/// Returns the logs of eight seeds of the level. They are played once, and shared by the tests.
fn logs(level: LevelId) -> &'static [Log] {
    static LOGS: LazyLock<Vec<Vec<Log>>> = LazyLock::new(|| {
        let runs = |level| (0..8).map(|seed| record(weaponless(seed, level), |_| {})).collect();
        LevelId::all().map(runs).collect()
    });
    &LOGS[level.index()]
}

fn is_streamed(enemy: &Enemy) -> bool {
    let is_alone = enemy.pack == 0 && enemy.ai.march_ticks == 0 && !enemy.kind.is_flock();
    // The comb hatches its hornets one by one, beside the stream.
    is_alone && enemy.kind != Hornet && enemy.elite.is_none() && !enemy.kind.is_boss()
}

#[test]
fn the_stream_rises_evenly_from_one_in_two_seconds_to_one_in_three_tenths_and_slows_with_difficulty() {
    // The number of enemies due by then, at a rate a second that rises evenly from `start` to `full` in 120 seconds.
    let due = |seconds: f32| {
        let start = 1.0 / 2.0;
        let full = 1.0 / 0.3;
        let rising = seconds.min(120.0);
        start * rising + (full - start) * rising * rising / (2.0 * 120.0) + full * (seconds - rising)
    };
    for level in LevelId::all() {
        let log = &logs(level)[0];
        for (&streamed, second) in log.streamed.iter().zip(1_u16..) {
            let expected = due(second.into()) / level.difficulty.sqrt();
            assert!((streamed as f32 - expected).abs() < 1.5, "{level:?} at {second} s: {streamed}");
        }
        let seen = log.enemies.iter().filter(|(_, enemy)| is_streamed(enemy)).count() as u32;
        assert!(seen.abs_diff(*log.streamed.last().unwrap()) <= 4, "{level:?}: {seen} seen");
    }
}

/// Returns a Wasp's hull, XP and sting at this tick of a level.
fn wasp_at(level: LevelId, tick: u32) -> [f32; 3] {
    let mut world = World::new(weaponless(1, level));
    world.stage().set_tick(tick);
    let wasp = spawn(&mut world, Wasp, SHIP);
    let hull = look(&world, wasp).hull;
    world.stage().enemies().seen_ticks[0] = 100;
    world.stage().enemies().hull[0] = 0.01;
    let sting = harm_in(&wait(&mut world, TICK));
    [hull, world.pickups().rows().map(|shard| shard.value).sum::<f32>() + world.progress().xp, sting]
}

#[test]
fn difficulty_multiplies_health_and_xp_and_half_of_it_damage() {
    let easiest = wasp_at(LevelId::FirstContact, 0);
    for level in LevelId::all() {
        let factors = [level.difficulty, level.difficulty, (1.0 + level.difficulty) / 2.0];
        for ((value, base), factor) in wasp_at(level, 0).into_iter().zip(easiest).zip(factors) {
            assert!((value / base - factor).abs() < 0.01, "{level:?}: {value} against {base}");
        }
    }
}

#[test]
fn health_rises_exponentially_with_the_clock_and_damage_linearly() {
    for level in LevelId::all() {
        let [first, second, third] = [10.0, 50.0, 90.0].map(|seconds| wasp_at(level, ticks(seconds)));
        assert!(second[0] > first[0] && (third[0] / second[0] - second[0] / first[0]).abs() < 0.01);
        assert!(second[2] > first[2] && (third[2] - 2.0 * second[2] + first[2]).abs() < 0.01);
    }
}

fn share_of_stream(level: LevelId, time: Range<f32>, kinds: &[EnemyId]) -> f32 {
    let all = logs(level).iter().flat_map(|log| &log.enemies);
    let stream = all.filter(|(at, enemy)| time.contains(at) && is_streamed(enemy));
    stream.clone().filter(|(_, enemy)| kinds.contains(&enemy.kind)).count() as f32 / stream.count() as f32
}

#[test]
fn drones_and_wasps_give_way_to_hunters_and_tanks_and_then_to_heavies() {
    for level in LevelId::all() {
        assert!(share_of_stream(level, 0.0..120.0, &[Drone, Wasp]) > 0.7, "{level:?}");
        assert!(share_of_stream(level, 120.0..240.0, &[Drone, Hunter, Tank]) > 0.6, "{level:?}");
        assert!(share_of_stream(level, 120.0..240.0, &[Hunter, Tank]) > 0.12, "{level:?}");
        if level.seconds > 240 {
            let heavy = |time| 1.0 - share_of_stream(level, time, &[Drone, Wasp, Hunter]);
            assert!(heavy(241.0..999.0) > heavy(120.0..240.0) * 1.4, "{level:?}");
            assert!(share_of_stream(level, 241.0..999.0, &[Drone, Wasp]) < 0.5, "{level:?}");
        }
    }
}

/// Returns the members of each surge after the opening one.
fn surges(log: &Log) -> Vec<Vec<(f32, Enemy)>> {
    let mut members: Vec<_> = log.enemies.iter().copied().filter(|(_, enemy)| enemy.pack != 0).collect();
    members.sort_by_key(|(_, enemy)| enemy.pack);
    members.chunk_by(|a, b| a.1.pack == b.1.pack).map(<[_]>::to_vec).collect()
}

#[test]
fn about_one_surge_of_small_enemies_in_four_takes_a_shape() {
    let logs: Vec<_> = (0..24).map(|seed| record(weaponless(seed, LevelId::FirstContact), |_| {})).collect();
    let all: Vec<_> = logs.iter().flat_map(surges).filter(|surge| surge.len() >= 7).collect();
    let marching = all.iter().filter(|surge| surge[0].1.ai.march_ticks > 0).count();
    // A pincer comes from the sides, and so starts well below the top.
    let pincers = all.iter().filter(|surge| surge[0].1.pos.y > 100.0).count();
    let share = (marching + pincers) as f32 / all.len() as f32;
    assert!(marching > 0 && pincers > 0 && (0.19..0.3).contains(&share), "{share}");
}

#[test]
fn a_surge_opens_every_battle_and_later_ones_are_larger() {
    for log in LevelId::all().flat_map(logs) {
        assert!(log.enemies.iter().filter(|(at, _)| *at < 0.6).count() >= 3);
        let budgets: Vec<f32> =
            surges(log).iter().map(|surge| surge.len() as f32 * surge[0].1.kind.cost).collect();
        let early = &budgets[..6];
        let late = &budgets[budgets.len() - 6..];
        assert!(late.iter().sum::<f32>() > early.iter().sum::<f32>() * 1.5);
    }
}

#[test]
fn the_first_of_a_kind_comes_alone_or_in_a_small_group() {
    for log in LevelId::all().flat_map(logs) {
        for kind in EnemyId::regulars() {
            let mut times = log.enemies.iter().filter(|(_, enemy)| enemy.kind == kind).map(|(at, _)| *at);
            let Some(first) = times.next() else { continue };
            let group = 1 + times.filter(|&at| at < first + 3.0).count();
            assert!(group <= if kind.cost > 1.0 { 3 } else { 10 }, "{group} of {kind:?} at {first} s");
        }
    }
}

#[test]
fn a_kind_first_met_by_summons_is_not_followed_at_once_by_a_flood() {
    for seed in 0..40 {
        let mut world = World::new(weaponless(seed, LevelId::EndlessSwarm));
        world.stage().set_tick(ticks(100.0));
        spawn(&mut world, Mite, ahead(600.0));
        wait(&mut world, 3.0);
        assert_eq!(count(&world, Mite), 1, "seed {seed}");
    }
}

fn times_of(log: &Log, kind: PickupId) -> Vec<f32> {
    log.pickups.iter().filter(|pickup| pickup.1 == kind).map(|pickup| pickup.0).collect()
}

#[test]
fn every_battle_has_a_chest_by_a_minute_and_a_quarter_and_a_repair_kit_every_ninety_seconds() {
    for level in LevelId::all() {
        for log in logs(level) {
            assert!(times_of(log, PickupId::Chest)[0] <= 75.0);
            let times = [vec![0.0], times_of(log, PickupId::Repair), vec![level.seconds as f32]].concat();
            assert!(times.windows(2).all(|pair| pair[1] - pair[0] <= 90.0), "{times:?}");
        }
    }
}

#[test]
fn a_ship_that_is_nearly_dead_finds_more_repair_kits() {
    let kits = |share: f32| {
        let log = record(weaponless(1, LevelId::Inferno), |world| {
            world.stage().ship().hull = world.ship().max_hull * share
        });
        times_of(&log, PickupId::Repair).len()
    };
    assert!(kits(0.1) > kits(0.9));
}

#[test]
fn a_ship_that_is_long_untouched_meets_more_elites() {
    let elites = |untouched_ticks: u32| -> usize {
        let before_step = |world: &mut World| world.stage().ship().untouched_ticks = untouched_ticks;
        let logs = (0..4).map(|seed| record(weaponless(seed, LevelId::Inferno), before_step));
        logs.flat_map(|log| log.enemies).filter(|(_, enemy)| enemy.elite.is_some()).count()
    };
    assert!(elites(ticks(60.0)) > elites(0));
}

#[test]
fn no_elite_is_immune_to_the_only_weapon_held() {
    for seed in 0..12 {
        for (_, enemy) in record(campaign(seed, LevelId::Inferno), |_| {}).enemies {
            assert!(enemy.elite.is_none_or(|elite| elite.ability != Trait::Immune(WeaponId::Cannon.tags)));
        }
    }
}

#[test]
fn no_elite_magma_barge_is_immune_to_both_weapons_held() {
    let loadout = [WeaponId::Fire, WeaponId::Ice].map(|weapon| (Item::Weapon(weapon), 1));
    let mut barges = 0;
    for seed in 0..400 {
        let mut world = World::new(campaign(seed, LevelId::Inferno).holding(&loadout));
        spawn(&mut world, MagmaBarge, ahead(600.0));
        while world.enemies().elite.iter().all(Option::is_none) {
            world.stage().enemies().remove_all();
            wait(&mut world, TICK);
        }
        for elite in
            world.enemies().rows().filter(|enemy| enemy.kind == MagmaBarge).filter_map(|barge| barge.elite)
        {
            barges += 1;
            assert_ne!(elite.ability, Trait::Immune(WeaponId::Ice.tags), "seed {seed}");
        }
    }
    assert!(barges > 30);
}

#[test]
fn two_seeds_usually_bring_different_signature_enemies() {
    for level in LevelId::all() {
        let drawn = |seed| {
            let signature = signature_of(&World::new(campaign(seed, level))).to_vec();
            assert!((2..=3).contains(&signature.len()));
            level.zone.signature.map(|kind| signature.contains(&kind))
        };
        assert!((0..100).filter(|seed| drawn(seed * 2) != drawn(seed * 2 + 1)).count() > 80);
    }
}

#[test]
fn a_run_sends_the_signature_enemies_that_it_drew_and_every_enemy_turns_up_over_many() {
    let mut unmet: Vec<_> = EnemyId::regulars().chain(LevelId::all().map(|level| level.zone.boss)).collect();
    // There are 26 regular kinds and 5 bosses.
    assert_eq!(unmet.len(), 26 + 5);
    for level in LevelId::all() {
        for seed in 0..6 {
            // The passive brings pinatas, and gives a Thief something to come for.
            let loadout = vec![(Item::Passive(PassiveId::SalvageUnit), 3)];
            let mut world = World::new(campaign(seed, level).holding(&loadout));
            while !world.is_won() {
                wait(&mut world, 3.0);
                world.stage().enemies().remove_all();
            }
            let drawn = signature_of(&world);
            assert!(
                drawn.iter().all(|&kind| world.tally().has_met(kind)),
                "{level:?}, seed {seed}: {drawn:?}"
            );
            unmet.retain(|&kind| !world.tally().has_met(kind));
        }
    }
    assert_eq!(unmet, []);
}
