//! Draws a tree that has been laid out, and notes where its buttons, lines and terms came to lie.

use std::rc::Rc;

use super::node::{Content, Face, Node};
use super::outline::Speaker;
use super::scroll::Scroll;
use super::tips::{Term, TipArea};
use super::{Button, Entry, LEAD};
use crate::base::{Rect, Vec2, vec2};
use crate::view::widgets::CORNER;
use crate::view::{Colour, Frame, Pen, Transform};

/// A button, where it was last drawn.
#[derive(Clone)]
pub struct Target {
    pub button: Rc<Button>,
    pub rect: Rect,
    /// Whether it is in the part of the page that scrolls, and so may be out of view.
    pub(super) is_in_list: bool,
    pub(super) displacement: Displacement,
}

/// How a node is drawn away from its place in the layout.
#[derive(Clone, Copy, Default)]
pub(super) struct Displacement {
    shift: Vec2,
    turn: f32,
    pivot: Vec2,
}

impl Displacement {
    pub(super) fn draw(self, frame: &mut Frame, opacity: f32, draw: &mut dyn FnMut(&mut Frame)) {
        let first = frame.quads().len();
        frame.through(Transform { offset: self.shift, opacity, ..Transform::IDENTITY }, draw);
        frame.turn_since(first, self.pivot + self.shift, self.turn);
    }
}

/// A line of text that is wholly in view.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub rect: Rect,
    pub size: f32,
}

/// Where the buttons, lines and tips of the last page were drawn. The next frame's input is tested against
/// this.
#[derive(Default)]
pub struct Surface {
    pub targets: Vec<Target>,
    pub lines: Vec<Line>,
    pub tip_areas: Vec<TipArea>,
    pub outline: Vec<Entry>,
}

impl Surface {
    pub fn clear(&mut self) {
        self.targets.clear();
        self.lines.clear();
        self.tip_areas.clear();
        self.outline.clear();
    }
}

/// Draws a tree, and fills in a `Surface` as it goes.
pub struct TreePainter<'a> {
    pub surface: &'a mut Surface,
    pub scroll: &'a mut Scroll,
    /// An id for the page's scrolling list, by which `Scroll` notices that another list has taken its place.
    pub list: usize,
    pub terms: &'a [Term],
    pub seconds: f32,
}

/// What a node takes from its ancestors.
#[derive(Clone, Copy)]
struct Inherited {
    colour: Colour,
    is_in_list: bool,
    is_in_a_button: bool,
    is_disabled: bool,
    displacement: Displacement,
    speaker: Speaker,
}

