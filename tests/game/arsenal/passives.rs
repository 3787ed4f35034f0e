//! Each passive, on every weapon that its words cover. Those that guard the hull are in `hull`.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::PassiveId::*;
use roguecraft::content::{EnemyId, Medium, PassiveId, PickupId, Tags, WeaponId};
use roguecraft::sim::{Event, Input, Item, World};

use crate::support::*;

/// Returns whether the measure rises with each level of the passive, starting from none.
fn rises(kit: &Kit, passive: PassiveId, measure: impl Fn(Kit) -> f32) -> bool {
    let values = [0, 1, 2, 3].map(|level| measure(kit.clone().with(passive, level)));
    values.windows(2).all(|pair| pair[1] > pair[0])
}

fn first_hit(kit: Kit) -> f32 {
    kit.giant(140.0).run(1.0).hits_on(0)[0]
}

fn salvos(kit: Kit) -> f32 {
    kit.giant(140.0).run(20.0).salvos() as f32
}

#[test]
fn ballistics_strengthens_physical_weapons_and_no_others() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let kit = Kit::of(weapon, stage);
        match weapon.tags.meets(Tags::PHYSICAL) {
            true => assert!(rises(&kit, Ballistics, first_hit), "{weapon:?} {stage}"),
            false => assert_eq!(first_hit(kit.clone().with(Ballistics, 3)), first_hit(kit), "{weapon:?}"),
        }
    }
}

#[test]
fn weapon_speed_up_quickens_every_weapon() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        assert!(rises(&Kit::of(weapon, stage), WeaponSpeedUp, salvos), "{weapon:?} {stage}");
    }
}

#[test]
fn energy_core_enlarges_every_shot_and_beam_and_lengthens_it() {
    for (weapon, stage) in
        every_weapon_mastered_and_evolved().filter(|&(weapon, _)| weapon != WeaponId::Lightning)
    {
        let opening = |kit: Kit| kit.giant(260.0).run(0.02).world;
        let size = |kit| {
            let world = opening(kit);
            world.shots().radius.first().copied().unwrap_or(world.build().weapons[0].beam_width)
        };
        let reach = |kit| {
            let world = opening(kit);
            world.shots().reach.first().copied().unwrap_or(
                world.player().reach_of(&world.build().weapons[0], world.build().weapons[0].attack()),
            )
        };
        let kit = Kit::of(weapon, stage);
        assert!(rises(&kit, EnergyCore, size), "{weapon:?} {stage}");
        // Fire's reach is not checked, since its shot is lobbed and flies only as far as its target.
        assert!(weapon == WeaponId::Fire || rises(&kit, EnergyCore, reach), "{weapon:?} {stage}");
    }
}

#[test]
fn energy_core_lets_aimed_weapons_reach_an_enemy_that_was_too_far() {
    for weapon in [WeaponId::Shotgun, WeaponId::Lightning, WeaponId::Fire, WeaponId::LaserBeam] {
        let hits = |kit: Kit| {
            let mut range = kit.dummies(&[vec2(270.0, 900.0 - weapon.attack(1, false).reach * 1.13)]);
            range.world.stage().ship().pos.y = 900.0;
            range.run(3.0).hits()
        };
        let kit = Kit::of(weapon, 1);
        assert!(hits(kit.clone()) == 0 && hits(kit.with(EnergyCore, 3)) > 0, "{weapon:?}");
    }
}

#[test]
fn energy_core_lengthens_the_jumps_of_lightning() {
    let Medium::Chain { jump } = WeaponId::Lightning.attack(1, false).medium else { panic!("it is a chain") };
    let struck = |kit: Kit| kit.dummies(&[ahead(100.0), ahead(120.0 + jump * 1.1)]).run(0.1).posts_hit();
    let kit = Kit::of(WeaponId::Lightning, 1);
    assert_eq!((struck(kit.clone()), struck(kit.with(EnergyCore, 3))), (1, 2));
}

#[test]
fn critical_systems_doubles_some_hits_of_every_weapon() {
    let criticals = |range: &Range| range.count(|event| matches!(event, Event::Hit { critical: true, .. }));
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let kit = Kit::of(weapon, stage);
        let [plain, with_criticals] =
            [0, 3].map(|level| kit.clone().with(CriticalSystems, level).dummy_crowd().run(4.0));
        assert!(
            criticals(&plain) == 0 && (1..with_criticals.hits()).contains(&criticals(&with_criticals)),
            "{weapon:?} {stage}"
        );
    }
    let damage = WeaponId::Cannon.attack(1, false).damage;
    let range = Kit::of(WeaponId::Cannon, 1).with(CriticalSystems, 3).giant(260.0).run(5.0);
    assert_eq!(range.hits_on(0).iter().filter(|&&hit| hit == damage * 2.0).count(), criticals(&range));
}

#[test]
fn thruster_mod_speeds_every_shot_that_flies() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        if matches!(weapon.attack(stage, stage == EVOLVED).medium, Medium::Shot(shot) if shot.speed > 0.0) {
            let flown = |kit: Kit| kit.giant(280.0).run(0.05).world.shots().flown[0];
            assert!(rises(&Kit::of(weapon, stage), ThrusterMod, flown), "{weapon:?} {stage}");
        }
    }
}

