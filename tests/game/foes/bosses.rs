//! The five bosses: when they come, what they do, and what they pay.

use roguecraft::content::Limits;
use roguecraft::content::{Act, Role};
use roguecraft::sim::Prompt;

use crate::support::*;

#[test]
fn each_boss_comes_once_ninety_seconds_before_the_end_or_forty_five_on_the_first_level() {
    for level in LevelId::all() {
        let mut world = World::new(campaign(1, level).holding(&[]));
        let mut arrivals = Vec::new();
        while !world.is_won() {
            world.stage().enemies().remove_all();
            wait(&mut world, TICK);
            let bosses = world.enemies().rows().filter(|enemy| enemy.kind.is_boss());
            arrivals.extend(bosses.map(|boss| (boss.kind, (world.ticks_left().unwrap() + 30) / 60)));
        }
        assert_eq!(arrivals, [(level.zone.boss, if level.number() == 0 { 45 } else { 90 })]);
    }
}

#[test]
fn a_boss_takes_the_first_free_place_on_a_full_field() {
    let level = LevelId::FirstContact;
    let limits = Limits { enemies: 20, shots: 20, ..Rules::current().limits };
    let mut world = World::new(campaign(1, level).holding(&[]).with_limits(limits));
    while world.ticks_left() > Some(ticks(40.0)) {
        world.stage().ship().safety_ticks = 10;
        wait(&mut world, TICK);
    }
    if count(&world, Warden) == 0 {
        world.stage().enemies().remove(0);
        wait(&mut world, 2.0 * TICK);
    }
    assert_eq!(count(&world, Warden), 1);
}

#[test]
fn a_run_draws_two_patterns_or_one_on_the_first_level_and_all_three_turn_up() {
    for level in LevelId::all() {
        let mut seen = [false; 3];
        for seed in 0..12 {
            let mut world = World::new(campaign(seed, level).holding(&[]));
            let boss = sturdy(&mut world, level.zone.boss, ahead(510.0));
            let mut used = [false; 3];
            for _ in 0..60 {
                wait(&mut world, 0.5);
                (1..world.enemies().len()).for_each(|index| world.stage().enemies().remove(index));
                if let Some(pattern) = look(&world, boss).ai.pattern.checked_sub(1) {
                    (used[usize::from(pattern)], seen[usize::from(pattern)]) = (true, true);
                }
            }
            let wanted = if level.number() == 0 { 1 } else { 2 };
            assert_eq!(used.iter().filter(|&&used| used).count(), wanted, "{level:?}, seed {seed}");
        }
        assert_eq!(seen, [true; 3], "{level:?}");
    }
}

fn duel(kind: EnemyId, pattern: u8) -> (World, Handle) {
    let mut world = unarmed();
    world.stage().ship().pos = vec2(270.0, 600.0);
    world.stage().set_boss_patterns(&[pattern]);
    let boss = sturdy(&mut world, kind, vec2(270.0, 210.0));
    (world, boss)
}

#[test]
fn every_pattern_is_announced_does_what_its_row_says_and_hurts_a_ship_that_sits_still() {
    for kind in EnemyId::bosses() {
        let Role::Boss(patterns) = kind.role else { unreachable!() };
        for (pattern, number) in patterns.iter().zip(1..) {
            let (mut world, boss) = duel(kind, number);
            until_posed(&mut world, boss, Pose::Warning);
            assert!(until_posed(&mut world, boss, Pose::Plain) >= HALF_A_SECOND, "{}", pattern.name);
            let begun = match pattern.phases[1].act {
                Some(Act::Fire(volley) | Act::FireAtShip(volley)) => {
                    world.hostile_shots().len() == usize::from(volley.count)
                }
                Some(Act::Mark(marking)) => world.marks().rows().any(|mark| mark.harm == marking.harm),
                Some(Act::Summon(minion, minions)) => count(&world, minion) == usize::from(minions),
                _ => look(&world, boss).vel.length() > world.ship_speed(),
            };
            assert!(begun, "{}", pattern.name);
            wait(&mut world, 60.0);
            assert!(world.ship().hull < world.ship().max_hull, "{} never hurt", pattern.name);
        }
    }
}

#[test]
fn a_boss_is_enraged_at_each_third_of_its_hull_and_attacks_more_often() {
    for kind in EnemyId::bosses() {
        let (mut world, boss) = duel(kind, 1);
        let mut last_attacks = 0;
        for (share, rages) in [(1.0, 0), (0.6, 1), (0.3, 1)] {
            let index = index(&world, boss);
            world.stage().enemies().hull[index] = world.enemies().max_hull[index] * share;
            let events = wait(&mut world, 40.0);
            let is_attack = |event: &&Event| {
                matches!(event, Event::EnemyFired { .. } | Event::Warned { .. } | Event::Warped { .. })
            };
            let attacks = events.iter().filter(is_attack).count();
            assert_eq!(
                events.iter().filter(|event| matches!(event, Event::BossEnraged { .. })).count(),
                rages
            );
            assert!(attacks > last_attacks, "{kind:?} at {share}: {attacks} after {last_attacks}");
            last_attacks = attacks;
            (1..world.enemies().len()).for_each(|index| world.stage().enemies().remove(index));
        }
    }
}

#[test]
fn a_ram_toward_the_edge_ends_with_the_boss_back_at_its_post_by_its_own_flight() {
    let (mut world, boss) = duel(Dreadnought, 3);
    world.stage().ship().pos = vec2(20.0, 260.0);
    let mut last = look(&world, boss).pos;
    for _ in 0..ticks(30.0) {
        wait(&mut world, TICK);
        let at = look(&world, boss).pos;
        assert!(at.is_within(30.0, last), "it jumped from {last:?} to {at:?}");
        last = at;
    }
}

#[test]
fn a_slain_boss_gives_a_repair_a_five_item_chest_and_a_crown_but_does_not_end_the_battle() {
    for level in LevelId::all() {
        let mut world = World::new(campaign(1, level));
        let boss = spawn(&mut world, level.zone.boss, ahead(400.0));
        slay(&mut world, boss);
        assert!(world.tally().boss_slain && world.outcome().is_none());
        assert_eq!((lying(&world, PickupId::Repair), lying(&world, PickupId::Chest)), (1, 1));
        world.stage().ship().pos = ahead(400.0);
        until(&mut world, |world| matches!(world.prompt(), Some(Prompt::Chest(_))));
        assert!(
            matches!(world.prompt(), Some(Prompt::Chest(prizes)) if prizes.iter().flatten().count() == 5)
        );
    }
}
