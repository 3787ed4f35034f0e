//! Whole expeditions with odd builds, with invariants checked. A failure names its seed.
//! `ROGUECRAFT_SOAK_RUNS=1000 cargo test --test game expedition::soak` is the long version.

use roguecraft::base::{Random, Vec2, vec2};
use roguecraft::bots::{Bot, Crew, Skill};
use roguecraft::content::{
    ExpeditionId, LevelId, PickupId, RelicId, SectorId, ShipId, ShrineId, TOP_TIER, Table, WeaponId,
};
use roguecraft::replay::{Snapshot, snapshot};
use roguecraft::sim::{Event, Gate, Item, Outcome, Partner, Plan, SectorPhase, Setup, Source, World};

use super::probes::STURDY;
use crate::support::*;

const MOST_STEPS_IN_A_SECTOR: u32 = 600 * SECOND;

/// Watches a run from outside, step by step.
#[derive(Default)]
struct Watch {
    steps: u32,
    steps_since_a_gate: u32,
    /// The gates that have been offered in this zone.
    offered: Vec<Gate>,
}

impl Watch {
    fn observe(&mut self, world: &World) {
        let route = expedition(world);
        self.steps += 1;
        self.steps_since_a_gate += 1;
        assert!(
            self.steps_since_a_gate < MOST_STEPS_IN_A_SECTOR,
            "stuck at {:?} in {route:?}",
            world.ship().pos
        );
        if self.steps.is_multiple_of(30) && world.outcome().is_none() {
            assert_route_invariants(world);
        }
        if route.phase() == SectorPhase::Choice && route.phase_ticks() == 0 {
            self.offered.extend(gates(world));
        }
        if world.events().contains(&Event::GateTaken) {
            self.steps_since_a_gate = 0;
            if route.sector() == SectorId::Boss {
                let brings = |kind| self.offered.iter().any(|gate| gate.bonus == Some(kind));
                let has_shop = self.offered.iter().any(|gate| gate.sector == SectorId::Shop);
                assert!(has_shop && brings(PickupId::Key) && brings(PickupId::Repair), "{:?}", self.offered);
            }
            if route.entrance().zone.is_some() {
                self.offered.clear();
            }
        }
    }
}

fn assert_route_invariants(world: &World) {
    assert_invariants(world);
    let relics = held(world);
    for (place, (id, tier)) in relics.iter().enumerate() {
        assert!((1..=TOP_TIER).contains(tier) && relics[..place].iter().all(|other| other.0 != *id));
    }
    let numbers = (world.enemies().max_hull.iter().chain(&world.enemies().guard))
        .chain(world.shots().damage.iter().chain(&world.hostile_shots().damage).chain(&world.marks().damage))
        .chain(world.pickups().value.iter().chain([&world.ship().max_hull]));
    assert!(numbers.into_iter().all(|number| number.is_finite()));
    assert!(Source::all().all(|source| world.player().damage_by(source).is_finite()));
    if expedition(world).phase() == SectorPhase::Choice {
        assert!(world.sight().gates().count() >= 2);
        assert!(world.enemies().rows().all(|enemy| !enemy.pose.is_hostile()), "an enemy is at the gates");
    }
}

/// Half of the time, leaves the ship one weapon to draw or nothing at all. Then gives it no relics, a tenth of them or
/// half.
fn with_odd_build(mut setup: Setup, random: &mut Random) -> Setup {
    match random.below(4) {
        0 => setup.players[0].unlocked.clear(),
        1 => {
            let weapon = Item::Weapon(random.pick(WeaponId::ALL));
            setup.players[0].loadout = vec![(weapon, 1)];
            setup.players[0].unlocked = vec![weapon];
        }
        _ => {}
    }
    let odds = random.pick(&[0.0, 0.1, 0.5]);
    for id in RelicId::all() {
        if random.chance(odds) {
            setup.players[0].relics.push((id, random.pick(&[1, 2, 3])));
        }
    }
    setup
}

#[test]
fn every_expedition_ends_stays_sound_and_offers_a_shop_a_key_and_a_repair_in_each_zone() {
    for_each_seed(12, 1000, |seed| {
        // A round is twelve seeds, which pair each of three bots with both expeditions, mortal and immortal. The ships
        // shift by one in each round, so that each meets every pairing.
        let (turn, round) = (seed as usize % 12, seed as usize / 12);
        let plan = Plan::new(seed, ExpeditionId::ALL[turn % 2], ShipId::ALL[(turn + round) % ShipId::COUNT]);
        let partner = (seed % 7 == 4).then(|| Partner::bot(ShipId::ALL[round % ShipId::COUNT]));
        let setup = Plan { partner, ..plan }.setup().immortal_if(turn >= 6 && (round > 0 || turn < 9));
        let mut world = World::new(with_odd_build(setup, &mut Random::new(seed, 0)));
        let mut crew = Crew::new(Skill::ALL[turn % 3], seed);
        let mut watch = Watch::default();
        while let Some(inputs) = crew.next_inputs(&world, false) {
            world.step(inputs);
            watch.observe(&world);
        }
        assert!(world.outcome() == Some(Outcome::Won) || !world.setup().players[0].immortal);
    });
}

