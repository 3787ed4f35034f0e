//! Makes room for large text and long translations. A row shares its width unevenly, or breaks in two, before any word is broken.

use super::node::{BODY, Content, GAP, Node, TOUCH, Width};
use super::{row, space};
use crate::view::longest_word;

/// A word may be this much wider than its room, which is only an error of rounding.
const SLACK: f32 = 0.01;
/// Large text keeps this share of what made a heading larger than the body. With all of it, no heading would fit.
const KEPT_EMPHASIS: f32 = 0.35;

impl<'a> Node<'a> {
    /// Makes all the text at least `scale` times the size of `BODY`.
    pub(super) fn enlarge_text(&mut self, scale: f32) {
        let size = self.0.size;
        self.0.drawn_size = size.max(BODY * scale + (size - BODY) * KEPT_EMPHASIS).min(size * scale);
        // The columns of a table are apart only by what their cells leave empty, which large text would fill.
        let is_a_cell =
            |child: &Node| matches!((&child.0.content, child.0.width), (Content::Text(_), Width::Share(_)));
        if scale > 1.0 && matches!(self.0.content, Content::Row) && self.0.children.iter().all(is_a_cell) {
            self.0.gap = self.0.gap.max(GAP);
        }
        for child in &mut self.0.children {
            child.enlarge_text(scale);
        }
    }

    /// Returns the least width in which no word is broken, and no row.
    pub fn least_width(&self) -> f32 {
        let children = self.0.children.iter().map(Node::least_width);
        let content = match &self.0.content {
            Content::Text(text) => self.pen().width_of_columns(longest_word(text)),
            Content::Row => children.sum::<f32>() + self.gaps(),
            Content::Column | Content::List | Content::Grid(_) => children.fold(0.0, f32::max),
        };
        let fixed = if let Width::Fixed(width) = self.0.width { width } else { 0.0 };
        fixed.max(content + 2.0 * self.0.padding.x).max(self.touch_width())
    }

    /// However short its word is, a button must be wide enough for a finger.
    pub(super) fn touch_width(&self) -> f32 {
        if self.0.button.is_some() { TOUCH } else { 0.0 }
    }

    /// Turns a grid, or a row that is too long for its width, into a column of rows.
    pub(super) fn break_into_rows(&mut self) {
        let (room, gap) = (self.inner().w + SLACK, self.0.gap);
        let rows = match self.0.content {
            Content::Grid(most_columns) => {
                let widest = self.0.children.iter().map(Node::least_width).fold(0.0, f32::max);
                let columns = (((room + gap) / (widest + gap)) as usize).clamp(1, most_columns);
                equal_rows(std::mem::take(&mut self.0.children), columns)
            }
            Content::Row if self.0.children.len() > 1 && self.least_width() > self.0.rect.w + SLACK => {
                filled_rows(std::mem::take(&mut self.0.children), room, gap)
            }
            _ => return,
        };
        self.0.content = Content::Column;
        self.0.children = rows;
    }

    /// Returns the width of each child of a row. Each gets its least width; the snug ones then get what they want, and
    /// the others share the rest.
    pub(super) fn widths_in_row(&self) -> Vec<f32> {
        let children = &self.0.children;
        let room = self.inner().w - self.gaps();
        let mut widths: Vec<f32> = children.iter().map(|child| child.least_width().min(room)).collect();
        for (index, child) in children.iter().enumerate() {
            if matches!(child.0.width, Width::Snug) {
                let spare = (room - widths.iter().sum::<f32>()).max(0.0);
                widths[index] = child.snug_width().min(widths[index] + spare);
            }
        }
        let share = |child: &Node| if let Width::Share(share) = child.0.width { share } else { 0.0 };
        let mut shares: Vec<f32> = children.iter().map(share).collect();
        loop {
            let taken: f32 =
                widths.iter().zip(&shares).filter(|&(_, &share)| share == 0.0).map(|it| it.0).sum();
            let unit = (room - taken).max(0.0) / shares.iter().sum::<f32>().max(f32::EPSILON);
            // A child whose share would be too narrow keeps its least width, and leaves less for the others.
            let is_squeezed =
                |&index: &usize| shares[index] > 0.0 && unit * shares[index] + SLACK < widths[index];
            match (0..children.len()).find(is_squeezed) {
                Some(index) => shares[index] = 0.0,
                None => {
                    return widths.into_iter().zip(shares).map(|(least, it)| least.max(unit * it)).collect();
                }
            }
        }
    }
}

fn equal_rows(cells: Vec<Node>, columns: usize) -> Vec<Node> {
    let rows = cells.len().div_ceil(columns);
    let mut cells = cells.into_iter();
    (0..rows).map(|_| row((0..columns).map(|_| cells.next().unwrap_or_else(space))).grow(1.0)).collect()
}

/// Puts as many cells in each row as it has room for.
fn filled_rows(cells: Vec<Node>, room: f32, gap: f32) -> Vec<Node> {
    let mut rows = Vec::<Node>::new();
    for cell in cells {
        match rows.last_mut().filter(|last| last.least_width() + gap + cell.least_width() <= room) {
            Some(last) => last.0.children.push(cell),
            None => rows.push(row([cell]).gap(gap)),
        }
    }
    rows
}
