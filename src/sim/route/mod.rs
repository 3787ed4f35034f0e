//! An expedition: where it has got to, and how strong the enemies are there.

mod boons;
mod fights;
mod gates;
mod shop;
mod shrines;
mod stands;

pub use fights::{HOLD_RADIUS, Objective};
pub use gates::{Gate, WARP_TICKS};
use nanoserde::{DeBin, SerBin};
pub use shop::{Good, Shop, Ware};
pub use shrines::Altar;
pub use stands::{ALTAR, Stand, gate_area};

use super::ship::MOST_SHIELDS;
use super::{TICK, World};
use crate::base::{Vec2, lerp};
use crate::content::{Goal, LOOP_GROWTH, LevelId, SECTORS_IN_A_ZONE, SectorId, ZONES_IN_A_ROUTE};

const LAST_DEPTH: u8 = (SECTORS_IN_A_ZONE + 1) * ZONES_IN_A_ROUTE - 1;
/// How many times the enemies' hull has doubled where each zone begins, and where the last one ends. It
/// grows fastest at first, as a build does.
const HULL_DOUBLINGS: [f32; ZONES_IN_A_ROUTE as usize + 1] = [0.0, 3.7, 6.55, 8.95, 12.3];
/// What each sector that is flown again, in a loop, adds to that.
const REPEAT_DOUBLINGS: f32 = 0.08;
/// So that no number of loops overflows.
const MOST_DOUBLINGS: f32 = 64.0;
/// The share of their listed damage that enemies do in the first sector, and in the last.
const DAMAGE: (f32, f32) = (0.45, 3.8);
/// A fight that lasts longer than this drops nothing more, and its newcomers double in strength this often.
const OVERTIME_SECONDS: (f32, f32) = (120.0, 20.0);

/// What is happening in the sector.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Leg {
    /// The ship is on its way in.
    Warp,
    #[default]
    Fight,
    /// The field is clear, and the reward is coming.
    Lull,
    /// The gates are open.
    Choice,
    Complete,
}

/// A place on the route, as every release can read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Position {
    /// How many zones of this loop lie behind, and how many sectors of this zone.
    pub stage: u8,
    pub step: u8,
    pub loops: u16,
    /// How many sectors have been survived.
    pub sectors: u32,
    /// The furthest that any loop has come, in sectors.
    pub deepest: u8,
    /// The first of the two middle zones that this loop has entered.
    pub second_zone: Option<LevelId>,
}

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Route {
    pub zone: LevelId,
    pub at: Position,
    pub zones_cleared: u32,
    /// The one that the ship came in by.
    pub entrance: Gate,
    pub leg: Leg,
    /// Since the leg began.
    pub leg_ticks: u32,
    pub(super) kills_before: u32,
    pub fight: fights::Fight,
    pub gates: [Option<Gate>; 3],
    pub shop: Shop,
    pub altar: Option<shrines::Altar>,
    pub touch: stands::Touch,
    promises: gates::Promises,
}

impl Route {
    pub fn sector(&self) -> SectorId {
        self.entrance.sector
    }

    fn begin(&mut self, leg: Leg) {
        (self.leg, self.leg_ticks) = (leg, 0);
    }

    /// In sectors, counting the part of this one that has passed.
    fn depth(&self) -> f32 {
        let passed =
            if self.leg == Leg::Fight { (self.leg_ticks as f32 * TICK / 60.0).min(1.0) } else { 0.0 };
        f32::from(self.at.deepest) + passed
    }

    /// When a campaign level sends the kinds and numbers that are due here.
    pub(super) fn campaign_seconds(&self) -> f32 {
        let depth = self.depth();
        depth.min(2.0) * 30.0 + depth * 10.0
    }

    pub(super) fn overtime_seconds(&self) -> f32 {
        if self.leg == Leg::Fight {
            (self.leg_ticks as f32 * TICK - OVERTIME_SECONDS.0).max(0.0)
        } else {
            0.0
        }
    }

    /// It never falls, so that a loop is never a rest.
    pub(super) fn enemy_hull(&self) -> f32 {
        let repeated = self.at.sectors.saturating_sub(self.at.deepest.into()) as f32;
        let zones = self.depth() / f32::from(SECTORS_IN_A_ZONE + 1);
        let zone = (zones as usize).min(usize::from(ZONES_IN_A_ROUTE) - 1);
        let doublings = lerp(HULL_DOUBLINGS[zone], HULL_DOUBLINGS[zone + 1], zones - zone as f32)
            + REPEAT_DOUBLINGS * repeated
            + libm::log2f(LOOP_GROWTH.0) * f32::from(self.at.loops)
            + self.overtime_seconds() / OVERTIME_SECONDS.1;
        libm::exp2f(doublings.min(MOST_DOUBLINGS))
    }

    pub(super) fn enemy_damage(&self) -> f32 {
        let doublings = libm::log2f(LOOP_GROWTH.1) * f32::from(self.at.loops);
        lerp(DAMAGE.0, DAMAGE.1, self.depth() / f32::from(LAST_DEPTH))
            * libm::exp2f(doublings.min(MOST_DOUBLINGS / 4.0))
    }
}

impl World {
    /// Only an expedition's own systems may call these two.
    fn route(&self) -> &Route {
        self.route.as_ref().expect("only an expedition runs a route")
    }

    fn route_mut(&mut self) -> &mut Route {
        self.route.as_mut().expect("only an expedition runs a route")
    }

    /// Always, except between an expedition's fights.
    pub fn is_fighting(&self) -> bool {
        self.route.as_ref().is_none_or(|route| route.leg == Leg::Fight)
    }

    pub(super) fn run_route(&mut self) {
        self.route_mut().leg_ticks += 1;
        match self.route().leg {
            Leg::Warp if self.route().leg_ticks >= WARP_TICKS => self.open_sector(),
            Leg::Fight => self.run_fight(),
            Leg::Lull => self.run_lull(),
            Leg::Choice => {
                self.run_shrine();
                self.run_stands();
            }
            Leg::Warp | Leg::Complete => {}
        }
    }

    fn open_sector(&mut self) {
        let Gate { sector, rule, bonus, .. } = self.route().entrance;
        self.route_mut().kills_before = self.tally.kills;
        self.ship.shields = self.ship.shields.max(self.ship.golden_shields.min(MOST_SHIELDS));
        if let Some(kind) = bonus {
            self.drop_pickup(kind, self.ship.pos + Vec2::UP * 140.0, 1.0);
            self.draw_in_pickups(|lying| lying == kind);
        }
        match sector.goal {
            Goal::Shop => self.open_shop(),
            Goal::Shrine => self.open_shrine(),
            _ => return self.start_fight(rule),
        }
        self.open_gates();
    }
}
