//! A box in a screen's tree, and the words with which a screen describes one.

use std::fmt::Display;

use super::{Button, Key, Message};
use crate::base::{Rect, Vec2, vec2};
use crate::view::{Colour, Frame};

/// Sizes of text. On a phone 360 CSS pixels wide, the least is 14 of them.
pub const BODY: f32 = 21.0;
pub const LEAD: f32 = 25.0;
pub const TITLE: f32 = 32.0;
/// The least width and height of a button: 45 CSS pixels on that phone.
pub const TOUCH: f32 = 68.0;
pub(super) const GAP: f32 = 8.0;

/// It is given the node's box, and the seconds since the game was opened.
type Painter<'a> = Box<dyn Fn(&mut Frame, Rect, f32) + 'a>;

pub(super) enum Content {
    Column,
    Row,
    /// A column that scrolls.
    List,
    Text(String),
}

#[derive(Clone, Copy)]
pub(super) enum Width {
    /// Of what a row has left. In a column, all of it.
    Share(f32),
    Fixed(f32),
    /// That of its text, unwrapped.
    Snug,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Bare,
    /// Only to be read, so it has no edge.
    Panel,
    Edged(Colour),
    Lit(Colour),
}

pub(super) struct Parts<'a> {
    pub content: Content,
    pub children: Vec<Node<'a>>,
    pub width: Width,
    pub least_height: f32,
    /// Its share of the height that a column has left.
    pub growth: f32,
    pub padding: Vec2,
    pub gap: f32,
    pub face: Face,
    /// Of its text. Without one, that of what holds it.
    pub colour: Option<Colour>,
    pub size: f32,
    /// The share of a line's width that lies left of its anchor.
    pub anchor: f32,
    pub glows: bool,
    pub opacity: f32,
    pub shift: Vec2,
    pub painter: Option<Painter<'a>>,
    pub button: Option<Button>,
    pub tip: Option<(String, String)>,
    pub is_sought: bool,
    /// Layout works this out.
    pub rect: Rect,
}

#[must_use]
pub struct Node<'a>(pub(super) Box<Parts<'a>>);

impl<'a> Node<'a> {
    #[inline(never)]
    pub(super) fn of(content: Content, children: Vec<Node<'a>>) -> Node<'a> {
        Node(Box::new(Parts {
            content,
            children,
            width: Width::Share(1.0),
            least_height: 0.0,
            growth: 0.0,
            padding: Vec2::ZERO,
            gap: GAP,
            face: Face::Bare,
            colour: None,
            size: BODY,
            anchor: 0.0,
            glows: false,
            opacity: 1.0,
            shift: Vec2::ZERO,
            painter: None,
            button: None,
            tip: None,
            is_sought: false,
            rect: Rect::default(),
        }))
    }

    fn set(mut self, change: impl FnOnce(&mut Parts<'a>)) -> Node<'a> {
        change(&mut self.0);
        self
    }

    fn set_button(self, change: impl FnOnce(&mut Button)) -> Node<'a> {
        self.set(|parts| change(parts.button.as_mut().expect("only a button has that")))
    }

    /// Adds children at its end: an `Option`, an array or an iterator of them.
    pub fn with(self, children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
        self.set(|parts| append(&mut parts.children, &mut children.into_iter()))
    }

    pub fn share(self, share: f32) -> Node<'a> {
        self.set(|parts| parts.width = Width::Share(share))
    }

    pub fn width(self, width: f32) -> Node<'a> {
        self.set(|parts| parts.width = Width::Fixed(width))
    }

