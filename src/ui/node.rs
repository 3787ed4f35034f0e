//! A box in a screen's tree, and the builder methods with which a screen describes one.

use std::fmt::Display;
use std::ops::Range;

use super::{Button, Key, Message, Role};
use crate::base::{Rect, Vec2, split_marks, vec2};
use crate::view::{Colour, Frame};

/// `BODY`, `LEAD` and `TITLE` are the three sizes of text. On a phone 360 CSS pixels wide, `BODY` is 14 of those
/// pixels.
pub const BODY: f32 = 21.0;
pub const LEAD: f32 = 25.0;
pub const TITLE: f32 = 32.0;
/// The least width and height of a button, which is 45 CSS pixels on a phone 360 of them wide.
pub const TOUCH: f32 = 68.0;
pub(super) const GAP: f32 = 8.0;

/// Draws a node's picture, given the node's box and the seconds since the game was opened.
type Painter<'a> = Box<dyn Fn(&mut Frame, Rect, f32) + 'a>;

pub(super) enum Content {
    Column,
    Row,
    /// A column that scrolls.
    List,
    /// Rows of this many equal cells, or of fewer if so many don't fit.
    Grid(usize),
    Text(String),
}

#[derive(Clone, Copy)]
pub(super) enum Width {
    /// This share of the width that a row has left. In a column, the node gets the whole width.
    Share(f32),
    Fixed(f32),
    /// Just the width of the node's content, with no text wrapped.
    Snug,
}

/// The background and edge of a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Bare,
    /// A panel is only there to be read, so it has no edge.
    Panel,
    /// Outlined in this colour.
    Edged(Colour),
    /// Tinted and outlined in this colour, which its text takes too.
    Lit(Colour),
}

