//! The only thing that people, bots and replays can give a world.

use super::{Assists, MOST_PLAYERS};
use crate::base::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A direction, in hundredths of the ship's speed.
    Steer(i8, i8),
    /// A point for the ship to fly to. Its coordinates are doubled, to keep half a unit of precision.
    Chase(i16, i16),
    /// Play goes on after a pause.
    Resume,
    /// The player takes this card. If it brings a weapon to its third level, the weapon takes its first form.
    Pick(u8),
    /// As `Pick`, but the weapon takes its second form.
    PickSecondForm(u8),
    Reroll,
    /// The player removes the item on this card from the rest of the battle's offers.
    Banish(u8),
    /// The player declines the cards, or closes a shop or a shrine's gift.
    Skip,
    /// The player takes a level that has been won into Overtime.
    FlyOn,
    /// The first player changes the assists, for both ships. This takes no battle time.
    Assist(Assists),
}

/// A step takes one input for each player, in their order.
pub type Inputs = [Input; MOST_PLAYERS];

/// This lets a solo battle be stepped with a bare input.
impl AsRef<[Input]> for Input {
    fn as_ref(&self) -> &[Input] {
        std::slice::from_ref(self)
    }
}

impl Input {
    pub const IDLE: Input = Input::Steer(0, 0);

    pub fn steer(direction: Vec2) -> Input {
        let direction = direction.limited(1.0) * 100.0;
        Input::Steer(direction.x.round() as i8, direction.y.round() as i8)
    }

    pub fn chase(target: Vec2) -> Input {
        Input::Chase((target.x * 2.0).round() as i16, (target.y * 2.0).round() as i16)
    }

    pub(super) fn direction(self) -> Vec2 {
        match self {
            Input::Steer(x, y) => (vec2(x.into(), y.into()) * 0.01).limited(1.0),
            _ => Vec2::ZERO,
        }
    }

    pub(super) fn target(self) -> Option<Vec2> {
        match self {
            Input::Chase(x, y) => Some(vec2(x.into(), y.into()) * 0.5),
            _ => None,
        }
    }
}
