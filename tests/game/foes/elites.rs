//! The six abilities of elites.

use roguecraft::content::{EliteId, Trait};

use crate::support::*;

fn elite(world: &mut World, kind: EnemyId, at: Vec2, ability: EliteId) -> Handle {
    let index = world.stage().spawn(kind, at, Some(ability)).unwrap();
    world.enemies().handle(index)
}

#[test]
fn every_elite_is_larger_and_tougher_and_drops_a_chest() {
    for ability in EliteId::all() {
        let mut world = unarmed();
        let plain = spawn(&mut world, Drone, vec2(60.0, 100.0));
        let elite_drone = elite(&mut world, Drone, ahead(400.0), ability);
        let small = look(&world, plain);
        let large = look(&world, elite_drone);
        assert!(large.radius > small.radius && large.hull > small.hull);
        slay(&mut world, plain);
        assert_eq!(lying(&world, PickupId::Chest), 0);
        slay(&mut world, elite_drone);
        assert_eq!(lying(&world, PickupId::Chest), 1, "{ability:?}");
    }
}

#[test]
fn a_shielded_elite_loses_no_hull_until_its_shield_breaks() {
    let mut world = armed(WeaponId::Cannon);
    let shielded = elite(&mut world, Drone, ahead(650.0), EliteId::Shielded);
    until(&mut world, |world| look(world, shielded).guard == 0.0);
    assert!(world.tick() > 0 && wounds(&world, shielded) == 0.0);
    until(&mut world, |world| wounds(world, shielded) > 0.0);
}

#[test]
fn a_swift_elite_covers_more_ground() {
    let flown = |ability| {
        let mut world = unarmed();
        let enemy = elite(&mut world, Tank, ahead(650.0), ability);
        wait(&mut world, 3.0);
        look(&world, enemy).pos.distance(ahead(650.0))
    };
    assert!(flown(EliteId::Swift) > flown(EliteId::Volatile) * 1.2);
}

fn half_dead(world: &mut World, kind: EnemyId, ability: EliteId) -> Handle {
    let enemy = elite(world, kind, ahead(500.0), ability);
    world.stage().enemies().hull[0] /= 2.0;
    enemy
}

#[test]
fn a_regenerating_elite_heals_to_full_and_no_further() {
    let wounds_left = |ability| {
        let mut world = unarmed();
        let enemy = half_dead(&mut world, Weaver, ability);
        wait(&mut world, 40.0);
        wounds(&world, enemy)
    };
    assert_eq!(wounds_left(EliteId::Regenerating), 0.0);
    assert!(wounds_left(EliteId::Swift) > 0.0);
}

#[test]
fn a_draining_elite_heals_only_by_hurting_the_ship() {
    let mut world = unarmed();
    let enemy = half_dead(&mut world, Bomber, EliteId::Draining);
    let before = wounds(&world, enemy);
    until_marked(&mut world, Harm::Strike);
    assert_eq!(wounds(&world, enemy), before);
    until(&mut world, is_hurt);
    assert!(wounds(&world, enemy) < before);
}

#[test]
fn a_volatile_elite_explodes_after_a_warning() {
    let mut world = unarmed();
    // The elite dies beyond the pickup radius, because a level-up would bring a second of safety.
    let at = ahead(world.pickup_radius() + 10.0);
    let enemy = elite(&mut world, Drone, at, EliteId::Volatile);
    slay(&mut world, enemy);
    assert!((HALF_A_SECOND..ticks(2.0)).contains(&until(&mut world, is_hurt)));
}

#[test]
fn an_immune_elite_ignores_its_own_damage_type_and_no_other() {
    for ability in EliteId::all() {
        let Trait::Immune(immunity) = ability.ability else { continue };
        for weapon in [WeaponId::Cannon, WeaponId::Fire, WeaponId::Ice, WeaponId::Lightning] {
            let mut world = armed(weapon);
            let enemy = elite(&mut world, Crusher, ahead(330.0), ability);
            wait(&mut world, 2.0);
            assert_eq!(wounds(&world, enemy) == 0.0, weapon.tags.meets(immunity), "{ability:?}, {weapon:?}");
        }
    }
}
