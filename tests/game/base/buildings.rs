//! What each level of a building does in a battle. The Forge, the Lab and the range are elsewhere.

use roguecraft::base::vec2;
use roguecraft::content::{BuildingId, EnemyId, PassiveId, PickupId, ShipId, Table, WeaponId};
use roguecraft::profile::{OptionId, Profile};
use roguecraft::sim::{Event, HostileShot, Input, Item, Plan, Prompt, Source, World};

use crate::support::*;

/// Returns the figure at each level of the building, starting from unbuilt.
fn by_level<T>(building: BuildingId, figure: impl Fn(&mut World) -> T) -> Vec<T> {
    (0..=building.top_level()).map(|level| figure(&mut arena(&built(building, level), &[]))).collect()
}

/// Returns the first level of the building at which this holds, after checking that it holds at all later ones.
fn first_level_that(building: BuildingId, holds: impl Fn(&mut World) -> bool) -> usize {
    let found = by_level(building, holds);
    assert!(found.is_sorted(), "{found:?}");
    found.iter().position(|&holds| holds).expect("a level gives it")
}

#[test]
fn the_hangar_gives_a_shield_then_hull_and_then_a_ring_for_a_hit() {
    let shields = by_level(BuildingId::Hangar, |world| {
        run(world, 2);
        world.ship().shields
    });
    assert_eq!(shields, [0, 1, 1, 1, 1, 1]);
    assert_eq!(by_level(BuildingId::Hangar, |world| world.ship().hull), [100., 100., 115., 115., 115., 115.]);
    let clears_a_shot = |world: &mut World| {
        run(world, 2);
        world.stage().ship().shields = 0;
        world
            .stage()
            .hostile_shots()
            .push(HostileShot { pos: SHIP + vec2(120.0, 0.0), ..Default::default() });
        let near = spawn(world, Drone, SHIP);
        let near = index(world, near);
        world.stage().enemies().hull[near] = 1e6;
        until(world, is_hurt);
        run(world, 30);
        world.hostile_shots().is_empty()
    };
    assert_eq!(first_level_that(BuildingId::Hangar, clears_a_shot), 4);
}

#[test]
fn the_hangar_adds_a_weapon_slot_at_level_3_and_a_passive_slot_at_level_5() {
    let held = by_level(BuildingId::Hangar, |world| {
        world.stage().progress().xp = 1e9;
        // A fusion frees a slot again, so the most weapons held at once are counted.
        (0..200).fold((0, 0), |(most_weapons, _), _| {
            world.step(Input::Pick(0));
            (world.build().slotted_weapons().count().max(most_weapons), world.build().passives.len())
        })
    });
    assert_eq!(held, [(4, 4), (4, 4), (4, 4), (5, 4), (5, 4), (5, 5)]);
}

#[test]
fn each_level_of_the_command_center_adds_a_reroll_or_banish() {
    let uses = by_level(BuildingId::CommandCenter, |world| {
        world.stage().progress().xp = 1e3;
        world.step(Input::IDLE);
        let changes = |&input: &Input| {
            let before: Option<Prompt> = world.prompt();
            world.step(input);
            world.prompt() != before
        };
        [Input::Reroll, Input::Banish(0)].repeat(6).into_iter().filter(changes).count()
    });
    assert_eq!(uses, [2, 3, 4, 5, 6]);
}

#[test]
fn the_reactor_widens_the_magnet_lures_a_pinata_draws_in_xp_and_answers_a_near_miss() {
    let first = |holds: fn(&mut World) -> bool| first_level_that(BuildingId::PowerReactor, holds);
    let is_wider = |world: &mut World| world.pickup_radius() > arena(&seasoned(), &[]).pickup_radius();
    let meets_a_pinata = |world: &mut World| {
        wait(world, 5.0);
        world.tally().has_met(GoldenPinata)
    };
    let draws_in = |world: &mut World| {
        wait(world, 88.0);
        world.stage().drop_pickup(PickupId::Shard, vec2(40.0, 40.0), 1.0);
        wait(world, 5.0);
        world.progress().xp > 0.0
    };
    let answers = |world: &mut World| {
        let tank = sturdy(world, Tank, ahead(90.0));
        let graze =
            HostileShot { pos: SHIP + vec2(24.0, -60.0), vel: vec2(0.0, 200.0), ..Default::default() };
        world.stage().hostile_shots().push(graze);
        wait(world, 0.7);
        wounds(world, tank) > 0.0
    };
    assert_eq!([first(is_wider), first(meets_a_pinata), first(draws_in), first(answers)], [1, 2, 3, 4]);
}

#[test]
fn the_simulator_gives_a_second_star_and_then_the_partner_each_in_place_of_a_level_up() {
    let starts = (0..=2).map(|level| {
        let world = World::new(built(BuildingId::TrainingSimulator, level).plan(1, FIRST).setup());
        let [weapon, partner] = mastered(WeaponId::Cannon).map(|(item, _)| world.build().level_of(item));
        (weapon, partner, world.progress().level)
    });
    assert_eq!(Vec::from_iter(starts), [(1, 0, 1), (2, 0, 2), (2, 1, 3)]);
}

