//! The nodes that many screens share.

use std::fmt::Display;

use super::node::Face;
use super::{BODY, LEAD, Message, Node, TOUCH, column, row, space, text};
use crate::base::Rect;
use crate::content::Sprite;
use crate::view::widgets::bar;
use crate::view::{Colour, Pose};

pub fn muted<'a>(words: impl Display) -> Node<'a> {
    text(words).colour(Colour::MUTED)
}

pub fn panel<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    let mut panel = column(children).padding(14.0, 10.0).gap(2.0);
    panel.0.face = Face::Panel;
    panel
}

/// A row with a name on the left and its figure on the right.
pub fn pair<'a>(name: Node<'a>, figure: Node<'a>) -> Node<'a> {
    row([name, figure.snug()]).gap(12.0)
}

pub fn button<'a>(message: impl Message, label: impl Display) -> Node<'a> {
    text(&label).size(BODY + 2.0).centred().padding(6.0, 4.0).sends(message, label)
}

/// A wide button with a second line.
pub fn entry<'a>(message: impl Message, label: impl Display, detail: impl Display) -> Node<'a> {
    panel([text(&label).size(LEAD), muted(detail)]).padding(18.0, 8.0).sends(message, label)
}

/// Shows the sprite as large as fits, but caps the size of its glyphs so that a small sprite doesn't look coarse.
pub fn icon<'a>(sprite: Sprite, side: f32) -> Node<'a> {
    space().width(side).height(side * 0.8).painted(move |frame, rect, seconds| {
        let size = sprite.size_to_fit(rect.w, rect.h).min(side * 0.3);
        frame.sprite(&sprite, rect.centre(), Pose::of(&sprite, seconds * 3.0).sized(size));
    })
}

/// A thin bar that is filled to `share`, from 0 to 1.
pub fn gauge<'a>(share: f32, colour: Colour) -> Node<'a> {
    space()
        .height(10.0)
        .painted(move |frame, rect, _| bar(frame, Rect::around(rect.centre(), rect.w, 6.0), share, colour))
}

/// Lays the cells out in rows of equal columns. The rows share any spare height.
pub fn grid<'a>(columns: usize, cells: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    rows_of(columns, column(cells))
}

// `grid` is generic. Its work is done here, so that it is compiled once and not for each type of iterator.
fn rows_of<'a>(columns: usize, mut grid: Node<'a>) -> Node<'a> {
    let mut cells = std::mem::take(&mut grid.0.children).into_iter();
    while cells.len() > 0 {
        grid.0.children.push(row((0..columns).map(|_| cells.next().unwrap_or_else(space))).grow(1.0));
    }
    grid
}

/// A row of tabs. Each is named after its value, and sends that value in `message`.
pub fn tabs<'a, T: Message + Copy + PartialEq, M: Message>(
    all: &[T],
    chosen: T,
    message: fn(T) -> M,
) -> Node<'a> {
    row(all.iter().map(|&tab| {
        button(message(tab), format_args!("{tab:?}")).size(BODY).lit_if(tab == chosen, Colour::XP)
    }))
}

/// A + or - button. It may be pressed quickly again and again.
pub fn step<'a>(message: impl Message, sign: &str, is_enabled: bool) -> Node<'a> {
    button(message, sign).size(30.0).width(TOUCH).enabled_if(is_enabled).repeating()
}

/// An amount, beside a button that lowers it and one that raises it. Each message comes with whether its
/// button is enabled.
pub fn stepper<'a, M: Message>(amount: Node<'a>, less: (M, bool), more: (M, bool)) -> Node<'a> {
    let (lower, can_lower) = less;
    let (raise, can_raise) = more;
    row([amount, step(lower, "-", can_lower), step(raise, "+", can_raise)])
}
