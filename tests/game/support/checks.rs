//! Assertions that several tests make, and their helpers.

use roguecraft::lab::on_all_cores;
use roguecraft::sim::FLIGHT_AREA;

use super::*;

/// Allows an error of 3%.
#[track_caller]
pub fn assert_near(found: f32, wanted: f32, what: impl std::fmt::Debug) {
    assert!((found - wanted).abs() <= wanted.abs() * 0.03, "{what:?}: {found} is not about {wanted}");
}

/// Asserts that the hits are within four standard deviations of what the odds predict.
#[track_caller]
pub fn assert_odds(hits: usize, tries: usize, odds: f32) {
    let expected = odds * tries as f32;
    let spread = (odds * (1.0 - odds) * tries as f32).sqrt();
    assert!((hits as f32 - expected).abs() <= 4.0 * spread, "{hits} of {tries} is not {odds}");
}

/// Checks `quick_runs` seeds. If `ROGUECRAFT_SOAK_RUNS` is set, it checks `per_thousand` seeds for each thousand runs
/// that that asks for.
pub fn for_each_seed(quick_runs: u32, per_thousand: u32, check: fn(u32)) {
    let asked =
        std::env::var("ROGUECRAFT_SOAK_RUNS").map(|runs| runs.parse::<u32>().unwrap() * per_thousand / 1000);
    on_all_cores(asked.unwrap_or(quick_runs), |seed| {
        assert!(std::panic::catch_unwind(|| check(seed)).is_ok(), "seed {seed}");
    });
}

/// Asserts what must hold of any world at any tick.
pub fn assert_invariants(world: &World) {
    let nearby = |pos: &Vec2| ARENA.grown(1500.0).contains(*pos);
    for places in [
        &world.enemies().pos,
        &world.shots().pos,
        &world.hostile_shots().pos,
        &world.pickups().pos,
        &world.allies().pos,
    ] {
        assert!(places.iter().all(nearby), "something is lost in space, or is NaN, at tick {}", world.tick());
    }
    assert!(
        FLIGHT_AREA.contains(world.ship().pos) && (0.0..=world.ship().max_hull).contains(&world.ship().hull)
    );
    assert!(world.enemies().rows().all(|enemy| enemy.hull > 0.0 && enemy.hull <= enemy.max_hull));
    assert!(world.progress().xp >= 0.0 && world.progress().xp.is_finite());
    let build = world.build();
    assert!(
        build.slotted_weapons().count() <= build.weapon_slots()
            && build.passives.len() <= build.passive_slots()
    );
    assert!(
        build
            .weapons
            .iter()
            .map(|held| held.level)
            .chain(build.passives.iter().map(|held| held.1))
            .all(|level| level <= build.top_level())
    );
}

/// Gives an edited document the checksum that matches it.
pub fn resealed(text: &str) -> String {
    let body: String = text.rsplit_once("check=").unwrap().0.split_whitespace().collect();
    format!("{body}check={:08x}.", crc32fast::hash(body.as_bytes()))
}
