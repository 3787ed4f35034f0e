//! How the ship is hurt, and what spares it.

use roguecraft::content::{EnemyId, Harm, PassiveId, PickupId};
use roguecraft::sim::{Event, Input, Item, Mark, Outcome, Source, World};

use crate::support::*;

/// Shoots the ship now, and returns the hull that this cost.
pub fn shoot(world: &mut World, damage: f32) -> f32 {
    let bullet = world.stage().hostile_shots().push(Default::default()).expect("the pool has room");
    world.stage().hostile_shots().pos[bullet] = world.ship().pos;
    world.stage().hostile_shots().damage[bullet] = damage;
    let before = world.ship().hull;
    run(world, 1);
    before - world.ship().hull
}

/// Waits until the ship can be hurt again after a hit.
fn outlast_safety(world: &mut World) {
    run(world, world.ship().safety_ticks.into());
}

/// Returns a world whose ship has these passives, at these levels, and a combo of 7.
fn on_a_combo(passives: &[(PassiveId, u8)]) -> World {
    let mut world = quiet(&Vec::from_iter(passives.iter().map(|&(id, level)| (Item::Passive(id), level))));
    world.stage().ship().combo = 7;
    world
}

/// Covers the ship with a harmful area that lasts ten seconds.
fn stand_in(world: &mut World, harm: Harm) {
    let pool = Mark { from: SHIP, to: SHIP, radius: 900.0, harm, damage: 60.0, ..Mark::default() };
    world.stage().marks().push(Mark { lasts_ticks: 600, ..pool });
}

#[test]
fn a_hit_ends_the_combo_and_gives_a_moment_of_safety() {
    let mut world = on_a_combo(&[]);
    assert_eq!((shoot(&mut world, 10.0), world.ship().combo), (10.0, 0));
    assert_eq!(shoot(&mut world, 10.0), 0.0);
    run(&mut world, 60);
    assert_eq!(shoot(&mut world, 10.0), 10.0);
}

#[test]
fn a_shield_takes_one_hit_and_keeps_half_the_combo() {
    let mut world = on_a_combo(&[]);
    world.stage().drop_pickup(PickupId::Shield, SHIP, 1.0);
    run(&mut world, 5);
    assert_eq!((shoot(&mut world, 500.0), world.ship().combo), (0.0, 3));
    outlast_safety(&mut world);
    assert_eq!(shoot(&mut world, 10.0), 10.0);
}

#[test]
fn each_level_of_evasion_dodges_more_hits_and_a_dodge_keeps_the_combo() {
    let dodges = [0, 1, 2, 3].map(|level| {
        let mut world = on_a_combo(&[(PassiveId::EvasionDrive, level)]);
        let mut dodged = || {
            world.stage().ship().hull = 100.0;
            world.stage().ship().combo = 7;
            world.stage().ship().safety_ticks = 0;
            let spared = shoot(&mut world, 10.0) == 0.0;
            assert_eq!((world.ship().combo == 7, world.events().contains(&Event::Dodged)), (spared, spared));
            spared
        };
        (0..1000).filter(|_| dodged()).count()
    });
    assert!(dodges[0] == 0 && dodges.windows(2).all(|pair| pair[1] > pair[0]), "{dodges:?}");
}

#[test]
fn armor_takes_a_flat_amount_off_each_hit_but_never_more_than_half() {
    let cost = |level, damage| shoot(&mut on_a_combo(&[(PassiveId::ShipArmor, level)]), damage);
    assert!(cost(2, 30.0) < cost(1, 30.0) && cost(1, 30.0) < cost(0, 30.0));
    assert_near(cost(2, 50.0) - cost(2, 30.0), 20.0, "the rest of the hit");
    assert_near(cost(2, 8.0), 4.0, "a light hit");
}

#[test]
fn the_last_level_of_armor_grows_one_shield_and_regrows_it_slowly() {
    for level in [2, 3] {
        let mut world = on_a_combo(&[(PassiveId::ShipArmor, level)]);
        run(&mut world, 3600);
        assert_eq!(world.ship().shields, u8::from(level == 3));
        shoot(&mut world, 10.0);
        run(&mut world, 120);
        assert_eq!(world.ship().shields, 0);
        run(&mut world, 3600);
        assert_eq!(world.ship().shields, u8::from(level == 3));
    }
}

