//! The goals that a result suggests: what the player is nearest to earning.

use super::Profile;
use crate::content::{
    AchievementId, BuildingId, CLIMBING_LEVEL, ExpeditionId, LevelId, RankId, ShipId, Table, TrialId,
};

const MOST_GOALS: usize = 3;

/// Something to play for. A building's next `Floor` and a new `Ship` are purchases to save up for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Win(LevelId),
    Crown(ShipId, LevelId),
    /// The level's crown for any ship, which is one of the five that open the Dealer.
    FirstCrown(LevelId),
    Dealer,
    EliteWin(LevelId),
    Expedition(ExpeditionId),
    Trial(TrialId),
    Rank(RankId),
    Floor {
        building: BuildingId,
        price: u32,
    },
    Ship {
        price: u32,
    },
    Award(AchievementId),
}

impl Profile {
    /// Returns up to three goals: a battle to win, a purchase to save for, and a trial or a rank. Awards fill the
    /// places of any that are missing. Until the first win, the only goals are that win and an award.
    pub fn goals(&self) -> Vec<Goal> {
        let awards = self.open_achievements().into_iter().map(Goal::Award);
        match self.levels_cleared {
            0 => self.next_battle().into_iter().chain(awards.take(1)).collect(),
            _ => self
                .next_battle()
                .into_iter()
                .chain(self.next_purchase())
                .chain(self.next_trial_or_rank())
                .chain(awards)
                .take(MOST_GOALS)
                .collect(),
        }
    }

    fn next_battle(&self) -> Option<Goal> {
        let is_elite_unwon =
            |&level: &LevelId| self.is_open_for_elite(level) && !self.elite_cleared.has(level);
        let is_unwon =
            |&id: &ExpeditionId| self.can_start_expedition(id) && self.expeditions[id.index()].wins == 0;
        let next_level = LevelId::all().find(|&level| !self.has_cleared(level));
        next_level
            .map(Goal::Win)
            .or_else(|| self.uncrowned_levels().next().map(Goal::FirstCrown))
            .or((!self.has_beaten_the_dealer).then_some(Goal::Dealer))
            .or_else(|| LevelId::all().find(is_elite_unwon).map(Goal::EliteWin))
            .or_else(|| ExpeditionId::all().find(is_unwon).map(Goal::Expedition))
            .or_else(|| self.next_crown())
    }

    /// Returns the chosen ship's first missing crown, or else the easiest that another ship lacks.
    fn next_crown(&self) -> Option<Goal> {
        let first_missing = |ship: ShipId| {
            let level = LevelId::all().find(|&level| !self.crowns[ship.index()].has(level))?;
            Some((ship, level))
        };
        let easiest = || self.ships().filter_map(first_missing).min_by_key(|(_, level)| level.number());
        let (ship, level) = first_missing(self.ship).or_else(easiest)?;
        Some(Goal::Crown(ship, level))
    }

    /// The chosen ship's trial comes first, then the next rank, and then another ship's trial.
    fn next_trial_or_rank(&self) -> Option<Goal> {
        let own_trial = self.trials_to_win().find(|trial| trial.ship == self.ship);
        let rank = self.rank_to_win().filter(|_| self.is_open(CLIMBING_LEVEL));
        own_trial
            .map(Goal::Trial)
            .or(rank.map(Goal::Rank))
            .or_else(|| self.trials_to_win().next().map(Goal::Trial))
    }

    /// Returns the cheapest purchase that can't be afforded yet. Once every level is won, the Command Center
    /// comes first until it opens Elite Mode, which has more rewards.
    fn next_purchase(&self) -> Option<Goal> {
        let building = BuildingId::CommandCenter;
        let lacks_elite_mode = self.has_won_the_campaign() && !self.has_elite_mode();
        if let Some(price) = self.price_of(building).filter(|&price| lacks_elite_mode && price > self.credits)
        {
            return Some(Goal::Floor { building, price });
        }
        let floors = BuildingId::all().filter_map(|building| {
            self.price_of(building).map(|price| (price, Goal::Floor { building, price }))
        });
        let ships = ShipId::all().filter(|&ship| !self.owns(ship)).map(|ship| self.ship_price(ship));
        let all = floors.chain(ships.map(|price| (price, Goal::Ship { price })));
        all.filter(|&(price, _)| price > self.credits).min_by_key(|&(price, _)| price).map(|(_, goal)| goal)
    }
}