    pub fn snug(self) -> Node<'a> {
        self.set(|parts| parts.width = Width::Snug)
    }

    /// At least.
    pub fn height(self, height: f32) -> Node<'a> {
        self.set(|parts| parts.least_height = height)
    }

    pub fn grow(self, growth: f32) -> Node<'a> {
        self.set(|parts| parts.growth = growth)
    }

    pub fn padding(self, sides: f32, ends: f32) -> Node<'a> {
        self.set(|parts| parts.padding = vec2(sides, ends))
    }

    pub fn gap(self, gap: f32) -> Node<'a> {
        self.set(|parts| parts.gap = gap)
    }

    pub fn colour(self, colour: impl Into<Colour>) -> Node<'a> {
        self.set(|parts| parts.colour = Some(colour.into()))
    }

    pub fn size(self, size: f32) -> Node<'a> {
        self.set(|parts| parts.size = size)
    }

    pub fn centred(self) -> Node<'a> {
        self.set(|parts| parts.anchor = 0.5)
    }

    pub fn right(self) -> Node<'a> {
        self.set(|parts| parts.anchor = 1.0)
    }

    pub fn glowing(self) -> Node<'a> {
        self.set(|parts| parts.glows = true)
    }

    pub fn faded(self, opacity: f32) -> Node<'a> {
        self.set(|parts| parts.opacity = opacity)
    }

    /// It fades in and rises into place as `share` goes to one. Presses find it where it will be.
    pub fn arriving(self, share: f32) -> Node<'a> {
        self.set(|parts| {
            (parts.opacity, parts.shift) = (parts.opacity * share, vec2(0.0, 40.0 * (1.0 - share)))
        })
    }

    pub fn bare(self) -> Node<'a> {
        self.set(|parts| parts.face = Face::Bare)
    }

    pub fn edged(self, colour: impl Into<Colour>) -> Node<'a> {
        self.set(|parts| parts.face = Face::Edged(colour.into()))
    }

    /// Washed with the colour, which its text takes too.
    pub fn lit_if(self, is_lit: bool, colour: impl Into<Colour>) -> Node<'a> {
        if is_lit { self.set(|parts| parts.face = Face::Lit(colour.into())) } else { self }
    }

    /// Over its face, and under its children.
    pub fn painted(self, painter: impl Fn(&mut Frame, Rect, f32) + 'a) -> Node<'a> {
        self.set(|parts| parts.painter = Some(Box::new(painter)))
    }

    /// What a long press or a hover says of it.
    pub fn tip(self, title: impl Display, text: impl Display) -> Node<'a> {
        self.set(|parts| parts.tip = Some((written(&title), written(&text))))
    }

    /// The list jumps to it.
    pub fn sought_if(self, is_sought: bool) -> Node<'a> {
        self.set(|parts| parts.is_sought = is_sought)
    }

    /// Makes it a button. The label is for scripts.
    pub fn sends(self, message: impl Message, label: impl Display) -> Node<'a> {
        self.pressable(Box::new(message), &label)
    }

    #[inline(never)]
    fn pressable(mut self, message: Box<dyn Message>, label: &dyn Display) -> Node<'a> {
        let parts = &mut self.0;
        (parts.button, parts.least_height) =
            (Some(Button::of(message, label)), parts.least_height.max(TOUCH));
        if matches!(parts.face, Face::Bare | Face::Panel) {
            parts.face = Face::Edged(Colour::RIM);
        }
        self
    }

    /// In place of the one that its message spells.
    pub fn id(self, id: &str) -> Node<'a> {
        self.set_button(|button| button.id = id.into())
    }

    pub fn key(self, key: Key) -> Node<'a> {
        self.set_button(|button| button.key = Some(key))
    }

    pub fn enabled_if(self, is_enabled: bool) -> Node<'a> {
        self.set_button(|button| button.is_enabled = is_enabled)
    }

    pub fn focused_if(self, is_default: bool) -> Node<'a> {
        self.set_button(|button| button.is_default = is_default)
    }

    /// The way on: gold, and focused. Never what spends, as one Enter too many must cost nothing.
    pub fn main_if(self, is_main: bool) -> Node<'a> {
        self.lit_if(is_main, Colour::GOLD).focused_if(is_main)
    }

    pub fn repeating(self) -> Node<'a> {
        self.set_button(|button| button.repeats = true)
    }

    pub fn taking_misses(self) -> Node<'a> {
        self.set_button(|button| button.takes_misses = true)
    }
}

// These two are out of line and not generic, as the page has a size limit and screens call them everywhere.
#[inline(never)]
pub(super) fn append<'a>(nodes: &mut Vec<Node<'a>>, more: &mut dyn Iterator<Item = Node<'a>>) {
    nodes.extend(more);
}

#[inline(never)]
fn written(text: &dyn Display) -> String {
    text.to_string()
}

/// If it has height to spare and nothing in it grows, its children keep to the middle.
pub fn column<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    Node::of(Content::Column, Vec::new()).with(children)
}

/// Its children are all as tall as it is.
pub fn row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    Node::of(Content::Row, Vec::new()).with(children)
}

/// It wraps.
pub fn text<'a>(text: impl Display) -> Node<'a> {
    Node::of(Content::Text(written(&text)), Vec::new())
}

pub fn space<'a>() -> Node<'a> {
    Node::of(Content::Column, Vec::new())
}
