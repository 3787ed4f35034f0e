//! A uniform grid that finds the circles near a point. It is rebuilt every tick.

use super::{Rect, Vec2};

const END: u16 = u16::MAX;

#[derive(Debug)]
pub struct Grid {
    origin: Vec2,
    cells_per_unit: f32,
    columns: usize,
    rows: usize,
    first_in_cell: Vec<u16>,
    next_in_cell: Vec<u16>,
    /// A word for each row, with a bit set for each cell that holds a circle or borders one that does.
    busy: Vec<u64>,
    /// Circles wider than a cell are listed apart, so that one boss doesn't widen every search.
    large: Vec<u16>,
    widest_small: f32,
}

impl Grid {
    /// Circles outside `area` are still found: they count as lying in its edge cells.
    pub fn new(area: Rect, cell_size: f32, capacity: usize) -> Grid {
        let (columns, rows) = ((area.w / cell_size) as usize + 1, (area.h / cell_size) as usize + 1);
        assert!(columns <= u64::BITS as usize, "a row of cells must fit a word");
        Grid {
            origin: area.at(0.0, 0.0),
            cells_per_unit: 1.0 / cell_size,
            columns,
            rows,
            first_in_cell: vec![END; columns * rows],
            next_in_cell: vec![END; capacity],
            busy: vec![0; rows],
            large: Vec::with_capacity(capacity),
            widest_small: 0.0,
        }
    }

    #[inline]
    fn cell(&self, x: f32, y: f32) -> (usize, usize) {
        // Through `i32`, the only cast that is quick in wasm.
        let along = |offset: f32, count: usize| {
            (((offset * self.cells_per_unit) as i32).max(0) as usize).min(count - 1)
        };
        (along(x - self.origin.x, self.columns), along(y - self.origin.y, self.rows))
    }

    #[inline(never)]
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32]) {
        self.first_in_cell.fill(END);
        self.busy.fill(0);
        self.large.clear();
        self.widest_small = 0.0;
        let small_radius = 0.5 / self.cells_per_unit;
        for (index, (centre, &radius)) in centres.iter().zip(radii).enumerate() {
            if radius > small_radius {
                self.large.push(index as u16);
                continue;
            }
            if radius > self.widest_small {
                self.widest_small = radius;
            }
            let (column, row) = self.cell(centre.x, centre.y);
            let first = &mut self.first_in_cell[row * self.columns + column];
            self.next_in_cell[index] = std::mem::replace(first, index as u16);
            self.busy[row] |= 1 << column;
        }
        let mut above = 0;
        for row in 0..self.rows {
            let here = self.busy[row];
            let band = above | here | self.busy.get(row + 1).unwrap_or(&0);
            (self.busy[row], above) = (band << 1 | band | band >> 1, here);
        }
    }

    /// A quick look at one bit. If it says no, a search of this box would meet only the large circles.
    #[inline]
    fn may_find_small(&self, centre: Vec2, extent: Vec2) -> bool {
        // A little under a cell, to allow for rounding.
        let room = 0.99 / self.cells_per_unit - self.widest_small;
        let (column, row) = self.cell(centre.x, centre.y);
        extent.x > room || extent.y > room || self.busy[row] >> column & 1 != 0
    }

    /// Whether `find` would find anything. It is quicker where the grid is mostly empty.
    #[inline]
    pub fn any(&self, centre: Vec2, extent: Vec2, mut accept: impl FnMut(usize) -> bool) -> bool {
        if self.may_find_small(centre, extent) {
            self.find(centre, extent, accept).is_some()
        } else {
            self.large.iter().any(|&index| accept(index.into()))
        }
    }

    /// The first circle that `accept` takes, out of all that may reach into the box `centre ± extent`.
    #[inline(always)]
    pub fn find(&self, centre: Vec2, extent: Vec2, mut accept: impl FnMut(usize) -> bool) -> Option<usize> {
        let (x, y) = (extent.x + self.widest_small, extent.y + self.widest_small);
        let (left, top) = self.cell(centre.x - x, centre.y - y);
        let (right, bottom) = self.cell(centre.x + x, centre.y + y);
        for row in top..bottom + 1 {
            for &first in &self.first_in_cell[row * self.columns + left..row * self.columns + right + 1] {
                let mut index = first;
                while index != END {
                    if accept(index.into()) {
                        return Some(index.into());
                    }
                    index = self.next_in_cell[usize::from(index)];
                }
            }
        }
        self.large.iter().map(|&index| usize::from(index)).find(|&index| accept(index))
    }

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
}
