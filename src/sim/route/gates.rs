//! Which gates a sector ends on, and what comes of flying through one.

use nanoserde::{DeBin, SerBin};

use super::{Leg, Position, Route};
use crate::base::{Random, Vec2, vec2};
use crate::content::{
    Goal, LevelId, PickupId, RuleId, SECTORS_IN_A_ZONE, SectorId, Table, Trigger, ZONES_IN_A_ROUTE, seconds,
};
use crate::sim::{Event, TICK, World};

pub const WARP_TICKS: u32 = seconds(0.8) as u32;
/// Below an altar and all that guards it.
const ARRIVAL: Vec2 = vec2(270.0, 875.0);
const MIDDLE_ZONES: [LevelId; 3] = [LevelId::RisingStorm, LevelId::OverwhelmingForce, LevelId::EndlessSwarm];
const FIGHTS: [(SectorId, f32); 5] = [
    (SectorId::Wave, 3.0),
    (SectorId::Horde, 2.0),
    (SectorId::Defence, 2.0),
    (SectorId::Challenge, 1.0),
    (SectorId::Elite, 0.7),
];
const SHRINE_ODDS: f32 = 0.4;
const THIRD_GATE_ODDS: f32 = 0.5;
const SINK_SPEED: f32 = 400.0;
const BELOW_THE_GATES: f32 = 480.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Gate {
    pub sector: SectorId,
    pub rule: Option<RuleId>,
    /// What waits just inside.
    pub bonus: Option<PickupId>,
    /// The zone that it leads into, if it leaves this one. Into the first, it starts a loop.
    pub zone: Option<LevelId>,
}

impl Gate {
    pub fn to(sector: SectorId) -> Gate {
        Gate { sector, ..Gate::default() }
    }

    pub(super) fn back_to_the_start() -> Gate {
        Gate { zone: Some(LevelId::default()), ..Gate::default() }
    }

    pub fn loops(&self) -> bool {
        self.zone == Some(LevelId::default())
    }

    pub fn needs_key(&self) -> bool {
        self.sector.goal == Goal::Shrine
    }
}

/// The steps at which this zone offers what every zone must.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Promises {
    key: u8,
    shop: u8,
}

/// Fights of different kinds.
fn draw_fights(random: &mut Random) -> [Gate; 3] {
    let mut gates = [Gate::default(); 3];
    for place in 0..gates.len() {
        let unused =
            FIGHTS.into_iter().filter(|fight| gates[..place].iter().all(|gate| gate.sector != fight.0));
        let sector = random.weighted(unused).unwrap_or_default();
        let rule = (sector == SectorId::Challenge).then(|| random.pick(RuleId::ALL));
        gates[place] = Gate { rule, ..Gate::to(sector) };
    }
    gates
}

impl Route {
    pub fn is_in_last_zone(&self) -> bool {
        self.at.stage == ZONES_IN_A_ROUTE - 1
    }

    fn draw_gates(&self, random: &mut Random) -> [Option<Gate>; 3] {
        let [first, second, third] = draw_fights(random);
        let into = |gate: Gate, zone| Gate { zone: Some(zone), ..gate };
        let with = |gate: Gate, bonus| Some(Gate { bonus: Some(bonus), ..gate });
        let boss = Gate::to(SectorId::Boss);
        match self.at.step + 1 {
            ..SECTORS_IN_A_ZONE => self.draw_inner_gates([first, second, third], random),
            SECTORS_IN_A_ZONE => [
                with(boss, PickupId::Repair),
                with(boss, PickupId::Plate),
                self.is_in_last_zone().then(Gate::back_to_the_start),
            ],
            _ if self.at.stage == ZONES_IN_A_ROUTE - 2 => {
                [Some(into(first, LevelId::Inferno)), Some(into(second, LevelId::Inferno)), None]
            }
            _ => {
                let mut zones = MIDDLE_ZONES.into_iter().filter(|&zone| Some(zone) != self.at.second_zone);
                [first, second, third].map(|gate| zones.next().map(|zone| into(gate, zone)))
            }
        }
    }

