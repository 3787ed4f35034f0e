//! Flocks, one at a time in an empty arena.

use proptest::prelude::*;
use roguecraft::content::{Course, Flocking, Formation, Role};
use roguecraft::sim::FLIGHT_AREA;

use super::arrival_judge::way_out;
use crate::pools::seeded;
use crate::support::*;

const FLOCK_SIZE: u16 = 70;
const RING: Flocking = Flocking { formation: Formation::Ring, course: Course::Close, hatch_odds: 1.0 };
const WALL: Flocking = Flocking { formation: Formation::Wall, course: Course::Sweep, hatch_odds: 0.0 };

fn flocking_of(kind: EnemyId) -> Flocking {
    let Role::Flock(flocking) = kind.role else { panic!("{kind:?} is no flock") };
    flocking
}

/// Sets up a flock that has just been announced to an unarmed ship.
fn sent(kind: EnemyId, flocking: Flocking, seed: u32, ship: Vec2) -> World {
    let mut world = World::new(quiet_setup(&[]).immortal().with_seed(seed));
    world.stage().ship().pos = ship;
    assert!(world.stage().send_flock(kind, FLOCK_SIZE, flocking), "{kind:?} at {ship:?}");
    world
}

fn in_view(world: &World) -> Vec<Vec2> {
    world.enemies().pos.iter().copied().filter(|&pos| ARENA.contains(pos)).collect()
}

#[test]
fn each_zone_has_two_kinds_of_its_own_that_fly_differently() {
    let mut kinds: Vec<_> = LevelId::all().flat_map(|level| level.zone.flocks).collect();
    kinds.sort_by_key(|kind| kind.index());
    assert_eq!(kinds, EnemyId::flocks().collect::<Vec<_>>());
    for level in LevelId::all() {
        let [one, other] = level.zone.flocks.map(flocking_of);
        assert!(one.formation != other.formation && one.course != other.course, "{level:?}");
    }
}

#[test]
fn a_flock_keeps_together_never_shoots_and_leaves_in_the_end() {
    for (kind, seed) in EnemyId::flocks().flat_map(|kind| (0..4).map(move |seed| (kind, seed))) {
        let mut world = sent(kind, flocking_of(kind), seed, SHIP);
        let mut most_seen = 0;
        for _ in 0..40 {
            wait(&mut world, 1.0);
            let all = &world.enemies().pos;
            let has_company =
                |&&pos: &&Vec2| all.iter().any(|&other| other != pos && other.is_within(50.0, pos));
            let seen = in_view(&world);
            assert!(seen.iter().filter(has_company).count() + 5 >= seen.len(), "{kind:?}, seed {seed}");
            assert!(world.hostile_shots().is_empty() && world.marks().is_empty());
            most_seen = seen.len().max(most_seen);
        }
        assert!(most_seen > usize::from(FLOCK_SIZE) / 2, "{kind:?}, seed {seed}: {most_seen}");
        assert!(world.enemies().is_empty(), "{kind:?}, seed {seed}");
    }
}

#[test]
fn every_kind_reaches_a_ship_that_stays_still() {
    for kind in EnemyId::flocks() {
        let is_hurt =
            |&seed: &u32| harm_in(&wait(&mut sent(kind, flocking_of(kind), seed, SHIP), 20.0)) > 0.0;
        assert!((0..12).filter(is_hurt).count() >= 3, "{kind:?}");
    }
}

#[test]
fn one_of_a_flock_does_little_harm_and_dies_on_touching_even_a_ship_that_is_invulnerable() {
    let mut world = unarmed();
    for distance in [-4.0, 0.0, 4.0] {
        let gnat = sturdy(&mut world, Gnat, ahead(distance));
        let index = index(&world, gnat);
        world.stage().enemies().seen_ticks[index] = 100;
    }
    assert_eq!(harm_in(&run(&mut world, 2)), Gnat.damage);
    assert!(world.enemies().is_empty() && Gnat.damage <= Drone.damage / 2.0);
}

#[test]
fn a_flock_parts_round_a_larger_enemy() {
    let mut world = sent(Minnow, WALL, 1, vec2(270.0, 900.0));
    let tank = spawn_stationed(&mut world, Tank, Vec2::ZERO);
    let mut shoved = false;
    let mut pushed_back = false;
    for _ in 0..ticks(5.0) {
        let index = index(&world, tank);
        let x = world.enemies().pos.last().unwrap().x;
        world.stage().enemies().pos[index] = vec2(x, 200.0);
        run(&mut world, 1);
        shoved |= world.enemies().rows().any(|one| one.kind == Minnow && one.shove.length() > 60.0);
        pushed_back |= look(&world, tank).shove != Vec2::ZERO;
    }
    assert!(shoved && pushed_back);
}

#[test]
fn ten_of_a_flock_are_one_kill_for_xp_and_ten_for_the_combo() {
    let mut world = unarmed();
    for killed in 1..=20 {
        let minnow = spawn(&mut world, Minnow, ahead(400.0));
        slay(&mut world, minnow);
        assert_eq!((world.ship().combo, lying(&world, PickupId::Shard) as u32), (killed, killed / 10));
    }
    assert_near(world.pickups().value.iter().sum(), Minnow.xp * 20.0, "their XP");
}

#[test]
fn what_rises_from_under_the_ship_is_slower() {
    let speed_of = |rises: bool| {
        let mut worlds = (0..).map(|seed| sent(Minnow, WALL, seed, vec2(270.0, 500.0)));
        let mut world =
            worlds.find(|world| (world.enemies().arrivals().pos[0].y > ARENA.h) == rises).unwrap();
        wait(&mut world, 3.0);
        world.enemies().vel.iter().map(|vel| vel.y.abs()).sum::<f32>() / f32::from(FLOCK_SIZE)
    };
    assert!(speed_of(true) < speed_of(false) * 0.75);
}

#[test]
fn a_wall_has_a_gap_that_a_ship_passes_unhurt() {
    for seed in 0..20 {
        let mut world = sent(Petrel, WALL, seed, SHIP);
        let mut across: Vec<f32> = world.enemies().arrivals().pos.iter().map(|pos| pos.x).collect();
        across.sort_by(f32::total_cmp);
        let gap = across.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0]))).unwrap();
        assert_eq!(
            harm_in(&fly(&mut world, vec2((gap[0] + gap[1]) / 2.0, SHIP.y), 15.0)),
            0.0,
            "seed {seed}"
        );
        assert!(world.enemies().is_empty() && world.tally().kills == 0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn a_ring_hurts_a_ship_that_stays_and_not_one_that_flies_late_to_its_gap(
        kind in prop::sample::select(EnemyId::flocks().collect::<Vec<_>>()),
        (seed, x, y) in (any::<u32>(), 0.0..540.0f32, 0.0..960.0f32),
    ) {
        let ship = FLIGHT_AREA.clamp(vec2(x, y));
        prop_assert!(harm_in(&wait(&mut sent(kind, RING, seed, ship), 8.0)) > 0.0);
        let mut world = sent(kind, RING, seed, ship);
        let exit = way_out(&world, &world.enemies().arrivals().pos).unwrap();
        wait(&mut world, 0.5);
        // The ship is steered as by keys, not dragged, and goes no further than the exit.
        while !world.ship().pos.is_within(10.0, exit) {
            prop_assert!(world.tick() < 5 * SECOND);
            let input = Input::steer(world.ship().pos.toward(exit));
            prop_assert_eq!(harm_in(&run_with(&mut world, 1, input)), 0.0);
        }
    }
}