impl TreePainter<'_> {
    pub fn paint(&mut self, tree: &mut Node, frame: &mut Frame) {
        let inherited = Inherited {
            colour: Colour::TEXT,
            is_in_list: false,
            is_in_a_button: false,
            is_disabled: false,
            displacement: Displacement::default(),
            speaker: Speaker::Itself,
        };
        self.node(tree, inherited, frame);
        self.surface.outline.retain(Entry::says_something);
    }

    fn node(&mut self, node: &mut Node, mut inherited: Inherited, frame: &mut Frame) {
        if node.overflows() {
            frame.overflows.push(format!("{} in {:?}", first_words(node), node.0.rect));
        }
        if inherited.is_in_list {
            node.0.rect.y -= self.scroll.offset;
        }
        let rect = node.0.rect;
        let is_in_list = inherited.is_in_list;
        let displacement = Displacement { shift: node.0.shift, turn: node.0.turn, pivot: rect.centre() };
        if displacement.shift != Vec2::ZERO || displacement.turn != 0.0 {
            inherited.displacement = displacement;
        }
        inherited.speaker = inherited.speaker.add_node(node, &mut self.surface.outline);
        if let Some(button) = node.0.button.take() {
            inherited.is_in_a_button = true;
            inherited.is_disabled = !button.is_enabled;
            self.surface.targets.push(Target {
                button: Rc::new(button),
                rect,
                is_in_list,
                displacement: inherited.displacement,
            });
        }
        if is_in_list && self.scroll.area.clipped(rect).h <= 0.0 {
            // Nothing is drawn out of view, but the focus must still find the buttons there.
            return self.children(node, inherited, frame);
        }
        inherited.colour = match (node.0.colour, node.0.face) {
            (Some(colour), _) => colour,
            _ if inherited.is_disabled => Colour::MUTED,
            (_, Face::Lit(colour)) => colour,
            _ => inherited.colour,
        };
        displacement.draw(frame, node.0.opacity, &mut |frame| self.node_in_view(node, inherited, frame));
    }

    fn children(&mut self, node: &mut Node, inherited: Inherited, frame: &mut Frame) {
        for child in &mut node.0.children {
            self.node(child, inherited, frame);
        }
    }

    fn node_in_view(&mut self, node: &mut Node, inherited: Inherited, frame: &mut Frame) {
        let rect = node.0.rect;
        paint_face(frame, node.0.face, rect, inherited.is_disabled);
        if let Some(painter) = &node.0.painter {
            let first_text = frame.transcript.count();
            painter(frame, rect, self.seconds);
            for words in frame.transcript.texts().skip(first_text) {
                inherited.speaker.add_words(words, &mut self.surface.outline);
            }
        }
        if let Some((title, text)) = node.0.tip.take() {
            let rect = if inherited.is_in_list { self.scroll.area.clipped(rect) } else { rect };
            self.surface.tip_areas.push(TipArea { rect, title, text });
        }
        match node.0.content {
            Content::Text(_) => self.text(node, inherited, frame),
            Content::List => self.list(node, inherited, frame),
            _ => self.children(node, inherited, frame),
        }
    }

    fn list(&mut self, list: &mut Node, inherited: Inherited, frame: &mut Frame) {
        let area = list.0.rect;
        self.scroll.fit(self.list, area, list.stacked_height());
        if let Some(scroll_target) = list.0.children.iter().find(|child| child.0.is_scroll_target) {
            self.scroll.shift(scroll_target.0.rect.y - area.y - self.scroll.offset);
        }
        let Scroll { offset, max_offset, .. } = *self.scroll;
        // The list is cropped only at its top and bottom, and only where there is more beyond them.
        let [above, below] =
            [offset > 0.0, offset < max_offset].map(|is_cut| if is_cut { 0.0 } else { 200.0 });
        let crop = Rect::new(area.x - 200.0, area.y - above, area.w + 400.0, area.h + above + below);
        let inherited = Inherited { is_in_list: true, ..inherited };
        frame.through(Transform { crop: Some(crop), ..Transform::IDENTITY }, &mut |frame| {
            self.children(list, inherited, frame)
        });
        if max_offset > 0.0 {
            let track = Rect { x: area.right() + 5.0, w: 5.0, ..area };
            let length = area.h * area.h / (area.h + max_offset);
            let thumb = Rect { h: length.max(36.0), ..track };
            frame.fill(track, 3.0, Colour::EDGE.faded(0.6));
            frame.fill(
                Rect { y: track.y + (track.h - thumb.h) * offset / max_offset, ..thumb },
                3.0,
                Colour::XP,
            );
        }
    }

    fn text(&mut self, node: &Node, inherited: Inherited, frame: &mut Frame) {
        let inner = node.inner();
        let size = node.0.drawn_size;
        let pen = Pen::new(inherited.colour, size).within(f32::MAX);
        let step = pen.line_height();
        let pen = if node.0.glows { pen.glowing() } else { pen };
        let mut y = inner.centre().y - (node.lines().count() as f32 - 1.0) * step / 2.0;
        let first_tip_area = self.surface.tip_areas.len();
        let first_text = frame.transcript.count();
        let Content::Text(whole) = &node.0.content else { return };
        for line in node.lines() {
            let width = pen.width_of(line);
            let rect = Rect::new(inner.x + (inner.w - width) * node.0.anchor, y - size / 2.0, width, size);
            frame.text(line, vec2(rect.x, y), pen);
            y += step;
            if inherited.is_in_list && !self.scroll.shows(rect) {
                continue;
            }
            self.surface.lines.push(Line { rect, size });
            let start = line.as_ptr().addr() - whole.as_ptr().addr();
            for (bytes, english) in &node.0.terms {
                let [from, to] =
                    [bytes.start, bytes.end].map(|byte| byte.saturating_sub(start).min(line.len()));
                let term = self.terms.iter().find(|term| term.is_marked_by(english));
                let Some(term) = term.filter(|_| from < to) else { continue };
                let rect = Rect {
                    x: rect.x + pen.width_of(&line[..from]),
                    w: pen.width_of(&line[from..to]),
                    ..rect
                };
                let title = term.name.to_string();
                let is_new = self.surface.tip_areas[first_tip_area..].iter().all(|area| area.title != title);
                // A dotted underline invites a tap for the tip. So there is none in a button, which the tap would
                // press, or in a heading.
                if is_new
                    && !inherited.is_in_a_button
                    && node.0.size < LEAD
                    && line.contains(|letter: char| letter.is_alphabetic() && !letter.is_uppercase())
                {
                    underline(frame, rect, inherited.colour);
                }
                self.surface.tip_areas.push(TipArea { rect, title, text: term.text.clone() });
            }
        }
        frame.transcript.join_since(first_text);
    }
}

fn underline(frame: &mut Frame, word: Rect, colour: Colour) {
    for dot in 0..(word.w / 6.0).round() as u16 {
        frame.fill(
            Rect::new(word.x + 1.0 + f32::from(dot) * 6.0, word.bottom() + 0.5, 2.5, 1.6),
            0.0,
            colour.faded(0.5),
        );
    }
}

fn paint_face(frame: &mut Frame, face: Face, rect: Rect, is_disabled: bool) {
    let (fill, edge, stroke) = match face {
        Face::Bare => return,
        Face::Panel => return frame.fill(rect, CORNER, Colour::PANEL.mix(Colour::RIM, 0.05).faded(0.93)),
        _ if is_disabled => (Colour::PANEL.faded(0.8), Colour::EDGE.faded(0.6), 2.0),
        Face::Edged(colour) => (Colour::PANEL.mix(colour, 0.07).faded(0.95), colour, 2.0),
        Face::Lit(colour) => (Colour::GROUND.mix(colour, 0.17).faded(0.97), colour, 3.0),
    };
    frame.fill(rect, CORNER, fill);
    frame.outline(rect, CORNER, stroke, edge);
}

/// Returns the node's first text, by which a report of an overflow names it.
fn first_words<'n>(node: &'n Node) -> &'n str {
    match &node.0.content {
        Content::Text(text) => text,
        _ => node.0.children.iter().map(first_words).find(|words| !words.is_empty()).unwrap_or_default(),
    }
}
