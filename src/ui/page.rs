//! A whole screen: a head and a foot that stay, and a body that scrolls between them.

use std::rc::Rc;

use super::layout::LIST_BASE_HEIGHT;
use super::node::{Content, GAP, Node, append};
use super::{Button, PageBounds, column, row, space};
use crate::base::{Rect, Vec2, vec2};

const MARGIN: f32 = 14.0;
const PANE_GAP: f32 = MARGIN * 1.5;
/// With large text, a long body gets at least this share of the height.
const LEAST_SHARE_FOR_THE_BODY: f32 = 0.52;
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
    has_a_notice_in_the_body: bool,
    /// Whether the page stays in one pane even in a short window.
    is_spread: bool,
    /// Whether the page leaves a battle's top bar in view.
    is_below_the_bar: bool,
    /// The id under which the body's scroll position is kept.
    scroll_id: usize,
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

    /// A screen that has several bodies gives each an id, so that they don't share a scroll position.
    pub fn with_scroll_id(self, scroll_id: usize) -> Page<'a> {
        Page { scroll_id, ..self }
    }

    /// Adds a button that the scene has drawn itself, at this place on the stage.
    pub fn pin(self, button: &Rc<Button>, rect: Rect) -> Page<'a> {
        Page { pinned: Some((button.clone(), rect)), ..self.below_the_bar() }
    }

    /// With large text a notice goes at the top of the body. That body gets an id of its own, so that it starts
    /// scrolled to the top.
    pub(super) fn scroll_id_in(&self, bounds: PageBounds) -> usize {
        if bounds.has_large_text() && self.notice.is_some() { usize::MAX } else { self.scroll_id }
    }

    /// Whether the page's body would have to be scrolled.
    pub fn scrolls_in(self, bounds: PageBounds) -> bool {
        self.arrange(bounds).is_some_and(|tree| tree.scrolls())
    }

    /// Joins the page's parts into one tree, and lays that out. An empty page has none.
    pub(super) fn arrange(mut self, bounds: PageBounds) -> Option<Node<'a>> {
        if self.head.is_empty() && self.body.is_empty() && self.foot.is_empty() && self.notice.is_none() {
            return None;
        }
        let widest = WIDEST_PANE * if bounds.is_short() { 2.0 } else { 1.0 };
        let rect =
            Rect::around(bounds.area.centre(), bounds.area.w.min(widest), bounds.area.h).grown(-MARGIN);
        let bar = self.is_below_the_bar.then(|| space().height(TOP_BAR_HEIGHT / bounds.zoom));
        let has_two_panes = bounds.is_short() && !self.is_spread;
        if bounds.has_large_text() {
            for node in
                [&mut self.head, &mut self.body, &mut self.foot].into_iter().flatten().chain(&mut self.notice)
            {
                node.enlarge_text(bounds.text_scale);
            }
            // Large text leaves no room to keep a notice in view, so it heads the body.
            self.has_a_notice_in_the_body = self.notice.is_some();
            self.body.splice(..0, self.notice.take());
        }
        let height = rect.h - bar.as_ref().map_or(0.0, |bar| bar.0.least_height + GAP);
        let least_body =
            if bounds.has_large_text() { LEAST_SHARE_FOR_THE_BODY * height } else { LIST_BASE_HEIGHT };
        self.scroll_what_does_not_fit(vec2(rect.w, height), least_body, has_two_panes);
        let Page { head, body, foot, notice, .. } = self;
        let head = column(bar).with(head);
        let list = Node::of(Content::List, body).grow(1.0);
        let mut tree = if has_two_panes {
            row([head.with([space().grow(1.0)]).with(foot), column(notice).with([list])]).gap(PANE_GAP)
        } else {
            head.with(notice).with([list]).with(foot)
        };
        tree.measure(rect.w);
        tree.place(rect);
        Some(tree)
    }

    /// Moves the end of the head, and then the start of the foot, into the body, until the rest leaves room to read
    /// the body in.
    fn scroll_what_does_not_fit(&mut self, size: Vec2, least_body: f32, has_two_panes: bool) {
        let first_place = usize::from(self.has_a_notice_in_the_body);
        let width = if has_two_panes { (size.x - PANE_GAP) / 2.0 } else { size.x };
        let height_of =
            |nodes: &mut [Node]| nodes.iter_mut().map(|node| node.measure(width) + GAP).sum::<f32>();
        loop {
            let notice = height_of(self.notice.as_mut_slice());
            let left = size.y - height_of(&mut self.head) - height_of(&mut self.foot);
            let fits = match has_two_panes {
                true => left >= 0.0,
                false => left - notice >= least_body || left - notice >= height_of(&mut self.body) - GAP,
            };
            if fits {
                return;
            } else if self.head.len() > 1 {
                self.body.splice(first_place..first_place, self.head.pop());
            } else if !self.foot.is_empty() {
                self.body.push(self.foot.remove(0));
            } else {
                return;
            }
        }
    }
}
