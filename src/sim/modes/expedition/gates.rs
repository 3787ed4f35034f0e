//! Which gates a sector ends on, and what comes of flying through one.

use nanoserde::{DeBin, SerBin};

use super::{Expedition, RoutePosition, SectorPhase};
use crate::base::{Random, Vec2, vec2};
use crate::content::{
    LevelId, PickupId, Quirk, Rules, SECTORS_IN_A_ZONE, SectorId, SectorRuleId, ZONES_IN_A_ROUTE,
};
use crate::sim::combat::Combat;
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Event, Player, PlayerId, TICK};

/// Ships enter a sector here, which in a shrine is below the altar and all that guards it.
const START_SPOT: Vec2 = vec2(270.0, 875.0);
const MIDDLE_ZONES: [LevelId; 3] = [LevelId::RisingStorm, LevelId::OverwhelmingForce, LevelId::EndlessSwarm];
/// After a fight, ships are pushed down at this speed, until they reach `BELOW_THE_GATES_Y`.
const SINK_SPEED: f32 = 400.0;
const BELOW_THE_GATES_Y: f32 = 480.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Gate {
    pub sector: SectorId,
    pub rule: Option<SectorRuleId>,
    /// The pickup that waits just inside.
    pub bonus: Option<PickupId>,
    /// The zone that it leads into, if it leaves this one. A gate into the first zone starts a loop.
    pub zone: Option<LevelId>,
}

impl Gate {
    pub fn to(sector: SectorId) -> Gate {
        Gate { sector, ..Gate::default() }
    }

    pub(super) fn back_to_the_start() -> Gate {
        Gate { zone: Some(LevelId::default()), ..Gate::default() }
    }

    /// Whether it leads back to the first zone.
    pub fn loops(&self) -> bool {
        self.zone == Some(LevelId::default())
    }

    pub fn needs_key(&self) -> bool {
        self.sector == SectorId::Shrine
    }

    pub fn admits(&self, player: &Player) -> bool {
        !self.needs_key() || player.ship().keys > 0
    }
}

/// The `RoutePosition::step` at which this zone is sure to offer a gate with a key, and the one at which it is sure to
/// offer a shop. The shop is put off while nothing in it can be afforded, but no later than the zone's last choice.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Guarantees {
    key: u8,
    shop: u8,
}

/// Draws gates to three different kinds of fight that may follow the sector `after`.
fn draw_fights(after: SectorId, rules: &Rules, random: &mut Random) -> [Gate; 3] {
    let mut gates = [Gate::default(); 3];
    for place in 0..gates.len() {
        let unused = rules
            .expedition
            .fights
            .iter()
            .copied()
            .filter(|&(sector, _)| sector != after || !rules.expedition.unrepeated.contains(&after))
            .filter(|&(sector, _)| gates[..place].iter().all(|gate| gate.sector != sector));
        let sector = random.weighted(unused).unwrap_or_default();
        let rule = (sector == SectorId::Challenge)
            .then(|| random.below(rules.all_sector_rules().count()))
            .and_then(|place| rules.all_sector_rules().nth(place));
        gates[place] = Gate { rule, ..Gate::to(sector) };
    }
    gates
}

