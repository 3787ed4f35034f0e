//! The one rule against double taps: a press is ignored if it repeats the last one before the player can have
//! seen what that did.

use super::{Button, Key, Target};
use crate::base::Vec2;

/// A repeated press is ignored for this long after the first has acted. A double tap on a phone takes up to
/// 0.3 s.
const DOUBLE_TAP_SECONDS: f32 = 0.35;
/// The wait is this long instead if another button of the same screen has slid under the finger, which takes longer to
/// notice.
const SWAP_SECONDS: f32 = 0.8;
/// Two taps within this distance, in the page's units, are in the same place. It is less than the distance between the
/// middles of two buttons.
const SAME_PLACE_DISTANCE: f32 = 50.0;

/// A tap or click at a point, or a press of a key.
#[derive(Clone, Copy)]
pub enum Stroke {
    Pointer(Vec2),
    Key(Key),
}

/// The last stroke that acted.
struct LastStroke {
    stroke: Stroke,
    /// The id of the button that it pressed, kept while the player may think that the button is still there.
    id: Option<String>,
    /// Whether that button is meant to be pressed again and again.
    repeats: bool,
    /// The time since the stroke.
    seconds: f32,
}

impl LastStroke {
    fn is_repeated_by(&self, stroke: Stroke) -> bool {
        match (self.stroke, stroke) {
            (Stroke::Pointer(before), Stroke::Pointer(now)) => before.is_within(SAME_PLACE_DISTANCE, now),
            (Stroke::Key(before), Stroke::Key(now)) => before == now,
            _ => false,
        }
    }

    /// Whether repeating the stroke would now press this target, though it pressed another button before.
    fn has_lost_its_place_to(&self, target: &Target) -> bool {
        let is_in_its_place = match self.stroke {
            Stroke::Pointer(at) => target.rect.contains(at),
            Stroke::Key(key) => key == Key::Confirm,
        };
        is_in_its_place && self.id.as_ref().is_some_and(|id| *id != target.button.id)
    }
}

#[derive(Default)]
pub struct DoubleTapGuard {
    last: Option<LastStroke>,
}

impl DoubleTapGuard {
    /// Remembers a stroke that has acted, and the button that it pressed.
    pub fn note(&mut self, stroke: Stroke, button: Option<&Button>) {
        let id = button.map(|button| button.id.clone());
        self.last = Some(LastStroke {
            stroke,
            id,
            repeats: button.is_some_and(|button| button.repeats),
            seconds: 0.0,
        });
    }

    /// Lets the next press through, as the player has aimed at something else.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Forgets which button was pressed. Once the screen has changed or scrolled, nobody expects it to be
    /// still there.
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

    /// Whether this stroke is the second half of a double tap.
    pub fn ignores(&self, stroke: Stroke, target: Option<&Target>) -> bool {
        let Some(last) = self.last.as_ref().filter(|last| last.is_repeated_by(stroke)) else { return false };
        let may_repeat = last.repeats && target.is_some_and(|target| target.button.repeats);
        let is_swapped = target.is_some_and(|target| last.has_lost_its_place_to(target));
        let wait = if is_swapped { SWAP_SECONDS } else { DOUBLE_TAP_SECONDS };
        !may_repeat && last.seconds < wait
    }
}
