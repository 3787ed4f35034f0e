//! How far weapons reach, and how they deal with enemies behind the ship or beside it.

use roguecraft::content::{Aim, PassiveId};

use crate::support::*;

#[test]
fn every_weapon_at_every_stage_hurts_what_is_close_behind_or_beside_the_ship() {
    for (weapon, stage) in WeaponId::all().flat_map(|weapon| (1..=EVOLVED).map(move |stage| (weapon, stage)))
    {
        for way in [Vec2::DOWN, vec2(1.0, 0.0), vec2(-1.0, 0.0)] {
            let range = Kit::of(weapon, stage).dummies(&[SHIP + way * 80.0]).run(5.0);
            assert!(range.damage_by(weapon) > 0.0, "{weapon:?} at stage {stage}, toward {way:?}");
        }
    }
}

#[test]
fn a_sidearm_is_silent_until_something_is_close() {
    for weapon in WeaponId::all().filter(|weapon| weapon.levels[0].sidearm.is_some()) {
        let salvos =
            |distance: f32| Kit::of(weapon, 1).dummies(&[SHIP + Vec2::DOWN * distance]).run(5.0).salvos();
        assert_eq!(salvos(220.0), Kit::of(weapon, 1).empty().run(5.0).salvos(), "{weapon:?}");
        assert!(salvos(80.0) > salvos(220.0), "{weapon:?}");
    }
}

#[test]
fn a_weapon_that_aims_itself_starts_with_a_short_reach_which_evolving_and_energy_core_lengthen() {
    let is_self_aimed =
        |weapon: &WeaponId| weapon.levels[0].aim != Aim::Up && weapon.levels[0].reach >= 330.0;
    for weapon in WeaponId::all().filter(is_self_aimed) {
        let fires = |kit: Kit, distance| kit.dummies(&[ahead(distance)]).run(5.0).damage_by(weapon) > 0.0;
        // A drone measures from where it flies.
        let beyond = if weapon.levels[0].drones > 0 { 430.0 } else { 385.0 };
        assert!(fires(Kit::of(weapon, 1), 310.0) && !fires(Kit::of(weapon, 1), beyond), "{weapon:?}");
        assert!(fires(Kit::of(weapon, EVOLVED), beyond), "{weapon:?}");
        assert!(fires(Kit::of(weapon, 1).with(PassiveId::EnergyCore, 3), beyond), "{weapon:?}");
    }
}
