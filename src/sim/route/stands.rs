//! What the ship can fly into between fights: gates, an altar, the shop's stall.

use nanoserde::{DeBin, SerBin};

use super::{Gate, Leg, Route};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Goal, seconds};
use crate::sim::{Prompt, World};

/// The altar's or the stall's middle, and its radius.
pub const ALTAR: (Vec2, f32) = (vec2(270.0, 665.0), 62.0);
const GATES: Rect = Rect::new(8.0, 128.0, ARENA.w - 16.0, 272.0);
const GATE_GAP: f32 = 8.0;
/// Long enough that crossing one by accident does nothing.
const GATE_TICKS: u16 = seconds(0.6);
const ALTAR_TICKS: u16 = seconds(0.8);
const GUARDED_ALTAR_TICKS: u16 = seconds(1.6);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Stand {
    /// With its place, from the left.
    Gate(u8),
    Altar,
    Stall,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Touch {
    pub stand: Option<Stand>,
    /// At one the stand acts.
    pub share: f32,
    /// A ship that was there when a stand appeared or acted must leave it first.
    pub is_fresh: bool,
}

pub fn gate_area(place: usize, count: usize) -> Rect {
    let width = (GATES.w - GATE_GAP * (count - 1) as f32) / count as f32;
    Rect { x: GATES.x + place as f32 * (width + GATE_GAP), w: width, ..GATES }
}

impl Route {
    /// None while a trial has shut them.
    pub fn open_gates(&self) -> impl Iterator<Item = (Gate, Rect)> + Clone {
        let gates = self.gates.into_iter().flatten().filter(|_| self.leg == Leg::Choice);
        let count = gates.clone().count();
        gates.enumerate().map(move |(place, gate)| (gate, gate_area(place, count)))
    }

    fn stand_at(&self, pos: Vec2) -> Option<Stand> {
        match self.sector().goal {
            Goal::Shop if pos.is_within(ALTAR.1, ALTAR.0) => Some(Stand::Stall),
            Goal::Shrine if pos.is_within(ALTAR.1, ALTAR.0) => Some(Stand::Altar),
            _ => self
                .open_gates()
                .position(|(_, area)| area.contains(pos))
                .map(|place| Stand::Gate(place as u8)),
        }
    }
}

impl World {
    pub fn can_enter(&self, gate: Gate) -> bool {
        !gate.needs_key() || self.ship.keys > 0
    }

    /// How long it must be touched; `None` if it can't be used now.
    fn wait_at(&self, stand: Stand) -> Option<u16> {
        let route = self.route();
        match stand {
            Stand::Gate(place) => {
                route.gates[usize::from(place)].filter(|&gate| self.can_enter(gate)).map(|_| GATE_TICKS)
            }
            Stand::Altar => route
                .altar
                .filter(|_| self.can_use_altar())
                .map(|altar| if altar.shrine.guarded { GUARDED_ALTAR_TICKS } else { ALTAR_TICKS }),
            Stand::Stall => Some(1),
        }
    }

    pub(super) fn run_stands(&mut self) {
        let stand = self.route().stand_at(self.ship.pos);
        let wait = stand.and_then(|stand| self.wait_at(stand));
        let route = self.route_mut();
        if stand != route.touch.stand {
            route.touch = Touch { stand, share: 0.0, is_fresh: route.leg_ticks > 1 };
        }
        let Some((stand, wait)) = stand.zip(wait).filter(|_| route.touch.is_fresh) else { return };
        route.touch.share += 1.0 / f32::from(wait);
        if route.touch.share < 1.0 {
            return;
        }
        (route.touch.share, route.touch.is_fresh) = (0.0, false);
        match stand {
            Stand::Gate(place) => {
                route.gates[usize::from(place)].into_iter().for_each(|gate| self.pass_through(gate))
            }
            Stand::Altar => self.use_altar(),
            Stand::Stall => self.prompt = Some(Prompt::Shop),
        }
    }
}