#[test]
fn a_researched_weapon_is_in_the_next_battles_first_deal() {
    let mut profile = seasoned();
    profile.credits = 50;
    profile.research(WeaponId::Earth).unwrap();
    for seed in 1..=20 {
        let mut world = World::new(profile.plan(seed, FIRST).setup());
        world.stage().progress().xp = 1e3;
        world.step(Input::IDLE);
        assert!(
            offer(&world).unwrap().cards().any(|card| card.item() == Some(Item::Weapon(WeaponId::Earth)))
        );
    }
}

#[test]
fn each_level_of_the_archive_puts_a_card_in_the_first_hand() {
    let held = by_level(BuildingId::Archive, |world| world.player().poker().held.len());
    assert_eq!(held, [0, 1, 2, 3]);
}

#[test]
fn the_factorys_first_drone_fetches_and_its_third_fetches_faster() {
    let fetched = by_level(BuildingId::DroneFactory, |world| {
        world.stage().ship().pos = vec2(270.0, 920.0);
        for place in 0..30 {
            let at = vec2(40.0 + (place % 6) as f32 * 90.0, 390.0 + (place / 6) as f32 * 65.0);
            world.stage().drop_pickup(PickupId::Credits, at, 1.0);
        }
        run(world, 240);
        world.tally().credits
    });
    assert!(fetched[0] == 0 && fetched[1] > 0 && fetched[2] == fetched[1], "{fetched:?}");
    assert!(fetched[3] > fetched[2], "{fetched:?}");
}

fn gunners_damage(world: &mut World) -> f64 {
    spawn(world, EnemyId::Drone, world.ship().pos - vec2(0.0, 200.0));
    for _ in 0..600 {
        world.stage().enemies().hull[0] = 1e4;
        world.stage().enemies().pos[0] = world.ship().pos - vec2(0.0, 200.0);
        world.stage().ship().safety_ticks = 9;
        run(world, 1);
    }
    world.player().damage_by(Source::Gunner)
}

#[test]
fn the_factorys_second_level_adds_a_gun() {
    assert_eq!(
        by_level(BuildingId::DroneFactory, |world| gunners_damage(world) > 0.0),
        [false, false, true, true]
    );
}

#[test]
fn the_gun_companion_is_as_strong_beside_any_ship() {
    let beside = |ship| {
        let mut profile = built(BuildingId::DroneFactory, 2);
        profile.ship = ship;
        gunners_damage(&mut arena(&profile, &[]))
    };
    for ship in ShipId::all() {
        assert!(beside(ship) > beside(ShipId::Ace) * 0.9, "{ship:?}");
    }
}

#[test]
fn the_gun_companions_shots_gain_what_every_projectile_gains() {
    let first_shot = |ship, loadout: &[(Item, u8)]| {
        let mut profile = built(BuildingId::DroneFactory, 2);
        profile.ship = ship;
        let mut world = arena(&profile, loadout);
        spawn(&mut world, EnemyId::Drone, vec2(270.0, 400.0));
        while world.shots().is_empty() {
            run(&mut world, 1);
        }
        world.shots().row(0)
    };
    let plain = first_shot(ShipId::Ace, &[]);
    let passives = [PassiveId::EnergyCore, PassiveId::ThrusterMod].map(|id| (Item::Passive(id), 1));
    let boosted = first_shot(ShipId::Jack, &passives);
    assert!(boosted.radius > plain.radius && boosted.reach > plain.reach && boosted.speed > plain.speed);
    assert_eq!((plain.bounces, boosted.bounces), (0, 1));
}

#[test]
fn without_bonuses_a_full_base_flies_as_a_new_profile_does() {
    let battle = |profile: &Profile| {
        let mut world = World::new(at(profile, &["campaign", "level-0"]).world().setup().clone());
        let events: Vec<Event> = run(&mut world, 600);
        (world.ship().max_hull, world.player().companions().len(), events)
    };
    let mut profile = veteran();
    let mut bare = built(BuildingId::Hangar, 0);
    bare.levels_cleared = profile.levels_cleared;
    assert!(battle(&profile) != battle(&bare));
    profile.options.cycle(OptionId::Bonuses);
    assert!(battle(&profile) == battle(&bare));
    assert_eq!(profile.plan(1, FIRST).arsenal, WeaponId::starters());
    assert_shows(&at(&profile, &["campaign"]), "Bonuses from the base are off");
}

#[test]
fn the_command_lines_full_base_is_what_a_finished_profile_flies_with() {
    let full = Plan { levels_cleared: 5, ..Plan::new(1, FIRST, ShipId::Ace).with_full_base() };
    assert_eq!(Plan { finish: full.finish, ..veteran().plan(1, FIRST) }, full);
}
