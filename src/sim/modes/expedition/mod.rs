//! An expedition: where it has got to, and what happens next.

mod boons;
mod fights;
mod gates;
mod growth;
mod interactables;
mod resuming;
mod shop;
mod shrines;

use fights::Fight;
pub use fights::Objective;
pub use gates::Gate;
use gates::Guarantees;
use interactables::Touch;
pub use interactables::{ALTAR, ALTAR_RADIUS, Interactable, gate_area};
use nanoserde::{DeBin, SerBin};
pub use resuming::SectorProgress;
pub use shop::{Good, Shop, Ware};
pub use shrines::Altar;

use super::director::Director;
use crate::content::{Goal, LevelId, PickupId, SECTORS_IN_A_ROUTE, SectorId, Trigger, ZONES_IN_A_ROUTE};
use crate::sim::combat::{self, Combat};
use crate::sim::context::Context;
use crate::sim::{MOST_PLAYERS, PlayerId};

/// What is happening in the sector.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum SectorPhase {
    /// The ship is on its way in.
    Warp,
    Fight,
    /// The field is clear, and the reward is coming.
    Lull,
    /// The gates are open.
    Choice,
    Complete,
}

/// A place on the route, in a form that every release can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct RoutePosition {
    /// How many zones of this loop lie behind.
    pub stage: u8,
    /// How many sectors of this zone lie behind.
    pub step: u8,
    /// How many times the expedition has gone back to its first zone.
    pub loops: u16,
    /// How many sectors have been survived.
    pub sectors: u32,
    /// The furthest that any loop has come, in sectors.
    pub deepest: u8,
    /// The zone that this loop entered after the first, which the gates don't offer again.
    pub second_zone: Option<LevelId>,
}

#[derive(Debug, SerBin, DeBin)]
pub struct Expedition {
    director: Director,
    /// The level whose zone the expedition is in.
    zone: LevelId,
    at: RoutePosition,
    /// The kinds of this loop's sectors, as far as they are known.
    route: [Option<SectorId>; SECTORS_IN_A_ROUTE],
    zones_cleared: u32,
    guarantees: Guarantees,
    /// The gate that the ship came in by.
    entrance: Gate,
    phase: SectorPhase,
    /// How long the phase has lasted.
    phase_ticks: u32,
    /// How many kills had been made when the sector opened.
    kills_before: u32,
    fight: Fight,
    gates: [Option<Gate>; 3],
    shop: Shop,
    altar: Option<Altar>,
    /// The player whom the altar serves. Two ships take the shrines in turns.
    altar_user: PlayerId,
    shrines_entered: usize,
    /// Each ship's wait on a gate, an altar or the stall.
    touches: [Touch; MOST_PLAYERS],
}

impl Expedition {
    pub(super) fn new() -> Expedition {
        Expedition {
            director: Director::new(),
            zone: LevelId::default(),
            at: RoutePosition::default(),
            route: [None; SECTORS_IN_A_ROUTE],
            zones_cleared: 0,
            guarantees: Guarantees::default(),
            entrance: Gate::default(),
            phase: SectorPhase::Fight,
            phase_ticks: 0,
            kills_before: 0,
            fight: Fight::default(),
            gates: [None; 3],
            shop: Shop::default(),
            altar: None,
            altar_user: PlayerId::FIRST,
            shrines_entered: 0,
            touches: Default::default(),
        }
    }

    pub fn zone(&self) -> LevelId {
        self.zone
    }

    pub fn at(&self) -> RoutePosition {
        self.at
    }

    pub fn route(&self) -> &[Option<SectorId>] {
        &self.route
    }

    pub fn zones_cleared(&self) -> u32 {
        self.zones_cleared
    }

    pub fn entrance(&self) -> Gate {
        self.entrance
    }

    pub fn sector(&self) -> SectorId {
        self.entrance.sector
    }

    pub fn phase(&self) -> SectorPhase {
        self.phase
    }

    pub fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    pub fn shop(&self) -> &Shop {
        &self.shop
    }

    pub fn altar(&self) -> Option<Altar> {
        self.altar
    }

    pub fn altar_user(&self) -> PlayerId {
        self.altar_user
    }

    pub fn touch(&self, player: PlayerId) -> Touch {
        self.touches[player.index()]
    }

    pub fn is_in_last_zone(&self) -> bool {
        self.at.stage == ZONES_IN_A_ROUTE - 1
    }

    fn is_in_a_shop_or_shrine(&self) -> bool {
        matches!(self.sector().goal, Goal::Shop | Goal::Shrine)
    }

    pub(super) fn start(&mut self, combat: &mut Combat) {
        self.arrive_at(self.zone, self.at, None, combat);
    }

    pub(super) fn direct(&mut self, combat: &mut Combat) {
        self.phase_ticks += 1;
        self.update_conditions(&mut combat.cx);
        match self.phase {
            SectorPhase::Warp if self.phase_ticks >= combat.cx.rules.expedition.warp_ticks => {
                self.open_sector(combat)
            }
            SectorPhase::Fight => self.run_fight(combat),
            SectorPhase::Lull => self.run_lull(combat.players, &mut combat.cx),
            SectorPhase::Choice => {
                self.run_shrine(combat.field, &mut combat.players[self.altar_user], &mut combat.cx);
                self.run_interactables(combat);
            }
            SectorPhase::Warp | SectorPhase::Complete => {}
        }
    }

    /// Sets the conditions for the present phase and place. Call it after changing either, as the rest of the tick
    /// reads them.
    fn update_conditions(&self, cx: &mut Context) {
        *cx.conditions = self.conditions(cx.rules);
    }

    fn begin(&mut self, phase: SectorPhase, cx: &mut Context) {
        self.phase = phase;
        self.phase_ticks = 0;
        self.update_conditions(cx);
    }

    fn open_sector(&mut self, combat: &mut Combat) {
        let Gate { sector, rule, bonus, .. } = self.entrance;
        let Combat { players, field, cx, .. } = &mut *combat;
        self.kills_before = cx.tally.whole_kills();
        for player in players.iter_mut() {
            player.renew_golden_shields(cx.rules);
        }
        if let Some(kind) = bonus {
            // The ships share their keys, so only one takes a key.
            let takers = if kind == PickupId::Key { 1 } else { MOST_PLAYERS };
            for player in players.iter_mut().take(takers) {
                field.hand_over(kind, player, cx);
            }
        }
        match sector.goal {
            Goal::Shop => self.open_shop(players, cx),
            Goal::Shrine => {
                self.altar_user = players.as_slice()[self.shrines_entered % players.as_slice().len()].id();
                self.shrines_entered += 1;
                self.open_shrine(field, players, cx)
            }
            _ => return self.start_fight(rule, combat),
        }
        self.offer_gates(players, cx);
    }

    fn count_survived_sector(&mut self, cx: &mut Context) {
        self.at.sectors += 1;
        cx.tally.sector_ticks.push(cx.tick);
    }

    /// Counts the sector, and sets off the perks that wait for one to be cleared.
    fn finish_sector(&mut self, combat: &mut Combat) {
        self.count_survived_sector(&mut combat.cx);
        self.update_conditions(&mut combat.cx);
        combat::trigger_all(combat, Trigger::SectorCleared);
    }

    /// Lets `Staging` set the phase's clock, the gates and the shop.
    pub(crate) fn parts_mut(&mut self) -> (&mut u32, &mut [Option<Gate>; 3], &mut Shop) {
        (&mut self.phase_ticks, &mut self.gates, &mut self.shop)
    }
}
