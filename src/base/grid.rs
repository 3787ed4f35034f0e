//! Uniform grids that find the circles near a point. They are rebuilt every tick.

mod layer;

use layer::Layer;

use super::{Rect, Vec2};

/// Large circles have a layer of their own, so that a few of them don't widen every search.
#[derive(Debug)]
pub struct Grid {
    fine: Layer,
    coarse: Layer,
    /// The circles that are too wide for the fine layer's cell.
    too_wide: Vec<u16>,
    /// The circles that are too wide for either layer's cell.
    huge: Vec<u16>,
}

impl Grid {
    /// Circles outside `area` are still found: they count as lying in its edge cells.
    pub fn new(area: Rect, cell: f32, coarse_cell: f32, capacity: usize) -> Grid {
        Grid {
            fine: Layer::new(area, cell, capacity),
            coarse: Layer::new(area, coarse_cell, capacity),
            too_wide: Vec::with_capacity(capacity),
            huge: Vec::with_capacity(capacity),
        }
    }

    #[inline(never)]
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32]) {
        self.huge.clear();
        self.too_wide.clear();
        let circles = centres.iter().zip(radii).enumerate();
        self.fine.refill(circles, &mut self.too_wide);
        let indices = self.too_wide.iter().map(|&index| usize::from(index));
        self.coarse.refill(indices.map(|index| (index, (&centres[index], &radii[index]))), &mut self.huge);
    }

    /// No circle reaches below this height.
    pub fn bottom_y(&self) -> f32 {
        if self.huge.is_empty() { self.fine.bottom_y().max(self.coarse.bottom_y()) } else { f32::MAX }
    }

    /// Whether `find` would find anything. This is quicker than `find` where the grid is mostly empty.
    #[inline]
    pub fn any(&self, centre: Vec2, extent: Vec2, mut accept: impl FnMut(usize) -> bool) -> bool {
        self.fine.may_find(centre, extent) && self.fine.find(centre, extent, &mut accept).is_some()
            || self.coarse.may_find(centre, extent) && self.coarse.find(centre, extent, &mut accept).is_some()
            || self.huge.iter().any(|&index| accept(index.into()))
    }

    /// Returns the index of the first circle that `accept` takes, out of those that may overlap the box `centre ±
    /// extent`.
    #[inline(always)]
    pub fn find(&self, centre: Vec2, extent: Vec2, mut accept: impl FnMut(usize) -> bool) -> Option<usize> {
        for layer in [&self.fine, &self.coarse] {
            if let found @ Some(_) = layer.find(centre, extent, &mut accept) {
                return found;
            }
        }
        self.huge.iter().map(|&index| usize::from(index)).find(|&index| accept(index))
    }

    /// Calls `visit` with the index of every circle that may overlap the box `centre ± extent`.
    #[inline]
    pub fn visit(&self, centre: Vec2, extent: Vec2, mut visit: impl FnMut(usize)) {
        self.find(
            centre,
            extent,
            #[inline(always)]
            |index| {
                visit(index);
                false
            },
        );
    }

    /// The circle whose centre is nearest to `from`, among those within `reach` that `allowed` accepts.
    pub fn nearest(
        &self,
        centres: &[Vec2],
        from: Vec2,
        reach: f32,
        allowed: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut best = None;
        let mut best_squared = reach * reach;
        let mut consider = |index: usize| {
            let squared = (centres[index] - from).length_squared();
            if squared < best_squared && allowed(index) {
                best = Some(index);
                best_squared = squared;
            }
            best_squared
        };
        let mut bound = reach * reach;
        for layer in [&self.fine, &self.coarse] {
            bound = layer.visit_outward(from, bound, &mut consider);
        }
        for &index in &self.huge {
            consider(index.into());
        }
        best
    }
}