    /// One is always a fight, and two can always be entered without a key.
    fn draw_inner_gates(
        &self,
        [mut first, mut second, third]: [Gate; 3],
        random: &mut Random,
    ) -> [Option<Gate>; 3] {
        let (step, promised) = (self.at.step + 1, self.promises);
        if step == promised.key {
            first.bonus = Some(PickupId::Key);
        }
        if step == promised.shop {
            second = Gate::to(SectorId::Shop);
        }
        let offers_shrine = step == promised.key + 1 || step > promised.key && random.chance(SHRINE_ODDS);
        let last = match offers_shrine {
            true => Some(Gate::to(SectorId::Shrine)),
            false => random.chance(THIRD_GATE_ODDS).then_some(third),
        };
        if random.chance(0.5) { [Some(first), Some(second), last] } else { [Some(second), Some(first), last] }
    }
}

impl World {
    pub(in crate::sim) fn set_out(&mut self) {
        self.arrive_at(LevelId::default(), Position::default());
    }

    /// Puts the expedition at the start of a fight there, as the first sector and a checkpoint need.
    pub(in crate::sim) fn arrive_at(&mut self, zone: LevelId, at: Position) {
        let sector = if at.step >= SECTORS_IN_A_ZONE { SectorId::Boss } else { SectorId::Wave };
        let route = self.route_mut();
        route.at = Position {
            stage: at.stage.min(ZONES_IN_A_ROUTE - 1),
            step: at.step.min(SECTORS_IN_A_ZONE),
            ..at
        };
        route.entrance = Gate::to(sector);
        self.enter_zone(zone);
        self.open_sector();
    }

    pub(super) fn open_gates(&mut self) {
        let Some(route) = &mut self.route else { return };
        route.gates = route.draw_gates(&mut self.random.route);
        route.touch = Default::default();
        route.begin(Leg::Choice);
    }

    fn enter_zone(&mut self, zone: LevelId) {
        let random = &mut self.random.route;
        let promises = Promises { key: 1 + random.below(2) as u8, shop: 3 + random.below(2) as u8 };
        self.terrain.variant = random.below(2) as u8;
        self.director.cast(zone, self.setup.elite, &mut self.random.spawns);
        let route = self.route_mut();
        (route.zone, route.promises) = (zone, promises);
    }

    /// Flying into a gate does this. What still lies about comes along, except credits.
    pub fn pass_through(&mut self, gate: Gate) {
        if gate.needs_key() && !self.trigger(Trigger::KeySpent) {
            self.ship.keys = self.ship.keys.saturating_sub(1);
        }
        self.clear_field();
        self.draw_in_pickups(|kind| kind != PickupId::Credits);
        for index in 0..self.pickups.len() {
            if self.pickups.pull[index] == 0.0 {
                self.pickups.remove(index);
            }
        }
        if matches!(self.route().sector().goal, Goal::Shop | Goal::Shrine) {
            self.count_sector();
        }
        let route = self.route_mut();
        let at = &mut route.at;
        match gate.zone {
            _ if gate.loops() => {
                *at = Position {
                    stage: 0,
                    step: 0,
                    loops: at.loops.saturating_add(1),
                    second_zone: None,
                    ..*at
                }
            }
            Some(zone) => {
                (at.stage, at.step, at.second_zone) = (at.stage + 1, 0, at.second_zone.or(Some(zone)))
            }
            None => at.step += 1,
        }
        at.deepest = at.deepest.max(at.stage * (SECTORS_IN_A_ZONE + 1) + at.step);
        (route.entrance, route.gates, route.altar) = (gate, [None; 3], None);
        route.begin(Leg::Warp);
        gate.zone.into_iter().for_each(|zone| self.enter_zone(zone));
        self.emit(Event::GateTaken);
    }

    /// Whatever its pilot does, the ship glides to the foot of the arena on its way into a sector, and
    /// sinks clear of the gates before they open.
    pub(in crate::sim) fn guide_ship(&mut self) {
        match self.route.as_ref().map(|route| (route.leg, route.leg_ticks)) {
            Some((Leg::Warp, _)) => {
                (self.ship.pos, self.ship.vel) = (self.ship.prev.lerp(ARRIVAL, 0.1), Vec2::ZERO)
            }
            Some((Leg::Lull, ticks)) => {
                self.ship.pos.y = self.ship.pos.y.max((ticks as f32 * SINK_SPEED * TICK).min(BELOW_THE_GATES))
            }
            _ => {}
        }
    }

    pub fn is_warping(&self) -> bool {
        self.route.as_ref().is_some_and(|route| route.leg == Leg::Warp)
    }
}
