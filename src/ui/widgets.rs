//! The nodes that many screens share.

use std::fmt::Display;

use super::node::{Content, Face};
use super::{BODY, LEAD, Message, Node, TOUCH, column, row, space, text};
use crate::base::{Rect, Text};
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
    Node::of(Content::Grid(columns), Vec::new()).with(cells)
}

/// A row of tabs. Each shows the `name` of its value, and sends that value in `message`.
pub fn tabs<'a, T: Message + Copy + PartialEq, M: Message>(
    all: &[T],
    chosen: T,
    name: fn(T) -> Text,
    message: fn(T) -> M,
) -> Node<'a> {
    row(all
        .iter()
        .map(|&tab| button(message(tab), name(tab)).size(BODY).chosen_if(tab == chosen, Colour::XP)))
}

/// A small button with a sign such as + or -, which a screen reader calls by `name`. It may be pressed quickly again
/// and again.
pub fn step<'a>(message: impl Message, sign: &str, name: impl Display, is_enabled: bool) -> Node<'a> {
    button(message, sign).named(name).size(30.0).width(TOUCH).enabled_if(is_enabled).repeating()
}
