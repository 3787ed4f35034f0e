//! The enemies that hide, hinder or steal, and the way to beat each.

use roguecraft::content::PassiveId;

use crate::support::*;

#[test]
fn a_phantom_advances_only_while_out_of_the_line_of_fire() {
    let advance_from = |at: Vec2| {
        let mut world = unarmed();
        let phantom = spawn(&mut world, Phantom, at);
        wait(&mut world, 2.0);
        assert_eq!(look(&world, phantom).pose, Pose::Shimmer);
        at.distance(SHIP) - look(&world, phantom).pos.distance(SHIP)
    };
    assert_eq!(advance_from(ahead(350.0)), 0.0);
    assert!(advance_from(vec2(60.0, 170.0)) > 100.0);
}

#[test]
fn a_phantom_shows_itself_strikes_and_retreats() {
    let mut world = unarmed();
    let phantom = sturdy(&mut world, Phantom, vec2(60.0, 400.0));
    until_posed(&mut world, phantom, Pose::Warning);
    assert!(until(&mut world, is_hurt) >= HALF_A_SECOND);
    until_posed(&mut world, phantom, Pose::Shimmer);
    assert!(look(&world, phantom).pos.y < SHIP.y - 100.0);
}

#[test]
fn a_phantom_that_enters_straight_ahead_comes_far_enough_to_be_shot() {
    let mut world = armed(WeaponId::Cannon);
    let phantom = spawn(&mut world, Phantom, vec2(SHIP.x, -24.0));
    until(&mut world, |world| is_gone(world, phantom));
    assert_eq!(world.ship().hull, world.ship().max_hull);
}

#[test]
fn a_weavers_web_halves_the_speed_of_a_ship_inside_it() {
    let mut world = unarmed();
    spawn(&mut world, Weaver, ahead(500.0));
    let web = until_marked(&mut world, Harm::Web);
    let speed = world.ship_speed();
    fly(&mut world, web.from, 1.5);
    assert_eq!(world.ship_speed(), speed / 2.0);
    fly(&mut world, web.from + Vec2::UP * (web.radius + 20.0), 0.6);
    assert_eq!(world.ship_speed(), speed);
}

#[test]
fn a_weavers_trap_poisons_but_cannot_kill() {
    let mut world = quiet(&[]);
    spawn(&mut world, Weaver, ahead(500.0));
    let trap = until_marked(&mut world, Harm::Poison);
    world.stage().ship().hull = 5.0;
    fly(&mut world, trap.from, 4.0);
    assert_eq!((world.ship().hull, world.outcome()), (1.0, None));
}

#[test]
fn a_sirens_pulse_scrambles_for_a_moment_the_aim_of_a_ship_inside_the_ring() {
    let marked = || {
        let mut world = armed(WeaponId::Cannon);
        let siren = sturdy(&mut world, Siren, ahead(300.0));
        let ring = until_marked(&mut world, Harm::Scramble);
        slay(&mut world, siren);
        (world, ring)
    };
    let is_astray = |world: &World| world.shots().rows().any(|shot| shot.direction != Vec2::UP);
    let (mut world, _) = marked();
    until(&mut world, is_astray);
    wait(&mut world, 6.0);
    assert!(!is_astray(&world));

    let (mut world, ring) = marked();
    fly(&mut world, ring.from + Vec2::DOWN * (ring.radius + 20.0), 2.5);
    assert!(!is_astray(&world) && world.ship().scrambled_ticks == 0);
}

#[test]
fn a_mimic_lies_still_until_approached_and_then_bites() {
    let mut world = unarmed();
    let mimic = sturdy(&mut world, Mimic, ahead(300.0));
    wait(&mut world, 5.0);
    assert_eq!((look(&world, mimic).pose, look(&world, mimic).pos), (Pose::Dormant, ahead(300.0)));
    world.stage().ship().pos = ahead(220.0);
    assert!((HALF_A_SECOND..ticks(2.0)).contains(&until(&mut world, is_hurt)));
}

#[test]
fn a_mimic_moves_when_shot_and_drops_a_real_chest() {
    let mut world = armed(WeaponId::Cannon);
    let mimic = sturdy(&mut world, Mimic, ahead(400.0));
    wait(&mut world, 2.0);
    assert!(look(&world, mimic).pos.distance(ahead(400.0)) > 30.0);
    slay(&mut world, mimic);
    assert_eq!(lying(&world, PickupId::Chest), 1);
}

#[test]
fn a_necromancer_stays_distant_and_raises_ghosts_until_it_dies() {
    let mut world = unarmed();
    let necromancer = spawn(&mut world, Necromancer, ahead(300.0));
    let raised =
        |events: &[Event]| events.iter().filter(|event| matches!(event, Event::Warped { .. })).count();
    let events = wait(&mut world, 7.0);
    assert!(raised(&events) >= 4 && count(&world, Ghost) > 0);
    assert!(events.iter().any(|event| matches!(event, Event::EnemyFired { .. })));
    assert!(look(&world, necromancer).pos.distance(SHIP) > 350.0);
    slay(&mut world, necromancer);
    assert_eq!(raised(&wait(&mut world, 10.0)), 0);
}

