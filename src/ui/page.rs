//! A whole screen: a head and a foot that stay, and a body that scrolls between them.

use std::rc::Rc;

use super::node::{Content, Node, append};
use super::{Button, PageBounds, column, row, space};
use crate::base::Rect;

const MARGIN: f32 = 14.0;
const WIDEST_PANE: f32 = 620.0;
/// The height that is left clear for a battle's top bar, in the stage's units.
const TOP_BAR_HEIGHT: f32 = 90.0;

/// A screen's description of its text and buttons. An empty page allocates nothing, which a battle relies on.
#[derive(Default)]
#[must_use]
pub struct Page<'a> {
    head: Vec<Node<'a>>,
    body: Vec<Node<'a>>,
    foot: Vec<Node<'a>>,
    notice: Option<Node<'a>>,
    /// Whether the page stays in one pane even in a short window.
    is_spread: bool,
    /// Whether the page leaves a battle's top bar in view.
    is_below_the_bar: bool,
    /// Which of the screen's bodies this is: see `listing`.
    pub(super) list: usize,
    /// A button that the scene draws itself, with its place on the stage.
    pub(super) pinned: Option<(Rc<Button>, Rect)>,
}

impl<'a> Page<'a> {
    pub fn head(mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Page<'a> {
        append(&mut self.head, &mut nodes.into_iter());
        self
    }

    pub fn body(mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Page<'a> {
        append(&mut self.body, &mut nodes.into_iter());
        self
    }

    pub fn foot(mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Page<'a> {
        append(&mut self.foot, &mut nodes.into_iter());
        self
    }

    /// Adds a notice. The page makes room for it, so that it covers nothing.
    pub fn notice(self, notice: Option<Node<'a>>) -> Page<'a> {
        Page { notice, ..self }
    }

    /// Keeps the page in one wide pane in a short window, where its body would otherwise lie beside its head
    /// and foot.
    pub fn spread(self) -> Page<'a> {
        Page { is_spread: true, ..self }
    }

    /// Starts the page low enough to leave a battle's top bar in view.
    pub fn below_the_bar(self) -> Page<'a> {
        Page { is_below_the_bar: true, ..self }
    }

    /// Gives the page's body a number, on a screen that has several bodies, so that they don't share a scroll
    /// position.
    pub fn listing(self, list: usize) -> Page<'a> {
        Page { list, ..self }
    }

    /// Adds a button that the scene has drawn itself, at this place on the stage.
    pub fn pin(self, button: &Rc<Button>, rect: Rect) -> Page<'a> {
        Page { pinned: Some((button.clone(), rect)), ..self.below_the_bar() }
    }

    /// Whether the page's body would have to be scrolled.
    pub fn scrolls_in(self, bounds: PageBounds) -> bool {
        self.arrange(bounds).is_some_and(|tree| tree.scrolls())
    }

    /// Joins the page's parts into one tree, and lays that out. An empty page has none.
    pub(super) fn arrange(self, bounds: PageBounds) -> Option<Node<'a>> {
        let Page { mut head, body, foot, notice, is_spread, is_below_the_bar, .. } = self;
        if head.is_empty() && body.is_empty() && foot.is_empty() && notice.is_none() {
            return None;
        }
        if is_below_the_bar {
            head.insert(0, space().height(TOP_BAR_HEIGHT / bounds.zoom));
        }
        let list = Node::of(Content::List, body).grow(1.0);
        let mut tree = if bounds.is_short() && !is_spread {
            row([column(head).with([space().grow(1.0)]).with(foot), column(notice).with([list])])
                .gap(MARGIN * 1.5)
        } else {
            column(head).with(notice).with([list]).with(foot)
        };
        let widest = WIDEST_PANE * if bounds.is_short() { 2.0 } else { 1.0 };
        let rect =
            Rect::around(bounds.area.centre(), bounds.area.w.min(widest), bounds.area.h).grown(-MARGIN);
        tree.measure(rect.w);
        tree.place(rect);
        Some(tree)
    }
}
