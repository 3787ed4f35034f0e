//! Terms and icons that explain themselves.

use std::ops::Range;

use super::{Node, PageBounds, column, panel, text};
use crate::base::{Rect, Vec2};
use crate::view::Colour;

const WIDTH: f32 = 490.0;
const MOST_AT_ONCE: usize = 3;

/// A word of the game's own. Wherever a page has it, it can be asked about.
pub struct Term {
    pub name: &'static str,
    /// Its forms. One with a capital is found only with that.
    pub words: &'static [&'static str],
    pub text: String,
}

/// A place that has something to say for itself.
pub struct Spot {
    pub rect: Rect,
    pub title: String,
    pub text: String,
}

pub fn terms_in<'t>(line: &str, terms: &'t [Term]) -> Vec<(&'t Term, Range<usize>)> {
    let is_letter = |place: usize| line.as_bytes().get(place).is_some_and(u8::is_ascii_alphabetic);
    let term_at = |start: usize| {
        let is_there = |word: &&str| {
            let is_name = word.starts_with(char::is_uppercase);
            let is_alike = |found: &str| found == *word || !is_name && found.eq_ignore_ascii_case(word);
            !is_letter(start + word.len()) && line.get(start..start + word.len()).is_some_and(is_alike)
        };
        terms
            .iter()
            .find_map(|term| Some((term, start..start + term.words.iter().copied().find(is_there)?.len())))
    };
    (0..line.len())
        .filter(|&place| is_letter(place) && !is_letter(place.wrapping_sub(1)))
        .filter_map(term_at)
        .collect()
}

/// Where the player is asking, and of what area.
#[derive(Clone, Copy)]
pub struct Question {
    pub at: Vec2,
    pub about: Rect,
}

impl Question {
    /// The nearest first.
    pub fn answers(self, spots: &[Spot]) -> Vec<&Spot> {
        let mut answers = Vec::<&Spot>::new();
        let distance = |spot: &&Spot| spot.rect.clamp(self.at).distance(self.at) as u32;
        while answers.len() < MOST_AT_ONCE {
            let is_new = |spot: &&Spot| answers.iter().all(|other| other.title != spot.title);
            let asked = spots.iter().filter(|spot| self.about.overlaps(spot.rect));
            let Some(nearest) = asked.filter(is_new).min_by_key(distance) else { break };
            answers.push(nearest);
        }
        answers
    }

    /// Above the finger, where there is room.
    pub fn bubble(self, spots: &[Spot], bounds: PageBounds) -> Option<Node<'static>> {
        let answer = |spot: &Spot| {
            column([text(&spot.title).colour(Colour::XP), text(&spot.text).colour(Colour::TEXT)]).gap(0.0)
        };
        let answers: Vec<_> = self.answers(spots).into_iter().map(answer).collect();
        let mut bubble = (!answers.is_empty()).then(|| panel(answers).gap(10.0).lit_if(true, Colour::XP))?;
        let (height, area) = (bubble.measure(WIDTH), bounds.area.grown(-8.0));
        let y = if self.at.y - 50.0 - height > area.y { self.at.y - 50.0 - height } else { self.at.y + 50.0 };
        let x = (self.at.x - WIDTH / 2.0).min(area.right() - WIDTH).max(area.x);
        bubble.place(Rect::new(x, y.min(area.bottom() - height).max(area.y), WIDTH, height));
        Some(bubble)
    }
}
