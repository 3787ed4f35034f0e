//! The long game: ranks climbed and trials won, and the forms and finishes that they unlock.

use super::Profile;
use crate::content::{CLIMBING_LEVEL, FinishId, FormId, Grant, RankId, Set, ShipId, Table, TrialId};
use crate::sim::{Occasion, Plan};

/// Winning it unlocks the second form of the ship's weapon, as its first trial does.
pub const FORM_RANK: RankId = RankId::Three;

/// What a trial's first win would bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialPrize {
    Form(FormId),
    /// The form that it teaches is open already, which leaves its ship's story.
    Story,
    Finish(FinishId),
}

impl Profile {
    pub fn has_won_rank(&self, ship: ShipId, rank: RankId) -> bool {
        self.ranks_won[ship.index()] > rank.steps()
    }

    /// The highest at which the ship can fly.
    pub fn top_rank(&self, ship: ShipId) -> RankId {
        RankId::at(self.ranks_won[ship.index()].min(self.grants(Grant::Ranks)))
    }

    /// The one that a win would add to those won, unless the Command Center has yet to open it.
    pub fn rank_to_win(&self, ship: ShipId) -> Option<RankId> {
        Some(self.top_rank(ship))
            .filter(|&top| self.grants(Grant::Ranks) > 0 && !self.has_won_rank(ship, top))
    }

    /// The dial's, as far as the chosen ship has climbed.
    pub fn rank(&self) -> RankId {
        RankId::at(self.rank_dial.steps().min(self.top_rank(self.ship).steps()))
    }

    pub fn would_climb(&self, plan: &Plan) -> bool {
        plan.occasion == Occasion::Campaign
            && plan.mode.level().is_some_and(|level| level.number() >= CLIMBING_LEVEL.number())
            && self.rank_to_win(plan.ship) == Some(plan.rank)
    }

    pub fn has_found(&self, trial: TrialId) -> bool {
        trial.secret.as_ref().is_none_or(|secret| self.measure(secret.measure) >= secret.target)
    }

    /// A ship's second follows its first.
    pub fn can_try(&self, trial: TrialId) -> bool {
        let [first, _] = trial.ship.trials();
        self.has_the_long_game()
            && self.owns(trial.ship)
            && self.has_found(trial)
            && (trial == first || self.trials_won.has(first))
    }

    pub fn trials_to_win(&self) -> impl Iterator<Item = TrialId> {
        TrialId::all().filter(|&trial| self.can_try(trial) && !self.trials_won.has(trial))
    }

    pub fn prize_of(&self, trial: TrialId) -> TrialPrize {
        let form = trial.ship.weapon.second_form();
        match trial == trial.ship.trials()[0] {
            true if self.forms().has(form) => TrialPrize::Story,
            true => TrialPrize::Form(form),
            false => TrialPrize::Finish(FinishId::Aurora),
        }
    }

    pub fn forms(&self) -> Set<FormId> {
        let is_taught =
            |&ship: &ShipId| self.trials_won.has(ship.trials()[0]) || self.has_won_rank(ship, FORM_RANK);
        FormId::starters()
            .iter()
            .chain(ShipId::all().filter(is_taught).map(|ship| ship.weapon.second_form()))
            .collect()
    }

    pub fn finishes(&self, ship: ShipId) -> impl Iterator<Item = FinishId> + Clone {
        FinishId::all().filter(move |finish| match finish {
            FinishId::Plain => true,
            FinishId::Aurora => self.trials_won.has(ship.trials()[1]),
            FinishId::Gilded => self.has_won_rank(ship, RankId::Ace),
        })
    }

    pub fn finish_of(&self, ship: ShipId) -> FinishId {
        self.worn[ship.index()]
    }

    /// Round and round those that it has earned.
    pub fn change_finish(&mut self, ship: ShipId) {
        let next = self.finishes(ship).find(|finish| finish.index() > self.finish_of(ship).index());
        self.worn[ship.index()] = next.unwrap_or_default();
    }
}
