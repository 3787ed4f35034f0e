//! The list of players, and how the rest of the simulation picks among them.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::{Attacker, MOST_PLAYERS, Player, PlayerId, Stats, ship};
use crate::base::Vec2;
use crate::content::{Rules, Stat, WeaponId};
use crate::sim::context::{Conditions, Context};
use crate::sim::{Cause, Input, PlayerSetup, Source, TICK};

/// The players of a battle. There is always at least one.
#[derive(Debug, SerBin, DeBin)]
pub struct Players {
    pub(super) list: Vec<Player>,
    /// The players share their keys. Each held this many when they were last pooled.
    pub(super) keys: u8,
}

impl Players {
    pub fn new(setups: &[PlayerSetup], rules: &Rules, conditions: &Conditions) -> Players {
        assert!((1..=MOST_PLAYERS).contains(&setups.len()), "a battle has one player or two");
        let join = |(place, setup)| {
            Player::new(PlayerId(place), setup, ship::start(place, setups.len()), rules, conditions)
        };
        let mut list: Vec<Player> = (0..).zip(setups).map(join).collect();
        if list.len() > 1 {
            for player in &mut list {
                player.teamwork = Some(Default::default());
            }
        }
        Players { list, keys: 0 }
    }

    pub fn as_slice(&self) -> &[Player] {
        &self.list
    }

    /// Returns the players that are not down.
    pub fn iter(&self) -> impl Iterator<Item = &Player> + Clone {
        self.list.iter().filter(|player| !player.is_down)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.list.iter_mut().filter(|player| !player.is_down)
    }

    /// Returns the ids of the players that are not down, for a loop that must borrow more than the player.
    pub fn ids(&self) -> ArrayVec<PlayerId, MOST_PLAYERS> {
        self.iter().map(|player| player.id).collect()
    }

    /// Returns the first player that is not down. Whatever needs just one ship uses this one.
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

    /// Returns where the first and the last ship in flight are, which for one ship is the same place twice.
    /// To agree with `nearest`, a caller must take the first when both are equally near.
    pub fn ships_in_flight(&self) -> [Vec2; 2] {
        [self.iter().next(), self.iter().last()].map(|player| player.unwrap_or(&self.list[0]).ship.pos)
    }

    /// Returns where the nearest ship is.
    #[inline]
    pub fn ship_near(&self, to: Vec2) -> Vec2 {
        self.nearest(to).ship.pos
    }

    #[inline]
    pub fn stats(&self, attacker: Attacker) -> &Stats {
        self[attacker.owner].build.stats(attacker.source)
    }

    /// Adds damage to the totals of its source.
    pub fn credit(&mut self, attacker: Attacker, damage: f32) {
        self[attacker.owner].damage_dealt[attacker.source.index()] += f64::from(damage);
        if let Source::Relic(relic) = attacker.source {
            self[attacker.owner].credit_relic(relic, damage);
        }
    }

    pub fn fly(&mut self, inputs: &[Input], rules: &Rules) {
        for player in self.iter_mut() {
            player.fly(player.id.input_among(inputs), rules);
        }
    }

    /// Returns the share of their speed that enemies and their shots keep. It is below one only while a ship with
    /// `Stat::Calm` holds still.
    pub fn calm(&mut self, cx: &mut Context) -> f32 {
        let still = self.iter_mut().filter(|player| player.ship.is_still());
        let kept = |player: &mut Player| {
            player.add_to_relic_totals(Stat::Calm, TICK);
            1.0 / (1.0 + player.use_stat(Stat::Calm, cx))
        };
        still.map(kept).fold(1.0, f32::min)
    }

    /// Returns the player who must answer a prompt before the battle goes on.
    pub fn prompted(&self) -> Option<PlayerId> {
        self.list.iter().find(|player| player.prompt.is_some()).map(|player| player.id)
    }

    /// Opens the next chest or level-up that is due, for one player at a time.
    pub fn raise_prompt(&mut self, cx: &mut Context) {
        for id in self.ids() {
            if self.prompted().is_none() {
                self[id].raise_prompt(cx);
            }
        }
    }

    /// The players' weapons are shared out in turn among a boss's organs after the first, which is its core.
    pub fn weapon_borrowed_by(&self, organ: usize) -> Option<WeaponId> {
        let weapons = self.list.iter().flat_map(|player| &player.build.weapons);
        weapons.cycle().nth(organ.checked_sub(1)?).map(|held| held.id)
    }

    /// Call this when a boss dies. A ship that lost its hull in the same tick keeps one point, and every ship is safe
    /// until the enemies have been cleared away.
    pub fn spare(&mut self, rules: &Rules) {
        for player in self.iter_mut() {
            player.wrecked_by = None;
            player.ship.hull = player.ship.hull.max(1.0);
            player.ship.safety_ticks = player.ship.safety_ticks.max(rules.ship.hit_safety_ticks);
        }
    }

    /// Takes wrecked ships out of the fight. If none is left, this returns the last one and what wrecked it.
    pub fn retire_wrecks(&mut self, cx: &mut Context) -> Option<(PlayerId, Cause)> {
        let mut last = None;
        for id in self.ids() {
            let Some(cause) = self[id].wrecked_by else { continue };
            self[id].is_down = true;
            self[id].prompt = None;
            last = Some((id, cause));
            if self.iter().next().is_some() {
                self[id].become_a_wreck(cx);
            }
        }
        last.filter(|_| self.iter().next().is_none())
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    #[inline]
    fn index(&self, id: PlayerId) -> &Player {
        &self.list[id.index()]
    }
}

impl IndexMut<PlayerId> for Players {
    #[inline]
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.list[id.index()]
    }
}
