//! Each form does what its card says, at both stages: at the weapon's third level (three stars), and evolved.

use roguecraft::content::{Attack, MASTERY_LEVEL, Status};
use roguecraft::sim::{Card, HostileShot, Plan};

use crate::support::*;

const LEFT: Vec2 = vec2(-1.0, 0.0);
const RIGHT: Vec2 = vec2(1.0, 0.0);
const STEER_RIGHT: Input = Input::Steer(100, 0);

fn at_both_stages(form: FormId, check: impl Fn(Kit, &Attack)) {
    for (stage, attack) in [MASTERY_LEVEL, EVOLVED].into_iter().zip(form.attacks.as_ref().unwrap()) {
        check(Kit::in_form(form, stage), attack);
    }
}

fn salvo(kit: &Kit, form: FormId) -> Range {
    kit.empty().fire(form.weapon, 0.1)
}

fn add_hostile_shot(range: &mut Range, pos: Vec2) {
    range.world.stage().hostile_shots().push(HostileShot { pos, prev: pos, ..HostileShot::default() });
}

#[test]
fn a_first_form_is_the_weapon_as_it_was_and_the_second_is_not() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let dealt = |kit: Kit| kit.dummy_crowd().run(3.0).damage_by(weapon);
        let forms: Vec<_> = weapon.forms().map(|form| dealt(Kit::in_form(form, stage))).collect();
        assert!(
            matches!(forms[..], [first, second] if first == dealt(Kit::of(weapon, stage)) && second != first)
        );
    }
}

#[test]
fn a_third_star_from_a_chest_asks_for_a_form_only_if_both_are_unlocked_and_the_evolution_keeps_it() {
    for weapon in WeaponId::all() {
        let mastered = |plan: Plan| {
            let item = Item::Weapon(weapon);
            let mut world =
                World::new(plan.setup().in_mode(QUIET).holding(&[(item, 2)]).drawing_from(vec![item]));
            drop_on_ship(&mut world, PickupId::Chest, 1.0);
            until(&mut world, |world| world.build().level_of(item) == 3);
            world.step(Input::IDLE);
            world
        };
        let plan = Plan::new(1, FIRST, ShipId::Ace);
        assert_eq!(mastered(plan.clone()).prompt().is_some(), weapon.starter, "{weapon:?}");

        let mut world = mastered(plan.with_everything_unlocked());
        assert!(offer(&world).unwrap().cards().eq(weapon.forms().map(Card::Form)));
        world.step(Input::Pick(1));
        take(&mut world, Card::Evolve(weapon));
        let held = world.build().weapon(weapon).unwrap();
        assert!(held.evolved && held.form == Some(weapon.second_form()));
    }
}

#[test]
fn broadside_fires_as_many_to_the_left_as_to_the_right_and_none_up() {
    at_both_stages(FormId::Broadside, |kit, attack| {
        let range = salvo(&kit, FormId::Broadside);
        let toward =
            |side: Vec2| range.world.shots().direction.iter().filter(|way| way.dot(side) > 0.8).count();
        assert_eq!([toward(LEFT), toward(RIGHT)], [usize::from(attack.count) / 2; 2]);
    });
}

#[test]
fn bayonet_thrusts_the_way_that_the_ship_flies() {
    at_both_stages(FormId::Bayonet, |kit, _| {
        for (input, way) in [(STEER_RIGHT, RIGHT), (Input::Steer(-100, 0), LEFT)] {
            let range = kit.dummies(&[ahead(150.0)]).fly(input, 0.3).fire(WeaponId::Shotgun, 0.05);
            let newest = range.world.shots().rows().min_by_key(|shot| shot.age_ticks).unwrap();
            assert!(newest.direction.dot(way) > 0.7);
        }
    });
}

#[test]
fn wing_flies_abreast_and_fires_up_whatever_is_beside_it() {
    at_both_stages(FormId::Wing, |kit, attack| {
        let range = kit.dummies(&[SHIP + Vec2::DOWN * 120.0]).run(1.0);
        let shots = range.world.shots();
        assert!(range.hits() == 0 && shots.direction.iter().all(|way| way.dot(Vec2::UP) > 0.95));
        let columns: std::collections::BTreeSet<_> =
            shots.pos.iter().map(|pos| (pos.x / 20.0) as i32).collect();
        assert!(columns.len() >= usize::from(attack.drones));
    });
}