#[test]
fn thruster_mod_makes_the_ship_faster_and_quicker_off_the_mark() {
    let after = |kit: &Kit, ticks| {
        let mut world = kit.world();
        run_with(&mut world, ticks, Input::steer(Vec2::UP));
        world.ship().vel.length()
    };
    assert!(rises(&Kit::unarmed(), ThrusterMod, |kit| after(&kit, 30)));
    assert!(rises(&Kit::unarmed(), ThrusterMod, |kit| after(&kit, 2) / after(&kit, 30)));
}

#[test]
fn overdrive_quickens_every_weapon_only_while_xp_comes_in() {
    let salvos_while_xp_comes_in = |kit: Kit| {
        let mut range = kit.giant(140.0);
        for _ in 0..24 {
            range.world.stage().drop_pickup(PickupId::Shard, SHIP, 0.001);
            range = range.run(0.5);
        }
        range.salvos() as f32
    };
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let kit = Kit::of(weapon, stage);
        assert!(
            salvos_while_xp_comes_in(kit.clone().with(OverdriveReactor, 3))
                > salvos_while_xp_comes_in(kit.clone()) * 1.2,
            "{weapon:?} {stage}"
        );
    }
    let kit = Kit::of(WeaponId::Cannon, 1);
    assert!(rises(&kit, OverdriveReactor, salvos_while_xp_comes_in));
    assert_eq!(salvos(kit.clone().with(OverdriveReactor, 3)), salvos(kit));
}

#[test]
fn a_burst_of_overdrive_ends_even_if_a_thief_takes_the_reactor() {
    for robbed in [false, true] {
        let mut world = quiet(&[(Item::Passive(OverdriveReactor), 1)]);
        if robbed {
            spawn(&mut world, EnemyId::Thief, ahead(400.0));
        }
        for _ in 0..if robbed { 900 } else { 5 } {
            if world.build().level_of(Item::Passive(OverdriveReactor)) > 0 {
                world.stage().drop_pickup(PickupId::Shard, SHIP, 0.001);
                run(&mut world, 1);
            }
        }
        assert!(world.player().is_in_overdrive());
        assert_eq!(world.build().level_of(Item::Passive(OverdriveReactor)) == 0, robbed);
        run(&mut world, 300);
        assert!(!world.player().is_in_overdrive(), "robbed: {robbed}");
    }
}

#[test]
fn pickup_radius_draws_xp_and_credits_from_further_away() {
    for kind in [PickupId::Shard, PickupId::Credits] {
        let drawn = |kit: Kit| {
            let mut world = kit.world();
            for step in 1..40u8 {
                world.stage().drop_pickup(kind, ahead(f32::from(step) * 10.0), 0.01);
            }
            run(&mut world, 1);
            world.pickups().rows().filter(|pickup| pickup.pull > 0.0).count() as f32
        };
        assert!(rises(&Kit::unarmed(), PickupRadius, drawn), "{kind:?}");
    }
}

#[test]
fn each_level_of_salvage_unit_brings_pinatas_more_often() {
    let pinatas = |kit: Kit| {
        let mut world = kit.world();
        let mut seen = 0;
        for _ in 0..200 {
            run(&mut world, 60);
            seen += world.enemies().rows().filter(|enemy| enemy.kind == EnemyId::GoldenPinata).count();
            world.stage().enemies().remove_all();
        }
        seen as f32
    };
    assert!(rises(&Kit::unarmed(), SalvageUnit, pinatas));
}

#[test]
fn every_weapon_knocks_credits_out_of_a_pinata() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let mut world = Kit::of(weapon, stage).world();
        spawn(&mut world, EnemyId::GoldenPinata, ahead(140.0));
        for _ in 0..120 {
            world.stage().enemies().pos.fill(ahead(140.0));
            run(&mut world, 1);
        }
        let loose = |world: &World| world.pickups().rows().any(|pickup| pickup.kind == PickupId::Credits);
        assert!(loose(&world) || world.tally().credits > 0, "{weapon:?} {stage}");
    }
}

#[test]
fn drone_bay_makes_drones_hit_harder_and_more_often_and_leaves_other_weapons_alone() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let kit = Kit::of(weapon, stage);
        if weapon.tags.meets(Tags::MINION) {
            assert!(rises(&kit, DroneBayExpansion, first_hit) && rises(&kit, DroneBayExpansion, salvos));
        } else {
            let damage = |kit: Kit| kit.giant(140.0).run(3.0).damage_by(weapon);
            assert_near(damage(kit.clone().with(DroneBayExpansion, 3)), damage(kit), weapon);
        }
    }
}

#[test]
fn drone_bay_makes_converts_hit_harder_and_more_often() {
    let [plain, helped] = [0, 3].map(|level| {
        let mut range = Kit::of(WeaponId::Dark, 1).with(DroneBayExpansion, level).dummies(&[ahead(400.0)]);
        spawn(&mut range.world, EnemyId::Drone, ahead(150.0));
        range.fire(WeaponId::Dark, 5.0).hits_on(0)
    });
    assert!(helped[0] > plain[0] && helped.len() > plain.len());
}
