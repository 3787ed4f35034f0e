//! What a ship can fly into between fights: gates, an altar, the shop's stall.

use nanoserde::{DeBin, SerBin};

use super::{Expedition, Gate, SectorPhase};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Goal};
use crate::sim::combat::Combat;
use crate::sim::{Player, PlayerId, Prompt};

/// The middle of the altar or the stall.
pub const ALTAR: Vec2 = vec2(270.0, 665.0);
pub const ALTAR_RADIUS: f32 = 62.0;
/// The area that the gates divide among them.
const GATES: Rect = Rect::new(8.0, 128.0, ARENA.w - 16.0, 272.0);
const GATE_GAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Interactable {
    /// The value is the gate's place, counted from the left.
    Gate(u8),
    Altar,
    Stall,
}

/// A gate, an altar or the stall acts once a ship has stayed on it for a while. This is one ship's wait.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Touch {
    pub target: Option<Interactable>,
    /// The share of the wait that has passed. The target acts when it reaches one.
    pub share: f32,
    /// Whether the wait can run. It can't if the ship was there when the target appeared or last acted, until the ship
    /// has left and come back.
    pub is_fresh: bool,
    /// Where the ship was when the wait began.
    from: Vec2,
}

pub fn gate_area(place: usize, count: usize) -> Rect {
    let width = (GATES.w - GATE_GAP * (count - 1) as f32) / count as f32;
    Rect { x: GATES.x + place as f32 * (width + GATE_GAP), w: width, ..GATES }
}

impl Expedition {
    /// Returns each gate with its area. There are none outside `SectorPhase::Choice`.
    pub fn open_gates(&self) -> impl Iterator<Item = (Gate, Rect)> + Clone {
        let gates = self.gates.into_iter().flatten().filter(|_| self.phase == SectorPhase::Choice);
        let count = gates.clone().count();
        gates.enumerate().map(move |(place, gate)| (gate, gate_area(place, count)))
    }

    fn interactable_at(&self, pos: Vec2) -> Option<Interactable> {
        match self.sector().goal {
            Goal::Shop if pos.is_within(ALTAR_RADIUS, ALTAR) => Some(Interactable::Stall),
            Goal::Shrine if pos.is_within(ALTAR_RADIUS, ALTAR) => Some(Interactable::Altar),
            _ => {
                let place = self.open_gates().position(|(_, area)| area.contains(pos))?;
                Some(Interactable::Gate(place as u8))
            }
        }
    }

    /// Returns how many ticks the target must be touched for, or `None` if it can't be used now.
    fn wait_at(&self, target: Interactable, player: &Player, combat: &Combat) -> Option<u16> {
        let (cx, rules) = (&combat.cx, &combat.cx.rules.expedition);
        match target {
            Interactable::Gate(place) => {
                let is_in = |player: &Player| self.interactable_at(player.ship().pos) == Some(target);
                let is_open = self.gates[usize::from(place)]?.admits(player);
                (is_open && combat.players.iter().all(is_in)).then_some(rules.gate_ticks)
            }
            Interactable::Altar if player.id() != self.altar_user => None,
            Interactable::Altar => {
                let altar =
                    self.altar.filter(|altar| altar.is_affordable(player, cx.tally.credits, cx.rules))?;
                Some(if altar.shrine.guarded { rules.altars.guarded_ticks } else { rules.altars.ticks })
            }
            Interactable::Stall => Some(1),
        }
    }

    pub(super) fn run_interactables(&mut self, combat: &mut Combat) {
        for id in combat.players.ids() {
            if self.phase == SectorPhase::Choice && combat.players.prompted().is_none() {
                self.run_touch(id, combat);
            }
        }
    }

    fn run_touch(&mut self, id: PlayerId, combat: &mut Combat) {
        let player = &combat.players[id];
        let (pos, drift) = (player.ship().pos, combat.cx.rules.expedition.altars.drift);
        let target = self.interactable_at(pos);
        let wait = target.and_then(|target| self.wait_at(target, player, combat));
        let touch = &mut self.touches[id.index()];
        if target != touch.target {
            *touch = Touch { target, share: 0.0, is_fresh: self.phase_ticks > 1, from: pos };
        } else if target == Some(Interactable::Altar) && !pos.is_within(drift, touch.from) {
            touch.share = 0.0;
            touch.from = pos;
        }
        let Some((target, wait)) = target.zip(wait).filter(|_| touch.is_fresh) else { return };
        touch.share += 1.0 / f32::from(wait);
        if touch.share < 1.0 {
            return;
        }
        touch.share = 0.0;
        touch.is_fresh = false;
        match target {
            Interactable::Gate(place) => {
                if let Some(gate) = self.gates[usize::from(place)] {
                    self.pass_through(gate, combat);
                }
            }
            Interactable::Altar => self.use_altar(combat),
            Interactable::Stall => combat.players[id].ask(Prompt::Shop),
        }
    }
}
