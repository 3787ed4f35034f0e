//! Lays out a tree of nodes. Widths are handed down the tree, heights are summed up it, and then each node is given its
//! place.

use super::node::{Content, Node, Width};
use crate::base::Rect;
use crate::view::{Pen, longest_word, wrap};

/// The most height that a list asks for. It also gets the page's spare height, and scrolls if its children need
/// more.
pub(super) const LIST_BASE_HEIGHT: f32 = 150.0;

impl Node<'_> {
    pub(super) fn pen(&self) -> Pen {
        Pen::new(self.0.colour.unwrap_or_default(), self.0.drawn_size)
    }

    /// Returns the node's box without its padding.
    pub(super) fn inner(&self) -> Rect {
        let rect = self.0.rect;
        let padding = self.0.padding;
        Rect::new(rect.x + padding.x, rect.y + padding.y, rect.w - 2.0 * padding.x, rect.h - 2.0 * padding.y)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        let text = if let Content::Text(text) = &self.0.content { text } else { "" };
        wrap(text, self.pen().columns_in(self.inner().w))
    }

    pub(super) fn gaps(&self) -> f32 {
        self.0.gap * self.0.children.len().saturating_sub(1) as f32
    }

    pub(super) fn snug_width(&self) -> f32 {
        let width_of =
            |child: &Node| if let Width::Fixed(width) = child.0.width { width } else { child.snug_width() };
        let children = self.0.children.iter().map(width_of);
        let content = match &self.0.content {
            Content::Text(text) => self.pen().width_of(text),
            Content::Row => children.sum::<f32>() + self.gaps(),
            Content::Column | Content::List | Content::Grid(_) => children.fold(0.0, f32::max),
        };
        (content + 2.0 * self.0.padding.x).max(self.touch_width())
    }

    /// Returns the height of the node's children, one under another.
    pub(super) fn stacked_height(&self) -> f32 {
        self.0.children.iter().map(|child| child.0.rect.h).sum::<f32>() + self.gaps()
    }

    /// Returns the height that the node needs at this width.
    pub(super) fn measure(&mut self, width: f32) -> f32 {
        self.0.rect.w = width;
        self.break_into_rows();
        let inner = self.inner().w;
        let content = match self.0.content {
            Content::Text(_) => self.lines().count() as f32 * self.pen().line_height(),
            Content::Row => {
                let widths = self.widths_in_row();
                self.0
                    .children
                    .iter_mut()
                    .zip(widths)
                    .map(|(child, width)| child.measure(width))
                    .fold(0.0, f32::max)
            }
            Content::Column | Content::List | Content::Grid(_) => {
                for child in &mut self.0.children {
                    child.measure(inner);
                }
                let needed = self.stacked_height();
                if matches!(self.0.content, Content::List) { needed.min(LIST_BASE_HEIGHT) } else { needed }
            }
        };
        self.0.rect.h = self.0.least_height.max(content + 2.0 * self.0.padding.y);
        self.0.rect.h
    }

    /// Gives the node and its children their places. Call it after `measure`. A list's children are placed as
    /// if it were not scrolled.
    pub(super) fn place(&mut self, rect: Rect) {
        self.0.rect = rect;
        let inner = self.inner();
        let gap = self.0.gap;
        if matches!(self.0.content, Content::Row) {
            let mut x = inner.x;
            for child in &mut self.0.children {
                child.place(Rect { x, w: child.0.rect.w, ..inner });
                x += child.0.rect.w + gap;
            }
            return;
        }
        let spare = (inner.h - self.stacked_height()).max(0.0);
        let growth: f32 = self.0.children.iter().map(|child| child.0.growth).sum();
        let keeps_to_the_top = growth > 0.0 || matches!(self.0.content, Content::List);
        let mut y = if keeps_to_the_top { inner.y } else { inner.y + spare / 2.0 };
        for child in &mut self.0.children {
            let extra = spare * child.0.growth / growth.max(f32::EPSILON);
            child.place(Rect { y, h: child.0.rect.h + extra, ..inner });
            y += child.0.rect.h + gap;
        }
    }

    /// Whether the node holds a list that is longer than its place.
    pub(super) fn scrolls(&self) -> bool {
        match self.0.content {
            Content::List => self.stacked_height() > self.0.rect.h + 0.5,
            _ => self.0.children.iter().any(Node::scrolls),
        }
    }

    /// Whether the node's children reach out of it, or a word of its text has been broken.
    pub(super) fn overflows(&self) -> bool {
        let inner = self.inner().grown(0.5);
        let last = self.0.children.last().map(|child| child.0.rect);
        match &self.0.content {
            Content::Text(text) => longest_word(text) > self.pen().columns_in(inner.w),
            Content::List => false,
            Content::Row | Content::Column | Content::Grid(_) => {
                last.is_some_and(|last| last.right() > inner.right() || last.bottom() > inner.bottom())
            }
        }
    }
}
