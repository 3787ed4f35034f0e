//! Draws a tree that has been laid out, and notes where its buttons, lines and terms came to lie.

use std::rc::Rc;

use super::node::{Content, Face, Node};
use super::scroll::Scroll;
use super::tips::{Spot, Term, terms_in};
use super::{Button, LEAD};
use crate::base::{Rect, vec2};
use crate::view::widgets::CORNER;
use crate::view::{Colour, Frame, Pen, Transform};

/// A button, where it was last drawn.
#[derive(Clone)]
pub struct Target {
    pub button: Rc<Button>,
    pub rect: Rect,
    /// It is in the part that scrolls, and so may be out of view.
    pub(super) is_listed: bool,
}

/// A line of text that is wholly in view.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub rect: Rect,
    pub size: f32,
}

/// What a page has left behind for the next frame's input to meet.
#[derive(Default)]
pub struct Surface {
    pub targets: Vec<Target>,
    pub lines: Vec<Line>,
    pub spots: Vec<Spot>,
}

impl Surface {
    pub fn clear(&mut self) {
        self.targets.clear();
        self.lines.clear();
        self.spots.clear();
    }
}

pub struct Brush<'a> {
    pub surface: &'a mut Surface,
    pub scroll: &'a mut Scroll,
    pub list: usize,
    pub terms: &'a [Term],
    pub seconds: f32,
}

/// What a node takes from those that hold it.
#[derive(Clone, Copy)]
struct Inherited {
    colour: Colour,
    is_listed: bool,
    is_in_a_button: bool,
    is_disabled: bool,
}

impl Brush<'_> {
    pub fn paint(&mut self, tree: &mut Node, frame: &mut Frame) {
        let inherited =
            Inherited { colour: Colour::TEXT, is_listed: false, is_in_a_button: false, is_disabled: false };
        self.node(tree, inherited, frame);
    }

    fn node(&mut self, node: &mut Node, mut inherited: Inherited, frame: &mut Frame) {
        if node.overflows() {
            frame.overflows.push(format!("{} in {:?}", first_words(node), node.0.rect));
        }
        node.0.rect.y -= if inherited.is_listed { self.scroll.offset } else { 0.0 };
        let (rect, is_listed) = (node.0.rect, inherited.is_listed);
        if let Some(button) = node.0.button.take() {
            (inherited.is_in_a_button, inherited.is_disabled) = (true, !button.is_enabled);
            self.surface.targets.push(Target { button: Rc::new(button), rect, is_listed });
        }
        if is_listed && self.scroll.area.clipped(rect).h <= 0.0 {
            return node.0.children.iter_mut().for_each(|child| self.node(child, inherited, frame));
        }
        inherited.colour = match (node.0.colour, node.0.face) {
            (Some(colour), _) => colour,
            _ if inherited.is_disabled => Colour::MUTED,
            (_, Face::Lit(colour)) => colour,
            _ => inherited.colour,
        };
        let transform = Transform { offset: node.0.shift, opacity: node.0.opacity, ..Transform::CLEAR };
        frame.through(transform, &mut |frame| self.node_in_view(node, inherited, frame));
    }

    fn node_in_view(&mut self, node: &mut Node, inherited: Inherited, frame: &mut Frame) {
        let rect = node.0.rect;
        paint_face(frame, node.0.face, rect, inherited.is_disabled);
        if let Some(painter) = &node.0.painter {
            painter(frame, rect, self.seconds);
        }
        if let Some((title, text)) = node.0.tip.take() {
            let rect = if inherited.is_listed { self.scroll.area.clipped(rect) } else { rect };
            self.surface.spots.push(Spot { rect, title, text });
        }
        match node.0.content {
            Content::Text(_) => self.text(node, inherited, frame),
            Content::List => self.list(node, inherited, frame),
            _ => node.0.children.iter_mut().for_each(|child| self.node(child, inherited, frame)),
        }
    }

    fn list(&mut self, list: &mut Node, inherited: Inherited, frame: &mut Frame) {
        let area = list.0.rect;
        self.scroll.fit(self.list, area, list.stacked_height());
        if let Some(sought) = list.0.children.iter().find(|child| child.0.is_sought) {
            self.scroll.shift(sought.0.rect.y - area.y - self.scroll.offset);
        }
        let Scroll { offset, most, .. } = *self.scroll;
        // Only its ends cut, and only where there is more beyond them.
        let [above, below] = [offset > 0.0, offset < most].map(|is_cut| if is_cut { 0.0 } else { 200.0 });
        let crop = Rect::new(area.x - 200.0, area.y - above, area.w + 400.0, area.h + above + below);
        let inherited = Inherited { is_listed: true, ..inherited };
        frame.through(Transform { crop: Some(crop), ..Transform::CLEAR }, &mut |frame| {
            list.0.children.iter_mut().for_each(|child| self.node(child, inherited, frame))
        });
        if most > 0.0 {
            let (track, length) =
                (Rect { x: area.right() + 5.0, w: 5.0, ..area }, area.h * area.h / (area.h + most));
            let thumb = Rect { h: length.max(36.0), ..track };
            frame.fill(track, 3.0, Colour::EDGE.faded(0.6));
            frame.fill(Rect { y: track.y + (track.h - thumb.h) * offset / most, ..thumb }, 3.0, Colour::XP);
        }
    }

    fn text(&mut self, node: &Node, inherited: Inherited, frame: &mut Frame) {
        let (inner, size) = (node.inner(), node.0.size);
        let pen = Pen::new(inherited.colour, size).within(f32::MAX);
        let (pen, step) = (if node.0.glows { pen.glowing() } else { pen }, pen.line_height());
        let mut y = inner.centre().y - (node.lines().count() as f32 - 1.0) * step / 2.0;
        let first_spot = self.surface.spots.len();
        for line in node.lines() {
            let width = pen.width_of(line);
            let rect = Rect::new(inner.x + (inner.w - width) * node.0.anchor, y - size / 2.0, width, size);
            frame.text(line, vec2(rect.x, y), pen);
            y += step;
            if inherited.is_listed && !self.scroll.shows(rect) {
                continue;
            }
            self.surface.lines.push(Line { rect, size });
            for (term, word) in terms_in(line, self.terms) {
                let rect = Rect {
                    x: rect.x + pen.width_of(&line[..word.start]),
                    w: pen.width_of(&line[word.clone()]),
                    ..rect
                };
                let is_new = self.surface.spots[first_spot..].iter().all(|spot| spot.title != term.name);
                // Dots invite a tap, which on a button would press it. A heading explains itself too, but is left clean.
                if is_new && !inherited.is_in_a_button && size < LEAD && line.contains(char::is_lowercase) {
                    underline(frame, rect, inherited.colour);
                }
                self.surface.spots.push(Spot { rect, title: term.name.into(), text: term.text.clone() });
            }
        }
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

fn first_words<'n>(node: &'n Node) -> &'n str {
    match &node.0.content {
        Content::Text(text) => text,
        _ => node.0.children.iter().map(first_words).find(|words| !words.is_empty()).unwrap_or_default(),
    }
}
