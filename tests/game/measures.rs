//! What a tally's `pressure` measures, in battles whose answers are known, and the bots that play by dragging.

use roguecraft::bots::{Bot, Skill};
use roguecraft::lab::play;
use roguecraft::sim::{FLIGHT_AREA, HostileShot, Plan, Prompt};

use crate::support::*;

/// Keeps a harmless enemy in one place while time passes.
fn wait_beside(world: &mut World, at: Vec2, ticks: u32) {
    let enemy = sturdy(world, GoldenPinata, at);
    for _ in 0..ticks {
        let enemy = index(world, enemy);
        world.stage().enemies().pos[enemy] = at;
        run(world, 1);
    }
    world.stage().enemies().remove_all();
    world.stage().enemies().sweep();
}

#[test]
fn in_view_counts_only_the_enemies_inside_the_arena_once_a_second() {
    let mut world = unarmed();
    run(&mut world, 2 * SECOND - 1);
    for at in [ahead(300.0), ahead(400.0), vec2(270.0, -60.0), vec2(-60.0, 300.0)] {
        spawn(&mut world, Drone, at);
    }
    run(&mut world, 2);
    assert_eq!(world.tally().pressure.in_view, [0, 2]);
}

#[test]
fn kills_are_counted_by_the_third_of_the_arena_in_which_they_happen() {
    let mut world = unarmed();
    for y in [100.0, 300.0, 340.0, 900.0, 900.0, 660.0] {
        let enemy = spawn(&mut world, Drone, vec2(60.0, y));
        slay(&mut world, enemy);
    }
    assert_eq!(world.tally().pressure.kills_by_third, [2, 1, 3]);
}

#[test]
fn calm_ends_when_an_enemy_or_a_shot_comes_within_120_and_the_opening_is_not_the_longest() {
    let mut world = unarmed();
    wait_beside(&mut world, ahead(130.0), 23 * SECOND);
    wait_beside(&mut world, ahead(110.0), 12 * SECOND);
    run(&mut world, 2 * SECOND);
    world.stage().hostile_shots().push(HostileShot { pos: ahead(100.0), ..HostileShot::default() });
    run(&mut world, 13 * SECOND);
    let pressure = &world.tally().pressure;
    // Of the 50 seconds, the first 23 and a later 2 are calm. The first 20 don't count toward the longest calm.
    assert_eq!((pressure.calm_share(), pressure.longest_calm_ticks), (0.5, 3 * SECOND));
}

#[test]
fn a_hit_on_a_shield_is_listed_like_a_hit_on_the_hull() {
    let mut world = unarmed();
    world.stage().ship().shields = 1;
    for _ in 0..2 {
        run(&mut world, 100);
        world.stage().hostile_shots().push(HostileShot { pos: SHIP, damage: 5.0, ..HostileShot::default() });
    }
    run(&mut world, 1);
    assert_eq!((&world.tally().pressure.hit_ticks, world.tally().hits_taken), (&vec![100, 200], 1));
}

/// Returns where the bot has the ship after each of these ticks, and whether it only ever dragged.
fn flight(world: &mut World, skill: Skill, ticks: u32) -> (Vec<Vec2>, bool) {
    let mut bot = Bot::new(skill, 1);
    let mut places = Vec::new();
    let mut drags = true;
    while world.tick() < ticks {
        let input = bot.decide(world.sight());
        drags &= world.prompt().is_some() || matches!(input, Input::Chase(..));
        world.step(input);
        places.push(world.ship().pos);
    }
    (places, drags)
}

#[test]
fn circle_drags_the_same_wide_circle_whatever_it_meets_and_takes_the_first_card() {
    let (alone, drags) = flight(&mut unarmed(), Skill::Circle, 5 * SECOND);
    let mut crowded = unarmed();
    for at in scattered() {
        spawn(&mut crowded, Drone, at);
    }
    assert!(drags && flight(&mut crowded, Skill::Circle, 5 * SECOND).0 == alone);
    assert!(alone.iter().any(|at| at.x < 100.0) && alone.iter().any(|at| at.x > 440.0));

    let mut world = World::new(campaign(1, LevelId::FirstContact));
    world.stage().progress().xp = 5.0;
    world.step(Input::IDLE);
    assert!(matches!(world.prompt(), Some(Prompt::Cards(_))));
    assert_eq!(Bot::new(Skill::Circle, 1).decide(world.sight()), Input::Pick(0));
}

#[test]
fn thumb_drags_and_keeps_lower_than_skilled() {
    let upper_half = |skill| {
        let flights = (0..3)
            .map(|seed| flight(&mut World::new(campaign(seed, LevelId::FirstContact)), skill, 120 * SECOND));
        let (places, drags): (Vec<_>, Vec<_>) = flights.unzip();
        assert_eq!(drags, [skill == Skill::Thumb; 3]);
        assert!(places.iter().flatten().all(|&at| FLIGHT_AREA.contains(at)));
        places.iter().flatten().filter(|at| at.y < ARENA.centre().y).count()
    };
    assert!(upper_half(Skill::Thumb) < upper_half(Skill::Skilled));
}

#[test]
fn thumb_does_not_see_a_shot_that_comes_from_under_its_finger() {
    let is_hit = |skill, from: Vec2| {
        let mut world = unarmed();
        let home = *flight(&mut world, skill, 3 * SECOND).0.last().unwrap();
        let pos = home + from * 270.0;
        let vel = from * -290.0;
        world.stage().hostile_shots().push(HostileShot { pos, vel, damage: 5.0, ..HostileShot::default() });
        flight(&mut world, skill, 5 * SECOND);
        world.tally().hits_taken > 0
    };
    assert_eq!([is_hit(Skill::Thumb, Vec2::UP), is_hit(Skill::Thumb, Vec2::DOWN)], [false, true]);
    assert!(!is_hit(Skill::Skilled, Vec2::DOWN));
}

#[test]
fn the_measures_of_a_whole_battle_add_up() {
    let world = play(Plan::new(2, LevelId::FirstContact, ShipId::King).setup(), Skill::Thumb);
    let tally = world.tally();
    let pressure = &world.tally().pressure;
    assert_eq!(pressure.kills_by_third.iter().sum::<u32>(), tally.kills);
    assert_eq!(pressure.in_view.len() as u32, world.tick() / SECOND);
    assert!(pressure.hit_ticks.len() as u32 >= tally.hits_taken && pressure.hit_ticks.is_sorted());
}
