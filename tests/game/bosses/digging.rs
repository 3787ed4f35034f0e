//! What each kind of attack does to a boss's body.

use WeaponId::{Cannon, Dark, Earth, Fire, Ice, LaserBeam, Lightning, Shotgun};
use roguecraft::content::{Medium, Status};
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{Fate, Source};

use crate::support::*;

/// No glyph of a boss with this much hull breaks in a test's time.
const UNBREAKABLE: f32 = 3e6;
/// This is more layers than any body has.
const ANY_DEPTH: usize = 99;

/// Brings in a boss against this kit, whose weapons are silent until the boss has entered.
fn duel(kit: &Kit, kind: EnemyId, hull: f32) -> World {
    let mut world = kit.world();
    world.stage().ship().pos = vec2(270.0, 940.0);
    let weapons = std::mem::take(&mut world.stage().build().weapons);
    summon(&mut world, kind, hull);
    world.stage().build().weapons = weapons;
    world
}

/// Plays one tick with the ship held this far from the core, and nothing else to shoot at.
fn hold(world: &mut World, offset: Vec2) {
    world.stage().ship().pos = ARENA.grown(-20.0).clamp(boss(world).core_pos() + offset);
    world.stage().ship().safety_ticks = 5;
    for minion in 1..world.enemies().len() {
        world.stage().enemies().remove(minion);
    }
    run(world, 1);
}

fn hold_for(world: &mut World, offset: Vec2, seconds: f32) {
    for _ in 0..ticks(seconds) {
        hold(world, offset);
    }
}

/// Lists the glyphs that are damaged or gone.
fn harmed(world: &World) -> Vec<usize> {
    (0..boss(world).glyphs().len()).filter(|&glyph| boss(world).glyphs().health[glyph] < 1.0).collect()
}

/// How many layers lie between each glyph of a whole body and its outside.
fn depths(world: &World) -> Vec<usize> {
    let cells = &boss(world).anatomy().cells;
    // A glyph with fewer than eight neighbours is on the outside. Each pass then works one layer further in.
    let mut depths: Vec<usize> =
        cells.iter().map(|cell| if cell.neighbours.len() < 8 { 0 } else { ANY_DEPTH }).collect();
    for _ in 0..12 {
        for (glyph, cell) in cells.iter().enumerate() {
            for &neighbour in cell.neighbours.iter() {
                depths[glyph] = depths[glyph].min(depths[neighbour as usize] + 1);
            }
        }
    }
    depths
}

fn all_stages() -> Vec<(WeaponId, u8)> {
    WeaponId::all().flat_map(|weapon| (1..=EVOLVED).map(move |stage| (weapon, stage))).collect()
}

#[test]
fn no_blow_passes_standing_armour_unless_its_weapon_says_so() {
    let stages = all_stages();
    on_all_cores(stages.len() as u32, |case| {
        let (weapon, stage) = stages[case as usize];
        let attack = weapon.attack(stage, stage == EVOLVED);
        for (kind, offset) in [(Dreadnought, vec2(-30.0, 215.0)), (Warden, vec2(60.0, 250.0))] {
            let mut world = duel(&Kit::of(weapon, stage), kind, UNBREAKABLE);
            hold_for(&mut world, offset, 6.0);
            let (depths, harmed) = (depths(&world), harmed(&world));
            let deepest = harmed.iter().map(|&glyph| depths[glyph]).max();
            let layers = match attack.medium {
                // Lightning runs along metal, and spikes erupt inside.
                Medium::Chain { .. } => ANY_DEPTH,
                Medium::Shot(shot) if shot.erupts => ANY_DEPTH,
                // A wave pierces every enemy, but harms only a boss's outer layer.
                _ if attack.pierce == u8::MAX => 0,
                // The burst of a piercing shot starts as deep as the shot has gone.
                Medium::Shot(shot) if shot.on_hit.is_some() && attack.pierce > 0 => {
                    usize::from(attack.pierce) + 1
                }
                _ => attack.pierce.into(),
            };
            assert!(
                deepest.is_none_or(|depth| depth <= layers),
                "{weapon:?} {stage} on {kind:?}: {deepest:?}"
            );
            assert!(world.player().damage_by(Source::Weapon(weapon)) > 0.0, "{weapon:?} {stage} on {kind:?}");
            assert!(standing(&world).len() == depths.len());
        }
    });
}

