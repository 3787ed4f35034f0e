//! Pools and the grid, against plain lists.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roguecraft::base::{Grid, Handle, Rect, vec2};
use roguecraft::pool;

pool! {
    Things of Thing {
        serial: u32,
        double: u64,
    }
}

const CAPACITY: usize = 12;

/// Has proptest try the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_pool_behaves_like_a_list(operations in prop::collection::vec((0..6, any::<usize>()), 0..200)) {
        let mut pool = Things::new(CAPACITY as u16);
        let mut living = Vec::<(Handle, u32)>::new();
        let mut gone = Vec::new();
        let mut unswept = 0;
        for (serial, (operation, choice)) in (0..).zip(operations) {
            match operation {
                0..3 => {
                    let index = pool.push(Thing { serial, double: u64::from(serial) * 2 });
                    prop_assert_eq!(index.is_some(), living.len() + unswept < CAPACITY);
                    living.extend(index.map(|index| (pool.handle(index), serial)));
                }
                3..5 if !living.is_empty() => {
                    let (handle, _) = living.remove(choice % living.len());
                    let index = pool.find(handle).unwrap();
                    pool.remove(index);
                    pool.remove(index);
                    gone.push(handle);
                    unswept += 1;
                }
                _ => {
                    pool.sweep();
                    unswept = 0;
                }
            }
            prop_assert_eq!((pool.rows().count(), pool.len()), (living.len(), living.len() + unswept));
            for &(handle, serial) in &living {
                prop_assert_eq!(pool.row(pool.find(handle).unwrap()), Thing { serial, double: u64::from(serial) * 2 });
            }
            prop_assert!(gone.iter().all(|&handle| pool.find(handle).is_none()));
        }
        pool.remove_all();
        prop_assert_eq!(pool.rows().count(), 0);
    }

    #[test]
    fn the_grid_finds_every_overlap_once_and_the_nearest(
        circles in prop::collection::vec((-200.0f32..700.0, -200.0f32..1100.0, 1.0f32..70.0), 0..80),
        (x, y, reach) in (-200.0f32..700.0, -200.0f32..1100.0, 0.0f32..300.0),
    ) {
        let (centres, radii): (Vec<_>, Vec<_>) = circles.iter().map(|&(x, y, radius)| (vec2(x, y), radius)).unzip();
        let mut grid = Grid::new(Rect::new(0.0, 0.0, 540.0, 960.0), 40.0, 96.0, circles.len());
        grid.rebuild(&centres, &radii);
        let overlaps = |index: &usize| centres[*index].is_within(radii[*index] + reach, vec2(x, y));
        let mut found = Vec::new();
        grid.visit(vec2(x, y), vec2(reach, reach), |index| found.extend(Some(index).filter(overlaps)));
        found.sort_unstable();
        for reach in [reach, reach / 15.0] {
            let overlaps = |index: usize| centres[index].is_within(radii[index] + reach, vec2(x, y));
            prop_assert_eq!(grid.any(vec2(x, y), vec2(reach, reach), overlaps), (0..circles.len()).any(overlaps));
        }
        let distance = |index: usize| centres[index].distance(vec2(x, y));
        let allowed = |index: usize| !index.is_multiple_of(3);
        let nearest = (0..circles.len()).filter(|&index| allowed(index)).map(distance).filter(|&far| far < reach).reduce(f32::min);
        prop_assert_eq!(grid.nearest(&centres, vec2(x, y), reach, &allowed).map(distance), nearest);
        prop_assert_eq!(found, (0..circles.len()).filter(overlaps).collect::<Vec<_>>());
    }
}
