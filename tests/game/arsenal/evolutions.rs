//! What each evolution does that the last level of its weapon doesn't.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::WeaponId::*;
use roguecraft::content::{ShotId, WeaponId};
use roguecraft::sim::{Event, World};

use crate::support::*;

/// Returns the measure at level 3, and evolved.
fn before_and_after<T>(weapon: WeaponId, measure: impl Fn(Kit) -> T) -> (T, T) {
    (measure(Kit::of(weapon, 3)), measure(Kit::of(weapon, EVOLVED)))
}

fn shots(world: &World) -> f32 {
    world.shots().len() as f32
}

#[test]
fn railstorm_hits_send_shockwaves_to_enemies_beside_the_line_of_fire() {
    let spots = [ahead(300.0) + vec2(20.0, 0.0), ahead(280.0) + vec2(70.0, 0.0)];
    let (before, after) = before_and_after(Cannon, |kit| kit.dummies(&spots).run(1.0).posts_hit());
    assert_eq!((before, after), (1, 2));
}

#[test]
fn auto_scatter_covers_both_flanks_without_a_break() {
    let spots = [ahead(150.0), SHIP + vec2(200.0, -110.0), SHIP + vec2(-200.0, -110.0)];
    let (before, after) = before_and_after(Shotgun, |kit| kit.dummies(&spots).run(3.0));
    assert_eq!((before.posts_hit(), after.posts_hit()), (1, 3));
    assert!(after.salvos() > before.salvos() * 5);
}

#[test]
fn drone_swarm_fires_volleys_from_five_drones() {
    let (before, after) = before_and_after(GunBuddy, |kit| kit.giant(340.0).fire(GunBuddy, 0.05));
    assert_eq!((before.salvos(), before.world.shots().len()), (3, 3));
    assert!(after.salvos() == 5 && after.world.shots().len() >= 10);
}

#[test]
fn storm_nexus_strikes_hundreds_once_each_but_none_beyond_a_gap() {
    // Seven close rows of 42 dummies, and then one far from them all, which is number 294.
    let mut spots: Vec<_> = (0..294u16)
        .map(|cell| vec2(f32::from(cell % 42) * 12.0 + 20.0, f32::from(cell / 42) * 45.0 + 400.0))
        .collect();
    spots.push(vec2(270.0, 90.0));
    let (before, after) = before_and_after(Lightning, |kit| kit.dummies(&spots).fire(Lightning, 0.02));
    assert!(before.hits() < 20);
    // The chain must not stop at what a byte can count.
    assert!(after.hits() > 256, "{}", after.hits());
    assert_eq!((after.posts_hit(), after.hits_on(294).len()), (after.hits(), 0));
}

#[test]
fn cryo_lances_pierce_deeper_and_burst_into_shards() {
    let column = [300.0, 360.0, 420.0, 480.0].map(ahead);
    let (before, after) = before_and_after(Ice, |kit| kit.dummies(&column).fire(Ice, 1.0).posts_hit());
    assert!(before < 4 && after == 4, "{before}, {after}");
    let splinters =
        |world: &World| world.shots().rows().filter(|shot| shot.kind == ShotId::Splinter).count() as f32;
    let (before, after) = before_and_after(Ice, |kit| kit.dummies(&column).peak(1.0, splinters));
    assert!(before == 0.0 && after >= 3.0);
}

#[test]
fn combustion_runs_down_a_fuse_of_frail_enemies() {
    let fuse: Vec<_> = (0..12u8).map(|place| vec2(30.0 + f32::from(place) * 42.0, 300.0)).collect();
    let slain = |kit: Kit| {
        let range = kit.respawning_targets(&fuse, 0.5).fire(Fire, 2.5);
        let fell = |spot: &&Vec2| {
            range.count(|event| matches!(event, Event::Killed { at, .. } if at.is_within(5.0, **spot))) > 0
        };
        fuse.iter().filter(fell).count()
    };
    let (before, after) = before_and_after(Fire, slain);
    assert!(before < 12 && after == 12, "{before}, {after}");
}

#[test]
fn tidal_surge_spans_the_screen_from_any_side() {
    let row = [10.0, 270.0, 530.0].map(|x| vec2(x, 400.0));
    let (before, after) = before_and_after(Water, |kit| {
        let mut range = kit.dummies(&row);
        range.world.stage().ship().pos.x = 20.0;
        range.fire(Water, 2.0).posts_hit()
    });
    assert_eq!((before, after), (1, 3));
}

#[test]
fn tidal_surge_washes_hostile_shots_away() {
    let left = before_and_after(Water, |kit| {
        let mut range = kit.empty();
        let bullet = range.world.stage().hostile_shots().push(Default::default()).expect("the pool has room");
        range.world.stage().hostile_shots().pos[bullet] = ahead(250.0);
        range.run(1.0).world.hostile_shots().len()
    });
    assert_eq!(left, (1, 0));
}

#[test]
fn tectonic_cracks_branch_and_branch_again() {
    let depth = |world: &World| world.shots().rows().map(|shot| shot.generation).max().unwrap_or(0).into();
    assert_eq!(before_and_after(Earth, |kit| kit.empty().peak(0.9, depth)), (0.0, 2.0));
    let trunks = f32::from(Earth.evolution.attack.count);
    assert!(Kit::of(Earth, EVOLVED).empty().peak(0.9, shots) > trunks * 2.0);
}

#[test]
fn the_shadow_legion_stays_for_good() {
    let (before, after) = before_and_after(Dark, |kit| kit.crowd().run(1.0).wait(15.0).world.allies().len());
    assert!(before == 0 && after > 0);
}

#[test]
fn past_its_cap_the_shadow_legion_grows_stronger_instead_of_larger() {
    let strength = |world: &World| world.allies().damage.iter().sum::<f32>();
    let full = Kit::of(Dark, EVOLVED).respawning_targets(&scattered(), 500.0).run(20.0);
    assert!(full.world.allies().is_full());
    let before = strength(&full.world);
    assert!(strength(&full.run(5.0).world) > before);
}

#[test]
fn the_solar_lance_starts_narrow_and_ends_as_wide_as_the_screen() {
    let row = [10.0, 530.0].map(|x| vec2(x, 300.0));
    let burn = |kit: Kit, time| {
        let mut range = kit.dummies(&row);
        range.world.stage().ship().pos.x = 16.0;
        range.run(time).posts_hit()
    };
    assert_eq!(before_and_after(LaserBeam, |kit| burn(kit, 0.5)), (1, 1));
    assert_eq!(before_and_after(LaserBeam, |kit| burn(kit, 5.0)), (1, 2));
}

#[test]
fn pinballs_multiply_as_they_bounce() {
    let (before, after) = before_and_after(RicochetDisk, |kit| kit.dummy_crowd().peak(1.0, shots));
    assert!(after >= before * 3.0, "{before}, {after}");
}

#[test]
fn nova_missiles_split_twice_in_flight() {
    let (before, after) = before_and_after(MissilePod, |kit| kit.dummies(&[ahead(370.0)]).peak(1.15, shots));
    assert_eq!(before, f32::from(MissilePod.attack(3, false).count));
    assert!(after >= f32::from(MissilePod.evolution.attack.count) * 3.0, "{after}");
}