#[test]
fn ramming_costs_hull_and_hurts_the_enemy_too() {
    let mut world = quiet(&[]);
    spawn(&mut world, EnemyId::Tank, ahead(40.0));
    run(&mut world, 60);
    assert!(world.ship().hull < world.ship().max_hull && world.player().damage_by(Source::Ram) > 0.0);
}

#[test]
fn bites_corrode_up_to_five_stacks_which_add_to_hits_and_then_wear_off() {
    let mut world = quiet(&[]);
    world.stage().ship().hull = 1000.0;
    for bites in 1..=7u8 {
        outlast_safety(&mut world);
        spawn(&mut world, EnemyId::Mite, SHIP);
        world.stage().enemies().seen_ticks.fill(600);
        run(&mut world, 1);
        world.stage().enemies().remove_all();
        assert_eq!(world.ship().corrosion, bites.min(5));
    }
    outlast_safety(&mut world);
    assert!(shoot(&mut world, 10.0) > 10.0);
    run(&mut world, 600);
    assert_eq!(shoot(&mut world, 10.0), 10.0);
}

#[test]
fn poison_and_lava_drain_without_safety_or_ending_the_combo_and_only_lava_kills() {
    for harm in [Harm::Poison, Harm::Lava] {
        let mut world = on_a_combo(&[]);
        stand_in(&mut world, harm);
        run(&mut world, 300);
        assert!(world.ship().hull <= 1.0);
        assert_eq!((world.ship().combo, world.ship().safety_ticks), (7, 0));
        assert_eq!(matches!(world.outcome(), Some(Outcome::Lost(_))), harm == Harm::Lava);
    }
}

#[test]
fn a_web_halves_speed() {
    let [free, webbed] = [false, true].map(|web| {
        let mut world = quiet(&[]);
        if web {
            stand_in(&mut world, Harm::Web);
        }
        run_with(&mut world, 30, Input::Steer(0, -100));
        world.ship().vel.length()
    });
    assert_near(webbed / free, 0.5, "speed");
}

#[test]
fn closing_the_cards_gives_a_moment_of_safety() {
    let mut world = quiet(&[]);
    super::offers::level_up(&mut world).expect("cards");
    world.step(Input::Skip);
    run(&mut world, 40);
    assert_eq!(shoot(&mut world, 10.0), 0.0);
}

#[test]
fn a_pause_gives_safety_but_pausing_again_and_again_does_not() {
    let mut world = quiet(&[]);
    world.step(Input::Resume);
    assert_eq!(shoot(&mut world, 10.0), 0.0);
    run_with(&mut world, 90, Input::Resume);
    assert_eq!(shoot(&mut world, 10.0), 10.0);
}

#[test]
fn a_perk_that_a_hit_sets_off_can_act_on_the_field() {
    use roguecraft::content::{Effect, Perk, ShotId, Trigger};

    let thorns = Perk::on(Trigger::Hurt, Effect::Blast(ShotId::Thunderclap, 200.0, 30.0));
    let mut world = World::new(quiet_setup(&[]).with_perks(&[thorns]));
    get_hit(&mut world, EnemyId::Drone);
    let bursts =
        |events: Vec<Event>| events.iter().filter(|event| matches!(event, Event::Burst { .. })).count();
    assert_eq!([bursts(run(&mut world, 1)), bursts(run(&mut world, 10))], [1, 0]);
}

#[test]
fn a_repair_kit_and_a_hull_plate_give_just_what_their_labels_say() {
    use roguecraft::content::{Perk, Stat};

    let bonuses = [Stat::PickupValue, Stat::RepairKits, Stat::Plates, Stat::MaxHull]
        .map(|stat| Perk::boost(stat, 0.27));
    let mut world = World::new(quiet_setup(&[]).with_perks(&bonuses));
    world.stage().ship().hull = 1.0;
    let kit = world.player().repair_kit_hull(world.rules());
    collect(&mut world, PickupId::Repair, 1.0);
    assert_eq!(world.ship().hull, 1.0 + kit);
    for _ in 0..3 {
        let promised = world.ship().max_hull + world.player().plate_worth(world.rules());
        collect(&mut world, PickupId::Plate, 1.0);
        assert_eq!(world.ship().max_hull, promised);
    }
}
