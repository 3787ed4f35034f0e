//! Under released rules, hands are bonuses for sets of weapons. These test which sets make which, and what each gives.

use roguecraft::content::TypeHand::*;
use roguecraft::content::WeaponId::*;
use roguecraft::content::{Status, TypeHand, WeaponId};

use crate::support::*;

fn released(weapons: &[WeaponId]) -> Kit {
    Kit(Kit::all(weapons).0.altered(|setup| setup.rules = *Rules::with_id(3).unwrap()))
}

/// Returns the last hit on a giant, after some of the held weapons have fired in turn.
fn last_hit(held: &[WeaponId], fired: &[WeaponId]) -> f32 {
    let range = fired.iter().fold(released(held).giant(140.0), |range, &weapon| range.fire(weapon, 0.4));
    *range.hits_on(0).last().expect("it was hit")
}

#[test]
fn the_weapons_held_make_the_hands_that_the_rules_name() {
    let cases: &[(&[WeaponId], &[TypeHand])] = &[
        (&[Cannon, Shotgun], &[]),
        (&[Fire, LaserBeam], &[]),
        (&[Cannon, Shotgun, GunBuddy], &[Flush]),
        (&[Ice, Water], &[Flush]),
        (&[Lightning, Earth], &[Flush]),
        (&[Fire, LaserBeam, MissilePod], &[Flush]),
        (&[Cannon, Shotgun, MissilePod], &[Flush]),
        (&[Cannon, Shotgun, Fire, LaserBeam], &[TwoPair]),
        (&[Cannon, Shotgun, Ice, Water], &[Flush, TwoPair]),
        (&[Cannon, Fire, Ice], &[Straight]),
        (&[Cannon, Fire, Ice, Earth], &[Straight]),
        (&[Cannon, Shotgun, Fire, Ice], &[]),
        (&[Dark], &[]),
        (&[Cannon, Shotgun, Dark], &[Flush]),
        (&[Cannon, Fire, Dark], &[Straight]),
        (&[Cannon, Shotgun, Fire, Dark], &[Flush, TwoPair]),
    ];
    for &(weapons, hands) in cases {
        assert_eq!(
            Vec::from_iter(released(weapons).world().build().type_hands.unwrap().made()),
            hands,
            "{weapons:?}"
        );
    }
}

#[test]
fn a_flush_adds_half_to_its_own_weapons_only() {
    let held = [Cannon, Shotgun, GunBuddy, Lightning];
    assert_near(last_hit(&held, &[Cannon]) / last_hit(&[Cannon], &[Cannon]), 1.5, "in the flush");
    assert_eq!(last_hit(&held, &[Lightning]), last_hit(&[Lightning], &[Lightning]));
    assert_near(last_hit(&[Ice, Dark], &[Dark]) / last_hit(&[Dark], &[Dark]), 1.5, "the wild card");
}

#[test]
fn two_pair_makes_statuses_last_twice_as_long() {
    let burning_ticks = |held: &[WeaponId]| {
        let mut range = released(held).giant(140.0).fire(LaserBeam, 0.02);
        while range.world.enemies().statuses[0].has(Status::Burn) {
            range = range.wait(0.02);
        }
        range.world.tick() as f32
    };
    let ratio =
        burning_ticks(&[LaserBeam, Fire, Cannon, Shotgun]) / burning_ticks(&[LaserBeam, Fire, Cannon]);
    assert!((1.85..2.2).contains(&ratio), "{ratio}");
}

#[test]
fn a_straight_doubles_shock_and_steam_but_not_a_plain_hit() {
    for (second, third) in [(Lightning, Cannon), (Fire, Cannon)] {
        let pair = [Water, second];
        let straight = [Water, second, third];
        assert_near(last_hit(&straight, &pair) / last_hit(&pair, &pair), 2.0, second);
        assert_eq!(last_hit(&straight, &[second]), last_hit(&pair, &[second]));
    }
}

#[test]
fn a_straight_doubles_a_plague() {
    let over_time = |held: &[WeaponId]| {
        let range = released(held).giant(140.0).fire(Lightning, 0.05).fire(LaserBeam, 0.05);
        let dealt = |range: &Range| range.damage_by(Lightning) + range.damage_by(LaserBeam);
        let struck = dealt(&range);
        dealt(&range.wait(1.0)) - struck
    };
    assert_near(
        over_time(&[Lightning, LaserBeam, Cannon]) / over_time(&[Lightning, LaserBeam]),
        2.0,
        "plague",
    );
}

#[test]
fn todays_weapons_make_no_such_hand() {
    let hit = |held: &[WeaponId]| Kit::all(held).giant(140.0).fire(Cannon, 0.4).hits_on(0);
    assert_eq!(hit(&[Cannon, Shotgun, GunBuddy]), hit(&[Cannon]));
}
