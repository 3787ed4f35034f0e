//! What a finished battle pays and unlocks.

use super::awards::worth_of;
use super::{Best, BookedWin, Profile};
use crate::content::{
    AchievementId, DiscoveryId, ExpeditionId, FinishId, FormId, LevelId, RankId, Set, Table, TrialId,
};
use crate::replay::Keepsake;
use crate::sim::{ModeId, Occasion, Outcome, Plan, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    /// The credits for the win itself. A level pays them once, and the Daily Deal once a day.
    pub reward: u32,
    /// The credits that were collected in the battle, and are kept.
    pub picked_up: u32,
    /// The credits for the ship's first win of this level with its boss killed.
    pub crown: u32,
    /// The awards of this battle, and earlier ones that were waiting for a win.
    pub paid_awards: Set<AchievementId>,
    /// The credits for each rank that the ship had not won before.
    pub rank_prize: u32,
    /// The level that has been won for the first time, which opens the next.
    pub cleared: Option<LevelId>,
    pub has_opened_the_dealer: bool,
    /// The discoveries that this battle has made.
    pub turned: Set<DiscoveryId>,
    /// The expedition that this win has opened.
    pub opened: Option<ExpeditionId>,
    /// The rank, trial, form and finish (a ship's look) are set only when they were won for the first time.
    pub rank: Option<RankId>,
    pub trial: Option<TrialId>,
    pub form: Option<FormId>,
    pub finish: Option<FinishId>,
    /// Whether this was any ship's first win at its rank. Unlike `rank`, this is still set after the Overtime that
    /// follows.
    pub passed_a_rank: bool,
    /// Whether this set a record: the most sectors of its expedition, or the longest Overtime of its level.
    pub is_furthest: bool,
    /// The best score before this battle, if there was one of its kind.
    pub score_to_beat: Option<u32>,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        self.reward + self.picked_up + self.crown + self.rank_prize + worth_of(self.paid_awards)
    }
}

