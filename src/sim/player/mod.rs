//! The players, each with a ship, a build, and progress toward the next level-up.

mod build;
mod build_changes;
mod combo;
mod companions;
mod forge;
mod forms;
mod hull;
mod offers;
mod perks;
mod players;
mod poker;
mod progress;
mod prospects;
mod quirks;
mod relic_totals;
mod relics;
mod restoring;
mod rewards;
mod score;
mod ship;
mod shuffle;
mod tackle;
mod teamwork;
mod weapons;

pub use build::{Build, Item, Stats};
use companions::Companion;
pub use companions::Job;
pub(crate) use companions::run_companions;
use nanoserde::{DeBin, SerBin};
pub use offers::{Card, Offer};
pub(crate) use perks::ArmedPerk;
pub use players::Players;
pub use poker::{PlayedHand, Poker};
pub use progress::{MOST_PRIZES, Progress, Prompt};
pub use prospects::EvolutionBlocker;
pub use relics::HeldRelic;
pub(crate) use rewards::reward_weight;
pub use ship::{FLIGHT_AREA, SHIP_RADIUS, Ship};
pub use tackle::{Ball, ROPE_POINTS, Tackle, mirrored};
pub use weapons::HeldWeapon;

use super::context::Conditions;
use super::{Cause, Input, PlayerSetup, Source};
use crate::base::Vec2;
use crate::content::{FinishId, Rules, ShipId};

pub const MOST_PLAYERS: usize = 2;

/// A player's place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const FIRST: PlayerId = PlayerId(0);
    pub const SECOND: PlayerId = PlayerId(1);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn input_among(self, inputs: &[Input]) -> Input {
        inputs.get(self.index()).copied().unwrap_or(Input::IDLE)
    }
}

/// Who deals a hit, and with what. A hazard's hit belongs to the nearest player, who then gets the kill.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Attacker {
    pub owner: PlayerId,
    pub source: Source,
}

#[derive(Debug, SerBin, DeBin)]
pub struct Player {
    id: PlayerId,
    ship_id: ShipId,
    finish: FinishId,
    ship: Ship,
    build: Build,
    progress: Progress,
    poker: Poker,
    companions: Vec<Companion>,
    tackle: Tackle,
    prompt: Option<Prompt>,
    /// The perks that have been set off and that act on the field. `run_perks` carries them out.
    pending_effects: Vec<ArmedPerk>,
    /// Whether any perk's `burst_ticks` or `rest_ticks` is counting down. In most ticks none is.
    timers_run: bool,
    damage_dealt: [f64; Source::COUNT],
    /// The part of `damage_dealt` that the relics' totals have already counted.
    damage_counted: [f64; Source::COUNT],
    immortal: bool,
    /// What took the last of the hull. The ship fights on to the end of that tick, and is then down.
    wrecked_by: Option<Cause>,
    /// Whether the ship is a wreck, and out of the fight until it is revived.
    is_down: bool,
    /// This is `None` for a ship that flies alone.
    teamwork: Option<teamwork::Teamwork>,
}

impl Player {
    fn new(id: PlayerId, setup: &PlayerSetup, start: Vec2, rules: &Rules, conditions: &Conditions) -> Player {
        let build = Build::new(setup, rules);
        let mut player = Player {
            id,
            ship_id: setup.ship,
            finish: setup.finish,
            ship: Ship::at(start),
            progress: Progress::new(setup, &build, rules, conditions),
            build,
            companions: Vec::with_capacity(companions::MOST_COMPANIONS),
            poker: Poker::new(if rules.hands.is_some() { setup.kept_cards } else { &[] }),
            tackle: Tackle::new(),
            prompt: None,
            pending_effects: Vec::with_capacity(perks::MOST_PENDING),
            timers_run: false,
            damage_dealt: [0.0; Source::COUNT],
            damage_counted: [0.0; Source::COUNT],
            immortal: setup.immortal,
            wrecked_by: None,
            is_down: false,
            teamwork: None,
        };
        player.refit(rules);
        player.ship.hull = player.ship.max_hull;
        player
    }

    pub fn id(&self) -> PlayerId {
        self.id
    }

    pub fn ship_id(&self) -> ShipId {
        self.ship_id
    }

    pub fn finish(&self) -> FinishId {
        self.finish
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    pub fn build(&self) -> &Build {
        &self.build
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn companions(&self) -> &Vec<Companion> {
        &self.companions
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    pub fn is_down(&self) -> bool {
        self.is_down
    }

    pub fn damage_by(&self, source: Source) -> f64 {
        self.damage_dealt[source.index()]
    }

    pub(crate) fn attacking_with(&self, source: Source) -> Attacker {
        Attacker { owner: self.id, source }
    }

    pub(crate) fn revive(&mut self) {
        self.wrecked_by = None;
        self.is_down = false;
    }

    /// Only `Staging` may call this.
    pub(crate) fn poker_mut(&mut self) -> &mut Poker {
        &mut self.poker
    }

    /// Only `Staging` may call this.
    pub(crate) fn parts_mut(&mut self) -> (&mut Ship, &mut Build, &mut Progress, &mut bool) {
        (&mut self.ship, &mut self.build, &mut self.progress, &mut self.immortal)
    }
}