#[test]
fn every_bot_sees_a_defence_through_even_with_the_ring_full_of_enemies_that_it_cannot_kill() {
    for skill in Skill::all() {
        let setup = expedition_setup(1, &[]).immortal().with_enemy_hull(STURDY);
        let mut world = in_sector(setup, Gate::to(SectorId::Defence));
        let mut bot = Bot::new(skill, 1);
        while let Some((centre, radius)) = world.sight().ring() {
            assert!(world.tick() < 300 * SECOND, "{skill:?} is stuck");
            for (place, pos) in (0..).zip(&mut world.stage().enemies().pos) {
                *pos = centre + Vec2::heading(place as f32) * (place as f32 * 37.0 % radius);
            }
            world.step(bot.decide(world.sight()));
        }
    }
}

#[test]
fn three_loops_with_every_relic_stay_within_the_pools_and_overflow_nothing() {
    use WeaponId::*;
    let all: Vec<_> = RelicId::all().map(|id| (id, TOP_TIER)).collect();
    let setup = expedition_plan(5).setup().immortal().with_relics(&all);
    let mut world = World::new(setup.with_evolutions(&[Cannon, GunBuddy, MissilePod, Lightning]));
    let capacities = |world: &World| {
        [
            world.enemies().pos.capacity(),
            world.shots().pos.capacity(),
            world.pickups().pos.capacity(),
            world.player().companions().capacity(),
            world.build().relics.capacity(),
        ]
    };
    let mut bot = Bot::new(Skill::Skilled, 5);
    let mut watch = Watch::default();
    let at_first = capacities(&world);
    let mut snapshot_sizes = Vec::new();
    while world.outcome().is_none() {
        match gates(&world).into_iter().find(Gate::loops).filter(|_| expedition(&world).at().loops < 3) {
            Some(gate) if world.prompt().is_none() => {
                snapshot_sizes.push(snapshot(&expedition_plan(5), &world, None, 0).len());
                world.stage().pass_through(gate);
            }
            _ => world.step(bot.decide(world.sight())),
        }
        watch.observe(&world);
    }
    assert_eq!(
        (expedition(&world).at().loops, expedition(&world).zone(), capacities(&world)),
        (3, LevelId::Inferno, at_first)
    );
    assert!(snapshot_sizes[2] < snapshot_sizes[0] * 2, "{snapshot_sizes:?}");
    let restored =
        Snapshot::read(&snapshot(&expedition_plan(5), &world, None, 0)).unwrap().restore().unwrap().world;
    assert_eq!(restored.hash(), world.hash());
}

#[test]
fn no_number_of_loops_overflows() {
    let all: Vec<_> = RelicId::all().map(|id| (id, TOP_TIER)).collect();
    let mut world = World::new(expedition_setup(1, &all).immortal());
    let gate = Gate { zone: Some(LevelId::FirstContact), ..Gate::default() };
    for _ in 0..2000 {
        world.stage().pass_through(gate);
    }
    enter(&mut world, Gate::to(SectorId::Boss));
    events_until(&mut world, 600, |world| {
        assert_route_invariants(world);
        !gates(world).is_empty()
    });
}

#[test]
fn every_bot_finds_its_way_round_a_guarded_altar_from_either_side() {
    let places = (0..30_u8).flat_map(|row| [74.0, 466.0].map(|x| vec2(x, 560.0 + f32::from(row) * 10.5)));
    for (skill, place) in Skill::all().flat_map(|skill| places.clone().map(move |place| (skill, place))) {
        let setup = unarmed_expedition(1).with_relics(&[(RelicId::Tailwind, 2)]);
        let mut world = at_shrine(World::new(setup), ShrineId::EyeOfTheStorm);
        let mut bot = Bot::new(skill, 1);
        while expedition(&world).altar().is_some() {
            assert!(world.tick() < 120 * SECOND, "{skill:?} is stuck, coming from {place:?}");
            if world.tick() < 30 * SECOND {
                world.stage().ship().pos = place;
            }
            world.step(bot.decide(world.sight()));
        }
    }
}

#[test]
fn a_bot_that_gives_up_on_a_guarded_altar_reaches_a_gate_from_straight_below_it() {
    for sway_ticks in 6..40 {
        let mut world = at_shrine(World::new(expedition_setup(1, &[]).immortal()), ShrineId::EyeOfTheStorm);
        let mut bot = Bot::new(Skill::Skilled, 1);
        for tick in 0..60 * SECOND {
            // The ship sways across the middle until just after the bot's patience has run out.
            if tick < 21 * SECOND {
                world.stage().ship().pos =
                    vec2(if (tick / sway_ticks).is_multiple_of(2) { 255.0 } else { 285.0 }, 860.0);
            }
            if expedition(&world).phase() == SectorPhase::Choice {
                world.step(bot.decide(world.sight()));
            }
        }
        assert_ne!(expedition(&world).phase(), SectorPhase::Choice, "swaying every {sway_ticks} ticks");
    }
}