#[test]
fn coil_forks_and_races_while_the_ship_holds_still() {
    at_both_stages(FormId::Coil, |kit, _| {
        let mut moving = kit.dummy_crowd();
        for turn in 0..40 {
            moving = moving.fly(Input::Steer([100, -100][turn % 2], 0), 0.25);
        }
        let still = kit.dummy_crowd().run(10.0);
        assert!(still.salvos() >= moving.salvos() * 2, "{} and {}", still.salvos(), moving.salvos());
        let once = kit.dummy_crowd().fire(WeaponId::Lightning, 0.1);
        assert!(
            once.count(|event| matches!(event, Event::Arc { from, .. } if from.is_within(40.0, SHIP))) >= 4
        );
    });
}

#[test]
fn hail_circles_the_ship_and_slows_what_it_cuts_even_from_behind() {
    at_both_stages(FormId::Hail, |kit, attack| {
        let range = kit.dummies(&[SHIP + Vec2::DOWN * 115.0]).fire(WeaponId::Ice, 1.2);
        let circling =
            range.world.shots().pos.iter().filter(|pos| (95.0..140.0).contains(&pos.distance(SHIP)));
        assert_eq!(circling.count(), usize::from(attack.count));
        assert!(range.world.enemies().statuses[range.enemy(0)].has(Status::Freeze));
    });
}

#[test]
fn afterburner_leaves_fire_behind_only_while_the_ship_flies() {
    at_both_stages(FormId::Afterburner, |kit, _| {
        assert!(kit.empty().run(4.0).world.shots().is_empty());
        let world = kit.empty().fly(STEER_RIGHT, 0.7).world;
        assert!(world.shots().len() >= 3 && world.shots().pos.iter().all(|pos| pos.x < world.ship().pos.x));
    });
}

#[test]
fn fountain_reaches_all_round() {
    at_both_stages(FormId::Fountain, |kit, _| {
        let spots = [Vec2::UP, Vec2::DOWN, LEFT, RIGHT].map(|way| SHIP + way * 140.0);
        assert_eq!(kit.dummies(&spots).run(4.0).posts_hit(), 4);
    });
}

#[test]
fn fault_erupts_far_ahead_and_not_beside_the_ship() {
    at_both_stages(FormId::Fault, |kit, _| {
        let range =
            kit.dummies(&[ahead(150.0), ahead(400.0), SHIP + RIGHT * 200.0]).fire(WeaponId::Earth, 1.0);
        assert_eq!([0, 1, 2].map(|target| range.hits_on(target).is_empty()), [false, false, true]);
        assert!(range.world.enemies().statuses[range.enemy(0)].has(Status::Poison));
    });
}

#[test]
fn eclipse_drifts_up_eats_shots_and_makes_allies() {
    at_both_stages(FormId::Eclipse, |kit, _| {
        let mut range = kit.respawning_targets(&[ahead(250.0) + RIGHT * 40.0], 1e4);
        add_hostile_shot(&mut range, ahead(120.0) + LEFT * 40.0);
        add_hostile_shot(&mut range, SHIP + LEFT * 230.0);
        let world = range.fire(WeaponId::Dark, 1.8).world;
        assert!(world.hostile_shots().len() == 1 && world.tally().converts > 0);
    });
}

#[test]
fn sabre_burns_what_the_ship_backs_away_from_and_never_pauses() {
    at_both_stages(FormId::Sabre, |kit, _| {
        let mut range =
            kit.dummies(&[SHIP + LEFT * 100.0, ahead(250.0) + LEFT * 200.0]).fly(STEER_RIGHT, 0.5);
        for _ in 0..16 {
            let hits = range.hits();
            range = range.run(0.5);
            assert!(range.hits() > hits);
        }
        assert!(range.hits_on(1).is_empty());
    });
}

#[test]
fn boomerang_cuts_through_on_its_way_out_and_comes_back_to_the_ship() {
    at_both_stages(FormId::Boomerang, |kit, attack| {
        let range = kit.dummies(&[ahead(100.0), ahead(200.0)]).fire(WeaponId::RicochetDisk, 0.9);
        assert_eq!((range.posts_hit(), range.world.shots().len()), (2, attack.count.into()));
        let outward = range.hits();
        let range = range.wait(0.8);
        assert!(range.hits() > outward && range.world.shots().is_empty());
    });
}

#[test]
fn minefield_drifts_up_and_blasts_what_touches_it() {
    at_both_stages(FormId::Minefield, |kit, attack| {
        let laid = kit.dummies(&[ahead(150.0), ahead(150.0) + RIGHT * 32.0]).fire(WeaponId::MissilePod, 1.0);
        assert_eq!((laid.world.shots().len(), laid.hits()), (attack.count.into(), 0));
        assert_eq!(laid.wait(1.2).posts_hit(), 2);
    });
}