const ARMOR: Item = Item::Passive(PassiveId::ShipArmor);

/// Has a thief steal from the ship, and returns the world and the thief.
fn robbed(mut world: World) -> (World, Handle) {
    let thief = spawn_stationed(&mut world, Thief, vec2(270.0, 200.0));
    until_marked(&mut world, Harm::Sightline);
    let has_stolen = |world: &World| world.events().iter().any(|event| matches!(event, Event::Stolen { .. }));
    assert!(until(&mut world, has_stolen) >= HALF_A_SECOND);
    assert_eq!(world.ship().hull, world.ship().max_hull);
    (world, thief)
}

#[test]
fn weapons_ignore_a_thief_until_it_has_stolen_and_then_one_hit_returns_the_loot() {
    let (mut world, thief) = robbed(holding(&[(Item::Weapon(WeaponId::Lightning), 1), (ARMOR, 2)]));
    assert_eq!((world.build().level_of(ARMOR), wounds(&world, thief)), (1, 0.0));
    until(&mut world, |world| world.events().iter().any(|event| matches!(event, Event::Hit { .. })));
    assert!(is_gone(&world, thief));
    assert_eq!(world.build().level_of(ARMOR), 2);
}

#[test]
fn a_slain_thief_returns_an_item_level_that_only_the_forge_allows() {
    let forged = Item::Passive(roguecraft::content::PassiveId::Ballistics);
    let (mut world, thief) = robbed(arena(&built(roguecraft::content::BuildingId::Forge, 3), &[(forged, 5)]));
    assert_eq!(world.build().level_of(forged), 4);
    wait(&mut world, 1.0);
    slay(&mut world, thief);
    assert_eq!((world.build().level_of(forged), lying(&world, PickupId::Chest)), (5, 0));
}

#[test]
fn what_a_thief_escapes_with_is_gone_and_frees_its_slot() {
    let (mut world, thief) = robbed(holding(&[(ARMOR, 1)]));
    until(&mut world, |world| is_gone(world, thief));
    assert!(world.build().passives.is_empty() && world.enemies().is_empty());
}

#[test]
fn a_thief_takes_a_shield_before_a_passive_level() {
    let mut world = holding(&[(ARMOR, 1)]);
    world.stage().ship().shields = 1;
    let (mut world, thief) = robbed(world);
    assert_eq!((world.ship().shields, world.build().level_of(ARMOR)), (0, 1));
    wait(&mut world, 1.0);
    slay(&mut world, thief);
    assert_eq!(world.ship().shields, 1);
}

#[test]
fn a_thief_stays_in_reach_for_three_seconds_wherever_it_steals() {
    for height in [30.0, 120.0, 400.0, 930.0] {
        let mut world = holding(&[(ARMOR, 1)]);
        world.stage().ship().pos = vec2(100.0, height);
        let (mut world, thief) = robbed(world);
        wait(&mut world, 3.0);
        assert_eq!(world.sight().targets().count(), 1, "robbed at {height}");
        until(&mut world, |world| is_gone(world, thief));
    }
}

#[test]
fn a_thief_leaves_with_nothing_if_the_ship_leaves_its_line() {
    let mut world = holding(&[(ARMOR, 1)]);
    spawn_stationed(&mut world, Thief, ahead(500.0));
    sidestep(&mut world, 5.0);
    assert_eq!((world.build().level_of(ARMOR), world.enemies().len()), (1, 0));
}

fn pinata(world: &mut World, at: Vec2) -> Handle {
    let pinata = spawn(world, GoldenPinata, at);
    world.stage().enemies().heading[0] = vec2(1.0, 0.0);
    pinata
}

#[test]
fn a_pinata_crosses_once_and_hurts_nothing_in_its_way() {
    let mut world = unarmed();
    let pinata = pinata(&mut world, vec2(-20.0, SHIP.y));
    world.stage().place(FeatureId::Asteroid, vec2(420.0, SHIP.y - 170.0));
    assert_eq!(harm_in(&wait(&mut world, 15.0)), 0.0);
    assert!(is_gone(&world, pinata) && world.pickups().is_empty());
}

#[test]
fn a_pinata_sheds_credits_as_it_is_hit() {
    let mut world = armed(WeaponId::Lightning);
    let pinata = pinata(&mut world, vec2(20.0, 520.0));
    until(&mut world, |world| lying(world, PickupId::Credits) > 0);
    assert!(wounds(&world, pinata) > 0.0);
}
