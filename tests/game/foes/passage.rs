//! Generated terrain always leaves a way through.

use roguecraft::base::Random;
use roguecraft::content::{CHUNK_CELL, Nature};
use roguecraft::sim::{FLIGHT_AREA, SHIP_RADIUS, Terrain};

use crate::support::*;

const CAPACITY: u16 = Rules::current().limits.features;
/// The terrain is cut into bands of this height. A band is a `u64`, with a bit for each of 64 columns.
const BAND_HEIGHT: f32 = 15.0;
const COLUMN_WIDTH: f32 = FLIGHT_AREA.w / 63.0;

/// The centre and radius of a circle that the ship's centre must keep out of. The later the ship meets it, the larger
/// its `y`.
type Obstacle = (Vec2, f32);

/// Returns all that would stop or hurt the ship over this many ticks of scrolling.
fn survey(mut terrain: Terrain, random: &mut Random, ticks: u32) -> Vec<Obstacle> {
    let mut obstacles = Vec::new();
    for tick in 0..ticks {
        terrain.scroll(Rules::current(), random);
        if terrain.features().is_empty() {
            continue;
        }
        for feature in terrain.features().rows() {
            let radius = match feature.kind.nature {
                Nature::Solid(_) | Nature::Drain(..) => feature.kind.radius,
                Nature::Mine(reach) => reach,
                _ => continue,
            };
            let depth = tick as f32 * TICK * Rules::current().terrain.scroll_speed - feature.pos.y;
            obstacles.push((vec2(feature.pos.x, depth), radius + SHIP_RADIUS));
        }
        // All features scroll alike, so each is noted once; that keeps 10,000 runs quick.
        terrain.clear();
    }
    obstacles
}

/// Returns whether a ship that only moves sideways, at this speed, can pass without touching anything.
fn has_way_through(obstacles: &[Obstacle], speed: f32) -> bool {
    let end = obstacles.iter().map(|(at, radius)| at.y + radius).fold(0.0, f32::max);
    let mut free = vec![u64::MAX; (end / BAND_HEIGHT) as usize + 2];
    for &(at, radius) in obstacles {
        let bands = ((at.y - radius) / BAND_HEIGHT) as usize..=((at.y + radius) / BAND_HEIGHT) as usize;
        for band in bands {
            let nearest = at.y.clamp(band as f32 * BAND_HEIGHT, (band + 1) as f32 * BAND_HEIGHT);
            let half = (radius * radius - (nearest - at.y).powi(2)).max(0.0).sqrt();
            let column = |x: f32| ((x - FLIGHT_AREA.x) / COLUMN_WIDTH).clamp(0.0, 63.0);
            let left = column(at.x - half).floor() as u32;
            let right = column(at.x + half).ceil() as u32;
            free[band] &= !(u64::MAX << left & u64::MAX >> (63 - right));
        }
    }
    // How many columns the ship can cross while one band scrolls past.
    let steps = (speed * BAND_HEIGHT / Rules::current().terrain.scroll_speed / COLUMN_WIDTH) as u32;
    // From the columns that the ship can be in as a band begins, this finds those that it can be in as it ends.
    let flood = |reached: u64, free: &u64| {
        (0..steps).fold(reached & free, |reached, _| (reached | reached << 1 | reached >> 1) & free)
    };
    free.iter().fold(u64::MAX, flood) != 0
}

/// The speed is halved, to allow for a web or a slow thumb.
fn slowest_speed() -> f32 {
    ShipId::all().map(|ship| ship.speed).fold(f32::MAX, f32::min) / 2.0
}

#[test]
fn ten_thousand_generated_runs_all_leave_a_way_through_for_the_slowest_ship() {
    for level in LevelId::all() {
        for seed in 0..2_000 {
            let random = &mut Random::new(seed, 4);
            let obstacles = survey(Terrain::new(Some(level), CAPACITY, random), random, level.ticks());
            assert!(has_way_through(&obstacles, slowest_speed()), "{level:?}, seed {seed}");
            assert!(level == LevelId::RisingStorm || obstacles.len() > 5);
        }
    }
}

/// Lays rows of nine asteroids, each given as its height and the column in the middle of its gap, which is three wide.
/// A column far beyond the ninth leaves no gap.
fn walls(rows: &[(f32, u8)]) -> Vec<Obstacle> {
    let random = &mut Random::new(0, 0);
    let mut terrain = Terrain::new(None, CAPACITY, random);
    for &(height, gap) in rows {
        for column in (0..9_u8).filter(|column| column.abs_diff(gap) > 1) {
            terrain.place(
                FeatureId::Asteroid,
                vec2((f32::from(column) + 0.5) * CHUNK_CELL, -height),
                Rules::current(),
            );
        }
    }
    survey(terrain, random, 1)
}

#[test]
fn the_check_fails_on_a_wall_and_on_a_slalom_too_tight_for_the_ship() {
    assert!(!has_way_through(&walls(&[(100.0, 99)]), slowest_speed()));
    assert!(has_way_through(&walls(&[(100.0, 4)]), slowest_speed()));
    let slalom = walls(&[(100.0, 0), (240.0, 8)]);
    assert!(has_way_through(&slalom, 1000.0) && !has_way_through(&slalom, 50.0));
}

#[test]
fn each_zone_has_ten_well_formed_chunks_and_a_run_may_get_either_variant_of_its_terrain() {
    for level in LevelId::all() {
        assert!(level.zone.chunks.len() >= 10);
        for row in level.zone.chunks.iter().copied().flatten() {
            assert_eq!(row.len() as f32 * CHUNK_CELL, ARENA.w);
            assert!(row.bytes().all(|sign| sign == b'.' || FeatureId::all().any(|kind| kind.sign == sign)));
        }
        for variant in [0, 1] {
            assert!(
                (0..20).any(|seed| World::new(campaign(seed, level)).field().terrain().variant() == variant)
            );
        }
    }
}
