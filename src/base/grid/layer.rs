//! One layer of a `Grid`. It holds the circles that are no wider than its cell.

use wide::{f32x4, i32x4};

use crate::base::{Rect, Vec2, vec2};

#[derive(Debug)]
pub struct Layer {
    cells: Cells,
    /// A circle with a larger radius than this, which is half a cell, doesn't fit the layer.
    radius_limit: f32,
    /// The circles' indices, cell by cell, so that a row of cells is one slice. Within a cell the latest comes first.
    sorted: Vec<u16>,
    /// Where each cell begins in `sorted`, and then where the last one ends.
    starts: Vec<u16>,
    /// Each circle's index and cell, as `refill` was given them.
    unsorted: Vec<(u16, u16)>,
    /// For each row, a bit is set for each cell that holds a circle.
    filled: Vec<u64>,
    /// Like `filled`, with the bits of the neighbouring cells set too.
    near_filled: Vec<u64>,
    is_empty: bool,
    /// The radius of the widest circle in the layer.
    widest: f32,
    /// A search that lies wholly below this height can be skipped. Most shots start there.
    bottom_y: f32,
}

/// How a layer divides its area.
#[derive(Clone, Copy, Debug)]
struct Cells {
    /// The area's top left corner.
    origin: Vec2,
    /// One over a cell's width.
    per_unit: f32,
    columns: usize,
    rows: usize,
}

impl Cells {
    /// The column and the row of the cell that is nearest to a point.
    #[inline]
    fn at(&self, x: f32, y: f32) -> (usize, usize) {
        // The cast goes through `i32`, because that is the only quick one in wasm.
        let along =
            |offset: f32, count: usize| (((offset * self.per_unit) as i32).max(0) as usize).min(count - 1);
        (along(x - self.origin.x, self.columns), along(y - self.origin.y, self.rows))
    }

    /// Does `at` for two corners at once, and returns the left, top, right and bottom.
    #[inline(always)]
    fn span(&self, centre: Vec2, extent: Vec2) -> [usize; 4] {
        let twice = |Vec2 { x, y }| f32x4::from_array([x, y, x, y]);
        let corners = twice(centre) + f32x4::from_array([-extent.x, -extent.y, extent.x, extent.y]);
        let [column, row] = [self.columns, self.rows].map(|count| count as i32 - 1);
        let places = ((corners - twice(self.origin)) * self.per_unit).trunc_int();
        places
            .max(i32x4::ZERO)
            .min(i32x4::from_array([column, row, column, row]))
            .to_array()
            .map(|place| place as usize)
    }
}

impl Layer {
    pub fn new(area: Rect, cell_size: f32, capacity: usize) -> Layer {
        let columns = (area.w / cell_size) as usize + 1;
        let rows = (area.h / cell_size) as usize + 1;
        assert!(columns <= u64::BITS as usize, "a row of cells must fit a word");
        let cells_per_unit = 1.0 / cell_size;
        Layer {
            cells: Cells { origin: area.at(0.0, 0.0), per_unit: cells_per_unit, columns, rows },
            radius_limit: 0.5 / cells_per_unit,
            sorted: vec![0; capacity],
            starts: vec![0; columns * rows + 1],
            unsorted: Vec::with_capacity(capacity),
            filled: vec![0; rows],
            near_filled: vec![0; rows],
            is_empty: true,
            widest: 0.0,
            bottom_y: f32::MIN,
        }
    }

