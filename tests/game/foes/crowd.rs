//! How many enemies are kept in view, and the ways in which they come.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{FeatureId, Peak};
use roguecraft::sim::{Arrival, Cause, Plan};

use crate::support::*;

fn in_view(world: &World) -> f32 {
    world.enemies().in_view() as f32
}

/// Calls `watch` after each tick that a bot plays, up to this time.
fn fly_until(setup: Setup, seconds: u32, mut watch: impl FnMut(&mut World)) -> World {
    let mut bot = Bot::new(Skill::Skilled, setup.seed);
    let mut world = World::new(setup);
    while world.tick() < seconds * SECOND {
        let tick = world.tick();
        assert_eq!(world.outcome(), None);
        world.step(bot.decide(world.sight()));
        if world.tick() > tick {
            watch(&mut world);
        }
    }
    world
}

fn mean_in_view(world: &World, from_second: usize) -> f32 {
    let counts = &world.tally().pressure.in_view[from_second..];
    counts.iter().copied().map(f32::from).sum::<f32>() / counts.len() as f32
}

/// A full base is the strongest start that the game gives. The battles stop before the boss thins the crowd.
#[test]
fn a_stronger_build_shows_as_more_kills_and_not_as_an_empty_arena() {
    let mut kills = [0; 2];
    for seed in 1..=4 {
        let plain = Plan::new(seed, LevelId::OverwhelmingForce, ShipId::Ace);
        let strong = plain.clone().with_full_base();
        let [plain, strong] = [plain, strong].map(|plan| fly_until(plan.setup().immortal(), 200, |_| {}));
        kills[0] += plain.tally().kills;
        kills[1] += strong.tally().kills;
        let [plain, strong] = [&plain, &strong].map(|world| mean_in_view(world, 60));
        assert!(strong > plain * 0.75, "seed {seed}: {strong} in view against {plain}");
    }
    assert!(kills[1] > kills[0] * 11 / 10, "{kills:?}");
}

/// No player has two evolutions this early. They kill flocks as fast as the director may send them, so the
/// crowd stays far below its floor.
#[test]
fn a_build_that_outruns_the_director_is_sent_flocks_at_its_full_rate() {
    let level = LevelId::OverwhelmingForce;
    let plain = campaign(1, level);
    let strong = plain.clone().with_evolutions(&[WeaponId::Cannon, WeaponId::Fire]);
    let [plain, strong] = [plain, strong].map(|setup| fly_until(setup, 100, |_| {}));
    let refill_seconds = strong.rules().flocks.crowd.refill_seconds;
    let most_sent: f32 = (0..100_u8).map(|second| level.crowd_at(second.into()) / refill_seconds).sum();
    let kills = strong.tally().kills;
    assert!(kills > plain.tally().kills * 5 / 4);
    assert!(kills as f32 > most_sent * 0.75, "{kills} killed of {most_sent}");
    let [plain, strong] = [&plain, &strong].map(|world| mean_in_view(world, 60));
    assert!(strong > plain / 4.0, "{strong} in view against {plain}");
}

#[test]
fn the_floor_never_falls_with_the_clock_or_the_level() {
    for level in LevelId::all() {
        let floor = |second: u32| level.crowd_at(second as f32);
        assert!((0..level.seconds).all(|second| floor(second) <= floor(second + 1)), "{level:?}");
        let rises = |next: LevelId| {
            next.crowd != level.crowd && next.crowd.iter().zip(level.crowd).all(|(&later, own)| later >= own)
        };
        assert!(level.next().is_none_or(rises), "{level:?}");
    }
}

#[test]
fn a_cleared_arena_stays_open_for_a_second_and_is_full_again_within_ten() {
    let level = LevelId::EndlessSwarm;
    for seed in 0..6 {
        let mut world = World::new(campaign(seed, level).holding(&[]));
        world.stage().set_tick(ticks(150.0));
        wait(&mut world, 10.0);
        world.stage().enemies().remove_all();
        world.stage().arrivals().remove_all();
        wait(&mut world, 1.0);
        assert!(in_view(&world) < level.crowd_at(160.0) / 2.0, "seed {seed}");
        assert!(until(&mut world, |world| in_view(world) > level.crowd_at(160.0) * 0.8) < ticks(9.0));
    }
}

