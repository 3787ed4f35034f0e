//! Tips: the bubbles that explain a term, an icon or a button.

use super::{Node, PageBounds, column, panel, text};
use crate::base::{Rect, Text, Vec2};
use crate::view::Colour;

const BUBBLE_WIDTH: f32 = 490.0;
const GAP_FROM_FINGER: f32 = 50.0;
const MOST_TIPS_AT_ONCE: usize = 3;

/// One of the game's own words, which has a tip wherever a text on a page marks it.
pub struct Term {
    pub name: Text,
    /// The English words by which a text marks the term, as in `[hull]`.
    pub words: &'static [&'static str],
    pub text: String,
}

/// A part of the screen that has a tip.
pub struct TipArea {
    pub rect: Rect,
    pub title: String,
    pub text: String,
}

impl Term {
    pub fn is_marked_by(&self, english: &str) -> bool {
        self.words.iter().any(|word| word.eq_ignore_ascii_case(english))
    }
}

/// A request for tips: the point at which the player asks, and the area whose tips are wanted.
#[derive(Clone, Copy)]
pub struct TipQuery {
    pub at: Vec2,
    pub about: Rect,
}

impl TipQuery {
    /// Returns the tips to show, with the nearest first and none twice.
    pub fn tips(self, tip_areas: &[TipArea]) -> Vec<&TipArea> {
        let mut tips = Vec::<&TipArea>::new();
        let distance = |tip: &&TipArea| tip.rect.clamp(self.at).distance(self.at) as u32;
        while tips.len() < MOST_TIPS_AT_ONCE {
            let is_new = |tip: &&TipArea| tips.iter().all(|other| other.title != tip.title);
            let asked = tip_areas.iter().filter(|tip| self.about.overlaps(tip.rect));
            let Some(nearest) = asked.filter(is_new).min_by_key(distance) else { break };
            tips.push(nearest);
        }
        tips
    }

    /// Lays out a bubble with the tips, above the finger if there is room.
    pub fn bubble(self, tip_areas: &[TipArea], bounds: PageBounds) -> Option<Node<'static>> {
        let paragraph = |tip: &TipArea| {
            let lines = tip.text.lines().map(|line| text(line).colour(Colour::TEXT));
            column([text(&tip.title).colour(Colour::XP)]).with(lines).gap(0.0)
        };
        let tips: Vec<_> = self.tips(tip_areas).into_iter().map(paragraph).collect();
        if tips.is_empty() {
            return None;
        }
        let mut bubble = panel(tips).gap(10.0).lit_if(true, Colour::XP);
        bubble.enlarge_text(bounds.text_scale);
        let height = bubble.measure(BUBBLE_WIDTH);
        let area = bounds.area.grown(-8.0);
        let above = self.at.y - GAP_FROM_FINGER - height;
        let y = if above > area.y { above } else { self.at.y + GAP_FROM_FINGER };
        let x = (self.at.x - BUBBLE_WIDTH / 2.0).min(area.right() - BUBBLE_WIDTH).max(area.x);
        bubble.place(Rect::new(x, y.min(area.bottom() - height).max(area.y), BUBBLE_WIDTH, height));
        Some(bubble)
    }
}