    /// Refills the layer with the circles that fit, and adds the others' indices to `too_wide`. Each circle comes as
    /// `(index, (centre, radius))`.
    #[inline(never)]
    pub fn refill<'a>(
        &mut self,
        circles: impl Iterator<Item = (usize, (&'a Vec2, &'a f32))>,
        too_wide: &mut Vec<u16>,
    ) {
        if !self.is_empty {
            self.starts.fill(0);
            self.filled.fill(0);
        }
        // Local copies stay in registers, whereas fields would be read again for each circle.
        let (cells, radius_limit) = (self.cells, self.radius_limit);
        let counts = &mut self.starts[..];
        let mut unsorted = std::mem::take(&mut self.unsorted);
        unsorted.clear();
        let filled = &mut self.filled[..cells.rows];
        let mut widest = 0.0;
        for (index, (centre, &radius)) in circles {
            if radius > radius_limit {
                too_wide.push(index as u16);
                continue;
            }
            if radius > widest {
                widest = radius;
            }
            let (column, row) = cells.at(centre.x, centre.y);
            let cell = row * cells.columns + column;
            counts[cell] += 1;
            unsorted.push((index as u16, cell as u16));
            filled[row] |= 1 << column;
        }
        self.widest = widest;
        self.is_empty = unsorted.is_empty();
        self.unsorted = unsorted;
        if !self.is_empty {
            self.sort();
        }
        self.prepare_quick_test();
    }

    /// Finishes a counting sort. `starts` comes in holding each cell's count.
    fn sort(&mut self) {
        let (starts, sorted) = (&mut self.starts[..], &mut self.sorted[..]);
        let mut end = 0;
        for count in starts.iter_mut() {
            end += *count;
            *count = end;
        }
        for &(index, cell) in &self.unsorted {
            let start = &mut starts[usize::from(cell)];
            *start -= 1;
            sorted[usize::from(*start)] = index;
        }
    }

    /// Returns the circles in a row's cells, from the column `left` to `right`.
    #[inline(always)]
    fn strip(&self, row: usize, left: usize, right: usize) -> &[u16] {
        let start_of = |column: usize| usize::from(self.starts[row * self.cells.columns + column]);
        &self.sorted[start_of(left)..start_of(right + 1)]
    }

    /// No circle reaches below this height.
    pub fn bottom_y(&self) -> f32 {
        self.bottom_y
    }

    /// Works out `bottom_y` and `near_filled`, which `may_find` reads.
    fn prepare_quick_test(&mut self) {
        self.bottom_y = match self.filled.iter().rposition(|&cells| cells != 0) {
            None => f32::MIN,
            Some(row) if row + 1 == self.cells.rows => f32::MAX,
            // One spare cell allows for the widest circle and for rounding.
            Some(row) => self.cells.origin.y + (row + 2) as f32 / self.cells.per_unit,
        };
        if self.is_empty {
            return;
        }
        let mut above = 0;
        for row in 0..self.cells.rows {
            let here = self.filled[row];
            let band = above | here | self.filled.get(row + 1).unwrap_or(&0);
            self.near_filled[row] = band << 1 | band | band >> 1;
            above = here;
        }
    }

    /// A quick test of one bit. If it returns false, a search of this box would find nothing.
    #[inline(always)]
    pub fn may_find(&self, centre: Vec2, extent: Vec2) -> bool {
        if centre.y - extent.y > self.bottom_y {
            return false;
        }
        // `near_filled` answers only for a search that reaches one cell at most. 1.98 rather than 2 allows for
        // rounding.
        let room = 1.98 * self.radius_limit - self.widest;
        let (column, row) = self.cells.at(centre.x, centre.y);
        extent.x > room || extent.y > room || self.near_filled[row] >> column & 1 != 0
    }

    #[inline(always)]
    pub fn find(&self, centre: Vec2, extent: Vec2, accept: &mut impl FnMut(usize) -> bool) -> Option<usize> {
        if self.is_empty {
            return None;
        }
        let [left, top, right, bottom] = self.cells.span(centre, extent + vec2(self.widest, self.widest));
        for row in top..bottom + 1 {
            for &index in self.strip(row, left, right) {
                if accept(index.into()) {
                    return Some(index.into());
                }
            }
        }
        None
    }

    /// Visits the circles row by row, nearest first, up to the squared distance `bound`. Each visit returns
    /// the new bound.
    pub fn visit_outward(&self, from: Vec2, mut bound: f32, visit: &mut impl FnMut(usize) -> f32) -> f32 {
        if self.is_empty {
            return bound;
        }
        let (_, start_row) = self.cells.at(from.x, from.y);
        let cell = 1.0 / self.cells.per_unit;
        for step in 0..self.cells.rows {
            let gap = step.saturating_sub(1) as f32 * cell;
            if gap * gap >= bound {
                break;
            }
            let half_width = (bound - gap * gap).sqrt();
            let (left, _) = self.cells.at(from.x - half_width, 0.0);
            let (right, _) = self.cells.at(from.x + half_width, 0.0);
            let above = start_row.checked_sub(step);
            let below = Some(start_row + step).filter(|&row| step > 0 && row < self.cells.rows);
            for row in [above, below].into_iter().flatten() {
                for &index in self.strip(row, left, right) {
                    bound = visit(index.into());
                }
            }
        }
        bound
    }
}