impl Expedition {
    fn draw_gates(&self, rules: &Rules, random: &mut Random) -> [Option<Gate>; 3] {
        let [first, second, third] = draw_fights(self.sector(), rules, random);
        let into = |gate: Gate, zone| Gate { zone: Some(zone), ..gate };
        let with = |gate: Gate, bonus| Some(Gate { bonus: Some(bonus), ..gate });
        let boss = Gate::to(SectorId::Boss);
        match self.at.step + 1 {
            ..SECTORS_IN_A_ZONE => self.draw_inner_gates([first, second, third], rules, random),
            SECTORS_IN_A_ZONE => [
                with(boss, PickupId::Repair),
                if rules.has_quirk(Quirk::PlateAtTheBossGate) {
                    with(boss, PickupId::Plate)
                } else {
                    let rule = random.weighted(rules.expedition.boss_rules.iter().map(|&rule| (rule, 1.0)));
                    with(Gate { rule, ..boss }, PickupId::Relic)
                },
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

    /// Draws the gates within a zone. One is always a fight, and two can always be entered without a key.
    fn draw_inner_gates(
        &self,
        [mut first, mut second, third]: [Gate; 3],
        rules: &Rules,
        random: &mut Random,
    ) -> [Option<Gate>; 3] {
        let (step, guaranteed) = (self.at.step + 1, self.guarantees);
        if step == guaranteed.key {
            first.bonus = Some(PickupId::Key);
        }
        if step == guaranteed.shop {
            second = Gate::to(SectorId::Shop);
        }
        let offers_shrine = step == guaranteed.key + 1
            || step > guaranteed.key && random.chance(rules.expedition.shrine_odds);
        let last = match offers_shrine {
            true => Some(Gate::to(SectorId::Shrine)),
            false => random.chance(rules.expedition.third_gate_odds).then_some(third),
        };
        if random.chance(0.5) { [Some(first), Some(second), last] } else { [Some(second), Some(first), last] }
    }

    /// Puts the expedition straight into a sector, for a run's start or a checkpoint. The sector is a fight, unless
    /// `shop_or_shrine` names another.
    pub(super) fn arrive_at(
        &mut self,
        zone: LevelId,
        at: RoutePosition,
        shop_or_shrine: Option<SectorId>,
        combat: &mut Combat,
    ) {
        let sector = if at.step >= SECTORS_IN_A_ZONE {
            SectorId::Boss
        } else {
            shop_or_shrine.unwrap_or(SectorId::Wave)
        };
        self.at = RoutePosition {
            stage: at.stage.min(ZONES_IN_A_ROUTE - 1),
            step: at.step.min(SECTORS_IN_A_ZONE),
            ..at
        };
        self.enter_by(Gate::to(sector), combat.cx.rules);
        if shop_or_shrine.is_some() {
            // An altar or a stall acts only when a ship flies onto it, so the ships start clear of it.
            let count = combat.players.as_slice().len();
            for player in combat.players.iter_mut() {
                player.push_to(start_spot(player.id(), count));
                player.stow_tackle();
            }
        }
        self.enter_zone(zone, combat);
        self.open_sector(combat);
    }

    /// Makes the gate the sector's entrance, and notes the sector on the route.
    fn enter_by(&mut self, gate: Gate, rules: &Rules) {
        self.entrance = rules.edition(gate);
        self.route[self.at.place()..].fill(None);
        self.route[self.at.place()] = Some(self.sector());
    }

    pub(super) fn offer_gates(&mut self, players: &Players, cx: &mut Context) {
        let step = self.at.step + 1;
        let can_shop_wait = step == self.guarantees.shop && step + 1 < SECTORS_IN_A_ZONE;
        if can_shop_wait
            && !self.can_afford_a_shop(players, cx)
            && !cx.rules.has_quirk(Quirk::UnaffordableShops)
        {
            self.guarantees.shop += 1;
        }
        self.gates = cx.rules.edition(self.draw_gates(cx.rules, &mut cx.random.route));
        self.touches = Default::default();
        self.begin(SectorPhase::Choice, cx);
    }

    fn enter_zone(&mut self, zone: LevelId, combat: &mut Combat) {
        let random = &mut combat.cx.random.route;
        self.zone = combat.cx.rules.edition(zone);
        self.guarantees = Guarantees { key: 1 + random.below(2) as u8, shop: 3 + random.below(2) as u8 };
        combat.field.terrain_mut().draw_variant(random);
        self.director.prepare_zone(self.zone, combat.enemies, &mut combat.cx);
    }

    /// Takes the ships through a gate. The pickups that still lie about come along, except credits.
    pub(crate) fn pass_through(&mut self, gate: Gate, combat: &mut Combat) {
        if gate.needs_key() {
            combat.players.lead_mut().spend_key(&mut combat.cx);
        }
        self.clear_field(combat);
        combat.field.draw_in_pickups(|kind| kind != PickupId::Credits);
        combat.field.remove_loose_pickups();
        if self.is_in_a_shop_or_shrine() {
            self.finish_sector(combat);
        }
        self.at = self.at.beyond(gate);
        self.gates = [None; 3];
        self.altar = None;
        self.enter_by(gate, combat.cx.rules);
        self.begin(SectorPhase::Warp, &mut combat.cx);
        if let Some(zone) = gate.zone {
            self.enter_zone(zone, combat);
        }
        combat.cx.emit(Event::GateTaken);
    }

    /// Whatever its player does, a ship glides to the foot of the arena on its way into a sector, and sinks
    /// clear of the gates before they open.
    pub(crate) fn guide_ships(&self, players: &mut Players) {
        let count = players.as_slice().len();
        for player in players.iter_mut() {
            let (pos, prev) = (player.ship().pos, player.ship().prev);
            match self.phase {
                SectorPhase::Warp => {
                    player.push_to(prev.lerp(start_spot(player.id(), count), 0.1));
                    player.halt();
                }
                SectorPhase::Lull => {
                    let highest = (self.phase_ticks as f32 * SINK_SPEED * TICK).min(BELOW_THE_GATES_Y);
                    player.push_to(vec2(pos.x, pos.y.max(highest)));
                }
                _ => {}
            }
        }
    }
}

/// Returns where a ship comes into a sector, when `count` ships arrive abreast.
fn start_spot(player: PlayerId, count: usize) -> Vec2 {
    START_SPOT + vec2((f32::from(player.0) * 2.0 + 1.0 - count as f32) * 80.0, 0.0)
}

impl RoutePosition {
    /// How many sectors of this loop lie behind.
    pub fn place(self) -> usize {
        (self.stage * (SECTORS_IN_A_ZONE + 1) + self.step).into()
    }

    /// Returns the position on the other side of the gate.
    fn beyond(self, gate: Gate) -> RoutePosition {
        let at = match gate.zone {
            _ if gate.loops() => RoutePosition {
                stage: 0,
                step: 0,
                loops: self.loops.saturating_add(1),
                second_zone: None,
                ..self
            },
            Some(zone) => RoutePosition {
                stage: self.stage + 1,
                step: 0,
                second_zone: self.second_zone.or(Some(zone)),
                ..self
            },
            None => RoutePosition { step: self.step + 1, ..self },
        };
        RoutePosition { deepest: at.deepest.max(at.place() as u8), ..at }
    }
}
