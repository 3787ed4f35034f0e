//! The modes: which enemies come, and when the battle ends. A mode drives the other parts, which know it
//! only by the `Conditions` that it sets.

mod campaign;
mod director;
mod duel;
mod easter_egg;
mod expedition;
mod rout;
mod sandbox;

use campaign::Campaign;
pub use director::Mood;
use duel::Duel;
pub use easter_egg::EasterEgg;
pub use expedition::{
    ALTAR, ALTAR_RADIUS, Altar, Expedition, Gate, Good, Interactable, Objective, RoutePosition, SectorPhase,
    SectorProgress, Shop, Ware, gate_area,
};
use nanoserde::{DeBin, SerBin};
pub use sandbox::{MOST_IN_A_SWARM, Sandbox};

use super::combat::Combat;
use super::context::{Conditions, Context};
use super::player::Players;
use super::{Input, Player};
use crate::base::Text;
use crate::content::{DEALERS_TABLE, ExpeditionId, LevelId, Rules, SetPieceId};

/// Which mode a battle is to be flown in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeId {
    /// Outlast the level's clock.
    Campaign(LevelId),
    /// Fly a route of sectors, and destroy its last boss.
    Expedition(ExpeditionId),
    /// Destroy the Dealer.
    Dealer,
    Sandbox(Sandbox),
}

impl From<LevelId> for ModeId {
    fn from(level: LevelId) -> ModeId {
        ModeId::Campaign(level)
    }
}

impl From<ExpeditionId> for ModeId {
    fn from(expedition: ExpeditionId) -> ModeId {
        ModeId::Expedition(expedition)
    }
}

impl ModeId {
    pub fn name(self) -> Text {
        match self {
            ModeId::Campaign(level) => level.row().name,
            ModeId::Expedition(expedition) => expedition.row().name,
            ModeId::Dealer => DEALERS_TABLE.boss.row().name,
            ModeId::Sandbox(_) => t!("Sandbox"),
        }
    }

    pub fn level(self) -> Option<LevelId> {
        if let ModeId::Campaign(level) = self { Some(level) } else { None }
    }

    pub fn expedition(self) -> Option<ExpeditionId> {
        if let ModeId::Expedition(expedition) = self { Some(expedition) } else { None }
    }
}

/// A mode, and how far it has got.
#[derive(Debug, SerBin, DeBin)]
pub enum Mode {
    Campaign(Campaign),
    Expedition(Box<Expedition>),
    Duel(Duel),
    Sandbox(Sandbox),
}

impl Mode {
    pub(super) fn new(id: ModeId, rules: &Rules) -> Mode {
        match id {
            ModeId::Campaign(level) => Mode::Campaign(Campaign::new(level, rules)),
            ModeId::Expedition(_) => Mode::Expedition(Box::new(Expedition::new())),
            ModeId::Dealer => Mode::Duel(Duel::new()),
            ModeId::Sandbox(sandbox) => Mode::Sandbox(sandbox),
        }
    }

    pub(super) fn start(&mut self, combat: &mut Combat) {
        match self {
            Mode::Campaign(campaign) => campaign.start(&mut combat.spawner()),
            Mode::Expedition(expedition) => expedition.start(combat),
            Mode::Duel(_) | Mode::Sandbox(_) => {}
        }
    }

    pub(super) fn conditions(&self, rules: &Rules, tick: u32) -> Conditions {
        match self {
            Mode::Campaign(campaign) => campaign.conditions(rules, tick),
            Mode::Expedition(expedition) => expedition.conditions(rules),
            Mode::Duel(duel) => duel.conditions(rules, tick),
            Mode::Sandbox(sandbox) => sandbox.conditions(rules, tick),
        }
    }

    /// Gives the mode its turn, at the start of each tick.
    pub(super) fn direct(&mut self, combat: &mut Combat) {
        match self {
            Mode::Campaign(campaign) => campaign.direct(combat),
            Mode::Expedition(expedition) => expedition.direct(combat),
            Mode::Duel(duel) => duel.direct(combat),
            Mode::Sandbox(sandbox) => sandbox.direct(combat),
        }
    }

    /// Lets the mode move the ships itself, after the players' input has moved them.
    pub(super) fn guide_ships(&self, players: &mut Players) {
        if let Mode::Expedition(expedition) = self {
            expedition.guide_ships(players);
        }
    }

    pub(super) fn answer_shop(&mut self, input: Input, player: &mut Player, cx: &mut Context) {
        if let Mode::Expedition(expedition) = self {
            expedition.answer_shop(input, player, cx);
        }
    }

    pub(super) fn is_won(&self, tick: u32) -> bool {
        match self {
            Mode::Campaign(campaign) => campaign.is_won(tick),
            Mode::Expedition(expedition) => expedition.phase() == SectorPhase::Complete,
            Mode::Duel(duel) => duel.is_won(tick),
            Mode::Sandbox(_) => false,
        }
    }

    pub(super) fn begin_overtime(&mut self) {
        if let Mode::Campaign(campaign) = self {
            campaign.begin_overtime();
        }
    }

    pub(super) fn overtime_ticks(&self, tick: u32) -> Option<u32> {
        if let Mode::Campaign(campaign) = self { campaign.overtime_ticks(tick) } else { None }
    }

    /// This is always true, except between an expedition's fights.
    pub fn is_fighting(&self) -> bool {
        self.expedition().is_none_or(|expedition| expedition.phase() == SectorPhase::Fight)
    }

    pub fn mood(&self, tick: u32, rules: &Rules) -> Mood {
        match self {
            Mode::Campaign(campaign) => campaign.mood(tick, &rules.flocks),
            _ if self.is_fighting() => Mood::Steady,
            _ => Mood::Breath,
        }
    }

    /// The set piece that is under way, and how many ticks it has lasted.
    pub fn set_piece(&self, tick: u32) -> Option<(SetPieceId, u32)> {
        match self {
            Mode::Campaign(campaign) => campaign.set_piece(tick),
            Mode::Expedition(expedition) => expedition.set_piece(),
            Mode::Duel(_) | Mode::Sandbox(_) => None,
        }
    }

    /// The level's Easter egg, while it is in view.
    pub fn easter_egg(&self) -> Option<EasterEgg> {
        if let Mode::Campaign(campaign) = self { campaign.easter_egg() } else { None }
    }

    /// Whether the ships are warping, during which the players can't steer them.
    pub fn is_warping(&self) -> bool {
        self.expedition().is_some_and(|expedition| expedition.phase() == SectorPhase::Warp)
    }

    pub(super) fn zone(&self) -> Option<LevelId> {
        match self {
            Mode::Campaign(campaign) => Some(campaign.level()),
            Mode::Expedition(expedition) => Some(expedition.zone()),
            Mode::Duel(_) | Mode::Sandbox(_) => None,
        }
    }

    /// The level whose clock must be outlasted.
    pub fn level(&self) -> Option<LevelId> {
        if let Mode::Campaign(campaign) = self { Some(campaign.level()) } else { None }
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        if let Mode::Expedition(expedition) = self { Some(expedition) } else { None }
    }
}