impl Profile {
    /// Whether a win would still pay the plan's reward.
    pub fn is_unpaid(&self, plan: &Plan) -> bool {
        match (plan.occasion, plan.mode) {
            (Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_), _)
            | (_, ModeId::Sandbox(_)) => false,
            // The reward has been paid already if the last payment is dated today or tomorrow. A later date came from a
            // wrong clock, and doesn't block today's.
            (Occasion::Daily(day), _) => !matches!(self.daily_paid.checked_sub(day), Some(0 | 1)),
            (_, ModeId::Expedition(_)) => true,
            (_, ModeId::Dealer) => !self.has_beaten_the_dealer,
            (_, ModeId::Campaign(level)) if plan.elite => !self.elite_cleared.has(level),
            (_, ModeId::Campaign(level)) => !self.has_cleared(level),
        }
    }

    /// Returns what the level's crown pays to the next ship that earns it, by winning with the boss killed.
    pub fn crown_prize(&self, level: LevelId) -> u32 {
        level.crown(self.crowns.iter().filter(|crowns| crowns.has(level)).count())
    }

    /// Records and pays a battle that has ended or been given up. One from a typed seed or a challenge counts
    /// for nothing. One that goes on into Overtime is settled at its win, and again at its end for what has
    /// happened since.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        self.note_introduction(world);
        if !plan.occasion.counts() {
            return Earnings::default();
        }
        let won = world.outcome() == Some(Outcome::Won);
        let booked = self.latest_win.take_if(|_| world.overtime_ticks().is_some());
        let locked_expedition =
            ExpeditionId::all().find(|&expedition| !self.can_start_expedition(expedition));
        // Overtime has no end but a defeat, so only the score up to the win is compared.
        let score_to_beat =
            world.overtime_ticks().is_none().then(|| self.record_score(plan, world)).flatten();
        let is_furthest = self.record(plan, world, booked);
        let earnings = if won {
            self.win(plan, world)
        } else {
            let passed_a_rank = booked.is_some_and(|win| win.passed_a_rank);
            Earnings { passed_a_rank, ..Earnings::default() }
        };
        let opened = locked_expedition.filter(|&expedition| self.can_start_expedition(expedition));
        let earned = self.claim_achievements();
        self.unpaid_awards.extend(earned.iter());
        let paid_awards = if won { std::mem::take(&mut self.unpaid_awards) } else { Set::default() };
        let turned = self.turn_cards(world.tally().easter_egg);
        let earnings = Earnings { turned, paid_awards, opened, is_furthest, score_to_beat, ..earnings };
        self.credits = self.credits.saturating_add(earnings.total());
        earnings
    }

    /// Records the battle's score, and returns the best score before it, if there was any.
    fn record_score(&mut self, plan: &Plan, world: &World) -> Option<u32> {
        let before = self.best_like(plan);
        let battle = Best { ship: plan.ship, standing: world.standing_by_score() };
        match (plan.occasion, plan.deal) {
            (Occasion::Campaign, _) => self.scores.record(plan.mode, plan.partner.is_some(), battle),
            (Occasion::Daily(day), Some(_)) => self.calendar.record(day, battle, Keepsake::of(plan, world)),
            _ => {}
        }
        before.map(|best| best.standing.points)
    }

    /// Records a win's progress, and returns what it pays and unlocks, apart from awards.
    fn win(&mut self, plan: &Plan, world: &World) -> Earnings {
        let mut earnings = Earnings { picked_up: world.credits_to_bank(), ..Earnings::default() };
        if self.is_unpaid(plan) {
            earnings.reward = plan.reward();
            match (plan.occasion, plan.mode.level()) {
                (Occasion::Daily(day), _) => self.daily_paid = day,
                (_, Some(level)) if plan.elite => {
                    self.elite_cleared.add(level);
                }
                (_, Some(level)) => {
                    self.levels_cleared = level.number() + 1;
                    earnings.cleared = Some(level);
                }
                (_, None) => self.has_beaten_the_dealer |= plan.mode == ModeId::Dealer,
            }
        }
        if plan.occasion == Occasion::Campaign
            && let Some(level) = plan.mode.level()
            && world.tally().boss_slain
            && !self.crowns[plan.ship.index()].has(level)
        {
            earnings.crown = self.crown_prize(level);
            earnings.has_opened_the_dealer = self.uncrowned_levels().eq([level]);
            self.crowns[plan.ship.index()].add(level);
        }
        let earnings = self.win_rank_or_trial(plan, earnings);
        if world.can_fly_on() {
            let kills = world.tally().kills;
            self.latest_win = Some(BookedWin { kills, passed_a_rank: earnings.passed_a_rank });
        }
        earnings
    }

    /// Records the rank or trial that was won, and adds what that unlocks to the earnings. The ship wears a
    /// new finish at once.
    fn win_rank_or_trial(&mut self, plan: &Plan, earnings: Earnings) -> Earnings {
        let old_forms = self.forms();
        let old_finishes: Set<_> = self.finishes(plan.ship).collect();
        let rank = self.would_win_a_new_rank(plan).then_some(plan.rank);
        let rank_prize = rank.map_or(0, |rank| self.rank_prize(plan.ship, rank));
        let passed_a_rank = rank.is_some() && rank == self.rank_to_win();
        if let Some(rank) = rank {
            self.ranks_won[plan.ship.index()] = rank.steps() + 1;
        }
        let trial = plan.occasion.trial().filter(|&trial| self.trials_won.add(trial));
        let form = self.forms().iter().find(|&form| !old_forms.has(form));
        let finish = self.finishes(plan.ship).find(|&finish| !old_finishes.has(finish));
        if let Some(finish) = finish {
            self.worn_finishes[plan.ship.index()] = finish;
        }
        Earnings { rank, rank_prize, trial, form, finish, passed_a_rank, ..earnings }
    }
}
