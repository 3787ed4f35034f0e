//! Which of several sticks steers: the one that moved last.

use arrayvec::ArrayVec;

use super::DEAD_ZONE;
use crate::base::Vec2;

const MOST_PADS: usize = 8;

#[derive(Clone, Copy)]
pub struct Stick {
    pub slot: usize,
    pub tilt: Vec2,
    /// A known layout rests at the centre. Pedals and the like rest wherever they are first seen.
    pub is_known: bool,
}

impl Stick {
    /// A slot may pass to another pad.
    fn is_on_pad_of(&self, other: &Stick) -> bool {
        (self.slot, self.is_known) == (other.slot, other.is_known)
    }
}

pub type Sticks = ArrayVec<Stick, MOST_PADS>;

#[derive(Default)]
pub struct Helm {
    /// Each where it lay when it last moved.
    seen: Sticks,
    steering: Option<Stick>,
}

impl Helm {
    pub fn tilt(&mut self, sticks: &Sticks) -> Vec2 {
        let before = std::mem::take(&mut self.seen);
        for &stick in sticks {
            let at_first = if stick.is_known { Vec2::ZERO } else { stick.tilt };
            let last =
                before.iter().find(|seen| seen.is_on_pad_of(&stick)).map_or(at_first, |seen| seen.tilt);
            let has_moved = stick.tilt.distance(last) > DEAD_ZONE;
            self.seen.push(Stick { tilt: if has_moved { stick.tilt } else { last }, ..stick });
            self.steering = has_moved.then_some(stick).or(self.steering);
        }
        self.steering =
            self.steering.and_then(|old| sticks.iter().copied().find(|now| now.is_on_pad_of(&old)));
        self.steering.map_or(Vec2::ZERO, |stick| stick.tilt)
    }
}