#[test]
fn every_weapon_and_evolution_digs_to_every_core_and_kills_it() {
    let stages: Vec<_> = every_weapon_mastered_and_evolved().collect();
    on_all_cores(stages.len() as u32, |case| {
        let (weapon, stage) = stages[case as usize];
        for kind in EnemyId::bosses() {
            let mut world = duel(&Kit::of(weapon, stage), kind, 700.0);
            let mut core_was_hit = false;
            let distance = if weapon == Earth { 160.0 } else { 240.0 };
            while world.enemies().boss().is_some() {
                assert!(
                    world.tick() < ticks(150.0),
                    "{weapon:?} {stage} leaves {kind:?} {}",
                    boss_hull_share(&world)
                );
                let core = world.enemies().handle(0);
                hold(&mut world, Vec2::DOWN * distance);
                core_was_hit |= world
                    .events()
                    .iter()
                    .any(|event| matches!(event, Event::Hit { enemy, .. } if *enemy == core));
            }
            assert!(core_was_hit, "{weapon:?} {stage} on {kind:?}");
        }
    });
}

#[test]
fn shots_and_a_beam_dig_a_narrow_channel_and_a_blast_bites_a_round_hole() {
    let hole = |weapon: WeaponId, hull: f32, seconds: f32| {
        let mut world = duel(&Kit::of(weapon, 1), Dreadnought, hull);
        hold_for(&mut world, vec2(0.0, 330.0), seconds);
        let cells = &boss(&world).anatomy().cells;
        let fate = &boss(&world).glyphs().fate;
        let gone =
            (0..cells.len()).filter(|&glyph| fate[glyph] == Fate::Broken).map(|glyph| cells[glyph].rest.0);
        let span = |along: fn(Vec2) -> f32| {
            gone.clone().map(along).fold(f32::MIN, f32::max)
                - gone.clone().map(along).fold(f32::MAX, f32::min)
        };
        (span(|rest| rest.x), span(|rest| rest.y))
    };
    for weapon in [Cannon, LaserBeam] {
        let (width, depth) = hole(weapon, 600.0, 2.2);
        assert!(width <= 50.0 && depth >= 45.0, "{weapon:?}: {width} by {depth}");
    }
    let (width, depth) = hole(Fire, 400.0, 1.2);
    assert!(width >= 50.0 && width > depth, "{width} by {depth}");
}

fn glyphs_with_status(world: &World, status: Status) -> usize {
    boss(world).glyphs().status.iter().flatten().filter(|held| held.0 == status).count()
}

#[test]
fn fire_spreads_along_an_edge_and_burns_out() {
    let mut world = duel(&Kit::of(Fire, 1), Dreadnought, UNBREAKABLE);
    while glyphs_with_status(&world, Status::Burn) == 0 {
        assert!(world.tick() < ticks(10.0));
        hold(&mut world, vec2(0.0, 300.0));
    }
    world.stage().build().weapons.clear();
    let lit = glyphs_with_status(&world, Status::Burn);
    wait(&mut world, 1.6);
    assert!(glyphs_with_status(&world, Status::Burn) >= lit + 5 && harmed(&world).len() > lit);
    wait(&mut world, 1.0);
    assert_eq!(glyphs_with_status(&world, Status::Burn), 0);
}

