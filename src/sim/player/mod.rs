//! The players: each a ship, a build and its growth.

mod build;
mod combo;
mod companions;
mod deeds;
mod forge;
mod forms;
mod hands;
mod hull;
mod offers;
mod perks;
mod progress;
mod prospects;
mod relics;
mod restoring;
mod rewards;
mod ship;
mod upheavals;
mod weapons;

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
pub use build::{Build, Item, Stats};
use companions::Companion;
pub use companions::Job;
pub(crate) use companions::run_companions;
pub use hands::Hands;
use nanoserde::{DeBin, SerBin};
pub use offers::{Card, Offer};
pub(crate) use perks::ArmedPerk;
pub(crate) use progress::MOST_PRIZES;
pub use progress::{Progress, Prompt};
pub use prospects::Hindrance;
pub use relics::HeldRelic;
pub(crate) use rewards::fit;
pub use ship::{FLIGHT_AREA, SHIP_RADIUS, Ship};
pub use weapons::HeldWeapon;

use super::context::{Conditions, Context};
use super::{Cause, Input, PlayerSetup, Source, TICK};
use crate::base::Vec2;
use crate::content::{FinishId, Rules, ShipId, Stat};

pub(super) const MOST_PLAYERS: usize = 2;

/// A player's place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const FIRST: PlayerId = PlayerId(0);

    pub(crate) fn input_among(self, inputs: &[Input]) -> Input {
        inputs.get(usize::from(self.0)).copied().unwrap_or(Input::IDLE)
    }
}

/// Who deals a hit, and with what. A hazard's is the nearest player's, who then has the kill.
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
    companions: Vec<Companion>,
    prompt: Option<Prompt>,
    /// What its perks have set off and can't do by themselves.
    pending_effects: Vec<ArmedPerk>,
    /// Whether any perk's burst or rest is counting down. In most ticks none is.
    timers_run: bool,
    damage_dealt: [f64; Source::COUNT],
    /// As far as the relics' totals have counted it.
    damage_reckoned: [f64; Source::COUNT],
    immortal: bool,
    /// What took the last of its hull. It fights on to the end of that tick, and is then down.
    wrecked_by: Option<Cause>,
    is_down: bool,
}

impl Player {
    fn new(id: PlayerId, setup: &PlayerSetup, start: Vec2, rules: &Rules, conditions: &Conditions) -> Player {
        let build = Build::new(setup, rules);
        let mut player = Player {
            id,
            ship_id: rules.edition(setup.ship),
            finish: setup.finish,
            ship: Ship::at(start),
            progress: Progress::new(setup, &build, rules, conditions),
            build,
            companions: Vec::with_capacity(companions::MOST),
            prompt: None,
            pending_effects: Vec::with_capacity(perks::MOST_PENDING),
            timers_run: false,
            damage_dealt: [0.0; Source::COUNT],
            damage_reckoned: [0.0; Source::COUNT],
            immortal: setup.immortal,
            wrecked_by: None,
            is_down: false,
        };
        player.refit(rules);
        player.ship.hull = player.ship.max_hull;
        player
    }

    pub(crate) fn id(&self) -> PlayerId {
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
        (self.wrecked_by, self.is_down) = (None, false);
    }

    /// For `Staging` alone.
    pub(crate) fn lay_open(&mut self) -> (&mut Ship, &mut Build, &mut Progress, &mut bool) {
        (&mut self.ship, &mut self.build, &mut self.progress, &mut self.immortal)
    }
}

/// Never empty.
#[derive(Debug, SerBin, DeBin)]
pub struct Players {
    list: Vec<Player>,
}

impl Players {
    pub fn new(setups: &[PlayerSetup], rules: &Rules, conditions: &Conditions) -> Players {
        assert!((1..=MOST_PLAYERS).contains(&setups.len()), "a battle has one player or two");
        let join = |(place, setup)| {
            Player::new(PlayerId(place), setup, ship::start(place, setups.len()), rules, conditions)
        };
        Players { list: (0..).zip(setups).map(join).collect() }
    }

    pub fn as_slice(&self) -> &[Player] {
        &self.list
    }

    /// Those that are not down.
    pub fn iter(&self) -> impl Iterator<Item = &Player> + Clone {
        self.list.iter().filter(|player| !player.is_down)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.list.iter_mut().filter(|player| !player.is_down)
    }

    /// The same, for a loop that needs more than the player.
    pub fn ids(&self) -> ArrayVec<PlayerId, MOST_PLAYERS> {
        self.iter().map(|player| player.id).collect()
    }

    /// The first that is not down. A rule that needs just one ship goes by this one.
    pub fn lead(&self) -> &Player {
        self.iter().next().unwrap_or(&self.list[0])
    }

    pub fn lead_mut(&mut self) -> &mut Player {
        let lead = self.lead().id;
        &mut self[lead]
    }

    #[inline]
    pub fn nearest(&self, to: Vec2) -> &Player {
        if let [only] = self.list.as_slice() {
            return only;
        }
        let squared = |player: &Player| (player.ship.pos - to).length_squared();
        self.iter().min_by(|a, b| squared(a).total_cmp(&squared(b))).unwrap_or(&self.list[0])
    }

    pub fn nearest_mut(&mut self, to: Vec2) -> &mut Player {
        let nearest = self.nearest(to).id;
        &mut self[nearest]
    }

    /// Where the nearest ship is.
    #[inline]
    pub fn ship_near(&self, to: Vec2) -> Vec2 {
        self.nearest(to).ship.pos
    }

    #[inline]
    pub fn stats(&self, attacker: Attacker) -> &Stats {
        self[attacker.owner].build.stats(attacker.source)
    }

    pub fn credit(&mut self, attacker: Attacker, damage: f32) {
        self[attacker.owner].damage_dealt[attacker.source.index()] += f64::from(damage);
        if let Source::Relic(relic) = attacker.source {
            self[attacker.owner].credit_relic(relic, damage);
        }
    }

    pub fn fly(&mut self, inputs: &[Input], rules: &Rules) {
        self.iter_mut().for_each(|player| player.fly(player.id.input_among(inputs), rules));
    }

    /// The share of their speed that enemies and their shots keep.
    pub fn calm(&mut self, cx: &mut Context) -> f32 {
        let still = self.iter_mut().filter(|player| player.ship.is_still());
        let kept = |player: &mut Player| {
            player.book(Stat::Calm, TICK);
            1.0 / (1.0 + player.use_stat(Stat::Calm, cx))
        };
        still.map(kept).fold(1.0, f32::min)
    }

    /// Whose prompt holds the battle up.
    pub fn asked(&self) -> Option<PlayerId> {
        self.list.iter().find(|player| player.prompt.is_some()).map(|player| player.id)
    }

    /// Opens the next chest or level-up that is due, for one player at a time.
    pub fn raise_prompt(&mut self, cx: &mut Context) {
        for id in self.ids() {
            if self.asked().is_none() {
                self[id].raise_prompt(cx);
            }
        }
    }

    /// Takes wrecked ships out of the fight. If that leaves none, it returns what wrecked the last.
    pub fn ground_wrecks(&mut self) -> Option<Cause> {
        let mut last = None;
        for player in self.iter_mut().filter(|player| player.wrecked_by.is_some()) {
            (player.is_down, player.prompt, last) = (true, None, player.wrecked_by);
        }
        last.filter(|_| self.iter().next().is_none())
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    #[inline]
    fn index(&self, id: PlayerId) -> &Player {
        &self.list[usize::from(id.0)]
    }
}

impl IndexMut<PlayerId> for Players {
    #[inline]
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.list[usize::from(id.0)]
    }
}
