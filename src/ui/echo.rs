//! The one rule against double taps: a press that only repeats the last, too soon to have seen what that did, is ignored.

use super::{Button, Key};
use crate::base::Vec2;

/// From a press's effect to the start of the next. Phones take up to 0.3 s for a double tap.
const SECONDS: f32 = 0.35;
/// Less than the way from one button's middle to the next.
const REACH: f32 = 50.0;

#[derive(Clone, Copy)]
pub enum Stroke {
    At(Vec2),
    Of(Key),
}

#[derive(Default)]
pub struct Echo {
    /// The last stroke that acted, whether its button repeats, and the seconds since.
    last: Option<(Stroke, bool, f32)>,
}

impl Echo {
    pub fn note(&mut self, stroke: Stroke, button: Option<&Button>) {
        self.last = Some((stroke, button.is_some_and(|button| button.repeats), 0.0));
    }

    /// The player has aimed at something else.
    pub fn forget(&mut self) {
        self.last = None;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.last = self
            .last
            .map(|(stroke, repeats, age)| (stroke, repeats, age + seconds))
            .filter(|last| last.2 < SECONDS);
    }

    pub fn swallows(&self, stroke: Stroke, button: Option<&Button>) -> bool {
        let Some((last, repeats, _)) = self.last else { return false };
        let is_the_same = match (last, stroke) {
            (Stroke::At(before), Stroke::At(now)) => before.is_within(REACH, now),
            (Stroke::Of(before), Stroke::Of(now)) => before == now,
            _ => false,
        };
        is_the_same && !(repeats && button.is_some_and(|button| button.repeats))
    }
}