#[test]
fn frost_makes_glyphs_brittle() {
    let damage_of_pellets = |kit: Kit| {
        let mut world = duel(&kit, Dreadnought, UNBREAKABLE);
        hold_for(&mut world, vec2(0.0, 230.0), 12.0);
        world.player().damage_by(Source::Weapon(Shotgun))
    };
    let plain = damage_of_pellets(Kit::of(Shotgun, 1));
    let frosted = damage_of_pellets(Kit::of(Shotgun, 1).and(Ice, 2));
    assert!(frosted > plain * 1.5, "{frosted} against {plain}");
}

#[test]
fn nature_does_triple_to_the_storm_eye_alone() {
    let [eye, warden] = [StormEye, Warden].map(|kind| {
        let mut world = duel(&Kit::of(Lightning, 1), kind, UNBREAKABLE);
        let armour = glyphs_where(&world, |rest| rest.x.abs() < 60.0 || !rest.is_within(150.0, Vec2::ZERO));
        let cells = &boss(&world).anatomy().cells;
        break_glyphs(
            &mut world,
            armour.into_iter().filter(|&glyph| cells[glyph].organ != Some(roguecraft::sim::CORE_ORGAN)),
        );
        let hits = (0..6 * SECOND).flat_map(|_| {
            hold(&mut world, vec2(0.0, 200.0));
            world.events().to_vec()
        });
        hits.filter_map(|event| {
            if let Event::Hit { damage, critical: false, .. } = event { Some(damage) } else { None }
        })
        .fold(0.0, f32::max)
    });
    assert!(warden > 0.0);
    assert_near(eye, warden * 3.0, "a bolt at the core");
}

#[test]
fn lightning_runs_along_metal_but_not_through_flesh() {
    let deepest = |kind: EnemyId, offset: Vec2| {
        let mut world = duel(&Kit::of(Lightning, 3), kind, UNBREAKABLE);
        hold_for(&mut world, offset, 3.0);
        let depths = depths(&world);
        harmed(&world).into_iter().map(|glyph| depths[glyph]).max().unwrap()
    };
    assert!(deepest(Dreadnought, vec2(0.0, -210.0)) >= 2);
    assert_eq!(deepest(BroodMother, vec2(0.0, -220.0)), 0);
}

#[test]
fn a_magazine_blows_a_hole_far_larger_than_the_shot_that_hit_it() {
    let mut world = duel(&Kit::of(Cannon, 1), Dreadnought, 1500.0);
    let mut before = 0;
    while !world.events().iter().any(|event| matches!(event, Event::BlewUp { part: None, .. })) {
        assert!(world.tick() < ticks(30.0));
        before = standing(&world).len();
        hold(&mut world, vec2(-140.0, 300.0));
    }
    assert!(standing(&world).len() + 25 < before);
}

#[test]
fn allies_go_for_a_boss() {
    let mut world = Kit::of(Dark, EVOLVED).world();
    for number in 0..3_u8 {
        spawn(&mut world, Drone, ahead(200.0 + f32::from(number) * 30.0));
    }
    until(&mut world, |world| world.enemies().is_empty());
    world.stage().build().weapons.clear();
    summon(&mut world, Warden, 2000.0);
    hold_for(&mut world, vec2(0.0, 330.0), 10.0);
    assert!(world.tally().boss.unwrap().glyphs_destroyed > 10);
}

#[test]
fn weapons_that_aim_go_for_the_part_that_the_ship_is_under() {
    for (offset, name) in [(vec2(-215.0, 200.0), "Mortar"), (vec2(-110.0, 260.0), "Fan gun")] {
        let mut world = duel(&Kit::of(Lightning, 3), Warden, 2000.0);
        let first_lost = |world: &World| {
            world
                .events()
                .iter()
                .find_map(|event| if let Event::BlewUp { part, .. } = event { *part } else { None })
        };
        while first_lost(&world).is_none() {
            assert!(world.tick() < ticks(30.0));
            hold(&mut world, offset);
        }
        assert_eq!(first_lost(&world).unwrap().to_string(), name);
    }
}