/// A node's fields. They are boxed, so that a `Node` is cheap to move.
pub(super) struct Parts<'a> {
    pub content: Content,
    pub children: Vec<Node<'a>>,
    pub width: Width,
    pub least_height: f32,
    /// The node's share of the height that its column has left.
    pub growth: f32,
    pub padding: Vec2,
    pub gap: f32,
    pub face: Face,
    /// The colour of the node's text. Without one, it takes its parent's.
    pub colour: Option<Colour>,
    /// The bytes and the English word of each term that the node's text marks.
    pub terms: Vec<(Range<usize>, String)>,
    /// The size of the node's text.
    pub size: f32,
    /// The size at which that text is drawn, which is larger for a player who has asked for large text.
    pub drawn_size: f32,
    /// What a screen reader says in place of the node's text and picture.
    pub alt: Option<String>,
    /// How text is aligned: 0 is to the left, 0.5 is centred, and 1 is to the right.
    pub anchor: f32,
    pub glows: bool,
    pub opacity: f32,
    /// How far from its place the node is drawn. Presses ignore this.
    pub shift: Vec2,
    /// How far the node is turned about its middle as it is drawn, in radians. Presses ignore this too.
    pub turn: f32,
    pub painter: Option<Painter<'a>>,
    pub button: Option<Button>,
    /// The title and the text of the node's tip.
    pub tip: Option<(String, String)>,
    /// Whether the list jumps to this node.
    pub is_scroll_target: bool,
    /// The node's box, which the layout works out.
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
            terms: Vec::new(),
            size: BODY,
            drawn_size: BODY,
            alt: None,
            anchor: 0.0,
            glows: false,
            opacity: 1.0,
            shift: Vec2::ZERO,
            turn: 0.0,
            painter: None,
            button: None,
            tip: None,
            is_scroll_target: false,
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

    /// In a row, the node gets this share of the width that is left.
    pub fn share(self, share: f32) -> Node<'a> {
        self.set(|parts| parts.width = Width::Share(share))
    }

    pub fn width(self, width: f32) -> Node<'a> {
        self.set(|parts| parts.width = Width::Fixed(width))
    }

    /// In a row, the node is just as wide as its content.
    pub fn snug(self) -> Node<'a> {
        self.set(|parts| parts.width = Width::Snug)
    }

    /// Sets the node's least height.
    pub fn height(self, height: f32) -> Node<'a> {
        self.set(|parts| parts.least_height = height)
    }

    /// In a column, the node gets this share of the height that is left.
    pub fn grow(self, growth: f32) -> Node<'a> {
        self.set(|parts| parts.growth = growth)
    }

    /// `sides` is the padding at the left and the right, and `ends` that at the top and the bottom.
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
        self.set(|parts| {
            parts.size = size;
            parts.drawn_size = size;
        })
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

    /// The node fades in and rises into place as `share` goes to one. Presses find it where it will end up.
    pub fn arriving(self, share: f32) -> Node<'a> {
        self.set(|parts| {
            parts.opacity *= share;
            parts.shift = vec2(0.0, 40.0 * (1.0 - share));
        })
    }

    /// The node is drawn this far from its place, and turned. Presses find it in its place.
    pub fn displaced(self, shift: Vec2, turn: f32) -> Node<'a> {
        self.set(|parts| {
            parts.shift = shift;
            parts.turn = turn;
        })
    }

    /// Removes the node's background and edge.
    pub fn bare(self) -> Node<'a> {
        self.set(|parts| parts.face = Face::Bare)
    }

    pub fn edged(self, colour: impl Into<Colour>) -> Node<'a> {
        self.set(|parts| parts.face = Face::Edged(colour.into()))
    }

    /// A lit node is tinted with the colour, which its text takes too.
    pub fn lit_if(self, is_lit: bool, colour: impl Into<Colour>) -> Node<'a> {
        if is_lit { self.set(|parts| parts.face = Face::Lit(colour.into())) } else { self }
    }

    /// Makes the button one of several to choose between. The chosen one is lit.
    pub fn chosen_if(self, is_chosen: bool, colour: impl Into<Colour>) -> Node<'a> {
        self.lit_if(is_chosen, colour).choice(is_chosen)
    }

    /// Tells a screen reader that the button is one of several to choose between.
    pub fn choice(self, is_chosen: bool) -> Node<'a> {
        self.set_button(|button| button.role = Role::Choice(is_chosen))
    }

    /// Tells a screen reader that the button switches the thing of this name on and off.
    pub fn switch(self, name: impl Display, is_on: bool) -> Node<'a> {
        self.named(name).set_button(|button| button.role = Role::Switch(is_on))
    }

    /// Sets what a screen reader calls the button, in place of its label.
    pub fn named(self, name: impl Display) -> Node<'a> {
        self.set_button(|button| button.spoken_name = Some(to_string(&name)))
    }

    /// Sets what a screen reader says in place of the node's text and picture.
    pub fn alt(self, words: impl Display) -> Node<'a> {
        self.set(|parts| parts.alt = Some(to_string(&words)))
    }

    /// Adds a picture, which is drawn over the node's background and under its children.
    pub fn painted(self, painter: impl Fn(&mut Frame, Rect, f32) + 'a) -> Node<'a> {
        self.set(|parts| parts.painter = Some(Box::new(painter)))
    }

    /// Sets what a long press or a hover says of the node. A line break in the text starts a new paragraph.
    pub fn tip(self, title: impl Display, text: impl Display) -> Node<'a> {
        self.set(|parts| parts.tip = Some((to_string(&title), to_string(&text))))
    }

    /// Makes the list jump to this node.
    pub fn scrolled_to_if(self, is_scroll_target: bool) -> Node<'a> {
        self.set(|parts| parts.is_scroll_target = is_scroll_target)
    }

    /// Makes the node a button. The label is not drawn: it is what scripts and screen readers read.
    pub fn sends(self, message: impl Message, label: impl Display) -> Node<'a> {
        self.pressable(Box::new(message), &label)
    }

    #[inline(never)]
    fn pressable(mut self, message: Box<dyn Message>, label: &dyn Display) -> Node<'a> {
        let parts = &mut self.0;
        parts.button = Some(Button::of(message, label));
        parts.least_height = parts.least_height.max(TOUCH);
        if matches!(parts.face, Face::Bare | Face::Panel) {
            parts.face = Face::Edged(Colour::RIM);
        }
        self
    }

    /// Gives the button an id in place of the one that its message spells.
    pub fn id(self, id: &str) -> Node<'a> {
        self.set_button(|button| button.id = id.into())
    }

    pub fn key(self, key: Key) -> Node<'a> {
        self.set_button(|button| button.key = Some(key))
    }

    pub fn enabled_if(self, is_enabled: bool) -> Node<'a> {
        self.set_button(|button| button.is_enabled = is_enabled)
    }

    /// Makes the button start with the focus.
    pub fn focused_if(self, is_default: bool) -> Node<'a> {
        self.set_button(|button| button.is_default = is_default)
    }

    /// Makes this the screen's main button, which is gold and has the focus. A button that spends credits
    /// never is, as one Enter too many must cost nothing.
    pub fn main_if(self, is_main: bool) -> Node<'a> {
        self.lit_if(is_main, Colour::GOLD).focused_if(is_main)
    }

    /// Exempts the button from the rule against double taps.
    pub fn repeating(self) -> Node<'a> {
        self.set_button(|button| button.repeats = true)
    }

    /// A slider's track ends this far inside its button, so that a finger can reach both ends.
    pub const SLIDER_MARGIN: f32 = 16.0;

    /// Makes the button a slider. A pointer on it sends no message: `Interface::take_slide` says where it is.
    pub fn sliding(self) -> Node<'a> {
        self.repeating().set_button(|button| button.slides = true)
    }

    /// Makes a press that misses every button count for this one.
    pub fn taking_misses(self) -> Node<'a> {
        self.set_button(|button| button.takes_misses = true)
    }
}

// These three are out of line and not generic, as screens call them everywhere and the web build has a size
// limit.
#[inline(never)]
pub(super) fn append<'a>(nodes: &mut Vec<Node<'a>>, more: &mut dyn Iterator<Item = Node<'a>>) {
    nodes.extend(more);
}

#[inline(never)]
pub(super) fn to_string(text: &dyn Display) -> String {
    let (plain, _) = split_marks(text.to_string());
    plain
}

#[inline(never)]
fn text_node<'a>(text: &dyn Display) -> Node<'a> {
    let (plain, terms) = split_marks(text.to_string());
    Node::of(Content::Text(plain), Vec::new()).set(|parts| parts.terms = terms)
}

/// If a column has height to spare and nothing in it grows, its children keep to the middle.
pub fn column<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    Node::of(Content::Column, Vec::new()).with(children)
}

/// A row's children are all as tall as the row.
pub fn row<'a>(children: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    Node::of(Content::Row, Vec::new()).with(children)
}

/// Text wraps to the width that it is given.
pub fn text<'a>(text: impl Display) -> Node<'a> {
    text_node(&text)
}

/// An empty node, for a gap or a picture.
pub fn space<'a>() -> Node<'a> {
    Node::of(Content::Column, Vec::new())
}
