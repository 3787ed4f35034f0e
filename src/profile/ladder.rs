//! The ranks (steps of difficulty) and trials that each ship has won, and what they unlock: a weapon's second form, and
//! finishes, which change only how a ship looks.

use super::Profile;
use crate::content::{CLIMBING_LEVEL, FinishId, FormId, Grant, RankId, Set, ShipId, Table, TrialId};
use crate::sim::{Occasion, Plan};

/// A win at this rank unlocks the second form of the ship's weapon, as the ship's first trial does.
pub const FORM_RANK: RankId = RankId::Three;

/// What a trial's first win would bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialPrize {
    Form(FormId),
    /// The trial's form is unlocked already, so only the ship's story is left to win.
    Story,
    Finish(FinishId),
}

impl Profile {
    pub fn has_won_rank(&self, ship: ShipId, rank: RankId) -> bool {
        self.ranks_won[ship.index()] > rank.steps()
    }

    /// Returns the most ranks that any ship has won. One ship's win opens the next rank for all of them.
    fn ranks_climbed(&self) -> u8 {
        self.ranks_won.into_iter().max().unwrap_or(0)
    }

    /// Returns the highest rank at which any ship can fly.
    pub fn top_rank(&self) -> RankId {
        RankId::at(self.ranks_climbed().min(self.grants(Grant::Ranks)))
    }

    /// Returns the next rank to win, or `None` if all that the Command Center has opened are won.
    pub fn rank_to_win(&self) -> Option<RankId> {
        let top = self.top_rank();
        (self.grants(Grant::Ranks) > 0 && self.ranks_climbed() <= top.steps()).then_some(top)
    }

    /// Returns the rank of the next battle: the selected one, but no higher than the top rank.
    pub fn rank(&self) -> RankId {
        RankId::at(self.selected_rank.steps().min(self.top_rank().steps()))
    }

    /// Whether winning this battle would be its ship's best rank yet.
    pub fn would_win_a_new_rank(&self, plan: &Plan) -> bool {
        plan.occasion == Occasion::Campaign
            && plan.mode.level().is_some_and(|level| level.number() >= CLIMBING_LEVEL.number())
            && self.grants(Grant::Ranks) > 0
            && plan.rank.steps() <= self.top_rank().steps()
            && !self.has_won_rank(plan.ship, plan.rank)
    }

    /// Returns what the ship's win at that rank would pay: the prize of each rank up to it that the ship lacks.
    pub fn rank_prize(&self, ship: ShipId, rank: RankId) -> u32 {
        let lacking = RankId::ALL[..=rank.index()].iter().filter(|&&lower| !self.has_won_rank(ship, lower));
        lacking.map(|lower| lower.credits()).sum()
    }

    /// Whether the player is shown the trial: it is no secret, or the task that reveals it has been done.
    pub fn has_found(&self, trial: TrialId) -> bool {
        trial.secret.as_ref().is_none_or(|secret| self.measure(secret.measure) >= secret.target)
    }

    /// Whether the trial can be flown. A ship's second trial opens once its first is won.
    pub fn can_try(&self, trial: TrialId) -> bool {
        let [first, _] = trial.ship.trials();
        self.has_unlocked_extra_modes()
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

    /// Returns the weapon forms that are unlocked.
    pub fn forms(&self) -> Set<FormId> {
        let has_second_form =
            |&ship: &ShipId| self.trials_won.has(ship.trials()[0]) || self.has_won_rank(ship, FORM_RANK);
        FormId::starters()
            .iter()
            .chain(ShipId::all().filter(has_second_form).map(|ship| ship.weapon.second_form()))
            .chain(self.turned_forms())
            .collect()
    }

    /// Returns the finishes that the ship has earned.
    pub fn finishes(&self, ship: ShipId) -> impl Iterator<Item = FinishId> + Clone {
        FinishId::all().filter(move |finish| match finish {
            FinishId::Plain => true,
            FinishId::Aurora => self.trials_won.has(ship.trials()[1]),
            FinishId::Gilded => self.has_won_rank(ship, RankId::Ace),
        })
    }

    /// Returns the finish that the ship wears.
    pub fn finish_of(&self, ship: ShipId) -> FinishId {
        self.worn_finishes[ship.index()]
    }

    /// Puts on the next finish that the ship has earned. After the last comes the first again.
    pub fn change_finish(&mut self, ship: ShipId) {
        let next = self.finishes(ship).find(|finish| finish.index() > self.finish_of(ship).index());
        self.worn_finishes[ship.index()] = next.unwrap_or_default();
    }
}