#[test]
fn peaks_come_about_every_forty_seconds_never_two_alike_and_a_breath_follows() {
    let mut gaps = Vec::new();
    let mut seen = Vec::new();
    // A peak is followed by a pause for breath, from five to ten seconds after it, when fewer enemies are sent.
    let mut sent = [0; 2];
    for seed in 0..4 {
        let mut last: Option<(Peak, u32)> = None;
        // No peak comes during the set piece, so a gap doesn't count its time.
        let mut set_piece_ticks = 0;
        fly_until(campaign(seed, LevelId::Inferno), 300, |world| {
            set_piece_ticks += u32::from(world.mode().set_piece(world.tick()).is_some());
            for event in world.events() {
                if let Event::PeakBegan(peak) = *event {
                    assert_ne!(last.map(|last| last.0), Some(peak));
                    let gap =
                        world.tick() - last.map_or(0, |last| last.1) - std::mem::take(&mut set_piece_ticks);
                    gaps.push(gap as f32 * TICK);
                    seen.push(peak);
                    last = Some((peak, world.tick()));
                }
            }
            // `sent[0]` counts the arrivals during that pause, and `sent[1]` those in the five seconds after it.
            if let Some((_, at)) = last
                && let Some(sum) = sent.get_mut(((world.tick() - at) / (5 * SECOND)).wrapping_sub(1) as usize)
            {
                *sum += world.enemies().arrivals().len();
            }
        });
    }
    assert!(gaps.iter().all(|gap| (30.0..47.0).contains(gap)), "{gaps:?}");
    assert!([Peak::ClosingRing, Peak::Wall, Peak::EscortedElite].iter().all(|peak| seen.contains(peak)));
    assert!(sent[0] * 2 < sent[1], "{sent:?}");
}

#[test]
fn flocks_and_larger_kinds_come_from_every_edge_and_inside_the_arena_and_only_the_slow_from_below() {
    // Whether each of the five ways was used, by the larger kinds and by flocks. The ways are the four edges, and
    // appearing inside the arena.
    let mut ways = [[false; 5]; 2];
    let way = |pos: Vec2| {
        let outside = [pos.y < 0.0, pos.y > ARENA.h, pos.x < 0.0, pos.x > ARENA.w];
        outside.iter().position(|&is_so| is_so).unwrap_or(4)
    };
    fly_until(campaign(2, LevelId::EndlessSwarm), 240, |world| {
        for Arrival { kind, pos, .. } in world.enemies().arrivals().rows() {
            ways[usize::from(kind.is_flock())][way(pos)] = true;
            assert!(kind.is_flock() || pos.y < ARENA.h || kind.speed <= 80.0, "{kind:?}");
        }
    });
    assert_eq!(ways, [[true; 5]; 2]);
}

#[test]
fn an_enemy_does_not_appear_where_it_was_announced_once_a_ship_has_flown_there() {
    let mut world = unarmed();
    let pos = ahead(250.0);
    world.stage().arrivals().push(Arrival { kind: Tank, pos, ticks_left: 48, ..Arrival::default() });
    fly(&mut world, pos, 0.9);
    assert!(world.enemies().is_empty());
    until(&mut world, |world| count(world, Tank) == 1);
    assert!(!world.enemies().pos[0].is_within(150.0, world.ship().pos));
}

#[test]
fn some_shots_lead_a_moving_ship_and_most_do_not() {
    let leads = |&seed: &u32| {
        let mut world = World::new(quiet_setup(&[]).immortal().with_seed(seed));
        sturdy(&mut world, Drone, ahead(600.0));
        while world.hostile_shots().is_empty() {
            assert!(world.tick() < 20 * SECOND);
            world.stage().ship().pos = SHIP;
            run_with(&mut world, 1, Input::steer(vec2(1.0, 0.0)));
        }
        let shots = world.hostile_shots().rows();
        shots.map(|shot| shot.vel.unit().dot(shot.pos.toward(SHIP).perpendicular())).sum::<f32>().abs() > 0.1
    };
    assert_odds((0..100).filter(leads).count(), 100, Rules::current().enemies.lead_odds);
}

#[test]
fn asteroids_fall_on_a_ship_that_keeps_to_one_spot_and_not_on_one_that_shifts_now_and_then() {
    let strikes = |shift: f32| {
        let mut world = World::new(campaign(1, LevelId::FirstContact).holding(&[]));
        let mut strikes = 0;
        for tick in 0..30 * SECOND {
            world.stage().enemies().remove_all();
            world.stage().ship().pos = SHIP + vec2(shift * (tick / (10 * SECOND)) as f32, 0.0);
            let by_an_asteroid = Cause::Terrain(FeatureId::Asteroid);
            let is_struck = |event: &&Event| matches!(event, Event::Hurt { by, .. } if *by == by_an_asteroid);
            strikes += run(&mut world, 1).iter().filter(is_struck).count();
        }
        strikes
    };
    assert_eq!([0.0, 15.0, 60.0].map(strikes), [5, 5, 0]);
}
