//! The one rule against double taps: a press that only repeats the last, too soon to have seen what that did, is ignored.

use super::{Button, Key, Target};
use crate::base::Vec2;

/// From a press's effect to the start of the next. Phones take up to 0.3 s for a double tap.
const SECONDS: f32 = 0.35;
/// It takes longer to notice that, on the same screen, another button has slid under the finger.
const SWAP_SECONDS: f32 = 0.8;
/// Less than the way from one button's middle to the next.
const REACH: f32 = 50.0;

#[derive(Clone, Copy)]
pub enum Stroke {
    At(Vec2),
    Of(Key),
}

/// The last stroke that acted.
struct Last {
    stroke: Stroke,
    /// The id of the button that it pressed, while the player may think that this is still there.
    id: Option<String>,
    repeats: bool,
    seconds: f32,
}

impl Last {
    fn is_repeated_by(&self, stroke: Stroke) -> bool {
        match (self.stroke, stroke) {
            (Stroke::At(before), Stroke::At(now)) => before.is_within(REACH, now),
            (Stroke::Of(before), Stroke::Of(now)) => before == now,
            _ => false,
        }
    }

    fn has_lost_its_place_to(&self, target: &Target) -> bool {
        let is_in_its_place = match self.stroke {
            Stroke::At(at) => target.rect.contains(at),
            Stroke::Of(key) => key == Key::Confirm,
        };
        is_in_its_place && self.id.as_ref().is_some_and(|id| *id != target.button.id)
    }
}

#[derive(Default)]
pub struct DoubleTapGuard {
    last: Option<Last>,
}

impl DoubleTapGuard {
    pub fn note(&mut self, stroke: Stroke, button: Option<&Button>) {
        let id = button.map(|button| button.id.clone());
        self.last = Some(Last { stroke, id, repeats: button.is_some_and(|it| it.repeats), seconds: 0.0 });
    }

    /// The player has aimed at something else.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// The screen has changed or scrolled, so nobody expects that button to be still there.
    pub fn forget_button(&mut self) {
        if let Some(last) = &mut self.last {
            last.id = None;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some(last) = &mut self.last {
            last.seconds += seconds;
        }
    }

    pub fn swallows(&self, stroke: Stroke, target: Option<&Target>) -> bool {
        let Some(last) = self.last.as_ref().filter(|last| last.is_repeated_by(stroke)) else { return false };
        let is_hammered = last.repeats && target.is_some_and(|target| target.button.repeats);
        let is_swapped = target.is_some_and(|target| last.has_lost_its_place_to(target));
        !is_hammered && last.seconds < if is_swapped { SWAP_SECONDS } else { SECONDS }
    }
}
