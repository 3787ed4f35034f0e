//! One grid, for the circles that are no wider than its cell.

use crate::base::{Rect, Vec2};

/// This index ends a cell's linked list of circles.
const END: u16 = u16::MAX;

#[derive(Debug)]
pub struct Layer {
    origin: Vec2,
    cells_per_unit: f32,
    largest_radius: f32,
    columns: usize,
    rows: usize,
    first_in_cell: Vec<u16>,
    next_in_cell: Vec<u16>,
    /// A word for each row, with a bit set for each cell that holds a circle.
    filled: Vec<u64>,
    /// Like `filled`, with the bits of the neighbouring cells set too.
    busy: Vec<u64>,
    is_empty: bool,
    /// The radius of the widest circle that has been added.
    widest: f32,
    /// No circle reaches below this height. Most shots start below it, and so need no search.
    floor: f32,
}

impl Layer {
    pub fn new(area: Rect, cell_size: f32, capacity: usize) -> Layer {
        let columns = (area.w / cell_size) as usize + 1;
        let rows = (area.h / cell_size) as usize + 1;
        assert!(columns <= u64::BITS as usize, "a row of cells must fit a word");
        let cells_per_unit = 1.0 / cell_size;
        Layer {
            origin: area.at(0.0, 0.0),
            cells_per_unit,
            largest_radius: 0.5 / cells_per_unit,
            columns,
            rows,
            first_in_cell: vec![END; columns * rows],
            next_in_cell: vec![END; capacity],
            filled: vec![0; rows],
            busy: vec![0; rows],
            is_empty: true,
            widest: 0.0,
            floor: f32::MIN,
        }
    }

    #[inline]
    fn cell(&self, x: f32, y: f32) -> (usize, usize) {
        // The cast goes through `i32`, because that is the only quick one in wasm.
        let along = |offset: f32, count: usize| {
            (((offset * self.cells_per_unit) as i32).max(0) as usize).min(count - 1)
        };
        (along(x - self.origin.x, self.columns), along(y - self.origin.y, self.rows))
    }

    pub fn clear(&mut self) {
        if !self.is_empty {
            self.first_in_cell.fill(END);
            self.filled.fill(0);
        }
        self.is_empty = true;
        self.widest = 0.0;
    }

    /// Adds the circle if it is small enough for this layer, and returns whether it was.
    #[inline(always)]
    pub fn add(&mut self, index: usize, centre: Vec2, radius: f32) -> bool {
        if radius > self.largest_radius {
            return false;
        }
        if radius > self.widest {
            self.widest = radius;
        }
        let (column, row) = self.cell(centre.x, centre.y);
        let first = &mut self.first_in_cell[row * self.columns + column];
        self.next_in_cell[index] = std::mem::replace(first, index as u16);
        self.filled[row] |= 1 << column;
        self.is_empty = false;
        true
    }

    /// Works out what `may_find` reads. Call it after the last circle has been added.
    pub fn mark_borders(&mut self) {
        self.floor = match self.filled.iter().rposition(|&cells| cells != 0) {
            None => f32::MIN,
            Some(row) if row + 1 == self.rows => f32::MAX,
            // One spare cell allows for the widest circle and for rounding.
            Some(row) => self.origin.y + (row + 2) as f32 / self.cells_per_unit,
        };
        if self.is_empty {
            return;
        }
        let mut above = 0;
        for row in 0..self.rows {
            let here = self.filled[row];
            let band = above | here | self.filled.get(row + 1).unwrap_or(&0);
            self.busy[row] = band << 1 | band | band >> 1;
            above = here;
        }
    }

    /// A quick test of one bit. If it returns false, a search of this box would find nothing.
    #[inline(always)]
    pub fn may_find(&self, centre: Vec2, extent: Vec2) -> bool {
        if centre.y - extent.y > self.floor {
            return false;
        }
        // The limit is a little under one cell, to allow for rounding.
        let room = 1.98 * self.largest_radius - self.widest;
        let (column, row) = self.cell(centre.x, centre.y);
        extent.x > room || extent.y > room || self.busy[row] >> column & 1 != 0
    }

    #[inline(always)]
    pub fn find(&self, centre: Vec2, extent: Vec2, accept: &mut impl FnMut(usize) -> bool) -> Option<usize> {
        if self.is_empty {
            return None;
        }
        let x = extent.x + self.widest;
        let y = extent.y + self.widest;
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
        None
    }

    /// Visits the circles row by row, nearest first, up to the squared distance `bound`. Each visit returns
    /// the new bound.
    pub fn visit_outward(&self, from: Vec2, mut bound: f32, visit: &mut impl FnMut(usize) -> f32) -> f32 {
        if self.is_empty {
            return bound;
        }
        let (_, home) = self.cell(from.x, from.y);
        let cell = 1.0 / self.cells_per_unit;
        for step in 0..self.rows {
            let gap = step.saturating_sub(1) as f32 * cell;
            if gap * gap >= bound {
                break;
            }
            let half_width = (bound - gap * gap).sqrt();
            let (left, _) = self.cell(from.x - half_width, 0.0);
            let (right, _) = self.cell(from.x + half_width, 0.0);
            let columns = (u64::MAX << left) & (u64::MAX >> (63 - right));
            let above = home.checked_sub(step);
            let below = Some(home + step).filter(|&row| step > 0 && row < self.rows);
            for row in [above, below].into_iter().flatten() {
                let mut cells = self.filled[row] & columns;
                while cells != 0 {
                    let mut index = self.first_in_cell[row * self.columns + cells.trailing_zeros() as usize];
                    while index != END {
                        bound = visit(index.into());
                        index = self.next_in_cell[usize::from(index)];
                    }
                    cells &= cells - 1;
                }
            }
        }
        bound
    }
}
