//! What a battle brings.

use super::awards::worth_of;
use super::{BookedWin, Profile};
use crate::content::{AchievementId, ExpeditionId, FinishId, FormId, LevelId, RankId, Set, Table, TrialId};
use crate::sim::{ModeId, Occasion, Outcome, Plan, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub reward: u32,
    pub picked_up: u32,
    pub crown: u32,
    /// Those of this battle, and those that waited for a win.
    pub paid_awards: Set<AchievementId>,
    pub unlocked: Option<LevelId>,
    pub opened: Option<ExpeditionId>,
    /// Each for the first time.
    pub rank: Option<RankId>,
    pub trial: Option<TrialId>,
    pub form: Option<FormId>,
    pub finish: Option<FinishId>,
    /// Unlike `rank`, it is still true after the Overtime that follows that win.
    pub passed_a_rank: bool,
    /// No earlier expedition of its kind survived as many sectors, or no earlier Overtime of its level as long.
    pub is_furthest: bool,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        self.reward + self.picked_up + self.crown + self.for_the_rank() + worth_of(self.paid_awards)
    }

    pub fn for_the_rank(&self) -> u32 {
        self.rank.map_or(0, RankId::credits)
    }
}

impl Profile {
    /// Whether a win would still pay the plan's reward.
    pub fn is_unpaid(&self, plan: &Plan) -> bool {
        match (plan.occasion, plan.mode) {
            (Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_), _)
            | (_, ModeId::Sandbox(_)) => false,
            // A payment dated later than tomorrow was made under a wrong clock, and holds nothing up.
            (Occasion::Daily(day), _) => !matches!(self.daily_paid.checked_sub(day), Some(0 | 1)),
            (_, ModeId::Expedition(_)) => true,
            (_, ModeId::Campaign(level)) if plan.elite => !self.elite_cleared.has(level),
            (_, ModeId::Campaign(level)) => !self.has_cleared(level),
        }
    }

    /// For the next ship to win it.
    pub fn crown_prize(&self, level: LevelId) -> u32 {
        level.crown(self.crowns.iter().filter(|crowns| crowns.has(level)).count())
    }

    /// Books a battle that has ended or been given up. One from a typed seed or a challenge counts for nothing.
    /// One that goes on into Overtime is booked at its win, and again at its end for what has happened since.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        if !plan.occasion.counts() {
            return Earnings::default();
        }
        let won = world.outcome() == Some(Outcome::Won);
        let booked = self.latest_win.take_if(|_| world.overtime_ticks().is_some());
        let shut = ExpeditionId::all().find(|&expedition| !self.can_set_out_on(expedition));
        let is_furthest = self.record(plan, world, booked);
        let earnings = match won {
            true => self.win(plan, world),
            false => {
                Earnings { passed_a_rank: booked.is_some_and(|win| win.passed_a_rank), ..Earnings::default() }
            }
        };
        let opened = shut.filter(|&expedition| self.can_set_out_on(expedition));
        let earned = self.claim_achievements();
        self.unpaid_awards.extend(earned.iter());
        let paid_awards = if won { std::mem::take(&mut self.unpaid_awards) } else { Set::default() };
        let earnings = Earnings { paid_awards, opened, is_furthest, ..earnings };
        self.credits = self.credits.saturating_add(earnings.total());
        earnings
    }

    fn win(&mut self, plan: &Plan, world: &World) -> Earnings {
        let mut earnings = Earnings { picked_up: world.credits_to_bank(), ..Earnings::default() };
        if self.is_unpaid(plan) {
            earnings.reward = plan.reward();
            match (plan.occasion, plan.mode.level()) {
                (Occasion::Daily(day), _) => self.daily_paid = day,
                (_, Some(level)) if plan.elite => _ = self.elite_cleared.add(level),
                (_, Some(level)) => {
                    self.levels_cleared = level.number() + 1;
                    earnings.unlocked = level.next();
                }
                (_, None) => {}
            }
        }
        if plan.occasion == Occasion::Campaign
            && let Some(level) = plan.mode.level()
            && world.tally().boss_slain
            && !self.crowns[plan.ship.index()].has(level)
        {
            earnings.crown = self.crown_prize(level);
            self.crowns[plan.ship.index()].add(level);
        }
        let earnings = self.advance_long_game(plan, earnings);
        if world.can_fly_on() {
            let kills = world.tally().kills;
            self.latest_win = Some(BookedWin { kills, passed_a_rank: earnings.passed_a_rank });
        }
        earnings
    }

    /// A new finish is put on at once.
    fn advance_long_game(&mut self, plan: &Plan, earnings: Earnings) -> Earnings {
        let (forms, finishes): (_, Set<_>) = (self.forms(), self.finishes(plan.ship).collect());
        let rank = self.would_climb(plan).then_some(plan.rank);
        if rank.is_some() {
            self.ranks_won[plan.ship.index()] += 1;
        }
        let trial = plan.occasion.trial().filter(|&trial| self.trials_won.add(trial));
        let form = self.forms().iter().find(|&form| !forms.has(form));
        let finish = self.finishes(plan.ship).find(|&finish| !finishes.has(finish));
        if let Some(finish) = finish {
            self.worn[plan.ship.index()] = finish;
        }
        Earnings { rank, trial, form, finish, passed_a_rank: rank.is_some(), ..earnings }
    }
}
